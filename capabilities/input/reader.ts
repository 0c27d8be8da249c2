// Reads a request in one pass. Zod reads each single value; objects and lists are read by containers.ts, which can
// drop a placeholder or fill in a field as it goes.
import * as z from 'zod';
import { type Problem, quote } from '../../engine/model/errors.ts';
import { remembered } from '../../engine/model/records.ts';
import { fieldFault } from '../../notes/general.ts';
import type { Note } from '../../notes/note.ts';

export type Path = readonly PropertyKey[];

/** Why fields were ignored. Fields with the same reason share one assumption. */
export type Reason = (fields: readonly string[]) => Note;

export interface Fault {
  path: Path;
  note: Problem['note'];
  /** `unknown`: there is no such field. `placeholder`: the value says nothing, so an optional field can do without it. */
  kind?: 'unknown' | 'placeholder' | undefined;
}

/** What one request's reading has found so far, and where it stands in the request. */
export class Reader {
  readonly path: PropertyKey[] = [];
  /** The objects around the value that is being read, as they were sent, the outermost first. */
  readonly enclosing: Record<string, unknown>[] = [];
  readonly faults: Fault[] = [];
  readonly ignored: { path: Path; reason: Reason }[] = [];
  readonly assumed: Note[] = [];

  /** Text is a predicate that follows the field's name: "must be a number". */
  fail(within: Path, message: Fault['note'] | string, kind?: Fault['kind']): void {
    const note = typeof message === 'string' ? fieldFault(message) : message;
    this.faults.push({ path: [...this.path, ...within], note, kind });
  }

  ignore(key: PropertyKey, reason: Reason): void {
    this.ignored.push({ path: [...this.path, key], reason });
  }

  /** Reads one field or item of the current value. */
  at(key: PropertyKey, read: Read, sent: unknown): unknown {
    this.path.push(key);
    const value = read(sent, this);
    this.path.pop();
    return value;
  }
}

/** What it gives is of no use if it added a fault. */
export type Read = (sent: unknown, reader: Reader) => unknown;

const containers = new WeakMap<z.core.$ZodType, Read>();

/** A copy of a schema, such as `describe` and `refine` make, is read as its original is. */
function ownReader(schema: z.core.$ZodType | undefined): Read | undefined {
  return schema && (containers.get(schema) ?? ownReader(schema._zod.parent));
}

/** Has `read` take the place of zod's own parsing. The schema still describes the input in listings. */
export function readWith<Schema extends z.ZodType>(schema: Schema, read: Read): Schema {
  containers.set(schema, read);
  return schema;
}

const readyTests = new WeakMap<z.core.$ZodTypeDef, (sent: unknown) => boolean>();

/**
 * Most values come just as the schema would give them, and those that pass `isReady` skip zod. It must pass no value that
 * the schema would change or refuse. A copy of the schema with a further rule does not inherit the test.
 */
export function readyWhen<Schema extends z.ZodType>(schema: Schema, isReady: (sent: unknown) => boolean): Schema {
  readyTests.set(schema._zod.def, isReady);
  return schema;
}

function readyTestOf(schema: z.core.$ZodType): ((sent: unknown) => boolean) | undefined {
  const { def } = (schema as z.core.$ZodTypes)._zod;
  const isWrapper = (def.type === 'optional' || def.type === 'default') && !def.checks?.length;
  return isWrapper ? readyTestOf(def.innerType) : readyTests.get(def);
}

export const readerOf: (schema: z.core.$ZodType) => Read = remembered(
  (schema) => containerReader(schema) ?? valueReader(schema),
);

/** For a container that may be optional, refined or piped. One inside a union is not found. */
function containerReader(schema: z.core.$ZodType): Read | undefined {
  const { def } = (schema as z.core.$ZodTypes)._zod;
  let read = ownReader(schema);
  if (def.type === 'pipe' && (containerReader(def.in) || containerReader(def.out))) {
    read ??= inTurn(readerOf(def.in), readerOf(def.out));
  } else if ('innerType' in def) read ??= containerReader(def.innerType);
  const refinements = (def.checks ?? []) as z.core.$ZodCheck<unknown>[];
  return read && refinements.length > 0 ? inTurn(read, valueReader(z.unknown().check(...refinements))) : read;
}

function inTurn(first: Read, second: Read): Read {
  return (sent, reader) => {
    const before = reader.faults.length;
    const value = first(sent, reader);
    return reader.faults.length > before ? undefined : second(value, reader);
  };
}

function valueReader(schema: z.core.$ZodType): Read {
  const isReady = readyTestOf(schema);
  return (sent, reader) => {
    if (isReady?.(sent)) return sent;
    const result = z.safeParse(schema, sent);
    if (result.success) return result.data;
    for (const issue of result.error.issues) {
      const { note = issue.message, kind } = (issue.code === 'custom' && issue.params) || {};
      reader.fail(issue.path, note, kind);
    }
    return undefined;
  };
}

/** Refuses a single value, from within its schema. */
export function refuse(context: z.RefinementCtx, note: Fault['note'], kind?: Fault['kind']): void {
  context.addIssue({ code: 'custom', params: { note, kind } });
}

/** `w4.otherIncome` or `rows[2].stateSlug`. A key that is not a plain name is the caller's text, so it is quoted. */
export function fieldName(path: Path): string {
  const parts = path.map((key) => {
    if (typeof key === 'number') return `[${key}]`;
    return `.${/^\w{1,60}$/.test(String(key)) ? String(key) : quote(String(key))}`;
  });
  return parts.join('').replace(/^\./, '') || 'inputs';
}
