// What one check costs its employer in FICA and unemployment tax, given the worker's wages so far.
import { isExempt } from '../../engine/model/exemptions.ts';
import { type Money, min, money, roundToCent, ZERO } from '../../engine/model/money.ts';
import { type Pay, statePayrollPay } from '../../engine/model/pay-items.ts';
import type { TaxCategory } from '../../engine/model/tax-lines.ts';
import type { State } from '../../engine/places/states.ts';
import { expectFigures, type Tables } from '../../engine/tables/load.ts';
import { wagesFor } from '../../engine/tables/wage-base.ts';

export const EMPLOYER_LINES = ['employerSocialSecurity', 'employerMedicare', 'futa', 'stateUnemployment'] as const;
export type EmployerLine = (typeof EMPLOYER_LINES)[number];

export interface EmployerTax {
  /** Before the cap. */
  wages: Money;
  taxable: Money;
  rate: number;
  amount: Money;
  /** The year's wages reach the cap on this check. */
  reachesCap: boolean;
}

export type EmployerTaxes = Record<EmployerLine, EmployerTax>;

/** Each tax's wages so far in the year. Those for state unemployment are what this check's state counts toward its base. */
export type WagesSoFar = Record<EmployerLine, Money>;

export interface EmployerFacts {
  state: State;
  exemptFrom: readonly string[] | undefined;
  unemploymentRate: number;
}

export function byEmployerLine<Value>(valueFor: (line: EmployerLine) => Value): Record<EmployerLine, Value> {
  return {
    employerSocialSecurity: valueFor('employerSocialSecurity'),
    employerMedicare: valueFor('employerMedicare'),
    futa: valueFor('futa'),
    stateUnemployment: valueFor('stateUnemployment'),
  };
}

/** The part of `wages` that lies under a cap. It is negative where pay that was under the cap is taken back. */
export function underCap(cap: number, earlier: Money, wages: Money): Money {
  return min(earlier.plus(wages), cap).minus(min(earlier, cap));
}

/** With a `direction` of -1, the pay is taken back. */
export function employerTaxes(
  { federal }: Tables,
  { state, exemptFrom, unemploymentRate }: EmployerFacts,
  pay: Pay,
  soFar: WagesSoFar,
  direction: 1 | -1 = 1,
): EmployerTaxes {
  const { fica } = federal;
  const { futa } = expectFigures(federal.employer, 'federal employer taxes');
  const { unemployment } = expectFigures(state.employer, `${state.name} employer taxes`);
  const tax = (
    line: EmployerLine,
    id: string,
    category: TaxCategory,
    covered: Money,
    rate: number,
    cap?: number,
  ): EmployerTax => {
    const wages = isExempt(exemptFrom, { id, category }) ? ZERO : covered.times(direction);
    const taxable = cap === undefined ? wages : underCap(cap, soFar[line], wages);
    const reachesCap = cap !== undefined && taxable.gt(0) && soFar[line].plus(wages).gte(cap);
    return { wages, taxable, rate, amount: roundToCent(taxable.times(money(rate))), reachesCap };
  };
  const ficaWages = wagesFor(fica.wages, pay);
  const { socialSecurity, medicare } = fica;
  return {
    employerSocialSecurity: tax(
      'employerSocialSecurity',
      'social-security',
      'socialSecurity',
      ficaWages,
      socialSecurity.rate,
      socialSecurity.wageCap,
    ),
    employerMedicare: tax('employerMedicare', 'medicare', 'medicare', ficaWages, medicare.rate),
    futa: tax('futa', 'futa', 'federal', wagesFor(futa, pay), futa.rate, futa.wageCap),
    stateUnemployment: tax(
      'stateUnemployment',
      `${state.slug}-unemployment`,
      'statePayroll',
      wagesFor(unemployment.wages, statePayrollPay(pay)),
      unemploymentRate,
      unemployment.base.wageCap,
    ),
  };
}
