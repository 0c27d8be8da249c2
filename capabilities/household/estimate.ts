import * as z from 'zod';
import { yearOf } from '../../engine/model/calendar.ts';
import { dollars, formatRate, formatUsd, money, sum } from '../../engine/model/money.ts';
import type { PayForm } from '../../engine/model/pay-items.ts';
import type { ReportedItem } from '../../engine/model/report.ts';
import { estimateHousehold, type HouseholdEstimate, type HouseholdResult } from '../../engine/planning/household.ts';
import { kindsOnChecks } from '../../engine/planning/without-kind.ts';
import { MARGINAL_RAISE } from '../../engine/returns/household-totals.ts';
import type { Tables } from '../../engine/tables/load.ts';
import type { Note } from '../../notes/note.ts';
import { finishedJobMayBeLastYears } from '../../notes/releases.ts';
import { defineCapability, type RunContext } from '../capability.ts';
import { inputObject, screened } from '../input/containers.ts';
import { flag } from '../input/fields.ts';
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
import { ANNUAL_MEANINGS } from '../output/annual.ts';
import { breakdownLines, breakdownSchema } from '../output/breakdown.ts';
import { paycheckLines, paychecksSchema } from '../output/paychecks.ts';
import { creditsSchema, estimatedTaxLines, estimatedTaxSchema, returnLines, returnsSchema } from '../output/returns.ts';
import { itemsSchema, kindSchema, numbers, reportShape } from '../output/schemas.ts';
import { amountLine, amountLineIfAny, noIncomeTaxLines, noncashLines, taxLines } from '../output/summary.ts';
import { settlementLines, settlementSchema } from '../output/year.ts';
import { namedRelease, type PinFields } from '../pins.ts';

/** A breakdown files the returns once for each part, and a household can have about this many. */
const MOST_PARTS = 80;

/** It also runs the checks again for each kind of earning and deduction. */
function breakdownWork(input: HouseholdRequest): number {
  return MOST_PARTS + checksIn(input) * kindsOnChecks(readHousehold(input)).length;
}

const breakdown = flag()
  .optional()
  .describe('Adds the tax that each job, bonus, kind of income, deduction, expense and dependent adds or saves');

function resultSchema(): z.ZodType<HouseholdResult> {
  return z
    .object({
      ...numbers({
        ...ANNUAL_MEANINGS,
        grossAnnual: 'Cash earnings and all other income for the year, taxed or not',
        adjustedGrossAnnual: 'Federal adjusted gross income',
        taxableFederalAnnual: 'Federal taxable income for the year',
        federalAnnual: 'Federal income tax for the year, with the minimum tax and before refundable credits',
        minimumTaxAnnual: 'The alternative minimum tax; part of federalAnnual',
        refundableCreditsAnnual: 'All federal refundable credits for the year',
        earnedIncomeCreditAnnual: 'The federal earned income credit; part of refundableCreditsAnnual',
        refundableChildCreditAnnual: 'The refundable child tax credit; part of refundableCreditsAnnual',
        excessSocialSecurityAnnual: 'Social Security that several employers withheld above the cap, which is refunded',
        selfEmploymentAnnual: 'Self-employment tax for the year',
        investmentTaxAnnual: 'Net investment income tax for the year',
        earlyDistributionTaxAnnual: 'The additional tax on early retirement distributions',
        stateRefundableCreditsAnnual: 'State refundable credits for the year',
        localRefundableCreditsAnnual: 'Local refundable credits for the year',
        afterTaxAnnual: 'After-tax deductions for the year, such as Roth. It is not take-home pay',
        garnishedAnnual: 'Garnishments for the year',
        reimbursedAnnual: 'Reimbursed expenses for the year; in netAnnual, but not in gross',
        taxFromSharesAnnual: "The part of the year's tax that vested shares pay",
        netAnnual: 'Income for the year after taxes and payroll deductions, with refundable credits added',
        marginalRate: `The fraction of the next ${formatUsd(MARGINAL_RAISE)} of income that goes in all taxes and lost credits`,
      }),
      settlement: settlementSchema(),
      estimatedTax: estimatedTaxSchema().exactOptional(),
      breakdown: breakdownSchema().exactOptional(),
    })
    .describe("The household's year, in dollars");
}

function otherRefundableCredits(result: HouseholdResult): number {
  const { refundableCreditsAnnual, earnedIncomeCreditAnnual, refundableChildCreditAnnual } = result;
  return dollars(money(refundableCreditsAnnual).minus(earnedIncomeCreditAnnual).minus(refundableChildCreditAnnual));
}

function summarizeHousehold(
  { state, result, lines, items, paychecks, credits = [], returns }: HouseholdEstimate,
  { people, estimatedPayments, lastYear }: HouseholdRequest,
  release: Tables,
): string {
  const jobCount = people.flatMap(({ jobs = [] }) => jobs).length;
  const inForm = (...forms: PayForm[]): ReportedItem[] => items.filter(({ form }) => forms.includes(form));
  const shares = sum(inForm('shares').map(({ amount }) => amount));
  return [
    `Household in ${state.name} (${state.abbr}), for the year`,
    amountLine('Gross income', result.grossAnnual),
    ...noncashLines(inForm('reported'), 'part of gross income'),
    ...noncashLines(inForm('shares', 'imputed'), 'taxed as well, not in gross income'),
    ...amountLineIfAny('Pre-tax deductions', result.pretaxAnnual),
    amountLine('Federal adjusted gross income', result.adjustedGrossAnnual),
    amountLine('Federal taxable income', result.taxableFederalAnnual),
    ...taxLines(lines),
    ...noIncomeTaxLines(lines, release),
    ...credits
      .filter(({ refundable }) => !refundable)
      .flatMap(({ government, name, amount }) =>
        amountLineIfAny(`${name} (${government}, already taken off the tax)`, amount),
      ),
    ...amountLineIfAny('Alternative minimum tax (part of federal income tax)', result.minimumTaxAnnual),
    ...amountLineIfAny('Of that tax, paid from shares', result.taxFromSharesAnnual),
    ...amountLineIfAny('After-tax deductions', result.afterTaxAnnual),
    ...amountLineIfAny('Garnishments', result.garnishedAnnual),
    ...amountLineIfAny('Expenses reimbursed (added)', result.reimbursedAnnual),
    ...amountLineIfAny('Federal earned income credit (added)', result.earnedIncomeCreditAnnual),
    ...amountLineIfAny('Refundable child credit (added)', result.refundableChildCreditAnnual),
    ...amountLineIfAny('Refundable education and adoption credits (added)', otherRefundableCredits(result)),
    ...amountLineIfAny('State refundable credits (added)', result.stateRefundableCreditsAnnual),
    ...amountLineIfAny('Local refundable credits (added)', result.localRefundableCreditsAnnual),
    amountLine('Net income', result.netAnnual),
    ...amountLineIfAny('Shares kept after tax (not in net income)', dollars(shares.minus(result.taxFromSharesAnnual))),
    `Marginal rate over all taxes: ${formatRate(result.marginalRate)} of the next ${formatUsd(MARGINAL_RAISE)} of ${jobCount > 0 ? 'the largest pay' : 'ordinary income'}`,
    ...paycheckLines(paychecks, people),
    ...settlementLines(result.settlement, jobCount),
    ...amountLineIfAny('Of the federal amount withheld, excess Social Security', result.excessSocialSecurityAnnual),
    ...estimatedTaxLines(result.estimatedTax, Boolean(estimatedPayments ?? lastYear)),
    // A summary cuts the text from its end, so the long parts come after the refund.
    ...breakdownLines(result.breakdown),
    ...returnLines(returns),
  ].join('\n');
}

/** Employers issue a Form W-2 after its year has ended, and by then a call that names no year is for the next one. */
function doubtsOfYear(
  input: HouseholdRequest & PinFields,
  { release: { taxYear }, releases, pins = [] }: RunContext,
): Note[] {
  const jobs = input.people.flatMap(({ jobs = [] }) => jobs);
  const looksBack = jobs.some(({ w2 }) => w2) || (jobs.length > 0 && jobs.every(isFinished));
  // A date in the tax year shows that it is the year meant. An event outside it is refused.
  const isDated = jobs.some(
    ({ lastPayDate, events }) => (lastPayDate && yearOf(lastPayDate) === taxYear) || events?.length,
  );
  if (!looksBack || isDated || namedRelease(releases, pins, { '': input, ...jobPins(input) })) return [];
  return releases.entries.some((entry) => entry.taxYear === taxYear - 1)
    ? [finishedJobMayBeLastYears({ taxYear })]
    : [];
}

export const householdEstimate = defineCapability({
  id: 'household.estimate',
  tool: 'calculate_household',
  title: 'Calculate household',
  description:
    'The whole return: use for a working spouse, a second job, any income besides wages, or any deduction or credit. Gives every tax and credit, the minimum tax, the refund or balance due, and estimated tax with its penalty. Never add two calculate_paycheck answers.',
  keywords:
    'household couple married spouse partner both two earners dual income jointly separately community second job multiple jobs side gig self-employed freelance 1099 interest itemized dependents earned income credit eitc refundable refund owe marginal rate two states nonresident part-year 1040 w-2 w2 agi adjusted retiree retired pension annuity ira 401k withdrawal distribution conversion social security benefits received unemployment laid off capital gains loss dividends stock crypto sold investment rental rent landlord k-1 corporation amt alternative minimum iso options exercise quarterly estimated payments installment 1040-es safe harbor harbour underpayment penalty freelancer mortgage charity donation medical property student loan tuition education college child care daycare adoption elderly blind widow widower surviving military soldier active duty minister clergy housing treaty gambling lottery uber lyft doordash etsy contractor baby kid wife husband head early cash withdraw moved',
  input: screened(
    inputObject(
      { ...householdFields(householdJob()), spouseIncome: spouseIncomeField, breakdown },
      checkHousehold,
      checkSpouseIncome,
    ),
    screenFilledHousehold,
  ),
  output: () =>
    z.object({
      kind: kindSchema('household_estimate'),
      result: resultSchema(),
      items: itemsSchema(),
      paychecks: paychecksSchema(),
      credits: creditsSchema().exactOptional(),
      returns: returnsSchema().exactOptional().describe('With explain: each return, line by line'),
      ...reportShape(),
    }),
  example: {
    filingStatus: 'married',
    homeStateSlug: 'new-jersey',
    children: 1,
    people: [
      { jobs: [{ stateSlug: 'new-york', workLocality: 'NYC', annualSalary: 120_000, frequency: 'biweekly' }] },
      { jobs: [{ annualSalary: 80_000, frequency: 'semimonthly' }] },
    ],
  },
  nestedPins: (input) => jobPins(input),
  work: (input) => checksIn(input) + (input.breakdown ? breakdownWork(input) : 0),
  calculates: () => ['withholding', 'returns'],
  run(input, context) {
    const { release } = context;
    const estimate = estimateHousehold(release, readHousehold(input));
    estimate.warnings.unshift(...doubtsOfYear(input, context));
    return { kind: 'household_estimate' as const, ...estimate, inputs: householdPlaceIds(release, input) };
  },
  summarize: (estimate, input, release) => summarizeHousehold(estimate, input, release),
});
