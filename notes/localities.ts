// Finding the states and places where a person lives and works.
import { quote } from '../engine/model/errors.ts';
import { formatRate } from '../engine/model/money.ts';
import { note, problem, sentences } from './note.ts';
import type { Terms } from './terms.ts';

type PlaceInput = 'locality' | 'workLocality';

/** `text` is the name as the caller wrote it. */
interface NameInState {
  text: string;
  state: string;
}

/** A listed place. Its label tells it from every other, by its id or else by its county. */
export interface PlaceName {
  name: string;
  label: string;
  isLabelledById: boolean;
}

function listed(places: readonly PlaceName[], { isPerson }: Terms): string {
  return places.map(({ name, label, isLabelledById }) => (isPerson && isLabelledById ? name : label)).join(', ');
}

function otherStateAdvice(input: PlaceInput, { name, isPerson }: Terms): string {
  if (isPerson) {
    return input === 'locality'
      ? `For a home in another state, set ${name('homeStateSlug')}.`
      : 'The place of work must be in the state of work.';
  }
  return input === 'locality'
    ? `${name('locality')} is where the person lives, and ${name('workLocality')} is where they work. For a home in another state, set ${name('homeStateSlug')}.`
    : `${name('workLocality')} must be in the state of work, ${name('stateSlug')}.`;
}

function searchAdvice({ tool }: Terms): string | undefined {
  return tool('localities.search') && `Use ${tool('localities.search')} to find a place.`;
}

function homeAndWorkAdvice({ name }: Terms): string {
  return `give home as ${name('locality')} and the place of work as ${name('workLocality')}`;
}

export const stateNotFound = note(
  'UNKNOWN_STATE',
  ({ text, suggestion }: { text: string; suggestion?: string | undefined }, { tool, isPerson }) =>
    sentences(
      `Unknown state${isPerson ? '' : ' slug'}: ${quote(text)}.`,
      suggestion && `Did you mean '${suggestion}'?`,
      tool('list_states') && `Call ${tool('list_states')} for the full set of valid slugs.`,
    ),
);

export const placeInOtherState = note(
  'UNKNOWN_LOCALITY',
  ({ text, state, otherState, input }: NameInState & { otherState: string; input: PlaceInput }, terms) =>
    sentences(`${quote(text)} is in ${otherState}, not ${state}.`, otherStateAdvice(input, terms), searchAdvice(terms)),
);

interface PlaceNotFound extends NameInState {
  input: PlaceInput;
  suggestions: readonly PlaceName[];
  /** Places of that name in other states. */
  elsewhere: { states: readonly string[]; places: readonly PlaceName[] };
  /** What the state's tables cover. */
  coverage: string;
}

export const placeNotFound = note(
  'UNKNOWN_LOCALITY',
  ({ text, state, input, suggestions, elsewhere, coverage }: PlaceNotFound, terms) =>
    sentences(
      `The tables list no place called ${quote(text)} in ${state}.`,
      suggestions.length > 0 && `Did you mean ${listed(suggestions, terms)}?`,
      elsewhere.places.length > 0 &&
        `There is one in ${elsewhere.states.join(' and ')}: ${listed(elsewhere.places, terms)}. ${otherStateAdvice(input, terms)}`,
      coverage,
      terms.has('localRate') && `For a place that is not listed, set ${terms.name('localRate')}.`,
      `If no local tax applies, give ${terms.value(input, 'none')}.`,
      searchAdvice(terms),
    ),
);

export const placeIsAmbiguous = note(
  'AMBIGUOUS_LOCALITY',
  ({ text, state, places }: NameInState & { places: readonly PlaceName[] }, terms) =>
    `${quote(text)} could be more than one place in ${state}, and their taxes differ. Give one of: ${listed(places, terms)}.`,
);

export const candidatesTaxAlike = note(
  'WHICH_LOCALITY',
  ({ text, state, count, used }: NameInState & { count: number; used: PlaceName }, terms) =>
    `${quote(text)} could be any of ${count} places in ${state}. Each gives this person the same tax, so the answer uses ${listed([used], terms)}.`,
);

export const namesakeNotUsed = note(
  'WHICH_LOCALITY',
  ({ place, used, namesake }: { place: string; used: PlaceName; namesake: string }, terms) =>
    `${place} is read as ${listed([used], terms)}. For ${namesake}, give that name instead.`,
);

export const noneBesidePlace = problem(
  ({ input }: { input: PlaceInput }, { field, value }) =>
    `${field} cannot hold both ${value(input, 'none')} and a place`,
);

export const placesExcludeEachOther = problem(
  ({ first, second }: { first: string; second: string }, terms) =>
    `${terms.field} names both ${first} and ${second}, and an address lies in only one of them; ${homeAndWorkAdvice(terms)}`,
);

export const placeInOtherCounty = problem(
  ({ place, county, other }: { place: string; county: string; other: string }, terms) =>
    `${terms.field} names both ${place} and ${other}, but ${place} is listed in ${county}; ${homeAndWorkAdvice(terms)}`,
);

export const otherStateNotGiven = note(
  'OTHER_STATE_NOT_GIVEN',
  ({ text }: { text: string }, { name }) =>
    `${quote(text)} is the code for a place in another state. Set ${name('homeStateSlug')} and ${name('stateSlug')}.`,
);

export const localRateUsed = note(
  'LOCAL_RATE_USED',
  ({ text, rate, isAmbiguous }: { text: string; rate: number; isAmbiguous: boolean }, { name }) =>
    `${quote(text)} ${isAmbiguous ? 'could be more than one place' : 'is not in the tables'}, so ${name('localRate')}, ${formatRate(rate)}, is used as its rate.`,
);

export const localRateNotUsed = note(
  'LOCAL_RATE_NOT_USED',
  ({ rate, place, rates }: { rate: number; place: string; rates: string }, { name }) =>
    `${name('localRate')}, ${formatRate(rate)}, is not used, since the tables list ${place}: ${rates}. To use a rate of your own, give it with no place.`,
);

export const localRateBesideListedPlace = problem(
  ({ place }: { place: string }, { field, name }) =>
    `${field} is for a place that the tables do not list, and they list ${place}; remove ${name('localRate')}, or name the other place too in ${name('locality')} or ${name('workLocality')}`,
);

export const workOutsideCities = note(
  'WORK_OUTSIDE_CITIES',
  ({ county }: { county: string }, { name }) =>
    `The work in ${county} is outside any city with a tax of its own. If it is in one, give that city as ${name('workLocality')}.`,
);

export const countyDoesNotTaxCity = note(
  'LOCAL_TAX_NOT_DUE',
  ({ county, city }: { county: string; city: string }) =>
    `No tax is due to ${county}. It does not tax work in ${city}.`,
);

export const countyTaxInCityUnknown = note(
  'COUNTY_TAX_IN_CITY',
  ({ county, rates, city, isCharged }: { county: string; rates: string; city: string; isCharged: boolean }, { name }) =>
    sentences(
      `The tables do not say whether ${county} (${rates}) also taxes work in ${city}; the employer knows.`,
      isCharged
        ? `Both taxes are charged in full. To charge only the city's tax, give '${city}' alone as ${name('workLocality')}.`
        : `Only the city's tax is charged. To charge both, list '${city}' and '${county}' in ${name('workLocality')}.`,
      "If the county credits the city's tax, give whichever has the higher rate.",
    ),
);

export const schoolDistrictMayApply = note(
  'OVERLAPPING_LOCALITY',
  ({ county, district }: { county: string; district: string }, { name }) =>
    `Most people who live and work in ${county} also pay tax to ${district}. If home is in that district, add it to ${name('locality')}.`,
);

export const noConvenienceRule = note(
  'NO_CONVENIENCE_RULE',
  ({ state }: { state: string }) =>
    `${state} does not tax work that is done elsewhere for an office there. The answer assumes that no days are worked in ${state}.`,
);

export const convenienceRuleNotApplied = note(
  'CONVENIENCE_RULE_NOT_APPLIED',
  ({ state, onlyIf }: { state: string; onlyIf: string }) =>
    `${state} taxes remote work for an office there only if ${onlyIf}. That tax is left out; to count it, give ${state} as the state of work.`,
);

export const convenienceRuleApplied = note(
  'CONVENIENCE_RULE_APPLIED',
  ({ state, unless }: { state: string; unless: string }, { name }) =>
    `${state} taxes remote work for an office there, unless ${unless}. If that exception applies, leave ${name('employerStateSlug')} out.`,
);

export const queryRequired = problem(
  (_, { field, name }) => `${field} is required unless ${name('stateSlug')} is given`,
);
