// A file's bytes as a table, whichever kind of file it is.
import { FLAGS } from '../controls.ts';
import { readCsv } from './csv-reader.ts';
import { FileError, type IsKnownHeading, type Table } from './table.ts';

export interface ReadOptions {
  encoding?: string | undefined;
  sheet?: string | undefined;
}

export interface Source extends ReadOptions {
  /** Its ending tells a workbook from CSV. */
  name: string;
  bytes: AsyncIterable<Uint8Array>;
}

export function isWorkbook(name: string): boolean {
  if (/\.(xls|xlsb|ods|numbers)$/i.test(name)) throw new FileError(`${name}: only .xlsx and CSV files are supported.`);
  return /\.xls[xm]$/i.test(name);
}

export async function readTable(
  { name, bytes, encoding, sheet }: Source,
  isKnown: IsKnownHeading,
  controls = FLAGS,
): Promise<Table> {
  if (isWorkbook(name)) {
    const { readWorkbook } = await import('./workbook-reader.ts');
    return readWorkbook(bytes, isKnown, sheet, controls);
  }
  if (sheet !== undefined) throw new FileError(`${controls.names.sheet} is for an .xlsx file.`);
  return readCsv(bytes, isKnown, encoding, controls);
}

/** The sheets that a user may choose from. A CSV file has none. */
export async function sheetsIn({ name, bytes }: Source): Promise<string[]> {
  return isWorkbook(name) ? (await import('./workbook-reader.ts')).sheetNames(bytes) : [];
}
