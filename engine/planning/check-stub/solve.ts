// Finds where a function of one amount is zero. A tax is linear within each bracket, so a few trials are enough.
import { money } from '../../model/money.ts';

export interface SearchRange {
  /** The amount as it stands. */
  now: number;
  /** The first other amount to try. */
  probe: number;
  max: number;
}

export interface Root {
  amount: number;
  /** How fast the gap changes with the amount. */
  slope: number;
}

interface Point {
  amount: number;
  gap: number;
}

const MOST_TRIALS = 7;

export function nearestMultiple(amount: number, step: number): number {
  return money(step)
    .times(Math.round(amount / step))
    .toNumber();
}

function slopeOf(from: Point, to: Point): number {
  return (to.gap - from.gap) / (to.amount - from.amount);
}

/** Along the line through the last two points, unless that is flat or leaves the interval known to hold the root. */
function nextAmount(points: readonly Point[], last: Point, previous: Point): number {
  const secant = last.amount - last.gap / slopeOf(previous, last);
  const away = ({ amount }: Point): number => Math.abs(amount - last.amount);
  const [across] = points.filter(({ gap }) => gap * last.gap < 0).sort((a, b) => away(a) - away(b));
  if (across)
    return (secant - last.amount) * (secant - across.amount) <= 0 ? secant : (last.amount + across.amount) / 2;
  if (Number.isFinite(secant)) return secant;
  // Where the gap is flat, such as no tax at all: look at the lower end, and then much further up.
  return points.some(({ amount }) => amount === 0) ? 5 * Math.max(...points.map(({ amount }) => amount)) : 0;
}

/** The multiple of `step` with the least gap that was seen. `gapAt` gives nothing for an amount that cannot be tried. */
export function solve(
  gapAt: (amount: number) => number | undefined,
  { now, probe, max }: SearchRange,
  step: number,
): Root {
  let previous: Point = { amount: now, gap: gapAt(now) ?? 0 };
  let best = previous;
  let slope = 0;
  const points = [previous];
  const within = (amount: number): number => nearestMultiple(Math.min(Math.max(amount, 0), max), step);
  const isTried = (amount: number): boolean => points.some((point) => point.amount === amount);
  let wanted = probe;
  for (let trials = 0; trials < MOST_TRIALS && best.gap !== 0; trials++) {
    const nearest = within(wanted);
    // A line drawn across a bracket's edge falls short, as when a first allowance is worth more than the rest.
    const amount = isTried(nearest) && step >= 1 ? within(nearest + step * Math.sign(wanted - nearest)) : nearest;
    if (isTried(amount)) break;
    const gap = gapAt(amount);
    if (gap === undefined) {
      wanted = (amount + previous.amount) / 2;
      continue;
    }
    const point = { amount, gap };
    points.push(point);
    if (Math.abs(gap) < Math.abs(best.gap)) best = point;
    slope ||= slopeOf(previous, point);
    wanted = nextAmount(points, point, previous);
    previous = point;
  }
  return { amount: best.amount, slope };
}
