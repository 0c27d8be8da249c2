import type { IsoDate } from '../model/calendar.ts';
import type { Dependent } from '../model/income.ts';
import type { Job } from '../model/job.ts';
import type { Ledger } from '../model/ledger.ts';
import type { LocalityChoice } from '../model/whereabouts.ts';
import type { W4 } from './federal/w4.ts';
import type { RawCertificate } from './state/check.ts';
import type { YearToDate } from './ytd/totals.ts';

/** A job on one pay date, with the forms on file. */
export interface CheckInput extends Job, LocalityChoice {
  payDate: IsoDate;
  periodEnd?: IsoDate | undefined;
  w4?: W4 | undefined;
  stateCertificate?: RawCertificate | undefined;
  /** Where two states withhold, `stateCertificate` is the work state's and this the home state's. */
  homeStateCertificate?: RawCertificate | undefined;
  /** The income tax that the check withholds from regular pay, in place of what the forms would. */
  withheldPerCheck?: { federal?: number | undefined; state?: number | undefined } | undefined;
  /** Whether the employer withholds for the home state. Absent, it does where that state's law asks. */
  withholdHomeState?: boolean | undefined;
}

/** What the rules of a check see of it. They learn of its dates only by asking the payday. */
export interface UndatedInput extends Omit<CheckInput, 'payDate' | 'periodEnd'> {
  /** Known where a return is figured too. */
  dependents?: readonly Dependent[] | undefined;
  /** As the caller gave it, before the first check. */
  ytd?: YearToDate | undefined;
}

/**
 * A copy without the dates. It has every field, given or not, and no other, because the rules read a job much faster
 * when all jobs have one shape.
 */
export function undated(job: UndatedInput): UndatedInput {
  return {
    stateSlug: job.stateSlug,
    homeStateSlug: job.homeStateSlug,
    employerStateSlug: job.employerStateSlug,
    dutyStateSlug: job.dutyStateSlug,
    locality: job.locality,
    workLocality: job.workLocality,
    localRate: job.localRate,
    frequency: job.frequency,
    filingStatus: job.filingStatus,
    age: job.age,
    regularPay: job.regularPay,
    hoursPerWeek: job.hoursPerWeek,
    overtimeHoursPerWeek: job.overtimeHoursPerWeek,
    earnings: job.earnings,
    deductions: job.deductions,
    supplementalMethod: job.supplementalMethod,
    garnishments: job.garnishments,
    hsaCoverage: job.hsaCoverage,
    likelyHsaCoverage: job.likelyHsaCoverage,
    employerHsaAnnual: job.employerHsaAnnual,
    lastYearWages: job.lastYearWages,
    exemptFrom: job.exemptFrom,
    nonresidentAlien: job.nonresidentAlien,
    treaty: job.treaty,
    workerType: job.workerType,
    w4: job.w4,
    stateCertificate: job.stateCertificate,
    homeStateCertificate: job.homeStateCertificate,
    withheldPerCheck: job.withheldPerCheck,
    withholdHomeState: job.withholdHomeState,
    dependents: job.dependents,
    ytd: job.ytd,
    payDate: undefined,
    periodEnd: undefined,
  } satisfies Record<keyof UndatedInput | keyof CheckInput, unknown> as UndatedInput;
}

/** One check, with the year to date before it. */
export interface StubInput extends CheckInput {
  ytd?: YearToDate | undefined;
  explain?: boolean | undefined;
}

/** Where the earlier checks were figured in the same run, their ledger takes the place of `ytd`. */
export interface StubInRun extends StubInput {
  ledger?: Ledger | undefined;
}
