// A register in which each payroll's date stands above its headings, as in Gusto's journal.

import { centsIn, isDate } from '../columns/cells.ts';
import { keyOf } from '../columns/headings.ts';
import { mayBeTotal } from '../columns/totals.ts';
import type { Scratch } from '../files/spool.ts';
import type { InputOf, Row, Table } from '../files/table.ts';
import { JobLines } from './job-lines.ts';
import { refuseBrokenRow, type WideRow, WideTable } from './wide-table.ts';

const LEAST_HEADINGS = 3;

/** Facts of the payroll, which may stand between its date and its checks. */
const PERIOD = /^pay(roll)? period\b/i;
const DEBIT = /\b(debit(ed)?|cash requirements?)\b/i;

interface Section {
  header: Row;
  columns: (number | undefined)[];
  jobs: JobLines | undefined;
  isTotalled?: boolean;
  /** The headings are an earlier payroll's, and this one has had no check yet. */
  isCarriedOver?: boolean;
}

function filledIn({ cells }: Row): string[] {
  return cells.map((cell) => cell.trim()).filter(Boolean);
}

/**
 * The date in a row such as `Pay day, 01/09/2026` or `Check Date: 01/09/2026`. Text that stands in its place is given
 * too, so that the checks below are refused and do not take the last payroll's date.
 */
function payDateIn(row: Row, inputOf: InputOf): string | undefined {
  const filled = filledIn(row);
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
  let section: Section | undefined;
  /** Rows of a label and one amount, below a date. They are captions if headings follow, and otherwise checks. */
  let undecided: Row[] = [];
  /** What each check so far began with: a worker's name or id, and so no caption. */
  const workers = new Set<string>();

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
    undecided = [];
  }

  function isHeader({ cells }: Row): boolean {
    const isFirstAgain = table.header.cells.every((heading, at) => heading === (cells[at] ?? ''));
    return isFirstAgain || cells.filter(inputOf).length >= LEAST_HEADINGS;
  }

  function addCheck(row: Row, to: Section): void {
    refuseBrokenRow(row, to.header);
    to.isTotalled = mayBeTotal(row);
    to.isCarriedOver = false;
    const check: WideRow = { number: row.number, cells: [] };
    wide.add(check);
    for (const [at, column] of to.columns.entries()) {
      if (column !== undefined && row.cells[at]) check.cells[column] = row.cells[at];
    }
    to.jobs?.startCheck(check);
    to.jobs?.add(row);
    check.cells[wide.column('Pay date')] = payDate ?? '';
  }

  function addUndecided(): void {
    for (const row of undecided.splice(0)) if (section) addCheck(row, section);
  }

  function takeAmounts(row: Row, to: Section): void {
    const [label = '', ...amounts] = filledIn(row);
    if (PERIOD.test(label)) return;
    if (to.isCarriedOver && amounts.length <= 1 && !workers.has(label)) {
      if (!DEBIT.test(label)) undecided.push(row);
      return;
    }
    addUndecided();
    addCheck(row, to);
    if (!to.isTotalled) workers.add(label);
  }

  function take(row: Row): void {
    const date = payDateIn(row, inputOf);
    const hasAmounts = row.cells.some((cell) => centsIn(cell, table.decimalCommas) !== undefined);
    if (date !== undefined) {
      addUndecided();
      payDate = date;
      // The headings may stand only once, above the first payroll.
      section &&= { ...section, isTotalled: false, isCarriedOver: true };
    } else if (!section?.isCarriedOver && section?.jobs?.continues(row)) {
      refuseBrokenRow(row, section.header);
      section.jobs.add(row);
    } else if (!hasAmounts && !row.unclosed) {
      if (payDate !== undefined && isHeader(row)) startSection(row);
    } else if (section) takeAmounts(row, section);
  }

  for (const row of [...table.above, table.header]) take(row);
  for await (const rows of table.chunks) for (const row of rows) take(row);
  addUndecided();
  return wide.finish('Each pay date was read from the row above its headings.');
}
