// What the reader has said about a register, which is saved in the same form as the command's --save-mapping.
import { keyOf } from '../../registers/columns/headings.ts';
import type { Mapping } from '../../registers/reconcile/mapping.ts';

/** For a column that the reader says to leave out. */
export const LEFT_OUT = '';

export interface Choices {
  /** The input that each column gives, by its heading. */
  columns: Readonly<Record<string, string>>;
  /** The value that every row takes for an input, by its name. */
  settings: Readonly<Record<string, string>>;
}

export const NO_CHOICES: Choices = { columns: {}, settings: {} };

/** The inputs that can be given for everyone, in place of a column. */
export const SETTING_LABELS: Readonly<Record<string, string>> = {
  stateSlug: 'State of work, for everyone',
  frequency: 'Pay frequency, for everyone',
  filingStatus: 'Filing status, for everyone',
  payDate: 'Pay date, for everyone',
};

export function mappingOf({ columns, settings }: Choices): Mapping {
  const pairs = (values: Choices['columns']): string[] =>
    Object.entries(values).flatMap(([name, value]) => (value ? `${name}=${value}` : []));
  return {
    map: pairs(columns),
    set: pairs(settings),
    keep: Object.keys(columns).filter((heading) => columns[heading] === LEFT_OUT),
  };
}

/** The heading that a column's choice is kept under. A saved mapping may write it in another case or spacing. */
export function chosenAs(heading: string, headings: readonly string[], { columns }: Choices): string {
  const isAlike = (name: string): boolean => keyOf(name) === keyOf(heading) && !headings.includes(name);
  return Object.hasOwn(columns, heading) ? heading : (Object.keys(columns).find(isAlike) ?? heading);
}
