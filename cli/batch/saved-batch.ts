// Splits a file that `batch` wrote into the original columns and the results that were saved beside them.
import * as z from 'zod';
import { keyOf } from '../../registers/columns/headings.ts';
import { unguarded } from '../../registers/files/csv-writer.ts';
import { FileError, NoHeaderError, type Row, type Table } from '../../registers/files/table.ts';
import { Planner } from '../../registers/rows/plan.ts';
import { READ_AS, RENAMED, resultColumns } from '../../registers/rows/results.ts';
import type { InputFile } from '../files/input-file.ts';

const STAMPS = ['tablesVersion', 'tablesSha256', 'engineVersion'];

const flags = z.array(z.string()).optional();

const readAsSchema = z.object({
  capability: z.string().optional(),
  set: flags,
  map: flags,
  keep: flags,
  decimalCommas: z.boolean().default(false),
});

interface SavedRow extends Row {
  /** The cells that the batch added. */
  results: string[];
}

export interface SavedBatch {
  /** With the flags that the batch had. */
  planner: Planner;
  /** The file's own columns, in the rows that were computed. */
  original: Table;
  /** What was saved beside one of those rows. Undefined if the file has no such column. */
  saved(row: Row, heading: string): string | undefined;
  /** How many of the rows that have been read were refused, and so have no figures. */
  refused: number;
}

/** A file with no readAs column holds estimates that were made with no flags. */
function readAsIn(text = '{}'): z.infer<typeof readAsSchema> {
  try {
    return readAsSchema.parse(JSON.parse(text));
  } catch {
    throw new FileError(`Its ${READ_AS} column is not as batch wrote it.`);
  }
}

export async function readSavedBatch(input: InputFile): Promise<SavedBatch> {
  const table = await input
    .read((heading) => STAMPS.includes(heading))
    .catch((error: unknown) => {
      throw error instanceof NoHeaderError ? new FileError('It is not a file that batch wrote.') : error;
    });
  const headings = table.header.cells;
  const { decimalCommas, ...reading } = readAsIn(table.sample[0]?.cells[headings.indexOf(READ_AS)]);
  const planner = new Planner(reading);
  const results = resultColumns(planner.capability, { columns: [], settings: [] }, '');
  const width = headings.indexOf(results[0]?.heading ?? '');
  if (width < 0) throw new FileError(`It has lost its column ${results[0]?.heading}.`);

  const split = ({ number, cells }: Row): SavedRow => ({
    number,
    cells: cells.slice(0, width).map(unguarded),
    results: cells.slice(width),
  });
  const saved = (row: Row, heading: string): string | undefined =>
    (row as SavedRow).results[headings.indexOf(heading) - width];
  const wasComputed = (row: SavedRow): boolean =>
    !saved(row, 'error') || results.some(({ heading, isFigure }) => isFigure && saved(row, heading));
  const asGiven = (heading: string): string => {
    const rest = heading.slice(RENAMED.length);
    return heading.startsWith(RENAMED) && results.some((result) => keyOf(result.heading) === keyOf(rest))
      ? rest
      : heading;
  };
  async function* chunks(): AsyncGenerator<Row[]> {
    for await (const rows of table.chunks) {
      const computed = rows.map(split).filter(wasComputed);
      batch.refused += rows.length - computed.length;
      yield computed;
    }
  }
  const header = { number: table.header.number, cells: split(table.header).cells.map(asGiven) };
  const batch = {
    planner,
    saved,
    original: { above: [], header, sample: table.sample.map(split), chunks: chunks(), decimalCommas },
    refused: 0,
  };
  return batch;
}
