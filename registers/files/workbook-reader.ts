// From the bytes of an Excel workbook to the table in one of its sheets.
import { colToLetter, readXlsx, type Sheet } from 'hucre/xlsx';
import { firstFew, quote } from '../../engine/model/errors.ts';
import type { Controls } from '../controls.ts';
import { cellAddress, lacksValue, missingValueMessage } from './formulas.ts';
import { addressOf, headRows, type Unmerged, unmerge } from './merged-cells.ts';
import { gridOf } from './sheet-grid.ts';
import { FileError, findHeader, HEAD_LINES, type IsKnownHeading, type Row, type Table } from './table.ts';
import { checkedArchive, readAll } from './workbook-archive.ts';
import { MOST_CELLS, tooManyCells } from './workbook-limits.ts';

const MOST_LISTED = 20;

async function readSheets(file: Uint8Array): Promise<{ sheets: Sheet[]; needsCalculation: boolean }> {
  try {
    const { bytes, needsCalculation } = checkedArchive(file);
    const { sheets } = await readXlsx(bytes);
    // Cells may be written without addresses, and then they can be counted only now.
    const cells = sheets.reduce((count, { rows }) => count + rows.length * (rows[0]?.length ?? 0), 0);
    if (cells > MOST_CELLS) throw tooManyCells();
    return { sheets, needsCalculation };
  } catch (error) {
    if (error instanceof FileError) throw error;
    throw new FileError(
      `the file is not a workbook that can be read (${(error as Error).message}). Save it again as .xlsx with no password, or as CSV.`,
    );
  }
}

function isHidden({ hidden, veryHidden }: Sheet): boolean {
  return Boolean(hidden || veryHidden);
}

function listed(items: readonly (string | number)[]): string {
  return firstFew(items, MOST_LISTED);
}

function namesOf(sheets: readonly Sheet[]): string {
  return listed(sheets.map((sheet) => `${quote(sheet.name)}${isHidden(sheet) ? ' (hidden)' : ''}`));
}

/** A column whose heading is unknown would be passed through unread. */
function refuseMissingHeadings({ number, cells }: Row): void {
  const problems = cells.flatMap((text, column) =>
    lacksValue(text) ? `the heading in ${missingValueMessage(cellAddress(number, column), text)}.` : [],
  );
  if (problems.length > 0) throw new FileError(...problems.slice(0, MOST_LISTED));
}

/** What was read that a person who looks at the sheet might not expect. */
function layoutNotes(
  { rowDefs, columns = [] }: Sheet,
  { header, rows, shared }: Unmerged,
  controls: Controls,
): string[] {
  const hiddenRows = rows.filter(({ number }) => rowDefs?.get(number - 1)?.hidden).map(({ number }) => number);
  const hiddenColumns = header.cells.flatMap((heading, index) =>
    heading && columns[index]?.hidden ? `${colToLetter(index)} (${quote(heading)})` : [],
  );
  return [
    hiddenRows.length > 0 &&
      `warning: hidden rows were read like the others: ${listed(hiddenRows)}. To leave them out, delete them.`,
    hiddenColumns.length > 0 &&
      `warning: hidden columns were read like the others: ${listed(hiddenColumns)}. To leave one out, name it with ${controls.keeping()}.`,
    shared.length > 0 && `Each row of these merged cells was given their value: ${listed(shared.map(addressOf))}.`,
  ].filter((note) => note !== false);
}

export async function sheetNames(bytes: AsyncIterable<Uint8Array>): Promise<string[]> {
  return (await readSheets(await readAll(bytes))).sheets.map(({ name }) => name);
}

/** Reads the sheet of this name, or else the visible sheet whose header has the most known headings. */
export async function readWorkbook(
  bytes: AsyncIterable<Uint8Array>,
  isKnown: IsKnownHeading,
  sheetName: string | undefined,
  controls: Controls,
): Promise<Table> {
  const { sheets, needsCalculation } = await readSheets(await readAll(bytes));
  const control = controls.names.sheet;
  const wanted = sheets.filter((sheet) => (sheetName === undefined ? !isHidden(sheet) : sheet.name === sheetName));
  if (wanted.length === 0) throw new FileError(`${control} must be one of the workbook's sheets: ${namesOf(sheets)}.`);

  const readings = wanted.map((sheet) => {
    const grid = gridOf(sheet, needsCalculation);
    return { sheet, grid, rows: headRows(grid) };
  });
  const advice = `The sheets are ${namesOf(sheets)}, and ${control} chooses one.`;
  if (sheets.length > 1 && wanted.every(({ rows }) => rows.length === 0)) {
    throw new FileError(`there is nothing in ${namesOf(wanted)}. ${advice}`);
  }
  const { reading, above, header } = findHeader(readings, isKnown, controls, advice);
  refuseMissingHeadings(header);
  const table = unmerge(reading.grid, header, isKnown);

  const unread = sheets.filter((sheet) => sheet !== reading.sheet && sheet.rows.length > 0);
  const choice = `Read the sheet ${quote(reading.sheet.name)}, and not ${namesOf(unread)}. ${control} chooses another.`;
  async function* chunks(): AsyncGenerator<Row[]> {
    yield table.rows;
  }
  return {
    above,
    header: table.header,
    sample: table.rows.slice(0, HEAD_LINES).filter(({ number }) => number <= HEAD_LINES),
    chunks: chunks(),
    decimalCommas: false,
    notes: [
      ...(sheetName === undefined && unread.length > 0 ? [choice] : []),
      ...layoutNotes(reading.sheet, table, controls),
    ],
  };
}
