// A batch's rows, each with its results, as CSV or as a workbook.
import { once } from 'node:events';
import type { Stats } from 'node:fs';
import { csvCell, csvLines } from '../../registers/files/csv-writer.ts';
import type { CellValue } from '../../registers/files/table.ts';
import type { Plan } from '../../registers/rows/plan.ts';
import type { ResultColumn, RowWriter } from '../../registers/rows/results.ts';
import { writeWhole } from '../files/output-file.ts';
import { printableLines } from '../terminal.ts';

/** Most notes, such as the release, are those of the row above. */
function csvNote({ cell }: ResultColumn): ResultColumn['cell'] {
  let [text, written] = ['', ''];
  return (source) => {
    const next = cell(source);
    if (next !== text) written = csvCell(next);
    text = next;
    return written;
  };
}

export function csvRow({ columns }: Plan, results: readonly ResultColumn[]): RowWriter<string> {
  const writers = results.map((result) => (result.isFigure ? result.cell : csvNote(result)));
  return (source, { cells }) => {
    const line = columns.map((_, index) => csvCell(cells[index] ?? ''));
    for (const write of writers) line.push(write(source));
    return line.join(',');
  };
}

/** Figures are numbers there, and a workbook's own cells keep their types. */
export function sheetRow({ columns }: Plan, results: readonly ResultColumn[]): RowWriter<CellValue[]> {
  return (source, { cells, values = cells }) => [
    ...columns.map((_, index) => values[index] ?? null),
    ...results.map(({ isFigure, cell }) => (isFigure ? JSON.parse(cell(source) || 'null') : cell(source))),
  ];
}

/** To standard output if there is no `path`. `input` is never overwritten. */
export async function writeCsv(
  header: string[],
  chunks: AsyncIterable<string[]>,
  path: string | undefined,
  input: Stats,
): Promise<void> {
  async function* texts(): AsyncGenerator<string> {
    yield csvLines([header]);
    for await (const lines of chunks) yield [...lines, ''].join('\n');
  }
  if (path !== undefined) return writeWhole(path, input, texts());
  for await (const text of texts()) {
    if (!process.stdout.write(process.stdout.isTTY ? printableLines(text) : text)) await once(process.stdout, 'drain');
  }
}

export async function writeWorkbook(
  header: string[],
  chunks: AsyncIterable<CellValue[][]>,
  path: string,
  input: Stats,
): Promise<void> {
  const { workbookBytes } = await import('../../registers/files/workbook-writer.ts');
  await writeWhole(path, input, workbookBytes(header, chunks));
}
