// Finding and inspecting a capability.
import { excerpt, quote } from '../engine/model/errors.ts';
import { note } from './note.ts';

export const LEFT_OUT_OF_INSPECTION = {
  summary: 'This summary leaves out the schemas. For every input with its description, ask again without detail.',
  compact:
    "An input that is repeated is described only once. For every limit, and what each field of the answer means, ask again with detail 'full'.",
};

export const noSuchCapability = note(
  'UNKNOWN_CAPABILITY',
  ({ name, nearest, ids }: { name: string; nearest: string | undefined; ids: readonly string[] }) =>
    `Unknown capability ${quote(name)}; did you mean ${nearest}? The ids are ${ids.join(', ')}.`,
);

export const operationIgnored = note(
  'IGNORED_ARGUMENT',
  ({ id }: { id: string }, { name }) => `${id} has only one mode, so ${name('operation')} was ignored.`,
);

export const noSuchOperation = note(
  'CVP_FILTER_MISMATCH',
  ({ id, operations, asked }: { id: string; operations: readonly string[]; asked: string }) =>
    `${id} has the operations ${operations.join(', ')}, not ${quote(asked)}.`,
);

export const filterNotMet = note(
  'CVP_FILTER_MISMATCH',
  ({ id, actual, asked }: { id: string; actual: string | null; asked: string }, { field }) =>
    `${id} has ${field} ${actual ?? 'null (no evidence)'}, not ${excerpt(asked)}.`,
);
