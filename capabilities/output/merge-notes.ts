// The warnings and assumptions of an answer that holds several calculations.

import { excerpt, firstFew } from '../../engine/model/errors.ts';
import type { WordedNote } from '../../notes/note.ts';
import { hasGist, notesInCommon } from '../../notes/summaries.ts';
import type { Detail } from '../input/fields.ts';

type Notes = Record<'warnings' | 'assumptions', WordedNote[]>;

interface Part extends Partial<Notes> {
  label: string;
}

interface SharedNote extends WordedNote {
  labels: string[];
}

const MOST_IN_FULL = 12;
const IN_FULL_PER_CODE = 2;
const MOST_LABELS = { full: 51, summary: 16 };

function merged(parts: readonly Part[], list: keyof Notes, detail: Detail): WordedNote[] {
  const mostLabels = MOST_LABELS[detail];
  const byMessage = new Map<string, SharedNote>();
  for (const part of parts) {
    for (const note of part[list] ?? []) {
      const shared = byMessage.get(note.message) ?? { code: note.code, message: note.message, labels: [] };
      shared.labels.push(part.label);
      byMessage.set(note.message, shared);
    }
  }
  const distinct = [...byMessage.values()].sort((a, b) => b.labels.length - a.labels.length);

  return [...new Set(distinct.map(({ code }) => code))].flatMap((code) => {
    const ofKind = distinct.filter((note) => note.code === code);
    const isCrowded = distinct.length > MOST_IN_FULL && ofKind.length > IN_FULL_PER_CODE + 1;
    const fewest = detail === 'summary' && hasGist(code) ? 0 : IN_FULL_PER_CODE;
    const inFull = isCrowded ? fewest : Infinity;
    const messages = ofKind.slice(0, inFull).map(({ labels, message }) => {
      const isOwnLabel = labels.length === 1 && message.startsWith(`${labels[0]} `);
      return labels.length === parts.length || isOwnLabel
        ? message
        : `${firstFew(labels, mostLabels, excerpt)}: ${message}`;
    });
    const others = [...new Set(ofKind.slice(inFull).flatMap(({ labels }) => labels))];
    if (others.length > 0) messages.push(notesInCommon(code, firstFew(others, mostLabels, excerpt)));
    return messages.map((message) => ({ code, message }));
  });
}

/** Each note once, after the labels of the parts that have it. Where a code has many, one sentence stands for most of them. */
export function mergeNotes(parts: readonly Part[], detail: Detail = 'full'): Notes {
  return { warnings: merged(parts, 'warnings', detail), assumptions: merged(parts, 'assumptions', detail) };
}
