// Whatever a register's layout, the rest of the reading sees one row for each check.
import type { Scratch } from '../files/spool.ts';
import type { InputOf, Table } from '../files/table.ts';
import { hasDatedSections, joinSections } from './dated-sections.ts';
import { findLineLists } from './line-lists.ts';
import { linesToColumns } from './lines-to-columns.ts';

/** A table that is already so is given back unread. Any other is read to its end, and its checks wait in the scratch. */
export async function oneRowPerCheck(table: Table, inputOf: InputOf, scratch?: Scratch): Promise<Table> {
  const dated = hasDatedSections(table, inputOf) ? await joinSections(table, inputOf, scratch) : table;
  const lists = findLineLists(dated, inputOf);
  return lists.length > 0 ? linesToColumns(dated, lists, inputOf, scratch) : dated;
}
