// The tables as an auditor reads them: by jurisdiction, each group of figures with its sources.

import { isRecord } from '../model/records.ts';
import type { Citation } from '../model/step-log.ts';
import type { Evidence, Group, Sources } from '../model/table-group.ts';
import { FEDERAL } from '../model/tax-lines.ts';
import { editionsByPath, type Figure, figuresOf, isWithin } from '../tables/groups.ts';
import { gradeMeaningIn } from '../tables/load.ts';
import type { LocalTables } from '../tables/schemas/places.ts';
import type { Release } from '../tables/schemas/release.ts';
import { abridge } from './parts.ts';
import { findState, slugify } from './states.ts';

export type Source = Sources[string];

export interface CitedGroup extends Citation {
  /** Where the group stands in its source file. The paths of a state's local taxes start with `local`. */
  path: string;
  name: string;
  figures: Record<string, Figure>;
  /** Doubts about single places of a local tax, by place. */
  placeCautions?: Record<string, string> | undefined;
}

/** `federal`, or the slug of the state that a slug, a name or a postal code stands for. */
export function findJurisdiction(release: Release, text: string): string {
  const isFederal = [FEDERAL, 'us', slugify(release.federal.name)].includes(slugify(text));
  return isFederal ? FEDERAL : findState(release, text, 'jurisdiction').slug;
}

/**
 * Every group of a jurisdiction, a state's local taxes included. The editions of one group share a path.
 * A long list of places is abridged, unless the caller gives the state's whole local tables.
 */
export function citedGroups(release: Release, jurisdiction: string, wholeLocal?: LocalTables): CitedGroup[] {
  const own = jurisdiction === FEDERAL ? release.federal : release.states[jurisdiction];
  const stored = release.local[jurisdiction];
  const local = wholeLocal ?? (stored && abridge(stored));
  return [...citeAll(release, own, own?.sources), ...citeAll(release, { local }, local?.sources)];
}

export function citationOf(release: Release, evidence: Evidence, sources: Sources): Citation {
  return {
    ...evidence,
    gradeMeaning: gradeMeaningIn(release, evidence.grade),
    sources: evidence.sources.flatMap((key) => sources[key] ?? []),
  };
}

/** The citation of one of a group's figures. Its caution is the group's, followed by that of the figure's place. */
export function citeFigure(group: CitedGroup, figurePath: string): Citation {
  const { path: _path, name: _name, figures: _figures, placeCautions = {}, ...citation } = group;
  const place = Object.keys(placeCautions).find((name) => isWithin(figurePath, `places.${name}`));
  return place ? { ...citation, caution: [group.caution, placeCautions[place]].filter(Boolean).join(' ') } : citation;
}

function citeAll(release: Release, tables: unknown, sources: Sources = {}): CitedGroup[] {
  const cite = (path: string, group: Group): CitedGroup => ({
    path,
    name: group.name,
    ...citationOf(release, group.evidence, sources),
    figures: Object.fromEntries(figuresOf(group)),
    ...placeCautionsOf(group),
  });
  return [...editionsByPath(tables)].flatMap(([path, editions]) => editions.map((group) => cite(path, group)));
}

function placeCautionsOf(group: Group): Pick<CitedGroup, 'placeCautions'> {
  const rows = 'places' in group && isRecord(group.places) ? Object.entries(group.places) : [];
  const cautions = rows.flatMap(([name, row]) => (isRecord(row) && row.caution ? [[name, row.caution]] : []));
  return cautions.length > 0 ? { placeCautions: Object.fromEntries(cautions) } : {};
}
