import { distance } from 'fastest-levenshtein';
import { stateNotFound } from '../../notes/localities.ts';
import { excerpt, inputError, type RequestError } from '../model/errors.ts';
import { remembered } from '../model/records.ts';
import type { Release, StateTables } from '../tables/schemas/release.ts';

export type State = StateTables;

/** `New York`, `new_york` and `D.C.` as slugs would spell them. */
export function slugify(text: string): string {
  return text
    .toLowerCase()
    .replace(/[.'’]/g, '')
    .replace(/[\s_,–-]+/g, ' ')
    .trim()
    .replaceAll(' ', '-');
}

/** It holds the usual spellings unchanged, so most lookups skip `slugify`. */
const statesByName = remembered((states: Release['states']) => {
  const namesOf = ({ slug, name, abbr, aliases = [] }: State): string[] => [
    slug,
    name,
    abbr,
    abbr.toLowerCase(),
    ...aliases,
  ];
  return new Map(Object.values(states).flatMap((state) => namesOf(state).map((name) => [name, state])));
});

/** The state that a slug, a name or a postal code stands for, if any. */
export function stateNamed(release: Release, text: string): State | undefined {
  const byName = statesByName(release.states);
  return byName.get(text) ?? byName.get(slugify(text));
}

export function findState(release: Release, text: string, field = 'stateSlug'): State {
  const state = stateNamed(release, text);
  if (!state) throw unknownState(release, text, field);
  return state;
}

export function unknownState(release: Release, text: string, field: string): RequestError {
  const given = slugify(excerpt(text));
  const typosFrom = (slug: string): number => distance(given, slug);
  const [meant] = Object.keys(release.states)
    .filter((slug) => typosFrom(slug) <= Math.min(3, slug.length / 2.5))
    .sort((a, b) => typosFrom(a) - typosFrom(b));
  return inputError(field, stateNotFound({ text, suggestion: meant }));
}
