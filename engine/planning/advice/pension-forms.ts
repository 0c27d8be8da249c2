// The Form W-4P for each pension of a household that has no job. Publication 15-T's Worksheet 1B with Step 2 left
// blank is the same as a job's Worksheet 1A.

import { type IsoDate, monthOf } from '../../model/calendar.ts';
import { type FilingStatus, PERIODS_PER_YEAR } from '../../model/job.ts';
import { dollars, excess, type Money, max, min, roundToDollar, shareToCent, sum, ZERO } from '../../model/money.ts';
import { fixed } from '../../model/payday.ts';
import { Worksheet } from '../../model/worksheet.ts';
import { federalWithholding } from '../../paycheck/federal/income-tax.ts';
import type { W4 } from '../../paycheck/federal/w4.ts';
import type { HouseholdInput } from '../../returns/household-input.ts';
import type { Tables } from '../../tables/load.ts';
import { isWithinRounding } from './federal-forms.ts';

/** A pension is taken to be paid monthly. */
const PAYMENTS = PERIODS_PER_YEAR.monthly;

export interface Pension {
  /** Where it stands in the input. */
  path: string;
  /** The first payment that a new form can reach. */
  from: IsoDate;
  /** One payment, less the state's tax. */
  cash: Money;
  payment: Money;
  /** The federal tax that twelve payments withhold under its form. */
  withheldInFullYear: Money;
  /** Absent if the form on file can stay. */
  form?: W4;
}

export function paymentsFrom(date: IsoDate): number {
  return PAYMENTS - monthOf(date) + 1;
}

export function withheldPerPayment({ withheldInFullYear }: Pension): Money {
  return shareToCent(withheldInFullYear, PAYMENTS);
}

export function pensionsOf({ people }: HouseholdInput, from: IsoDate): Pension[] {
  return people.flatMap(({ income = [] }, person) =>
    income.flatMap(({ kind, amount, withheld }, index) => {
      if (kind !== 'pension') return [];
      const payment = shareToCent(amount, PAYMENTS);
      const cash = shareToCent(excess(amount, withheld?.state ?? 0), PAYMENTS);
      const path = `people[${person}].income[${index}]`;
      return [{ path, from, payment, cash, withheldInFullYear: withheld?.federal ?? ZERO }];
    }),
  );
}

/** What the new forms add to the year's withholding. They reach only the payments that are left. */
export function addedByForms(onFile: readonly Pension[], advised: readonly Pension[]): Money {
  return sum(
    advised.map(({ from, withheldInFullYear }, index) => {
      const inFullYear = withheldInFullYear.minus(onFile[index]?.withheldInFullYear ?? 0);
      return shareToCent(inFullYear.times(paymentsFrom(from)), PAYMENTS);
    }),
  );
}

/** The largest pension takes as much of the shortfall as it can, and then the next. */
export function withPensionForms(
  tables: Tables,
  onFile: readonly Pension[],
  filingStatus: FilingStatus,
  shortfall: Money,
): Pension[] {
  const advised = [...onFile];
  for (const pension of onFile.toSorted((a, b) => b.payment.minus(a.payment).toNumber())) {
    const left = shortfall.minus(addedByForms(onFile, advised));
    const payments = paymentsFrom(pension.from);
    if (isWithinRounding(left, payments)) break;
    const under = (w4: W4): Money => withheldUnder(tables, pension, filingStatus, w4);
    // A form's entries are for a full year, so what the remaining payments must make up is scaled to one.
    const wanted = pension.withheldInFullYear.plus(shareToCent(left.times(PAYMENTS), payments));
    const form = formFor(max(wanted, ZERO), under({}), pension);
    const withheldInFullYear = under(form);
    if (isWithinRounding(withheldInFullYear.minus(pension.withheldInFullYear), PAYMENTS)) continue;
    advised[onFile.indexOf(pension)] = { ...pension, withheldInFullYear, form };
  }
  return advised;
}

/** `plain` is what a form with no entries withholds over the year. */
function formFor(wanted: Money, plain: Money, { cash }: Pension): W4 {
  if (isWithinRounding(wanted.minus(plain), PAYMENTS)) return {};
  // Rounding the payments may leave a few cents of the year's tax, so stopping all of it takes a dollar more.
  if (wanted.lt(plain)) return { dependentCredits: Math.ceil(dollars(plain.minus(wanted))) + (wanted.eq(0) ? 1 : 0) };
  const room = Math.floor(dollars(excess(cash, plain.div(PAYMENTS))));
  return { extraWithholding: min(roundToDollar(wanted.minus(plain).div(PAYMENTS)), room).toNumber() };
}

function withheldUnder(tables: Tables, { payment }: Pension, filingStatus: FilingStatus, w4: W4): Money {
  const noBonus = { supplementalWages: ZERO, earlierSupplemental: fixed(ZERO), method: 'flat' } as const;
  const check = { frequency: 'monthly', filingStatus, w4, regularWages: payment, ...noBonus } as const;
  const { regular, extra } = federalWithholding(tables, check, new Worksheet());
  return regular.plus(extra).times(PAYMENTS);
}
