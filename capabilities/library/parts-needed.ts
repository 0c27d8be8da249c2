// Which parts of a release a call needs, decided from its input before anything is calculated.
import type { StatedW2 } from '../../engine/model/form-w2.ts';
import { meansNoPlace, splitState } from '../../engine/places/names.ts';
import { wellKnownAnywhere, wellKnownNamed } from '../../engine/places/places.ts';
import { stateNamed } from '../../engine/places/states.ts';
import type { Tables } from '../../engine/tables/load.ts';

type Mentions = Record<'locality' | 'workLocality' | 'homeStateSlug' | 'stateSlug', unknown[]>;

/**
 * The states in which the input may name a place that is not well known. Jobs and events inherit places
 * and states from one another, so each place is looked for in every state that could be its own.
 */
export function partsNeeded(release: Tables, input: object): string[] {
  // Each scenario of a comparison has its own places and states.
  if ('scenarios' in input && Array.isArray(input.scenarios)) {
    return input.scenarios.flatMap((scenario) => partsNeeded(release, scenario));
  }
  const mentions: Mentions = { locality: [], workLocality: [], homeStateSlug: [], stateSlug: [] };
  collect(input, mentions);
  const { locality, workLocality, homeStateSlug, stateSlug } = mentions;
  if (locality.length === 0 && workLocality.length === 0) return [];
  // A job that is placed in every state need not give its own, which is then the state of its places.
  if ('scenario' in input && stateSlug.length === 0) {
    stateSlug.push(...namesIn([...locality, ...workLocality].flat()).flatMap((name) => statesOf(release, name)));
  }
  // Each of the two states defaults to the other.
  const isGiven = (field: string): boolean => Boolean(Reflect.get(input, field));
  const homes = isGiven('homeStateSlug') ? homeStateSlug : [...homeStateSlug, ...stateSlug];
  const works = isGiven('stateSlug') ? stateSlug : [...homeStateSlug, ...stateSlug];
  return [
    ...locality.flatMap((place) => partsFor(release, place, homes)),
    ...workLocality.flatMap((place) => partsFor(release, place, works)),
  ];
}

function collect(value: unknown, mentions: Mentions): void {
  if (typeof value !== 'object' || value === null) return;
  const fields = value as Record<string, unknown> & { w2?: StatedW2 };
  const { locality, workLocality, homeStateSlug, stateSlug, w2, rows } = fields;
  // An entry of the year's history has a home of its own, whatever today's is.
  if (locality && !homeStateSlug) mentions.homeStateSlug.push(stateSlug);
  // A Form W-2 names its places and states in its rows, and either may be of the home or of the work.
  if (w2) {
    // The rows are also tried together, as one list of places.
    const names = w2.locals?.map(({ name }) => name);
    if (names) for (const side of [mentions.locality, mentions.workLocality]) side.push(names);
    for (const { name } of w2.states ?? []) mentions.stateSlug.push(name);
  }
  if (locality) mentions.locality.push(locality);
  if (workLocality) mentions.workLocality.push(workLocality);
  if (homeStateSlug) mentions.homeStateSlug.push(homeStateSlug);
  if (stateSlug) mentions.stateSlug.push(stateSlug);
  // A batch reads its rows one at a time, and asks again for each.
  for (const key in fields) {
    const inner = fields[key];
    if (typeof inner === 'object' && inner !== rows) collect(inner, mentions);
  }
}

/** Without those that say that there is no place. */
function namesIn(place: unknown): string[] {
  return [place ?? []]
    .flat()
    .map(String)
    .filter((name) => name.trim() !== '' && !meansNoPlace(name));
}

function statesOf(release: Tables, name: string): string[] {
  const written = splitState(release, name)?.state.slug ?? [];
  return wellKnownAnywhere(release, name)
    .map(({ stateSlug }) => stateSlug)
    .concat(written);
}

function partsFor(release: Tables, place: unknown, states: readonly unknown[]): string[] {
  const names = namesIn(place);
  const slugs = states.flatMap((state) => stateNamed(release, String(state))?.slug ?? []);
  const lacks = (slug: string, name: string): boolean => needsWholeList(release, slug, name);
  return [
    // Several names may spell out one address.
    ...slugs.filter(
      (slug) => release.local[slug]?.part && (names.length > 1 || names.some((name) => lacks(slug, name))),
    ),
    // A name may bring its own state, as `Abington PA` does.
    ...names.flatMap((name) => {
      const qualified = splitState(release, name);
      return qualified && lacks(qualified.state.slug, qualified.name) ? qualified.state.slug : [];
    }),
  ];
}

function needsWholeList(release: Tables, stateSlug: string, name: string): boolean {
  const places = wellKnownNamed(release, stateSlug, name);
  // Where counties tax too, a city brings its county with it.
  const countiesTax = release.local[stateSlug]?.taxes.some(({ level }) => level === 'county');
  return places.length === 0 || places.some(({ county }) => county && countiesTax);
}
