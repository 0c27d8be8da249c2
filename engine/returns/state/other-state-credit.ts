// The credit that keeps two states from both taxing the same wages in full.

import { remoteCreditUncertain } from '../../../notes/state-returns.ts';
import { excess, type Money, min, roundToCent, sum, totalAmount, ZERO } from '../../model/money.ts';
import { distinct, gathered } from '../../model/records.ts';
import type { Group } from '../../model/table-group.ts';
import { Worksheet } from '../../model/worksheet.ts';
import { convenienceState } from '../../places/nonresidents.ts';
import type { State } from '../../places/states.ts';
import type { TaxOnWork } from '../../places/year.ts';
import { forStatus, topBracket } from '../../tables/read.ts';
import { wagesFor } from '../../tables/wage-base.ts';
import type { JobSegment } from '../wage-statement.ts';
import { taxAtRates } from './assess.ts';
import type { Family } from './filer.ts';
import { useMethod } from './left-out.ts';
import { isWithinHomeState, nonresidentStates } from './sourcing.ts';
import type { StateReturn } from './state-return.ts';

/** What one state's return credits for the tax paid in another. */
export interface OtherStateCredit {
  givenBy: State;
  paidTo: State;
  amount: Money;
  /** The rule that gives it, where the tables have one. */
  rule: Group | undefined;
}

export interface TwoStateYear {
  status: Family['status'];
  segments: readonly JobSegment[];
  returns: ReadonlyMap<State, StateReturn>;
  /** The local income tax on the work done in one state while living in another, for each home there. */
  localTaxOn(home: State, work: State): TaxOnWork[];
}

/** No credit is more than the other state's tax, and no state's credits are more than its own. */
export function otherStateCredits(year: TwoStateYear, sheet: Worksheet): OtherStateCredit[] {
  const credits: OtherStateCredit[] = [];
  if (year.segments.every(isWithinHomeState)) return credits;
  for (const home of year.returns.values()) {
    const lived = year.segments.filter((segment) => segment.home.state === home.state);
    const worked = gathered(lived, (segment) => [segment.workState, ...nonresidentStates(segment)]);
    for (const other of distinct(worked.filter((state) => state !== home.state))) {
      const { givenBy, paidTo, amount, rule } = creditBetween(home, other, lived, year, sheet);
      const left = excess(year.returns.get(givenBy)?.tax ?? ZERO, creditsGivenBy(givenBy, credits));
      if (amount.gt(0)) credits.push({ givenBy, paidTo, amount: min(amount, left), rule });
    }
  }
  return credits;
}

export function creditsGivenBy(state: State, credits: readonly OtherStateCredit[]): Money {
  return totalAmount(credits.filter(({ givenBy }) => givenBy === state));
}

function creditBetween(
  home: StateReturn,
  other: State,
  lived: readonly JobSegment[],
  year: TwoStateYear,
  sheet: Worksheet,
): OtherStateCredit {
  const theirs = year.returns.get(other);
  const taxedByBoth = lived.filter((segment) => nonresidentStates(segment).includes(other));
  const stateTax = theirs ? roundToCent(shareOfTax(theirs, taxedByBoth)) : ZERO;

  const reverse = theirs?.rules.reverseCredit;
  if (reverse?.residentsOf.includes(home.state.slug)) {
    sheet.section(`${other.name} income tax`);
    sheet.use(reverse);
    return {
      givenBy: other,
      paidTo: home.state,
      amount: min(roundToCent(shareOfTax(home, taxedByBoth)), stateTax),
      rule: reverse,
    };
  }

  sheet.section(`${home.state.name} income tax`);
  // Reciprocity leaves a city's tax in place, so wages that only the city taxes can earn the credit.
  const workedThere = lived.filter((segment) => segment.workState === other || taxedByBoth.includes(segment));
  const limit = limitOn(home, workedThere, year.status);
  const localTax = limit.gt(stateTax) ? creditableLocalTax(home, year.localTaxOn(home.state, other), sheet) : ZERO;
  const paid = stateTax.plus(localTax);
  const { residentCredit } = home.rules;
  // With all of the income earned there, every method allows the whole tax.
  if (residentCredit && paid.gt(limit) && limit.lt(home.tax)) useMethod(residentCredit, home.state, sheet);

  const isRemote = taxedByBoth.some(
    ({ workState, employerState }) => convenienceState(workState, home.state, employerState) === other,
  );
  if (isRemote && !residentCredit?.coversRemoteWork && min(paid, limit).gt(0)) {
    sheet.warn(remoteCreditUncertain({ home: home.state.name, office: other.name }));
  }
  return { givenBy: home.state, paidTo: other, amount: min(paid, limit), rule: residentCredit };
}

function creditableLocalTax({ state, rules }: StateReturn, taxes: readonly TaxOnWork[], sheet: Worksheet): Money {
  const [byState, byPlaces] = [sum(taxes.map((tax) => tax.byState)), sum(taxes.map((tax) => tax.byPlaces))];
  if (!rules.localTaxInCredit || byPlaces.eq(0)) return byState;
  useMethod(rules.localTaxInCredit, state, sheet);
  return rules.localTaxInCredit.counts ? byState.plus(byPlaces) : byState;
}

function wagesOf({ rules }: StateReturn, segments: readonly JobSegment[]): Money {
  return sum(segments.map(({ pay }) => wagesFor(rules.wages, pay)));
}

function shareOfTax(filed: StateReturn, segments: readonly JobSegment[]): Money {
  const wages = min(wagesOf(filed, segments), filed.wageBase);
  return wages.eq(0) ? ZERO : filed.tax.times(wages).div(filed.wageBase);
}

/** The home state's own tax on these wages. */
function limitOn(home: StateReturn, segments: readonly JobSegment[], status: Family['status']): Money {
  const { rules, taxableIncome, tax } = home;
  const wages = wagesOf(home, segments);
  const taxOn = (income: Money): Money => taxAtRates(rules.rates, status, income, new Worksheet());
  switch (rules.residentCredit?.limit) {
    case 'tax-on-top':
      return min(tax, excess(taxOn(taxableIncome), taxOn(excess(taxableIncome, wages))));
    case 'rate-on-income':
      return min(tax, wages.times(topBracket(forStatus(rules.rates.brackets, status), taxableIncome)?.rate ?? 0));
    default:
      return shareOfTax(home, segments);
  }
}
