import { describe, expect, test } from '@jest/globals';
import { estimatePaycheck, loadRelease, PartNotLoadedError } from '../../bin/library.ts';
import { execute } from '../../capabilities/execute.ts';
import { ReleaseLibrary } from '../../capabilities/library/release-library.ts';
import { findCapability } from '../../capabilities/registry.ts';
import { JOB_DEFAULTS } from '../support/job-defaults.ts';
import { openServer, toolCall } from '../support/mcp.ts';
import { shipped } from '../support/releases.ts';

const JOB = { grossPerPeriod: 60_000, frequency: 'annual', payType: 'salary', filingStatus: 'single' };
const ABINGTON = { ...JOB, stateSlug: 'PA', locality: '460101', calculation_version: '2026.2.0' };
const IN_PA = { ...JOB, stateSlug: 'PA' };
const isPart = (fileName) => /\.(kentucky|pennsylvania)\./.test(fileName);

/** A library that has read nothing yet. `readPart` stands between it and each part. */
function coldLibrary(readPart = shipped.store.read) {
  const partsRead = [];
  const read = (fileName) => {
    if (!isPart(fileName)) return shipped.store.read(fileName);
    partsRead.push(fileName);
    return readPart(fileName);
  };
  const entries = ['2026.1.0', '2026.2.0', '2027.2.0'].map((version) => shipped.entry(version));
  const releases = new ReleaseLibrary({ read }, { releases: entries }, 2026);
  const ask = async (id, inputs, call) => (await execute(findCapability(id), inputs, { releases, ...call })).content;
  return { releases, partsRead, ask };
}

describe('a part of a release', () => {
  const { ask: askCold, partsRead: readCold } = coldLibrary();
  const { ask: askWhole, releases: whole } = coldLibrary();

  test.each([
    ['paycheck.estimate', { ...JOB, stateSlug: 'PA' }],
    ['paycheck.estimate', { ...JOB, stateSlug: 'KY', localRate: 0.01 }],
    ['paycheck.estimate', { ...JOB, stateSlug: 'PA', locality: 'Pittsburgh', workLocality: 'Philly' }],
    ['paycheck.estimate', { ...JOB, stateSlug: 'KY', locality: 'Louisville' }],
    ['paycheck.estimate', { ...JOB, stateSlug: 'OH', locality: 'Abington' }],
    ['paycheck.estimate', { ...JOB, stateSlug: 'NJ', locality: 'Philadelphia' }],
    ['paycheck.compare', { scenario: { ...JOB, locality: 'Columbus' }, allStates: true }],
    ['paycheck.estimate', { ...JOB, stateSlug: 'PA', locality: 'pennsylvania/pittsburgh' }],
    ['paycheck.estimate', { ...JOB, stateSlug: 'KY', homeStateSlug: 'OH', locality: 'Cincinnati' }],
    ['paycheck.compare', { scenarios: ['Pittsburgh', 'Philly'].map((locality) => ({ ...IN_PA, locality })) }],
    ['paycheck.batch', { rows: [IN_PA, { ...JOB, stateSlug: 'OH', locality: 'Columbus' }] }],
    ['paycheck.estimate', { ...IN_PA, locality: ['none', 'none'] }],
    ['states.info', { stateSlug: 'PA' }],
    ['tables.list', { jurisdiction: 'PA' }],
    ['localities.search', { query: 'Columbus, OH' }],
  ])('is not read for %s with %j, whose answer is the same once it has been', async (id, inputs) => {
    await whole.loadWhole('2026.2.0');
    const [cold, warm] = await Promise.all([askCold, askWhole].map((ask) => ask(id, inputs).catch(String)));

    expect(readCold).toEqual([]);
    expect(cold).toEqual(warm);
  });

  test.each([
    { stateSlug: 'OH', locality: 'Cleveland' },
    { stateSlug: 'OH', workLocality: 'Cleveland' },
    { stateSlug: 'KY', homeStateSlug: 'OH', locality: 'Cincinnati' },
  ])('is not missed when the search for why a stub differs tries another home than in %j', async (places) => {
    const stub = { annualSalary: 78_000, filingStatus: 'single', payDate: '2026-06-12', actual: { state: 1.11 } };
    expect((await askCold('paycheck.check', { ...stub, ...places })).result.matches).toBe(false);
  });

  const paid = { annualSalary: 60_000, frequency: 'monthly' };
  const moves = [
    { date: '2026-05-01', stateSlug: 'KY' },
    { date: '2026-07-01', locality: 'Berea' },
  ];

  test.each([
    ['paycheck.estimate', { ...JOB, stateSlug: 'NJ', homeStateSlug: 'PA', locality: '460101' }],
    ['paycheck.estimate', { ...IN_PA, locality: ['Adams Twp', 'Butler County'] }],
    ['paycheck.estimate', { ...JOB, stateSlug: 'OH', locality: 'Berea KY' }],
    ['paycheck.year', { ...paid, filingStatus: 'single', stateSlug: 'TX', payDate: '2026-01-30', events: moves }],
    [
      'household.estimate',
      { filingStatus: 'single', homeStateSlug: 'KY', people: [{ jobs: [{ ...paid, workLocality: 'Berea' }] }] },
    ],
    ['paycheck.estimate', { ...JOB, stateSlug: 'KY', locality: 'Paducah' }],
    [
      'paycheck.check',
      { ...IN_PA, ...paid, grossPerPeriod: undefined, locality: '460101', payDate: '2027-01-29', actual: { local: 3 } },
    ],
    ['paycheck.compare', { scenario: { ...JOB, locality: 'Covington' }, allStates: true }],
    ['paycheck.compare', { scenario: { ...JOB, locality: 'Pittsburgh, PA' }, allStates: true }],
    ['localities.search', { query: 'Abing' }],
    ['tables.diff', { from: '2026.1.0', to: '2026.2.0', jurisdiction: 'KY' }],
  ])('is read before %s with %j is calculated', async (id, inputs) => {
    await whole.loadWhole('2026.2.0');
    const [cold, warm] = await Promise.all([coldLibrary().ask, askWhole].map((ask) => ask(id, inputs).catch(String)));

    expect(cold).toEqual(warm);
  });

  test.each([
    ['PA', 'Philadelphia', 'Pittsburgh'],
    ['KY', 'Louisville', 'Lexington'],
    ['PA', 'none', 'Pittsburgh'],
  ])('is not missed for a Form W-2 of %s whose local rows are %s and %s', async (homeStateSlug, ...places) => {
    const w2 = { box1: 60_000, locals: places.map((name) => ({ name, wages: 60_000, tax: 900 })) };
    const inputs = { taxYear: 2026, filingStatus: 'single', homeStateSlug, people: [{ jobs: [{ w2 }] }] };
    const cold = new ReleaseLibrary(shipped.store, { releases: shipped.entries });
    const outcomeWith = (releases) =>
      execute(findCapability('household.estimate'), inputs, { releases }).then(({ content }) => content, String);
    await shipped.loadWhole(shipped.latestOf(2026).version);

    expect(await outcomeWith(cold)).toEqual(await outcomeWith(shipped));
  });

  test('is read once, and alone, however many calls need it', async () => {
    const { ask, partsRead } = coldLibrary();

    const answers = await Promise.all([ABINGTON, ABINGTON].map((inputs) => ask('paycheck.estimate', inputs)));

    expect(answers.map(({ result }) => result.localAnnual)).toEqual([652, 652]);
    expect(partsRead).toEqual(['2026.2.0.pennsylvania.json']);
  });

  test('is read in the middle of a batch without turning its progress back', async () => {
    const rows = [...Array(60).fill({ ...JOB, stateSlug: 'TX' }), { ...JOB, stateSlug: 'KY', locality: 'Berea' }];
    const progress = [];

    const { result } = await coldLibrary().ask(
      'paycheck.batch',
      { rows },
      { checkpoint: async (done) => progress.push(done) },
    );

    expect(result.totals).toMatchObject({ failed: 0, localAnnual: 1200 });
    expect(progress).toEqual([...new Set(progress)].sort((a, b) => a - b));
  });

  test.each([
    ['missing', () => Promise.reject(new Error('no such key'))],
    ['altered', async (name) => Buffer.from(String(await shipped.store.read(name)).replace('0.017', '0.007'))],
  ])('that is %s gives 503 and no figure until it is restored, and only where it is needed', async (_, broken) => {
    let read = broken;
    await using server = await openServer({ releases: coldLibrary((name) => read(name)).releases });
    const statuses = async () => {
      const responses = await Promise.all([
        server.post(toolCall('calculate_paycheck', ABINGTON)),
        server.rest('paycheck.batch', { rows: [ABINGTON] }),
        fetch(`${server.url}/releases/2026.2.0.pennsylvania.json`),
        server.rest('paycheck.estimate', { ...ABINGTON, locality: 'none' }),
      ]);
      await Promise.all(responses.map((response) => response.arrayBuffer()));
      return responses.map(({ status }) => status);
    };

    expect(await statuses()).toEqual([503, 503, 503, 200]);
    expect((await (await server.rest('paycheck.estimate', ABINGTON)).json()).error).toMatchObject({
      code: 'TABLES_UNAVAILABLE',
      message: expect.stringContaining('2026.2.0.pennsylvania.json'),
    });
    read = shipped.store.read;
    expect(await statuses()).toEqual([200, 200, 200, 200]);
  });

  test("comes with the package's loadRelease, and is asked for by name where the engine lacks it", async () => {
    const input = { ...JOB_DEFAULTS, ...ABINGTON, children: 0 };
    const readJson = async (fileName) => JSON.parse(String(await shipped.store.read(fileName)));
    const release = await readJson('2026.2.0.json');

    expect(estimatePaycheck(await loadRelease('2026.2.0'), input).result.localAnnual).toBe(652);
    expect(() => estimatePaycheck(release, input)).toThrow(PartNotLoadedError);
    release.local.pennsylvania = await readJson('2026.2.0.pennsylvania.json');
    expect(estimatePaycheck(release, input).result.localAnnual).toBe(652);
  });
});

describe('a long list', () => {
  const { ask } = coldLibrary();

  test.each([
    ['states.info', { stateSlug: 'PA' }, '"places":2619'],
    ['tables.list', { jurisdiction: 'PA' }, '"otherPlaces":2616'],
    ['tables.diff', { from: '2026.1.0', to: '2026.2.0', jurisdiction: 'PA', limit: 10_000 }, '"new":2616'],
    ['localities.search', { stateSlug: 'PA' }, '"total":2619'],
  ])('is counted by %s, with its credit, and not spelt out', async (id, inputs, count) => {
    const answer = JSON.stringify(await ask(id, inputs));

    expect(answer).toContain(count);
    expect(answer).toMatch(/TaxLocus.*CC BY 4\.0/);
    expect(answer.length).toBeLessThan(100_000);
  });

  test('is compared row by row where both releases have it', async () => {
    const { result } = await ask('tables.diff', { from: '2026.2.0', to: '2027.2.0', jurisdiction: 'KY' });

    expect(result.changes).toContainEqual(
      expect.objectContaining({
        path: 'local.taxes[counties].places.Kenton County.wageCap',
        old: 184_500,
        new: 192_300,
      }),
    );
  });
});
