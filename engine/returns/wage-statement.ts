// One employer's year, as its Form W-2 would state it. The returns read nothing else of a job.

import type { IsoDate } from '../model/calendar.ts';
import { isExempt } from '../model/exemptions.ts';
import type { HsaCoverage, Job, WorkerType } from '../model/job.ts';
import type { JobTerms } from '../model/ledger.ts';
import { type Money, money, roundToCent, sum, ZERO } from '../model/money.ts';
import type { Pay } from '../model/pay-items.ts';
import type { TaxLine } from '../model/tax-lines.ts';
import type { LocalityChoice, LocalityInput } from '../model/whereabouts.ts';
import { type Duty, dutyOf } from '../paycheck/active-duty.ts';
import { MEDICARE_LINE, SOCIAL_SECURITY_LINE } from '../paycheck/federal/fica.ts';
import { hsaCoverageOf } from '../paycheck/pay/limits.ts';
import { underWorkerRules } from '../paycheck/worker-rules.ts';
import { findState, type State } from '../places/states.ts';
import type { Tables } from '../tables/load.ts';
import { federalWages, wagesFor } from '../tables/wage-base.ts';

/** It lasts from `from` until the next home, or to the end of the year. */
export interface Home {
  state: State;
  from: IsoDate;
  locality?: LocalityInput | undefined;
  localRate?: number | undefined;
}

/** What one employer paid while the worker's home and place of work stayed the same. */
export interface JobSegment {
  home: Home;
  pay: Pay;
  workState: State;
  /** The assigned office of a remote worker. */
  employerState?: State | undefined;
  workLocality?: LocalityInput | undefined;
  /** For a place of work that the tables do not list. */
  localRate?: number | undefined;
  exemptFrom?: readonly string[] | undefined;
  workerType?: WorkerType | undefined;
  /** For active-duty pay, whose `workState` is the legal residence. */
  duty?: Duty | undefined;
  /** The share of a year's pay periods that it covers; all of them if left out. */
  partOfYear?: Money | undefined;
  /** Known only for hourly pay. */
  hoursPerWeek?: number | undefined;
}

export interface Withholding extends Pick<TaxLine, 'id' | 'category' | 'jurisdiction' | 'amount'> {
  /** The caller gave the amount, so it may differ from what the rules would have withheld. */
  isGiven?: boolean;
  /** A state's box 17 that holds its local tax too. */
  includesLocalTax?: boolean;
}

export interface WageStatement {
  /** Box 1. */
  wages: Money;
  /** Boxes 3 and 7, before the wage base. */
  socialSecurityWages: Money;
  /** Box 5. */
  medicareWages: Money;
  /** The pay behind boxes 12, 16 and 18. It stays by kind, because each state and place measures wages its own way. */
  segments: readonly JobSegment[];
  /** Boxes 2, 17 and 19, and the additional Medicare tax. */
  withheld: readonly Withholding[];
  /** The employer's money is part of box 12, code W. */
  hsa: { coverage: HsaCoverage; paidByEmployer: Money };
  /** Box 12, codes A, B, M and N: the worker's tax that the employer could not collect. The federal return charges it. */
  uncollectedFica: Money;
  /** Box 13. */
  hasRetirementPlan: boolean;
}

export function wageStatement(
  { federal: { fica } }: Tables,
  { segments, withheld, hsa }: Pick<WageStatement, 'segments' | 'withheld' | 'hsa'>,
): WageStatement {
  const ficaWagesFor = (tax: Pick<TaxLine, 'id' | 'category'>): Money =>
    sum(segments.map(({ pay, exemptFrom }) => (isExempt(exemptFrom, tax) ? ZERO : wagesFor(fica.wages, pay))));
  return {
    wages: sum(segments.map(({ pay }) => federalWages(pay))),
    socialSecurityWages: ficaWagesFor(SOCIAL_SECURITY_LINE),
    medicareWages: ficaWagesFor(MEDICARE_LINE),
    segments,
    withheld,
    hsa,
    uncollectedFica: ZERO,
    hasRetirementPlan: segments.some(({ pay }) => showsRetirementPlan(pay)),
  };
}

/** A 457(b) plan alone does not tick box 13. */
export function showsRetirementPlan(pay: Pay): boolean {
  return pay.some(({ kind, amount }) => (kind.id === 'pension' || kind.limits?.includes('retirement')) && amount.gt(0));
}

/** The statement with other pay. Each box moves by the change in pay, so that what a typed-in form said of it stays. */
export function withSegments(tables: Tables, statement: WageStatement, segments: readonly JobSegment[]): WageStatement {
  const [before, after] = [wageStatement(tables, statement), wageStatement(tables, { ...statement, segments })];
  const moved = (box: 'socialSecurityWages' | 'medicareWages'): Money =>
    statement[box].eq(0) && before[box].gt(0) ? ZERO : statement[box].plus(after[box]).minus(before[box]);
  return {
    ...statement,
    segments,
    wages: after.wages,
    socialSecurityWages: moved('socialSecurityWages'),
    medicareWages: moved('medicareWages'),
  };
}

/** The statement of a job that pays evenly all year. */
export function steadyStatement(
  tables: Tables,
  job: Job & LocalityChoice,
  home: Home,
  pay: Pay,
  withheld: readonly Withholding[] = [],
): WageStatement {
  return wageStatement(tables, { segments: [segmentOf(tables, job, job, home, pay)], withheld, hsa: hsaTermsOf(job) });
}

export function segmentOf(tables: Tables, job: Job, terms: JobTerms, home: Home, pay: Pay): JobSegment {
  const { workerType } = job;
  const ruled = workerType ? underWorkerRules(tables, { ...terms, workerType }) : terms;
  const { stateSlug, employerStateSlug, workLocality, localRate, exemptFrom } = ruled;
  return {
    home,
    pay,
    workState: findState(tables, stateSlug),
    employerState: employerStateSlug ? findState(tables, employerStateSlug, 'employerStateSlug') : undefined,
    workLocality,
    localRate,
    exemptFrom,
    workerType,
    duty: workerType === 'active_duty' ? dutyOf(tables, ruled) : undefined,
    hoursPerWeek: job.regularPay?.kind === 'hourly' ? job.hoursPerWeek + job.overtimeHoursPerWeek : undefined,
  };
}

export function hsaTermsOf(job: Job): WageStatement['hsa'] {
  return { coverage: hsaCoverageOf(job), paidByEmployer: roundToCent(money(job.employerHsaAnnual ?? 0)) };
}
