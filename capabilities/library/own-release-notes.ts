import { gathered } from '../../engine/model/records.ts';
import type { ReleaseStamp } from '../../engine/tables/manifest.ts';
import type { Notes } from '../../notes/note.ts';
import { ownBaseOutOfDate, ownTables } from '../../notes/tables.ts';
import type { ReleaseLibrary } from './release-library.ts';

const NO_NOTES: Notes = { warnings: [], assumptions: [] };

/** What an answer says of each release behind it that an operator cut. */
export function ownReleaseNotes(releases: ReleaseLibrary, stamps: readonly ReleaseStamp[]): Notes {
  if (!releases.hasOwn) return NO_NOTES;
  const own = gathered(stamps, ({ version }) => {
    const { own, taxYear } = releases.entry(version);
    if (!own) return [];
    const latest = releases.entries.findLast((entry) => entry.taxYear === taxYear && !entry.own)?.version;
    return [{ version, name: own.name, base: own.base.version, latest: latest ?? own.base.version }];
  });
  return {
    warnings: own.filter(({ base, latest }) => base !== latest).map(ownBaseOutOfDate),
    assumptions: own.map(ownTables),
  };
}
