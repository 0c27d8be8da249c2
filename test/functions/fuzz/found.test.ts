// Cases that longer runs found, cut down to what shows each.
import { expect, test } from '@jest/globals';
import { ask } from '../../support/ask.ts';
import { CALIFORNIA } from '../../support/messages.ts';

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
