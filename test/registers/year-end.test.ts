// What a whole year's register holds that one regular check does not. On $3,000 biweekly in Texas, net pay is 2,450.12.
import { describe, expect, test } from '@jest/globals';
import { reconciled, TEXAN } from '../support/registers/reconcile.ts';

const HEADER = 'ID,Pay date,Gross,Federal,SS,Medicare,Net';
const RIGHT = '3000.00,320.38,186.00,43.50,2450.12';

const inTexas = (...lines) => reconciled(lines.join('\n'), { set: TEXAN });

describe('one column of FICA', () => {
  const FICA = 'ID,Pay date,Gross,Bonus,FICA,Employer FICA';
  // The wage base of 184,500 bears 11,439.00, and 190,000 bears 2,755.00 of Medicare tax.
  const CAPPED = 'A,2026-01-09,190000.00,190000.00,14194.00,14194.00';

  test('is divided for the forms, in a correction too', async () => {
    const rows = ['A,2026-01-09,3000.00,,229.50,229.50', 'A,2026-01-12,-1000.00,,-76.50,-76.50'];
    expect(await inTexas(FICA, ...rows)).toMatchObject({
      counts: { matching: 1, adjustments: 1 },
      w2: [{ box4: 124, box6: 29 }],
      form941: [{ line7: 0 }],
    });
  });

  // 20,000 more bears 290.00, and 90.00 on the half that is past 200,000.
  test.each([
    ['380.00', []],
    ['290.00', [{ line: 'medicare', printed: 290, expected: 380, code: 'ADDITIONAL_MEDICARE_MISSED' }]],
    ['1620.00', [{ line: 'socialSecurity', printed: 1240, expected: 0, code: 'CAP_MISSED' }]],
  ])('of %s past the wage base has its true cause', async (fica, differences) => {
    const next = `A,2026-01-23,20000.00,20000.00,${fica},290.00`;
    expect(await inTexas(FICA, CAPPED, next)).toMatchObject({ differences });
  });

  test.each(['14193.90', '14194.10'])('of %s may make up for rounding at the wage base', async (fica) => {
    expect(await inTexas(FICA, CAPPED.replaceAll('14194.00', fica))).toMatchObject({
      differences: [],
      w2: [{ box6: 2755 }],
    });
  });

  test('is Medicare alone in a late register whose earlier pay is not known', async () => {
    expect(await inTexas(FICA, 'A,2026-12-11,10000.00,,235.00,145.00')).toMatchObject({
      w2: [{ box4: 0, box6: 235 }],
      causes: [{ code: 'EARLIER_PAY_UNKNOWN' }, { code: 'EARLIER_PAY_UNKNOWN' }],
    });
  });

  test('may leave the additional Medicare tax to another column', async () => {
    const rows = [`${CAPPED},`, 'A,2026-01-23,20000.00,20000.00,290.00,290.00,90.00'];
    expect(await inTexas(`${FICA},Additional Medicare`, ...rows)).toMatchObject({
      passed: true,
      w2: [{ box4: 11439, box6: 3135 }],
    });
  });
});

describe('group-term life', () => {
  test.each([
    ['charged on a check with no cash', '0.00,0.00,12.40,2.90,-15.30,200.00', []],
    ['charged wrongly there', '0.00,0.00,20.00,2.90,-22.90,200.00', ['socialSecurity']],
    // 22% of 20.00 is 4.40.
    ['withheld on', '3000.00,324.78,187.24,43.79,2444.19,20.00', []],
    ['withheld on, in a row that does not add up', '3000.00,324.78,187.24,43.79,2448.59,20.00', ['net']],
    ['withheld on in part', '3000.00,322.58,187.24,43.79,2446.39,20.00', ['federal']],
  ])('%s', async (_, amounts, lines) => {
    const { differences, passed } = await inTexas(`${HEADER},GTL`, `A,2026-01-09,${amounts}`);
    expect([differences.map(({ line }) => line), passed]).toEqual([lines, lines.length === 0]);
  });
});

test('a bonus on its own check may have been added to the pay of the check before it', async () => {
  // Worksheet 1A gives 1,486.69 on 8,000, which is 1,166.31 more than on 3,000.
  const rows = [`A,2026-01-09,${RIGHT},`, 'A,2026-01-15,5000.00,1166.31,310.00,72.50,3451.19,5000.00'];
  const { differences } = await inTexas(`${HEADER},Bonus`, ...rows);
  expect(differences).toMatchObject([{ line: 'federal', expected: 1100, code: 'SUPPLEMENTAL_METHOD' }]);
});

test.each([
  ['FL SUI-ER', [{ line: 'stateUnemployment', printed: 81, expected: 0, code: 'OTHER_STATE' }]],
  ['TX SUI-ER', []],
  ['Employer SUI in state', []],
  ['FL/TX SUI-ER', []],
])("a Texan's right amount under %s", async (heading, differences) => {
  const result = await inTexas(`${HEADER},${heading}`, `A,2026-01-09,${RIGHT},81.00`);
  expect(result).toMatchObject({ differences, passed: differences.length === 0 });
});

describe('a journal in blocks', () => {
  const HEADINGS = 'Employee Name,ID,Section,Description,Amount';
  const REGULAR = [
    '"Avery, Pat",1,Earnings,Regular,3000.00',
    ',,Withholdings,Social Security,186.00',
    ',,Withholdings,Medicare,43.50',
    ',,Withholdings,Fed Income Tax,320.38',
  ];
  const TOTALS = ['COMPANY TOTALS,,Earnings,Regular,3000.00', ',,Employer Liabilities,Social Security,186.00'];
  const payroll = (date) => [`Check Date,${date}`, HEADINGS, ...REGULAR, ...TOTALS];

  test('has each date once, above its headings', async () => {
    expect(await inTexas(...payroll('01/09/2026'), ...payroll('01/23/2026'))).toMatchObject({
      passed: true,
      form941: [{ liability: [{ payDate: '2026-01-09' }, { payDate: '2026-01-23' }] }],
    });
  });

  test('continues a check after a page break', async () => {
    const lines = [...REGULAR.slice(0, 3), HEADINGS, `"Avery, Pat (cont.)",1${REGULAR[3].slice(1)}`];
    expect(await inTexas('Check Date,01/09/2026', HEADINGS, ...lines)).toMatchObject({
      passed: true,
      w2: [{ name: 'Avery, Pat', box2: 320.38 }],
    });
  });

  test("continues the check of the worker that it names, after another's", async () => {
    const other = ['"Blake, Sam",2,Earnings,Regular,3000.00', ...REGULAR.slice(1)];
    const lines = [...REGULAR.slice(0, 3), ...other, `"Avery, Pat (cont.)",1${REGULAR[3].slice(1)}`];
    expect(await inTexas('Check Date,01/09/2026', HEADINGS, ...lines)).toMatchObject({
      passed: true,
      w2: [{ box2: 320.38 }, { box2: 320.38 }],
    });
  });

  test.each([
    ['its own taxes', ['Social Security,62.00', 'Medicare,14.50', 'Fed Income Tax,220.00'], 2],
    ['none', [], 1],
  ])('has a bonus after the taxes of that day, with %s', async (_, taxes, checks) => {
    const bonus = [',,Earnings,Bonus,1000.00', ...taxes.map((tax) => `,,Withholdings,${tax}`)];
    const { counts } = await inTexas('Check Date,01/09/2026', HEADINGS, ...REGULAR, ...bonus);
    expect(counts.matching + counts.differing).toBe(checks);
  });
});

test('later payrolls are read where only the first has headings', async () => {
  const first = ['Pay day,01/09/2026', 'Name,Gross,Federal,SS,Medicare,Net', `Al Bo,${RIGHT}`];
  expect(await inTexas(...first, 'Pay day,01/23/2026', 'Debit,3229.50', `Al Bo,${RIGHT}`)).toMatchObject({
    passed: true,
    w2: [{ box1: 6000 }],
  });
});

test('a check with only its pay is not taken for a caption of its payroll', async () => {
  const headings = 'Name,Gross,Federal,SS,Medicare,Net';
  const first = ['Pay day,01/09/2026', headings, `Al Bo,${RIGHT}`, 'Pay day,01/23/2026'];
  for (const rest of [[`Al Bo,${RIGHT}`], []]) {
    const { passed, w2 } = await inTexas(...first, 'Cy Do,500.00,,,,', ...rest);
    expect([passed, w2[1]?.box1]).toEqual([false, 500]);
  }
  const beforeNewPage = await inTexas(...first, 'Al Bo,500.00,,,,', headings, `Cy Do,${RIGHT}`);
  expect([beforeNewPage.passed, beforeNewPage.w2[0].box1]).toEqual([false, 3500]);
  expect((await inTexas(...first, 'Funding,3229.50', headings, `Al Bo,${RIGHT}`)).passed).toBe(true);
});

test('a summary by item may stand above the checks', async () => {
  expect((await inTexas('Item,Total', 'Wages,3000.00', HEADER, `A,2026-01-09,${RIGHT}`)).passed).toBe(true);
});

test('a report with a column for each worker is refused as that', async () => {
  const lines = ['Item,Total,"Avery, Pat"', 'Gross pay - total,3000.00,3000.00', 'Net pay,2450.12,2450.12'];
  await expect(inTexas(...lines)).rejects.toThrow(/a column for each worker.*Payroll Details/);
});

test('a benefit that was cancelled is neither a void nor a misspelt deduction', async () => {
  expect(await inTexas(`${HEADER},Dental plan status`, `A,2026-01-09,${RIGHT},Cancelled`)).toMatchObject({
    passed: true,
    counts: { voided: 0 },
  });
});

test('a few dollars under a heading with a percent sign are not an election', async () => {
  const { w2 } = await inTexas('ID,Pay date,Gross,401(k) plan %,SS', 'A,2026-01-09,612.00,18.36,37.94');
  expect(w2).toMatchObject([{ box12: { D: 18.36 } }]);
});

test('an odd election is not added to the deduction beside it', async () => {
  const { w2 } = await inTexas('ID,Pay date,Gross,401(k) %,401(k),SS', 'A,2026-01-09,3000.00,6.67,200.10,186.00');
  expect(w2).toMatchObject([{ box12: { D: 200.1 } }]);
});

test('a plan by percentage and a plan by amount are both deducted', async () => {
  const rows = ['A,2026-01-09,612.00,18.36,,37.94', 'B,2026-01-09,612.00,,50.00,37.94'];
  const { w2 } = await inTexas('ID,Pay date,Gross,401(k) plan %,401(k) plan $,SS', ...rows);
  expect(w2).toMatchObject([{ box12: { D: 18.36 } }, { box12: { D: 50 } }]);
});

test('a move to another state is refused under a release that does not say which wages count after it', async () => {
  const register = 'ID,Pay date,Work state,Gross,SS\nA,2026-01-09,TX,9000.00,558.00\nA,2026-04-10,MN,44000.00,2728.00';
  const under = (version) =>
    reconciled(register, { set: TEXAN.slice(1), pins: [{ field: 'calculation_version', value: version }] });
  // Minnesota gives no credit for the 9,000 that Texas taxed.
  expect((await under('2026.3.0')).stateUnemployment).toContainEqual(
    expect.objectContaining({ state: 'MN', taxable: 44000 }),
  );
  expect((await under('2026.2.0')).refused).toMatchObject([
    { row: 3, message: expect.stringContaining('after a move') },
  ]);
});

test('dollars under a heading with a percent sign are added to a catch-up beside them', async () => {
  // 18.36 is 3% of the pay, and 50.00 is not 18.36% of it.
  const lines = ['ID,Pay date,Gross,401(k) plan %,401(k) catch-up,SS', 'A,2026-01-09,612.00,18.36,50.00,37.94'];
  expect((await inTexas(...lines)).w2).toMatchObject([{ box12: { D: 68.36 } }]);
});

test('an odd election is not dollars where many workers had nothing deducted', async () => {
  const rows = ['A,2026-01-09,3000.00,6.67,200.10,186.00', 'B,2026-01-09,3000.00,5,0.00,186.00'];
  const { w2 } = await inTexas('ID,Pay date,Gross,401(k) %,401(k),SS', ...rows);
  expect(w2).toMatchObject([{ box1: 2799.9 }, { box1: 3000 }]);
});

test('an odd election may be a share of only part of the pay', async () => {
  const lines = ['ID,Pay date,Gross,Bonus,401(k) %,401(k),SS', 'A,2026-01-09,4000.00,1000.00,6.67,200.10,248.00'];
  expect((await inTexas(...lines)).w2).toMatchObject([{ box12: { D: 200.1 } }]);
});
