// The advice for one job or pension, as plain data.

import type { IsoDate } from '../../model/calendar.ts';
import type { Certificate, FilingStatus } from '../../model/job.ts';
import { dollars } from '../../model/money.ts';
import { categoryTotal } from '../../model/tax-lines.ts';
import type { W4 } from '../../paycheck/federal/w4.ts';
import { fieldsOf } from '../../paycheck/state/certificate.ts';
import type { State } from '../../places/states.ts';
import type { YearOfChecks } from '../year/checks.ts';
import type { FinishedJob } from '../year/job-year.ts';
import { type Pension, paymentsFrom, withheldPerPayment } from './pension-forms.ts';
import { CERTIFICATE_INPUTS, type CertificateInput, certificateOn, inputFor, withheldFor } from './state-forms.ts';

export interface JobAdvice {
  /** Where the job, or the pension, stands in the input. */
  job: string;
  form: 'W-4' | 'W-4P';
  /** Step 1(c). */
  filingStatus: FilingStatus;
  /** The first check that the form must reach. */
  from: IsoDate;
  checksLeft: number;
  /** False if the federal form on file, with any planned change to it, can stay. */
  changed: boolean;
  /** The next check, under the federal form on file and under the advised one. */
  nextCheck: Record<'before' | 'after', Record<'federal' | 'net', number>>;
  /** The state forms that should be filed anew. */
  newStateForms: NewStateForm[];
}

export interface NewStateForm {
  state: string;
  form: string;
  /** Which of the job's `stateForms` it is. */
  input: CertificateInput;
  /** In the form's own words. */
  entries: { field: string; description: string; value: Certificate[string] }[];
  /** The state's tax on the next check. */
  nextCheck: Record<'before' | 'after', number>;
}

/** Valid as inputs of the job. */
export type StateForms = { [Input in CertificateInput]?: Readonly<Record<string, unknown>> };

export interface Described {
  w4: W4;
  stateForms: StateForms;
  advice: JobAdvice;
}

/** One job's checks with the forms on file, with the advised Form W-4, and with the advised state forms as well. */
export type Runs = Record<'onFile' | 'withW4' | 'advised', YearOfChecks>;

export function describeJob(job: string, runs: Runs): Described {
  const { onFile, withW4, advised } = runs;
  const nextCheckOf = ({ checks: [{ lines, net }] }: YearOfChecks): JobAdvice['nextCheck']['after'] => ({
    federal: dollars(categoryTotal(lines, 'federal')),
    net: dollars(net),
  });
  const { input } = advised.checks[0];
  const filed = CERTIFICATE_INPUTS.map((name) => [name, input[name] ?? {}] as const).filter(
    ([, entries]) => Object.keys(entries).length > 0,
  );
  // Zero allowances mark a form from before 2020. Any other zero is a line left blank.
  const entries = Object.entries(input.w4 ?? {}).filter(([field, entry]) => entry || field === 'allowances');
  return {
    w4: Object.fromEntries(entries),
    stateForms: Object.fromEntries(filed),
    advice: {
      job,
      form: 'W-4',
      filingStatus: input.filingStatus,
      from: input.payDate,
      checksLeft: advised.checks.length,
      changed: withW4 !== onFile,
      nextCheck: { before: nextCheckOf(onFile), after: nextCheckOf(withW4) },
      newStateForms: advised.checks[0].stateTaxes.flatMap(({ state }) => newStateForm(runs, state) ?? []),
    },
  };
}

function newStateForm({ onFile, withW4, advised }: Runs, state: State): NewStateForm | undefined {
  const [input, form] = [inputFor(advised, state), state.withholding?.certificate];
  if (!input || !form || advised.input[input] === withW4.input[input]) return undefined;
  const certificate = certificateOn(advised.checks[0], state) ?? {};
  const entries = fieldsOf(form).flatMap(({ name, description }) => {
    const value = certificate[name];
    return value === undefined ? [] : [{ field: name, description, value }];
  });
  const nextOf = ({ checks }: YearOfChecks): number => dollars(withheldFor(checks[0], state));
  const nextCheck = { before: nextOf(onFile), after: nextOf(advised) };
  return { state: state.name, form: form.name, input, entries, nextCheck };
}

/** It keeps its place, so that every list of the advice is in the order of the jobs. */
export function describeFinished(job: string, { input }: FinishedJob): Described {
  const none = { federal: 0, net: 0 };
  const { filingStatus, payDate: from } = input;
  const nextCheck = { before: none, after: none };
  return {
    w4: {},
    stateForms: {},
    advice: { job, form: 'W-4', filingStatus, from, checksLeft: 0, changed: false, nextCheck, newStateForms: [] },
  };
}

export function describePension(before: Pension, after: Pension, filingStatus: FilingStatus): Described {
  const paymentOf = (pension: Pension): JobAdvice['nextCheck']['after'] => {
    const federal = withheldPerPayment(pension);
    return { federal: dollars(federal), net: dollars(pension.cash.minus(federal)) };
  };
  return {
    w4: after.form ?? {},
    stateForms: {},
    advice: {
      job: before.path,
      form: 'W-4P',
      filingStatus,
      from: before.from,
      checksLeft: paymentsFrom(before.from),
      changed: after.form !== undefined,
      nextCheck: { before: paymentOf(before), after: paymentOf(after) },
      newStateForms: [],
    },
  };
}
