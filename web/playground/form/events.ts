// What changes during the year, each on its date. A move is the household's, and any other change is one job's.
import {
  choiceEntry,
  dateEntry,
  dollarEntry,
  type Entry,
  type Group,
  NOT_COUNTED,
  nested,
  type Typed,
  typedUnder,
} from './entry.ts';
import type { Facts } from './facts.ts';
import { chosenJob, type Job, jobChoice, jobsIn } from './jobs.ts';
import { newPayEntry } from './pay.ts';
import { homeOf, homePlaceEntries } from './places.ts';
import { taxYearOf } from './tax-year.ts';
import { hasOwnW4Status, W4_ENTRIES, W4_STATUS, w4StatusOf } from './withholding.ts';

const KEYS = Array.from({ length: 12 }, (_, slot) => `event${slot + 1}`);

const LABELS = { raise: 'A raise', bonus: 'A bonus', rsu: 'An RSU vest', move: 'A move', w4: 'A new W-4' };
type Kind = keyof typeof LABELS;

/** Gives the path of one more event of a job. */
type NextPath = (job: Job | undefined) => string;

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

const WORK_AFTER_MOVE = [
  ['', 'Choose one'],
  ['moves', 'Work moves too'],
  ['stays', 'Work stays put'],
] as const;

/** One job's events carry the move of the home, and each job's carry the move of its own work. */
function moveEntries(
  key: string,
  typed: Typed,
  facts: Facts,
  date: Entry,
  host: Job | undefined,
  nextPath: NextPath,
): Entry[] {
  const own = typedUnder(typed, `${key}.`);
  const home = nextPath(host);
  const jobs = jobsIn(typed)
    .filter(({ status }) => status !== 'not counted')
    .map((job) => {
      const choice = own[`${job.keys}work`];
      // Work is taken to be where the home is, so work that stays behind in the same state must name its place.
      const staysIn =
        choice === 'stays' &&
        job.stateSlug === homeOf(typed) &&
        own.stateSlug === job.stateSlug &&
        !job.own[`workLocality.${job.stateSlug}`]
          ? typed[`locality.${job.stateSlug}`]?.split(';')[0]?.trim()
          : undefined;
      const path = job.key === host?.key ? home : (choice === 'moves' || staysIn) && nextPath(job);
      return { job, choice, staysIn, path };
    });
  const state: Entry = {
    ...choiceEntry(`${home}homeStateSlug`, 'New home state', [['', 'Choose one'], ...facts.states]),
    key: 'stateSlug',
    repeatsIn: jobs.flatMap(({ choice, path }) => (choice === 'moves' ? `${path}stateSlug` : [])),
    problem: own.stateSlug ? undefined : 'Choose the new home state',
  };
  const work = jobs.map(
    ({ job, choice, staysIn, path }): Entry => ({
      key: `${job.keys}work`,
      kind: 'choice',
      label: `${job.title}, after the move`,
      options: WORK_AFTER_MOVE,
      wide: true,
      alongWith: staysIn ? { [`${path}workLocality`]: staysIn } : {},
      problem: choice === 'moves' || choice === 'stays' ? undefined : `${job.title}: say whether the work moves too`,
    }),
  );
  const dates = jobs.flatMap(({ path }) => (path && path !== home ? `${path}date` : []));
  const places = homePlaceEntries(own.stateSlug ?? '', facts).map((entry) => ({ ...entry, input: home + entry.input }));
  return [state, { ...date, input: `${home}date`, repeatsIn: dates }, ...places, ...work];
}

export function eventsGroup(typed: Typed, facts: Facts, subject: Job | undefined): Group {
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
      const host = subject ?? chosenJob(typed, undefined) ?? jobsIn(typed).find(({ status }) => status === 'finished');
      return nested(`${key}.`, '', { ...group, entries: moveEntries(key, typed, facts, date, host, nextPath) });
    }
    const own = typedUnder(typed, `${key}.`);
    const chosen = chosenJob(typed, own.job);
    // A change to a job that is gone must not fall to another.
    const job = own.job && own.job !== chosen?.key ? undefined : chosen;
    return nested(`${key}.`, nextPath(job), {
      ...group,
      entries: [...changeEntries(kind, typed, own, job, date), ...jobChoice(typed)],
    });
  });
  const free = KEYS.find((key) => !(key in typed));
  return {
    title: 'Changes during the year',
    entries: [],
    groups,
    additions: free
      ? Object.entries(LABELS).map(([kind, label]) => ({ key: free, label, sets: { [free]: kind } }))
      : [],
  };
}
