// How unemployment wage bases carry over when a worker moves to another state with the same employer.

import { excess, type Money, min, sum } from '../../model/money.ts';
import { type Pay, statePayrollPay } from '../../model/pay-items.ts';
import type { State } from '../../places/states.ts';
import { expectFigures, type Tables } from '../../tables/load.ts';
import { wagesFor } from '../../tables/wage-base.ts';

/** Wages for one state's unemployment tax, and the part of them that was under its wage base. */
export interface StateWages {
  state: State;
  wages: Money;
  taxable: Money;
}

/** How much of the year's earlier pay counts toward this state's wage base. */
export function wagesTowardBase(state: State, earlier: readonly StateWages[]): Money {
  const own = earlier.filter((each) => each.state.slug === state.slug);
  const others = state.employer?.unemployment.ownWagesOnly ? [] : earlier.filter((each) => !own.includes(each));
  return sum([...own.map(({ wages }) => wages), ...others.map(({ taxable }) => taxable)]);
}

/** Pay from one move to the next. */
export interface Stay {
  state: State;
  pay: Pay;
  /** The employer owes this state no unemployment tax. */
  isExempt: boolean;
}

export interface TaxedStay extends StateWages {
  futaTaxable: Money;
}

/** The part of each stay's pay that is under its state's wage base, and under FUTA's. */
export function taxStays(tables: Tables, stays: readonly Stay[]): TaxedStay[] {
  const { futa } = expectFigures(tables.federal.employer, 'federal employer taxes');
  const taxed: TaxedStay[] = [];
  for (const { state, pay, isExempt } of stays) {
    const { base, wages: rule } = expectFigures(state.employer, `${state.name} employer taxes`).unemployment;
    const wages = wagesFor(rule, isExempt ? [] : statePayrollPay(pay));
    const taxable = min(wages, excess(base.wageCap, wagesTowardBase(state, taxed)));
    const futaLeft = excess(futa.wageCap, sum(taxed.map(({ futaTaxable }) => futaTaxable)));
    taxed.push({ state, wages, taxable, futaTaxable: min(wagesFor(futa, pay), futaLeft) });
  }
  return taxed;
}
