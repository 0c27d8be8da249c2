// A header and rows of text, whichever kind of file they came from.
import type { DifferingTotal } from '../columns/running-totals.ts';
import type { Controls } from '../controls.ts';

/** The file as a whole cannot be used. Each problem says what to change. */
export class FileError extends Error {
  override readonly name = 'FileError';
  readonly problems: readonly string[];

  constructor(...problems: string[]) {
    super(problems.join('\n'));
    this.problems = problems;
  }
}

/** No row has a heading that is known. */
export class NoHeaderError extends FileError {}

export type CellValue = string | number | boolean | Date | null;

export interface Row {
  /** As a spreadsheet numbers it. */
  number: number;
  cells: string[];
  /** The cells as a workbook holds them. */
  values?: CellValue[];
  /** For each cell that is merged across several headings, those columns. Its value is in the first. */
  merged?: number[][];
  /** The columns whose value comes from a merged cell that starts in an earlier row. */
  fromAbove?: number[];
  /** The last cell opens a quotation mark that nothing closes, and holds the rest of its line. */
  unclosed?: true;
}

export interface Table {
  /** The rows above the header, such as titles. */
  above: Row[];
  header: Row;
  /** The first rows, from which to tell what a column holds. */
  sample: Row[];
  /** Every row below the header that is not blank, some at a time. */
  chunks: AsyncIterable<Row[]>;
  /** The file may write 28.50 as 28,50. */
  decimalCommas: boolean;
  /** What to tell the user about how the file was read. */
  notes?: string[];
  /** The report's own totals that did not add up, where they were compared as its rows were joined. */
  differingTotals?: DifferingTotal[];
}

export type IsKnownHeading = (heading: string) => boolean;

/** The name of the input that a heading gives, if it gives one. */
export type InputOf = (heading: string) => string | undefined;

/** The header and the sample come from this many lines. */
export const HEAD_LINES = 256;

export const MOST_COLUMNS = 2000;

/** A cell of a blank row, of a ruled line, or of a row of units. */
const NO_VALUE = /^[\s\-–—=_$%()]*(usd\)?\s*)?$/i;

const WITH_CENTS = /^[\s($-]*\d[\d,.]*[.,]\d\d[\s)]*$/;

function isFilled({ cells }: Row): boolean {
  return cells.some((cell) => !NO_VALUE.test(cell));
}

export interface Head<Reading> {
  reading: Reading;
  above: Row[];
  header: Row;
  sample: Row[];
}

/** The first row with the most known headings, in any of the readings: one for each delimiter, or for each sheet. */
export function findHeader<Reading extends { rows: readonly Row[] }>(
  readings: readonly Reading[],
  isKnown: IsKnownHeading,
  { names }: Controls,
  advice: string,
): Head<Reading> {
  let best: { reading: Reading; header: Row } | undefined;
  let most = 0;
  for (const reading of readings) {
    for (const header of reading.rows) {
      const known = header.cells.slice(0, MOST_COLUMNS).filter(isKnown).length;
      // A line of a check, such as `Earnings, Regular, 3000.00`, may have more known words than the header above it.
      const isLine = best?.reading === reading && most > 1 && header.cells.some((cell) => WITH_CENTS.test(cell));
      if (known > most && !isLine) [best, most] = [{ reading, header }, known];
    }
  }
  if (!best) {
    if (!readings.some(({ rows }) => rows.some(isFilled))) throw new FileError('the file is empty.');
    throw new NoHeaderError(
      `no row has headings such as stateSlug and grossPerPeriod. Add a header row, or name its columns with ${names.map}. ${advice}`,
    );
  }
  const { reading, header } = best;
  if (header.unclosed) throw new FileError(`row ${header.number}: a quotation mark is not closed.`);
  if (header.cells.length > MOST_COLUMNS) throw new FileError(`row ${header.number} has over 2,000 columns.`);
  const above = reading.rows.filter((row) => row.number < header.number && isFilled(row));
  return { reading, above, header, sample: rowsBelow(header, reading.rows) };
}

export function rowsBelow(header: Row, rows: readonly Row[]): Row[] {
  return rows.filter((row) => row.number > header.number && isFilled(row));
}
