import type { JSX } from 'preact';
import { capitalized } from '../../notes/plain-terms.ts';
import { count, formatNumber } from '../parts/format.ts';
import { Notices } from '../parts/layout.tsx';
import type { Reply } from './messages.ts';

/** What stands in place of a task's answer: its progress, or why it has none. */
export function Pending({ progress, problems }: Reply): JSX.Element {
  if (problems) {
    return (
      <div role="alert">
        <Notices label="What to change" bad messages={problems.map(capitalized)} />
      </div>
    );
  }
  const { done = 0, total } = progress ?? {};
  const reading = done > 0 ? `Read ${count(done, 'row')}…` : 'Reading the file…';
  return (
    <div>
      <p role="status" class="hint">
        {total ? `Checked ${formatNumber(done)} of ${count(total, 'worker')}…` : reading}
      </p>
      <progress aria-label="Progress" {...(total && { value: done, max: total })} />
    </div>
  );
}
