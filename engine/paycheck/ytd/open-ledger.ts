// Opens the ledger from the year to date that a caller gave. A total that is missing is worked out from the others.

import { grossBelowOtherTotals, socialSecurityOffRate, unknownContribution } from '../../../notes/year-to-date.ts';
import { monthIn } from '../../model/calendar.ts';
import { inputError } from '../../model/errors.ts';
import { isExempt } from '../../model/exemptions.ts';
import { earnedIn, inMonth, Ledger, type LedgerEntry, type Posting } from '../../model/ledger.ts';
import { excess, type Money, max, money, sum, totalAmount, ZERO } from '../../model/money.ts';
import { amountOf, cashEarned, combined, earned, type KindId, type Pay, totalOf } from '../../model/pay-items.ts';
import { distinct, gathered } from '../../model/records.ts';
import type { Worksheet } from '../../model/worksheet.ts';
import { findState, type State } from '../../places/states.ts';
import type { Tables } from '../../tables/load.ts';
import { wagesFor } from '../../tables/wage-base.ts';
import { wagesTowardCap } from '../contributions/contributions.ts';
import { ROUNDING_DRIFT, SOCIAL_SECURITY, SOCIAL_SECURITY_LINE, socialSecurityOn } from '../federal/fica.ts';
import type { StubInput } from '../input.ts';
import { kindsUnder } from '../pay/limits.ts';
import { underWorkerRules } from '../worker-rules.ts';
import { usableTotals } from './contradictions.ts';
import { readHistory } from './history.ts';
import { MONTHLY_KINDS, type YearToDate, YTD_AMOUNTS, YTD_KINDS } from './totals.ts';

export function openLedger(tables: Tables, given: StubInput, sheet: Worksheet): Ledger {
  const check = underWorkerRules(tables, given);
  const state = findState(tables, check.stateSlug);
  if (!check.ytd) return new Ledger();
  const ytd = usableTotals(tables, check, sheet);
  const entries = readHistory(tables, ytd.history ?? []);
  const pay = combined(gathered(entries, (entry) => entry.pay));

  const supplemental = money(ytd.supplemental ?? totalOf(pay, (kind) => kind.supplemental));
  const imputed = money(ytd.imputed ?? earned(pay).minus(cashEarned(pay)));
  const gross = money(ytd.gross ?? max(excess(max(ytd.ficaWages ?? 0, supplemental), imputed), cashEarned(pay)));
  const leftOutOfFica = earned(pay).minus(wagesFor(tables.federal.fica.wages, pay));
  const ficaWages = money(ytd.ficaWages ?? gross.plus(imputed).minus(leftOutOfFica));
  const isCovered = !isExempt(check.exemptFrom, SOCIAL_SECURITY_LINE);
  const due = isCovered ? socialSecurityOn(tables.federal.fica, ficaWages) : ZERO;
  warnOfMismatch(tables, ytd, gross.plus(imputed), due, sheet);

  const ledger = new Ledger(
    [
      ['gross', { amount: gross }],
      ['imputed', { amount: imputed }],
      ['supplemental', { amount: supplemental }],
      [SOCIAL_SECURITY, { wages: ficaWages, amount: money(ytd.socialSecurity ?? due) }],
      ...deductionsSoFar(tables, ytd, pay, monthIn(check.payDate)),
    ],
    entries,
  );
  return ledger.with(contributionsSoFar(tables, state, ytd, ledger));
}

/** What `retirement` holds beyond the kinds that are known apart is taken to be a 401(k)'s. */
function deductionsSoFar(tables: Tables, ytd: YearToDate, history: Pay, month: string): Posting[] {
  if (!(ytd.deductions || ytd.retirement || ytd.hsa || ytd.thisMonth) && history.length === 0) return [];
  const { deductions = {}, thisMonth = {} } = ytd;
  const known = (id: (typeof YTD_KINDS)[number]): Money => max(deductions[id] ?? 0, amountOf(history, id as KindId));
  const otherPlans = sum(kindsUnder(tables, 'retirement').map((id) => (id === '401k' ? 0 : known(id))));
  const kinds = ytd.deductions || history.length > 0 ? YTD_KINDS : [];
  return [
    ...kinds.map((id): Posting => [id, { amount: known(id) }]),
    ['401k', { amount: max(known('401k'), excess(ytd.retirement ?? 0, otherPlans)) }],
    ['hsa', { amount: max(known('hsa'), ytd.hsa ?? 0) }],
    ...MONTHLY_KINDS.filter((id) => thisMonth[id]).map(
      (id): Posting => [inMonth(id, thisMonth.month ?? month), { amount: money(thisMonth[id] ?? 0) }],
    ),
  ];
}

/** Pay that was brought forward is taken to have been earned in the state of the first check after it. */
function contributionsSoFar(tables: Tables, state: State, ytd: YearToDate, ledger: Ledger): Posting[] {
  const { entries } = ledger;
  const states = distinct([...entries.map(({ terms }) => findState(tables, terms.stateSlug)), state]);
  refuseUnknownContributions(states, state, ytd);
  const ficaWagesIn = (some: readonly LedgerEntry[]): Money =>
    sum(some.map(({ pay }) => wagesFor(tables.federal.fica.wages, pay)));

  return gathered(states, ({ slug, contributions = [] }) => {
    if (contributions.length === 0) return [];
    const here = entries.filter(({ terms }) => terms.stateSlug === slug);
    const elsewhere = entries.filter(({ terms }) => terms.stateSlug !== slug);
    const isFirst = slug === states[0]?.slug;
    const earnings = isFirst ? ledger.earned.minus(earnedIn(elsewhere)) : earnedIn(here);
    const ficaWages = isFirst ? excess(ledger.wages(SOCIAL_SECURITY), ficaWagesIn(elsewhere)) : ficaWagesIn(here);
    const isAllInHistory = here.length > 0 && earnings.eq(earnedIn(here));
    return contributions.map((rule): Posting => {
      const recorded = gathered(here, ({ taxes }) => taxes.filter(({ id }) => id === rule.id));
      const withheld = ytd.contributions?.[rule.id] ?? (isAllInHistory ? totalAmount(recorded) : undefined);
      const amount = withheld === undefined ? undefined : money(withheld);
      return [rule.id, { wages: wagesTowardCap(rule, earnings, ficaWages), amount }];
    });
  });
}

/** A misspelt id would otherwise count as nothing withheld. */
function refuseUnknownContributions(states: readonly State[], current: State, { contributions }: YearToDate): void {
  if (!contributions) return;
  const idsOf = (state: State): string[] =>
    (state.contributions ?? []).filter(({ rule }) => rule !== 'left-out').map(({ id }) => id);
  const ids = gathered(states, idsOf);
  const id = Object.keys(contributions).find((given) => !ids.includes(given));
  if (id === undefined) return;
  const known = [...new Set(idsOf(current))];
  throw inputError('ytd.contributions', unknownContribution({ id, state: current.name, known }));
}

function warnOfMismatch({ federal }: Tables, ytd: YearToDate, earnings: Money, due: Money, sheet: Worksheet): void {
  const fields = YTD_AMOUNTS.filter((field) => earnings.lt(ytd[field] ?? 0)).map((field) => `ytd.${field}`);
  const drift = due.minus(ytd.socialSecurity ?? due).abs();
  if (fields.length > 0) sheet.warn(grossBelowOtherTotals({ fields }));
  else if (drift.gt(ROUNDING_DRIFT)) sheet.warn(socialSecurityOffRate({ rate: federal.fica.socialSecurity.rate }));
}
