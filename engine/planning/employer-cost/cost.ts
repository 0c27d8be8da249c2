// What a job costs its employer over a year, and in each month of it.

import { alienCostsTheSame, costsLeftOut } from '../../../notes/employer-cost.ts';
import { refuseUnknownExemptions, withoutExempt } from '../../model/exemptions.ts';
import { dollars, inDollars, type Money, roundToCent, shareToCent, sum } from '../../model/money.ts';
import { cashEarned, totalOf } from '../../model/pay-items.ts';
import { type Report, type ReportedItem, report, reportItems } from '../../model/report.ts';
import { categoryTotal, FEDERAL, type TaxLine, taxTotal } from '../../model/tax-lines.ts';
import { Worksheet } from '../../model/worksheet.ts';
import { worksheetFor } from '../../places/cite-groups.ts';
import type { Tables } from '../../tables/load.ts';
import { type Budget, employerTaxes, exemptionsIn, hireOf } from './employer-taxes.ts';
import type { Employer, Hire } from './hire.ts';
import { matchFor } from './match.ts';
import { type BudgetedJob, MONTHS, paymentsOf } from './payments.ts';
import { unemploymentId } from './unemployment.ts';

export interface EmployerCostInput extends BudgetedJob {
  employer?: Employer | undefined;
  explain?: boolean | undefined;
}

export const MONTHLY_COSTS = ['gross', 'otherPay', 'totalTax', 'match', 'benefits', 'totalCost'] as const;
type Costs = Record<(typeof MONTHLY_COSTS)[number], Money>;

export interface EmployerCostResult {
  grossAnnual: number;
  /** Shares and reimbursed expenses. */
  otherPayAnnual: number;
  socialSecurityAnnual: number;
  medicareAnnual: number;
  futaAnnual: number;
  stateUnemploymentAnnual: number;
  otherTaxAnnual: number;
  totalTaxAnnual: number;
  matchAnnual: number;
  benefitsAnnual: number;
  totalCostAnnual: number;
  /** Each month that has a check. They add up to the year. */
  byMonth: ({ month: string } & Record<keyof Costs, number>)[];
}

export function employerCost(
  tables: Tables,
  input: EmployerCostInput,
): Report<EmployerCostResult> & { items: ReportedItem[] } {
  const sheet = worksheetFor(tables, input.explain);
  const { employer = {}, exemptFrom } = input;
  const budget = { tables, employer, payments: paymentsOf(tables, input, sheet) };
  const months = [...new Set(budget.payments.map(({ month }) => month))];
  const { hire, lines, costs } = costsThrough(budget, months.at(-1) ?? '', sheet);
  // One description of a job serves every calculation, so it may name a tax that only the worker pays.
  const ids = [...lines, ...(hire.state.contributions ?? [])].map(({ id }) => id);
  refuseUnknownExemptions(exemptFrom, ids);
  const imputedPay = hire.pay.some(({ kind }) => kind.form === 'imputed');
  sheet.assume(costsLeftOut({ benefits: !employer.benefitsAnnual, imputedPay }));
  const isAlien = input.nonresidentAlien || input.treaty;
  if (isAlien && categoryTotal(lines, 'socialSecurity').gt(0)) sheet.assume(alienCostsTheSame());

  // A month costs what it adds to the year so far, so each cap is reached in the right month.
  const soFar = [...months.slice(0, -1).map((month) => costsThrough(budget, month, new Worksheet()).costs), costs];
  const byMonth = soFar.map((total, index) => ({
    month: months[index] ?? '',
    ...inDollars(MONTHLY_COSTS, (cost) => total[cost].minus(soFar[index - 1]?.[cost] ?? 0)),
  }));
  const isUnemployment = ({ id, jurisdiction }: TaxLine): boolean => id === unemploymentId({ slug: jurisdiction });
  const stateLines = lines.filter(({ jurisdiction }) => jurisdiction !== FEDERAL);
  const result = {
    grossAnnual: dollars(costs.gross),
    otherPayAnnual: dollars(costs.otherPay),
    socialSecurityAnnual: dollars(categoryTotal(lines, 'socialSecurity')),
    medicareAnnual: dollars(categoryTotal(lines, 'medicare')),
    futaAnnual: dollars(categoryTotal(lines, 'federal')),
    stateUnemploymentAnnual: dollars(taxTotal(stateLines.filter(isUnemployment))),
    otherTaxAnnual: dollars(taxTotal(stateLines.filter((line) => !isUnemployment(line)))),
    totalTaxAnnual: dollars(costs.totalTax),
    matchAnnual: dollars(costs.match),
    benefitsAnnual: dollars(costs.benefits),
    totalCostAnnual: dollars(costs.totalCost),
    byMonth,
  };
  return { ...report(result, hire.state, lines, sheet), items: reportItems(hire.pay) };
}

function costsThrough(budget: Budget, month: string, sheet: Worksheet): { hire: Hire; lines: TaxLine[]; costs: Costs } {
  const hire = hireOf(budget, month);
  if (!hire) throw new Error(`The job pays nothing through ${month}.`);
  const taxes = withoutExempt(employerTaxes(budget, hire, month, sheet), exemptionsIn(budget));
  const lines = sheet.changeTotals(taxes, 'after the exemption');
  const match = matchFor(hire, sheet);

  sheet.section('Cost to the employer');
  const gross = sheet.step('Gross pay', cashEarned(hire.pay));
  const otherPay = totalOf(hire.pay, ({ form }) => form === 'shares' || form === 'expenses');
  const totalTax = sheet.step('Employer taxes', taxTotal(lines));
  const benefits = shareToCent(hire.months.times(budget.employer.benefitsAnnual ?? 0), MONTHS);
  const totalCost = sheet.step('Total cost', sum([gross, otherPay, totalTax, roundToCent(match), benefits]));
  return { hire, lines, costs: { gross, otherPay, totalTax, match: roundToCent(match), benefits, totalCost } };
}
