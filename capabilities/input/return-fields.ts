// The fields of a return beside its jobs: dependents, other income, expenses and payments.

import {
  BUSINESS_KINDS,
  EXPENSE_KINDS,
  type ExpenseKind,
  INCOME_KINDS,
  LOSS_KINDS,
} from '../../engine/model/income.ts';
import { ignoredAsBlank } from '../../notes/reading.ts';
import {
  cannotBeLoss,
  dependentIsNewborn,
  dependentsGivenTwice,
  givenTwice,
  ignoredAmongBlanks,
  ignoredForKind,
  itemizedGivenTwice,
  withheldOverAmount,
} from '../../notes/return-fields.ts';
import { type CrossCheck, emptyIsMeant, inputObject, listOf, type Screen } from './containers.ts';
import { choice, date, dollars, flag, positiveDollars, signedDollars, wholeNumber } from './fields.ts';
import { MAX_BONUS } from './items.ts';
import { optionalStateField } from './job.ts';
import { decoded, hasNoAmount, isBlank } from './placeholders.ts';
import { type Reader, readerOf, readWith } from './reader.ts';
import type { SentHousehold, SentIncome, SentPerson, Workplace } from './return-items.ts';

const MOST_ITEMS = 50;
const MOST_DEPENDENTS = 20;

const checkIncome: CrossCheck<SentIncome> = ({ kind, amount, withheld, qualifiedBusiness }, fail, ignore) => {
  if (!kind || amount === undefined) return;
  if (amount < 0 && !LOSS_KINDS.includes(kind)) fail('amount', cannotBeLoss({ kind, lossKinds: LOSS_KINDS }));
  const total = (withheld?.federal ?? 0) + (withheld?.state ?? 0);
  // A sale can have tax withheld from its proceeds and still be a loss.
  if (amount >= 0 && total > amount && !LOSS_KINDS.includes(kind))
    fail('withheld', withheldOverAmount({ total, amount }));
  if (qualifiedBusiness !== undefined && !BUSINESS_KINDS.includes(kind)) ignore('qualifiedBusiness', ignoredForKind);
};

const withheldField = inputObject({
  federal: dollars(MAX_BONUS).optional().describe('Federal income tax'),
  state: dollars(MAX_BONUS).optional().describe("The home state's income tax"),
})
  .optional()
  .describe('Tax withheld from it, in dollars a year');

const income = inputObject(
  {
    kind: choice(INCOME_KINDS, {
      annuity: 'pension',
      unemployment_benefits: 'unemployment',
      social_security_benefits: 'social_security',
      qualified_dividend: 'qualified_dividends',
      short_term_gains: 'short_term_gain',
      long_term_gains: 'long_term_gain',
      short_term_capital_gain: 'short_term_gain',
      long_term_capital_gain: 'long_term_gain',
      rent: 'rental',
      rental_income: 'rental',
    }).describe("The kind of income. 'dividends' are those that are not qualified"),
    amount: signedDollars(MAX_BONUS).describe('Dollars a year, before withholding; a loss is negative'),
    withheld: withheldField,
    qualifiedBusiness: flag()
      .optional()
      .describe('Rent or business income counts for the qualified business income deduction; true by default'),
  },
  checkIncome,
);

const expense = inputObject({
  kind: choice(EXPENSE_KINDS, {
    traditional_ira: 'ira',
    child_care: 'dependent_care',
    day_care: 'dependent_care',
    real_estate_tax: 'property_tax',
    state_income_tax: 'state_local_tax',
    sales_tax: 'state_local_tax',
  }).describe('The kind of expense. Give tuition for each student, and adoption for each child, as its own item'),
  amount: dollars(MAX_BONUS).describe('Dollars paid in the year, before any limit'),
});

const dependent = inputObject({
  age: wholeNumber(0, 120).describe('Age at the end of the year'),
  student: flag().optional().describe('A full-time student; false by default'),
  disabled: flag().optional().describe('Permanently and totally disabled; false by default'),
});

const estimatedPayment = inputObject({
  date: date().describe('The day that it was or will be paid'),
  amount: positiveDollars(MAX_BONUS).describe('The payment, in dollars'),
  stateSlug: optionalStateField.describe('The state that was paid; leave it out for a federal payment'),
});

export const personFields = {
  selfEmploymentIncome: dollars(MAX_BONUS, "cannot be negative; give a loss in income, with the kind 'self_employment'")
    .optional()
    .describe('Net profit from self-employment, in dollars a year'),
  income: listOf(income, 0, MOST_ITEMS).optional().describe('Income other than wages'),
  expenses: listOf(expense, 0, MOST_ITEMS)
    .optional()
    .describe('Expenses that may give a deduction or credit, other than payroll deductions'),
  blind: flag().optional().describe('This person is legally blind; false by default'),
  claimedAsDependent: flag().optional().describe('Someone else can claim this person as a dependent; false by default'),
  hasSsn: flag()
    .optional()
    .describe('This person has a Social Security number that is valid for work; true by default'),
};

/** A list that holds only a newborn is all zeros, and is no placeholder. */
export const dependentsField = emptyIsMeant(
  listOf(dependent, 0, MOST_DEPENDENTS, 'a list with an age for each, such as [{"age": 4}]; a count goes in children')
    .optional()
    .describe('Each dependent with an age, in place of children and otherDependents'),
);

const spouseIncome = inputObject({
  amount: dollars(MAX_BONUS).describe('Taxable wages and profit, in dollars a year'),
  withheld: withheldField,
});

/** A number by itself can only be the amount. A bare zero is a placeholder, as elsewhere. */
function readSpouseIncome(sent: unknown, reader: Reader): unknown {
  const isAmount = typeof decoded(sent) !== 'object' && !isBlank(sent);
  return readerOf(spouseIncome)(isAmount ? { amount: sent } : sent, reader);
}

/** A spouse who earned nothing is a real case, so zeros here are meant. */
export const spouseIncomeField = emptyIsMeant(
  readWith(spouseIncome.clone(), readSpouseIncome)
    .optional()
    .describe(
      "For 'separate' in a community property state: the other spouse's earnings, half of which this return reports",
    ),
);

export const paymentFields = {
  estimatedPayments: listOf(estimatedPayment, 0, MOST_ITEMS)
    .optional()
    .describe('Estimated tax payments for this tax year'),
  lastYear: inputObject({
    tax: dollars(MAX_BONUS).describe('Total federal tax, in dollars'),
    agi: signedDollars(MAX_BONUS).optional().describe("Adjusted gross income in dollars; this year's by default"),
  })
    .optional()
    .describe("Last year's federal return, which can lower the estimated tax that is required"),
};

/**
 * Some models fill every field, with zeros and false where they know nothing. A few of those would say something: a
 * newborn, a year with no tax, no Social Security number. They are ignored only in an object that has every field, and
 * in which one of `lists` holds no amount. The inputs that an answer echoes never have such a list.
 */
function ignoringBlanks(
  meaningful: readonly string[],
  everyField: readonly string[],
  lists: readonly string[],
): Screen {
  return (sent, { ignore }) => {
    if (!everyField.every((field) => field in sent)) return;
    if (!lists.some((field) => hasNoAmount(decoded(sent[field])))) return;
    for (const field of meaningful)
      if (field in sent && sent[field] !== null && isBlank(decoded(sent[field]))) ignore(field, ignoredAmongBlanks);
  };
}

export const screenFilledPerson = ignoringBlanks(['hasSsn'], Object.keys(personFields), ['income', 'expenses']);

export const screenFilledHousehold = ignoringBlanks(
  ['dependents', 'lastYear', 'spouseIncome'],
  ['dependents', 'children', 'otherDependents', 'interestIncome', 'itemizedDeductions', ...Object.keys(paymentFields)],
  ['estimatedPayments'],
);

/** `itemizedDeductions` is the whole of Schedule A, so any of these beside it would count twice. */
const ON_SCHEDULE_A: readonly ExpenseKind[] = [
  'medical',
  'state_local_tax',
  'property_tax',
  'mortgage_interest',
  'mortgage_insurance',
  'charity',
  'charity_noncash',
  'other_itemized',
];

/** Refuses a shorthand that repeats what a list says. An empty list of dependents leaves the counts to stand. */
export const checkShorthands: CrossCheck<Omit<SentHousehold<Workplace>, 'spouseIncome'>> = (
  household,
  fail,
  ignore,
  fillIn,
) => {
  const { people = [], dependents, children, otherDependents, interestIncome, itemizedDeductions } = household;
  if (dependents?.length === 0) ignore('dependents', ignoredAsBlank);
  if (dependents?.length && dependents.every(({ age }) => age === 0))
    fillIn('dependents', dependents, dependentIsNewborn());
  if (dependents?.length && children) fail('children', dependentsGivenTwice());
  if (dependents?.length && otherDependents) fail('otherDependents', dependentsGivenTwice());
  const lists = (person: SentPerson<Workplace>, kind: string, amount: number | undefined): boolean =>
    Boolean(amount && person.income?.some((item) => item.kind === kind && item.amount === amount));
  if (people.some((person) => lists(person, 'interest', interestIncome))) fail('interestIncome', givenTwice());
  for (const [index, person] of people.entries()) {
    if (lists(person, 'self_employment', person.selfEmploymentIncome)) {
      fail('people', givenTwice(), [index, 'selfEmploymentIncome']);
    }
  }
  const expenses = people.flatMap((person) => person.expenses ?? []);
  if (itemizedDeductions && expenses.some(({ kind, amount }) => amount > 0 && ON_SCHEDULE_A.includes(kind))) {
    fail('itemizedDeductions', itemizedGivenTwice());
  }
};
