// The tables of each year in a register.
import { checkAgainstRelease } from '../../capabilities/input/release-check.ts';
import { partsNeeded } from '../../capabilities/library/parts-needed.ts';
import type { LoadedRelease, ReleaseLibrary } from '../../capabilities/library/release-library.ts';
import { chooseRelease, type Pin } from '../../capabilities/pins.ts';
import { yearOf } from '../../engine/model/calendar.ts';
import type { Tables } from '../../engine/tables/load.ts';
import type { CheckRow } from './check-store.ts';
import type { Facts } from './facts.ts';

interface Year extends LoadedRelease {
  /** The facts that the tables are known to cover, with every place that they name loaded. */
  covered: WeakSet<Facts>;
}

export class YearTables {
  readonly #releases: ReleaseLibrary;
  readonly #pins: readonly Pin[];
  readonly #years = new Map<number, Year>();

  constructor(releases: ReleaseLibrary, pins: readonly Pin[]) {
    this.#releases = releases;
    this.#pins = pins;
  }

  /** The check's tables, if they need no loading. That is nearly always so, and spares a promise for each check. */
  ready({ payDate, facts }: CheckRow): Tables | undefined {
    const year = this.#years.get(yearOf(payDate));
    return year?.covered.has(facts) ? year.release : undefined;
  }

  /** Rejects with a `RequestError` if no release can figure the check. */
  async load({ payDate, facts }: CheckRow): Promise<Tables> {
    const { version } = chooseRelease(this.#releases, this.#pins, { '': { payDate } });
    // A year's forms need one release, so a row cannot ask for another.
    const chosen = [{ field: '--calculation-version', value: version }];
    chooseRelease(this.#releases, chosen, { '': { ...facts.job, payDate } });
    const year = this.#years.get(yearOf(payDate)) ?? {
      ...(await this.#releases.load(version)),
      covered: new WeakSet(),
    };
    this.#years.set(yearOf(payDate), year);
    checkAgainstRelease(year.release, facts.job, ['withholding', 'employer taxes']);
    await this.#releases.loadParts(year.release, partsNeeded(year.release, facts.job));
    year.covered.add(facts);
    return year.release;
  }

  /** The tables that an employer may have kept from the year before, where there are any. */
  async before({ taxYear }: Tables, checks: readonly CheckRow[]): Promise<Tables | undefined> {
    const entry = this.#releases.entries.findLast((each) => each.taxYear === taxYear - 1);
    const tables = entry && (await this.#releases.load(entry.version)).release;
    if (!tables) return undefined;
    const parts = [...new Set(checks.map(({ facts }) => facts))].flatMap(({ job }) => partsNeeded(tables, job));
    await this.#releases.loadParts(tables, parts);
    return tables;
  }

  get stamps(): LoadedRelease['stamp'][] {
    return [...this.#years].sort(([a], [b]) => a - b).map(([, { stamp }]) => stamp);
  }
}
