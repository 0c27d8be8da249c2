// A note is a warning, an assumption or an error before it is put into words: a code and its parameters.
import { API_TERMS, type Terms } from './terms.ts';

/** A note as an answer gives it. */
export interface WordedNote {
  code: string;
  message: string;
}

/** `field` is the reader's name for the input at fault. Only an error has one. */
type ErrorTerms = Terms & { field: string };

type Wording<Params> = (params: Params, terms: ErrorTerms) => string;

export class Note<Code extends string = string> {
  readonly code: Code;
  readonly params: unknown;
  readonly #wording: Wording<never>;

  constructor(code: Code, params: unknown, wording: Wording<never>) {
    this.code = code;
    this.params = params;
    this.#wording = wording;
  }

  in(terms: Terms, field?: string): string {
    return this.#wording(this.params as never, (field === undefined ? terms : { ...terms, field }) as ErrorTerms);
  }
}

/** An entry of the catalog. Calling it makes the note, which costs no wording until an answer is written. */
export function note<Code extends string, Params = void>(
  code: Code,
  wording: Wording<Params>,
): (params: Params) => Note<Code> {
  return (params) => new Note(code, params, wording);
}

/** An entry for bad input. */
export function problem<Params = void>(wording: Wording<Params>): (params: Params) => Note<'INVALID_INPUT'> {
  return note('INVALID_INPUT', wording);
}

/** Notes that read the same are given once. One that is already in words stays as it is. */
export function wordNotes(notes: readonly (Note | WordedNote)[], terms: Terms = API_TERMS): WordedNote[] {
  const worded = notes.map((each) => ({
    code: each.code,
    message: each instanceof Note ? each.in(terms) : each.message,
  }));
  // Comparing whole sentences is slow, and most answers repeat no code.
  if (worded.length < 2 || new Set(worded.map(({ code }) => code)).size === worded.length) return worded;
  return [...new Map(worded.map((each) => [each.message, each])).values()];
}

export type Notes = Record<'warnings' | 'assumptions', readonly (Note | WordedNote)[]>;

export type Worded<Answer> = {
  [Key in keyof Answer]: Key extends keyof Notes ? WordedNote[] : Answer[Key];
};

/** An answer of the engine with its warnings and assumptions in words. */
export function worded<Answer extends Notes>(answer: Answer, terms: Terms = API_TERMS): Worded<Answer> {
  const notes = { warnings: wordNotes(answer.warnings, terms), assumptions: wordNotes(answer.assumptions, terms) };
  return { ...answer, ...notes } as Worded<Answer>;
}

/** A default and the input that changes it: "The tax year is 2026 (taxYear)." A person gets a second sentence instead. */
export function byDefault(statement: string, path: string, { name, has, isPerson }: Terms): string {
  if (!has(path)) return `${statement}.`;
  return isPerson ? `${statement}. To change that, set ${name(path)}.` : `${statement} (${name(path)}).`;
}

/** Joins the sentences that are there. */
export function sentences(...parts: readonly (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}

/** The answer, with more notes after its own. */
export function withNotes<Answer extends Partial<Notes>>(answer: Answer, more: Notes | undefined): Answer {
  if (!more) return answer;
  const { warnings, assumptions } = more;
  return {
    ...answer,
    ...(warnings.length > 0 && { warnings: [...(answer.warnings ?? []), ...warnings] }),
    assumptions: [...(answer.assumptions ?? []), ...assumptions],
  };
}
