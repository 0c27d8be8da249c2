// Registers that could pass, or be misread, without anyone noticing. On $3,000 biweekly in Texas, net pay is 2,450.12.
import { describe, expect, test } from '@jest/globals';
import { ScratchFile } from '../../cli/files/scratch-file.ts';
import { batch, set } from '../support/command.ts';
import { companyYear, employeeRows } from '../support/registers/company.ts';
import { VENDOR_LAYOUTS } from '../support/registers/layouts.ts';
import { reconciled, TEXAN } from '../support/registers/reconcile.ts';

const HEADER = 'ID,Pay date,Gross,Federal,SS,Medicare,Net';
const RIGHT = '3000.00,320.38,186.00,43.50,2450.12';
const [FIRST, SECOND] = [`A,2026-01-09,${RIGHT}`, `A,2026-01-23,${RIGHT}`];

const { workers, checks } = await companyYear(2, { plants: false });

const checked = (...lines) =>
  batch(lines.join('\n'), '--capability', 'check', ...TEXAN.flatMap((each) => ['--set', each]));

const inTexas = (...lines) => reconciled(lines.join('\n'), { set: TEXAN });

describe('a column that is not understood', () => {
  test.each([
    ['Phone allowance', '55'],
    ['Year end award', '55'],
    ['After hours pay', '55'],
    ['Spending account', '55'],
    ['Gift match', '55.00'],
    ['Employee 401(k) match', '55.00'],
    ['Plan #2', '$55'],
  ])('is money under %s', async (heading, cell) => {
    expect(await inTexas(`${HEADER},${heading}`, `${FIRST},${cell}`)).toMatchObject({
      passed: false,
      unreadColumns: [{ heading, total: 55 }],
    });
  });

  test('is not money where it holds a code, a date, hours or a rate', async () => {
    const headings = 'Cost center,Check #,Period start,Hours - Regular Pay,Base rate of pay';
    expect((await inTexas(`${HEADER},${headings}`, `${FIRST},410,1001,46017,80.00,37.50`)).passed).toBe(true);
  });
});

test.each([
  ['Status', 'Voided', 'Paid'],
  ['Status', 'Reversed', 'Paid'],
  ['Type', 'Cancelled', 'Regular'],
  ['Check No', '*VOID*', '102'],
  ['Void date', '01/12/2026', ''],
])('a void shown under %s is left out', async (heading, voided, paid) => {
  expect(await inTexas(`${HEADER},${heading}`, `${FIRST},${voided}`, `${SECOND},${paid}`)).toMatchObject({
    counts: { matching: 1, voided: 1 },
    w2: [{ box1: 3000 }],
  });
});

test('a void that copies a check without signs takes out the check of its number', async () => {
  const rows = [`${FIRST},101,Regular`, `A,2026-01-12,${RIGHT},101,Void`, `${SECOND},102,Regular`];
  expect(await inTexas(`${HEADER},Check No,Check type`, ...rows)).toMatchObject({
    counts: { matching: 1, voided: 1 },
    form941: [{ liability: [{ payDate: '2026-01-23' }] }],
  });
});

test('a reversal cancels the check of its number, though a later check is for the same amounts', async () => {
  const reversal = 'A,2026-04-06,-3000.00,-320.38,-186.00,-43.50,-2450.12,101';
  const rows = [`A,2026-03-20,${RIGHT},101`, `A,2026-04-03,${RIGHT},102`, reversal];
  const { form941 } = await inTexas(`${HEADER},Check No`, ...rows);
  expect(form941.flatMap(({ liability }) => liability)).toMatchObject([{ payDate: '2026-04-03' }]);
});

test('a void is seen under Status where a check has a row for each line', async () => {
  const lines = ['01/09/2026,Void', '01/09/2026,Paid'].flatMap((check) =>
    ['REG,3000.00', 'FITW,320.38', 'SS,186.00', 'MED,43.50'].map((line) => `7,${check},${line}`),
  );
  expect((await inTexas('ID,Check Date,Status,Code,Amount', ...lines)).w2).toMatchObject([{ box1: 3000 }]);
});

test('a tax that goes on is not said to have reached its cap', async () => {
  const { causes } = await inTexas('ID,Pay date,Gross,SS', 'A,2026-02-06,3000,50', 'A,2026-02-20,3000,186');
  expect(causes).toMatchObject([{ code: 'UNEXPLAINED' }]);
});

test('an odd amount that fits checks which are all alike is called a guess', async () => {
  const { causes } = await inTexas('ID,Pay date,Gross,Federal', 'A,2026-01-09,3000,333.75', 'A,2026-01-23,3000,333.75');
  expect(causes).toMatchObject([
    { code: 'W4_EXTRA_WITHHOLDING', checks: 2, cause: expect.stringContaining('only a guess') },
  ]);
});

test("a private disability plan is not taken for the state's", async () => {
  const { unreadColumns } = await inTexas(`${HEADER},Short Term Disability (Employee)`, `${FIRST},10.00`);
  expect(unreadColumns).toMatchObject([{ total: 10 }]);
});

test("a check with none of the employer's taxes differs, where other checks have them", async () => {
  const { differences } = await inTexas(`${HEADER},FUTA`, `${FIRST},18.00`, `${SECOND},`);
  expect(differences).toMatchObject([{ line: 'futa', printed: 0, expected: 18 }]);
});

test('a worker is not given the forms of someone with another middle initial', async () => {
  const { refused } = await reconciled('Name,Pay date,Gross,Federal\nPat B. Avery,2026-01-09,3000,320.38', {
    employees: 'Name,State,Filing status,Frequency\nPat C. Avery,TX,single,biweekly',
  });
  expect(refused).toMatchObject([{ message: 'workers.csv has no row for this worker' }]);
});

test("one unknown section does not make the employer's FICA the worker's", async () => {
  const lines = [
    ...['Earnings,Regular,3000.00', 'Withholdings,Social Security,186.00', 'Withholdings,Medicare,43.50'],
    ...['Withholdings,Fed Income Tax,320.38', 'Net,Net Pay,2450.12', 'Employer Liabilities,Social Security,186.00'],
  ].map((line) => `7,01/09/2026,${line}`);
  expect(await inTexas('ID,Check Date,Section,Description,Amount', ...lines)).toMatchObject({
    passed: true,
    w2: [{ box4: 186 }],
  });
});

test("ADP's grand total is skipped though it carries the last worker's id", async () => {
  const totals = '6000.00,640.76,372.00,87.00,4900.24';
  const rows = [`Pat,${FIRST}`, `Pat,${SECOND}`, `,Totals For Associate ID A,,${totals}`, `,A,,${totals}`];
  expect(await inTexas(`Name,${HEADER}`, ...rows)).toMatchObject({ passed: true, counts: { skippedRows: 2 } });
});

test("batch says that it leaves the employer's taxes to reconcile", async () => {
  const flags = TEXAN.flatMap((setting) => ['--set', setting]);
  const { err } = await batch(`${HEADER},FUTA\n${FIRST},999.00`, '--capability', 'check', ...flags);
  expect(err).toContain("'FUTA' went unchecked");
});

describe('a roster', () => {
  const costs = (...lines) =>
    batch(lines.join('\n'), '--capability', 'employer.cost', ...set({ stateSlug: 'TX', taxYear: 2026 }));

  test('pays to a termination date, and passes through benefits and a match that are words', async () => {
    const { rows } = await costs(
      'Name,Annual salary,Termination date,Benefits,Match',
      'Pat,120000,06/15/2026,Gold,Yes',
    );
    expect(rows).toMatchObject([{ grossAnnual: '55000.00' }]);
  });

  test('pays a raise from its own day', async () => {
    // November pays 15 days of 10,000 a month and 15 of 11,000, and December pays 11,000.
    const { rows } = await costs('Name,Annual salary,Raise date,Raise %', 'Pat,120000,11/16/2026,10%');
    expect(rows).toMatchObject([{ grossAnnual: '121500.00' }]);
  });

  test('does not take a raise of 0.5 for half of the pay', async () => {
    const { err } = await costs('Name,Annual salary,Raise date,Raise %', 'Pat,120000,10/01/2026,0.5');
    expect(err).toContain('write 0.5% or 50%');
  });
});

describe("a report's total", () => {
  const TWICE = '6000.00,640.76,372.00,87.00,4900.24';

  test('fails the register if a check is missing', async () => {
    expect(await inTexas(HEADER, FIRST, `Total,,${TWICE}`)).toMatchObject({
      passed: false,
      differingTotals: [{ row: 3, heading: 'Gross', printed: 6000, sum: 3000 }],
    });
  });

  test('may be of a worker, of several, or of the file', async () => {
    const worker = (id) => [`${id},2026-01-09,${RIGHT}`, `Total for ${id},,${RIGHT}`];
    const rows = [...['A', 'B', 'C'].flatMap(worker), `Department total,,${TWICE}`, 'Grand total,,9000.00,,,,'];
    expect((await inTexas(HEADER, ...rows)).passed).toBe(true);
  });

  test.each([RIGHT, TWICE])('may leave out a void or count it: %s', async (total) => {
    const rows = [`${FIRST},Void`, `${SECOND},Paid`, `Grand total,,${total},`];
    expect((await inTexas(`${HEADER},Status`, ...rows)).passed).toBe(true);
  });

  test.each(Object.keys(VENDOR_LAYOUTS))('adds up in the layout %s', async (layout) => {
    const result = await reconciled(VENDOR_LAYOUTS[layout](checks), { employees: employeeRows(workers) });
    expect(result).toMatchObject({ passed: true, differingTotals: [] });
  });

  test.each(['paychex', 'paylocity'])('shows that a check is missing in the layout %s', async (layout) => {
    const [whole, cut] = [checks, checks.slice(0, -1)].map(VENDOR_LAYOUTS[layout]);
    const lastRows = layout === 'paychex' ? -2 : -1;
    const rows = [...cut.slice(0, lastRows), ...whole.slice(lastRows)];
    const { passed, differingTotals } = await reconciled(rows, { employees: employeeRows(workers) });
    expect(passed).toBe(false);
    expect(differingTotals[0].printed - differingTotals[0].sum).toBeCloseTo(checks.at(-1).gross);
  });

  const LINES = ['Regular Wages,3000.00', 'Federal Withholding,320.38', 'OASDI,186.00', 'Medicare,43.50'];

  test.each([
    ['gross pay', 'Total,,,3000.00', true],
    ['net pay', 'Total,,,2450.12', true],
    ['every line', 'Total,,,3549.88', true],
    ['one line', 'Total,,OASDI,186.00', true],
    ['a line named Total', 'Pat,46031,Total,3549.88', true],
    ['the year to date', 'YTD total,,,9000.00', true],
    ['two checks', 'Total,,,6000.00', false],
    ["two checks' gross", 'Total,,Gross pay,6000.00', false],
    ["two checks' line", 'Total,,OASDI,372.00', false],
  ])('of %s is compared with a row for each line', async (_, total, passed) => {
    const rows = LINES.map((line) => `Pat,46031,${line}`);
    expect(await inTexas('Worker,Payment Date,Pay Component,Amount', ...rows, total)).toMatchObject({ passed });
  });

  test("does not hide the same worker's next check, which has only its date", async () => {
    const check = (start) => [...LINES.map((line, at) => `${at === 0 ? start : ','},${line}`), 'Check total,,,3000.00'];
    const result = await inTexas('Worker,Payment Date,Pay Component,Amount', ...['Pat,46031', ',46045'].flatMap(check));
    expect(result).toMatchObject({ passed: true, w2: [{ box1: 6000 }] });
  });

  test('under an id alone is known by its sum, with a void in brackets', async () => {
    const lines = [
      'Pat,A,01/09/2026,3000.00,43.50',
      'Pat,A,01/23/2026,3000.00,43.50',
      'Pat,A,01/26/2026,(3000.00),(43.50)',
    ];
    const totals = [',Totals For A,,3000.00,43.50', ',A,,3000.00,43.50'];
    expect((await inTexas('Name,ID,Pay date,Gross,Medicare', ...lines, ...totals)).passed).toBe(true);
  });

  test('of taxes counts a tax that is not understood', async () => {
    const result = await inTexas(
      'Emp Id,Chk Date,Code,Amount,Code,Amount',
      'A,01/09/2026,REG,3000.00,FITW,320.38',
      ...['SS,186.00', 'MED,43.50', 'XYZ1,10.00', 'SS-R,186.00', 'Totals,559.88'].map((line) => `,,,,${line}`),
    );
    expect(result).toMatchObject({ unreadColumns: [{ heading: 'XYZ1' }], differingTotals: [] });
  });

  test('is compared by batch too', async () => {
    expect(await checked(HEADER, FIRST, `Total,,${TWICE}`)).toMatchObject({
      status: 1,
      err: expect.stringMatching(/total of \$6,000.00.*not complete/s),
      rows: [{ ID: 'A' }],
    });
    expect((await checked(HEADER, FIRST, SECOND, `Total,,${TWICE}`)).status).toBe(0);
  });
});

test("the employer's FICA is checked beside its Medicare, and holds both taxes alone", async () => {
  const { differences } = await inTexas(`${HEADER},Employer FICA,Employer Medicare`, `${FIRST},1.00,43.50`);
  expect(differences).toMatchObject([{ line: 'employerSocialSecurity', printed: 1, expected: 186 }]);
  expect((await inTexas(`${HEADER},Employer FICA`, `${FIRST},229.50`)).passed).toBe(true);
  expect((await inTexas(`${HEADER},Employer FICA`, `${FIRST},186.00`)).passed).toBe(false);
});

test('a reversal with no signs cancels its check under any heading', async () => {
  const result = await inTexas(`${HEADER},Type`, `${FIRST},Regular`, `${SECOND},Regular`, `${SECOND},Reversal`);
  expect(result).toMatchObject({ passed: true, w2: [{ box1: 3000 }] });
});

test('a remark that may void its check is asked about, unless the amounts are negative', async () => {
  const { refused } = await inTexas(`${HEADER},Memo`, `${FIRST},Void: reissued as 1003`);
  expect(refused).toMatchObject([{ message: expect.stringContaining("--map 'Memo=checkStatus'") }]);
  const reversal = `A,2026-01-30,${RIGHT.replace(/^|,/g, '$&-')},Void of 1002`;
  expect((await inTexas(`${HEADER},Memo`, `${FIRST},`, `${SECOND},`, reversal)).passed).toBe(true);
});

test('a deposit that was reversed does not void its check unasked', async () => {
  const lines = [`${HEADER},ACH result`, `${FIRST},Settled`, `${SECOND},Reversed`];
  expect(await inTexas(...lines)).toMatchObject({ passed: false, counts: { voided: 0 }, refused: [{ row: 3 }] });
});

test.each([
  ['Reversed', 'N', 'Y'],
  ['Cancelled?', 'No', 'Yes'],
  ['Status', 'Paid', 'Cancelled - reissued'],
  ['Remarks', 'Rehired', 'Check voided'],
  ['Comments', 'Rehired', 'Cancelled'],
  ['Status', 'Paid', 'Stop payment'],
  ['Status', 'Paid', '**STOP PAYMENT**'],
  ['Status', 'Paid', 'Payment stopped'],
  ['Status', 'Paid', '(Void - reissued)'],
  ['Bank', 'Cleared', 'Check cancelled'],
])('under %s, a check stands with %s, and is asked about with %s', async (heading, stands, undone) => {
  const register = [`${HEADER},${heading}`, `${FIRST},${stands}`, `${SECOND},${undone}`].join('\n');
  expect(await inTexas(register)).toMatchObject({ passed: false, refused: [{ row: 3 }] });
  const mapped = await reconciled(register, { set: TEXAN, map: [`${heading}=checkStatus`] });
  expect(mapped).toMatchObject({ passed: true, w2: [{ box1: 3000 }] });
});

describe('batch', () => {
  test.each([
    ['3000.00,320.38,229.50', 0],
    ['3000.00,320.38,229.52', 0],
    ['3000.00,320.38,229.53', 1],
    ['3000.00,320.38,186.00', 1],
    ['3000.00,320.38,', 1],
    ['3000.00,320.38,lots', 1],
  ])('agrees with reconcile on one column of FICA in %s', async (amounts, status) => {
    const lines = ['ID,Pay date,Gross,Federal,FICA', `A,2026-01-09,${amounts}`];
    expect((await checked(...lines)).status).toBe(status);
    expect((await inTexas(...lines)).passed).toBe(status === 0);
  });

  // 20,000 more bears no Social Security, 290.00 of Medicare tax, and 90.00 on the half that is past 200,000.
  test('divides FICA past the wage base, beside the additional Medicare tax', async () => {
    const { rows } = await checked(
      'ID,Pay date,Gross,Bonus,FICA,Additional Medicare',
      'A,2026-01-09,190000.00,190000.00,14194.00,',
      'A,2026-01-23,20000.00,20000.00,290.00,90.00',
      'A,2026-02-06,20000.00,20000.00,290.00,',
    );
    expect(rows.map((row) => [row.matches, row['difference.socialSecurity'], row['difference.medicare']])).toEqual([
      ['true', '0.00', '0.00'],
      ['true', '0.00', '0.00'],
      ['false', '0.00', '-180.00'],
    ]);
  });

  test('finds the cause of FICA that was figured on other wages', async () => {
    // 229.50 is 7.65% of 3,000, and 320.38 is the income tax on that.
    const { rows } = await checked('ID,Pay date,Gross,Federal,FICA,Net', 'A,2026-01-09,3200.00,320.38,229.50,2450.12');
    expect(rows).toMatchObject([
      {
        'difference.socialSecurity': '-12.40',
        'difference.medicare': '-2.90',
        likelyCause: expect.stringMatching(/^\$200.00 is taken before tax/),
      },
    ]);
  });

  test('does not pass over a remark that may void a check', async () => {
    const { err } = await checked(`${HEADER},Memo`, `${FIRST},Void: reissued as 1003`);
    expect(err).toMatch(/not complete: a remark may void row 2/);
  });

  test('says that reconcile may accept the tax on imputed pay', async () => {
    const { status, err } = await checked(`${HEADER},GTL`, 'A,2026-01-09,3000.00,324.78,187.24,43.79,2444.19,20.00');
    expect([status, err]).toEqual([1, expect.stringMatching(/row 2: .*imputed pay.*reconcile/)]);
  });
});

test('two workers are not put on one W-2 unnoticed', async () => {
  const named = (second) => inTexas(`Name,${HEADER}`, `Pat Avery,${FIRST}`, `${second},${SECOND}`);
  expect((await named('Sam Blake')).refused).toMatchObject([{ row: 3, message: expect.stringContaining('to both') }]);
  expect((await named('Pat Blake')).passed).toBe(true);
  const twice = [FIRST, SECOND].flatMap((check) => [check, check.replace(RIGHT, '2000,156.15,124,29,1690.85')]);
  const { warnings } = await inTexas(HEADER.replace('ID', 'Name'), ...twice);
  expect(warnings).toMatchObject([{ code: 'TWO_CHECKS_A_PAYDAY' }]);
});

test.each([
  ['2820.00,180.00', { TT: 60 }],
  ['80.00,4.00', {}],
])('overtime is in box 12 only if %s is pay, and not hours', async (cells, box12) => {
  const { passed, w2 } = await inTexas(`${HEADER},Regular,Overtime,Net year to date`, `${FIRST},${cells},2450.12`);
  expect([passed, w2[0].box12]).toEqual([true, box12]);
});

test('regular pay cannot be more than gross pay', async () => {
  const { refused } = await inTexas(`${HEADER},Regular`, `${FIRST},3500.00`, `${SECOND},3000.00`);
  expect(refused).toMatchObject([{ row: 2, message: expect.stringContaining("'Regular' is more than the gross") }]);
});

test("Paylocity's taxable wages are checked", async () => {
  const { differences } = await inTexas(
    'Emp Id,Code,Hours,Rate,Amount,Code,Status,Taxable,Amount,Chk Date,Net',
    '7,REG,,,3000.00,FITW,S-0,9999.00,320.38,01/09/2026,2450.12',
    ...[',,,,,SS,,3000.00,186.00,,', ',,,,,MED,,2900.00,43.50,,', ',,,,,SS-R,,3000.00,186.00,,'],
  );
  expect(differences).toMatchObject([
    { line: 'federalWages', printed: 9999, expected: 3000 },
    { line: 'medicareWages', printed: 2900, expected: 3000 },
  ]);
});

test.each([
  ['with', [',,,,,,Totals,Regular,80,,2500.00', ',,,,,,,Commission,,,0.00', ',,,,,,,Gross,,,3000.00']],
  ['without', []],
])("Gusto's journal by job is read, %s a worker's totals", async (_, totals) => {
  const result = await inTexas(
    'Pay day,01/09/2026',
    'Last Name,First Name,Federal Income Tax (Employee),Social Security (Employee),Medicare (Employee),Net Pay,Job,Pay Type,Hours,Rate,Amount',
    ...['Avery,Pat', 'Blake,Bo'].flatMap((name) => [
      `${name},320.38,186.00,43.50,2450.12,Baker,Regular,40,25.00,1000.00`,
      ...[',,,,,,Driver,Regular,40,37.50,1500.00', ',,,,,,Driver,Holiday,8,62.50,500.00', ...totals],
    ]),
    'Payroll Totals,,640.76,372.00,87.00,4900.24,,,,,',
  );
  expect(result).toMatchObject({ passed: true, w2: [{ box1: 3000 }, { box1: 3000 }] });
});

test.each(['Status', 'Check type'])('batch leaves out a void shown under %s', async (heading) => {
  const csv = `${HEADER},${heading}\n${FIRST},Void\n${SECOND},Paid`;
  const { rows, err } = await batch(csv, '--capability', 'check', ...TEXAN.flatMap((each) => ['--set', each]));
  expect(rows).toMatchObject([{ 'Pay date': '2026-01-23' }]);
  expect(err).toMatch(/left out row 2, as voids.*1 match and 0 differ/s);
});

test.each([
  ['negative amounts', 'A,2026-01-12,-100000,-6200,102,'],
  ['its number', 'A,2026-01-12,100000,6200,101,Void'],
])('batch nets a void with %s against its check', async (_, voided) => {
  // With the first check in the year, the last would pass the wage base.
  const [first, last] = ['A,2026-01-09,100000,6200,101,', 'A,2026-01-23,100000,6200,103,'];
  const { rows, status } = await checked('ID,Pay date,Gross,SS,Check No,Check type', first, voided, last);
  expect([status, rows]).toMatchObject([0, [{ 'Check No': '103', matches: 'true' }]]);
});

test('batch keeps a void out of the year to date when it works out stubs', async () => {
  const csv = 'ID,Pay date,Gross,Check type\nA,2026-01-09,100000,Void\nA,2026-01-23,100000,';
  const { rows } = await batch(csv, '--capability', 'stub', ...TEXAN.flatMap((each) => ['--set', each]));
  expect(rows).toMatchObject([{ socialSecurity: '6200.00' }]);
});

test('batch refuses a negative row that cancels no check', async () => {
  const { rows } = await checked('ID,Pay date,Gross,SS', 'A,2026-01-09,3000,186', 'A,2026-01-12,-100,-6.20');
  expect(rows).toMatchObject([{ matches: 'true' }, { error: expect.stringContaining('row 3') }]);
});

test.each([
  ['its taxes', 'ID,Pay date,Code,Amount', ['REG,3000.00', 'FITW,320.38', 'SS,186.00', 'MED,43.50']],
  ['a deduction', 'ID,Pay date,Gross,Net,Deduction,Amount', ['3000.00,2400.12,Union dues,50.00']],
])('two checks that are alike on one day stay two, with a row for each of %s', async (_, header, lines) => {
  expect(await inTexas(header, ...[...lines, ...lines].map((line) => `7,01/09/2026,${line}`))).toMatchObject({
    counts: { matching: 2 },
    w2: [{ box1: 6000 }],
    warnings: expect.arrayContaining([expect.objectContaining({ code: 'REPEATED_CHECK' })]),
  });
});

test("one check's two lines of regular pay are added up", async () => {
  const lines = ['REG,1500.00', 'REG,1500.00', 'FITW,320.38', 'SS,186.00', 'MED,43.50'];
  const { counts } = await inTexas('ID,Pay date,Code,Amount', ...lines.map((line) => `7,01/09/2026,${line}`));
  expect(counts).toMatchObject({ matching: 1, differing: 0 });
});

test.each([
  ['401(k) match', undefined],
  ['Employer HSA match', 'employerHsa'],
  ['Medicare match', 'employerTax.medicare'],
  ['NQSO exercise', 'earnings.nso'],
  ['ESPP Disq Disp', 'earnings.stock_sale'],
  ['ESPP', 'deductions.espp'],
  ["Gross pay - S-Corp Owner's Health Insurance", 'earnings.owner_health'],
  ['Deduction: S Corp Health Offset', undefined],
  ['Clergy Housing', 'earnings.housing_allowance'],
  ['Hostile fire pay', 'earnings.special_pay'],
])('the heading %s gives %s', async (heading, input) => {
  const { columns, unreadColumns } = await inTexas(`${HEADER},${heading}`, `${FIRST},10.00`);
  expect([columns.at(-1).input, unreadColumns]).toEqual([input, []]);
});

test("batch takes a minister's housing allowance out of the gross pay that includes it", async () => {
  const { rows } = await checked('Pay date,Worker type,Gross,Clergy housing,Net', '2026-01-09,minister,3000,1000,3000');
  expect(rows).toMatchObject([{ matches: 'true' }]);
});

test.each(['gusto', 'paychex'])('the layout %s reads the same through a temporary file', async (layout) => {
  const [rows, employees, scratch] = [VENDOR_LAYOUTS[layout](checks), employeeRows(workers), new ScratchFile(200)];
  const result = await reconciled(rows, { employees, scratch }).finally(() => scratch.close());
  expect(result).toEqual(await reconciled(rows, { employees }));
});

test("a check's lines are joined though other checks' lie between them", async () => {
  const [header, ...lines] = VENDOR_LAYOUTS.workday(checks);
  const [rows, scratch] = [[header, ...lines.toSorted((a, b) => a[2].localeCompare(b[2]))], new ScratchFile(200)];
  const result = await reconciled(rows, { employees: employeeRows(workers), scratch }).finally(() => scratch.close());
  expect(result).toMatchObject({ passed: true, counts: { matching: 52 } });
});

test("checks under a pay day that is no date do not take the last payroll's", async () => {
  const section = (date) => [`Pay day,${date}`, 'Name,Gross,Federal,SS,Medicare,Net', `Pat,${RIGHT}`];
  const { refused } = await inTexas(...section('01/09/2026'), ...section('pending'));
  expect(refused).toMatchObject([{ row: 6, message: expect.stringContaining("'pending', which is not a date") }]);
});

test('a row of units and a ruled line are passed over', async () => {
  expect((await inTexas(HEADER, ',,USD,$,$,$,($)', FIRST, '-----,-----')).passed).toBe(true);
});

test('a name is found in the list of workers without its accents', async () => {
  const { passed } = await reconciled('Name,Pay date,Gross,Federal\n"PENA, JOSE",2026-01-09,3000,320.38', {
    employees: 'Name,State,Filing status,Frequency\nJosé Peña,TX,single,biweekly',
  });
  expect(passed).toBe(true);
});

test('a round amount that fits checks which are all alike is called a guess', async () => {
  const rows = ['A,2026-01-09,11000,100,159.50', 'A,2026-01-23,11000,100,159.50'];
  const { causes } = await inTexas('ID,Pay date,Gross,Federal,Medicare', ...rows);
  expect(causes).toMatchObject([{ cause: expect.stringMatching(/only a guess.*Form W-4/) }]);
});

test('an amount that checks with different pay confirm is no guess', async () => {
  // Each is 25 above the right tax, which rises by 22% of the extra 100.
  const { causes } = await inTexas('ID,Pay date,Gross,Federal', 'A,2026-01-09,3000,345.38', 'A,2026-01-23,3100,367.38');
  expect(causes).toMatchObject([{ checks: 2, cause: expect.stringMatching(/^The Form W-4 on file has \$25/) }]);
});

test.each([16, 200])('checks come back whole from a temporary file, with %i bytes held', async (bytes) => {
  const rows = [SECOND, FIRST].flatMap((row) => [`${row},é1`, `${row.replace('A', 'B')},`]);
  const [csv, scratch] = [[`${HEADER},Check No`, ...rows].join('\n'), new ScratchFile(bytes)];
  const result = await reconciled(csv, { set: TEXAN, scratch }).finally(() => scratch.close());
  expect(result).toMatchObject({ passed: true, w2: [{ box1: 6000 }, { box1: 6000 }] });
});

test("Social Security that stops at last year's wage base is said to", async () => {
  // 6.2% of the 84,500 that was left of 2026's base of 184,500.
  const rows = ['A,2027-01-08,100000,6200,6200', 'A,2027-01-22,100000,5239,5239'];
  const { causes } = await inTexas('ID,Pay date,Gross,SS,Employer Social Security', ...rows);
  expect(causes).toMatchObject([{ code: 'LAST_YEARS_WAGE_BASE', cause: expect.stringContaining('$184,500.00') }]);
});
