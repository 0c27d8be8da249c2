// Adds up income other than wages, and expenses, by kind or by what the tables say of each kind.

import type { Expense, ExpenseKind, Income, IncomeKind } from '../model/income.ts';
import { type Money, totalAmount, ZERO } from '../model/money.ts';
import type { FederalIncomeTaxTables } from '../tables/schemas/federal-return.ts';
import type { ExpenseTrait, IncomeTrait } from '../tables/schemas/income.ts';
import type { Person } from './household.ts';

type IncomeAmount = Pick<Income, 'kind' | 'amount'>;

/** No other income and no expenses, as on every estimate. Such a return can skip most forms. */
export function haveOnlyWages(people: readonly Person[]): boolean {
  return people.every(({ income, expenses }) => !income?.length && !expenses?.length);
}

export function hasTrait(
  { incomeKinds }: FederalIncomeTaxTables,
  { kind }: { kind: IncomeKind },
  trait: IncomeTrait,
): boolean {
  return incomeKinds[kind].countsAs.includes(trait);
}

export function amountWithTrait(
  tables: FederalIncomeTaxTables,
  items: readonly IncomeAmount[],
  trait: IncomeTrait,
): Money {
  let total = ZERO;
  for (const item of items) if (hasTrait(tables, item, trait)) total = total.plus(item.amount);
  return total;
}

export function amountOfKinds<Kind extends string>(
  items: readonly { kind: Kind; amount: Money }[],
  ...kinds: NoInfer<Kind>[]
): Money {
  let total = ZERO;
  for (const { kind, amount } of items) if (kinds.includes(kind)) total = total.plus(amount);
  return total;
}

/** The income of these people that counts as `trait`, as they received it: before any limit on losses. */
export function incomeOf(tables: FederalIncomeTaxTables, people: readonly Person[], trait: IncomeTrait): Money {
  let total = ZERO;
  for (const { income } of people) if (income) total = total.plus(amountWithTrait(tables, income, trait));
  return total;
}

export function expensesWithTrait(
  { expenseKinds }: FederalIncomeTaxTables,
  people: readonly Person[],
  trait: ExpenseTrait,
): Expense[] {
  return expensesWhere(people, (kind) => expenseKinds[kind].countsAs.includes(trait));
}

export function expensesOf(tables: FederalIncomeTaxTables, people: readonly Person[], trait: ExpenseTrait): Money {
  return totalAmount(expensesWithTrait(tables, people, trait));
}

export function expensesOfKind(people: readonly Person[], kind: ExpenseKind): Expense[] {
  return expensesWhere(people, (each) => each === kind);
}

/** What these people paid, before any limit. */
export function paidFor(people: readonly Person[], ...kinds: ExpenseKind[]): Money {
  let total = ZERO;
  for (const { expenses } of people) if (expenses) total = total.plus(amountOfKinds(expenses, ...kinds));
  return total;
}

function expensesWhere(people: readonly Person[], counts: (kind: ExpenseKind) => boolean): Expense[] {
  // Every estimate asks this several times, and `flatMap` is slow.
  const found: Expense[] = [];
  for (const { expenses = [] } of people) for (const each of expenses) if (counts(each.kind)) found.push(each);
  return found;
}
