// What the schemas can't say: the values that go together in one release, for one home and one state of work.
import fc from 'fast-check';
import { CAPABILITY_IDS } from '../../../capabilities/loaders.ts';
import { describeCertificate } from '../../../engine/paycheck/state/describe.ts';
import { describePlace } from '../../../engine/places/describe.ts';
import { searchPlaces } from '../../../engine/places/search.ts';
import { shipped } from '../../support/releases.ts';
import { formW2, lineIdsIn, yearToDate } from './earlier-pay.ts';
import { amount, anyOf, dayIn, mostly, someOf } from './values.ts';

const VERSIONS = shipped.entries.map(({ version }) => version);
const RELEASES = await Promise.all(VERSIONS.map(async (version) => (await shipped.loadWhole(version)).release));
const LATEST = RELEASES.filter(({ version, taxYear }) => shipped.latestOf(taxYear).version === version);

/** Where local taxes and agreements between states make the most cases. */
const BUSY_STATES = ['pennsylvania', 'kentucky', 'ohio', 'new-york', 'new-jersey', 'maryland', 'indiana', 'oregon'];

function certificateIn(state) {
  const ofType = { count: anyOf([0, 1, 2, 99]), dollars: amount, flag: fc.boolean() };
  const fields = (describeCertificate(state)?.fields ?? []).map(({ name, type, values }) => [
    name,
    ofType[type] ?? anyOf(values.map(({ value }) => value)),
  ]);
  return someOf(Object.fromEntries(fields));
}

const placeLists = new Map();

/** By id, by name or by code, as callers give them. */
function placeIn(release, state) {
  if (!placeLists.has(state)) placeLists.set(state, searchPlaces(release, '', state.slug));
  const places = placeLists.get(state);
  if (places.length === 0) return fc.constant('none');
  const named = fc.tuple(
    anyOf(places).map((place) => describePlace(release, place)),
    anyOf(['id', 'name', 'number']),
  );
  return mostly(
    named.map(([place, form]) => place[form] ?? place.id),
    fc.constant('none'),
  );
}

function valuesIn(release, workSlug, homeSlug) {
  const { version, taxYear, states } = release;
  const [state, home] = [states[workSlug], states[homeSlug]];
  const [workPlace, homePlace, day] = [placeIn(release, state), placeIn(release, home), dayIn(taxYear)];
  const exemption = anyOf(['socialSecurity', 'medicare', 'statePayroll', 'state-income-tax', ...lineIdsIn(state)]);
  const lateDay = mostly(anyOf([`${taxYear}-11-20`, `${taxYear}-12-31`]), day, 2);
  return {
    stateSlug: anyOf([state.slug, state.abbr]),
    homeStateSlug: anyOf([home.slug, home.name]),
    employerStateSlug: anyOf([state.slug, 'new-york', 'delaware', 'connecticut']),
    jurisdiction: anyOf([state.slug, 'federal']),
    locality: mostly(homePlace, fc.array(homePlace, { maxLength: 2 })),
    workLocality: workPlace,
    query: mostly(workPlace, fc.string({ maxLength: 20 }), 2),
    stateCertificate: certificateIn(state),
    homeStateCertificate: certificateIn(home),
    exemptFrom: fc.array(exemption, { minLength: 1, maxLength: 2 }),
    ytd: yearToDate({ state, home, day }),
    w2: formW2({ state, home, workPlace }),
    payDate: day,
    lastPayDate: lateDay,
    hireDate: day,
    terminationDate: lateDay,
    periodEnd: day,
    date: day,
    taxYear: fc.constant(taxYear),
    calculation_version: fc.constant(version),
    calculationVersion: fc.constant(version),
    from: anyOf(VERSIONS),
    to: anyOf(VERSIONS),
    capability_id: anyOf(CAPABILITY_IDS),
  };
}

const anyState = fc.oneof(anyOf(Object.keys(RELEASES[0].states)), anyOf(BUSY_STATES));
const anyRelease = mostly(anyOf(LATEST), anyOf(RELEASES), 4);

/** Arbitraries by the name of a field. `afterMove` has them for a third state, where an event may take the job. */
export const situation = fc
  .tuple(anyRelease, anyState, fc.option(anyState, { freq: 2 }), anyState)
  .map(([release, work, home, next]) => ({
    ...valuesIn(release, work, home ?? work),
    afterMove: valuesIn(release, next, next),
  }));
