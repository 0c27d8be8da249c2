// Form 2210: what must be paid during the year, in which installments, and the penalty for paying less or late.

import { lastYearsIncomeAssumed, lastYearUnknown, noTaxLastYear, penaltyBasis } from '../../../notes/estimated-tax.ts';
import { addDays, daysBetween, daysIn, firstDayOf, type IsoDate, yearOf } from '../../model/calendar.ts';
import type { EstimatedPayment } from '../../model/income.ts';
import {
  dollars,
  excess,
  type Money,
  min,
  money,
  roundToCent,
  shareToCent,
  sum,
  totalAmount,
  ZERO,
} from '../../model/money.ts';
import type { Group } from '../../model/table-group.ts';
import type { Worksheet } from '../../model/worksheet.ts';
import { forStatus } from '../../tables/read.ts';
import type { FederalIncomeTaxTables } from '../../tables/schemas/federal-return.ts';
import type { Household } from '../household.ts';
import { federalPayments } from '../payments.ts';

type Rule = NonNullable<FederalIncomeTaxTables['estimatedTax']>;
type Rates = NonNullable<FederalIncomeTaxTables['underpaymentRates']>;

/** What sets the required payment. With `small-balance`, withholding leaves too little for any to be required. */
export const SAFE_HARBORS = ['this-year', 'last-year', 'small-balance'] as const;

export interface Installment {
  due: IsoDate;
  required: number;
  /** An equal share of withholding, and the estimated payments that reach it after older installments are covered. */
  paid: number;
  toPay: number;
}

export interface EstimatedTax {
  /** What withholding and estimated payments must come to over the year. */
  required: number;
  basis: (typeof SAFE_HARBORS)[number];
  /** If what is still to pay waits until the return is due. */
  penalty: number;
  /** If it is all paid on the date of the last installment. */
  penaltyIfCaughtUp: number;
  installments: Installment[];
}

export interface FederalBalance {
  /** All tax on the return, less refundable credits. */
  tax: Money;
  /** With excess Social Security and the additional Medicare tax. */
  withheld: Money;
  /** The part of it that comes from each job's checks, with the rate table that they follow if there is one. */
  onChecks: readonly { amount: Money; table?: Group | undefined }[];
  adjustedGrossIncome: Money;
}

interface DatedAmount {
  date: IsoDate;
  amount: Money;
}

/** Nothing under a release that has no figures for it. */
export function estimatedTaxOf(
  { estimatedTax: rule, underpaymentRates: rates }: FederalIncomeTaxTables,
  household: Household,
  balance: FederalBalance,
  sheet: Worksheet,
): EstimatedTax | undefined {
  if (!rule || !rates) return undefined;
  sheet.section('Estimated tax');
  const { required, basis } = requiredPayment(rule, household, balance, sheet);
  if (required.gt(0)) {
    for (const { amount, table } of balance.onChecks)
      sheet.step("Income tax withheld from a job's checks", amount, table);
    sheet.step('Withheld in all', balance.withheld);
  }
  const payments = federalPayments(household.estimatedPayments);
  // Withholding counts as paid evenly on the due dates, whenever it was taken.
  const shortfalls = inEqualParts(excess(required, balance.withheld), rule.due);
  let unapplied = totalAmount(payments);
  const installments = inEqualParts(required, rule.due).map(({ date, amount }, index): Installment => {
    const shortfall = shortfalls[index]?.amount ?? ZERO;
    const toPay = min(excess(shortfall, unapplied), amount);
    unapplied = excess(unapplied, shortfall);
    return { due: date, required: dollars(amount), paid: dollars(amount.minus(toPay)), toPay: dollars(toPay) };
  });

  const penalty = penaltyUntil(rule.returnDue, rates, shortfalls, payments);
  const lastDue = rule.due.at(-1) ?? rule.returnDue;
  const unpaid = excess(totalAmount(shortfalls), totalAmount(payments));
  const ifCaughtUp = penaltyUntil(rule.returnDue, rates, shortfalls, [...payments, { date: lastDue, amount: unpaid }]);
  if (penalty.gt(0)) {
    sheet.step('Penalty for underpayment', penalty, sheet.use(rates));
    const { rate = 0 } = rates.rates.at(-1) ?? {};
    const isUnannounced = owedOn(addDays(rates.announcedThrough, 1), shortfalls, payments).gt(0) || unpaid.gt(0);
    const unannounced = isUnannounced ? { after: rates.announcedThrough, rate } : undefined;
    sheet.assume(penaltyBasis({ paidOn: rule.returnDue, unannounced }));
    if (!household.lastYear) sheet.assume(lastYearUnknown({ share: rule.shareOfThisYear }));
  }
  return {
    required: dollars(required),
    basis,
    penalty: dollars(penalty),
    penaltyIfCaughtUp: dollars(ifCaughtUp),
    installments,
  };
}

function requiredPayment(
  rule: Rule,
  { lastYear, filingStatus }: Household,
  { tax, withheld, adjustedGrossIncome }: FederalBalance,
  sheet: Worksheet,
): { required: Money; basis: EstimatedTax['basis'] } {
  if (tax.minus(withheld).lt(rule.owedFrom)) return { required: ZERO, basis: 'small-balance' };
  const ofThisYear = sheet.step(
    "Required share of this year's tax",
    roundToCent(tax.times(rule.shareOfThisYear)),
    sheet.use(rule),
  );
  if (!lastYear) return { required: ofThisYear, basis: 'this-year' };

  const { usualShare, higherShare, higherAbove } = rule.lastYear;
  const above = forStatus(higherAbove, filingStatus);
  const isHigher = money(lastYear.agi ?? adjustedGrossIncome).gt(above);
  const lastYearsTax = money(lastYear.tax);
  const ofLastYear = sheet.step(
    "Required share of last year's tax",
    roundToCent(lastYearsTax.times(isHigher ? higherShare : usualShare)),
    rule,
  );
  if (lastYearsTax.eq(0)) sheet.assume(noTaxLastYear());
  if (lastYear.agi === undefined && lastYearsTax.gt(0) && lastYearsTax.times(usualShare).lt(ofThisYear)) {
    sheet.assume(lastYearsIncomeAssumed({ above, isHigher }));
  }
  return ofLastYear.lt(ofThisYear)
    ? { required: ofLastYear, basis: 'last-year' }
    : { required: ofThisYear, basis: 'this-year' };
}

/** To the cent, so that they add up to the total. */
function inEqualParts(total: Money, dates: readonly IsoDate[]): DatedAmount[] {
  const dueBy = (count: number): Money => shareToCent(total.times(count), dates.length);
  return dates.map((date, index) => ({ date, amount: dueBy(index + 1).minus(dueBy(index)) }));
}

/** What is overdue at the start of a day. */
function owedOn(day: IsoDate, shortfalls: readonly DatedAmount[], payments: readonly EstimatedPayment[]): Money {
  const before = (amounts: readonly DatedAmount[]): Money => totalAmount(amounts.filter(({ date }) => date < day));
  return excess(before(shortfalls), before(payments));
}

/** Simple interest on what is overdue, from the day after it was due through the day it is paid. */
function penaltyUntil(
  end: IsoDate,
  { rates }: Rates,
  shortfalls: readonly DatedAmount[],
  payments: readonly EstimatedPayment[],
): Money {
  if (totalAmount(shortfalls).eq(0)) return ZERO;
  // Each of these is the first day of a stretch over which the amount overdue, the rate and the year stay the same.
  const changes = [
    ...[...shortfalls, ...payments].map(({ date }) => addDays(date, 1)),
    ...rates.map(({ from }) => from),
    firstDayOf(yearOf(end)),
  ];
  const starts = [...new Set(changes)].filter((day) => day <= end).sort();
  const interest = starts.map((start, index) => {
    const owed = owedOn(start, shortfalls, payments);
    if (owed.eq(0)) return ZERO;
    const days = daysBetween(start, starts[index + 1] ?? addDays(end, 1));
    const rate = rates.findLast(({ from }) => from <= start)?.rate ?? 0;
    const daysInYear = daysIn(yearOf(start));
    return owed.times(rate).times(days).div(daysInYear);
  });
  return sum(interest);
}
