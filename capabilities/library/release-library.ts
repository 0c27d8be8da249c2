import { inputError } from '../../engine/model/errors.ts';
import { partFileName } from '../../engine/places/parts.ts';
import { loadTables, type Tables } from '../../engine/tables/load.ts';
import type { ReleaseEntry, ReleaseManifest, ReleaseStamp } from '../../engine/tables/manifest.ts';
import { noSuchRelease, noSuchTaxYear } from '../../notes/releases.ts';
import type { ReleaseStore } from './release-store.ts';

/** US Eastern time is five hours behind UTC at every New Year, and reading a time zone would slow a cold start. */
const EASTERN_OFFSET_MS = 5 * 3_600_000;

export interface LoadedRelease {
  release: Tables;
  /** What an answer says of the tables behind it. */
  stamp: ReleaseStamp;
}

/** A shipped release is missing or altered. No answer may come from other tables instead. */
export class ReleaseUnavailableError extends Error {
  override readonly name = 'ReleaseUnavailableError';
}

export async function sha256Of(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** Calls that overlap share one read. One that fails is forgotten, so that the next call tries again. */
function loadOnce<Value>(
  loads: Map<string, Promise<Value>>,
  key: string,
  name: string,
  read: () => Promise<Value>,
): Promise<Value> {
  const known = loads.get(key);
  if (known) return known;
  const load = read().catch((cause: unknown) => {
    loads.delete(key);
    throw new ReleaseUnavailableError(`${name} is missing or altered`, { cause });
  });
  loads.set(key, load);
  return load;
}

/** The releases that a deployment serves. Each is read on first use and trusted only if it has the manifest's hash. */
export class ReleaseLibrary {
  readonly store: ReleaseStore;
  readonly entries: readonly ReleaseEntry[];
  /** Whether an operator cut any of them. */
  readonly hasOwn: boolean;
  readonly #fixedYear: number | undefined;
  readonly #loads = new Map<string, Promise<LoadedRelease>>();
  readonly #partLoads = new Map<string, Promise<void>>();

  /** Without `fixedYear`, a call that names no year, date or release is for the calendar year. */
  constructor(store: ReleaseStore, manifest: ReleaseManifest, fixedYear?: number) {
    this.store = store;
    this.entries = manifest.releases;
    this.hasOwn = this.entries.some(({ own }) => own);
    this.#fixedYear = fixedYear && this.latestOf(fixedYear).taxYear;
  }

  /** The year of a call that names none, as of now, and the release that answers: that year's, or else the latest. */
  get byDefault(): { year: number; entry: ReleaseEntry } {
    const year = this.#fixedYear ?? new Date(Date.now() - EASTERN_OFFSET_MS).getUTCFullYear();
    const years = this.entries.map(({ taxYear }) => taxYear);
    return { year, entry: this.latestOf(years.includes(year) ? year : Math.max(...years)) };
  }

  get defaultEntry(): ReleaseEntry {
    return this.byDefault.entry;
  }

  entry(version: string, field = 'calculation_version'): ReleaseEntry {
    const entry = this.entries.find((each) => each.version === version);
    if (entry) return entry;
    throw inputError(field, noSuchRelease({ version, versions: this.entries.map((each) => each.version) }));
  }

  latestOf(taxYear: number, field = 'taxYear'): ReleaseEntry {
    const entry = this.entries.findLast((each) => each.taxYear === taxYear);
    if (entry) return entry;
    const years = [...new Set(this.entries.map((each) => each.taxYear))];
    throw inputError(field, noSuchTaxYear({ taxYear, years }));
  }

  loadDefault(): Promise<LoadedRelease> {
    return this.load(this.defaultEntry.version);
  }

  async load(version: string): Promise<LoadedRelease> {
    const entry = this.entry(version);
    return await loadOnce(this.#loads, version, `Table release ${version}`, () => this.#read(entry));
  }

  /** With all its parts, for a caller that will use the engine directly. */
  async loadWhole(version: string): Promise<LoadedRelease> {
    const loaded = await this.load(version);
    await this.loadParts(loaded.release, Object.keys(loaded.release.local));
    return loaded;
  }

  /** The engine cannot wait for a state's long list of places, so it is loaded before the calculation. */
  async loadParts(release: Tables, stateSlugs: readonly string[]): Promise<void> {
    await Promise.all(stateSlugs.map((slug) => this.#loadPart(release, slug)));
  }

  /** Puts the state's whole tables in place of the abridged ones, which fix their hash. */
  async #loadPart({ version, local }: Tables, stateSlug: string): Promise<void> {
    const part = local[stateSlug]?.part;
    if (!part) return;
    const fileName = partFileName(version, stateSlug);
    await loadOnce(this.#partLoads, fileName, `Part ${fileName} of table release ${version}`, async () => {
      local[stateSlug] = JSON.parse(await this.readVerified(fileName, part.sha256));
    });
  }

  /** The text of a file in the store. Rejects unless it has this hash. */
  async readVerified(fileName: string, sha256: string): Promise<string> {
    const bytes = await this.store.read(fileName);
    if ((await sha256Of(bytes)) !== sha256) throw new Error("Its hash is not the manifest's");
    return new TextDecoder().decode(bytes);
  }

  async #read({ version, sha256 }: ReleaseEntry): Promise<LoadedRelease> {
    return {
      release: loadTables(JSON.parse(await this.readVerified(`${version}.json`, sha256))),
      stamp: { version, sha256 },
    };
  }
}
