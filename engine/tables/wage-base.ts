// The part of pay that one tax reaches.
import { treatmentUnconfirmed } from '../../notes/tables.ts';
import { excess, type Money, ZERO } from '../model/money.ts';
import { isEarning, type Pay, type PayKind, PRETAX_FAMILIES } from '../model/pay-items.ts';
import type { Worksheet } from '../model/worksheet.ts';
import type { Treatment } from './schemas/group.ts';

/** A tax, or the group that defines its wages. */
export type WageRule = Treatment & { name: string };

function lists(names: readonly string[] | undefined, { id, family }: PayKind): boolean {
  return names !== undefined && (names.includes(id) || (family !== undefined && names.includes(family)));
}

/** Whether the tax leaves an earning out, or lets a deduction lower its wages. */
export function excludes(rule: WageRule, kind: PayKind): boolean {
  return (kind.untaxed || lists(rule.excludes, kind)) && !rule.taxes?.includes(kind.id);
}

/** With a sheet, a treatment that no source confirms is warned of. */
export function wagesFor(rule: WageRule, pay: Pay, sheet?: Worksheet): Money {
  let earnings = ZERO;
  let deductions = ZERO;
  for (const { kind, amount } of pay) {
    const excluded = excludes(rule, kind);
    if (isEarning(kind) && !excluded) earnings = earnings.plus(amount);
    else if (kind.form === 'deducted' && excluded) deductions = deductions.plus(amount);
  }
  if (sheet) warnOfUnconfirmed(rule, pay, sheet);
  return excess(earnings, deductions);
}

export const FEDERAL_WAGES: WageRule = { name: 'Federal wages', excludes: [...PRETAX_FAMILIES] };

/** A kind is pre-tax exactly where the tables give it a family, and federal income tax leaves out every family. */
export function federalWages(pay: Pay): Money {
  return wagesFor(FEDERAL_WAGES, pay);
}

function warnOfUnconfirmed(rule: WageRule, pay: Pay, sheet: Worksheet): void {
  if (!rule.unconfirmed && !pay.some(({ kind }) => kind.presumed)) return;
  const isPresumed = (kind: PayKind): boolean =>
    kind.presumed === true && excludes(rule, kind) && !rule.excludes.includes(kind.id);
  const doubtful = pay.filter(
    ({ kind, amount }) => (lists(rule.unconfirmed, kind) || isPresumed(kind)) && amount.gt(0),
  );
  if (doubtful.length === 0) return;
  const items = doubtful.map(({ kind }) => ({ name: kind.name, isExempt: excludes(rule, kind) }));
  sheet.warn(treatmentUnconfirmed({ tax: sheet.tax || rule.name, items }));
}
