import * as z from 'zod';
import type { Frequency } from '../../engine/model/job.ts';
import { isRecord } from '../../engine/model/records.ts';
import { DAYS_IN_A_WEEK, hoursByDay, hoursIn } from '../../engine/paycheck/pay/workweeks.ts';
import { overtimeWithWorkweeks, regularPayTwice, tooManyWorkweeks } from '../../notes/job-fields.ts';
import { type CrossCheck, inputObject, listOf } from './containers.ts';
import { between, hourlyRate, wholeNumber } from './fields.ts';
import { HOURS_IN_A_WEEK, MAX_HOURLY_WAGE } from './job.ts';
import type { StubRequest } from './read-job.ts';

/** The workweeks that a pay period can touch. A month's first and last may be partial. */
const MOST_WORKWEEKS: Readonly<Record<Frequency, number>> = {
  weekly: 1,
  biweekly: 2,
  semimonthly: 4,
  monthly: 6,
  annual: 54,
};

const HOURS_IN_A_DAY = 24;

const hoursAtRate = inputObject({
  hours: between(0, HOURS_IN_A_WEEK).describe('Hours worked at this rate, overtime hours included'),
  rate: hourlyRate(MAX_HOURLY_WAGE).describe('The base rate in dollars an hour, without any overtime premium'),
  day: wholeNumber(1, DAYS_IN_A_WEEK).optional().describe("The day of the workweek, for a state's daily overtime"),
});

// The entries of a flat list could be weeks, or rates within one week, and overtime differs between the two.
const workweek = z.preprocess(
  (week, context) => {
    if (isRecord(week))
      context.addIssue('must be a list, one for each week: one week is [[{"hours": 40, "rate": 20}]]');
    return week;
  },
  listOf(hoursAtRate, 0, 50),
);

export const workweeksField = listOf(workweek, 1, MOST_WORKWEEKS.annual);

export const checkWorkweeks: CrossCheck<Omit<StubRequest, 'bonus'>> = (
  { workweeks, grossPerPeriod, payType, overtimeHoursPerWeek, frequency },
  fail,
) => {
  if (!workweeks) return;
  const repeatsWage = payType === 'hourly' && workweeks.flat().some(({ rate }) => rate === grossPerPeriod);
  if (grossPerPeriod && !repeatsWage) fail('workweeks', regularPayTwice({ other: 'grossPerPeriod' }));
  if (overtimeHoursPerWeek) {
    fail('overtimeHoursPerWeek', overtimeWithWorkweeks());
  }
  if (frequency && workweeks.length > MOST_WORKWEEKS[frequency]) {
    const most = MOST_WORKWEEKS[frequency];
    fail('workweeks', tooManyWorkweeks({ weeks: workweeks.length, frequency, most }));
  }
  const overfull = workweeks.findIndex((week) => hoursIn(week) > HOURS_IN_A_WEEK);
  if (overfull >= 0) fail('workweeks', `has more than ${HOURS_IN_A_WEEK} hours in week ${overfull + 1}`);
  const mixed = workweeks.findIndex(
    (week) => week.some(({ day }) => day) && week.some(({ day, hours }) => !day && hours > 0),
  );
  if (mixed >= 0)
    fail('workweeks', `gives a day for only some entries of week ${mixed + 1}; give it for all or for none`);
  const longDay = workweeks.findIndex(
    (week) => week[0]?.day && hoursByDay(week).some((hours) => hours > HOURS_IN_A_DAY),
  );
  if (longDay >= 0) fail('workweeks', `has more than ${HOURS_IN_A_DAY} hours on one day of week ${longDay + 1}`);
};
