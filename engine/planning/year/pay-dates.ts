// The pay dates from a first check to the end of its year.

import {
  addDays,
  dateAt,
  dayOf,
  daysInclusive,
  type IsoDate,
  isMonthEnd,
  lastDayOf,
  yearOf,
} from '../../model/calendar.ts';
import type { Frequency, HolidayPay } from '../../model/job.ts';
import { gathered } from '../../model/records.ts';
import { DAYS_BETWEEN_CHECKS, HALF_MONTH } from '../../paycheck/checks-so-far.ts';
import type { BankHoliday } from '../../tables/schemas/pay.ts';
import { paidOn } from './bank-holidays.ts';

/** A day of the month that no month passes, so that it always falls on the last. */
const LAST_DAY = 31;

export interface Schedule {
  frequency: Frequency;
  /** The first check. */
  payDate: IsoDate;
  /** For a job that ends before the year does: no check comes after this date. */
  lastPayDate?: IsoDate | undefined;
  /** `never` leaves every check on its due date. */
  holidayPay?: HolidayPay | 'never' | undefined;
  /** An earlier pay date of the same job, which shows the day that `payDate` was due if a holiday moved it. */
  runsFrom?: IsoDate | undefined;
}

/** The two dates differ where a bank holiday moves the check. */
export interface ScheduledCheck {
  due: IsoDate;
  paid: IsoDate;
}

/** A check belongs to the year in which it is paid, so one that is due on New Year's Day can be this year's last. */
export function paydaysOf(schedule: Schedule, holidays: readonly BankHoliday[]): ScheduledCheck[] {
  const { frequency, payDate, lastPayDate, runsFrom, holidayPay = 'before' } = schedule;
  // A date that the caller gave is never moved.
  const paidDate = (due: IsoDate): IsoDate => {
    const isFixed = due === payDate || due === lastPayDate || !(frequency in DAYS_BETWEEN_CHECKS);
    return isFixed || holidayPay === 'never' ? due : paidOn(due, holidays, holidayPay);
  };
  const earlier = runsFrom && frequency in DAYS_BETWEEN_CHECKS ? dueDates(runsFrom, frequency) : [];
  const firstDue = earlier.find((due) => paidDate(due) === payDate) ?? payDate;
  return dueDates(firstDue, frequency)
    .map((due) => ({ due, paid: paidDate(due) }))
    .filter(({ paid }) => yearOf(paid) === yearOf(payDate) && paid <= (lastPayDate ?? paid));
}

function dueDates(first: IsoDate, frequency: Frequency): IsoDate[] {
  if (frequency === 'annual') return [first];
  if (frequency === 'monthly') return onDaysOfMonth(first, [monthlyPayDay(first)]);
  if (frequency === 'semimonthly') return onDaysOfMonth(first, semimonthlyDays(monthlyPayDay(first)));
  const days = DAYS_BETWEEN_CHECKS[frequency];
  // One more than the year holds, since next year's first check may be paid early.
  const length = Math.ceil(daysInclusive(first, lastDayOf(yearOf(first))) / days) + 1;
  const dates = [first];
  while (dates.length < length) dates.push(addDays(dates.at(-1) ?? first, days));
  return dates;
}

/** A check on the last day of a short month stands for pay at each month's end. */
function monthlyPayDay(date: IsoDate): number {
  return isMonthEnd(date) ? LAST_DAY : dayOf(date);
}

/** The 15th goes with the month's end, and any other day with the one 15 days from it. */
function semimonthlyDays(day: number): number[] {
  if (day === HALF_MONTH || day === LAST_DAY) return [HALF_MONTH, LAST_DAY];
  return day < HALF_MONTH ? [day, day + HALF_MONTH] : [day - HALF_MONTH, day];
}

function onDaysOfMonth(first: IsoDate, days: readonly number[]): IsoDate[] {
  const year = yearOf(first);
  const dateIn = (month: number, day: number): IsoDate => {
    const endOfMonth = Date.UTC(year, month + 1, 0);
    return dateAt(Math.min(Date.UTC(year, month, day), endOfMonth));
  };
  const months = Array.from({ length: 12 }, (_, month) => month);
  return gathered(months, (month) => days.map((day) => dateIn(month, day))).filter((date) => date >= first);
}

/** A first pay date that gives the year its usual number of checks, and each half of it half of them. */
export function usualFirstPayDate(year: number, frequency: Frequency): IsoDate {
  const days = { weekly: '01-04', biweekly: '01-08', semimonthly: '01-15', monthly: '01-31', annual: '12-31' };
  return `${year}-${days[frequency]}`;
}
