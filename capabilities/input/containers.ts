// Builders for lists and objects of fields, and how each is read.
import * as z from 'zod';
import { isRecord } from '../../engine/model/records.ts';
import type { Note } from '../../notes/note.ts';
import { ignoredAsBlank, ignoredClientArguments, ignoredDetail } from '../../notes/reading.ts';
import { atMost, mustBe, withHourlyWageRead } from './fields.ts';
import { decoded, failsOnlyForBeingBlank, isBlankList, isClientArgument } from './placeholders.ts';
import { type Fault, type Path, type Read, type Reader, type Reason, readerOf, readWith } from './reader.ts';
import { adviserOn } from './unknown-fields.ts';

/** Only so many unknown fields are named, so that a huge object is refused quickly. */
const MAX_UNKNOWN_FIELDS = 20;

const MAX_ENTRIES = 50;

/** Stands for a field or an item that turned out to be a placeholder. */
class Placeholder {
  /** What is wrong with it, if it cannot be left out after all. */
  readonly faults: Fault[];

  constructor(faults: Fault[]) {
    this.faults = faults;
  }
}

/** Reads a field or an item that may be left out. If it is a placeholder, nothing that was found inside it is kept. */
function readOptional(reader: Reader, key: PropertyKey, read: Read, sent: unknown): unknown {
  const faults = reader.faults.length;
  const ignored = reader.ignored.length;
  const assumed = reader.assumed.length;
  const value = reader.at(key, read, sent);
  if (reader.faults.length === faults) return value;
  const within = reader.faults
    .slice(faults)
    .map(({ path, kind }) => ({ path: path.slice(reader.path.length + 1), kind }));
  if (!failsOnlyForBeingBlank(decoded(sent), within)) return value;
  reader.ignored.length = ignored;
  reader.assumed.length = assumed;
  return new Placeholder(reader.faults.splice(faults));
}

/** For each item of a list that lost placeholders, the position that it was sent in. */
const positionsAsSent = new WeakMap<object, number[]>();

/** A path within a value that has been read, with each position in a list as the caller numbered it. */
function asSent(value: unknown, path: Path): Path {
  let holder: object = Object(value);
  return path.map((key) => {
    const position = positionsAsSent.get(holder)?.[Number(key)] ?? key;
    holder = Object(Reflect.get(holder, key));
    return position;
  });
}

/** A list whose length is checked before its items, so that a long one is refused quickly. */
export function listOf<Item extends z.ZodType>(
  item: Item,
  min: number,
  max: number,
  expected = 'a list',
): z.ZodType<z.output<Item>[]> {
  return readWith(z.array(item).meta({ minItems: min, maxItems: max }), (sent, reader) => {
    const list = decoded(sent);
    if (!Array.isArray(list)) return reader.fail([], mustBe(expected)({ input: list }));
    if (list.length < min || list.length > max) {
      return reader.fail(
        [],
        `must have ${list.length < min ? `at least ${min}` : atMost(max)} items, not ${list.length}`,
      );
    }
    const read = Array.from(list, (each, index) => readOptional(reader, index, readerOf(item), each));
    const kept = [...read.keys()].filter((index) => !(read[index] instanceof Placeholder));
    if (kept.length === read.length) return read;

    for (const [index, each] of read.entries()) {
      if (!(each instanceof Placeholder)) continue;
      if (kept.length < min) reader.faults.push(...each.faults);
      else reader.ignore(index, ignoredAsBlank);
    }
    const items = kept.map((index) => read[index]);
    positionsAsSent.set(items, kept);
    return items;
  });
}

/** An object whose keys the caller chooses. They are counted first, so that a huge one is refused quickly. */
export function recordOf<Value extends z.ZodType>(
  value: Value,
  ifNotAnObject: string,
): z.ZodType<Record<string, z.output<Value>>> {
  return readWith(z.record(z.string(), value), (sent, reader) => {
    const given = decoded(sent);
    if (!isRecord(given)) return reader.fail([], ifNotAnObject);
    const keys = Object.keys(given).filter((key) => key !== '__proto__');
    if (keys.length > MAX_ENTRIES)
      return reader.fail([], `must have at most ${MAX_ENTRIES} entries, not ${keys.length}`);
    return Object.fromEntries(keys.map((key) => [key, reader.at(key, readerOf(value), given[key])]));
  });
}

const meantWhenEmpty = new WeakSet<z.ZodType>();

/** For an optional list in which `[]` says something, and so is no placeholder. */
export function emptyIsMeant<Field extends z.ZodType>(field: Field): Field {
  meantWhenEmpty.add(field);
  return field;
}

/**
 * A rule between fields. A field that failed by itself is present but undefined.
 * `ignore` and `fillIn` change `input` at once, so later rules see the change, and the answer's assumptions say why.
 */
export type CrossCheck<Input, Field = keyof Input & string> = (
  input: Partial<Input>,
  fail: (field: Field, message: Fault['note'] | string, within?: Path) => void,
  ignore: (field: Field, reason: Reason) => void,
  fillIn: (field: Field, value: unknown, assumption: Note) => void,
) => void;

export type InputOf<Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape, z.core.$strict>>;

interface Field {
  name: string;
  read: Read;
  /** Absent for a required field. `value` is the default, if there is one. */
  ifAbsent: { value: unknown } | undefined;
  isMeantWhenEmpty: boolean;
}

type Fields = ReadonlyMap<string, Field>;

function fieldsOf(shape: z.ZodRawShape): Fields {
  const fieldOf = (name: string, schema: z.ZodType): Field => ({
    name,
    read: readerOf(schema),
    ifAbsent: ['optional', 'default'].includes(schema.def.type) ? { value: schema.parse(undefined) } : undefined,
    isMeantWhenEmpty: meantWhenEmpty.has(schema),
  });
  return new Map(Object.entries(shape).map(([name, schema]) => [name, fieldOf(name, schema as z.ZodType)]));
}

/** An object that refuses unknown fields, since ignoring a misspelt deduction would give a wrong answer silently. */
export function inputObject<Shape extends z.ZodRawShape>(
  shape: Shape,
  ...crossChecks: CrossCheck<NoInfer<InputOf<Shape>>>[]
): z.ZodType<InputOf<Shape>> {
  const adviceOn = adviserOn(shape);
  let fields: Fields | undefined;
  return readWith(z.strictObject(shape), (sent, reader) => {
    const given = decoded(sent);
    if (!isRecord(given)) return reader.fail([], mustBe('an object')({ input: given }));
    fields ??= fieldsOf(shape);
    const { input, failed } = readFields(fields, withHourlyWageRead(given), reader);
    refuseUnknownFields(fields, given, adviceOn, reader);
    runCrossChecks(crossChecks as CrossCheck<object, string>[], fields, input, failed, reader);
    return input;
  });
}

/** Null and empty text mean that a field was not given. */
function isAbsent(sent: unknown): boolean {
  return sent === undefined || sent === null || sent === '';
}

/** A blank pin is kept, so that it is refused: ignoring it would silently answer from another release. */
const PIN = 'calculation_version';

function readFields(
  fields: Fields,
  given: Record<string, unknown>,
  reader: Reader,
): { input: Record<string, unknown>; failed: string[] } {
  const input: Record<string, unknown> = {};
  const failed: string[] = [];
  reader.enclosing.push(given);
  for (const field of fields.values()) {
    const { name } = field;
    const written = given[name];
    // Most fields are left out.
    if (written === undefined && field.ifAbsent) {
      if (field.ifAbsent.value !== undefined) input[name] = field.ifAbsent.value;
      continue;
    }
    const sent = isAbsent(written) && !(name === PIN && written === '') ? undefined : written;
    const faults = reader.faults.length;
    const value = readField(field, sent, reader);
    if (reader.faults.length > faults) {
      failed.push(name);
      input[name] = undefined;
    } else if (value !== undefined) input[name] = value;
  }
  reader.enclosing.pop();
  return { input, failed };
}

function readField({ name, read, ifAbsent, isMeantWhenEmpty }: Field, sent: unknown, reader: Reader): unknown {
  if (ifAbsent && sent === undefined) return ifAbsent.value;
  if (!ifAbsent || name === PIN) return reader.at(name, read, sent);
  if (isMeantWhenEmpty || !isBlankList(decoded(sent))) {
    const faults = reader.faults.length;
    const value = readOptional(reader, name, read, sent);
    // A list whose items were all placeholders is one too.
    const isEmptied = !isMeantWhenEmpty && reader.faults.length === faults && isBlankList(value);
    if (!(value instanceof Placeholder || isEmptied)) return value;
  }
  reader.ignore(name, ignoredAsBlank);
  return ifAbsent.value;
}

function refuseUnknownFields(
  fields: Fields,
  given: Record<string, unknown>,
  adviceOn: (key: string) => string,
  reader: Reader,
): void {
  let refused = 0;
  for (const key of Object.keys(given)) {
    if (fields.has(key) || isAbsent(given[key])) continue;
    if (isClientArgument(key)) reader.ignore(key, ignoredClientArguments);
    else if (key === 'detail') reader.ignore(key, ignoredDetail);
    else if (refused++ < MAX_UNKNOWN_FIELDS) reader.fail([key], adviceOn(key), 'unknown');
  }
}

function runCrossChecks(
  crossChecks: readonly CrossCheck<object, string>[],
  fields: Fields,
  input: Record<string, unknown>,
  failed: readonly string[],
  reader: Reader,
): void {
  for (const check of crossChecks) {
    check(
      input,
      (field, message, within = []) => {
        if (!failed.includes(field)) reader.fail(asSent(input, [field, ...within]), message);
      },
      (field, reason) => {
        const byDefault = fields.get(field)?.ifAbsent?.value;
        if (byDefault === undefined) delete input[field];
        else input[field] = byDefault;
        reader.ignore(field, reason);
      },
      (field, value, assumption) => {
        input[field] = value;
        reader.assumed.push(assumption);
      },
    );
  }
}

/** A look at an object as it was sent, before its fields are read. A field that it fails or ignores is not read. */
export type Screen = (
  sent: Readonly<Record<string, unknown>>,
  screening: {
    /** With no field, it refuses the object. */
    fail(field: string | undefined, message: Fault['note'] | string): void;
    ignore(field: string, reason: Reason): void;
    enclosing: Reader['enclosing'];
  },
) => void;

export function screened<Input>(object: z.ZodType<Input>, screen: Screen): z.ZodType<Input> {
  return readWith(object.clone(), (sent, reader) => {
    const given = decoded(sent);
    if (!isRecord(given)) return readerOf(object)(given, reader);
    let rest = given;
    screen(given, {
      fail(field, message): void {
        reader.fail(field === undefined ? [] : [field], message);
        if (field !== undefined) rest = { ...rest, [field]: undefined };
      },
      ignore(field, reason): void {
        reader.ignore(field, reason);
        rest = { ...rest, [field]: undefined };
      },
      enclosing: reader.enclosing,
    });
    return readerOf(object)(rest, reader);
  });
}
