import { describe, expect, test } from '@jest/globals';
import { askStub, lineOf, noteOf } from '../../support/ask.ts';

const december = { payDate: '2026-12-11' };

describe('a late check with no year to date', () => {
  test.each([
    [{ grossPerPeriod: 10000 }, 'Social Security wage base, Additional Medicare tax threshold'],
    [{ grossPerPeriod: 10000, ytd: { gross: 0, ficaWages: 0 } }, 'Social Security wage base'],
    [{ grossPerPeriod: 5000, pretax401kPct: 0.25 }, '401(k) limit'],
    [{ grossPerPeriod: 5000, pretax401kPct: 0.25, ytd: { gross: 120000 } }, '401(k) limit'],
    [{ grossPerPeriod: 3000, deductions: [{ kind: 'health_fsa', amount: 200 }] }, 'Health FSA limit'],
    [{ grossPerPeriod: 2500, stateSlug: 'NJ' }, 'unemployment'],
    [{ grossPerPeriod: 2500, stateSlug: 'MA' }, 'Massachusetts deduction'],
  ])('%j is warned of %s', async (inputs, names) => {
    expect(noteOf(await askStub({ ...december, ...inputs }), 'YTD_NOT_GIVEN')).toContain(names);
  });

  test.each([
    { ...december, grossPerPeriod: 5000 },
    { payDate: '2026-03-06', grossPerPeriod: 10000 },
    { ...december, grossPerPeriod: 7500, exemptFrom: ['socialSecurity'] },
  ])('%j would have reached nothing, so it has only the assumption', async (inputs) => {
    const { warned, assumed } = await askStub(inputs);
    expect(warned).toEqual([]);
    expect(assumed).toContain('FIRST_CHECK');
  });
});

describe('a check that reaches a cap', () => {
  // 21 checks of 8,461.54 came before, so 6,807.66 of the 184,500 wage base is left.
  const october = { annualSalary: 220000, pretax401kPct: 0.06, payDate: '2026-10-30', ytd: { gross: 177692.34 } };

  test('is right, with no warning, if the pay so far is given', async () => {
    const { result, warned } = await askStub(october);
    expect([result.socialSecurity, warned]).toEqual([422.07, []]);
  });

  test.each([
    ['the Medicare threshold', { ...october, payDate: '2026-11-27', ytd: { gross: 194615.42 } }],
    ["a state's cap", { ...october, stateSlug: 'NJ', payDate: '2026-03-20', ytd: { gross: 42307.7 } }],
    ['the 401(k) limit', { ...october, hsaPretax: 50, ytd: { gross: 100000, retirement: 24400 } }],
    ['the wage base exactly', { annualSalary: 184500, frequency: 'monthly', payDate: '2026-12-31' }],
  ])('is not told to give the year to date for %s', async (_, inputs) => {
    expect((await askStub(inputs)).warned).not.toContain('YTD_NOT_GIVEN');
  });

  test('is warned only of the cap whose total is missing', async () => {
    const stub = await askStub({ ...october, pretax401kPct: 0.15 });
    expect(noteOf(stub, 'YTD_NOT_GIVEN')).toContain('2026-10-30: 401(k) limit.');
  });
});

describe("totals that look like last year's", () => {
  const january = { grossPerPeriod: 10000, payDate: '2027-01-08' };

  test('are warned of, with the figures without them', async () => {
    const stub = await askStub({ ...january, ytd: { gross: 260000 } });
    expect(noteOf(stub, 'YTD_LAST_YEAR')).toContain('Social Security is then $620.00 and Medicare $145.00');
  });

  test.each([
    [{ grossPerPeriod: 2000, payDate: '2027-02-05', ytd: { gross: 56000 } }, true],
    [{ grossPerPeriod: 0, bonus: { amount: 5000 }, payDate: '2027-01-05', ytd: { gross: 90000 } }, true],
    [{ payDate: '2027-01-22', ytd: { gross: 10000 } }, false],
    [{ payDate: '2027-02-05', ytd: { gross: 270000, supplemental: 250000 } }, false],
  ])('%j: %s', async (inputs, warns) => {
    expect((await askStub({ ...january, ...inputs })).warned.includes('YTD_LAST_YEAR')).toBe(warns);
  });
});

describe('zeros that a model filled in', () => {
  test.each([
    [{ gross: 210000, ficaWages: 0 }, 0, 'ytd.ficaWages'],
    [{ gross: 180000, socialSecurity: 0 }, 279, 'ytd.socialSecurity'],
    [{ gross: 0, ficaWages: 210000 }, 0, 'ytd.gross'],
    [
      { gross: 180000, ficaWages: 0, supplemental: 0, retirement: 0, hsa: 0, socialSecurity: 0 },
      279,
      'ytd.ficaWages, ytd.socialSecurity',
    ],
  ])('in %j are set aside', async (ytd, socialSecurity, fields) => {
    const stub = await askStub({ ...december, grossPerPeriod: 10000, ytd });
    expect(stub.result.socialSecurity).toBe(socialSecurity);
    expect(noteOf(stub, 'YTD_ZERO_SET_ASIDE')).toContain(fields);
    expect(stub.warned).toEqual([]);
  });

  test('a contribution of zero past its cap does not start again', async () => {
    const ytd = { gross: 120000, contributions: { 'rhode-island-tdi': 0 } };
    expect(
      lineOf(await askStub({ ...december, stateSlug: 'RI', grossPerPeriod: 5000, ytd }), 'rhode-island-tdi').amount,
    ).toBe(0);
  });

  test('too little Social Security so far never takes more than the rate on the check', async () => {
    const stub = await askStub({ ...december, grossPerPeriod: 10000, ytd: { gross: 180000, socialSecurity: 111.6 } });
    expect([stub.result.socialSecurity, stub.warned]).toEqual([620, ['YTD_MISMATCH']]);
  });

  const blank = {
    multipleJobs: false,
    dependentCredits: 0,
    otherIncome: 0,
    deductions: 0,
    extraWithholding: 0,
    exempt: false,
  };
  test.each([
    [{ ...blank, allowances: 0 }, 320.38, true],
    [{ dependentCredits: 2600, allowances: 0 }, 220.38, true],
    [{ allowances: 0 }, 393.15, false],
    [{ allowances: 0, extraWithholding: 0, exempt: false }, 393.15, false],
    [{ ...blank, allowances: 2 }, 320.38, false],
  ])('the W-4 %j withholds %d', async (w4, federal, setAside) => {
    const { result, assumed } = await askStub({ grossPerPeriod: 3000, w4 });
    expect([result.federal, assumed.includes('W4_ALLOWANCES_SET_ASIDE')]).toEqual([federal, setAside]);
  });
});
