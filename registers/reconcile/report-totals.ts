// A register's rows of totals, where each check has one row: every column of amounts must add up.
import { centsIn } from '../columns/cells.ts';
import type { Mark } from '../columns/marks.ts';
import { type DifferingTotal, netWeight, RunningTotals, TO_DATE } from '../columns/running-totals.ts';
import type { Row } from '../files/table.ts';
import type { RowPlan } from '../rows/row-inputs.ts';
import { isAmount } from './amounts.ts';

export class ReportTotals {
  readonly #plan: RowPlan;
  /** Gross pay comes first. */
  readonly #columns: { at: number; heading: string }[];
  readonly #totals = new RunningTotals();

  constructor(plan: RowPlan) {
    this.#plan = plan;
    this.#columns = plan.columns
      .flatMap(({ heading, target }, at) =>
        target && isAmount(target) && target.name !== 'hours' ? { at, heading, name: target.name } : [],
      )
      .sort((a, b) => Number(b.name === 'grossPay') - Number(a.name === 'grossPay'));
  }

  addCheck({ cells }: Row, mark: Mark): void {
    const weight = mark ? netWeight(mark, (this.#centsAt(cells, this.#columns[0]?.at ?? -1) ?? 0) > 0) : 1;
    this.#columns.forEach(({ at }, measure) => {
      this.#totals.add(measure, this.#centsAt(cells, at) ?? 0, weight);
    });
  }

  addTotal({ number, cells, values }: Row): void {
    const figures = this.#columns.flatMap(({ at, heading }, measure) => {
      const cents = this.#centsAt(cells, at);
      return cents === undefined ? [] : { heading, cents, measures: [measure] };
    });
    const isAligned = values || cells.length === this.#plan.columns.length;
    if (!isAligned || figures.length === 0 || cells.some((cell) => TO_DATE.test(cell))) return;
    this.#totals.addTotal(number, figures, cells.find((cell) => /total/i.test(cell)) ?? '');
  }

  get differing(): DifferingTotal[] {
    return this.#totals.differing;
  }

  #centsAt(cells: readonly string[], at: number): number | undefined {
    return centsIn(cells[at] ?? '', this.#plan.decimalCommas);
  }
}
