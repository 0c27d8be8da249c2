// Columns headed only Regular and Overtime may hold hours. Read as pay, the overtime would go into code TT of box 12.
import type { Row } from '../files/table.ts';
import { centsIn } from './cells.ts';
import type { Column } from './columns.ts';
import { keyOf } from './headings.ts';

/** Wages that are this many times the Regular column, on most checks, show that it holds hours. */
const LEAST_TIMES = 5;

/** `checks` are the register's first rows. */
export function withoutOvertimeHours(columns: Column[], checks: readonly Row[], decimalCommas: boolean): Column[] {
  const centsOn = ({ cells }: Row, holds: (column: Column) => boolean): number =>
    columns.reduce((total, column, at) => total + ((holds(column) && centsIn(cells[at] ?? '', decimalCommas)) || 0), 0);
  const worked = checks
    .map((row) => ({
      regular: centsOn(row, ({ heading }) => /^reg(ular)?$/.test(keyOf(heading))),
      wages:
        centsOn(row, ({ target }) => target?.name === 'grossPay') -
        centsOn(row, ({ target }) => /^(earnings\.|overtimePay$)/.test(target?.name ?? '')),
    }))
    .filter(({ regular }) => regular > 0);
  const likeHours = worked.filter(({ regular, wages }) => wages >= LEAST_TIMES * regular);
  if (2 * likeHours.length <= worked.length) return columns;
  return columns.map((column) =>
    !column.settled && /^(overtime|ot)$/.test(keyOf(column.heading))
      ? { heading: column.heading, settled: true, note: 'it holds hours, so code TT of box 12 leaves it out' }
      : column,
  );
}
