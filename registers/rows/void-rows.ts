// The rows of a register that `batch` leaves out: each void or reversal, and the check that it cancels.
import type { IsoDate } from '../../engine/model/calendar.ts';
import { RequestError } from '../../engine/model/errors.ts';
import { centsIn } from '../columns/cells.ts';
import { isCheckNumber } from '../columns/headings.ts';
import { type Mark, markFinder } from '../columns/marks.ts';
import type { Row } from '../files/table.ts';
import { AmountColumns } from '../reconcile/amounts.ts';
import { netVoids } from '../reconcile/voids.ts';
import { vendorMeaning } from '../vendors/vendor-headings.ts';
import { PAY_SOURCES } from './pay.ts';
import type { RowPlan } from './row-inputs.ts';

export class VoidRows {
  readonly markOn: (cells: readonly string[]) => Mark;
  readonly #amounts: AmountColumns;
  readonly #payAt: number[];
  readonly #checkNumberAt: number;
  readonly #decimalCommas: boolean;

  constructor({ columns, decimalCommas }: RowPlan) {
    const statusAt = columns.findIndex(({ heading, target }) => !target && vendorMeaning(heading) === 'checkStatus');
    this.markOn = markFinder(columns, statusAt);
    // A column that is not understood has no part in matching a reversal to its check.
    this.#amounts = new AmountColumns(
      columns.map((column) => ({ ...column, settled: true })),
      decimalCommas,
    );
    this.#payAt = columns.flatMap(({ target }, at) => (PAY_SOURCES.includes(target?.name ?? '') ? at : []));
    this.#checkNumberAt = columns.findIndex(({ heading }) => isCheckNumber(heading));
    this.#decimalCommas = decimalCommas;
  }

  /** It is left out whatever it cancels. A row with negative pay is refused instead, unless its check is found. */
  isMarked(row: Row): boolean {
    return this.markOn(row.cells) !== undefined && !this.#takesPayBack(row);
  }

  mayCancel(row: Row): boolean {
    return this.markOn(row.cells) !== undefined || this.#takesPayBack(row);
  }

  /** Every row must be noted first, since a whole column shows which sign it gives to taxes. */
  note(row: Row): void {
    this.#pack(row);
  }

  /** The rows to leave out, of all that one worker has. */
  among(checks: readonly { row: Row; payDate: IsoDate }[]): Set<Row> {
    if (!checks.some(({ row }) => this.mayCancel(row))) return new Set();
    const sources = checks.flatMap(({ row, payDate }) => {
      const [amounts, checkNumber] = [this.#pack(row), row.cells[this.#checkNumberAt]?.trim()];
      const mark = this.markOn(row.cells);
      return amounts === undefined || !payDate ? [] : { row, payDate, amounts, mark, checkNumber };
    });
    const pairs = netVoids(sources, this.#amounts).voided.flatMap(({ check, reversal }) =>
      reversal ? [check.row, reversal.row] : [],
    );
    return new Set([...pairs, ...checks.map(({ row }) => row).filter((row) => this.isMarked(row))]);
  }

  #takesPayBack({ cells }: Row): boolean {
    return this.#payAt.some((at) => (centsIn(cells[at] ?? '', this.#decimalCommas) ?? 0) < 0);
  }

  /** Undefined if a cell is no amount, for which the row is refused in its turn. */
  #pack({ cells }: Row): string | undefined {
    try {
      return this.#amounts.pack(cells);
    } catch (error) {
      if (error instanceof RequestError) return undefined;
      throw error;
    }
  }
}
