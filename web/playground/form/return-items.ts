// What a return counts beside its jobs: the people on it, other income, expenses and estimated payments.
import { wholeNumber } from '../../../capabilities/input/fields.ts';
import {
  BUSINESS_KINDS,
  EXPENSE_KINDS,
  type ExpenseKind,
  INCOME_KINDS,
  type IncomeKind,
} from '../../../engine/model/income.ts';
import {
  choiceEntry,
  dateEntry,
  dollarEntry,
  type Entry,
  flagEntry,
  type Group,
  isBlank,
  NOT_COUNTED,
  nested,
  numberEntry,
  type Typed,
  typedUnder,
} from './entry.ts';
import type { Facts } from './facts.ts';
import { itemsOf } from './items.ts';
import { isJoint } from './jobs.ts';

const INCOME_LABELS: Readonly<Record<IncomeKind, string>> = {
  self_employment: 'Own business or gig work',
  interest: 'Interest',
  pension: 'Pension or annuity',
  ira_distribution: 'IRA withdrawal',
  early_distribution: 'Early withdrawal',
  social_security: 'Social Security benefits',
  unemployment: 'Unemployment benefits',
  tax_exempt_interest: 'Tax-exempt interest',
  qualified_dividends: 'Qualified dividends',
  dividends: 'Other dividends',
  short_term_gain: 'Short-term gain',
  long_term_gain: 'Long-term gain',
  rental: 'Rent, after costs',
  passive_business: 'K-1, passive',
  active_business: 'K-1, active',
  iso_spread: 'ISO spread',
  other: 'Any other income',
};

const OFTEN_WITHHELD: readonly string[] = [
  'pension',
  'ira_distribution',
  'early_distribution',
  'social_security',
  'unemployment',
  'other',
] satisfies IncomeKind[];

const EXPENSE_LABELS: Readonly<Record<ExpenseKind, string>> = {
  ira: 'Traditional IRA',
  hsa: 'HSA, outside payroll',
  student_loan_interest: 'Student loan interest',
  educator: 'Educator expenses',
  self_employed_health: 'Self-employed health insurance',
  self_employed_plan: 'Self-employed retirement plan',
  other_adjustment: 'Other adjustment',
  medical: 'Medical costs',
  state_local_tax: 'State and local tax paid',
  property_tax: 'Property tax',
  mortgage_interest: 'Mortgage interest',
  mortgage_insurance: 'Mortgage insurance',
  charity: 'Charity, in cash',
  charity_noncash: 'Charity, in goods',
  other_itemized: 'Other itemized deduction',
  car_loan_interest: 'Car loan interest',
  dependent_care: 'Child or dependent care',
  tuition: 'College tuition',
  continuing_education: 'Other courses',
  adoption: 'Adoption costs',
  other_credit: 'Other credit',
};

/** These are limited for each student or child, so each needs a row of its own. */
const FURTHER_ROWS = {
  'tuition-2': 'College tuition, second student',
  'tuition-3': 'College tuition, third student',
  'adoption-2': 'Adoption costs, second child',
};

/** The filer's part, with the spouse's inside it. What was typed for a spouse stays on show off a joint return. */
function forEachSpouse(typed: Typed, spouseTitle: string, build: (own: Typed) => Group): Group {
  const own = nested('', 'people[0].', build(typed));
  const path = isJoint(typed) ? 'people[1].' : NOT_COUNTED;
  const spouses = nested('spouse.', path, {
    ...build(typedUnder(typed, 'spouse.')),
    title: spouseTitle,
    hint: undefined,
  });
  const isShown = isJoint(typed) || spouses.entries.some((entry) => !isBlank(entry, typed));
  return { ...own, groups: isShown ? [spouses] : [] };
}

const CHILDREN: Entry = { ...numberEntry('children', 'Children', 'under 17'), placeholder: '0' };
const OTHER_DEPENDENTS: Entry = { ...numberEntry('otherDependents', 'Other dependents', 'people'), placeholder: '0' };

const countOf = (text: string | undefined): number | undefined => wholeNumber(0, 20).safeParse(text).data;

export function hasDependents(typed: Typed): boolean {
  return Boolean(countOf(typed.children) || countOf(typed.otherDependents));
}

/** The counts are enough until one age is given. Then the ages are sent in their place, and each is needed. */
export function dependentEntries(typed: Typed): Record<'children' | 'others', Entry> & { ages: Entry[] } {
  const numbered = (count: string | undefined, key: string, name: string): { key: string; name: string }[] =>
    Array.from({ length: countOf(count) ?? 0 }, (_, at) => ({ key: `${key}${at + 1}`, name: `${name} ${at + 1}` }));
  const dependents = [
    ...numbered(typed.children, 'child', 'Child'),
    ...numbered(typed.otherDependents, 'dependent', 'Other dependent'),
  ];
  const hasAges = dependents.some(({ key }) => typed[`${key}.age`]?.trim());
  const ages = dependents.flatMap(({ key, name }, index) => {
    const isGiven = Boolean(typed[`${key}.age`]?.trim());
    const problem = hasAges && !isGiven ? `${name}: give every dependent's age, or none` : undefined;
    const flags = [
      ...(key.startsWith('child') ? [] : [flagEntry('student', `${name} is a full-time student`)]),
      flagEntry('disabled', `${name} is disabled`),
    ];
    const entries = [
      { ...numberEntry('age', `${name}: age`, 'years'), problem, wide: true },
      ...(isGiven ? flags : []),
    ];
    return nested(`${key}.`, `dependents[${index}].`, { title: name, entries }).entries;
  });
  // A count that cannot be read is still sent, to be refused.
  const counted = (entry: Entry): Entry =>
    hasAges && countOf(typed[entry.key]) ? { ...entry, input: undefined } : entry;
  return { children: counted(CHILDREN), others: counted(OTHER_DEPENDENTS), ages };
}

export function peopleGroup(typed: Typed): Group {
  const { others, ages } = dependentEntries(typed);
  const people = forEachSpouse(typed, 'Your spouse', () => ({
    title: 'Ages and dependents',
    hint: 'Give ages at the end of the year.',
    entries: [
      { ...numberEntry('age', 'Age at year end', 'years'), wide: true },
      flagEntry('blind', 'Blind'),
      flagEntry('claimedAsDependent', "Can be claimed as someone's dependent"),
      { key: 'lacksSsn', kind: 'flag', label: 'No Social Security number', alongWith: { hasSsn: false } },
    ],
  }));
  return { ...people, entries: [...people.entries, others, ...ages] };
}

function incomeTerms(kind: string, path: string): Entry[] {
  if (BUSINESS_KINDS.some((business) => business === kind)) {
    const options = Object.entries({ '': 'Yes', false: 'No' });
    return [{ ...choiceEntry(`${path}.qualifiedBusiness`, 'Counts for the business deduction', options), wide: true }];
  }
  if (!OFTEN_WITHHELD.includes(kind)) return [];
  return [
    dollarEntry(`${path}.withheld.federal`, 'Federal tax withheld'),
    dollarEntry(`${path}.withheld.state`, 'State tax withheld'),
  ];
}

export function incomeGroup(typed: Typed): Group {
  const list = { input: 'income', kinds: INCOME_KINDS, labels: INCOME_LABELS, termsOf: incomeTerms };
  // A link from 0.2.0 may hold these, and its release takes no list of income.
  const linked = (own: Typed, input: string, label: string): Entry[] =>
    input in own ? [{ ...dollarEntry(input, label, 'a year'), wide: true, removable: true }] : [];
  const group = forEachSpouse(typed, "Spouse's other income", (own) => {
    const business = linked(own, 'selfEmploymentIncome', INCOME_LABELS.self_employment);
    const standing = business.length > 0 ? [] : ['self_employment'];
    const { entries, additions } = itemsOf({ ...list, standing, unitsOf: () => ['total'] }, own);
    const hint = 'For the whole year. For a business, give its profit. Give a loss with a minus sign.';
    return { title: 'Other income', hint, entries: [...business, ...entries], additions };
  });
  return { ...group, entries: [...group.entries, ...linked(typed, 'interestIncome', "The household's interest")] };
}

export function expensesGroup(typed: Typed): Group {
  const group = forEachSpouse(typed, "Spouse's expenses", (own) => {
    const further = Object.keys(FURTHER_ROWS).filter(
      (row) => `expenses.${row}` in own || own[`expenses.${row.split('-')[0]}`],
    );
    const list = {
      input: 'expenses',
      kinds: [...EXPENSE_KINDS, ...further],
      labels: { ...EXPENSE_LABELS, ...FURTHER_ROWS },
    };
    return {
      title: 'Expenses and credits',
      hint: 'What you pay outside payroll, before any limit. The return itemizes if that saves tax.',
      ...itemsOf({ ...list, unitsOf: () => ['total'] }, own),
    };
  });
  const total = { ...dollarEntry('itemizedDeductions', 'Itemized total', 'a year'), wide: true, removable: true };
  const hasTotal = total.key in typed;
  return {
    ...group,
    entries: [
      ...group.entries,
      ...(hasTotal ? [total] : []),
      ...(typed.filingStatus === 'separate' ? [flagEntry('spouseItemizes', 'My spouse itemizes')] : []),
    ],
    additions: [...(group.additions ?? []), ...(hasTotal ? [] : [{ key: total.key, label: total.label }])],
  };
}

const PAYMENT_KEYS = Array.from({ length: 12 }, (_, slot) => `payment${slot + 1}`);

export function paymentsGroup(typed: Typed, { states }: Facts): Group {
  const free = PAYMENT_KEYS.find((key) => !(key in typed));
  const payment = [
    { ...dollarEntry('amount', 'Amount paid'), placeholder: '' },
    dateEntry('date', 'Paid on'),
    { ...choiceEntry('stateSlug', 'Paid to', [['', 'The IRS'], ...states]), wide: true },
  ];
  return {
    title: 'Estimated payments',
    hint: "Last year's federal return sets the least that you must pay to avoid a penalty.",
    entries: [
      { ...dollarEntry('lastYear.tax', "Last year's total tax"), placeholder: '' },
      { ...dollarEntry('lastYear.agi', "Last year's AGI"), placeholder: '' },
    ],
    groups: PAYMENT_KEYS.filter((key) => key in typed).map((key, index) =>
      nested(`${key}.`, `estimatedPayments[${index}].`, {
        title: `Payment ${index + 1}`,
        entries: payment,
        addedAs: key,
        startsOpen: true,
      }),
    ),
    additions: free ? [{ key: free, label: 'A payment' }] : [],
  };
}
