// Which release answers a call.

import * as z from 'zod';
import { yearOf } from '../engine/model/calendar.ts';
import { inputError, RequestError } from '../engine/model/errors.ts';
import { isRecord } from '../engine/model/records.ts';
import type { ReleaseEntry } from '../engine/tables/manifest.ts';
import type { Note } from '../notes/note.ts';
import { type Claim, defaultTaxYear, noTablesForCurrentYear, pinNotAVersion, pinsConflict } from '../notes/releases.ts';
import { API_TERMS } from '../notes/terms.ts';
import { wholeNumber } from './input/fields.ts';
import type { ReleaseLibrary } from './library/release-library.ts';

export const PIN_HEADER = 'Calculation-Version';

/** `chooseRelease` checks it, so that a bad pin has the same error wherever it stands. */
export const versionField = z
  .unknown()
  .meta({ type: 'string' })
  .optional()
  .describe("The release of the tables to use, such as '2026.3.0'; the tax year's latest by default");

export const pinFields = {
  taxYear: wholeNumber(1900, 9999)
    .optional()
    .describe("The tax year; by default the pay date's year, or else the current one"),
  calculation_version: versionField,
};

/** The inputs that bear on the choice of release. */
export interface PinFields {
  calculation_version?: unknown;
  taxYear?: number | undefined;
  payDate?: string | undefined;
  pensionPayDate?: string | undefined;
}

/** A pin as it arrived, and where the caller put it. It may be absent, or not a version at all. */
export interface Pin {
  field: string;
  value: unknown;
}

export function headerPin(headers: Readonly<Record<string, string | undefined>>): Pin {
  return { field: PIN_HEADER, value: headers[PIN_HEADER.toLowerCase()] };
}

export function isGiven({ value }: Pin): boolean {
  return value !== undefined && value !== null;
}

/** An empty pin is refused, since serving it unpinned would drop a lock unnoticed. */
function versionOf({ field, value }: Pin): string {
  if (typeof value === 'string' && value.trim() !== '') return value.trim();
  throw inputError(field, pinNotAVersion());
}

/** Separates the pins, under either spelling, from the other inputs. */
export function takePins(given: unknown, prefix = ''): { pins: Pin[]; rest: unknown } {
  if (!isRecord(given) || !('calculation_version' in given || 'calculationVersion' in given)) {
    return { pins: [], rest: given };
  }
  const { calculation_version, calculationVersion, ...rest } = given;
  const pins = [
    { field: `${prefix}calculation_version`, value: calculation_version },
    { field: `${prefix}calculationVersion`, value: calculationVersion },
  ];
  return { pins, rest };
}

function conflict(first: Claim, second: Claim): RequestError {
  const note = pinsConflict({ first, second });
  const problems = [first, second].map(({ field }) => ({ field, note }));
  return new RequestError(note.code, note.in(API_TERMS), problems);
}

/**
 * The one release that every pin and date agrees on, if there is any.
 * `parts` are the inputs and any nested inputs, by the prefix of their fields' names.
 */
export function namedRelease(
  releases: ReleaseLibrary,
  outerPins: readonly Pin[],
  parts: Readonly<Record<string, PinFields>>,
): ReleaseEntry | undefined {
  const given = [...outerPins];
  const years: { field: string; year: number }[] = [];
  for (const path of Object.keys(parts)) {
    const { calculation_version, taxYear, payDate, pensionPayDate } = parts[path] ?? {};
    if (calculation_version !== undefined)
      given.push({ field: `${path}calculation_version`, value: calculation_version });
    if (taxYear !== undefined) years.push({ field: `${path}taxYear`, year: taxYear });
    if (payDate !== undefined) years.push({ field: `${path}payDate`, year: yearOf(payDate) });
    if (pensionPayDate !== undefined) years.push({ field: `${path}pensionPayDate`, year: yearOf(pensionPayDate) });
  }
  const pins = given.filter(isGiven).map((pin) => ({ field: pin.field, version: versionOf(pin) }));
  const [pin] = pins;
  const [year] = years;

  const otherPin = pins.find(({ version }) => version !== pin?.version);
  if (pin && otherPin) throw conflict(pin, otherPin);
  const otherYear = years.find((each) => each.year !== year?.year);
  if (year && otherYear) throw conflict(year, otherYear);
  if (!pin) return year && releases.latestOf(year.year, year.field);

  const entry = releases.entry(pin.version, pin.field);
  if (year && year.year !== entry.taxYear) throw conflict(pin, year);
  return entry;
}

export function chooseRelease(...call: Parameters<typeof namedRelease>): ReleaseEntry {
  return namedRelease(...call) ?? call[0].defaultEntry;
}

/** What an answer says when the call named no year, date or release, so that `entry` answered for `year`. */
export function defaultYearNotes(year: number, { taxYear }: ReleaseEntry): Record<'warnings' | 'assumptions', Note[]> {
  return {
    warnings: year === taxYear ? [] : [noTablesForCurrentYear({ year, taxYear })],
    assumptions: [defaultTaxYear({ taxYear })],
  };
}
