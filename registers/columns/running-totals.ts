// Compares a report's own totals with the amounts around them. A total that differs means a missing or edited check.
import { wordsOf } from './headings.ts';
import type { Mark } from './marks.ts';

/** In dollars. */
export interface DifferingTotal {
  row: number;
  heading: string;
  printed: number;
  sum: number;
}

/** One amount in a row of totals. It is right if it is the sum of any one of its measures. */
export interface Figure {
  heading: string;
  cents: number;
  measures: readonly number[];
}

/** Each measure's cents from the top of the file, twice: as printed, and then net of the rows marked as void. */
type Sums = readonly number[];

type Span = readonly [from: Sums, to: Sums];

interface Total {
  row: number;
  figures: readonly Figure[];
  above: Sums;
  /** The runs of rows that it is most likely of, from which the nearest is reported. */
  likely: Span[];
}

const TOP: Sums = [];

/** A total may start after any of this many earlier ones. One that goes further back is found by its kind. */
const MOST_RECENT = 1000;

/** Such a total may include checks from before the register. */
export const TO_DATE = /\b([yqm]td|to.date)\b/i;

/** How much of a marked row counts toward a total that is net of voids. A negative row already nets itself. */
export function netWeight(mark: Mark, isUnsigned: boolean): number {
  return !mark || !isUnsigned ? 1 : mark === 'void' ? 0 : -1;
}

/** The sum that is nearest to the figure. `side` is 0 for the sums as printed, and 1 for the net ones. */
function nearestSum({ cents, measures }: Figure, [from, to]: Span, side: number): number {
  let nearest = Number.POSITIVE_INFINITY;
  for (const measure of measures) {
    const sum = Math.abs((to[2 * measure + side] ?? 0) - (from[2 * measure + side] ?? 0));
    if (Math.abs(sum - Math.abs(cents)) < Math.abs(nearest - Math.abs(cents))) nearest = sum;
  }
  return nearest;
}

function addsUp(figures: readonly Figure[], span: Span): boolean {
  return [0, 1].some((side) => figures.every((figure) => nearestSum(figure, span, side) === Math.abs(figure.cents)));
}

function gapsIn({ row, figures }: Total, span: Span, side: number): DifferingTotal[] {
  return figures
    .map((figure) => ({
      row,
      heading: figure.heading,
      printed: Math.abs(figure.cents) / 100,
      sum: nearestSum(figure, span, side) / 100,
    }))
    .filter(({ printed, sum }) => printed !== sum);
}

/** A total may be of the rows since an earlier total, of those down to the next one, or of the whole file. */
export class RunningTotals {
  readonly #sums: number[] = [];
  readonly #recent: Sums[] = [];
  readonly #lastOfKind = new Map<string, Sums>();
  /** The totals that stand together, with no amount between them. */
  #block: { above: Sums; kinds: string[][] } | undefined;
  /** Those that are not the sum of any rows above them. */
  readonly #unmatched: Total[] = [];
  /** How many of those have been tried against the rows below them. */
  #tried = 0;

  add(measure: number, cents: number, weight: number): void {
    if (this.#block) this.#endBlock(this.#block);
    const sums = this.#sums;
    while (sums.length <= 2 * measure) sums.push(0, 0);
    sums[2 * measure] = (sums[2 * measure] ?? 0) + cents;
    sums[2 * measure + 1] = (sums[2 * measure + 1] ?? 0) + cents * weight;
  }

  /** `label` is absent for a further row of the total above. */
  addTotal(row: number, figures: readonly Figure[], label: string | undefined): void {
    const { above, kinds } = this.#block ?? this.#startBlock();
    // A department's total has the label of the last one, or else the same number of smaller totals right above it.
    if (label !== undefined) kinds.push([`level ${kinds.length}`, wordsOf(label).replace(/ for .*|\d+/g, '')]);
    const alike = (kinds.at(-1) ?? []).map((kind) => this.#lastOfKind.get(kind) ?? TOP);
    const starts = [this.#recent.at(-1) ?? TOP, TOP, ...alike, above];
    const isStart = (from: Sums): boolean => addsUp(figures, [from, above]);
    if (starts.some(isStart) || this.#recent.findLast(isStart)) return;
    this.#unmatched.push({ row, figures, above, likely: starts.map((from) => [from, above]) });
  }

  /** Only once the whole file is read. Each has the first of its figures that differs. */
  get differing(): DifferingTotal[] {
    this.#addRowsBelow(this.#sums);
    const distance = (gaps: readonly DifferingTotal[]): number =>
      gaps.reduce((total, { printed, sum }) => total + Math.abs(printed - sum), 0);
    return this.#unmatched.flatMap((total) => {
      const spans: Span[] = [...total.likely, [TOP, this.#sums]];
      const readings = spans.flatMap((span) => [0, 1].map((side) => gapsIn(total, span, side)));
      return readings.sort((a, b) => distance(a) - distance(b))[0]?.[0] ?? [];
    });
  }

  #startBlock(): { above: Sums; kinds: string[][] } {
    this.#block = { above: this.#sums.slice(), kinds: [] };
    this.#addRowsBelow(this.#block.above);
    return this.#block;
  }

  #endBlock({ above, kinds }: { above: Sums; kinds: string[][] }): void {
    for (const kind of kinds.flat()) this.#lastOfKind.set(kind, above);
    if (this.#recent.push(above) > MOST_RECENT) this.#recent.shift();
    this.#block = undefined;
  }

  #addRowsBelow(end: Sums): void {
    for (const { above, likely } of this.#unmatched.slice(this.#tried)) likely.push([above, end]);
    this.#tried = this.#unmatched.length;
  }
}
