// A state's withholding certificate: what was assumed of it, and what is wrong with its entries.
import { distinct } from '../engine/model/records.ts';
import type { Entry, Field } from '../engine/tables/schemas/state-certificate.ts';
import { byDefault, note, problem } from './note.ts';

/** `C (married filing jointly)`. */
function withMeaning(field: Field, entry: Entry): string {
  const meaning = field.type === 'choice' && field.choices.find(({ value }) => value === entry)?.meaning;
  return meaning ? `${entry} (${meaning})` : String(entry);
}

interface Assumed {
  state: string;
  form: string;
  /** The input that holds this state's certificate. */
  input: string;
  entries: readonly (readonly [Field, Entry])[];
  /** The caller gave none of the form's entries. */
  isBlank: boolean;
}

export const certificateAssumed = note(
  'STATE_CERTIFICATE_ASSUMED',
  ({ state, form, input, entries, isBlank }: Assumed, terms) => {
    const assumed = entries.map(([field, entry]) => {
      if (isBlank && field.type === 'allowances' && entry === 0) return 'no allowances';
      const isCode = String(entry).length === 1;
      const [name, value] = [terms.shortName(`${input}.${field.name}`), isCode ? withMeaning(field, entry) : entry];
      // In everyday words `line1` is "line 1", which would run into its value.
      return terms.isPerson ? `${name} set to ${value}` : `${name} ${value}`;
    });
    return byDefault(`${state}'s ${form} has ${distinct(assumed).join(' and ')}`, input, terms);
  },
);

export const certificateNotFiled = note(
  'STATE_CERTIFICATE_NOT_FILED',
  ({ state, rule }: { state: string; rule: string }) => `${state}, with no certificate on file: ${rule}`,
);

export const exemptionLimited = note(
  'STATE_EXEMPTION_LIMITED',
  ({ state, onlyFor }: { state: string; onlyFor: string }) =>
    `${state} does not let everyone claim exemption from withholding. Nothing is withheld here, which is right only for ${onlyFor}.`,
);

export const blankCertificateIgnored = note(
  'VALUE_SET_ASIDE',
  ({ state, input }: { state: string; input: string }, { name }) =>
    `Ignored ${name(input)}, because it claims nothing and ${state} has no certificate.`,
);

export const noSuchEntry = problem(
  ({ state, input, fields }: { state: string; input: string; fields: readonly Field[] }, { shortName }) =>
    `${state} has no such field. Its fields are: ${fields.map(({ name }) => shortName(`${input}.${name}`)).join(', ')}`,
);

export const noCertificate = problem(
  ({ state, input }: { state: string; input: string }, { name }) =>
    `${state} does not tax wages and has no certificate; leave ${name(input)} out`,
);

export const entryGivenTwice = problem(
  ({ path }: { path: string }, { field, shortName }) =>
    `${field} gives ${shortName(path)} a second time, with a different value; give it once`,
);

export const entryWithoutCertificate = problem(
  ({ input }: { input: string }, { field, shortName, value }) =>
    `${field} cannot be given when ${shortName(`${input}.filed`)} is ${value(`${input}.filed`, false)}`,
);

interface Range {
  least: number;
  most: number;
}

export const entryNotAChoice = problem(
  (choice: Extract<Field, { type: 'choice' }>, { field }) =>
    `${field} must be one of: ${choice.choices.map(({ value }) => withMeaning(choice, value)).join(', ')}`,
);

export const entryNotAFlag = problem((_, { field }) => `${field} must be true or false`);

export const entryNotACount = problem(
  ({ least, most }: Range, { field }) => `${field} must be a whole number from ${least} to ${most}`,
);

export const entryNotDollars = problem(
  ({ least, most }: Range, { field }) => `${field} must be an amount in dollars from ${least} to ${most}`,
);
