// Finds the columns in which a cell names a line of the check, such as `Medicare`, and a later cell holds its amount.
import type { InputOf, Table } from '../files/table.ts';
import { STATE } from '../vendors/vendor.ts';
import { plainWords } from '../vendors/vendor-headings.ts';

/** Each is also the prefix that gives a line's heading its section. */
export type Section = 'Earning' | 'Deduction' | 'Withheld' | 'Employer';

export interface LineList {
  labelAt: number;
  amountAt: number;
  /** A column that gives each line's section, such as E, D or T. */
  sectionAt: number | undefined;
  /** A column that gives each tax's taxable wages. */
  taxableAt: number | undefined;
  /** The section of every line in the list, if they share one. */
  section: Section | undefined;
  /** It names taxes, so a check takes several rows. */
  hasTaxes: boolean;
}

/** How far before its amount a line's name may stand, with hours, a rate or taxable wages between. */
const MOST_COLUMNS_APART = 5;

const AMOUNT = /^(?!.*\b(ytd|qtd|mtd|taxable)\b)(.*\b)?(amount|amt)( \d+)?$|^(current|value)$/;

const SECTION_CELLS: readonly (readonly [Section, RegExp])[] = [
  ['Employer', /^(employer|company|er)( (tax(es)?|liabilit(y|ies)|contributions?|paid benefits))?$/],
  ['Earning', /^(e|earnings?)$/],
  ['Deduction', /^(d|((pre|post|after) ?tax |employee )?deductions?)$/],
  ['Withheld', /^(t|(employee )?(tax(es)?|withholdings?))$/],
];

const POSTAL_CODE = new RegExp(`^${STATE}$`, 'i');

export function isAmountHeading(heading: string): boolean {
  return heading.length < 100 && AMOUNT.test(plainWords(heading));
}

export function sectionNamed(cell: string): Section | undefined {
  const words = plainWords(cell);
  return SECTION_CELLS.find(([, pattern]) => pattern.test(words))?.[0];
}

/** The heading that a line would have as a column. The section is added only where it changes the meaning. */
export function lineHeading(label: string, section: Section | undefined, inputOf: InputOf): string {
  const likely = section ?? (POSTAL_CODE.test(label) ? 'Withheld' : inputOf(label) ? undefined : 'Earning');
  const isEmployers = (likely === 'Withheld' || likely === 'Deduction') && inputOf(label)?.startsWith('employer');
  const meaning = likely && !isEmployers && inputOf(`${likely}: ${label}`);
  return meaning && meaning !== inputOf(label) ? `${likely}: ${label}` : label;
}

export function findLineLists({ header, sample }: Table, inputOf: InputOf): LineList[] {
  const cellsAt = (at: number): string[] => [
    ...new Set(sample.map(({ cells }) => cells[at]?.trim() ?? '').filter(Boolean)),
  ];
  const inputsAt = (at: number): string[] =>
    cellsAt(at).flatMap((label) => inputOf(lineHeading(label, undefined, inputOf)) ?? []);
  // A report may have sections of its own too, such as one for net pay. A list of lines may have one named Tax.
  const namesSections = (at: number): boolean => 2 * cellsAt(at).filter(sectionNamed).length > cellsAt(at).length;
  const free = header.cells.flatMap((heading, at) => (inputOf(heading) ? [] : at));

  const lists: LineList[] = [];
  const amounts = free.filter((at) => isAmountHeading(header.cells[at] ?? ''));
  for (const amountAt of amounts) {
    const first = Math.max(amountAt - MOST_COLUMNS_APART, (lists.at(-1)?.amountAt ?? -1) + 1);
    // With only one list, the names may stand anywhere.
    const isNear = (at: number): boolean => (amounts.length === 1 ? at !== amountAt : at >= first && at < amountAt);
    const candidates = free.filter((at) => isNear(at) && !namesSections(at));
    // A column of departments may have one called Dental, but a column of lines is mostly lines.
    const named = candidates.filter((at) => 2 * inputsAt(at).length >= Math.max(cellsAt(at).length, 1));
    // A list that is empty in the first rows, such as ADP's `Earning 3`, or of the employer's own codes, is known by its heading.
    const labelAt =
      named.sort((a, b) => inputsAt(b).length - inputsAt(a).length)[0] ??
      candidates.find((at) =>
        /^(earning|deduction|withholding|code|det code|pay (code|component))\b/.test(
          plainWords(header.cells[at] ?? ''),
        ),
      );
    if (labelAt === undefined) continue;

    const inputs = inputsAt(labelAt);
    const hasTaxes = inputs.some((input) => /^actual\.(federal|socialSecurity)$/.test(input));
    const isEarnings = /^\s*earning/i.test(header.cells[labelAt] ?? '') || inputs.includes('regularPay');
    const sectionAt = free.findLast((at) => (amounts.length === 1 || at < amountAt) && namesSections(at));
    const isOneOfSeveral = lists.length > 0 && !inputs.some((input) => input.startsWith('employer'));
    const section = hasTaxes ? undefined : isEarnings ? 'Earning' : isOneOfSeveral ? 'Deduction' : undefined;
    const taxableAt = [...header.cells.keys()].find(
      (at) => hasTaxes && isNear(at) && /^taxable( wages)?$/.test(plainWords(header.cells[at] ?? '')),
    );
    lists.push({ labelAt, amountAt, sectionAt, taxableAt, section, hasTaxes });
  }
  return lists;
}
