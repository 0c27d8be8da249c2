// The ledger after a check, as valid input for the next.

import { monthIn } from '../../model/calendar.ts';
import { inMonth } from '../../model/ledger.ts';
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
  const held = (ids: readonly string[], account = (id: string): string => id): [string, number][] =>
    ids.filter((id) => ledger.amount(account(id)).gt(0)).map((id) => [id, dollars(ledger.amount(account(id)))]);
  const known = (workState.contributions ?? []).filter(({ id }) => ledger.account(id).amount !== undefined);
  const deductions = held(LISTED);
  const thisMonth = held(MONTHLY_KINDS, (id) => inMonth(id, month));
  return {
    gross: dollars(ledger.amount('gross')),
    ficaWages: dollars(ledger.wages(SOCIAL_SECURITY)),
    supplemental: dollars(ledger.amount('supplemental')),
    retirement: dollars(usedOf(tables, 'retirement', ledger)),
    hsa: dollars(ledger.amount('hsa')),
    socialSecurity: dollars(ledger.amount(SOCIAL_SECURITY)),
    contributions: Object.fromEntries(known.map(({ id }) => [id, dollars(ledger.amount(id))])),
    ...(ledger.amount('imputed').gt(0) && { imputed: dollars(ledger.amount('imputed')) }),
    ...(deductions.length > 0 && { deductions: Object.fromEntries(deductions) }),
    ...(thisMonth.length > 0 && { thisMonth: { month, ...Object.fromEntries(thisMonth) } }),
    history: reportHistory(tables, ledger.entries),
  };
}
