// A job's checks from a first pay date to the end of its year.

import {
  endedByEvent,
  eventAfterLastCheck,
  eventBeforeFirstCheck,
  eventsByCheck,
  eventsOnOneCheck,
  lastCheckBeforeFirst,
  paydaysMoved,
  workweeksRepeated,
  yearHasExtraCheck,
} from '../../../notes/pay-year.ts';
import {
  statedAboveCash,
  statedWithholdingIsZero,
  statedWithoutStateTax,
  withholdingAsStated,
} from '../../../notes/workers.ts';
import { addDays, daysBetween, type IsoDate } from '../../model/calendar.ts';
import { inputError } from '../../model/errors.ts';
import { reviewExemptions } from '../../model/exemptions.ts';
import { PERIODS_PER_YEAR } from '../../model/job.ts';
import { roundToCent, sum } from '../../model/money.ts';
import { gathered } from '../../model/records.ts';
import { categoryTotal } from '../../model/tax-lines.ts';
import { Worksheet } from '../../model/worksheet.ts';
import { type Check, repeatedCheck, runCheck } from '../../paycheck/check.ts';
import { checksBefore } from '../../paycheck/checks-so-far.ts';
import { type CheckInput, type StubInput, undated } from '../../paycheck/input.ts';
import { warnOfRepeatedEarnings } from '../../paycheck/pay/earnings.ts';
import { reviewInput } from '../../paycheck/review/input.ts';
import { reviewPayChange } from '../../paycheck/review/pay-amount.ts';
import { reviewYearSoFar } from '../../paycheck/review/year-so-far.ts';
import { findState } from '../../places/states.ts';
import { expectFigures, type Tables } from '../../tables/load.ts';
import { type EarlierPay, earlierPay } from './brought-forward.ts';
import {
  blamingEvents,
  inDateOrder,
  type JobEvent,
  jobAfter,
  type OneOffMethod,
  termsEnded,
  withOneOffPay,
  withoutOneOffPay,
} from './events.ts';
import { paydaysOf, type Schedule, type ScheduledCheck } from './pay-dates.ts';
import type { WithheldSoFar } from './withholding.ts';

/** `payDate` is the first check, which also carries the earnings that are paid once. */
export interface JobYearInput extends StubInput, Omit<Schedule, 'runsFrom'>, OneOffMethod {
  events?: readonly JobEvent[] | undefined;
  ytdWithheld?: WithheldSoFar | undefined;
  /** Where the job stands in a household's input. */
  path?: string | undefined;
}

export interface YearCheck extends Check {
  /** The date of the last event that first shows on this check, if any does. */
  since?: IsoDate | undefined;
}

export interface PaidYear {
  input: JobYearInput;
  /** The part of the year before the first check. */
  earlier: EarlierPay;
  checks: readonly YearCheck[];
}

export interface YearOfChecks extends PaidYear {
  paydays: readonly ScheduledCheck[];
  checks: [YearCheck, ...YearCheck[]];
}

export function yearOfChecks(tables: Tables, input: JobYearInput, sheet: Worksheet): YearOfChecks {
  const earlier = earlierPay(tables, input, sheet);
  const job = withStateSlugs(tables, input);
  const { frequency, payDate, lastPayDate, holidayPay } = input;
  const schedule = { frequency, payDate, lastPayDate, holidayPay, runsFrom: earlier.ledger.entries[0]?.from };
  const paydays = paydaysOfJob(tables, schedule, sheet);
  const { checks, unreached } = payChecks(tables, job, { earlier, paydays }, sheet);
  const year = { input, earlier, paydays, checks };
  reviewExemptionsInYear(year, sheet);
  for (const check of checks.filter(({ since }, index) => index === 0 || since)) reviewInput(check.input, sheet);
  reviewYearSoFar(tables, checks[0], sheet);
  warnOfRepeatedEarnings(input, sheet);
  reviewStatedWithholding(year, sheet);
  warnOfSchedule(year, sheet);
  noteEvents(year, unreached, sheet);
  return year;
}

/** A trial of the job's checks under other forms. Its earlier pay and its paydays stay as they were, and nothing is noted. */
export function yearUnder(tables: Tables, { earlier, paydays }: YearOfChecks, input: JobYearInput): YearOfChecks {
  const sheet = new Worksheet();
  const { checks } = payChecks(tables, withStateSlugs(tables, input), { earlier, paydays }, sheet);
  const year = { input, earlier, paydays, checks };
  reviewStatedWithholding(year, sheet);
  return year;
}

function payChecks(
  tables: Tables,
  input: JobYearInput,
  { earlier, paydays }: Pick<YearOfChecks, 'earlier' | 'paydays'>,
  sheet: Worksheet,
): Pick<YearOfChecks, 'checks'> & { unreached: readonly JobEvent[] } {
  const { events = [], periodEnd: firstPeriodEnd } = input;
  const daysAfterPeriod = daysBetween(firstPeriodEnd ?? input.payDate, input.payDate);
  let pending = inDateOrder(events);
  let job: CheckInput = input;
  const checks: YearCheck[] = [];
  let lastFigured: { terms: CheckInput; check: Check } | undefined;

  for (const { due: dueDate, paid: payDate } of paydays) {
    // An event that is dated on a payday belongs to that check, even if a holiday moves it.
    const due = pending.filter(({ date }) => date <= payDate || date <= dueDate);
    if (due.length > 0) {
      pending = pending.slice(due.length);
      job = jobAfterEvents(tables, job, due, sheet);
    }
    const periodEnd = firstPeriodEnd ? addDays(dueDate, -daysAfterPeriod) : payDate;
    const terms = withOneOffPay(job, due);
    const ytd = checks.at(-1)?.after ?? earlier.ledger;

    let check = lastFigured?.terms === terms && repeatedCheck(tables, lastFigured.check, { payDate, periodEnd, ytd });
    if (!check) {
      const run = (): Check => runCheck(tables, { ...undated(terms), payDate, periodEnd }, ytd, sheet);
      // The first check's steps explain the rest.
      check = blamingEvents(due, events, checks.length === 0 ? run : () => sheet.withoutSteps(run));
      lastFigured = { terms, check };
    }
    const lastEvent = due.at(-1);
    checks.push(lastEvent ? { since: [lastEvent.date, payDate].sort()[0], ...check } : check);
    if (checks.length === 1) job = withoutOneOffPay(job);
  }

  return { checks: checks as YearOfChecks['checks'], unreached: pending };
}

function reviewExemptionsInYear({ input: { exemptFrom, events = [] }, checks }: YearOfChecks, sheet: Worksheet): void {
  if (!exemptFrom && events.length === 0) return;
  const lines = gathered(checks, (check) => check.lines);
  reviewExemptions(exemptFrom, lines, sheet);
  for (const event of events) blamingEvents([event], events, () => reviewExemptions(event.exemptFrom, lines, sheet));
}

/** The checks that were figured, each with the number of paydays in a row on which it is paid. */
export function distinctChecks(checks: readonly Check[]): { check: Check; times: number }[] {
  const runs: { check: Check; times: number }[] = [];
  for (const check of checks) {
    const last = runs.at(-1);
    if (last?.check.window === check.window) last.times += 1;
    else runs.push({ check, times: 1 });
  }
  return runs;
}

export function paydaysOfJob(tables: Tables, input: Schedule, sheet: Worksheet): ScheduledCheck[] {
  const { payDate, lastPayDate = payDate, holidayPay = 'before' } = input;
  if (lastPayDate < payDate) throw inputError('lastPayDate', lastCheckBeforeFirst({ payDate }));
  const paydays = paydaysOf(input, tables.holidays);
  const moved = paydays.filter(({ due, paid }) => due !== paid);
  if (holidayPay !== 'never' && moved.length > 0) {
    sheet.section('Pay dates');
    sheet.use(expectFigures(tables.federal.bankHolidays, 'bank holidays'));
    sheet.assume(paydaysMoved({ holidayPay, moved }));
  }
  return paydays;
}

export function jobAfterEvents(
  tables: Tables,
  job: CheckInput,
  due: readonly JobEvent[],
  sheet: Worksheet,
): CheckInput {
  const next = due.reduce((before, event) => jobAfter(tables, before, event), job);
  for (const { date } of due.slice(-1)) reviewPayChange(job, next, date, sheet);
  const ended = termsEnded(job, next);
  if (Object.values(ended).flat().length > 0) sheet.assume(endedByEvent({ date: due.at(-1)?.date ?? '', ...ended }));
  return next;
}

// The home comes first, since a household's job may only have copied its state from it.
const STATE_FIELDS = ['homeStateSlug', 'stateSlug', 'employerStateSlug'] as const;

type Slugs = Partial<Pick<CheckInput, (typeof STATE_FIELDS)[number]>>;

/** States by their slugs, so that another spelling of one is not taken for a move. */
function slugsOf(tables: Tables, given: Pick<JobEvent, keyof Slugs>, path = ''): Slugs {
  const slugs: Slugs = {};
  for (const field of STATE_FIELDS) {
    if (given[field]) slugs[field] = findState(tables, given[field], path + field).slug;
  }
  return slugs;
}

export function withStateSlugs<Input extends Slugs & Pick<JobYearInput, 'events'>>(
  tables: Tables,
  input: Input,
): Input {
  const events = input.events?.map((event, index) => ({ ...event, ...slugsOf(tables, event, `events[${index}].`) }));
  const slugs = slugsOf(tables, input);
  if (!events && STATE_FIELDS.every((field) => slugs[field] === input[field])) return input;
  return Object.assign({}, input, slugs, { events });
}

function reviewStatedWithholding({ input, checks }: YearOfChecks, sheet: Worksheet): void {
  const stated = checks.filter((check) => check.input.withheldPerCheck);
  if (stated.length > 0) sheet.assume(withholdingAsStated({ hasEvents: Boolean(input.events?.length) }));
  for (const { input, lines, stateTaxes } of stated) {
    const { federal, state: amount } = input.withheldPerCheck ?? {};
    const [{ state }] = stateTaxes;
    if (amount && !state.withholding) {
      throw inputError('withheldPerCheck.state', statedWithoutStateTax({ amount, state: state.name }));
    }
    const withheld = categoryTotal(lines, 'federal').plus(categoryTotal(lines, 'state'));
    const hasRegularPay = input.regularPay !== undefined && !input.exemptFrom;
    if (hasRegularPay && withheld.lt(roundToCent(sum([federal ?? 0, amount ?? 0])))) {
      throw inputError('withheldPerCheck', statedAboveCash());
    }
    if (federal === 0) sheet.warn(statedWithholdingIsZero({ field: 'withheldPerCheck.federal' }));
    if (amount === 0 && state.withholding) sheet.warn(statedWithholdingIsZero({ field: 'withheldPerCheck.state' }));
  }
}

function warnOfSchedule({ input, checks }: YearOfChecks, sheet: Worksheet): void {
  const { frequency, regularPay, earnings, deductions, garnishments = [] } = input;
  if (checks.some(({ window }) => window.isExtraCheck)) {
    const hasYearlyItems = [...earnings, ...deductions, ...garnishments].some(({ per }) => per === 'year');
    sheet.warn(yearHasExtraCheck({ frequency, usual: PERIODS_PER_YEAR[frequency], hasYearlyItems }));
  }
  if (regularPay?.kind === 'workweeks' && (frequency === 'semimonthly' || frequency === 'monthly')) {
    sheet.warn(workweeksRepeated({ frequency }));
  }
}

function noteEvents({ input, earlier, checks }: YearOfChecks, unreached: readonly JobEvent[], sheet: Worksheet): void {
  const { events = [], payDate, frequency } = input;
  if (events.length === 0) return;
  sheet.assume(eventsByCheck());
  const lastCheck = (checks.at(-1) ?? checks[0]).input.payDate;
  for (const { date } of unreached) sheet.warn(eventAfterLastCheck({ date, lastCheck }));
  const missedACheck = ({ date }: JobEvent): boolean =>
    checksBefore(date, frequency) < checksBefore(payDate, frequency) - 1;
  for (const { date } of earlier.estimate ? events.filter(missedACheck) : []) {
    sheet.warn(eventBeforeFirstCheck({ date, payDate }));
  }
  if (frequency === 'annual') sheet.warn(eventsOnOneCheck());
}
