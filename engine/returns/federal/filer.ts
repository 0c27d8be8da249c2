// Who is filing, as the federal forms ask it.

import type { Dependent } from '../../model/income.ts';
import type { FilingStatus } from '../../model/job.ts';
import { type Money, ZERO } from '../../model/money.ts';
import { phasedOut } from '../../tables/phase-out.ts';
import { forStatus } from '../../tables/read.ts';
import type { Range } from '../../tables/schemas/federal-forms.ts';
import type { FederalIncomeTaxTables } from '../../tables/schemas/federal-return.ts';
import { type Household, ministryPayOf, type Person } from '../household.ts';
import { incomeOf } from '../other-income.ts';
import type { Earner } from '../payroll-taxes.ts';

export interface Filer {
  household: Household;
  people: readonly Person[];
  earners: readonly Earner[];
  /** For the figures in which a surviving spouse counts as single, which is most of them. */
  status: FilingStatus;
  /** For the figures in which a surviving spouse counts as a couple, such as the rates and the standard deduction. */
  rateStatus: FilingStatus;
  /** Someone else can claim the filer or the spouse. */
  isDependent: boolean;
  isNonresidentAlien: boolean;
  /** A filer who is a dependent can claim none. */
  dependents: readonly Dependent[];
}

/** An amount of one kind as the return counts it, with the person it belongs to. */
export interface ReturnItem<Kind extends string> {
  kind: Kind;
  amount: Money;
  owner: Person;
  /** The caller did not say which spouse it belongs to. */
  joint?: true | undefined;
}

export function filerOf(household: Household, earners: readonly Earner[]): Filer {
  const { filingStatus, survivingSpouse, people, dependents } = household;
  const isDependent = people.some(({ claimedAsDependent }) => claimedAsDependent);
  return {
    household,
    people,
    earners,
    status: survivingSpouse ? 'single' : filingStatus,
    rateStatus: survivingSpouse ? 'married' : filingStatus,
    isDependent,
    isNonresidentAlien: filesAsNonresidentAlien(household),
    dependents: isDependent ? [] : dependents,
  };
}

/** A couple can file jointly only by choosing to be taxed as residents. */
export function filesAsNonresidentAlien({ filingStatus, people }: Household): boolean {
  return filingStatus !== 'married' && people.some(({ nonresidentAlien }) => nonresidentAlien);
}

export function hasSsn(person: Person): boolean {
  return person.hasSsn !== false;
}

export function countAged(people: readonly Pick<Person, 'age'>[], fromAge: number): number {
  return people.filter(({ age = 0 }) => age >= fromAge).length;
}

/** The age from which the standard deduction is larger, if one of these people has reached it. */
export function seniorAgeAmong(
  { agedDeduction }: FederalIncomeTaxTables,
  people: readonly Pick<Person, 'age'>[],
): number | undefined {
  return agedDeduction && countAged(people, agedDeduction.fromAge) > 0 ? agedDeduction.fromAge : undefined;
}

export function wagesOf({ statements }: Person): Money {
  return statements.reduce((total, { wages }) => total.plus(wages), ZERO);
}

/** Profit from self-employment, less the deductible part of its tax. It is negative after a loss. */
export function netProfitOf(tables: FederalIncomeTaxTables, { person, selfEmploymentTaxDeduction }: Earner): Money {
  return incomeOf(tables, [person], 'earned').minus(selfEmploymentTaxDeduction);
}

export function earningsOf(tables: FederalIncomeTaxTables, earner: Earner): Money {
  const { person } = earner;
  return wagesOf(person).plus(ministryPayOf(person).housing).plus(netProfitOf(tables, earner));
}

/** What is left of `full` at this income. */
export function phasedOutOver({ above, span }: Range, status: FilingStatus, income: Money, full: Money): Money {
  return phasedOut(full, income, {
    by: 'straight-line',
    above: forStatus(above, status),
    span: forStatus(span, status),
  });
}

export function endOf({ above, span }: Range, status: FilingStatus): number {
  return forStatus(above, status) + forStatus(span, status);
}
