// Picking a rule's figures for one employee and one payroll period.

import type { Certificate } from '../../model/job.ts';
import { type Amount, type Money, money, roundToCent, roundToDollar } from '../../model/money.ts';
import type { Changing } from '../../model/payday.ts';
import type { ByPeriod, Conditions, PeriodAmount, RoundingRule } from '../../tables/schemas/state-withholding.ts';
import { hasEntries } from './certificate.ts';

export interface PayPeriod {
  name: keyof ByPeriod<unknown>;
  perYear: number;
}

export const YEAR: PayPeriod = { name: 'annual', perYear: 1 };

/** What a rule may look at. Amounts are for `period`, which is the year in an annualized formula. */
export interface Situation {
  period: PayPeriod;
  certificate: Certificate;
  /** The total of the certificate's allowances. */
  allowances: number;
  wages: Money;
  annualWages: Money;
  federalTax: Money;
  ficaTax: Money;
  earlierFicaTax: Changing<Money>;
}

export function firstCase<Case extends Conditions>(
  cases: readonly Case[],
  { certificate, allowances, annualWages }: Pick<Situation, 'certificate' | 'allowances' | 'annualWages'>,
): Case | undefined {
  return cases.find(
    ({ when, fromAllowances = 0, fromAnnualWages = 0, aboveAnnualWages }) =>
      (when === undefined || hasEntries(certificate, when)) &&
      allowances >= fromAllowances &&
      annualWages.gte(fromAnnualWages) &&
      (aboveAnnualWages === undefined || annualWages.gt(aboveAnnualWages)),
  );
}

export function printedFor<Value>(figures: ByPeriod<Value>, { name }: PayPeriod): Value {
  const value = figures[name];
  if (value === undefined) throw new Error(`The tables hold no ${name} figures for this state.`);
  return value;
}

export function shareOfYear(annual: Amount, { perYear }: PayPeriod): Money {
  return perYear === 1 ? money(annual) : money(annual).div(perYear);
}

/** `count` times the figure printed for the period, or the period's share of that many annual figures. */
export function amountFor(figure: PeriodAmount, period: PayPeriod, count = 1): Money {
  if (typeof figure === 'number') return shareOfYear(money(figure).times(count), period);
  return money(printedFor(figure, period)).times(count);
}

export function rounded(amount: Money, rounding: RoundingRule | undefined): Money {
  if (rounding === undefined) return amount;
  return rounding === 'cent' ? roundToCent(amount) : roundToDollar(amount);
}
