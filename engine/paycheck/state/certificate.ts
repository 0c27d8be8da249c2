// The state certificate that an employer works from, even when it is partly or wholly missing.
import {
  blankCertificateIgnored,
  certificateAssumed,
  certificateNotFiled,
  entryWithoutCertificate,
  exemptionLimited,
  noCertificate,
  noSuchEntry,
} from '../../../notes/certificates.ts';
import { invalidInput, type Problem } from '../../model/errors.ts';
import { type Certificate, claimed } from '../../model/job.ts';
import { dollars, money } from '../../model/money.ts';
import { remembered } from '../../model/records.ts';
import type { Worksheet } from '../../model/worksheet.ts';
import type { State } from '../../places/states.ts';
import { forStatus } from '../../tables/read.ts';
import type { CertificateTables, EntriesTest, Entry, Field } from '../../tables/schemas/state-certificate.ts';
import { statusOnW4 } from '../federal/w4.ts';
import type { RawCertificate, StateCheck } from './check.ts';
import { readEntries, readEntry, setAsidePlainEntries } from './entries.ts';

type Entries = Record<string, Entry>;
type Employee = Pick<StateCheck, 'certificate' | 'certificateInput' | 'filingStatus' | 'w4'> &
  Partial<Pick<StateCheck, 'stated' | 'bonus'>>;

/** A certificate's state, by name, and the input that holds it. */
interface Whose {
  state: string;
  input: string;
}

const FILED: Field = { name: 'filed', type: 'flag', description: 'Whether the employer has a certificate on file' };

const COMMON_FIELDS: readonly Field[] = [
  { name: 'extraWithholding', type: 'dollars', description: 'Extra dollars to withhold from each check' },
  { name: 'exempt', type: 'flag', description: 'Whether the employee claims exemption from withholding' },
  FILED,
];

export const fieldsOf = remembered(({ fields }: CertificateTables): readonly Field[] => [
  ...fields,
  ...COMMON_FIELDS.filter((common) => !fields.some(({ name }) => name === common.name)),
]);

export function resolveCertificate(state: State, employee: Employee, sheet: Worksheet): Certificate {
  const form = state.withholding?.certificate;
  const fields = form ? fieldsOf(form) : [FILED];
  const input = employee.certificateInput ?? 'stateCertificate';
  const about = { state: state.name, input };
  const sent = form ? (employee.certificate ?? {}) : withoutEmptyClaims(about, employee.certificate ?? {}, sheet);
  const given = setAsidePlainEntries(fields, sent, employee.filingStatus);
  const unknownEntry = form ? noSuchEntry({ state: state.name, input, fields }) : noCertificate(about);
  const { entries, problems } = readEntries(fields, given.certificate, input, unknownEntry);
  const standIn = form && entries.filed === false ? withFollowers(form, notFiled(form, employee)) : undefined;
  if (standIn) problems.push(...contradictions(input, entries, standIn));
  if (problems.length > 0) throw invalidInput(problems);
  if (!form) return entries;

  sheet.use(form);
  if (standIn) sheet.warn(certificateNotFiled({ state: state.name, rule: form.notFiled.description }));
  const filer = { filingStatus: given.filingStatus, w4: employee.w4, stated: employee.stated, bonus: employee.bonus };
  const certificate = standIn ?? withFollowers(form, completed(about, form, entries, filer, sheet));
  if (form.exemptWhen && hasEntries(certificate, form.exemptWhen)) certificate.exempt = true;
  if (certificate.exempt && form.exemptOnlyFor) {
    sheet.warn(exemptionLimited({ state: state.name, onlyFor: form.exemptOnlyFor }));
  }
  return certificate;
}

/** A state with no certificate ignores one that claims nothing. */
function withoutEmptyClaims(about: Whose, certificate: RawCertificate, sheet: Worksheet): RawCertificate {
  const empty = ['extraWithholding', 'exempt'].filter((name) => certificate[name] === 0 || certificate[name] === false);
  if (empty.length === 0) return certificate;
  sheet.assume(blankCertificateIgnored(about));
  return { ...certificate, ...Object.fromEntries(empty.map((name) => [name, null])) };
}

/** With no certificate on file, an entry may only repeat the state's default. A blank, 0 and false all agree. */
function contradictions(input: string, given: Entries, standIn: Entries): Problem[] {
  return Object.entries(given)
    .filter(([field, entry]) => entry !== standIn[field] && (entry || standIn[field]))
    .map(([field]) => ({ field: `${input}.${field}`, note: entryWithoutCertificate({ input }) }));
}

/** The entries given, with what such a worker would most likely have put in the others. */
function completed(
  { state, input }: Whose,
  form: CertificateTables,
  given: Entries,
  employee: Employee,
  sheet: Worksheet,
): Entries {
  const likely = form.usesFederalW4 ? fromFederalW4(form, employee) : likelyEntries(form, employee.filingStatus);
  const entries: [Field, Entry][] = [];
  for (const field of form.fields) {
    const entry = given[field.name] === undefined ? likely[field.name] : undefined;
    if (entry !== undefined) entries.push([field, entry]);
  }
  const isUsed = employee.stated === undefined || employee.bonus !== undefined;
  if (isUsed && entries.length > 0 && !(given.exempt ?? likely.exempt)) {
    sheet.assume(
      certificateAssumed({ state, form: form.name, input, entries, isBlank: Object.keys(given).length === 0 }),
    );
  }
  return Object.assign(likely, given);
}

/** Fills each blank field that follows another, in place. */
function withFollowers({ fields }: CertificateTables, entries: Entries): Entries {
  for (const { name, follows } of fields) {
    const leader = follows && entries[follows.field];
    if (leader !== undefined) entries[name] ??= follows?.values?.[String(leader)] ?? leader;
  }
  return entries;
}

function likelyEntries({ fields }: CertificateTables, filingStatus: Employee['filingStatus']): Entries {
  const entries: Entries = {};
  for (const field of fields) {
    if (field.assumed === undefined) continue;
    // A form that has no choice for a separate return treats it as single.
    const own = filingStatus === 'separate' && field.type === 'choice' ? readEntry(field, filingStatus) : undefined;
    entries[field.name] = own ?? forStatus(field.assumed, filingStatus);
  }
  return entries;
}

function fromFederalW4(form: CertificateTables, { filingStatus, w4 }: Employee): Entries {
  const entries = likelyEntries(form, statusOnW4(filingStatus, w4));
  if (w4.allowances !== undefined && form.fields.some(({ name }) => name === 'allowances')) {
    entries.allowances = w4.allowances;
  }
  if (w4.exempt && form.usesFederalW4) entries.exempt = true;
  return entries;
}

function notFiled(form: CertificateTables, employee: Employee): Entries {
  const { entries, federalW4, shareOfFederalExtra } = form.notFiled;
  const { allowances, extraWithholding } = employee.w4;
  const usesW4 = federalW4 === 'any' || (federalW4 === 'before-2020' && allowances !== undefined);
  const standIn: Entries = { ...(usesW4 ? fromFederalW4(form, employee) : entries), filed: false };
  if (shareOfFederalExtra && extraWithholding) {
    standIn.extraWithholding = dollars(money(extraWithholding).times(shareOfFederalExtra));
  }
  return standIn;
}

export function hasEntries(certificate: Certificate, test: EntriesTest): boolean {
  return Object.keys(test).every((field) => test[field]?.some((value) => value === certificate[field]));
}

const allowanceFields = remembered(({ fields }: CertificateTables): readonly string[] =>
  fields.filter(({ type }) => type === 'allowances').map(({ name }) => name),
);

export function totalAllowances(form: CertificateTables, certificate: Certificate): number {
  return allowanceFields(form).reduce((total, field) => total + claimed(certificate, field), 0);
}

export function withoutAllowances(form: CertificateTables, certificate: Certificate): Certificate {
  return { ...certificate, ...Object.fromEntries(allowanceFields(form).map((field) => [field, 0])) };
}
