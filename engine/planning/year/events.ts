// Dated changes to a job: what is paid once, and what holds from then on.

import { eventOutsideYear } from '../../../notes/job-fields.ts';
import { type IsoDate, yearOf } from '../../model/calendar.ts';
import { errorUnder, inputError, RequestError } from '../../model/errors.ts';
import type { CheckInput } from '../../paycheck/input.ts';
import { sourceStateOf } from '../../paycheck/state/two-states.ts';
import type { Tables } from '../../tables/load.ts';

export interface OneOffMethod {
  /** The check that pays the one-off earnings is withheld on by the aggregate method, whatever the job's own is. */
  aggregateOnce?: boolean | undefined;
}

type Fixed = 'payDate' | 'periodEnd' | 'frequency' | 'age';

/** `earnings` are paid once, on the first check from `date`. The other inputs hold from that check on. */
export type JobEvent = { date: IsoDate } & OneOffMethod & {
    [Field in Exclude<keyof CheckInput, Fixed>]?: CheckInput[Field] | undefined;
  };

/** The job from an event on. */
export function jobAfter(tables: Tables, job: CheckInput, event: JobEvent): CheckInput {
  const { date: _date, earnings: _earnings, aggregateOnce: _method, ...given } = event;
  const changes = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined));
  const next = Object.assign({}, job, changes);
  // A remote worker's wages can pass to another state when only the employer's office changes.
  const hasNewSource =
    next.stateSlug !== job.stateSlug ||
    (next.employerStateSlug !== job.employerStateSlug && sourceStateOf(tables, next) !== sourceStateOf(tables, job));
  const hasMoved = hasNewSource || next.homeStateSlug !== job.homeStateSlug;
  const withheldPerCheck = job.withheldPerCheck && {
    ...stillWithheld(job, event, hasMoved),
    ...event.withheldPerCheck,
  };
  return Object.assign(
    {},
    job,
    leftBehind(job, next),
    hasNewSource && { stateCertificate: undefined },
    changes,
    withheldPerCheck && { withheldPerCheck },
  );
}

/** A stated amount lasts until a new form or a move changes how its tax is withheld. */
function stillWithheld(job: CheckInput, event: JobEvent, hasMoved: boolean): CheckInput['withheldPerCheck'] {
  const { federal, state } = job.withheldPerCheck ?? {};
  return {
    federal: event.w4 || event.filingStatus ? undefined : federal,
    state: hasMoved || event.stateCertificate || event.homeStateCertificate ? undefined : state,
  };
}

/** A move leaves the old state's localities and forms. Where only the home moves, the work stays in its locality. */
function leftBehind(job: CheckInput, next: CheckInput): Partial<CheckInput> {
  const homeOf = ({ homeStateSlug, stateSlug }: CheckInput): string => homeStateSlug ?? stateSlug;
  const workedAtHome = homeOf(job) === job.stateSlug && !job.workLocality && !job.localRate;
  return {
    ...(homeOf(next) !== homeOf(job) && {
      locality: undefined,
      localRate: undefined,
      ...(workedAtHome && { workLocality: job.locality }),
      // Under reciprocity it was the home state's.
      stateCertificate: undefined,
      homeStateCertificate: undefined,
    }),
    ...(next.stateSlug !== job.stateSlug && { workLocality: undefined }),
  };
}

/** The deductions, garnishments, exemptions and forms that a job had and no longer has. */
export function termsEnded(before: CheckInput, after: CheckInput): Record<'kinds' | 'exemptions' | 'forms', string[]> {
  const ended = (termsOf: (job: CheckInput) => readonly string[]): string[] =>
    [...new Set(termsOf(before))].filter((term) => !termsOf(after).includes(term));
  return {
    kinds: ended(({ deductions, garnishments = [] }) => [...deductions, ...garnishments].map(({ kind }) => kind)),
    exemptions: ended(({ exemptFrom = [] }) => exemptFrom),
    forms: ended((job) => (['stateCertificate', 'homeStateCertificate'] as const).filter((form) => job[form])),
  };
}

/** The job on the one check that pays these events' earnings. With no events, it is usually the very same job. */
export function withOneOffPay(job: CheckInput & OneOffMethod, events: readonly JobEvent[]): CheckInput {
  if (events.length === 0 && !job.aggregateOnce) return job;
  const aggregates = [job, ...events].some(({ aggregateOnce }) => aggregateOnce);
  return {
    ...job,
    earnings: [...job.earnings, ...events.flatMap(({ earnings = [] }) => earnings)],
    ...(aggregates && { supplementalMethod: 'aggregate' }),
  };
}

/** The job on any check but its first. */
export function withoutOneOffPay(job: CheckInput & OneOffMethod): CheckInput & OneOffMethod {
  if (!job.aggregateOnce && job.earnings.every(({ per }) => per !== 'once')) return job;
  return { ...job, earnings: job.earnings.filter(({ per }) => per !== 'once'), aggregateOnce: false };
}

/** Those of one date keep their order. */
export function inDateOrder<Event extends { date: IsoDate }>(events: readonly Event[]): Event[] {
  return events.toSorted((a, b) => Date.parse(a.date) - Date.parse(b.date));
}

export function refuseEventsOutside(year: number, events: readonly JobEvent[] = []): void {
  const index = events.findIndex(({ date }) => yearOf(date) !== year);
  if (index >= 0) throw inputError(`events[${index}].date`, eventOutsideYear({ year }));
}

/** A refusal of an input that one of the `due` events gave names that event. */
export function blamingEvents<Result>(due: readonly JobEvent[], all: readonly JobEvent[], run: () => Result): Result {
  try {
    return run();
  } catch (error) {
    if (!(error instanceof RequestError)) throw error;
    const [input = ''] = error.fields[0]?.field.split(/[.[]/) ?? [];
    // A pay item already names the event that gave it.
    if (input === 'earnings' || input === 'deductions') throw error;
    const event = due.findLast((each) => input in each);
    if (!event) throw error;
    throw errorUnder(`events[${all.indexOf(event)}]`, error);
  }
}
