import { DAYS_BETWEEN_CHECKS } from '../../engine/paycheck/checks-so-far.ts';
import { ignoredOnFixedDays, ignoredWithoutPaydays } from '../../notes/job-fields.ts';
import type { CrossCheck } from './containers.ts';
import type { JobYearRequest } from './read-year.ts';

/** A holiday moves only a weekly or biweekly check whose date follows from the first. It runs once `frequency` is filled in. */
export const checkHolidayPay: CrossCheck<Pick<JobYearRequest, 'holidayPay' | 'frequency' | 'payDate'>, 'holidayPay'> = (
  { holidayPay, frequency, payDate },
  _fail,
  ignore,
) => {
  if (!holidayPay || !frequency) return;
  if (!(frequency in DAYS_BETWEEN_CHECKS)) ignore('holidayPay', ignoredOnFixedDays);
  else if (!payDate) ignore('holidayPay', ignoredWithoutPaydays);
};
