// Every state's and place's income tax: each return by itself, then the credits between them, then the local taxes.

import { type Money, max, roundToCent, sum, ZERO } from '../model/money.ts';
import { amountOf } from '../model/pay-items.ts';
import { distinct, gathered } from '../model/records.ts';
import { type TaxLine, taxTotal } from '../model/tax-lines.ts';
import type { Worksheet } from '../model/worksheet.ts';
import { isExemptLocally } from '../paycheck/active-duty.ts';
import { overtimePay } from '../paycheck/pay/regular-pay.ts';
import type { State } from '../places/states.ts';
import {
  type FiledReturn,
  type LocalJob,
  type LocalLine,
  type LocalYear,
  localTaxesForYear,
  localTaxOnWork,
  type TaxOnWork,
} from '../places/year.ts';
import { payItem, type Tables } from '../tables/load.ts';
import type { IncomeTrait } from '../tables/schemas/income.ts';
import { wagesFor } from '../tables/wage-base.ts';
import { partOfYearAt, segmentsOf } from './household.ts';
import { hasTrait, incomeOf } from './other-income.ts';
import { type Filing, familyOf, familySize } from './state/filer.ts';
import { warnOfHome, warnOfReturn } from './state/left-out.ts';
import { localCredits } from './state/local-credits.ts';
import { creditsGivenBy, type OtherStateCredit, otherStateCredits } from './state/other-state-credit.ts';
import { isTaxedBy, nonresidentStates } from './state/sourcing.ts';
import type { FiledState } from './state/state-form.ts';
import { returnWithoutWages, type StateOutcome, type StateReturn, stateReturn } from './state/state-return.ts';
import type { Home, JobSegment } from './wage-statement.ts';

interface Filed {
  filing: Filing;
  returns: ReadonlyMap<State, StateReturn>;
  credits: readonly OtherStateCredit[];
}

export interface StateAndLocal {
  /** The last home's line comes first, even at zero, under the id that every answer has. */
  state: TaxLine[];
  /** One for each tax at each home. */
  local: LocalLine[];
  stateReturns: FiledState[];
}

export function stateAndLocalTaxes(tables: Tables, filing: Filing, sheet: Worksheet): StateAndLocal {
  const { household } = filing;
  const segments = segmentsOf(household.people);
  const homeStates = distinct(household.homes.map(({ state }) => state).reverse());
  const states = distinct([...homeStates, ...gathered(segments, (segment) => nonresidentStates(segment, sheet))]);
  const returns = new Map<State, StateReturn>();
  for (const state of states)
    if (state.incomeTax) returns.set(state, stateReturn(state, state.incomeTax, filing, sheet));

  const withoutWages = gathered(homeStates, (state) =>
    state.withoutWageTax ? [returnWithoutWages(state, state.withoutWageTax.rules, filing, sheet)] : [],
  );
  const outcomes = [...returns.values(), ...withoutWages];

  const localTaxOn = (homeState: State, work: State): TaxOnWork[] =>
    household.homes
      .filter(({ state }) => state === homeState)
      .map((home) => localTaxOnWork(tables, localYear(tables, home, { filing, returns, credits: [] }), work));
  const credits = otherStateCredits({ status: familyOf(filing).status, segments, returns, localTaxOn }, sheet);
  const filed = { filing, returns, credits, outcomes };
  for (const state of homeStates) warnOfHome(state, filing, sheet);
  return {
    state: states.map((state, index) => stateLine(state, index === 0, filed, sheet)),
    local: mayOweLocalTax(tables, household.homes, segments)
      ? gathered(household.homes, (home) => localLines(tables, home, filed, sheet))
      : [],
    stateReturns: outcomes.map(({ state, form, tax, refundable }) => ({
      state,
      form,
      tax,
      refundable,
      credits: credits.filter(({ givenBy }) => givenBy === state),
    })),
  };
}

function taxAfterCredits({ state, tax }: StateOutcome, credits: readonly OtherStateCredit[]): Money {
  return roundToCent(tax.minus(creditsGivenBy(state, credits)));
}

function stateLine(
  state: State,
  isFirst: boolean,
  filed: Filed & { outcomes: readonly StateOutcome[] },
  sheet: Worksheet,
): TaxLine {
  const own = filed.returns.get(state);
  const name = `${state.name} income tax`;
  const id = `${isFirst ? 'state' : state.slug}-income-tax`;
  sheet.section(name);
  for (const { givenBy, paidTo, amount, rule } of filed.credits) {
    if (givenBy === state) sheet.less(`Credit for tax paid in ${paidTo.name}`, amount, rule);
  }
  const outcome = filed.outcomes.find((each) => each.state === state);
  const amount = outcome ? taxAfterCredits(outcome, filed.credits) : ZERO;
  if (own) warnOfReturn(own, amount, filed.filing, sheet);
  return sheet.total({
    id,
    name,
    category: 'state',
    jurisdiction: state.slug,
    payer: 'employee',
    wageBase: own?.wageBase ?? ZERO,
    amount,
  });
}

/** Most states have no local taxes, and most callers in them name no place. */
function mayOweLocalTax({ local }: Tables, homes: readonly Home[], segments: readonly JobSegment[]): boolean {
  return (
    homes.some(({ state, locality, localRate }) => local[state.slug] || locality || localRate) ||
    segments.some(({ workState, workLocality, localRate }) => local[workState.slug] || workLocality || localRate)
  );
}

function localLines(tables: Tables, home: Home, filed: Filed, sheet: Worksheet): LocalLine[] {
  const year = localYear(tables, home, filed);
  const [local, form] = [tables.local[home.state.slug], filed.returns.get(home.state)?.form];
  if (local?.credits && form) {
    const partOfYear = partOfYearAt(home, filed.filing.household);
    year.creditsOn = (tax) => localCredits(local, tax, { form, partOfYear }, sheet);
  }
  year.hasUnearnedIncome = hasUnearnedIncome(filed.filing);
  const lines = localTaxesForYear(tables, year, sheet);
  const credits = local?.lowIncomeCreditsLeftOut;
  if (credits && taxTotal(lines).gt(0) && filed.filing.federal.refundable.earnedIncome.gt(0)) sheet.use(credits);
  return lines;
}

/** Income from investments, or from a business other than self-employment. */
function hasUnearnedIncome({ federal, federalTables }: Filing): boolean {
  return federal.income.items.some((item) => {
    const countsAs = (trait: IncomeTrait): boolean => hasTrait(federalTables, item, trait);
    return item.amount.gt(0) && (countsAs('investment') || (countsAs('business') && !countsAs('earned')));
  });
}

/** The time at one home, as the local taxes see it. */
function localYear(tables: Tables, home: Home, filed: Filed): LocalYear {
  const { household } = filed.filing;
  const partOfYear = partOfYearAt(home, household);
  const people = household.people.map((person) => {
    const otherEarnings = incomeOf(tables.federal.incomeTax, [person], 'earned');
    const employed = segmentsOf([person])
      .filter((segment) => segment.home === home && !(segment.duty && isExemptLocally(segment.duty)))
      .map((segment) => localJob(tables, segment));
    if (otherEarnings.eq(0)) return { jobs: employed };
    // A tax on earnings reaches a profit as it does wages earned at home.
    const profit = [payItem(tables, 'regular', otherEarnings.times(partOfYear))];
    return { jobs: [...employed, { workState: home.state, pay: profit, overtimePay: ZERO, isBusiness: true }] };
  });
  const given = filed.credits.filter(({ givenBy }) => givenBy === home.state);
  return {
    homeState: home.state,
    locality: home.locality,
    localRate: home.localRate,
    filingStatus: household.filingStatus,
    people,
    partOfYear,
    returns: returnsAt(home, partOfYear, filed),
    credited: new Map(given.map(({ paidTo, amount }) => [paidTo.slug, amount])),
  };
}

function localJob({ federal }: Tables, { workState, workLocality, localRate, pay }: JobSegment): LocalJob {
  return {
    workState,
    workLocality,
    localRate,
    pay,
    overtimePay: overtimePay(federal, amountOf(pay, 'overtime_premium')),
  };
}

/** Each return that taxes something earned at this home, with the share of its income that this is. */
function returnsAt(home: Home, partOfYear: Money, { filing, returns, credits }: Filed): Map<string, FiledReturn> {
  const segments = segmentsOf(filing.household.people);
  const filed = new Map<string, FiledReturn>();
  for (const [state, own] of returns) {
    const taxed = segments.filter((segment) => isTaxedBy(state, segment));
    if (state !== home.state && !taxed.some((segment) => segment.home === home)) continue;
    const share = partOfYear.lt(1) ? shareAt(home, own, taxed) : partOfYear;
    const exemptions = familySize(own.form.filer);
    filed.set(state.slug, { taxable: own.taxableIncome, tax: taxAfterCredits(own, credits), exemptions, share });
  }
  return filed;
}

/**
 * After a move, wages belong to the home where they were paid, and other income or a loss is shared by the days at each.
 * A home where the loss is more than the wages has no share.
 */
function shareAt(home: Home, filed: StateReturn, taxed: readonly JobSegment[]): Money {
  const { household } = filed.form.filer;
  const incomeAt = (each: Home): Money => {
    const wages = taxed.filter((segment) => segment.home === each).map(({ pay }) => wagesFor(filed.rules.wages, pay));
    const other = each.state === filed.state ? filed.otherIncome.times(partOfYearAt(each, household)) : ZERO;
    return max(sum(wages).plus(other), ZERO);
  };
  const all = sum(household.homes.map(incomeAt));
  return all.eq(0) ? partOfYearAt(home, household) : incomeAt(home).div(all);
}
