// A job's earnings as items: its regular pay, and everything paid beside it.

import {
  earningOnEveryCheck,
  earningSpreadOverYear,
  fractionOfCashPay,
  fractionOfRegularPay,
  givenTwice,
} from '../../../notes/pay.ts';
import { type ItemSource, type Job, PERIODS_PER_YEAR } from '../../model/job.ts';
import { type Money, roundToCent, ZERO } from '../../model/money.ts';
import { combined, type Pay, type PayItem, SELDOM_PAID, totalOf } from '../../model/pay-items.ts';
import type { Worksheet } from '../../model/worksheet.ts';
import { payItem, type Tables } from '../../tables/load.ts';
import { noteWorkerRules } from '../worker-rules.ts';
import { amountOver, type PayWindow } from './pay-window.ts';
import type { RegularPay } from './workweeks.ts';

export interface Earnings {
  items: Pay;
  /** The pay that percentage deductions apply to: regular cash pay, and supplemental pay marked `retirement`. */
  deferrable: Record<'regular' | 'supplemental', Money>;
}

export function earningsOf(
  tables: Tables,
  job: Job,
  regular: RegularPay,
  window: PayWindow,
  sheet: Worksheet,
): Earnings {
  warnOfDuplicates(job.earnings, sheet);
  noteWorkerRules(tables, job, sheet);
  const listed = job.earnings.map((earning): PayItem & { deferrable?: boolean | undefined } => {
    const { kind, amount } = payItem(tables, earning.kind, amountOver(window, earning));
    return { kind, amount, deferrable: earning.retirement };
  });
  const items = combined([
    payItem(tables, 'regular', roundToCent(regular.gross).minus(regular.overtimePremium)),
    payItem(tables, 'overtime_premium', regular.overtimePremium),
    ...listed,
  ]);
  if (listed.length > 0 && regular.gross.gt(0)) sheet.step('Regular pay', roundToCent(regular.gross));
  for (const { kind, amount } of combined(listed)) sheet.step(kind.name, amount);

  const marked = listed.filter(({ deferrable }) => deferrable);
  const deferrable = {
    regular: totalOf(items, ({ form, supplemental, untaxed }) => form === 'cash' && !supplemental && !untaxed),
    supplemental:
      marked.length === 0 ? ZERO : totalOf(marked, ({ form, supplemental }) => form === 'cash' && supplemental),
  };
  if (marked.some(({ kind }) => kind.form !== 'cash')) {
    sheet.assume(fractionOfCashPay());
  }
  noteUndeferredPay(
    listed.filter((item) => !item.deferrable),
    job,
    sheet,
  );
  return { items, deferrable };
}

/** The part of pay that income tax is withheld on. */
export function withheldOn(pay: Pay): Pay {
  return pay.filter(({ kind }) => !kind.notWithheld);
}

export function warnOfDuplicates(items: readonly ItemSource[], sheet: Worksheet): void {
  for (const { field, sameAs } of items) {
    if (field && sameAs) sheet.warn(givenTwice({ field, sameAs }));
  }
}

function noteUndeferredPay(unmarked: Pay, job: Job, sheet: Worksheet): void {
  if (totalOf(unmarked, ({ form, supplemental }) => form === 'cash' && supplemental).eq(0)) return;
  if (!job.deductions.some(({ fraction }) => fraction)) return;
  sheet.assume(fractionOfRegularPay());
}

/** For an answer about one check. */
export function warnOfSpreadEarnings({ earnings, frequency }: Job, sheet: Worksheet): void {
  const checks = PERIODS_PER_YEAR[frequency];
  for (const { kind, amount, per } of earnings) {
    if (per === 'year' && checks > 1 && SELDOM_PAID.includes(kind))
      sheet.warn(earningSpreadOverYear({ kind, amount, checks }));
  }
}

/** For an answer that repeats the job's earnings on every check of a year. */
export function warnOfRepeatedEarnings({ earnings, frequency }: Job, sheet: Worksheet): void {
  const periods = PERIODS_PER_YEAR[frequency];
  for (const { kind, amount, per } of earnings) {
    if (per || periods === 1 || !SELDOM_PAID.includes(kind)) continue;
    sheet.warn(earningOnEveryCheck({ kind, amount, checks: periods }));
  }
}
