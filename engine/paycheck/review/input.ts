// What a check's input leaves unsaid, and what the caller may not have meant by it.

import {
  aggregatedBonusAlone,
  creditsLookLikeCount,
  extraWithholdingWhileExempt,
  fewWorkweeks,
  hoursBesideWorkweeks,
  livesInWorkState,
  nonresidentAlienW4,
  noTaxTreaty,
  oldW4HasNoHeadOfHousehold,
  periodEndFarFromPayDate,
  plainW4Assumed,
} from '../../../notes/check-review.ts';
import { daysBetween } from '../../model/calendar.ts';
import { DEFAULT_HOURS_PER_WEEK, PERIODS_PER_YEAR, WEEKS_PER_YEAR } from '../../model/job.ts';
import type { Worksheet } from '../../model/worksheet.ts';
import { namesHome } from '../../places/names.ts';
import type { CheckInput } from '../input.ts';
import { hoursWorked } from '../pay/regular-pay.ts';
import { hoursIn } from '../pay/workweeks.ts';
import { reviewPayAmount } from './pay-amount.ts';

const LONGEST_USUAL_LAG_DAYS = 31;
/** No child or dependent brings a credit this small, so a smaller entry is likely a head count. */
const LARGEST_HEAD_COUNT = 20;

export function reviewInput(input: CheckInput, sheet: Worksheet): void {
  if (!input.w4 && input.workerType !== 'minister' && input.withheldPerCheck?.federal === undefined)
    sheet.assume(plainW4Assumed());
  if (!namesHome(input) && !input.dutyStateSlug) sheet.assume(livesInWorkState());
  if (input.nonresidentAlien) reviewNonresidentAlien(input, sheet);
  reviewPayAmount(input, sheet);
  warnOfDoubts(input, sheet);
}

function reviewNonresidentAlien({ filingStatus, w4, exemptFrom, treaty }: CheckInput, sheet: Worksheet): void {
  if (!treaty) sheet.assume(noTaxTreaty({ hasExemptions: exemptFrom !== undefined }));
  if (filingStatus !== 'single' || w4?.exempt) sheet.warn(nonresidentAlienW4());
}

function warnOfDoubts(input: CheckInput, sheet: Worksheet): void {
  const { w4 = {}, regularPay, frequency, payDate, periodEnd = payDate } = input;
  const workweeks = regularPay?.kind === 'workweeks' ? regularPay.weeks : undefined;

  if (frequency !== 'annual' && Math.abs(daysBetween(periodEnd, payDate)) > LONGEST_USUAL_LAG_DAYS) {
    sheet.warn(periodEndFarFromPayDate());
  }
  if (w4.exempt && w4.extraWithholding) sheet.warn(extraWithholdingWhileExempt());
  if (w4.dependentCredits && w4.dependentCredits <= LARGEST_HEAD_COUNT) sheet.warn(creditsLookLikeCount());
  if (w4.allowances !== undefined && input.filingStatus === 'hoh') sheet.warn(oldW4HasNoHeadOfHousehold());
  if (input.supplementalMethod === 'aggregate' && hoursWorked(input) === 0 && !workweeks) {
    sheet.warn(aggregatedBonusAlone());
  }
  if (!workweeks) return;

  const weeks = Math.floor(WEEKS_PER_YEAR / PERIODS_PER_YEAR[frequency]);
  if (workweeks.length < weeks) sheet.warn(fewWorkweeks({ given: workweeks.length, weeks, frequency }));
  if (input.hoursPerWeek !== DEFAULT_HOURS_PER_WEEK && workweeks.some((week) => hoursIn(week) !== input.hoursPerWeek)) {
    sheet.warn(hoursBesideWorkweeks());
  }
}
