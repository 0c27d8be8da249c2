import { describe, expect, test } from '@jest/globals';
import { describeLocalTaxes } from '../../../engine/places/describe.ts';
import { localityIds } from '../../../engine/places/localities.ts';
import { placesIn } from '../../../engine/places/places.ts';
import { localTaxesSchema } from '../../../engine/tables/schemas/places.ts';
import { release } from './full-lists.ts';
import { localAmounts, year } from './local-lines.ts';

const idsOf = (stateSlug, locality) => localityIds(release, { stateSlug, locality }).locality;

describe('a locality', () => {
  test.each([
    ['new-york/new-york-city', ['NYC', 'N.Y.C.', 'Brooklyn', 'the Bronx', 'New York, NY', 'Queens New York State']],
    ['ohio/brooklyn', ['Brooklyn']],
    ['pennsylvania/philadelphia', ['Philly', ' PHILADELPHIA ', 'City of Philadelphia', 'PA/Philadelphia']],
    ['missouri/st-louis', ['St. Louis', 'Saint Louis', 'st_louis', 'St Louis City, MO']],
    ['maryland/montgomery-county', ['Montgomery County', 'montgomery', 'Montgomery Co., Md.', 'maryland/montgomery']],
    ['maryland/prince-georges-county', ['Prince George’s', 'PG County']],
    ['maryland/washington-county', ['Washington', 'Washington, MD']],
    ['indiana/laporte-county', ['La Porte County']],
    ['indiana/ohio-county', ['Ohio County, Indiana']],
    ['ohio/columbus', ['Columbus, OH', 'columbus ohio']],
    ['ohio/oakwood-montgomery-county', ['Oakwood (Montgomery)', 'Oakwood, Montgomery County']],
    ['ohio/bexley-csd', ['Bexley City School District', 'Bexley schools', '2501']],
    ['west-virginia/charleston', ['Charleston, West Virginia']],
    ['colorado/denver', ['Denver CO']],
  ])('is %s when typed as any of %j', (id, names) => {
    expect(names.map((name) => idsOf(id.split('/')[0], name))).toEqual(names.map(() => id));
  });

  test('is found by its id and by its full name, for every place in the tables', () => {
    const places = Object.keys(release.local).flatMap((slug) => placesIn(release, slug));

    const lost = places.filter(
      ({ id, name, stateSlug }) => idsOf(stateSlug, id) !== id || idsOf(stateSlug, name) !== id,
    );

    expect(places.length).toBeGreaterThan(1000);
    expect(lost).toEqual([]);
  });

  test('is none in any case', () => {
    expect([' NONE ', ['None']].map((name) => idsOf('NY', name))).toEqual(['none', 'none']);
  });

  test.each([
    ['IL', 'Chicago, IL'],
    ['IL', 'Springfield Illinois'],
    ['NJ', 'Hoboken, NJ'],
    ['DC', 'Washington, D.C.'],
  ])('in %s, where no place taxes wages, may be any town written with its state: %s', (stateSlug, locality) => {
    expect(year({ stateSlug, locality }).result).toEqual(year({ stateSlug }).result);
  });

  test('may stand for places of two levels', () => {
    expect(idsOf('OR', 'Portland')).toEqual(['oregon/portland-metro', 'oregon/multnomah-county']);
  });

  test('is taxed once however often it is named', () => {
    const input = { stateSlug: 'NY', locality: ['NYC', 'Brooklyn'], workLocality: 'Manhattan' };

    expect(localAmounts(year(input))).toEqual([1890.69]);
  });

  test.each([
    ['OH', 'Oakwood', 'AMBIGUOUS_LOCALITY', /cuyahoga.*montgomery.*paulding/],
    ['OH', 'Colombus', 'UNKNOWN_LOCALITY', /Did you mean Columbus \(ohio\/columbus\)/],
    ['OH', 'Talawanda', 'UNKNOWN_LOCALITY', /Did you mean Talawanda CSD/],
    ['OH', 'Hamilton County', 'UNKNOWN_LOCALITY', /no place called 'Hamilton County'/],
    ['MO', 'St. Louis County', 'UNKNOWN_LOCALITY', /no place called/],
    ['IN', 'City of Marion', 'UNKNOWN_LOCALITY', /no place called/],
    ['NY', 'Nowhere', 'UNKNOWN_LOCALITY', /localRate/],
    ['NY', 'Astoria, NY', 'UNKNOWN_LOCALITY', /no place called/],
    ['TX', 'Austin', 'UNKNOWN_LOCALITY', /Texas has no local wage tax/],
    ['NJ', 'NYC', 'UNKNOWN_LOCALITY', /There is one in New York/],
    ['OH', 'Columbus, GA', 'UNKNOWN_LOCALITY', /is in Georgia, not Ohio/],
    ['MO', 'Kansas City, KS', 'UNKNOWN_LOCALITY', /is in Kansas, not Missouri/],
    ['MD', 'Washington, D.C.', 'UNKNOWN_LOCALITY', /is in District of Columbia, not Maryland/],
    ['IN', 'maryland/montgomery-county', 'UNKNOWN_LOCALITY', /is in Maryland, not Indiana/],
    ['NY', ['NYC', 'Yonkers'], 'INVALID_INPUT', /names both New York City and Yonkers/],
    ['MD', ['Baltimore City', 'Howard'], 'INVALID_INPUT', /names both/],
    ['OH', ['none', 'Columbus'], 'INVALID_INPUT', /both 'none' and a place/],
  ])('in %s given as %j is refused as %s', (stateSlug, locality, code, message) => {
    const fields = [{ field: 'locality', message: expect.stringMatching(message) }];

    expect(() => year({ stateSlug, locality })).toThrow(expect.objectContaining({ code, fields }));
  });
});

describe('the local tables', () => {
  test.each([
    ['indiana', 92],
    ['maryland', 24],
    ['michigan', 24],
    ['ohio', 682 + 214],
    ['new-jersey', 0],
    ['texas', 0],
  ])('of %s tax %d places', (slug, places) => {
    expect(describeLocalTaxes(release, release.states[slug])).toMatchObject({
      hasLocalTaxes: places > 0,
      places,
    });
  });

  test.each([
    [{ aliases: { Gotham: ['NYC'] } }, /Gotham, which no tax lists/],
    [{ unlistedFollows: 'new-york-city-tax' }, /not a flat-rate tax/],
  ])('refuse a loose reference in %j', (change, message) => {
    expect(() => localTaxesSchema.parse({ ...release.local['new-york'], ...change })).toThrow(message);
  });
});
