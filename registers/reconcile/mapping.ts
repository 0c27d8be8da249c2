// A mapping: what the user has said of a register's columns, saved for the next export.
import * as z from 'zod';
import { keyOf } from '../columns/headings.ts';
import { FileError } from '../files/table.ts';
import type { ReadingFlags } from '../rows/plan.ts';

const entries = z.array(z.string()).default([]);

/** Each entry is written as its flag takes it. */
const mappingSchema = z.strictObject({ map: entries, set: entries, keep: entries });

export type Mapping = z.infer<typeof mappingSchema>;

export function readMapping(name: string, text: string): Mapping {
  try {
    return mappingSchema.parse(JSON.parse(text));
  } catch (error) {
    const [issue] = error instanceof z.ZodError ? error.issues : [];
    const why = issue ? [...issue.path, issue.message].join(': ') : (error as Error).message;
    throw new FileError(
      `${name} is not a mapping (${why}). It should be JSON such as {"map": ["Plan B=health"], "set": [], "keep": []}.`,
    );
  }
}

export function mappingText(mapping: Mapping): string {
  return `${JSON.stringify(mapping, null, 2)}\n`;
}

/** A flag replaces what was saved for the same column or input. */
export function withFlags(saved: Mapping | undefined, { map = [], set = [], keep = [] }: ReadingFlags): Mapping {
  const headingOf = (entry: string): string => keyOf(entry.replace(/=[^=]*$/, ''));
  const inputOf = (entry: string): string => keyOf(entry.replace(/=.*/s, ''));
  const [headings, inputs] = [[...map.map(headingOf), ...keep.map(keyOf)], set.map(inputOf)];
  return {
    map: [...(saved?.map ?? []).filter((entry) => !headings.includes(headingOf(entry))), ...map],
    set: [...(saved?.set ?? []).filter((entry) => !inputs.includes(inputOf(entry))), ...set],
    keep: [...(saved?.keep ?? []).filter((entry) => !headings.includes(keyOf(entry))), ...keep],
  };
}
