// Everyone on one return, with what they earned in a year and where they lived.

import { addDays, daysIn, daysInclusive, lastDayOf, yearOf } from '../model/calendar.ts';
import type { Dependent, EstimatedPayment, Expense, Income, LastYear, SpouseIncome } from '../model/income.ts';
import type { FilingStatus, Treaty } from '../model/job.ts';
import { type Money, money, ZERO } from '../model/money.ts';
import { amountOf, type KindId, type Pay, type PayItem } from '../model/pay-items.ts';
import { gathered } from '../model/records.ts';
import { SELF_EMPLOYMENT_TAX } from '../model/tax-lines.ts';
import type { Tables } from '../tables/load.ts';
import { federalWages } from '../tables/wage-base.ts';
import { withholdingSplit } from './community-property.ts';
import { withheldFromOtherIncome } from './payments.ts';
import { type Home, type JobSegment, type WageStatement, type Withholding, withSegments } from './wage-statement.ts';

export interface Person {
  /** At the end of the year. */
  age?: number | undefined;
  nonresidentAlien?: boolean | undefined;
  treaty?: Treaty | undefined;
  blind?: boolean | undefined;
  /** Someone else can claim this person. */
  claimedAsDependent?: boolean | undefined;
  /** A Social Security number that is valid for work. Absent, they have one. */
  hasSsn?: boolean | undefined;
  statements: readonly WageStatement[];
  /** Income other than wages. */
  income?: readonly Income[] | undefined;
  expenses?: readonly Expense[] | undefined;
}

export interface Household {
  /** For a surviving spouse it is `hoh`, the status that such a household has once the two years are over. */
  filingStatus: FilingStatus;
  survivingSpouse?: boolean | undefined;
  dependents: readonly Dependent[];
  /** In order of date, the first from 1 January. Each segment's `home` is one of these. */
  homes: readonly [Home, ...Home[]];
  /** The filer, then the spouse on a joint return. A spouse who is left out has no income. */
  people: readonly Person[];
  /** On a separate return, it takes the standard deduction away. */
  spouseItemizes?: boolean | undefined;
  /** Present only where community property law splits it. */
  spouseIncome?: SpouseIncome | undefined;
  estimatedPayments?: readonly EstimatedPayment[] | undefined;
  lastYear?: LastYear | undefined;
}

export function segmentsOf(people: readonly Person[]): readonly JobSegment[] {
  // A return asks this some twenty times, and usually of one person with one job.
  const only = people.length === 1 && people[0]?.statements.length === 1 && people[0].statements[0];
  if (only) return only.segments;
  const segments: JobSegment[] = [];
  for (const { statements } of people)
    for (const statement of statements) for (const segment of statement.segments) segments.push(segment);
  return segments;
}

export function statementsOf({ people }: Pick<Household, 'people'>): WageStatement[] {
  return gathered(people, ({ statements }) => statements);
}

export function withheldFrom(household: Household): Withholding[] {
  const fromPay = gathered(statementsOf(household), ({ withheld }) => withheld);
  return [...fromPay, ...withholdingSplit(household, fromPay), ...withheldFromOtherIncome(household)];
}

/** The household with other pay in place of that of some segments. */
export function withPay(tables: Tables, household: Household, payOf: (segment: JobSegment) => Pay): Household {
  const restated = (statement: WageStatement): WageStatement => {
    const segments = statement.segments.map((segment) => ({ ...segment, pay: payOf(segment) }));
    return withSegments(tables, statement, segments);
  };
  const people = household.people.map((person) => ({ ...person, statements: person.statements.map(restated) }));
  return { ...household, people };
}

export function yearlyAmountOf(people: readonly Person[], ...kinds: KindId[]): Money {
  let total = ZERO;
  for (const { pay } of segmentsOf(people))
    for (const { kind, amount } of pay) if (kinds.includes(kind.id)) total = total.plus(amount);
  return total;
}

/** A minister's pay, which bears self-employment tax in place of FICA: the wages, and the housing allowance. */
export function ministryPayOf(person: Person): Record<'wages' | 'housing', Money> {
  const pay: PayItem[] = [];
  for (const segment of segmentsOf([person])) {
    if (segment.workerType === 'minister' && !segment.exemptFrom?.includes(SELF_EMPLOYMENT_TAX))
      pay.push(...segment.pay);
  }
  if (pay.length === 0) return { wages: ZERO, housing: ZERO };
  return { wages: federalWages(pay), housing: amountOf(pay, 'housing_allowance') };
}

/** The share of the year's days that were spent at one of the household's homes. */
export function partOfYearAt(home: Home, { homes }: Household): Money {
  if (homes.length === 1) return money(1);
  const year = yearOf(home.from);
  const next = homes[homes.indexOf(home) + 1];
  const days = daysInclusive(home.from, next ? addDays(next.from, -1) : lastDayOf(year));
  return money(days).div(daysIn(year));
}
