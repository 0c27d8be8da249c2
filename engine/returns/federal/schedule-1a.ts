// Schedule 1-A: the deductions for tips, overtime, car loan interest and seniors, which itemizers get too.

import { carLoanQualifies, deductionNeedsSsn, tipsQualify } from '../../../notes/federal-return.ts';
import { type Money, min, money, startedSteps, ZERO } from '../../model/money.ts';
import type { KindId } from '../../model/pay-items.ts';
import type { Worksheet } from '../../model/worksheet.ts';
import { expectFigures } from '../../tables/load.ts';
import { phasedOut } from '../../tables/phase-out.ts';
import { forStatus } from '../../tables/read.ts';
import type { FederalIncomeTaxTables, PayDeduction } from '../../tables/schemas/federal-return.ts';
import { yearlyAmountOf } from '../household.ts';
import { paidFor } from '../other-income.ts';
import type { FederalFiler } from './adjusted-gross-income.ts';
import { countAged, hasSsn } from './filer.ts';
import { noBenefit } from './no-benefit.ts';

/** The kinds of pay that each deduction is for. */
export const DEDUCTIBLE_PAY = {
  tips: ['tips', 'cash_tips'],
  overtime: ['overtime_premium'],
} as const satisfies Record<string, readonly KindId[]>;

export function payDeduction(
  kind: keyof typeof DEDUCTIBLE_PAY,
  rule: PayDeduction | undefined,
  { people, status, adjustedGrossIncome }: FederalFiler,
  sheet: Worksheet,
): Money {
  const all = yearlyAmountOf(people, ...DEDUCTIBLE_PAY[kind]);
  if (!rule || all.eq(0) || status === 'separate') return ZERO;
  const paid = yearlyAmountOf(people.filter(hasSsn), ...DEDUCTIBLE_PAY[kind]);
  if (paid.lt(all)) sheet.warn(deductionNeedsSsn({ lost: kind }));
  if (paid.eq(0)) return ZERO;
  const { name, cap, phaseOut } = sheet.use(rule);
  const qualified = sheet.step(kind === 'tips' ? 'Qualified tips' : 'Qualified overtime premium', paid);
  const allowed = min(qualified, forStatus(cap, status));
  const above = forStatus(phaseOut.above, status);
  const deduction = phasedOut(allowed, adjustedGrossIncome, { ...phaseOut, by: 'whole-steps', above });
  if (kind === 'tips' && deduction.gt(0)) sheet.assume(tipsQualify());
  return sheet.less(name, deduction);
}

export function carLoanDeduction(tables: FederalIncomeTaxTables, filer: FederalFiler, sheet: Worksheet): Money {
  const paid = paidFor(filer.people, 'car_loan_interest');
  if (paid.eq(0)) return ZERO;
  const { name, cap, phaseOut } = sheet.use(expectFigures(tables.carLoanDeduction, 'car loan interest'));
  const [above, step] = [forStatus(phaseOut.above, filer.status), forStatus(phaseOut.step, filer.status)];
  const { reduction } = phaseOut;
  const capped = min(paid, cap);
  const allowed = phasedOut(capped, filer.adjustedGrossIncome, { by: 'started-steps', above, step, reduction });
  if (allowed.eq(0)) {
    const endsAt = startedSteps(capped, reduction).minus(1).times(step).plus(above);
    return noBenefit(tables, 'car_loan_interest', { reason: 'income', endsAt }, sheet);
  }
  sheet.assume(carLoanQualifies());
  return sheet.less(name, allowed);
}

export function seniorDeduction(
  { seniorDeduction: rule }: FederalIncomeTaxTables,
  { people, status, adjustedGrossIncome }: FederalFiler,
  sheet: Worksheet,
): Money {
  const aged = rule ? countAged(people, rule.fromAge) : 0;
  if (!rule || aged === 0 || status === 'separate') return ZERO;
  const seniors = countAged(people.filter(hasSsn), rule.fromAge);
  if (seniors < aged) sheet.warn(deductionNeedsSsn({ lost: 'senior' }));
  if (seniors === 0) return ZERO;
  const { name, amount, phaseOut } = sheet.use(rule);
  const above = forStatus(phaseOut.above, status);
  const each = phasedOut(money(amount), adjustedGrossIncome, { by: 'rate', above, rate: phaseOut.rate });
  return sheet.less(name, each.times(seniors));
}
