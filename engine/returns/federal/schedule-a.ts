// Schedule A: each itemized deduction after its own limit.

import {
  giftsCarriedForward,
  mortgageWithinLimit,
  stateTaxAssumed,
  stateTaxWorthItemizing,
} from '../../../notes/federal-return.ts';
import { excess, type Money, max, min, money, sum, totalAmount, ZERO } from '../../model/money.ts';
import { Worksheet } from '../../model/worksheet.ts';
import { expectFigures } from '../../tables/load.ts';
import { phasedOut } from '../../tables/phase-out.ts';
import { forStatus } from '../../tables/read.ts';
import type { FederalIncomeTaxTables } from '../../tables/schemas/federal-return.ts';
import { type Household, segmentsOf, withheldFrom } from '../household.ts';
import { amountOfKinds, expensesOfKind, expensesWithTrait, paidFor } from '../other-income.ts';
import { statePaymentsDuringYear } from '../payments.ts';
import type { FederalFiler } from './adjusted-gross-income.ts';
import type { FederalReturn } from './federal-return.ts';
import { noBenefit } from './no-benefit.ts';

export interface ScheduleA {
  medical: Money;
  /** State and local income or sales tax, before the cap. */
  incomeTaxPaid: Money;
  propertyTaxPaid: Money;
  /** Both, after the cap. */
  taxes: Money;
  mortgageInterest: Money;
  mortgageInsurance: Money;
  charity: Money;
  other: Money;
  /** What the limit for the top bracket takes off. */
  topBracketCut: Money;
  total: Money;
}

/** Before the limit for the top bracket. There is none unless an expense that can be itemized was given. */
export function scheduleA(
  tables: FederalIncomeTaxTables,
  filer: FederalFiler,
  sheet: Worksheet,
): ScheduleA | undefined {
  const { household, people } = filer;
  const expenses = expensesWithTrait(tables, people, 'itemized');
  if (expenses.length === 0) return undefined;

  const isTaxGiven = expenses.some(({ kind, isTotal }) => isTotal || kind === 'state_local_tax');
  const incomeTaxPaid = isTaxGiven ? paidFor(people, 'state_local_tax') : incomeTaxPaidDuringYear(household);
  if (!isTaxGiven) {
    const hasContributions = segmentsOf(household.people).some(
      ({ workState, duty }) => !duty && workState.contributions?.length,
    );
    sheet.assume(stateTaxAssumed({ amount: incomeTaxPaid, hasContributions }));
  }
  const propertyTaxPaid = paidFor(people, 'property_tax');
  const educatorLeft = paidFor(people, 'educator').minus(amountOfKinds(filer.adjustments.items, 'educator'));
  const lines = {
    medical: medical(tables, filer, sheet),
    taxes: cappedTaxes(tables, filer, incomeTaxPaid.plus(propertyTaxPaid), sheet),
    mortgageInterest: paidFor(people, 'mortgage_interest'),
    mortgageInsurance: mortgageInsurance(tables, filer, sheet),
    charity: charity(tables, filer, sheet),
    other: totalAmount(expensesOfKind(people, 'other_itemized')).plus(educatorLeft),
  };
  return { ...lines, incomeTaxPaid, propertyTaxPaid, topBracketCut: ZERO, total: sum(Object.values(lines)) };
}

/** `inTopBracket` is the income that would be taxed at the top rate if nothing were itemized. */
export function withTopBracketLimit(
  { itemizedLimit }: FederalIncomeTaxTables,
  schedule: ScheduleA,
  inTopBracket: Money,
  sheet: Worksheet,
): ScheduleA {
  const limited = min(schedule.total, inTopBracket);
  if (!itemizedLimit || limited.eq(0)) return schedule;
  const { name, share } = sheet.use(itemizedLimit);
  const topBracketCut = sheet.step(name, limited.times(share.parts).div(share.of));
  return { ...schedule, topBracketCut, total: schedule.total.minus(topBracketCut) };
}

/** For a return that does itemize. */
export function noteItemizing(tables: FederalIncomeTaxTables, filer: FederalFiler, sheet: Worksheet): void {
  if (paidFor(filer.people, 'mortgage_interest').eq(0)) return;
  const { debtUpTo } = sheet.use(expectFigures(tables.mortgageInterestDeduction, 'mortgage interest'));
  sheet.assume(mortgageWithinLimit({ debt: forStatus(debtUpTo, filer.status) }));
}

/** Itemizing is tried only if an expense was given, so say when the state's tax alone would make it pay. */
export function noteItemizingNotTried(
  tables: FederalIncomeTaxTables,
  household: Household,
  { deductions, adjustedGrossIncome, tax, minimumTax }: FederalReturn,
  sheet: Worksheet,
): void {
  if (!tables.stateTaxDeduction || deductions.scheduleA || tax.eq(0) || minimumTax.gt(0)) return;
  const paid = incomeTaxPaidDuringYear(household);
  const allowed = cappedTaxes(tables, { status: household.filingStatus, adjustedGrossIncome }, paid, new Worksheet());
  if (allowed.gt(deductions.standard)) sheet.assume(stateTaxWorthItemizing({ paid, standard: deductions.standard }));
}

function incomeTaxPaidDuringYear(household: Household): Money {
  const withheld = withheldFrom(household).filter(({ category }) => category === 'state' || category === 'local');
  return totalAmount(withheld).plus(statePaymentsDuringYear(household));
}

function shareOfIncome({ adjustedGrossIncome }: FederalFiler, share: number): Money {
  return max(adjustedGrossIncome, ZERO).times(share);
}

function medical(tables: FederalIncomeTaxTables, filer: FederalFiler, sheet: Worksheet): Money {
  const paid = paidFor(filer.people, 'medical');
  if (paid.eq(0)) return ZERO;
  const rule = sheet.use(expectFigures(tables.medicalDeduction, 'medical costs'));
  const floor = shareOfIncome(filer, rule.floorShare);
  if (paid.lte(floor))
    return noBenefit(tables, 'medical', { reason: 'under-floor', floor, share: rule.floorShare }, sheet);
  return sheet.step(rule.name, paid.minus(floor));
}

function cappedTaxes(
  tables: FederalIncomeTaxTables,
  filer: Pick<FederalFiler, 'status' | 'adjustedGrossIncome'>,
  paid: Money,
  sheet: Worksheet,
): Money {
  if (paid.eq(0)) return ZERO;
  const { name, cap, phaseOut, share } = sheet.use(expectFigures(tables.stateTaxDeduction, 'state and local taxes'));
  const above = forStatus(phaseOut.above, filer.status);
  const reduced = phasedOut(money(cap), filer.adjustedGrossIncome, { by: 'rate', above, rate: phaseOut.rate });
  return sheet.step(name, min(paid, max(reduced, phaseOut.downTo).times(forStatus(share, filer.status))));
}

function mortgageInsurance(tables: FederalIncomeTaxTables, filer: FederalFiler, sheet: Worksheet): Money {
  const paid = paidFor(filer.people, 'mortgage_insurance');
  if (paid.eq(0)) return ZERO;
  const { name, phaseOut } = sheet.use(expectFigures(tables.mortgageInsuranceDeduction, 'mortgage insurance'));
  const [above, step] = [forStatus(phaseOut.above, filer.status), forStatus(phaseOut.step, filer.status)];
  const reduction = phaseOut.reductionRate;
  const share = phasedOut(money(1), filer.adjustedGrossIncome, { by: 'started-steps', above, step, reduction });
  if (share.gt(0)) return sheet.step(name, paid.times(share));
  const endsAt = money(step).div(reduction).minus(step).plus(above);
  return noBenefit(tables, 'mortgage_insurance', { reason: 'income', endsAt }, sheet);
}

/** Gifts in cash have first call on the limit. */
function charity(tables: FederalIncomeTaxTables, filer: FederalFiler, sheet: Worksheet): Money {
  const [cash, property] = [paidFor(filer.people, 'charity'), paidFor(filer.people, 'charity_noncash')];
  const given = cash.plus(property);
  if (given.eq(0)) return ZERO;
  const rule = sheet.use(expectFigures(tables.charityDeduction, 'gifts to charity'));
  const propertyLimit = expectFigures(tables.noncashGiftLimit, 'gifts of property');
  const cashAllowed = min(cash, shareOfIncome(filer, rule.cashShare));
  const propertyAllowed = min(property, excess(shareOfIncome(filer, propertyLimit.share), cashAllowed));
  if (propertyAllowed.lt(property)) sheet.use(propertyLimit);
  const allowed = cashAllowed.plus(propertyAllowed);
  if (allowed.lt(given)) sheet.warn(giftsCarriedForward({ given, allowed }));
  return sheet.step(rule.name, excess(allowed, shareOfIncome(filer, rule.floorShare)));
}
