// What the audit shows, and the link that leads back to it.
import { FEDERAL } from '../../engine/model/tax-lines.ts';
import type { ReleaseEntry } from '../../engine/tables/manifest.ts';
import type { Route } from '../route.ts';

export const EVERYWHERE = 'all';

export interface Selection {
  version: string;
  /** The release to compare with, if any. */
  later?: string | undefined;
  /** `EVERYWHERE` only in a comparison. */
  jurisdiction: string;
  /** The path of a figure, or of a row of them, to show and mark. */
  figure?: string | undefined;
  search?: string | undefined;
}

/** `#tables/2026.1.0/ohio?figure=…`, or `#tables/2026.1.0/ohio/2027.1.0` for a comparison. */
export function linkTo({ version, jurisdiction, later, figure, search }: Selection): string {
  const path = ['#tables', version, jurisdiction, later].filter(Boolean).join('/');
  const query = new URLSearchParams({ ...(figure && { figure }), ...(search && { search }) });
  return query.size > 0 ? `${path}?${query}` : path;
}

/** A release or a jurisdiction that the tables lack is kept, to fail by name: another's figures must not pass for it. */
export function selectionIn(route: Route | undefined, defaultVersion: string): Selection {
  const [version, jurisdiction, later] = route?.details ?? [];
  const { figure, search } = Object.fromEntries(route?.query ?? []);
  return { version: version || defaultVersion, jurisdiction: jurisdiction || FEDERAL, later, figure, search };
}

/** `version` against the newest release. The newest itself is compared with the year before. */
export function firstComparison(version: string, entries: readonly ReleaseEntry[]): Partial<Selection> {
  const newest = entries.at(-1);
  if (newest?.version !== version) return { later: newest?.version };
  const earlier = entries.findLast(({ taxYear }) => taxYear < newest.taxYear) ?? entries.at(-2) ?? newest;
  return { version: earlier.version, later: version };
}
