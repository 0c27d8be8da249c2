// A form as data, and how what is typed into it becomes a capability's inputs.

import { readNumber } from '../../../capabilities/input/written-values.ts';
import { money } from '../../../engine/model/money.ts';
import type { Option } from '../../parts/fields.tsx';

/** The text of each entry, by key. Every question reads the same one, and a link carries it. */
export type Typed = Readonly<Record<string, string>>;

export interface Entry {
  /** Where its text is kept. Entries that mean the same share a key, whatever the question. */
  key: string;
  /** The input that it gives, such as `w4.exempt` or `workweeks[0][1].hours`. Without one, it only shapes the form. */
  input?: string | undefined;
  /** Further inputs that get the same value. */
  repeatsIn?: readonly string[];
  /** Inputs that go with it, unless it is blank. */
  alongWith?: Readonly<Record<string, unknown>>;
  kind: 'dollars' | 'percent' | 'number' | 'date' | 'places' | 'choice' | 'flag';
  label: string;
  unit?: string;
  /** A choice that stands in place of `unit`. */
  units?: Entry;
  hint?: string;
  /** Its text until something is typed. */
  initial?: string;
  /** What applies while it is blank. */
  placeholder?: string;
  /** Read in place of a blank, where the capability has no such default of its own. */
  ifBlank?: string | undefined;
  /** What is wrong with an entry that gives no input, and so that no capability checks. */
  problem?: string | undefined;
  options?: readonly Option[];
  /** The state that its places lie in. */
  stateSlug?: string;
  /** The name of the state whose withholding form it is a line of. */
  formOf?: string | undefined;
  wide?: boolean;
  removable?: boolean;
  /** A pay stub may print it as `-320.38` or `(320.38)`, which mean 320.38. */
  takenFromPay?: boolean;
  /** Why the question on show does not read it. */
  unused?: Unused | undefined;
}

/** Something that the form can grow by. It is there for as long as its key is among the typed. */
export interface Addition {
  key: string;
  label: string;
  /** Other entries that it needs. */
  sets?: Typed;
}

export interface Group {
  title: string;
  /** Starts a part of the form. */
  heading?: string;
  hint?: string | undefined;
  entries: Entry[];
  groups?: Group[];
  additions?: Addition[];
  /** The key of the addition that it is. */
  addedAs?: string;
  startsOpen?: boolean;
  /** Said in place of an answer while all its entries are blank, which is no fault of the reader's. */
  awaited?: string;
}

export function entriesOf(form: readonly Group[]): Entry[] {
  return form.flatMap(({ entries, groups = [] }) => [...entries, ...entriesOf(groups)]);
}

/** A choice that only shapes the form gives way to its first option. Any other is passed on, to be refused by name. */
export function textOf({ key, input, initial, options }: Entry, typed: Typed): string {
  const first = initial ?? options?.[0]?.[0] ?? '';
  const text = typed[key] ?? first;
  return options && !input && !options.some(([value]) => value === text) ? first : text;
}

const NOTHING = /^(none|\$?0+(\.0*)?\s*%?)$/i;

/** Where a blank means nothing, so do "0" and "none". */
export function isBlank(entry: Entry, typed: Typed): boolean {
  const text = textOf(entry, typed).trim();
  return text === '' || (NOTHING.test(entry.placeholder ?? '') && NOTHING.test(text));
}

/** People also write thousands as `95k`. */
function readDollars(text: string): number | undefined {
  if (!/\dk$/i.test(text)) return readNumber(text, 'dollars');
  const thousands = readNumber(text.slice(0, -1), 'dollars');
  return thousands && money(thousands).times(1000).toNumber();
}

export function readPlaces(text: string): string | string[] {
  return text.includes(';') ? text.split(';').flatMap((place) => place.trim() || []) : text;
}

/** Text that holds no number is passed on, for the capability to refuse. */
function read({ kind, takenFromPay }: Entry, text: string): unknown {
  switch (kind) {
    case 'dollars':
      return readDollars(takenFromPay ? text.replace(/^(\$?)[-−]|^\$?\((.*)\)$|-$/, '$1$2') : text) ?? text;
    case 'number':
      return readNumber(text, 'plain') ?? text;
    case 'percent': {
      const percentage = text.endsWith('%') ? text : `${text}%`;
      return readNumber(percentage, 'fraction') ?? percentage;
    }
    case 'flag':
      return text === 'yes' || text;
    case 'places':
      return readPlaces(text);
    default:
      return text;
  }
}

type Container = Record<string, unknown>;

/** A step that is a number leads into a list. */
function put(container: Container, [step = '', ...rest]: readonly string[], value: unknown): void {
  const [next] = rest;
  container[step] ??= next === undefined ? value : /^\d+$/.test(next) ? [] : {};
  if (next !== undefined) put(container[step] as Container, rest, value);
}

export function toInputs(form: readonly Group[], typed: Typed): Container {
  const inputs: Container = {};
  for (const entry of entriesOf(form)) {
    const { input, repeatsIn = [], alongWith = {}, ifBlank } = entry;
    const text = isBlank(entry, typed) ? ifBlank : textOf(entry, typed).trim();
    if (!text) continue;
    const paths = input ? [input, ...repeatsIn] : [];
    for (const [path, value] of [
      ...Object.entries(alongWith),
      ...paths.map((path) => [path, read(entry, text)] as const),
    ]) {
      put(inputs, path.match(/\w+/g) ?? [], value);
    }
  }
  return inputs;
}

/** Takes an addition away, with all that was typed into it. */
export function without(typed: Typed, key: string): Typed {
  return Object.fromEntries(Object.entries(typed).filter(([each]) => !`${each}.`.startsWith(`${key}.`)));
}

/** What was typed for one part of the form, by that part's own keys. */
export function typedUnder(typed: Typed, keys: string): Typed {
  const own = Object.entries(typed).filter(([key]) => key.startsWith(keys));
  return Object.fromEntries(own.map(([key, text]) => [key.slice(keys.length), text]));
}

/** Moves a group that was built as if it stood alone: its keys under `keys`, and its inputs under `inputs`. */
export function nested(keys: string, inputs: string, built: Group): Group {
  const moveEntry = (entry: Entry): Entry => ({
    ...entry,
    key: keys + entry.key,
    input: entry.input && inputs + entry.input,
    repeatsIn: entry.repeatsIn?.map((path) => inputs + path),
    alongWith: Object.fromEntries(Object.entries(entry.alongWith ?? {}).map(([path, value]) => [inputs + path, value])),
    units: entry.units && moveEntry(entry.units),
  });
  const moveGroup = (group: Group): Group => ({
    ...group,
    entries: group.entries.map(moveEntry),
    groups: group.groups?.map(moveGroup),
    additions: group.additions?.map((addition) => ({ ...addition, key: keys + addition.key })),
  });
  return moveGroup(built);
}

/** What the inputs start with of a job or a person that the return does not count. */
export const NOT_COUNTED = 'notCounted.';

/** The question has no place for it. */
export const LEFT_OUT = Symbol('left out');
/** On the date asked about, a change during the year has replaced it, or it is a change still to come. */
export const REPLACED = Symbol('replaced');
type Unused = typeof LEFT_OUT | typeof REPLACED;

/** Gives the input that a path of the description is to one question. */
export type Router = (path: string) => string | Unused;

export function rerouted(form: readonly Group[], route: Router): Group[] {
  const reroute = (entry: Entry): Entry => {
    const { input = [], repeatsIn = [], alongWith = {} } = entry;
    const paths = [input, repeatsIn].flat().map(route);
    const further = Object.entries(alongWith).map(([path, value]) => [route(path), value] as const);
    const all = [...paths, ...further.map(([path]) => path)];
    const [first, ...others] = paths.filter((path) => typeof path === 'string');
    return {
      ...entry,
      input: first,
      repeatsIn: others,
      alongWith: Object.fromEntries(further.filter(([path]) => typeof path === 'string')),
      unused: all.length > 0 && all.every((path) => typeof path !== 'string') ? all[0] : entry.unused,
    };
  };
  return form.map((group) => ({
    ...group,
    entries: group.entries.map(reroute),
    groups: group.groups && rerouted(group.groups, route),
  }));
}

export function dollarEntry(input: string, label: string, per = ''): Entry {
  return { key: input, input, label, kind: 'dollars', unit: `$ ${per}`.trim(), placeholder: '0' };
}

export function percentEntry(input: string, label: string, of = 'of pay'): Entry {
  return { key: input, input, label, kind: 'percent', unit: `% ${of}`.trim(), placeholder: '0' };
}

export function numberEntry(input: string, label: string, unit: string): Entry {
  return { key: input, input, label, kind: 'number', unit };
}

export function dateEntry(input: string, label: string): Entry {
  return { key: input, input, label, kind: 'date' };
}

export function choiceEntry(input: string, label: string, options: readonly Option[]): Entry {
  return { key: input, input, label, kind: 'choice', options };
}

export function flagEntry(input: string, label: string): Entry {
  return { key: input, input, label, kind: 'flag' };
}
