import { expect, test } from '@jest/globals';
import { answerSchema, toJsonSchema } from '../../capabilities/json-schema.ts';
import { CAPABILITIES } from '../../capabilities/registry.ts';

/** The path of each property, at any depth and in any branch, that has no description. */
function undescribed(node, path) {
  if (typeof node !== 'object' || node === null) return [];
  const { properties = {}, ...rest } = node;
  return [
    ...Object.entries(properties).flatMap(([name, field]) => [
      ...(field.description ? [] : [`${path}.${name}`]),
      ...undescribed(field, `${path}.${name}`),
    ]),
    ...Object.values(rest).flatMap((part) => undescribed(part, path)),
  ];
}

test.each(CAPABILITIES.map((capability) => [capability.id, capability]))(
  'every input of %s, and every field of its answer, has a description',
  (_, capability) => {
    expect([
      ...undescribed(toJsonSchema(capability.input), 'inputs'),
      ...undescribed(toJsonSchema(answerSchema(capability)), 'answer'),
    ]).toEqual([]);
  },
);
