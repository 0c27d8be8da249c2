// The paydays that a question needs and the form does not ask for.
import { paycheckYear } from '../../capabilities/paycheck/year.ts';
import { addDays, dateAt, weekdayOf } from '../../engine/model/calendar.ts';
import type { Frequency } from '../../engine/model/job.ts';
import { usualFirstPayDate } from '../../engine/planning/year/pay-dates.ts';
import { ask, type Tables, unlessRefused } from '../site.ts';
import { w4StatusOf } from './form/withholding.ts';

interface Event {
  date: string;
  earnings?: unknown;
  homeStateSlug?: string;
  locality?: unknown;
}

/** The fields of a job's inputs that are read here. */
export interface JobInputs {
  filingStatus?: string;
  frequency?: Frequency;
  stateSlug?: string;
  nonresidentAlien?: boolean;
  treaty?: string;
  workerType?: string;
  payDate?: string;
  events?: Event[];
  ytd?: object;
  w2?: object;
}

export interface HouseholdInputs {
  people: { age?: number; jobs?: JobInputs[]; income?: { kind: string }[] }[];
  pensionPayDate?: string | undefined;
  [field: string]: unknown;
}

/** A working day that starts a year with the usual number of checks. */
export function firstPayday(year: number, frequency: Frequency = 'biweekly'): string {
  if (frequency !== 'weekly' && frequency !== 'biweekly') return usualFirstPayDate(year, frequency);
  const isPayday = (date: string): boolean =>
    frequency === 'biweekly' ? weekdayOf(date) === 'friday' : !['saturday', 'sunday'].includes(weekdayOf(date));
  let date = frequency === 'biweekly' ? `${year}-01-14` : `${year}-01-07`;
  while (!isPayday(date)) date = addDays(date, -1);
  return date;
}

export function hasChecksToCome({ people }: HouseholdInputs): boolean {
  return people.some(({ jobs = [] }) => jobs.some(({ w2 }) => !w2));
}

export function hasPension({ people }: HouseholdInputs): boolean {
  return people.some(({ income = [] }) => income.some(({ kind }) => kind === 'pension'));
}

/** A pension is taken to be paid on the first of each month. */
function nextPensionPayDate(from: string, year: number): string | undefined {
  const dates = Array.from({ length: 12 }, (_, month) => dateAt(Date.UTC(year, month)));
  return dates.find((date) => date >= from);
}

/** Starts each job at its first payday on or after `from`. Pay so far that was not given is that of the checks before. */
export async function fromNextPayday(
  household: HouseholdInputs,
  from: string,
  year: number,
  tables: Tables,
): Promise<HouseholdInputs> {
  const { people, filingStatus, homeStateSlug, locality, localRate, calculation_version } = household;
  const shared = { filingStatus: w4StatusOf(filingStatus), homeStateSlug, locality, localRate, calculation_version };
  const moves = people.flatMap(({ jobs = [] }) =>
    jobs.flatMap(({ events = [] }) => events.filter((event) => event.homeStateSlug)),
  );

  async function restarted(given: JobInputs, age: number | undefined): Promise<JobInputs> {
    if (given.ytd || given.w2) return given;
    const job = { ...given, payDate: given.payDate ?? firstPayday(year, given.frequency) };
    const own = job.events ?? [];
    const others = moves.filter((move) => !own.includes(move));
    const events = [...others.map(({ date, homeStateSlug, locality }) => ({ date, homeStateSlug, locality })), ...own];
    const inputs = { ...shared, ...job, age, ...(events.length > 0 && { events }) };
    // A job that is refused goes on as it is, so that the advice names the field at fault.
    const whole = await ask(paycheckYear, inputs, tables).catch(unlessRefused);
    const lastPayDate = whole?.result.checks.findLast(({ payDate }) => payDate < from)?.payDate;
    if (!whole || !lastPayDate) return job;
    const next = whole.result.checks.find(({ payDate }) => payDate >= from);
    if (!next) {
      const ownMoves = own.filter((event) => event.homeStateSlug);
      const { stateSlug, nonresidentAlien, treaty, workerType } = job;
      const kept = { stateSlug, nonresidentAlien, treaty, workerType };
      return { ...kept, w2: whole.result.w2, ...(ownMoves.length > 0 && { events: ownMoves }) };
    }
    const { ytd } = await ask(paycheckYear, { ...inputs, lastPayDate }, tables);
    const left = own.filter(({ date, earnings }) => !earnings || date > lastPayDate);
    return { ...job, payDate: next.payDate, ytd, events: left.length > 0 ? left : undefined };
  }

  const restartedPeople = people.map(async ({ jobs, ...person }) => ({
    ...person,
    ...(jobs && { jobs: await Promise.all(jobs.map((job) => restarted(job, person.age))) }),
  }));
  const ahead = { ...household, people: await Promise.all(restartedPeople) };
  if (hasChecksToCome(ahead) || !hasPension(ahead)) return ahead;
  return { ...ahead, pensionPayDate: nextPensionPayDate(from, year) };
}
