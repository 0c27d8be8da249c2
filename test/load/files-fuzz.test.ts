import { expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import writeWorkbook from 'write-excel-file/node';
import { FileError } from '../../registers/files/table.ts';
import { mappingText, readMapping } from '../../registers/reconcile/mapping.ts';
import { runs } from '../functions/fuzz/settings.ts';
import { batch, batchOn, fileWith } from '../support/command.ts';
import { companyYear, employeeRows } from '../support/registers/company.ts';
import { VENDOR_LAYOUTS } from '../support/registers/layouts.ts';
import { reconciled, TEXAN } from '../support/registers/reconcile.ts';

const CSV = `ID,Pay date,State,Gross pay,Frequency,Pay type,Filing status,401k,Tips,Federal
A,01/09/2026,TX,3000.50,biweekly,salary,single,6%,,280.89
A,01/23/2026,TX,"$3,000.50",biweekly,salary,single,0.06,,280.89
Total,,,6001,,,,,,561.78
`;

const NAMED_CAUSE = /^error: (row|no row|the file|the workbook|a line)/;

const JUNK = [...'",;\t\n\r$%-.e0 9=\0é(/', '1e99', 'Infinity', 'NaN', '__proto__', 'Total', '9'.repeat(400)];

const editsOf = (junk) =>
  fc.array(fc.tuple(fc.nat(), fc.nat(4), fc.constantFrom(...junk)), { minLength: 1, maxLength: 4 });

const mangled = (text, edits) =>
  edits.reduce(
    (sofar, [at, cut, put]) => sofar.slice(0, at % sofar.length) + put + sofar.slice((at % sofar.length) + cut),
    text,
  );

test.each([
  ['paycheck.estimate', 'netAnnual'],
  ['paycheck.check', 'matches'],
])(
  'a mangled file gives %s a result, a refused row or a refused file, and never a crash',
  async (capability, column) => {
    const property = fc.asyncProperty(editsOf(JUNK), async (edits) => {
      const { rows, failure } = await batch(mangled(CSV, edits), '--capability', capability);
      if (failure) expect(failure).toMatch(NAMED_CAUSE);
      for (const row of rows) expect(row[column]).toMatch(row.error ? /^$/ : /^(\d+\.\d\d|true|false)$/);
    });
    await fc.assert(property, { seed: 6, numRuns: 200 });
  },
);

const XML_JUNK = ['', '<', '"', '9999', ' t="d"', '&#0;', '</row>', '1e999'];

async function workbookMangler(rows) {
  const sheet = 'xl/worksheets/sheet1.xml';
  const parts = unzipSync(await writeWorkbook(rows).toBuffer());
  return (edits) => zipSync({ ...parts, [sheet]: strToU8(mangled(strFromU8(parts[sheet]), edits)) });
}

test('a damaged workbook is read or refused with its cause', async () => {
  const damaged = await workbookMangler(parse(CSV));
  const property = fc.asyncProperty(editsOf(XML_JUNK), async (edits) => {
    const { failure } = await batchOn(fileWith(damaged(edits), 'in.xlsx'));
    if (failure) expect(failure).toMatch(NAMED_CAUSE);
  });
  await fc.assert(property, { seed: 15, numRuns: 100 });
});

test('a mangled roster gives each row a cost or an error', async () => {
  const roster = `Name,State,Annual salary,Hire date,Termination date,Raise date,Raise %,Match,Benefits
Pat,TX,120000,03/16/2026,11/20/2026,07/15/2026,3%,4%,"$9,000"
`;
  const property = fc.asyncProperty(editsOf(JUNK), async (edits) => {
    const { rows, failure } = await batch(
      mangled(roster, edits),
      '--capability',
      'employer.cost',
      '--tax-year',
      '2026',
    );
    if (failure) expect(failure).toMatch(NAMED_CAUSE);
    for (const row of rows) expect(row.totalCostAnnual).toMatch(row.error ? /^$/ : /^\d+\.\d\d$/);
  });
  await fc.assert(property, runs(20));
});

const year = await companyYear(2, { plants: false });
const checks = year.checks.filter(({ payDate }) => payDate < '2026-02');
const employees = stringify(employeeRows(year.workers));

/** It is refused with a cause, fails, or passes with the true wages and taxes. A tax may be off by its rounding. */
async function expectNoFalsePass(reconciling) {
  const result = await reconciling.catch((error) => {
    if (!(error instanceof FileError)) throw error;
  });
  expect(JSON.stringify(result ?? {})).not.toMatch(/:null/);
  if (!result?.passed) return;
  const off = (box, amountOn) =>
    Math.abs(result.w3.reduce((sum, w3) => sum + w3[box], 0) - checks.reduce((sum, each) => sum + amountOn(each), 0));
  expect(off('box1', ({ ficaWages, k401 }) => ficaWages - k401)).toBeLessThan(1);
  for (const [box, tax] of [
    ['box2', 'federal'],
    ['box4', 'socialSecurity'],
    ['box17', 'state'],
  ]) {
    expect(off(box, (check) => check[tax])).toBeLessThan(1);
  }
}

test.each(Object.keys(VENDOR_LAYOUTS))('a mangled register in the layout %s never passes wrongly', async (layout) => {
  const csv = stringify(VENDOR_LAYOUTS[layout](checks));
  const property = fc.asyncProperty(editsOf(JUNK), (edits) =>
    expectNoFalsePass(reconciled(mangled(csv, edits), { employees })),
  );
  await fc.assert(property, runs(10));
});

test('a damaged workbook of a register never passes wrongly', async () => {
  const damaged = await workbookMangler(VENDOR_LAYOUTS.paychex(checks));
  const property = fc.asyncProperty(editsOf(XML_JUNK), (edits) =>
    expectNoFalsePass(reconciled(damaged(edits), { employees, name: 'register.xlsx' })),
  );
  await fc.assert(property, runs(10));
});

test('a mangled list of workers never makes a register pass wrongly', async () => {
  const property = fc.asyncProperty(editsOf(JUNK), (edits) =>
    expectNoFalsePass(reconciled(VENDOR_LAYOUTS.quickBooks(checks), { employees: mangled(employees, edits) })),
  );
  await fc.assert(property, runs(15));
});

test('a mangled mapping is used, or refused with its cause', async () => {
  const saved = mappingText({ map: ['Pay=grossPay', 'Plan B=health'], set: TEXAN, keep: ['Memo'] });
  const register = 'ID,Pay date,Pay,Plan B,Memo,Federal\nA,01/09/2026,3100.00,100.00,5.00,320.38';
  const property = fc.asyncProperty(editsOf(JUNK), async (edits) => {
    const run = async () => reconciled(register, readMapping('saved.json', mangled(saved, edits.slice(0, 1))));
    const outcome = await run().catch((error) => error);
    if (outcome instanceof Error) expect(outcome.message).toMatch(/^(saved\.json is not a mapping|--(map|set) |row 1)/);
    else if (outcome.passed) expect(outcome.w2).toMatchObject([{ box1: 3000 }]);
  });
  await fc.assert(property, runs(30));
});
