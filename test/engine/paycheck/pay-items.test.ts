// Expected values are agencies' and publishers' examples, or arithmetic on Publication 15-T done apart from the code.
import { describe, expect, test } from '@jest/globals';
import { ask, askStub, lineOf, noteOf } from '../../support/ask.ts';

const earn = (amounts) => ({ earnings: Object.entries(amounts).map(([kind, amount]) => ({ kind, amount })) });
const deduct = (amounts) => ({ deductions: Object.entries(amounts).map(([kind, amount]) => ({ kind, amount })) });
const pay = (grossPerPeriod, frequency = 'biweekly') => ({ grossPerPeriod, frequency });
const late = { payDate: '2026-10-16' };
const noFica = { exemptFrom: ['socialSecurity', 'medicare'] };

test.each([
  [
    'a commission alone in California',
    { stateSlug: 'CA', ...earn({ commission: 5000 }) },
    { federal: 1100, socialSecurity: 310, medicare: 72.5, state: 330, statePayroll: 65, net: 3122.5 },
  ],
  ['the same as a bonus', { stateSlug: 'CA', ...earn({ bonus: 5000 }) }, { state: 511.5, bonus: 5000 }],
  [
    'a bonus and a commission, each at its rate',
    { stateSlug: 'CA', ...earn({ bonus: 1000, commission: 2000 }) },
    { state: 234.3 },
  ],
  [
    'an aggregated commission',
    { ...pay(2000), ...earn({ commission: 3000 }), supplementalMethod: 'aggregate' },
    { federal: 766.69 },
  ],
  [
    'severance across the wage base',
    { ...late, ...earn({ severance: 20000 }), ytd: { gross: 175000 } },
    { federal: 4400, socialSecurity: 589, medicare: 290, net: 14721 },
  ],
  [
    'a vest in California',
    { ...late, stateSlug: 'CA', ...earn({ rsu: 15000 }), ytd: { gross: 190000 } },
    {
      gross: 0,
      imputed: 15000,
      federal: 3300,
      socialSecurity: 0,
      medicare: 262.5,
      state: 1534.5,
      statePayroll: 195,
      taxFromShares: 5292,
      net: 0,
    },
  ],
  [
    'a vest past a million',
    { ...late, ...earn({ rsu: 200000 }), ytd: { gross: 950000, supplemental: 950000 } },
    { federal: 66500 },
  ],
  [
    'a vest beside a salary, which leaves the cash alone',
    { ...pay(2000), ...earn({ rsu: 10000 }) },
    { taxFromShares: 2965, net: 1690.85 },
  ],
  [
    'cash tips',
    { ...pay(400, 'weekly'), ...earn({ cash_tips: 300 }) },
    { gross: 400, imputed: 300, federal: 42.08, socialSecurity: 43.4, medicare: 10.15, net: 304.37 },
  ],
  ['card tips', { ...pay(400, 'weekly'), ...earn({ tips: 300 }) }, { gross: 700, federal: 42.08, net: 604.37 }],
  [
    'tips that the wages cannot cover',
    { ...pay(85.2, 'weekly'), ...earn({ cash_tips: 900 }) },
    { socialSecurity: 61.08, medicare: 14.29, federal: 9.83, net: 0 },
  ],
  [
    'group-term life of 4.60 a month',
    { ...pay(5000, 'monthly'), earnings: [{ kind: 'group_term_life', amount: 55.2, per: 'year' }] },
    { imputed: 4.6 },
  ],
  [
    'group-term life',
    { ...pay(8000, 'monthly'), ...earn({ group_term_life: 22.5 }) },
    { federal: 1024.17, socialSecurity: 497.4, medicare: 116.33, net: 6362.1 },
  ],
  [
    'a gift card and a reimbursement',
    { ...pay(2500), ...earn({ fringe: 100, reimbursement: 180 }) },
    { gross: 2500, reimbursed: 180, federal: 232.38, socialSecurity: 161.2, medicare: 37.7, net: 2248.72 },
  ],
  [
    'a New York teacher',
    { stateSlug: 'NY', ...pay(3000), deductions: [{ kind: 'pension', fraction: 0.06 }] },
    { federal: 280.78, socialSecurity: 186, medicare: 43.5 },
  ],
  [
    'a Texas teacher outside Social Security',
    { ...pay(5000, 'monthly'), deductions: [{ kind: 'pension', fraction: '8.25%' }], exemptFrom: 'Social Security' },
    { pretax: 412.5, federal: 368.83, socialSecurity: 0, medicare: 72.5, net: 4146.17 },
  ],
  ['a student', { ...pay(800), ...noFica }, { federal: 18.08, net: 781.92 }],
  [
    'a nonresident alien on an old form',
    { ...pay(300, 'weekly'), nonresidentAlien: true, w4: { allowances: 1 } },
    { federal: 31.23 },
  ],
  ['an F-1 student', { ...pay(1500), nonresidentAlien: true, ...noFica }, { federal: 170.46, net: 1329.54 }],
  [
    'one contribution exempted by its id',
    { stateSlug: 'WA', ...pay(1000), exemptFrom: ['washington-cares'] },
    { statePayroll: 15.72 },
  ],
  ['an annual salary, paid biweekly', { annualSalary: 78000, frequency: undefined }, { gross: 3000, federal: 320.38 }],
  [
    'an overtime premium given as an amount',
    { ...pay(2000), ...earn({ overtime_premium: 100 }) },
    { gross: 2100, overtimePremium: 100 },
  ],
])('%s', async (_, inputs, result) => {
  expect((await askStub(inputs)).result).toMatchObject(result);
});

describe('the wages that each tax reaches', () => {
  const benefits = {
    ...pay(4000),
    ...deduct({ '403b': 300, health: 150, hsa: 100, dependent_care_fsa: 150, transit: 100, after_tax: 30 }),
  };

  test('six deductions leave the right net', async () => {
    const { result, deductions } = await askStub(benefits);
    expect(result).toMatchObject({ federal: 364.38, socialSecurity: 217, medicare: 50.75, net: 2537.87 });
    expect(deductions).toMatchObject({ '403b': 300, health: 150, transit: 100, otherAfterTax: 30, traditional401k: 0 });
  });

  test.each([
    [{ stateSlug: 'NY' }, 'state-income-tax', 3200],
    [{ stateSlug: 'CA' }, 'state-income-tax', 3300],
    [{ stateSlug: 'CA' }, 'california-sdi', 3600],
    [{ stateSlug: 'PA' }, 'state-income-tax', 3600],
    [{ stateSlug: 'NJ' }, 'state-income-tax', 4000],
    [{ stateSlug: 'OH', locality: 'Columbus' }, 'local', 3500],
    [{ stateSlug: 'PA', locality: 'Philadelphia' }, 'local', 4000],
    [{ stateSlug: 'NY', ...pay(3000), deductions: [{ kind: 'pension', fraction: 0.06 }] }, 'state-income-tax', 3000],
    [
      { stateSlug: 'PA', ...pay(8000, 'monthly'), deductions: undefined, ...earn({ group_term_life: 22.5 }) },
      'state-income-tax',
      8000,
    ],
  ])('in %j, %s is figured on %d', async (inputs, id, wageBase) => {
    const { lines } = await askStub({ ...benefits, ...inputs });
    expect(lines.find((line) => line.id === id || line.category === id).wageBase).toBe(wageBase);
  });

  test('a treatment that no source confirms is warned of, and a confirmed one is not', async () => {
    const pension = { ...pay(3000), ...deduct({ pension: 200 }) };
    const doubtIn = async (stateSlug) => noteOf(await askStub({ ...pension, stateSlug }), 'DOUBTFUL_FIGURE');
    expect(await doubtIn('IL')).toMatch(/Illinois income tax.* is unconfirmed.*pension contribution exempt/);
    expect(await doubtIn('AL')).toMatch(/pension contribution taxed/);
    expect(await doubtIn('NJ')).toBeUndefined();
  });

  test('Massachusetts counts a pension toward its deduction for FICA', async () => {
    const teacher = { stateSlug: 'MA', ...pay(3000), ...noFica };
    const [plain, pensioned] = [await askStub(teacher), await askStub({ ...teacher, ...deduct({ pension: 300 }) })];
    expect(plain.result.state - pensioned.result.state).toBeCloseTo(300 * 0.05, 2);
  });
});

describe('limits', () => {
  const big = { ...late, ...pay(30000) };
  test.each([
    [
      'an earlier job has used some of the limit',
      { ...deduct({ '401k': 25000 }), ytd: { gross: 50000, retirement: 2500 } },
      { traditional401k: 22000 },
      'RETIREMENT_LIMIT',
    ],
    [
      'a 457(b) has its own',
      {
        age: 40,
        ...deduct({ '401k': 1000, '457b': 1000 }),
        ytd: { gross: 150000, deductions: { '401k': 14000, roth_403b: 10000, '457b': 10000 } },
      },
      { traditional401k: 500, '457b': 1000 },
      'RETIREMENT_LIMIT',
    ],
    [
      'a catch-up follows age',
      { age: 61, lastYearWages: 90000, ...deduct({ '403b': 9000 }), ytd: { gross: 100000, retirement: 30000 } },
      { '403b': 5750 },
      'RETIREMENT_LIMIT',
    ],
    ['a SIMPLE plan has a lower one', deduct({ simple: 18000 }), { simple: 17000 }, 'DEDUCTION_LIMIT'],
    [
      'a health FSA stops',
      { ...deduct({ health_fsa: 500 }), ytd: { gross: 90000, deductions: { health_fsa: 3300 } } },
      { health_fsa: 100, otherAfterTax: 0 },
      'DEDUCTION_LIMIT',
    ],
    [
      'transit goes on after tax',
      { frequency: 'monthly', ...deduct({ transit: 400, parking: 300 }) },
      { transit: 340, parking: 300, otherAfterTax: 60 },
      'DEDUCTION_LIMIT',
    ],
  ])('%s', async (_, inputs, deductions, code) => {
    const stub = await askStub({ ...big, ...inputs });
    expect(stub.deductions).toMatchObject(deductions);
    expect(stub.warned).toContain(code);
  });

  test("a monthly limit carries from check to check in the answer's ytd, and starts again each month", async () => {
    const transit = [];
    let ytd = {};
    for (const payDate of ['2026-01-09', '2026-01-23', '2026-02-06']) {
      const stub = await askStub({ ...pay(3000), ...deduct({ transit: 200 }), payDate, ytd });
      transit.push(stub.deductions.transit);
      ytd = stub.ytd;
    }
    expect(transit).toEqual([200, 140, 200]);
  });
});

describe('bad input', () => {
  test.each([
    [earn({ stipend: 5 }), 'earnings[0].kind', "one of 'bonus', 'commission'"],
    [deduct({ ira: 5 }), 'deductions[0].kind', "'dependent_care_fsa'"],
    [deduct({ health: 100, after_tax: 2900 }), 'deductions[1]', 'could not be taken: Other after-tax deductions'],
    [{ deductions: [{ kind: '401k', amount: 100, fraction: 0.1 }] }, 'deductions[0].fraction', 'leave one out'],
    [{ deductions: [{ kind: '401k', fraction: 6 }] }, 'deductions[0].fraction', 'between 0 and 1'],
    [{ deductions: Array(51).fill({ kind: 'health', amount: 1 }) }, 'deductions', 'at most 50'],
    [{ pretax401kPct: 0.3 }, 'pretax401kPct', 'list the 401k in deductions'],
    [{ annualSalary: 78000 }, 'annualSalary', 'both give the regular pay'],
    [{ exemptFrom: ['fica'] }, 'exemptFrom', 'socialSecurity, medicare'],
    [{ ytd: { deductions: { fsa: 5 } } }, 'ytd.deductions', 'health_fsa'],
  ])('%j is refused at %s', async (inputs, field, words) => {
    await expect(askStub({ ...pay(3000), ...inputs })).rejects.toMatchObject({
      fields: [{ field, message: expect.stringContaining(words) }],
    });
  });

  test.each([
    earn({ commission: 100 }),
    deduct({ '403b': 100 }),
    { garnishments: [{ kind: 'creditor', amount: 100 }] },
    { nonresidentAlien: true },
    { grossPerPeriod: 0, workweeks: [[{ hours: 9, rate: 20, day: 1 }]] },
  ])('a first release refuses %j and names the release that has it', async (inputs) => {
    await expect(askStub({ ...pay(3000), ...inputs, calculation_version: '2026.1.0' })).rejects.toThrow(
      'release 2026.2.0 has them',
    );
  });

  test('an exempt line is shown at zero', async () => {
    expect(lineOf(await askStub({ ...pay(800), ...noFica }), 'medicare')).toMatchObject({ wageBase: 0, amount: 0 });
  });
});

test.each([
  ['NY', { locality: 'NYC' }],
  ['NY', { locality: 'none', workLocality: 'Yonkers' }],
  ['MD', { locality: 'Montgomery' }],
])("a local tax on %s's wages is not withheld on group-term life: %j", async (stateSlug, place) => {
  const job = { stateSlug, ...place, grossPerPeriod: 4000 };
  const covered = await askStub({ ...job, earnings: [{ kind: 'group_term_life', amount: 100 }] });
  expect(covered.result.local).toBeGreaterThan(0);
  expect(covered.result.local).toBe((await askStub(job)).result.local);
});

test.each([
  [{ pretax401kPct: 0.06, deductions: [{ kind: '401k', fraction: 0.06 }] }, ['GIVEN_TWICE']],
  [{ bonus: { amount: 500 }, earnings: [{ kind: 'bonus', amount: 500 }] }, ['GIVEN_TWICE']],
  [{ healthPretax: 100, deductions: [{ kind: 'health', amount: 12 }] }, []],
])('the same figure given two ways is warned of: %j', async (items, warned) => {
  expect((await askStub({ grossPerPeriod: 3000, ...items })).warned).toEqual(warned);
});

test('a fraction is not taken of shares, and the answer says so', async () => {
  const earnings = [{ kind: 'rsu', amount: 15000, retirement: true }];
  const { result, assumed } = await askStub({ grossPerPeriod: 4000, pretax401kPct: 0.1, earnings });
  expect([result.pretax, assumed.includes('FRACTION_OF_CASH_PAY')]).toEqual([400, true]);
});

test("a pension that has probably used up Massachusetts's deduction is warned of", async () => {
  const teacher = { stateSlug: 'MA', grossPerPeriod: 3000, payDate: '2026-06-12', exemptFrom: ['socialSecurity'] };
  const check = (ytd) => askStub({ ...teacher, deductions: [{ kind: 'pension', fraction: 0.11 }], ytd });
  expect((await check({ gross: 33000 })).warned).toContain('YTD_NOT_GIVEN');
  const told = await check({ gross: 33000, deductions: { pension: 3630 } });
  expect([told.result.state, told.warned.includes('YTD_NOT_GIVEN')]).toEqual([150, false]);
});

test("an exemption from one state's contribution lets a job be compared in every state", async () => {
  const scenario = { stateSlug: 'CA', annualSalary: 90000, filingStatus: 'single', exemptFrom: ['california-sdi'] };
  const { ranking } = (await ask('paycheck.compare', { taxYear: 2026, allStates: true, scenario })).result;
  const payroll = (abbr) => ranking.find(({ state }) => state.abbr === abbr).result.statePayrollAnnual;
  expect([payroll('CA'), payroll('PA')]).toEqual([0, 63]);
});
