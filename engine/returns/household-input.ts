// A household as a caller describes it, and what each of its jobs takes from it.

import { errorWithPaths, RequestError } from '../model/errors.ts';
import type { Dependent } from '../model/income.ts';
import type { FilingStatus, HsaCoverage, Job } from '../model/job.ts';
import type { LocalityChoice } from '../model/whereabouts.ts';
import type { Household, Person } from './household.ts';

const HOUSEHOLDS_OWN = ['filingStatus', 'homeStateSlug', 'locality'];

export interface HouseholdJob
  extends Omit<Job, 'stateSlug' | 'homeStateSlug' | 'filingStatus' | 'age'>,
    Omit<LocalityChoice, 'locality'> {
  stateSlug?: string | undefined;
}

/** All that a household needs to know of a job in order to place it. */
export type Workplace = Pick<HouseholdJob, 'stateSlug' | 'localRate'>;

export interface PersonInput<Each extends Workplace = HouseholdJob>
  extends Pick<Person, 'age' | 'income' | 'expenses' | 'blind' | 'claimedAsDependent' | 'hasSsn'> {
  jobs?: readonly Each[] | undefined;
}

export interface HouseholdInput<Each extends Workplace = HouseholdJob>
  extends Omit<LocalityChoice, 'workLocality'>,
    Pick<Household, 'survivingSpouse' | 'spouseIncome' | 'estimatedPayments' | 'lastYear'> {
  filingStatus: FilingStatus;
  homeStateSlug: string;
  people: readonly PersonInput<Each>[];
  dependents: readonly Dependent[];
  spouseItemizes?: boolean | undefined;
}

/** A job with what it takes from its household filled in, and where it stands in the input. */
export interface PlacedJob<Each extends Workplace = HouseholdJob> {
  path: string;
  given: Each;
  job: Each & Pick<Job, 'stateSlug' | 'homeStateSlug' | 'filingStatus' | 'age'> & LocalityChoice;
}

export function jobPath(person: number, job: number): string {
  return `people[${person}].jobs[${job}]`;
}

/** What an answer calls a job. `people` is how many the return has. */
export function jobName(person: number, job: number, people: number): string {
  return people > 1 ? `Person ${person + 1}, job ${job + 1}` : `Job ${job + 1}`;
}

/** Each person's jobs. */
export function placedJobs<Each extends Workplace>(
  input: Omit<HouseholdInput<Each>, 'dependents'> & Partial<Pick<HouseholdInput, 'dependents'>>,
): PlacedJob<Each>[][] {
  const { filingStatus, homeStateSlug, locality, dependents = [] } = input;
  const likelyHsaCoverage = likelyHsaCoverageOf({ filingStatus, dependents });
  return input.people.map(({ age, jobs = [] }, person) =>
    jobs.map((given, index) => {
      const [stateSlug, localRate] = [given.stateSlug ?? homeStateSlug, given.localRate || input.localRate];
      const job = Object.assign({}, given, {
        filingStatus,
        age,
        stateSlug,
        homeStateSlug,
        locality,
        localRate,
        likelyHsaCoverage,
      });
      return { path: jobPath(person, index), given, job };
    }),
  );
}

/** The box that a job's Form W-4 should have checked. A surviving spouse shares the joint one. */
export function w4StatusOf(household: Pick<Household, 'filingStatus' | 'survivingSpouse'>): FilingStatus {
  return household.survivingSpouse ? 'married' : household.filingStatus;
}

/** A health plan is taken to cover everyone on the return. */
export function likelyHsaCoverageOf(household: Pick<Household, 'filingStatus' | 'dependents'>): HsaCoverage {
  return household.filingStatus === 'married' || household.dependents.length > 0 ? 'family' : 'self';
}

/** The household of a worker with this one job and no other income. */
export function oneEarner(job: Job & LocalityChoice, dependents: readonly Dependent[]): HouseholdInput {
  const { filingStatus, stateSlug, homeStateSlug = stateSlug, locality, localRate, age } = job;
  return { filingStatus, homeStateSlug, locality, localRate, dependents, people: [{ age, jobs: [job] }] };
}

/**
 * Runs work on one job, so that a refusal names the job's own fields by their whole path.
 * `borrowed` has the whole path of each field or event that the job took from elsewhere in the household.
 */
export function underJob<Result>(
  path: string,
  work: () => Result,
  borrowed: Readonly<Record<string, string>> = {},
): Result {
  try {
    return work();
  } catch (thrown) {
    const isJobs = thrown instanceof RequestError && thrown.fields.some(({ field }) => !HOUSEHOLDS_OWN.includes(field));
    if (!isJobs) throw thrown;
    throw errorWithPaths(thrown, (field) => {
      const [head = '', ...rest] = field.split('.');
      return [borrowed[head] ?? `${path}.${head}`, ...rest].join('.');
    });
  }
}
