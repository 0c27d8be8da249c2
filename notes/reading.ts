// What reading a request says of any input: values that it could not read, and placeholders that it ignored.
import { firstFew, quote } from '../engine/model/errors.ts';
import { money } from '../engine/model/money.ts';
import { type Note, note, problem } from './note.ts';
import type { Terms } from './terms.ts';

const MOST_NAMED = 20;

/** An entry that says why some fields were ignored. `why` completes "Ignored x, y, because". */
export function ignoredBecause(why: (terms: Terms) => string): (fields: readonly string[]) => Note {
  return note('VALUE_SET_ASIDE', (fields: readonly string[], terms) => {
    const named = firstFew(fields, MOST_NAMED, (field) => terms.name(field));
    return `Ignored ${named}, because ${why(terms)}.`;
  });
}

export const ignoredAsBlank = ignoredBecause(() => 'a zero or empty value there looks like a placeholder');
export const ignoredClientArguments = ignoredBecause(() => 'that is an argument of the chat client, not an input');
export const ignoredDetail = ignoredBecause(() => "it applies only to a whole calculation, as 'summary' or 'full'");

export const ignoredZerosOnStub = ignoredBecause(() => 'a real stub would not show all of these as zero');
export const ignoredBesideAmount = ignoredBecause(() => 'it is zero and the deduction has an amount');
export const ignoredBesideFraction = ignoredBecause(() => 'it is zero and the deduction is a share of pay');

/** Shown only where the field is required. */
export const blankValue = problem((_, { field }) => `${field} cannot be zero or empty`);

/** A `rate` is dollars an hour. */
export type Unit = 'dollars' | 'rate' | 'fraction' | 'plain';

const NUMBER_FORMS: Readonly<Record<Unit, { program: string; person: string }>> = {
  dollars: { program: 'a number of dollars, such as 3000', person: 'a number of dollars' },
  rate: { program: 'a number of dollars, such as 22.50', person: 'a number of dollars' },
  fraction: { program: 'a fraction, such as 0.06 for 6%', person: 'a percentage, such as 6' },
  plain: { program: 'a number', person: 'a number' },
};

export const numberRequired = problem(({ unit }: { unit: Unit }, { field, isPerson }) =>
  isPerson ? `${field} is required` : `${field} is required; give ${NUMBER_FORMS[unit].program}`,
);

/** `text` is what was sent, if that was text. */
export const notANumber = problem(
  ({ unit, text }: { unit: Unit; text: string | undefined }, { field, isPerson }) =>
    `${field} must be ${NUMBER_FORMS[unit][isPerson ? 'person' : 'program']}${text === undefined ? '' : `, not ${quote(text)}`}`,
);

export interface FractionRange {
  max: number;
  isAbove: boolean;
}

function rangeOf({ max, isAbove }: FractionRange, { field, isPerson }: Terms & { field: string }): string {
  if (isPerson) return `${field} must be a percentage from 0 to ${money(max).times(100)}`;
  return `${field} must be between 0 and ${max}${isAbove ? '; it is a fraction, so 6% is 0.06' : ''}`;
}

export const fractionOutOfRange = problem(rangeOf);

export const retirementRateOutOfRange = problem((range: FractionRange, terms) =>
  range.isAbove && !terms.isPerson
    ? `${rangeOf(range, terms)}. For a higher rate, list the 401k in ${terms.name('deductions')} with a fraction`
    : rangeOf(range, terms),
);
