// The yearly limits on deductions, as the return applies them. Each employer stops at a limit by itself, and does not know
// the worker's HSA coverage, so the jobs can pass a limit. The return counts only what fits.

import type { HsaCoverage } from '../model/job.ts';
import { Ledger } from '../model/ledger.ts';
import { excess, type Money, sum, ZERO } from '../model/money.ts';
import { amountOf, combined, earned, KIND_IDS, type KindId, type Pay, type PayItem } from '../model/pay-items.ts';
import { gathered } from '../model/records.ts';
import type { Worksheet } from '../model/worksheet.ts';
import { type Limit, limitFor, warnOfLimit } from '../paycheck/pay/limits.ts';
import { payItem, type Tables } from '../tables/load.ts';
import { type Household, type Person, segmentsOf, statementsOf, withPay } from './household.ts';
import type { JobSegment } from './wage-statement.ts';

/** A limit is a person's, over all their jobs, except for these. */
const LIMITED_BY_EMPLOYER: readonly KindId[] = ['health_fsa', 'transit', 'parking'];

/** One deduction from one part of a job. */
interface Claim {
  person: Person;
  segment: JobSegment;
  item: PayItem;
}

export function withSharedLimits(tables: Tables, household: Household, sheet: Worksheet): Household {
  // A lone job with no dates was built within every limit. Totals from a pay stub, or a Form W-2, may pass one.
  const [first, second] = statementsOf(household);
  if (!second && !first?.withheld.length) return household;
  const room = new Room(tables, household);
  const cut = new Map<PayItem, Pay>();
  for (const { person, item } of claimsInOrder(household)) {
    const { kind, amount } = item;
    const limits = (kind.limits ?? []).map((id) => room.limitFor(id, person));
    let [allowed, afterTax] = [amount, ZERO];
    for (const limit of limits) {
      const left = room.left(limit, person);
      if (allowed.lte(left)) continue;
      warnOfLimit(item, limit, sheet);
      if (limit.excessAfterTax) afterTax = allowed.minus(left);
      allowed = left;
    }
    for (const limit of limits) room.use(limit, person, allowed);
    if (allowed.lt(amount)) cut.set(item, [{ kind, amount: allowed }, payItem(tables, 'after_tax', afterTax)]);
  }
  if (cut.size === 0) return household;
  return withPay(tables, household, ({ pay }) => combined(pay.flatMap((item) => cut.get(item) ?? [item])));
}

/**
 * Pre-tax kinds come before Roth ones, as on a check. Within a kind the better-paid job comes first, so that the order
 * in which the jobs were listed changes nothing.
 */
function claimsInOrder({ people }: Household): Claim[] {
  const claims = gathered(people, (person) =>
    gathered(segmentsOf([person]), (segment) =>
      segment.pay
        .filter(({ kind }) => kind.limits && !LIMITED_BY_EMPLOYER.includes(kind.id))
        .map((item) => ({ person, segment, item })),
    ),
  );
  return claims.sort(
    (a, b) =>
      KIND_IDS.indexOf(a.item.kind.id) - KIND_IDS.indexOf(b.item.kind.id) ||
      earned(b.segment.pay).minus(earned(a.segment.pay)).toNumber() ||
      b.item.amount.minus(a.item.amount).toNumber() ||
      a.segment.workState.slug.localeCompare(b.segment.workState.slug, 'en'),
  );
}

/** What each person has used of each limit. */
class Room {
  readonly #tables: Tables;
  readonly #household: Household;
  readonly #used = new Map<Person, Ledger>();
  /** One family plan makes one HSA limit for the couple. */
  readonly #hsaCoverage: HsaCoverage;

  constructor(tables: Tables, household: Household) {
    this.#tables = tables;
    this.#household = household;
    const withHsa = statementsOf(household).filter(
      ({ segments, hsa }) => hsa.paidByEmployer.gt(0) || segments.some(({ pay }) => amountOf(pay, 'hsa').gt(0)),
    );
    this.#hsaCoverage = withHsa.some(({ hsa }) => hsa.coverage === 'family') ? 'family' : 'self';
    for (const person of household.people) {
      const amount = sum(person.statements.map(({ hsa }) => hsa.paidByEmployer));
      this.#used.set(person, new Ledger([['hsa', { amount }]]));
    }
  }

  limitFor(id: string, { age }: Person): Limit {
    const { filingStatus } = this.#household;
    return limitFor(this.#tables, id, { age, filingStatus, hsaCoverage: this.#hsaCoverage });
  }

  /** A catch-up is each spouse's own, so it uses none of a couple's limit. */
  left(limit: Limit, person: Person): Money {
    const isShared = limit.id === 'dependent_care_fsa' || (limit.id === 'hsa' && this.#hsaCoverage === 'family');
    const spouses = isShared ? this.#household.people.filter((other) => other !== person) : [];
    const usedBySpouse = sum(
      spouses.map((spouse) => excess(this.#usedBy(spouse, limit), this.limitFor(limit.id, spouse).catchUp ?? 0)),
    );
    return excess(limit.amount, usedBySpouse.plus(this.#usedBy(person, limit)));
  }

  use({ id }: Limit, person: Person, amount: Money): void {
    this.#used.set(person, (this.#used.get(person) ?? new Ledger()).plus([[id, { amount }]]));
  }

  #usedBy(person: Person, { id }: Limit): Money {
    return this.#used.get(person)?.amount(id) ?? ZERO;
  }
}
