import { describe, expect, test } from '@jest/globals';
import { execute } from '../../capabilities/execute.ts';
import { paycheckBatch } from '../../capabilities/paycheck/batch.ts';
import { RequestBudget } from '../../capabilities/request-budget.ts';
import { localCalculator } from '../../releases/calculator.ts';
import { readSavedResults, replaySavedResult } from '../../releases/saved-result.ts';
import { shipped } from '../support/releases.ts';

const JOB = { stateSlug: 'TX', grossPerPeriod: 3000, frequency: 'biweekly', payType: 'salary', filingStatus: 'single' };

const batch = (inputs, call = {}) => execute(paycheckBatch, inputs, { releases: shipped, ...call });
const replay = (content) => replaySavedResult(readSavedResults(JSON.stringify(content))[0], localCalculator(shipped));

function stampOf(year) {
  const { version, sha256 } = shipped.latestOf(year);
  return { version, sha256 };
}

describe('a batch that spans New Year', () => {
  const rows = ['2027-01-08', '2026-12-24'].map((payDate) => ({ id: 'E1', ...JOB, payDate }));
  const stubs = { capability: 'paycheck.stub', rows };
  const stamps = [stampOf(2026), stampOf(2027)];

  test('answers each row as it would be answered alone, and names each release', async () => {
    const { content, text } = await batch(stubs);
    const alone = await Promise.all(rows.map((row) => batch({ ...stubs, rows: [row] })));

    expect(content.result.rows.map(({ result }) => result)).toEqual(
      alone.map((each) => each.content.result.rows[0].result),
    );
    expect(content.result.rows.map(({ tables }) => tables)).toEqual(stamps.toReversed());
    expect(content.allTables).toEqual(stamps);
    expect(content.assumptions.map(({ code }) => code)).not.toContain('DEFAULT_TAX_YEAR');
    expect(text).toContain(`Tax tables: ${stamps[0].version}, ${stamps[1].version}`);
    expect((await batch({ ...stubs, detail: 'summary' })).content.allTables).toEqual(stamps);
  });

  test('verifies once saved, unless a hash was changed', async () => {
    const { content } = await batch(stubs);
    expect(content.inputs.rows.map((row) => row.calculation_version)).toEqual([stamps[1].version, stamps[0].version]);
    expect((await replay(content)).differences).toEqual([]);
    const altered = { ...content, allTables: [stamps[0], { ...stamps[1], sha256: 'other' }] };
    await expect(replay(altered)).rejects.toThrow('It came from other tables');
  });

  test('says which rows took the default year', async () => {
    const { content } = await batch({ rows: [JOB, { ...JOB, taxYear: 2027 }] });
    expect(content.assumptions).toContainEqual({
      code: 'DEFAULT_TAX_YEAR',
      message: expect.stringMatching(/^Row 1: /),
    });
  });

  test.each([
    [{ taxYear: 2026 }, "the batch's taxYear asks for tax year 2026"],
    [{ calculation_version: stamps[0].version }, 'calculation_version asks for release'],
  ])('is held to one year by %j, which the error names', async (pin, message) => {
    const { content } = await batch({ ...stubs, ...pin });
    expect(content.result.rows[0].error).toMatchObject({
      code: 'VERSION_PIN_CONFLICT',
      message: expect.stringContaining(message),
    });
    expect([content.result.totals.computed, content.allTables]).toEqual([1, undefined]);
  });
});

describe('a batch that runs short of time', () => {
  // 320.38 is right, so each has 25.00 of extra withholding.
  const rows = [1, 2, 3].map((id) => ({ id, ...JOB, payDate: '2026-06-12', actual: { federal: 345.38 } }));
  const checks = { capability: 'paycheck.check', rows };

  /** Each row is one step, and then each search for a cause is another. */
  function budgetOf(steps) {
    let taken = 0;
    return Object.assign(new RequestBudget(), { isRunningOutOfTime: () => ++taken > steps });
  }

  test('gives every difference, and says which causes it did not search for', async () => {
    const { content, text } = await batch(checks, { budget: budgetOf(4) });
    const results = content.result.rows.map(({ result }) => result);

    expect(results.map(({ lines }) => lines[0].difference)).toEqual([25, 25, 25]);
    expect(results.map(({ causesSkipped }) => causesSkipped)).toEqual([undefined, true, true]);
    expect(text).toMatch(/Row 3: .*The cause was not searched for.*Warning: .* on 2 of the checks that differ/s);
    expect((await replay(content)).differences).toEqual([]);
  });

  test('keeps the rows that it computed, and names the others', async () => {
    const { content } = await batch(checks, { budget: budgetOf(2) });

    expect(content.result.totals).toMatchObject({ computed: 2, failed: 1 });
    expect(content.result.rows[2]).toMatchObject({ id: 3, error: { code: 'REQUEST_TOO_COSTLY' } });
    expect(content.warnings[0].code).toBe('ROWS_NOT_COMPUTED');
    expect((await replay(content)).differences).toEqual([]);
  });

  test('has no time once its deadline has passed, and always has time without one', () => {
    expect([new RequestBudget(0), new RequestBudget()].map((budget) => !budget.isRunningOutOfTime())).toEqual([
      false,
      true,
    ]);
  });
});

test('a few rows each show their own taxes, and many do not', async () => {
  const textOf = async (count) => (await batch({ taxYear: 2026, rows: Array(count).fill(JOB) })).text;
  // 6.2% of $78,000.
  const ownTax = '\n  Social Security: $4,836.00';

  expect(await textOf(2)).toContain(ownTax);
  expect(await textOf(7)).not.toContain(ownTax);
});
