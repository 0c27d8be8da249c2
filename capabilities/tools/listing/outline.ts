// A model reads the whole list of tools in every conversation, so the list shows only the inputs that are most used.
// An outline names those inputs and words them for a model. Their types and choices come from the real schema.
import { isRecord } from '../../../engine/model/records.ts';
import type { JsonSchema } from '../../json-schema.ts';

/** The fields to show, in order. Text is a field's description, and is empty where the name says enough. */
export type Fields = Readonly<Record<string, string | Group>>;

/** An object, or a list of objects, with the fields to show inside it. */
interface Group {
  about: string;
  fields: Fields;
}

export interface Outline {
  /** When to use the tool. */
  description: string;
  fields: Fields;
  /** A tool that has all the inputs which are left out here, so that they need not be named twice. */
  restAsIn?: string;
  /** Shows `minimum: 0` on each of its own fields that cannot be negative. */
  showsMinimums?: true;
}

/** Fields whose names say enough. */
export function named(...names: string[]): Fields {
  return Object.fromEntries(names.map((name) => [name, '']));
}

function fieldOf({ properties = {} }: JsonSchema, name: string): JsonSchema {
  const field = properties[name];
  if (!isRecord(field)) throw new Error(`The list of tools names ${name}, which is not an input`);
  return field;
}

/** The names of an object's fields that an outline leaves out. */
export function unlisted({ properties = {} }: JsonSchema, fields: Fields): string[] {
  return Object.keys(properties).filter((name) => !(name in fields));
}

/** A field's name, with its choices if it has any, since a model would otherwise guess one. */
export function withChoices(full: JsonSchema, name: string): string {
  const choices = fieldOf(full, name).enum?.filter((choice) => choice !== 'none');
  return choices ? `${name} (${choices.join('|')})` : name;
}

function outlineObject(full: JsonSchema, fields: Fields): JsonSchema {
  const properties = Object.entries(fields).map(([name, shown]) => {
    const { about, fields: inner } = typeof shown === 'string' ? { about: shown, fields: {} } : shown;
    return [name, { ...outlineValue(fieldOf(full, name), inner), ...(about && { description: about }) }];
  });
  const required = full.required?.filter((name) => name in fields) ?? [];
  // Some clients take an object to be closed unless it says otherwise.
  const takesMore = Boolean(full.additionalProperties) || unlisted(full, fields).length > 0;
  return {
    type: 'object',
    properties: Object.fromEntries(properties),
    ...(required.length > 0 && { required }),
    ...(takesMore && { additionalProperties: true }),
  };
}

/** Defaults and most bounds are left out. The server applies them, and some clients never show them to the model. */
function outlineValue(full: JsonSchema, fields: Fields): JsonSchema {
  const { type, items, anyOf, enum: choices, format, maximum } = full;
  // A place may be a name, a code or a list of them, and text can hold a code.
  if (anyOf?.some((form) => form.type === 'array')) {
    return { anyOf: [{ type: 'string' }, { type: 'array', items: { type: 'string' } }] };
  }
  if (type === 'object') return outlineObject(full, fields);
  if (isRecord(items)) return { type: 'array', items: outlineValue(items, fields) };
  const isFraction = maximum !== undefined && maximum <= 1;
  return {
    ...(type && { type }),
    ...(choices && { enum: choices }),
    ...(format && { format }),
    ...(isFraction && { maximum }),
  };
}

/** The schema that `tools/list` shows. It never forbids an input that `full` takes. */
export function outlineSchema(full: JsonSchema, { fields, showsMinimums }: Outline): JsonSchema {
  const schema = { additionalProperties: false, ...outlineObject(full, fields) };
  for (const name of showsMinimums ? Object.keys(fields) : []) {
    if (fieldOf(full, name).minimum === 0) fieldOf(schema, name).minimum = 0;
  }
  return schema;
}
