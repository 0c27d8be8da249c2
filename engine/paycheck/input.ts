import type { IsoDate } from '../model/calendar.ts';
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
export type UndatedInput = Omit<CheckInput, 'payDate' | 'periodEnd'>;

/** One check, with the year to date before it. */
export interface StubInput extends CheckInput {
  ytd?: YearToDate | undefined;
  explain?: boolean | undefined;
}

/** Where the earlier checks were figured in the same run, their ledger takes the place of `ytd`. */
export interface StubInRun extends StubInput {
  ledger?: Ledger | undefined;
}
