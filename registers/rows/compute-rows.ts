// Rows in, and out again with their results. A bad row gets its error, and the rest are computed.

import type { Capability } from '../../capabilities/capability.ts';
import { type Call, execute } from '../../capabilities/execute.ts';
import { type CheckResult, differencesIn, likelyCause } from '../../capabilities/output/check.ts';
import { chooseRelease } from '../../capabilities/pins.ts';
import { invalidInput, type Problem, quote, RequestError, wordProblem } from '../../engine/model/errors.ts';
import type { EmployerCostResult } from '../../engine/planning/employer-cost/cost.ts';
import { type WordedNote, wordNotes } from '../../notes/note.ts';
import type { Terms } from '../../notes/terms.ts';
import type { Row } from '../files/table.ts';
import { dividingFica } from './divided-fica.ts';
import { Draft } from './draft.ts';
import { headingTerms } from './heading-terms.ts';
import { PAY_SOURCES } from './pay.ts';
import type { Plan } from './plan.ts';
import { otherReadings } from './readings-of-gross.ts';
import type { RowAnswer, RowWriter } from './results.ts';
import { readRow } from './row-inputs.ts';

export interface WorkerRow extends Row {
  /** It may be a total, so it is neither computed nor skipped. */
  mayBeTotal?: true;
}

export interface Outcome<Written = unknown> {
  written: Written;
  /** Starts with the row's number. */
  error?: string;
  mismatch?: { message: string; cause: string } | undefined;
  /** For a roster's totals. */
  cost?: EmployerCostResult | undefined;
  /** Warnings about how the row was read, apart from those of its calculation. */
  readingWarnings?: WordedNote[] | undefined;
}

export interface Computed<Written = unknown> {
  row: WorkerRow;
  outcome: Outcome<Written>;
}

/** Rejects with a `RequestError` if the inputs are refused. */
export type Calculate = (inputs: object, row: Row) => Promise<RowAnswer>;

/** Lets a register put the year so far into a row's inputs, and see its answer. */
export type CalculationWrapper = (draft: Draft, answer: () => Promise<RowAnswer>) => Promise<RowAnswer>;

/** Rows are computed and written this many at a time. */
export const ROWS_PER_CHUNK = 128;

export const TOTAL_OR_WORKER =
  "this may be a total or a worker. If it is a total, remove the row; if it is a worker, fill in the row's empty cells";

export class RowComputer<Written> {
  readonly plan: Plan;
  readonly #write: RowWriter<Written>;
  readonly #calculate: Calculate;
  readonly #stamp: RowAnswer['tables'];
  readonly #terms: Terms;

  /** `stamp` is the release that is written beside a refused row. */
  constructor(plan: Plan, write: RowWriter<Written>, calculate: Calculate, stamp: RowAnswer['tables']) {
    this.plan = plan;
    this.#write = write;
    const hasFica = plan.columns.some(({ target }) => target?.name === 'actual.fica');
    this.#calculate = hasFica ? dividingFica(calculate) : calculate;
    this.#stamp = stamp;
    this.#terms = headingTerms(plan.columns);
  }

  async computeAll(rows: readonly WorkerRow[]): Promise<Outcome<Written>[]> {
    const outcomes: Outcome<Written>[] = [];
    for (const row of rows) outcomes.push(await this.compute(row));
    return outcomes;
  }

  async compute(row: WorkerRow, wrap: CalculationWrapper = (_, answer) => answer()): Promise<Outcome<Written>> {
    let read: Draft | undefined;
    try {
      if (row.mayBeTotal) throw new RequestError('INVALID_INPUT', TOTAL_OR_WORKER);
      const draft = readRow(row, this.plan);
      read = draft;
      const answer = await wrap(draft, () =>
        draft.ambiguities.length > 0 ? this.#refuse(draft, row) : this.#answer(draft, row),
      );
      const readingWarnings = draft.warnings.length > 0 ? wordNotes(draft.warnings, this.#terms) : undefined;
      // The file's own warning about pay names its column, so it replaces the calculation's.
      const others = (answer.warnings ?? []).filter(({ code }) => !readingWarnings?.some((own) => own.code === code));
      const source = readingWarnings ? { ...answer, warnings: [...readingWarnings, ...others] } : answer;
      return {
        written: this.#write(source, row),
        readingWarnings,
        cost: this.plan.capabilityId === 'employer.cost' ? (answer.result as EmployerCostResult) : undefined,
        mismatch: this.plan.capabilityId === 'paycheck.check' ? mismatchIn(answer.result as CheckResult) : undefined,
      };
    } catch (refusal) {
      if (!(refusal instanceof RequestError)) throw refusal;
      const error = this.#describe(refusal, row, read);
      return { written: this.#write({ tables: this.#stamp, error }, row), error };
    }
  }

  async #answer(draft: Draft, row: Row): Promise<RowAnswer> {
    const differing = ({ result }: RowAnswer): number =>
      (result as CheckResult).lines.filter(({ matches }) => !matches).length;
    let best = await this.#calculate(draft.inputs, row);
    if (this.plan.capabilityId !== 'paycheck.check' || differing(best) === 0) return best;
    for (const inputs of otherReadings(draft)) {
      const answer = await this.#calculate(inputs, row).catch((error: unknown) => {
        if (error instanceof RequestError) return best;
        throw error;
      });
      if (differing(answer) < differing(best)) best = answer;
    }
    return best;
  }

  /** Rejects with every problem of the row at once: its ambiguous cells, and whatever else the capability refuses. */
  async #refuse({ inputs, ambiguities }: Draft, row: Row): Promise<never> {
    let others: readonly Problem[] = [];
    try {
      await this.#calculate(inputs, row);
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      // An ambiguous cell is left out of the inputs, so the capability would also report it as missing.
      const reported = ambiguities.flatMap(({ field }) =>
        PAY_SOURCES.includes(field) ? [field, 'grossPerPeriod'] : field,
      );
      others = error.problems.filter(({ field }) => !reported.includes(field));
    }
    throw invalidInput([...ambiguities, ...others]);
  }

  #describe({ problems, message }: RequestError, { number }: Row, draft: Draft | undefined): string {
    const placeOf = (field: string): string => {
      const index = (draft ?? new Draft(this.plan.columns)).originOf(field);
      return index === undefined ? '' : `, column ${index + 1} (${quote(this.plan.columns[index]?.heading ?? '')})`;
    };
    const fields = problems.map((problem) => wordProblem(problem, this.#terms));
    return (fields.length > 0 ? fields : [{ field: '', message }])
      .map((problem) => `row ${number}${placeOf(problem.field)}: ${problem.message}`)
      .join('; ');
  }
}

function mismatchIn(check: CheckResult): Outcome['mismatch'] {
  if (check.matches) return undefined;
  const [first] = check.explanations;
  const cause = first && !first.fitted ? first.codes.join(' + ') : 'UNEXPLAINED';
  return { message: `${differencesIn(check)}. ${likelyCause(check)}`, cause };
}

/** Computes rows in this process. */
export function localComputer<Written>(
  capability: Capability,
  plan: Plan,
  write: RowWriter<Written>,
  call: Call,
): RowComputer<Written> {
  const named = { ...call, terms: headingTerms(plan.columns) };
  const calculate: Calculate = async (inputs) => (await execute(capability, inputs, named)).content;
  const stamp = chooseRelease(call.releases, call.pins ?? [], {});
  return new RowComputer(plan, write, calculate, stamp);
}
