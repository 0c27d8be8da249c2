// The Forms W-4 to file, and entries on a form that the year's return does not count.
import { type Amount, formatUsd } from '../engine/model/money.ts';
import { type Note, note, problem, sentences } from './note.ts';
import { ignoredBecause } from './reading.ts';
import type { Terms } from './terms.ts';

interface Miss {
  amount: Amount;
  /** A job pays nothing but supplemental pay, at the flat rate. */
  hasFlatRateJob: boolean;
}

function flatRateAdvice({ name, value, has }: Terms): string {
  return sentences(
    'A job that pays only supplemental wages withholds at a flat rate, whatever its Form W-4 says.',
    has('supplementalMethod') &&
      `Set ${name('supplementalMethod')} to ${value('supplementalMethod', 'aggregate')} if its employer follows the form.`,
  );
}

export const cannotWithholdEnough = note('TARGET_NOT_REACHED', ({ amount, hasFlatRateJob }: Miss, terms) =>
  sentences(
    `The target cannot be reached: even with all the withholding that a form can add, the remaining checks fall ${formatUsd(amount)} short. An estimated tax payment can make up the difference.`,
    hasFlatRateJob && flatRateAdvice(terms),
  ),
);

export const alreadyWithheldTooMuch = note('TARGET_NOT_REACHED', ({ amount, hasFlatRateJob }: Miss, terms) =>
  sentences(
    `The target cannot be reached: the tax already withheld and any refundable credits are too large. Even with withholding as low as a form can set it, the refund is ${formatUsd(amount)} above the target.`,
    hasFlatRateJob && flatRateAdvice(terms),
  ),
);

export const adviceLacksEarlierPay = note(
  'SETTLEMENT_INCOMPLETE',
  ({ dates }: { dates: readonly string[] }, { name }) =>
    `A job with no year-to-date pay is assumed to start with its check of ${dates.join(' or ')}. If it paid earlier in the year, this advice is wrong: set its ${name('ytd.gross')} and ${name('ytdWithheld.federal')}.`,
);

export const formsForThisYearOnly = note(
  'FORMS_FOR_THIS_YEAR',
  () =>
    "The entries make up for the year's earlier checks, so they are right for this year only. File new forms in January.",
);

export const targetIsFederal = note('FEDERAL_TARGET', ({ hasStateTax }: { hasStateTax: boolean }, { name }) =>
  sentences(
    `${name('targetRefund')} applies to the federal return${hasStateTax ? '; state forms aim to break even' : ''}.`,
    'Only the estimated payments that were given are counted.',
  ),
);

export const jobIsOver = note(
  'JOB_FINISHED',
  ({ lastCheck }: { lastCheck: string }) =>
    `The job whose last check is on ${lastCheck} ends before another job's next check, so it gets no new form.`,
);

export const pensionPaidMonthly = note(
  'PENSION_PAID_MONTHLY',
  () => 'The pension comes in 12 equal monthly payments, and the form on file withholds the same from each.',
);

export const adviceLacksPensionPayDate = note(
  'SETTLEMENT_INCOMPLETE',
  (_, { name }) =>
    `The Form W-4P is figured for all 12 payments of the year. If some were already paid, it misses the target: set ${name('pensionPayDate')} to the date of the next one.`,
);

export const ignoredPensionPayDate = ignoredBecause(
  () => 'a Form W-4P is advised only where there is a pension and no job has checks to come',
);

interface StateMiss {
  state: string;
  form: string;
  amount: Amount;
  isShort: boolean;
  /** A job's next check can take the state's form. */
  hasJob: boolean;
  /** The form has an entry for withholding less. */
  canLower: boolean;
}

function whyStateMissed({ state, form, isShort, hasJob, canLower }: StateMiss): string {
  if (!hasJob) return `No job withholds for ${state} on its next check, so no form can change that.`;
  if (isShort) return `The remaining checks cannot withhold that much more for ${state}.`;
  return canLower
    ? `${form} cannot lower the remaining checks' withholding by that much.`
    : `As far as the tables show, ${form} has no entry that lowers withholding, other than exemptions that the worker qualifies for.`;
}

export const stateTargetMissed = note('STATE_TARGET_NOT_REACHED', (miss: StateMiss) =>
  sentences(
    `${miss.state} will still ${miss.isShort ? 'be owed' : 'refund'} ${formatUsd(miss.amount)}.`,
    whyStateMissed(miss),
    miss.isShort && 'An estimated tax payment to the state can make up the difference.',
  ),
);

type LocalBalance = Pick<StateMiss, 'amount' | 'isShort'>;

export const localTargetMissed = note('LOCAL_TARGET_NOT_REACHED', ({ amount, isShort }: LocalBalance) =>
  isShort
    ? `${formatUsd(amount)} of local income tax will still be owed, which these forms do not cover. Ask the employer to withhold more of it, or pay it as estimated tax.`
    : `${formatUsd(amount)} of local income tax will still be overpaid, which these forms do not change.`,
);

export const localTaxOnStateForm = note(
  'LOCAL_TAX_ON_STATE_FORM',
  ({ state, amount, isShort }: LocalBalance & { state: string }) =>
    `${state} settles state and local tax as one amount on its return, so its form targets their total. The local ${isShort ? 'balance due' : 'refund'} of ${formatUsd(amount)} is offset by the state's ${isShort ? 'refund' : 'balance due'}.`,
);

export const homeWithholdingIsOptional = note(
  'HOME_STATE_FORM',
  ({ state }: { state: string }) =>
    `This advice has an employer in another state withhold for ${state}. If it will not, send the same amounts to ${state} as estimated tax.`,
);

export const allowancesMustBeDue = note(
  'STATE_ALLOWANCES',
  ({ form }: { form: string }) =>
    `The allowances on ${form} were chosen to match the year's tax. Do not claim more than the form's own worksheet allows.`,
);

/** An event that changes one of a job's forms. `person` and `job` count from 1. */
export interface LaterForm {
  person: number;
  job: number;
  date: string;
}

export const laterFormReplaced = note(
  'W4_EVENT_REPLACED',
  ({ person, job, date }: LaterForm) =>
    `The advice replaces the event that changes the Form W-4 of person ${person}, job ${job} on ${date}. Keep the advised form to the end of the year, and do not make that change.`,
);

export const laterFormKept = note(
  'W4_EVENT_KEPT',
  ({ person, job, date }: LaterForm) =>
    `The advice counts on the event that changes the Form W-4 of person ${person}, job ${job} on ${date}. Make that change as planned.`,
);

export const laterCertificateKept = note(
  'W4_EVENT_KEPT',
  ({ person, job, date }: LaterForm) =>
    `The advice counts on the event that changes a state certificate of person ${person}, job ${job} on ${date}. Make that change as planned, even if a new certificate is advised until then.`,
);

/** A refusal that the forms on file did not meet. */
export const underNewForm = problem(
  (fault: Note, { field, ...terms }) => `With a new form that withholds the tax that is due, ${fault.in(terms, field)}`,
);

const NOT_ON_RETURN = 'W4_ENTRY_NOT_ON_RETURN';

/** `isHousehold` is false for a year of one job, which has no input for other income, jobs or deductions. */
interface Entry {
  isHousehold: boolean;
}

function howToCount(what: string, isHousehold: boolean, { tool }: Terms): string | undefined {
  if (isHousehold) return `Add ${what} to the household.`;
  const household = tool('calculate_household');
  return household && `To count ${what}, use ${household}.`;
}

export const otherIncomeNotOnReturn = note(
  NOT_ON_RETURN,
  ({ amount, counted, isHousehold }: Entry & { amount: number; counted: number }, terms) =>
    sentences(
      counted > 0
        ? `Step 4(a) of the Form W-4 has ${formatUsd(amount)} of other income, and the return counts only ${formatUsd(counted)}.`
        : `The return leaves out the ${formatUsd(amount)} of other income in Step 4(a) of the Form W-4.`,
      'If that income is real, the tax is higher than shown.',
      howToCount('that income', isHousehold, terms),
    ),
);

export const deductionsNotOnReturn = note(NOT_ON_RETURN, ({ amount, isHousehold }: Entry & { amount: number }, terms) =>
  sentences(
    `The return does not itemize, and takes no deduction from the ${formatUsd(amount)} in Step 4(b) of the Form W-4.`,
    'If that stands for itemized deductions or adjustments, the tax is lower than shown.',
    howToCount('those deductions', isHousehold, terms),
  ),
);

export const dependentsNotOnReturn = note(
  NOT_ON_RETURN,
  ({ amount }: { amount: number }, { name }) =>
    `The return has no dependents, so it leaves out the ${formatUsd(amount)} of credits in Step 3 of the Form W-4. Set ${name('children')} if there are any.`,
);

export const secondJobNotOnReturn = note(NOT_ON_RETURN, ({ isHousehold }: Entry, terms) =>
  sentences(
    "The Form W-4 has the Step 2 box checked, for a second job or a working spouse, but the return has only this job's pay.",
    'If there is another job, the refund or balance due is far off.',
    howToCount('that job', isHousehold, terms),
  ),
);
