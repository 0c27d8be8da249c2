// Choosing a tax year and a release of the tables.
import { quote } from '../engine/model/errors.ts';
import { byDefault, note } from './note.ts';

export const defaultTaxYear = note('DEFAULT_TAX_YEAR', ({ taxYear }: { taxYear: number }, terms) =>
  byDefault(`The tax year is ${taxYear}`, 'taxYear', terms),
);

export const noTablesForCurrentYear = note(
  'NO_TABLES_FOR_CURRENT_YEAR',
  ({ year, taxYear }: { year: number; taxYear: number }) =>
    `There are no tax tables for ${year} yet, so these are ${taxYear}'s figures.`,
);

export const finishedJobMayBeLastYears = note(
  'TAX_YEAR_NOT_GIVEN',
  ({ taxYear }: { taxYear: number }, { name }) =>
    `These figures are for ${taxYear}, but a Form W-2 or a last pay stub is often for the year before. If this one is for ${taxYear - 1}, set ${name('taxYear')} to ${taxYear - 1}.`,
);

export const noSuchTaxYear = note(
  'UNSUPPORTED_TAX_YEAR',
  ({ taxYear, years }: { taxYear: number; years: readonly number[] }) =>
    `There are no tax tables for ${taxYear}. The years covered are ${years.join(', ')}.`,
);

export const noSuchRelease = note(
  'VERSION_MISMATCH',
  ({ version, versions }: { version: string; versions: readonly string[] }) =>
    `There is no table release ${quote(version)}. The releases are ${versions.join(', ')}.`,
);

export const pinNotAVersion = note(
  'INVALID_VERSION_PIN',
  (_, { field }) => `${field} must be the version of a release, such as '2026.1.0'.`,
);

/** What one input asks for: a release, or a tax year. */
export type Claim = { field: string } & ({ version: string } | { year: number });

function askedFor(claim: Claim): string {
  return 'version' in claim ? `release ${quote(claim.version)}` : `tax year ${claim.year}`;
}

export const pinsConflict = note(
  'VERSION_PIN_CONFLICT',
  ({ first, second }: { first: Claim; second: Claim }, { name }) =>
    `${name(first.field)} asks for ${askedFor(first)}, but ${name(second.field)} asks for ${askedFor(second)}. Make them agree.`,
);
