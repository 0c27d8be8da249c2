// A batch's answer, and its text.

import * as z from 'zod';
import { excerpt } from '../../engine/model/errors.ts';
import { formatUsd, inDollars, sum } from '../../engine/model/money.ts';
import { TAX_CATEGORIES } from '../../engine/model/tax-lines.ts';
import { STUB_AMOUNTS } from '../../engine/paycheck/pay-stub.ts';
import { ANNUAL_AMOUNTS } from '../../engine/planning/totals.ts';
import type { WordedNote } from '../../notes/note.ts';
import { capitalized, inWords } from '../../notes/plain-terms.ts';
import type { Abridgement } from '../capability.ts';
import type { LoadedRelease } from '../library/release-library.ts';
import { restOf } from './abridged.ts';
import { type CheckResult, differencesIn, LINE_NAMES, likelyCause } from './check.ts';
import type { ReportedError } from './error.ts';
import { asInFull } from './schemas.ts';
import { ANNUAL_NAMES, amountLine, amountLineIfAny, noncashRemark } from './summary.ts';

export type RowId = string | number;

export interface ComputedRow {
  id: RowId;
  result: object;
  warnings: WordedNote[];
  assumptions: WordedNote[];
  /** Only where the batch has `allTables`. */
  tables?: LoadedRelease['stamp'];
}

export interface FailedRow {
  id: RowId;
  error: ReportedError;
}

export interface Batch {
  rows: (ComputedRow | FailedRow)[];
  /** The counts, and sums over the rows that were computed. */
  totals: Record<string, number>;
}

const ESTIMATE = 'paycheck.estimate';
const CHECK = 'paycheck.check';

const MOST_LINES = 50;

/** So few rows are usually cases to compare, so each shows its own taxes. */
const MOST_ROWS_BY_TAX = 6;

/** As a check names them, and as a year does. */
const TAXES = [...TAX_CATEGORIES, ...TAX_CATEGORIES.map((category) => `${category}Annual`), 'totalTaxAnnual'];

/** The fields of a result that a list of rows shows. */
const HEADLINES = [
  ...['grossAnnual', 'netAnnual', 'netPerPeriod', 'hourlyWage', 'totalCostAnnual'],
  ...['gross', 'net', 'netBonus', 'matches'],
];

const NAMES: Readonly<Record<string, string>> = { ...ANNUAL_NAMES, ...LINE_NAMES };

function nameOf(field: string): string {
  return NAMES[field] ?? capitalized(inWords(field.replace(/Annual$/, '')));
}

export function rowLabel({ id }: { id: RowId }): string {
  return `Row ${id}`;
}

/** A year of checks has its amounts under `totals`. */
function amountsOf({ result }: ComputedRow): Record<string, number> {
  return Object(result).totals ?? result;
}

function isMismatch(row: Batch['rows'][number]): row is ComputedRow {
  return 'result' in row && Object(row.result).matches === false;
}

export function totalsOf(rows: Batch['rows'], capability: string): Batch['totals'] {
  const computed = rows.filter((row) => 'result' in row);
  const counts = { computed: computed.length, failed: rows.length - computed.length };
  const mismatched = computed.filter(isMismatch).length;
  if (capability === CHECK) return { ...counts, matched: computed.length - mismatched, mismatched };

  const amounts = computed.map(amountsOf);
  const adds = (field: string): boolean => field.endsWith('Annual') || STUB_AMOUNTS.some((each) => each === field);
  const fields = capability === ESTIMATE ? ANNUAL_AMOUNTS : [...new Set(amounts.flatMap(Object.keys))].filter(adds);
  return { ...counts, ...inDollars<string>(fields, (field) => sum(amounts.map((each) => each[field] ?? 0))) };
}

function section<Row extends { id: RowId }>(
  heading: string,
  rows: Row[],
  most: number,
  describe: (row: Row) => string,
): string[] {
  if (rows.length === 0) return [];
  const lines = rows.slice(0, most).map((row) => `- ${excerpt(rowLabel(row))}: ${describe(row)}`);
  const others = rows.length - most;
  return [heading, ...lines, ...(others > 0 ? [`- and ${others} more, in result.rows of the full answer`] : [])];
}

function headlinesOf(row: ComputedRow): [string, number][] {
  return Object.entries(amountsOf(row)).filter(([field]) => HEADLINES.includes(field));
}

function describeAmounts(row: ComputedRow): string {
  const amounts = headlinesOf(row).map(([field, amount]) => `${field} ${formatUsd(amount)}`);
  return (amounts.join(', ') || 'see result.rows of the full answer') + noncashOf(row);
}

function noncashOf(row: ComputedRow): string {
  const { imputedAnnual, imputed = imputedAnnual } = amountsOf(row);
  return noncashRemark(imputed ?? 0);
}

function describeNet(row: ComputedRow): string {
  const { netAnnual = 0, netPerPeriod = 0 } = amountsOf(row);
  return `${formatUsd(netAnnual)} a year (${formatUsd(netPerPeriod)} per period)${noncashOf(row)}`;
}

function taxesOf(row: ComputedRow): string {
  const amounts = amountsOf(row);
  const taxes = TAXES.filter((field) => amounts[field]);
  return taxes.map((field) => `\n  ${amountLine(NAMES[field] ?? field, amounts[field] ?? 0)}`).join('');
}

function describeMismatch({ result }: ComputedRow): string {
  return `${differencesIn(result as CheckResult)}. ${likelyCause(result as CheckResult)}`;
}

export function summarizeBatch({ rows, totals }: Batch, capability: string, most = MOST_LINES): string {
  const { computed: count, failed: _, matched, mismatched, ...sums } = totals;
  const computed = rows.filter((row) => 'result' in row);
  const failed = rows.filter((row) => 'error' in row);
  const refusals = section('Not computed, and not in the totals:', failed, most, ({ error }) => error.message);
  const counted = `Computed ${count} of ${rows.length} rows.`;
  if (capability === CHECK) {
    const mismatches = section('Differences, with a likely cause:', rows.filter(isMismatch), most, describeMismatch);
    return [`${counted} ${matched} match and ${mismatched} differ.`, ...refusals, ...mismatches].join('\n');
  }

  const isEstimate = capability === ESTIMATE;
  const describe = (row: ComputedRow): string =>
    (isEstimate ? describeNet(row) : describeAmounts(row)) + (rows.length <= MOST_ROWS_BY_TAX ? taxesOf(row) : '');
  const sumLines = Object.entries(sums).flatMap(([field, amount]) => amountLineIfAny(`- ${nameOf(field)}`, amount));
  return [
    counted,
    ...(count && sumLines.length > 0 ? [isEstimate ? 'Totals for the year:' : 'Totals:', ...sumLines] : []),
    ...refusals,
    ...(isEstimate
      ? [
          ...section('Net pay by row:', computed, most, describe),
          "These are annual estimates: each year's tax liability, spread evenly. An employer may withhold differently.",
        ]
      : section(`By row, from ${capability}:`, computed, most, describe)),
  ].join('\n');
}

export function abridgedBatchSchema(): z.ZodObject {
  const error = z.object({
    code: z.string().describe('The kind of error'),
    message: z.string().describe('What to change'),
  });
  const row = z.object({
    id: z.union([z.string(), z.number()]).describe("The row's id"),
    result: z.object({}).optional().describe("In a summary: the row's main figures, or how its check differs"),
    error: error.optional().describe('In a summary: why the row was not computed'),
  });
  return z.object({ rows: z.array(row), ...asInFull('totals') });
}

/** The totals, and the first rows of each outcome, in the order given. Of checks, those that differ are listed. */
export function abridgeBatch(batch: Batch, capability: string, most: number): Abridgement {
  const computed = batch.rows.filter((row) => (capability === CHECK ? isMismatch(row) : 'result' in row));
  const listed = new Set([...computed.slice(0, most), ...batch.rows.filter((row) => 'error' in row).slice(0, most)]);
  const rows = batch.rows
    .filter((row) => listed.has(row))
    .map((row) => {
      if ('error' in row) return { id: row.id, error: { code: row.error.code, message: row.error.message } };
      const message = capability === CHECK && { message: describeMismatch(row) };
      return { id: row.id, result: { ...Object.fromEntries(headlinesOf(row)), ...message } };
    });
  const omitted = ["each row's full result", ...restOf(batch.rows.length, rows.length, 'rows')];
  return { result: { rows, totals: batch.totals }, text: summarizeBatch(batch, capability, most), omitted };
}
