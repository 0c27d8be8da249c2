// The fields that describe a job, which every paycheck capability shares.

import * as z from 'zod';
import {
  ASSUMED_FREQUENCY,
  DEFAULT_HOURS_PER_WEEK,
  FILING_STATUSES,
  FREQUENCIES,
  type Frequency,
  HSA_COVERAGES,
  type Job,
} from '../../engine/model/job.ts';
import { sum } from '../../engine/model/money.ts';
import {
  deductionsTakeAllPay,
  frequencyAssumed,
  hourlyIsNotAnnual,
  overtimeNeedsWage,
  payRequired,
  payTypeRequired,
  regularPayTwice,
  salaryIsNotHourly,
  tooManyHours,
  wageTooHigh,
} from '../../notes/job-fields.ts';
import { blankValue, retirementRateOutOfRange } from '../../notes/reading.ts';
import { pinFields } from '../pins.ts';
import type { CrossCheck } from './containers.ts';
import {
  between,
  choice,
  dollars,
  flag,
  fraction,
  MAX_DOLLARS,
  positiveDollars,
  text,
  unlessZero,
  wholeNumber,
} from './fields.ts';
import { itemFields, MAX_BONUS } from './items.ts';
import { fold } from './names.ts';
import { decoded, isBlank } from './placeholders.ts';
import { PAY_TYPES, type PayRequest, readDeductions, type Written } from './read-job.ts';
import { readyWhen, refuse } from './reader.ts';

export const HOURS_IN_A_WEEK = 168;
export const MAX_HOURLY_WAGE = 2000;

export const stateSlugField = readyWhen(
  text(60, "a state, such as 'new-york'").refine(
    (name) => /^\p{L}[\p{L}\s_.,–-]*$/u.test(name),
    "must be lowercase letters and hyphens, e.g. 'new-york'",
  ),
  (sent) => typeof sent === 'string' && /^[a-z][a-z-]{1,30}$/.test(sent),
);

/** A chat model may write 'none' or 'n/a' where there is no second state. */
export const optionalStateField = stateSlugField
  .superRefine((name, context) => {
    if (isBlank(name)) refuse(context, blankValue(), 'placeholder');
  })
  .optional();

const ABOVE_ZERO = 'must be greater than 0';

export const STATUS_ALIASES = {
  'married filing jointly': 'married',
  mfj: 'married',
  'head of household': 'hoh',
  'married filing separately': 'separate',
  mfs: 'separate',
} as const;

export const jobFields = {
  stateSlug: stateSlugField.describe("The state of work, as a slug, name or postal code, such as 'new-york'"),
  annualSalary: positiveDollars(MAX_BONUS)
    .optional()
    .describe('Salary in dollars a year, in place of grossPerPeriod and payType'),
  grossPerPeriod: dollars(MAX_DOLLARS, ABOVE_ZERO)
    .optional()
    .describe("Dollars: the salary for one pay period, or the hourly wage if payType is 'hourly'"),
  // `checkTerms` fills it in or refuses, so it is never missing from an input that passed.
  frequency: choice(FREQUENCIES, { annually: 'annual', yearly: 'annual' })
    .optional()
    .describe(
      "How often pay comes; biweekly by default with annualSalary, and otherwise required. 'annual' is for a salary only",
    ) as z.ZodType as z.ZodType<Frequency>,
  payType: choice(PAY_TYPES, { salaried: 'salary' })
    .optional()
    .describe('What grossPerPeriod is, and required with it'),
  filingStatus: choice(FILING_STATUSES, STATUS_ALIASES).describe(
    "'married' is filing jointly, 'separate' is married filing separately, and 'hoh' is head of household",
  ),
  hoursPerWeek: between(0, HOURS_IN_A_WEEK)
    .default(DEFAULT_HOURS_PER_WEEK)
    .describe('For hourly pay: regular hours a week'),
  overtimeHoursPerWeek: between(0, HOURS_IN_A_WEEK)
    .default(0)
    .describe('For hourly pay: further hours a week, paid at 1.5 times the wage'),
  pretax401kPct: fraction(0.25, retirementRateOutOfRange)
    .default(0)
    .describe('Traditional 401(k) contributions as a fraction of regular pay: 0.06 is 6%'),
  healthPretax: dollars().default(0).describe('Pre-tax health insurance, in dollars a check'),
  hsaPretax: dollars().default(0).describe("The worker's HSA contribution, in dollars a check"),
  otherPretax: dollars().default(0).describe('Other section 125 benefits, in dollars a check'),
  ...itemFields,
  age: unlessZero(wholeNumber(0, 120))
    .optional()
    .describe(
      'Age at the end of the year, for catch-up contributions and senior deductions. If left out, none applies',
    ),
  hsaCoverage: choice(HSA_COVERAGES, { 'self-only': 'self', 'self only': 'self', single: 'self', individual: 'self' })
    .optional()
    .describe(
      'Sets the HSA limit. By default self on a return with one person and no dependents, and otherwise family',
    ),
  employerHsaAnnual: unlessZero(dollars())
    .optional()
    .describe("The employer's HSA contribution in dollars a year, which uses part of the limit"),
  lastYearWages: dollars(MAX_BONUS)
    .optional()
    .describe(
      "Dollars in box 3 of last year's W-2 from this employer, which decide whether a catch-up must be Roth. 0 for a new hire; this year's pay by default",
    ),
  homeStateSlug: optionalStateField.describe('The home state; the state of work by default'),
  employerStateSlug: optionalStateField.describe(
    "The state of a remote worker's assigned office, which may tax the pay as its own",
  ),
};

// A place's code may come as a number, which has lost any leading zero.
export const placeField = z.union([text(), z.int().positive().transform(String)]);

/** 'none' says that no local tax applies, while 'n/a' and the like say nothing. */
function namedPlaces(sent: unknown, context: z.RefinementCtx): unknown {
  if (typeof sent === 'string' && isBlank(sent) && fold(sent) !== 'none') refuse(context, blankValue(), 'placeholder');
  return decoded(sent);
}

const places = z.preprocess(
  namedPlaces,
  z.union([placeField, z.array(placeField).max(5, 'must name at most 5 places')], {
    error: 'must be the name or id of a place, or a list of them',
  }),
);

export const localityFields = {
  locality: places
    .optional()
    .describe(
      "The home city, county or school district, as a name, id or PSD code such as 'NYC', or a list of them. 'none' says that no local tax applies",
    ),
  workLocality: places.optional().describe('The city or county where the work is done; locality by default'),
  localRate: unlessZero(fraction(0.1))
    .optional()
    .describe('A local tax rate as a fraction, for a place that the tables lack: 0.01 is 1%'),
};

export const childrenField = wholeNumber(0, 20)
  .default(0)
  .describe('The number of children under 17. Each is taken to be 10 years old');

export const otherDependentsField = wholeNumber(0, 20).describe(
  'The number of dependents aged 17 or more. Each is taken to be an adult who is not a student',
);

export const explainField = flag()
  .default(false)
  .describe('Add each step of the calculation, and the sources of its figures');

export const estimateFields = {
  ...jobFields,
  children: childrenField,
  otherDependents: otherDependentsField.optional(),
  ...localityFields,
  explain: explainField,
  ...pinFields,
};

/** It may read any field of a job, but reports faults only in the fields that every capability takes. */
type JobCheck = CrossCheck<Written<Job>, keyof typeof jobFields>;

/** The rules between a job's fields that hold whether or not its pay is given. */
export const checkTerms: JobCheck = (job, fail, ignore, fillIn) => {
  if (!('frequency' in job)) {
    if ('annualSalary' in job)
      fillIn('frequency', ASSUMED_FREQUENCY, frequencyAssumed({ frequency: ASSUMED_FREQUENCY }));
    else fail('frequency', `is required; give one of ${FREQUENCIES.map((name) => `'${name}'`).join(', ')}`);
  }
  checkRegularPay(job, fail, ignore, fillIn);
  if (job.deductions?.some(({ fraction }) => fraction) && takesAllPay(job)) fail('deductions', deductionsTakeAllPay());
};

export function takesAllPay(job: PayRequest): boolean {
  return sum(readDeductions(job).map(({ fraction = 0 }) => fraction)).gte(1);
}

const checkRegularPay: JobCheck = (job, fail) => {
  const { annualSalary, payType, grossPerPeriod = 0, hoursPerWeek = 0, overtimeHoursPerWeek = 0 } = job;
  if (annualSalary && (grossPerPeriod || job.workweeks)) {
    fail('annualSalary', regularPayTwice({ other: job.workweeks ? 'workweeks' : 'grossPerPeriod' }));
  } else if (annualSalary && payType === 'hourly') fail('annualSalary', salaryIsNotHourly());
  if ((payType === 'salary' || annualSalary) && overtimeHoursPerWeek > 0) {
    fail('overtimeHoursPerWeek', overtimeNeedsWage());
  }
  if (payType !== 'hourly') return;
  if (grossPerPeriod > MAX_HOURLY_WAGE) {
    fail('grossPerPeriod', wageTooHigh());
  }
  if (job.frequency === 'annual') fail('frequency', hourlyIsNotAnnual());
  if (hoursPerWeek + overtimeHoursPerWeek > HOURS_IN_A_WEEK) {
    fail('overtimeHoursPerWeek', tooManyHours({ most: HOURS_IN_A_WEEK }));
  }
};

type PaySource = 'annualSalary' | 'earnings' | 'workweeks' | 'bonus';

/** Requires pay from `grossPerPeriod` or one of `others`. An invalid one counts, since it already has its own error. */
export function payFrom(...others: PaySource[]): JobCheck {
  return (job, fail) => {
    if (job.grossPerPeriod && !job.payType && !job.annualSalary) {
      fail('payType', payTypeRequired());
    }
    if (job.grossPerPeriod || others.some((source) => source in job)) return;
    fail('grossPerPeriod', job.grossPerPeriod === 0 ? ABOVE_ZERO : payRequired({ otherSources: others }));
  };
}

const checkPay = payFrom('annualSalary', 'earnings');

/** For a job whose year is estimated. */
export const checkJob: JobCheck = (job, fail, ...rest) => {
  checkPay(job, fail, ...rest);
  checkTerms(job, fail, ...rest);
  if (!job.grossPerPeriod && !['payType', 'annualSalary', 'earnings'].some((field) => field in job)) {
    fail('payType', payTypeRequired());
  }
};
