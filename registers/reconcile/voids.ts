// Takes each void or reversal out of a worker's checks, together with the check that it cancels.
import { inPayOrder } from '../../capabilities/paycheck/register.ts';
import { type AmountColumns, type Amounts, printedPay } from './amounts.ts';
import type { CheckRow } from './check-store.ts';

/** As much of a row as tells which check it cancels. */
type Source = Pick<CheckRow, 'payDate' | 'amounts' | 'mark' | 'checkNumber'>;

export interface PrintedCheck<Row = CheckRow> {
  source: Row;
  amounts: Amounts;
}

export interface Voided<Row> {
  check: Row;
  /** The row that reverses it, if there is one. */
  reversal?: Row;
}

/** A reversal may leave out a check's hours and wage bases. */
const NOT_COMPARED = /^(hours|wages\.)/;

function cancels({ of: reversal }: Amounts, { of: check }: Amounts): boolean {
  return Object.keys({ ...reversal, ...check }).every(
    (name) => NOT_COMPARED.test(name) || (reversal[name] ?? 0) + (check[name] ?? 0) === 0,
  );
}

/** Deposits often share the number 0. */
function haveOneNumber(a: Source, b: Source): boolean {
  return /[1-9]/.test(a.checkNumber ?? '') && a.checkNumber === b.checkNumber;
}

/** A void may be a second row with no signs, which only the check's number ties to it. */
function isVoidedBy(copy: Source, check: Source): boolean {
  return haveOneNumber(copy, check) && !check.mark && check.payDate <= copy.payDate && check.amounts === copy.amounts;
}

/** The checks that stand, earliest first. A negative row that cancels no whole check stands too, as an adjustment. */
export function netVoids<Row extends Source>(
  rows: readonly Row[],
  columns: AmountColumns,
): { standing: PrintedCheck<Row>[]; voided: Voided<Row>[] } {
  const checks = inPayOrder(rows).map((source) => {
    const amounts = columns.unpack(source.amounts);
    const isUnsigned = source.mark === 'reversal' && printedPay(amounts) > 0;
    return { source, amounts: isUnsigned ? columns.unpack(source.amounts, -1) : amounts };
  });
  const standing = new Set(checks);
  const voided: Voided<Row>[] = [];
  for (const reversal of checks.filter(({ amounts }) => printedPay(amounts) < 0)) {
    const twins = [...standing].filter(
      ({ source, amounts }) => source.payDate <= reversal.source.payDate && cancels(reversal.amounts, amounts),
    );
    // A salary makes many equal checks, and the one that is cancelled decides which quarter loses the pay.
    const original =
      twins.findLast(({ source }) => haveOneNumber(source, reversal.source)) ??
      twins.findLast(({ source }) => source.mark === 'void') ??
      twins.at(-1);
    if (!original) continue;
    standing.delete(original);
    standing.delete(reversal);
    voided.push({ check: original.source, reversal: reversal.source });
  }
  for (const copy of [...standing].filter(({ source }) => source.mark === 'void')) {
    const original = [...standing].find(({ source }) => isVoidedBy(copy.source, source));
    if (!original) continue;
    standing.delete(original);
    standing.delete(copy);
    voided.push({ check: original.source, reversal: copy.source });
  }
  for (const check of standing) {
    // Some services keep a voided check and mark it, and some set its amounts to zero.
    const isMarked = check.source.mark === 'void' && printedPay(check.amounts) >= 0;
    if (!isMarked && Object.values(check.amounts.of).some(Boolean)) continue;
    standing.delete(check);
    voided.push({ check: check.source });
  }
  return { standing: [...standing], voided };
}
