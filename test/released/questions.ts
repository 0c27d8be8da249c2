// The questions that a version is asked when it is released: every capability and jurisdiction, from a seed.
import { dice } from './dice.ts';
import { householdQuestions } from './household-questions.ts';
import { inputMaker } from './inputs.ts';
import { returnQuestions } from './return-questions.ts';
import { writtenQuestions } from './written-questions.ts';

/** What the version being recorded knows of each state: its certificate, contributions, places and agreements. */
async function survey({ calculate, loadRelease }, pin) {
  const ask = (capability, inputs) => calculate(capability, { ...inputs, calculation_version: pin });
  const { taxYear, states, federal } = await loadRelease(pin);
  const describe = async ({ slug, reciprocity }) => {
    const { state } = await ask('states.info', { stateSlug: slug });
    const found = [];
    // A search lists at most 100 places, so a long list is sampled by several.
    for (const query of ['', 'school', 'ville', 'c']) {
      found.push(...(await ask('localities.search', { stateSlug: slug, query, limit: 100 })).result.localities);
    }
    const residentsOf = reciprocity?.residentsOf ?? [];
    return {
      slug,
      certificateFields: state.certificate?.fields ?? [],
      contributionIds: state.contributions.map(({ id }) => id),
      places: [...new Map(found.map((place) => [place.id, place])).values()],
      neighbours: residentsOf === 'every-state' ? ['maryland', 'virginia', 'texas'] : residentsOf,
    };
  };
  const { incomeKinds, expenseKinds } = federal.incomeTax;
  const described = await Promise.all(Object.values(states).map(describe));
  return { taxYear, payKinds: federal.payKinds, incomeKinds, expenseKinds, states: described };
}

const NOWHERE = { homeStateSlug: undefined, locality: undefined, workLocality: undefined, localRate: undefined };

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

function paycheckQuestions(state, states, make, { chance, pick, dollars }) {
  const stub = (more) => ['paycheck.stub', { ...make.check(state), ...more }];
  const filled = (field, more) => stub({ stateCertificate: { ...make.certificate(state, field.name), ...more } });
  const { grossPerPeriod, ...unpaid } = make.estimate(state);
  const somePlace = ({ places }) => (places.length > 0 && chance(0.7) ? pick(places).id : undefined);
  const fromHome = (homeStateSlug) => {
    const home = states.find(({ slug }) => slug === homeStateSlug);
    const filed = chance(0.5) ? make.certificate(home) : undefined;
    return stub({
      ...NOWHERE,
      homeStateSlug,
      locality: somePlace(home),
      workLocality: somePlace(state),
      stateCertificate: filed,
    });
  };
  const local = () => ({ ...NOWHERE, ...make.whereabouts(state, 1) });
  return [
    ...times(8, (index) => ['paycheck.estimate', { ...make.estimate(state), ...(index === 0 && { explain: true }) }]),
    ...times(4, (index) => stub(index === 0 && { explain: true })),
    ...['flat', 'aggregate'].map((method) => stub({ bonus: { ...make.bonus(), method } })),
    ['paycheck.stub', make.bonusAlone(state)],
    ...state.certificateFields.flatMap(
      (field) => field.values?.map(({ value }) => filled(field, { [field.name]: value })) ?? [filled(field)],
    ),
    ...state.neighbours.map(fromHome),
    ...times(state.places.length > 0 ? 6 : 0, () => ['paycheck.estimate', { ...make.estimate(state), ...local() }]),
    ...times(state.places.length > 0 ? 10 : 0, () => stub(local())),
    ['paycheck.year', make.year(state)],
    pick([
      ['paycheck.gross_up', { ...unpaid, netPerPeriod: dollars(300, 9000) }],
      ['paycheck.gross_up', { ...make.check(state), bonus: make.bonusTerms(), netBonus: dollars(100, 50_000) }],
    ]),
  ];
}

function lookUps({ slug, places }, { chance }) {
  return [
    ['states.info', { stateSlug: slug }],
    ...(places.length > 0 ? [['localities.search', { stateSlug: slug, limit: 30 }]] : []),
    ...(chance(0.1) ? [['tables.list', { jurisdiction: slug }]] : []),
  ];
}

function manyStateQuestions(states, make, { pick, some, whole }) {
  const anyJob = () => make.estimate(pick(states));
  return [
    ...times(8, () => [
      'paycheck.compare',
      { scenarios: times(whole(2, 3), (index) => ({ ...anyJob(), ...some(0.4, { label: `Offer ${index}` }) })) },
    ]),
    ...times(3, () => [
      'paycheck.batch',
      { rows: times(8, (index) => ({ ...anyJob(), ...some(0.5, { id: `E-${index}` }) })) },
    ]),
    ['tables.list', { jurisdiction: 'federal' }],
  ];
}

/** As `{id, capability, inputs}`. `library` is what `us-paycheck` exports, in the version being recorded. */
export async function questionsFor(library, pins) {
  const questions = [];
  const add = (topic, asked, pin) => {
    for (const [index, [capability, inputs]] of asked.entries()) {
      questions.push({ id: `${topic}/${index}`, capability, inputs: { ...pin, ...inputs } });
    }
  };
  for (const version of pins) {
    const release = await survey(library, version);
    const { taxYear, states, payKinds, incomeKinds } = release;
    const pin = { calculation_version: version };
    const thrown = dice(version);
    const make = inputMaker(thrown, taxYear, states);
    for (const state of states) {
      add(
        `${version}/${state.slug}`,
        [...paycheckQuestions(state, states, make, thrown), ...lookUps(state, thrown)],
        pin,
      );
    }
    for (const state of payKinds ? states : [])
      add(`${version}/${state.slug}/household`, householdQuestions(state, release, thrown), pin);
    for (const state of incomeKinds ? states : [])
      add(`${version}/${state.slug}/return`, returnQuestions(state, release, thrown), pin);
    add(`${version}/many`, manyStateQuestions(states, make, thrown), pin);
    add(`${version}/written`, writtenQuestions(taxYear), pin);
  }
  const [from, to] = pins;
  const scopes = [{ limit: 40 }, { jurisdiction: 'federal' }, { jurisdiction: 'NC' }, { to: '1999.1.0' }];
  add(
    `${from}/diff`,
    scopes.map((scope) => ['tables.diff', { from, to, ...scope }]),
    { calculation_version: from },
  );
  return JSON.parse(JSON.stringify(questions));
}
