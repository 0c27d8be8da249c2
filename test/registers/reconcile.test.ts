// On $3,000 biweekly in Texas, a single worker's taxes are 320.38, 186.00 and 43.50, which leaves 2,450.12.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import readWorkbook from 'read-excel-file/node';
import writeWorkbook from 'write-excel-file/node';
import { reconcileCommand } from '../../cli/commands/reconcile.ts';
import { tablesCommand } from '../../cli/commands/tables.ts';
import { addDays } from '../../engine/model/calendar.ts';
import { batch, batchOn, fileWith, run, set } from '../support/command.ts';
import { reconciled, TEXAN } from '../support/registers/reconcile.ts';
import { scratchFolder } from '../support/scratch.ts';

const HEADER = 'ID,Pay date,Gross,Federal,SS,Medicare,Net';
const RIGHT = '3000,320.38,186,43.50,2450.12';
const REVERSED = '-3000,-320.38,-186,-43.50,-2450.12';
const FLAGS = TEXAN.flatMap((setting) => ['--set', setting]);

const inTexas = (lines, options = {}) => reconciled([lines].flat().join('\n'), { set: TEXAN, ...options });
const gaps = ({ differences }) =>
  differences.map(({ line, printed, expected, code }) => [line, printed, expected, code]);
const payday = (n) => addDays('2026-01-09', 14 * n);

describe('an export', () => {
  const EXPORTS = {
    "QuickBooks' groups and signs": [
      'Name,Pay date,Hours - total,Gross pay - total,Gross pay - Regular Pay,Gross pay - Overtime Pay,Pretax deductions - total,Employee taxes - total,Employee taxes - Federal Income Tax,Employee taxes - Social Security,Employee taxes - Medicare,Employee Aftertax deductions - total,Net pay',
      '"Avery, Pat",01/09/2026,84,2000.00,1860.47,139.53,,-309.15,-156.15,-124.00,-29.00,,1690.85',
    ],
    'vested shares inside gross pay': [
      'ID,Pay date,Gross,RSU,Federal,SS,Medicare,Net pay',
      'E1,01/09/2026,8000.00,5000.00,1420.38,496.00,116.00,2450.12',
    ],
    // FICA is on 3,020.
    'life cover inside gross pay': [
      'ID,Pay date,Gross,GTL,Federal,SS,Medicare,Net pay',
      'E1,01/09/2026,3020.00,20.00,320.38,187.24,43.79,2448.59',
    ],
    'a net pay that leaves out reimbursements': [
      'Pay day,01/09/2026',
      'Last Name,Gross Earnings,Federal Income Tax (Employee),Social Security (Employee),Medicare (Employee),Net Pay,Reimbursements,Check Amount',
      'Avery,3000.00,320.38,186.00,43.50,2450.12,50.00,2500.12',
    ],
    'a row for each line': [
      'Employee ID,Check Date,Earning Name,Earning Amount,Withholding-Deduction Name,Withholding-Deduction Amt',
      ...['Salary,3000.00,,', ',,Fed Income Tax,320.38', ',,Social Security,186.00', ',,Medicare,43.50'].map(
        (line) => `1,01/09/2026,${line}`,
      ),
    ],
    'its amounts before their names': [
      'Amount,Pay Component,Payment Date,Worker',
      ...['3000,Salary', '320.38,Federal Withholding', '186,OASDI'].map((line) => `${line},2026-01-09,Pat Avery`),
    ],
    "ADP's two ids, a memo of life cover, and the period's end": [
      'ASSOCIATE ID,FILE NUMBER,PAY DATE,PERIOD ENDING DATE,GROSS PAY,MEMO : GTL-GROUP TERM LIFE,Federal,SS,Medicare',
      'X7Z,101,01/09/2026,01/03/2026,3000.00,20.00,320.38,187.24,43.79',
    ],
    'dollars under a heading with a percent sign': [
      `${HEADER},401(k) plan %,Child support 1`,
      'A,2026-01-09,3000,280.78,186,43.50,2259.72,180.00,50.00',
    ],
    'FICA for Social Security': ['ID,Pay date,Gross,Federal,FICA,Medicare,Net', `A,2026-01-09,${RIGHT}`],
    'FICA as a subtotal': [`${HEADER},FICA`, `A,2026-01-09,${RIGHT},229.50`],
    'a serial date and a footnote': [HEADER, `E1,46031,${RIGHT}`, '', '* not paid to the worker'],
  };

  test.each(Object.entries(EXPORTS))('with %s is one check that matches, in batch too', async (_, lines) => {
    expect(await inTexas(lines)).toMatchObject({
      passed: true,
      counts: { matching: 1 },
      form941: [{ liability: [{ payDate: '2026-01-09' }] }],
    });
    const { err, status } = await batch(lines.join('\n'), '--capability', 'paycheck.check', ...FLAGS);
    expect([status, err]).toEqual([0, expect.stringMatching(/1 match and 0 differ\.$/)]);
  });

  test.each([
    ['Bonus (Amount)', [4000, 540.38, 248, 58, 3153.62, 1000], 4000],
    ['Annual bonus', [4000, 540.38, 248, 58, 3153.62, 1000], 4000],
    ['HSA pre-tax', [3100, 320.38, 186, 43.5, 2450.12, 100], 3000],
    ['After-tax', [3000, 320.38, 186, 43.5, 2350.12, 100], 3000],
  ])("has the check's own amount under %s, which a void reverses", async (heading, amounts, box1) => {
    const rows = [amounts, amounts, amounts.map((each) => -each)].map((each, n) => `A,${payday(n)},${each}`);
    expect(await inTexas([`${HEADER},${heading}`, ...rows])).toMatchObject({ passed: true, w2: [{ box1 }] });
  });

  test('with an election beside the deduction has the deduction on its W-2', async () => {
    const lines = [
      `${HEADER},401(k) %,401(k),Roth %,Roth`,
      'A,2026-01-09,3000,280.78,186,43.50,2279.72,5%,180.00,1%,30.00',
    ];
    expect(await inTexas(lines)).toMatchObject({ passed: true, w2: [{ box12: { D: 180, AA: 30 } }] });
  });

  test.each([
    // Cleveland's rate is 2.5%.
    ['Employee taxes - Cleveland', 'Cleveland', 'COLUMN_NOT_UNDERSTOOD'],
    ['Code 7', 'Cleveland', 'COLUMN_NOT_UNDERSTOOD'],
    ['Employee taxes - Cleveland', 'none', 'UNEXPLAINED'],
  ])('with a tax under %s, in %s, is not told to read it as a deduction', async (heading, locality, code) => {
    const lines = [`${HEADER},Local,${heading}`, 'A,2026-01-09,3000,320.38,186,43.50,2375.12,0,75.00'];
    const facts = ['stateSlug=OH', 'stateCertificate.exempt=true', `locality=${locality}`, ...TEXAN.slice(1)];
    expect(await inTexas(lines, { set: facts })).toMatchObject({
      unreadColumns: [{ likelyInput: 'actual.local' }],
      causes: [{ code, cause: expect.stringContaining(`'${heading}' could not be understood`) }],
    });
  });

  test('from ADP RUN has its Medicare error called one', async () => {
    const { differences } = await inTexas(
      [
        'Employee Name,Pay Frequency,Total Hours,Total Earnings,FED FIT,FED SOCSEC,FED MEDCARE,Total Taxes,Net Pay,FED SOCSEC-ER,FED MEDCARE-ER,Payment 1 Check Date',
        '"Blake, Sam",Biweekly,80,2000.00,156.15,124.00,39.00,319.15,1680.85,124.00,29.00,1/9/2026',
      ],
      { set: TEXAN.slice(0, 2) },
    );
    expect(differences).toMatchObject([
      {
        employee: 'Blake, Sam',
        payDate: '2026-01-09',
        line: 'medicare',
        printed: 39,
        expected: 29,
        cause: expect.stringContaining('1.45% of $2,000.00'),
      },
    ]);
  });

  test('with a column of amounts that is not understood does not pass, and is told how to name it', async () => {
    // 100 before tax leaves 2,900: 22.00 less federal tax, and FICA of 179.80 and 42.05.
    const lines = [`${HEADER},Plan B,Dept no`, 'A,2026-01-09,3000,298.38,179.80,42.05,2379.77,100,410'];
    expect(await inTexas(lines)).toMatchObject({
      passed: false,
      unreadColumns: [{ heading: 'Plan B', total: 100 }],
      causes: [{ cause: expect.stringContaining("--map 'Plan B=deductions.health'") }],
    });
    expect((await inTexas(lines, { map: ['Plan B=health'] })).passed).toBe(true);

    const harmless = [`${HEADER},Memo`, `A,2026-01-09,${RIGHT},12.50`];
    expect([(await inTexas(harmless)).passed, (await inTexas(harmless, { keep: ['Memo'] })).passed]).toEqual([
      false,
      true,
    ]);
    expect((await batch(harmless.join('\n'), '--capability', 'check', ...FLAGS)).err).toContain(
      "'Memo' were not understood",
    );
  });

  test('with a check that prints nothing to compare does not pass, and a repeated check is pointed out', async () => {
    const result = await inTexas([HEADER, `A,2026-01-09,${RIGHT}`, `A,2026-01-09,${RIGHT}`, 'A,2026-01-23,3000,,,,']);
    expect(result).toMatchObject({ passed: false, counts: { matching: 2, unchecked: 1 } });
    expect(result.warnings.map(({ code }) => code)).toContain('REPEATED_CHECK');
  });

  test('with no checks does not pass', async () => {
    expect((await inTexas([HEADER])).passed).toBe(false);
    expect((await batch(HEADER, '--capability', 'check', ...FLAGS)).status).toBe(1);
  });

  test.each([
    ['A,2026-02-30,3000,320.38,186,43.50,', 'not a date'],
    ['A,2026-01-23,lots,320.38,186,43.50,', "'Gross' holds 'lots'"],
    ['A,2026-01-23,3,000,320.38,186,43.50,1', 'the header has 7 cells'],
    [`,2026-01-23,${RIGHT}`, 'no id or name'],
    [`A,2019-01-23,${RIGHT}`, '2019'],
  ])('with the row %s has it refused, and the rest checked', async (line, message) => {
    const result = await inTexas([HEADER, `A,2026-01-09,${RIGHT}`, line]);
    expect(result).toMatchObject({
      passed: false,
      counts: { matching: 1 },
      refused: [{ row: 3, message: expect.stringContaining(message) }],
    });
  });

  test('in a workbook may have a column with no heading, for an estimate too', async () => {
    const file = join(scratchFolder(), 'rates.xlsx');
    await writeWorkbook([
      ['Name', 'Hourly wage'],
      ['Pat Avery', 20, 3200],
      ['Sam Blake', 25, 4000],
    ]).toFile(file);
    const { rows } = await batchOn(file, ...set({ stateSlug: 'TX', filingStatus: 'single', frequency: 'biweekly' }));
    expect(rows.map(({ grossAnnual }) => grossAnnual)).toEqual(['41600.00', '52000.00']);
  });
});

describe('a void', () => {
  const first = `A,2026-01-09,${RIGHT}`;

  test.each([
    ['a negated copy', [HEADER, first, `A,2026-01-23,${RIGHT}`, `A,2026-01-30,${REVERSED}`]],
    ['a mark', [`${HEADER},Check type`, `${first},Regular`, `A,2026-01-23,${RIGHT},Void`]],
    [
      'a reversal with no signs',
      [`${HEADER},Check type`, `${first},Regular`, `A,2026-01-23,${RIGHT},Regular`, `A,2026-01-30,${RIGHT},Reversal`],
    ],
  ])('shown by %s leaves its check out of the year', async (_, lines) => {
    expect(await inTexas(lines)).toMatchObject({
      passed: true,
      counts: { matching: 1, voided: 1 },
      w2: [{ box1: 3000, box2: 320.38 }],
    });
  });

  test('reopens a cap, and is netted in the quarter of its check', async () => {
    const result = await inTexas([
      'ID,Pay date,Gross,SS',
      'A,2026-01-09,1000,62',
      'A,2026-03-20,200000,11377',
      'A,2026-04-03,-200000,-11377',
      'A,2026-04-17,1000,62',
    ]);
    expect(result).toMatchObject({ passed: true, form941: [{ line2: 1000 }, { line2: 1000 }] });
    expect(result.warnings.map(({ code }) => code)).toContain('VOID_IN_EARLIER_QUARTER');
  });

  test('of part of a check lowers the forms, but does not pass unseen', async () => {
    const result = await inTexas([HEADER, first, 'A,2026-04-03,-1000,-100,-62,-14.50,-823.50']);
    expect(result).toMatchObject({
      passed: false,
      counts: { adjustments: 1 },
      w2: [{ box1: 2000, box2: 220.38, box3: 2000, box4: 124 }],
    });
    expect(result.form941).toMatchObject([
      { line2: 3000 },
      { line2: -1000, line5a: { wages: -1000 }, line7: 0, line12: -253 },
    ]);
    expect(result.tieOut.filter(({ difference }) => difference !== 0)).toEqual([]);
  });
});

describe("the employer's side", () => {
  test('is checked, with the printed wage bases', async () => {
    const result = await inTexas([
      `${HEADER},SS (ER),Medicare (ER),FUTA,Social Security wages`,
      `A,2026-01-09,${RIGHT},1.00,43.50,999,2900`,
    ]);
    expect(gaps(result)).toEqual([
      ['employerSocialSecurity', 1, 186, 'UNEXPLAINED'],
      ['futa', 999, 18, 'UNEXPLAINED'],
      ['socialSecurityWages', 2900, 3000, 'UNEXPLAINED'],
    ]);
    // The form has what was paid: 320.38 + 186 + 43.50 + 1 + 43.50.
    expect(result.form941).toMatchObject([{ line7: -185, line12: 594.38 }]);
  });

  test("stops at each wage base, at the register's own unemployment rate unless one is given", async () => {
    const lines = [
      `${HEADER},FUTA,SUI`,
      ...['18,45', '18,45', '18,45', '18,45'].map((taxes, n) => `A,${payday(n)},${RIGHT},${taxes}`),
    ];
    expect(gaps(await inTexas(lines))).toEqual([
      ['futa', 18, 6, 'CAP_MISSED'],
      ['futa', 18, 0, 'CAP_MISSED'],
      ['stateUnemployment', 45, 0, 'CAP_MISSED'],
    ]);
    const { causes } = await inTexas(lines, { set: [...TEXAN, 'SUI rate=2%'] });
    expect(causes).toContainEqual(
      expect.objectContaining({ cause: 'Texas unemployment tax was figured at 1.5%, not 2%.', checks: 3 }),
    );
  });
});

describe('a cause', () => {
  const withFederal = (...amounts) =>
    inTexas(['ID,Pay date,Gross,Federal', ...amounts.map((tax, n) => `A,${payday(n)},${3000},${tax}`)]);

  test('of several checks is given once, with its total, even if its amount is odd', async () => {
    const { causes } = await withFederal(320.38, 333.75, 333.75, 333.75);
    expect(causes).toMatchObject([
      {
        code: 'W4_EXTRA_WITHHOLDING',
        checks: 3,
        from: '2026-01-23',
        workers: [{ employee: 'A' }],
        totals: { federal: 40.11 },
      },
    ]);
  });

  test('that the checks on either side contradict is not given as what is on file', async () => {
    expect((await withFederal(320.38, 345.38, 320.38)).causes[0].cause).toContain('may have been changed by hand');
    expect(gaps(await withFederal(320.38, 333.75, 320.38))).toEqual([['federal', 333.75, 320.38, 'UNEXPLAINED']]);
  });

  test('that is not found is added up for the worker, and each difference keeps its working', async () => {
    const { causes, differences } = await inTexas([
      'ID,Pay date,Gross,SS',
      'A,2026-01-09,3000,1',
      'A,2026-01-23,2000,2',
    ]);
    expect(causes).toMatchObject([
      { checks: 2, totals: { socialSecurity: -307 }, cause: expect.stringMatching(/^Nothing/) },
    ]);
    expect(differences[1].cause).toContain('6.2% of $2,000.00');
  });

  test.each([
    // 22% of 5,000, and then 156.15 on 2,000 with 22% of 9,000.
    ['a check that is all bonus', ['2000,156.15,29', '5000,1100,72.50'], 'BONUS_NOT_SHOWN'],
    ['a bonus inside gross pay', ['2000,156.15,29', '11000,2136.15,159.50'], 'BONUS_NOT_SHOWN'],
    ['an odd federal rate that only equal checks fit', ['3000,320.38,43.56', '3000,320.38,43.56'], 'UNEXPLAINED'],
    ['a round federal rate', ['3000,320.38,45', '3000,320.38,45'], 'WRONG_RATE'],
    [
      "a year's credits that only one check fits",
      ['3000,320.38,43.50', '3000,220.38,43.50', '3000,320.38,43.50'],
      'UNEXPLAINED',
    ],
  ])('is told for %s', async (_, checks, code) => {
    const lines = ['ID,Pay date,Gross,Federal,Medicare', ...checks.map((check, n) => `A,${payday(n)},${check}`)];
    expect((await inTexas(lines)).causes).toMatchObject([{ code }]);
  });

  test('of a wrong net pay alone is that the row does not add up', async () => {
    const { causes } = await inTexas([HEADER, 'A,2026-01-09,3000,320.38,186,43.50,2400.12']);
    expect(causes).toMatchObject([{ cause: expect.stringMatching(/^The row does not add up/) }]);
  });

  test.each(['CA SIT', 'Employee taxes - CA Income Tax', 'CASDI-E'])(
    'may be the state that %s names',
    async (heading) => {
      const { causes } = await inTexas([`ID,Pay date,Gross,${heading},Worked in state tax`, 'A,2026-01-09,3000,39,1']);
      expect(causes).toMatchObject([{ code: 'OTHER_STATE', cause: expect.stringMatching(/California, .* Texas/) }]);
    },
  );

  test('may be earlier pay past both FICA thresholds, unless FUTA shows that there was little', async () => {
    const late = (futa) =>
      inTexas(['ID,Pay date,Gross,SS,Medicare,FUTA', ...[9, 23].map((day) => `A,10/${day}/2026,3000,0,70.50,${futa}`)]);
    expect((await late(0)).causes.map(({ code }) => code)).toEqual(['EARLIER_PAY_UNKNOWN', 'EARLIER_PAY_UNKNOWN']);
    expect((await late(18)).causes.map(({ code }) => code)).toEqual(['UNEXPLAINED', 'WRONG_RATE']);
  });

  test('may be the correction of an earlier check', async () => {
    expect((await withFederal(333.75, 307.01)).differences[1].code).toBe('EVENS_OUT');
  });

  test('may be a cap that was reached before the register starts', async () => {
    const lines = ['ID,Pay date,Gross,Medicare,FUTA,ytd.gross', 'A,2026-11-13,3000,43.50,0,'];
    expect(gaps(await inTexas(lines))).toEqual([['futa', 0, 18, 'EARLIER_PAY_UNKNOWN']]);
    expect((await inTexas([lines[0], `${lines[1]}66000`])).passed).toBe(true);
  });

  test('never supposes other earlier pay than the register shows', async () => {
    // 0.9% of 7,000 would be right after earlier pay of 187,000.
    const lines = ['ID,Pay date,Gross,SS,Medicare', 'A,2026-01-09,191880.50,11439,2782.27', 'A,2026-01-23,20000,0,353'];
    expect(gaps(await inTexas(lines))).toEqual([['medicare', 353, 396.92, 'UNEXPLAINED']]);
    expect((await batch(lines.join('\n'), '--capability', 'check', ...FLAGS)).err).not.toContain('187,000');
  });

  test("is last year's rate where last year's tables have it", async () => {
    const { causes } = await reconciled('ID,Pay date,Gross,NY PFL,NY Disability\nA,2027-01-08,2000,8.64,1.20', {
      set: ['stateSlug=NY', ...TEXAN.slice(1)],
    });
    expect(causes).toMatchObject([{ cause: expect.stringMatching(/last year's (rate of 0.432%|tables)/) }]);
  });
});

describe('a list of employees', () => {
  const register = [
    'Name,Pay date,Gross,Federal',
    '"Avery, Pat J",2026-01-09,3000,320.38',
    '"Avery, Pat J",2026-01-23,3000,345.38',
  ].join('\n');
  const list = (...rows) =>
    ['Name,State,Filing status,Frequency,Extra withholding,Effective date,401(k) %', ...rows].join('\n');

  test('gives a catch-up from a date of birth, even with a year of two digits', async () => {
    const checks = 'Name,Pay date,Gross,401(k),Medicare\nPat Avery,2026-01-09,50000,30000,725';
    const born = (date) =>
      inTexas(checks, { employees: `Name,Date of birth,Last year wages\nPat Avery,${date},90000` });
    expect((await born('03/14/74')).passed).toBe(true);
    expect(gaps(await born('03/14/86'))).toEqual([['401k', 30_000, 24_500, 'LIMIT_PASSED']]);
  });

  test('is joined by an id that a spreadsheet has rewritten', async () => {
    const employees = 'ID,State\n000101,TX';
    expect((await inTexas([HEADER, `101.0,2026-01-09,${RIGHT}`], { employees })).passed).toBe(true);
  });

  test('is joined by name, from each effective date, and adds no pay or deduction', async () => {
    const employees = list('Pat Avery,TX,single,biweekly,,,6%', 'Pat Avery,TX,single,biweekly,25,01/15/2026,6%');
    expect(await reconciled(register, { employees })).toMatchObject({
      passed: true,
      w2: [{ employee: 'Avery, Pat J', box1: 6000 }],
    });
  });

  test.each([
    [['Sam Blake,TX,single,biweekly,,,'], 'workers.csv has no row for this worker'],
    [['Pat Avery,TX,single,biweekly,,,', 'Pat Avery,TX,married,biweekly,,,'], 'in rows 2 and 3'],
    [['Pat Avery,TX,divorced,biweekly,,,'], "'Filing status' must be"],
  ])('with %j refuses the checks that need it', async (rows, message) => {
    const { refused } = await reconciled(register, { employees: list(...rows) });
    expect(refused.map((row) => row.message)).toEqual([
      expect.stringContaining(message),
      expect.stringContaining(message),
    ]);
  });
});

describe('the command', () => {
  const file = fileWith(
    `ID,Name,Pay date,Base,Federal\nA,=1+1,2026-01-09,3000,320.38\nB,Sam Blake,2026-01-09,3000,345.38`,
  );

  test('names workers and dollars, writes the workbook with text as text, and saves its mapping', async () => {
    const [output, mapping] = ['close.xlsx', 'mapping.json'].map((name) => join(scratchFolder(), name));
    const first = await run(reconcileCommand(), [
      file,
      ...FLAGS,
      '--map',
      'Base=grossPay',
      '--save-mapping',
      mapping,
      '-o',
      output,
    ]);
    expect(first).toMatchObject({
      status: 1,
      out: expect.stringContaining('Federal income tax $25.00 too high: 1 check on 2026-01-09, for Sam Blake (B)'),
    });

    const sheets = Object.fromEntries((await readWorkbook(output)).map(({ sheet, data }) => [sheet, data]));
    expect(Object.keys(sheets)).toEqual([
      'Summary',
      'Differences',
      'W-2',
      'W-2 state and local',
      'Form 941',
      '941 liability',
      'Form 940',
      'State unemployment',
      'Tie-out',
      'Columns',
    ]);
    expect(sheets['W-2'].slice(1).map((row) => row.slice(0, 5))).toEqual([
      ['A', '=1+1', 2026, 3000, 320.38],
      ['B', 'Sam Blake', 2026, 3000, 345.38],
      ['Form W-3', null, 2026, 6000, 665.76],
    ]);
    expect(sheets.Summary.flat()).toContainEqual(expect.stringMatching(/^Tables 2026\./));

    const again = await run(reconcileCommand(), [file, '--mapping', mapping, '--json']);
    expect(JSON.parse(again.out).differences).toMatchObject([
      { employee: 'B', line: 'federal', printed: 345.38, expected: 320.38 },
    ]);
  });

  test('never writes over its input', async () => {
    const before = readFileSync(file, 'utf8');
    expect((await run(reconcileCommand(), [file, ...FLAGS, '--save-mapping', file])).failure).toContain(
      'never overwritten',
    );
    expect(readFileSync(file, 'utf8')).toBe(before);
  });
});

test('tables verify names the erratum for an output of 0.2.0 that left a Bonus column unread', async () => {
  const flags = set({ stateSlug: 'TX', filingStatus: 'single', frequency: 'biweekly', payType: 'salary' });
  const { csv } = await batch('Gross per period,Notes\n3000,5000', ...flags);
  const saved = csv.replace('Notes', 'Bonus').replace(/(?<=,[\da-f]{64},)[\d.]+/, '0.2.0');
  const { out, status } = await run(tablesCommand(), ['verify', fileWith(saved)]);
  expect([status, out]).toEqual([1, expect.stringContaining('Erratum batch-columns-now-read')]);
});

test("a roster's costs follow its hire dates, raises and matches, and are added up", async () => {
  const roster = [
    'Name,Annual salary,Start date,Raise date,Raise %,Match',
    'Pat,120000,07/01/2026,,,',
    'Sam,60000,,07/01/2026,10%,4%',
  ];
  const { rows, err } = await batch(roster.join('\n'), '--capability', 'employer.cost', ...set({ stateSlug: 'TX' }));
  // Sam: 63,000, with 7.65% FICA, 42 of FUTA, 2.7% of 9,000, and a match of 2,520.
  expect(rows).toMatchObject([
    { totalCostAnnual: '64875.00', 'totalCostInMonth.06': '0.00' },
    { totalCostAnnual: '70624.50' },
  ]);
  expect(err).toMatch(/Total cost of 2 workers: \$135,499.50.*2026-06: \$5,582.50/s);
});

test("a roster's match may be given by its parts", async () => {
  const roster = 'Annual salary,401(k),employer.match.fraction,employer.match.upTo\n100000,6%,50%,6%';
  const { rows } = await batch(roster, '--capability', 'employer.cost', ...set({ stateSlug: 'TX' }));
  expect(rows).toMatchObject([{ matchAnnual: '3000.00' }]);
});
