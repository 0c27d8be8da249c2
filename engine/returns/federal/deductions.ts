// What comes off adjusted gross income to give federal taxable income, and the choice to itemize.

import { expenseGivesNoBenefit } from '../../../notes/federal-return.ts';
import { excess, type Money, min, sum, ZERO } from '../../model/money.ts';
import { Worksheet } from '../../model/worksheet.ts';
import { expectFigures } from '../../tables/load.ts';
import { forStatus } from '../../tables/read.ts';
import type { FederalIncomeTaxTables } from '../../tables/schemas/federal-return.ts';
import type { Brackets } from '../../tables/schemas/group.ts';
import { expensesWithTrait, haveOnlyWages, paidFor } from '../other-income.ts';
import type { FederalFiler } from './adjusted-gross-income.ts';
import { businessDeduction } from './business-deduction.ts';
import { carLoanDeduction, payDeduction, seniorDeduction } from './schedule-1a.ts';
import { noteItemizing, type ScheduleA, scheduleA, withTopBracketLimit } from './schedule-a.ts';
import { standardDeduction } from './standard-deduction.ts';

export interface FederalDeductions {
  /** The standard deduction with its additions, even if the return itemizes. */
  standard: Money;
  /** Zero unless the return itemizes. */
  itemized: Money;
  /** Present whenever an expense that can be itemized was given, even if the return does not itemize. */
  scheduleA: ScheduleA | undefined;
  /** Gifts in cash, on a return that does not itemize. */
  gifts: Money;
  tips: Money;
  overtime: Money;
  carLoan: Money;
  senior: Money;
  business: Money;
  total: Money;
}

/** With `itemizesAnyway`, the return itemizes even if the standard deduction is larger. */
export function federalDeductions(
  tables: FederalIncomeTaxTables,
  filer: FederalFiler,
  { brackets, itemizesAnyway }: { brackets: Brackets; itemizesAnyway: boolean },
  sheet: Worksheet,
): FederalDeductions {
  const standard = standardDeduction(tables, filer, sheet);
  if (haveOnlyWages(filer.people)) return onWagesAlone(tables, filer, standard, sheet);
  const beforeLimit = scheduleA(tables, filer, sheet);
  const tips = payDeduction('tips', tables.tipsDeduction, filer, sheet);
  const overtime = payDeduction('overtime', tables.overtimeDeduction, filer, sheet);
  const carLoan = carLoanDeduction(tables, filer, sheet);
  const senior = seniorDeduction(tables, filer, sheet);
  const onSchedule1a = sum([tips, overtime, carLoan, senior]);
  const income = filer.adjustedGrossIncome.minus(onSchedule1a);

  // The business deduction is figured without the limit for the top bracket, and that limit is measured after it.
  const limited = (schedule: ScheduleA): ScheduleA => {
    const business = businessDeduction(tables, filer, excess(income, schedule.total), new Worksheet());
    return withTopBracketLimit(tables, schedule, excess(income.minus(business), brackets.at(-1)?.from ?? 0), sheet);
  };
  const schedule = beforeLimit && limited(beforeLimit);
  const giftsInstead = nonItemizerGifts(tables, filer);
  const otherwise = standard.plus(giftsInstead);
  const itemized = schedule && (itemizesAnyway || schedule.total.gt(otherwise)) ? schedule.total : ZERO;
  const gifts = itemized.gt(0) ? ZERO : giftsInstead;
  if (itemized.gt(0)) {
    sheet.less('Itemized deductions, taken instead of the standard deduction', itemized);
    noteItemizing(tables, filer, sheet);
  } else if (schedule) noteNotItemizing(tables, filer, { total: schedule.total, standard, gifts }, sheet);

  const withoutLimit = itemized.gt(0) ? (beforeLimit?.total ?? ZERO) : otherwise;
  const business = businessDeduction(tables, filer, excess(income, withoutLimit), sheet);
  const total = sum([itemized.gt(0) ? itemized : otherwise, onSchedule1a, business]);
  return { standard, itemized, scheduleA: schedule, gifts, tips, overtime, carLoan, senior, business, total };
}

/** Every other deduction needs an expense or a business. */
function onWagesAlone(
  tables: FederalIncomeTaxTables,
  filer: FederalFiler,
  standard: Money,
  sheet: Worksheet,
): FederalDeductions {
  const tips = payDeduction('tips', tables.tipsDeduction, filer, sheet);
  const overtime = payDeduction('overtime', tables.overtimeDeduction, filer, sheet);
  const senior = seniorDeduction(tables, filer, sheet);
  const total = sum([standard, tips, overtime, senior]);
  return {
    standard,
    itemized: ZERO,
    scheduleA: undefined,
    gifts: ZERO,
    tips,
    overtime,
    carLoan: ZERO,
    senior,
    business: ZERO,
    total,
  };
}

function nonItemizerGifts(tables: FederalIncomeTaxTables, { people, status }: FederalFiler): Money {
  const given = paidFor(people, 'charity');
  return given.eq(0) ? ZERO : min(given, forStatus(giftRule(tables).cap, status));
}

function giftRule(tables: FederalIncomeTaxTables): NonNullable<FederalIncomeTaxTables['nonItemizerGifts']> {
  return expectFigures(tables.nonItemizerGifts, 'gifts to charity');
}

function noteNotItemizing(
  tables: FederalIncomeTaxTables,
  { people }: FederalFiler,
  { total, standard, gifts }: Record<'total' | 'standard' | 'gifts', Money>,
  sheet: Worksheet,
): void {
  if (gifts.gt(0)) sheet.less(sheet.use(giftRule(tables)).name, gifts);
  const unused = expensesWithTrait(tables, people, 'itemized').filter(
    ({ kind, amount, isTotal }) => kind !== 'charity' && amount.gt(0) && !isTotal,
  );
  const expenses = [...new Set(unused.map(({ kind }) => tables.expenseKinds[kind].name))];
  if (expenses.length === 0) return;
  sheet.warn(expenseGivesNoBenefit({ expenses, why: { reason: 'standard-is-larger', total, standard, gifts } }));
}
