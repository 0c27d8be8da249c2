// docs/reference.md, from the capabilities' own declarations. `npm run reference` writes it.
import type { Capability } from '../../capabilities/capability.ts';
import { publishedAnswerSchema } from '../../capabilities/catalog/answer-schema.ts';
import { type Parameter, parametersOf } from '../../capabilities/catalog/parameters.ts';
import { type JsonSchema, toJsonSchema } from '../../capabilities/json-schema.ts';
import { CAPABILITIES } from '../../capabilities/registry.ts';

const HEADING = `# Reference

Every capability's inputs and the fields of its answer. \`npm run reference\` writes this page from the declarations.
[MCP and REST](api.md) says how to call.

Amounts are in US dollars, and dates are written YYYY-MM-DD. A nested input that is marked as required is needed only if
the object that holds it is given. A field that several capabilities share is described under the first, and named with a
link under the others. Over MCP and REST, every capability also takes [\`detail: "summary"\`](api.md#summaries).`;

/** Where each field was first spelt out, by its name and schema. */
type Seen = Map<string, string>;

function link(id: string): string {
  return `[${id}](#${id.replace('.', '')})`;
}

function row({ name, type, required, notes }: Parameter, showRequired: boolean): string {
  const cells = [`\`${name}\``, type, `${showRequired && required ? 'Required. ' : ''}${notes}`.trim()];
  return `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
}

/** A list item for each object that holds some of these fields. */
function sharedWith(first: string, paths: readonly string[]): string[] {
  const byParent = new Map<string, Set<string>>();
  for (const path of paths) {
    const parent = path.split('.').slice(0, -1).join('.');
    byParent.set(parent, (byParent.get(parent) ?? new Set()).add(`\`${path.split('.').at(-1)}\``));
  }
  return [...byParent].map(
    ([parent, names]) => `- ${parent ? `In \`${parent}\`, as` : 'As'} in ${link(first)}: ${[...names].join(', ')}.`,
  );
}

function fieldsOf(id: string, schema: JsonSchema, seen: Seen, heading: 'Input' | 'Field'): string {
  const repeated = new Map<string, string[]>();
  const isNew = (path: string, field: JsonSchema): boolean => {
    const key = JSON.stringify([heading, path.split('.').at(-1), field]);
    const first = seen.get(key) ?? id;
    seen.set(key, first);
    if (first !== id) repeated.set(first, [...(repeated.get(first) ?? []), path]);
    return first === id;
  };
  const rows = parametersOf(schema, '', isNew).map((parameter) => row(parameter, heading === 'Input'));
  const table = [`| ${heading} | Type | Notes |`, '| --- | --- | --- |', ...rows].join('\n');
  const asEarlier = [...repeated].flatMap(([first, paths]) => sharedWith(first, paths)).join('\n');
  return [rows.length > 0 && table, asEarlier].filter(Boolean).join('\n\n');
}

function section(capability: Capability, seen: Seen): string {
  const { id, tool, description, input, example } = capability;
  const inputs = toJsonSchema(input);
  const required = inputs.required?.map((name) => `\`${name}\``).join(', ');
  return [
    `## ${id}`,
    [description, tool && `Its tool is \`${tool}\`.`, required && `It always needs ${required}.`]
      .filter(Boolean)
      .join(' '),
    `\`\`\`json\n${JSON.stringify(example)}\n\`\`\``,
    '### Inputs',
    fieldsOf(id, inputs, seen, 'Input'),
    '### Answer',
    fieldsOf(id, publishedAnswerSchema(capability), seen, 'Field'),
  ].join('\n\n');
}

export function referencePage(): string {
  const seen: Seen = new Map();
  const contents = CAPABILITIES.map(({ id, title }) => `- ${link(id)}: ${title}`).join('\n');
  return `${[HEADING, contents, ...CAPABILITIES.map((capability) => section(capability, seen))].join('\n\n')}\n`;
}
