// A register's totals, where a check takes a row for each line. They are compared before the lines are joined.
import { type DifferingTotal, type Figure, RunningTotals } from '../columns/running-totals.ts';
import { NOT_IN_CASH } from '../rows/readings-of-gross.ts';
import type { LineList, Section } from './line-lists.ts';

/** The measures that an amount is added to, each with its sign there. */
export type Measures = readonly (readonly [measure: number, sign: 1 | -1])[];

/** What a total may be of, when it does not name a line. A report may print what is taken from pay with either sign. */
const GROUPS = {
  all: {},
  earnings: { wages: 1, noncash: 1, expenses: 1 },
  wages: { wages: 1, noncash: 1 },
  cash: { wages: 1, expenses: 1 },
  cashWages: { wages: 1 },
  taxes: { tax: 1 },
  taxesAndUnknown: { tax: 1, unknown: 1 },
  deductions: { deduction: 1 },
  taken: { tax: 1, deduction: 1 },
  employer: { employerTax: 1, employerOther: 1 },
  employerTaxes: { employerTax: 1 },
  allTaxes: { tax: 1, employerTax: 1 },
  net: { wages: 1, expenses: 1, tax: -1, deduction: -1 },
  signedNet: { wages: 1, expenses: 1, tax: 1, deduction: 1 },
  printedGross: { gross: 1 },
  printedNet: { net: 1 },
} as const satisfies Record<string, Readonly<Record<string, 1 | -1>>>;

const SORTS: readonly (readonly [sort: string, input: RegExp])[] = [
  ['gross', /^grossPay$/],
  ['net', /^actual\.net$/],
  ['noncash', new RegExp(`^earnings\\.(${NOT_IN_CASH.join('|')})$`)],
  ['expenses', /^earnings\.reimbursement$/],
  ['wages', /Pay$|^earnings\./],
  ['tax', /^actual\.(federal|socialSecurity|medicare|state|statePayroll|local)$/],
  ['deduction', /^(deductions|garnishments)\./],
  ['employerTax', /^employerTax\./],
  ['employerOther', /^employer/],
];

/** For a line that is not understood, or that the user has left out. */
const SORT_IN: Readonly<Record<Section, string>> = {
  Earning: 'wages',
  Deduction: 'deduction',
  Withheld: 'tax',
  Employer: 'employerOther',
};

export class LineTotals {
  readonly #totals = new RunningTotals();
  readonly #measures = new Map<string, number>();

  /** `column` is the line's own, in the table of checks. */
  measuresOfLine(column: number, list: LineList, input: string, section: Section | undefined): Measures {
    const sort = input ? SORTS.find(([, pattern]) => pattern.test(input))?.[0] : section ? SORT_IN[section] : 'unknown';
    const groups = Object.entries<Readonly<Record<string, 1 | -1>>>(GROUPS).flatMap(([group, signs]): Measures => {
      const sign = group === 'all' ? 1 : signs[sort ?? ''];
      return sign ? [[this.#measure(`${list.amountAt} ${group}`), sign]] : [];
    });
    return [...this.measuresOfColumn(column), ...groups];
  }

  measuresOfColumn(column: number): Measures {
    return [[this.#measure(`column ${column}`), 1]];
  }

  add(measures: Measures, cents: number, weight: number): void {
    for (const [measure, sign] of measures) this.#totals.add(measure, sign * cents, weight);
  }

  /** The total of one column. None if no check has had an amount there, as with taxes that are listed only in total. */
  ofColumn(column: number | undefined, heading: string, cents: number): Figure[] {
    const measure = this.#measures.get(`column ${column}`);
    return measure === undefined ? [] : [{ heading, cents, measures: [measure] }];
  }

  /** A total that does not say which of the list's lines it is of. */
  ofList({ amountAt }: LineList, section: Section | undefined, heading: string, cents: number): Figure[] {
    if (section === 'Employer' && !this.#measures.has(`${amountAt} employer`)) return [];
    const measures = Object.keys(GROUPS).flatMap((group) => this.#measures.get(`${amountAt} ${group}`) ?? []);
    return measures.length > 0 ? [{ heading, cents, measures }] : [];
  }

  /** Side by side, each list may end at its own row, so each figure is compared by itself. */
  addTotal(row: number, figures: readonly Figure[], label: string | undefined): void {
    if (label !== undefined) this.#totals.addTotal(row, [], label);
    for (const figure of figures) this.#totals.addTotal(row, [figure], undefined);
  }

  /** The first in each row. */
  get differing(): DifferingTotal[] {
    return this.#totals.differing.filter(({ row }, at, all) => row !== all[at - 1]?.row);
  }

  #measure(name: string): number {
    if (!this.#measures.has(name)) this.#measures.set(name, this.#measures.size);
    return this.#measures.get(name) ?? 0;
  }
}
