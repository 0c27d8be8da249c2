// How a user says what a file holds: with the command's flags, or with the fields of the page's payroll view.
// A message takes its advice from here, so that it names only what its reader can use.
import { commandFor } from '../capabilities/capability-name.ts';
import type { Terms } from '../notes/terms.ts';
import { shellWord } from './shell-word.ts';

export interface Controls {
  /** An input, by the name that the user chooses it by. */
  input(name: string): string;
  /** Follows "with", and says that a column gives an input. Without a heading, the column is the user's to find. */
  mapping(input: string, heading?: string): string;
  /** Follows "with", and leaves a column out. */
  keeping(heading?: string): string;
  /** Follows "give", and gives every row an input. */
  setting(input: string): string;
  /** What each control is called. */
  names: Readonly<Record<'map' | 'set' | 'sheet' | 'encoding' | 'employees', string>>;
  /** Examples of naming an encoding. */
  encodings: string;
  terms: Pick<Terms, 'tool' | 'isPerson'>;
}

export const FLAGS: Controls = {
  input: (name) => name,
  mapping: (input, heading = 'HEADING') => `--map ${shellWord(`${heading}=${input}`)}`,
  keeping: (heading) => (heading === undefined ? '--keep' : `--keep ${shellWord(heading)}`),
  setting: (input) => `--set ${input}=VALUE`,
  names: {
    map: '--map',
    set: '--set',
    sheet: '--sheet',
    encoding: '--encoding',
    employees: 'the list of workers (--employees)',
  },
  encodings: '--encoding windows-1252 or --encoding utf-16',
  terms: { tool: commandFor, isPerson: false },
};
