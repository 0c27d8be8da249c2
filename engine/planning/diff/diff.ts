// What changed between two releases, and what that does to pay.
import { FEDERAL } from '../../model/tax-lines.ts';
import { findJurisdiction } from '../../places/jurisdictions.ts';
import { type Place, placesIn } from '../../places/places.ts';
import type { Tables } from '../../tables/load.ts';
import { type CarriedGroup, diffJurisdiction, type FigureChange } from './changes.ts';
import { type Sample, type SamplePlace, samplePaychecks } from './sample-paychecks.ts';

interface DiffScope {
  /** `federal`, or a state by slug, name or postal code. */
  jurisdiction?: string | undefined;
  /** The most changes to list. */
  limit?: number | undefined;
}

export interface ReleaseDiff {
  changes: FigureChange[];
  /** Before the limit. */
  total: number;
  /** Groups with no change, whose figures the second release only carries forward. */
  carriedForward: {
    total: number;
    /** All of them for one jurisdiction. For the whole country, those that have a caution. */
    groups: CarriedGroup[];
  };
  /** For the places that the listed changes apply to. Each shows the effect of all changes, federal ones included. */
  samples: Sample[];
}

export function diffReleases(before: Tables, after: Tables, { jurisdiction, limit }: DiffScope = {}): ReleaseDiff {
  const jurisdictions = jurisdiction
    ? [findJurisdiction(after, jurisdiction)]
    : [FEDERAL, ...Object.keys(after.states)];
  const diffs = jurisdictions.map((each) => diffJurisdiction(before, after, each));
  const all = diffs.flatMap(({ changes }) => changes);
  const carried = diffs.flatMap(({ carriedForward }) => carriedForward);
  const carriedForward = { total: carried.length, groups: carried.filter(({ caution }) => jurisdiction || caution) };
  const changes = all.slice(0, limit);
  const samples = jurisdictions
    .flatMap((each) =>
      placesToSample(
        before,
        after,
        changes.filter((change) => change.jurisdiction === each),
      ),
    )
    .flatMap((place) => samplePaychecks(before, after, place));
  return { changes, total: all.length, carriedForward, samples };
}

/** Of one jurisdiction's changes: the state, if its own figures changed, and the first locality whose figures did. */
function placesToSample(before: Tables, after: Tables, changes: readonly FigureChange[]): SamplePlace[] {
  const places = new Map<'state' | 'locality', SamplePlace>();
  for (const change of changes) {
    const kind = change.path.startsWith('local.taxes') ? 'locality' : 'state';
    if (places.has(kind)) continue;
    const place = kind === 'state' ? stateFor(after, change) : localityFor(before, after, change);
    if (place) places.set(kind, { ...place, payDate: change.from });
  }
  return [...places.values()];
}

/** A federal change shows most plainly where a state takes nothing. */
function stateFor({ states }: Tables, { jurisdiction }: FigureChange): Omit<SamplePlace, 'payDate'> | undefined {
  const state = states[jurisdiction] ?? Object.values(states).find((each) => !each.incomeTax && !each.contributions);
  return state && { stateSlug: state.slug, name: state.name };
}

function localityFor(before: Tables, after: Tables, change: FigureChange): Omit<SamplePlace, 'payDate'> | undefined {
  const { jurisdiction: stateSlug, path } = change;
  // A figure under `places` belongs to one place. Any other belongs to every place that levies the tax.
  const isChanged = ({ name, levies }: Place): boolean =>
    levies.some(({ editions: [tax] }) => path.startsWith(`local.taxes[${tax?.id}].`)) &&
    (!path.includes('.places.') || `${path}.`.includes(`.places.${name}.`));
  const place = placesIn(after, stateSlug).find(isChanged);
  const inBoth = place && placesIn(before, stateSlug).some(({ id }) => id === place.id);
  return inBoth
    ? { stateSlug, locality: place.id, name: `${place.name}, ${after.states[stateSlug]?.name}` }
    : undefined;
}
