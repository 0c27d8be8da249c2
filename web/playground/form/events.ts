// What changes during the year, each on its date. A move is the household's, and any other change is one job's.
import {
  dateEntry,
  dollarEntry,
  type Entry,
  type Group,
  NOT_COUNTED,
  nested,
  type Typed,
  textOf,
  typedUnder,
} from './entry.ts';
import type { Facts } from './facts.ts';
import { chosenJob, type Job, jobChoice, nextPayDateOf, type Span } from './jobs.ts';
import { jobForMoves, moveEntries, type NextPath } from './moves.ts';
import { newPayEntry } from './pay.ts';
import { taxYearOf } from './tax-year.ts';
import { hasOwnW4Status, W4_ENTRIES, W4_STATUS, w4StatusOf } from './withholding.ts';

const KEYS = Array.from({ length: 12 }, (_, slot) => `event${slot + 1}`);

const LABELS = { raise: 'A raise', bonus: 'A bonus', rsu: 'An RSU vest', move: 'A move', w4: 'A new W-4' };
type Kind = keyof typeof LABELS;

function paidOnce(kind: string, label: string): Entry[] {
  return [{ ...dollarEntry('earnings[0].amount', label), key: 'amount', alongWith: { 'earnings[0].kind': kind } }];
}

/** If another form has given a status of its own, a blank must go back to the return's. */
function newStatusEntry(typed: Typed): Entry {
  return { ...W4_STATUS, ifBlank: hasOwnW4Status(typed) ? w4StatusOf(typed.filingStatus ?? 'single') : undefined };
}

function changeEntries(
  kind: Exclude<Kind, 'move'>,
  typed: Typed,
  own: Typed,
  job: Job | undefined,
  date: Entry,
): Entry[] {
  switch (kind) {
    case 'raise':
      return [newPayEntry(job?.own ?? {}, own), date];
    case 'bonus':
      return [...paidOnce('bonus', 'Bonus paid'), date];
    case 'rsu':
      return [...paidOnce('rsu', 'Value vested'), date];
    case 'w4':
      // A new form replaces the whole of the old one, so a blank one is a form too.
      return [newStatusEntry(typed), ...W4_ENTRIES, { ...date, alongWith: { 'w4.exempt': false } }];
  }
}

const ALREADY_PAID =
  'It is dated before the next pay date, so it must be part of “Gross pay so far”. It is not paid again.';

const MOVE_NEEDS_JOB = 'A move is counted only if the household has a job or a Form W-2.';

/** `subject` is the job that the question is about, if it is about one. */
export function eventsGroup(typed: Typed, facts: Facts, span: Span, subject: Job | undefined): Group {
  const counts = new Map<string, number>();
  const nextPath: NextPath = (job) => {
    if (!job) return NOT_COUNTED;
    const index = counts.get(job.key) ?? 0;
    counts.set(job.key, index + 1);
    return `${job.path}events[${index}].`;
  };
  const midYear = `${taxYearOf(typed, facts)}-07-01`;
  const date: Entry = { ...dateEntry('date', 'Date'), initial: midYear };

  const groups = KEYS.filter((key) => Object.hasOwn(LABELS, typed[key] ?? '')).map((key) => {
    const kind = typed[key] as Kind;
    const group = { title: LABELS[kind], addedAs: key, startsOpen: true };
    if (kind === 'move') {
      const host = subject ?? jobForMoves(typed);
      const entries = moveEntries(key, typed, facts, date, host, nextPath);
      return nested(`${key}.`, '', { ...group, hint: host ? undefined : MOVE_NEEDS_JOB, entries });
    }
    const own = typedUnder(typed, `${key}.`);
    const chosen = chosenJob(typed, own.job);
    // A change to a job that is gone must not fall to another.
    const job = own.job !== undefined && own.job !== chosen?.key ? undefined : chosen;
    const [paidOn, resumesOn = ''] = [textOf(date, own), job && nextPayDateOf(job, typed, span)];
    const isPaid = (kind === 'bonus' || kind === 'rsu') && paidOn !== '' && paidOn < resumesOn;
    return nested(`${key}.`, nextPath(isPaid ? undefined : job), {
      ...group,
      hint: isPaid ? ALREADY_PAID : undefined,
      entries: [...changeEntries(kind, typed, own, job, date), ...jobChoice(typed)],
    });
  });
  const free = KEYS.find((key) => !(key in typed));
  const usualJob = chosenJob(typed, undefined);
  return {
    title: 'Changes during the year',
    entries: [],
    groups,
    additions: free
      ? Object.entries(LABELS).map(([kind, label]) => ({
          key: free,
          label,
          sets: { [free]: kind, ...(usualJob && kind !== 'move' && { [`${free}.job`]: usualJob.key }) },
        }))
      : [],
  };
}
