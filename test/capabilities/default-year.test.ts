import { afterEach, expect, jest, test } from '@jest/globals';
import { ReleaseLibrary } from '../../capabilities/library/release-library.ts';
import { defaultTaxYearOption } from '../../cli/commands/default-tax-year.ts';
import { CALIFORNIA } from '../support/mcp.ts';
import { releases, shipped } from '../support/releases.ts';
import { callWithText } from '../support/tools.ts';

const libraryFor = (fixedYear?) => new ReleaseLibrary(releases.store, { releases: releases.entries }, fixedYear);
const byCalendar = libraryFor();

function estimateAt(time, changes = {}, library = byCalendar) {
  jest.spyOn(Date, 'now').mockReturnValue(Date.parse(time));
  return callWithText('calculate_paycheck', { ...CALIFORNIA, ...changes }, { releases: library });
}

const codes = (notes) => notes.map(({ code }) => code);

afterEach(() => jest.restoreAllMocks());

test.each([
  ['2026-12-31T23:59:59-05:00', 2026],
  ['2027-01-01T00:00:00-05:00', 2027],
  ['2027-07-01T12:00:00-04:00', 2027],
])('a running server answers a call with no year at %s for %i, and says so', async (time, year) => {
  const { structuredContent, text } = await estimateAt(time);

  expect(structuredContent.tables.version).toBe(`${year}.1.0`);
  expect(text).toContain(`\nAssumptions: The tax year is ${year} (taxYear).`);
  expect(codes(structuredContent.warnings)).not.toContain('NO_TABLES_FOR_CURRENT_YEAR');
});

test('in a year that has no tables the latest answer, with a warning', async () => {
  const { structuredContent, text } = await estimateAt('2028-01-02T12:00:00Z');

  expect(structuredContent.tables.version).toBe('2027.1.0');
  expect(text).toContain("Warning: There are no tax tables for 2028 yet, so these are 2027's figures.");
});

test('a fixed year holds whatever the date', async () => {
  const { structuredContent } = await estimateAt('2028-01-02T12:00:00Z', {}, libraryFor(2026));

  expect(structuredContent.tables.version).toBe('2026.1.0');
  expect(codes(structuredContent.warnings)).not.toContain('NO_TABLES_FOR_CURRENT_YEAR');
});

test.each([{ taxYear: 2026 }, { calculation_version: '2026.1.0' }])('with %j no year is assumed', async (named) => {
  const { assumptions, warnings } = (await estimateAt('2028-01-02T12:00:00Z', named)).structuredContent;

  expect(codes([...assumptions, ...warnings]).filter((code) => code.includes('YEAR'))).toEqual([]);
});

const W2 = { w2: { box1: 70_000, box2: 7000 } };

test.each([
  ['a Form W-2 in January', '2027-01-20', [W2, { annualSalary: 9000 }], {}, true],
  ['a last pay stub in January', '2027-01-05', [{ ytd: { gross: 70_000 } }], {}, true],
  ['a Form W-2 with its year', '2027-01-20', [W2], { taxYear: 2027 }, false],
  ['a last pay stub with its date', '2027-06-01', [{ ytd: { gross: 9000 }, lastPayDate: '2027-03-31' }], {}, false],
  [
    'a Form W-2 beside a job that ends later',
    '2027-01-20',
    [W2, { annualSalary: 9000, lastPayDate: '2028-06-30' }],
    {},
    true,
  ],
  ['a Form W-2 in the first year that has tables', '2026-10-01', [W2], {}, false],
  ['a job that still pays', '2027-01-20', [{ annualSalary: 70_000 }], {}, false],
])("for %s, whether the job may be last year's", async (_, date, jobs, named, warns) => {
  jest.spyOn(Date, 'now').mockReturnValue(Date.parse(date));
  const household = { filingStatus: 'single', homeStateSlug: 'TX', people: [{ jobs }], ...named };
  const library = new ReleaseLibrary(shipped.store, { releases: shipped.entries });
  const { structuredContent } = await callWithText('calculate_household', household, { releases: library });

  expect(codes(structuredContent.warnings).includes('TAX_YEAR_NOT_GIVEN')).toBe(warns);
});

test('--default-tax-year takes only a year that has tables', () => {
  const { parseArg } = defaultTaxYearOption();

  expect(parseArg('2027')).toBe(2027);
  expect(() => parseArg('2019')).toThrow('must be one of 2026, 2027');
});
