import * as z from 'zod';
import { extended } from '../../engine/model/records.ts';
import { adviseW4 } from '../../engine/planning/advice/advise.ts';
import { ignoredSafeHarbor } from '../../notes/job-fields.ts';
import { ignoredPensionPayDate } from '../../notes/w4-advice.ts';
import { defineCapability } from '../capability.ts';
import { type CrossCheck, inputObject, screened } from '../input/containers.ts';
import { between, date, MAX_DOLLARS } from '../input/fields.ts';
import {
  checkHousehold,
  checkSpouseIncome,
  checksIn,
  householdFields,
  householdJob,
  householdPlaceIds,
  jobPins,
} from '../input/household.ts';
import { type HouseholdRequest, readHousehold } from '../input/read-year.ts';
import { screenFilledHousehold, spouseIncomeField } from '../input/return-fields.ts';
import { isFinished } from '../input/w2.ts';
import { kindSchema, reportShape } from '../output/schemas.ts';
import { summarizeAdvice, w4AdviceSchema } from '../output/w4.ts';

/** The checks are run under the forms on file, and then under a few trials of the federal form and of each state's. */
const RUNS_PER_CHECK = 12;

const job = householdJob({ needsPayDate: true });

const targetRefund = between(-MAX_DOLLARS, MAX_DOLLARS, 'dollars')
  .default(0)
  .describe('The federal refund to aim for, in dollars; negative to owe');

const pensionPayDate = date()
  .optional()
  .describe("For Form W-4P: the date of the pension's next monthly payment. Without it, the form is for all 12");

const checkPayers: CrossCheck<HouseholdRequest & { pensionPayDate?: string | undefined }> = (input, fail, ignore) => {
  const { people } = input;
  if (!people) return;
  const hasChecks = people.some(({ jobs = [] }) => !jobs.every(isFinished));
  const hasPension = people.some(({ income = [] }) => income.some(({ kind }) => kind === 'pension'));
  if (hasChecks && input.pensionPayDate) ignore('pensionPayDate', ignoredPensionPayDate);
  if (!hasChecks && !hasPension) {
    fail(
      'people',
      'must have a job with checks still to come, or a pension, since a withholding form goes to their payer; tax on other income alone is paid by estimated payments',
    );
  }
};

export const householdW4 = defineCapability({
  id: 'household.w4',
  title: 'The Form W-4 to file',
  description:
    "What to write on each job's Form W-4, line by line, from its next pay date, so that the household ends the year at a wanted federal refund. Also each state's own certificate, and Form W-4P where there is a pension and no job. It counts finished jobs, other income and estimated payments, and runs the remaining checks with those forms to prove it.",
  keywords:
    'w-4 w4 form fill out file adjust change fix withholding advice estimator refund owe zero break even step 3 4c extra underwithheld overwithheld two jobs spouse job change state certificate w-4p pension retiree',
  input: screened(
    inputObject(
      { ...householdFields(job), spouseIncome: spouseIncomeField, targetRefund, pensionPayDate },
      checkHousehold,
      checkSpouseIncome,
      checkPayers,
      ({ lastYear }, _fail, ignore) => lastYear && ignore('lastYear', ignoredSafeHarbor),
    ),
    screenFilledHousehold,
  ),
  output() {
    const { warnings, steps, groups } = reportShape();
    return z.object({ kind: kindSchema('w4_advice'), result: w4AdviceSchema(), warnings, steps, groups });
  },
  example: {
    filingStatus: 'married',
    homeStateSlug: 'texas',
    people: [
      { jobs: [{ annualSalary: 120000, frequency: 'biweekly', payDate: '2026-01-09' }] },
      { jobs: [{ annualSalary: 80000, frequency: 'semimonthly', payDate: '2026-01-15' }] },
    ],
    targetRefund: 500,
  },
  nestedPins: (input) => jobPins(input),
  work: (input) => RUNS_PER_CHECK * checksIn(input),
  calculates: () => ['withholding', 'returns'],
  run: (input, { release }) => ({
    kind: 'w4_advice' as const,
    ...adviseW4(
      release,
      extended(readHousehold(input), { targetRefund: input.targetRefund, pensionPayDate: input.pensionPayDate }),
    ),
    inputs: householdPlaceIds(release, input),
  }),
  summarize: ({ result }, input) => summarizeAdvice(result, input),
});
