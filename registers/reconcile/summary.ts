// A reconciliation in sentences, for a terminal and for the workbook's first sheet.
import { quote } from '../../engine/model/errors.ts';
import { formatUsd } from '../../engine/model/money.ts';
import { FLAGS } from '../controls.ts';
import { lineName } from './line-names.ts';
import type { CauseTotal, Named, Reconciliation, RefusedRow } from './reconciliation.ts';

const MOST_NAMES = 5;

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en-US')} ${noun}${count === 1 ? '' : 's'}`;
}

function someOf(items: readonly string[]): string {
  const others = items.length - MOST_NAMES;
  return items.slice(0, MOST_NAMES).join('; ') + (others > 0 ? ` and ${others.toLocaleString('en-US')} more` : '');
}

export function workerName({ employee, name }: Named): string {
  return name ? `${name} (${employee})` : employee;
}

export function dollarsOff({ totals }: CauseTotal): string {
  const off = ([line, amount]: [string, number]): string =>
    `${lineName(line)} ${amount === 0 ? 'nets to $0.00' : `${formatUsd(Math.abs(amount))} too ${amount > 0 ? 'high' : 'low'}`}`;
  return Object.entries(totals).map(off).join('; ');
}

export function verdictOf({ passed, counts, refused, unreadColumns, differingTotals }: Reconciliation): string {
  const { matching, differing, workers, adjustments, unchecked } = counts;
  if (matching + differing === 0) {
    return `NOT RECONCILED: ${refused.length + adjustments + unchecked > 0 ? 'no row could be checked' : 'the file holds no checks'}.`;
  }
  const open = [
    `${matching.toLocaleString('en-US')} match and ${differing.toLocaleString('en-US')} differ`,
    refused.length > 0 && `${counted(refused.length, 'row')} could not be read`,
    unchecked > 0 && `${counted(unchecked, 'check')} printed no tax or net pay to compare`,
    adjustments > 0 && `${counted(adjustments, 'adjustment')} could not be checked`,
    unreadColumns.length > 0 && `${counted(unreadColumns.length, 'column')} of amounts could not be understood`,
    differingTotals.length > 0 && `${counted(differingTotals.length, 'row')} of totals did not add up`,
  ].filter(Boolean);
  const size = `${counted(matching + differing + unchecked, 'check')} of ${counted(workers, 'worker')}`;
  return `${passed ? 'RECONCILED' : 'NOT RECONCILED'}: ${size}; ${open.join('; ')}.`;
}

function causeLines(cause: CauseTotal): string[] {
  const { from, to, checks, workers } = cause;
  const dates = from === to ? `on ${from}` : `from ${from} to ${to}`;
  return [
    `${dollarsOff(cause)}: ${counted(checks, 'check')} ${dates}, for ${someOf(workers.map(workerName))}`,
    `  ${cause.cause}`,
  ];
}

function refusalLines(refused: readonly RefusedRow[]): string[][] {
  const byMessage = new Map<string, RefusedRow[]>();
  for (const row of refused) {
    const rows = byMessage.get(row.message) ?? [];
    rows.push(row);
    byMessage.set(row.message, rows);
  }
  return [...byMessage].map(([message, rows]) => {
    const names = new Set(rows.flatMap(({ employee, name }) => (employee ? workerName({ employee, name }) : [])));
    const where = rows.length === 1 ? `row ${rows[0]?.row}` : `${counted(rows.length, 'row')} from row ${rows[0]?.row}`;
    return [`error: ${where}${names.size > 0 ? `, for ${someOf([...names])}` : ''}: ${message}`];
  });
}

export function unreadLines({ unreadColumns }: Reconciliation, { mapping, keeping } = FLAGS): string[] {
  return unreadColumns.map(
    ({ heading, total, likelyInput = 'deductions.after_tax' }) =>
      `The column ${quote(heading)} holds ${formatUsd(total)} in all, and is not understood. Say what it is, as in ${mapping(likelyInput, heading)}, or leave it out with ${keeping(heading)}.`,
  );
}

export function tieOutLines({ w3, form941, tieOut }: Reconciliation): string[] {
  return w3.map(({ year, forms, box1, box2 }) => {
    const quarters = form941.filter((form) => form.year === year).length;
    const gaps = tieOut.filter((row) => row.year === year && row.difference !== 0);
    const returns = quarters === 1 ? 'Form 941' : `${quarters} Forms 941`;
    const verdict =
      gaps.length === 0
        ? `The W-3 agrees with the ${returns}.`
        : `The W-3 does not agree with the ${returns}. ${gaps.map(({ item, difference }) => `${item} differ by ${formatUsd(difference)}.`).join(' ')}`;
    return `${year}: ${counted(forms, 'W-2')}, with wages of ${formatUsd(box1)} and ${formatUsd(box2)} of federal income tax withheld. ${verdict}`;
  });
}

export function provenanceLines({ tables, engineVersion }: Reconciliation): string[] {
  return tables.map(({ version, sha256 }) => `Tables ${version} (SHA-256 ${sha256}), engine ${engineVersion}`);
}

/** Paragraphs of lines, with the verdict last, where a terminal leaves it. Each list is cut after `most` entries. */
export function summaryOf(result: Reconciliation, most: number): string[][] {
  const { counts, causes, refused, warnings, assumptions } = result;
  const cut = (entries: readonly string[][], noun: string): string[] => [
    ...entries.slice(0, most).flat(),
    ...(entries.length > most
      ? [`And ${counted(entries.length - most, `more ${noun}`)}, which --output or --json lists.`]
      : []),
  ];
  const leftOut = [
    counts.voided > 0 && `Left out ${counted(counts.voided, 'voided check')}.`,
    counts.skippedRows > 0 && `Skipped ${counted(counts.skippedRows, 'row')} of totals, headings or notes.`,
  ].filter((line) => line !== false);
  return [
    [...assumptions.map(({ message }) => message), ...leftOut],
    cut(
      warnings.map(({ message }) => [`warning: ${message}`]),
      'warning',
    ),
    cut(refusalLines(refused), 'error'),
    unreadLines(result),
    cut(causes.map(causeLines), 'cause'),
    [...tieOutLines(result), ...provenanceLines(result)],
    [verdictOf(result)],
  ].filter((paragraph) => paragraph.length > 0);
}
