// The taxes that a job says it is exempt from.

import { quote } from '../engine/model/errors.ts';
import { note, problem } from './note.ts';
import type { Terms } from './terms.ts';

export const unknownExemption = problem(
  ({ entry, known }: { entry: string; known: readonly string[] }, { field }) =>
    `${field} has ${quote(entry)}, which is not a tax on this pay; it takes ${known.join(', ')}`,
);

export const exemptionChangesNothing = note(
  'EXEMPTION_NOT_USED',
  ({ entry }: { entry: string }, { name }) =>
    `${quote(entry)} in ${name('exemptFrom')} changes nothing, because no such tax is due on this pay.`,
);

export const exemptionMovesOnlyWithholding = note(
  'EXEMPTION_NOT_USED',
  ({ entry }: { entry: string }, { name }) =>
    `${quote(entry)} in ${name('exemptFrom')} changes nothing here. It stops only the withholding, and this answer gives the year's tax, which is still owed.`,
);

export const notWithheldButOwed = note(
  'NOT_WITHHELD_BUT_OWED',
  ({ tax }: { tax: string }, { name }) =>
    `${tax} is not withheld, because ${name('exemptFrom')} names it. The return still charges it.`,
);

export const exemptionForPartOfPay = note(
  'EXEMPTION_LEFT_OUT',
  ({ tax }: { tax: string }, { name }) =>
    `${tax} is figured on all pay, although ${name('exemptFrom')} exempts part of the pay from it.`,
);

/** Advice for a reader who can claim the exemption. `condition` starts the sentence: "If that applies". */
export function exemptIf(condition: string, taxes: readonly string[], { exempt }: Terms): string | undefined {
  const advice = exempt(taxes);
  return advice && `${condition}, ${advice}.`;
}
