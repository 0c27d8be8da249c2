// The one tax year that every question reads, and the dates that must lie in it.
import { firstDayOf, lastDayOf, yearOf } from '../../../engine/model/calendar.ts';
import type { Option } from '../../parts/fields.tsx';
import type { Tables } from '../../site.ts';
import { choiceEntry, type Entry, type Typed } from './entry.ts';

export const VERSION = 'calculation_version';

/** An estimated payment is not among these, since the last is made in the next year. */
const DATE_KEY = /payDate$|^event\d+\.date$|^adviceFrom$/i;

export function taxYearEntry({ releases }: Tables): Entry {
  const options = releases.entries
    .toReversed()
    .map(({ taxYear, version }): Option => [version, `${taxYear} (${version})`]);
  return choiceEntry(VERSION, 'Tax year', options);
}

export function taxYearOf(typed: Typed, { releases }: Tables): number {
  return (releases.entries.find(({ version }) => version === typed[VERSION]) ?? releases.defaultEntry).taxYear;
}

/** A check must be dated in the tax year. A new W-4 cannot reach a check that is already paid, even in a year that is over. */
function startingDates(year: number, today: string): Typed {
  if (year > yearOf(today)) return { payDate: `${year}-01-15`, adviceFrom: firstDayOf(year) };
  return { payDate: year < yearOf(today) ? lastDayOf(year) : today, adviceFrom: today };
}

/** What depends on the day. A link carries these too, so that it gives the same answer next year. */
export function firstValues(tables: Tables, today: string, version = tables.releases.defaultEntry.version): Typed {
  const first = { stateSlug: 'california', [VERSION]: version };
  return { ...first, ...startingDates(taxYearOf(first, tables), today) };
}

export function withDatesIn(year: number, typed: Typed): Typed {
  const moved = (date: string): string =>
    yearOf(date) === year ? date : year + date.slice(4).replace('-02-29', '-02-28');
  return Object.fromEntries(
    Object.entries(typed).map(([key, text]) => [key, DATE_KEY.test(key) && text ? moved(text) : text]),
  );
}

/** The release that a date calls for, if its year has tables and is not the tax year already. */
export function releaseFor(date: string, typed: Typed, tables: Tables): string | undefined {
  if (yearOf(date) === taxYearOf(typed, tables)) return undefined;
  return tables.releases.entries.findLast(({ taxYear }) => taxYear === yearOf(date))?.version;
}

/** Sets one entry. A new tax year takes the dates with it, and the date that a question starts from takes the tax year. */
export function retyped(typed: Typed, key: string, text: string, tables: Tables, today: string): Typed {
  const followed = (key === 'payDate' || key === 'adviceFrom') && releaseFor(text, typed, tables);
  const next = { ...typed, [key]: text, ...(followed && { [VERSION]: followed }) };
  const year = taxYearOf(next, tables);
  if (year === taxYearOf(typed, tables)) return next;
  return { ...withDatesIn(year, next), ...startingDates(year, today), [key]: text };
}
