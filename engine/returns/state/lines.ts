// The lines of a return that a state's rules read, by the names that the tables give them.
import { yearOf } from '../../model/calendar.ts';
import type { ExpenseKind, IncomeKind } from '../../model/income.ts';
import { excess, type Money, max, min, money, sum, ZERO } from '../../model/money.ts';
import type { Worksheet } from '../../model/worksheet.ts';
import { expectFigures } from '../../tables/load.ts';
import { forStatus } from '../../tables/read.ts';
import { listOf } from '../../tables/rule-terms.ts';
import type { Rule } from '../../tables/schemas/state-return.ts';
import type { LineId, Measure, Term, TermList } from '../../tables/schemas/state-rule.ts';
import { careRate } from '../federal/care-credit.ts';
import { earningsOf, wagesOf } from '../federal/filer.ts';
import { FEDERAL_LINE_IDS } from '../federal/other-taxes.ts';
import { yearlyAmountOf } from '../household.ts';
import { incomeOf, paidFor } from '../other-income.ts';
import type { Earner } from '../payroll-taxes.ts';
import { refiguredEarnedIncomeCredit } from './earned-income.ts';
import { countDependents, familySize, type StateFiler, type Taxpayer } from './filer.ts';

/** What a rule came to, before any proration. */
export interface FiguredRule {
  amount: Money;
  /** Each taxpayer's part, where the rule is figured on their own age or income. Otherwise they share equally. */
  own?: readonly Money[] | undefined;
  beforePhaseOut?: Money | undefined;
  /** What it did to this return's income or tax. It is negative for a deduction or a credit. */
  change?: Money | undefined;
  /** The part of a credit that is paid out. */
  paid?: Money | undefined;
}

/** A state return as it stands when a rule is reached. The tables' schema keeps a rule from reading a later line. */
export interface ReturnSoFar {
  filer: StateFiler;
  sheet: Worksheet;
  rules: readonly Rule[];
  /** By the id of a rule. */
  figured: Map<string, FiguredRule>;
  /** State income after the additions and subtractions so far. */
  stateAgi: Money;
  /** Each taxpayer's part of it. */
  ownAgi: readonly Money[];
  /** The same, counting only the income that goes through the state's rates. */
  ownTaxed: readonly Money[];
  /** Zero unless the state's rules let the filer itemize. */
  itemized: Money;
  taxableIncome: Money;
  /** Each spouse's figures, where they go through the rates separately. */
  columns?: readonly { taxableIncome: Money; tax: Money }[] | undefined;
  taxBeforeCredits: Money;
  /** After the rules that came before. */
  tax: Money;
  /** The credits that the return pays out, so far. */
  refundable: Money;
  /** For a local credit: the rate of the local tax. */
  localRate?: Money | undefined;
}

/** Whose lines are read, and for which rule. */
export interface LineReading {
  soFar: ReturnSoFar;
  rule?: Rule | undefined;
  /** One spouse, for the lines that each has. Left out for the whole return. */
  own?: Taxpayer | undefined;
}

/** Enough to tell a cent at any edge, and much faster than the usual twenty. */
const RATIO_PLACES = 8;

type Line = (reading: LineReading, filer: StateFiler) => Money;

const kinds =
  (...ids: IncomeKind[]): Line =>
  (reading) =>
    sum(ids.map((id) => amountOfKind(id, reading)));

const ofEarners =
  (amountOf: (earner: Earner, filer: StateFiler) => Money): Line =>
  (reading, filer) =>
    sum(taxpayersIn(reading).map(({ earner }) => (earner ? amountOf(earner, filer) : ZERO)));

const added =
  (...ids: (LineId | IncomeKind)[]): Line =>
  (reading) =>
    readTerms(ids, reading);

const gains = kinds('short_term_gain', 'long_term_gain');
const profits = kinds('self_employment', 'active_business', 'passive_business');
const earnings = ofEarners((earner, { federalTables }) => earningsOf(federalTables, earner));
const taxExemptInterest = ofEarners(({ person }, { federalTables }) => incomeOf(federalTables, [person], 'tax-exempt'));

const LINES: Readonly<Record<LineId, Line>> = {
  'federal-agi': ({ own }, { federal }) => own?.federalAgi ?? federal.adjustedGrossIncome,
  wages: ofEarners(({ person }) => wagesOf(person)),
  earnings: (reading, filer) => max(earnings(reading, filer), ZERO),
  'gross-earnings': added('earnings', 'self-employment-tax-deduction'),
  'agi-or-earnings': (reading) => max(readLine('federal-agi', reading), readLine('earnings', reading)),
  'agi-or-gross-earnings': (reading) => max(readLine('federal-agi', reading), readLine('gross-earnings', reading)),
  'retirement-income': kinds('pension', 'ira_distribution'),
  'investment-income': added('interest', 'qualified_dividends', 'dividends', 'net-gain'),
  'net-gain': (reading, filer) => max(gains(reading, filer), ZERO),
  'net-long-gain': (reading) => max(min(amountOfKind('long_term_gain', reading), readLine('net-gain', reading)), ZERO),
  'net-short-gain': (reading) => readLine('net-gain', reading).minus(readLine('net-long-gain', reading)),
  'net-loss': (reading, filer) => excess(ZERO, gains(reading, filer)),
  'business-loss': (reading, filer) =>
    excess(ZERO, profits(reading, filer)).plus(excess(ZERO, amountOfKind('rental', reading))),
  'benefits-received': ofEarners(({ person }, { federalTables }) => incomeOf(federalTables, [person], 'benefits')),
  'untaxed-benefits': (reading) =>
    readLine('benefits-received', reading).minus(amountOfKind('social_security', reading)),
  'provisional-income': (reading, filer) =>
    readLine('federal-agi', reading)
      .minus(amountOfKind('social_security', reading))
      .plus(taxExemptInterest(reading, filer))
      .plus(readLine('benefits-received', reading).times(filer.federalTables.socialSecurityBenefits?.lowerShare ?? 0)),
  'total-income': (reading, filer) =>
    readTerms(['federal-agi', 'untaxed-benefits', 'self-employment-tax-deduction'], reading).plus(
      taxExemptInterest(reading, filer),
    ),
  'self-employment-tax-deduction': ofEarners((earner) => earner.selfEmploymentTaxDeduction),

  'federal-standard-deduction': (_, { federal }) => federal.deductions.standard,
  'federal-extra-standard-deduction': (_, filer) => extraStandardDeduction(filer),
  'federal-itemized': (_, { federal }) => federal.deductions.itemized,
  'federal-medical': (_, { federal }) => federal.deductions.scheduleA?.medical ?? ZERO,
  'federal-gifts': (_, { federal }) => federal.deductions.scheduleA?.charity ?? ZERO,
  'federal-business-deduction': (_, { federal }) => federal.deductions.business,
  'federal-taxable-income': (_, { federal }) => federal.taxableIncome,
  'federal-tax-before-credits': (_, { federal }) => federal.taxBeforeCredits,
  'federal-tax': (_, { federal }) => federal.tax,
  'federal-tax-after-refundable-credits': (_, { federal }) =>
    excess(federal.tax, federal.refundable.earnedIncome.plus(federal.refundable.child)),
  'federal-investment-tax': (_, { federal }) =>
    federal.lines.find(({ id }) => id === FEDERAL_LINE_IDS.investment)?.amount ?? ZERO,
  'federal-earned-income-credit': (_, { federal }) => federal.refundable.earnedIncome,
  'refigured-earned-income-credit': ({ rule }, filer) => refiguredEarnedIncomeCredit(filer, rule?.earnedIncome),
  'federal-child-credit': (_, { federal }) => federal.childCreditUsed.plus(federal.refundable.child),
  'federal-elderly-credit': (_, { federal }) => federal.credits.elderly.used,

  'care-paid': (_, filer) => carePaid(filer),
  'care-within-earnings': (reading, filer) => {
    const paid = carePaid(filer);
    return paid.eq(0)
      ? ZERO
      : filer.taxpayers
          .map((own) => readLine('earnings', { soFar: reading.soFar, rule: reading.rule, own }))
          .reduce(min, paid);
  },
  'federal-care-costs': (_, { federal }) => federal.careExpenses,
  'federal-care-rate': (_, { federal, federalTables, status }) =>
    careRate(expectFigures(federalTables.careCredit, 'dependent care'), status, federal.adjustedGrossIncome),
  'federal-care-credit': (_, { federal }) => federal.credits.care.allowed,
  'federal-care-credit-used': (_, { federal }) => federal.credits.care.used,
  'earlier-care-credit': ({ soFar }) => earlierCareCredit(soFar),
  'earlier-care-credit-used': ({ soFar }, { federal }) => min(earlierCareCredit(soFar), federal.taxBeforeCredits),

  'state-income': ({ own }, filer) => own?.total ?? filer.stateIncome,
  'state-agi': ({ soFar, own }, { taxpayers }) => (own && soFar.ownAgi[taxpayers.indexOf(own)]) ?? soFar.stateAgi,
  'state-agi-ratio': ({ soFar: { stateAgi } }, { federal: { adjustedGrossIncome } }) =>
    stateAgi.gte(adjustedGrossIncome) ? money(1) : stateAgi.div(adjustedGrossIncome),
  'itemized-deductions': ({ soFar }) => soFar.itemized,
  'taxable-income': (reading) => columnOf(reading).taxableIncome,
  'tax-before-credits': ({ soFar }, filer) => forWholeYear(soFar.taxBeforeCredits, filer),
  tax: (reading) => columnOf(reading).tax,
  'local-rate': ({ soFar }) => soFar.localRate ?? ZERO,
  'lower-income': lowerIncome,

  age: (reading) => money(oldestAge(reading)),
  'birth-year': (reading, { household }) => money(yearOf(household.homes[0].from) - oldestAge(reading)),
  children: (_, filer) => money(filer.children),
  dependents: (_, { dependents }) => money(dependents.length),
  'earned-income-children': (_, { federal }) => money(federal.earnedIncomeChildren),
  'youngest-age': (_, { dependents }) =>
    money(dependents.length > 0 ? Math.min(...dependents.map(({ age }) => age)) : 0),
  'family-size': (_, filer) => money(familySize(filer)),
  'poverty-ratio': ({ soFar, rule }, { federal }) =>
    federal.adjustedGrossIncome.div(povertyGuideline(soFar, rule?.largestFamily), RATIO_PLACES),
};

export function readLine(id: LineId, reading: LineReading): Money {
  return LINES[id](reading, reading.soFar.filer);
}

export function readTerms(terms: TermList | undefined, reading: LineReading): Money {
  if (terms === undefined) return ZERO;
  let total = ZERO;
  for (const term of listOf(terms)) total = total.plus(readTerm(term, reading));
  return total;
}

/** `federal-agi` if no measure is given. */
export function readMeasure(measure: Measure | undefined, reading: LineReading): Money {
  if (typeof measure !== 'object') return readLine(measure ?? 'federal-agi', reading);
  return readTerms(measure.of, reading).minus(readTerms(measure.less, reading));
}

export function povertyGuideline({ filer, sheet }: ReturnSoFar, largestFamily = Number.POSITIVE_INFINITY): Money {
  const { name, firstPerson, eachFurtherPerson } = sheet.use(filer.federalTables.povertyGuideline);
  const furtherPeople = Math.min(familySize(filer), largestFamily) - 1;
  return sheet.step(`${name} for this family`, money(eachFurtherPerson).times(furtherPeople).plus(firstPerson));
}

function readTerm(term: Term, reading: LineReading): Money {
  if (typeof term === 'string') return isLine(term) ? readLine(term, reading) : amountOfKind(term, reading);
  const { filer, figured } = reading.soFar;
  if ('dependents' in term) return money(countDependents(filer, term));
  if ('used' in term) return figured.get(term.used)?.change?.abs() ?? ZERO;
  const rule = figured.get(term.rule);
  if (!rule) return ZERO;
  return reading.own ? partOf(rule, filer.taxpayers.indexOf(reading.own), filer) : rule.amount;
}

export function partOf({ amount, own }: FiguredRule, index: number, { taxpayers }: StateFiler): Money {
  return taxpayers.length === 1 ? amount : (own?.[index] ?? amount.div(taxpayers.length));
}

function isLine(name: string): name is LineId {
  return name in LINES;
}

function taxpayersIn({ soFar, own }: LineReading): readonly Taxpayer[] {
  return own ? [own] : soFar.filer.taxpayers;
}

function amountOfKind(kind: IncomeKind | ExpenseKind, reading: LineReading): Money {
  let total = ZERO;
  for (const { items } of taxpayersIn(reading)) {
    for (const item of items) if (item.kind === kind) total = total.plus(item.amount);
  }
  return total;
}

/** Zero if no age was given. */
function oldestAge(reading: LineReading): number {
  return Math.max(...taxpayersIn(reading).map(({ age = 0 }) => age));
}

function columnOf({ soFar, own }: LineReading): Pick<ReturnSoFar, 'taxableIncome' | 'tax'> {
  return (own && soFar.columns?.[soFar.filer.taxpayers.indexOf(own)]) ?? soFar;
}

/** A credit is figured for the whole year and then paid by days, so it must not be set against a part of the year's tax. */
function forWholeYear(tax: Money, { shareOfOtherIncome }: StateFiler): Money {
  return shareOfOtherIncome.eq(0) || shareOfOtherIncome.eq(1) ? tax : tax.div(shareOfOtherIncome);
}

/** Only the part that the state taxes counts. */
function lowerIncome(reading: LineReading, { earners }: StateFiler): Money {
  const measure = reading.rule?.lowerIncomeOf;
  if (!measure || earners.length < 2) return earners[1]?.taxed ?? ZERO;
  const incomes = earners.map((own) => {
    const income = max(readMeasure(measure, { soFar: reading.soFar, rule: reading.rule, own }), ZERO);
    return own.taxed.gte(own.total) ? income : income.times(own.taxed).div(own.total);
  });
  return incomes.reduce(min);
}

/** What a dependent care account paid for is already out of wages. A separate return gets nothing for care. */
function carePaid({ household: { people, filingStatus } }: StateFiler): Money {
  const paid = paidFor(people, 'dependent_care');
  return paid.eq(0) || filingStatus === 'separate' ? ZERO : excess(paid, yearlyAmountOf(people, 'dependent_care_fsa'));
}

function earlierCareCredit({ filer: { federal, federalTables, status }, sheet }: ReturnSoFar): Money {
  if (federal.careExpenses.eq(0)) return ZERO;
  const rule = sheet.use(expectFigures(federalTables.earlierCareCredit, 'the earlier rates for dependent care'));
  return federal.careExpenses.times(careRate(rule, status, federal.adjustedGrossIncome));
}

function extraStandardDeduction({ federalTables: { agedDeduction }, taxpayers, status }: StateFiler): Money {
  if (!agedDeduction) return ZERO;
  const aged = taxpayers.filter(({ age = 0 }) => age >= agedDeduction.fromAge);
  const boxes = aged.length + taxpayers.filter(({ blind }) => blind).length;
  return money(forStatus(agedDeduction.amount, status)).times(boxes);
}
