import * as z from 'zod';
import { type Capability, defineCapability } from '../capability.ts';
import { inputObject, listOf } from '../input/containers.ts';
import { choice, detail } from '../input/fields.ts';
import { toInputSchema } from '../json-schema.ts';
import { ANNUAL_MEANINGS } from '../output/annual.ts';
import { abridgeBatch, abridgedBatchSchema, rowLabel, summarizeBatch, totalsOf } from '../output/batch.ts';
import { errorSchema } from '../output/error.ts';
import { estimateResultSchema } from '../output/estimate.ts';
import { mergeNotes } from '../output/merge-notes.ts';
import { assumptionsSchema, kindSchema, numbers, stampSchema, warningsSchema } from '../output/schemas.ts';
import { pinFields } from '../pins.ts';
import { withReleases } from './batch-releases.ts';
import { computeRows, idField, sharedPins, unfinishedWork } from './batch-rows.ts';
import { paycheckEstimate } from './estimate.ts';
import { PER_WORKER } from './per-worker.ts';

const MAX_ROWS = 1000;

/** In plain estimates, where a row costs more than two. The search for why a check differs is limited by time instead. */
const WORK_PER_ROW: Readonly<Record<string, number>> = {
  'paycheck.gross_up': 25,
  'paycheck.year': 100,
  'household.estimate': 100,
};

// Each row is checked when its turn comes. The listing still shows what a row takes by default.
const uncheckedRow = z.lazy(() => {
  const id = toInputSchema(idField.describe("Echoed in the answer; defaults to the row's number, from 1"));
  const { explain: _, ...inputs } = toInputSchema(paycheckEstimate.input).properties ?? {};
  return z.unknown().meta({ type: 'object', properties: { id, ...inputs } });
});

function capabilityOf({ capability }: { capability?: string | undefined }): Capability {
  return PER_WORKER.find(({ id }) => id === capability) ?? paycheckEstimate;
}

const job = { frequency: 'biweekly', payType: 'salary', filingStatus: 'single' };

export const paycheckBatch = defineCapability({
  id: 'paycheck.batch',
  title: 'Estimate or check a whole payroll',
  description:
    "Annual estimates, or another capability such as paycheck.check, for up to 1,000 rows, with totals. Each row uses its own year's tables, unless the batch names a year or release. Stubs and checks that share an id carry that worker's year to date. A bad row gets its own error and the rest are computed.",
  keywords:
    'batch bulk many multiple rows list employees staff team company workforce roster payroll register spreadsheet csv totals',
  input: inputObject({
    rows: listOf(uncheckedRow, 1, MAX_ROWS).describe("The capability's inputs, each with an optional id"),
    capability: choice(
      PER_WORKER.map(({ id }) => id),
      Object.fromEntries(PER_WORKER.flatMap(({ id, tool }) => (tool ? [[tool, id]] : []))),
    )
      .optional()
      .describe('What to run for each row; by default paycheck.estimate, which is calculate_paycheck'),
    detail: detail(),
    ...pinFields,
  }),
  output() {
    const id = z.union([z.string(), z.number()]).describe("The row's id, or its number from 1");
    const computed = z.object({
      id,
      result: z.union([estimateResultSchema(), z.object({})]).describe("The capability's result for this row"),
      warnings: warningsSchema(),
      assumptions: assumptionsSchema(),
      tables: stampSchema().optional().describe('The release that answered this row, where allTables is given'),
    });
    const sums = z
      .object(
        numbers({ ...ANNUAL_MEANINGS, matched: 'How many checks are right', mismatched: 'How many checks differ' }),
      )
      .partial();
    const result = z
      .object({
        rows: z
          .array(z.union([computed, z.object({ id, error: errorSchema().describe('Why the row was not computed') })]))
          .describe('Each row, in the order given'),
        totals: sums
          .extend(numbers({ computed: 'How many rows were computed', failed: 'How many rows have an error' }))
          .describe('Counts, and sums in dollars over the rows that were computed'),
      })
      .describe('The rows and their totals');
    const allTables = z
      .array(stampSchema())
      .optional()
      .describe('Every release that answered, where the rows chose their own');
    return z.object({ kind: kindSchema('annual_estimate', 'batch'), result, warnings: warningsSchema(), allTables });
  },
  example: {
    rows: [
      { id: 'E-101', stateSlug: 'texas', grossPerPeriod: 3000, ...job },
      { id: 'E-102', stateSlug: 'illinois', grossPerPeriod: 4200, ...job, pretax401kPct: 0.06 },
    ],
  },
  operations: Object.fromEntries(
    PER_WORKER.map(({ id, example }) => [
      id,
      { description: `Runs ${id} for each row`, example: { capability: id, rows: [example] } },
    ]),
  ),
  nestedPins: (input) => ({ 'rows[0].': sharedPins(capabilityOf(input), input.rows) }),
  work: ({ rows, capability }) => rows.length * (capability ? (WORK_PER_ROW[capability] ?? 2) : 1),
  async run(input, context) {
    const capability = capabilityOf(input);
    const { outcomes, allTables } = withReleases(await computeRows(capability, input, context), context);
    const rows = outcomes.map(({ row }) => row);
    const computed = rows.filter((row) => 'result' in row);
    const notes = mergeNotes(
      computed.map((row) => ({ ...row, label: rowLabel(row) })),
      input.detail,
    );
    return {
      kind: capability.id === paycheckEstimate.id ? 'annual_estimate' : 'batch',
      result: { rows, totals: totalsOf(rows, capability.id) },
      warnings: [...unfinishedWork(rows), ...notes.warnings],
      assumptions: notes.assumptions,
      ...(allTables && { allTables }),
      inputs: { rows: outcomes.map((outcome) => outcome.input) },
    };
  },
  summarize: ({ result }, input) => summarizeBatch(result, capabilityOf(input).id),
  abridge: {
    result: abridgedBatchSchema,
    run: ({ result }, input, most) => abridgeBatch(result, capabilityOf(input).id, most),
  },
});
