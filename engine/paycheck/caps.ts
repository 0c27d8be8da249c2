// The yearly caps, limits and thresholds that a job's checks can reach.

import { isExempt } from '../model/exemptions.ts';
import type { Ledger } from '../model/ledger.ts';
import { distinct, gathered } from '../model/records.ts';
import type { TaxCategory } from '../model/tax-lines.ts';
import type { State } from '../places/states.ts';
import type { Tables } from '../tables/load.ts';
import { inForce } from '../tables/read.ts';
import type { Check } from './check.ts';
import { hasReachedCap } from './contributions/share-of-wages.ts';
import { ADDITIONAL_MEDICARE, SOCIAL_SECURITY } from './federal/fica.ts';
import { limitFor, usedOf } from './pay/limits.ts';

export interface Cap {
  /** A tax line's id, or a limit's. */
  id: string;
  name: string;
  isReached(ytd: Ledger): boolean;
}

/** Those of the taxes that the check pays, and of the deductions that its job asks for. */
export function capsOn(tables: Tables, check: Pick<Check, 'input' | 'workState'>): Cap[] {
  const owed =
    (category: TaxCategory) =>
    ({ id }: Cap): boolean =>
      !isExempt(check.input.exemptFrom, { id, category });
  const { socialSecurity, additionalMedicare } = tables.federal.fica;
  const wageBase: Cap = {
    id: SOCIAL_SECURITY,
    name: `${socialSecurity.name} wage base`,
    isReached: (ytd) => ytd.wages(SOCIAL_SECURITY).gte(socialSecurity.wageCap),
  };
  const threshold: Cap = {
    id: ADDITIONAL_MEDICARE,
    name: `${additionalMedicare.name} threshold`,
    isReached: (ytd) => ytd.wages(SOCIAL_SECURITY).gt(additionalMedicare.withheldAbove),
  };
  return [
    ...[wageBase].filter(owed('socialSecurity')),
    ...[threshold].filter(owed('medicare')),
    ...deductionLimits(tables, check.input),
    ...contributionCaps(check.workState, check.input).filter(owed('statePayroll')),
  ];
}

export function deductionLimits(tables: Tables, input: Check['input']): Cap[] {
  const taken = input.deductions.filter(({ amount, fraction }) => amount || fraction);
  return distinct(gathered(taken, ({ kind }) => tables.kinds[kind]?.limits ?? []))
    .map((id) => limitFor(tables, id, input))
    .filter(({ per }) => per === 'year')
    .map(({ id, group, amount }) => ({
      id,
      name: group.name,
      isReached: (ytd) => usedOf(tables, id, ytd).gte(amount),
    }));
}

/** A weekly maximum runs out only with the year itself. */
function contributionCaps(state: State, { payDate, frequency }: Check['input']): Cap[] {
  return gathered(inForce(state.contributions ?? [], payDate), (rule): Cap[] =>
    rule.rule === 'share-of-wages' && rule.weeklyMaximum === undefined
      ? [{ id: rule.id, name: `${rule.name} cap`, isReached: (ytd) => hasReachedCap(rule, frequency, ytd) }]
      : [],
  );
}
