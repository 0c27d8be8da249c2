// What an employer's cost takes for granted, and what it leaves out.

import { quote } from '../engine/model/errors.ts';
import { type Amount, formatRate, formatUsd } from '../engine/model/money.ts';
import { exemptIf } from './exemptions.ts';
import { byDefault, note, problem, sentences } from './note.ts';

export const lastsWholeYear = note('WHOLE_YEAR', (_, terms) =>
  byDefault('The job lasts all year, with even monthly pay and taxes paid on time', 'hireDate', terms),
);

export const paidFromFirstCheck = note(
  'FIRST_CHECK',
  ({ payDate, isPartial }: { payDate: string; isPartial: boolean }) =>
    `The first check is on ${payDate}${isPartial ? ', and pays only for the days from the hire date' : ''}. Each cost falls in the month of its check, and benefits are counted for the time that the checks cover.`,
);

export const paidToTermination = note(
  'LAST_CHECK',
  ({ date }: { date: string }) => `The last check is on ${date}, the last day of work, and pays for the days up to it.`,
);

export const raiseProrated = note(
  'RAISE_PRORATED',
  ({ daysAfter, days }: { daysAfter: number; days: number }) =>
    `The raise starts within a pay period, so that check pays the new rate for ${daysAfter} of its ${days} calendar days.`,
);

export const raiseOnWholeCheck = note(
  'RAISE_ON_WHOLE_CHECK',
  (_, { name }) =>
    `The first check on or after the raise is paid wholly at the new rate. To pay it by days, give ${name('hireDate')} in place of ${name('payDate')}.`,
);

export const leftBeforeStart = problem(
  ({ start }: { start: string }, { field }) => `${field} is before ${start}, so the job costs nothing in this year`,
);

export const payPeriodsUnknown = problem(
  (_, { field, name }) =>
    `${field} cannot be used with ${name('payDate')} alone, which does not say what days each check pays for; add ${name('hireDate')}, or give ${name('lastPayDate')} instead of ${field}`,
);

export const wageBaseAfterMove = note(
  'WAGE_BASES_BY_STATE',
  ({ state, countsOthers, isRateGiven }: { state: string; countsOthers: boolean; isRateGiven: boolean }) =>
    sentences(
      countsOthers
        ? `Wages that another state taxed before the move count toward the unemployment wage base of ${state}. Most states allow that, and some ask the employer to claim it.`
        : `${state} does not count wages paid in another state toward its unemployment wage base.`,
      isRateGiven && 'The unemployment rate that was given is used in every state.',
    ),
);

export const eventAfterJobEnds = note(
  'EVENT_AFTER_LAST_CHECK',
  ({ date }: { date: string }) => `The event of ${date} is left out, since it comes after the last check.`,
);

export const hiredAfterYear = problem(
  ({ year }: { year: number }, { field, name }) =>
    `${field} is after ${year}, the year that is being costed; set ${name('taxYear')} to the year of the budget`,
);

export const oneCheckHasNoMonths = problem(
  (_, { field, name, value }) =>
    `${field} ${value('frequency', 'annual')} means one check for the year, which cannot be split by date; give ${name('annualSalary')} and how often it is paid`,
);

export const matchTakenInFull = note(
  'MATCH_IN_FULL',
  (_, { name }) =>
    `The worker contributes enough to get the whole match. If not, set ${name('pretax401kPct')} to what they contribute.`,
);

export const givenTwoWays = problem(
  ({ other }: { other: string }, { field, name }) => `${field} and ${name(other)} say the same thing; leave one out`,
);

export const raiseNeedsSalaryOrWage = problem(
  (_, { field, name }) => `${field} needs ${name('annualSalary')} or ${name('grossPerPeriod')}, the pay that is raised`,
);

export const costsLeftOut = note(
  'COSTS_LEFT_OUT',
  ({ benefits, imputedPay }: { benefits: boolean; imputedPay: boolean }, { name }) => {
    const costs = [
      "workers' compensation premiums",
      ...(benefits ? ['benefits such as health insurance'] : []),
      ...(imputedPay ? ['the cost of providing imputed pay'] : []),
    ];
    return `The cost leaves out ${costs.join(' and ')}, unless ${name('employer.benefitsAnnual')} includes them.`;
  },
);

export const futaOwed = note('FUTA_OWED', ({ lineId }: { lineId: string }, terms) =>
  sentences(
    'FUTA is still charged. Public employers and nonprofits owe none, and none is owed on the pay of exempt students and visa holders.',
    exemptIf('If that applies', [lineId], terms),
  ),
);

export const nothingToMatch = note(
  'NOTHING_TO_MATCH',
  (_, { name }) =>
    `The worker contributes nothing, so nothing is matched. Set ${name('pretax401kPct')} to what they contribute.`,
);

export const matchLimited = note(
  'MATCH_LIMITED',
  ({ most }: { most: Amount }) => `The match is cut to ${formatUsd(most)} by the yearly limit on additions to a plan.`,
);

export const unusualUnemploymentRate = note(
  'UNEMPLOYMENT_RATE_UNUSUAL',
  ({ state, given, lowest, highest }: { state: string; given: number; lowest: number; highest: number }, { name }) =>
    `${name('employer.unemploymentRate')} is read as ${formatRate(given)}, and ${state}'s rates run from ${formatRate(lowest)} to ${formatRate(highest)}. Check it, or leave it out for a new employer's rate.`,
);

export const newEmployerRate = note('NEW_EMPLOYER_RATE', ({ state, rate }: { state: string; rate: number }, terms) =>
  byDefault(
    `${state} unemployment tax is ${formatRate(rate)}, the rate for a new employer outside construction`,
    'employer.unemploymentRate',
    terms,
  ),
);

interface RateByIndustry {
  state: string;
  rate: number;
  /** How much higher and lower the true tax can be. `mostLess` is undefined when the rate used is the lowest. */
  mostMore: Amount;
  mostLess: Amount | undefined;
}

export const rateByIndustry = note(
  'UNEMPLOYMENT_RATE_NEEDED',
  ({ state, rate, mostMore, mostLess }: RateByIndustry, { name }) =>
    sentences(
      `${state} sets a new employer's unemployment rate by industry.`,
      mostLess === undefined
        ? `The tax is figured at the lowest such rate, ${formatRate(rate)}, and may be up to ${formatUsd(mostMore)} higher.`
        : `The tax is figured at an estimated ${formatRate(rate)}, and may be up to ${formatUsd(mostMore)} higher or ${formatUsd(mostLess)} lower.`,
      `Set ${name('employer.unemploymentRate')} from the employer's rate notice.`,
    ),
);

export const surchargeOnTop = note('SURCHARGE_ON_TOP', ({ tax, lineId }: { tax: string; lineId: string }, terms) =>
  sentences(
    `The ${tax} is added to ${terms.name('employer.unemploymentRate')}.`,
    exemptIf('If the rate on the notice already includes it', [lineId], terms),
  ),
);

export const largeEmployer = note(
  'LARGE_EMPLOYER',
  ({ tax }: { tax: string }, { name }) =>
    `The employer is assumed to be large enough to owe ${tax} in full. Set ${name('employer.employees')} if it is small.`,
);

export const employerAge = note('EMPLOYER_AGE', ({ tax, isNew }: { tax: string; isNew: boolean }, { name, has }) =>
  sentences(
    `For the ${tax}, the employer is assumed to be ${isNew ? 'new' : 'long established'}.`,
    has('employer.yearInBusiness') && `Set ${name('employer.yearInBusiness')} if it is not.`,
  ),
);

export const payrollNeeded = note(
  'EMPLOYER_PAYROLL_NEEDED',
  ({ tax, most }: { tax: string; most: Amount }, { name, has }) =>
    sentences(
      `The ${tax} is figured as if this were the only worker. With a larger payroll it is up to ${formatUsd(most)}.`,
      has('employer.payrollAnnual') && `Set ${name('employer.payrollAnnual')} to the whole payroll.`,
    ),
);

export const payrollAssumed = note(
  'EMPLOYER_PAYROLL',
  ({ tax, payroll }: { tax: string; payroll: Amount }, { name, has }) =>
    sentences(
      `For the ${tax}, the payroll is assumed to be ${formatUsd(payroll)}, as if every employee worked there at the same rate of pay.`,
      has('employer.payrollAnnual') && `Set ${name('employer.payrollAnnual')} if it differs.`,
    ),
);

/** The tables word it. */
export const employerTaxTerms = note('EMPLOYER_TAX_TERMS', ({ terms }: { terms: string }) => terms);

interface TaxingPlaces {
  state: string;
  places: readonly string[];
}

export const noWorkplaceGiven = note(
  'NO_LOCAL_EMPLOYER_TAX',
  ({ state, places }: TaxingPlaces, { name }) =>
    `Local employer taxes are left out. Set ${name('workLocality')} if the job is in one of these places in ${state}: ${places.join(', ')}.`,
);

export const workplaceNotListed = note(
  'NO_LOCAL_EMPLOYER_TAX',
  ({ given, state, places }: TaxingPlaces & { given: string }, { name }) =>
    `No local employer tax is listed for ${quote(given)}. ${state} has such taxes in ${places.join(', ')}. If the job is in one, set ${name('workLocality')} to that.`,
);

export const notOwedOnResident = note(
  'EMPLOYER_TAX_RESIDENCE',
  ({ tax }: { tax: string }, { name }) =>
    `The ${tax} is not owed on a resident's pay, and ${name('locality')} says that this worker is a resident.`,
);

export const owedOnNonresident = note(
  'EMPLOYER_TAX_RESIDENCE',
  ({ tax }: { tax: string }, { name }) =>
    `The ${tax} is counted, since the worker is assumed to live elsewhere. For a resident, set ${name('locality')} too.`,
);

export const raiseOutsideYear = problem(
  ({ year }: { year: number }, { field, name }) =>
    `${field} must be in ${year}, the year that is budgeted; for another year, set ${name('taxYear')}`,
);

export const alienCostsTheSame = note('NO_TAX_TREATY', (_, terms) =>
  sentences(
    "Being a nonresident alien changes none of the employer's taxes by itself.",
    exemptIf(
      'On an F-1, J-1, M-1 or Q-1 visa, the pay is usually exempt from Social Security, Medicare and federal unemployment tax. If it is',
      ['socialSecurity', 'medicare', 'futa'],
      terms,
    ),
  ),
);
