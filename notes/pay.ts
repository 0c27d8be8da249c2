// What is assumed about a job's pay and hours, and what the caller may not have meant.
import { formatUsd } from '../engine/model/money.ts';
import type { EarningKind } from '../engine/model/pay-items.ts';
import type { DailyOvertime } from '../engine/tables/schemas/pay.ts';
import { note, sentences } from './note.ts';
import { inWords } from './plain-terms.ts';

export const givenTwice = note(
  'GIVEN_TWICE',
  ({ field, sameAs }: { field: string; sameAs: string }, { name }) =>
    `${name(field)} and ${name(sameAs)} are the same, and both are counted. If they are one item, leave one out.`,
);

export const fractionOfCashPay = note(
  'FRACTION_OF_CASH_PAY',
  () =>
    'A percentage deduction is taken from cash earnings only, even where a non-cash earning is marked for retirement. To deduct for that earning, give the deduction as an amount.',
);

export const fractionOfRegularPay = note('FRACTION_OF_REGULAR_PAY', (_, { name, shortName, has, isPerson }) =>
  sentences(
    'A percentage deduction is not taken from a bonus, commission or other supplemental pay.',
    has('earnings.retirement') &&
      (isPerson
        ? `If it is, choose ${name('earnings.retirement')}.`
        : `If it is, set ${shortName('earnings.retirement')} to true on that earning.`),
  ),
);

export const earningOnEveryCheck = note(
  'EARNING_EVERY_CHECK',
  ({ kind, amount, checks }: { kind: EarningKind; amount: number; checks: number }, { shortName, isPerson }) =>
    sentences(
      `The ${isPerson ? inWords(kind) : kind} of ${formatUsd(amount)} is counted on each of the year's ${checks} checks.`,
      `If that is the year's total, ${isPerson ? 'give it as an amount a year' : `set its ${shortName('earnings.per')} to 'year'`}.`,
    ),
);

export const earningSpreadOverYear = note(
  'EARNING_SPREAD',
  ({ kind, amount, checks }: { kind: EarningKind; amount: number; checks: number }, { shortName, isPerson }) =>
    sentences(
      `The ${isPerson ? inWords(kind) : kind} of ${formatUsd(amount)} a year is divided over ${checks} checks, so this check has only one share of it.`,
      `If this check pays all of it, ${isPerson ? 'give it as an amount for the check' : `leave out its ${shortName('earnings.per')}`}.`,
    ),
);

export const hoursNotUsed = note(
  'HOURS_NOT_USED',
  (_, { name, value }) =>
    `${name('hoursPerWeek')} is not used, since a salary does not depend on hours. For a wage, set ${name('payType')} to ${value('payType', 'hourly')}.`,
);

export const noHours = note(
  'NO_HOURS',
  ({ usualHours }: { usualHours: number }, { name }) =>
    `${name('hoursPerWeek')} is 0, so the wage pays nothing. Leave it out for ${usualHours} hours a week.`,
);

export const allAtStraightTime = note(
  'STRAIGHT_TIME',
  ({ hours, afterHours }: { hours: number; afterHours: number }, { name }) =>
    `All ${hours} hours a week are paid at straight time. If those above ${afterHours} are overtime, set ${name('hoursPerWeek')} to ${afterHours} and give them as ${name('overtimeHoursPerWeek')}.`,
);

export const overtimeNotQualified = note(
  'OVERTIME_NOT_QUALIFIED',
  ({ afterHours }: { afterHours: number }) =>
    `Only overtime for hours above ${afterHours} a week qualifies for the federal overtime deduction.`,
);

interface DailyRule {
  state: string;
  rule: Pick<DailyOvertime, 'afterHours' | 'unless'>;
}

function requirement({ state, rule: { afterHours } }: DailyRule): string {
  return `${state} requires overtime ${afterHours ? `after ${afterHours} hours in a day` : 'on a seventh day of work'}`;
}

export const dailyOvertimeUnknown = note('DAILY_OVERTIME_UNKNOWN', (daily: DailyRule, { name, isPerson }) =>
  sentences(
    `${requirement(daily)}. That overtime is left out.`,
    isPerson ? "Give each day's hours to count it." : `Give each entry of ${name('workweeks')} its day, from 1 to 7.`,
  ),
);

export const dailyOvertimeApplied = note(
  'DAILY_OVERTIME',
  (daily: DailyRule) =>
    `${requirement(daily)}. That rule is applied here, and the real pay may differ if ${daily.rule.unless}.`,
);

export const noDailyOvertime = note(
  'NO_DAILY_OVERTIME',
  (daily: DailyRule, { name, isPerson }) =>
    `${requirement(daily)}, but only ${name('overtimeHoursPerWeek')} is counted as overtime. To count daily overtime, give a pay stub each day's hours${isPerson ? '' : ` in ${name('workweeks')}`}.`,
);
