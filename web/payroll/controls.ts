// The payroll view's fields, as the messages about a register name them.
import { capitalized, inWords } from '../../notes/plain-terms.ts';
import type { Controls } from '../../registers/controls.ts';
import { lineName } from '../../registers/reconcile/line-names.ts';
import { SETTING_LABELS } from './choices.ts';

const NAMES: Readonly<Record<string, string>> = {
  employeeId: 'Employee',
  name: "Employee's name",
  stateSlug: 'State of work',
  homeStateSlug: 'Home state',
  employerStateSlug: "Office's state",
  frequency: 'Pay frequency',
  locality: 'Place of residence',
  workLocality: 'Place of work',
  actual: 'Printed',
  employerTax: "Employer's tax",
  fica: 'Social Security and Medicare together',
  wages: 'Taxable wages',
  w4: 'Form W-4',
  ytd: 'Earlier this year',
  pretax401kPct: '401(k), as a share of pay',
  roth401kPct: 'Roth 401(k), as a share of pay',
};

/** `deductions.roth_401k` is "Deductions: Roth 401(k)". */
export function labelOf(input: string): string {
  // `lineName` knows the lines of a check and the kinds of pay, and leaves any other name in camel case.
  const nameOf = (step: string): string =>
    NAMES[step] ?? (/[a-z][A-Z]/.test(lineName(step)) ? capitalized(inWords(step)) : lineName(step));
  return input.split('.').map(nameOf).join(': ');
}

export const FIELDS: Controls = {
  input: (name) => `“${labelOf(name)}”`,
  mapping: (input, heading) => `the choice “${labelOf(input)}” for ${heading ? `“${heading}”` : 'its column'}`,
  keeping: () => 'the choice “Leave out”',
  setting: (input) =>
    SETTING_LABELS[input] ? `it under “${SETTING_LABELS[input]}”` : `the file a column “${labelOf(input)}”`,
  names: {
    map: 'the choices under “Confirm how it was read”',
    set: 'a choice for everyone',
    sheet: '“Sheet”',
    encoding: '“Encoding”',
    employees: 'the list of workers',
  },
  encodings: '“Windows-1252” or “UTF-16” under “Encoding”',
  terms: { tool: () => undefined, isPerson: true },
};
