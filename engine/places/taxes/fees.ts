// Flat fees for working in a place, spread evenly over the year's checks.

import {
  exemptForLowEarnings,
  feeDue,
  monthlyFeeSpread,
  schoolFeeStillOwed,
  yearlyFeeSpread,
} from '../../../notes/local-taxes.ts';
import { doubtfulFigure } from '../../../notes/tables.ts';
import { PERIODS_PER_YEAR } from '../../model/job.ts';
import { type Money, max, money, roundDownToCent, ZERO } from '../../model/money.ts';
import { earned } from '../../model/pay-items.ts';
import type { Worksheet } from '../../model/worksheet.ts';
import type { TaxOfKind } from '../../tables/schemas/local-taxes.ts';
import type { Assessment, Basis, Figured } from './basis.ts';

const TIMES_A_YEAR = { week: PERIODS_PER_YEAR.weekly, month: PERIODS_PER_YEAR.monthly, year: 1 } as const;

export function fee(tax: TaxOfKind<'fee'>, assessment: Assessment, sheet: Worksheet): Figured {
  const { placeName, lineId, basis } = assessment;
  const { amount = 0, earningsFrom = 0, earningsAbove = 0, caution } = tax.places[placeName] ?? {};
  const periods = PERIODS_PER_YEAR[basis.frequency];
  const times = TIMES_A_YEAR[tax.per];
  const wageBase = earned(basis.regular).plus(earned(basis.bonus));

  const earnings = tax.per === 'year' ? yearlyEarnings(basis) : atThisPace(basis, times);
  sheet.step(`Earnings in a ${tax.per}`, earnings);
  // The regular checks carry the whole fee, so a bonus paid by itself adds none.
  if (earned(basis.regular).eq(0)) return { wageBase, amount: ZERO };
  if (earnings.lt(earningsFrom) || earnings.lte(earningsAbove)) {
    noteLowEarnings(tax, assessment, sheet);
    return { wageBase, amount: ZERO };
  }

  if (caution) sheet.warn(doubtfulFigure(caution));
  if (tax.per === 'month' && periods > times) {
    sheet.assume(monthlyFeeSpread({ place: placeName, amount }));
  }
  if (basis.isOneCheck && amount <= (tax.lumpSumUpTo ?? 0)) {
    sheet.assume(yearlyFeeSpread({ place: placeName, amount, lineId }));
  } else if (tax.exempts) {
    sheet.assume(feeDue({ fee: tax.name, exempts: tax.exempts, lineId }));
  }
  const share = sheet.step('Fee for the year', money(amount).times(times)).div(periods);
  return { wageBase, amount: tax.roundsDown ? roundDownToCent(share) : share };
}

function atThisPace({ regular, bonus, frequency }: Basis, timesAYear: number): Money {
  return earned(regular).times(PERIODS_PER_YEAR[frequency]).div(timesAYear).plus(earned(bonus));
}

/** What the year will come to if pay goes on like this, or has already come to if that is more. */
export function yearlyEarnings(basis: Basis): Money {
  const [atPace, onCheck] = [atThisPace(basis, 1), earned(basis.regular).plus(earned(basis.bonus))];
  return basis.earlierGross.ask((earlier) => max(atPace, earlier.plus(onCheck)));
}

function noteLowEarnings(tax: TaxOfKind<'fee'>, { placeName, basis }: Assessment, sheet: Worksheet): void {
  const { earningsFrom = 0, unexempted } = tax.places[placeName] ?? {};
  if (!tax.lowEarningsTerms) return;
  const exemption = { place: placeName, fee: tax.name, earningsFrom };
  sheet.assume(exemptForLowEarnings({ ...exemption, terms: tax.lowEarningsTerms, onCheck: basis.isOneCheck }));
  if (unexempted) {
    sheet.warn(schoolFeeStillOwed({ ...exemption, amount: unexempted }));
  }
}
