// A register's rows in the order in which they were paid, each with its worker's year so far.

import { type CheckKey, inPayOrder, YearsToDate } from '../../capabilities/paycheck/register.ts';
import { monthOf } from '../../engine/model/calendar.ts';
import { noEmployeeId, ytdIncomplete, ytdNotGiven } from '../../notes/payroll-files.ts';
import { dollarsIn, readDate } from '../columns/cells.ts';
import { type Scratch, Spool } from '../files/spool.ts';
import type { Row } from '../files/table.ts';
import { type Computed, type Outcome, ROWS_PER_CHUNK, type RowComputer, type WorkerRow } from './compute-rows.ts';
import type { Draft } from './draft.ts';
import type { RowPlan } from './row-inputs.ts';
import type { VoidRows } from './void-rows.ts';

interface Check extends CheckKey {
  row: WorkerRow;
}

export interface RegisterOptions {
  /** Reads the rows again from the start. Absent if the file cannot be read twice. */
  reread: (() => Promise<AsyncIterable<Row[]>>) | undefined;
  /** Where rows and their results wait, if they must be put in order. It suits only those that JSON can hold. */
  scratch: Scratch | undefined;
  /** Without it, no row is left out. */
  voids?: VoidRows | undefined;
  onVoid?: (row: Row) => void;
  /** Called while the rows are computed out of their order, when none can be written yet. */
  onProgress?: (done: number, total: number) => void;
}

export class Register {
  readonly #checkOf: (row: WorkerRow) => Check;

  private constructor(checkOf: (row: WorkerRow) => Check) {
    this.#checkOf = checkOf;
  }

  /** Undefined unless the file has columns for the worker and the pay date. */
  static of({ columns }: RowPlan): Register | undefined {
    const indexOf = (name: string): number => columns.findIndex(({ target }) => target?.name === name);
    const [idAt, dateAt] = [indexOf('employeeId'), indexOf('payDate')];
    if (idAt < 0 || dateAt < 0) return undefined;
    return new Register((row) => {
      const date = readDate(row.cells[dateAt]?.trim() ?? '', columns[dateAt]?.target?.dayFirst);
      return { row, worker: row.cells[idAt]?.trim() ?? '', payDate: /^\d{4}-\d\d-\d\d$/.test(date) ? date : '' };
    });
  }

  /** Streams the file if a first pass finds each worker's checks in date order, with no voids. */
  async *compute<Written>(
    chunks: AsyncIterable<WorkerRow[]>,
    computer: RowComputer<Written>,
    options: RegisterOptions,
  ): AsyncGenerator<Computed<Written>[]> {
    const { reread, voids } = options;
    if (reread && (await this.#canStream(await reread(), voids))) {
      const years = new YearsToDate();
      for await (const rows of chunks) yield await computeChecks(rows.map(this.#checkOf), computer, years);
    } else yield* this.#computeByWorker(chunks, computer, options);
  }

  async #canStream(chunks: AsyncIterable<Row[]>, voids: VoidRows | undefined): Promise<boolean> {
    const latest = new Map<string, string>();
    for await (const rows of chunks) {
      for (const { row, worker, payDate } of rows.map(this.#checkOf)) {
        if (voids?.mayCancel(row)) return false;
        if (!worker || !payDate) continue;
        if (payDate < (latest.get(worker) ?? payDate)) return false;
        latest.set(worker, payDate);
      }
    }
    return true;
  }

  /** Only one worker's rows are in memory at a time. They are given back in the file's order. */
  async *#computeByWorker<Written>(
    chunks: AsyncIterable<WorkerRow[]>,
    computer: RowComputer<Written>,
    { scratch, voids, onVoid, onProgress }: RegisterOptions,
  ): AsyncGenerator<Computed<Written>[]> {
    const spool = new Spool<Check & Partial<Computed<Written>>>(scratch);
    // A row with no id is nobody else's, so its key is its own number.
    const byWorker = new Map<string | number, number[]>();
    for await (const rows of chunks) {
      for (const check of rows.map(this.#checkOf)) {
        const key = check.worker || spool.length;
        const indexes = byWorker.get(key) ?? [];
        byWorker.set(key, indexes);
        indexes.push(spool.push(check));
        voids?.note(check.row);
      }
    }

    let done = 0;
    for (const indexes of byWorker.values()) {
      const checks = indexes.map((index) => ({ index, ...spool.get(index) }));
      const leftOut = voids?.among(checks);
      const years = new YearsToDate();
      for (const { index, ...check } of inPayOrder(checks)) {
        if (leftOut?.has(check.row)) continue;
        spool.set(index, { outcome: await computeCheck(check, computer, years), ...check });
      }
      done += indexes.length;
      onProgress?.(done, spool.length);
    }

    for (const checks of spool.chunks(ROWS_PER_CHUNK)) {
      for (const { row, outcome } of checks) if (!outcome) onVoid?.(row);
      yield checks.flatMap(({ row, outcome }) => (outcome ? { row, outcome } : []));
    }
  }
}

async function computeChecks<Written>(
  checks: readonly Check[],
  computer: RowComputer<Written>,
  years: YearsToDate,
): Promise<Computed<Written>[]> {
  const computed: Computed<Written>[] = [];
  for (const check of checks) computed.push({ row: check.row, outcome: await computeCheck(check, computer, years) });
  return computed;
}

async function computeCheck<Written>(
  check: Check,
  computer: RowComputer<Written>,
  years: YearsToDate,
): Promise<Outcome<Written>> {
  const { row, worker } = check;
  const outcome = await computer.compute(row, async (draft, answerRow) => {
    carryInto(draft, check, years);
    const answer = await answerRow();
    if (worker) years.add(check, draft.inputs.stateSlug, answer.ytd);
    return answer;
  });
  if (outcome.error) years.refuse(check, `row ${row.number}`);
  return outcome;
}

/** Year-to-date figures in the row itself replace the carried ones. */
function carryInto({ inputs, warnings }: Draft, check: Check, years: YearsToDate): void {
  const carried = years.before(check, inputs.stateSlug);
  if (inputs.ytd) {
    // If the row's gross matches the carried gross, the other carried amounts still apply.
    const { gross = carried?.gross } = Object(inputs.ytd);
    if (dollarsIn(gross) === carried?.gross) inputs.ytd = { ...carried, ...inputs.ytd };
    return;
  }
  if (carried) inputs.ytd = carried;
  const lacking = years.lacking(check);
  if (!check.worker) warnings.push(noEmployeeId());
  else if (lacking) warnings.push(ytdIncomplete({ refusedRow: lacking }));
  else if (!carried && monthOf(check.payDate) > 1) warnings.push(ytdNotGiven());
}
