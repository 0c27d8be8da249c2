// The Form W-4P for each pension of a household that has no job. Publication 15-T's Worksheet 1B with Step 2 left
// blank is the same as a job's Worksheet 1A.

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
export const PAYMENTS = PERIODS_PER_YEAR.monthly;

export interface Pension {
  /** Where it stands in the input. */
  path: string;
  /** One payment, less the state's tax. */
  cash: Money;
  payment: Money;
  /** The federal tax that it withholds over the year. */
  withheld: Money;
  /** Absent if the form on file can stay. */
  form?: W4;
}

export function pensionsOf({ people }: HouseholdInput): Pension[] {
  return people.flatMap(({ income = [] }, person) =>
    income.flatMap(({ kind, amount, withheld }, index) => {
      if (kind !== 'pension') return [];
      const [payment, cash] = [amount, excess(amount, withheld?.state ?? 0)].map((each) => shareToCent(each, PAYMENTS));
      const path = `people[${person}].income[${index}]`;
      return [{ path, payment: payment ?? ZERO, cash: cash ?? ZERO, withheld: withheld?.federal ?? ZERO }];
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
  const added = (): Money => sum(advised.map(({ withheld }, index) => withheld.minus(onFile[index]?.withheld ?? 0)));
  for (const pension of onFile.toSorted((a, b) => b.payment.minus(a.payment).toNumber())) {
    const left = shortfall.minus(added());
    if (isWithinRounding(left, PAYMENTS)) break;
    const under = (w4: W4): Money => withheldUnder(tables, pension, filingStatus, w4);
    const form = formFor(max(pension.withheld.plus(left), ZERO), under({}), pension);
    const withheld = under(form);
    if (isWithinRounding(withheld.minus(pension.withheld), PAYMENTS)) continue;
    advised[onFile.indexOf(pension)] = { ...pension, withheld, form };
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
