// A register in which each payroll's date stands above its headings, as in Gusto's journal.

import { centsIn, isDate } from '../columns/cells.ts';
import { keyOf } from '../columns/headings.ts';
import { mayBeTotal } from '../columns/totals.ts';
import type { Scratch } from '../files/spool.ts';
import type { InputOf, Row, Table } from '../files/table.ts';
import { JobLines } from './job-lines.ts';
import { refuseBrokenRow, type WideRow, WideTable } from './wide-table.ts';

const LEAST_HEADINGS = 3;

/**
 * The date in a row such as `Pay day, 01/09/2026` or `Check Date: 01/09/2026`. Text that stands in its place is given
 * too, so that the checks below are refused and do not take the last payroll's date.
 */
function payDateIn({ cells }: Row, inputOf: InputOf): string | undefined {
  const filled = cells.map((cell) => cell.trim()).filter(Boolean);
  const [first = '', second = '', ...others] = filled.length === 1 ? (filled[0]?.split(/:\s+/) ?? []) : filled;
  const isLabel = (text: string): boolean => inputOf(text) === 'payDate';
  if (others.length > 0) return isDate(second) && !others.some(isDate) && isLabel(first) ? second : undefined;
  if (isLabel(first)) return second;
  return isDate(first) && isLabel(second) ? first : undefined;
}

export function hasDatedSections({ above, header }: Table, inputOf: InputOf): boolean {
  return (
    !header.cells.some((cell) => inputOf(cell) === 'payDate') &&
    above.some((row) => isDate(payDateIn(row, inputOf) ?? ''))
  );
}

/** Each section has its own headings, since a payroll lists only the lines that it paid. */
export async function joinSections(table: Table, inputOf: InputOf, scratch: Scratch | undefined): Promise<Table> {
  const wide = new WideTable(table, scratch);
  let payDate: string | undefined;
  let section:
    | {
        header: Row;
        columns: (number | undefined)[];
        jobs: JobLines | undefined;
        isTotalled?: boolean;
        awaitsChecks?: boolean;
      }
    | undefined;

  function startSection(header: Row): void {
    // Headings that follow a total, with no new date, start a summary and not the same payroll's next page.
    if (section?.isTotalled) payDate = '';
    const keys = header.cells.map(keyOf);
    const repeats = (at: number): number => keys.slice(0, at).filter((key) => key === keys[at]).length;
    const jobs = JobLines.areIn(header) ? new JobLines(header, wide, inputOf, table.decimalCommas) : undefined;
    const columns = header.cells.map((cell, at) =>
      jobs?.columns.includes(at) ? undefined : wide.column(cell, `${keys[at]} ${repeats(at)}`),
    );
    section = { header, columns, jobs };
  }

  function isHeader({ cells }: Row): boolean {
    const isFirstAgain = table.header.cells.every((heading, at) => heading === (cells[at] ?? ''));
    return isFirstAgain || cells.filter(inputOf).length >= LEAST_HEADINGS;
  }

  /** A fact of the payroll, such as its period or its debit, which may stand between its date and its checks. */
  function isCaption({ cells }: Row): boolean {
    const filled = cells.filter((cell) => cell.trim() !== '');
    return /^\s*pay(roll)? period\b/i.test(filled[0] ?? '') || (Boolean(section?.awaitsChecks) && filled.length <= 2);
  }

  function take(row: Row): void {
    const date = payDateIn(row, inputOf);
    const hasAmounts = row.cells.some((cell) => centsIn(cell, table.decimalCommas) !== undefined);
    if (date !== undefined) {
      // The headings may stand only once, above the first payroll.
      payDate = date;
      section &&= { ...section, isTotalled: false, awaitsChecks: true };
    } else if (!section?.awaitsChecks && section?.jobs?.continues(row)) {
      refuseBrokenRow(row, section.header);
      section.jobs.add(row);
    } else if (!hasAmounts && !row.unclosed) {
      if (payDate !== undefined && isHeader(row)) startSection(row);
    } else if (section && !isCaption(row)) {
      refuseBrokenRow(row, section.header);
      section.isTotalled = mayBeTotal(row);
      section.awaitsChecks = false;
      const check: WideRow = { number: row.number, cells: [] };
      wide.add(check);
      for (const [at, column] of section.columns.entries()) {
        if (column !== undefined && row.cells[at]) check.cells[column] = row.cells[at];
      }
      section.jobs?.startCheck(check);
      section.jobs?.add(row);
      check.cells[wide.column('Pay date')] = payDate ?? '';
    }
  }

  for (const row of [...table.above, table.header]) take(row);
  for await (const rows of table.chunks) for (const row of rows) take(row);
  return wide.finish('Each pay date was read from the row above its headings.');
}
