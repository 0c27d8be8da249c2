// A move of the household's home, and where each job's work is afterwards.
import { NO_PLACE } from '../../../engine/places/names.ts';
import { choiceEntry, type Entry, readPlaces, type Typed, textOf, typedUnder } from './entry.ts';
import type { Facts } from './facts.ts';
import { type Job, jobsIn, runningJobs } from './jobs.ts';
import { homeOf, homePlaceEntries } from './places.ts';

/** Gives the path of one more event of a job. */
export type NextPath = (job: Job | undefined) => string;

const WORK_AFTER_MOVE = [
  ['', 'Choose one'],
  ['moves', 'Work moves too'],
  ['stays', 'Work stays put'],
] as const;

/** `place` is blank where none was typed. Work with no place of its own is taken to be where the home is. */
interface Location {
  state: string;
  place: string;
}

function locationIn(own: Typed, input: 'locality' | 'workLocality', state = own.stateSlug ?? ''): Location {
  return { state, place: own[`${input}.${state}`]?.trim() ?? '' };
}

function workAfter(move: Typed, job: Job, work: Location, oldHome: Location): Location {
  if (move[`${job.keys}work`] !== 'moves') {
    return work.place || work.state !== oldHome.state ? work : oldHome;
  }
  const { state, place } = locationIn(move, 'locality');
  // Within a state, the work's own place holds until another replaces it.
  return { state, place: work.place && state === work.state ? place || NO_PLACE : '' };
}

function moveKeys(typed: Typed): string[] {
  return Object.keys(typed).filter((key) => /^event\d+$/.test(key) && typed[key] === 'move');
}

/** What was typed for each move before the one under `key`, in date order. */
function movesBefore(key: string, typed: Typed, date: Entry): Typed[] {
  const dateOf = (each: string): string => textOf(date, typedUnder(typed, `${each}.`));
  const keys = moveKeys(typed).sort((a, b) => dateOf(a).localeCompare(dateOf(b)));
  return keys.slice(0, keys.indexOf(key)).map((each) => typedUnder(typed, `${each}.`));
}

/**
 * The job whose events carry a move of the home. One that has ended leaves the move out, so it is one with no last pay
 * date, or else a Form W-2, which takes a move on any date, or else the last to end.
 */
export function jobForMoves(typed: Typed): Job | undefined {
  const endOf = ({ own }: Job): string => own.lastPayDate || '9999';
  const [lastToEnd] = runningJobs(typed).toSorted((a, b) => endOf(b).localeCompare(endOf(a)));
  if (lastToEnd && !lastToEnd.own.lastPayDate) return lastToEnd;
  return jobsIn(typed).find(({ status }) => status === 'finished') ?? lastToEnd;
}

/** The tools take a move only as an event of a job. */
export function hasUncountedMove(typed: Typed): boolean {
  return moveKeys(typed).length > 0 && !jobForMoves(typed);
}

/** The events of `host` carry the move of the home, and each job's carry the move of its own work. */
export function moveEntries(
  key: string,
  typed: Typed,
  facts: Facts,
  date: Entry,
  host: Job | undefined,
  nextPath: NextPath,
): Entry[] {
  const own = typedUnder(typed, `${key}.`);
  const movesOn = textOf(date, own);
  const earlier = movesBefore(key, typed, date);
  const firstHome = locationIn(typed, 'locality', homeOf(typed));
  const homes = [firstHome, ...earlier.map((move) => locationIn(move, 'locality'))];
  const oldHome = homes.at(-1) ?? firstHome;
  const homePath = nextPath(host);
  const jobs = jobsIn(typed)
    .filter(({ status }) => status !== 'not counted')
    .map((job) => {
      const choice = own[`${job.keys}work`];
      const before = earlier.reduce(
        (work: Location, move, at) => workAfter(move, job, work, homes[at] ?? firstHome),
        locationIn(job.own, 'workLocality', job.stateSlug),
      );
      const { place } = workAfter(own, job, before, oldHome);
      const hasEnded = job.status === 'finished' || (job.own.lastPayDate || movesOn) < movesOn;
      const newPlace = !hasEnded && place !== before.place ? place : '';
      const path = job.key === host?.key ? homePath : (choice === 'moves' || newPlace) && nextPath(job);
      return { job, choice, newPlace, path };
    });
  const state: Entry = {
    ...choiceEntry(`${homePath}homeStateSlug`, 'New home state', [['', 'Choose one'], ...facts.states]),
    key: 'stateSlug',
    repeatsIn: jobs.flatMap(({ choice, path }) => (choice === 'moves' ? `${path}stateSlug` : [])),
    problem: own.stateSlug ? undefined : 'Choose the new home state',
  };
  const work = jobs.map(
    ({ job, choice, newPlace, path }): Entry => ({
      key: `${job.keys}work`,
      kind: 'choice',
      label: `${job.title}, after the move`,
      options: WORK_AFTER_MOVE,
      wide: true,
      alongWith: newPlace ? { [`${path}workLocality`]: readPlaces(newPlace) } : {},
      problem: choice === 'moves' || choice === 'stays' ? undefined : `${job.title}: say whether the work moves too`,
    }),
  );
  const dates = jobs.flatMap(({ path }) => (path && path !== homePath ? `${path}date` : []));
  // Within a state, a blank would keep the old home's local tax.
  const lacksPlace = own.stateSlug === oldHome.state && oldHome.place && !locationIn(own, 'locality').place;
  const places = homePlaceEntries(own.stateSlug ?? '', facts).map((entry) => ({
    ...entry,
    input: homePath + entry.input,
    problem: lacksPlace ? 'Say where you live after the move, or give “none”' : undefined,
  }));
  return [state, { ...date, input: `${homePath}date`, repeatsIn: dates }, ...places, ...work];
}
