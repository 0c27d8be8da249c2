// A refusal that is small enough for a chat, however many inputs are at fault.

import { invalidInput, type Problem, RequestError, wordProblem } from '../../engine/model/errors.ts';
import { moreFaults } from '../../notes/summaries.ts';
import { API_TERMS } from '../../notes/terms.ts';
import { bytesOf } from '../request-budget.ts';

/** A tool's result gives each fault four times: in its text, its message, its fields and for its view. It stays under 20 kB. */
const MOST_BYTES_OF_FAULTS = 4500;

/** It keeps the faults that fit, in their order. The first fault with each cause is kept before any repeat of one. */
export function shortRefusal(error: RequestError): RequestError {
  const { code, message, fields, problems } = error;
  if (code !== 'INVALID_INPUT' || bytesOf(fields) <= MOST_BYTES_OF_FAULTS) return error;

  const causes = problems.map(({ note }) => note.in(API_TERMS, ''));
  const firsts = problems.filter((_, index) => causes.indexOf(causes[index] ?? '') === index);
  const kept = new Set<Problem>();
  let bytes = 0;
  for (const problem of new Set([...firsts, ...problems])) {
    const size = bytesOf(wordProblem(problem));
    if (kept.size > 0 && bytes + size > MOST_BYTES_OF_FAULTS) continue;
    kept.add(problem);
    bytes += size;
  }
  if (kept.size === problems.length) return error;

  const listed = invalidInput(problems.filter((problem) => kept.has(problem)));
  const [heading] = message.split('\n');
  return new RequestError(
    code,
    [heading, listed.message, moreFaults(problems.length - kept.size)].join('\n'),
    listed.problems,
  );
}
