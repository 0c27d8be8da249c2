// A JSON Schema as the rows of a table.
import type { JsonSchema } from '../json-schema.ts';

export interface Parameter {
  /** A nested one is named by its path, such as `w4.exempt` or `rows[].id`. */
  name: string;
  type: string;
  /** Wherever the object that holds it is given. */
  required: boolean;
  /** Backticks mark code. */
  notes: string;
}

function itemsOf({ items }: JsonSchema): JsonSchema | undefined {
  return typeof items === 'object' && !Array.isArray(items) ? items : undefined;
}

function typeOf(schema: JsonSchema): string {
  if (schema.anyOf) return [...new Set(schema.anyOf.map(typeOf))].join(' or ');
  const items = itemsOf(schema);
  if (items?.anyOf) return `(${typeOf(items)})[]`;
  return items ? `${typeOf(items)}[]` : (schema.format ?? [schema.type ?? 'any'].flat().join(' or '));
}

/** A bound of four digits may be a year, so it gets no comma. */
function formatBound(bound: number): string {
  return Math.abs(bound) < 10_000 ? String(bound) : bound.toLocaleString('en-US');
}

function rangeOf(least: number | undefined, most: number | undefined, unit = ''): string | undefined {
  if (most === undefined) return least === undefined ? undefined : `At least ${formatBound(least)}${unit}`;
  return `${least === undefined ? 'At most' : `From ${formatBound(least)} to`} ${formatBound(most)}${unit}`;
}

function notesOn(schema: JsonSchema): string {
  const notes = [
    schema.description,
    schema.enum && `One of ${schema.enum.map((value) => `\`${value}\``).join(', ')}`,
    schema.exclusiveMinimum !== undefined && `Above ${schema.exclusiveMinimum}`,
    rangeOf(schema.minimum, schema.maximum),
    rangeOf(schema.minItems, schema.maxItems, ' items'),
    schema.default !== undefined && `Default \`${schema.default}\``,
  ];
  return notes.flatMap((note) => (note ? `${note.replace(/\.$/, '')}.` : [])).join(' ');
}

/** A field that `isWanted` declines is left out, with all that it holds. */
export function parametersOf(
  schema: JsonSchema,
  path = '',
  isWanted: (name: string, field: JsonSchema) => boolean = () => true,
): Parameter[] {
  const items = itemsOf(schema);
  if (items) return parametersOf(items, `${path}[]`, isWanted);
  const variants = (schema.anyOf ?? schema.allOf)?.flatMap((each) => parametersOf(each, path, isWanted));
  if (variants) return variants.filter((each) => variants.find(({ name }) => name === each.name) === each);
  return Object.entries(schema.properties ?? {}).flatMap(([key, property]) => {
    const name = path ? `${path}.${key}` : key;
    if (typeof property !== 'object' || !isWanted(name, property)) return [];
    const required = schema.required?.includes(key) ?? false;
    const own = { name, type: typeOf(property), required, notes: notesOn(property) };
    return [own, ...parametersOf(property, name, isWanted)];
  });
}
