// How many checks came before one, by the calendar and by the ledger.

import { dayOf, daysBetween, firstDayOf, type IsoDate, monthOf, yearOf } from '../model/calendar.ts';
import { type Frequency, PERIODS_PER_YEAR } from '../model/job.ts';
import type { LedgerEntry } from '../model/ledger.ts';
import type { Money } from '../model/money.ts';
import type { PaydayFacts } from '../model/payday.ts';

export const DAYS_BETWEEN_CHECKS = { weekly: 7, biweekly: 14 } as const;
export const HALF_MONTH = 15;

/** How many checks a job held since January would have paid before this date. */
export function checksBefore(payDate: IsoDate, frequency: Frequency): number {
  if (frequency === 'annual') return 0;
  const months = monthOf(payDate) - 1;
  if (frequency === 'monthly') return months;
  if (frequency === 'semimonthly') return 2 * months + (dayOf(payDate) > HALF_MONTH ? 1 : 0);
  return Math.floor(daysBetween(firstDayOf(yearOf(payDate)), payDate) / DAYS_BETWEEN_CHECKS[frequency]);
}

export function checksIn(entries: readonly LedgerEntry[]): number {
  return entries.reduce((total, { checks }) => total + checks, 0);
}

/** Whether the year's usual number of checks has been paid. Pay that was brought forward is counted in checks like this. */
export function isExtraCheck(frequency: Frequency, regularPay: Money, { payDate, ytd }: PaydayFacts): boolean {
  const usual = PERIODS_PER_YEAR[frequency];
  if (monthOf(payDate) < PERIODS_PER_YEAR.monthly || checksBefore(payDate, frequency) < usual) return false;
  const broughtForward = regularPay.eq(0) ? 0 : Math.round(ytd.broughtForward.div(regularPay).toNumber());
  return checksIn(ytd.entries) + broughtForward >= usual;
}
