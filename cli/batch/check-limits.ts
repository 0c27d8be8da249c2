// What `batch` leaves unchecked in a register, or judges otherwise than `reconcile` does.
import { quote } from '../../engine/model/errors.ts';
import { centsIn } from '../../registers/columns/cells.ts';
import { isForReconcile, mayHoldMoney, unreadCentsReader } from '../../registers/columns/columns.ts';
import { remarkFinder } from '../../registers/columns/marks.ts';
import type { Row } from '../../registers/files/table.ts';
import type { Outcome } from '../../registers/rows/compute-rows.ts';
import { NOT_IN_CASH } from '../../registers/rows/readings-of-gross.ts';
import type { RowPlan } from '../../registers/rows/row-inputs.ts';
import { Tally } from './tally.ts';

interface UnreadColumn {
  at: number;
  heading: string;
  centsIn: (cell: string) => number | undefined;
  holdsMoney: boolean;
}

export class CheckLimits {
  readonly #unread: UnreadColumn[];
  readonly #forReconcile: string[];
  readonly #remarkAt: (cells: readonly string[]) => number | undefined;
  readonly #hasImputedPay: (cells: readonly string[]) => boolean;
  readonly #mayBeVoid = new Tally();
  readonly #differWithImputedPay = new Tally();

  constructor({ columns, decimalCommas }: RowPlan) {
    this.#unread = columns.flatMap((column, at) =>
      mayHoldMoney(column)
        ? { at, heading: column.heading, centsIn: unreadCentsReader(column.heading, decimalCommas), holdsMoney: false }
        : [],
    );
    this.#forReconcile = columns.filter(isForReconcile).map(({ heading }) => quote(heading));
    this.#remarkAt = remarkFinder(columns);
    const imputedAt = columns.flatMap(({ target }, at) =>
      NOT_IN_CASH.some((kind) => target?.name === `earnings.${kind}`) ? at : [],
    );
    this.#hasImputedPay = (cells) => imputedAt.some((at) => centsIn(cells[at] ?? '', decimalCommas));
  }

  add(row: Row, { error, mismatch }: Outcome): void {
    const { cells } = row;
    for (const column of this.#unread) column.holdsMoney ||= Boolean(column.centsIn(cells[column.at] ?? ''));
    if (!error && this.#remarkAt(cells) !== undefined) this.#mayBeVoid.add(row);
    if (mismatch && this.#hasImputedPay(cells)) this.#differWithImputedPay.add(row);
  }

  get warnings(): string[] {
    return [
      this.#forReconcile.length > 0 &&
        `${this.#forReconcile.join(', ')} went unchecked. Only us-paycheck reconcile reads the employer's taxes and printed wage bases.`,
      this.#differWithImputedPay.count > 0 &&
        `${this.#differWithImputedPay}: a check with imputed pay may differ and still be right. An employer may withhold income tax on group-term life, or charge more tax than the check's cash covers. Only us-paycheck reconcile allows for that.`,
    ].filter((warning) => warning !== false);
  }

  /** Why the check is not complete, even if every row matches. */
  get gaps(): string[] {
    const unread = this.#unread.filter(({ holdsMoney }) => holdsMoney).map(({ heading }) => quote(heading));
    return [
      unread.length > 0 && `the amounts in ${unread.join(', ')} were not understood`,
      this.#mayBeVoid.count > 0 && `a remark may void ${this.#mayBeVoid}`,
    ].filter((gap) => gap !== false);
  }
}
