// The days on which banks are closed, and the business day that a payday moves to.
import { addDays, dayOf, type IsoDate, monthOf, weekdayOf } from '../../model/calendar.ts';
import type { HolidayPay } from '../../model/job.ts';
import type { BankHoliday } from '../../tables/schemas/pay.ts';

const DAYS_IN_A_WEEK = 7;

function isHoliday(holidays: readonly BankHoliday[], date: IsoDate): boolean {
  const month = monthOf(date);
  return holidays.some((holiday) => holiday.month === month && fallsOn(holiday, date));
}

/** For a date in the holiday's month. */
function fallsOn(holiday: BankHoliday, date: IsoDate): boolean {
  if ('day' in holiday) return dayOf(date) === holiday.day;
  if (weekdayOf(date) !== holiday.weekday) return false;
  return holiday.week === 'last'
    ? monthOf(addDays(date, DAYS_IN_A_WEEK)) !== holiday.month
    : Math.ceil(dayOf(date) / DAYS_IN_A_WEEK) === holiday.week;
}

function isWeekend(date: IsoDate): boolean {
  return ['saturday', 'sunday'].includes(weekdayOf(date));
}

/** A holiday on a Sunday closes the banks on Monday. One on a Saturday closes nothing. */
function isBankHoliday(holidays: readonly BankHoliday[], date: IsoDate): boolean {
  const weekday = weekdayOf(date);
  if (weekday === 'saturday' || weekday === 'sunday') return false;
  return isHoliday(holidays, date) || (weekday === 'monday' && isHoliday(holidays, addDays(date, -1)));
}

/** The date on which a check is paid: its due date, or the nearest business day if that is a bank holiday. */
export function paidOn(due: IsoDate, holidays: readonly BankHoliday[], holidayPay: HolidayPay): IsoDate {
  if (!isBankHoliday(holidays, due)) return due;
  let date = due;
  while (isWeekend(date) || isBankHoliday(holidays, date)) date = addDays(date, holidayPay === 'before' ? -1 : 1);
  return date;
}
