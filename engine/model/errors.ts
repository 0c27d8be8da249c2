import type { Note } from '../../notes/note.ts';
import { API_TERMS, type Terms } from '../../notes/terms.ts';

export type ErrorCode =
  | 'INVALID_INPUT'
  | 'UNKNOWN_STATE'
  | 'UNKNOWN_LOCALITY'
  | 'AMBIGUOUS_LOCALITY'
  | 'UNSUPPORTED_TAX_YEAR'
  | 'INVALID_VERSION_PIN'
  | 'VERSION_PIN_CONFLICT'
  | 'VERSION_MISMATCH'
  | 'UNKNOWN_CAPABILITY'
  | 'CVP_FILTER_MISMATCH'
  | 'REQUEST_TOO_COSTLY';

export interface FieldProblem {
  field: string;
  message: string;
}

/** What is wrong with one input, before it is put into words. */
export interface Problem {
  field: string;
  note: Note<ErrorCode>;
}

export function wordProblem({ field, note }: Problem, terms: Terms = API_TERMS): FieldProblem {
  return { field, message: note.in(terms, terms.subject(field)) };
}

/** A request that cannot be answered as it stands. The message is for the caller, and says what to change. */
export class RequestError extends Error {
  override readonly name = 'RequestError';
  readonly code: ErrorCode;
  readonly fields: readonly FieldProblem[];
  readonly #problems: readonly Problem[];

  constructor(code: ErrorCode, message: string, problems: readonly Problem[] = []) {
    super(message);
    this.code = code;
    this.fields = problems.map((problem) => wordProblem(problem));
    this.#problems = problems;
  }

  /** `fields` before they were worded, for a reader who knows the inputs by other names. */
  get problems(): readonly Problem[] {
    return this.#problems;
  }
}

/** Lists each failing field on a line of its own. */
export function invalidInput(problems: readonly Problem[]): RequestError {
  const lines = problems.map((problem) => wordProblem(problem)).map(({ field, message }) => `- ${field}: ${message}`);
  return new RequestError('INVALID_INPUT', lines.join('\n'), problems);
}

/** The error that one input caused. It has the note's code. */
export function inputError(field: string, note: Note<ErrorCode>): RequestError {
  if (note.code === 'INVALID_INPUT') return invalidInput([{ field, note }]);
  return new RequestError(note.code, note.in(API_TERMS, field), [{ field, note }]);
}

/** The error of one part of the inputs, with its fields named by their whole path. */
export function errorUnder(path: string, error: RequestError): RequestError {
  return errorWithPaths(error, (field) => `${path}.${field}`);
}

export function errorWithPaths(error: RequestError, pathOf: (field: string) => string): RequestError {
  const moved = error.problems.map(({ field, note }) => ({ field: pathOf(field), note }));
  if (error.code === 'INVALID_INPUT') return invalidInput(moved);
  const [first] = moved;
  return first ? new RequestError(error.code, `${first.field}: ${wordProblem(first).message}`, moved) : error;
}

/** What a terminal or a log viewer would obey rather than show: controls, line breaks and marks of direction. */
export const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

export function printable(text: string): string {
  return text.replace(UNPRINTABLE, ' ');
}

const EXCERPT_LENGTH = 60;

/** A caller's text for a message: short and on one line, so that it cannot pass for a line of ours. */
export function excerpt(text: string): string {
  const shown = printable(text.slice(0, EXCERPT_LENGTH));
  return text.length > EXCERPT_LENGTH ? `${shown}…` : shown;
}

export function quote(text: string): string {
  return `'${excerpt(text)}'`;
}

/** A list for a message, which counts the items that it has no room for. */
export function firstFew<Item>(items: readonly Item[], most: number, show: (item: Item) => string = String): string {
  const shown = items.slice(0, most).map((item) => show(item));
  return shown.join(', ') + (items.length > most ? ` and ${items.length - most} more` : '');
}
