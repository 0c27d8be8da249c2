import * as z from 'zod';
import { formatUsd } from '../../engine/model/money.ts';
import { findState } from '../../engine/places/states.ts';
import { type EmployerCostResult, employerCost as figureCost } from '../../engine/planning/employer-cost/cost.ts';
import type { Employer } from '../../engine/planning/employer-cost/hire.ts';
import { ignoredNoEmployees, ignoredOfficeState, ignoredWorkersTax } from '../../notes/job-fields.ts';
import { defineCapability } from '../capability.ts';
import {
  budgetFields,
  checkBudget,
  matchField,
  readMatch,
  refuseRaiseOutside,
  withRaiseAsEvent,
} from '../input/budget.ts';
import { type CrossCheck, inputObject } from '../input/containers.ts';
import { dollars, fraction, unlessZero, wholeNumber } from '../input/fields.ts';
import { checkHolidayPay } from '../input/holiday-pay.ts';
import { checkJob, estimateFields, jobFields } from '../input/job.ts';
import { readJobYear } from '../input/read-year.ts';
import { checkEvents } from '../input/year.ts';
import { itemsSchema, kindSchema, numbers, reportShape } from '../output/schemas.ts';
import { amountLine, amountLineIfAny, noncashLines, taxLines } from '../output/summary.ts';

const MOST_PAYROLL = 1e12;

/** A rate of zero is real in some states, but an employer of nobody is a form filled with zeros. */
const checkEmployer: CrossCheck<Omit<Employer, 'match'>> = ({ employees, unemploymentRate }, _fail, ignore) => {
  if (employees !== 0) return;
  ignore('employees', ignoredNoEmployees);
  if (unemploymentRate === 0) ignore('unemploymentRate', ignoredNoEmployees);
};

const employer = inputObject(
  {
    unemploymentRate: fraction(0.2)
      .optional()
      .describe(
        "The state unemployment rate as a fraction, without surcharges: 0.027 is 2.7%. A new employer's rate by default",
      ),
    employees: wholeNumber(0, 10_000_000)
      .optional()
      .describe(
        'The number of employees, since small employers owe less for paid leave. By default, too many for any exemption',
      ),
    payrollAnnual: unlessZero(dollars(MOST_PAYROLL))
      .optional()
      .describe(
        'The whole payroll at the place of work in dollars a year, for Nevada, Seattle and the New York City area. By default, this pay times employees',
      ),
    yearInBusiness: wholeNumber(1, 500)
      .optional()
      .describe('Which year of business this is, counting from 1, for Massachusetts. A new employer by default'),
    match: matchField
      .optional()
      .describe('The match of retirement contributions. A plain 0.04 matches each dollar up to 4% of pay'),
    benefitsAnnual: dollars()
      .optional()
      .describe("The employer's cost of health insurance and other benefits, in dollars a year"),
  },
  checkEmployer,
);

function resultSchema(): z.ZodType<EmployerCostResult> {
  const month = z.object({
    month: z.string().describe('As YYYY-MM'),
    ...numbers({
      gross: 'Cash pay',
      otherPay: 'Vested shares and reimbursed expenses',
      totalTax: "The employer's taxes",
      match: 'The retirement match',
      benefits: 'Benefits',
      totalCost: 'The sum of these',
    }),
  });
  return z
    .object({
      ...numbers({
        grossAnnual: 'Cash pay for the year',
        socialSecurityAnnual: "The employer's Social Security tax for the year",
        medicareAnnual: "The employer's Medicare tax for the year",
        stateUnemploymentAnnual: 'State unemployment tax for the year',
        otherPayAnnual: 'Vested shares and reimbursed expenses for the year',
        futaAnnual: 'Federal unemployment tax for the year, with any credit reduction',
        otherTaxAnnual: 'Surcharges, paid leave and local taxes for the year',
        totalTaxAnnual: "All of the employer's taxes for the year",
        matchAnnual: 'The retirement match for the year',
        benefitsAnnual: 'Benefits for the part of the year that is worked',
        totalCostAnnual: 'Pay, other pay, taxes, match and benefits for the year',
      }),
      byMonth: z.array(month).describe('Each month that has a check. The months add up to the year'),
    })
    .describe('What the job costs the employer, in dollars');
}

export const employerCost = defineCapability({
  id: 'employer.cost',
  title: 'Employer cost',
  description:
    "What a job costs its employer over a year and in each month, from a hire date and through raises: pay, the employer's Social Security and Medicare, federal and state unemployment tax, paid leave, local payroll taxes, a retirement match and benefits.",
  keywords:
    'employer cost hire hiring employee company business burden fully loaded labor budget futa suta sui unemployment match benefits monthly mid-year start date raise roster headcount nanny staff',
  input: inputObject(
    {
      ...estimateFields,
      ...budgetFields,
      filingStatus: jobFields.filingStatus
        .default('single')
        .describe("The worker's filing status, which changes none of the employer's taxes"),
      employer: employer.optional().describe('Facts about the employer that change its cost'),
    },
    checkBudget,
    checkJob,
    checkEvents as CrossCheck<object, 'events'>,
    checkHolidayPay as CrossCheck<object, 'holidayPay'>,
    ({ localRate, employerStateSlug }, _fail, ignore) => {
      if (localRate) ignore('localRate', ignoredWorkersTax);
      if (employerStateSlug) ignore('employerStateSlug', ignoredOfficeState);
    },
  ),
  output: () =>
    z.object({
      kind: kindSchema('employer_cost'),
      result: resultSchema(),
      items: itemsSchema(),
      ...reportShape(),
    }),
  example: {
    stateSlug: 'california',
    annualSalary: 100_000,
    frequency: 'biweekly',
    pretax401kPct: 0.06,
    employer: { employees: 40, match: { fraction: 0.5, upTo: 0.06 }, benefitsAnnual: 9000 },
  },
  work: () => 4,
  calculates: () => ['employer taxes'],
  run(input, { release }) {
    refuseRaiseOutside(release.taxYear, input);
    const employer = { ...input.employer, match: readMatch(input.employer?.match) };
    const cost = figureCost(release, {
      ...readJobYear(withRaiseAsEvent(input)),
      raiseDate: input.raise?.date,
      employer,
    });
    return { kind: 'employer_cost' as const, ...cost, inputs: { stateSlug: findState(release, input.stateSlug).slug } };
  },
  summarize: ({ state, result, lines, items }) =>
    [
      `State: ${state.name} (${state.abbr})`,
      amountLine('Gross pay (annual)', result.grossAnnual),
      ...amountLineIfAny('Shares and reimbursements', result.otherPayAnnual),
      ...noncashLines(
        items.filter(({ form }) => form !== 'shares'),
        'taxed, not in the total cost',
      ),
      amountLine('Employer taxes', result.totalTaxAnnual),
      ...taxLines(lines, '  '),
      ...amountLineIfAny('Retirement match', result.matchAnnual),
      ...amountLineIfAny('Benefits', result.benefitsAnnual),
      amountLine('Total cost to the employer (annual)', result.totalCostAnnual),
      `By month: ${result.byMonth.map(({ month, totalCost }) => `${month} ${formatUsd(totalCost)}`).join(', ')}`,
    ].join('\n'),
});
