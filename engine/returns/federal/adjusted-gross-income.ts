// Form 1040 down to adjusted gross income. Several items read that income before they enter it, so the order is fixed:
// the limits on losses, taxable Social Security, the IRA deduction, then student loan interest.

import { type Money, max, sum, totalAmount, ZERO } from '../../model/money.ts';
import type { Group } from '../../model/table-group.ts';
import type { Worksheet } from '../../model/worksheet.ts';
import type { Tables } from '../../tables/load.ts';
import type { FederalIncomeTaxTables } from '../../tables/schemas/federal-return.ts';
import { amountOfKinds, amountWithTrait, hasTrait, haveOnlyWages, incomeOf, paidFor } from '../other-income.ts';
import { type Adjustment, type AdjustmentKind, fixedAdjustments, studentLoanInterest } from './adjustments.ts';
import { earningsOf, type Filer, wagesOf } from './filer.ts';
import { iraDeductions } from './ira-deduction.ts';
import { type IncomeItem, netCapitalGain, withLossesLimited } from './losses.ts';
import { taxableBenefits } from './social-security.ts';

export interface FederalIncome {
  wages: Money;
  /** All other income as it is taxed: each loss as far as it is allowed, and the taxable part of Social Security. */
  items: readonly IncomeItem[];
  total: Money;
  /** What is taxed at the rates for long-term gains, qualified dividends included. */
  netCapitalGain: Money;
}

export interface AdjustedIncome {
  income: FederalIncome;
  /** Each as it is allowed. */
  adjustments: { items: readonly Adjustment[]; total: Money };
  /** It is negative after a large enough loss. */
  adjustedGrossIncome: Money;
  /** Wages after pre-tax deductions, and profit less the deductible part of its tax. */
  earnings: Money;
}

/** What the deductions, taxes and credits are figured from. */
export interface FederalFiler extends Filer, AdjustedIncome {}

export function adjustedIncome(tables: Tables, filer: Filer, sheet: Worksheet): AdjustedIncome {
  const { incomeTax } = tables.federal;
  const { people, earners } = filer;
  const wages = sum(people.map(wagesOf));
  const fixed = fixedAdjustments(tables, filer, sheet);
  const earnings = max(sum(earners.map((earner) => earningsOf(incomeTax, earner))), ZERO);
  if (fixed.length === 0 && haveOnlyWages(people)) {
    return {
      income: { wages, items: [], total: wages, netCapitalGain: ZERO },
      adjustments: { items: fixed, total: ZERO },
      adjustedGrossIncome: sheet.step('Adjusted gross income', wages),
      earnings,
    };
  }

  const wagesLessFixed = wages.minus(totalAmount(fixed));
  const besidesLosses = wagesLessFixed.plus(amountOfKinds(fixed, 'self_employment_tax'));
  const taxed = withLossesLimited(incomeTax, filer, itemsWith(incomeTax, filer, 'taxable'), besidesLosses, sheet);
  const beforeBenefits = wagesLessFixed.plus(totalAmount(taxed));

  const benefits = itemsWith(incomeTax, filer, 'benefits');
  const received = totalAmount(benefits);
  const benefitsTaxedAfter = (ira: Money): Money => {
    const others = beforeBenefits.plus(incomeOf(incomeTax, people, 'tax-exempt')).minus(ira);
    return taxableBenefits(incomeTax, filer, received, others, sheet);
  };
  // The deduction is phased out on income that includes the benefits as they would be taxed without it.
  const ira = paidFor(people, 'ira').eq(0)
    ? []
    : iraDeductions(incomeTax, filer, fixed, beforeBenefits.plus(benefitsTaxedAfter(ZERO)), sheet);
  const benefitsTaxed = benefitsTaxedAfter(totalAmount(ira));
  const beforeLoans = beforeBenefits.plus(benefitsTaxed).minus(totalAmount(ira));
  const adjustments = fixed.concat(ira, studentLoanInterest(incomeTax, filer, beforeLoans, sheet));

  const items = taxed.concat(
    benefits.map((item) => ({ ...item, amount: benefitsTaxed.times(item.amount).div(received) })),
  );
  const total = wages.plus(amountWithTrait(incomeTax, taxed, 'taxable')).plus(benefitsTaxed);
  const adjusted = totalAmount(adjustments);
  if (sheet.steps) explain(incomeTax, wages, items, adjustments, sheet);
  return {
    income: { wages, items, total, netCapitalGain: netCapitalGain(incomeTax, items) },
    adjustments: { items: adjustments, total: adjusted },
    adjustedGrossIncome: sheet.step('Adjusted gross income', total.minus(adjusted)),
    earnings,
  };
}

function itemsWith(tables: FederalIncomeTaxTables, { people }: Filer, trait: 'taxable' | 'benefits'): IncomeItem[] {
  const items: IncomeItem[] = [];
  for (const owner of people) {
    for (const item of owner.income ?? []) {
      if (hasTrait(tables, item, trait) && !item.amount.eq(0)) items.push({ ...item, owner });
    }
  }
  return items;
}

function explain(
  tables: FederalIncomeTaxTables,
  wages: Money,
  items: readonly IncomeItem[],
  adjustments: readonly Adjustment[],
  sheet: Worksheet,
): void {
  if (wages.gt(0)) sheet.step('Wages', wages);
  for (const kind of new Set(items.map((item) => item.kind))) {
    const { name } = tables.incomeKinds[kind];
    const amount = amountOfKinds(items, kind);
    if (hasTrait(tables, { kind }, 'benefits'))
      sheet.step(`${name}, the taxable part`, amount, tables.socialSecurityBenefits);
    else sheet.step(name, amount);
  }
  const limits: { [Kind in AdjustmentKind]?: Group | undefined } = {
    self_employment_tax: tables.selfEmploymentTax,
    educator: tables.educatorDeduction,
    ira: tables.iraDeduction,
    student_loan_interest: tables.studentLoanDeduction,
  };
  for (const kind of new Set(adjustments.map((item) => item.kind))) {
    const name = kind === 'self_employment_tax' ? 'Half of self-employment tax' : tables.expenseKinds[kind].name;
    sheet.less(name, amountOfKinds(adjustments, kind), limits[kind]);
  }
}
