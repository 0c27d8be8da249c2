// What an answer says in place of the parts and the notes that it leaves out to stay short.
import { firstFew } from '../engine/model/errors.ts';
import type { WordedNote } from './note.ts';

const MOST_CODES = 6;

export const LEFT_OUT = {
  explanation: 'the steps of the explanation',
  inputs: 'the lists and objects in inputs',
  endOfText: 'the end of the text',
};

export function omissionsSentence(parts: readonly string[]): string {
  return `This summary leaves out ${parts.join('; ')}. For everything, ask again with detail 'full'.`;
}

export function moreNotes(codes: readonly string[]): WordedNote {
  const kinds = firstFew([...new Set(codes)], MOST_CODES, String);
  return { code: 'MORE_IN_FULL_ANSWER', message: `The answer with detail 'full' has ${codes.length} more (${kinds}).` };
}

/** Reading stops at a number of faults, so there may be more than were counted. */
export function moreFaults(count: number): string {
  return `At least ${count} more ${count === 1 ? 'input is' : 'inputs are'} at fault. Correct these, and any like them, and ask again.`;
}

/** What every note of a code comes to, for the codes that most states or rows have in words of their own. */
const GISTS: Readonly<Record<string, string>> = {
  LOCALITY_NOT_GIVEN: 'Local tax is left out, because no locality was given',
  PROJECTED_FIGURES: 'Some figures are projected, and not yet published',
  CARRIED_FORWARD_FIGURES: 'Some figures are carried forward from last year',
  DOUBTFUL_FIGURE: 'A figure is in doubt',
  STATE_CERTIFICATE_ASSUMED: "The entries on the state's withholding form are assumed",
  STATE_RULES_LEFT_OUT: 'Some state rules are left out',
  CHILD_AGES_ASSUMED: 'Younger children than were assumed would lower the state tax',
};

export function hasGist(code: string): boolean {
  return Object.hasOwn(GISTS, code);
}

/** Stands for the differing notes of one code. `labels` names the states, jobs or rows that have them. */
export function notesInCommon(code: string, labels: string): string {
  return `${GISTS[code] ?? `There are more notes with the code ${code}`}, for: ${labels}. The full result of each says more.`;
}
