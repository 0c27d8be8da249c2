// What a job pays through its year, check by check. Only the pay is figured, since the worker's taxes cost the employer nothing.

import {
  eventAfterJobEnds,
  hiredAfterYear,
  lastsWholeYear,
  leftBeforeStart,
  oneCheckHasNoMonths,
  paidFromFirstCheck,
  paidToTermination,
  raiseOnWholeCheck,
  raiseProrated,
} from '../../../notes/employer-cost.ts';
import { yearHasExtraCheck } from '../../../notes/pay-year.ts';
import {
  addDays,
  daysInclusive,
  type IsoDate,
  lastDayOf,
  monthIn,
  monthsBefore,
  yearOf,
} from '../../model/calendar.ts';
import { inputError } from '../../model/errors.ts';
import { type Frequency, type Job, PERIODS_PER_YEAR } from '../../model/job.ts';
import { Ledger } from '../../model/ledger.ts';
import { type Money, money, roundToCent, shareToCent, ZERO } from '../../model/money.ts';
import type { Pay } from '../../model/pay-items.ts';
import { fixed } from '../../model/payday.ts';
import type { LocalityChoice } from '../../model/whereabouts.ts';
import type { Worksheet } from '../../model/worksheet.ts';
import { deductionPostings } from '../../paycheck/check.ts';
import { DAYS_BETWEEN_CHECKS, HALF_MONTH } from '../../paycheck/checks-so-far.ts';
import type { CheckInput } from '../../paycheck/input.ts';
import { annualPay, buildPayItems } from '../../paycheck/pay/build-pay-items.ts';
import { warnOfRepeatedEarnings } from '../../paycheck/pay/earnings.ts';
import { regularPayOnCheck } from '../../paycheck/pay/regular-pay.ts';
import { reviewPayAmount } from '../../paycheck/review/pay-amount.ts';
import type { Tables } from '../../tables/load.ts';
import { jobAfterEvents, paydaysOfJob, withStateSlugs } from '../year/checks.ts';
import {
  inDateOrder,
  type JobEvent,
  type OneOffMethod,
  refuseEventsOutside,
  withOneOffPay,
  withoutOneOffPay,
} from '../year/events.ts';
import { type Schedule, type ScheduledCheck, usualFirstPayDate } from '../year/pay-dates.ts';

export interface BudgetedJob extends Job, LocalityChoice, OneOffMethod, Pick<Schedule, 'lastPayDate' | 'holidayPay'> {
  /** The first check. */
  payDate?: IsoDate | undefined;
  /** The first day of work, in place of `payDate`. It may be in an earlier year. */
  hireDate?: IsoDate | undefined;
  /** The last day of work, in place of `lastPayDate`. It may be in a later year. */
  terminationDate?: IsoDate | undefined;
  events?: readonly JobEvent[] | undefined;
  /** The day from which an event's new pay is earned. The check whose period holds it pays the days before at the old rate. */
  raiseDate?: IsoDate | undefined;
}

export interface BudgetedPayment {
  /** `YYYY-MM`. */
  month: string;
  /** As it stands at this payment. */
  job: Job & LocalityChoice;
  pay: Pay;
  /** The months of work that it pays for. */
  months: Money;
}

export const MONTHS = PERIODS_PER_YEAR.monthly;

export function paymentsOf(tables: Tables, job: BudgetedJob, sheet: Worksheet): BudgetedPayment[] {
  const isHiredThisYear = job.hireDate !== undefined && yearOf(job.hireDate) >= tables.taxYear;
  const isDated = job.payDate || job.lastPayDate || job.events || isHiredThisYear || lastDayIn(tables.taxYear, job);
  return isDated ? checksOf(tables, withStateSlugs(tables, job), sheet) : evenMonths(tables, job, sheet);
}

/** Each month takes a twelfth, rounded so that the twelve add up to the year. */
function evenMonths(tables: Tables, job: BudgetedJob, sheet: Worksheet): BudgetedPayment[] {
  sheet.assume(lastsWholeYear());
  const pay = annualPay(tables, job, sheet);
  return Array.from({ length: MONTHS }, (_, index) => ({
    month: `${tables.taxYear}-${String(index + 1).padStart(2, '0')}`,
    job,
    pay: pay.map(({ kind, amount }) => ({
      kind,
      amount: shareToCent(amount.times(index + 1), MONTHS).minus(shareToCent(amount.times(index), MONTHS)),
    })),
    months: money(1),
  }));
}

function checksOf(tables: Tables, input: BudgetedJob, sheet: Worksheet): BudgetedPayment[] {
  const { frequency, events = [] } = input;
  const { shareOfFirst, paysFrom, ...first } = firstCheckOf(tables.taxYear, input);
  refuseEventsOutside(tables.taxYear, events);
  if (frequency === 'annual') throw inputError('frequency', oneCheckHasNoMonths());
  const usualChecks = paydaysOfJob(tables, { ...input, ...first }, sheet).map(
    (payday, index): BudgetedCheck => ({ ...payday, share: index === 0 ? shareOfFirst : money(1) }),
  );
  const lastDay = lastDayIn(tables.taxYear, input);
  const checks = lastDay ? endingOn(lastDay, usualChecks, paysFrom, frequency) : usualChecks;
  sheet.assume(paidFromFirstCheck({ payDate: checks[0]?.paid ?? first.payDate, isPartial: shareOfFirst.lt(1) }));
  if (lastDay) sheet.assume(paidToTermination({ date: lastDay }));

  let [job, pending, ledger]: [CheckInput, JobEvent[], Ledger] = [
    { ...input, ...first },
    inDateOrder(events),
    new Ledger(),
  ];
  reviewPayAmount(job, sheet);
  warnOfRepeatedEarnings(job, sheet);
  const payments = checks.map(({ due, paid, share }, index): BudgetedPayment => {
    const reached = pending.filter(({ date }) => date <= paid || date <= due);
    pending = pending.slice(reached.length);
    const before = job;
    const previous = checks[index - 1];
    const atOldPay = shareBeforeRaise(input, previous ? addDays(previous.due, 1) : paysFrom, due, sheet);
    job = jobAfterEvents(tables, index === 0 ? job : withoutOneOffPay(job), reached, sheet);
    const isExtraCheck = index >= PERIODS_PER_YEAR[frequency];
    const window = {
      frequency,
      checks: 1,
      isOneCheck: true,
      payday: fixed({ payDate: paid, ytd: ledger }),
      isExtraCheck,
    };
    const month = monthIn(paid);
    const pay = sheet.withoutSteps(() => {
      const now = regularPayOnCheck(tables, job, sheet);
      const old = atOldPay.gt(0) ? regularPayOnCheck(tables, before, sheet) : now;
      const part = (of: 'gross' | 'overtimePremium'): Money =>
        now[of].minus(now[of].minus(old[of]).times(atOldPay)).times(share);
      const regular = { gross: part('gross'), overtimePremium: roundToCent(part('overtimePremium')) };
      return buildPayItems(tables, withOneOffPay(job, reached), regular, window, sheet).all;
    });
    ledger = ledger.plus(deductionPostings(tables, pay, paid));
    const months = isExtraCheck ? ZERO : share.times(MONTHS).div(PERIODS_PER_YEAR[frequency]);
    return { month, job, pay, months };
  });
  const usual = PERIODS_PER_YEAR[frequency];
  if (payments.length > usual) sheet.warn(yearHasExtraCheck({ frequency, usual, hasYearlyItems: false }));
  for (const { date } of pending) sheet.warn(eventAfterJobEnds({ date }));
  return payments;
}

/** The part of a check's days that come before the raise, if the raise falls among them. */
function shareBeforeRaise({ raiseDate, payDate }: BudgetedJob, from: IsoDate, to: IsoDate, sheet: Worksheet): Money {
  if (!raiseDate || raiseDate <= from || raiseDate > to) return ZERO;
  // A first pay date does not say which days each check pays for.
  if (payDate) {
    sheet.assume(raiseOnWholeCheck());
    return ZERO;
  }
  const [daysAfter, days] = [daysInclusive(raiseDate, to), daysInclusive(from, to)];
  sheet.assume(raiseProrated({ daysAfter, days }));
  return money(days - daysAfter).div(days);
}

/** `share` is the part of a whole pay period that it pays for. */
type BudgetedCheck = ScheduledCheck & { share: Money };

/** Undefined if the job outlasts the year. */
function lastDayIn(year: number, { terminationDate }: BudgetedJob): IsoDate | undefined {
  if (!terminationDate || terminationDate >= lastDayOf(year)) return undefined;
  if (yearOf(terminationDate) < year) throw inputError('terminationDate', leftBeforeStart({ start: `${year}-01-01` }));
  return terminationDate;
}

/** The last check comes on the last day of work, and pays for the days since the check before it. */
function endingOn(
  lastDay: IsoDate,
  checks: readonly BudgetedCheck[],
  paysFrom: IsoDate,
  frequency: Frequency,
): BudgetedCheck[] {
  if (lastDay < paysFrom) throw inputError('terminationDate', leftBeforeStart({ start: paysFrom }));
  const earlier = checks.filter(({ due }) => due < lastDay);
  const previous = earlier.at(-1);
  const from = previous ? addDays(previous.due, 1) : paysFrom;
  const share = money(daysInclusive(from, lastDay)).div(daysInclusive(...payPeriodFrom(from, frequency)));
  return [...earlier, { due: lastDay, paid: lastDay, share }];
}

/** `paysFrom` is the first day of work that the check pays for. */
type FirstCheck = Pick<Schedule, 'payDate' | 'holidayPay'> & { shareOfFirst: Money; paysFrom: IsoDate };

/** A hire's first check comes at the end of the first pay period, and pays for the days of it that were worked. */
function firstCheckOf(year: number, { payDate, hireDate, frequency, holidayPay }: BudgetedJob): FirstCheck {
  const whole = money(1);
  if (payDate) return { payDate, holidayPay, shareOfFirst: whole, paysFrom: payDate };
  if (!hireDate || yearOf(hireDate) < year) {
    const first = usualFirstPayDate(year, frequency);
    const days = daysInclusive(...payPeriodFrom(first, frequency));
    return { payDate: first, holidayPay: 'never', shareOfFirst: whole, paysFrom: addDays(first, 1 - days) };
  }
  if (yearOf(hireDate) > year) throw inputError('hireDate', hiredAfterYear({ year }));
  const [start, end] = payPeriodFrom(hireDate, frequency);
  const paidOn = yearOf(end) > year ? lastDayOf(year) : end;
  const shareOfFirst = money(daysInclusive(hireDate, paidOn)).div(daysInclusive(start, end));
  return { payDate: paidOn, holidayPay: 'never', shareOfFirst, paysFrom: hireDate };
}

/** A week or two that start on the day, or else the month or half month that holds it. */
function payPeriodFrom(day: IsoDate, frequency: Frequency): [start: IsoDate, end: IsoDate] {
  if (frequency === 'weekly' || frequency === 'biweekly') {
    return [day, addDays(day, DAYS_BETWEEN_CHECKS[frequency] - 1)];
  }
  const monthStart = `${monthIn(day)}-01`;
  const [middle, monthEnd] = [addDays(monthStart, HALF_MONTH - 1), addDays(monthsBefore(monthStart, -1), -1)];
  if (frequency !== 'semimonthly') return [monthStart, monthEnd];
  return day <= middle ? [monthStart, middle] : [addDays(middle, 1), monthEnd];
}
