// State unemployment tax, at the employer's own rate or else at a new employer's.

import { newEmployerRate, rateByIndustry, unusualUnemploymentRate } from '../../../notes/employer-cost.ts';
import { type Money, min, money, sum } from '../../model/money.ts';
import { statePayrollPay } from '../../model/pay-items.ts';
import type { TaxLine } from '../../model/tax-lines.ts';
import type { Worksheet } from '../../model/worksheet.ts';
import type { State } from '../../places/states.ts';
import { taxAtRate } from '../../tables/read.ts';
import { federalWages, wagesFor } from '../../tables/wage-base.ts';
import { employerLine, type Hire } from './hire.ts';
import type { TaxedStay } from './transfers.ts';

export function unemploymentId({ slug }: Pick<State, 'slug'>): string {
  return `${slug}-unemployment`;
}

/** `stays` are given for a worker who moves between states. */
export function unemploymentTax(hire: Hire, stays: readonly TaxedStay[] | undefined, sheet: Worksheet): TaxLine {
  const { state, pay } = hire;
  const { base, wages, rates } = hire.rules.state.unemployment;
  const { wageCap } = sheet.use(base);
  // Where pay passes the cap even with every deduction off, it does not matter which of them the state allows.
  const treatmentMatters = federalWages(pay).lt(wageCap);
  const covered = sheet.step(
    'Wages for unemployment tax',
    wagesFor(wages, statePayrollPay(pay), treatmentMatters ? sheet : undefined),
    wages,
  );
  const here = stays?.filter((stay) => stay.state === state).map(({ taxable }) => taxable);
  const wageBase = sheet.step('Wages under the wage base', here ? sum(here) : min(covered, wageCap), base);
  const rate = rateOf(hire, wageBase, sheet);
  const atRate = (): Money => taxAtRate(rate, wageBase, sheet);
  const amount = hire.employer.unemploymentRate === undefined ? sheet.citing(rates, atRate) : atRate();
  const tax = { id: unemploymentId(state), name: `${state.name} unemployment tax`, jurisdiction: state.slug };
  return employerLine({ ...tax, category: 'statePayroll' }, { wageBase, amount }, sheet);
}

function rateOf({ state, rules, employer }: Hire, wageBase: Money, sheet: Worksheet): number {
  const { rates } = rules.state.unemployment;
  const { lowest, highest } = rates.range;
  const given = employer.unemploymentRate;
  if (given !== undefined) {
    // Penalties and waivers lie outside the range, so such a rate is not refused.
    if (given < lowest || given > highest) {
      sheet.warn(unusualUnemploymentRate({ state: state.name, given, lowest, highest }));
    }
    return given;
  }

  const {
    newEmployer,
    leastForNewEmployer: least = lowest,
    estimateForNewEmployer: estimate = least,
  } = sheet.use(rates);
  if (newEmployer !== undefined) {
    sheet.assume(newEmployerRate({ state: state.name, rate: newEmployer }));
    return newEmployer;
  }
  const mostMore = wageBase.times(money(highest).minus(estimate));
  const mostLess = estimate > least ? wageBase.times(money(estimate).minus(least)) : undefined;
  sheet.warn(rateByIndustry({ state: state.name, rate: estimate, mostMore, mostLess }));
  return estimate;
}
