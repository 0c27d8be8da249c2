// What an employer withholds by: Form W-4, the state's certificate, and the year so far.

import { VALUE_LABELS } from '../../../notes/page-terms.ts';
import { capitalized, inWords } from '../../../notes/plain-terms.ts';
import type { Option } from '../../parts/fields.tsx';
import { choiceEntry, dollarEntry, type Entry, flagEntry, type Group, numberEntry, type Typed } from './entry.ts';
import type { Facts, StateProfile } from './facts.ts';

export const W4_STATUS: Entry = {
  ...choiceEntry('filingStatus', 'Step 1(c): filing status', [
    ['', 'As on the return'],
    ['single', 'Single, or married separately'],
    ['married', 'Married, jointly'],
    ['hoh', 'Head of household'],
  ]),
  key: 'w4.filingStatus',
  wide: true,
};

/** Whether any Form W-4 gives a filing status of its own. */
export function hasOwnW4Status(typed: Typed): boolean {
  return Object.entries(typed).some(([key, text]) => key.endsWith(W4_STATUS.key) && text);
}

/** A surviving spouse checks the joint box on Form W-4. */
export function w4StatusOf<Status>(returnStatus: Status): Status | 'married' {
  return returnStatus === 'surviving_spouse' ? 'married' : returnStatus;
}

export const NONRESIDENT_ENTRIES: readonly Entry[] = [
  flagEntry('nonresidentAlien', 'Nonresident alien'),
  {
    ...choiceEntry('treaty', 'Tax treaty', [['', 'None'], ...Object.entries(VALUE_LABELS.treaty)]),
    hint: 'For a nonresident alien',
    wide: true,
  },
];

export const W4_ENTRIES: readonly Entry[] = [
  flagEntry('w4.multipleJobs', 'Step 2 box: two jobs'),
  dollarEntry('w4.dependentCredits', 'Step 3: credits', 'a year'),
  dollarEntry('w4.otherIncome', '4(a): other income', 'a year'),
  dollarEntry('w4.deductions', '4(b): deductions', 'a year'),
  dollarEntry('w4.extraWithholding', '4(c): extra tax', 'a check'),
  { ...numberEntry('w4.allowances', 'W-4 allowances', 'claimed'), hint: 'On a form from before 2020' },
  flagEntry('w4.exempt', 'Exempt from federal withholding'),
];

export function w4Group(): Group {
  const withheld = Object.entries({ federal: 'Federal', state: 'State' }).map(([tax, name]) => ({
    ...dollarEntry(`withheldPerCheck.${tax}`, `${name} tax a check`),
    placeholder: '',
    takenFromPay: true,
  }));
  return {
    title: 'Form W-4',
    hint: 'As it is on file with the employer. A blank here is a blank on the form.',
    entries: [W4_STATUS, ...W4_ENTRIES, ...NONRESIDENT_ENTRIES],
    groups: [
      { title: "If you don't know what it says", hint: 'Copy what a usual check withholds.', entries: withheld },
    ],
  };
}

type CertificateField = NonNullable<StateProfile['certificate']>['fields'][number];

function certificateEntry(input: string, stateSlug: string, field: CertificateField): Entry {
  const common = {
    key: `${stateSlug}.${field.name}`,
    input: `${input}.${field.name}`,
    label: capitalized(inWords(field.name)),
    hint: field.description,
    wide: true,
  };
  if (field.type === 'dollars') return { ...common, kind: 'dollars', unit: '$' };
  if (field.type === 'count') return { ...common, kind: 'number', unit: 'claimed' };
  // A flag has three states, since false can differ from saying nothing.
  const options =
    field.values?.map(({ value, meaning }): Option => [String(value), meaning ? `${value}: ${meaning}` : `${value}`]) ??
    Object.entries({ true: 'Yes', false: 'No' });
  return { ...common, kind: 'choice', options: [['', 'Not given'], ...options] };
}

/** Each withholding state's own form, as its tables describe it. There is none where wages are not taxed. */
export function stateFormGroups(
  workState: string,
  { stateSlug: first, homeStateSlug }: Typed,
  { profiles, certificates }: Facts,
): Group[] {
  const forms = Object.entries(certificates.get(workState) ?? {}).flatMap(([input, stateSlug = '']) => {
    const { name, certificate } = profiles.get(stateSlug) ?? {};
    if (!certificate) return [];
    const entries = certificate.fields.map((field) => ({ ...certificateEntry(input, stateSlug, field), formOf: name }));
    return {
      title: `${name} certificate`,
      hint: `${certificate.form}. The answer says what a blank is taken as.`,
      entries,
    };
  });
  if ((homeStateSlug || first) === workState) return forms;
  const options = Object.entries({ '': 'As its law says', true: 'Yes', false: 'No' });
  const entry = choiceEntry('withholdHomeState', 'Withheld for the home state', options);
  return [...forms, { title: 'Two states', entries: [{ ...entry, wide: true }] }];
}

export const YTD_GROSS: Entry = dollarEntry('ytd.gross', 'Gross pay so far');

export function yearToDateGroup(nextPayDate: readonly Entry[]): Group {
  const withheld = Object.entries({ federal: 'Federal', state: 'State', local: 'Local' }).map(([tax, name]) => ({
    ...dollarEntry(`ytdWithheld.${tax}`, `${name} tax so far`),
    placeholder: 'estimated',
    takenFromPay: true,
  }));
  return {
    title: 'Earlier this year',
    hint: "From this job's last pay stub. Caps and limits count from these.",
    entries: [
      YTD_GROSS,
      { ...dollarEntry('ytd.ficaWages', 'FICA wages so far'), placeholder: 'as gross pay' },
      dollarEntry('ytd.supplemental', 'Bonuses so far'),
      { ...dollarEntry('ytd.retirement', '401(k) so far'), takenFromPay: true },
      { ...dollarEntry('ytd.hsa', 'HSA so far'), takenFromPay: true },
      ...withheld,
      ...nextPayDate,
    ],
  };
}
