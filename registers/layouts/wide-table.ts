// Builds a table with one row for each check, from a file whose columns are known only once all of it is read.
import { centsIn } from '../columns/cells.ts';
import { type Scratch, Spool } from '../files/spool.ts';
import { FileError, HEAD_LINES, MOST_COLUMNS, type Row, type Table } from '../files/table.ts';

/** A number is cents. */
type WideCell = string | number;

export interface WideRow {
  /** That of the check's first row in the file. */
  number: number;
  cells: (WideCell | null)[];
}

/** Text that is no amount is kept, so that its check is refused. */
export function amountIn(text: string, decimalCommas: boolean): WideCell {
  const cents = centsIn(text, decimalCommas);
  return cents !== undefined && Number.isSafeInteger(cents) ? cents : text;
}

export function addTo({ cells }: WideRow, column: number, amount: WideCell): void {
  const earlier = cells[column] ?? 0;
  if (typeof earlier === 'number') cells[column] = typeof amount === 'number' ? earlier + amount : amount;
}

function textOf(cell: WideCell | null | undefined): string {
  return typeof cell === 'number' ? (cell / 100).toFixed(2) : (cell ?? '');
}

/** Only one row is open to change at a time. The others wait in the scratch. */
export class WideTable<Check extends WideRow = WideRow> {
  readonly #source: Table;
  readonly #headings: string[] = [];
  readonly #columns = new Map<string, number>();
  readonly #rows: Spool<Check>;
  #open: { index: number; row: Check } | undefined;
  #count = 0;

  constructor(source: Table, scratch: Scratch | undefined) {
    this.#source = source;
    this.#rows = new Spool(scratch);
  }

  /** The index of a column, which is added if it is new. `key` tells apart two columns with one heading. */
  column(heading: string, key = heading): number {
    const known = this.#columns.get(key);
    if (known !== undefined) return known;
    if (this.#headings.length === MOST_COLUMNS) throw new FileError('the file names over 2,000 kinds of line.');
    this.#columns.set(key, this.#headings.length);
    return this.#headings.push(heading) - 1;
  }

  knownColumn(key: string): number | undefined {
    return this.#columns.get(key);
  }

  /** The row is open, and this gives its index. */
  add(row: Check): number {
    this.#close();
    this.#open = { index: this.#count, row };
    return this.#count++;
  }

  open(index: number): Check {
    if (this.#open?.index === index) return this.#open.row;
    this.#close();
    this.#open = { index, row: this.#rows.get(index) };
    return this.#open.row;
  }

  /** `note` tells the user how the file was read. `split` may make a stored row into several. */
  finish(note: string, split: (row: Check) => WideRow[] = (row) => [row]): Table {
    this.#close();
    const { header, decimalCommas, notes = [] } = this.#source;
    const [headings, spool] = [this.#headings, this.#rows];
    const filled = (rows: readonly Check[]): Row[] =>
      rows.flatMap(split).map(({ number, cells }) => ({ number, cells: headings.map((_, at) => textOf(cells[at])) }));
    const [first = []] = spool.chunks(HEAD_LINES);
    async function* chunks(): AsyncGenerator<Row[]> {
      for (const rows of spool.chunks(HEAD_LINES)) yield filled(rows);
    }
    return {
      above: [],
      header: { number: header.number, cells: headings },
      sample: filled(first),
      chunks: chunks(),
      decimalCommas,
      notes: [...notes, note],
    };
  }

  #close(): void {
    if (this.#open) this.#rows.set(this.#open.index, this.#open.row);
    this.#open = undefined;
  }
}

/** A row that has gained a cell would spoil the check that it is joined to, so it refuses the file. */
export function refuseBrokenRow({ number, cells, unclosed, values }: Row, header: Row): void {
  if (unclosed) throw new FileError(`row ${number}: a quotation mark in column ${cells.length} is not closed.`);
  if (values || cells.length <= header.cells.length) return;
  throw new FileError(
    `row ${number} has more cells than the header. Put quotation marks around a cell that holds the separator, as in "3,000".`,
  );
}
