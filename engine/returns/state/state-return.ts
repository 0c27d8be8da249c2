// One state's income tax, for a resident or not, before any credit for another state's tax.

import { youngerChildrenWorthMore } from '../../../notes/state-returns.ts';
import { type Money, max, min, money, roundToDollar, sum, totalAmount, ZERO } from '../../model/money.ts';
import { extended, remembered } from '../../model/records.ts';
import { Worksheet } from '../../model/worksheet.ts';
import type { State } from '../../places/states.ts';
import { termsReadBy } from '../../tables/rule-terms.ts';
import type { Rule, StateIncomeTax } from '../../tables/schemas/state-return.ts';
import type { Apportionment, Proration } from '../../tables/schemas/two-state-returns.ts';
import { figureReturn } from './assess.ts';
import { appliesTo } from './conditions.ts';
import { type FinishedReturn, finishReturn } from './credits-and-surtaxes.ts';
import { type Filing, residentFiler, type StateFiler } from './filer.ts';
import { useMethod } from './left-out.ts';
import { inOneShape } from './one-shape.ts';
import { isOnOtherIncome } from './rule-amount.ts';
import { paysAnotherState, stateIncome } from './sourcing.ts';
import { figureStateAgi } from './taxable-income.ts';
import { bestForCouple, costOf } from './two-earners.ts';
import { rulesInPlay } from './wages-only.ts';

const ALL = money(1);
const MONTHS_PER_YEAR = 12;

/** What a state charges and pays, whether or not it taxes wages. */
export interface StateOutcome {
  state: State;
  /** The return before any share of its tax is taken for a nonresident or part-year resident. */
  form: FinishedReturn;
  /** After the credits that only lower tax, and before refundable ones. */
  tax: Money;
  refundable: Money;
}

export interface StateReturn extends StateOutcome {
  /** The state's rules for this filing status. */
  rules: StateIncomeTax;
  /** The income that the state taxes, before its deductions. */
  wageBase: Money;
  /** The whole year's income other than wages, as the state measures it. */
  otherIncome: Money;
  taxableIncome: Money;
}

export function stateReturn(state: State, tables: StateIncomeTax, filing: Filing, sheet: Worksheet): StateReturn {
  sheet.section(`${state.name} income tax`);
  const rules = rulesFor(tables, filing.household.filingStatus === 'separate', sheet);
  const income = stateIncome(state, sheet.use(rules.wages), filing, sheet);
  const { partOfYear } = income;
  const situation = { tables: rules, paysAnotherState: partOfYear.gt(0) && paysAnotherState(state, filing) };
  const resident = residentFiler(filing, income, situation);
  sheet.step(rules.wages.name, resident.stateIncome);

  // Income that the state exempts, such as Social Security, is no part of the share that it taxes.
  const exempted = changeToOtherIncome(rules, resident);
  const allIncome = resident.stateIncome.plus(exempted);
  const { federal } = filing;
  const otherIncome = totalAmount(federal.income.items).minus(totalAmount(federal.adjustments.items)).plus(exempted);
  const wageBase = max(sum(income.earners.map(({ taxed }) => taxed)).plus(exempted.times(partOfYear)), ZERO);
  const share = wageBase.gte(allIncome) ? ALL : wageBase.div(allIncome);

  // If the state taxes all of the income, every method gives the same tax as for a resident.
  const isAllTaxed = share.eq(1) && income.earners.every(({ total, taxed }) => taxed.gte(total));
  const apportionment = isAllTaxed ? undefined : partOfYear.gt(0) ? rules.partYear : rules.nonresident;
  if (apportionment) {
    useMethod(apportionment, state, sheet);
    sheet.step(`Of which ${state.name} taxes`, wageBase, apportionment);
  }
  let filer = resident;
  if (apportionment?.method === 'share-of-tax') {
    const earners = income.earners.map((each) => ({ ...each, taxed: each.total }));
    filer = { ...residentFiler(filing, { earners, partOfYear }, situation), shareOfOtherIncome: ALL };
  } else if (apportionment) {
    filer = { ...resident, shareAllowed: (id) => proratedShare(prorationOf(apportionment, id), share, partOfYear) };
  }
  const form = bestReturn(rules, filer, sheet);
  noteAssumedAges(state, rules, form, sheet);
  const { taxableIncome, tax, refundable } = form;
  if (apportionment?.method !== 'share-of-tax')
    return { state, rules, form, wageBase, otherIncome, taxableIncome, tax, refundable };
  sheet.step('Tax as if on all income', tax);
  const owed = sheet.step(`Tax on the part that ${state.name} taxes`, tax.times(share), apportionment);
  return {
    state,
    rules,
    form,
    wageBase,
    otherIncome,
    taxableIncome: taxableIncome.times(share),
    tax: owed,
    refundable,
  };
}

/** For a resident of a state that taxes no wages, yet has a tax or a credit of its own. */
export function returnWithoutWages(
  state: State,
  rules: readonly Rule[],
  filing: Filing,
  sheet: Worksheet,
): StateOutcome {
  sheet.section(`${state.name} income tax`);
  const filer = residentFiler(filing, stateIncome(state, undefined, filing, sheet), {});
  const form = finishReturn(figureStateAgi(reshaped(rules), filer, sheet), undefined);
  return { state, form, tax: form.tax, refundable: form.refundable };
}

/** What the state adds to income other than wages, less what it subtracts. */
function changeToOtherIncome({ rules = [] }: StateIncomeTax, filer: StateFiler): Money {
  const { income, adjustments } = filer.federal;
  if (income.items.length === 0 && adjustments.items.length === 0) return ZERO;
  const { figured } = figureStateAgi(
    rules.filter((rule) => !isElection(rule)),
    filer,
    new Worksheet(),
  );
  const totalAt = (at: Rule['stage']): Money =>
    sum(rules.map((rule) => (rule.stage === at && isOnOtherIncome(rule) && figured.get(rule.id)?.amount) || ZERO));
  return totalAt('addition').minus(min(totalAt('subtraction'), max(filer.stateIncome, ZERO)));
}

function isElection(rule: Rule): boolean {
  return !rule.rule && rule.forfeitsCredits === true;
}

/** The return under whichever of the state's choices costs the filer least. */
function bestReturn(tables: StateIncomeTax, filer: StateFiler, sheet: Worksheet): FinishedReturn {
  const under = (chosen: StateIncomeTax, notes: Worksheet): FinishedReturn =>
    bestForCouple(chosen, figureReturn(chosen, filer, notes), notes);
  const rules = rulesInPlay(tables.rules ?? [], filer.household);
  if (!rules.some((rule) => isElection(rule) && appliesTo(rule, filer))) return under(tables, sheet);

  const withCredits = { ...tables, rules: rules.filter((rule) => !isElection(rule)) };
  const elected = { ...tables, rules: rules.filter(({ stage }) => stage !== 'credit') };
  // The election would forfeit the credit for another state's tax too.
  const elects =
    !filer.paysAnotherState && costOf(under(elected, new Worksheet())).lt(costOf(under(withCredits, new Worksheet())));
  return under(elects ? elected : withCredits, sheet);
}

/** A count of children gives no ages, so the answer says what young ones would be worth. */
function noteAssumedAges(state: State, tables: StateIncomeTax, form: FinishedReturn, sheet: Worksheet): void {
  const { filer } = form;
  const { underAge } = filer.federalTables.childCredit;
  const assumed = filer.dependents.filter(({ age, ageAssumed }) => ageAssumed && age < underAge);
  const [first] = assumed;
  if (!first || filer.partOfYear.eq(0) || !readsAges(tables)) return;
  const dependents = filer.dependents.map((each) => (assumed.includes(each) ? { ...each, age: YOUNG_CHILD } : each));
  const saving = costOf(form).minus(costOf(bestReturn(tables, { ...filer, dependents }, new Worksheet())));
  if (saving.gte(1))
    sheet.assume(youngerChildrenWorthMore({ state: state.name, age: first.age, young: YOUNG_CHILD, saving }));
}

/** Young enough for every state's credit for young children, and too old for those for a newborn. */
const YOUNG_CHILD = 2;

const readingAges = new WeakMap<readonly Rule[], boolean>();

function readsAges({ rules }: StateIncomeTax): boolean {
  if (!rules) return false;
  const countsByAge = (rule: Rule): boolean =>
    (!rule.rule && typeof rule.per === 'object') ||
    termsReadBy(rule).some((term) => typeof term === 'object' && 'dependents' in term);
  const reads = readingAges.get(rules) ?? rules.some(countsByAge);
  readingAges.set(rules, reads);
  return reads;
}

function prorationOf({ allowances = 'by-income', except }: Apportionment, ruleId: string): Proration {
  return except?.[ruleId] ?? allowances;
}

function proratedShare(proration: Proration, shareOfIncome: Money, partOfYear: Money): Money {
  switch (proration) {
    case 'by-income':
      return shareOfIncome;
    case 'by-days':
      return partOfYear;
    case 'by-months':
      return roundToDollar(partOfYear.times(MONTHS_PER_YEAR)).div(MONTHS_PER_YEAR);
    case 'in-full':
      return ALL;
  }
}

function rulesFor(tables: StateIncomeTax, isSeparate: boolean, sheet: Worksheet): StateIncomeTax {
  const separate = isSeparate && tables.separate;
  if (!separate) return usualRules(tables);
  if (separate.without) sheet.use(separate.without);
  return separateRules(tables);
}

const reshaped = remembered((rules: readonly Rule[]): Rule[] => rules.map(inOneShape));

const usualRules = remembered(
  (tables: StateIncomeTax): StateIncomeTax => extended(tables, { rules: reshaped(tables.rules ?? []) }),
);

/** On a separate return, its own rules and rates replace a single filer's. */
const separateRules = remembered((tables: StateIncomeTax): StateIncomeTax => {
  const { rules = [], separate = {} } = tables;
  const lost = separate.without?.rules ?? [];
  return {
    ...tables,
    rates: separate.rates ?? tables.rates,
    lowIncomeTable: lost.includes('low-income-table') ? undefined : tables.lowIncomeTable,
    rules: rules
      .filter(({ id }) => !lost.includes(id))
      .map((rule) => inOneShape(separate.rules?.find(({ id }) => id === rule.id) ?? rule)),
  };
});
