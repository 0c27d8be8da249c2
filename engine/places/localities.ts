// From what the caller gave to the places where a person lives and works.

import {
  candidatesTaxAlike,
  localRateBesideListedPlace,
  localRateNotUsed,
  localRateUsed,
  namesakeNotUsed,
  noneBesidePlace,
  otherStateNotGiven,
  placesExcludeEachOther,
} from '../../notes/localities.ts';
import { inputError } from '../model/errors.ts';
import type { LocalityChoice, LocalityInput, Whereabouts } from '../model/whereabouts.ts';
import { Worksheet } from '../model/worksheet.ts';
import type { Tables } from '../tables/load.ts';
import { type Sides, withCounties } from './counties.ts';
import { placeName, termsOfPlace } from './describe.ts';
import {
  ambiguousPlace,
  findPlaces,
  isAmbiguous,
  isInStateWithoutLocalTax,
  type Side,
  unknownPlace,
} from './find-place.ts';
import { meansNoPlace, NO_PLACE, nameKey } from './names.ts';
import { isWellKnown, type Place, placesNamed } from './places.ts';
import { givesSameTax } from './same-tax.ts';
import { findState, type State } from './states.ts';
import { unlistedPlace, usualTax } from './taxes/single-rate.ts';

export interface States {
  homeState: State;
  workState: State;
}

export interface Localities extends States, Sides {
  /** The places that the caller named. The others are inferred, such as a city's county. */
  named: readonly Place[];
}

/** A name that could be any of several places. */
interface Ambiguity {
  side: Side;
  text: string;
  candidates: readonly Place[];
}

type PickPlace = (ambiguity: Ambiguity) => Place;

/** Comparing candidates is slow, and a year of checks or a gross-up asks about the same names many times in a row. */
const lastAccepted = new WeakMap<Tables, string>();

/** An ambiguous name is accepted if each of its candidates gives this person the same tax. */
export function resolveLocalities(
  release: Tables,
  choice: LocalityChoice,
  states: States,
  sheet: Worksheet,
): Localities {
  const ambiguities: Ambiguity[] = [];
  const localities = resolveNames(release, choice, states, sheet, (ambiguity) => {
    ambiguities.push(ambiguity);
    return ambiguity.candidates[0] as Place;
  });

  if (ambiguities.length === 0) return localities;

  const key = JSON.stringify([
    choice.locality,
    choice.workLocality,
    choice.localRate,
    states.homeState.slug,
    states.workState.slug,
  ]);
  if (lastAccepted.get(release) !== key) {
    refuseIfTaxDiffers(release, localities, ambiguities, (pick) =>
      resolveNames(release, choice, states, new Worksheet(), pick),
    );
    lastAccepted.set(release, key);
  }
  for (const { side, text, candidates } of ambiguities) {
    const used = placeName(candidates[0] as Place);
    sheet.assume(candidatesTaxAlike({ text, state: side.state.name, count: candidates.length, used }));
  }
  return localities;
}

/** Tries each name's other candidates with every reading of the names before it. */
function refuseIfTaxDiffers(
  release: Tables,
  first: Localities,
  ambiguities: readonly Ambiguity[],
  resolveWith: (pick: PickPlace) => Localities,
): void {
  let readings: Place[][] = [[]];
  for (const { side, text, candidates } of ambiguities) {
    readings = readings.flatMap((earlier) => candidates.map((place) => [...earlier, place]));
    for (const reading of readings.filter((places) => places.at(-1) !== candidates[0])) {
      const picks = [...reading];
      const other = resolveWith((each) => picks.shift() ?? (each.candidates[0] as Place));
      if (!givesSameTax(release, first, other)) throw ambiguousPlace(side, text, candidates);
    }
  }
}

function resolveNames(
  release: Tables,
  choice: LocalityChoice,
  { homeState, workState }: States,
  sheet: Worksheet,
  pick: PickPlace,
): Localities {
  // Chat models fill optional numbers with zero, which does not mean "no local tax".
  const rate = choice.localRate || undefined;
  if (!rate && !choice.locality && !choice.workLocality) {
    return { homeState, workState, named: [], home: undefined, work: undefined };
  }
  let rated: { key: string; place: Place } | undefined;
  const placesFor = (side: Side, text: string): readonly Place[] => {
    const found = findPlaces(release, side, text);
    if (found.length > 0 && !isAmbiguous(found)) return notingNamesake(release, found, text, sheet);

    const key = `${side.state.slug}/${nameKey(text)}`;
    const takesRate = rate !== undefined && (!rated || rated.key === key);
    if (!takesRate || found.some((place) => isWellKnown(release, place))) {
      if (found.length > 0) return [pick({ side, text, candidates: found })];
      if (isInStateWithoutLocalTax(release, side, text)) return [];
      throw unknownPlace(release, side, text);
    }
    sheet.warn(localRateUsed({ text, rate, isAmbiguous: found.length > 0 }));
    rated ??= { key, place: unlistedPlace(release, side.state, rate, text) };
    return [rated.place];
  };
  const resolve = (side: Side): Place[] | undefined => {
    const names = namesIn(release, side, choice[side.field]);
    const real = names.filter((name) => !meansNoPlace(name) && !meansOtherState(release, name));
    if (real.length > 0 && real.length < names.length) {
      throw inputError(side.field, noneBesidePlace({ input: side.field }));
    }
    const places = [...new Set(real.flatMap((name) => placesFor(side, name)))];
    refuseExclusivePlaces(side, places);
    return names.length > 0 ? places : undefined;
  };

  let home = resolve({ field: 'locality', state: homeState });
  let work = resolve({ field: 'workLocality', state: workState });
  if (rate !== undefined && !rated && rateIsForHome(release, rate, { home, work }, sheet)) {
    home = [...(home ?? []), unlistedPlace(release, homeState, rate)];
  }
  const away = [...listed(choice.locality), ...listed(choice.workLocality)].find((name) =>
    meansOtherState(release, name),
  );
  if (homeState.slug === workState.slug) {
    if (away) sheet.warn(otherStateNotGiven({ text: away }));
    else work ??= home;
  }
  const named = [...(home ?? []), ...(work ?? [])];
  return { homeState, workState, named, ...withCounties(release, { home, work }, sheet) };
}

/** The localities that were given, with ids in place of names, for an answer's record of its inputs. */
export function localityIds(release: Tables, input: Whereabouts): Partial<Record<Side['field'], LocalityInput>> {
  if (input.locality === undefined && input.workLocality === undefined) return {};
  const idsOf = (field: Side['field'], stateSlug: string): Partial<Record<Side['field'], LocalityInput>> => {
    if (input[field] === undefined) return {};
    const side = { field, state: findState(release, stateSlug) };
    const ids = namesIn(release, side, input[field]).flatMap((name) => {
      if (meansNoPlace(name)) return [NO_PLACE];
      const places = findPlaces(release, side, name);
      return places.length > 0 && !isAmbiguous(places) ? places.map(({ id }) => id) : [name];
    });
    const [first, ...others] = new Set(ids);
    return { [field]: first !== undefined && others.length === 0 ? first : [...new Set(ids)] };
  };
  return Object.assign(
    idsOf('locality', input.homeStateSlug ?? input.stateSlug),
    idsOf('workLocality', input.stateSlug),
  );
}

function listed(input: LocalityInput = []): readonly string[] {
  return typeof input === 'string' ? [input] : input;
}

/** Where one place stands for a municipality in a school district, a list may spell it out: `['Adams Twp', 'Butler County']`. */
function namesIn(release: Tables, { state }: Side, input: LocalityInput | undefined): string[] {
  const names = listed(input).filter((name) => name.trim() !== '');
  const address = names.join(', ');
  const isAddress =
    names.length > 1 &&
    !names.some(meansNoPlace) &&
    placesNamed(release, state.slug, address).some((place) => place.number && place.county);
  return isAddress ? [address] : names;
}

function meansOtherState({ local }: Tables, name: string): boolean {
  return /\d/.test(name) && Object.values(local).some(({ outOfStateNumber }) => outOfStateNumber === nameKey(name));
}

function notingNamesake(release: Tables, places: readonly Place[], text: string, sheet: Worksheet): readonly Place[] {
  for (const place of places) {
    const namesake = release.local[place.stateSlug]?.namesakes?.[place.name];
    if (!namesake || /\d/.test(text)) continue;
    sheet.assume(namesakeNotUsed({ place: place.name, used: placeName(place), namesake }));
  }
  return places;
}

function refuseExclusivePlaces({ field }: Side, places: readonly Place[]): void {
  for (const place of places) {
    const first = places.find(({ level }) => level === place.level);
    if (!first || first === place) continue;
    throw inputError(field, placesExcludeEachOther({ first: first.name, second: place.name }));
  }
}

/**
 * Whether a `localRate` that belongs to no unlisted name is the home's rate. Beside a listed home it is refused, since it
 * could replace that tax or add to it. Where the tables list the whole state, it repeats a listed rate and is ignored.
 */
function rateIsForHome(release: Tables, rate: number, { home = [], work = [] }: Sides, sheet: Worksheet): boolean {
  const taxing = ({ levies }: Place): boolean => levies.length > 0;
  const onlyWorkCounts = ({ stateSlug }: Place): boolean => usualTax(release, stateSlug)?.reaches === 'workers';
  const listed =
    home.find((place) => taxing(place) && release.local[place.stateSlug]?.wellKnown) ??
    work.find((place) => taxing(place) && !isWellKnown(release, place) && (home.length > 0 || onlyWorkCounts(place)));
  if (listed) {
    sheet.warn(localRateNotUsed({ rate, place: listed.name, rates: termsOfPlace(listed) }));
    return false;
  }
  const clash = home.find((place) => place.level !== 'school-district' && taxing(place) && !place.lacks);
  if (!clash) return true;
  throw inputError('localRate', localRateBesideListedPlace({ place: clash.name }));
}
