// The year so far with one employer: the one record that every cap and limit is read against.
import type { IsoDate } from './calendar.ts';
import { GARNISHMENT_KINDS } from './job.ts';
import { type Money, sum, ZERO } from './money.ts';
import { earned, type Pay } from './pay-items.ts';
import type { TaxWithheld } from './tax-lines.ts';
import type { Whereabouts } from './whereabouts.ts';

/** Where pay was earned and which taxes it was exempt from. A change in either starts a new part of the job's year. */
export interface JobTerms extends Whereabouts {
  exemptFrom?: readonly string[] | undefined;
}

/** One check, or several on the same terms in one quarter: all that a Form W-2 or a Form 941 needs of them. */
export interface LedgerEntry {
  /** The first pay date. */
  from: IsoDate;
  /** How many pay periods it covers. A check that pays only a bonus covers none. */
  checks: number;
  terms: JobTerms;
  pay: Pay;
  taxes: readonly TaxWithheld[];
}

export interface Account {
  /** The wages that count toward a tax's cap. */
  wages?: Money | undefined;
  /** What was paid, deducted or withheld. If it is absent beside wages, it is not known. */
  amount?: Money | undefined;
}

/** An account's id is a tax line's, a kind's, or one of the totals `gross`, `imputed` and `supplemental`. */
export type Posting = readonly [id: string, account: Account];

/**
 * The accounts are the totals of the whole year so far. The entries are the checks that this engine figured. Pay that is
 * in the totals and in no entry was brought forward from a pay stub, and only its totals are known.
 */
export class Ledger {
  /** Where each account stands. A ledger shares this with those that follow from it, so a check copies only a list. */
  readonly #positions: Map<string, number>;
  readonly #accounts: (Account | undefined)[];
  /** Earliest first. */
  readonly entries: readonly LedgerEntry[];

  /** The postings replace those accounts of `earlier`. */
  constructor(postings: readonly Posting[] = [], entries: readonly LedgerEntry[] = [], earlier?: Ledger) {
    this.#positions = earlier ? earlier.#positions : new Map();
    this.#accounts = earlier ? earlier.#accounts.slice() : [];
    this.entries = entries;
    for (const posting of postings) this.#accounts[this.#positionFor(posting[0])] = posting[1];
  }

  account(id: string): Account {
    const position = this.#positions.get(id);
    return (position !== undefined && this.#accounts[position]) || NO_ACCOUNT;
  }

  wages(id: string): Money {
    return this.account(id).wages ?? ZERO;
  }

  amount(id: string): Money {
    return this.account(id).amount ?? ZERO;
  }

  /** All that was earned, in cash or not. */
  get earned(): Money {
    return this.amount('gross').plus(this.amount('imputed'));
  }

  /** The part of `earned` that no entry explains. */
  get broughtForward(): Money {
    return this.earned.minus(earnedIn(this.entries));
  }

  /** The earnings that one tax reached. Pay that was brought forward is taken to be like the first check after it. */
  earnedUnder(lineId: string): Money {
    const reached = this.entries.filter(({ taxes }) => taxes.some(({ id }) => id === lineId));
    return earnedIn(reached).plus(reached[0] === this.entries[0] ? this.broughtForward : ZERO);
  }

  /** With these accounts in place of its own. */
  with(postings: readonly Posting[]): Ledger {
    return postings.length === 0 ? this : new Ledger(postings, this.entries, this);
  }

  plus(postings: readonly Posting[], entry?: LedgerEntry): Ledger {
    const after = new Ledger([], entry ? [...this.entries, entry] : this.entries, this);
    for (const posting of postings) {
      const position = after.#positionFor(posting[0]);
      after.#accounts[position] = added(after.#accounts[position] ?? NO_ACCOUNT, posting[1]);
    }
    return after;
  }

  #positionFor(id: string): number {
    const known = this.#positions.get(id);
    if (known !== undefined) return known;
    return this.#positions.set(id, this.#positions.size).size - 1;
  }
}

const NO_ACCOUNT: Account = { wages: undefined, amount: undefined };

function added(
  { wages: earlierWages = ZERO, amount: earlier }: Account,
  { wages = ZERO, amount = ZERO }: Account,
): Account {
  // An unknown total stays unknown. Otherwise the check that reaches a cap would withhold for the earlier ones again.
  const isUnknown = earlier === undefined && earlierWages.gt(0);
  return { wages: earlierWages.plus(wages), amount: isUnknown ? undefined : amount.plus(earlier ?? ZERO) };
}

export function earnedIn(entries: readonly LedgerEntry[]): Money {
  return sum(entries.map(({ pay }) => earned(pay)));
}

export function garnishedIn(ledger: Ledger): Money {
  return sum(GARNISHMENT_KINDS.map((kind) => ledger.amount(kind)));
}

/** The account of what one calendar month, `YYYY-MM`, holds of a kind. */
export function inMonth(id: string, month: string): string {
  return `${id}@${month}`;
}
