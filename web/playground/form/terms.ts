// A form's own labels, as the names that warnings and errors call its inputs by.

import { quoted, SECTION_LABELS, valueLabel } from '../../../notes/page-terms.ts';
import { PLAIN_TERMS } from '../../../notes/plain-terms.ts';
import type { Terms } from '../../../notes/terms.ts';
import { type Entry, entriesOf, type Group } from './entry.ts';

/** Inputs that the form gives another way, with the key of the entry that does. */
const KEYS: Readonly<Record<string, string>> = {
  pretax401kPct: 'deductions.401k',
  selfEmploymentIncome: 'income.self_employment',
};

/** Fields of an item in a list, which a note names without the list. */
const LIST_FIELDS: Readonly<Record<string, string>> = {
  qualifiedBusiness: 'income.qualifiedBusiness',
  allocatedWages: 'w2.states.allocatedWages',
};

/** The form has one entry for a job's pay, whichever of these it gives. */
const PAY_INPUT = /(grossPerPeriod|annualSalary)$/;

function isUnder(path: string, holder: string): boolean {
  return path === holder || path.startsWith(`${holder}.`) || path.startsWith(`${holder}[`);
}

function entryGiving(entries: readonly Entry[], isWanted: (path: string) => boolean): Entry | undefined {
  return entries.find(({ input, repeatsIn = [] }) => input && [input, ...repeatsIn].some(isWanted));
}

function payEntry(path: string, entries: readonly Entry[]): Entry | undefined {
  const job = path.replace(PAY_INPUT, '');
  return job === path ? undefined : entryGiving(entries, (each) => each.startsWith(job) && PAY_INPUT.test(each));
}

/** The entry that gives `field`, or else the first that gives part of it, or part of the item that holds it. */
export function entryAtFault(field: string, entries: readonly Entry[]): Entry | undefined {
  const within = (holder: string): Entry | undefined => entryGiving(entries, (path) => isUnder(path, holder));
  const item = /^.*](?=\.\w+$)|^.*(?=\[\d+]$)/.exec(field)?.[0];
  return within(field) ?? payEntry(field, entries) ?? (item === undefined ? undefined : within(item));
}

function groupsOf(form: readonly Group[]): Group[] {
  return form.flatMap((group) => [group, ...groupsOf(group.groups ?? [])]);
}

/** `people[0].jobs[1].garnishments[0].arrears` is `garnishments.arrears`, as a note about that job calls it. */
function withinJob(path: string): string {
  return path.replace(/\[\d+]/g, '').replace(/^people\.(jobs\.)?/, '');
}

/** `questions` gives the label of the question that stands for each tool and capability. */
export function formTerms(form: readonly Group[], questions: Readonly<Record<string, string>>): Terms {
  const entries = entriesOf(form);
  const keyed = (key: string): Entry | undefined => entries.find((entry) => entry.key === key);

  const entryOf = (path: string): Entry | undefined =>
    (path === 'payType' ? keyed('payType') : undefined) ??
    entryGiving(entries, (each) => each === path) ??
    entryGiving(entries, (each) => withinJob(each) === path) ??
    entryGiving(entries, (each) => LIST_FIELDS[path] === withinJob(each)) ??
    entryGiving(entries, (each) => each === `${path}.amount` || each === `${path}.fraction`) ??
    payEntry(path, entries) ??
    keyed(KEYS[path] ?? path);
  const groupOf = (path: string): Group | undefined =>
    groupsOf(form).find((group) => {
      const first = group.entries.find(({ input }) => input)?.input ?? '';
      return first.startsWith(`${path}.`) || withinJob(first).startsWith(`${path}.`);
    });
  const labelOf = (path: string): string | undefined =>
    SECTION_LABELS[path] ?? entryOf(path)?.label ?? groupOf(path)?.title;

  function name(path: string): string | undefined {
    const label = labelOf(path);
    return label && quoted(label);
  }

  return {
    name: (path) => name(path) ?? PLAIN_TERMS.name(path),
    shortName: PLAIN_TERMS.shortName,
    subject: (path) =>
      labelOf(path) ??
      (path.includes(']') ? entryAtFault(path, entries)?.label : undefined) ??
      PLAIN_TERMS.subject(path),
    value(path, value): string {
      const option = entryOf(path)?.options?.find(([option]) => option === String(value));
      return quoted(option?.[1] ?? valueLabel(path, value) ?? PLAIN_TERMS.value(path, value));
    },
    has: (path) => name(path) !== undefined,
    exempt(taxes): string | undefined {
      const boxes = taxes.flatMap((tax) => keyed(`exemptFrom.${tax}`)?.label ?? []);
      return boxes.length === taxes.length ? `check ${boxes.map(quoted).join(' and ')}` : undefined;
    },
    tool: (tool) => questions[tool] && `the ${quoted(questions[tool])} question`,
    isPerson: true,
  };
}
