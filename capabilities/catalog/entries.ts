import * as z from 'zod';
import type { ReleaseEntry } from '../../engine/tables/manifest.ts';
import type { Capability } from '../capability.ts';
import { detail } from '../input/fields.ts';
import { type JsonSchema, toInputSchema } from '../json-schema.ts';
import { publishedAnswerSchema } from './answer-schema.ts';
import { type Evidence, type Verification, verificationOf } from './verification.ts';

export interface CatalogEntry extends Verification {
  capability_id: string;
  title: string;
  description: string;
  /** The tool that offers it directly, if there is one. */
  tool: string | null;
  /** The names that `operation` takes. Empty if it answers only one kind of question. */
  operations: string[];
  calculation_version: string;
}

export function restPath(capabilityId: string): string {
  return `/api/v1/calc/${capabilityId}`;
}

export function catalogEntry(capability: Capability, served: ReleaseEntry, evidence?: Evidence): CatalogEntry {
  const { id, title, description, tool = null, operations = {} } = capability;
  return {
    capability_id: id,
    title,
    description,
    tool,
    operations: Object.keys(operations),
    calculation_version: served.version,
    ...verificationOf(id, served, evidence),
  };
}

export function catalogEntrySchema(): z.ZodObject {
  const nullable = z.unknown().meta({ type: ['string', 'null'] });
  return z.object({
    capability_id: z.string(),
    verification_status: nullable,
    production_freshness: nullable,
    verification_record: nullable,
    profile: nullable,
    tier: z.string(),
    trust_level: z.string(),
    operations: z.array(z.string()),
  });
}

export function schemasOf(capability: Capability): { input_schema: JsonSchema; output_schema: JsonSchema } {
  const input = toInputSchema(capability.input);
  const properties = { ...input.properties, detail: input.properties?.detail ?? toInputSchema(detail()) };
  return { input_schema: { ...input, properties }, output_schema: publishedAnswerSchema(capability) };
}
