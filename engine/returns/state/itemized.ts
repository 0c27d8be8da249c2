// A state's itemized deductions: the federal items that it allows, under its own limits.
import { excess, type Money, max, min, money, sum, ZERO } from '../../model/money.ts';
import { forStatus } from '../../tables/read.ts';
import type { Itemized, ItemizedItem } from '../../tables/schemas/state-itemized.ts';
import { afterPhaseOut } from './figures.ts';
import { hasOnlyFederalTotal, type StateFiler } from './filer.ts';
import { type ReturnSoFar, readMeasure, readTerms } from './lines.ts';

/** Nothing if the state does not let this filer itemize. */
export function itemizedTotal(rule: Itemized, soFar: ReturnSoFar): Money | undefined {
  const { filer } = soFar;
  if (rule.choice !== 'free' && filer.federal.deductions.itemized.eq(0)) return undefined;
  if (Array.isArray(rule.items) && hasOnlyFederalTotal(filer.household)) return undefined;
  const total = Array.isArray(rule.items) ? limitedItems(rule, rule.items, soFar) : federalTotal(rule, filer);
  if (!rule.phaseOut || total.eq(0)) return total;
  return afterPhaseOut(total, rule.phaseOut, filer, readMeasure(rule.readOn, { soFar }));
}

function federalTotal({ items }: Itemized, { federal: { deductions } }: StateFiler): Money {
  const { itemized, standard, scheduleA } = deductions;
  if (items === 'federal-total' || !scheduleA) return itemized;
  const incomeTaxDeducted = min(scheduleA.incomeTaxPaid, excess(scheduleA.taxes, scheduleA.propertyTaxPaid));
  return max(itemized.minus(incomeTaxDeducted), min(standard, itemized));
}

function limitedItems(rule: Itemized, items: readonly ItemizedItem[], soFar: ReturnSoFar): Money {
  const { filer, stateAgi } = soFar;
  const { cap, limit, cuts = [], giftsOnly } = rule;
  const totalOf = (some: readonly ItemizedItem[]): Money => sum(some.map((item) => amountOfItem(item, rule, soFar)));
  const all = totalOf(items);
  if (all.eq(0)) return ZERO;
  if (giftsOnly && stateAgi.gt(giftsOnly.above)) return totalOf(['gifts']).times(giftsOnly.share);

  const capped = cap ? all.minus(excess(totalOf(cap.items), cap.amount)) : all;
  const limited = capped.minus(items.includes('medical') ? totalOf(['medical']) : ZERO);
  let total = capped;
  if (limit && limited.gt(0)) {
    const bearing = limit.sharedWithIncomeTax ? limited.plus(totalOf(['income-tax'])) : limited;
    const left = afterPhaseOut(bearing, limit.phaseOut, filer, readMeasure(limit.readOn, { soFar }));
    total = capped.minus(bearing.minus(left).times(limited).div(bearing));
  }
  const shareCut = cuts.map(({ share, above, span }) =>
    min(excess(stateAgi, forStatus(above, filer.status)).div(span), 1).times(share),
  );
  return total.times(money(1).minus(sum(shareCut)));
}

function amountOfItem(item: ItemizedItem, { medicalFloor }: Itemized, soFar: ReturnSoFar): Money {
  const { federal, ficaTax, payrollEarners } = soFar.filer;
  if (item === 'payroll-taxes') return ficaTax.plus(sum(payrollEarners.map((each) => each.selfEmploymentTax)));
  const { scheduleA } = federal.deductions;
  if (!scheduleA) return ZERO;
  switch (item) {
    case 'mortgage-interest':
      return scheduleA.mortgageInterest;
    case 'property-tax':
      return scheduleA.propertyTaxPaid;
    case 'income-tax':
      return scheduleA.incomeTaxPaid;
    case 'gifts':
      return scheduleA.charity;
    case 'medical':
      if (medicalFloor === undefined) return scheduleA.medical;
      return excess(readTerms('medical', { soFar }), soFar.stateAgi.times(medicalFloor));
  }
}
