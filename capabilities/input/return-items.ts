// From a return's dependents, other income, expenses and payments as a caller writes them, to the engine's lists.

import type { Dependent, Expense, ExpenseKind, Income, IncomeKind } from '../../engine/model/income.ts';
import { FILING_STATUSES, type FilingStatus } from '../../engine/model/job.ts';
import { money } from '../../engine/model/money.ts';
import { extended } from '../../engine/model/records.ts';
import type { HouseholdInput, HouseholdJob, PersonInput, Workplace } from '../../engine/returns/household-input.ts';

export type { Workplace };

/** A Form W-4 has no box of its own for a surviving spouse, so only a return can have that status. */
export const RETURN_STATUSES = [...FILING_STATUSES, 'surviving_spouse'] as const;
export type ReturnStatus = (typeof RETURN_STATUSES)[number];

/** A count gives no ages, so each child is taken to be 10, and each other dependent an adult who is not a student. */
const CHILD: Dependent = { age: 10, student: false, disabled: false, ageAssumed: true };
const OTHER_DEPENDENT: Dependent = { age: 30, student: false, disabled: false, ageAssumed: true };

export interface DependentCounts {
  children?: number | undefined;
  otherDependents?: number | undefined;
}

export interface SentDependent {
  age: number;
  student?: boolean | undefined;
  disabled?: boolean | undefined;
}

export interface SentIncome {
  kind: IncomeKind;
  amount: number;
  withheld?: { federal?: number | undefined; state?: number | undefined } | undefined;
  qualifiedBusiness?: boolean | undefined;
}

export interface SentExpense {
  kind: ExpenseKind;
  amount: number;
}

export interface SentPerson<Job extends Workplace = HouseholdJob>
  extends Omit<PersonInput<Job>, 'income' | 'expenses'> {
  selfEmploymentIncome?: number | undefined;
  income?: readonly SentIncome[] | undefined;
  expenses?: readonly SentExpense[] | undefined;
}

type Rewritten = 'filingStatus' | 'survivingSpouse' | 'people' | 'dependents' | 'spouseIncome' | 'estimatedPayments';

/** A household as a request gives it. */
export interface SentHousehold<Job extends Workplace = HouseholdJob>
  extends Omit<HouseholdInput<Job>, Rewritten>,
    DependentCounts {
  filingStatus: ReturnStatus;
  people: readonly SentPerson<Job>[];
  dependents?: readonly SentDependent[] | undefined;
  spouseIncome?: Pick<SentIncome, 'amount' | 'withheld'> | undefined;
  interestIncome?: number | undefined;
  itemizedDeductions?: number | undefined;
  estimatedPayments?: readonly { date: string; amount: number; stateSlug?: string | undefined }[] | undefined;
}

export function withDependents<Sent extends DependentCounts>(sent: Sent): Sent & { dependents: Dependent[] } {
  return Object.assign({}, sent, { dependents: countedDependents(sent) });
}

export function countedDependents({ children = 0, otherDependents = 0 }: DependentCounts): Dependent[] {
  const dependents: Dependent[] = [];
  while (dependents.length < children + otherDependents)
    dependents.push(dependents.length < children ? CHILD : OTHER_DEPENDENT);
  return dependents;
}

export function readFilingStatus(status: ReturnStatus): { filingStatus: FilingStatus; survivingSpouse?: true } {
  return status === 'surviving_spouse' ? { filingStatus: 'hoh', survivingSpouse: true } : { filingStatus: status };
}

/** What the request gives for the whole household is listed under the first person. */
export function withReturnItems<Job extends Workplace>(sent: SentHousehold<Job>): HouseholdInput<Job> {
  const { interestIncome, itemizedDeductions } = sent;
  const people = sent.people.map(({ selfEmploymentIncome, ...person }, index): PersonInput<Job> => {
    const income = (person.income ?? []).map(readIncome);
    const expenses = readExpenses(person.expenses ?? [], `people[${index}].expenses`);
    if (selfEmploymentIncome) income.push({ kind: 'self_employment', amount: money(selfEmploymentIncome) });
    if (index === 0 && interestIncome) income.push({ kind: 'interest', amount: money(interestIncome), joint: true });
    if (index === 0 && itemizedDeductions) {
      expenses.push({ kind: 'other_itemized', amount: money(itemizedDeductions), isTotal: true });
    }
    return extended(person, { income, expenses });
  });
  const listed = sent.dependents?.map(({ age, student = false, disabled = false }) => ({ age, student, disabled }));
  return extended(extended(sent, readFilingStatus(sent.filingStatus)), {
    people,
    dependents: listed ?? countedDependents(sent),
    spouseIncome: sent.spouseIncome && {
      amount: money(sent.spouseIncome.amount),
      withheld: readWithheld(sent.spouseIncome.withheld ?? {}),
    },
    estimatedPayments: sent.estimatedPayments?.map((payment) => ({ ...payment, amount: money(payment.amount) })),
  });
}

function readIncome({ kind, amount, withheld, qualifiedBusiness }: SentIncome): Income {
  return {
    kind,
    amount: money(amount),
    withheld: withheld && readWithheld(withheld),
    qualifiedBusiness,
  };
}

function readWithheld({
  federal = 0,
  state = 0,
}: NonNullable<SentIncome['withheld']>): NonNullable<Income['withheld']> {
  return { federal: money(federal), state: money(state) };
}

/** A zero is no expense, except that a state tax of zero replaces the amount that would be assumed. */
function readExpenses(sent: readonly SentExpense[], path: string): Expense[] {
  return sent
    .map(({ kind, amount }, index): Expense => ({ kind, amount: money(amount), field: `${path}[${index}]` }))
    .filter(({ kind, amount }) => amount.gt(0) || kind === 'state_local_tax');
}
