// What an answer assumes about a health savings account.

import {
  employerHsaCounted,
  employerHsaOverLimit,
  employerHsaTaxedByState,
  familyCoverageAssumed,
  selfOnlyCoverageAssumed,
} from '../../../notes/deduction-limits.ts';
import { type HsaCoverage, type Job, PERIODS_PER_YEAR } from '../../model/job.ts';
import type { Money } from '../../model/money.ts';
import { extended } from '../../model/records.ts';
import type { Worksheet } from '../../model/worksheet.ts';
import { findState } from '../../places/states.ts';
import type { Tables } from '../../tables/load.ts';
import { hsaCoverageOf, limitFor } from './limits.ts';
import type { PayWindow } from './pay-window.ts';

/** Says which coverage was assumed, if the year's contributions are high enough for that to matter. */
export function noteHsaTerms(tables: Tables, job: Job, wanted: Money, window: PayWindow, sheet: Worksheet): void {
  if (job.hsaCoverage) return;
  const limitWith = (hsaCoverage: HsaCoverage): Money => limitFor(tables, 'hsa', extended(job, { hsaCoverage })).amount;
  const atThisPace = wanted.times(PERIODS_PER_YEAR[window.frequency] / window.checks);
  const selfOnlyLimit = limitWith('self');
  const isOverSelfOnly = window.payday.ask(({ ytd }) => ytd.amount('hsa').plus(wanted).gt(selfOnlyLimit));
  if (hsaCoverageOf(job) === 'family') {
    if (isOverSelfOnly || atThisPace.gt(selfOnlyLimit)) sheet.assume(familyCoverageAssumed({ selfOnlyLimit }));
  } else if (isOverSelfOnly) sheet.assume(selfOnlyCoverageAssumed({ familyLimit: limitWith('family') }));
}

/** The employer may pay in whether or not the worker does. */
export function noteEmployersHsa(tables: Tables, job: Job, sheet: Worksheet): void {
  const amount = job.employerHsaAnnual;
  if (!amount) return;
  const limit = limitFor(tables, 'hsa', { ...job, employerHsaAnnual: 0 }).amount;
  if (limit.lt(amount)) sheet.warn(employerHsaOverLimit({ limit }));
  else sheet.assume(employerHsaCounted({ amount }));
  for (const slug of new Set([job.stateSlug, job.homeStateSlug ?? job.stateSlug])) {
    const { name, incomeTax } = findState(tables, slug);
    if (incomeTax && !incomeTax.wages.excludes.includes('hsa')) sheet.warn(employerHsaTaxedByState({ state: name }));
  }
}
