// A household's year: every tax that it owes, against what its jobs will withhold.

import { movesWithinYear } from '../../notes/pay-year.ts';
import {
  allIncomeListed,
  homeUnchanged,
  jobStartsLate,
  oneCheckCannotChange,
  spouseIsNoSenior,
  spouseNotListed,
} from '../../notes/returns.ts';
import { militarySpouseTaxed } from '../../notes/workers.ts';
import { inputError, RequestError } from '../model/errors.ts';
import type { StatedW2 } from '../model/form-w2.ts';
import { garnishedIn } from '../model/ledger.ts';
import { type Money, roundToCent, sum, ZERO } from '../model/money.ts';
import { combined, type KindId, type Pay, totalOf } from '../model/pay-items.ts';
import { extended, gathered } from '../model/records.ts';
import { type Report, type ReportedItem, report, reportItems } from '../model/report.ts';
import { Worksheet } from '../model/worksheet.ts';
import { undated } from '../paycheck/input.ts';
import { annualPay } from '../paycheck/pay/build-pay-items.ts';
import { worksheetFor } from '../places/cite-groups.ts';
import { findState } from '../places/states.ts';
import { breakdownOf, type TaxOnPart } from '../returns/breakdown.ts';
import { buildHousehold } from '../returns/build-household.ts';
import { type ClaimedCredit, creditsClaimed } from '../returns/credits-claimed.ts';
import { seniorAgeAmong } from '../returns/federal/filer.ts';
import { fileReturns } from '../returns/file-returns.ts';
import { type Household, segmentsOf, statementsOf, withheldFrom } from '../returns/household.ts';
import {
  type HouseholdInput,
  type HouseholdJob,
  type PlacedJob,
  placedJobs,
  underJob,
  w4StatusOf,
} from '../returns/household-input.ts';
import { cashFrom, type FiledYear, type HouseholdTotals, type JobCash, totalsOf } from '../returns/household-totals.ts';
import type { JobSegment, WageStatement } from '../returns/wage-statement.ts';
import type { Tables } from '../tables/load.ts';
import { finishedJob } from './finished-job.ts';
import { noteEntriesNotOnReturn } from './w4-entries.ts';
import { kindsOnChecks, withoutKind } from './without-kind.ts';
import { startsLate } from './year/brought-forward.ts';
import { type JobYearInput, yearOfChecks } from './year/checks.ts';
import { type JobEvent, refuseEventsOutside } from './year/events.ts';
import { hasChecks, type JobYear } from './year/job-year.ts';
import { usualFirstPayDate } from './year/pay-dates.ts';
import { type JobPaychecks, paychecksOf } from './year/paychecks.ts';
import { type Settlement, settle } from './year/settlement.ts';
import { employmentOf } from './year/wage-statements.ts';
import { type YearEnd, yearEndOf } from './year-end.ts';

type CheckTerms =
  | 'payDate'
  | 'lastPayDate'
  | 'events'
  | 'ytd'
  | 'ytdWithheld'
  | 'withheldPerCheck'
  | 'w4'
  | 'filingStatus'
  | 'aggregateOnce'
  | 'holidayPay';

/** `filingStatus` is the one on the job's Form W-4. */
export type WithheldJob = HouseholdJob & { [Term in CheckTerms]?: JobYearInput[Term] | undefined } & {
  w2?: StatedW2 | undefined;
};

export interface HouseholdEstimateInput extends HouseholdInput<WithheldJob> {
  explain?: boolean | undefined;
  breakdown?: boolean | undefined;
}

export interface HouseholdResult extends HouseholdTotals, Pick<YearEnd, 'estimatedTax'> {
  settlement: Settlement;
  breakdown?: TaxOnPart[];
}

export interface HouseholdEstimate extends Report<HouseholdResult>, Pick<YearEnd, 'returns'> {
  /** Each earning and deduction, over all the jobs. */
  items: ReportedItem[];
  paychecks: JobPaychecks[];
  /** Absent if the returns allow none. */
  credits?: ClaimedCredit[];
}

interface PaidYear {
  placed: PlacedJob<WithheldJob>[];
  jobs: JobYear[];
  /** The year's pay of each job that is spread evenly. */
  steadyPay: ReadonlyMap<JobYear, Pay>;
  household: Household;
}

/** Runs every job's checks, and makes a household of their wage statements. */
function paidYear(tables: Tables, input: HouseholdInput<WithheldJob>, sheet: Worksheet): PaidYear {
  const people = placedJobs(input);
  const placed = people.flat();
  const years = sheet.withoutSteps(() => yearsOfHousehold(tables, input, people, sheet));
  const jobs = years.flat();
  // Dates make the checks themselves the year's pay. Without any, pay is spread evenly, as in a job's estimate.
  const isSteady = !placed.some(({ given }) => isDated(given));
  const steadyJobs = placed.flatMap((each, index) => (isSteady && !isFinished(each.given) ? { index, ...each } : []));
  const steadyPay = new Map(
    steadyJobs.map(({ path, job, index }) => [
      jobs[index] as JobYear,
      underJob(path, () => annualPay(tables, undated(job), sheet)),
    ]),
  );
  const household = buildHousehold(tables, input, employmentOf(tables, input, years, sheet, steadyPay), sheet);
  return { placed, jobs, steadyPay, household };
}

/** Undefined if no check lists that kind, or if the checks cannot be paid without it. */
function paidWithout(tables: Tables, input: HouseholdInput<WithheldJob>, kind: KindId): Household | undefined {
  if (!kindsOnChecks(input).includes(kind)) return undefined;
  try {
    return paidYear(tables, withoutKind(input, kind), new Worksheet()).household;
  } catch (thrown) {
    if (thrown instanceof RequestError) return undefined;
    throw thrown;
  }
}

export function estimateHousehold(tables: Tables, input: HouseholdEstimateInput): HouseholdEstimate {
  const sheet = worksheetFor(tables, input.explain);
  const { placed, jobs, steadyPay, household } = paidYear(tables, input, sheet);
  const running = jobs.filter(hasChecks);
  const returns = fileReturns(tables, household, sheet);

  const segments = segmentsOf(household.people);
  const filed = { household, returns };
  const cash = sheet.withoutSteps(() =>
    placed.flatMap(({ path, job }, index) => {
      const [year, { segments }] = [jobs[index] as JobYear, statementsOf(household)[index] as WageStatement];
      return underJob(path, () =>
        steadyPay.has(year)
          ? segments.map((each) => cashFrom(tables, job, each, filed, sheet))
          : cashOf(tables, year, segments, filed),
      );
    }),
  );
  const settlement = settle(tables, returns, withheldFrom(household), running);
  noteAssumptions(tables, input, sheet);
  warnOfMilitarySpouse(household, sheet);
  noteEntriesNotOnReturn(jobs, household, sheet);
  const { state } = household.homes.at(-1) ?? household.homes[0];
  const totals = totalsOf(tables, { household, returns }, cash, sheet);
  const items = reportItems(combined(gathered(segments, ({ pay }) => pay)));
  const { returns: byLine, ...estimated } = yearEndOf(tables, { household, returns }, settlement, running, sheet);
  const byPart = input.breakdown && {
    breakdown: breakdownOf(tables, household, (kind) => paidWithout(tables, input, kind)),
  };
  const answer = report(Object.assign(totals, { settlement }, estimated, byPart), state, returns.lines, sheet);
  const credits = creditsClaimed(returns);
  const paths = placed.map(({ path }) => path);
  const paychecks = paychecksOf(jobs, paths);
  return Object.assign(answer, { items, paychecks }, credits.length > 0 && { credits }, byLine && { returns: byLine });
}

/** The checks to come, and what the pay before them lost to garnishments and gained from shares that paid their own tax. */
function cashOf(tables: Tables, year: JobYear, segments: readonly JobSegment[], filed: FiledYear): JobCash[] {
  const checks = hasChecks(year) ? year.checks : [];
  const garnished = hasChecks(year) ? garnishedIn(year.earlier.ledger) : (year.garnished ?? ZERO);
  const sharesIn = (pay: Pay): Money => totalOf(pay, ({ form }) => form === 'shares');
  const all = sum(segments.map(({ pay }) => sharesIn(pay)));
  const toCome = sum(checks.map(({ pay }) => sharesIn(pay.all)));
  if (all.lte(toCome)) return [...checks, { garnished, taxFromShares: ZERO }];
  // What the earlier shares paid is not recorded, so it is their part of the tax that all of the job's shares add.
  const job = { ...year.input, garnishments: undefined };
  const tax = sum(segments.map((segment) => cashFrom(tables, job, segment, filed, new Worksheet()).taxFromShares));
  return [...checks, { garnished, taxFromShares: roundToCent(tax.times(all.minus(toCome)).div(all)) }];
}

/** A Form W-2, or the totals of a last pay stub with no pay to come. */
function isFinished({ w2, ytd, regularPay, earnings }: WithheldJob): boolean {
  const paysMore = earnings.length > 0 || (regularPay && (regularPay.kind === 'workweeks' || regularPay.amount > 0));
  return w2 !== undefined || (ytd !== undefined && !paysMore);
}

/** A finished job's dates matter to the other jobs only if they may hold a move. */
function isDated(job: WithheldJob): boolean {
  return Boolean(job.events || (isFinished(job) ? job.ytd?.history : job.payDate || job.lastPayDate));
}

/** Each person's jobs. Those that are not finished are run from their first pay dates. */
export function yearsOfHousehold(
  tables: Tables,
  input: HouseholdInput<WithheldJob>,
  people: readonly PlacedJob<WithheldJob>[][],
  sheet: Worksheet,
): JobYear[][] {
  // Refused here, an unknown home is not blamed on a job that takes its state from it.
  findState(tables, input.homeStateSlug, 'homeStateSlug');
  const placed = people.flat();
  for (const { path, given } of placed) underJob(path, () => refuseEventsOutside(tables.taxYear, given.events));
  const moves = gathered(placed, movesOf);
  return people.map((jobs) =>
    jobs.map(({ path, given, job }) => {
      const { payDate = usualFirstPayDate(tables.taxYear, job.frequency), filingStatus = w4StatusOf(input) } = given;
      // A job with no dates has made-up paydays, and holidays must not add a check to its year.
      const holidayPay = given.payDate ? given.holidayPay : 'never';
      const others = moves.filter((move) => isOthersMove(given, move));
      const events = withMoves(given, others);
      const dated = extended(job, { path, payDate, holidayPay, filingStatus, events }) as JobYearInput;
      const run = (): JobYear => {
        if (isFinished(given)) return finishedJob(tables, given, dated, sheet);
        if (startsLate(dated)) sheet.assume(jobStartsLate({ job: path, payDate }));
        if (!given.payDate) refuseChangesToOneCheck(dated);
        return yearOfChecks(tables, dated, sheet);
      };
      return underJob(path, run, borrowedBy(given, others));
    }),
  );
}

/** The one check comes at the year's end, so a move in July would put all of the year's pay in the new state. */
function refuseChangesToOneCheck({ frequency, events = [] }: JobYearInput): void {
  const change = events.find(({ date: _date, earnings: _earnings, aggregateOnce: _method, ...lasting }) =>
    Object.values(lasting).some((value) => value !== undefined),
  );
  if (frequency === 'annual' && change) throw inputError('frequency', oneCheckCannotChange({ date: change.date }));
}

/** An event that changes the home, and where it stands in the input. */
interface Move {
  event: JobEvent;
  path: string;
}

function movesOf({ path, given: { events = [] } }: PlacedJob<WithheldJob>): Move[] {
  return events
    .map((event, index) => ({ event, path: `${path}.events[${index}]` }))
    .filter(({ event }) => event.homeStateSlug !== undefined || event.locality !== undefined);
}

/** Whether another job gave the move, and this one still pays by then. */
function isOthersMove({ events = [], lastPayDate }: WithheldJob, { event }: Move): boolean {
  return !events.includes(event) && !(lastPayDate && event.date > lastPayDate);
}

/** What a job takes from elsewhere: the household's local rate, and the moves that `withMoves` puts after its own events. */
function borrowedBy({ events = [], localRate }: WithheldJob, others: readonly Move[]): Record<string, string> {
  const borrowed: Record<string, string> = localRate ? {} : { localRate: 'localRate' };
  for (const [index, { path }] of others.entries()) borrowed[`events[${events.length + index}]`] = path;
  return borrowed;
}

/** A move in one job's events moves the whole household, and with it each job that has no state of its own. */
function withMoves({ events = [], stateSlug }: WithheldJob, others: readonly Move[]): JobEvent[] | undefined {
  const copies = others.map(({ event: { date, homeStateSlug, locality } }) => ({ date, homeStateSlug, locality }));
  const all: JobEvent[] = [...events, ...copies];
  const followsHome = (move: JobEvent): boolean =>
    !stateSlug && !events.some((event) => event.stateSlug && event.date <= move.date);
  const moved = all.map((event) => (followsHome(event) ? { ...event, stateSlug: event.homeStateSlug } : event));
  return moved.length > 0 ? moved : undefined;
}

function warnOfMilitarySpouse({ people }: Household, sheet: Worksheet): void {
  for (const member of people) {
    const stations = gathered(segmentsOf([member]), ({ duty }) => (duty ? [duty.station] : []));
    for (const { workState, home } of segmentsOf(people.filter((person) => person !== member))) {
      if (workState === home.state || !workState.incomeTax || !stations.includes(workState)) continue;
      sheet.warn(militarySpouseTaxed({ station: workState.name, home: home.state.name }));
    }
  }
}

function noteAssumptions(tables: Tables, input: HouseholdInput<WithheldJob>, sheet: Worksheet): void {
  const { filingStatus, people } = input;
  const jobs = gathered(people, ({ jobs = [] }) => jobs);
  if (filingStatus === 'married' && people.length === 1) sheet.assume(spouseNotListed());
  const senior = seniorAgeAmong(tables.federal.incomeTax, people);
  const givesOneAge = people.filter(({ age }) => age !== undefined).length === 1;
  if (filingStatus === 'married' && senior && givesOneAge) sheet.assume(spouseIsNoSenior({ under: senior }));
  if (jobs.some(({ events }) => events?.some((event) => event.stateSlug && !event.homeStateSlug))) {
    sheet.assume(homeUnchanged());
  }
  sheet.retract(movesWithinYear);
  const hasUndatedJob = jobs.some((job) => !job.payDate && !job.lastPayDate && !isFinished(job));
  sheet.assume(allIncomeListed({ hasUndatedJob }));
}
