// What a return counts beside wages: other income, expenses and dependents. The tables say how each kind is taxed.
import type { IsoDate } from './calendar.ts';
import type { Money } from './money.ts';

export const INCOME_KINDS = [
  'pension',
  'ira_distribution',
  'early_distribution',
  'social_security',
  'unemployment',
  'interest',
  'tax_exempt_interest',
  'qualified_dividends',
  'dividends',
  'short_term_gain',
  'long_term_gain',
  'self_employment',
  'rental',
  'passive_business',
  'active_business',
  'iso_spread',
  'other',
] as const;

export const EXPENSE_KINDS = [
  'ira',
  'hsa',
  'student_loan_interest',
  'educator',
  'self_employed_health',
  'self_employed_plan',
  'other_adjustment',
  'medical',
  'state_local_tax',
  'property_tax',
  'mortgage_interest',
  'mortgage_insurance',
  'charity',
  'charity_noncash',
  'other_itemized',
  'car_loan_interest',
  'dependent_care',
  'tuition',
  'continuing_education',
  'adoption',
  'other_credit',
] as const;

export type IncomeKind = (typeof INCOME_KINDS)[number];
export type ExpenseKind = (typeof EXPENSE_KINDS)[number];

export const BUSINESS_KINDS: readonly IncomeKind[] = [
  'self_employment',
  'rental',
  'passive_business',
  'active_business',
];

/** The kinds whose amount may be negative. */
export const LOSS_KINDS: readonly IncomeKind[] = ['short_term_gain', 'long_term_gain', ...BUSINESS_KINDS];

/** A year's income of one kind. For a business, it is the net profit. A loss is negative. */
export interface Income {
  kind: IncomeKind;
  amount: Money;
  /** Income tax that the payer withheld. */
  withheld?: { federal: Money; state: Money } | undefined;
  /** `false` keeps rent or business income out of the business deduction. */
  qualifiedBusiness?: boolean | undefined;
  /** The caller did not say which spouse it belongs to. */
  joint?: true | undefined;
}

/** As paid, before any limit. */
export interface Expense {
  kind: ExpenseKind;
  amount: Money;
  /** It is the whole of Schedule A, after each item's own limit, so no state tax is added to it. */
  isTotal?: true | undefined;
  /** Where it stands in the request, for a message to name. */
  field?: string | undefined;
}

export interface Dependent {
  /** At the end of the year. */
  age: number;
  /** Full time. */
  student: boolean;
  /** Permanently and totally. */
  disabled: boolean;
  /** The caller gave a count of dependents, and no ages. */
  ageAssumed?: true | undefined;
}

export interface EstimatedPayment {
  date: IsoDate;
  amount: Money;
  /** Absent for a federal payment. */
  stateSlug?: string | undefined;
}

/** Last year's federal return, which sets the safe harbor for estimated tax. */
export interface LastYear {
  tax: number;
  agi?: number | undefined;
}

/** On a separate return in a community property state: what the spouse earned, and the income tax withheld from it. */
export interface SpouseIncome {
  amount: Money;
  withheld: { federal: Money; state: Money };
}
