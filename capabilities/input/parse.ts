// Reading a request's inputs, and naming what is wrong with them by each field's whole path.
import type * as z from 'zod';
import { errorUnder, invalidInput, type Problem, RequestError } from '../../engine/model/errors.ts';
import type { Note } from '../../notes/note.ts';
import { type Fault, fieldName, Reader, type Reason, readerOf } from './reader.ts';

const MAX_PROBLEMS = 50;

export interface Reading<Input> {
  /** With its defaults filled. */
  input: Input;
  /** What was ignored or filled in, and why. */
  assumptions: Note[];
}

export function readInput<Input>(schema: z.ZodType<Input>, sent: unknown): Reading<Input> {
  const reader = new Reader();
  const input = readerOf(schema)(sent, reader) as Input;
  if (reader.faults.length > 0) throw invalidInput(firstOfEachField(reader.faults));
  if (reader.ignored.length === 0) return { input, assumptions: reader.assumed };
  const fieldsByReason = new Map<Reason, string[]>();
  for (const { path, reason } of reader.ignored) {
    const fields = fieldsByReason.get(reason) ?? [];
    fields.push(fieldName(path));
    fieldsByReason.set(reason, fields);
  }
  return { input, assumptions: [...[...fieldsByReason].map(([reason, fields]) => reason(fields)), ...reader.assumed] };
}

function firstOfEachField(faults: readonly Fault[]): Problem[] {
  const problems = new Map<string, Problem>();
  for (const { path, note } of faults) {
    const field = fieldName(path);
    if (!problems.has(field)) problems.set(field, { field, note });
    if (problems.size === MAX_PROBLEMS) break;
  }
  return [...problems.values()];
}

/** For a caller that has no assumptions to report. */
export function parseInput<Input>(schema: z.ZodType<Input>, given: unknown): Input {
  return readInput(schema, given).input;
}

/** Runs work on one part of the inputs, so that a refusal names its fields by their whole path. */
export function within<Result>(path: string, work: () => Result): Result {
  try {
    return work();
  } catch (thrown) {
    if (!(thrown instanceof RequestError)) throw thrown;
    throw errorUnder(path, thrown);
  }
}

/** Runs work on each item of a list. Refusals of several items come as one. */
export function withinEach<Item, Result>(name: string, items: readonly Item[], work: (item: Item) => Result): Result[] {
  const refusals: RequestError[] = [];
  const results = items.flatMap((item, index) => {
    try {
      return [within(`${name}[${index}]`, () => work(item))];
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      refusals.push(error);
      return [];
    }
  });
  if (refusals.length === 0) return results;
  throw refusals.length === 1 ? refusals[0] : invalidInput(refusals.flatMap(({ problems }) => problems));
}
