// Warnings for the state rules that are not computed or not confirmed, where they probably apply.

import {
  isAnyUncovered,
  jointInterestOwner,
  overtimeFederalOnly,
  privatePension,
  stateCreditsLeftOut,
  stateNeedsAge,
  stateNeedsItems,
  stateRulesLeftOut,
  tipsFederalOnly,
  type UncoveredFacts,
  unconfirmedMethod,
} from '../../../notes/state-returns.ts';
import type { IncomeKind } from '../../model/income.ts';
import type { Money } from '../../model/money.ts';
import type { Group } from '../../model/table-group.ts';
import type { Worksheet } from '../../model/worksheet.ts';
import type { State } from '../../places/states.ts';
import { isShare, listOf, termsReadBy } from '../../tables/rule-terms.ts';
import type { Rule, StateIncomeTax } from '../../tables/schemas/state-return.ts';
import type { Term, TermList } from '../../tables/schemas/state-rule.ts';
import { countChildren } from '../federal/dependents.ts';
import { DEDUCTIBLE_PAY } from '../federal/schedule-1a.ts';
import { yearlyAmountOf } from '../household.ts';
import { amountOfKinds, incomeOf } from '../other-income.ts';
import { appliesTo, isForEachFiler } from './conditions.ts';
import type { FinishedReturn } from './credits-and-surtaxes.ts';
import { type Filing, hasOnlyFederalTotal, type Taxpayer } from './filer.ts';
import { ITEMIZED } from './taxable-income.ts';

const FEDERAL_ONLY = { tips: tipsFederalOnly, overtime: overtimeFederalOnly };

const LINES_WITH_INTEREST: readonly Term[] = ['interest', 'investment-income', 'federal-agi', 'state-agi'];

/** Records that the answer depends on a state's method for income from two states, and warns if it is unconfirmed. */
export function useMethod(rule: Group, state: State, sheet: Worksheet): void {
  const { name, evidence } = sheet.use(rule);
  if (evidence.grade === 'unverified') sheet.warn(unconfirmedMethod({ state: state.name, method: name }));
}

/** `tax` is after the credit for other states' taxes. */
export function warnOfReturn(
  { state, rules, form }: { state: State; rules: StateIncomeTax; form: FinishedReturn },
  tax: Money,
  filing: Filing,
  sheet: Worksheet,
): void {
  const { filingStatus, people } = filing.household;
  if (tax.gt(0) && filingStatus !== 'separate') {
    for (const kind of ['tips', 'overtime'] as const) {
      if (rules.federalDeductions?.[kind] !== undefined) continue;
      if (yearlyAmountOf(people, ...DEDUCTIBLE_PAY[kind]).gt(0)) sheet.warn(FEDERAL_ONLY[kind]({ state: state.name }));
    }
  }
  warnOfUncoveredFacts(state, rules, form, sheet);
}

function warnOfUncoveredFacts(state: State, rules: StateIncomeTax, form: FinishedReturn, sheet: Worksheet): void {
  const { household, federal, federalTables, partOfYear, taxpayers } = form.filer;
  const { people, filingStatus, survivingSpouse } = household;
  const owes = form.tax.gt(0);
  const paysCredits = partOfYear.gt(0) && form.rules.some(({ refundable }) => refundable);
  const taxExempt = partOfYear.gt(0) && incomeOf(federalTables, people, 'tax-exempt').gt(0);
  const needsItems = rules.itemized && rules.itemized.items !== 'federal-total' && hasOnlyFederalTotal(household);
  const usesJointFigures = federal.income.items.some(({ kind }) => kind === 'social_security' || kind === 'pension');
  const facts: UncoveredFacts = {
    nonresidentAlien: owes && people.some(({ nonresidentAlien }) => nonresidentAlien),
    income: taxExempt ? [federalTables.incomeKinds.tax_exempt_interest.name] : [],
    spouseItemizes: owes && household.spouseItemizes,
    survivingSpouse: owes && survivingSpouse,
    claimedAsDependent: owes && people.some(({ claimedAsDependent }) => claimedAsDependent),
    noSsn: paysCredits && people.some(({ hasSsn }) => hasSsn === false),
    separateReturn: filingStatus === 'separate' && (form.refundable.gt(0) || usesJointFigures),
    separateDeductions: filingStatus === 'separate' && deductsSharedCosts(form),
  };
  if (isAnyUncovered(facts)) sheet.warn(stateRulesLeftOut({ state: state.name, ...facts }));
  if (!owes || partOfYear.eq(0)) return;
  if (needsItems) sheet.warn(stateNeedsItems({ state: state.name }));
  const has = ({ items }: Taxpayer, ...kinds: IncomeKind[]): boolean => amountOfKinds(items, ...kinds).gt(0);
  if (taxpayers.some((each) => has(each, 'pension'))) sheet.assume(privatePension({ state: state.name }));
  const hasJointInterest = filingStatus === 'married' && federal.income.items.some(({ joint }) => joint);
  if (hasJointInterest && (rules.twoEarners || readsOwnInterest(form))) {
    sheet.assume(jointInterestOwner({ state: state.name }));
  }
  const isAgeMissing = (each: Taxpayer): boolean =>
    each.age === undefined && has(each, 'pension', 'ira_distribution', 'social_security');
  if (taxpayers.some(isAgeMissing) && form.rules.some(({ when }) => when?.age)) {
    sheet.warn(stateNeedsAge({ state: state.name }));
  }
}

/** Spouses who file separately may have to share the limits on these, but the tables have only a single filer's. */
function deductsSharedCosts({ rules, figured }: FinishedReturn): boolean {
  const deductsPropertyTax = (rule: Rule): boolean =>
    figured.get(rule.id)?.change?.lt(0) === true && termsReadBy(rule).includes('property_tax');
  return figured.has(ITEMIZED) || rules.some(deductsPropertyTax);
}

/** Whether a rule for this couple is figured on each spouse's own income, with interest in it. */
function readsOwnInterest({ rules, filer }: FinishedReturn): boolean {
  return rules.some((rule) => {
    const measure = rule.lowerIncomeOf ?? (!rule.rule && isForEachFiler(rule) && isShare(rule.amount) && rule.amount);
    if (!measure || !(rule.lowerIncomeOf || appliesTo(rule, filer))) return false;
    const hasInterest = (terms: TermList | undefined): boolean =>
      listOf(terms).some((term) => LINES_WITH_INTEREST.includes(term));
    return typeof measure === 'object' ? hasInterest(measure.of) && !hasInterest(measure.less) : hasInterest(measure);
  });
}

/** For a state that the household lives in, whether or not it taxes wages. */
export function warnOfHome(state: State, { household, federal, federalTables }: Filing, sheet: Worksheet): void {
  const { refundableCredits } = state;
  const forChildren = refundableCredits?.forChildren === true && countChildren(federalTables, household.dependents) > 0;
  if (refundableCredits && (forChildren || federal.refundable.earnedIncome.gt(0))) {
    sheet.warn(stateCreditsLeftOut({ state: state.name, forChildren }));
  }
}
