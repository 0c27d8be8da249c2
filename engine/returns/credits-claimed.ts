// Each credit that a household's returns allow, by name.
import { dollars, type Money, ZERO } from '../model/money.ts';
import type { Returns } from './file-returns.ts';
import type { FiledState } from './state/state-form.ts';

export interface ClaimedCredit {
  /** "Federal", a state's name, or "Local". */
  government: string;
  name: string;
  amount: number;
  /** It is paid even when there is no tax left to lower. */
  refundable: boolean;
}

/** The federal credits that lower the tax. */
export const CREDIT_NAMES = {
  child: 'Credits for children and other dependents',
  care: 'Dependent care credit',
  education: 'Education credits',
  savers: "Saver's credit",
  adoption: 'Adoption credit',
  elderly: 'Credit for the elderly',
  other: 'Other credits, as given',
} satisfies Record<keyof Returns['federal']['credits'], string>;

export const REFUNDABLE_CREDIT_NAMES = {
  earnedIncome: 'Earned income credit',
  child: 'Additional child tax credit',
  education: 'Refundable American opportunity credit',
  adoption: 'Refundable adoption credit',
} satisfies Record<keyof Returns['federal']['refundable'], string>;

function claimed(government: string, name: string, amount: Money, refundable: boolean): ClaimedCredit[] {
  return dollars(amount) > 0 ? [{ government, name, amount: dollars(amount), refundable }] : [];
}

function stateCredits({ state, form, credits }: FiledState): ClaimedCredit[] {
  const own = form.rules.flatMap(({ id, stage, name }) => {
    const { change = ZERO, paid = ZERO } = form.figured.get(id) ?? {};
    const used = stage === 'credit' ? ZERO.minus(change) : ZERO;
    return [...claimed(state.name, name, used, false), ...claimed(state.name, `${name}, refundable`, paid, true)];
  });
  const forOtherStates = credits.flatMap(({ paidTo, amount }) =>
    claimed(state.name, `Credit for tax paid in ${paidTo.name}`, amount, false),
  );
  return [...own, ...forOtherStates];
}

export function creditsClaimed({ federal, stateReturns, localRefundableCredits }: Returns): ClaimedCredit[] {
  const keysOf = <Names extends object>(names: Names): (keyof Names)[] => Object.keys(names) as (keyof Names)[];
  return [
    ...keysOf(CREDIT_NAMES).flatMap((key) => claimed('Federal', CREDIT_NAMES[key], federal.credits[key].used, false)),
    ...keysOf(REFUNDABLE_CREDIT_NAMES).flatMap((key) =>
      claimed('Federal', REFUNDABLE_CREDIT_NAMES[key], federal.refundable[key], true),
    ),
    ...stateReturns.flatMap(stateCredits),
    ...claimed('Local', 'Refundable credits', localRefundableCredits, true),
  ];
}
