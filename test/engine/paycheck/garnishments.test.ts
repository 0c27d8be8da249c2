// Expected values are from Fact Sheet 30, Publication 1494, California's courts, published payroll tests, or the statutes' arithmetic.
import { expect, test } from '@jest/globals';
import { ask, askStub, noteOf } from '../../support/ask.ts';

/** With no tax, gross pay is disposable earnings. */
const untaxed = (grossPerPeriod, frequency, stateSlug = 'WY') => ({
  grossPerPeriod,
  frequency,
  stateSlug,
  exemptFrom: ['socialSecurity', 'medicare', 'statePayroll', 'federal-income-tax', 'state-income-tax'],
});
const creditor = (terms) => ({ kind: 'creditor', amount: 5000, ...terms });
const support = (amount, terms) => ({ kind: 'child_support', amount, ...terms });
const loan = { kind: 'student_loan', amount: 5000 };
const benefits = {
  grossPerPeriod: 2000,
  stateSlug: 'WY',
  healthPretax: 100,
  deductions: [{ kind: '401k', amount: 100 }],
};
const withBenefits = { ...untaxed(1000, 'biweekly'), healthPretax: 100, deductions: benefits.deductions };

test.each([
  [untaxed(217.5, 'weekly'), [creditor()], [0]],
  [untaxed(233, 'weekly'), [creditor()], [15.5]],
  [untaxed(250, 'weekly'), [creditor()], [32.5]],
  [untaxed(368, 'weekly'), [creditor()], [92]],
  [untaxed(580, 'biweekly'), [creditor()], [145]],
  [untaxed(500, 'semimonthly'), [creditor()], [28.75]],
  [benefits, [creditor()], [430.62]],
  [benefits, [loan], [243.37]],
  [untaxed(520, 'weekly', 'NY'), [creditor()], [40]],
  [{ ...untaxed(520, 'weekly', 'NY'), homeStateSlug: 'TX', workLocality: 'NYC' }, [creditor()], [10]],
  [untaxed(1000, 'biweekly'), [support(550, { otherFamily: true })], [500]],
  [untaxed(1000, 'biweekly'), [support(550)], [550]],
  [untaxed(1000, 'biweekly'), [support(900, { arrears: true })], [650]],
  [untaxed(1000, 'biweekly', 'CA'), [support(900, { arrears: true })], [500]],
  [untaxed(1000, 'biweekly'), [support(600), support(300)], [400, 200]],
  [untaxed(1000, 'biweekly'), [creditor({ amount: 500 }), support(100)], [100, 150]],
  [untaxed(1000, 'biweekly'), [support(300), creditor()], [300, 0]],
  [untaxed(370, 'weekly'), [support(140), creditor()], [140, 0]],
  [untaxed(1000, 'biweekly'), [creditor({ amount: 200 }), creditor()], [200, 50]],
  [{ ...untaxed(1000, 'biweekly'), healthPretax: 100 }, [loan], [135]],
  [{ ...untaxed(1000, 'biweekly'), healthPretax: 100 }, [loan, support(200)], [200, 25]],
  [untaxed(1000, 'weekly'), [{ kind: 'irs_levy', amount: 5000, dependents: 3 }], [384.62]],
  [
    { ...untaxed(2000, 'biweekly'), filingStatus: 'married' },
    [{ kind: 'irs_levy', amount: 5000, dependents: 2 }],
    [353.84],
  ],
  [untaxed(900, 'weekly', 'CA'), [creditor({ minimumWage: 17 })], [33.6]],
  [untaxed(1000, 'weekly', 'AZ'), [creditor()], [91]],
  [untaxed(600, 'weekly', 'AK'), [creditor()], [127]],
  [{ ...untaxed(900, 'biweekly', 'OR'), payDate: '2026-07-10' }, [creditor()], [68]],
  [untaxed(1000, 'weekly', 'TN'), [creditor({ dependents: 2 })], [245]],
  [untaxed(1000, 'weekly', 'TX'), [creditor(), loan], [150, 0]],
  [untaxed(1000, 'weekly', 'FL'), [creditor({ dependents: 1 })], [0]],
  [untaxed(1000, 'weekly', 'IL'), [creditor()], [150]],
  [untaxed(800, 'weekly', 'MN'), [creditor()], [120]],
  // Louisiana takes 25% and 50% of 1,000 less the premium and the 401(k); Wyoming counts neither.
  [{ ...withBenefits, stateSlug: 'LA' }, [creditor()], [200]],
  [{ ...withBenefits, stateSlug: 'LA' }, [support(700)], [400]],
  [{ ...withBenefits, stateSlug: 'LA', payDate: '2027-01-15' }, [creditor()], [200]],
  [{ ...withBenefits, stateSlug: 'LA', grossPerPeriod: 700 }, [creditor()], [65]], // 500 - 435
  [withBenefits, [creditor()], [250]],
  [untaxed(1000, 'biweekly', 'MI'), [support(900, { arrears: true })], [500]],
  [untaxed(3000, 'monthly', 'HI'), [creditor()], [575]],
  [
    { ...untaxed(800, 'weekly', 'IA'), ytd: { gross: 16000, deductions: { creditor: 1950 } }, payDate: '2026-06-05' },
    [creditor()],
    [50],
  ],
])('%j with the orders %j takes %j, in legal order', async (job, garnishments, taken) => {
  const stub = await askStub({ ...job, garnishments });
  expect(stub.garnishments.map(({ amount }) => amount)).toEqual(taken);
  expect(stub.result.garnished).toBeCloseTo(
    taken.reduce((a, b) => a + b),
    2,
  );
});

test("the answer says when the law cut an order, and when a pinned release lacks the state's limit", async () => {
  const stub = await askStub({
    ...untaxed(1000, 'biweekly'),
    garnishments: [creditor({ amount: 500 })],
    calculation_version: '2026.2.0',
  });
  expect(noteOf(stub, 'GARNISHMENT_LIMITED')).toMatch(/cut from \$500.00 to \$250.00: the law/);
  expect(stub.warned).toContain('GARNISHMENT_LIMIT_UNKNOWN');
  expect(stub.text).toContain('Creditor garnishment: $250.00\nNet pay: $750.00');
  const met = await askStub({ ...untaxed(1000, 'biweekly', 'GA'), garnishments: [creditor({ amount: 100 })] });
  expect(met.warned.filter((code) => code.startsWith('GARNISHMENT'))).toEqual([]);
});

test.each('AL AR ID IN KS KY LA MI MS MT OH OK RI UT WY'.split(' '))(
  '%s holds a creditor to the federal limit in both years, with no doubt',
  async (state) => {
    for (const payDate of ['2026-01-09', '2027-01-15']) {
      const stub = await askStub({ ...untaxed(1000, 'biweekly', state), payDate, garnishments: [creditor()] });
      expect(stub.result.garnished).toBe(250);
      expect(stub.warned).not.toContain('GARNISHMENT_LIMIT_UNKNOWN');
    }
  },
);

test("Mississippi's answer says that nothing is taken in a writ's first 30 days", async () => {
  const stub = await askStub({ ...untaxed(1000, 'biweekly', 'MS'), garnishments: [creditor()] });
  expect(noteOf(stub, 'GARNISHMENT_TERMS')).toMatch(/more than 30 days ago/);
});

test("a service member's creditor is held to the duty station's limit, on a check and over the year, with a warning", async () => {
  const member = { workerType: 'active_duty', annualSalary: 52_000, stateSlug: 'TX', homeStateSlug: 'WY' };
  const job = { ...member, filingStatus: 'single', garnishments: [creditor({ amount: 100 })] };
  const [stub, estimate] = [await askStub(job), await ask('paycheck.estimate', job)];
  const { filingStatus, homeStateSlug, ...own } = job;
  const household = await ask('household.estimate', { filingStatus, homeStateSlug, people: [{ jobs: [own] }] });

  expect([stub.result.garnished, estimate.result.garnishedAnnual, household.result.garnishedAnnual]).toEqual([0, 0, 0]);
  for (const { warnings } of [stub, estimate, household]) {
    expect(warnings).toContainEqual({ code: 'MILITARY_GARNISHMENT', message: expect.stringContaining('Texas') });
  }
});
