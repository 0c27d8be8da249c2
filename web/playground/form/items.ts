// A job's other earnings, deductions and garnishments. Each kind is a row that is added on demand.

import { GARNISHMENT_KINDS } from '../../../engine/model/job.ts';
import { DEDUCTION_KINDS, EARNING_KINDS, SELDOM_PAID } from '../../../engine/model/pay-items.ts';
import { capitalized, inWords } from '../../../notes/plain-terms.ts';
import type { Option } from '../../parts/fields.tsx';
import {
  choiceEntry,
  dollarEntry,
  type Entry,
  flagEntry,
  type Group,
  isBlank,
  NOT_COUNTED,
  numberEntry,
  type Typed,
  textOf,
} from './entry.ts';
import type { Facts } from './facts.ts';

/** For the kinds whose ids do not read as their names. */
const LABELS: Readonly<Record<string, string>> = {
  tips: 'Tips on the check',
  rsu: 'RSU vest',
  pto_payout: 'PTO payout',
  group_term_life: 'Group-term life',
  fringe: 'Taxable fringe benefit',
  nso: 'Nonqualified option spread',
  stock_sale: 'ESPP or ISO sale income',
  owner_health: "S corporation owner's premium",
  special_pay: 'Military special pay',
  espp: 'ESPP',
  '401k': 'Traditional 401(k)',
  '403b': '403(b)',
  '457b': '457(b)',
  roth_401k: 'Roth 401(k)',
  roth_403b: 'Roth 403(b)',
  roth_457b: 'Roth 457(b)',
  simple: 'SIMPLE IRA',
  health: 'Health premium',
  hsa: 'HSA',
  health_fsa: 'Health FSA',
  dependent_care_fsa: 'Dependent care FSA',
  after_tax: 'Other after-tax',
  creditor: 'Creditor garnishment',
  student_loan: 'Student loan garnishment',
  irs_levy: 'IRS levy',
};

export function labelOfKind(kind: string): string {
  return LABELS[kind] ?? capitalized(inWords(kind));
}

const UNITS = { check: '$ a check', year: '$ a year', percent: '% of pay', total: '$ a year', once: '$' };
type Unit = keyof typeof UNITS;

interface List {
  input: string;
  /** What its keys start with, if not `input`. */
  keys?: string;
  /** A second row of a kind is named like `tuition-2`. */
  kinds: readonly string[];
  labels?: Readonly<Record<string, string>>;
  /** The kinds that the question does not count. */
  skipped?: readonly string[];
  /** How many items come before its own in the input. */
  after?: number;
  /** Shown without being added. */
  standing?: readonly string[];
  /** The first is the usual one. */
  unitsOf(kind: string): readonly Unit[];
  /** The further entries of a row that has an amount. */
  termsOf?(kind: string, path: string): Entry[];
}

export function itemsOf(list: List, typed: Typed): Pick<Group, 'entries' | 'additions'> {
  const { input, keys = input, kinds, labels, standing = [], skipped = [], after = 0 } = list;
  const rows = kinds.map((kind) => ({ kind, label: labels?.[kind] ?? labelOfKind(kind), key: `${keys}.${kind}` }));
  const isShown = ({ kind, key }: (typeof rows)[number]): boolean => standing.includes(kind) || key in typed;
  let filled = after;
  const entries = rows.filter(isShown).flatMap(({ kind, label, key }): Entry[] => {
    const options = list.unitsOf(kind).map((unit): Option => [unit, UNITS[unit]]);
    const units: Entry = { key: `${key}.unit`, kind: 'choice', label: `${label}: unit`, options };
    const unit = textOf(units, typed);
    const row: Entry = {
      key,
      label,
      kind: unit === 'percent' ? 'percent' : 'dollars',
      placeholder: '0',
      wide: true,
      takenFromPay: input === 'deductions' || input === 'garnishments',
      removable: !standing.includes(kind),
      ...(options.length > 1 ? { units } : { unit: options[0]?.[1] }),
    };
    if (isBlank(row, typed)) return [row];
    const path = skipped.includes(kind) ? `${NOT_COUNTED}${input}` : `${input}[${filled++}]`;
    const alongWith = { [`${path}.kind`]: kind.split('-')[0], ...(unit === 'year' && { [`${path}.per`]: 'year' }) };
    const terms = list.termsOf?.(kind, path).map((term) => ({ ...term, key: `${key}.${term.key.split('.').at(-1)}` }));
    return [{ ...row, input: `${path}.${unit === 'percent' ? 'fraction' : 'amount'}`, alongWith }, ...(terms ?? [])];
  });
  return { entries, additions: rows.filter((row) => !isShown(row)).map(({ key, label }) => ({ key, label })) };
}

/** A deduction given as a percentage passes a cash supplement by, unless told otherwise. */
function earningTerms({ federal }: Facts): List['termsOf'] {
  return (kind, path) => {
    const { supplemental, form } = federal[`payKinds.${kind}`] ?? {};
    const label = `${labelOfKind(kind)}: take % deductions from it`;
    return supplemental === true && form === 'cash' ? [flagEntry(`${path}.retirement`, label)] : [];
  };
}

/** A year's bonus is in no particular check, so a question about one check leaves it out. */
export function earningsGroup(typed: Typed, facts: Facts, isOneCheck: boolean): Group {
  const unitsOf = (kind: string): Unit[] => (SELDOM_PAID.some((id) => id === kind) ? ['year'] : ['check', 'year']);
  const list = { input: 'earnings', kinds: EARNING_KINDS, unitsOf, termsOf: earningTerms(facts) };
  return { title: 'Other earnings', ...itemsOf({ ...list, skipped: isOneCheck ? SELDOM_PAID : [] }, typed) };
}

/** What one check pays beside the job's usual earnings, which are in `own`. */
export function oneOffEarnings(typed: Typed, own: Typed, facts: Facts): Pick<Group, 'entries' | 'additions'> {
  const usual = earningsGroup(own, facts, true).entries.filter(({ input }) => input?.startsWith('earnings['));
  const { entries, additions } = itemsOf(
    {
      input: 'earnings',
      keys: 'check.earnings',
      kinds: SELDOM_PAID,
      labels: Object.fromEntries(SELDOM_PAID.map((kind) => [kind, `${labelOfKind(kind)} on this check`])),
      after: usual.filter(({ kind }) => kind !== 'flag').length,
      unitsOf: () => ['once'],
      termsOf: earningTerms(facts),
    },
    typed,
  );
  const method = choiceEntry('supplementalMethod', 'Tax on bonuses and commissions', [
    ['', 'At the flat rate'],
    ['aggregate', 'With regular pay'],
  ]);
  const hasMethod =
    entries.length > 0 ||
    usual.some(({ key }) => facts.federal[key.replace('earnings', 'payKinds')]?.supplemental === true);
  return {
    entries: hasMethod ? [...entries, { ...method, key: 'check.supplementalMethod', wide: true }] : entries,
    additions,
  };
}

const HSA_COVERAGE: Entry = choiceEntry('hsaCoverage', 'HSA coverage', [
  ['', 'Not given'],
  ['self', 'Self-only'],
  ['family', 'Family'],
]);

export function deductionsGroup(typed: Typed, { federal }: Facts): Group {
  // Retirement savings are usually chosen as a share of pay. A Roth kind, being taxed, has no family.
  const unitsOf = (kind: string): Unit[] => {
    const isSaved = federal[`payKinds.${kind}`]?.family === 'retirement' || kind.startsWith('roth_');
    return isSaved ? ['percent', 'check', 'year'] : ['check', 'year', 'percent'];
  };
  const list = { input: 'deductions', kinds: DEDUCTION_KINDS, standing: ['401k', 'health'], unitsOf };
  const { entries, additions } = itemsOf(list, typed);
  return { title: 'Deductions', entries: 'deductions.hsa' in typed ? [...entries, HSA_COVERAGE] : entries, additions };
}

export function garnishmentsGroup(typed: Typed): Group {
  const termsOf = (kind: string, path: string): Entry[] => {
    const dependents = { ...numberEntry(`${path}.dependents`, 'Dependents', 'people'), placeholder: '0' };
    const terms: Record<string, Entry[]> = {
      child_support: [
        flagEntry(`${path}.otherFamily`, 'I support another spouse or child'),
        flagEntry(`${path}.arrears`, 'Over 12 weeks in arrears'),
      ],
      creditor: [
        dependents,
        { ...dollarEntry(`${path}.minimumWage`, 'Local minimum wage', 'an hour'), placeholder: '' },
      ],
      irs_levy: [dependents],
    };
    return terms[kind] ?? [];
  };
  return {
    title: 'Garnishments',
    hint: 'Give what the order asks. The law may allow less.',
    ...itemsOf({ input: 'garnishments', kinds: GARNISHMENT_KINDS, unitsOf: () => ['check'], termsOf }, typed),
  };
}

const EXEMPTIONS = {
  socialSecurity: 'Exempt from Social Security',
  medicare: 'Exempt from Medicare',
  statePayroll: 'Exempt from state disability and paid leave',
};

export function exemptionEntries(typed: Typed, isEmployers: boolean): Entry[] {
  let ticked = 0;
  return Object.entries({ ...EXEMPTIONS, ...(isEmployers && { futa: 'Exempt from FUTA' }) }).map(([tax, label]) => {
    const key = `exemptFrom.${tax}`;
    return { key, label, kind: 'flag', alongWith: typed[key] ? { [`exemptFrom[${ticked++}]`]: tax } : {} };
  });
}
