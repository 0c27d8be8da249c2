// Every check from a first pay date to the end of its year, and how the year's withholding meets its tax.

import { settlementIncomplete, spouseHasNoIncome } from '../../../notes/returns.ts';
import type { IsoDate } from '../../model/calendar.ts';
import type { FormW2 } from '../../model/form-w2.ts';
import type { Dependent } from '../../model/income.ts';
import type { Worksheet } from '../../model/worksheet.ts';
import { type Cap, capsOn } from '../../paycheck/caps.ts';
import type { Check } from '../../paycheck/check.ts';
import { type PayStub, reportChecks, resultOf, type StubResult, totalLines } from '../../paycheck/pay-stub.ts';
import { worksheetFor } from '../../places/cite-groups.ts';
import { buildHousehold } from '../../returns/build-household.ts';
import { fileReturns } from '../../returns/file-returns.ts';
import { withheldFrom } from '../../returns/household.ts';
import { likelyHsaCoverageOf, oneEarner } from '../../returns/household-input.ts';
import type { Tables } from '../../tables/load.ts';
import { w2OfYear } from '../w2/year-w2.ts';
import { noteEntriesNotOnReturn } from '../w4-entries.ts';
import { startsLate } from './brought-forward.ts';
import { type JobYearInput, yearOfChecks } from './checks.ts';
import { inDateOrder } from './events.ts';
import { type Settlement, settle } from './settlement.ts';
import { employmentOf } from './wage-statements.ts';

export interface YearInput extends JobYearInput {
  dependents: readonly Dependent[];
}

export interface CapReached extends Pick<Cap, 'id' | 'name'> {
  payDate: IsoDate;
}

export interface YearResult {
  checks: (StubResult & { payDate: IsoDate })[];
  totals: StubResult;
  capsReached: CapReached[];
  settlement: Settlement;
  /** It covers the pay before the first check too. */
  w2: FormW2;
}

/** `lines`, `items` and `deductions` are totals of the checks, and `ytd` stands as after the last. */
export interface PayYear extends Omit<PayStub, 'result'> {
  result: YearResult;
}

export function payYear(tables: Tables, input: YearInput): PayYear {
  const sheet = worksheetFor(tables, input.explain);
  // The return is filed under the status that the last Form W-4 gives.
  const filingStatus = inDateOrder(input.events ?? []).findLast((event) => event.filingStatus)?.filingStatus;
  const described = { ...oneEarner(input, input.dependents), filingStatus: filingStatus ?? input.filingStatus };
  const year = yearOfChecks(tables, { ...input, likelyHsaCoverage: likelyHsaCoverageOf(described) }, sheet);
  const household = buildHousehold(tables, described, employmentOf(tables, described, [[year]], sheet), sheet);
  const returns = fileReturns(tables, household, sheet);
  const settlement = settle(tables, returns, withheldFrom(household), [year]);
  noteWhatReturnOmits(input, sheet);
  noteEntriesNotOnReturn([year], input, sheet);
  sheet.section('Withheld from all the checks');
  if (sheet.steps) for (const line of totalLines(year.checks)) sheet.total(line);
  const { result: totals, ...report } = reportChecks(tables, year.checks, sheet);
  const checks = year.checks.map((check) => ({ payDate: check.input.payDate, ...resultOf(check) }));
  return {
    result: { checks, totals, capsReached: capsReached(tables, year.checks), settlement, w2: w2OfYear(tables, year) },
    ...report,
  };
}

function noteWhatReturnOmits(input: YearInput, sheet: Worksheet): void {
  const { w4 = {}, filingStatus, dependents } = input;
  // These entries changed the withholding, but a return of only these wages does not know of them.
  const entries = (['multipleJobs', 'otherIncome', 'deductions', 'dependentCredits'] as const).filter(
    (entry) => w4[entry] && !(entry === 'dependentCredits' && dependents.length > 0),
  );
  const startsOn = startsLate(input) ? input.payDate : undefined;
  if (startsOn || entries.length > 0) sheet.warn(settlementIncomplete({ startsOn, entries }));
  if (filingStatus === 'married') sheet.assume(spouseHasNoIncome({}));
}

/** In date order. A cap that was reached before the first check is not listed. */
function capsReached(tables: Tables, checks: readonly Check[]): CapReached[] {
  const reached = checks.flatMap((check) =>
    capsOn(tables, check)
      .filter(({ isReached }) => isReached(check.after) && !isReached(check.before))
      .map(({ id, name }) => ({ id, name, payDate: check.input.payDate })),
  );
  return reached.filter(({ id }, index) => reached.findIndex((cap) => cap.id === id) === index);
}
