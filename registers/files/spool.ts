// Where a large register's rows wait, so that they need not all be in memory.

/** Somewhere to put text and get it back by its key. */
export interface Scratch {
  put(text: string): number;
  get(key: number): string;
}

/** A list of which only a key for each item stays in memory. Items pass through JSON, unless there is no scratch. */
export class Spool<Item> {
  readonly #scratch: Scratch | undefined;
  readonly #entries: (Item | number)[] = [];

  constructor(scratch: Scratch | undefined) {
    this.#scratch = scratch;
  }

  get length(): number {
    return this.#entries.length;
  }

  /** Gives the item's index. */
  push(item: Item): number {
    this.set(this.length, item);
    return this.length - 1;
  }

  set(index: number, item: Item): void {
    this.#entries[index] = this.#scratch ? this.#scratch.put(JSON.stringify(item)) : item;
  }

  get(index: number): Item {
    const entry = this.#entries[index];
    return this.#scratch ? JSON.parse(this.#scratch.get(entry as number)) : (entry as Item);
  }

  /** Every item in order, `size` at a time. */
  *chunks(size: number): Generator<Item[]> {
    for (let start = 0; start < this.length; start += size) {
      yield Array.from({ length: Math.min(size, this.length - start) }, (_, at) => this.get(start + at));
    }
  }
}
