// A file's own headings, as the names that warnings and errors call its inputs by.

import { quote } from '../../engine/model/errors.ts';
import { type Terms, termsFrom } from '../../notes/terms.ts';
import type { Column } from '../columns/columns.ts';
import { FLAGS } from '../controls.ts';

/** An input with no column keeps its own name, which is the heading to add. An error already says which column it is about. */
export function headingTerms(columns: readonly Column[], { terms } = FLAGS): Terms {
  const names = new Map(
    columns.flatMap(({ heading, target }) =>
      target && heading !== target.name ? [[target.name, quote(heading)]] : [],
    ),
  );
  return { ...termsFrom((path) => names.get(path) ?? path, terms.tool), ...terms, subject: (path) => path };
}
