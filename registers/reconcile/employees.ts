// A second file, with the facts of each worker that a register leaves out: states, forms and the like.
import type { IsoDate } from '../../engine/model/calendar.ts';
import { quote, RequestError } from '../../engine/model/errors.ts';
import { dateOrder, isDate, readDate } from '../columns/cells.ts';
import { type Column, readColumns } from '../columns/columns.ts';
import { keyOf } from '../columns/headings.ts';
import { readTable, type Source } from '../files/read-table.ts';
import { FileError, type Row, type Table } from '../files/table.ts';
import type { Planner } from '../rows/plan.ts';
import { checkRow } from '../rows/row-inputs.ts';
import { Identities, type Identity, idKey, nameKey } from './identity.ts';

/** Pay and deductions come from the register, so a salary or a 401(k) election here must not be counted again. */
const NOT_A_FACT =
  /^(earnings|deductions|garnishments|actual|bonus|wages|employerTax|workweeks)\b|Pay$|Pct$|Pretax$|^(afterTax|annualSalary|hourlyRate|grossPerPeriod|payType|payDate|periodEnd|hours\w*|overtimeHoursPerWeek|daysPerWeek|deposit|checkStatus|employerH(sa|ealth))$/;

interface Entry {
  row: Row;
  hasInitial: boolean;
  /** The first pay date that the row is for. Empty if it is for all. */
  from: IsoDate;
}

function hasInitial(name: string): boolean {
  return nameKey(name) !== nameKey(name, false);
}

function addTo(index: Map<string, Entry[]>, key: string, entry: Entry): void {
  if (key) index.set(key, [...(index.get(key) ?? []), entry]);
}

export function employeeColumns(table: Table, { targets, choices }: Planner): Column[] {
  return readColumns(table, targets, choices).map((column) =>
    NOT_A_FACT.test(column.target?.name ?? '') ? { heading: column.heading, note: 'the register gives pay' } : column,
  );
}

export class Employees {
  readonly columns: Column[];
  readonly decimalCommas: boolean;
  readonly #name: string;
  readonly #byId = new Map<string, Entry[]>();
  readonly #byName = new Map<string, Entry[]>();
  readonly #byShortName = new Map<string, Entry[]>();

  private constructor(name: string, table: Table, planner: Planner) {
    this.#name = name;
    this.decimalCommas = table.decimalCommas;
    this.columns = employeeColumns(table, planner);
  }

  static async read(source: Source, planner: Planner): Promise<Employees> {
    try {
      const table = await readTable(source, planner.isKnown, planner.choices.controls);
      const employees = new Employees(source.name, table, planner);
      await employees.#index(table);
      return employees;
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      throw new FileError(...error.problems.map((problem) => `${source.name}: ${problem}`));
    }
  }

  async #index({ chunks, sample }: Table): Promise<void> {
    const identities = new Identities(this.columns);
    if (!identities.areGiven) throw new FileError('there is no column of ids or names, such as Employee ID.');
    const fromAt = this.columns.findIndex(({ heading }) => /^effective(date|from)?$/.test(keyOf(heading)));
    const dayFirst = dateOrder(sample.map(({ cells }) => cells[fromAt]?.trim() ?? '')) === 'day';
    for await (const rows of chunks) {
      for (const row of rows) {
        const date = row.cells[fromAt]?.trim() ?? '';
        if (date && !isDate(date)) throw new FileError(`row ${row.number}: ${quote(date)} is not a date.`);
        const { id, name } = identities.of(row.cells);
        const entry = { row, hasInitial: hasInitial(name), from: readDate(date, dayFirst) };
        addTo(this.#byId, idKey(id), entry);
        addTo(this.#byName, nameKey(name), entry);
        addTo(this.#byShortName, nameKey(name, false), entry);
      }
    }
  }

  /** Gives the worker's cells on a pay date. That throws if the file has no such row, or several. */
  lookUp({ id, name }: Identity): (payDate: IsoDate) => string[] {
    // An Employee column may hold names. Otherwise an id that is not listed is another person, whatever the name.
    const goesById = id !== '' && id !== name && this.#byId.size > 0;
    // One file may leave out a middle initial, but two different initials are two people.
    const alike = this.#byShortName
      .get(nameKey(name, false))
      ?.filter((entry) => !(entry.hasInitial && hasInitial(name)));
    const byName = this.#byName.get(nameKey(name)) ?? alike;
    const entries = this.#byId.get(idKey(id)) ?? ((!goesById && byName) || []);
    const newestFirst = entries.toSorted((a, b) => b.from.localeCompare(a.from));
    const refuse = (why: string): RequestError => new RequestError('INVALID_INPUT', `${this.#name}${why}`);

    return (payDate) => {
      const entry = newestFirst.find(({ from }) => from <= payDate);
      if (!entry) throw refuse(` has no row for this worker${entries.length > 0 ? ' that is in effect yet' : ''}`);
      const twin = newestFirst.find((other) => other !== entry && other.from === entry.from);
      if (twin) {
        const rows = `rows ${entry.row.number} and ${twin.row.number}`;
        throw refuse(` has this worker in ${rows}. Remove one, or give each an Effective date`);
      }
      try {
        checkRow(entry.row, this.columns);
      } catch (error) {
        throw error instanceof RequestError ? refuse(`, row ${entry.row.number}: ${error.message}`) : error;
      }
      return entry.row.cells;
    };
  }
}
