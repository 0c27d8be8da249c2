// Social Security and Medicare.

import type { Ledger } from '../../model/ledger.ts';
import { excess, formatRate, formatUsd, type Money, min, money, roundToCent, ZERO } from '../../model/money.ts';
import type { Pay } from '../../model/pay-items.ts';
import type { Changing } from '../../model/payday.ts';
import { FEDERAL, type TaxLine } from '../../model/tax-lines.ts';
import type { Worksheet } from '../../model/worksheet.ts';
import type { FicaTables } from '../../tables/schemas/federal-payroll.ts';
import { wagesFor } from '../../tables/wage-base.ts';

/** The line's id, and the ledger's account of FICA wages and the Social Security tax withheld. */
export const SOCIAL_SECURITY = 'social-security';

export const SOCIAL_SECURITY_LINE = { id: SOCIAL_SECURITY, category: 'socialSecurity' } as const;

export const MEDICARE_LINE = { id: 'medicare', category: 'medicare' } as const;

export const ADDITIONAL_MEDICARE = 'additional-medicare';

/** More than a year of rounding each check can explain, in dollars. */
export const ROUNDING_DRIFT = 1;

export interface CheckFica {
  wages: Money;
  lines: TaxLine[];
}

/** What one check withholds. The additional Medicare tax starts at one threshold for every filing status. */
export function ficaOnCheck(
  tables: FicaTables,
  pay: Pay,
  payday: Changing<{ ytd: Ledger }>,
  sheet: Worksheet,
): CheckFica {
  const wages = ficaWages(tables, pay, sheet);
  const { wageCap } = tables.socialSecurity;
  const { withheldAbove } = tables.additionalMedicare;
  const [due, yearsTax] = [socialSecurityOn(tables, wages), socialSecurityOn(tables, money(wageCap))];
  const [underCap, aboveThreshold, socialSecurity] = payday.ask(({ ytd }) => {
    const earlierWages = ytd.wages(SOCIAL_SECURITY);
    const room = excess(wageCap, earlierWages);
    const left = room.eq(0) ? ZERO : excess(yearsTax, ytd.amount(SOCIAL_SECURITY));
    // The check that reaches the cap takes what is left of the year's tax, but never much more than the rate on its wages.
    const takesRest = wages.gte(room) && left.minus(due).lte(ROUNDING_DRIFT);
    return [
      min(wages, room),
      min(wages, excess(earlierWages.plus(wages), withheldAbove)),
      takesRest ? left : min(due, left),
    ] as const;
  });
  if (underCap.lt(wages)) sheet.step('Wages left under the Social Security wage base', underCap, tables.socialSecurity);
  if (sheet.steps && aboveThreshold.gt(0)) {
    sheet.step('Wages in the year, with this check', payday.ask(({ ytd }) => ytd.wages(SOCIAL_SECURITY)).plus(wages));
    const name = `Wages on this check above ${formatUsd(withheldAbove)} for the year`;
    sheet.step(name, aboveThreshold, tables.additionalMedicare);
  }
  const bases = { socialSecurity: underCap, medicare: wages, additionalMedicare: aboveThreshold };
  return { wages, lines: ficaLines(tables, bases, sheet, { socialSecurity }) };
}

/** The Social Security tax on a year's wages. */
export function socialSecurityOn({ socialSecurity }: FicaTables, wages: Money): Money {
  return roundToCent(min(wages, socialSecurity.wageCap).times(socialSecurity.rate));
}

/** The Medicare tax, and the additional tax, that an employer withholds on a year's wages. */
export function medicareOn(tables: FicaTables, wages: Money): Money {
  return roundToCent(wages.times(tables.medicare.rate)).plus(additionalMedicareOn(tables, wages));
}

export function additionalMedicareOn({ additionalMedicare }: FicaTables, wages: Money): Money {
  return roundToCent(excess(wages, additionalMedicare.withheldAbove).times(additionalMedicare.rate));
}

function ficaWages(tables: FicaTables, pay: Pay, sheet: Worksheet): Money {
  sheet.section('Social Security and Medicare');
  return sheet.step(tables.wages.name, wagesFor(sheet.use(tables.wages), pay));
}

const LINES = [
  { tax: 'socialSecurity', id: SOCIAL_SECURITY, category: 'socialSecurity' },
  { tax: 'medicare', id: 'medicare', category: 'medicare' },
  { tax: 'additionalMedicare', id: ADDITIONAL_MEDICARE, category: 'medicare' },
] as const;

type ByTax = Record<(typeof LINES)[number]['tax'], Money>;

export function ficaLines(tables: FicaTables, bases: ByTax, sheet: Worksheet, settled: Partial<ByTax> = {}): TaxLine[] {
  const due = LINES.filter(({ tax }) => tax !== 'additionalMedicare' || bases[tax].gt(0));
  return due.map(({ tax, id, category }) => {
    const { name, rate } = sheet.use(tables[tax]);
    const atRate = roundToCent(bases[tax].times(rate));
    const amount = settled[tax] ?? atRate;
    const line: TaxLine = {
      id,
      name,
      category,
      jurisdiction: FEDERAL,
      payer: 'employee',
      wageBase: bases[tax],
      amount,
    };
    if (!sheet.steps) return line;
    const working = amount.eq(atRate) ? `at ${formatRate(rate)}` : "up to the year's maximum";
    return sheet.total(line, `${name} ${working}`, tables[tax]);
  });
}
