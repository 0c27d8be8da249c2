// Runs a capability: inputs in, a stamped answer out. Every way of calling one comes through here.

import { invalidInput, RequestError } from '../engine/model/errors.ts';
import { extended, isRecord } from '../engine/model/records.ts';
import { stateNamed, unknownState } from '../engine/places/states.ts';
import { ENGINE_VERSION } from '../engine/version.ts';
import { type Note, type Notes, type Worded, type WordedNote, wordNotes } from '../notes/note.ts';
import { API_TERMS, type Terms } from '../notes/terms.ts';
import type { Answer, Capability, Checkpoint } from './capability.ts';
import { type Detail, detail as detailField } from './input/fields.ts';
import { type Reading, readInput } from './input/parse.ts';
import { decoded } from './input/placeholders.ts';
import { ownReleaseNotes } from './library/own-release-notes.ts';
import type { LoadedRelease, ReleaseLibrary } from './library/release-library.ts';
import { abridged, fitsSummary, type Reply, shortened, shortenedAsJson } from './output/abridged.ts';
import { summaryFooter } from './output/summary.ts';
import { defaultYearNotes, isGiven, namedRelease, type Pin, takePins } from './pins.ts';
import type { RequestBudget } from './request-budget.ts';
import { runCapability } from './run.ts';

export interface Call {
  releases: ReleaseLibrary;
  /** Pins that came beside the inputs, such as in a header. */
  pins?: readonly Pin[];
  checkpoint?: Checkpoint;
  /** A server's bound on the request. */
  budget?: RequestBudget;
  /** What was assumed in reading the call around the inputs. */
  assumptions?: readonly Note[];
  /** The names that the reader knows the inputs by, if they are not the API's. An error always uses the API's. */
  terms?: Terms;
}

/** What makes an answer reproducible. */
export interface Provenance {
  capability: string;
  tables: LoadedRelease['stamp'];
  engineVersion: string;
  /** As understood, with defaults filled, and valid as input again. */
  inputs: Record<string, unknown>;
}

export interface Execution<Output = object> {
  content: Worded<Output & Answer> & Provenance & { assumptions: WordedNote[] };
  /** Written when it is read. */
  readonly text: string;
  /** The warnings and assumptions before they were worded, for a second reader. A summary has none. */
  readonly notes?: Notes;
}

/** An answer whose text is written only if it is read. It is a class, since a getter in an object literal is slow to make. */
class Unwritten<Content> {
  readonly content: Content;
  readonly notes: Notes;
  readonly #write: () => string;

  constructor(content: Content, notes: Notes, write: () => string) {
    this.content = content;
    this.notes = notes;
    this.#write = write;
  }

  get text(): string {
    return this.#write();
  }
}

/** Rejects with a `RequestError` if the caller must change something, or with a `ReleaseUnavailableError`. */
export async function execute<Input extends object, Output extends object>(
  capability: Capability<Input, Output>,
  given: unknown,
  {
    releases,
    pins: outerPins = [],
    checkpoint = async () => {},
    budget,
    assumptions: outerAssumptions = [],
    terms = API_TERMS,
  }: Call,
): Promise<Execution<Output>> {
  try {
    const { pins: ownPins, rest } = takePins(decoded(given));
    const pins = [...ownPins, ...outerPins];
    const asked = takeDetail(capability, rest);
    let reading: Reading<Input>;
    try {
      reading = readInput(capability.input, asked.rest);
    } catch (error) {
      throw await withUnknownState(error, asked.rest, releases);
    }
    const { input, assumptions } = reading;
    const named = namedRelease(releases, pins, { '': input, ...capability.nestedPins?.(input) });
    budget?.spend(capability.work?.(input) ?? 1);
    const { year, entry } = named ? { year: named.taxYear, entry: named } : releases.byDefault;
    const loaded = await releases.load(entry.version);
    const answer = await runCapability(capability, input, {
      releases,
      checkpoint,
      terms,
      pins,
      budget,
      release: loaded.release,
      stamp: loaded.stamp,
    });

    const ofYear = named || capability.namesItsReleases || answer.allTables ? undefined : defaultYearNotes(year, entry);
    const ofOwn = ownReleaseNotes(releases, capability.namesItsReleases ? [] : (answer.allTables ?? [loaded.stamp]));
    const notes = {
      warnings: [...(ofYear?.warnings ?? []), ...ofOwn.warnings, ...(answer.warnings ?? [])],
      assumptions: [
        ...(ofYear?.assumptions ?? []),
        ...ofOwn.assumptions,
        ...outerAssumptions,
        ...assumptions,
        ...(answer.assumptions ?? []),
      ],
    };
    const inputs: Provenance['inputs'] = extended(input, answer.inputs ?? {});
    if (pins.some(isGiven)) inputs.calculation_version = loaded.stamp.version;
    const stamp = answer.allTables?.[0] ?? loaded.stamp;
    const content = stamped(capability.id, answer, { notes, terms, stamp, inputs });
    const whole = new Unwritten(content, notes, () => {
      const summary = capability.summarize(answer, input, loaded.release);
      return capability.summaryIsJson ? summary : `${summary}\n${summaryFooter(content, loaded.stamp)}`;
    });
    if (asked.detail !== 'summary') return whole;
    return summaryOf(capability, whole as Reply, answer, input, loaded.release) as Execution<Output>;
  } catch (error) {
    throw nameInvalidInput(error, capability.tool ?? capability.id, capability.oneLineError);
  }
}

/** The answer with its notes in words, and its provenance. Assigning these fields is faster than listing them after a spread. */
function stamped<Output extends object>(
  capability: string,
  answer: Output & Answer,
  { notes, terms, stamp, inputs }: { notes: Notes; terms: Terms; stamp: Provenance['tables']; inputs: object },
): Execution<Output>['content'] {
  const content: Record<string, unknown> = Object.assign({ capability }, answer as object);
  if (notes.warnings.length > 0) content.warnings = wordNotes(notes.warnings, terms);
  content.assumptions = wordNotes(notes.assumptions, terms);
  content.tables = stamp;
  content.engineVersion = ENGINE_VERSION;
  content.inputs = inputs;
  return content as Execution<Output>['content'];
}

/** Any capability takes `detail`. One that has its own summary reads it as an input too. */
function takeDetail(capability: { abridge?: object }, given: unknown): { detail?: Detail | undefined; rest: unknown } {
  if (!isRecord(given) || given.detail === undefined) return { rest: given };
  const { detail: sent, ...others } = given;
  const { data: detail } = detailField().safeParse(sent);
  return { detail, rest: detail && !capability.abridge ? others : given };
}

function summaryOf<Input extends object, Output extends object>(
  capability: Capability<Input, Output>,
  whole: Reply,
  answer: Output,
  input: Input,
  release: LoadedRelease['release'],
): Reply {
  const { abridge } = capability;
  const { content } = whole;
  if (abridge) return abridged(content, (most) => abridge.run(answer, input, most));
  const reply = { content, text: whole.text };
  if (fitsSummary(reply)) return reply;
  if (capability.summaryIsJson) return shortenedAsJson(content);
  return shortened(content, (fields) => capability.summarize(fields as Output, input, release));
}

/** Only the tables know the states, so an unknown one is looked for here, to be listed with the other faults. */
async function withUnknownState(error: unknown, given: unknown, releases: ReleaseLibrary): Promise<unknown> {
  const stateSlug = isRecord(given) ? given.stateSlug : undefined;
  const checkable = error instanceof RequestError && !error.fields.some(({ field }) => field === 'stateSlug');
  if (!checkable || typeof stateSlug !== 'string' || stateSlug === '') return error;
  const { release } = await releases.loadDefault();
  if (stateNamed(release, stateSlug)) return error;
  return invalidInput([...unknownState(release, stateSlug, 'stateSlug').problems, ...error.problems]);
}

/** Heads a list of failing fields with the name of what was called. Any other error passes unchanged. */
export function nameInvalidInput(error: unknown, name: string, oneLine = false): unknown {
  if (!(error instanceof RequestError) || error.code !== 'INVALID_INPUT') return error;
  const [first, second] = error.fields;
  const details = oneLine && first && !second ? ` ${first.message}` : `\n${error.message}`;
  return new RequestError(error.code, `Invalid input for ${name}:${details}`, error.problems);
}
