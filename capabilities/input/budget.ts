// The dates, the raise and the match of a job whose cost to its employer is budgeted.
import * as z from 'zod';
import { yearOf } from '../../engine/model/calendar.ts';
import { inputError } from '../../engine/model/errors.ts';
import { money, roundToCent } from '../../engine/model/money.ts';
import type { Match } from '../../engine/planning/employer-cost/hire.ts';
import { inDateOrder } from '../../engine/planning/year/events.ts';
import {
  givenTwoWays,
  payPeriodsUnknown,
  raiseNeedsSalaryOrWage,
  raiseOutsideYear,
} from '../../notes/employer-cost.ts';
import { frequencyAssumed } from '../../notes/job-fields.ts';
import { type CrossCheck, inputObject } from './containers.ts';
import { date, fraction, positiveDollars, unlessZero } from './fields.ts';
import { MAX_BONUS } from './items.ts';
import { decoded } from './placeholders.ts';
import type { PayRequest } from './read-job.ts';
import { type EventRequest, type JobYearRequest, requestAfter } from './read-year.ts';
import { readerOf, readWith } from './reader.ts';
import { jobYearFields } from './year.ts';

interface Raise {
  date: string;
  fraction?: number | undefined;
  annualSalary?: number | undefined;
}

const checkRaise: CrossCheck<Raise> = (raise, fail) => {
  if (raise.fraction && raise.annualSalary) fail('fraction', givenTwoWays({ other: 'raise.annualSalary' }));
  if (!('fraction' in raise || 'annualSalary' in raise)) fail('fraction', 'is required, such as 0.03 for 3%');
};

export const budgetFields = {
  hireDate: date().optional().describe('The first day of work. One before the tax year means the whole year'),
  terminationDate: date().optional().describe('The last day of work. The last check pays for the days up to it'),
  payDate: date().optional().describe('The first check, in place of hireDate'),
  lastPayDate: jobYearFields.lastPayDate,
  holidayPay: jobYearFields.holidayPay,
  events: jobYearFields.events.describe('A raise, a bonus or a move, from the first check on or after date'),
  raise: inputObject(
    {
      date: date().describe('The first day at the higher pay'),
      fraction: unlessZero(fraction(1)).optional().describe('The raise as a fraction of the pay before it: 0.03 is 3%'),
      annualSalary: positiveDollars(MAX_BONUS)
        .optional()
        .describe('The new salary in dollars a year, in place of fraction'),
    },
    checkRaise,
  )
    .optional()
    .describe('A raise during the year. Without payDate, the pay period that holds its date is divided by days'),
};

type BudgetRequest = Pick<
  JobYearRequest,
  'annualSalary' | 'grossPerPeriod' | 'frequency' | 'lastPayDate' | 'events'
> & {
  payDate?: string | undefined;
  hireDate?: string | undefined;
  terminationDate?: string | undefined;
  raise?: Raise | undefined;
};

/** It runs before a job's own checks, which would take a salary to be paid biweekly. */
export const checkBudget: CrossCheck<BudgetRequest> = (job, fail, _ignore, fillIn) => {
  const { payDate, hireDate, terminationDate, lastPayDate, events, raise } = job;
  const isDated = payDate || hireDate || terminationDate || lastPayDate || events || raise;
  // Whole months divide a salary exactly, and a budget is kept by the month.
  if (isDated && 'annualSalary' in job && !('frequency' in job)) {
    fillIn('frequency', 'monthly', frequencyAssumed({ frequency: 'monthly' }));
  }
  if (payDate && hireDate) fail('hireDate', givenTwoWays({ other: 'payDate' }));
  if (terminationDate && lastPayDate) fail('terminationDate', givenTwoWays({ other: 'lastPayDate' }));
  if (terminationDate && payDate) fail('terminationDate', payPeriodsUnknown());
  if (raise?.fraction && !job.annualSalary && !job.grossPerPeriod) fail('raise', raiseNeedsSalaryOrWage());
  for (const [index, { exemptFrom }] of events?.entries() ?? []) {
    if (exemptFrom) fail('events', "cannot change during an employer's year", [index, 'exemptFrom']);
  }
};

/** Refused here, the date is not blamed on the event that the raise becomes. */
export function refuseRaiseOutside(year: number, { raise }: Pick<BudgetRequest, 'raise'>): void {
  if (raise && yearOf(raise.date) !== year) throw inputError('raise.date', raiseOutsideYear({ year }));
}

/** The request with its raise as an event. A raise by a fraction is of the pay as it stands on that date. */
export function withRaiseAsEvent<Request extends PayRequest & Pick<BudgetRequest, 'raise' | 'events'>>(
  request: Request,
): Request {
  const { raise, events = [] } = request;
  if (!raise) return request;
  const earlier = inDateOrder(events).filter(({ date }) => date <= raise.date);
  const { annualSalary, grossPerPeriod = 0 } = earlier.reduce<PayRequest>(requestAfter, request);
  if (!raise.annualSalary && !annualSalary && !grossPerPeriod) throw inputError('raise', raiseNeedsSalaryOrWage());
  const raised = (pay: number): number => roundToCent(money(pay).times(money(raise.fraction ?? 0).plus(1))).toNumber();
  const salary = raise.annualSalary ?? (annualSalary && raised(annualSalary));
  const event: EventRequest = {
    date: raise.date,
    ...(salary ? { annualSalary: salary } : { grossPerPeriod: raised(grossPerPeriod) }),
  };
  return { ...request, events: [...events, event] };
}

const matchTerms = inputObject({
  fraction: fraction(4).describe("The fraction of the worker's contribution that is matched: 0.5 is 50 cents a dollar"),
  upTo: unlessZero(fraction(1))
    .optional()
    .describe('Contributions are matched up to this fraction of pay; all of them by default'),
});

const shareOfPay = fraction(1);

/** A plain share, such as 4%, is a match of each dollar up to that share of pay. */
export const matchField = readWith(z.union([matchTerms, shareOfPay]), (sent, reader) =>
  readerOf(typeof decoded(sent) === 'object' ? matchTerms : shareOfPay)(sent, reader),
);

export function readMatch(match: z.output<typeof matchField> | undefined): Match | undefined {
  return typeof match === 'number' ? { fraction: match > 0 ? 1 : 0, upTo: match, isTakenInFull: true } : match;
}
