// Between the local taxes on a job and the names that box 20 of its Form W-2 gives them.

import { localRowUnknown, placeTakenFromW2 } from '../../../notes/form-w2.ts';
import { inputError, RequestError } from '../../model/errors.ts';
import type { StatedW2 } from '../../model/form-w2.ts';
import type { JobTerms } from '../../model/ledger.ts';
import { Worksheet } from '../../model/worksheet.ts';
import { resolveLocalities } from '../../places/localities.ts';
import { meansNoPlace, nameKey } from '../../places/names.ts';
import { type Place, placesNamed } from '../../places/places.ts';
import { findState, stateNamed } from '../../places/states.ts';
import { buildsOnState, duesIn } from '../../places/taxes/assess.ts';
import type { Due } from '../../places/taxes/basis.ts';
import type { Tables } from '../../tables/load.ts';
import { FEDERAL_WAGES, type WageRule } from '../../tables/wage-base.ts';

/** The local taxes that a year on these terms owes. */
export function localDues(tables: Tables, terms: JobTerms): Due[] {
  const workState = findState(tables, terms.stateSlug);
  const homeState = terms.homeStateSlug ? findState(tables, terms.homeStateSlug, 'homeStateSlug') : workState;
  const sheet = new Worksheet();
  return duesIn(resolveLocalities(tables, terms, { homeState, workState }, sheet), undefined, sheet);
}

/** What box 18 shows for a tax: its own wages, or its state's if it builds on the state's tax. */
export function localWagesRule(tables: Tables, { tax, place }: Due): WageRule {
  if (!buildsOnState(tax) && 'excludes' in tax) return tax;
  return findState(tables, place.stateSlug).incomeTax?.wages ?? FEDERAL_WAGES;
}

/** The place's name, or its id where several places have that name. */
export function rowNameOf(tables: Tables, place: Place): string {
  if (!place.level) return place.name;
  const namesakes = placesNamed(tables, place.stateSlug, place.name).filter(({ level }) => level === place.level);
  return namesakes.length === 1 ? place.name : place.id;
}

/** The income tax, on these terms, of the place that a row names. */
export function dueNamed(tables: Tables, terms: JobTerms, name: string): Due | undefined {
  if (meansNoPlace(name)) return undefined;
  const dues = localDues(tables, terms).filter(({ tax }) => tax.kind !== 'fee');
  const isNamed = ({ place, levy }: Due): boolean =>
    [place.name, place.id, levy.id, levy.name].some((each) => nameKey(each) === nameKey(name));
  const isListedAs = ({ place }: Due): boolean =>
    placesNamed(tables, place.stateSlug, name).some(({ id }) => id === place.id);
  return dues.find(isNamed) ?? dues.find(isListedAs);
}

/** A row that names none of the job's places is taken to be the home, or else the workplace, if that was not given. */
export function withPlacesOfRows<Period extends { terms: JobTerms }>(
  tables: Tables,
  periods: readonly Period[],
  { locals = [] }: StatedW2,
  sheet: Worksheet,
): readonly Period[] {
  let placed = periods;
  // An employer lists the place of work first, so the last row is the likeliest home.
  for (const [index, { name }] of [...locals.entries()].reverse()) {
    if (placed.some(({ terms }) => dueNamed(tables, terms, name) || isOwnState(tables, terms, name))) continue;
    const attempts = (['locality', 'workLocality'] as const).map((field) => ({
      field,
      periods: placed.map((period, at) =>
        periods[at]?.terms[field] ? period : withPlace(tables, period, field, name),
      ),
    }));
    const found = attempts.find((attempt) => attempt.periods.some((period, at) => period !== placed[at]));
    // A rate that the caller gave has no name of its own to match.
    if (!found && placed.some(({ terms }) => terms.localRate)) continue;
    if (!found) throw inputError(`w2.locals[${index}].name`, localRowUnknown({ name }));
    sheet.assume(placeTakenFromW2({ name, input: found.field }));
    placed = found.periods;
  }
  return placed;
}

/** A state withholds under its own name for a worker who has no county there. */
function isOwnState(tables: Tables, { stateSlug, homeStateSlug }: JobTerms, name: string): boolean {
  const state = stateNamed(tables, name);
  const hasOwnTax = state && tables.local[state.slug]?.nonresidentTax;
  return Boolean(hasOwnTax) && [stateSlug, homeStateSlug].includes(state?.slug);
}

/** The period with one more place, or the period itself if that place would not tax it. */
function withPlace<Period extends { terms: JobTerms }>(
  tables: Tables,
  period: Period,
  field: 'locality' | 'workLocality',
  name: string,
): Period {
  const terms = { ...period.terms, [field]: [period.terms[field] ?? [], name].flat() };
  try {
    return dueNamed(tables, terms, name)?.place.level ? { ...period, terms } : period;
  } catch (error) {
    if (error instanceof RequestError) return period;
    throw error;
  }
}
