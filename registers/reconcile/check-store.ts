// Keeps a register's checks until their worker's turn. Each points to the one before it, so a worker needs one number.

import type { IsoDate } from '../../engine/model/calendar.ts';
import type { Mark } from '../columns/marks.ts';
import type { Scratch } from '../files/spool.ts';
import type { Facts } from './facts.ts';

export interface CheckRow {
  row: number;
  payDate: IsoDate;
  periodEnd: IsoDate | undefined;
  facts: Facts;
  /** As `AmountColumns` packs them. */
  amounts: string;
  /** What a column such as Check type says of the row. */
  mark: Mark;
  checkNumber: string | undefined;
}

/** JSON gives back null for what was undefined. */
type Stored = [
  previous: number | null,
  row: number,
  payDate: IsoDate,
  periodEnd: IsoDate | null,
  facts: number,
  amounts: string,
  mark: Mark | null,
  checkNumber: string | null,
];

function inMemory(): Scratch {
  const texts: string[] = [];
  return { put: (text) => texts.push(text) - 1, get: (key) => texts[key] ?? '' };
}

export class CheckStore {
  readonly #scratch: Scratch;
  /** Many checks share their facts, so these stay in memory. */
  readonly #facts: Facts[] = [];
  readonly #factsIndexes = new Map<Facts, number>();

  constructor(scratch = inMemory()) {
    this.#scratch = scratch;
  }

  /** Gives the check's key. `previous` is the key of the same worker's row before it. */
  add({ row, payDate, periodEnd, facts, amounts, mark, checkNumber }: CheckRow, previous: number | undefined): number {
    const index = this.#factsIndexes.get(facts) ?? this.#facts.push(facts) - 1;
    this.#factsIndexes.set(facts, index);
    return this.#scratch.put(JSON.stringify([previous, row, payDate, periodEnd, index, amounts, mark, checkNumber]));
  }

  /** A worker's checks, in the file's order. */
  endingAt(last: number | undefined): CheckRow[] {
    const checks: CheckRow[] = [];
    for (let key = last ?? null; key !== null; ) {
      const stored: Stored = JSON.parse(this.#scratch.get(key));
      const [previous, row, payDate, periodEnd, facts, amounts, mark, checkNumber] = stored;
      checks.push({
        row,
        payDate,
        periodEnd: periodEnd ?? undefined,
        facts: this.#facts[facts] as Facts,
        amounts,
        mark: mark ?? undefined,
        checkNumber: checkNumber ?? undefined,
      });
      key = previous;
    }
    return checks.reverse();
  }
}
