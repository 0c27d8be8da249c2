// A check that differs, while its causes are looked for.
import type { Note } from '../../../notes/note.ts';
import type { Checked } from '../check-year.ts';
import type { Gap } from '../compare.ts';

export class Pending {
  readonly checked: Checked;
  /** The notes that together say why a line differs. */
  readonly causes = new Map<Gap, readonly Note[]>();
  /** By heading, the input as which a column that is not understood makes a line match. */
  readonly fittingInputs = new Map<string, string>();

  constructor(checked: Checked) {
    this.checked = checked;
  }

  /** The differences that have no cause yet. */
  get open(): Gap[] {
    return this.checked.gaps.filter((gap) => !this.causes.has(gap));
  }

  /** The open differences that are not among those that remain under some hypothesis. */
  closedBy(remaining: readonly Gap[]): Gap[] {
    return this.open.filter(({ line }) => !remaining.some((gap) => gap.line === line));
  }

  /** The same, but none if the hypothesis makes a line differ that had matched. */
  closedCleanlyBy(remaining: readonly Gap[]): Gap[] {
    const isNew = ({ line }: Gap): boolean => !this.checked.gaps.some((gap) => gap.line === line);
    return remaining.some(isNew) ? [] : this.closedBy(remaining);
  }

  explain(gaps: readonly Gap[], ...notes: Note[]): void {
    for (const gap of gaps) this.causes.set(gap, notes);
  }
}
