// What to tell a caller who sent a field that an input lacks: its right spelling, or where such a thing goes.
import { distance } from 'fastest-levenshtein';
import type * as z from 'zod';
import { type Topic, topicOf } from './field-topics.ts';
import { fold } from './names.ts';

/** The fields of the object that a schema holds, whatever wraps it. `path` gains `[]` for each list on the way. */
function objectIn(schema: z.core.$ZodType, path: string): [path: string, shape: z.ZodRawShape][] {
  const { def } = (schema as z.core.$ZodTypes)._zod;
  if (def.type === 'object') return [[`${path}.`, def.shape]];
  if (def.type === 'array') return objectIn(def.element, `${path}[]`);
  if (def.type === 'pipe') return [...objectIn(def.in, path), ...objectIn(def.out, path)];
  return 'innerType' in def ? objectIn(def.innerType, path) : [];
}

/** The path of each field by its folded name, at any depth. Of two with one name, the shallower is kept. */
function pathsIn(shape: z.ZodRawShape): Map<string, string> {
  const paths = new Map<string, string>();
  const objects: ReturnType<typeof objectIn> = [['', shape]];
  for (const [prefix, fields] of objects) {
    for (const [name, field] of Object.entries(fields)) {
      if (!paths.has(fold(name))) paths.set(fold(name), prefix + name);
      objects.push(...objectIn(field, prefix + name));
    }
  }
  return paths;
}

/** Whether `given` is a typo for the name, or its first few letters. */
function isTypoFor(given: string, name: string): boolean {
  if (given.length >= 4 && name.startsWith(given)) return true;
  return distance(given, name) <= (name.length > 5 ? 2 : Number(given[0] === name[0]));
}

function spellingOf(given: string, meant: Topic | undefined, names: readonly string[]): string | undefined {
  // A word with a meaning of its own is not a typo for another: `fsaPretax` is not `hsaPretax`.
  return names
    .filter((name) => isTypoFor(given, fold(name)) && (!meant || meant.about === topicOf(fold(name))?.about))
    .sort((a, b) => distance(given, fold(a)) - distance(given, fold(b)))[0];
}

function withValue(path: string, { value }: Topic): string {
  return value ? `${path}: ${value}` : path;
}

/** Where such a thing goes within this input, if anywhere. */
function placeFor(given: string, meant: Topic | undefined, paths: ReadonlyMap<string, string>): string | undefined {
  const sameName = paths.get(given);
  // A person's own field, such as `income`, was only put at the wrong level.
  if (sameName && /^people\[]\.\w+$/.test(sameName) && !sameName.endsWith('.jobs')) return sameName;
  const ofTopic = meant && paths.get(fold(meant.input));
  // The same name elsewhere means something else: a garnishment's `dependents` are not the worker's `children`.
  if (ofTopic) return sameName?.startsWith(`${ofTopic}.`) ? sameName : withValue(ofTopic, meant);
  return paths.get(fold(meant?.otherwise ?? '')) ?? sameName;
}

function advise(key: string, names: readonly string[], paths: ReadonlyMap<string, string>): string {
  const given = fold(key.slice(0, 60));
  const meant = topicOf(given);
  const spelling = spellingOf(given, meant, names);
  if (spelling) return `is not a known field; did you mean ${spelling}?`;
  const place = placeFor(given, meant, paths);
  if (place) return `is not a known field; give it as ${place}`;
  if (names.includes('inputs')) return "is not a known field; a capability's own fields go inside inputs";
  // The topics describe a job. In a form, an item or a look-up the same words mean other things.
  if (!names.includes('filingStatus')) return `is not a known field; the fields here are ${names.join(', ')}`;
  if (meant) return `is not a known field here; ${meant.takenBy} takes it, as ${withValue(meant.input, meant)}`;
  return 'is not a known field, and no input here takes such a thing; remove it, and say that the answer leaves it out';
}

/** Gives the words that follow an unknown field's name in a message, for an object with these fields. */
export function adviserOn(shape: z.ZodRawShape): (key: string) => string {
  let paths: Map<string, string> | undefined;
  return (key) => {
    paths ??= pathsIn(shape);
    return advise(key, Object.keys(shape), paths);
  };
}
