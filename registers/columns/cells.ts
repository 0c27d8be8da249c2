// A cell as a spreadsheet writes it, in the US and in Europe. The capability's schema reads the rest.
import { readNumber } from '../../capabilities/input/written-values.ts';
import { addDays } from '../../engine/model/calendar.ts';
import { inCents } from '../../engine/model/money.ts';
import { keyOf } from './headings.ts';
import type { Target } from './targets.ts';

/** Text for the schema to read, a value that is already read, or why the cell has more than one reading. */
export type Reading<Value = unknown> = { value: Value } | { ambiguous: string };

/** Most cells, which need none of the other patterns. */
const PLAIN = /^\d+(\.\d\d?)?$/;

/** How the accounting format shows zero. */
const ACCOUNTING_ZERO = /^(\$\s*-|-\s*\$)$/;

const SCIENTIFIC = /^\d(\.\d+)?e[+-]?\d{1,2}$/i;

/** `3.000,50 $`, `3 000` or `6,5%`. A point marks thousands only before a decimal comma. */
const EUROPEAN = /^(\$?)\s*(\d+|[1-9]\d{0,2}(?:\.\d{3})+(?=,)|[1-9]\d{0,2}(?:\s\d{3})+)(?:,(\d+))?\s*(?:(\$)|(%))?$/;

const COMMA_FOR_THOUSANDS = /^\$?\s*[1-9]\d{0,2},\d{3}$/;

/** In `3,00` and `3000,000`, the comma may mark decimals or be a typing mistake. */
const MISPLACED_COMMA = /^\$?\s*[1-9](\d{0,2},\d+|\d*,\d{3,})$/;

const LONGEST_NUMBER = 40;

const ZERO_CODE = '0'.charCodeAt(0);

/** Nobody defers a quarter of a percent, so `0.06%` is likelier a fraction with a stray sign. */
const FRACTION_AS_PERCENT = /^0?\.(?=\d*[1-9])([01]\d*|2[0-5]?0*)\s*%$/;

/** A raise of 0.5 is likelier half a percent than half of the pay. */
const UNLIKELY_RAISE = 0.25;

/** Deductions that are as often a share of pay as an amount. */
export const RETIREMENT = /401k|403b|457b|simple|pension/;

export function readNumberCell(text: string, decimalCommas: boolean): Reading<string | number> {
  if (text.length > LONGEST_NUMBER) return { value: text };
  if (PLAIN.test(text) || SCIENTIFIC.test(text)) return { value: Number(text) };
  if (ACCOUNTING_ZERO.test(text)) return { value: 0 };

  const isUsGrouped = COMMA_FOR_THOUSANDS.test(text);
  if (isUsGrouped && (!decimalCommas || text.startsWith('$'))) return { value: text };
  if (isUsGrouped || (!decimalCommas && MISPLACED_COMMA.test(text))) {
    return { ambiguous: 'the comma may mark thousands or decimals; write it with no comma, as in 3000 or 28.50' };
  }

  const [, before, whole, decimals, after, percent = ''] = EUROPEAN.exec(text) ?? [];
  if (!whole) return { value: text };
  const digits = whole.replace(/\D/g, '') + (decimals ? `.${decimals}` : '');
  return { value: `${before || after || ''}${digits}${percent}` };
}

/** The dollars in a value that was read, if it holds any. */
export function dollarsIn(value: unknown): number | undefined {
  if (typeof value === 'string') return readNumber(value, 'dollars');
  return typeof value === 'number' ? value : undefined;
}

export function dollarsInCell(text: string, decimalCommas: boolean): number | undefined {
  const reading = readNumberCell(text.trim(), decimalCommas);
  return 'value' in reading ? dollarsIn(reading.value) : undefined;
}

/** Reads what `PLAIN` matches, several times as fast. A large register has a million such cells. */
function plainCents(cell: string): number | undefined {
  if (cell === '' || cell.length > LONGEST_NUMBER) return undefined;
  let digits = 0;
  let pointAt = -1;
  for (let at = 0; at < cell.length; at++) {
    const digit = cell.charCodeAt(at) - ZERO_CODE;
    if (digit >= 0 && digit <= 9) digits = digits * 10 + digit;
    else if (cell[at] === '.' && pointAt < 0 && at > 0) pointAt = at;
    else return undefined;
  }
  if (pointAt < 0) return digits * 100;
  const decimals = cell.length - 1 - pointAt;
  return decimals === 2 ? digits : decimals === 1 ? digits * 10 : undefined;
}

/** A cell's amount in cents, with its sign. Undefined if it holds no amount. */
export function centsIn(cell: string, decimalCommas: boolean): number | undefined {
  if (cell === '') return undefined;
  const isMinus = cell[0] === '-';
  const plain = plainCents(isMinus ? cell.slice(1) : cell);
  if (plain !== undefined) return isMinus ? 0 - plain : plain;
  const text = cell.trim();
  const unsigned = withoutSign(text);
  const amount = dollarsInCell(unsigned, decimalCommas);
  return amount && inCents(amount) * (unsigned === text ? 1 : -1);
}

/** Some exports show what is taken from pay as negative, or in brackets. */
export function withoutSign(text: string): string {
  return text.replace(/^(\$?)\s*(?:[-−]\s*(?=\$?\d)(.*)|\((.*)\)|(.*\d)-)$/, '$1$2$3$4');
}

export function isTakenFromPay({ form, name }: Target): boolean {
  return form === 'withheld' || (form === 'item' && !name.startsWith('earnings.'));
}

/** The sign of most of a column's amounts. */
export function usualSign(cells: readonly string[]): Target['sign'] {
  const amounts = cells.filter((cell) => /[1-9]/.test(cell));
  if (amounts.length === 0) return undefined;
  return 2 * amounts.filter((cell) => withoutSign(cell) !== cell).length > amounts.length ? 'minus' : 'plus';
}

/** An amount whose sign differs from its column's may be a refund, so it must not be read as withheld. */
function readDeducted({ sign }: Target, text: string, decimalCommas: boolean): Reading<string | number> {
  const unsigned = withoutSign(text);
  const isReversed = sign === (unsigned === text ? 'minus' : 'plus') && /[1-9]/.test(text);
  if (isReversed)
    return {
      ambiguous:
        'its sign differs from the rest of its column, so it may be a refund or a void, which us-paycheck reconcile nets',
    };
  return readNumberCell(unsigned, decimalCommas);
}

/** A dash is how many reports show an empty cell. */
export function isBlank(text: string): boolean {
  return text === '' || text === '-' || text === '–' || text === '—';
}

function readShare(name: string, value: string | number): Reading {
  if (Number(value) >= 1) {
    const asDollars = name === 'pretax401kPct' ? 'deductions.401k' : name;
    const mapped = /^(earnings|deductions|garnishments)\./.test(asDollars)
      ? `; for dollars write $${value}, and map the column to ${asDollars}`
      : '';
    return { ambiguous: `it may be a percentage or dollars; write ${value}%, or a fraction such as 0.06${mapped}` };
  }
  if (name === 'raise.fraction' && Number(value) >= UNLIKELY_RAISE) {
    return {
      ambiguous: `it may be a fraction or a percentage; write ${value}% or ${Math.round(Number(value) * 100)}%`,
    };
  }
  if (RETIREMENT.test(name) && FRACTION_AS_PERCENT.test(String(value))) {
    return { ambiguous: 'it looks like a fraction with a percent sign; write 6% or 0.06' };
  }
  return { value };
}

function readItem({ name, inDollars, per }: Target, value: string | number): Reading {
  const mayBeShare = RETIREMENT.test(name) && !inDollars && !String(value).includes('$');
  if (!mayBeShare && !String(value).endsWith('%')) return { value: { amount: value, ...(per === 'year' && { per }) } };
  const share = readShare(name, value);
  return 'value' in share ? { value: { fraction: share.value } } : share;
}

const MONTHS = 'january february march april may june july august september october november december'.split(' ');

const TIME_OF_DAY = /[ T]\d{1,2}:\d\d.*$/;
const YEAR_FIRST = /^(?<year>\d{4})(?:[/.-]|(?=\d{4}$))(?<month>\d\d?)[/.-]?(?<day>(?<=\D)\d|\d\d)$/;
const YEAR_LAST = /^(?<month>\d\d?)(?<mark>[/.-])(?<day>\d\d?)\k<mark>(?<year>\d{4}|\d\d)$/;
const DAY_THEN_NAME = /^(?<day>\d\d?)[ .-]+(?<name>[a-z]{3,9})[ .,-]+(?<year>\d{4}|\d\d)$/i;
const NAME_THEN_DAY = /^(?:[a-z]{3,9},? )?(?<name>[a-z]{3,9})\.? (?<day>\d\d?)(?:st|nd|rd|th)?,? (?<year>\d{4})$/i;

/** Whether month or day comes first in a column of dates such as 06/12/2026. Month, unless a date shows otherwise. */
export function dateOrder(texts: readonly string[]): 'month' | 'day' | undefined {
  const dates = texts
    .map((text) => YEAR_LAST.exec(text.replace(TIME_OF_DAY, ''))?.groups)
    .filter((date) => date !== undefined);
  if (dates.length === 0) return undefined;
  if (dates.some(({ day }) => Number(day) > 12)) return 'month';
  return dates.some(({ month, mark }) => Number(month) > 12 || mark === '.') ? 'day' : 'month';
}

/** A spreadsheet's count of days, for a date from 2009 to 2064. */
const SERIAL = /^[45]\d{4}(\.\d+)?$/;
const SERIAL_ZERO = '1899-12-30';

export function isDate(text: string): boolean {
  return [false, true].some((dayFirst) => /^\d{4}-\d\d-\d\d$/.test(readDate(text, dayFirst)));
}

/** As `YYYY-MM-DD`, or else as it was written. */
export function readDate(text: string, dayFirst = false): string {
  if (SERIAL.test(text)) return addDays(SERIAL_ZERO, Math.floor(Number(text)));
  const date = text.replace(TIME_OF_DAY, '');
  const parts = (YEAR_FIRST.exec(date) ?? YEAR_LAST.exec(date) ?? DAY_THEN_NAME.exec(date) ?? NAME_THEN_DAY.exec(date))
    ?.groups;
  if (!parts) return text;
  const { year = '', name, mark } = parts;
  const named = name && MONTHS.findIndex((month) => month.startsWith(name.toLowerCase())) + 1;
  const [month, day] = mark && dayFirst ? [parts.day, parts.month] : [named ?? parts.month, parts.day];
  if (!Number(month) || Number(month) > 12) return text;
  return [year.padStart(4, '20'), ...[month, day].map((part) => String(part).padStart(2, '0'))].join('-');
}

const MARKS: Readonly<Record<string, boolean>> = { y: true, x: true, 1: true, n: false, 0: false };

function readJson(text: string): Reading {
  try {
    return { value: JSON.parse(text) };
  } catch {
    return { ambiguous: 'the column holds JSON, and this cell does not' };
  }
}

export function readCell(target: Target, text: string, decimalCommas: boolean): Reading {
  const { form, name, codes } = target;
  if (codes && Object.hasOwn(codes, keyOf(text))) return { value: codes[keyOf(text)] };
  if (form === 'text' || form === 'register') return { value: text };
  if (form === 'list') return { value: text.split(';') };
  if (form === 'date') return { value: readDate(text, target.dayFirst) };
  if (form === 'flag') return { value: (text.length === 1 ? MARKS[text.toLowerCase()] : undefined) ?? text };
  if (form === 'json') return readJson(text);

  const reading = isTakenFromPay(target)
    ? readDeducted(target, text, decimalCommas)
    : readNumberCell(text, decimalCommas);
  if (!('value' in reading)) return reading;
  if (form === 'fraction') return readShare(name, reading.value);
  return form === 'item' ? readItem(target, reading.value) : reading;
}
