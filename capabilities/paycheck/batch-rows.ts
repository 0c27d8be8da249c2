// A batch's rows, each read and answered by itself, so that a bad one fails alone.
import * as z from 'zod';
import { yearOf } from '../../engine/model/calendar.ts';
import { inputError, invalidInput, type Problem, RequestError } from '../../engine/model/errors.ts';
import { isRecord } from '../../engine/model/records.ts';
import type { StubInput } from '../../engine/paycheck/input.ts';
import { causesSkipped, rowNotComputed, rowsNotComputed } from '../../notes/batches.ts';
import { type Note, type Notes, type WordedNote, worded, wordNotes } from '../../notes/note.ts';
import { ytdCarried, ytdIncomplete } from '../../notes/payroll-files.ts';
import type { Answer, Capability, RunContext } from '../capability.ts';
import { inputObject } from '../input/containers.ts';
import { flag, text } from '../input/fields.ts';
import { type Reading, readInput } from '../input/parse.ts';
import { decoded } from '../input/placeholders.ts';
import type { ComputedRow, FailedRow, RowId } from '../output/batch.ts';
import { type ReportedError, reportError } from '../output/error.ts';
import type { PinFields } from '../pins.ts';
import { bytesOf } from '../request-budget.ts';
import { runCapability } from '../run.ts';
import { releaseOfRow } from './batch-releases.ts';
import { isOneCheck } from './per-worker.ts';
import { byWorkerAndDate, YearsToDate } from './register.ts';

const ROWS_PER_CHUNK = 50;

/** Keeps the answer to 1,000 thoroughly bad rows within what a Lambda may return. */
const MOST_PROBLEMS_PER_ROW = 6;

/** Leaves room for 1,000 checks themselves within what a request may answer. */
const MOST_EXPLANATION_BYTES = 2_000_000;

export const idField = z.union([text(100), z.number()], {
  error: 'must be a number, or text of at most 100 characters',
});

const ownFields = inputObject({
  id: idField.optional(),
  explain: flag()
    .refine((explain) => !explain, 'is not offered in a batch; ask for the row by itself')
    .optional(),
});

type RowInput = PinFields & Pick<Partial<StubInput>, 'stateSlug' | 'ytd'> & { id?: RowId | undefined };

export interface Outcome {
  row: ComputedRow | FailedRow;
  /** As understood, or as given if it failed. */
  input: unknown;
  /** Of a computed row: its release, and what to say if no year was named and that is not the batch's. */
  release?: { stamp: RunContext['stamp']; notes?: Record<'warnings' | 'assumptions', WordedNote[]> | undefined };
}

/** A check that differs, by its place in the batch, and how to answer it again with its likely causes. */
interface Unexplained {
  index: number;
  explain(): Promise<Outcome>;
}

function orRefusal<Result>(work: () => Result): Result | RequestError {
  try {
    return work();
  } catch (error) {
    if (error instanceof RequestError) return error;
    throw error;
  }
}

function readRow(capability: Capability, given: unknown): Reading<RowInput> | RequestError {
  if (!isRecord(given)) return orRefusal(() => readInput(capability.input, given));
  const { id, explain, ...rest } = given;
  const own = orRefusal(() => readInput(ownFields, { id, explain }));
  const reading = orRefusal(() => readInput(capability.input, rest));
  if (own instanceof RequestError || reading instanceof RequestError) {
    return invalidInput(
      [own, reading].flatMap((each): readonly Problem[] => ('problems' in each ? each.problems : [])),
    );
  }
  return { ...reading, input: { ...(own.input.id !== undefined && { id: own.input.id }), ...reading.input } };
}

/** A pin or year that every good row carries is the batch's own. */
export function sharedPins(capability: Capability, rows: readonly unknown[]): PinFields {
  const given = rows.map(decoded);
  if (!given.some((row) => isRecord(row) && (row.taxYear || row.calculation_version || row.payDate))) return {};
  const [first, ...others] = given.flatMap((row): PinFields[] => {
    const reading = readRow(capability, row);
    if (reading instanceof RequestError) return [];
    const { payDate, taxYear = payDate ? yearOf(payDate) : undefined, calculation_version } = reading.input;
    return [{ taxYear, calculation_version }];
  });
  const isShared = others.every(
    (row) => row.taxYear === first?.taxYear && row.calculation_version === first?.calculation_version,
  );
  return (isShared && first) || {};
}

function rowError(error: RequestError): ReportedError {
  const fields = error.fields.slice(0, MOST_PROBLEMS_PER_ROW);
  return { ...reportError(error), message: [...new Set(fields.map(({ message }) => message))].join('; '), fields };
}

/** Its inputs are not echoed, so that a replay of the saved answer leaves it out of the totals too. */
function notComputed(id: RowId): Outcome {
  return { row: { id, error: rowError(inputError('rows', rowNotComputed())) }, input: { id } };
}

/** Warns of the rows and searches that were left out in order to answer in time. */
export function unfinishedWork(rows: readonly Outcome['row'][]): Note[] {
  const left = rows.filter((row) => 'error' in row && row.error.code === 'REQUEST_TOO_COSTLY').length;
  const unexplained = rows.filter((row) => 'result' in row && Object(row.result).causesSkipped).length;
  return [
    ...(left > 0 ? [rowsNotComputed({ count: left })] : []),
    ...(unexplained > 0 ? [causesSkipped({ count: unexplained })] : []),
  ];
}

/** In the order given. Checks that share an id are figured by date, each with the year to date that the last left. */
export async function computeRows(
  capability: Capability,
  batch: PinFields & { rows: readonly unknown[] },
  context: RunContext,
): Promise<Outcome[]> {
  const { rows } = batch;
  const { budget } = context;
  const entries = rows.map(decoded).map((given, index) => {
    const { id: sent, payDate = '' } = Object(given);
    const id = sent === '' ? undefined : idField.safeParse(sent).data;
    const worker = id === undefined ? `row ${index}` : `id ${id}`;
    return { given, index, id: id ?? index + 1, worker, payDate: typeof payDate === 'string' ? payDate.trim() : '' };
  });
  const years = isOneCheck(capability) ? new YearsToDate() : undefined;
  const inWords = (notes: Notes['warnings']): WordedNote[] => wordNotes(notes, context.terms);
  const unexplained: Unexplained[] = [];

  async function compute(entry: (typeof entries)[number]): Promise<Outcome> {
    const reading = readRow(capability, entry.given);
    if (reading instanceof RequestError) throw reading;
    const { assumptions: ofReading, input: asRead } = reading;
    const carried = asRead.ytd ? undefined : years?.before(entry, asRead.stateSlug);
    const lacking = carried && years?.lacking(entry);
    const { id: _, ...input } = { ...asRead, ...(carried && { ytd: carried }) };
    const { loaded, notes } = await releaseOfRow(input, batch, context);

    const run = (skipsCauses: boolean): Promise<Answer> =>
      runCapability(capability, input, { ...context, ...loaded, skipsCauses, checkpoint: async () => {} });
    function outcomeOf(answer: Answer): Outcome {
      const warnings = inWords([
        ...(answer.warnings ?? []),
        ...(lacking ? [ytdIncomplete({ refusedRow: lacking })] : []),
      ]);
      const assumptions = inWords([...ofReading, ...(answer.assumptions ?? []), ...(carried ? [ytdCarried()] : [])]);
      return {
        row: { id: entry.id, result: Object(answer).result, warnings, assumptions },
        input: { ...asRead, ...answer.inputs },
        release: { stamp: loaded.stamp, notes: notes && worded(notes, context.terms) },
      };
    }

    const answer = await run(true);
    const { result, ytd } = Object(answer);
    years?.add(entry, input.stateSlug, ytd);
    if (result.causesSkipped) unexplained.push({ index: entry.index, explain: () => run(false).then(outcomeOf) });
    return outcomeOf(answer);
  }

  const outcomes: Outcome[] = [];
  let done = 0;
  // A check that differs counts as half done until its cause has been searched for.
  const progress = (explained: number): Promise<void> =>
    context.checkpoint(Math.floor(done - (unexplained.length - explained) / 2), rows.length);
  for (const entry of years ? byWorkerAndDate(entries) : entries) {
    if (budget?.isRunningOutOfTime()) {
      outcomes[entry.index] = notComputed(entry.id);
      continue;
    }
    outcomes[entry.index] = await compute(entry).catch((error: unknown) => {
      if (!(error instanceof RequestError)) throw error;
      years?.refuse(entry, `rows[${entry.index}]`);
      return { row: { id: entry.id, error: rowError(error) }, input: entry.given };
    });
    if (++done % ROWS_PER_CHUNK === 0 && done < rows.length) await progress(0);
  }

  // Searching for a cause takes many times as long as a row, so every row has its verdict first.
  let explanationBytes = 0;
  for (const [count, { index, explain }] of unexplained.entries()) {
    if (budget && (budget.isRunningOutOfTime() || explanationBytes > MOST_EXPLANATION_BYTES)) break;
    if (count > 0 && count % ROWS_PER_CHUNK === 0) await progress(count);
    const outcome = await explain();
    outcomes[index] = outcome;
    explanationBytes += bytesOf(Object(outcome.row).result.explanations);
  }
  await context.checkpoint(rows.length, rows.length);
  return outcomes;
}
