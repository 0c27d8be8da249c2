// Finds the amount that a hypothesis needs, and judges how convincing that amount is.

import { inCents } from '../../model/money.ts';
import type { CheckedLine, ComparedStub, StubField } from './compare.ts';
import type { AmountHypothesis, InputChange } from './hypothesis.ts';
import { nearestMultiple, solve } from './solve.ts';

/** What an amount adds to a cause's cost: if it is a multiple of the usual step, of the next, or of neither. */
const ROUND_COSTS = [0, 1];
const ODD_COST = 3;

/** The least that a fitted amount adds if it changes the line only indirectly: some gross pay fits any net pay. */
const INDIRECT_COST = 2;

/** Added for an amount that brings a line to zero. Any larger amount would too, so an exemption is likelier. */
const ZEROED_COST = 1;

/** Round amounts whose results lie closer than this would fit any difference by chance. */
const CONVINCING_CENTS = 50;

/** Rounding hides less than this of a tax, so an amount that moves it further need not be tried. */
const HIDDEN_CENTS = 100;

export interface TriedAmount {
  compared: ComparedStub;
  amount: number;
  cost: number;
  /** The amount is not convincing by itself, and no second line confirms it. */
  fitted: boolean;
  /** The amount, round or not, was chosen to fix one line, and no second line confirms it. */
  unconfirmed: boolean;
}

function isExact(compared: ComparedStub | undefined): boolean {
  return compared?.lines.every(({ difference }) => difference === 0) ?? false;
}

function gapOf(compared: ComparedStub | undefined, among: readonly CheckedLine[]): number | undefined {
  return compared?.lines
    .filter((line) => among.some(({ field }) => field === line.field))
    .reduce((cents, { difference }) => cents + inCents(difference), 0);
}

/** How many lines it fixes, counting net pay only where that does not just follow from the taxes. */
function linesFixedBy({ affects }: AmountHypothesis, before: ComparedStub, after: ComparedStub): number {
  return after.lines.filter(
    ({ field, matches }, index) =>
      matches && !before.lines[index]?.matches && (field !== 'net' || affects[0] === 'pretax'),
  ).length;
}

/** Whether the printed line is zero or, if only net pay differs, the amount leaves none of the first tax that it changes. */
function zeroesATax(
  after: ComparedStub,
  before: ComparedStub,
  affects: readonly StubField[],
  mismatch: StubField,
): boolean {
  if (mismatch !== 'net') return after.lines.some(({ field, actual }) => field === mismatch && actual === 0);
  const tax = affects.find((field) => field !== 'pretax' && before.stub.result[field] > 0);
  return tax !== undefined && after.stub.result[tax] === 0;
}

/** Every amount that was tried while fixing the mismatched line, and the round amounts near it. */
export function fitAmount(
  from: ComparedStub,
  hypothesis: AmountHypothesis,
  mismatch: StubField,
  tryChange: (change: InputChange) => ComparedStub | undefined,
): TriedAmount[] {
  const affected = [...hypothesis.affects, 'net'].flatMap((line) =>
    from.lines.filter(({ field, expected, actual }) => field === line && (expected !== 0 || actual !== 0)),
  );
  // The hypothesis would first change a line that already matches.
  if (affected[0]?.field !== mismatch) return [];

  const trials = new Map<number, ComparedStub | undefined>([[hypothesis.now, from]]);
  const at = (amount: number): ComparedStub | undefined => {
    if (!trials.has(amount)) trials.set(amount, tryChange(hypothesis.change(amount)));
    return trials.get(amount);
  };
  const finest = hypothesis.steps.at(-1) ?? 1;
  const root = solve((amount) => gapOf(at(amount), affected.slice(0, 1)), hypothesis, finest);
  const centsIn = (amount: number): number => Math.abs(amount * root.slope);
  const isFound = hypothesis.steps
    .map((step) => nearestMultiple(root.amount, step))
    .filter((amount) => amount >= 0 && amount <= hypothesis.max && centsIn(amount - root.amount) <= HIDDEN_CENTS)
    .some((amount) => isExact(at(amount)));
  // One tax gives a deduction only to within some cents. All the lines together give it exactly.
  if (!isFound && hypothesis.affects[0] !== mismatch && affected.length > 1) {
    solve((amount) => gapOf(at(amount), affected), { ...hypothesis, probe: root.amount }, finest);
  }

  return [...trials].flatMap(([amount, compared]) => {
    if (!compared || compared === from) return [];
    if (amount === hypothesis.usual)
      return { compared, amount, cost: hypothesis.cost, fitted: false, unconfirmed: false };
    const index = hypothesis.steps.findIndex((step) => nearestMultiple(amount, step) === amount);
    const isZeroed = amount > hypothesis.now && zeroesATax(compared, from, hypothesis.affects, mismatch);
    const isConvincing = !isZeroed && index in ROUND_COSTS && centsIn(hypothesis.steps[index] ?? 0) >= CONVINCING_CENTS;
    const unconfirmed = linesFixedBy(hypothesis, from, compared) < 2;
    const fitted = !isConvincing && unconfirmed;
    const cost = Math.max(
      ROUND_COSTS[index] ?? ODD_COST,
      fitted && hypothesis.affects[0] !== mismatch ? INDIRECT_COST : 0,
    );
    return { compared, amount, cost: hypothesis.cost + cost + (isZeroed ? ZEROED_COST : 0), fitted, unconfirmed };
  });
}
