import { underNewForm } from '../../../notes/w4-advice.ts';
import { errorUnder, invalidInput, RequestError } from '../../model/errors.ts';
import type { Tables } from '../../tables/load.ts';
import { type JobYearInput, type YearOfChecks, yearUnder } from '../year/checks.ts';

/** Runs a job's checks under a form that the advice is trying. The forms on file passed, so a refusal says that it is the new one's. */
export function trialOf(tables: Tables, year: YearOfChecks, input: JobYearInput): YearOfChecks {
  try {
    return yearUnder(tables, year, input);
  } catch (thrown) {
    if (!(thrown instanceof RequestError) || !input.path) throw thrown;
    const problems = thrown.problems.map(({ field, note }) => ({ field, note: underNewForm(note) }));
    throw errorUnder(input.path, invalidInput(problems));
  }
}
