import { expect, test } from '@jest/globals';
import { ask } from '../../support/ask.ts';

const SINGLE = { taxYear: 2026, filingStatus: 'single' };
const withJob = (home, job) => ask('household.estimate', { ...SINGLE, ...home, people: [{ jobs: [job] }] });

test.each([
  [{ homeStateSlug: 'NY', locality: 'NYC' }, { stateSlug: 'NY' }],
  [{ homeStateSlug: 'CO' }, { stateSlug: 'CO', workLocality: 'Denver' }],
  [{ homeStateSlug: 'NJ' }, { stateSlug: 'NY' }],
])('a finished job may be exempt from any tax on its checks, living in %j and working in %j', async (home, work) => {
  const check = { ...SINGLE, ...home, ...work, annualSalary: 78_000, payDate: '2026-01-09' };
  const exemptFrom = (await ask('paycheck.stub', check)).lines.map(({ id }) => id);
  const { ytd } = await ask('paycheck.stub', { ...check, exemptFrom });

  for (const records of [{ ytd }, { w2: { box1: 3000 } }]) {
    const { result } = await withJob(home, { ...work, ...records, exemptFrom });
    expect(result).toMatchObject({ grossAnnual: 3000, statePayrollAnnual: 0 });
  }
});

test("a remote worker's Form W-2 is read the same however the employer's state is spelled", async () => {
  const w2 = { box1: 60_000, states: [{ name: 'NY', wages: 60_000, tax: 2500 }] };
  const { result } = await withJob({ homeStateSlug: 'CT' }, { employerStateSlug: 'NY', w2 });
  // The work was done in Connecticut, whose paid leave takes 0.5%.
  expect(result.statePayrollAnnual).toBe(300);
});
