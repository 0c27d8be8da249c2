// From a release as it is stored to the tables that the engine works from. Only this file and earlier-formats/ know an old format.

import { GRADE_MEANINGS } from '../../notes/grades.ts';
import type { Money } from '../model/money.ts';
import { KIND_IDS, type KindId, type PayItem, type PayKind } from '../model/pay-items.ts';
import type { Evidence } from '../model/table-group.ts';
import { upgradeFederalReturn } from './earlier-formats/federal-return.ts';
import { residenceCreditsInRows } from './earlier-formats/residence-credits.ts';
import { upgradeStateRules } from './earlier-formats/state-rules.ts';
import type { BankHoliday } from './schemas/pay.ts';
import type { ResidenceCredits } from './schemas/places.ts';
import type { Release } from './schemas/release.ts';

/** What format 1 has no figures for, or was released without. */
const ADDED_IN_FORMAT_2 = ['separateReturns', 'households', 'seniorDeductions', 'twoStates', 'dailyOvertime'] as const;

/** Other income, expenses, dependents' ages and estimated tax; and which states count wages that another has taxed. */
const ADDED_IN_FORMAT_3 = ['wholeReturn', 'wageBaseAfterMove'] as const;

type Feature = (typeof ADDED_IN_FORMAT_2 | typeof ADDED_IN_FORMAT_3)[number];

export interface Tables extends Release {
  /** The release as it was given. */
  stored: Release;
  kinds: { readonly [Id in KindId]?: PayKind };
  /** By the slug of a state. */
  residenceCredits: Readonly<Record<string, readonly ResidenceCredits[]>>;
  /** The days on which banks are closed, so that a payday moves. */
  holidays: readonly BankHoliday[];
  /** By the slug of a state, a sentence or two on which of its local taxes the tables cover. */
  localNotes: Readonly<Record<string, string | undefined>>;
  /** For the check before a calculation. The engine never reads it. */
  lacks: readonly Feature[];
  /** The first release of its year that has what it lacks, for a message to name. */
  successor?: string;
}

const FORMATS: readonly unknown[] = [1, 2, 3];

/** Format 1 has no table of kinds. Its taxes were written for these alone. */
const FORMAT_1_KINDS: readonly PayKind[] = [
  { id: 'regular', name: 'Regular pay', form: 'cash' },
  { id: 'overtime_premium', name: 'Overtime premium', form: 'cash' },
  { id: 'bonus', name: 'Bonus', form: 'cash', supplemental: true },
  { id: '401k', name: '401(k) contribution', form: 'deducted', family: 'retirement', limits: ['retirement'] },
  { id: 'roth_401k', name: 'Roth 401(k) contribution', form: 'deducted', limits: ['retirement'] },
  { id: 'health', name: 'Health and other section 125 benefits', form: 'deducted', family: 'health' },
  { id: 'hsa', name: 'HSA contribution', form: 'deducted', family: 'hsa', limits: ['hsa'] },
  { id: 'after_tax', name: 'Other after-tax deductions', form: 'deducted' },
];

const loaded = new WeakMap<Release, Tables>();

/** Each release is loaded once, however often it is given. Throws if its format is not one that this engine reads. */
export function loadTables(stored: Release): Tables {
  const known = loaded.get(stored);
  if (known) return known;
  if (!FORMATS.includes(stored.format)) {
    throw new Error(
      `Table release ${stored.version} has format ${stored.format}, and this engine reads formats ${FORMATS.join(', ')}. Upgrade us-paycheck.`,
    );
  }
  const tables: Tables = {
    ...stored,
    stored,
    ...(stored.format < 3 && upgradedReturns(stored)),
    kinds: Object.fromEntries(kindsIn(stored).map((kind) => [kind.id, kind])),
    residenceCredits: residenceCreditsIn(stored),
    holidays: stored.federal.bankHolidays?.holidays ?? [],
    localNotes: localNotesIn(stored),
    lacks: [...(stored.format < 2 ? ADDED_IN_FORMAT_2 : []), ...(stored.format < 3 ? ADDED_IN_FORMAT_3 : [])],
    ...(stored.format === 1 && { successor: successorOf(stored) }),
  };
  loaded.set(stored, tables).set(tables, tables);
  return tables;
}

/** Two releases in earlier formats keep the paths that `tables.list` gives them. Otherwise both are in today's format. */
export function comparableWith(tables: Tables, other: Tables): Release {
  return tables.format < 3 && other.format < 3 ? tables.stored : tables;
}

/** A grade in words. Format 1 had no grade W, and gave A to transcriptions too. */
export function gradeMeaningIn({ format }: Pick<Release, 'format'>, grade: Evidence['grade']): string {
  return format === 1 && grade === 'A'
    ? "Read in the agency's text, or in a transcription of it"
    : GRADE_MEANINGS[grade];
}

function successorOf({ taxYear }: Release): string {
  return `${taxYear}.2.0`;
}

function localNotesIn(stored: Release): Tables['localNotes'] {
  const entries = Object.values(stored.local).map(({ slug, note }) => {
    const listsFewPlaces = stored.format === 1 && (slug === 'kentucky' || slug === 'pennsylvania');
    if (!listsFewPlaces) return [slug, note];
    const places = `${stored.states[slug]?.name}'s places`;
    return [
      slug,
      `${note} Release ${successorOf(stored)} has the full list of ${places}, so pin that or leave the pin out.`,
    ];
  });
  return Object.fromEntries(entries);
}

function upgradedReturns({ federal, states }: Release): Pick<Release, 'federal' | 'states'> {
  const upgraded = Object.entries(states).map(([slug, state]) => [
    slug,
    state.incomeTax ? { ...state, incomeTax: upgradeStateRules(state.incomeTax) } : state,
  ]);
  return {
    federal: { ...federal, incomeTax: upgradeFederalReturn(federal.incomeTax) },
    states: Object.fromEntries(upgraded),
  };
}

/** Every tax reads these of every item, which is much faster when all kinds have the same fields. */
const BLANK_KIND = {
  id: undefined,
  name: undefined,
  form: undefined,
  supplemental: undefined,
  notWithheld: undefined,
  untaxed: undefined,
  noStatePayrollTax: undefined,
  paidTo: undefined,
  notGarnished: undefined,
  family: undefined,
  presumed: undefined,
  mandatory: undefined,
  limits: undefined,
} satisfies Record<keyof PayKind, undefined>;

function kindsIn({ federal: { payKinds } }: Release): readonly PayKind[] {
  if (!payKinds) return FORMAT_1_KINDS;
  // A release lacks the kinds that were added after it.
  return KIND_IDS.filter((id) => id in payKinds).map((id) =>
    Object.assign({}, BLANK_KIND as object, payKinds[id], { id }),
  );
}

function residenceCreditsIn({ local }: Release): Tables['residenceCredits'] {
  const entries = Object.values(local).map(({ slug, residenceCredits, taxes }) => [
    slug,
    residenceCredits ?? taxes.flatMap(residenceCreditsInRows),
  ]);
  return Object.fromEntries(entries);
}

/** For figures that an early release does not have. A request that needs them was refused before the calculation. */
export function expectFigures<Figures>(figures: Figures | undefined, what: string): Figures {
  if (figures === undefined) throw new Error(`The tables have no figures for ${what}.`);
  return figures;
}

export function payItem(tables: Tables, id: KindId, amount: Money): PayItem {
  return { kind: expectFigures(tables.kinds[id], id), amount };
}
