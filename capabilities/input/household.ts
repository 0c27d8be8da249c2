// The fields that describe a household: who is on the return, their jobs, and their other income.

import type * as z from 'zod';
import { PERIODS_PER_YEAR } from '../../engine/model/job.ts';
import { jobPath, underJob } from '../../engine/returns/household-input.ts';
import type { Tables } from '../../engine/tables/load.ts';
import {
  belongsToHousehold,
  belongsToPerson,
  homeStateAssumed,
  ignoredAsRepeated,
  incomeRequired,
  nextPayDateRequired,
  oneFilerOnly,
  onlyOnSeparateReturn,
  workweeksNotInHousehold,
} from '../../notes/job-fields.ts';
import { ignoredAsBlank } from '../../notes/reading.ts';
import { type PinFields, pinFields } from '../pins.ts';
import { type CrossCheck, inputObject, listOf, type Screen, screened } from './containers.ts';
import { choice, date, dollars, flag } from './fields.ts';
import { MAX_BONUS } from './items.ts';
import {
  childrenField,
  explainField,
  localityFields,
  optionalStateField,
  otherDependentsField,
  STATUS_ALIASES,
} from './job.ts';
import { placeIds } from './place-ids.ts';
import type { HouseholdJobRequest, HouseholdRequest } from './read-year.ts';
import { checkShorthands, dependentsField, paymentFields, personFields, screenFilledPerson } from './return-fields.ts';
import { RETURN_STATUSES, type SentPerson } from './return-items.ts';
import { checkFinishedJob, hasEarlierPay, isFinished, w2Field } from './w2.ts';
import { checkHouseholdJobYear, jobYearFields } from './year.ts';

const MOST_PEOPLE = 2;
const MOST_JOBS = 10;
const PERSON_FIELDS = ['age', ...Object.keys(personFields)];
const REPEATABLE = ['homeStateSlug', 'locality', 'children', 'age', 'taxYear', 'calculation_version'];

const { filingStatus, age, homeStateSlug: _home, locality: _locality, ...yearFields } = jobYearFields;
const {
  explain: _explain,
  taxYear: _year,
  calculation_version: _pin,
  workweeks: _weeks,
  periodEnd: _end,
  ...ownFields
} = yearFields;

/** A job's fields, less those that its household gives. */
const householdJobFields = {
  ...ownFields,
  stateSlug: optionalStateField.describe('The state of work; the home state by default'),
  filingStatus: filingStatus.optional().describe("The status on this job's Form W-4; the return's by default"),
  payDate: date()
    .optional()
    .describe("The job's next check, if it starts late or has ytd. By default the job lasts all year"),
  bonus: ownFields.bonus.describe('A bonus that is paid once'),
  w2: w2Field
    .optional()
    .describe("A finished job's Form W-2 in dollars, in place of its pay. A job with ytd and no pay is finished too"),
};

/** With `needsPayDate`, every job that is not finished must give its next check. */
export function householdJob({ needsPayDate = false } = {}): z.ZodType<HouseholdJobRequest> {
  const check: CrossCheck<HouseholdJobRequest> = (job, fail, ...rest) => {
    if (isFinished(job)) return checkFinishedJob(job, fail, ...rest);
    (checkHouseholdJobYear as unknown as typeof check)(job, fail, ...rest);
    if ('payDate' in job) return;
    if (needsPayDate) fail('payDate', "is required; give the date of the job's next check, such as 2026-06-12");
    else if (hasEarlierPay(job)) fail('payDate', nextPayDateRequired());
  };
  const payDate = needsPayDate
    ? date()
        .optional()
        .describe('The next check, which a new form can still reach. Required unless the job is finished')
    : householdJobFields.payDate;
  const job = inputObject(
    { ...householdJobFields, payDate },
    check as CrossCheck<object, never>,
  ) as z.ZodType<HouseholdJobRequest>;
  return screened(job, screenMisplaced);
}

/**
 * A job may repeat what its household or its person already says, as one written for another calculation does. Any other
 * value is refused here, since the advice on an unknown field would send the caller to another tool.
 */
const screenMisplaced: Screen = (job, { fail, ignore, enclosing }) => {
  if (job.workweeks) fail('workweeks', workweeksNotInHousehold());
  for (const field of MISPLACED) {
    if (!job[field]) continue;
    const outer = enclosing.at(-1)?.[field] ?? enclosing.at(-2)?.[field];
    if (REPEATABLE.includes(field) && job[field] === outer) ignore(field, ignoredAsRepeated);
    else fail(field, PERSON_FIELDS.includes(field) ? belongsToPerson() : belongsToHousehold({ input: field }));
  }
};

export type HouseholdFields<Job extends HouseholdJobRequest> = typeof returnFields & {
  people: z.ZodType<SentPerson<Job>[]>;
};

const returnFields = {
  filingStatus: choice(RETURN_STATUSES, {
    ...STATUS_ALIASES,
    'qualifying surviving spouse': 'surviving_spouse',
    qss: 'surviving_spouse',
  }).describe(
    "The return's status. 'married' is a joint return, 'separate' is one spouse's own, and 'hoh' is head of household",
  ),
  // `checkHousehold` fills it in or refuses, so it is never missing from an input that passed.
  homeStateSlug: optionalStateField.describe(
    'The state that the household lives in; required unless all its jobs name the same state',
  ) as z.ZodType as z.ZodType<string>,
  locality: localityFields.locality,
  localRate: localityFields.localRate,
  dependents: dependentsField,
  children: childrenField,
  otherDependents: otherDependentsField.default(0),
  interestIncome: dollars(MAX_BONUS).default(0).describe('Taxable interest, in dollars a year'),
  itemizedDeductions: dollars(MAX_BONUS)
    .default(0)
    .describe(
      "All federal itemized deductions in dollars a year, after each item's limit, in place of listing them in expenses",
    ),
  spouseItemizes: flag()
    .default(false)
    .describe("For 'separate': the other spouse itemizes, so this return has no standard deduction"),
  ...paymentFields,
  explain: explainField,
  ...pinFields,
};

const MISPLACED = [...Object.keys(returnFields), ...PERSON_FIELDS].filter((field) => !(field in householdJobFields));

export function householdFields<Job extends HouseholdJobRequest>(job: z.ZodType<Job>): HouseholdFields<Job> {
  const person = inputObject({
    age,
    jobs: listOf(job, 0, MOST_JOBS).optional().describe("This person's jobs during the year"),
    ...personFields,
  });
  const { filingStatus, homeStateSlug, ...rest } = returnFields;
  const people = listOf(screened(person, screenFilledPerson), 1, MOST_PEOPLE).describe(
    'The filer, then the spouse on a joint return',
  );
  return { filingStatus, homeStateSlug, people, ...rest };
}

export const checkSpouseIncome: CrossCheck<HouseholdRequest> = ({ filingStatus, spouseIncome }, fail, ignore) => {
  if (!filingStatus || filingStatus === 'separate' || !spouseIncome) return;
  if (spouseIncome.amount > 0) fail('spouseIncome', onlyOnSeparateReturn());
  else ignore('spouseIncome', ignoredAsBlank);
};

export const checkHousehold: CrossCheck<Omit<HouseholdRequest, 'spouseIncome'>> = (household, fail, ignore, fillIn) => {
  checkShorthands(household, fail, ignore, fillIn);
  const { filingStatus, people, spouseItemizes, interestIncome } = household;
  if (filingStatus && filingStatus !== 'married' && people && people.length > 1) {
    fail('people', oneFilerOnly({ filingStatus }));
  }
  if (filingStatus && filingStatus !== 'separate' && spouseItemizes) {
    fail('spouseItemizes', onlyOnSeparateReturn());
  }
  if (!people) return;
  if (
    !interestIncome &&
    !('spouseIncome' in household) &&
    !people.some(({ jobs, income, selfEmploymentIncome }) => jobs?.length || income?.length || selfEmploymentIncome)
  ) {
    fail('people', incomeRequired());
  }
  if ('homeStateSlug' in household) return;
  const [state, ...others] = new Set(
    people.flatMap(({ jobs = [] }) =>
      jobs.flatMap(({ stateSlug, w2 }) => stateSlug ?? w2?.states?.map(({ name }) => name) ?? []),
    ),
  );
  if (state && others.length === 0) {
    fillIn('homeStateSlug', state, homeStateAssumed());
  } else fail('homeStateSlug', "is required; give the state that the household lives in, such as 'new-york'");
};

/** The states and localities that were given, with ids in place of names, for an answer's `inputs`. */
export function householdPlaceIds(release: Tables, input: HouseholdRequest): object {
  const { stateSlug: homeStateSlug, ...home } = placeIds(release, {
    stateSlug: input.homeStateSlug,
    locality: input.locality,
  });
  const people = input.people.map((person, position) => {
    const jobs = (person.jobs ?? []).map((given, index) => {
      const { stateSlug = input.homeStateSlug, employerStateSlug, workLocality } = given;
      const { stateSlug: slug, ...places } = underJob(jobPath(position, index), () =>
        placeIds(release, { stateSlug, employerStateSlug, workLocality }),
      );
      return Object.assign({}, given, given.stateSlug && { stateSlug: slug }, places);
    });
    return { ...person, ...(jobs.length > 0 && { jobs }) };
  });
  return { homeStateSlug, ...home, people };
}

/** Each job's pay date, which can decide the tax year. */
export function jobPins({ people }: HouseholdRequest): Record<string, PinFields> {
  const pins: Record<string, PinFields> = {};
  for (const [person, { jobs = [] }] of people.entries()) {
    for (const [index, { payDate }] of jobs.entries()) if (payDate) pins[`${jobPath(person, index)}.`] = { payDate };
  }
  return pins;
}

export function checksIn({ people }: HouseholdRequest): number {
  const jobs = people.flatMap(({ jobs = [] }) => jobs);
  return jobs.reduce((checks, job) => checks + (isFinished(job) ? 1 : PERIODS_PER_YEAR[job.frequency]), 1);
}
