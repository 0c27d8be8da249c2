// The taxes in an answer, one line for each.

import { type Money, roundToCent, totalAmount, ZERO } from './money.ts';
import { sortedBy } from './records.ts';
import type { StateName } from './whereabouts.ts';

export const FEDERAL = 'federal';

export const FEDERAL_INCOME_TAX = 'federal-income-tax';
export const SELF_EMPLOYMENT_TAX = 'self-employment-tax';
/** The id of the first state's income tax, and that of a home state that withholds as well. */
export const STATE_INCOME_TAX = 'state-income-tax';
export const HOME_STATE_INCOME_TAX = 'home-state-income-tax';

/** The field of a result that a line counts in. */
export const TAX_CATEGORIES = ['federal', 'socialSecurity', 'medicare', 'state', 'statePayroll', 'local'] as const;
export type TaxCategory = (typeof TAX_CATEGORIES)[number];

export const INCOME_TAXES = ['federal', 'state', 'local'] as const;

/** One tax, rounded to the cent, with the wages that it was figured on. */
export interface TaxLine {
  id: string;
  name: string;
  category: TaxCategory;
  /** `federal`, or the slug of the state, also for its local taxes. */
  jurisdiction: string;
  payer: 'employee' | 'employer';
  wageBase: Money;
  amount: Money;
  /** What it would have been without an exemption. */
  exempted?: Money | undefined;
}

/** What was withheld toward one tax. */
export type TaxWithheld = Pick<TaxLine, 'id' | 'category' | 'jurisdiction' | 'wageBase' | 'amount'>;

export function categoryTotal(lines: readonly TaxWithheld[], category: TaxCategory): Money {
  let total = ZERO;
  for (const line of lines) if (line.category === category) total = total.plus(line.amount);
  return total;
}

export function taxTotal(lines: readonly TaxLine[]): Money {
  return totalAmount(lines);
}

export function inStubOrder<Line extends Pick<TaxLine, 'category'>>(lines: readonly Line[]): Line[] {
  return sortedBy(lines, ({ category }) => TAX_CATEGORIES.indexOf(category));
}

/** One line for each tax. Two states' income taxes may have one id, so the jurisdiction counts too. */
export function linesAddedUp<Line extends TaxWithheld>(lines: readonly Line[]): Line[] {
  const totals: Line[] = [];
  for (const line of lines) {
    const index = totals.findIndex(({ id, jurisdiction }) => id === line.id && jurisdiction === line.jurisdiction);
    const earlier = index < 0 ? undefined : totals[index];
    const wageBase = roundToCent(line.wageBase);
    if (!earlier) totals.push({ ...line, wageBase });
    else
      totals[index] = { ...line, wageBase: earlier.wageBase.plus(wageBase), amount: earlier.amount.plus(line.amount) };
  }
  return totals;
}

interface IncomeTax {
  wageBase: Money;
  tax: Money;
}

/** The federal and the state line, which every answer has under the same ids, even at zero. */
export function incomeTaxLines(federal: IncomeTax, { name, slug }: StateName, state: IncomeTax): [TaxLine, TaxLine] {
  const line = (category: 'federal' | 'state', government: string, { wageBase, tax }: IncomeTax): TaxLine => ({
    id: `${category}-income-tax`,
    name: `${government} income tax`,
    category,
    jurisdiction: category === 'federal' ? FEDERAL : slug,
    payer: 'employee',
    wageBase,
    amount: roundToCent(tax),
  });
  return [line('federal', 'Federal', federal), line('state', name, state)];
}
