// Dates are `YYYY-MM-DD` text, which sorts in time order and has no time zone.

export type IsoDate = string;

const DAY_MS = 86_400_000;
const SHORTEST_MONTH = 28;

const CODE_OF_ZERO = 48;

function twoDigits(date: IsoDate, at: number): number {
  return 10 * (date.charCodeAt(at) - CODE_OF_ZERO) + date.charCodeAt(at + 1) - CODE_OF_ZERO;
}

export function yearOf(date: IsoDate): number {
  return 100 * twoDigits(date, 0) + twoDigits(date, 2);
}

export function monthOf(date: IsoDate): number {
  return twoDigits(date, 5);
}

/** `YYYY-MM`. */
export function monthIn(date: IsoDate): string {
  return date.slice(0, 7);
}

export function dayOf(date: IsoDate): number {
  return twoDigits(date, 8);
}

export const WEEKDAYS = ['sunday', 'monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday'] as const;
export type Weekday = (typeof WEEKDAYS)[number];

export function weekdayOf(date: IsoDate): Weekday {
  return WEEKDAYS[new Date(date).getUTCDay()] as Weekday;
}

export function quarterOf(date: IsoDate): number {
  return Math.ceil(monthOf(date) / 3);
}

export function firstDayOf(year: number): IsoDate {
  return `${year}-01-01`;
}

export function lastDayOf(year: number): IsoDate {
  return `${year}-12-31`;
}

export function isMonthEnd(date: IsoDate): boolean {
  return dayOf(addDays(date, 1)) === 1;
}

export function addDays(date: IsoDate, days: number): IsoDate {
  const day = dayOf(date) + days;
  if (day >= 1 && day <= SHORTEST_MONTH) return `${date.slice(0, 8)}${day < 10 ? '0' : ''}${day}`;
  return dateAt(Date.parse(date) + days * DAY_MS);
}

/** Written out because `toISOString` is slow, and a year of checks needs many dates. */
export function dateAt(utcMilliseconds: number): IsoDate {
  const date = new Date(utcMilliseconds);
  const padded = (part: number, digits: number): string => String(part).padStart(digits, '0');
  return `${padded(date.getUTCFullYear(), 4)}-${padded(date.getUTCMonth() + 1, 2)}-${padded(date.getUTCDate(), 2)}`;
}

export function monthsBefore(date: IsoDate, months: number): IsoDate {
  const moved = new Date(date);
  moved.setUTCMonth(moved.getUTCMonth() - months);
  return dateAt(moved.getTime());
}

/** Negative if `to` comes first. */
export function daysBetween(from: IsoDate, to: IsoDate): number {
  return from === to ? 0 : (Date.parse(to) - Date.parse(from)) / DAY_MS;
}

/** The number of days from `from` to `to`, counting both. */
export function daysInclusive(from: IsoDate, to: IsoDate): number {
  return daysBetween(from, to) + 1;
}

export function daysIn(year: number): number {
  return (Date.UTC(year + 1) - Date.UTC(year)) / DAY_MS;
}
