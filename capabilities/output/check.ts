// The answer to a check of a printed stub, and its text.

import * as z from 'zod';
import { formatUsd } from '../../engine/model/money.ts';
import { TAX_CATEGORIES } from '../../engine/model/tax-lines.ts';
import { type PayStub, STUB_AMOUNTS, type StubResult } from '../../engine/paycheck/pay-stub.ts';
import type { CheckedLine, StubField } from '../../engine/planning/check-stub/compare.ts';
import type { Note } from '../../notes/note.ts';
import { lastYearNotTried, linesNotChecked } from '../../notes/stub-causes.ts';
import type { StubRequest } from '../input/read-job.ts';
import { numbers } from './schemas.ts';
import { formLines, NOT_ON_CHECK, stubResultShape } from './stub.ts';
import { noncashLines, signedUsd } from './summary.ts';

export interface CheckResult {
  matches: boolean;
  lines: CheckedLine[];
  explanations: { codes: string[]; message: string; fitted: boolean; changed: object; inputs: object }[];
  expected: StubResult;
  causesSkipped?: true;
}

export const LINE_NAMES: Readonly<Record<StubField, string>> = {
  gross: 'Gross pay',
  pretax: 'Pre-tax deductions',
  federal: 'Federal income tax',
  socialSecurity: 'Social Security',
  medicare: 'Medicare',
  state: 'State income tax',
  statePayroll: 'State payroll contributions',
  local: 'Local tax',
  afterTax: 'After-tax deductions',
  garnished: 'Garnishments',
  reimbursed: 'Reimbursements',
  imputed: 'Imputed pay',
  taxFromShares: 'Tax paid in shares',
  net: 'Net pay',
  bonus: 'Bonus',
  overtimePremium: 'Overtime premium',
};

const UNEXPLAINED = 'No change of input that was tried reproduces the stub, so it may be an error.';

const CAUSES_SKIPPED = 'The cause was not searched for.';

export function checkResultSchema(): z.ZodType {
  const line = z.object({
    field: z.enum(STUB_AMOUNTS).describe('Its name in actual'),
    ...numbers({ expected: 'The computed amount', actual: 'The printed amount', difference: 'actual minus expected' }),
    matches: z.boolean().describe('It is right, within the rounding that is allowed'),
  });
  const explanation = z.object({
    codes: z.array(z.string()).describe('A stable name for each cause'),
    message: z.string().describe('The causes in words'),
    fitted: z.boolean().describe('An amount was chosen only to match the stub, which is weak evidence'),
    changed: z.object({}).describe('The inputs that differ from those given'),
    inputs: z.object({}).describe('With these, calculate_pay_stub reproduces the stub'),
  });
  return z
    .object({
      matches: z.boolean().describe('Every printed amount is right, within the rounding that is allowed'),
      lines: z.array(line).describe('Each printed amount against the computed one'),
      explanations: z.array(explanation).describe('Changes of input that reproduce the stub, best first'),
      expected: z.object(stubResultShape()).describe('The check as computed from the inputs'),
      causesSkipped: z.literal(true).optional().describe('In a batch: there was no time to search for explanations'),
    })
    .describe('The comparison, in dollars for this check');
}

/** What the check did not cover. `missingYear` is last year, if it has no tables. */
export function checkNotes({ matches, lines, explanations, expected }: CheckResult, missingYear?: number): Note[] {
  const unchecked = TAX_CATEGORIES.filter((tax) => expected[tax] > 0 && !lines.some(({ field }) => field === tax));
  const isWeak = !matches && explanations.every(({ fitted }) => fitted);
  return [
    unchecked.length > 0 && linesNotChecked({ taxes: unchecked }),
    isWeak && missingYear !== undefined && lastYearNotTried({ year: missingYear }),
  ].filter((note) => note !== false);
}

function describeDifference({ field, expected, actual, difference }: CheckedLine): string {
  return `${LINE_NAMES[field]}: printed ${formatUsd(actual)}, expected ${formatUsd(expected)} (${signedUsd(difference)})`;
}

function describeExplanation({ message, fitted }: CheckResult['explanations'][number]): string {
  return fitted
    ? `${message} That amount was chosen only to match the stub, so the difference may be a plain error.`
    : message;
}

export function differencesIn({ lines }: CheckResult): string {
  return lines.flatMap((line) => (line.matches ? [] : describeDifference(line))).join('; ');
}

export function likelyCause({ matches, causesSkipped, explanations: [first] }: CheckResult): string {
  if (matches) return '';
  if (causesSkipped) return CAUSES_SKIPPED;
  return first ? describeExplanation(first) : UNEXPLAINED;
}

function describeLine(line: CheckedLine): string {
  if (line.difference === 0) return `- ${LINE_NAMES[line.field]}: ${formatUsd(line.actual)}, right`;
  return `- ${describeDifference(line)}, ${line.matches ? 'within the rounding that is allowed' : 'DIFFERS'}`;
}

function explanationLines({ matches, explanations }: CheckResult): string[] {
  if (matches) return [];
  if (explanations.length === 0) return [`${UNEXPLAINED} Check the inputs, and then ask payroll.`];
  return [
    'Each of these would reproduce the stub, simplest first. None is proven: confirm it with payroll or the forms on file.',
    ...explanations.map(
      (each, index) => `${index + 1}. ${describeExplanation(each)} Inputs: ${JSON.stringify(each.changed)}`,
    ),
  ];
}

export function summarizeCheck(check: Omit<PayStub, 'result'> & { result: CheckResult }, input: StubRequest): string {
  const { result, state } = check;
  const wrong = result.lines.filter(({ matches }) => !matches).length;
  const verdict = result.matches ? 'matches' : `differs in ${wrong} of ${result.lines.length} printed amounts`;
  return [
    `The stub of ${input.payDate} (${input.frequency}), ${state.name} (${state.abbr}), ${verdict}.`,
    ...result.lines.map(describeLine),
    ...explanationLines(result),
    'The expected amounts were figured with:',
    ...noncashLines(check.items, NOT_ON_CHECK),
    ...formLines(check, input),
  ].join('\n');
}
