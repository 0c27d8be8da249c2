// Whatever a register's layout, the rest of the reading sees one row for each check.
import { keyOf } from '../columns/headings.ts';
import type { Scratch } from '../files/spool.ts';
import { FileError, type InputOf, type Table } from '../files/table.ts';
import { hasDatedSections, joinSections } from './dated-sections.ts';
import { findLineLists } from './line-lists.ts';
import { linesToColumns } from './lines-to-columns.ts';

/** As in QuickBooks' Payroll Summary by Employee, which adds up each worker's checks and so has no pay dates. */
function refuseColumnPerWorker({ above, header }: Table): void {
  const workers = [...above, header].find(
    ({ cells }) => cells.slice(0, 2).map(keyOf).join() === 'item,total' && Boolean(cells[2]?.trim()),
  );
  if (!workers) return;
  throw new FileError(
    `row ${workers.number}: this report has a column for each worker, and does not list their checks. Export one that does, such as QuickBooks' Payroll Details.`,
  );
}

/** A table that is already so is given back unread. Any other is read to its end, and its checks wait in the scratch. */
export async function oneRowPerCheck(table: Table, inputOf: InputOf, scratch?: Scratch): Promise<Table> {
  refuseColumnPerWorker(table);
  const dated = hasDatedSections(table, inputOf) ? await joinSections(table, inputOf, scratch) : table;
  const lists = findLineLists(dated, inputOf);
  return lists.length > 0 ? linesToColumns(dated, lists, inputOf, scratch) : dated;
}
