// A retirement column may hold the dollars that were deducted, or the share of pay that the worker elected.
import type { Row } from '../files/table.ts';
import { dollarsInCell, withoutSign } from './cells.ts';
import type { Column } from './columns.ts';

/** A number above 100 is dollars and not a percentage. So is one above 25 that is written with cents. */
const MOST_PERCENT = 100;
export const USUAL_MOST_PERCENT = 25;

const SAYS_PERCENT = /%|pct|percent/i;

/** As in `K_401(k)%_Deduction`, which holds dollars. */
const DEDUCTED_BY_PERCENT = /%_deduction$/i;

function amountIn(cell: string, decimalCommas: boolean): number {
  return dollarsInCell(withoutSign(cell), decimalCommas) ?? 0;
}

/** A register may name a deduction for how it is figured, as in `401(k) plan %`, and print its dollars. */
export function printsDollars(heading: string, cells: readonly string[], decimalCommas: boolean): boolean {
  if (cells.some((cell) => cell.endsWith('%'))) return false;
  // Workers elect tenths or quarters of a percent, and not 18.36%.
  const isNoElection = (amount: number): boolean =>
    amount > MOST_PERCENT || (amount > 1 && [10, 25].every((step) => Math.round(amount * 100) % step !== 0));
  return cells.some((cell) => isNoElection(amountIn(cell, decimalCommas))) || DEDUCTED_BY_PERCENT.test(heading);
}

export function holdsDollars(
  heading: string,
  cells: readonly string[],
  decimalCommas: boolean,
  saysDollars: boolean,
): boolean {
  const amounts = cells.map((cell) => amountIn(cell, decimalCommas));
  const hasShares = SAYS_PERCENT.test(heading) || cells.some((cell) => cell.endsWith('%'));
  if (hasShares || amounts.some((amount) => amount > 0 && amount < 1)) return false;
  const isDollars = (cell: string, index: number): boolean =>
    cell.includes('$') ||
    (amounts[index] ?? 0) > (/[.,]\d\d$/.test(withoutSign(cell)) ? USUAL_MOST_PERCENT : MOST_PERCENT);
  return saysDollars || /\$|amount|amt/i.test(heading) || cells.some(isDollars);
}

/**
 * An election such as 6.67 looks like dollars. It is known by the amount beside it on most of `checks`, the register's
 * first rows. Where a plan by percentage and a plan by amount both print dollars, a worker has one or the other.
 */
export function withoutOddElections(columns: Column[], checks: readonly Row[], decimalCommas: boolean): Column[] {
  const amountAt = ({ cells }: Row, at: number): number => amountIn(cells[at]?.trim() ?? '', decimalCommas);
  return columns.map((column, at) => {
    const { heading, target, settled } = column;
    if (!target?.inDollars || settled || !SAYS_PERCENT.test(heading) || DEDUCTED_BY_PERCENT.test(heading))
      return column;
    const amountsAt = columns.flatMap((other, index) =>
      other.target?.name === target.name && !SAYS_PERCENT.test(other.heading) ? index : [],
    );
    const filled = checks.filter((row) => amountAt(row, at) > 0);
    const besideAmounts = filled.filter((row) => amountsAt.some((index) => amountAt(row, index) > 0));
    const isElection =
      2 * besideAmounts.length > filled.length && filled.every((row) => amountAt(row, at) <= MOST_PERCENT);
    return isElection ? { heading, settled: true, note: 'the amount is given' } : column;
  });
}
