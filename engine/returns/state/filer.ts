// What a state's rules may read about the household.
import type { Dependent } from '../../model/income.ts';
import type { FilingStatus } from '../../model/job.ts';
import { type Money, money, sum, totalAmount, ZERO } from '../../model/money.ts';
import type { FederalIncomeTaxTables } from '../../tables/schemas/federal-return.ts';
import type { StateIncomeTax } from '../../tables/schemas/state-return.ts';
import type { Ages, DependentsOfAge } from '../../tables/schemas/state-rule.ts';
import { countChildren } from '../federal/dependents.ts';
import type { FederalReturn } from '../federal/federal-return.ts';
import { type ReturnItem, wagesOf } from '../federal/filer.ts';
import type { Household } from '../household.ts';
import type { Earner } from '../payroll-taxes.ts';

/** What every state's return starts from. */
export interface Filing {
  household: Household;
  earners: readonly Earner[];
  federal: FederalReturn;
  federalTables: FederalIncomeTaxTables;
  /** The Social Security and Medicare tax of everyone on the return. */
  ficaTax: Money;
}

/** One person's income as one state measures it. */
export interface StateEarner {
  earner: Earner;
  /** Their income from all states. */
  total: Money;
  /** The part that goes through this state's rates. */
  taxed: Money;
  /** The share of their wages that this state taxes. */
  shareOfWages: Money;
}

export interface StateIncome {
  earners: StateEarner[];
  /** The share of the year's days for which the household lived in the state. */
  partOfYear: Money;
}

/** The filer, or the spouse on a joint return. */
export interface Taxpayer extends Omit<StateEarner, 'earner'> {
  /** Absent for a spouse who is not listed. */
  earner?: Earner;
  age?: number | undefined;
  blind?: boolean | undefined;
  federalAgi: Money;
  /** Their other income as the federal return taxes it, its adjustments as it allows them, and other expenses as paid. */
  items: readonly { kind: string; amount: Money }[];
}

export interface Family {
  /** A separate return follows a single filer's rules. */
  status: Exclude<FilingStatus, 'separate'>;
  dependents: readonly Dependent[];
  /** How many of them are young enough for the federal child credit. */
  children: number;
}

export interface StateFiler extends Family, Omit<Filing, 'earners'> {
  payrollEarners: readonly Earner[];
  /** Someone else can claim the filer, or each spouse. */
  isDependent: boolean;
  /** All income as this state measures it, before its additions and subtractions. */
  stateIncome: Money;
  /** Two on a joint return and otherwise one, the highest income first. */
  taxpayers: readonly Taxpayer[];
  /** Those of them who have income that the state taxes. */
  earners: readonly (Taxpayer & StateEarner)[];
  /** The federal standard deduction, or the federal itemized total in a state that adopts it. */
  federalDeduction: Money;
  /** The share of the year for which the household lived in the state. */
  partOfYear: Money;
  /** A resident whose wages another state taxes too. */
  paysAnotherState: boolean;
  /** The share of the household's income other than wages that goes through the state's rates. */
  shareOfOtherIncome: Money;
  /** The share of a rule's amount that the filer is allowed. A resident is allowed all of it. */
  shareAllowed(ruleId: string): Money;
  /** For one spouse figured alone: their share of the couple's itemized deductions, if the couple itemizes. */
  column: { itemized: Money | undefined } | undefined;
}

const ALL = money(1);

export function familySize({ status, dependents }: Family): number {
  return (status === 'married' ? 2 : 1) + dependents.length;
}

export function familyOf({ household, federalTables }: Filing, tables?: StateIncomeTax): Family {
  const { filingStatus, people } = household;
  const claimed = people.some(({ claimedAsDependent }) => claimedAsDependent) ? [] : household.dependents;
  const underAge = tables?.dependentsUnderAge;
  return {
    status: filingStatus === 'separate' ? 'single' : filingStatus,
    dependents: underAge ? claimed.filter(({ age }) => age < underAge) : claimed,
    children: countChildren(federalTables, claimed),
  };
}

/** Whether the caller gave only the federal total, which does not say how much of it a state allows. */
export function hasOnlyFederalTotal({ people }: Household): boolean {
  return people.some(({ expenses }) => expenses?.some(({ isTotal }) => isTotal));
}

/** The filer with every deduction and credit allowed in full. */
export function residentFiler(
  filing: Filing,
  { earners, partOfYear }: StateIncome,
  { tables, paysAnotherState = false }: { tables?: StateIncomeTax; paysAnotherState?: boolean },
): StateFiler {
  const { household, federal, federalTables, ficaTax } = filing;
  const { status, dependents, children } = familyOf(filing, tables);
  const listed = taxpayersOf(earners, filing).sort((a, b) => b.taxed.minus(a.taxed).toNumber());
  const isSpouseMissing = status === 'married' && listed.length === 1;
  const { itemized, standard } = federal.deductions;
  // Where the state has rules for each item, the federal total stands in only if the items were not given.
  const adoptsTotal = tables?.federalDeductions?.itemized && (!tables.itemized || hasOnlyFederalTotal(household));
  return {
    status,
    dependents,
    children,
    household,
    federal,
    federalTables,
    ficaTax,
    payrollEarners: filing.earners,
    isDependent: household.people.every(({ claimedAsDependent }) => claimedAsDependent),
    stateIncome: sum(earners.map(({ total }) => total)),
    taxpayers: isSpouseMissing
      ? [...listed, { total: ZERO, taxed: ZERO, shareOfWages: ZERO, federalAgi: ZERO, items: [] }]
      : listed,
    earners: listed.filter(({ taxed }) => taxed.gt(0)),
    federalDeduction: adoptsTotal && itemized.gt(0) ? itemized : standard,
    partOfYear,
    paysAnotherState,
    shareOfOtherIncome: partOfYear,
    shareAllowed: () => ALL,
    column: undefined,
  };
}

/** Joint income goes to the spouse who has more income, as in `stateIncome`. */
function taxpayersOf(earners: readonly StateEarner[], { federal, federalTables }: Filing): (Taxpayer & StateEarner)[] {
  const highest = earners.reduce((a, b) => (b.total.gt(a.total) ? b : a));
  return earners.map((each) => {
    const { earner, total, taxed, shareOfWages } = each;
    const { person } = earner;
    const isOwn = ({ owner, joint }: ReturnItem<string>): boolean => (joint ? each === highest : owner === person);
    const [income, adjustments] = [federal.income.items.filter(isOwn), federal.adjustments.items.filter(isOwn)];
    const expenses = (person.expenses ?? []).filter(
      ({ kind }) => !federalTables.expenseKinds[kind].countsAs.includes('adjustment'),
    );
    const federalAgi = wagesOf(person).plus(totalAmount(income)).minus(totalAmount(adjustments));
    const items = [...income, ...adjustments, ...expenses];
    return { earner, total, taxed, shareOfWages, age: person.age, blind: person.blind, federalAgi, items };
  });
}

export function isOfAge(age: number, { from, above, upTo, below }: Ages): boolean {
  return (
    (from === undefined || age >= from) &&
    (above === undefined || age > above) &&
    (upTo === undefined || age <= upTo) &&
    (below === undefined || age < below)
  );
}

export function countDependents(
  { dependents }: Family,
  { dependents: ages, orDisabled, atMost }: DependentsOfAge,
): number {
  const counted = dependents.filter(
    ({ age, disabled }) => isOfAge(age, ages) || (disabled && orDisabled && isOfAge(age, orDisabled)),
  );
  return Math.min(counted.length, atMost ?? counted.length);
}
