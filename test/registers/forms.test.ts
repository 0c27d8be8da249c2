// Worked cases, computed apart from the engine from the instructions for Forms W-2, 941 and 940.
import { describe, expect, test } from '@jest/globals';
import { addDays } from '../../engine/model/calendar.ts';
import { reconciled } from '../support/registers/reconcile.ts';

const every = (days, first, count) => Array.from({ length: count }, (_, n) => addDays(first, days * n));
const MONTHS = Array.from({ length: 12 }, (_, n) => `2026-${String(n + 1).padStart(2, '0')}`);
const MONTHLY = MONTHS.map((month) => `${month}-28`);
const SEMIMONTHLY = MONTHS.flatMap((month) => [`${month}-15`, `${month}-28`]);

/** A row for each date. A cell may be a function of the check's number. */
const checks = (dates, cells) =>
  dates.map((date, n) => ({
    'Pay date': date,
    ...Object.fromEntries(
      Object.entries(cells).map(([heading, cell]) => [heading, typeof cell === 'function' ? cell(n) : cell]),
    ),
  }));

function close(rows, ...set) {
  const headings = [...new Set(rows.flatMap(Object.keys))];
  return reconciled([headings, ...rows.map((row) => headings.map((heading) => row[heading] ?? ''))], { set });
}

const job = (State, status, Frequency) => ({ ID: 'A', State, 'Filing status': status, Frequency });
const boxes = (...amounts) => Object.fromEntries(amounts.map((amount, n) => [`box${n + 1}`, amount]));

describe('Form W-2', () => {
  test.each([
    [
      'with a 401(k), health cover and an HSA that the employer adds to',
      checks(every(14, '2026-01-09', 26), {
        ...job('TX', 'single', 'biweekly'),
        ...{ Gross: 3000, '401(k) amount': 180, Health: 120, HSA: 100, Federal: 232.38, SS: 172.36, Medicare: 40.31 },
        'HSA (Employer)': (n) => (n === 0 ? 500 : 0),
        'Medical (Employer)': (n) => (n < 24 ? 250 : 0),
      }),
      {
        ...boxes(67_600, 6041.88, 72_280, 4481.36, 72_280, 1048.06, 0),
        box12: { D: 4680, W: 3100, DD: 9120 },
        box13: true,
      },
    ],
    [
      'in Pennsylvania, with life cover, a 403(b), dependent care and a local tax',
      checks(SEMIMONTHLY, {
        ...job('PA', 'married', 'semimonthly'),
        ...{
          'Local rate': '1%',
          Gross: 5000,
          GTL: 15,
          '403(b) amount': 500,
          Health: 200,
          'Dependent care': 200,
          Transit: 100,
        },
        ...{ Federal: 298.33, 'State tax': 141.22, 'Local tax': 46 },
      }),
      {
        ...boxes(96_360, 7159.92, 108_360, 6718.32, 108_360, 1571.28, 0),
        ...{ box10: 4800, box12: { C: 360, E: 12_000 } },
        ...{ states: [{ name: 'PA', wages: 110_400, tax: 3389.28 }], locals: [{ wages: 110_400, tax: 1104 }] },
      },
    ],
    [
      'in New Jersey, with vested shares and a 401(k) that reaches its limit',
      checks(MONTHLY, {
        ...job('NJ', 'single', 'monthly'),
        ...{ Gross: 20_000, RSU: (n) => (n === 2 ? 30_000 : 0), Health: 300, 'Health FSA': 200 },
        '401(k) amount': (n) => (n < 8 ? 3000 : n === 8 ? 500 : 0),
        Federal: (n) => (n === 2 ? 9621.17 : n < 8 ? 3021.17 : n === 8 ? 3688.67 : 3848.67),
      }),
      {
        ...boxes(239_500, 46_004.04, 184_500, 11_439, 264_000, 4404, 0),
        box12: { D: 24_500 },
        states: [{ wages: 245_500 }],
      },
    ],
    [
      'in California, with tips that meet the wage base',
      checks(MONTHLY, { ...job('CA', 'single', 'monthly'), Gross: 17_000, Tips: 5000, HSA: 300, Federal: 3069.17 }),
      {
        ...boxes(200_400, 36_830.04, 129_500, 11_439, 200_400, 2909.4, 55_000),
        box12: { W: 3600, TP: 60_000 },
        box13: false,
        states: [{ wages: 204_000 }],
      },
    ],
    [
      'in Illinois, with overtime and dependent care past its limit',
      checks(MONTHLY, {
        ...job('IL', 'hoh', 'monthly'),
        ...{ 'Step 3': 2200, Gross: 5900, 'Overtime pay': 900, 'Roth 401(k) amount': 250, 'Dependent care': 700 },
        Federal: (n) => (n < 10 ? 169.67 : n === 10 ? 193.67 : 253.67),
      }),
      {
        ...boxes(63_300, 2144.04, 63_300, 3924.6, 63_300, 917.85, 0),
        box10: 8400,
        box12: { AA: 3000, TT: 3600 },
        states: [{ wages: 63_300 }],
      },
    ],
  ])('%s', async (_, rows, form) => {
    const { w2, differences, passed } = await close(rows);
    expect(differences).toEqual([]);
    expect(w2).toMatchObject([{ employee: 'A', year: 2026, ...form }]);
    expect(passed).toBe(true);
  });

  test('and line 9 of Form 941 show the tax on tips that the pay could not cover', async () => {
    const cells = {
      ...job('TX', 'single', 'weekly'),
      Gross: 63.9,
      'Cash tips': 1000,
      Federal: 0,
      SS: 62.97,
      Medicare: 0.93,
      Net: 0,
    };
    const { w2, form941, passed } = await close(checks(every(7, '2026-01-02', 52), cells));
    expect(w2).toMatchObject([
      { ...boxes(55_322.8, 0, 3322.8, 3274.44, 55_322.8, 48.36, 52_000), box12: { A: 155.48, B: 754, TP: 52_000 } },
    ]);
    expect([form941[0].line9, passed]).toEqual([-227.37, true]);
  });
});

const taxed = (wages, tax) => ({ wages, tax });

describe("an employer's returns", () => {
  const threeWorkers = (dates) => [
    ...checks(dates, { ...job('TX', 'single', 'semimonthly'), Gross: 2083.33 }),
    ...checks(dates, {
      ...job('TX', 'married', 'semimonthly'),
      ID: 'B',
      Gross: 3541.67,
      '401(k) amount': 177.08,
      Health: 112.5,
    }),
    ...checks(dates, { ...job('TX', 'hoh', 'semimonthly'), ID: 'C', Gross: 1644.81, Tips: 410.25 }),
  ];
  // A register needs one printed tax. The others are then taken as figured.
  const withMedicare = (rows) => rows.map((row) => ({ ...row, Medicare: { A: 30.21, B: 49.72, C: 23.85 }[row.ID] }));

  test("give a monthly depositor's first quarter", async () => {
    const dates = ['01-15', '01-30', '02-13', '02-27', '03-13', '03-31'].map((day) => `2026-${day}`);
    const { form941, stateUnemployment, passed } = await close(withMedicare(threeWorkers(dates)));
    expect(form941).toMatchObject([
      {
        ...{ year: 2026, quarter: 1, line1: 3, line2: 41_881.38, line3: 2589.66 },
        ...{
          line5a: taxed(40_482.36, 5019.81),
          line5b: taxed(2461.5, 305.23),
          line5c: taxed(42_943.86, 1245.37),
          line5d: taxed(0, 0),
        },
        ...{
          line5e: 6570.41,
          line6: 9160.07,
          line7: 0.07,
          line8: 0,
          line9: 0,
          line10: 9160.14,
          line11: 0,
          line12: 9160.14,
        },
        liability: dates.map((payDate) => ({ payDate, amount: 1526.69 })),
      },
    ]);
    expect(stateUnemployment).toEqual([
      { year: 2026, quarter: 1, state: 'TX', total: 43_618.86, excess: 16_618.86, taxable: 27_000 },
    ]);
    expect(passed).toBe(true);
  });

  test('give Form 940 for a year of that pay', async () => {
    const { form940 } = await close(withMedicare(threeWorkers(SEMIMONTHLY)));
    expect(form940).toMatchObject([
      { line3: 174_475.44, line4: 2700, line5: 150_775.44, line7: 21_000, line12: 126, line16a: 126, line17: 126 },
    ]);
  });

  // As in the employer's budget: Texas taxes 9,000, which Washington counts toward its 78,200 and Minnesota does not.
  test.each([
    ['FL', 0],
    ['WA', 69_200],
    ['MN', 44_000],
  ])('leave %s %d of unemployment wages to tax after a move from Texas', async (state, taxable) => {
    const cells = { ...job((n) => (n < 2 ? 'TX' : state), 'single', 'monthly'), Gross: 10_000, Medicare: 145 };
    const { stateUnemployment } = await close(checks(MONTHLY, cells));
    const there = stateUnemployment.filter((quarter) => quarter.state === state);
    expect(there.reduce((total, quarter) => total + quarter.taxable, 0)).toBe(taxable);
  });

  test("put California's credit reduction in the fourth quarter", async () => {
    const { form940 } = await close(checks(MONTHLY, { ...job('CA', 'single', 'monthly'), Gross: 2000, Medicare: 29 }));
    // 0.6% of 6,000 and of 1,000, and 1.5% of 7,000.
    expect(form940).toMatchObject([
      { line8: 42, line11: 105, line12: 147, line16a: 36, line16b: 6, line16c: 0, line16d: 105 },
    ]);
  });

  test("give a semiweekly depositor's fourth quarter, which ties to the W-3", async () => {
    const dates = [...every(14, '2026-01-02', 26), '2026-12-31'];
    const bonus = (n) => (dates[n] === '2026-12-18' ? 400_000 : 0);
    const { form941, w3, tieOut, differences } = await close([
      ...checks(dates, { ...job('TX', 'married', 'biweekly'), Gross: (n) => 9000 + bonus(n), Bonus: bonus }),
      ...checks(dates, {
        ...job('TX', 'single', 'biweekly'),
        ID: 'B',
        Gross: 2307.69,
        GTL: 4.15,
        '401(k) amount': 115.38,
      }),
      ...checks(dates, { ...job('TX', 'single', 'biweekly'), ID: 'C', Gross: 1012.35, Tips: 612.35, Medicare: 14.68 }),
    ]);
    expect(differences).toEqual([]);
    expect(form941[3]).toMatchObject({
      ...{
        line1: 3,
        line2: 485_461.67,
        line3: 98_635.17,
        line5a: taxed(23_482.88, 2911.88),
        line5b: taxed(4286.45, 531.52),
      },
      ...{
        line5c: taxed(486_269.33, 14_101.81),
        line5d: taxed(443_000, 3987),
        line5e: 21_532.21,
        line6: 120_167.38,
        line7: -0.01,
        line12: 120_167.37,
      },
    });
    expect(form941[3].liability.map(({ amount }) => amount)).toEqual([
      2846.91, 2288.91, 2351.91, 2369.91, 2369.91, 105_569.91, 2369.91,
    ]);
    expect(w3).toMatchObject([boxes(729_637.87, 129_021.37, 257_719.68, 17_003.7, 732_753.13, 14_611.9, 16_533.45)]);
    expect(tieOut.at(-1)).toMatchObject({ w3: 59_244.2, form941: 59_244.2 });
    expect(tieOut.filter(({ difference }) => difference !== 0)).toEqual([]);
  });
});
