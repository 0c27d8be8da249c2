// What a model is shown, within the limits of the clients that show it.

import { describe, expect, test } from '@jest/globals';
import { toInputSchema } from '../../capabilities/json-schema.ts';
import { findTool, listTools } from '../../capabilities/tools/list.ts';
import { INSTRUCTIONS } from '../../functions/shared/server-info.ts';

/**
 * Codex drops every description from a schema of over 5,000 bytes. It counts compact JSON without the keywords that it
 * does not know, so the whole schema is an upper bound. The rest is a margin for a change in how it counts.
 */
const MOST_SCHEMA_BYTES = 4800;

/** Claude Code cuts a tool's description, and the instructions, at this length. */
const LONGEST_DESCRIPTION = 2048;

const tools = listTools();
const bytesOf = (value) => Buffer.byteLength(JSON.stringify(value));

/** Each object in a listed schema, with the same object in the full one. */
function* objectsOf(listed, full, path) {
  if (listed.items) yield* objectsOf(listed.items, full.items, `${path}[]`);
  if (!listed.properties) return;
  yield { listed, full, path };
  for (const [name, field] of Object.entries(listed.properties)) {
    yield* objectsOf(field, full.properties[name], `${path}.${name}`);
  }
}

test('what a model reads of the whole list is under 24 kB', () => {
  const read = tools.map(({ name, description, inputSchema }) => ({ name, description, inputSchema }));

  expect(bytesOf(read)).toBeLessThan(24_000);
});

test('the instructions are short enough to be shown whole', () => {
  expect(INSTRUCTIONS.length).toBeLessThanOrEqual(LONGEST_DESCRIPTION);
});

describe.each(tools)('$name', ({ name, description, inputSchema }) => {
  const full = toInputSchema(findTool(name).input);

  test('is short enough to be shown whole', () => {
    expect(bytesOf(inputSchema)).toBeLessThanOrEqual(MOST_SCHEMA_BYTES);
    expect(description.length).toBeLessThanOrEqual(LONGEST_DESCRIPTION);
  });

  test('names each input that its schema leaves out, or a tool that has them', () => {
    const [, other] = description.match(/every input of (\w+)/) ?? [];
    const named = other ? Object.keys(toInputSchema(findTool(other).input).properties) : description.split(/\W+/);
    const leftOut = Object.keys(full.properties).filter((field) => !(field in inputSchema.properties));

    expect(leftOut.filter((field) => !named.includes(field))).toEqual([]);
  });

  test('allows the fields that it leaves out, at every depth', () => {
    const closed = [...objectsOf(inputSchema, full, name)].filter(
      ({ listed, full }) =>
        Object.keys(full.properties).some((field) => !(field in listed.properties)) && !listed.additionalProperties,
    );

    expect(closed.map(({ path }) => path)).toEqual([]);
  });

  test('shows every required input', () => {
    expect(inputSchema.required).toEqual(full.required);
  });
});
