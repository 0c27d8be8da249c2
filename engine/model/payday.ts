// Most of a year's checks are the same check. This is how the engine knows when one can be paid again unchanged.
//
// A rule of a check is never handed the pay date or the year so far. It puts a question about them to the `Payday`,
// which keeps the question and its answer. If every question has the same answer on a later payday, then the rules would
// do there exactly what they did here, whatever those rules are.

import type { IsoDate } from './calendar.ts';
import type { Ledger } from './ledger.ts';
import { Money } from './money.ts';

/** Facts that change from one check to the next. */
export interface Changing<Facts> {
  /**
   * A question may be put again later, so whatever else it reads must be constant. The less its answer says, the more
   * checks are alike: ask for the wages that fit under a cap, rather than for the wages so far.
   */
  ask<Answer>(question: (facts: Facts) => Answer): Answer;
}

/** For a calculation that is never repeated on another payday, such as that of a whole year. */
export function fixed<Facts>(facts: Facts): Changing<Facts> {
  return { ask: (question) => question(facts) };
}

/** For a rule that should see only something that follows from the facts. */
export function derived<Facts, Part>(changing: Changing<Facts>, partOf: (facts: Facts) => Part): Changing<Part> {
  return { ask: (question) => changing.ask((facts) => question(partOf(facts))) };
}

export interface PaydayFacts {
  payDate: IsoDate;
  periodEnd: IsoDate;
  /** The year before the check. */
  ytd: Ledger;
}

export class Payday implements Changing<PaydayFacts> {
  /** Absent while a question is being answered, since one that asked another could not be put again by itself. */
  #facts: PaydayFacts | undefined;
  readonly #asked: { question: (facts: PaydayFacts) => unknown; answer: unknown }[] = [];

  constructor(facts: PaydayFacts) {
    this.#facts = facts;
  }

  ask<Answer>(question: (facts: PaydayFacts) => Answer): Answer {
    const facts = this.#facts;
    if (!facts) throw new Error('A question about a payday cannot ask another.');
    this.#facts = undefined;
    const answer = question(facts);
    this.#facts = facts;
    this.#asked.push({ question, answer });
    return answer;
  }

  /** Whether these facts give every question so far the answer that it got here. */
  answersAlike(facts: PaydayFacts): boolean {
    return this.#asked.every(({ question, answer }) => isSame(question(facts), answer));
  }
}

/** Amounts, lists and plain objects are compared by what they hold. Anything else is the same only as itself. */
function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (a instanceof Money) return b instanceof Money && a.eq(b);
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((item, at) => isSame(item, b[at]));
  if (!isPlain(a) || !isPlain(b)) return false;
  for (const key in a) if (!isSame(a[key], b[key])) return false;
  for (const key in b) if (!(key in a)) return false;
  return true;
}

function isPlain(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && value.constructor === Object;
}
