// Builds a job's pay items, for one check or for a year.
import type { Job } from '../../model/job.ts';
import { cashEarned, combined, type Pay, totalOf } from '../../model/pay-items.ts';
import type { Worksheet } from '../../model/worksheet.ts';
import type { Tables } from '../../tables/load.ts';
import { reviewPayAmount } from '../review/pay-amount.ts';
import { deductionsOf } from './deductions.ts';
import { earningsOf, warnOfRepeatedEarnings } from './earnings.ts';
import { type PayWindow, wholeYear } from './pay-window.ts';
import { regularPayForYear } from './regular-pay.ts';
import type { RegularPay } from './workweeks.ts';

/** All the items, and the two parts that are withheld on by different rules. */
export type SplitPay = Record<'all' | 'regular' | 'supplemental', Pay>;

export function buildPayItems(
  tables: Tables,
  job: Job,
  regularPay: RegularPay,
  window: PayWindow,
  sheet: Worksheet,
): SplitPay {
  const earnings = earningsOf(tables, job, regularPay, window, sheet);
  sheet.step(window.isOneCheck ? 'Gross pay' : 'Gross pay for the year', cashEarned(earnings.items));
  const { items: deductions, fromRegular } = deductionsOf(tables, job, earnings, window, sheet);
  for (const { kind, amount } of deductions) sheet.less(kind.name, amount);

  const supplemental = earnings.items.filter(({ kind }) => kind.supplemental);
  const all = [...earnings.items, ...deductions];
  if (supplemental.length === 0) return { all, regular: all, supplemental };
  const regular = earnings.items.filter(({ kind }) => !kind.supplemental);
  const fromSupplemental = deductions
    .filter(({ kind }) => kind.family)
    .map(({ kind, amount }) => ({ kind, amount: amount.minus(totalOf(fromRegular, (each) => each === kind)) }));
  return { all, regular: [...regular, ...fromRegular], supplemental: combined([...supplemental, ...fromSupplemental]) };
}

/** A job's items over a whole year. */
export function annualPay(tables: Tables, job: Job, sheet: Worksheet): Pay {
  sheet.section('Pay');
  reviewPayAmount(job, sheet);
  warnOfRepeatedEarnings(job, sheet);
  return buildPayItems(tables, job, regularPayForYear(tables, job, sheet), wholeYear(job.frequency), sheet).all;
}
