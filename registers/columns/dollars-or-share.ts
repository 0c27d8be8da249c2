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

/** The columns that a deduction may be a share of. */
const PAY = /^(grossPay|grossPerPeriod|regularPay)$/;

/** Whether `amount` is `percent` of `pay`, where the percentage may have been rounded to two decimals. */
function isPercentOf(pay: number, percent: number, amount: number): boolean {
  return Math.abs((pay * percent) / 100 - amount) <= pay * 0.00005 + 0.01;
}

/** Whether `amount` is a whole or half percentage of `pay`, to the cent. */
function isRoundShareOf(pay: number, amount: number): boolean {
  const percent = Math.round((200 * amount) / pay) / 2;
  return percent >= 1 && Math.abs((pay * percent) / 100 - amount) < 0.01;
}

/**
 * An election such as 6.67 looks like dollars. It is known by an amount beside it that is that share of the pay, on any
 * of `checks`, the register's first rows. Dollars are known by being a round share of the pay. Failing both, it is an
 * election if most rows have an amount beside it, since few workers have a plan by percentage and a plan by amount.
 */
export function withoutOddElections(columns: Column[], checks: readonly Row[], decimalCommas: boolean): Column[] {
  const amountAt = ({ cells }: Row, at: number): number => amountIn(cells[at]?.trim() ?? '', decimalCommas);
  const amountsIn = (row: Row, isWanted: (column: Column) => boolean): number[] =>
    columns.flatMap((column, at) => (isWanted(column) ? amountAt(row, at) : [])).filter((amount) => amount > 0);
  return columns.map((column, at) => {
    const { heading, target, settled } = column;
    if (!target?.inDollars || settled || !SAYS_PERCENT.test(heading) || DEDUCTED_BY_PERCENT.test(heading))
      return column;
    const rows = checks
      .filter((row) => amountAt(row, at) > 0)
      .map((row) => ({
        own: amountAt(row, at),
        pays: amountsIn(row, (other) => PAY.test(other.target?.name ?? '')),
        beside: amountsIn(row, (other) => other.target?.name === target.name && !SAYS_PERCENT.test(other.heading)),
      }));
    if (rows.some(({ own }) => own > MOST_PERCENT)) return column;
    const givesAmount = rows.some(({ own, pays, beside }) =>
      pays.some((pay) => beside.some((amount) => isPercentOf(pay, own, amount))),
    );
    const isMost = (count: number): boolean => 2 * count > rows.length;
    const areDollars = isMost(rows.filter(({ own, pays }) => pays.some((pay) => isRoundShareOf(pay, own))).length);
    const isElection = givesAmount || (!areDollars && isMost(rows.filter(({ beside }) => beside.length > 0).length));
    return isElection ? { heading, settled: true, note: 'the amount is given' } : column;
  });
}
