// What `us-paycheck/engine` gives. It does no I/O and validates no field: give it a release and complete, valid inputs.

import type { CheckedRequest } from '../capabilities/input/checked-request.ts';
import {
  type EstimateRequest as EstimateInput,
  hasPlaceholderAllowances,
  readEstimate,
  readJob,
  type StubRequest as StubInput,
} from '../capabilities/input/read-job.ts';
import { type Calculation, checkAgainstRelease } from '../capabilities/input/release-check.ts';
import { readFormEntries } from '../capabilities/input/written-values.ts';
import { type PayStub as FiguredStub, payStub as figureStub } from '../engine/paycheck/pay-stub.ts';
import { type Estimate as FiguredEstimate, estimatePaycheck as figureEstimate } from '../engine/returns/estimate.ts';
import { loadTables, type Tables } from '../engine/tables/load.ts';
import type { Release } from '../engine/tables/schemas/release.ts';
import { allowancesIgnored } from '../notes/job-fields.ts';
import { type Note, type Notes, type Worded, withNotes, worded } from '../notes/note.ts';
import { withHttpStatus } from './request-error.ts';

export type { ErrorCode, FieldProblem } from '../engine/model/errors.ts';
export type { Step, UsedGroup } from '../engine/model/step-log.ts';
export { PartNotLoadedError } from '../engine/places/parts.ts';
export type { EstimateResult } from '../engine/returns/estimate.ts';
export { ENGINE_VERSION } from '../engine/version.ts';
export type { WordedNote as Assumption, WordedNote as Warning } from '../notes/note.ts';
export { RequestError } from './request-error.ts';
export type { EstimateInput, Release, StubInput };

export type Estimate = Worded<FiguredEstimate>;
export type PayStub = Worded<FiguredStub>;

export function estimatePaycheck(release: Release, input: EstimateInput): Estimate {
  return answer(release, input, 'returns', (tables) => figureEstimate(tables, readEstimate(input)));
}

export function payStub(release: Release, input: StubInput): PayStub {
  const { stateCertificate, homeStateCertificate, w4 } = input;
  const forms = {
    stateCertificate: stateCertificate && readFormEntries(stateCertificate),
    homeStateCertificate: homeStateCertificate && readFormEntries(homeStateCertificate),
  };
  const ignored = hasPlaceholderAllowances(w4) ? [allowancesIgnored()] : [];
  return answer(
    release,
    input,
    'withholding',
    (tables) => figureStub(tables, readJob({ ...input, ...forms })),
    ignored,
  );
}

function answer<Answer extends Notes>(
  release: Release,
  input: CheckedRequest,
  calculation: Calculation,
  calculate: (tables: Tables) => Answer,
  assumed: readonly Note[] = [],
): Worded<Answer> {
  try {
    const tables = loadTables(release);
    const leftOut = checkAgainstRelease(tables, input, [calculation]);
    const figured = calculate(tables);
    const noted = { ...figured, assumptions: [...assumed, ...figured.assumptions] };
    return worded<Answer>(withNotes(noted, leftOut));
  } catch (error) {
    throw withHttpStatus(error);
  }
}
