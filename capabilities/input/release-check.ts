// The one check, before a calculation, that the release has figures for all that the request asks. The engine relies on it.

import { inputError, invalidInput, type Problem } from '../../engine/model/errors.ts';
import { kindsOn } from '../../engine/model/form-w2.ts';
import { DEDUCTION_KINDS, type KindId } from '../../engine/model/pay-items.ts';
import type { StubInput } from '../../engine/paycheck/input.ts';
import { covers } from '../../engine/places/nonresidents.ts';
import { type State, stateNamed } from '../../engine/places/states.ts';
import type { Tables } from '../../engine/tables/load.ts';
import { kindNotInRelease, notInRelease, type PinnedRelease } from '../../notes/earlier-releases.ts';
import type { Notes } from '../../notes/note.ts';
import type { CheckedRequest, JobFields, PersonFields, YearSoFar } from './checked-request.ts';
import { rulesLeftOut } from './rules-left-out.ts';

/** What a capability works out from the tables. */
export type Calculation = 'withholding' | 'returns' | 'employer taxes';

/** Throws if the release cannot answer. If it answers but leaves rules out, this gives the notes that say so. */
export function checkAgainstRelease(
  tables: Tables,
  request: CheckedRequest,
  needs: readonly Calculation[],
): Notes | undefined {
  const problems = missingFigures(tables, request, needs);
  if (problems.length > 0) throw invalidInput(problems);
  return needs.includes('returns') && !coversWholeReturn(tables) ? rulesLeftOut(tables, request) : undefined;
}

const TAX_AFTER_MOVE = 'unemployment tax after a move to another state';

/** For a register, where a move shows only from one check to the next, and so in no single request. */
export function checkMoveAgainstRelease(tables: Tables): void {
  if (coversMoves(tables)) return;
  throw inputError('stateSlug', notInRelease({ release: { version: tables.version }, what: TAX_AFTER_MOVE }));
}

function coversMoves(tables: Tables): boolean {
  return !tables.lacks.includes('wageBaseAfterMove');
}

export function coversHouseholds(tables: Tables): boolean {
  return !tables.lacks.includes('households');
}

export function coversWholeReturn(tables: Tables): boolean {
  return !tables.lacks.includes('wholeReturn');
}

export function coversStub(tables: Tables, stub: StubInput): boolean {
  return missingFigures(tables, stub, ['withholding']).length === 0;
}

const MOST_PROBLEMS = 20;

/** One problem for each input that the release has no figures for. */
function missingFigures(tables: Tables, request: CheckedRequest, needs: readonly Calculation[]): Problem[] {
  const check = new ReleaseCheck(tables, needs);
  if (needs.includes('employer taxes') && !tables.federal.employer) {
    check.refuse('calculation_version', "an employer's taxes");
  } else {
    const { scenario, scenarios = [], people } = request;
    if (people) check.household(request, people);
    else check.job('', request);
    if (scenario) check.jobInEveryState('scenario.', scenario);
    for (const [index, each] of scenarios.entries()) check.job(`scenarios[${index}].`, each);
  }
  return [...check.problems.values()].slice(0, MOST_PROBLEMS);
}

class ReleaseCheck {
  readonly problems = new Map<string, Problem>();
  readonly #tables: Tables;
  readonly #needs: readonly Calculation[];

  constructor(tables: Tables, needs: readonly Calculation[]) {
    this.#tables = tables;
    this.#needs = needs;
  }

  refuse(field: string, what: string, release: PinnedRelease = this.#tables): void {
    this.problems.set(field, { field, note: notInRelease({ release, what }) });
  }

  household(request: CheckedRequest, people: readonly PersonFields[]): void {
    this.#terms('', request);
    if (!coversHouseholds(this.#tables)) {
      if (people.filter(({ jobs }) => jobs?.length).length > 1) this.refuse('people', 'two earners');
      if (request.interestIncome) this.refuse('interestIncome', 'interest');
      if (request.itemizedDeductions) this.refuse('itemizedDeductions', 'itemized deductions');
      const owner = people.findIndex(({ selfEmploymentIncome }) => selfEmploymentIncome);
      if (owner >= 0) this.refuse(`people[${owner}].selfEmploymentIncome`, 'self-employment');
    }
    if (!coversWholeReturn(this.#tables)) this.#wholeReturn(request, people);
    const { homeStateSlug } = request;
    for (const [person, { jobs = [] }] of people.entries()) {
      for (const [index, job] of jobs.entries()) {
        this.job(`people[${person}].jobs[${index}].`, { stateSlug: homeStateSlug, ...job, homeStateSlug }, '');
      }
    }
  }

  #wholeReturn(request: CheckedRequest, people: readonly PersonFields[]): void {
    // The release that follows format 1 lacks these too, so none is named.
    const release = { version: this.#tables.version };
    const refuse = (field: string, what: string): void => this.refuse(field, what, release);
    if (request.filingStatus === 'surviving_spouse') refuse('filingStatus', 'a surviving spouse');
    if (request.dependents) refuse('dependents', "dependents' ages");
    if (request.estimatedPayments) refuse('estimatedPayments', 'estimated tax');
    if (request.spouseIncome) refuse('spouseIncome', 'community property');
    if (request.lastYear) refuse('lastYear', 'estimated tax');
    for (const [index, { income, expenses, blind, claimedAsDependent, hasSsn }] of people.entries()) {
      const path = `people[${index}].`;
      if (income) refuse(`${path}income`, 'kinds of income');
      if (expenses) refuse(`${path}expenses`, 'kinds of expense');
      if (blind) refuse(`${path}blind`, 'blindness');
      if (claimedAsDependent) refuse(`${path}claimedAsDependent`, "a dependent's own return");
      if (hasSsn === false) refuse(`${path}hasSsn`, 'a filer with no Social Security number');
    }
  }

  /** `homePath` is where the request gives the home state. */
  job(path: string, job: JobFields, homePath = path): void {
    const { events = [], ytd } = job;
    this.#terms(path, job);
    for (const [index, event] of events.entries()) this.#terms(`${path}events[${index}].`, event);
    if (job.w2 && !coversHouseholds(this.#tables)) this.refuse(`${path}w2`, 'a Form W-2');
    else if (job.w2) for (const [kind] of kindsOn(job.w2)) this.#kind(`${path}w2`, kind);
    if (ytd) this.#yearSoFar(`${path}ytd.`, ytd);
    if (job.holidayPay && !this.#tables.federal.bankHolidays) {
      // The release's successor has no holidays either, so the message must not name it.
      this.refuse(`${path}holidayPay`, 'bank holidays', { version: this.#tables.version });
    }
    if (this.#needs.includes('employer taxes') && !coversMoves(this.#tables)) {
      const move = events.findIndex(({ stateSlug }) => this.#differs(stateSlug, this.#state(job.stateSlug)));
      if (move >= 0) this.refuse(`${path}events[${move}].stateSlug`, TAX_AFTER_MOVE);
    }
    if (!this.#tables.lacks.includes('twoStates')) return;

    // A stub may be withheld for either of two states, but a year must keep to one.
    const home = this.#state(job.homeStateSlug ?? job.stateSlug);
    const periods = [job, ...events, ...(ytd?.history ?? [])];
    const states = periods.flatMap(({ stateSlug, homeStateSlug }) => [stateSlug, homeStateSlug]);
    if (this.#needs.includes('returns') && states.some((name) => this.#differs(name, home))) {
      this.refuse(`${homePath}homeStateSlug`, 'returns in two states');
    }
    const work = this.#state(job.stateSlug);
    if (this.#differs(job.employerStateSlug, work)) this.refuse(`${path}employerStateSlug`, 'remote work');
    for (const [index, { employerStateSlug }] of events.entries()) {
      if (this.#differs(employerStateSlug, work))
        this.refuse(`${path}events[${index}].employerStateSlug`, 'remote work');
    }
    const asksForHome = job.withholdHomeState ?? job.homeStateCertificate;
    if (asksForHome && home && this.#differs(job.stateSlug, home) && !covers(work?.reciprocity?.residentsOf, home)) {
      this.refuse(`${path}withholdHomeState`, 'withholding for a second state');
    }
  }

  /** The work moves through every state, so it leaves any home or office that the job names. */
  jobInEveryState(path: string, job: JobFields): void {
    this.#terms(path, job);
    if (!this.#tables.lacks.includes('twoStates')) return;
    if (job.homeStateSlug) this.refuse(`${path}homeStateSlug`, 'returns in two states');
    if (job.employerStateSlug) this.refuse(`${path}employerStateSlug`, 'remote work');
  }

  #terms(path: string, job: JobFields): void {
    const { lacks, federal } = this.#tables;
    if (job.filingStatus === 'separate' && lacks.includes('separateReturns')) {
      this.refuse(`${path}filingStatus`, 'a separate return');
    }
    if (job.otherDependents && !coversHouseholds(this.#tables)) {
      this.refuse(`${path}otherDependents`, 'dependents other than children');
    }
    if (lacks.includes('dailyOvertime') && job.workweeks?.some((week) => week.some(({ day }) => day))) {
      this.refuse(`${path}workweeks`, 'overtime by the day');
    }
    if (job.nonresidentAlien && !federal.withholding.nonresidentAlien && this.#needs.includes('withholding')) {
      this.refuse(`${path}nonresidentAlien`, 'a nonresident alien');
    }
    if (job.workerType && !federal.workerTypes) this.refuse(`${path}workerType`, 'a minister or a service member');
    if (job.treaty && !federal.treaties) this.refuse(`${path}treaty`, 'a tax treaty');
    if (job.garnishments?.length && !federal.garnishment) this.refuse(`${path}garnishments`, 'garnishments');
    for (const [index, { kind }] of job.earnings?.entries() ?? []) this.#kind(`${path}earnings[${index}].kind`, kind);
    for (const [index, { kind, amount, fraction }] of job.deductions?.entries() ?? []) {
      if (amount || fraction) this.#kind(`${path}deductions[${index}].kind`, kind);
    }
  }

  #yearSoFar(path: string, { imputed, deductions = {}, history = [] }: YearSoFar): void {
    for (const [index, { pay }] of history.entries()) {
      for (const kind of Object.keys(pay)) this.#kind(`${path}history[${index}].pay`, kind as KindId);
    }
    // A stub only adds up these totals, while a return must know how each kind is taxed.
    if (!this.#needs.includes('returns')) return;
    if (imputed) this.#kind(`${path}imputed`, 'fringe');
    for (const kind of DEDUCTION_KINDS) if (deductions[kind]) this.#kind(`${path}deductions`, kind);
  }

  #kind(field: string, kind: KindId): void {
    if (!this.#tables.kinds[kind])
      this.problems.set(field, { field, note: kindNotInRelease({ release: this.#tables, kind }) });
  }

  #state(name: string | undefined): State | undefined {
    return name === undefined ? undefined : stateNamed(this.#tables, name);
  }

  /** An unknown state differs from none, since the engine refuses it with a better message. */
  #differs(name: string | undefined, other: State | undefined): boolean {
    const state = this.#state(name);
    return state !== undefined && other !== undefined && state !== other;
  }
}
