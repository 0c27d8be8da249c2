// The columns of a register that hold a check's amounts. A whole register is stored, so a row's are packed.
import { invalidInput } from '../../engine/model/errors.ts';
import { cellIsAmbiguous } from '../../notes/payroll-files.ts';
import { notAnAmount } from '../../notes/registers.ts';
import { centsIn, isBlank, isTakenFromPay, readNumberCell, withoutSign } from '../columns/cells.ts';
import { type Column, mayHoldMoney, unreadCentsReader } from '../columns/columns.ts';
import type { Target } from '../columns/targets.ts';
import { stateInHeading } from '../vendors/vendor-headings.ts';

/** A check's printed amounts, in cents, with what is taken from pay as positive. */
export interface Amounts {
  /** By input, such as `actual.federal` or `deductions.401k`. One that the row does not print is absent. */
  of: Record<string, number>;
  /** Each column of state contributions by itself. */
  contributions: number[];
  /** The state taxes whose headings give a postal code. */
  byState: { name: string; code: string; cents: number }[];
  unread: { heading: string; cents: number }[];
}

interface AmountColumn {
  at: number;
  heading: string;
  /** Absent if the column is not understood. */
  name: string | undefined;
  /** The postal code in the heading of a state's tax. */
  code: string | undefined;
  centsIn: (cell: string) => number | undefined;
  /** Exports may show it as negative. */
  isTaken: boolean;
  /** A blank is zero where the group has any amount: in the row for the worker's taxes, and in the file for the employer's. */
  group: 'withheld' | 'employer' | undefined;
  /** On checks that pay something. */
  signs: { plus: number; minus: number };
}

const AMOUNTS = /^((gross|regular|overtime)Pay|hours|deposit|employerH(sa|ealth)|(actual|employerTax|wages)\.\w+)$/;

const PAY = /^((gross|regular|overtime)Pay|earnings\..*)$/;

const STATE_TAX = /^(actual\.state(Payroll)?|employerTax\.stateUnemployment)$/;

/** Fewer amounts than this may all be refunds, so their column takes the sign of the taxes. */
const LEAST_TO_SHOW_A_SIGN = 3;

/** Far above any check, and far below where cents stop adding up exactly. */
const MOST_CENTS = 1e11;

export function isAmount({ name, form, inDollars, per }: Target): boolean {
  return form === 'item' ? inDollars === true && per !== 'year' : AMOUNTS.test(name);
}

function describe({ heading, target }: Column, at: number, decimalCommas: boolean): AmountColumn {
  const isEmployers = target?.name.startsWith('employer');
  const isWithheld = target?.form === 'withheld';
  return {
    at,
    heading,
    name: target?.name,
    code: STATE_TAX.test(target?.name ?? '') ? stateInHeading(heading) : undefined,
    centsIn: target ? (cell) => centsIn(cell, decimalCommas) : unreadCentsReader(heading, decimalCommas),
    isTaken: !target || isTakenFromPay(target) || isEmployers || target.name === 'deposit',
    group: isWithheld ? 'withheld' : target?.name.startsWith('employerTax.') ? 'employer' : undefined,
    signs: { plus: 0, minus: 0 },
  };
}

export class AmountColumns {
  readonly #columns: AmountColumn[];
  readonly #decimalCommas: boolean;
  readonly #payIndexes: number[];
  #printsEmployersTaxes = false;
  #signs: number[] | undefined;

  constructor(columns: readonly Column[], decimalCommas: boolean) {
    this.#columns = columns.flatMap((column, at) =>
      (column.target ? isAmount(column.target) : mayHoldMoney(column)) ? describe(column, at, decimalCommas) : [],
    );
    this.#decimalCommas = decimalCommas;
    this.#payIndexes = this.#columns.flatMap(({ name = '' }, index) => (PAY.test(name) ? index : []));
  }

  has(name: string): boolean {
    return this.#columns.some((column) => column.name === name);
  }

  /** Whether the row has anything at all in a column of amounts that is understood. */
  isFilledIn(cells: readonly string[]): boolean {
    return this.#columns.some(({ at, name }) => name && !isBlank(cells[at]?.trim() ?? ''));
  }

  takesPayBack(cells: readonly string[]): boolean {
    return this.#columns.some(({ at, name = '', centsIn }) => PAY.test(name) && (centsIn(cells[at] ?? '') ?? 0) < 0);
  }

  /** Throws if a cell is no amount. */
  pack(cells: readonly string[]): string {
    const amounts = this.#columns.map((column) => this.#read(column, cells[column.at]?.trim() ?? ''));
    if (!this.#payIndexes.some((index) => (amounts[index] ?? 0) < 0)) {
      this.#columns.forEach(({ signs }, index) => {
        const cents = amounts[index];
        if (cents) signs[cents > 0 ? 'plus' : 'minus']++;
      });
    }
    return amounts.join();
  }

  #read(column: AmountColumn, text: string): number | undefined {
    if (isBlank(text)) return undefined;
    const { name, heading, group } = column;
    if (group === 'employer') this.#printsEmployersTaxes = true;
    const cents = column.centsIn(text);
    if (cents !== undefined && Math.abs(cents) < MOST_CENTS) return cents;
    if (!name) return undefined;
    const reading = readNumberCell(withoutSign(text), this.#decimalCommas);
    const note = 'ambiguous' in reading ? cellIsAmbiguous({ text, why: reading.ambiguous }) : notAnAmount({ text });
    throw invalidInput([{ field: `'${heading}'`, note }]);
  }

  /** Only once every row is packed, since the whole column shows which sign it gives to what is taken from pay. */
  unpack(packed: string, direction: 1 | -1 = 1): Amounts {
    this.#signs ??= this.#findSigns();
    const signs = this.#signs;
    const texts = packed.split(',');
    const amounts: Amounts = { of: {}, contributions: [], byState: [], unread: [] };
    const isShown = { withheld: false, employer: this.#printsEmployersTaxes };
    this.#columns.forEach(({ name, heading, code, group }, index) => {
      if (!texts[index]) return;
      const cents = Number(texts[index]) * (signs[index] ?? 1) * direction || 0;
      if (group) isShown[group] = true;
      if (name) amounts.of[name] = (amounts.of[name] ?? 0) + cents;
      else if (cents !== 0) amounts.unread.push({ heading, cents });
      if (name === 'actual.statePayroll') amounts.contributions.push(cents);
      if (name && code && cents !== 0) amounts.byState.push({ name, code, cents });
    });
    for (const { name = '', group } of this.#columns) if (group && isShown[group]) amounts.of[name] ??= 0;
    return amounts;
  }

  #findSigns(): number[] {
    const signOf = (columns: readonly AmountColumn[]): number =>
      columns.reduce((lead, { signs }) => lead + signs.plus - signs.minus, 0) < 0 ? -1 : 1;
    return this.#columns.map((column) => {
      if (!column.isTaken) return 1;
      if (column.signs.plus + column.signs.minus >= LEAST_TO_SHOW_A_SIGN) return signOf([column]);
      const side = column.name?.startsWith('employer') ? 'employer' : 'withheld';
      return signOf(this.#columns.filter(({ group }) => group === side));
    });
  }
}

/** All the earnings that a row prints, which is below zero for a reversal. */
export function printedPay({ of }: Amounts): number {
  return of.grossPay || Object.entries(of).reduce((total, [name, cents]) => total + (PAY.test(name) ? cents : 0), 0);
}
