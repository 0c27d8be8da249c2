// A job's deductions as pay items, each within its limits.

import type { Job } from '../../model/job.ts';
import { excess, type Money, min, roundToCent, ZERO } from '../../model/money.ts';
import {
  amountOf,
  combined,
  DEDUCTION_KINDS,
  type DeductionKind,
  type Pay,
  type PayItem,
  totalOf,
} from '../../model/pay-items.ts';
import { distinct, sortedBy } from '../../model/records.ts';
import type { Worksheet } from '../../model/worksheet.ts';
import { payItem, type Tables } from '../../tables/load.ts';
import { type Earnings, warnOfDuplicates } from './earnings.ts';
import { noteEmployersHsa, noteHsaTerms } from './hsa.ts';
import { withinLimits } from './limits.ts';
import { amountOver, type PayWindow } from './pay-window.ts';
import { withRothCatchUp } from './roth-catch-up.ts';

export interface Deductions {
  items: Pay;
  /** The pre-tax part that comes out of regular pay rather than supplemental pay. Empty if there is no supplemental pay. */
  fromRegular: Pay;
}

export function deductionsOf(
  tables: Tables,
  job: Job,
  earnings: Earnings,
  window: PayWindow,
  sheet: Worksheet,
): Deductions {
  warnOfDuplicates(job.deductions, sheet);
  noteEmployersHsa(tables, job, sheet);
  const { regular, supplemental } = earnings.deferrable;
  const hasSupplemental = earnings.items.some(({ kind }) => kind.supplemental);
  const items: PayItem[] = [];
  const fromRegular: PayItem[] = [];
  let regularLeft = totalOf(
    earnings.items,
    (kind) => kind.form !== 'expenses' && !kind.supplemental && !kind.notWithheld && !kind.untaxed,
  );

  const kinds = sortedBy(
    job.deductions.map(({ kind }) => kind),
    (id) => DEDUCTION_KINDS.indexOf(id),
  );
  for (const id of distinct(kinds)) {
    const total = wantedOn(regular.plus(supplemental), id, job, window);
    if (total.eq(0)) continue;

    const wanted = payItem(tables, id, total);
    if (id === 'hsa') noteHsaTerms(tables, job, total, window, sheet);
    const { allowed, afterTax } = withinLimits(tables, wanted, items, job, window, sheet);
    items.push({ kind: wanted.kind, amount: allowed }, payItem(tables, 'after_tax', afterTax));
    if (!hasSupplemental || !wanted.kind.family) continue;
    // A fixed amount is taken from supplemental pay only when regular pay cannot cover it.
    const amount = min(min(allowed, wantedOn(regular, id, job, window)), regularLeft);
    fromRegular.push({ kind: wanted.kind, amount });
    regularLeft = excess(regularLeft, amount);
  }
  const pay = withRothCatchUp(tables, job, [...earnings.items, ...combined(items)], window, sheet);
  return {
    items: pay.filter(({ kind }) => kind.form === 'deducted'),
    fromRegular: fromRegular.map(({ kind, amount }) => ({ kind, amount: min(amount, amountOf(pay, kind.id)) })),
  };
}

/** What the job's deductions of one kind ask for, where their fractions apply to this pay. */
function wantedOn(pay: Money, id: DeductionKind, job: Job, window: PayWindow): Money {
  let share = ZERO;
  let fixed = ZERO;
  for (const deduction of job.deductions) {
    if (deduction.kind !== id) continue;
    share = share.plus(deduction.fraction ?? 0);
    if (deduction.amount) fixed = fixed.plus(amountOver(window, deduction));
  }
  return roundToCent(pay.times(share)).plus(fixed);
}
