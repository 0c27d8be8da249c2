// Local taxes in words, for listings.

import type { PlaceName } from '../../notes/localities.ts';
import { formatRate, formatUsd } from '../model/money.ts';
import { gradeMeaningIn, type Tables } from '../tables/load.ts';
import { forStatus } from '../tables/read.ts';
import type { LocalTax } from '../tables/schemas/local-taxes.ts';
import type { LocalTables } from '../tables/schemas/places.ts';
import { bareName } from './names.ts';
import { type Place, placeNamesIn, placesIn } from './places.ts';
import type { State } from './states.ts';
import { ratesOf } from './taxes/formulas.ts';

export interface LocalTaxesDescription {
  hasLocalTaxes: boolean;
  /** How many places the tables list a tax for. */
  places: number;
  note?: string;
  /** Where every resident pays a local tax: the place with the median rate. */
  typical?: Pick<Place, 'id' | 'name'>;
}

/** A sentence or two on what a state's tables cover. */
export function localTaxNote(release: Tables, { slug, name }: State): string {
  return release.localNotes[slug] ?? `${name} has no local wage tax in the tables.`;
}

export function describeLocalTaxes(release: Tables, state: State): LocalTaxesDescription {
  const tables = release.local[state.slug];
  if (!tables) return { hasLocalTaxes: false, places: 0 };
  const places = countTaxingPlaces(tables);
  const typical = tables.everyResidentPays && medianPlace(placesIn(release, state.slug));
  return { hasLocalTaxes: places > 0, places, note: tables.note, ...(typical && { typical }) };
}

export function countTaxingPlaces({ part, taxes }: LocalTables): number {
  return part?.places ?? new Set(taxes.filter(({ kind }) => kind !== 'none').flatMap(placeNamesIn)).size;
}

function medianPlace(places: readonly Place[]): LocalTaxesDescription['typical'] {
  const rated = places.flatMap(({ id, name, levies }) => {
    const tax = levies[0]?.editions.at(-1);
    return tax?.kind === 'flat-rate' ? [{ id, name, rate: ratesOf(tax, name).rate }] : [];
  });
  const median = rated.sort((a, b) => a.rate - b.rate)[Math.floor(rated.length / 2)];
  return median && { id: median.id, name: median.name };
}

type TaxDescription = Record<
  'name' | 'reaches' | 'terms' | 'from' | 'to' | 'status' | 'grade' | 'gradeMeaning',
  string
> & {
  wageCap?: number | undefined;
  caution?: string | undefined;
  note?: string | undefined;
};

export interface PlaceDescription
  extends Pick<Place, 'id' | 'name' | 'stateSlug' | 'aliases' | 'number' | 'county' | 'schoolDistrict'> {
  level?: string | undefined;
  countyTax?: string | undefined;
  /** One for each edition. Rules that only withholding uses are left out. */
  taxes: TaxDescription[];
  note?: string;
}

export function describePlace(tables: Tables, { levies, untaxedBecause, lacks, ...place }: Place): PlaceDescription {
  const taxes = levies
    .flatMap(({ editions }) => editions)
    .filter(({ only }) => only !== 'check')
    .map((tax) => {
      const { status, grade, from, to, note } = tax.evidence;
      const rates = tax.kind === 'flat-rate' ? ratesOf(tax, place.name) : undefined;
      const caution = [tax.evidence.caution, rates?.caution].filter(Boolean).join(' ');
      return {
        name: tax.name,
        reaches: tax.reaches,
        terms: termsOf(tax, place.name),
        wageCap: rates?.wageCap,
        from,
        to,
        status,
        grade,
        gradeMeaning: gradeMeaningIn(tables, grade),
        ...(caution && { caution }),
        ...(note && { note }),
      };
    });
  const note = lacks ? `Its ${lacks} is not in the tables.` : untaxedBecause;
  return { ...place, taxes, ...(note && { note }) };
}

/** Distinguishes places that share a name. The label, and the number or id in it, are valid as a locality. */
export function labelOf(place: Pick<Place, 'id' | 'name' | 'number' | 'county' | 'schoolDistrict'>): string {
  const { id, name, number, county, schoolDistrict } = place;
  if (!county) return `${name} (${id})`;
  return `${bareName(name)} (${[county, schoolDistrict, number].filter(Boolean).join(', ')})`;
}

export function placeName(place: Place): PlaceName {
  return { name: place.name, label: labelOf(place), isLabelledById: !place.county };
}

/** At the end of the year. */
export function termsOfPlace({ name, levies }: Place): string {
  return levies.map(({ editions }) => termsOf(editions.at(-1) as LocalTax, name)).join(' and ');
}

function termsOf(tax: LocalTax, placeName: string): string {
  switch (tax.kind) {
    case 'flat-rate': {
      const { rate, nonresidentRate } = ratesOf(tax, placeName);
      return formatRate(rate) + (nonresidentRate === undefined ? '' : `, nonresidents ${formatRate(nonresidentRate)}`);
    }
    case 'graduated':
      return rangeOf(forStatus(tax.brackets, 'single'));
    case 'withholding-table':
      return rangeOf(tax.periods.annual.table);
    case 'share-of-state-tax':
      return `${formatRate(tax.rate)} of the state's tax`;
    case 'rate-after-exclusion':
      return formatRate(tax.rate);
    case 'fee':
      return `${formatUsd(tax.places[placeName]?.amount ?? 0)} a ${tax.per}`;
  }
}

function rangeOf(rows: readonly { rate: number }[]): string {
  const rates = rows.map(({ rate }) => rate);
  return `${formatRate(Math.min(...rates))} to ${formatRate(Math.max(...rates))} by income`;
}
