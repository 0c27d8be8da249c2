import { expect, test } from '@jest/globals';
import { readJob } from '../../../../capabilities/input/read-job.ts';
import { payStub } from '../../../../engine/paycheck/pay-stub.ts';
import { wordNotes } from '../../../../notes/note.ts';
import { JOB_DEFAULTS } from '../../../support/job-defaults.ts';
import { currentTables } from '../../../support/releases.ts';

function commute(work, home) {
  const check = {
    ...JOB_DEFAULTS,
    grossPerPeriod: 3000,
    frequency: 'biweekly',
    filingStatus: 'single',
    payDate: '2026-01-09',
  };
  const { stateWithholding, warnings, assumptions } = payStub(
    currentTables,
    readJob({ ...check, stateSlug: work, homeStateSlug: home }),
  );
  return {
    abbr: stateWithholding.abbr,
    notes: wordNotes([...warnings, ...assumptions]).filter(({ code }) => code.includes('RECIPROCITY')),
  };
}

test.each([
  ['NJ', 'PA', 'PA', 'RECIPROCITY_APPLIED', 'Form NJ-165'],
  ['KY', 'VA', 'VA', 'RECIPROCITY_APPLIED', 'daily commuters only'],
  ['IN', 'OH', 'OH', 'RECIPROCITY_APPLIED', 'county tax still applies'],
  ['DC', 'NY', 'NY', 'RECIPROCITY_APPLIED', 'Form D-4A'],
  ['DC', 'FL', 'FL', 'RECIPROCITY_APPLIED', 'Florida does not tax wages'],
  ['AZ', 'CA', 'CA', 'RECIPROCITY_APPLIED', 'one-way'],
  ['CA', 'AZ', 'CA', 'NO_RECIPROCITY', 'Arizona taxes its residents wherever they work, and that tax is not withheld'],
  [
    'NY',
    'NJ',
    'NY',
    'NO_RECIPROCITY',
    'New Jersey taxes its residents wherever they work, and withholds its tax minus',
  ],
  ['MN', 'WI', 'MN', 'NO_RECIPROCITY', 'Wisconsin taxes its residents wherever they work, and withholds its full tax'],
  ['OR', 'WA', 'OR', 'NO_RECIPROCITY', 'Washington does not tax wages'],
  ['WA', 'OR', 'OR', 'NO_RECIPROCITY', 'Oregon taxes its residents wherever they work'],
])('working in %s and living in %s withholds for %s', (work, home, abbr, code, words) => {
  expect(commute(work, home)).toEqual({ abbr, notes: [{ code, message: expect.stringContaining(words) }] });
});

test("one home state's condition is not told to another's residents", () => {
  expect(commute('KY', 'IN').notes[0].message).not.toMatch(/commuters|S corporation/);
});

test.each([
  ['OH', 'OH'],
  ['TX', 'FL'],
])('working in %s and living in %s needs no note', (work, home) => {
  expect(commute(work, home)).toEqual({ abbr: work, notes: [] });
});

test('thirty pairs of states exempt each other, and only Arizona and the District do so one way', () => {
  const codes = Object.values(currentTables.states).map(({ abbr }) => abbr);
  const exempts = (work, home) =>
    work !== home && commute(work, home).notes.some(({ code }) => code === 'RECIPROCITY_APPLIED');
  const pairs = codes.flatMap((work) => codes.filter((home) => exempts(work, home)).map((home) => [work, home]));
  const oneWay = pairs.filter(([work, home]) => !exempts(home, work));

  expect(pairs.length - oneWay.length).toBe(60);
  expect(new Set(oneWay.map(([work]) => work))).toEqual(new Set(['AZ', 'DC']));
});
