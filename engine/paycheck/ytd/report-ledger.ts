// The ledger after a check, as valid input for the next.

import { monthIn } from '../../model/calendar.ts';
import { inMonth, type Ledger } from '../../model/ledger.ts';
import { dollars } from '../../model/money.ts';
import type { Tables } from '../../tables/load.ts';
import type { Check } from '../check.ts';
import { SOCIAL_SECURITY } from '../federal/fica.ts';
import { usedOf } from '../pay/limits.ts';
import { reportHistory } from './history.ts';
import { type FullYearToDate, MONTHLY_KINDS, YTD_KINDS } from './totals.ts';

/** Kinds that no limit follows, or that `retirement` and `hsa` already report. `deductions` leaves them out. */
const UNLISTED: readonly string[] = ['401k', 'roth_401k', 'hsa', 'health', 'after_tax'];
const LISTED = YTD_KINDS.filter((id) => !UNLISTED.includes(id));

export function reportLedger(tables: Tables, { after: ledger, workState, input }: Check): FullYearToDate {
  const month = monthIn(input.payDate);
  const contributions: FullYearToDate['contributions'] = {};
  for (const { id } of workState.contributions ?? []) {
    const { amount } = ledger.account(id);
    if (amount) contributions[id] = dollars(amount);
  }
  const ytd: Omit<FullYearToDate, 'history'> = {
    gross: dollars(ledger.amount('gross')),
    ficaWages: dollars(ledger.wages(SOCIAL_SECURITY)),
    supplemental: dollars(ledger.amount('supplemental')),
    retirement: dollars(usedOf(tables, 'retirement', ledger)),
    hsa: dollars(ledger.amount('hsa')),
    socialSecurity: dollars(ledger.amount(SOCIAL_SECURITY)),
    contributions,
  };
  const deductions = heldIn(ledger, LISTED);
  const thisMonth = heldIn(ledger, MONTHLY_KINDS, month);
  if (ledger.amount('imputed').gt(0)) ytd.imputed = dollars(ledger.amount('imputed'));
  if (deductions.length > 0) ytd.deductions = Object.fromEntries(deductions);
  if (thisMonth.length > 0) ytd.thisMonth = { month, ...Object.fromEntries(thisMonth) };
  return Object.assign(ytd, { history: reportHistory(tables, ledger.entries) });
}

/** Each of these kinds of which the year, or else this one month, holds something. */
function heldIn(ledger: Ledger, kinds: readonly string[], month?: string): [string, number][] {
  const held: [string, number][] = [];
  for (const kind of kinds) {
    const { amount } = ledger.account(month ? inMonth(kind, month) : kind);
    if (amount?.gt(0)) held.push([kind, dollars(amount)]);
  }
  return held;
}
