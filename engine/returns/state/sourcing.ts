// Which states tax which income. A home state taxes everything; another, only the wages earned there.

import { reciprocityOnReturn } from '../../../notes/state-returns.ts';
import { type Money, money, sum, totalAmount, ZERO } from '../../model/money.ts';
import { gathered } from '../../model/records.ts';
import type { Worksheet } from '../../model/worksheet.ts';
import { untaxedActiveDutyPay } from '../../paycheck/active-duty.ts';
import { convenienceState, covers, taxesNonresident } from '../../places/nonresidents.ts';
import type { State } from '../../places/states.ts';
import { federalWages, type WageRule, wagesFor } from '../../tables/wage-base.ts';
import type { ReturnItem } from '../federal/filer.ts';
import { partOfYearAt, segmentsOf } from '../household.ts';
import type { Earner } from '../payroll-taxes.ts';
import type { JobSegment } from '../wage-statement.ts';
import type { Filing, StateEarner, StateIncome } from './filer.ts';

const ALL = money(1);

export function isWithinHomeState({ home, workState, employerState }: JobSegment): boolean {
  return workState === home.state && !employerState;
}

/** The states other than home that tax these wages. */
export function nonresidentStates(segment: JobSegment, sheet?: Worksheet): State[] {
  if (isWithinHomeState(segment)) return [];
  const { home, workState, employerState } = segment;
  const remote = convenienceState(workState, home.state, employerState, sheet);
  // A state that gives a reverse credit may waive withholding, but its return still charges what the credit leaves.
  const taxesWork =
    taxesNonresident(workState, home.state) || covers(workState.incomeTax?.reverseCredit?.residentsOf, home.state);
  if (sheet && !taxesWork && workState !== home.state) noteReciprocity(workState, home.state, sheet);
  return [...(taxesWork ? [workState] : []), ...(remote ? [remote] : [])];
}

function noteReciprocity(work: State, home: State, sheet: Worksheet): void {
  if (!work.reciprocity) return;
  const conditions = (sheet.use(work.reciprocity).conditions ?? [])
    .filter(({ residentsOf }) => residentsOf?.includes(home.slug) ?? true)
    .map(({ text }) => text);
  sheet.assume(reciprocityOnReturn({ work: work.name, home: home.name, conditions }));
}

export function isTaxedBy(state: State, segment: JobSegment): boolean {
  return segment.home.state === state || nonresidentStates(segment).includes(state);
}

function militaryPayUntaxed(state: State, wages: WageRule, { person }: Earner, sheet: Worksheet): Money {
  const tours = gathered(segmentsOf([person]), ({ duty, pay }) => (duty?.home === state ? [{ duty, pay }] : []));
  if (tours.length === 0) return ZERO;
  const untaxed = untaxedActiveDutyPay(tours, wages, sheet);
  return untaxed.gt(0) ? sheet.step('Active-duty pay that is left out', untaxed, state.activeDutyPay) : untaxed;
}

/** Whether another state taxes wages that were earned while living in this one. */
export function paysAnotherState(state: State, { household }: Filing): boolean {
  return segmentsOf(household.people).some(
    (segment) =>
      segment.home.state === state && nonresidentStates(segment).some((other) => other !== state && other.incomeTax),
  );
}

/** Income other than wages is taken to come evenly over the year, and to belong to the home state. */
export function stateIncome(
  state: State,
  wages: WageRule | undefined,
  { household, earners, federal }: Filing,
  sheet: Worksheet,
): StateIncome {
  const homes = household.homes.filter((home) => home.state === state);
  const partOfYear =
    homes.length === household.homes.length ? ALL : sum(homes.map((home) => partOfYearAt(home, household)));
  const ownAmount = (items: readonly ReturnItem<string>[], { person }: Earner): Money =>
    totalAmount(items.filter(({ owner, joint }) => owner === person && !joint));
  const incomes = earners.map((earner): StateEarner => {
    const own = ownAmount(federal.income.items, earner).minus(ownAmount(federal.adjustments.items, earner));
    let [allWages, taxedWages] = [ZERO, ZERO];
    for (const segment of segmentsOf([earner.person])) {
      const isTaxed = isTaxedBy(state, segment);
      const amount = wages ? wagesFor(wages, segment.pay, isTaxed ? sheet : undefined) : federalWages(segment.pay);
      allWages = allWages.plus(amount);
      if (isTaxed) taxedWages = taxedWages.plus(amount);
    }
    const untaxed = wages ? militaryPayUntaxed(state, wages, earner, sheet) : ZERO;
    [allWages, taxedWages] = [allWages.minus(untaxed), taxedWages.minus(untaxed)];
    return {
      earner,
      total: own.plus(allWages),
      taxed: own.times(partOfYear).plus(taxedWages),
      shareOfWages: allWages.gt(0) ? taxedWages.div(allWages) : partOfYear,
    };
  });

  // The rules for two earners go by earnings, so joint income must not make an earner of the spouse who has less.
  const jointIncome = totalAmount(federal.income.items.filter(({ joint }) => joint));
  const highest = incomes.reduce((a, b) => (b.total.gt(a.total) ? b : a));
  highest.total = highest.total.plus(jointIncome);
  highest.taxed = highest.taxed.plus(jointIncome.times(partOfYear));
  return { earners: incomes, partOfYear };
}
