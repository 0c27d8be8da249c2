import * as z from 'zod';
import { quote } from '../../engine/model/errors.ts';
import { formatUsd } from '../../engine/model/money.ts';
import { describePlace, labelOf, localTaxNote, type PlaceDescription } from '../../engine/places/describe.ts';
import { searchPlaces, statesSearched } from '../../engine/places/search.ts';
import { findState } from '../../engine/places/states.ts';
import { queryRequired } from '../../notes/localities.ts';
import { type Abridgement, defineCapability } from '../capability.ts';
import { inputObject } from '../input/containers.ts';
import { detail, wholeNumber } from '../input/fields.ts';
import { optionalStateField, placeField } from '../input/job.ts';
import { restOf } from '../output/abridged.ts';
import { citationShape, remarkLines } from '../output/citations.ts';
import { asInFull } from '../output/schemas.ts';
import { pinFields } from '../pins.ts';

const MOST_RESULTS = 100;

function placeSchema(): z.ZodType<PlaceDescription> {
  const { grade, gradeMeaning, from, to, caution, note } = citationShape();
  const tax = z.object({
    name: z.string().describe("The tax's name"),
    reaches: z.string().describe('Whom the tax falls on'),
    terms: z.string().describe('The rate or the fee, in words'),
    wageCap: z.number().optional().describe("Dollars: the year's wages above this are not taxed"),
    from,
    to,
    status: z.string().describe('published, unconfirmed, projected or carried-forward'),
    grade,
    gradeMeaning,
    caution,
    note,
  });
  return z.object({
    id: z.string().describe("The place's id, valid as locality or workLocality"),
    name: z.string().describe("The place's name"),
    stateSlug: z.string().describe('The state that it is in'),
    level: z.string().optional().describe('city, county, school-district or region'),
    aliases: z.array(z.string()).describe('Other names that it is found by'),
    number: z.string().optional().describe("Its code on the state's forms, such as a PSD code. Valid as a locality"),
    county: z.string().optional().describe('The county that it is in'),
    schoolDistrict: z.string().optional().describe('The school district that it is in'),
    countyTax: z
      .string()
      .optional()
      .describe("Whether the county's tax on work in a city is added or not-due, if known"),
    taxes: z.array(tax).describe('Its taxes, with an entry for each rate of the year'),
    note: z.string().exactOptional().describe('Why it has no tax, or which tax the tables lack'),
  });
}

function placeLine(place: PlaceDescription): string {
  const { taxes, note, countyTax } = place;
  const terms = taxes.map(({ name, terms, wageCap, from, status }) =>
    [
      name,
      terms,
      wageCap && `of the first ${formatUsd(wageCap)}`,
      !from.endsWith('-01-01') && `from ${from}`,
      status !== 'published' && `(${status})`,
    ]
      .filter(Boolean)
      .join(' '),
  );
  if (countyTax) terms.push(`county tax ${countyTax === 'added' ? 'added' : 'not due'}`);
  return `- ${labelOf(place)}: ${note ?? terms.join('; ')}`;
}

interface Found {
  localities: PlaceDescription[];
  total: number;
  note?: string;
}

function summarizePlaces({ localities, total, note }: Found, query: string | undefined): string {
  const matching = query ? ` matching ${quote(query)}` : '';
  const advice = total === 0 && query ? ['For a place that is not listed, give its rate as localRate.'] : [];
  const heading = `Places${matching}: ${localities.length} of ${total}`;
  // Many places share one caution, so each is given once.
  const remarks = new Set(localities.flatMap(({ taxes }) => taxes.flatMap(remarkLines)));
  return [heading, ...localities.map(placeLine), ...remarks, ...(note ? [note] : []), ...advice].join('\n');
}

function abridgedPlacesSchema(): z.ZodObject {
  const taxes = z.array(z.object(asInFull('name', 'reaches', 'terms', 'from', 'status')));
  return z.object({
    localities: z.array(z.object({ ...asInFull('id', 'name', 'stateSlug'), taxes })),
    ...asInFull('total'),
    cautions: z.array(z.string()).describe("In a summary: each doubt about these places' taxes, once"),
  });
}

function abridgePlaces(found: Found, query: string | undefined, most: number): Abridgement {
  const places = found.localities.slice(0, most);
  const localities = places.map(({ aliases: _, taxes, ...place }) => ({
    ...place,
    taxes: taxes.map(({ name, reaches, terms, wageCap, from, status }) => ({
      ...{ name, reaches, terms, from, status },
      ...(wageCap && { wageCap }),
    })),
  }));
  const cautions = [...new Set(places.flatMap(({ taxes }) => taxes.flatMap(({ caution }) => caution ?? [])))];
  return {
    result: { ...found, localities, cautions },
    text: summarizePlaces({ ...found, localities: places }, query),
    omitted: [
      'other names for each place, and the evidence for its taxes',
      ...restOf(found.localities.length, most, 'places'),
    ],
  };
}

export const localitiesSearch = defineCapability({
  id: 'localities.search',
  title: 'Search localities',
  description:
    'Finds the cities, townships, counties and school districts that tax wages, by name, PSD code or state, with their rates and the ids that locality and workLocality take.',
  keywords:
    'local city county municipal school district town township borough psd code wage earnings occupational tax rate find look up place',
  input: inputObject(
    {
      query: placeField.optional().describe("A name or part of one, e.g. 'Philly' or 'Columbus, OH'"),
      stateSlug: optionalStateField.describe('Search this state only; with no query, list its places'),
      limit: wholeNumber(1, MOST_RESULTS).default(10).describe('The most places to return'),
      detail: detail(),
      ...pinFields,
    },
    ({ query, stateSlug }, fail) => {
      if (!query && !stateSlug) fail('query', queryRequired());
    },
  ),
  output: () =>
    z.object({
      result: z
        .object({
          localities: z.array(placeSchema()).describe('The places that match, up to the limit'),
          total: z.number().describe('How many places match, before the limit'),
          note: z.string().exactOptional().describe("What the state's tables cover"),
        })
        .describe('The places that were found'),
    }),
  example: { query: 'Columbus', stateSlug: 'ohio', limit: 5 },
  async run({ query = '', stateSlug, limit }, { release, releases }) {
    const state = stateSlug === undefined ? undefined : findState(release, stateSlug);
    await releases.loadParts(release, statesSearched(release, query, state?.slug));
    const places = searchPlaces(release, query, state?.slug);
    const note = state && localTaxNote(release, state);
    return {
      result: {
        localities: places.slice(0, limit).map((place) => describePlace(release, place)),
        total: places.length,
        ...(note && { note }),
      },
      ...(state && { inputs: { stateSlug: state.slug } }),
    };
  },
  summarize: ({ result }, { query }) => summarizePlaces(result, query),
  abridge: { result: abridgedPlacesSchema, run: ({ result }, { query }, most) => abridgePlaces(result, query, most) },
});
