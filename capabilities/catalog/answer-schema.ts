// The published schema of a capability's answer, which both the full answer and its summary fit.
import * as z from 'zod';
import { isRecord } from '../../engine/model/records.ts';
import type { Capability } from '../capability.ts';
import { answerSchema, type JsonSchema, provenanceShape, toJsonSchema } from '../json-schema.ts';

const WITH_SUMMARY = "A field that is not required may be missing with detail 'summary'";

function isSchema(value: unknown): value is JsonSchema {
  return isRecord(value);
}

/** `full`, with the summary's own fields added, and requiring only what both have. A summary's `{}` means "as in full". */
function widened(full: JsonSchema, summary: JsonSchema): JsonSchema {
  if (isSchema(full.items) && isSchema(summary.items)) return { ...full, items: widened(full.items, summary.items) };
  if (!summary.properties) return full;
  if (full.anyOf) return { ...full, anyOf: [...full.anyOf, summary] };
  const properties = { ...full.properties };
  for (const [name, field] of Object.entries(summary.properties)) {
    const whole = properties[name];
    properties[name] = isSchema(whole) && isSchema(field) ? widened(whole, field) : field;
  }
  return { ...full, properties, required: (full.required ?? []).filter((name) => summary.required?.includes(name)) };
}

export function publishedAnswerSchema(capability: Capability): JsonSchema {
  const answer = answerSchema(capability);
  if (!capability.abridge) return toJsonSchema(answer);
  const kept = ['kind', 'warnings'].filter((name) => name in answer.shape).map((name) => [name, z.unknown()]);
  const summary = z.object({ ...Object.fromEntries(kept), result: capability.abridge.result(), ...provenanceShape() });
  return widened(toJsonSchema(answer.describe(WITH_SUMMARY)), toJsonSchema(summary));
}
