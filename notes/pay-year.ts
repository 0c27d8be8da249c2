// A year of checks: its pay dates and its events.

import { yearOf } from '../engine/model/calendar.ts';
import type { Frequency, HolidayPay } from '../engine/model/job.ts';
import { byDefault, type Note, note, problem, sentences } from './note.ts';
import { inWords } from './plain-terms.ts';

export const lastCheckBeforeFirst = problem(
  ({ payDate }: { payDate: string }, { field }) => `${field} cannot be before the first check, on ${payDate}`,
);

interface MovedChecks {
  holidayPay: HolidayPay;
  moved: readonly { due: string; paid: string }[];
}

export const paydaysMoved = note('HOLIDAY_PAY', ({ holidayPay, moved }: MovedChecks, terms) => {
  const dates = moved.map(({ due, paid }) => `${due} on ${paid}`).join(', ');
  return byDefault(
    `A check due on a bank holiday is paid the business day ${holidayPay}: ${dates}`,
    'holidayPay',
    terms,
  );
});

/** Whether a note only says that checks moved within their year, which changes none of the year's totals. */
export function movesWithinYear({ code, params }: Note): boolean {
  return code === 'HOLIDAY_PAY' && (params as MovedChecks).moved.every(({ due, paid }) => yearOf(due) === yearOf(paid));
}

interface ExtraCheck {
  frequency: Frequency;
  usual: number;
  hasYearlyItems: boolean;
}

export const yearHasExtraCheck = note('EXTRA_CHECK', ({ frequency, usual, hasYearlyItems }: ExtraCheck) =>
  sentences(
    `This year has ${usual + 1} ${frequency} checks. Each is paid in full, and its withholding is figured for a year of ${usual}.`,
    hasYearlyItems && 'Items that were given as a yearly amount are left off the last check.',
    `Some employers instead spread a salary over all ${usual + 1}, or skip benefit deductions on one.`,
  ),
);

export const checkIsExtra = note(
  'EXTRA_CHECK',
  ({ usual }: { usual: number }) =>
    `The year's usual ${usual} checks have been paid, so this one has no share of a yearly local fee, or of any item that was given as a yearly amount.`,
);

export const workweeksRepeated = note(
  'WORKWEEKS_REPEATED',
  ({ frequency }: { frequency: Frequency }, { name }) =>
    `The same workweeks are paid on every check, though ${frequency} periods hold different numbers of weeks. For an even year, use an hourly wage with ${name('hoursPerWeek')}.`,
);

export const eventsByCheck = note(
  'EVENTS_BY_CHECK',
  () => 'An event applies to the whole of the first check on or after its date; no pay period is split.',
);

export const eventAfterLastCheck = note(
  'EVENT_AFTER_LAST_CHECK',
  ({ date, lastCheck }: { date: string; lastCheck: string }) =>
    `The event of ${date} is left out, since the year's last check is on ${lastCheck}.`,
);

export const eventBeforeFirstCheck = note(
  'EVENT_BEFORE_FIRST_CHECK',
  ({ date, payDate }: { date: string; payDate: string }, { name }) =>
    `The event of ${date} does not take effect until ${payDate}, because all the pay in ${name('ytd')} is assumed to be from before the event. If it is not, start with an earlier ${name('payDate')}.`,
);

export const eventsOnOneCheck = note(
  'EVENTS_ON_ONE_CHECK',
  (_, { name, value }) =>
    `With ${name('frequency')} ${value('frequency', 'annual')} there is one check, so a raise or a move applies to all of the year's pay. Set it to how often checks are really paid.`,
);

interface EndedTerms {
  date: string;
  /** Kinds of deduction and of garnishment. */
  kinds: readonly string[];
  exemptions: readonly string[];
  /** The inputs that held the forms. */
  forms: readonly string[];
}

export const endedByEvent = note(
  'ENDED_BY_EVENT',
  ({ date, kinds, exemptions, forms }: EndedTerms, { name, isPerson }) => {
    const ended = [
      ...(isPerson ? kinds.map(inWords) : kinds),
      ...exemptions.map((tax) => `the exemption from ${isPerson ? inWords(tax) : tax}`),
      ...forms.map(name),
    ];
    return `The event of ${date} ends ${ended.join(', ')}. To keep any of them, repeat it in that event.`;
  },
);
