// The rules between the fields of a job, its events and its household, and what is assumed for a missing one.
import type { FilingStatus, Frequency } from '../engine/model/job.ts';
import { byDefault, note, problem } from './note.ts';
import { ignoredBecause } from './reading.ts';
import type { Terms } from './terms.ts';

function either(paths: readonly string[], { name }: Terms): string {
  return paths.map((path) => name(path)).join(' or ');
}

export const frequencyAssumed = note('VALUE_ASSUMED', ({ frequency }: { frequency: Frequency }, terms) =>
  byDefault(`The salary is paid ${frequency}`, 'frequency', terms),
);

export const salaryAssumed = note('VALUE_ASSUMED', (_, terms) =>
  byDefault('The pay is a salary, not an hourly wage', 'payType', terms),
);

export const homeStateAssumed = note('VALUE_ASSUMED', (_, terms) =>
  byDefault('The household lives in the state of work', 'homeStateSlug', terms),
);

export const allowancesIgnored = note(
  'W4_ALLOWANCES_SET_ASIDE',
  (_, { name }) =>
    `Ignored the 0 in ${name('w4.allowances')}, because the other entries are those of a Form W-4 from 2020 or later. For an older form, leave those entries out.`,
);

export const payRequired = problem(({ otherSources }: { otherSources: readonly string[] }, terms) =>
  terms.isPerson
    ? `${terms.field} is required`
    : `${terms.field} is required; give a number of dollars, such as 3000, unless ${either(otherSources, terms)} gives the pay`,
);

export const payTypeRequired = problem(
  (_, { field, name, value }) =>
    `${field} is required with ${name('grossPerPeriod')}; give ${value('payType', 'salary')} or ${value('payType', 'hourly')}`,
);

export const regularPayTwice = problem(
  ({ other }: { other: string }, { field, name }) =>
    `${field} and ${name(other)} both give the regular pay; leave one out`,
);

export const salaryIsNotHourly = problem(
  (_, { field, name, value }) =>
    `${field} cannot be used when ${name('payType')} is ${value('payType', 'hourly')}; give the hourly wage as ${name('grossPerPeriod')}`,
);

export const overtimeNeedsWage = problem((_, { field, name, isPerson }) =>
  isPerson
    ? `${field} needs an hourly wage`
    : `${field} needs ${name('payType')}='hourly', with the hourly wage as ${name('grossPerPeriod')}`,
);

// Programs may match on the words of these two, so keep them as they are.
export const wageTooHigh = problem((_, { field, name, isPerson }) =>
  isPerson
    ? `${field} is too high for one hour of work`
    : `${field} is the hourly wage when ${name('payType')}='hourly'; value looks too high`,
);

export const hourlyIsNotAnnual = problem((_, { field, name, isPerson }) =>
  isPerson
    ? `${field} cannot be once a year for an hourly wage`
    : `${field} 'annual' is not valid when ${name('payType')}='hourly'`,
);

export const tooManyHours = problem(
  ({ most }: { most: number }, { field, name }) =>
    `${field} and ${name('hoursPerWeek')} must add up to at most ${most}`,
);

export const deductionsTakeAllPay = problem((_, { field, isPerson }) =>
  isPerson
    ? `${field} cannot be used: the percentages of pay must add up to less than 100`
    : `${field} is in fractions, such as 0.06 for 6%, and all the fractions of pay must add up to less than 1`,
);

export const periodEndTooFar = problem((_, { field, name }) => `${field} must be within a year of ${name('payDate')}`);

export const overtimeWithWorkweeks = problem(
  (_, { field, name }) =>
    `${field} cannot be used with ${name('workweeks')}, since overtime is figured from those hours`,
);

export const tooManyWorkweeks = problem(
  ({ weeks, frequency, most }: { weeks: number; frequency: Frequency; most: number }, { field, isPerson }) =>
    `${field} has ${weeks} weeks, but a ${frequency} period holds at most ${most}${isPerson ? '' : '; a week is one list of {hours, rate}'}`,
);

export const allowancesWithSteps = problem(
  ({ steps }: { steps: readonly string[] }, terms) =>
    `${terms.field} is for a Form W-4 from before 2020, which has no ${steps.map((step) => (terms.isPerson ? terms.name : terms.shortName)(`w4.${step}`)).join(' or ')}; leave it out for a newer form`,
);

export const withheldNeedsGross = problem(
  (_, { field, name }) => `${field} needs ${name('ytd.gross')}, the pay that this tax was withheld from`,
);

export const eventOutsideYear = problem(
  ({ year }: { year: number }, { field, name }) =>
    `${field} must be in ${year}, the tax year, which ${name('payDate')} or ${name('taxYear')} sets`,
);

export const newPayTypeNeedsPay = problem(
  (_, { field, name }) => `${field} is required when ${name('payType')} changes, since a wage and a salary differ`,
);

export const ignoredInEvent = ignoredBecause(
  () => 'zero or empty values in this event look like placeholders. To end something, give it in an event of its own',
);

export const ignoredWithLastYear = ignoredBecause(
  ({ name }) => `it goes with ${name('ytd')}, whose checks were paid in an earlier year`,
);

export const ignoredWithoutPay = ignoredBecause(() => 'the event gives no pay');

export const ignoredAsRepeated = ignoredBecause(() => 'the household or the person already gives the same value');

export const belongsToHousehold = problem(({ input }: { input: string }, { field, name }) => {
  const atWork = input === 'locality' ? `, or give the place of work as ${name('workLocality')}` : '';
  return `${field} is a household field; move it to the top level${atWork}`;
});

export const belongsToPerson = problem(
  (_, { field, name }) =>
    `${field} belongs to the person, not the job; move it to the object that holds ${name('jobs')}`,
);

export const workweeksNotInHousehold = problem(
  (_, { field, name }) =>
    `${field} cannot be used in a household; give the hourly wage as ${name('grossPerPeriod')}, with ${name('hoursPerWeek')} and ${name('overtimeHoursPerWeek')}`,
);

export const nextPayDateRequired = problem(
  (_, { field, name }) => `${field} is required with ${name('ytd')}; give the date of the job's next check`,
);

export const oneFilerOnly = problem(
  (
    { filingStatus }: { filingStatus: Exclude<FilingStatus, 'married'> | 'surviving_spouse' },
    { field, name, value },
  ) => {
    const joint = `set ${name('filingStatus')} to ${value('filingStatus', 'married')} for a joint return`;
    const advice = {
      single: `${joint}, or ask once for each person`,
      hoh: `count anyone else in ${name('children')} or ${name('otherDependents')}`,
      surviving_spouse: `list the children in ${name('dependents')}. For the year of the death, ${joint}`,
      separate: `ask once for each spouse, or ${joint}`,
    }[filingStatus];
    return `${field} must have one person when ${name('filingStatus')} is ${value('filingStatus', filingStatus)}; ${advice}`;
  },
);

export const onlyOnSeparateReturn = problem(
  (_, { field, name, value }) =>
    `${field} applies only when ${name('filingStatus')} is ${value('filingStatus', 'separate')}; a joint return has one total of itemized deductions`,
);

export const incomeRequired = problem(
  (_, { field, name, has }) =>
    `${field} must have some income; give a person ${name('jobs')} or ${name(has('income') ? 'income' : 'selfEmploymentIncome')}`,
);

export const wantedNetRequired = problem((_, { field, name, isPerson }) =>
  isPerson
    ? `${field} is required`
    : `${field} is required; give the wanted take-home pay per period, or ${name('netBonus')} for a bonus`,
);

export const twoQuestions = problem(
  (_, { field, name }) =>
    `${field} and ${name('netPerPeriod')} cannot both be given; ask for the bonus or for the regular pay`,
);

export const payIsTheAnswer = problem(
  (_, { field, name }) =>
    `${field} cannot be given with ${name('netPerPeriod')}, because the gross pay is the answer; leave it out`,
);

export const onlyWithNetBonus = problem(
  (_, { field, name }) =>
    `${field} goes with ${name('netBonus')} only, since ${name('netPerPeriod')} is figured over a year and not on one check`,
);

export const ignoredWithoutNetBonus = ignoredBecause(({ name }) => `that applies only with ${name('netBonus')}`);

export const bonusDateRequired = problem(
  (_, { field, name }) => `${field} is required with ${name('netBonus')}; give the date of the check as YYYY-MM-DD`,
);

export const childrenNotOnCheck = problem(
  (_, { field, name }) =>
    `${field} goes with ${name('netPerPeriod')} only; withholding on a check uses ${name('w4.dependentCredits')}`,
);

export const ignoredNoEmployees = ignoredBecause(
  () => 'an employer has at least 1 employee, so these zeros look like placeholders',
);
export const ignoredWorkersTax = ignoredBecause(() => "it is the worker's own tax, and costs the employer nothing");
export const ignoredOfficeState = ignoredBecause(({ name }) => `an employer's taxes follow ${name('stateSlug')}`);

export const amountAndFraction = problem(
  (_, { field, shortName }) => `${field} and ${shortName('deductions.amount')} both give the deduction; leave one out`,
);

export const ignoredWithoutPaydays = ignoredBecause(
  ({ name }) => `no payday is known that could fall on a holiday. To place the checks, set ${name('payDate')}`,
);

export const ignoredOnFixedDays = ignoredBecause(
  () => 'only weekly and biweekly checks are moved for holidays. Any other keeps its day of the month',
);

export const ignoredOnLastStub = ignoredBecause(
  ({ name }) =>
    `the job is finished, and only its totals in ${name('ytd')} count. Give garnishments so far in ${name('ytd.deductions')}. To deduct overtime, give the job's Form W-2 instead, with code TT in box 12`,
);

export const ignoredSafeHarbor = ignoredBecause(({ tool }) => {
  const household = tool('calculate_household');
  return `the forms aim at the wanted refund, not at the least payment that avoids a penalty${household ? `. For that amount, use ${household}` : ''}`;
});
