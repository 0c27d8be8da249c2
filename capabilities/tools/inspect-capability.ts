import * as z from 'zod';
import { inputError, RequestError, wordProblem } from '../../engine/model/errors.ts';
import { filterNotMet, LEFT_OUT_OF_INSPECTION, noSuchOperation, operationIgnored } from '../../notes/catalog.ts';
import { type WordedNote, wordNotes } from '../../notes/note.ts';
import type { Capability } from '../capability.ts';
import { compactInputSchema, compactOutputSchema, inputLines } from '../catalog/compact-schemas.ts';
import { type CatalogEntry, catalogEntry, catalogEntrySchema, restPath, schemasOf } from '../catalog/entries.ts';
import { failedFilters, filterFields } from '../catalog/filters.ts';
import { inputObject } from '../input/containers.ts';
import { detail, text } from '../input/fields.ts';
import { loadCapability } from '../loaders.ts';
import { warningsSchema } from '../output/schemas.ts';
import { assumptionLines, warningLines } from '../output/summary.ts';
import { readCatalogRequest } from './catalog-request.ts';
import type { Tool, ToolAnswer } from './tool.ts';

const name = 'inspect_capability';

const input = inputObject({
  capability_id: text().describe("Such as 'paycheck.year'"),
  detail: detail().describe("'summary' only names the inputs; 'full' also describes every field of the answer"),
  detail_level: detail().describe('Same as detail'),
  ...filterFields,
  operation: text().optional().describe('A mode, for its example'),
});

interface Example {
  operation?: { name: string; description: string };
  example: Record<string, unknown>;
  warnings: WordedNote[];
}

function exampleOf({ id, example, operations }: Capability, asked: string | undefined): Example {
  if (asked === undefined) return { example, warnings: [] };
  if (!operations) return { example, warnings: wordNotes([operationIgnored({ id })]) };
  const operation = Object.hasOwn(operations, asked) ? operations[asked] : undefined;
  if (!operation) throw inputError('operation', noSuchOperation({ id, operations: Object.keys(operations), asked }));
  return { operation: { name: asked, description: operation.description }, example: operation.example, warnings: [] };
}

/** Some clients show a model only the text and some only the content, so each describes every input once. */
function compactly(
  about: CatalogEntry & Example & { assumptions: WordedNote[] },
  schemas: ReturnType<typeof schemasOf>,
): ToolAnswer {
  const input_schema = compactInputSchema(schemas.input_schema);
  const omitted = LEFT_OUT_OF_INSPECTION.compact;
  const { warnings, assumptions, ...facts } = about;
  const lines = [JSON.stringify(facts), 'Inputs:', ...inputLines(input_schema), omitted];
  return {
    content: { ...about, input_schema, output_schema: compactOutputSchema(schemas.output_schema), omitted },
    text: [...lines, ...warningLines(warnings), ...assumptionLines(assumptions)].join('\n'),
  };
}

export const inspectTool: Tool = {
  name,
  title: 'Inspect capability',
  description: 'Every input of a capability, the fields of its answer, an example and its verification record.',
  input,
  output: () =>
    catalogEntrySchema().extend({
      operation: z.object({}).optional(),
      example: z.object({}),
      input_schema: z.object({}).optional(),
      output_schema: z.object({}).optional(),
      input_names: z.array(z.string()).optional(),
      omitted: z.string().optional(),
      warnings: warningsSchema(),
      assumptions: warningsSchema(),
    }),
  async run(args, call): Promise<ToolAnswer> {
    const { request, assumptions, served } = readCatalogRequest(name, input, args, call);
    const capability = await loadCapability(request.capability_id);
    const entry = catalogEntry(capability, served, call.evidence);
    const problems = failedFilters(entry, request).map((field) => ({
      field,
      note: filterNotMet({ id: capability.id, actual: entry[field], asked: request[field] ?? '' }),
    }));
    if (problems.length > 0) {
      throw new RequestError(
        'CVP_FILTER_MISMATCH',
        problems.map((problem) => wordProblem(problem).message).join('\n'),
        problems,
      );
    }
    const example = exampleOf(capability, request.operation);
    const about = { ...entry, rest_path: restPath(capability.id), ...example, assumptions };
    const schemas = schemasOf(capability);
    const asked = request.detail ?? request.detail_level;
    if (!asked) return compactly(about, schemas);
    const input_names = Object.keys(schemas.input_schema.properties ?? {});
    const content = {
      ...about,
      ...(asked === 'full' ? schemas : { input_names, omitted: LEFT_OUT_OF_INSPECTION.summary }),
    };
    return { content, text: JSON.stringify(content) };
  },
};
