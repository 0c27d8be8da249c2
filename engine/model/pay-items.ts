// Pay as payroll keeps it: a list of earnings and deductions, each of a kind that the tables describe.

import type { WorkerType } from './job.ts';
import { type Money, ZERO } from './money.ts';
import { sortedBy } from './records.ts';

export const EARNING_KINDS = [
  'bonus',
  'commission',
  'severance',
  'pto_payout',
  'rsu',
  'tips',
  'cash_tips',
  'overtime_premium',
  'group_term_life',
  'fringe',
  'reimbursement',
  'nso',
  'stock_sale',
  'owner_health',
  'housing_allowance',
  'special_pay',
] as const;

/** Kinds that share a limit have call on it in this order, however a caller lists them. */
export const DEDUCTION_KINDS = [
  '401k',
  '403b',
  '457b',
  'simple',
  'pension',
  'health',
  'hsa',
  'health_fsa',
  'dependent_care_fsa',
  'transit',
  'parking',
  'roth_401k',
  'roth_403b',
  'roth_457b',
  'espp',
  'after_tax',
] as const;

/** The plans whose catch-up a high earner must make after tax, each with its Roth account. */
export const ROTH_KINDS: { readonly [Id in KindId]?: KindId } = {
  '401k': 'roth_401k',
  '403b': 'roth_403b',
  '457b': 'roth_457b',
};

export const KIND_IDS = ['regular', ...EARNING_KINDS, ...DEDUCTION_KINDS] as const;

/** The families of pre-tax deductions, by which most taxes say what they leave out. */
export const PRETAX_FAMILIES = ['retirement', 'health', 'hsa'] as const;

/**
 * How an item moves the check. `imputed` benefits, `shares` and `reported` tips are taxed but add no cash to it, and
 * `expenses` are the reverse.
 */
export const PAY_FORMS = ['cash', 'imputed', 'shares', 'reported', 'expenses', 'deducted'] as const;

export type EarningKind = (typeof EARNING_KINDS)[number];
export type DeductionKind = (typeof DEDUCTION_KINDS)[number];
export type KindId = (typeof KIND_IDS)[number];
export type PretaxFamily = (typeof PRETAX_FAMILIES)[number];
export type PayForm = (typeof PAY_FORMS)[number];

/** Seldom paid on every check, so an amount without `per` may have been meant for the year. */
export const SELDOM_PAID: readonly KindId[] = ['bonus', 'severance', 'pto_payout', 'rsu', 'nso', 'stock_sale'];

/** What the tables say of one kind of earning or deduction. */
export interface PayKind {
  id: KindId;
  name: string;
  form: PayForm;
  /** Withheld on by the rules for a bonus. */
  supplemental?: true | undefined;
  /** Income tax is owed on it, but not withheld. */
  notWithheld?: true | undefined;
  /** No tax reaches it, unless that tax names it. */
  untaxed?: true | undefined;
  /** A state's payroll taxes leave it out. */
  noStatePayrollTax?: true | undefined;
  /** The only types of worker whose pay may be treated so. */
  paidTo?: readonly WorkerType[] | undefined;
  /** No order can reach it. */
  notGarnished?: true | undefined;
  /** Absent for a deduction that is taken after tax. */
  family?: PretaxFamily | undefined;
  /** A state or local tax is only presumed to treat it as it does its family, unless that tax names it. */
  presumed?: true | undefined;
  /** The law requires it, so it comes off pay before a garnishment's share is figured. */
  mandatory?: true | undefined;
  /** The ids of the limits that it counts toward. */
  limits?: readonly string[] | undefined;
}

export interface PayItem {
  kind: PayKind;
  amount: Money;
}

/** The items of one check, of part of one, or of a year. */
export type Pay = readonly PayItem[];

export function totalOf(pay: Pay, counts: (kind: PayKind) => unknown): Money {
  let total = ZERO;
  for (const { kind, amount } of pay) if (counts(kind)) total = total.plus(amount);
  return total;
}

export function amountOf(pay: Pay, ...ids: KindId[]): Money {
  let total = ZERO;
  for (const { kind, amount } of pay) if (ids.includes(kind.id)) total = total.plus(amount);
  return total;
}

export function isEarning({ form }: PayKind): boolean {
  return form !== 'deducted' && form !== 'expenses';
}

/** Everything earned, in cash or not, before any deduction. */
export function earned(pay: Pay): Money {
  return totalOf(pay, isEarning);
}

/** The part of pay that a state's payroll taxes may reach. */
export function statePayrollPay(pay: Pay): Pay {
  return pay.filter(({ kind }) => !kind.noStatePayrollTax);
}

/** A stub's gross pay. */
export function cashEarned(pay: Pay): Money {
  return totalOf(pay, ({ form }) => form === 'cash');
}

export function pretaxTotal(pay: Pay): Money {
  return totalOf(pay, ({ family }) => family);
}

export function afterTaxTotal(pay: Pay): Money {
  return totalOf(pay, ({ form, family }) => form === 'deducted' && !family);
}

/** One item for each kind that has an amount, in the kinds' own order. */
export function combined(pay: Pay): Pay {
  const items: PayItem[] = [];
  for (const item of pay) {
    if (item.amount.eq(0)) continue;
    const { kind } = item;
    const at = items.findIndex((each) => each.kind.id === kind.id);
    const earlier = at < 0 ? undefined : items[at];
    if (earlier) items[at] = { kind, amount: earlier.amount.plus(item.amount) };
    else items.push(item);
  }
  return sortedBy(items, ({ kind }) => KIND_IDS.indexOf(kind.id));
}
