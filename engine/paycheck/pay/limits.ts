// The yearly and monthly limits on deductions.

import {
  deductionLimitReached,
  hsaLimitReached,
  monthlyLimitAhead,
  retirementLimitReached,
} from '../../../notes/deduction-limits.ts';
import { doubtfulFigure } from '../../../notes/tables.ts';
import { monthIn } from '../../model/calendar.ts';
import { type HsaCoverage, type Job, PERIODS_PER_YEAR } from '../../model/job.ts';
import { inMonth, type Ledger } from '../../model/ledger.ts';
import { excess, type Money, min, money, ZERO } from '../../model/money.ts';
import { DEDUCTION_KINDS, type DeductionKind, type Pay, type PayItem, totalOf } from '../../model/pay-items.ts';
import { remembered } from '../../model/records.ts';
import type { Group } from '../../model/table-group.ts';
import type { Worksheet } from '../../model/worksheet.ts';
import type { Tables } from '../../tables/load.ts';
import { lookUp } from '../../tables/read.ts';
import type { Lookup } from '../../tables/schemas/group.ts';
import type { OtherLimit } from '../../tables/schemas/pay.ts';
import type { PayWindow } from './pay-window.ts';

export type Worker = Pick<Job, 'age' | 'filingStatus' | 'hsaCoverage' | 'likelyHsaCoverage' | 'employerHsaAnnual'>;

/** A limit as it stands for one worker. */
export interface Limit extends Pick<OtherLimit, 'per' | 'excessAfterTax' | 'catchUpCaution' | 'whenReached'> {
  id: string;
  group: Group;
  beforeCatchUp: Money;
  /** Nothing if the worker's age is not known. */
  catchUp: Money | undefined;
  /** The most that the worker can have deducted. */
  amount: Money;
}

export function limitFor({ federal: { limits } }: Tables, id: string, worker: Worker): Limit {
  const limitOf = (group: Group & { catchUp?: Lookup | undefined }, limit: number, paidByEmployer = 0): Limit => {
    const catchUp = group.catchUp ? catchUpAt(worker.age, group.catchUp) : ZERO;
    const amount = excess(money(limit).plus(catchUp ?? 0), paidByEmployer);
    return { id, group, per: 'year', beforeCatchUp: money(limit), catchUp, amount };
  };
  const { retirement, hsa, others } = limits;
  if (id === 'retirement') return limitOf(retirement, retirement.limit);
  if (id === 'hsa') {
    return limitOf(hsa, hsaCoverageOf(worker) === 'self' ? hsa.selfOnly : hsa.family, worker.employerHsaAnnual);
  }
  const other = others?.[id];
  if (!other) throw new Error(`The tables have no limit called ${id}.`);
  const { per, excessAfterTax, catchUpCaution, whenReached, limitIfSeparate = other.limit } = other;
  const limit = worker.filingStatus === 'separate' ? limitIfSeparate : other.limit;
  return Object.assign(limitOf(other, limit), { per, excessAfterTax, catchUpCaution, whenReached });
}

function catchUpAt(age: number | undefined, byAge: Lookup): Money | undefined {
  return age === undefined ? undefined : lookUp(byAge, money(age));
}

export function hsaCoverageOf({ hsaCoverage, likelyHsaCoverage }: Worker): HsaCoverage {
  return hsaCoverage ?? likelyHsaCoverage ?? 'family';
}

const kindsByLimit = remembered((kinds: Tables['kinds']) => {
  const under = (limit: string): DeductionKind[] => DEDUCTION_KINDS.filter((id) => kinds[id]?.limits?.includes(limit));
  return new Map(DEDUCTION_KINDS.flatMap((id) => kinds[id]?.limits ?? []).map((limit) => [limit, under(limit)]));
});

/** The kinds that count toward a limit. */
export function kindsUnder({ kinds }: Tables, limitId: string): readonly DeductionKind[] {
  return kindsByLimit(kinds).get(limitId) ?? [];
}

/** What the ledger holds of every kind that counts toward a limit: in the year, or in one month. */
export function usedOf(tables: Tables, limitId: string, ytd: Ledger, month?: string): Money {
  let used = ZERO;
  for (const id of kindsUnder(tables, limitId)) used = used.plus(ytd.amount(month ? inMonth(id, month) : id));
  return used;
}

export interface Limited {
  allowed: Money;
  /** The part over a limit that is deducted all the same, after tax. */
  afterTax: Money;
}

/** As much of a deduction as each of its limits leaves room for, after the year so far and what is already `taken`. */
export function withinLimits(
  tables: Tables,
  wanted: PayItem,
  taken: Pay,
  worker: Worker,
  window: PayWindow,
  sheet: Worksheet,
): Limited {
  const limited = { allowed: wanted.amount, afterTax: ZERO };
  for (const id of wanted.kind.limits ?? []) {
    const limit = limitFor(tables, id, worker);
    sheet.use(limit.group);
    const takenOfLimit = totalOf(taken, ({ limits }) => limits?.includes(id));
    const { fits, isFirstOfMonth, usesCatchUp } = fitUnder(tables, limit, limited.allowed, takenOfLimit, window);
    if (fits.lt(limited.allowed)) {
      sheet.step(`${wanted.kind.name}: room left under its limit`, fits, limit.group);
      warnOfLimit(wanted, limit, sheet);
      if (limit.excessAfterTax) limited.afterTax = limited.allowed.minus(fits);
      limited.allowed = fits;
    } else if (isFirstOfMonth) assumeFirstOfMonth(wanted, limit, window, sheet);
    if (usesCatchUp && limit.catchUpCaution) sheet.warn(doubtfulFigure(limit.catchUpCaution));
  }
  return limited;
}

interface Fit {
  fits: Money;
  isFirstOfMonth: boolean;
  usesCatchUp: boolean;
}

function fitUnder(tables: Tables, limit: Limit, wanted: Money, taken: Money, window: PayWindow): Fit {
  const { id, per, catchUp, beforeCatchUp } = limit;
  const most = limit.amount.times(timesAllowed(limit, window));
  return window.payday.ask(({ ytd, payDate }) => {
    const month = per === 'month' && payDate ? monthIn(payDate) : undefined;
    const used = taken.plus(per === 'year' || month ? usedOf(tables, id, ytd, month) : ZERO);
    const fits = min(wanted, excess(most, used));
    const usesCatchUp = Boolean(catchUp?.gt(0)) && used.plus(fits).gt(beforeCatchUp);
    return { fits, isFirstOfMonth: per === 'month' && used.eq(0), usesCatchUp };
  });
}

const MONTHS = PERIODS_PER_YEAR.monthly;

function timesAllowed({ per }: Limit, { checks, frequency }: PayWindow): number {
  return per === 'year' ? 1 : Math.max(1, (MONTHS * checks) / PERIODS_PER_YEAR[frequency]);
}

export function warnOfLimit({ kind }: PayItem, limit: Limit, sheet: Worksheet): void {
  const { id, amount, per, excessAfterTax, catchUp, whenReached } = limit;
  const reached = { retirement: retirementLimitReached, hsa: hsaLimitReached }[id] ?? deductionLimitReached;
  sheet.warn(
    reached({
      deduction: kind.name,
      limit: amount,
      per,
      restAfterTax: excessAfterTax,
      mayCatchUp: !catchUp,
      advice: whenReached,
    }),
  );
}

function assumeFirstOfMonth({ kind, amount }: PayItem, limit: Limit, window: PayWindow, sheet: Worksheet): void {
  const atThisPace = amount.times(Math.floor(PERIODS_PER_YEAR[window.frequency] / MONTHS));
  if (window.checks > 1 || atThisPace.lte(limit.amount)) return;
  sheet.warn(monthlyLimitAhead({ deduction: kind.name, limit: limit.amount }));
}
