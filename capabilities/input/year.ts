// The fields that describe a job's year of checks, and the rules between them.
import { yearOf } from '../../engine/model/calendar.ts';
import { HOLIDAY_PAY } from '../../engine/model/job.ts';
import { earlierYearOf } from '../../engine/paycheck/ytd/totals.ts';
import { inDateOrder } from '../../engine/planning/year/events.ts';
import {
  eventOutsideYear,
  ignoredWithLastYear,
  newPayTypeNeedsPay,
  payTypeRequired,
  withheldNeedsGross,
} from '../../notes/job-fields.ts';
import { type CrossCheck, inputObject, listOf } from './containers.ts';
import { eventField } from './event.ts';
import { choice, date, dollars } from './fields.ts';
import { checkHolidayPay } from './holiday-pay.ts';
import { MAX_BONUS } from './items.ts';
import { payFrom } from './job.ts';
import { type JobYearRequest, requestAfter } from './read-year.ts';
import type { Fault } from './reader.ts';
import { checkStubTerms, stubFields, withheldPerCheckField } from './stub.ts';

const MOST_EVENTS = 120;

const withheld = dollars(MAX_BONUS).optional();

export const jobYearFields = {
  ...stubFields,
  payDate: date().describe('The date of the first check to figure; the rest follow to 31 December'),
  lastPayDate: date().optional().describe('For a job that ends during the year: no check comes after this date'),
  holidayPay: choice(HOLIDAY_PAY)
    .optional()
    .describe(
      "A weekly or biweekly check due on a bank holiday is paid the business day 'before' (the default) or 'after'",
    ),
  bonus: stubFields.bonus.describe('A bonus that is paid once, on the first check'),
  events: listOf(eventField, 0, MOST_EVENTS)
    .optional()
    .describe(
      'Dated changes, such as a raise, a bonus, a move or a new w4. What an event leaves out stays as it was, and a list replaces the one before',
    ),
  withheldPerCheck: withheldPerCheckField,
  ytdWithheld: inputObject({
    federal: withheld.describe('Federal income tax'),
    state: withheld.describe('State income tax'),
    local: withheld.describe('Local tax'),
  })
    .optional()
    .describe('Dollars withheld this year before the first check; estimated from ytd by default'),
};

const checkPay = payFrom('annualSalary', 'workweeks', 'earnings');

type YearCheck = CrossCheck<JobYearRequest>;

function inTurn(...checks: YearCheck[]): YearCheck {
  return (...args) => {
    for (const check of checks) check(...args);
  };
}

const checkWithheld: YearCheck = (input, fail, ignore) => {
  if (input.ytdWithheld && input.payDate && earlierYearOf(input.ytd, input.payDate)) {
    ignore('ytdWithheld', ignoredWithLastYear);
  } else if (Object.values(input.ytdWithheld ?? {}).some(Boolean) && !input.ytd?.gross) {
    fail('ytdWithheld', withheldNeedsGross());
  }
};

/** Each event must fall in the year, and the job must still be valid after it. */
export const checkEvents: CrossCheck<JobYearRequest, 'events'> = ({ events = [], ...start }, fail) => {
  const year = start.payDate && yearOf(start.payDate);
  let job = start;
  for (const event of inDateOrder(events)) {
    const blame = (field: string, message: Fault['note'] | string): void =>
      fail('events', message, [events.indexOf(event), field]);
    if (year && yearOf(event.date) !== year) blame('date', eventOutsideYear({ year }));
    const keepsPay = !(event.grossPerPeriod || event.annualSalary || event.workweeks);
    if (keepsPay && job.grossPerPeriod && event.payType && event.payType !== job.payType) {
      blame('grossPerPeriod', newPayTypeNeedsPay());
    }
    job = requestAfter(job, event);
    const ignore = (): void => {};
    for (const check of [checkStubTerms, checkPay]) {
      check(job, (field, message) => field in event && blame(field, message), ignore, ignore);
    }
    if (event.grossPerPeriod && !job.payType) blame('payType', payTypeRequired());
  }
};

export const checkJobYear = inTurn(checkStubTerms, checkPay, checkEvents, checkHolidayPay, checkWithheld);

/** A household's job takes no `workweeks`, so a refusal must not offer them. */
export const checkHouseholdJobYear = inTurn(
  checkStubTerms,
  payFrom('annualSalary', 'earnings'),
  checkEvents,
  checkHolidayPay,
  checkWithheld,
);
