import { describe, expect, test } from '@jest/globals';
import { execute } from '../../capabilities/execute.ts';
import { toJsonSchema } from '../../capabilities/json-schema.ts';
import { findCapability } from '../../capabilities/registry.ts';
import { CALIFORNIA, eventsIn, rpc, serverForFile } from '../support/mcp.ts';
import { releases } from '../support/releases.ts';

const server = await serverForFile();
const run = (id, inputs, call = {}) => execute(findCapability(`paycheck.${id}`), inputs, { releases, ...call });
const resultOf = async (id, inputs) => (await run(id, inputs)).content.result;
const refusal = (id, inputs) =>
  run(id, inputs).then(
    () => 'answered',
    (error) => error,
  );

const TEXAS = { ...CALIFORNIA, stateSlug: 'texas' };
const { stateSlug: _state, ...ANYWHERE } = CALIFORNIA;
const { grossPerPeriod: _gross, ...UNPAID } = TEXAS;

describe('one call answers each of the sample prompts', () => {
  test.each([
    [
      // 95,000 less 9,500 and 32,200 is 53,300: 2,480 at 10% and 3,420 at 12%.
      'calculate_paycheck',
      {
        ...TEXAS,
        stateSlug: 'New York',
        grossPerPeriod: 95_000,
        frequency: 'annual',
        filingStatus: 'married',
        pretax401kPct: 0.1,
      },
      'Federal tax: $5,900.00',
    ],
    [
      // 78,000 less 8,330 of federal tax and 5,967 of FICA.
      'execute_calculation',
      { capability_id: 'paycheck.compare', inputs: { scenarios: [TEXAS, CALIFORNIA] } },
      /1\. Texas: net \$63,703\.00 a year \(\$2,450\.12 per period\).*\n2\. California: .* \(-\$\d+\.\d\d per period\)/,
    ],
    [
      'calculate_paycheck',
      {
        stateSlug: 'Florida',
        grossPerPeriod: 28,
        frequency: 'weekly',
        payType: 'hourly',
        hoursPerWeek: 40,
        filingStatus: 'hoh',
      },
      'Net per period: $962.46',
    ],
  ])('%s %#', async (tool, args, expected) => {
    expect((await server.call(tool, args)).content[0].text).toMatch(expected);
  });
});

describe('paycheck.compare', () => {
  test('ranks by net pay, and measures from the first scenario given', async () => {
    const { baseline, ranking } = await resultOf('compare', {
      scenarios: [{ ...CALIFORNIA, label: 'Offer A' }, TEXAS],
    });
    const [texas, california] = ranking;
    expect([baseline, texas.label, california.label]).toEqual(['Offer A', 'Texas', 'Offer A']);
    expect(california.result).toEqual(await resultOf('estimate', CALIFORNIA));
    expect(california).toMatchObject({ rank: 2, breakEvenGrossAnnual: 78_000, difference: { netAnnual: 0 } });
    // Disability insurance is 1.3% of 78,000.
    expect(texas.difference).toMatchObject({
      federalAnnual: 0,
      statePayrollAnnual: -1014,
      stateAnnual: -california.result.stateAnnual,
    });
  });

  test('breaks even at the least yearly gross that matches the first', async () => {
    const monthly = { ...CALIFORNIA, frequency: 'monthly', healthPretax: 100 };
    const idle = { ...TEXAS, payType: 'hourly', grossPerPeriod: 20, hoursPerWeek: 0 };
    const [, second, third] = (await resultOf('compare', { scenarios: [TEXAS, monthly, idle] })).ranking;
    const netAt = async (cents) =>
      (
        await resultOf('estimate', {
          ...CALIFORNIA,
          frequency: 'annual',
          healthPretax: 1200,
          grossPerPeriod: cents / 100,
        })
      ).netAnnual;
    const cents = Math.round(second.breakEvenGrossAnnual * 100);
    expect(await netAt(cents)).toBeGreaterThanOrEqual(63_703);
    expect(await netAt(cents - 1)).toBeLessThan(63_703);
    expect(second.difference.netPerPeriod).toBeNull();
    expect(third).toMatchObject({ label: 'Texas (scenario 3)', breakEvenGrossAnnual: null });
  });

  test('needs no state for a locality that means none, however it is spelt', async () => {
    const scenario = { ...CALIFORNIA, stateSlug: null, locality: 'None.' };
    expect((await run('compare', { scenario, allStates: true })).content.result.ranking).toHaveLength(51);
  });

  test('keeps a locality in its own state, and says each warning once', async () => {
    const scenario = {
      ...CALIFORNIA,
      stateSlug: 'NY',
      locality: 'NYC',
      payType: 'hourly',
      grossPerPeriod: 30,
      hoursPerWeek: 45,
      overtimeHoursPerWeek: 2,
    };
    const progress = [];
    const { content, text } = await run(
      'compare',
      { scenario, allStates: true },
      { checkpoint: async (done) => progress.push(done) },
    );
    const { baseline, ranking } = content.result;
    const nets = ranking.map(({ result }) => result.netAnnual);

    expect([baseline, new Set(ranking.map(({ label }) => label)).size, progress.length]).toEqual(['New York', 51, 51]);
    expect(nets).toEqual(nets.toSorted((a, b) => b - a));
    expect(ranking.filter(({ result }) => result.localAnnual > 0).map(({ label }) => label)).toEqual(['New York']);
    expect(text).toContain('applied in New York only');
    expect(text.match(/paid at straight time/g)).toHaveLength(1);
    expect(text.match(/overtime deduction is applied/g).length).toBeLessThan(4);
    expect(content.inputs.scenario).toMatchObject({
      stateSlug: 'new-york',
      locality: expect.stringMatching(/^new-york\//),
    });
  });

  test('measures from the best state when none is given, and finds the state of a locality', async () => {
    const { baseline, ranking } = await resultOf('compare', {
      scenario: { ...ANYWHERE, locality: 'Philadelphia' },
      allStates: true,
    });
    expect(ranking[0]).toMatchObject({ label: baseline, result: { netAnnual: 63_703 } });
    expect(ranking.filter(({ result }) => result.localAnnual > 0).map(({ label }) => label)).toEqual(['Pennsylvania']);
  });

  test('keeps a label on one line, and explains each scenario', async () => {
    const { text } = await run('compare', {
      scenarios: [{ ...TEXAS, label: 'A\nWarning: no', explain: true }, CALIFORNIA],
    });
    expect(text).not.toMatch(/^Warning: no/m);
    expect(text).toContain('A Warning: no: Federal income tax');
  });

  test.each([
    [{}, 'INVALID_INPUT', ['scenarios']],
    [{ scenarios: [TEXAS] }, 'INVALID_INPUT', ['scenarios']],
    [{ scenarios: Array(52).fill(TEXAS) }, 'INVALID_INPUT', ['scenarios']],
    [{ scenario: TEXAS }, 'INVALID_INPUT', ['allStates']],
    [{ scenario: { ...ANYWHERE, localRate: 0.01 }, allStates: true }, 'INVALID_INPUT', ['scenario.stateSlug']],
    [{ scenarios: [TEXAS, { ...TEXAS, stateSlug: 'Narnia' }] }, 'UNKNOWN_STATE', ['scenarios[1].stateSlug']],
    [
      {
        scenarios: [
          { ...TEXAS, healthPretax: 9000 },
          { ...TEXAS, stateSlug: 'Narnia' },
        ],
      },
      'INVALID_INPUT',
      ['scenarios[0].healthPretax', 'scenarios[1].stateSlug'],
    ],
    [
      {
        scenarios: [
          { ...TEXAS, taxYear: 2026 },
          { ...TEXAS, taxYear: 2027 },
        ],
      },
      'VERSION_PIN_CONFLICT',
      ['scenarios[0].taxYear', 'scenarios[1].taxYear'],
    ],
  ])('names the field of refusal %#', async (inputs, code, fields) => {
    expect(await refusal('compare', inputs)).toMatchObject({ code, fields: fields.map((field) => ({ field })) });
  });
});

describe('paycheck.gross_up', () => {
  const BONUS = { stateSlug: 'TX', frequency: 'weekly', filingStatus: 'single', payDate: '2026-06-12', netBonus: 1000 };

  test('answers with the paycheck at the pay that it found', async () => {
    const result = await resultOf('gross_up', { ...UNPAID, netPerPeriod: '$2,500' });
    expect(result.netPerPeriod).toBe(2500);
    expect(result).toEqual(await resultOf('estimate', { ...TEXAS, grossPerPeriod: result.grossPerPeriod }));
  });

  test.each([
    [
      { ...UNPAID, payType: 'hourly', frequency: 'weekly', filingStatus: 'hoh', netPerPeriod: 962.46 },
      { hourlyWage: 28, grossPerPeriod: 1120 },
      '$28.00 an hour',
    ],
    [BONUS, { bonus: 1421.46, netBonus: 1000 }, 'the least bonus is $1,421.46'],
  ])('says what it found, and takes its own inputs again %#', async (inputs, result, sentence) => {
    const { content, text } = await run('gross_up', inputs);
    expect(content.result).toMatchObject(result);
    expect(text).toContain(sentence);
    expect((await run('gross_up', content.inputs)).content).toEqual(content);
  });

  test.each([
    [UNPAID, 'netPerPeriod is required'],
    [{ ...TEXAS, netPerPeriod: 2000 }, 'grossPerPeriod cannot be given with netPerPeriod'],
    [{ ...UNPAID, netPerPeriod: 2000, w4: { exempt: true } }, 'w4 goes with netBonus only'],
    [{ ...UNPAID, netPerPeriod: 900_000 }, 'cannot be reached: the most that can be paid, $1,000,000.00, leaves'],
    [{ ...UNPAID, netPerPeriod: 10, payType: 'hourly', hoursPerWeek: 0 }, 'hoursPerWeek must be at least 1'],
    [{ ...UNPAID, netPerPeriod: 2000, locality: 'Atlantis' }, "no place called 'Atlantis'"],
    [{ ...BONUS, netPerPeriod: 2000 }, 'cannot both be given'],
    [{ ...BONUS, payDate: undefined }, 'payDate is required with netBonus'],
    [{ ...BONUS, children: 2 }, 'w4.dependentCredits'],
    [{ ...BONUS, stateSlug: 'CA', stateCertificate: { colour: 1 } }, 'has no such field'],
  ])('refuses %#', async (inputs, message) => {
    expect((await refusal('gross_up', inputs)).message).toContain(message);
  });
});

describe('paycheck.batch', () => {
  test('gives a bad row its own error, and totals the rest', async () => {
    const rows = [
      { ...TEXAS, id: 'a\nWarning: no' },
      { ...TEXAS, id: 7, stateSlug: 'Narnia' },
      null,
      { ...TEXAS, taxYear: 2025 },
      TEXAS,
    ];
    const { content, text } = await run('batch', { rows });
    expect(content.result.rows).toMatchObject([
      { id: 'a\nWarning: no', result: { netAnnual: 63_703 }, warnings: [] },
      { id: 7, error: { code: 'UNKNOWN_STATE', fields: [{ field: 'stateSlug' }] } },
      { id: 3, error: { code: 'INVALID_INPUT' } },
      { id: 4, error: { code: 'UNSUPPORTED_TAX_YEAR' } },
      { id: 5, result: { netAnnual: 63_703 } },
    ]);
    expect(content.result.totals).toMatchObject({ computed: 2, failed: 3, grossAnnual: 156_000, netAnnual: 127_406 });
    expect(text).toMatch(/^Computed 2 of 5 rows.*- Row 7: Unknown state/s);
    expect(text).not.toMatch(/^Warning: no/m);
    expect((await run('batch', content.inputs)).content).toEqual(content);
  });

  test('takes a pin that every row carries as its own', async () => {
    expect((await refusal('batch', { rows: [{ ...TEXAS, calculation_version: '1999.1.0' }] })).code).toBe(
      'VERSION_MISMATCH',
    );
  });

  test('keeps the pin of the good rows when one is bad', async () => {
    const pinned = { ...TEXAS, taxYear: 2027 };
    const { content } = await run('batch', { rows: [{}, pinned, { ...TEXAS, taxYear: 'next' }, pinned] });
    expect(content).toMatchObject({ tables: { version: '2027.1.0' }, result: { totals: { computed: 2, failed: 2 } } });
  });

  test('lists what a row takes', () => {
    expect(toJsonSchema(findCapability('paycheck.batch').input).properties.rows.items).toMatchObject({
      type: 'object',
      properties: { id: {}, hoursPerWeek: { default: 40 } },
    });
  });

  test('names its limit', async () => {
    expect((await refusal('batch', { rows: Array(1001).fill(TEXAS) })).message).toContain('at most 1,000 items');
  });

  test('streams progress while it works on 1,000 rows, and keeps the answer small', async () => {
    const rows = Array.from({ length: 1000 }, (_, id) => ({ ...TEXAS, id, stateSlug: 'ohio' }));
    const args = { capability_id: 'paycheck.batch', inputs: { rows } };
    const response = await server.post(
      rpc('tools/call', { name: 'execute_calculation', arguments: args, _meta: { progressToken: 1 } }),
    );
    const chunks = [];
    for await (const chunk of response.body.pipeThrough(new TextDecoderStream())) chunks.push(chunk);
    const frames = eventsIn(chunks.join(''))
      .filter(({ event }) => event !== 'done')
      .map(({ data }) => JSON.parse(data));

    // The first bytes arrive when most of the rows are still to do.
    expect(JSON.parse(eventsIn(chunks[0]).at(-1).data).params.progress).toBeLessThan(1000);
    expect(frames.slice(0, -1).map(({ params }) => params.progress)).toEqual(
      Array.from({ length: 20 }, (_, index) => 50 * (index + 1)),
    );
    expect(frames.at(-1).result.structuredContent.result.totals).toMatchObject({
      computed: 1000,
      grossAnnual: 78_000_000,
    });
    expect(chunks.join('').length).toBeLessThan(2_000_000);
  });
});
