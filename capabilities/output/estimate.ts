import * as z from 'zod';
import { formatRate, money } from '../../engine/model/money.ts';
import type { TaxCategory } from '../../engine/model/tax-lines.ts';
import type { Estimate, EstimateResult } from '../../engine/returns/estimate.ts';
import type { Tables } from '../../engine/tables/load.ts';
import { ANNUAL_MEANINGS } from './annual.ts';
import { numbers } from './schemas.ts';
import { amountLine, amountLineIfAny, noIncomeTaxLines, noncashLines, taxLines } from './summary.ts';

export function estimateResultSchema(): z.ZodObject & z.ZodType<EstimateResult> {
  const perPeriod = numbers({
    pretax: 'Pre-tax deductions',
    federal: 'Federal income tax',
    socialSecurity: 'Social Security tax',
    medicare: 'Medicare tax',
    state: 'State income tax',
    statePayroll: 'State payroll contributions',
    local: 'Local tax',
    afterTax: 'After-tax deductions',
    garnished: 'Garnishments',
    reimbursed: 'Reimbursed expenses, which are added',
    taxFromShares: 'Tax paid from shares, which is added back',
    net: 'Take-home pay',
  });
  return z
    .object({
      ...numbers({
        ...ANNUAL_MEANINGS,
        grossPerPeriod: 'Gross pay for one pay period',
        taxableFederalAnnual: 'Federal taxable income for the year',
        refundableCreditsAnnual: 'Federal refundable credits for the year; not in net pay',
        stateRefundableCreditsAnnual: 'State refundable credits for the year; not in net pay',
        localRefundableCreditsAnnual: 'Local refundable credits for the year; not in net pay',
        afterTaxAnnual: 'After-tax deductions for the year, such as Roth. It is not take-home pay',
        garnishedAnnual: 'Garnishments for the year',
        imputedAnnual: 'Pay for the year that is taxed but not paid in cash; not in gross',
        reimbursedAnnual: 'Reimbursed expenses for the year; in net pay, but not in gross',
        taxFromSharesAnnual: "The part of the year's tax that vested shares pay",
        netPerPeriod: 'Take-home pay for one pay period',
        marginalFederal: 'The rate of the highest federal bracket reached, as a fraction',
        effectiveRate: 'Total tax as a fraction of gross and imputed pay',
      }),
      perPeriod: z.object(perPeriod).describe("One pay period's share of each amount, adding up to the cent"),
    })
    .describe("The year's pay and tax, in dollars");
}

/** Each state's part, unless the state of work is the only one. */
function taxByState(work: Estimate['state'], lines: Estimate['lines'], release: Tables): string[] {
  const states = lines.filter(({ category }) => category === 'state');
  const isWorkStateOnly = states.every(({ jurisdiction }) => jurisdiction === work.slug);
  return isWorkStateOnly ? [] : [...taxLines(states), ...noIncomeTaxLines(states, release)].map((line) => `  ${line}`);
}

/** The taxes behind a total, where there are several. */
function partsOf(total: string, category: TaxCategory, lines: Estimate['lines']): string[] {
  const parts = taxLines(lines.filter((line) => line.category === category));
  return parts.length > 1 ? [`In the ${total}: ${parts.join('; ')}`] : [];
}

export function summarizeEstimate({ state, result, lines, items }: Estimate, release: Tables): string {
  // Not from `effectiveRate`, which would be rounded twice.
  const percentTaxed = money(result.totalTaxAnnual)
    .times(100)
    .div(result.grossAnnual + result.imputedAnnual || 1);
  return [
    `State: ${state.name} (${state.abbr})`,
    amountLine('Gross (annual)', result.grossAnnual),
    // The manual promises these lines, so they stand even at zero.
    amountLine('Federal tax', result.federalAnnual),
    amountLine('State tax', result.stateAnnual),
    ...taxByState(state, lines, release),
    amountLine('Social Security', result.socialSecurityAnnual),
    amountLine('Medicare', result.medicareAnnual),
    ...amountLineIfAny('State payroll contributions', result.statePayrollAnnual),
    ...amountLineIfAny('Local tax', result.localAnnual),
    amountLine('Net (annual)', result.netAnnual),
    amountLine('Net per period', result.netPerPeriod),
    `Effective tax rate: ${percentTaxed.toFixed(1)}%`,
    ...(result.marginalFederal > 0 ? [`Highest federal bracket: ${formatRate(result.marginalFederal)}`] : []),
    ...partsOf('state payroll contributions', 'statePayroll', lines),
    ...partsOf('local tax', 'local', lines),
    ...amountLineIfAny('Federal refundable credits (annual, not in net pay)', result.refundableCreditsAnnual),
    ...amountLineIfAny('State refundable credits (annual, not in net pay)', result.stateRefundableCreditsAnnual),
    ...amountLineIfAny('Local refundable credits (annual, not in net pay)', result.localRefundableCreditsAnnual),
    ...amountLineIfAny('Pre-tax deductions (annual, not in net pay)', result.pretaxAnnual),
    ...amountLineIfAny('After-tax deductions (annual, not in net pay)', result.afterTaxAnnual),
    ...amountLineIfAny('Garnishments (annual, not in net pay)', result.garnishedAnnual),
    ...amountLineIfAny('Taxed but not paid in cash (annual, not in gross)', result.imputedAnnual),
    ...noncashLines(
      items.filter(({ form }) => form !== 'reported'),
      'part of that',
    ).map((line) => `  ${line}`),
    ...noncashLines(
      items.filter(({ form }) => form === 'reported'),
      'annual, in gross',
    ),
    ...amountLineIfAny('Tax paid from shares (annual)', result.taxFromSharesAnnual),
    ...amountLineIfAny('Expenses reimbursed (annual, in net pay)', result.reimbursedAnnual),
    "This is an annual estimate: the year's tax liability, spread evenly. An employer may withhold differently.",
  ].join('\n');
}
