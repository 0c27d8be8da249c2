import { type RequestError, wordProblem } from '../../engine/model/errors.ts';
import { ENGINE_VERSION } from '../../engine/version.ts';
import { type Notes, type WordedNote, wordNotes } from '../../notes/note.ts';
import { PAGE_TERMS } from '../../notes/page-terms.ts';
import { capitalized } from '../../notes/plain-terms.ts';

/** Hosts cache a view by its address, and go on asking for an old one, so each version's is answered. */
export const VIEW_ADDRESSES = /^ui:\/\/us-paycheck\/paycheck-[\d.]+\.html$/;

export const CHAT_VIEW = {
  uri: `ui://us-paycheck/paycheck-${ENGINE_VERSION}.html`,
  name: 'paycheck',
  title: 'Paycheck',
  description: 'Net pay and where the rest goes, with the warnings and assumptions',
  mimeType: 'text/html;profile=mcp-app',
} as const;

const TOOLS_WITH_VIEW = ['calculate_paycheck', 'calculate_pay_stub', 'calculate_household'];

/** A tool's `_meta`, if it has a view. Older hosts read the flat key. */
export function viewOf(tool: string): { _meta?: object } {
  const resourceUri = CHAT_VIEW.uri;
  return TOOLS_WITH_VIEW.includes(tool) ? { _meta: { ui: { resourceUri }, 'ui/resourceUri': resourceUri } } : {};
}

/** A model reads a result's notes with the inputs' own names. The view shows a person these instead. */
export type ViewMeta = {
  'us-paycheck/notes'?: Record<keyof Notes, WordedNote[]>;
  /** Of a refusal: what is wrong with each input. */
  'us-paycheck/problems'?: string[];
};

/** An everyday name may start a sentence. */
function forPerson(notes: Notes['warnings']): WordedNote[] {
  return wordNotes(notes, PAGE_TERMS).map(({ code, message }) => ({ code, message: capitalized(message) }));
}

/** A result's `_meta`, if its tool has a view. Hosts pass it to the view, and keep it from the model. */
export function notesForView(tool: string, notes: Notes | undefined): { _meta?: ViewMeta } {
  if (!notes || !TOOLS_WITH_VIEW.includes(tool)) return {};
  const warnings = forPerson(notes.warnings);
  return { _meta: { 'us-paycheck/notes': { warnings, assumptions: forPerson(notes.assumptions) } } };
}

/** A refusal's `_meta`, if its tool has a view. */
export function problemsForView(tool: string, { problems }: RequestError): { _meta?: ViewMeta } {
  if (problems.length === 0 || !TOOLS_WITH_VIEW.includes(tool)) return {};
  const messages = problems.map((problem) => capitalized(wordProblem(problem, PAGE_TERMS).message));
  return { _meta: { 'us-paycheck/problems': [...new Set(messages)] } };
}
