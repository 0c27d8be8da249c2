// Cases that longer runs found, cut down to what shows each.
import { expect, test } from '@jest/globals';
import { ask } from '../../support/ask.ts';
import { CALIFORNIA } from '../../support/messages.ts';
import { faultsIn } from './soundness.ts';

test('a settlement adds up although what was withheld ends in half a cent', async () => {
  const year = { ...CALIFORNIA, payDate: '2026-07-10', ytd: { gross: 39_000 } };
  const settle = async (federal) =>
    (await ask('paycheck.year', { ...year, ytdWithheld: { federal } })).result.settlement;
  expect(await settle(0.005)).toEqual(await settle(0.01));
});

test('a job that leaves nothing is matched by no pay at all', async () => {
  const nothing = { ...CALIFORNIA, grossPerPeriod: null, earnings: [{ kind: 'fringe', amount: 100 }] };
  const other = { ...CALIFORNIA, healthPretax: 200, earnings: [{ kind: 'tips', amount: 5 }] };
  const { ranking } = (await ask('paycheck.compare', { scenarios: [nothing, other] })).result;
  expect(ranking[0].breakEvenGrossAnnual).toBe(0);
});

const movedJob = {
  annualSalary: 45_000,
  payDate: '2026-08-28',
  workLocality: 'ohio/columbus',
  events: [{ date: '2026-04-04', stateSlug: 'ohio' }],
};

test.each([
  ['people[0].jobs[0].workLocality', { people: [{ jobs: [movedJob] }] }],
  ['people[0].selfEmploymentIncome', { people: [{ selfEmploymentIncome: 1 }], calculation_version: '2026.1.0' }],
])("a household's refusal names %s by its whole path", async (field, inputs) => {
  const household = { filingStatus: 'single', homeStateSlug: 'oregon', ...inputs };
  await expect(ask('household.estimate', household)).rejects.toMatchObject({ fields: [{ field }] });
});

test.each([
  ['state-income-tax', 'federal'],
  ['federal-income-tax', 'california'],
])('a history that has %s under %s is refused', async (id, jurisdiction) => {
  const taxes = [{ id, jurisdiction, wages: 3000, amount: 100 }];
  const history = [{ from: '2026-01-09', checks: 1, stateSlug: 'california', pay: { regular: 3000 }, taxes }];
  await expect(ask('paycheck.year', { ...CALIFORNIA, payDate: '2026-01-23', ytd: { history } })).rejects.toMatchObject({
    fields: [{ field: 'ytd.history[0].taxes[0].jurisdiction' }],
  });
});

test('a newborn is still claimed when the inputs that an answer echoed are sent again', async () => {
  const first = await ask('household.estimate', {
    filingStatus: 'hoh',
    homeStateSlug: 'texas',
    dependents: [{ age: 0 }],
    estimatedPayments: [{ date: '2026-06-15', amount: 500 }],
    lastYear: { tax: 4000 },
    people: [{ jobs: [{ annualSalary: 64_150 }] }],
  });
  // 10% of 17,700 and 12% of the other 22,300, less the child's 2,200.
  expect(first.result.federalAnnual).toBe(2246);
  expect((await ask('household.estimate', first.inputs)).result).toEqual(first.result);
});

test.each([
  ['new-york', 'ends', {}],
  ['texas', 'stays', { stateCertificate: { extraWithholding: 50 } }],
])("when a remote worker's office leaves %s, the certificate %s", async (employerStateSlug, _, kept) => {
  const job = { stateSlug: 'new-jersey', annualSalary: 90_000, frequency: 'monthly', filingStatus: 'single' };
  const { checks } = (
    await ask('paycheck.year', {
      ...job,
      employerStateSlug,
      payDate: '2026-11-30',
      stateCertificate: { extraWithholding: 50 },
      events: [{ date: '2026-12-01', employerStateSlug: 'new-jersey' }],
    })
  ).result;
  const alone = await ask('paycheck.stub', { ...job, payDate: '2026-12-31', ...kept });
  expect(checks.at(-1).state).toBe(alone.result.state);
});

test("a finished job's deduction for each check is refused, unless its total is given", async () => {
  const household = (ytd) => ({
    filingStatus: 'single',
    homeStateSlug: 'texas',
    people: [{ jobs: [{ healthPretax: 100, ytd: { gross: 20_000, ...ytd } }] }],
  });
  await expect(ask('household.estimate', household())).rejects.toMatchObject({
    fields: [{ field: 'people[0].jobs[0].healthPretax' }],
  });
  for (const total of [{ deductions: { health: 600 } }, { ficaWages: 19_400 }]) {
    expect((await ask('household.estimate', household(total))).result.adjustedGrossAnnual).toBe(19_400);
  }
});

test("half a cent of an employer's HSA money leaves a household's totals adding up", async () => {
  const { result } = await ask('household.estimate', {
    filingStatus: 'married',
    homeStateSlug: 'oregon',
    people: [
      { jobs: [{ annualSalary: 30_000, employerHsaAnnual: 0.005 }] },
      { jobs: [{ annualSalary: 119_727.32, frequency: 'semimonthly', hsaPretax: 400 }] },
    ],
  });
  expect(faultsIn(result)).toEqual([]);
});

test.each([{ hsa: 100.004 }, { deductions: { after_tax: 100.004 } }, { deductions: { creditor: 100.004 } }])(
  "a household's year adds up although a last stub has parts of a cent in %j",
  async (totals) => {
    const people = [{ jobs: [{ ytd: { gross: 50_000.005, ...totals } }] }];
    expect(faultsIn(await ask('household.estimate', { filingStatus: 'single', homeStateSlug: 'SC', people }))).toEqual(
      [],
    );
  },
);
