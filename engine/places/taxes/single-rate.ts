// Taxes that belong to no listed place: a caller's own rate, and those that a state withholds in place of a county's.
import { doubtUnderReciprocity } from '../../../notes/local-taxes.ts';
import { quote } from '../../model/errors.ts';
import type { Evidence } from '../../model/table-group.ts';
import type { Worksheet } from '../../model/worksheet.ts';
import type { Tables } from '../../tables/load.ts';
import type { TaxOfKind } from '../../tables/schemas/local-taxes.ts';
import type { StatewideTax } from '../../tables/schemas/places.ts';
import type { Localities } from '../localities.ts';
import { levyOf, type Place } from '../places.ts';
import type { State } from '../states.ts';

type SingleRate = StatewideTax & Partial<Pick<TaxOfKind<'flat-rate'>, 'relief' | 'reaches'>>;

/** Begins the name and the id of a `localRate`'s line, so that neither holds a caller's text. */
export const UNLISTED = 'Other';

const GIVEN_BY_CALLER: Evidence = {
  status: 'unconfirmed',
  grade: 'unverified',
  sources: [],
  from: '0001-01-01',
  to: '9999-12-31',
};

/** Makes one rate into a place with one flat-rate tax, which by default reaches whoever lives or works there. */
export function singleRatePlace(name: string, state: State, rule: SingleRate, lineName = name): Place {
  const { rate, reaches = 'residents-and-workers', ...rest } = rule;
  const tax: TaxOfKind<'flat-rate'> = {
    ...rest,
    id: 'single-rate',
    kind: 'flat-rate',
    level: 'region',
    reaches,
    places: { [name]: rate },
  };
  return { id: state.slug, name, stateSlug: state.slug, aliases: [], levies: [levyOf(lineName, tax, [tax])] };
}

/** Adds what a state charges, in place of a county's tax, to those who live in another and owe it income tax. */
export function withNonresidentTax(
  release: Tables,
  localities: Localities,
  workStateTaxes: boolean,
  sheet: Worksheet,
): Localities {
  const { homeState, workState, work = [] } = localities;
  const { nonresidentTax } = release.local[workState.slug] ?? {};
  if (!nonresidentTax || homeState.slug === workState.slug) return localities;
  if (workStateTaxes) {
    const state: Place = { ...singleRatePlace(workState.name, workState, nonresidentTax), isStateItself: true };
    return { ...localities, work: [...work, state] };
  }
  const caution = nonresidentTax.reciprocityCautions[homeState.slug];
  if (caution) sheet.warn(doubtUnderReciprocity({ caution }));
  return localities;
}

export function usualTax({ local }: Tables, stateSlug: string): TaxOfKind<'flat-rate'> | undefined {
  const tables = local[stateSlug];
  const usual = tables?.taxes.find(({ id }) => id === tables.unlistedFollows);
  return usual?.kind === 'flat-rate' ? usual : undefined;
}

/**
 * A `localRate` uses the wage base and the credits of the state's usual local tax. With a place's name, it applies only
 * to the people whom that tax applies to. With no name, it is always owed.
 */
export function unlistedPlace(release: Tables, state: State, rate: number, name?: string): Place {
  const { excludes = [], taxes, followsState, relief, reaches } = usualTax(release, state.slug) ?? {};
  const rule = { name: 'local tax', evidence: GIVEN_BY_CALLER, rate, excludes, taxes, followsState, relief };
  if (name === undefined) return singleRatePlace(UNLISTED, state, rule);
  return singleRatePlace(quote(name), state, { ...rule, ...(reaches && { reaches }) }, UNLISTED);
}
