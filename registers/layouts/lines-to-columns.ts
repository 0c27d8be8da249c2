// Gives each kind of line its own column, and joins the rows of one check.
import { isBlank } from '../columns/cells.ts';
import { ADDITIONAL_MEDICARE, identityColumns, isCheckNumber, keyOf } from '../columns/headings.ts';
import { type Mark, markFinder } from '../columns/marks.ts';
import { type Figure, netWeight, TO_DATE } from '../columns/running-totals.ts';
import type { Scratch } from '../files/spool.ts';
import { FileError, type InputOf, type Row, type Table } from '../files/table.ts';
import { plainWords } from '../vendors/vendor-headings.ts';
import { type LineList, lineHeading, sectionNamed } from './line-lists.ts';
import { LineTotals, type Measures } from './line-totals.ts';
import { addTo, amountIn, refuseBrokenRow, type WideRow, WideTable } from './wide-table.ts';

const TOTAL = /^((grand|company|report|employee|payroll|department|check|[yqm]td) )*(sub ?)?totals?( for .*)?$/;

/** A total of one check or one worker, after which the same worker's next check may follow. */
const WORKERS_TOTAL = /^((employee|check) )?(sub ?)?totals?$/;

const CHECK_TOTALS = ['grossPay', 'actual.net'];

/** Columns that describe one line, and so say nothing of the check. */
const LINE_DETAIL = /^(hours|hrs|rate|taxable( wages)?|ytd( amount)?)$/;

/** The heading of the taxable wages that a list prints beside each of these taxes. */
const WAGES_HEADINGS: Readonly<Record<string, string>> = {
  'actual.federal': 'Federal taxable',
  'actual.socialSecurity': 'Social Security taxable',
  'actual.medicare': 'Medicare taxable',
  'actual.state': 'State taxable',
  'employerTax.futa': 'FUTA taxable',
};

/** After a page break, a worker's name is printed again with this. */
const CONTINUED = /\(cont(\.|'d|inued)?\)\s*$/i;

/** More rows than a check has between its pay and its Medicare tax. */
const ROWS_AHEAD = 40;

function isStatus(heading: string): boolean {
  return keyOf(heading) === 'status';
}

function isTotal(text: string): boolean {
  return /total/i.test(text) && TOTAL.test(plainWords(text));
}

function textAt({ cells }: Row, at: number | undefined): string {
  return (at !== undefined && cells[at]?.trim()) || '';
}

/** The filled cells of these columns, as one text. */
function keyAt(row: Row, columns: readonly number[]): string {
  return columns.reduce((key, at) => (textAt(row, at) ? `${key}${textAt(row, at)}\n` : key), '');
}

/** What a line's name means in its list. */
interface LineKind {
  column: number;
  measures: Measures;
  /** Where the taxable wages beside it go. */
  wagesHeading: string | undefined;
}

interface Line {
  list: LineList;
  kind: LineKind;
  /** In cents, or else the text that is no amount. */
  amount: string | number;
}

interface Check extends WideRow {
  mark: Mark;
  /** The column and the amount of its first line, and the column of its latest. */
  first?: [column: number, amount: string | number];
  latest?: number;
  /** The lines that go against their column's sign, with the number of the first such row. */
  against?: WideRow;
}

class Joiner {
  readonly #wide: WideTable<Check>;
  readonly #totals = new LineTotals();
  /** Otherwise each row is a whole check, whose totals are compared as any table's are. */
  readonly #takesSeveralRows: boolean;
  readonly #table: Table;
  readonly #lists: readonly LineList[];
  readonly #listsTaxes: boolean;
  readonly #inputOf: InputOf;
  /** The columns that are copied as they are. */
  readonly #copied: { at: number; column: number; isCheckTotal: boolean }[];
  /** Those of gross and net pay. */
  readonly #checkTotals: { at: number; column: number }[];
  readonly #identities: number[];
  /** With the identities, these tell one check from another. */
  readonly #dateAndNumber: number[];
  readonly #markOn: (cells: readonly string[]) => Mark;
  /** Each check's index in `wide`. */
  readonly #checks = new Map<string, number>();
  readonly #kinds = new Map<string, LineKind>();
  /** Of the row above. A row that leaves them blank continues its check. `source` is the row that named the worker. */
  #above: { worker: string; payment: string; source: Row; index: number; pays: boolean } | undefined;
  /** The total that the rows now belong to, if they are below one. */
  #total: { label: string; isToDate: boolean } | undefined;
  /** Whether each column's first amount is negative. */
  readonly #isNegative = new Map<number, boolean>();
  readonly #payColumns: number[] = [];
  readonly #medicareColumns: number[] = [];

  constructor(table: Table, lists: readonly LineList[], inputOf: InputOf, scratch: Scratch | undefined) {
    this.#wide = new WideTable(table, scratch);
    this.#table = table;
    this.#lists = lists;
    this.#inputOf = inputOf;
    const columns = table.header.cells.map((heading, at) => ({
      at,
      heading,
      target: { name: inputOf(heading) ?? '' },
    }));
    this.#listsTaxes = lists.some(({ hasTaxes }) => hasTaxes);
    this.#takesSeveralRows = this.#listsTaxes || !columns.some(({ target }) => /^actual\.(?!net)/.test(target.name));
    const own = columns.filter(
      ({ at, heading }) =>
        !LINE_DETAIL.test(plainWords(heading)) &&
        // Within a list, as in Paylocity's taxes, it is a filing status. Elsewhere it may show a void.
        !(isStatus(heading) && lists.some(({ labelAt, amountAt }) => labelAt < at && at < amountAt)) &&
        !lists.some((list) => [list.labelAt, list.amountAt, list.sectionAt].includes(at)),
    );
    this.#copied = own.map(({ at, heading, target }) => ({
      at,
      column: this.#wide.column(heading, `column ${at}`),
      isCheckTotal: CHECK_TOTALS.includes(target.name),
    }));
    this.#checkTotals = this.#copied.filter(({ isCheckTotal }) => isCheckTotal);
    this.#identities = identityColumns(columns).filter((at) => own.some((column) => column.at === at));
    this.#dateAndNumber = own
      .filter(
        ({ heading, target }) =>
          /^(payDate|checkStatus)$/.test(target.name) || isCheckNumber(heading) || isStatus(heading),
      )
      .map(({ at }) => at);
    this.#markOn = markFinder(
      columns.map((column) => ({
        heading: column.heading,
        ...((column.target.name || !own.includes(column)) && { settled: true }),
      })),
      columns.findIndex(({ target }) => target.name === 'checkStatus'),
    );
  }

  /** `ahead` gives the rows that follow. */
  take(row: Row, ahead: () => readonly Row[]): void {
    const { header, decimalCommas } = this.#table;
    refuseBrokenRow(row, header);
    if (header.cells.every((heading, at) => heading === row.cells[at])) return;
    if (this.#takesSeveralRows && this.#isNoCheck(row)) return;

    const lines = this.#linesIn(row);
    const check = this.#takesSeveralRows ? this.#checkOf(row, lines, ahead) : this.#wide.open(this.#addCheck(row));
    for (const { at, column, isCheckTotal } of this.#copied) {
      const text = check.cells[column] ? '' : textAt(row, at);
      if (text) check.cells[column] = text;
      if (text && isCheckTotal)
        this.#count(this.#totals.measuresOfColumn(column), amountIn(text, decimalCommas), check);
    }
    for (const { list, kind, amount } of lines) {
      this.#enter(check, kind.column, amount, row);
      this.#count(kind.measures, amount, check, kind.column);
      check.first ??= [kind.column, amount];
      check.latest = kind.column;
      const taxable = textAt(row, list.taxableAt);
      if (!kind.wagesHeading || isBlank(taxable)) continue;
      this.#enter(check, this.#wide.column(kind.wagesHeading), amountIn(taxable, decimalCommas), row);
    }
    if (this.#takesSeveralRows) this.#compareSubtotals(row);
  }

  /** True for a total, for the lines below one, and for a note. */
  #isNoCheck(row: Row): boolean {
    const isFilled = (at: number): boolean => textAt(row, at) !== '';
    const totalAt = isTotal(textAt(row, 0)) ? 0 : this.#identities.find((at) => isTotal(textAt(row, at)));
    const isPaid = this.#dateAndNumber.some(isFilled) || this.#lists.some(({ amountAt }) => isFilled(amountAt));
    if (totalAt !== undefined) {
      this.#total = { label: textAt(row, totalAt), isToDate: row.cells.some((cell) => TO_DATE.test(cell)) };
    } else if (this.#total && isPaid && (this.#identities.some(isFilled) || this.#isNextCheck(row, this.#total))) {
      this.#total = undefined;
    }
    if (this.#total && !this.#total.isToDate) this.#compareTotal(row, totalAt);
    return this.#total !== undefined || !isPaid;
  }

  /** A report may name a worker only once, so that after a total, a new date alone starts their next check. */
  #isNextCheck(row: Row, { label }: { label: string }): boolean {
    const payment = keyAt(row, this.#dateAndNumber);
    const isNew = payment !== '' && !this.#checks.has([this.#above?.worker, payment].join('\t'));
    return isNew && WORKERS_TOTAL.test(plainWords(label));
  }

  /** `totalAt` is the column of the total's label, in its first row. */
  #compareTotal(row: Row, totalAt: number | undefined): void {
    const figures = this.#lists.flatMap((list) => this.#figuresIn(row, list, totalAt !== undefined));
    for (const { at, column } of totalAt === undefined ? [] : this.#checkTotals) {
      const cents = amountIn(textAt(row, at), this.#table.decimalCommas);
      if (typeof cents === 'number')
        figures.push(...this.#totals.ofColumn(column, textAt(this.#table.header, at), cents));
    }
    this.#totals.addTotal(row.number, figures, totalAt === undefined ? undefined : textAt(row, totalAt));
  }

  /** Within a check, a list may end in a line named Total. */
  #compareSubtotals(row: Row): void {
    for (const list of this.#lists) {
      const label = textAt(row, list.labelAt);
      if (isTotal(label) && !TO_DATE.test(label))
        this.#totals.addTotal(row.number, this.#figuresIn(row, list, true), label);
    }
  }

  #figuresIn(row: Row, list: LineList, mayBeNameless: boolean): Figure[] {
    const [label, cents] = [textAt(row, list.labelAt), amountIn(textAt(row, list.amountAt), this.#table.decimalCommas)];
    if (typeof cents !== 'number' || TO_DATE.test(label)) return [];
    const section = this.#sectionIn(row, list);
    const heading = textAt(this.#table.header, list.amountAt);
    if (label === '' || isTotal(label)) {
      return label || mayBeNameless ? this.#totals.ofList(list, section, heading, cents) : [];
    }
    const column =
      this.#kinds.get(this.#keyOfKind(row, list))?.column ??
      this.#wide.knownColumn(keyOf(lineHeading(label, section, this.#inputOf)));
    // The checks may have no line of gross or net pay, though their total has.
    if (column === undefined && CHECK_TOTALS.includes(this.#inputOf(label) ?? '')) {
      return this.#totals.ofList(list, undefined, label, cents);
    }
    return this.#totals.ofColumn(column, label, cents);
  }

  #linesIn(row: Row): Line[] {
    const lines: Line[] = [];
    for (const list of this.#lists) {
      const [label, text] = [textAt(row, list.labelAt), textAt(row, list.amountAt)];
      if (isBlank(text) || isTotal(label)) continue;
      const amount = amountIn(text, this.#table.decimalCommas);
      if (label !== '') lines.push({ list, kind: this.#kindOf(row, list), amount });
      // In a row for each check, these are a total's amounts, and that row is recognized later.
      else if (list.hasTaxes && amount !== 0) {
        throw new FileError(
          `row ${row.number} has an amount with no name beside it. Name the line, or remove the row.`,
        );
      }
    }
    return lines;
  }

  /** Empty if the row continues the check above. Below a page break, that check's name may come without its id. */
  #workerIn(row: Row): string {
    if (!this.#identities.some((at) => CONTINUED.test(textAt(row, at)))) return keyAt(row, this.#identities);
    const named = { ...row, cells: row.cells.map((cell) => cell.replace(CONTINUED, '')) };
    const above = this.#above?.source;
    const isAsAbove = (at: number): boolean =>
      !textAt(named, at) || (!!above && textAt(named, at) === textAt(above, at));
    return this.#identities.every(isAsAbove) ? '' : keyAt(named, this.#identities);
  }

  #checkOf(row: Row, lines: readonly Line[], ahead: () => readonly Row[]): Check {
    const above = this.#above;
    const ownWorker = this.#workerIn(row);
    const worker = ownWorker || (above?.worker ?? '');
    const payment = keyAt(row, this.#dateAndNumber) || (worker === above?.worker ? above.payment : '');
    const source = ownWorker || !above ? row : above.source;

    const continues = worker === above?.worker && payment === above.payment;
    let index = continues ? above.index : this.#checks.get([worker, payment].join('\t'));
    const pays = lines.some(({ kind, amount }) => this.#payColumns.includes(kind.column) && Number(amount) > 0);
    const startsAnother = (check: Check): boolean =>
      this.#startsAnother(row, lines, check) ||
      (pays && !(continues && above.pays) && this.#repeatsMedicare(check, [row, ...ahead()], worker, payment));
    if (index === undefined || startsAnother(this.#wide.open(index))) {
      index = this.#addCheck(row);
      this.#checks.set([worker, payment].join('\t'), index);
      const { cells } = this.#wide.open(index);
      for (const { at, column } of this.#copied)
        if (this.#identities.includes(at)) cells[column] = textAt(source, at).replace(CONTINUED, '').trim();
    }
    this.#above = { worker, payment, source, index, pays };
    return this.#wide.open(index);
  }

  #addCheck({ number, cells }: Row): number {
    return this.#wide.add({ number, cells: [], mark: this.#markOn(cells) });
  }

  /** Two checks on one day, with no numbers, differ in their gross or net pay, or else the second repeats the first's lines. */
  #startsAnother(row: Row, [line]: readonly Line[], check: Check): boolean {
    const { cells, first, latest } = check;
    const restated = this.#checkTotals.filter(({ at, column }) => cells[column] && textAt(row, at));
    if (restated.some(({ at, column }) => cells[column] !== textAt(row, at))) return true;
    if (line?.kind.column !== first?.[0]) return false;
    if (!line || !first) return restated.length > 0 && !this.#listsTaxes;

    const [column, amount] = first;
    // One check may have two lines of regular pay, but hardly the same deduction twice.
    if (!this.#listsTaxes) return restated.length > 0 && line.amount === amount && !this.#payColumns.includes(column);
    const hasAny = (columns: readonly number[]): boolean => columns.some((at) => cells[at]);
    const hasPay = this.#payColumns.length === 0 || hasAny(this.#payColumns);
    const hasSameSign = Number(line.amount) < 0 === Number(amount) < 0;
    return hasSameSign && latest !== column && hasAny(this.#medicareColumns) && hasPay;
  }

  /** Whether the check already has pay and Medicare tax, and `rows` list that tax again, as for a bonus on the same day. */
  #repeatsMedicare({ cells }: Check, rows: readonly Row[], worker: string, payment: string): boolean {
    const taxed = this.#medicareColumns.filter((column) => cells[column]);
    if (taxed.length === 0 || !this.#payColumns.some((column) => cells[column])) return false;
    for (const row of rows) {
      const isOwn =
        (this.#workerIn(row) || worker) === worker && (keyAt(row, this.#dateAndNumber) || payment) === payment;
      if (!isOwn || isTotal(textAt(row, 0))) return false;
      const repeats = (list: LineList): boolean =>
        taxed.includes(this.#kinds.get(this.#keyOfKind(row, list))?.column ?? -1);
      if (this.#lists.some(repeats)) return true;
    }
    return false;
  }

  #enter(check: Check, column: number, amount: string | number, { number }: Row): void {
    if (typeof amount === 'number' && amount !== 0) {
      if (!this.#isNegative.has(column)) this.#isNegative.set(column, amount < 0 && !this.#payColumns.includes(column));
      if (amount < 0 !== this.#isNegative.get(column)) {
        check.against ??= { number, cells: [] };
        addTo(check.against, column, amount);
        return;
      }
    }
    addTo(check, column, amount);
  }

  #count(measures: Measures, amount: string | number, { mark }: Check, column = -1): void {
    if (typeof amount !== 'number') return;
    this.#totals.add(measures, amount, netWeight(mark, amount < 0 === (this.#isNegative.get(column) ?? false)));
  }

  /** A reversal may share its date with another check. Any other line against its column's sign is part of its check. */
  readonly #separateReversal = ({ number, cells, against }: Check): WideRow[] => {
    const check = { number, cells: [...cells] };
    if (!against) return [check];
    const isAgainst = (column: number): boolean => typeof against.cells[column] === 'number';
    const reversesACheck = this.#payColumns.some(isAgainst) && this.#medicareColumns.some(isAgainst);
    const hasOwnPay = this.#payColumns.some((column) => (cells[column] ?? '') !== '');
    const row: WideRow = reversesACheck && hasOwnPay ? { number: against.number, cells: [] } : check;
    for (const { column, isCheckTotal } of this.#copied) if (!isCheckTotal) row.cells[column] = cells[column] ?? '';
    against.cells.forEach((cents, column) => {
      if (cents !== null) addTo(row, column, cents);
    });
    return row === check ? [check] : [check, row];
  };

  #sectionIn(row: Row, list: LineList): LineList['section'] {
    return sectionNamed(textAt(row, list.sectionAt)) ?? list.section;
  }

  #keyOfKind(row: Row, { labelAt, sectionAt }: LineList): string {
    return `${labelAt} ${textAt(row, sectionAt)} ${textAt(row, labelAt)}`;
  }

  #kindOf(row: Row, list: LineList): LineKind {
    const key = this.#keyOfKind(row, list);
    const known = this.#kinds.get(key);
    if (known) return known;
    const [label, section] = [textAt(row, list.labelAt), this.#sectionIn(row, list)];
    const heading = lineHeading(label, section, this.#inputOf);
    const [column, input] = [this.#wide.column(heading, keyOf(heading)), this.#inputOf(heading) ?? ''];
    if (/Pay$|^earnings\./.test(input)) this.#payColumns.push(column);
    if (input === 'actual.medicare') this.#medicareColumns.push(column);
    const kind = {
      column,
      measures: this.#totals.measuresOfLine(column, list, input, section),
      // The additional tax's wages are a part of Medicare's, and must not be added to them.
      wagesHeading: ADDITIONAL_MEDICARE.test(label) ? undefined : WAGES_HEADINGS[input],
    };
    this.#kinds.set(key, kind);
    return kind;
  }

  /** Lets go of what only the joining needed. */
  finish(): Table {
    this.#checks.clear();
    const note = this.#takesSeveralRows
      ? "The file has a row for each line of a check. A check's lines were joined, under the number of its first row."
      : 'Each kind of line that a cell names was read as a column.';
    return { ...this.#wide.finish(note, this.#separateReversal), differingTotals: this.#totals.differing };
  }
}

export async function linesToColumns(
  table: Table,
  lists: readonly LineList[],
  inputOf: InputOf,
  scratch: Scratch | undefined,
): Promise<Table> {
  const joiner = new Joiner(table, lists, inputOf, scratch);
  let waiting: Row[] = [];
  const takeAllBut = (kept: number): void => {
    const count = Math.max(waiting.length - kept, 0);
    for (const [at, row] of waiting.slice(0, count).entries()) {
      joiner.take(row, () => waiting.slice(at + 1, at + 1 + ROWS_AHEAD));
    }
    waiting = waiting.slice(count);
  };
  for await (const rows of table.chunks) {
    waiting = waiting.concat(rows);
    takeAllBut(ROWS_AHEAD);
  }
  takeAllBut(0);
  return joiner.finish();
}
