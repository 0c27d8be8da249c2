// What a household's year comes to: each kind of tax, what is left, and what a raise would cost in tax.

import { marginalRateAtStep } from '../../notes/returns.ts';
import type { Income } from '../model/income.ts';
import type { Job } from '../model/job.ts';
import { inDollars, type Money, min, money, ratioOf, roundToCent, sum, totalAmount, ZERO } from '../model/money.ts';
import { afterTaxTotal, earned, type PayForm, pretaxTotal, totalOf } from '../model/pay-items.ts';
import { gathered } from '../model/records.ts';
import { categoryTotal, type TaxLine, taxTotal } from '../model/tax-lines.ts';
import { Worksheet } from '../model/worksheet.ts';
import { wholeYear } from '../paycheck/pay/pay-window.ts';
import { type TakeHome, takeHome } from '../paycheck/take-home.ts';
import { payItem, type Tables } from '../tables/load.ts';
import type { IncomeTrait } from '../tables/schemas/income.ts';
import { federalWages } from '../tables/wage-base.ts';
import { FEDERAL_LINE_IDS } from './federal/other-taxes.ts';
import { fileReturns, type Returns } from './file-returns.ts';
import { type Household, segmentsOf, statementsOf, withPay } from './household.ts';
import { hasTrait } from './other-income.ts';
import type { JobSegment, WageStatement } from './wage-statement.ts';

/** The raise on which the marginal rate is measured: wide enough to hold one whole step of the usual phase-outs. */
export const MARGINAL_RAISE = 1000;

/** A rate so far above that of a second raise comes from a step, such as a credit that is lost at once. */
const STEP_IN_RATE = 0.1;

export const HOUSEHOLD_AMOUNTS = [
  'grossAnnual',
  'pretaxAnnual',
  'adjustedGrossAnnual',
  'taxableFederalAnnual',
  'federalAnnual',
  'minimumTaxAnnual',
  'refundableCreditsAnnual',
  'earnedIncomeCreditAnnual',
  'refundableChildCreditAnnual',
  'socialSecurityAnnual',
  'excessSocialSecurityAnnual',
  'medicareAnnual',
  'selfEmploymentAnnual',
  'investmentTaxAnnual',
  'earlyDistributionTaxAnnual',
  'stateAnnual',
  'stateRefundableCreditsAnnual',
  'statePayrollAnnual',
  'localAnnual',
  'localRefundableCreditsAnnual',
  'totalTaxAnnual',
  'afterTaxAnnual',
  'garnishedAnnual',
  'reimbursedAnnual',
  'taxFromSharesAnnual',
  'netAnnual',
] as const;

export type HouseholdTotals = Record<(typeof HOUSEHOLD_AMOUNTS)[number] | 'marginalRate', number>;

export interface FiledYear {
  household: Household;
  returns: Returns;
}

/** The cash amounts that cannot be read from a job's pay items. */
export type JobCash = Pick<TakeHome, 'garnished' | 'taxFromShares'>;

export function totalsOf(
  tables: Tables,
  { household, returns }: FiledYear,
  cash: readonly JobCash[],
  sheet: Worksheet,
): HouseholdTotals {
  const { lines, federal, refundableCredits } = returns;
  const ofJobs = (field: keyof JobCash): Money => roundToCent(sum(cash.map((each) => each[field])));
  const pay = gathered(segmentsOf(household.people), (segment) => segment.pay);
  const inForm = (...forms: PayForm[]): Money => totalOf(pay, ({ form }) => forms.includes(form));
  const received = gathered(household.people, ({ income = [] }) => income);
  const otherIncome = totalAmount(
    received.filter((item) => !hasTrait(tables.federal.incomeTax, item, 'minimum-tax-only')),
  );
  // A caller's year-to-date totals may hold parts of a cent, and the answer must still add up.
  const gross = roundToCent(inForm('cash', 'reported').plus(otherIncome));
  const [pretax, afterTax] = [roundToCent(pretaxTotal(pay)), roundToCent(afterTaxTotal(pay))];
  const added = sum([creditsPaid(returns), inForm('expenses'), ofJobs('taxFromShares')]);
  const taken = sum([taxTotal(lines), pretax, afterTax, ofJobs('garnished')]);
  const amounts = {
    grossAnnual: gross,
    pretaxAnnual: pretax,
    adjustedGrossAnnual: federal.adjustedGrossIncome,
    taxableFederalAnnual: federal.taxableIncome,
    federalAnnual: lineAmount(lines, FEDERAL_LINE_IDS.income),
    minimumTaxAnnual: federal.minimumTax,
    refundableCreditsAnnual: refundableCredits,
    earnedIncomeCreditAnnual: federal.refundable.earnedIncome,
    refundableChildCreditAnnual: federal.refundable.child,
    socialSecurityAnnual: categoryTotal(lines, 'socialSecurity'),
    excessSocialSecurityAnnual: returns.excessSocialSecurity,
    medicareAnnual: categoryTotal(lines, 'medicare'),
    selfEmploymentAnnual: lineAmount(lines, FEDERAL_LINE_IDS.selfEmployment),
    investmentTaxAnnual: lineAmount(lines, FEDERAL_LINE_IDS.investment),
    earlyDistributionTaxAnnual: lineAmount(lines, FEDERAL_LINE_IDS.earlyDistribution),
    stateAnnual: categoryTotal(lines, 'state'),
    statePayrollAnnual: categoryTotal(lines, 'statePayroll'),
    localAnnual: categoryTotal(lines, 'local'),
    stateRefundableCreditsAnnual: totalAmount(returns.stateRefundableCredits),
    localRefundableCreditsAnnual: returns.localRefundableCredits,
    totalTaxAnnual: taxTotal(lines),
    afterTaxAnnual: afterTax,
    garnishedAnnual: ofJobs('garnished'),
    reimbursedAnnual: inForm('expenses'),
    taxFromSharesAnnual: ofJobs('taxFromShares'),
    netAnnual: gross.plus(added).minus(taken),
  };
  const marginalRate = marginalRateOf(tables, { household, returns }, sheet);
  return Object.assign(
    inDollars(HOUSEHOLD_AMOUNTS, (field) => amounts[field]),
    { marginalRate },
  );
}

/** A garnishment's limit depends on the job's own tax, which is taken to be its share of the household's by income. */
export function cashFrom(tables: Tables, job: Job, segment: JobSegment, year: FiledYear, sheet: Worksheet): JobCash {
  const { household, returns } = year;
  const { pay } = segment;
  if (!job.garnishments && !pay.some(({ kind }) => kind.form === 'shares'))
    return { garnished: ZERO, taxFromShares: ZERO };
  const income = returns.federal.adjustedGrossIncome;
  const share = income.lte(0) ? ZERO : min(federalWages(pay).div(income), 1);
  const lines = returns.lines.map((line) => ({ ...line, amount: roundToCent(line.amount.times(share)) }));
  const linesWithout = (form: PayForm): TaxLine[] => {
    const without = withPay(tables, household, (each) =>
      each === segment ? pay.filter(({ kind }) => kind.form !== form) : each.pay,
    );
    const left = fileReturns(tables, without, new Worksheet()).lines;
    const saved = ({ id }: TaxLine): Money => lineAmount(returns.lines, id).minus(lineAmount(left, id));
    return lines.map((line) => ({ ...line, amount: line.amount.minus(saved(line)) }));
  };
  return takeHome(tables, { job, window: wholeYear(job.frequency), pay, lines, linesWithout }, sheet);
}

function creditsPaid({ refundableCredits, stateRefundableCredits, localRefundableCredits }: Returns): Money {
  return sum([refundableCredits, totalAmount(stateRefundableCredits), localRefundableCredits]);
}

function lineAmount(lines: readonly TaxLine[], id: string): Money {
  return lines.find((line) => line.id === id)?.amount ?? ZERO;
}

/** The share of a raise that goes in tax and in lost refundable credits. */
function marginalRateOf(tables: Tables, year: FiledYear, sheet: Worksheet): number {
  const owed = ({ returns }: FiledYear): Money => taxTotal(returns.lines).minus(creditsPaid(returns));
  const raiseFrom = (before: FiledYear): FiledYear & { rate: number } => {
    const household = withRaise(tables, before.household);
    const after = { household, returns: fileReturns(tables, household, new Worksheet()) };
    return { rate: ratioOf(owed(after).minus(owed(before)), MARGINAL_RAISE).toNumber(), ...after };
  };
  const first = raiseFrom(year);
  const second = raiseFrom(first);
  if (first.rate - second.rate > STEP_IN_RATE)
    sheet.warn(marginalRateAtStep({ raise: MARGINAL_RAISE, next: second.rate }));
  return first.rate;
}

/** The raise goes to the best-paid job at the year's end. With no job it goes to the largest profit, then to a pension or other ordinary income, and last to interest. */
function withRaise(tables: Tables, household: Household): Household {
  const largest = <Item>(items: readonly Item[], amountOf: (item: Item) => Money): Item | undefined =>
    items.filter((item) => amountOf(item).gt(0)).sort((a, b) => amountOf(b).minus(amountOf(a)).toNumber())[0];
  // Sorted by state first, so that the order in which two equal jobs were listed plays no part.
  const lastState = ({ segments }: WageStatement): string => segments.at(-1)?.workState.slug ?? '';
  const statements = statementsOf(household).sort((a, b) => lastState(a).localeCompare(lastState(b), 'en'));
  const latest = largest(statements, ({ segments }) => sum(segments.map(({ pay }) => earned(pay))))?.segments.at(-1);
  if (latest) {
    const raised = [...latest.pay, payItem(tables, 'regular', money(MARGINAL_RAISE))];
    return withPay(tables, household, (segment) => (segment === latest ? raised : segment.pay));
  }

  const income = household.people.flatMap((person) => person.income ?? []);
  const counts = (item: Income, trait: IncomeTrait): boolean => hasTrait(tables.federal.incomeTax, item, trait);
  const largestOf = (test: (item: Income) => boolean): Income | undefined =>
    largest(income.filter(test), ({ amount }) => amount);
  const raised =
    largestOf((item) => counts(item, 'earned')) ??
    largestOf((item) => counts(item, 'taxable') && !counts(item, 'investment'));
  const raise: Income = {
    ...(raised ?? { kind: 'interest', joint: true }),
    amount: money(MARGINAL_RAISE),
    withheld: undefined,
  };
  const owner = household.people.find((person) => raised && person.income?.includes(raised)) ?? household.people[0];
  const people = household.people.map((person) =>
    person === owner ? { ...person, income: [...(person.income ?? []), raise] } : person,
  );
  return { ...household, people };
}
