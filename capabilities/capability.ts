// A capability is one thing that a caller can ask. The MCP tools, REST, the command and the page all derive from it.

import type * as z from 'zod';
import type { Step, UsedGroup } from '../engine/model/step-log.ts';
import type { Tables } from '../engine/tables/load.ts';
import type { Note, WordedNote } from '../notes/note.ts';
import type { Terms } from '../notes/terms.ts';
import type { Calculation } from './input/release-check.ts';
import type { LoadedRelease, ReleaseLibrary } from './library/release-library.ts';
import type { Pin, PinFields } from './pins.ts';
import type { RequestBudget } from './request-budget.ts';

/** Long work awaits this between chunks. It reports progress, lets other calls run, and rejects past the deadline. */
export type Checkpoint = (done: number, total: number) => Promise<void>;

/** The release that the call's pins and dates chose, and the library for what reads several. */
export interface RunContext extends LoadedRelease {
  releases: ReleaseLibrary;
  checkpoint: Checkpoint;
  /** The call's pins, which hold each row of a batch too. */
  pins?: readonly Pin[];
  budget?: RequestBudget | undefined;
  /** A stub that differs is reported without the search for its cause. */
  skipsCauses?: boolean;
  /** For notes inside the result. `execute` words the answer's own warnings and assumptions. */
  terms: Terms;
}

/** What any answer may hold beside its own fields. */
export interface Answer {
  warnings?: (Note | WordedNote)[];
  assumptions?: (Note | WordedNote)[];
  steps?: Step[];
  groups?: UsedGroup[];
  /** Inputs that running made exact, such as a state's slug for its name. They replace those that were sent. */
  inputs?: object;
  /** Every release that answered, if they are not just the one that the call chose. `tables` is then the first. */
  allTables?: LoadedRelease['stamp'][];
}

export interface Abridgement {
  result: object;
  text: string;
  /** Each completes "This summary leaves out". */
  omitted: string[];
}

export interface Operation {
  description: string;
  example: Record<string, unknown>;
}

export interface Capability<Input extends object = object, Output extends object = object> {
  id: string;
  /** Its name in `tools/list`, if it is offered there directly. */
  tool?: string;
  title: string;
  description: string;
  /** Words that people use for it, which the catalog's search reads. */
  keywords: string;
  input: z.ZodType<Input>;
  /** Built on demand, since only listings need it. It leaves out what `execute` adds to every answer. */
  output(): z.ZodObject;
  /** Valid inputs, shown in the catalog and the reference. */
  example: Record<string, unknown>;
  /** The different questions that it answers, if there are several. The inputs decide which one is asked. */
  operations?: Readonly<Record<string, Operation>>;
  /** Parts of the input that carry pins of their own, by path. */
  nestedPins?(input: Input): Record<string, PinFields>;
  /** About how many plain estimates it takes as long as, where that is many. A server bounds a request's sum. */
  work?(input: Input): number;
  /** What it works out for the jobs in its input, which the release must have the figures for. */
  calculates?(input: Input): readonly Calculation[];
  run(input: Input, context: RunContext): (Output & Answer) | Promise<Output & Answer>;
  /** For a model to relay. Steps, warnings, assumptions and the release are added after it. */
  summarize(output: Output, input: Input, release: Tables): string;
  /** Its own form for `detail: "summary"`, which its input must then take. Any other answer is cut only if it is too large. */
  abridge?: {
    /** The schema of the summary's `result`. `z.unknown()` stands for a field as the full answer has it. */
    result(): z.ZodObject;
    /** The main figures, in lists of at most `most` entries. */
    run(output: Output, input: Input, most: number): Abridgement;
  };
  /** Its inputs name the releases that it reads, so no default year applies. */
  namesItsReleases?: true;
  /** The summary is a JSON document, so nothing is added to it. */
  summaryIsJson?: true;
  /** One failing field is reported on the same line as the tool's name. */
  oneLineError?: true;
}

/** Infers the input and output types from a declaration. */
export function defineCapability<Input extends object, Output extends object>(
  capability: Capability<Input, Output>,
): Capability<Input, Output> {
  return capability;
}
