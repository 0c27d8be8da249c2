// The tax that each part of a household's year adds or saves: its returns, against the same returns without that part.

import { dollars, type Money, sum, totalAmount } from '../model/money.ts';
import { amountOf, earned, type KindId, type Pay } from '../model/pay-items.ts';
import { distinct } from '../model/records.ts';
import { categoryTotal, SELF_EMPLOYMENT_TAX, taxTotal } from '../model/tax-lines.ts';
import { Worksheet } from '../model/worksheet.ts';
import { payItem, type Tables } from '../tables/load.ts';
import { DEDUCTIBLE_PAY } from './federal/schedule-1a.ts';
import { fileReturns, type Returns } from './file-returns.ts';
import { type Household, type Person, segmentsOf, withPay } from './household.ts';
import { jobName } from './household-input.ts';
import { amountOfKinds } from './other-income.ts';

export const PART_TYPES = ['job', 'earning', 'income', 'deduction', 'expense', 'dependent'] as const;

/** In dollars for the year. A saving is negative. */
export interface TaxOnPart {
  type: (typeof PART_TYPES)[number];
  name: string;
  /** A dependent has none. */
  amount?: number;
  federal: number;
  socialSecurityAndMedicare: number;
  stateAndLocal: number;
  total: number;
}

interface Part extends Pick<TaxOnPart, 'type' | 'name'> {
  amount?: Money;
  without: Household;
}

type Taxes = Record<'federal' | 'socialSecurityAndMedicare' | 'stateAndLocal', Money>;

/** The household from checks that are run again without one kind of pay or deduction, where they can be. */
type PaidWithout = (kind: KindId) => Household | undefined;

export function breakdownOf(tables: Tables, given: Household, paidWithout: PaidWithout): TaxOnPart[] {
  // Changing a job's pay figures its W-2 boxes anew, so the year that the changes are measured from must do so too.
  const household = withPay(tables, given, ({ pay }) => pay);
  const returns = fileReturns(tables, household, new Worksheet());
  const owed = taxesOf(returns);
  const parts = [
    ...jobs(household),
    ...payItems(tables, household, paidWithout),
    ...payDeductions(tables, household, returns),
    ...otherIncome(tables, household),
    ...expenses(tables, household),
    ...dependents(household),
  ];
  return parts.map(({ type, name, amount, without }) => {
    const otherwise = taxesOf(fileReturns(tables, without, new Worksheet()));
    const added = (tax: keyof Taxes): Money => owed[tax].minus(otherwise[tax]);
    return {
      type,
      name,
      ...(amount && { amount: dollars(amount) }),
      federal: dollars(added('federal')),
      socialSecurityAndMedicare: dollars(added('socialSecurityAndMedicare')),
      stateAndLocal: dollars(added('stateAndLocal')),
      total: dollars(sum(Object.values(owed)).minus(sum(Object.values(otherwise)))),
    };
  });
}

/** After refundable credits. Self-employment tax is counted with the Social Security and Medicare that it stands for. */
function taxesOf({ lines, refundableCredits, stateRefundableCredits, localRefundableCredits }: Returns): Taxes {
  const socialSecurityAndMedicare = taxTotal(
    lines.filter(({ id, category }) => id === SELF_EMPLOYMENT_TAX || ['socialSecurity', 'medicare'].includes(category)),
  );
  const stateAndLocal = sum((['state', 'statePayroll', 'local'] as const).map((each) => categoryTotal(lines, each)));
  return {
    federal: taxTotal(lines).minus(socialSecurityAndMedicare).minus(stateAndLocal).minus(refundableCredits),
    socialSecurityAndMedicare,
    stateAndLocal: stateAndLocal.minus(totalAmount(stateRefundableCredits)).minus(localRefundableCredits),
  };
}

function withEachPerson(household: Household, change: (person: Person) => Partial<Person>): Household {
  return { ...household, people: household.people.map((person) => ({ ...person, ...change(person) })) };
}

function kindsOf<Kind>(items: readonly { kind: Kind }[]): Kind[] {
  return distinct(items.map(({ kind }) => kind));
}

/** A sole job is left out, since nobody asks what the year would be without it. */
function jobs(household: Household): Part[] {
  const parts = household.people.flatMap(({ statements }, person) =>
    statements.map(
      (statement, job): Part => ({
        type: 'job',
        name: jobName(person, job, household.people.length),
        amount: sum(statement.segments.map(({ pay }) => earned(pay))),
        without: withEachPerson(household, (each) => ({
          statements: each.statements.filter((other) => other !== statement),
        })),
      }),
    ),
  );
  return parts.length > 1 ? parts : [];
}

/**
 * Bonuses and the like, and deductions that are taken before tax. The checks are run again because other things go with
 * an item: the 401(k) contribution taken from a bonus, and the state tax withheld from it, which Schedule A deducts.
 */
function payItems(tables: Tables, household: Household, paidWithout: PaidWithout): Part[] {
  const allPay = segmentsOf(household.people).flatMap(({ pay }) => pay);
  const kinds = new Map(allPay.filter(({ amount }) => amount.gt(0)).map(({ kind }) => [kind.id, kind]));
  return [...kinds.values()]
    .filter(({ supplemental, family }) => supplemental || family)
    .map(({ id, name, supplemental }) => ({
      type: supplemental ? 'earning' : 'deduction',
      name,
      amount: amountOf(allPay, id),
      // Pay from a Form W-2 or from before the first check is still there, and is taken off here.
      without: withPay(tables, paidWithout(id) ?? household, ({ pay }) => pay.filter(({ kind }) => kind.id !== id)),
    }));
}

/** The deductions for tips and overtime, each measured against the same money as regular pay. */
function payDeductions(tables: Tables, household: Household, { federal }: Returns): Part[] {
  const { tipsDeduction, overtimeDeduction } = tables.federal.incomeTax;
  const rules = { tips: tipsDeduction, overtime: overtimeDeduction };
  return (['tips', 'overtime'] as const).flatMap((deduction): Part[] => {
    const [rule, amount] = [rules[deduction], federal.deductions[deduction]];
    if (!rule || amount.eq(0)) return [];
    const asRegularPay = (pay: Pay): Pay =>
      pay.map((item) =>
        DEDUCTIBLE_PAY[deduction].some((id) => id === item.kind.id) ? payItem(tables, 'regular', item.amount) : item,
      );
    const without = withPay(tables, household, ({ pay }) => asRegularPay(pay));
    return [{ type: 'deduction', name: rule.name, amount, without }];
  });
}

function otherIncome(tables: Tables, household: Household): Part[] {
  const items = household.people.flatMap(({ income = [] }) => income);
  const byKind = kindsOf(items).map(
    (kind): Part => ({
      type: 'income',
      name: tables.federal.incomeTax.incomeKinds[kind].name,
      amount: amountOfKinds(items, kind),
      without: withEachPerson(household, ({ income }) => ({ income: income?.filter((item) => item.kind !== kind) })),
    }),
  );
  if (byKind.length < 2 || segmentsOf(household.people).length === 0) return byKind;
  // Gains and losses offset each other, so their effect together cannot be read from each one's.
  const without = withEachPerson(household, () => ({ income: [] }));
  return [...byKind, { type: 'income', name: 'All income other than wages', amount: totalAmount(items), without }];
}

function expenses(tables: Tables, household: Household): Part[] {
  const items = household.people.flatMap((person) => person.expenses ?? []);
  return kindsOf(items).map((kind) => ({
    type: 'expense',
    name: tables.federal.incomeTax.expenseKinds[kind].name,
    amount: amountOfKinds(items, kind),
    without: withEachPerson(household, (person) => ({
      expenses: person.expenses?.filter((item) => item.kind !== kind),
    })),
  }));
}

function dependents(household: Household): Part[] {
  return household.dependents.map(({ age, ageAssumed }, index) => ({
    type: 'dependent',
    name: `Dependent ${index + 1}${ageAssumed ? '' : `, aged ${age}`}`,
    without: { ...household, dependents: household.dependents.filter((_, other) => other !== index) },
  }));
}
