// Reads a whole register, in any order, into each worker's checks.
import { addDays, type IsoDate } from '../../engine/model/calendar.ts';
import { quote, RequestError, wordProblem } from '../../engine/model/errors.ts';
import type { Terms } from '../../notes/terms.ts';
import { centsIn, isBlank, readDate } from '../columns/cells.ts';
import { columnProblems } from '../columns/column-problems.ts';
import { type Column, readColumns } from '../columns/columns.ts';
import { isCheckNumber } from '../columns/headings.ts';
import { type Mark, markFinder, remarkFinder } from '../columns/marks.ts';
import { GROSS_IS_GIVEN } from '../columns/precedence.ts';
import { TotalsDetector } from '../columns/totals.ts';
import type { Controls } from '../controls.ts';
import { FileError, type Row, type Table } from '../files/table.ts';
import { TOTAL_OR_WORKER } from '../rows/compute-rows.ts';
import { headingTerms } from '../rows/heading-terms.ts';
import type { Planner } from '../rows/plan.ts';
import { checkRow, type RowPlan } from '../rows/row-inputs.ts';
import { vendorMeaning } from '../vendors/vendor-headings.ts';
import { AmountColumns } from './amounts.ts';
import type { CheckRow, CheckStore } from './check-store.ts';
import type { Employees } from './employees.ts';
import { FactsReader } from './facts.ts';
import { Identities, type Identity, idKey, mayBeOnePerson, nameKey } from './identity.ts';
import type { Named, RefusedRow } from './reconciliation.ts';
import { ReportTotals } from './report-totals.ts';

export interface Worker {
  named: Named;
  /** The key of the worker's last row in the `CheckStore`. */
  lastCheck: number | undefined;
  cellsOn: ((payDate: IsoDate) => string[]) | undefined;
}

function refusal(message: string): RequestError {
  return new RequestError('INVALID_INPUT', message);
}

function missingMessage(name: string, { mapping, setting, names }: Controls): string | undefined {
  if (name === 'grossPerPeriod')
    return `there is no column of gross pay or regular pay; name one with ${mapping('grossPay')} or ${mapping('regularPay')}`;
  const fact = { stateSlug: 'Work state', filingStatus: 'Filing status', frequency: 'Pay frequency' }[name];
  return (
    fact &&
    `there is no column '${fact}'; add one to ${names.employees}, name one with ${mapping(name)}, or give ${setting(name)}`
  );
}

/** Throws a `FileError` that lists every fault of the columns. */
function planFor(table: Table, planner: Planner, employees: Employees | undefined): RowPlan {
  const { targets, choices } = planner;
  const { sample, decimalCommas } = table;
  const columns = readColumns(table, targets, choices);
  // An unknown column of amounts is reported with its total once the register is checked, so it refuses nothing.
  const mayHoldAmounts = (at: number): boolean =>
    sample.every(({ cells }) => isBlank(cells[at]?.trim() ?? '')) ||
    sample.some(({ cells }) => centsIn(cells[at] ?? '', decimalCommas) !== undefined);
  const judged = columns.map((column, at): Column => (mayHoldAmounts(at) ? { ...column, settled: true } : column));
  const elsewhere = (employees?.columns ?? []).flatMap(({ target }) => target?.name ?? []);
  // Here --set is only a default, and a saved mapping may name columns that this month's file lacks.
  const settings = choices.settings.filter(
    ({ target }) => !columns.some((column) => column.target?.name === target.name),
  );
  const problems = columnProblems(judged, table, targets, { ...choices, settings, mapped: [] }, [], elsewhere, (name) =>
    missingMessage(name, choices.controls),
  );
  if (problems.length > 0) throw new FileError(...problems);
  return { columns, settings: choices.settings, decimalCommas, isOneCheck: true };
}

export class RegisterReader {
  readonly plan: RowPlan;
  readonly controls: Controls;
  /** The register's headings, as the names of its inputs. */
  readonly terms: Terms;
  readonly amounts: AmountColumns;
  /** The register gives each check's pay in dollars, and not a salary or an hourly rate. */
  readonly printsPay: boolean;
  readonly workers = new Map<string, Worker>();
  readonly refused: RefusedRow[] = [];
  readonly identities: Identities;
  readonly reportTotals: ReportTotals;
  skippedRows = 0;
  /** The earliest pay date. */
  startsOn = '';
  readonly #checks: CheckStore;
  readonly #employees: Employees | undefined;
  readonly #facts: FactsReader;
  readonly #totals: TotalsDetector;
  readonly #readPayDate: (row: Row) => IsoDate | undefined;
  readonly #readPeriodEnd: (row: Row) => IsoDate | undefined;
  readonly #grossAt: number;
  /** The columns of regular pay that the gross pay is read in place of. */
  readonly #regularAt: number[];
  readonly #checkNumberAt: number;
  readonly #markOn: (cells: readonly string[]) => Mark;
  readonly #remarkAt: (cells: readonly string[]) => number | undefined;

  constructor(table: Table, planner: Planner, employees: Employees | undefined, checks: CheckStore) {
    this.#checks = checks;
    this.plan = planFor(table, planner, employees);
    const { columns, decimalCommas } = this.plan;
    this.controls = planner.choices.controls;
    this.terms = headingTerms(columns, this.controls);
    this.amounts = new AmountColumns(columns, decimalCommas);
    this.printsPay = this.amounts.has('grossPay') || this.amounts.has('regularPay');
    this.identities = new Identities(columns);
    this.#employees = employees;
    this.#facts = new FactsReader(this.plan, employees, this.printsPay);
    this.#totals = new TotalsDetector(this.plan);
    this.#readPayDate = this.#dateReader('payDate');
    this.#readPeriodEnd = this.#dateReader('periodEnd');
    this.reportTotals = new ReportTotals(this.plan);
    const indexOf = (name: string): number => columns.findIndex(({ target }) => target?.name === name);
    this.#grossAt = indexOf('grossPay');
    this.#regularAt = columns.flatMap(({ heading, note }, at) =>
      note === GROSS_IS_GIVEN && vendorMeaning(heading) === 'regularPay' ? at : [],
    );
    this.#checkNumberAt = columns.findIndex(({ heading }) => isCheckNumber(heading));
    this.#markOn = markFinder(columns, indexOf('checkStatus'));
    this.#remarkAt = remarkFinder(columns);
    if (employees && !this.identities.areGiven) {
      const { names, mapping } = this.controls;
      throw new FileError(
        `${names.employees} needs a column of ids or names in the register; name one with ${mapping('employeeId')}`,
      );
    }
  }

  take(row: Row): void {
    const kind = this.#totals.kindOf(row);
    const mark = this.#markOn(row.cells);
    if (kind === 'total') this.reportTotals.addTotal(row);
    else if (kind === 'worker') this.reportTotals.addCheck(row, mark);
    let worker: Worker | undefined;
    try {
      if (kind === 'unclear') throw refusal(TOTAL_OR_WORKER);
      // A department's name, or a note, fills one cell.
      if (kind === 'total' || (!this.amounts.isFilledIn(row.cells) && !row.unclosed && this.#isCaption(row))) {
        this.skippedRows++;
        return;
      }
      checkRow(row, this.plan.columns);
      worker = this.#workerOf(row);
      const check = this.#checkIn(row, worker, mark);
      worker.lastCheck = this.#checks.add(check, worker.lastCheck);
      if (!this.startsOn || check.payDate < this.startsOn) this.startsOn = check.payDate;
    } catch (error) {
      this.refuse(row.number, worker?.named, error);
    }
  }

  checksOf({ lastCheck }: Worker): CheckRow[] {
    return this.#checks.endingAt(lastCheck);
  }

  /** Records why a row cannot be used. Any error but a `RequestError` is thrown on. */
  refuse(row: number, named: Named | undefined, error: unknown): void {
    if (!(error instanceof RequestError)) throw error;
    const terms = headingTerms(this.#facts.plan.columns, this.controls);
    const problems = error.problems.map((problem) => wordProblem(problem, { ...terms, subject: terms.name }).message);
    this.refused.push({ row, ...named, message: problems.join('; ') || error.message });
  }

  #isCaption({ cells }: Row): boolean {
    const filled = cells.filter((cell) => cell.trim() !== '');
    return filled.length === 1 && !/[,;\t|].*\d.*[,;\t|]/.test(filled[0]?.slice(0, 500) ?? '');
  }

  #workerOf({ number, cells }: Row): Worker {
    const identity = this.identities.areGiven ? this.identities.of(cells) : { id: `Row ${number}`, name: '', ssn: '' };
    const { id, name, ssn } = identity;
    if (!id && !name) throw refusal('the row has amounts, and no id or name to say whose they are');
    const key = id ? idKey(id) : `${nameKey(name)} ${ssn}`;
    const worker = this.workers.get(key) ?? this.#newWorker(identity);
    const { employee, name: earlier = name } = worker.named;
    if (!mayBeOnePerson(name, earlier)) {
      throw refusal(
        `the id ${quote(employee)} is given to both ${quote(earlier)} and ${quote(name)}. Give each worker one name and their own id`,
      );
    }
    this.workers.set(key, worker);
    return worker;
  }

  #newWorker(identity: Identity): Worker {
    const { id, name } = identity;
    const named = { employee: id || name, ...(id && name && id !== name && { name }) };
    return { named, lastCheck: undefined, cellsOn: this.#employees?.lookUp(identity) };
  }

  #checkIn(row: Row, { cellsOn }: Worker, mark: Mark): CheckRow {
    const payDate = this.#readPayDate(row);
    if (!payDate) throw refusal('the row has no pay date');
    if (!this.amounts.isFilledIn(row.cells)) throw refusal('the row has no amounts');
    this.#checkRegularPay(row);
    if (!mark) this.#checkRemark(row);
    return {
      row: row.number,
      payDate,
      periodEnd: this.#readPeriodEnd(row),
      facts: this.#facts.of(row.cells, cellsOn?.(payDate) ?? [], payDate),
      amounts: this.amounts.pack(row.cells),
      mark,
      checkNumber: row.cells[this.#checkNumberAt]?.trim(),
    };
  }

  /** Each column is compared by itself, since one such as PTO may hold hours. A negative one takes pay back. */
  #checkRegularPay({ cells }: Row): void {
    const centsAt = (at: number): number => centsIn(cells[at] ?? '', this.plan.decimalCommas) ?? 0;
    const gross = centsAt(this.#grossAt);
    const above = this.#regularAt.find((at) => gross > 0 && centsAt(at) > gross);
    if (above === undefined) return;
    const takenBack = this.#regularAt.reduce((total, at) => total + Math.min(centsAt(at), 0), 0);
    if (centsAt(above) + takenBack <= gross) return;
    throw refusal(
      `${quote(this.plan.columns[above]?.heading ?? '')} is more than the gross pay, which should include it`,
    );
  }

  /** A row with negative pay needs no mark, so its remark does not matter. */
  #checkRemark({ cells }: Row): void {
    const at = this.#remarkAt(cells);
    if (at === undefined || this.amounts.takesPayBack(cells)) return;
    const { mapping, keeping } = this.controls;
    const heading = this.plan.columns[at]?.heading ?? '';
    throw refusal(
      `${quote(heading)} may say that this check is void. If it does, read the column with ${mapping('checkStatus', heading)}, and otherwise leave it out with ${keeping(heading)}`,
    );
  }

  /** A year has few dates, so each is read once. */
  #dateReader(name: string): (row: Row) => IsoDate | undefined {
    const { columns, settings } = this.plan;
    const at = columns.findIndex(({ target }) => target?.name === name);
    const setting = settings.find(({ target }) => target.name === name);
    const dayFirst = (columns[at] ?? setting)?.target?.dayFirst;
    const dates = new Map<string, IsoDate>();
    return ({ cells }) => {
      const text = cells[at]?.trim() ?? setting?.text ?? '';
      if (isBlank(text)) return undefined;
      const known = dates.get(text);
      if (known) return known;
      const date = readDate(text, dayFirst);
      if (!/^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$/.test(date) || addDays(date, 0) !== date) {
        throw refusal(
          `${quote(columns[at]?.heading ?? name)} holds ${quote(text)}, which is not a date such as 01/09/2026`,
        );
      }
      dates.set(text, date);
      return date;
    };
  }
}
