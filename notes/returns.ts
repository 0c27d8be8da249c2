// What the year's returns assume about a household.
import { formatRate, formatUsd } from '../engine/model/money.ts';
import { note, problem, sentences } from './note.ts';

export const spouseHasNoIncome = note(
  'SPOUSE_HAS_NO_INCOME',
  ({ spouseUnder }: { spouseUnder?: number | undefined }, { tool }) => {
    const advice = tool('calculate_household') ? `: use ${tool('calculate_household')}` : '';
    return `The spouse has no income${spouseUnder ? ` and is under ${spouseUnder}` : ''}. If both earn, this understates the tax${advice}.`;
  },
);

export const noOtherIncome = note(
  'NO_OTHER_INCOME',
  ({ hasStandardDeduction }: { hasStandardDeduction: boolean }, { tool }) => {
    const advice = tool('calculate_household') ? `; if not, use ${tool('calculate_household')}` : '';
    return `This job is the only income, with ${hasStandardDeduction ? 'the standard deduction' : 'nothing itemized'}${advice}.`;
  },
);

export const methodOnlyWithholds = note(
  'METHOD_ONLY_WITHHOLDS',
  (_, { name }) => `${name('supplementalMethod')} changes only what is withheld, not the year's tax.`,
);

export const spouseFilesSeparately = note(
  'SPOUSE_FILES_SEPARATELY',
  ({ spouseItemizes }: { spouseItemizes?: boolean | undefined }) =>
    `The spouse lives in the home${spouseItemizes ? '' : ' and does not itemize'}. A separate return gets no earned income credit, and no deduction for tips, overtime or seniors.`,
);

export const nonresidentAlienReturn = note('NONRESIDENT_ALIEN', (_, { has, name, value }) =>
  sentences(
    'A nonresident alien gets no standard deduction and no earned income credit here. Most cannot file as head of household or claim children either. A tax treaty may lower the tax, and lets students from India take the standard deduction.',
    has('treaty') && `For such a student, set ${name('treaty')} to ${value('treaty', 'india_student')}.`,
  ),
);

export const nonresidentItemsAsResident = note(
  'NONRESIDENT_ALIEN_ITEMS',
  () =>
    'The other income and expenses are figured as for a US resident, so the tax may be wrong. Form 1040-NR is not covered. It taxes most investment income at a flat rate or not at all, usually has no net investment income tax or self-employment tax, and allows few itemized deductions.',
);

export const nonresidentAlienFilesJointly = note(
  'NONRESIDENT_ALIEN',
  () =>
    'A nonresident alien can file jointly only by choosing to be taxed as a resident, which this answer assumes. Otherwise the status is separate, with no standard deduction.',
);

export const contributionsOverCap = note(
  'CONTRIBUTIONS_OVER_CAP',
  ({ contributions }: { contributions: readonly string[] }) =>
    `Each employer withholds up to its own yearly cap, so one person's jobs together overpay ${contributions.join(', ')}. The state may refund the excess, which is not counted here.`,
);

export const marginalRateAtStep = note(
  'MARGINAL_RATE_AT_STEP',
  ({ raise, next }: { raise: number; next: number }) =>
    `The marginal rate applies only to the next ${formatUsd(raise)}. On the ${formatUsd(raise)} after that it is ${formatRate(next)}.`,
);

export const twoLocalRates = problem(
  (_, { field }) => `${field} can give the rate of only one unlisted place; set it for home or for the job, not both`,
);

export const spouseNotListed = note('SPOUSE_NOT_LISTED', (_, { name, has }) =>
  sentences('The spouse has no income.', has('people') && `If they do, add them to ${name('people')}.`),
);

export const spouseIsNoSenior = note(
  'SPOUSE_AGE',
  ({ under }: { under: number }) => `The other spouse is under ${under}. If not, give both spouses' ages.`,
);

export const homeUnchanged = note(
  'HOME_UNCHANGED',
  (_, { name }) =>
    `An event's ${name('stateSlug')} moves only the work. If the household moves too, set the event's ${name('homeStateSlug')}.`,
);

export const allIncomeListed = note('ALL_INCOME_LISTED', ({ hasUndatedJob }: { hasUndatedJob: boolean }, { has }) =>
  sentences(
    hasUndatedJob && has('lastPayDate') && 'A job with no dates lasts all year.',
    'Only the income and deductions given are counted.',
  ),
);

export const jobStartsLate = note(
  'JOB_STARTS_LATE',
  ({ job, payDate }: { job: string; payDate: string }, { name }) =>
    `${name(job)} is assumed to have paid nothing before ${payDate}. If it did pay earlier, fill in its ${name('ytd')}.`,
);

export const eventOutsideYear = problem(
  ({ year }: { year: number }, { field }) => `${field} must be in ${year}, the tax year`,
);

export const oneCheckCannotChange = problem(
  ({ date }: { date: string }, { field, name, value }) =>
    `${field} ${value('frequency', 'annual')} means one check for the year, which cannot be split at the change on ${date}; set how often pay comes, such as ${value('frequency', 'monthly')}, with ${name('annualSalary')}`,
);

interface LeftOffReturn {
  /** The first check, if no pay before it was given. */
  startsOn?: string | undefined;
  /** The entries of the Form W-4 that stand for something the return does not know of. */
  entries: readonly ('multipleJobs' | 'otherIncome' | 'deductions' | 'dependentCredits')[];
}

const ON_FORM_W4 = {
  multipleJobs: 'the other job on the Form W-4',
  otherIncome: 'the other income on the Form W-4',
  deductions: 'the deductions on the Form W-4',
  dependentCredits: 'the credits on the Form W-4',
};

export const settlementIncomplete = note('SETTLEMENT_INCOMPLETE', ({ startsOn, entries }: LeftOffReturn, { name }) => {
  const leftOut = [...(startsOn ? [`any pay before ${startsOn}`] : []), ...entries.map((entry) => ON_FORM_W4[entry])];
  return sentences(
    `The refund or balance due leaves out ${leftOut.join('; ')}.`,
    startsOn && `Unless the job starts on that date, set ${name('ytd.gross')}.`,
    entries.includes('dependentCredits') && `To count the credits, set ${name('children')}.`,
  );
});
