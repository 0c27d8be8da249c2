// What a request is told when it pins a release that has no figures for part of it.
import { type Note, note, problem } from './note.ts';
import type { Terms } from './terms.ts';

export interface PinnedRelease {
  version: string;
  /** The first release of its year that has the missing figures, where that is known. */
  successor?: string | undefined;
}

function remedy({ successor }: PinnedRelease, { isPerson }: Terms): string {
  if (isPerson) return 'choose a later release';
  return successor ? `release ${successor} has them, so pin that or leave the pin out` : 'leave the pin out';
}

/** `what` follows "has no figures for". */
export const notInRelease = problem(({ release, what }: { release: PinnedRelease; what: string }, terms) => {
  const lead = terms.isPerson ? 'Release' : `${terms.field} cannot be used: release`;
  return `${lead} ${release.version} has no figures for ${what}; ${remedy(release, terms)}`;
});

export const kindNotInRelease = problem(
  ({ release, kind }: { release: PinnedRelease; kind: string }, terms) =>
    `${terms.field} cannot be used: release ${release.version} has no figures for ${terms.isPerson ? 'it' : `the kind '${kind}'`}; ${remedy(release, terms)}`,
);

export const ageOnlyForLimits = note(
  'AGE_ONLY_FOR_LIMITS',
  ({ version, successor }: PinnedRelease, { name }) =>
    `Release ${version} uses ${name('age')} only for 401(k) and HSA limits. Release ${successor} has the deductions for seniors.`,
);

export const stateCreditsNotInRelease = note(
  'STATE_CREDITS_NOT_IN_RELEASE',
  ({ version, states }: { version: string; states: readonly string[] }) =>
    `Release ${version} leaves out nearly all refundable state and local credits, so any in ${states.join(' or ')} may be missing. The latest release counts them.`,
);

/** Whether an error is one of those above, which a later release would cure. */
export function needsLaterRelease({ params }: Note): boolean {
  return 'release' in Object(params);
}
