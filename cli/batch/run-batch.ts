// `us-paycheck batch FILE`
import { fstatSync } from 'node:fs';
import type { ReleaseLibrary } from '../../capabilities/library/release-library.ts';
import { chooseRelease, type Pin } from '../../capabilities/pins.ts';
import { type RowKind, TotalsDetector } from '../../registers/columns/totals.ts';
import { isWorkbook, type ReadOptions } from '../../registers/files/read-table.ts';
import { FileError, type Row, type Table } from '../../registers/files/table.ts';
import { ReportTotals } from '../../registers/reconcile/report-totals.ts';
import { localComputer, ROWS_PER_CHUNK, type WorkerRow } from '../../registers/rows/compute-rows.ts';
import { type Plan, Planner, type ReadingFlags } from '../../registers/rows/plan.ts';
import { Register } from '../../registers/rows/register.ts';
import { ownHeadings, type RowWriter } from '../../registers/rows/results.ts';
import { VoidRows } from '../../registers/rows/void-rows.ts';
import { openReleaseFolder } from '../../releases/release-folder.ts';
import { InputFile } from '../files/input-file.ts';
import { refuseInputAsOutput } from '../files/output-file.ts';
import { ScratchFile } from '../files/scratch-file.ts';
import { csvRow, sheetRow, writeCsv, writeWorkbook } from './output.ts';
import { Report } from './report.ts';
import { computeInOrder, type ThreadOptions } from './threads.ts';

export interface BatchOptions extends ReadingFlags, ReadOptions {
  output?: string;
  taxYear?: string;
  calculationVersion?: string;
}

/** Either flag holds the whole file to one release, so that a row which asks for another is refused. */
export function pinsOf({ taxYear, calculationVersion }: BatchOptions, releases: ReleaseLibrary): Pin[] {
  if (taxYear === undefined && calculationVersion === undefined) return [];
  if (taxYear !== undefined && !/^\d{4}$/.test(taxYear)) throw new Error('--tax-year must be a year, such as 2026');
  const field = calculationVersion === undefined ? '--tax-year' : '--calculation-version';
  const year = { taxYear: taxYear === undefined ? undefined : Number(taxYear) };
  return [{ field, value: chooseRelease(releases, [{ field, value: calculationVersion }], { '': year }).version }];
}

/** The table's rows without its totals. `onRow` sees every row first. */
async function* workerRows(
  { chunks }: Table,
  plan: Plan,
  onRow?: (row: Row, kind: RowKind) => void,
): AsyncGenerator<WorkerRow[]> {
  const detector = new TotalsDetector(plan);
  for await (const rows of chunks) {
    for (let at = 0; at < rows.length; at += ROWS_PER_CHUNK) {
      const workers: WorkerRow[] = [];
      for (const row of rows.slice(at, at + ROWS_PER_CHUNK)) {
        const kind = detector.kindOf(row);
        onRow?.(row, kind);
        if (kind !== 'total') workers.push(kind === 'unclear' ? { ...row, mayBeTotal: true } : row);
      }
      yield workers;
    }
  }
}

/** Where rows do not say whose check they are and when, a void cannot be matched to its check. */
async function* withoutMarked(
  chunks: AsyncIterable<WorkerRow[]>,
  voids: VoidRows,
  report: Report,
): AsyncGenerator<WorkerRow[]> {
  for await (const rows of chunks) {
    const marked = new Set(rows.filter((row) => voids.isMarked(row)));
    for (const row of marked) report.skipVoid(row);
    yield rows.filter((row) => !marked.has(row));
  }
}

/** True if every row was computed and matched. Rejects, with a message for the user, if the file as a whole was refused. */
export async function runBatch(file: string, options: BatchOptions): Promise<boolean> {
  const scratch = new ScratchFile();
  return computeFile(file, options, scratch).finally(() => scratch.close());
}

async function computeFile(file: string, options: BatchOptions, scratch: ScratchFile): Promise<boolean> {
  const releases = await openReleaseFolder();
  const pins = pinsOf(options, releases);
  const planner = new Planner(options);
  const input = await InputFile.open(file);
  const path = options.output === '-' ? undefined : options.output;
  // Rows appended to the input would be read again without end.
  if (path === undefined) refuseInputAsOutput(input.stats, fstatSync(1));
  // Rows that go to the terminal show their own progress.
  const showsProgress = process.stderr.isTTY && (path !== undefined || !process.stdout.isTTY);
  const report = new Report(showsProgress ? () => input.shareRead : undefined);

  const read = async (): Promise<Table> => planner.arrange(await input.read(planner.isKnown, options), scratch);
  const table = await read();
  const { plan, results } = planner.plan(table);
  const register = Register.of(plan);
  const voids = plan.isOneCheck ? new VoidRows(plan) : undefined;
  const totals = plan.capabilityId === 'paycheck.check' ? new ReportTotals(plan) : undefined;
  const toWorkbook = path !== undefined && isWorkbook(path);

  async function* chunks<Written>(
    rows: AsyncIterable<WorkerRow[]>,
    write: RowWriter<Written>,
    threadOptions?: ThreadOptions,
  ): AsyncGenerator<Written[]> {
    const computer = localComputer(planner.capability, plan, write, { releases, pins });
    for (const note of table.notes ?? []) report.say(note);
    report.start(plan, register !== undefined);
    const inOrder = register?.compute(rows, computer, {
      reread: input.isRereadable ? async () => workerRows(await read(), plan) : undefined,
      // A workbook is built in memory anyway, and its dates would not survive JSON.
      scratch: toWorkbook ? undefined : scratch,
      voids,
      onVoid: (row) => report.skipVoid(row),
      onProgress: (done, total) => report.showComputed(done, total),
    });
    const standing = voids ? withoutMarked(rows, voids, report) : rows;
    for await (const computed of inOrder ?? computeInOrder(standing, computer, threadOptions)) {
      report.add(computed);
      yield computed.map(({ outcome }) => outcome.written);
    }
  }
  const header = [...ownHeadings(plan.columns, results), ...results.map(({ heading }) => heading)];
  const rows = workerRows(table, plan, (row, kind) => {
    if (kind === 'total') report.skip(row);
    if (kind === 'total') totals?.addTotal(row);
    else if (kind === 'worker') totals?.addCheck(row, voids?.markOn(row.cells));
  });

  try {
    if (toWorkbook) {
      const { rowsThatFit } = await import('../../registers/files/workbook-writer.ts');
      await writeWorkbook(header, chunks(rowsThatFit(rows, header.length), sheetRow(plan, results)), path, input.stats);
    } else {
      await writeCsv(header, chunks(rows, csvRow(plan, results), { pins, bytes: input.stats.size }), path, input.stats);
    }
  } catch (error) {
    report.clear();
    const { code, syscall } = error as NodeJS.ErrnoException;
    // The reader, such as `head`, has all that it wants.
    if (code === 'EPIPE') return report.isClean;
    if (syscall === 'write') throw new FileError(`can't write ${path ?? 'the output'}: ${(error as Error).message}`);
    throw error;
  }
  report.finish([...(table.differingTotals ?? []), ...(totals?.differing ?? [])]);
  return report.isClean;
}
