// The federal credits in the order in which they come off the tax, and those that the return pays out.

import { creditExceedsTax, otherCreditAsGiven } from '../../../notes/federal-return.ts';
import type { Dependent, ExpenseKind } from '../../model/income.ts';
import { type Money, min, roundToCent, ZERO } from '../../model/money.ts';
import type { Worksheet } from '../../model/worksheet.ts';
import type { FederalIncomeTaxTables } from '../../tables/schemas/federal-return.ts';
import { haveOnlyWages, paidFor } from '../other-income.ts';
import type { FederalFiler } from './adjusted-gross-income.ts';
import { adoptionCredit } from './adoption-credit.ts';
import { careCredit, careExpenses } from './care-credit.ts';
import { childTaxCredit, refundableChildCredit } from './child-credit.ts';
import { earnedIncomeCredit } from './earned-income-credit.ts';
import { educationCredits } from './education-credits.ts';
import { elderlyCredit } from './elderly-credit.ts';
import { saversCredit } from './savers-credit.ts';

export interface Credit {
  allowed: Money;
  /** The part that there was tax to offset. */
  used: Money;
}

/** `child` includes the credit for other dependents. */
export type NonRefundableCredits = Record<
  'other' | 'care' | 'elderly' | 'education' | 'savers' | 'child' | 'adoption',
  Credit
>;

export type RefundableCredits = Record<'earnedIncome' | 'child' | 'education' | 'adoption', Money>;

export interface TaxAfterCredits {
  credits: NonRefundableCredits;
  /** Income tax with the minimum tax, after non-refundable credits and before refundable ones. */
  tax: Money;
  /** The costs that the care credit is figured on. */
  careExpenses: Money;
  /** The parts of these two credits that are paid out whatever the tax. */
  paidOut: Pick<RefundableCredits, 'education' | 'adoption'>;
}

const NONE: Credit = { allowed: ZERO, used: ZERO };

/** The order matters, because child credit that finds no tax to offset may be paid out. */
export function applyCredits(
  tables: FederalIncomeTaxTables,
  filer: FederalFiler,
  taxBeforeCredits: Money,
  sheet: Worksheet,
): TaxAfterCredits {
  let tax = taxBeforeCredits;
  /** `kind` is the expense that earned the credit. */
  const take = (allowed: Money, kind?: ExpenseKind): Credit => {
    const used = min(allowed, tax);
    if (kind && used.lt(allowed)) sheet.warn(creditExceedsTax({ kind, allowed, used }));
    tax = tax.minus(used);
    return { allowed, used };
  };
  const takeElderly = (): Credit => take(tax.eq(0) ? tax : elderlyCredit(tables, filer, sheet));
  if (haveOnlyWages(filer.people)) {
    const elderly = takeElderly();
    const savers = take(saversCredit(tables, filer, sheet));
    const child = take(childTaxCredit(tables, filer, sheet));
    const credits = { other: NONE, care: NONE, elderly, education: NONE, savers, child, adoption: NONE };
    return { credits, tax, careExpenses: ZERO, paidOut: { education: ZERO, adoption: ZERO } };
  }

  const other = take(otherCredit(tables, filer, sheet), 'other_credit');
  const expenses = careExpenses(tables, filer, sheet);
  const care = take(careCredit(tables, filer, expenses, sheet), 'dependent_care');
  const elderly = takeElderly();
  const forEducation = educationCredits(tables, filer, sheet);
  const education = take(forEducation.nonRefundable, 'tuition');
  const savers = take(saversCredit(tables, filer, sheet));
  const child = take(childTaxCredit(tables, filer, sheet));
  const forAdoption = adoptionCredit(tables, filer, sheet);
  const adoption = take(forAdoption.nonRefundable, 'adoption');
  return {
    credits: { other, care, elderly, education, savers, child, adoption },
    tax,
    careExpenses: expenses,
    paidOut: { education: forEducation.refundable, adoption: forAdoption.refundable },
  };
}

interface RefundBasis extends Pick<TaxAfterCredits, 'credits' | 'paidOut'> {
  /** Those who count for the earned income credit. */
  children: readonly Dependent[];
  /** Social Security and Medicare tax, and the deductible part of self-employment tax. */
  payrollTax: Money;
}

export function refundableCredits(
  tables: FederalIncomeTaxTables,
  filer: FederalFiler,
  { credits, paidOut, children, payrollTax }: RefundBasis,
  sheet: Worksheet,
): RefundableCredits {
  sheet.section('Refundable federal credits');
  const earnedIncome = earnedIncomeCredit(tables, filer, children, sheet);
  const unused = credits.child.allowed.minus(credits.child.used);
  const child = refundableChildCredit(tables, filer, { unused, payrollTax, earnedIncomeCredit: earnedIncome }, sheet);
  const { education, adoption } = paidOut;
  if (education.gt(0)) sheet.step('Refundable American opportunity credit', education, tables.educationCredits);
  if (adoption.gt(0)) sheet.step('Refundable adoption credit', adoption, tables.adoptionCredit);
  return { earnedIncome, child, education, adoption };
}

/** Each is rounded to the cent, as its line is. */
export function refundableTotal({ earnedIncome, child, education, adoption }: RefundableCredits): Money {
  return roundToCent(earnedIncome).plus(roundToCent(child)).plus(roundToCent(education)).plus(roundToCent(adoption));
}

function otherCredit(tables: FederalIncomeTaxTables, { people }: FederalFiler, sheet: Worksheet): Money {
  const amount = paidFor(people, 'other_credit');
  if (amount.eq(0)) return amount;
  sheet.assume(otherCreditAsGiven());
  return sheet.less(tables.expenseKinds.other_credit.name, amount);
}
