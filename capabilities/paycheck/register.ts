// Many checks of many workers: the order in which they were paid, and each worker's year so far.
import { type IsoDate, yearOf } from '../../engine/model/calendar.ts';
import type { YearToDate } from '../../engine/paycheck/ytd/totals.ts';
import { fold } from '../input/names.ts';

/** Whose check it is. `payDate` is empty if it could not be read. */
export interface CheckKey {
  worker: string;
  payDate: IsoDate;
}

/** One worker's checks, given in the order of their list, with the earliest first. */
export function inPayOrder<Check extends { payDate: IsoDate }>(checks: readonly Check[]): Check[] {
  // Where the newest comes first, so does the later of two checks on one day.
  const isNewestFirst = (checks[0]?.payDate ?? '') > (checks.at(-1)?.payDate ?? '');
  return (isNewestFirst ? checks.toReversed() : checks).toSorted(
    (a, b) => Number(a.payDate > b.payDate) - Number(a.payDate < b.payDate),
  );
}

/** Each worker's checks together, earliest first. */
export function byWorkerAndDate<Check extends CheckKey>(checks: readonly Check[]): Check[] {
  const byWorker = new Map<string, Check[]>();
  for (const check of checks) {
    const own = byWorker.get(check.worker) ?? [];
    own.push(check);
    byWorker.set(check.worker, own);
  }
  return [...byWorker.values()].flatMap(inPayOrder);
}

interface YearSoFar {
  ytd?: YearToDate;
  /** By state, since another state's ids would be refused. */
  contributions: Map<string, YearToDate['contributions']>;
  /** The first check that was refused, and so is not counted. */
  lacks?: string;
}

/** It carries the year as it should have been, so that one wrong check does not make the later ones wrong. */
export class YearsToDate {
  readonly #years = new Map<string, YearSoFar>();

  /** For a check in this state. Nothing before the worker's first check of the year. */
  before(check: CheckKey, state: unknown): YearToDate | undefined {
    const { ytd, contributions } = this.#yearOf(check);
    return ytd && { ...ytd, contributions: contributions.get(fold(String(state))) };
  }

  /** The name of an earlier check that the year leaves out. */
  lacking(check: CheckKey): string | undefined {
    return this.#yearOf(check).lacks;
  }

  add(check: CheckKey, state: unknown, ytd: YearToDate = {}): void {
    const year = this.#yearOf(check);
    year.ytd = ytd;
    year.contributions.set(fold(String(state)), ytd.contributions);
  }

  refuse(check: CheckKey, name: string): void {
    this.#yearOf(check).lacks ??= name;
  }

  #yearOf({ worker, payDate }: CheckKey): YearSoFar {
    const key = `${yearOf(payDate)} ${worker}`;
    const year = this.#years.get(key) ?? { contributions: new Map() };
    this.#years.set(key, year);
    return year;
  }
}
