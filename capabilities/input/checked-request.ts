// The parts of a request that a release may have no figures for.

import type { StatedW2 } from '../../engine/model/form-w2.ts';
import type { Deduction, Earning, HolidayPay, Workweek } from '../../engine/model/job.ts';
import type { StubInput } from '../../engine/paycheck/input.ts';
import type { ReturnStatus, SentExpense, SentIncome } from './return-items.ts';

type StateField = 'stateSlug' | 'homeStateSlug' | 'employerStateSlug';
type TermField = 'garnishments' | 'nonresidentAlien' | 'withholdHomeState' | 'homeStateCertificate';

/** The fields of a job, or of one of its events, that a release may have no figures for. */
export type JobFields = {
  [Field in StateField | TermField | 'age' | 'workerType' | 'treaty']?: StubInput[Field] | undefined;
} & {
  filingStatus?: ReturnStatus | undefined;
  otherDependents?: number | undefined;
  earnings?: readonly Pick<Earning, 'kind'>[] | undefined;
  deductions?: readonly Deduction[] | undefined;
  workweeks?: readonly Workweek[] | undefined;
  ytd?: YearSoFar | undefined;
  w2?: StatedW2 | undefined;
  holidayPay?: HolidayPay | undefined;
  events?: readonly (JobFields & { date: string })[] | undefined;
};

type AmountsByKind = Readonly<Record<string, number | undefined>>;

export interface YearSoFar {
  imputed?: number | undefined;
  deductions?: AmountsByKind | undefined;
  history?: readonly (Pick<JobFields, StateField> & { pay: AmountsByKind })[] | undefined;
}

export interface PersonFields {
  age?: number | undefined;
  jobs?: readonly JobFields[] | undefined;
  selfEmploymentIncome?: number | undefined;
  income?: readonly SentIncome[] | undefined;
  expenses?: readonly SentExpense[] | undefined;
  blind?: boolean | undefined;
  claimedAsDependent?: boolean | undefined;
  hasSsn?: boolean | undefined;
}

/** A job, a comparison of jobs, or a household. */
export interface CheckedRequest extends JobFields {
  scenario?: JobFields | undefined;
  scenarios?: readonly JobFields[] | undefined;
  people?: readonly PersonFields[] | undefined;
  dependents?: readonly unknown[] | undefined;
  estimatedPayments?: readonly unknown[] | undefined;
  lastYear?: object | undefined;
  spouseIncome?: object | undefined;
  interestIncome?: number | undefined;
  itemizedDeductions?: number | undefined;
}
