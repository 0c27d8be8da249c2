import type { Row } from '../../registers/files/table.ts';

/** The most errors, mismatches or row numbers that are printed. */
export const MOST_SHOWN = 20;

/** Some rows of a kind: how many, and the first few. */
export class Tally {
  count = 0;
  readonly #first: number[] = [];

  add({ number }: Row): void {
    if (++this.count <= MOST_SHOWN) this.#first.push(number);
  }

  toString(): string {
    const more = this.count > MOST_SHOWN ? ` and ${this.count - MOST_SHOWN} more` : '';
    return `${this.count === 1 ? 'row' : 'rows'} ${this.#first.join(', ')}${more}`;
  }
}
