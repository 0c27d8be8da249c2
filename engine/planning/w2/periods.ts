// Where a job that is given as a Form W-2 was worked, and where the worker lived meanwhile.

import { daysBetween, daysInclusive, firstDayOf, type IsoDate, lastDayOf } from '../../model/calendar.ts';
import type { JobTerms } from '../../model/ledger.ts';
import type { CheckInput } from '../../paycheck/input.ts';
import type { State } from '../../places/states.ts';
import type { Tables } from '../../tables/load.ts';
import { type JobYearInput, withStateSlugs } from '../year/checks.ts';
import { blamingEvents, inDateOrder, jobAfter } from '../year/events.ts';
import { localDues } from './local-rows.ts';

/** A time in which home and workplace stayed the same. Periods overlap where the work was in several states at once. */
export interface WorkPeriod {
  terms: JobTerms;
  from: IsoDate;
  /** The date of the event that began it. */
  since?: IsoDate | undefined;
  /** The days in it on which the job ran. */
  days: number;
  /** Its claim on pay that no row of the form places. */
  weight: number;
}

export function isIn({ terms }: WorkPeriod, { slug }: State): boolean {
  return [terms.stateSlug, terms.homeStateSlug, terms.employerStateSlug].includes(slug);
}

/**
 * One period from each event to the next. A state that has a row and is in none of them was worked in as well. So may
 * the home state have been, if another state's row shows only part of the pay.
 */
export function periodsOf(tables: Tables, input: JobYearInput, statesOnForm: readonly State[]): WorkPeriod[] {
  const stated = statedPeriods(tables, input);
  const elsewhere = statesOnForm.filter((state) => !stated.some((period) => isIn(period, state)));
  return stated.flatMap((period) => {
    const { stateSlug, homeStateSlug = stateSlug } = period.terms;
    const workedIn = (slug: string, weight: number): WorkPeriod => {
      const terms = { ...period.terms, stateSlug: slug, employerStateSlug: undefined, workLocality: undefined };
      return { ...period, since: undefined, terms, weight };
    };
    const isAtHome = stateSlug === homeStateSlug;
    return [
      isAtHome && elsewhere.length > 0 ? { ...period, weight: 0 } : period,
      ...elsewhere.map(({ slug }) => workedIn(slug, period.days)),
      ...(isAtHome ? [] : [workedIn(homeStateSlug, 0)]),
    ];
  });
}

function statedPeriods(tables: Tables, input: JobYearInput): WorkPeriod[] {
  const { events = [], ...first } = withStateSlugs(tables, input);
  const starts: { job: CheckInput; since?: IsoDate }[] = [{ job: first }];
  for (const event of inDateOrder(events)) {
    const job = jobAfter(tables, starts.at(-1)?.job ?? first, event);
    if (starts.at(-1)?.since === event.date) starts.pop();
    starts.push({ job, since: event.date });
  }
  // Looked up here, a place that is refused is blamed on the event that gave it.
  for (const { job, since } of starts.slice(1)) {
    const due = events.filter(({ date }) => date === since);
    blamingEvents(due, events, () => localDues(tables, job));
  }
  const { payDate, lastPayDate = lastDayOf(tables.taxYear) } = input;
  const length = daysInclusive(payDate, lastPayDate);
  const daysBefore = (date: IsoDate | undefined): number =>
    date ? Math.min(Math.max(daysBetween(payDate, date), 0), length) : length;
  return starts.map(({ job, since }, index) => {
    const from = since ?? firstDayOf(tables.taxYear);
    const days = daysBefore(starts[index + 1]?.since) - daysBefore(from);
    return { terms: job, from, since, days, weight: days };
  });
}
