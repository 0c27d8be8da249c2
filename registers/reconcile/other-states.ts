// A tax under another state's heading was paid to that state, even if its amount is right for the worker's own.
import { type State, stateNamed } from '../../engine/places/states.ts';
import type { Amounts } from './amounts.ts';
import type { Figured } from './figure.ts';

export interface OtherStatesTax {
  line: string;
  state: State;
  cents: number;
}

/** The row's taxes of states in which the worker is not said to work or live. */
export function otherStatesTaxes({ basis: { tables, input }, check }: Figured, { byState }: Amounts): OtherStatesTax[] {
  return byState.flatMap(({ name, code, cents }) => {
    if (code === check.workState.abbr || code === check.homeState.abbr) return [];
    const state = stateNamed(tables, code);
    const isGiven = [input.stateSlug, input.employerStateSlug].some(
      (each) => each && stateNamed(tables, each) === state,
    );
    return state && !isGiven ? { line: name.replace(/.*\./, ''), state, cents } : [];
  });
}
