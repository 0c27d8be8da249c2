// Whose row it is, in a register or in a list of employees.
import type { Column } from '../columns/columns.ts';
import { keyOf } from '../columns/headings.ts';

export interface Identity {
  id: string;
  name: string;
  /** Perhaps masked. It only tells apart two workers of one name, and is never shown. */
  ssn: string;
}

const FULL_NAME = /^((employee|emp|worker|associate|full|legal|payroll)?name|employee|worker)$/;
const FIRST_NAME = /^(employee|legal)?(first|given)name$/;
const LAST_NAME = /^(employee|legal)?((last|family)name|surname)$/;

export class Identities {
  readonly #idAt: number;
  readonly nameAt: readonly number[];
  readonly #ssnAt: number;

  constructor(columns: readonly Column[]) {
    const find = (pattern: RegExp): number => columns.findIndex(({ heading }) => pattern.test(keyOf(heading)));
    const [full, parts] = [find(FULL_NAME), [find(FIRST_NAME), find(LAST_NAME)].filter((at) => at >= 0)];
    this.#idAt = columns.findIndex(({ target }) => target?.name === 'employeeId');
    this.nameAt = full >= 0 && parts.length < 2 ? [full] : parts;
    this.#ssnAt = find(/^ssn$/);
  }

  get areGiven(): boolean {
    return this.#idAt >= 0 || this.nameAt.length > 0;
  }

  /** Ids or Social Security numbers, without which two workers of one name are taken for one. */
  get haveNumbers(): boolean {
    return (this.#idAt >= 0 && !this.nameAt.includes(this.#idAt)) || this.#ssnAt >= 0;
  }

  of(cells: readonly string[]): Identity {
    const textAt = (at: number): string => cells[at]?.trim() ?? '';
    // QuickBooks stars a worker who has left.
    const name = this.nameAt.map(textAt).join(' ').replace(/^\*/, '').trim();
    return { id: textAt(this.#idAt).replace(/^="(.*)"$/, '$1'), name, ssn: textAt(this.#ssnAt) };
  }
}

/** A spreadsheet drops an id's leading zeros, and a data frame writes 101 as 101.0. */
export function idKey(id: string): string {
  return id
    .normalize('NFKC')
    .toLowerCase()
    .replace(/^(\d+)\.0$/, '$1')
    .replace(/^0+(?=\d+$)/, '');
}

/** `Avery, Pat` and `Pat Avery` have one key. So have `José` and `Jose`, since many services drop accents. */
export function nameKey(name: string, keepsInitials = true): string {
  const [last = '', ...rest] = name
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC')
    .toLowerCase()
    .split(',');
  const words = [...rest, last].join(' ').match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.filter((word) => keepsInitials || word.length > 1).join(' ');
}

/** A worker's name may change during the year, so two names need only one word in common. */
export function mayBeOnePerson(name: string, other: string): boolean {
  if (name === other) return true;
  const [words = [], others = []] = [name, other].map((each) => nameKey(each, false).split(' ').filter(Boolean));
  return words.length === 0 || others.length === 0 || words.some((word) => others.includes(word));
}
