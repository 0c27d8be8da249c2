// How a question about one job reads the household's description.
import { inDateOrder } from '../../../engine/planning/year/events.ts';
import { LEFT_OUT, REPLACED, type Router } from './entry.ts';
import type { Job } from './jobs.ts';
import { W4_STATUS } from './withholding.ts';

/** The field that a path starts with: `w4` for `w4.exempt`. */
export const fieldOf = (path: string): string => /^\w*/.exec(path)?.[0] ?? '';

/** Keeps what `fields` has a place for, of the job, its worker and the household. */
export function toOneJob(job: Job | undefined, fields: readonly string[]): Router {
  return (path) => {
    const holder = job && [job.path, `people[${job.person}].`].find((start) => path.startsWith(start));
    const own = path.slice(holder?.length);
    return fields.includes(fieldOf(own)) ? own : LEFT_OUT;
  };
}

/** Checks are withheld by the status on Form W-4, where it gives one. The year's tax goes by the return's. */
export function withStatusFor(job: Job | undefined, isWithholding: boolean, route: Router): Router {
  return (path) => {
    if (!job?.own[W4_STATUS.key]) return route(path);
    if (path === `${job.path}filingStatus`) return isWithholding ? route(path) : LEFT_OUT;
    return path === 'filingStatus' && isWithholding ? REPLACED : route(path);
  };
}

type Event = { date: string } & Record<string, unknown>;

const REGULAR_PAY = ['annualSalary', 'grossPerPeriod', 'payType', 'workweeks'];

/** The fields whose earlier values an event ends, as a year of checks would end them. */
function endedBy(event: Event, before: Record<string, unknown>): string[] {
  const changes = (field: string): boolean => field in event && event[field] !== before[field];
  return [
    ...Object.keys(event),
    ...('annualSalary' in event ? [...REGULAR_PAY, 'overtimeHoursPerWeek'] : []),
    ...(changes('homeStateSlug') ? ['locality', 'localRate', 'stateCertificate', 'homeStateCertificate'] : []),
    ...(changes('stateSlug') ? ['workLocality', 'stateCertificate'] : []),
  ].filter((field) => field !== 'date' && field !== 'earnings');
}

/** One check has no events. Those that have happened by its date stand in for what they changed. */
export function asOf(payDate: string, { events = [], ...start }: { events?: Event[] }): Router {
  const givenBy = new Map<string, number>();
  const past = inDateOrder(events).filter(({ date }) => date <= payDate);
  let job = start;
  for (const event of past) {
    for (const field of endedBy(event, job)) givenBy.set(field, events.indexOf(event));
    job = { ...job, ...event };
  }
  return (path) => {
    const [, index, rest = path] = /^events\[(\d+)]\.(.*)/.exec(path) ?? [];
    const field = fieldOf(rest);
    if (index === undefined) return givenBy.has(field) ? REPLACED : path;
    if (givenBy.get(field) === Number(index)) return rest;
    return field === 'earnings' ? LEFT_OUT : REPLACED;
  };
}
