// The ledger's entries, to and from the plain data that one answer hands to the next request.

import { wrongJurisdiction } from '../../../notes/year-to-date.ts';
import { quarterOf } from '../../model/calendar.ts';
import { inputError } from '../../model/errors.ts';
import type { JobTerms, LedgerEntry } from '../../model/ledger.ts';
import { dollars, money } from '../../model/money.ts';
import { combined, type KindId, type Pay } from '../../model/pay-items.ts';
import {
  FEDERAL,
  FEDERAL_INCOME_TAX,
  HOME_STATE_INCOME_TAX,
  linesAddedUp,
  STATE_INCOME_TAX,
  type TaxCategory,
  type TaxWithheld,
} from '../../model/tax-lines.ts';
import { localityIds } from '../../places/localities.ts';
import { findState, type State } from '../../places/states.ts';
import { payItem, type Tables } from '../../tables/load.ts';
import { ADDITIONAL_MEDICARE, SOCIAL_SECURITY } from '../federal/fica.ts';
import type { HistoryEntry } from './totals.ts';

export function readHistory(tables: Tables, history: readonly HistoryEntry[]): LedgerEntry[] {
  return history.map(({ from, checks, pay, taxes, ...terms }, index) => {
    const path = `ytd.history[${index}]`;
    const state = findState(tables, terms.stateSlug, `${path}.stateSlug`);
    return {
      from,
      checks,
      terms: { ...terms, stateSlug: state.slug },
      pay: Object.entries(pay).map(([id, amount]) => payItem(tables, id as KindId, money(amount))),
      taxes: taxes.map(({ id, jurisdiction, wages, amount }, line) => {
        const category = categoryOf(id, state);
        return {
          id,
          jurisdiction: jurisdictionOf(tables, { id, category, jurisdiction }, `${path}.taxes[${line}].jurisdiction`),
          category,
          wageBase: money(wages),
          amount: money(amount),
        };
      }),
    };
  });
}

function jurisdictionOf(
  tables: Tables,
  { id, category, jurisdiction }: Pick<TaxWithheld, 'id' | 'category' | 'jurisdiction'>,
  field: string,
): string {
  const isFederal = category === 'federal' || category === 'socialSecurity' || category === 'medicare';
  if (isFederal !== (jurisdiction === FEDERAL)) throw inputError(field, wrongJurisdiction({ id, isFederal }));
  return isFederal ? FEDERAL : findState(tables, jurisdiction, field).slug;
}

const CATEGORIES = new Map<string, TaxCategory>([
  [FEDERAL_INCOME_TAX, 'federal'],
  [SOCIAL_SECURITY, 'socialSecurity'],
  ['medicare', 'medicare'],
  [ADDITIONAL_MEDICARE, 'medicare'],
  [STATE_INCOME_TAX, 'state'],
  [HOME_STATE_INCOME_TAX, 'state'],
]);

function categoryOf(id: string, workState: State): TaxCategory {
  return CATEGORIES.get(id) ?? (workState.contributions?.some((rule) => rule.id === id) ? 'statePayroll' : 'local');
}

export function reportHistory(tables: Tables, entries: readonly LedgerEntry[]): HistoryEntry[] {
  // Places go by their ids, so that another spelling of one is not taken for a move.
  const named = byQuarter(entries).map((entry) => ({ ...entry, terms: withPlaceIds(tables, entry.terms) }));
  return byQuarter(named).map(({ from, checks, terms, pay, taxes }) => ({
    from,
    checks,
    ...terms,
    pay: amountsByKind(pay),
    taxes: taxes
      .filter(({ category, wageBase, amount }) => category === 'local' || wageBase.gt(0) || amount.gt(0))
      .map(({ id, jurisdiction, wageBase, amount }) => ({
        id,
        jurisdiction,
        wages: dollars(wageBase),
        amount: dollars(amount),
      })),
  }));
}

function amountsByKind(pay: Pay): HistoryEntry['pay'] {
  const amounts: HistoryEntry['pay'] = {};
  for (const { kind, amount } of pay) amounts[kind.id] = dollars(amount);
  return amounts;
}

const TERMS = [
  'stateSlug',
  'homeStateSlug',
  'employerStateSlug',
  'locality',
  'workLocality',
  'localRate',
  'exemptFrom',
] as const satisfies (keyof JobTerms)[];

/** The terms that are given, with slugs and ids in place of the names of states and localities. */
export function withPlaceIds(tables: Tables, terms: JobTerms): JobTerms {
  const { stateSlug, homeStateSlug, employerStateSlug, localRate, exemptFrom } = terms;
  const named: JobTerms = { stateSlug: findState(tables, stateSlug).slug };
  if (homeStateSlug) named.homeStateSlug = findState(tables, homeStateSlug, 'homeStateSlug').slug;
  if (employerStateSlug) named.employerStateSlug = findState(tables, employerStateSlug, 'employerStateSlug').slug;
  Object.assign(named, localityIds(tables, terms));
  if (localRate !== undefined) named.localRate = localRate;
  if (exemptFrom !== undefined) named.exemptFrom = exemptFrom;
  return named;
}

/** Joins entries in a row that have the same terms and fall in one quarter. */
function byQuarter(entries: readonly LedgerEntry[]): LedgerEntry[] {
  const joined: LedgerEntry[] = [];
  for (const entry of entries) {
    const last = joined.at(-1);
    if (!last || !belongTogether(last, entry)) joined.push(entry);
    else {
      joined[joined.length - 1] = {
        ...last,
        checks: last.checks + entry.checks,
        pay: combined([...last.pay, ...entry.pay]),
        taxes: linesAddedUp([...last.taxes, ...entry.taxes]),
      };
    }
  }
  return joined;
}

function belongTogether(a: LedgerEntry, b: LedgerEntry): boolean {
  return (
    quarterOf(a.from) === quarterOf(b.from) && TERMS.every((term) => String(a.terms[term]) === String(b.terms[term]))
  );
}
