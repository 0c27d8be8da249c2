import * as z from 'zod';
import { excerpt } from '../../engine/model/errors.ts';
import { formatUsd, sum } from '../../engine/model/money.ts';
import type { Standing } from '../../engine/planning/compare.ts';
import { ANNUAL_AMOUNTS } from '../../engine/planning/totals.ts';
import type { Worded } from '../../notes/note.ts';
import type { Abridgement } from '../capability.ts';
import { restOf } from './abridged.ts';
import { asInFull } from './schemas.ts';
import { ANNUAL_NAMES, noncashRemark, signedUsd, taxLines } from './summary.ts';

export interface Comparison {
  /** The label of the scenario that the others are measured from. */
  baseline: string;
  ranking: Worded<Standing>[];
}

/** A longer ranking gives its differences tax by tax only in the structured result. */
const MOST_LINE_BY_LINE = 6;

const CAVEAT =
  "These are annual estimates: each year's tax liability, spread evenly. They leave out the cost of living.";

function creditsRemark({ refundableCreditsAnnual, stateRefundableCreditsAnnual = 0 }: Standing['result']): string {
  const credits = sum([refundableCreditsAnnual, stateRefundableCreditsAnnual]);
  return credits.gt(0) ? `, plus ${formatUsd(credits)} in refundable credits that are not in net pay` : '';
}

function headline(
  { rank, label, result, difference, breakEvenGrossAnnual }: Worded<Standing>,
  baseline: string,
): string {
  const { netAnnual, netPerPeriod, grossAnnual } = result;
  const pay = `${rank}. ${excerpt(label)}: net ${formatUsd(netAnnual)} a year (${formatUsd(netPerPeriod)} per period) on ${formatUsd(grossAnnual)} gross${noncashRemark(result.imputedAnnual)}${creditsRemark(result)}`;
  if (label === baseline) return `${pay}; the baseline`;
  if (difference.netAnnual === 0) return `${pay}; the same net pay`;
  const perPeriod = difference.netPerPeriod === null ? '' : ` (${signedUsd(difference.netPerPeriod)} per period)`;
  const breakEven = breakEvenGrossAnnual === null ? '' : `; breaks even at ${formatUsd(breakEvenGrossAnnual)}`;
  return `${pay}; ${signedUsd(difference.netAnnual)} a year${perPeriod}${breakEven}`;
}

function lineByLine({ difference }: Worded<Standing>): string[] {
  const differing = ANNUAL_AMOUNTS.filter((field) => field !== 'netAnnual' && difference[field] !== 0);
  return differing.map((field) => `   ${ANNUAL_NAMES[field]}: ${signedUsd(difference[field])} a year`);
}

function ownTaxes({ label, lines }: Worded<Standing>): string {
  return `Taxes for the year, ${excerpt(label)}: ${taxLines(lines).join('; ') || 'none'}`;
}

export function summarizeComparison({ baseline, ranking }: Comparison): string {
  return [
    `Ranked by net pay. The baseline is ${excerpt(baseline)}: each of the others shows its difference from that, and the yearly gross at which it would break even.`,
    ...ranking.flatMap((standing) => [
      headline(standing, baseline),
      ...(ranking.length <= MOST_LINE_BY_LINE ? lineByLine(standing) : []),
    ]),
    ...(ranking.length <= MOST_LINE_BY_LINE ? ranking.map(ownTaxes) : []),
    CAVEAT,
  ].join('\n');
}

export function abridgedComparisonSchema(): z.ZodObject {
  const standing = z.object({
    ...asInFull('rank', 'label', 'breakEvenGrossAnnual'),
    result: z.object(asInFull('grossAnnual', 'netAnnual', 'netPerPeriod')),
    difference: z.object(asInFull('netAnnual', 'netPerPeriod')),
  });
  const total = z.number().describe('In a summary: how many jobs were ranked');
  return z.object({ ...asInFull('baseline'), ranking: z.array(standing), total });
}

export function abridgeComparison({ baseline, ranking }: Comparison, most: number): Abridgement {
  const isShort = ranking.length <= Math.min(most, MOST_LINE_BY_LINE);
  const listed = ranking.slice(0, most).map(({ rank, label, result, difference, breakEvenGrossAnnual }) => ({
    rank,
    label,
    result: isShort
      ? result
      : { grossAnnual: result.grossAnnual, netAnnual: result.netAnnual, netPerPeriod: result.netPerPeriod },
    difference: isShort ? difference : { netAnnual: difference.netAnnual, netPerPeriod: difference.netPerPeriod },
    breakEvenGrossAnnual,
  }));
  const lines = ranking.slice(0, most).map(({ rank, label, result, difference, breakEvenGrossAnnual }) => {
    const breakEven = breakEvenGrossAnnual === null ? 'none' : formatUsd(breakEvenGrossAnnual);
    return `${rank}. ${excerpt(label)}: ${formatUsd(result.netAnnual)}${noncashRemark(result.imputedAnnual)}${creditsRemark(result)}; ${formatUsd(result.netPerPeriod)}; ${signedUsd(difference.netAnnual)}; ${breakEven}`;
  });
  const heading = `Net pay a year; net pay per period; the yearly difference from ${excerpt(baseline)}; the yearly gross that would break even:`;
  return {
    result: { baseline, ranking: listed, total: ranking.length },
    text: isShort ? summarizeComparison({ baseline, ranking }) : [heading, ...lines, CAVEAT].join('\n'),
    omitted: ["each job's tax lines", ...restOf(ranking.length, most, 'jobs')],
  };
}
