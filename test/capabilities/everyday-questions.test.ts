// What people ask next to a plain take-home figure, and find in the one answer.

import { expect, test } from '@jest/globals';
import { shipped } from '../support/releases.ts';
import { callWithText } from '../support/tools.ts';

const ask = (tool, args) => callWithText(tool, { taxYear: 2026, ...args }, { releases: shipped });
const run = (capability_id, inputs) =>
  callWithText('execute_calculation', { capability_id, inputs: { taxYear: 2026, ...inputs } }, { releases: shipped });

const TEXAN = { stateSlug: 'texas', filingStatus: 'single', annualSalary: 78_000 };

test('a dependent aged 17 takes $500 off the tax on one job, except under a release without that credit', async () => {
  const federalWith = async (more) =>
    (await ask('calculate_paycheck', { ...TEXAN, ...more })).structuredContent.result.federalAnnual;
  const pinned = await ask('calculate_paycheck', { ...TEXAN, otherDependents: 1, calculation_version: '2026.1.0' });

  expect((await federalWith({})) - (await federalWith({ otherDependents: 1 }))).toBe(500);
  expect(pinned.structuredContent.error.fields).toMatchObject([{ field: 'otherDependents' }]);
});

test('an estimate names its local taxes where there are several', async () => {
  const { text } = await ask('calculate_paycheck', { ...TEXAN, stateSlug: 'PA', locality: 'Pittsburgh' });

  // 3% of the pay, and a fee of $52.
  expect(text).toMatch(/^In the local tax: Pittsburgh.*: \$2,340\.00; Pittsburgh.*: \$52\.00$/m);
});

test("a comparison names each job's own taxes", async () => {
  const scenarios = [TEXAN, { ...TEXAN, stateSlug: 'MO', locality: 'St. Louis' }];

  expect((await run('paycheck.compare', { scenarios })).text).toMatch(
    /Taxes for the year, Missouri: .*; St\. Louis [\w ]+: \$780\.00/,
  );
});

test('a check with a commission gives its net pay under both methods', async () => {
  const check = { ...TEXAN, payDate: '2026-06-12', earnings: [{ kind: 'commission', amount: 7500 }] };
  const flat = await ask('calculate_pay_stub', check);
  const aggregate = await ask('calculate_pay_stub', { ...check, supplementalMethod: 'aggregate' });
  const nets = { flat: flat.structuredContent.result.net, aggregate: aggregate.structuredContent.result.net };

  expect(nets.aggregate).toBeLessThan(nets.flat);
  expect([flat.structuredContent.netByMethod, aggregate.structuredContent.netByMethod]).toEqual([nets, nets]);
  expect(flat.text).toMatch(/uses the flat rate\. If the employer uses the aggregate method.*net pay is/);
});

test.each([
  ['alone', {}, { deductions: 3120 }],
  ["before a child's credit", { children: 1 }, { deductions: 3120, dependentCredits: expect.closeTo(2200, -1) }],
  // The interest bears the same 22%, so only that much less of the deduction is left over.
  ['as far as other income leaves a surplus', { interestIncome: 1000 }, { deductions: expect.closeTo(2120, -1) }],
])('W-4 advice puts the overtime deduction in Step 4(b), %s', async (_, household, form) => {
  const earnings = [{ kind: 'overtime_premium', amount: 60 }];
  const job = { annualSalary: 78_000, frequency: 'weekly', payDate: '2026-01-09', earnings };
  const { structuredContent } = await run('household.w4', {
    filingStatus: 'single',
    homeStateSlug: 'texas',
    people: [{ jobs: [job] }],
    ...household,
  });

  expect(structuredContent.result).toMatchObject({ onTarget: true });
  expect(structuredContent.result.forms).toEqual([form]);
});

test("a household's checks bring home its net income less its refund", async () => {
  const { structuredContent, text } = await ask('calculate_household', {
    filingStatus: 'hoh',
    homeStateSlug: 'texas',
    children: 2,
    people: [{ jobs: [{ annualSalary: 39_000 }, { annualSalary: 10_400, frequency: 'weekly' }] }],
  });
  const { paychecks, result } = structuredContent;

  // The second job is too small for income tax to be withheld, so each $200 loses only 7.65%.
  expect(paychecks[1]).toEqual({
    job: 'people[0].jobs[1]',
    checks: 52,
    firstNet: 184.7,
    typicalNet: 184.7,
    totalNet: 9604.4,
  });
  expect(paychecks[0].totalNet + 9604.4).toBeCloseTo(result.netAnnual - result.settlement.federal.refund, 1);
  expect(text).toContain('Job 2: $9,604.40 in 52 checks, typically $184.70 each');
});

test('an income tax that comes to nothing is named, unless the state has none', async () => {
  const commuter = { ...TEXAN, stateSlug: 'NY', annualSalary: 150_000 };
  const retiree = { filingStatus: 'single', people: [{ age: 70, income: [{ kind: 'pension', amount: 50_000 }] }] };
  const textOf = async (tool, args) => (await ask(tool, args)).text;

  expect(await textOf('calculate_paycheck', { ...commuter, homeStateSlug: 'NJ' })).toContain(
    'Nothing is due for: New Jersey income tax',
  );
  expect(await textOf('calculate_household', { ...retiree, homeStateSlug: 'IL' })).toContain(
    'Nothing is due for: Illinois income tax',
  );
  expect(await textOf('calculate_paycheck', { ...commuter, homeStateSlug: 'TX' })).not.toContain('Nothing is due');
  expect(await textOf('calculate_household', { ...retiree, homeStateSlug: 'TX' })).not.toContain('Nothing is due');
});

test("a bonus on the first check is not passed off as a job's usual pay, nor a job that ends as lasting all year", async () => {
  const job = { annualSalary: 52_000, lastPayDate: '2026-06-30', bonus: { amount: 10_000 } };
  const { text } = await ask('calculate_household', {
    filingStatus: 'single',
    homeStateSlug: 'TX',
    people: [{ jobs: [job] }],
  });

  // $2,000 less $156.15 and 7.65%. The bonus adds $10,000 less 22% and 7.65%.
  expect(text).toContain('13 checks, typically $1,690.85 each (the first is $8,725.85)');
  expect(text).not.toContain('lasts all year');
});

test("a spouse's income may be a plain number, but a bare zero says nothing", async () => {
  const filer = { filingStatus: 'separate', homeStateSlug: 'WI', people: [{ jobs: [{ annualSalary: 118_000 }] }] };
  const incomeWith = async (spouseIncome) =>
    (await ask('calculate_household', { ...filer, spouseIncome })).structuredContent.result.adjustedGrossAnnual;

  // Half of what the two earned together.
  expect([await incomeWith(41_000), await incomeWith('$41,000')]).toEqual([79_500, 79_500]);
  expect(await incomeWith(0)).toBe(118_000);
});
