import { describe, expect, test } from '@jest/globals';
import { execute } from '../../capabilities/execute.ts';
import { readStubToCheck } from '../../capabilities/input/write-change.ts';
import { paycheckBatch } from '../../capabilities/paycheck/batch.ts';
import { paycheckCheck } from '../../capabilities/paycheck/check.ts';
import { compareStub } from '../../engine/planning/check-stub/compare.ts';
import { explainStub } from '../../engine/planning/check-stub/explain.ts';
import { check, printed, stubOf, workers } from '../support/printed-stubs.ts';
import { shipped } from '../support/releases.ts';

/** Publication 15-T gives 320.38 on this check. */
const TEXAN = {
  stateSlug: 'TX',
  grossPerPeriod: 3000,
  frequency: 'biweekly',
  payType: 'salary',
  filingStatus: 'single',
  payDate: '2026-06-12',
};

const call = (capability, inputs) => execute(capability, inputs, { releases: shipped });

describe('a right stub', () => {
  test.each([
    ['to the cent', {}, { federal: 320.38, socialSecurity: 186, medicare: 43.5, net: 2450.12 }],
    ['a cent away', {}, { federal: 320.39, net: 2450.11 }],
    ['with federal tax rounded to the dollar', {}, { federal: 320, net: 2450.5 }],
    ['with only the net of that rounding', {}, { net: 2450.5 }],
    ['with wages rounded to the dollar', { grossPerPeriod: 3000.49 }, { federal: 320.38 }],
    ['with state tax rounded to the dollar', { stateSlug: 'PA' }, { state: 92 }],
  ])('matches %s', async (_, change, actual) => {
    expect(await check({ ...TEXAN, ...change }, actual)).toMatchObject({ matches: true, explanations: [] });
  });

  test('is never flagged, in any state', async () => {
    for (const [index, worker] of workers(100, 1).entries()) {
      const inputs = { ...worker, payDate: '2026-09-18' };
      const actual = await printed(inputs);
      const rounded = Math.round(actual.federal);
      const net = Math.round(100 * (actual.net + actual.federal - rounded)) / 100;
      const { matches } = await check(inputs, index % 2 ? actual : { ...actual, federal: rounded, net });
      expect([inputs, matches]).toEqual([inputs, true]);
    }
  });
});

describe('the first cause that is offered', () => {
  const firstCause = async (given, actual) => (await check({ ...TEXAN, ...given }, actual)).explanations[0].message;

  test('for a net pay that is short is a deduction, and not an odd salary', async () => {
    expect(await firstCause({}, { net: 2427.49 })).toBe('$22.63 is taken after tax.');
  });

  test('for a 401(k) that has stopped is not a limit that the pay could not have reached', async () => {
    expect(await firstCause({ pretax401kPct: 0.06 }, { federal: 320.38, net: 2450.12 })).toMatch(/^0% of pay/);
  });

  test.each([
    [{ kind: 'health', amount: 100 }, 135, /^\$135.00 is taken before tax/],
    [{ kind: '403b', fraction: 0.05 }, 210, /^403\(b\) contributions are 7% of pay/],
  ])('for a listed deduction %j that is larger gives the whole of it', async (deduction, pretax, cause) => {
    expect(await firstCause({ deductions: [deduction] }, { pretax })).toMatch(cause);
  });

  test.each([
    [{ kind: 'pension', fraction: 0.07 }, /^6% of pay goes to a traditional 401\(k\)/],
    [{ kind: '403b', fraction: 0.07 }, /^403\(b\) contributions are 8% of pay/],
  ])('for a second plan beside %j is one that the worker chooses', async (first, cause) => {
    const deductions = [first, { kind: '401k', fraction: 0.05 }];
    expect(await firstCause({ deductions }, { pretax: 390 })).toMatch(cause);
  });

  // A bonus adds 22% of itself to the tax.
  test.each([
    [{ bonus: { amount: 1000 } }, 600, 'The check was figured with a bonus of $600.00, not $1,000.00.'],
    [{ bonus: { amount: 1000 } }, 0, 'The check does not include the bonus of $1,000.00.'],
    [
      { earnings: [{ kind: 'bonus', amount: 1000 }] },
      1500,
      'The check was figured with a bonus of $1,500.00, not $1,000.00.',
    ],
    [
      { bonus: { amount: 1000 }, earnings: [{ kind: 'bonus', amount: 200 }] },
      600,
      'The check was figured with a bonus of $400.00, not $1,000.00.',
    ],
  ])('for %j that was really %d is the bonus, with inputs that give the stub', async (given, bonus, cause) => {
    const actual = { gross: 3000 + bonus, federal: (32_038 + 22 * bonus) / 100 };
    const [{ message, inputs }] = (await check({ ...TEXAN, ...given }, actual)).explanations;
    expect(message).toBe(cause);
    expect((await stubOf(inputs)).result).toMatchObject(actual);
  });

  test('for no local tax is not followed by a rate of 0%', async () => {
    const { explanations } = await check({ ...TEXAN, stateSlug: 'OH', locality: 'Columbus' }, { local: 0 });
    const messages = explanations.map(({ message }) => message);
    expect(messages.filter((message) => /local tax/.test(message))).toEqual(['No local tax was withheld.']);
  });

  // Cincinnati takes 1.8% of 3,000, and Philadelphia 3.74% until July.
  test.each([
    [{ stateSlug: 'OH', locality: 'Columbus' }, 54, /withheld at 1.8%/],
    [{ stateSlug: 'PA' }, 112.2, /resident of Philadelphia/],
  ])('for %j and a local tax of %d is another place', async (places, local, cause) => {
    expect(await firstCause(places, { local })).toMatch(cause);
  });
});

describe('a wrong stub', () => {
  test.each([
    { federal: 320.41 },
    { federal: 321 },
    { socialSecurity: 186.02 },
    { medicare: 44 },
    { state: 0.01 },
    { net: 2450 },
  ])('is flagged for %j', async (actual) => {
    expect((await check(TEXAN, actual)).matches).toBe(false);
  });

  test('gives each line, and text for a model', async () => {
    const { content, text } = await call(paycheckCheck, { ...TEXAN, actual: { federal: '$345.38', medicare: 43.5 } });
    expect(content.result.lines).toEqual([
      { field: 'federal', expected: 320.38, actual: 345.38, difference: 25, matches: false },
      { field: 'medicare', expected: 43.5, actual: 43.5, difference: 0, matches: true },
    ]);
    expect(text).toMatch(
      /differs in 1 of 2.*printed \$345\.38, expected \$320\.38.*1\. .*\{"w4":\{"extraWithholding":25\}\}/s,
    );
    expect(content.assumptions).toContainEqual({
      code: 'LINES_NOT_CHECKED',
      message: expect.stringContaining('socialSecurity'),
    });
  });

  test('says so when nothing reproduces it', async () => {
    const { content, text } = await call(paycheckCheck, { ...TEXAN, actual: { socialSecurity: 200, medicare: 43.5 } });
    expect(content.result.explanations).toEqual([]);
    expect(text).toContain('No change of input that was tried reproduces the stub');
  });

  test('marks an amount that is only fitted', async () => {
    expect((await check(TEXAN, { federal: 333.33 })).explanations[0]).toMatchObject({
      fitted: true,
      changed: { w4: { extraWithholding: 12.95 } },
    });
  });

  test.each([
    ['W4_MULTIPLE_JOBS', {}, { w4: { multipleJobs: true } }],
    ['W4_DEPENDENTS', {}, { w4: { dependentCredits: 4400 } }],
    ['W4_EXEMPT', {}, { w4: { exempt: true } }],
    ['W4_OTHER_INCOME', {}, { w4: { otherIncome: 7000 } }],
    ['FILING_STATUS', { stateSlug: 'CA' }, { filingStatus: 'married' }],
    ['FREQUENCY', { stateSlug: 'NY' }, { frequency: 'semimonthly' }],
    ['STATE_CERTIFICATE', { stateSlug: 'IL' }, { stateCertificate: { allowances: 3 } }],
    ['PRETAX_RETIREMENT', { stateSlug: 'OR' }, { pretax401kPct: 0.07 }],
    ['PRETAX_BENEFIT', { stateSlug: 'CA' }, { healthPretax: 123.45 }],
    ['PRETAX_HSA', { stateSlug: 'CA' }, { hsaPretax: 80 }],
    ['AFTER_TAX_DEDUCTION', {}, { afterTax: 17.25 }],
    ['CAP_REACHED', {}, { ytd: { gross: 184_500, ficaWages: 184_500 } }],
    ['CAP_REACHED', {}, { ytd: { gross: 183_000, ficaWages: 183_000 } }],
    ['CAP_REACHED', { grossPerPeriod: 12_000, pretax401kPct: 0.1 }, { ytd: { retirement: 24_500 } }],
    ['HOURS', { payType: 'hourly', grossPerPeriod: 31 }, { overtimeHoursPerWeek: 4 }],
    ['SUPPLEMENTAL_METHOD', { earnings: [{ kind: 'bonus', amount: 9000 }] }, { supplementalMethod: 'aggregate' }],
    ['EARLIER_TABLES', { stateSlug: 'GA', payDate: '2026-08-14' }, { payDate: '2026-04-01' }],
    [
      'LAST_YEARS_TABLES',
      { payDate: '2027-01-15', calculation_version: '2027.3.0' },
      { payDate: '2026-12-31', calculation_version: '2026.3.0' },
    ],
    [
      'W4_MULTIPLE_JOBS,STATE_CERTIFICATE',
      { stateSlug: 'IL' },
      { w4: { multipleJobs: true }, stateCertificate: { allowances: 3 } },
    ],
  ])('is explained by %s %#', async (codes, given, hidden) => {
    const actual = await printed({ ...TEXAN, ...given, ...hidden });
    const { explanations } = await check({ ...TEXAN, ...given }, actual);
    expect(explanations[0]).toMatchObject({ codes: codes.split(','), changed: hidden });
    expect(await printed(explanations[0].inputs)).toEqual(actual);
  });

  test('costs fewer than 200 stubs, however wrong it is', async () => {
    const { release } = await shipped.loadDefault();
    const { inputs } = await stubOf({ ...TEXAN, stateSlug: 'NJ' });
    const wrong = [
      { net: 1234.56 },
      { federal: 294.38, state: 200, statePayroll: 77 },
      { federal: 300, state: 11.11, statePayroll: 77, net: 1 },
    ];
    const trials = wrong.map(
      (actual) =>
        explainStub(compareStub(release, readStubToCheck(inputs), actual), actual, () => true, release).trials,
    );
    expect(Math.max(...trials)).toBeLessThanOrEqual(150);
  });

  test.each([undefined, {}, { fed: 1 }, { federal: -1 }])('is not given by %j', async (actual) => {
    await expect(check(TEXAN, actual)).rejects.toThrow(/- actual/);
  });
});

describe('the causes that are offered', () => {
  const causesOf = async (given, hidden, fields) => {
    const actual = await printed({ ...TEXAN, ...given, ...hidden }, fields);
    return (await check({ ...TEXAN, ...given }, actual)).explanations;
  };
  const codesOf = (explanations) => explanations.flatMap(({ codes }) => codes);

  test.each([3000, 3076.92])('begin with an unlisted Roth 401(k) on a check of %d', async (grossPerPeriod) => {
    const causes = await causesOf({ grossPerPeriod }, { roth401kPct: 0.05 }, ['federal', 'socialSecurity', 'net']);
    expect(causes[0].changed).toEqual({ roth401kPct: 0.05 });
    expect(codesOf(causes)).not.toContain('LOCAL_TAX');
  });

  test.each([
    ['no local tax', { stateSlug: 'CA' }, 30],
    ['only taxes on employers', { stateSlug: 'NJ' }, 30],
    ['only fees', { stateSlug: 'CO' }, 30],
    ['no rate so high', { stateSlug: 'MO' }, 90],
    ['a tax only on work there', { homeStateSlug: 'AL' }, 30],
  ])('include no local rate where the state has %s', async (_, given, local) => {
    expect((await check({ ...TEXAN, ...given }, { local })).explanations).toEqual([]);
  });

  test.each([
    [{ stateSlug: 'MO' }, 30, { localRate: 0.01 }],
    [{ stateSlug: 'PA' }, 45, { localRate: 0.015 }],
    [{ homeStateSlug: 'OH' }, 60, { localRate: 0.02 }],
    // 5.75 a month, over 26 checks.
    [{ stateSlug: 'CO' }, 2.65, { workLocality: 'Denver' }],
  ])('include the local tax that %j can have', async (given, local, changed) => {
    expect((await check({ ...TEXAN, ...given }, { local })).explanations[0].changed).toEqual(changed);
  });

  test.each(['CA', 'GA', 'IL', 'MI', 'OR'])('put an exemption before many allowances in %s', async (stateSlug) => {
    const [first] = await causesOf({ stateSlug, grossPerPeriod: 1200 }, { stateCertificate: { exempt: true } });
    expect(first.changed).toEqual({ stateCertificate: { exempt: true } });
  });

  test('count an amount that only brings a tax to zero as fitted', async () => {
    const [first, ...others] = await causesOf({}, { w4: { exempt: true } }, ['federal']);
    expect(first.codes).toEqual(['W4_EXEMPT']);
    expect(others.filter(({ fitted }) => !fitted)).toEqual([]);
  });
});

describe('a stub of two states', () => {
  const COMMUTER = { ...TEXAN, stateSlug: 'MO', homeStateSlug: 'KS' };

  test("may have the home state's tax rounded to the dollar, as the other's is", async () => {
    const { state } = (await call(paycheckCheck, { ...COMMUTER, actual: { state: 1 } })).content.result.expected;
    expect(Math.abs(state - Math.round(state))).toBeGreaterThan(0.02);
    const { content } = await call(paycheckCheck, { ...COMMUTER, actual: { state: Math.round(state) } });
    expect(content.result.matches).toBe(true);
  });

  test.each([
    [COMMUTER, { homeStateCertificate: { allowances: 3 } }],
    [COMMUTER, { withholdHomeState: false }],
    [{ ...TEXAN, stateSlug: 'PA' }, { homeStateSlug: 'new-jersey' }],
    [{ ...TEXAN, stateSlug: 'PA', homeStateSlug: 'NJ' }, { homeStateSlug: 'pennsylvania' }],
    // Each of these allowances is worth under 50 cents.
    [{ ...TEXAN, stateSlug: 'OH', frequency: 'weekly' }, { stateCertificate: { allowances: 3 } }],
  ])('is explained by what the employer has on file %#', async (given, hidden) => {
    const { state } = (await call(paycheckCheck, { ...given, ...hidden, actual: { state: 1 } })).content.result
      .expected;
    const { explanations } = (await call(paycheckCheck, { ...given, actual: { state } })).content.result;
    expect(explanations.map(({ changed }) => changed)).toContainEqual(hidden);
  });
});

describe('a batch', () => {
  const row = (id, payDate, socialSecurity) => ({
    ...TEXAN,
    id,
    payDate,
    grossPerPeriod: 100_000,
    actual: { socialSecurity },
  });

  test("of checks carries each worker's year, whatever the order", async () => {
    // 6.2% of 100,000, and then of the 84,500 that is left of the wage base.
    const rows = [
      row('A', '2026-02-06', 0),
      row('A', '2026-01-23', 5239),
      row('B', '2026-01-23', 6300),
      row('A', '2026-01-09', 6200),
      { id: 'C' },
    ];
    const { content, text } = await call(paycheckBatch, { capability: 'check_pay_stub', rows });
    expect(content.result.rows.map(({ result }) => result?.matches)).toEqual([true, true, false, true, undefined]);
    expect(content.result.totals).toEqual({ computed: 4, failed: 1, matched: 3, mismatched: 1 });
    expect(text).toContain('- Row B: Social Security: printed $6,300.00, expected $6,200.00');
    expect((await call(paycheckBatch, content.inputs)).content.result).toEqual(content.result);
    const summary = await call(paycheckBatch, { capability: 'paycheck.check', rows, detail: 'summary' });
    expect(summary.content.result.rows.map(({ id }) => id)).toEqual(['B', 'C']);
  });

  test('of stubs adds them up, in the year of their dates', async () => {
    const rows = [TEXAN, TEXAN].map((each) => ({ ...each, payDate: '2027-01-08' }));
    const { content } = await call(paycheckBatch, { capability: 'paycheck.stub', rows });
    expect(content).toMatchObject({
      tables: { version: '2027.3.0' },
      result: { totals: { gross: 6000, medicare: 87 } },
    });
  });

  test('runs only what answers for one worker', async () => {
    await expect(call(paycheckBatch, { capability: 'paycheck.compare', rows: [{}] })).rejects.toThrow(
      'capability must be one of',
    );
  });
});

test('from net pay alone, an exact amount comes before a round one that is merely near', async () => {
  const worker = { ...TEXAN, stateSlug: 'WV' };
  const actual = await printed({ ...worker, afterTax: 14.49 }, ['net']);
  const { explanations } = await check(worker, actual);
  expect(explanations[0]).toMatchObject({ changed: { afterTax: 14.49 }, fitted: true });
});
