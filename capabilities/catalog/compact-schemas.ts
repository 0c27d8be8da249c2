// A capability's schemas as a model should read them: every field, with nothing said twice.
import { isRecord } from '../../engine/model/records.ts';
import { MAX_DOLLARS } from '../input/fields.ts';
import type { JsonSchema } from '../json-schema.ts';
import { type Parameter, parametersOf } from './parameters.ts';

/** zod gives a field that is used twice the same object, and each use is trimmed for itself. */
function copyOf(schema: JsonSchema): JsonSchema {
  return JSON.parse(JSON.stringify(schema));
}

function childrenOf({
  properties = {},
  items,
  anyOf = [],
  allOf = [],
  additionalProperties,
}: JsonSchema): JsonSchema[] {
  const children = [...Object.values(properties), items, ...anyOf, ...allOf, additionalProperties];
  return children.filter((child): child is JsonSchema => isRecord(child));
}

/** Breadth first, so that a top-level input comes before any nested one. */
function nodesOf(schema: JsonSchema): JsonSchema[] {
  const nodes = [schema];
  for (const node of nodes) nodes.push(...childrenOf(node));
  return nodes;
}

/** The server still checks these limits, which no real pay comes near. */
function dropIdleLimits(node: JsonSchema): void {
  delete node.maxLength;
  if (node.minimum === 0 || (node.minimum ?? 0) <= -MAX_DOLLARS) delete node.minimum;
  if ((node.maximum ?? 0) >= MAX_DOLLARS) delete node.maximum;
}

/** Every input. One that repeats an earlier input of its name, such as an event's `w4`, is not described again. */
export function compactInputSchema(whole: JsonSchema): JsonSchema {
  const schema = copyOf(whole);
  const described = new Set<string>();
  for (const node of nodesOf(schema)) {
    dropIdleLimits(node);
    if (node !== schema && node.additionalProperties === false) delete node.additionalProperties;
    for (const [name, field] of Object.entries(node.properties ?? {})) {
      if (!isRecord(field)) continue;
      const key = `${name} ${field.description}`;
      if (described.has(key)) delete field.description;
      described.add(key);
    }
  }
  return schema;
}

/** The name and type of every field of an answer. */
export function compactOutputSchema(whole: JsonSchema): JsonSchema {
  const schema = copyOf(whole);
  for (const node of nodesOf(schema).slice(1)) {
    delete node.description;
    delete node.required;
    delete node.enum;
  }
  return schema;
}

function parentOf({ name }: Parameter): string {
  return name.slice(0, Math.max(name.lastIndexOf('.'), 0));
}

/** A line for each input of a compact schema, indented under its parent. Repeated inputs share a line. */
export function inputLines(schema: JsonSchema): string[] {
  const described = new Set<string>();
  const parameters = parametersOf(schema, '', (name, { description }) => {
    if (description) described.add(name);
    return true;
  });
  const linesUnder = (parent: string, indent: string): string[] => {
    const own = parameters.filter((each) => parentOf(each).replaceAll('[]', '') === parent);
    const shortName = ({ name }: Parameter): string => name.slice(name.lastIndexOf('.') + 1);
    const repeats = own.filter(({ name }) => !described.has(name)).map(shortName);
    return [
      ...own
        .filter(({ name }) => described.has(name))
        .flatMap((each) => [
          `${indent}${shortName(each)} (${each.type}${each.required ? ', required' : ''}): ${each.notes.replaceAll('`', '')}`,
          ...linesUnder(each.name.replaceAll('[]', ''), `${indent}  `),
        ]),
      ...(repeats.length > 0 ? [`${indent}As described elsewhere in this list: ${repeats.join(', ')}`] : []),
    ];
  };
  return linesUnder('', '');
}
