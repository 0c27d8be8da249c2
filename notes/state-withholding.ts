// A state's withholding and payroll contributions on one check.
import { type Amount, formatRate, formatUsd } from '../engine/model/money.ts';
import { note } from './note.ts';

export const bonusWithoutRegularPay = note(
  'STATE_BONUS_WITHOUT_REGULAR_PAY',
  (_, { name }) =>
    `State withholding on this bonus may be too low, because it depends on regular pay and none was given. Set ${name('grossPerPeriod')} to see what the bonus adds.`,
);

export const minimumWithholding = note(
  'STATE_MINIMUM_WITHHOLDING',
  ({ rule, aboveEmployees, least }: { rule: string; aboveEmployees: number; least: Amount }) =>
    `${rule}: an employer with more than ${aboveEmployees} employees must withhold at least ${formatUsd(least)} from this pay, unless the employee documents a lower amount. This answer does not apply that minimum.`,
);

export const homeContributionLeftOut = note(
  'HOME_CONTRIBUTION_LEFT_OUT',
  ({ contribution, rate }: { contribution: string; rate: Amount }) =>
    `${contribution} is left out. Residents owe it, at ${formatRate(rate)}, wherever they work, and the employer may withhold it.`,
);

export const salariedHoursAssumed = note(
  'HOURS_ASSUMED',
  ({ contribution, hoursPerWeek }: { contribution: string; hoursPerWeek: number }) =>
    `${contribution} is figured on ${hoursPerWeek} hours a week.`,
);
