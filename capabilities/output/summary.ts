import { formatUsd } from '../../engine/model/money.ts';
import type { ReportedItem, ReportedLine } from '../../engine/model/report.ts';
import type { Step, UsedGroup } from '../../engine/model/step-log.ts';
import { FEDERAL_INCOME_TAX } from '../../engine/model/tax-lines.ts';
import type { AnnualAmount } from '../../engine/planning/totals.ts';
import type { Tables } from '../../engine/tables/load.ts';
import type { Worded, WordedNote } from '../../notes/note.ts';
import type { Answer } from '../capability.ts';
import type { LoadedRelease } from '../library/release-library.ts';
import { citationLine, remarkLines } from './citations.ts';

export const ANNUAL_NAMES: Readonly<Record<AnnualAmount, string>> = {
  grossAnnual: 'Gross pay',
  pretaxAnnual: 'Pre-tax deductions',
  federalAnnual: 'Federal tax',
  stateAnnual: 'State tax',
  socialSecurityAnnual: 'Social Security',
  medicareAnnual: 'Medicare',
  statePayrollAnnual: 'State payroll contributions',
  localAnnual: 'Local tax',
  totalTaxAnnual: 'Total tax',
  netAnnual: 'Net pay',
};

/** `+$12.50` or `-$12.50`. */
export function signedUsd(amount: number): string {
  return `${amount > 0 ? '+' : ''}${formatUsd(amount)}`;
}

export function amountLine(label: string, amount: number): string {
  return `${label}: ${formatUsd(amount)}`;
}

/** The line, or none for an amount of zero. */
export function amountLineIfAny(label: string, amount: number): string[] {
  return amount === 0 ? [] : [amountLine(label, amount)];
}

/** A line for each tax that comes to anything. */
export function taxLines(lines: readonly ReportedLine[], indent = ''): string[] {
  return lines.flatMap(({ name, amount }) => amountLineIfAny(`${indent}${name}`, amount));
}

/** Names each income tax that applies but comes to nothing. A state that has no such tax needs no mention. */
export function noIncomeTaxLines(lines: readonly ReportedLine[], { states }: Tables): string[] {
  const applies = ({ id, category, jurisdiction }: ReportedLine): boolean =>
    id === FEDERAL_INCOME_TAX || (category === 'state' && Boolean(states[jurisdiction]?.incomeTax));
  const names = lines.filter((line) => line.amount === 0 && applies(line)).map(({ name }) => name);
  return names.length > 0 ? [`Nothing is due for: ${names.join(', ')}`] : [];
}

/** Pay that is taxed but is not on a check: shares, fringe benefits and tips that were received in cash. */
export function noncashLines(items: readonly ReportedItem[], remark: string): string[] {
  return items
    .filter(({ form }) => form === 'shares' || form === 'imputed' || form === 'reported')
    .map(({ name, amount }) => amountLine(`${name} (${remark})`, amount));
}

/** Follows a net pay in a list, so that a job that pays in shares does not seem to pay nothing more. */
export function noncashRemark(amount: number): string {
  return amount > 0 ? `, plus ${formatUsd(amount)} in shares or other taxed pay that is not in net pay` : '';
}

export function warningLines(warnings: readonly WordedNote[]): string[] {
  return warnings.map(({ message }) => `Warning: ${message}`);
}

export function assumptionLines(assumptions: readonly WordedNote[]): string[] {
  return assumptions.length > 0 ? [`Assumptions: ${assumptions.map(({ message }) => message).join(' ')}`] : [];
}

/** A step names its group by its number in the list that follows the steps. */
function explanationLines(steps: readonly Step[], groups: readonly UsedGroup[]): string[] {
  const numbers = new Map(groups.map(({ id }, index) => [id, `[${index + 1}]`]));
  const stepLines = steps.flatMap(({ section, name, amount, unit, less, group }, index) => [
    ...(section === steps[index - 1]?.section ? [] : [`  ${section}`]),
    `    ${unit ? `${name}: ${amount}` : amountLine(name, less && amount ? -amount : amount)}${group ? ` ${numbers.get(group)}` : ''}`,
  ]);
  const groupLines = groups.flatMap((group) => [
    `${numbers.get(group.id)} ${group.name} (${group.id}). ${citationLine(group)}`,
    ...remarkLines(group),
  ]);
  return ['Steps:', ...stepLines, 'Table groups used:', ...groupLines.map((line) => `  ${line}`)];
}

/** Some clients show the model only the text, so it repeats the steps, the notes and the release. */
export function summaryFooter(
  { steps, groups = [], warnings = [], assumptions = [], allTables }: Worded<Answer>,
  tables: LoadedRelease['stamp'],
): string {
  return [
    ...(steps ? explanationLines(steps, groups) : []),
    ...warningLines(warnings),
    ...assumptionLines(assumptions),
    `Tax tables: ${(allTables ?? [tables]).map(({ version }) => version).join(', ')}`,
  ].join('\n');
}
