// One way in which an employer's inputs may differ from the caller's.
import type { Note } from '../../../notes/note.ts';
import { INCOME_TAXES } from '../../model/tax-lines.ts';
import type { StubInput } from '../../paycheck/input.ts';
import type { Tables } from '../../tables/load.ts';
import type { StubField } from './compare.ts';
import type { SearchRange } from './solve.ts';

export type InputChange = Partial<StubInput>;

interface Effect {
  /** The lines that it changes, the most direct first. Net pay is not listed, since everything changes it. */
  affects: readonly StubField[];
  /** How unlikely it is, from about 1. The explanation with the lowest cost comes first. */
  cost: number;
}

/** A change that is tried as it is, such as another filing status. */
export interface FixedHypothesis extends Effect {
  note: Note;
  change: InputChange;
  /** Other tables to work from. */
  tables?: Tables;
}

/** A change whose amount must be found, such as Step 3 of the Form W-4. */
export interface AmountHypothesis extends Effect, SearchRange {
  /** The amount is usually a multiple of the first step. Each further step is finer, and less convincing. */
  steps: readonly [usual: number, ...finer: number[]];
  /** An amount that is as convincing as a round one, such as a cap. */
  usual?: number;
  /** Whether to offer an amount that is not round and that explains only one line. */
  mayFit: boolean;
  note(amount: number): Note;
  change(amount: number): InputChange;
}

export type Hypothesis = FixedHypothesis | AmountHypothesis;

export function fixed(note: Note, cost: number, affects: readonly StubField[], change: InputChange): FixedHypothesis {
  return { note, cost, affects, change };
}

export const FICA = ['socialSecurity', 'medicare'] as const;
export const ALL_TAXES = [...FICA, ...INCOME_TAXES, 'statePayroll'] as const;

/** The steps of an amount that is taken from each check. */
export const PER_CHECK_STEPS = [5, 1, 0.01] as const;

/** The most that a caller may give as one amount. */
export const MOST_DOLLARS = 1_000_000;

/** The search terms for an amount on each check, which is `now` in the caller's inputs. */
export function perCheck(
  cost: number,
  affects: readonly StubField[],
  now: number,
): Omit<AmountHypothesis, 'note' | 'change'> {
  return { cost, affects, now, probe: now + 20, max: MOST_DOLLARS, steps: PER_CHECK_STEPS, mayFit: true };
}
