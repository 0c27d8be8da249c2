// Gusto's journal by job: a worker's row has one line of pay, and the other lines follow in rows with no name.
import { isBlank } from '../columns/cells.ts';
import { keyOf } from '../columns/headings.ts';
import { FileError, type InputOf, type Row } from '../files/table.ts';
import { lineHeading } from './line-lists.ts';
import { addTo, amountIn, type WideRow, type WideTable } from './wide-table.ts';

const HEADINGS = ['job', 'paytype', 'amount', 'hours', 'rate'];
const NEEDED = 3;

export class JobLines {
  /** The columns that describe a line, in the order of `HEADINGS`. */
  readonly columns: readonly number[];
  readonly #wide: WideTable;
  readonly #inputOf: InputOf;
  readonly #decimalCommas: boolean;
  #check: WideRow | undefined;
  /** Below Totals, the lines of all the worker's jobs are given again, added up. */
  #isInTotals = false;

  static areIn({ cells }: Row): boolean {
    return HEADINGS.slice(0, NEEDED).every((key) => cells.some((cell) => keyOf(cell) === key));
  }

  constructor(header: Row, wide: WideTable, inputOf: InputOf, decimalCommas: boolean) {
    this.columns = HEADINGS.map((key) => header.cells.findIndex((cell) => keyOf(cell) === key));
    this.#wide = wide;
    this.#inputOf = inputOf;
    this.#decimalCommas = decimalCommas;
  }

  /** Whether the row is only a further line of the check above. */
  continues({ cells }: Row): boolean {
    return this.#check !== undefined && cells.every((cell, at) => this.columns.includes(at) || isBlank(cell.trim()));
  }

  startCheck(check: WideRow): void {
    this.#check = check;
    this.#isInTotals = false;
  }

  add({ number, cells }: Row): void {
    const [job = '', type = '', amount = ''] = this.columns.map((at) => cells[at]?.trim() ?? '');
    const isTotal = (text: string): boolean => /^totals?$/.test(keyOf(text));
    if (job) this.#isInTotals = isTotal(job);
    const [check, label] = [this.#check, type || job];
    if (!check || isBlank(amount) || isTotal(label)) return;
    if (!label) throw new FileError(`row ${number} has an amount with no pay type. Name the line, or remove the row.`);

    const isGross = keyOf(label) === 'gross';
    const heading = isGross ? 'Gross Earnings' : lineHeading(label, 'Earning', this.#inputOf);
    const column = this.#wide.column(heading, `${keyOf(heading)} 0`);
    const earlier = check.cells[column];
    if (this.#isInTotals || isGross) check.cells[column] = 0;
    else if (typeof earlier === 'string') check.cells[column] = amountIn(earlier, this.#decimalCommas);
    addTo(check, column, amountIn(amount, this.#decimalCommas));
  }
}
