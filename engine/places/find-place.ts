// From one name to the places that it stands for, or to an error that says what to send instead.
import { placeInOtherState, placeIsAmbiguous, placeNotFound } from '../../notes/localities.ts';
import { inputError, type RequestError } from '../model/errors.ts';
import type { Tables } from '../tables/load.ts';
import { describeLocalTaxes, localTaxNote, placeName } from './describe.ts';
import { splitState } from './names.ts';
import { type Place, placesNamed, wellKnownAnywhere } from './places.ts';
import { searchPlaces } from './search.ts';
import type { State } from './states.ts';

/** A field of the input, with the state that its places must lie in. */
export interface Side {
  field: 'locality' | 'workLocality';
  state: State;
}

const MOST_SUGGESTIONS = 8;

/** Empty if the state's tables do not list the name. One name can stand for places of several levels, as Portland does. */
export function findPlaces(release: Tables, side: Side, text: string): readonly Place[] {
  const whole = placesNamed(release, side.state.slug, text);
  if (whole.length > 0) return whole;
  const qualified = splitState(release, text);
  if (!qualified) return [];
  if (qualified.state.slug === side.state.slug) return placesNamed(release, side.state.slug, qualified.name);

  // In `Fort Washington` or `Howard Co` the last word only looks like a state, so require punctuation or a listed place.
  const namesState = /[,/]/.test(text) || placesNamed(release, qualified.state.slug, qualified.name).length > 0;
  if (!namesState) return [];
  const states = { state: side.state.name, otherState: qualified.state.name };
  throw inputError(side.field, placeInOtherState({ text, ...states, input: side.field }));
}

/**
 * A town written with its own state, where no place taxes wages: `Chicago, IL`. The bare name is not enough, since it
 * may be a taxing place whose state the caller forgot to give.
 */
export function isInStateWithoutLocalTax(release: Tables, { state }: Side, text: string): boolean {
  return splitState(release, text)?.state.slug === state.slug && !describeLocalTaxes(release, state).hasLocalTaxes;
}

export function isAmbiguous(places: readonly Place[]): boolean {
  return new Set(places.map(({ level }) => level)).size < places.length;
}

export function ambiguousPlace(side: Side, text: string, places: readonly Place[]): RequestError {
  return inputError(side.field, placeIsAmbiguous({ text, state: side.state.name, places: places.map(placeName) }));
}

export function unknownPlace(release: Tables, { field, state }: Side, text: string): RequestError {
  const namesakes = wellKnownAnywhere(release, text);
  const states = [...new Set(namesakes.flatMap(({ stateSlug }) => release.states[stateSlug]?.name ?? []))];
  return inputError(
    field,
    placeNotFound({
      text,
      state: state.name,
      input: field,
      suggestions: searchPlaces(release, text, state.slug).slice(0, MOST_SUGGESTIONS).map(placeName),
      elsewhere: { states, places: namesakes.map(placeName) },
      coverage: localTaxNote(release, state),
    }),
  );
}
