// The JSON Schemas that listings advertise, generated from the capabilities' own.
import * as z from 'zod';
import type { Capability } from './capability.ts';
import { assumptionsSchema, stampSchema } from './output/schemas.ts';

export type JsonSchema = z.core.JSONSchema.JSONSchema;

const SAYS_NOTHING = new Map([
  ['properties', '{}'],
  ['additionalProperties', '{}'],
  ['propertyNames', '{"type":"string"}'],
  ['minItems', '0'],
]);

/** Read as input, an object stays open unless it is strict, so a later release can add fields to an answer. */
export function toJsonSchema(schema: z.ZodType, edit?: (node: JsonSchema, depth: number) => void): JsonSchema {
  const { $schema: _, ...json } = z.toJSONSchema(schema, {
    io: 'input',
    override({ zodSchema, jsonSchema, path }): void {
      // zod withholds the default of a field that reads its input first, but ours are valid as input.
      if (zodSchema._zod.def.type === 'default') jsonSchema.default = zodSchema._zod.def.defaultValue;
      for (const [keyword, value] of Object.entries(jsonSchema)) {
        if (SAYS_NOTHING.get(keyword) === JSON.stringify(value)) delete jsonSchema[keyword];
      }
      edit?.(jsonSchema, path.length);
    },
  });
  return json;
}

/** Some model providers refuse an object without `properties`, or an exclusive bound. The server still refuses the bound. */
export function toInputSchema(schema: z.ZodType): JsonSchema {
  return toJsonSchema(schema, (node) => {
    if (node.type === 'object' && !node.properties) {
      node.properties = {};
      node.additionalProperties ??= true;
    }
    if (typeof node.exclusiveMinimum === 'number') node.minimum = node.exclusiveMinimum;
    if (typeof node.exclusiveMaximum === 'number') node.maximum = node.exclusiveMaximum;
    delete node.exclusiveMinimum;
    delete node.exclusiveMaximum;
  });
}

export function provenanceShape(): z.ZodRawShape {
  return {
    capability: z.string().describe('The id of the capability that answered'),
    omitted: z.string().optional().describe("With detail 'summary': what was left out, and how to get it"),
    assumptions: assumptionsSchema(),
    tables: stampSchema().describe('The release of the tax tables that answered'),
    engineVersion: z.string().describe('The version of us-paycheck'),
    inputs: z.object({}).describe('The inputs as they were understood, with defaults filled in'),
  };
}

/** A capability's whole answer: its own fields and those that `execute` adds. */
export function answerSchema(capability: Capability): z.ZodObject {
  return z.object({ ...capability.output().shape, ...provenanceShape() });
}
