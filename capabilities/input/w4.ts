import { STEPS_SINCE_2020, type W4 } from '../../engine/paycheck/federal/w4.ts';
import { allowancesIgnored, allowancesWithSteps } from '../../notes/job-fields.ts';
import { type CrossCheck, inputObject } from './containers.ts';
import { dollars, flag, wholeNumber } from './fields.ts';
import { hasPlaceholderAllowances } from './read-job.ts';

const MAX_YEARLY_DOLLARS = 100_000_000;

const checkW4: CrossCheck<W4> = (w4, fail, _ignore, fillIn) => {
  // The answer's `inputs` repeat the zero as it was sent, and `readW4` leaves it out of the engine's form.
  if (hasPlaceholderAllowances(w4)) fillIn('allowances', 0, allowancesIgnored());
  const steps = STEPS_SINCE_2020.filter((step) => w4[step]);
  if (w4.allowances && steps.length > 0) fail('allowances', allowancesWithSteps({ steps }));
};

export const W4_MEANINGS: Readonly<Record<keyof W4, string>> = {
  multipleJobs: 'The box in Step 2(c) is checked',
  dependentCredits: 'Step 3: credits, in dollars a year',
  otherIncome: 'Step 4(a): other income, in dollars a year',
  deductions: 'Step 4(b): deductions, in dollars a year',
  extraWithholding: 'Step 4(c): extra withholding, in dollars a check',
  exempt: 'The worker claims exemption from federal withholding',
  allowances: 'The number of allowances, only on a form from before 2020',
};

export const w4Field = inputObject(
  {
    multipleJobs: flag().optional().describe(W4_MEANINGS.multipleJobs),
    dependentCredits: dollars().optional().describe(W4_MEANINGS.dependentCredits),
    otherIncome: dollars(MAX_YEARLY_DOLLARS).optional().describe(W4_MEANINGS.otherIncome),
    deductions: dollars(MAX_YEARLY_DOLLARS).optional().describe(W4_MEANINGS.deductions),
    extraWithholding: dollars().optional().describe(W4_MEANINGS.extraWithholding),
    exempt: flag().optional().describe(W4_MEANINGS.exempt),
    allowances: wholeNumber(0, 99).optional().describe(W4_MEANINGS.allowances),
  },
  checkW4,
);
