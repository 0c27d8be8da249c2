import * as z from 'zod';
import { type JsonSchema, toJsonSchema } from '../../json-schema.ts';
import { errorSchema } from '../../output/error.ts';

function withoutInnerRules(node: JsonSchema, depth: number): void {
  // The branches are objects because the whole is.
  if (depth === 0) delete node.type;
  else delete node.required;
  delete node.enum;
  delete node.description;
}

/** Clients check an error's structured content against this schema too. */
export function briefOutputSchema(output: z.ZodType): JsonSchema {
  const error = z.object({ error: errorSchema().extend({ fields: z.array(z.object({})) }) });
  return { type: 'object', anyOf: [output, error].map((schema) => toJsonSchema(schema, withoutInnerRules)) };
}
