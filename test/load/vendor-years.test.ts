// A year for 120 workers in six states, with planted errors, as each payroll service would export it.
import { describe, expect, test } from '@jest/globals';
import { stringify } from 'csv-stringify/sync';
import writeWorkbook from 'write-excel-file/node';
import { companyYear, employeeRows, PLANTED, round, VOIDED } from '../support/registers/company.ts';
import { VENDOR_LAYOUTS } from '../support/registers/layouts.ts';
import { reconciled } from '../support/registers/reconcile.ts';

const { workers, checks, wrong } = await companyYear(120);

/** A layout names a worker by id, or by name in either order. */
const workerOf = ({ employee }) =>
  workers.find(({ id, first, last }) =>
    [id, `${first} ${last}`, `${last}, ${first}`].some((name) => name.toLowerCase() === employee.toLowerCase()),
  );

function expectPlantedErrors(result, count) {
  const isIn = ({ worker }) => worker.n < count;
  expect([result.refused, result.unreadColumns]).toEqual([[], []]);
  expect(result.counts).toMatchObject({
    workers: count,
    voided: 1,
    adjustments: 0,
    matching: 26 * count - wrong.length,
  });
  const flagged = new Set(result.differences.map((each) => `${workerOf(each).id} ${each.payDate}`));
  expect([...flagged].sort()).toEqual(wrong.map(({ worker, payDate }) => `${worker.id} ${payDate}`).sort());
  for (const difference of result.differences) {
    const { code, says } = PLANTED[workerOf(difference).n];
    expect(difference).toMatchObject({ code, cause: expect.stringContaining(says) });
  }

  const paid = (amountOn) => round(checks.filter(isIn).reduce((sum, check) => sum + amountOn(check), 0));
  expect(result.w3).toMatchObject([
    {
      forms: count,
      box1: paid(({ gross, k401, health }) => gross - k401 - health),
      box2: paid(({ federal }) => federal),
      box4: paid(({ socialSecurity }) => socialSecurity),
      box5: paid(({ ficaWages }) => ficaWages),
      box6: paid(({ medicare }) => medicare),
      box12a: paid(({ k401, roth }) => k401 + roth),
      box17: paid(({ state }) => state),
    },
  ]);
  expect(result.tieOut.filter(({ difference }) => difference !== 0)).toEqual([]);
}

const isAmount = (cell) => /^-?\d+\.\d\d$/.test(cell);
const isDate = (cell) => /^\d\d\/\d\d\/\d{4}$/.test(cell);
const changed = (rows, change) => rows.map((row) => row.map(change));
const grouped = (cell) => Math.abs(cell).toLocaleString('en-US', { minimumFractionDigits: 2 });
const isoDate = (cell) => cell.replace(/(..)\/(..)\/(....)/, '$3-$1-$2');
const padded = (rows) =>
  rows.map((row) => [
    ...row,
    ...Array(Math.max(...rows.slice(0, 300).map(({ length }) => length), row.length) - row.length).fill(''),
  ]);

const SAVED_AGAIN = {
  'with semicolons and decimal commas': (rows) =>
    stringify(
      changed(rows, (cell) => (isAmount(cell) ? cell.replace('.', ',') : cell)),
      { delimiter: ';' },
    ),
  'with tabs, in lower case, under a title': (rows) =>
    stringify([['Year end'], [], ...rows], { delimiter: '\t', record_delimiter: '\r\n' }).toLowerCase(),
  'in upper case, in accounting format, with ISO dates': (rows) =>
    stringify(
      changed(rows, (cell) =>
        isAmount(cell)
          ? cell < 0
            ? `($${grouped(cell)})`
            : `$${grouped(cell)}`
          : isDate(cell)
            ? isoDate(cell)
            : cell.toUpperCase(),
      ),
    ),
  'by a spreadsheet, with short dates and no trailing zeros': (rows) =>
    stringify(
      padded(
        changed(rows, (cell) =>
          isAmount(cell) ? String(Number(cell)) : isDate(cell) ? cell.replace(/\b0|20(?=\d\d$)/g, '') : cell,
        ),
      ),
    ),
};

describe.each(Object.entries(VENDOR_LAYOUTS))('%s', (_, layout) => {
  const employees = employeeRows(workers);

  test('shows each planted error with its cause, and nothing else', async () => {
    expectPlantedErrors(await reconciled(layout(checks), { employees }), 120);
  });

  const count = Math.max(VOIDED, ...Object.keys(PLANTED).map(Number)) + 1;
  const rows = layout(checks.filter(({ worker }) => worker.n < count));

  test.each(Object.entries(SAVED_AGAIN))('shows the same when saved %s', async (_how, save) => {
    expectPlantedErrors(await reconciled(save(rows), { employees }), count);
  });

  test('shows the same as a workbook', async () => {
    const typed = (cell) =>
      isAmount(cell)
        ? Number(cell)
        : isDate(cell)
          ? { value: new Date(isoDate(cell)), format: 'm/d/yy' }
          : cell || null;
    const bytes = await writeWorkbook(changed(rows, typed)).toBuffer();
    expectPlantedErrors(await reconciled(bytes, { employees, name: 'register.xlsx' }), count);
  });
});
