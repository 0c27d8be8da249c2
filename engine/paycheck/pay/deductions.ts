// A job's deductions as pay items, each within its limits.

import type { Job } from '../../model/job.ts';
import { excess, type Money, min, roundToCent, sum } from '../../model/money.ts';
import { amountOf, combined, DEDUCTION_KINDS, type Pay, type PayItem, totalOf } from '../../model/pay-items.ts';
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
  /** The pre-tax part that comes out of regular pay. The rest comes out of supplemental pay. */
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
    const ofKind = job.deductions.filter(({ kind }) => kind === id);
    const share = sum(ofKind.map(({ fraction = 0 }) => fraction));
    const fixed = sum(ofKind.map((deduction) => amountOver(window, deduction)));
    const wantedOn = (pay: Money): Money => roundToCent(pay.times(share)).plus(fixed);
    const total = wantedOn(regular.plus(supplemental));
    if (total.eq(0)) continue;

    const wanted = payItem(tables, id, total);
    if (id === 'hsa') noteHsaTerms(tables, job, total, window, sheet);
    const { allowed, afterTax } = withinLimits(tables, wanted, items, job, window, sheet);
    items.push({ kind: wanted.kind, amount: allowed }, payItem(tables, 'after_tax', afterTax));
    if (!wanted.kind.family) continue;
    // A fixed amount is taken from supplemental pay only when regular pay cannot cover it.
    const amount = min(min(allowed, wantedOn(regular)), regularLeft);
    fromRegular.push({ kind: wanted.kind, amount });
    regularLeft = excess(regularLeft, amount);
  }
  const pay = withRothCatchUp(tables, job, [...earnings.items, ...combined(items)], window, sheet);
  return {
    items: pay.filter(({ kind }) => kind.form === 'deducted'),
    fromRegular: fromRegular.map(({ kind, amount }) => ({ kind, amount: min(amount, amountOf(pay, kind.id)) })),
  };
}
