import { expect, test } from '@jest/globals';
import { ask } from '../../support/ask.ts';

const january = (annualSalary, terms) => ({ annualSalary, frequency: 'biweekly', payDate: '2026-01-09', ...terms });

test("the home state's form goes to the employer in that state, which must honor it", async () => {
  const people = [{ jobs: [january(120000, { stateSlug: 'NY' })] }, { jobs: [january(80000)] }];
  const { result } = await ask('household.w4', { filingStatus: 'married', homeStateSlug: 'NJ', people });
  const [inNewYork, inNewJersey] = result.stateForms;
  expect(inNewYork.homeStateCertificate).toBeUndefined();
  expect(inNewJersey.stateCertificate.extraWithholding).toBeGreaterThan(0);
  for (const { refund, balanceDue } of result.settlement.after.states) expect(refund + balanceDue).toBeLessThan(26);
});

test('a refund that no form can stop claims only the allowances that end the withholding', async () => {
  const household = { filingStatus: 'hoh', homeStateSlug: 'MN', children: 2, people: [{ jobs: [january(36000)] }] };
  const { result } = await ask('household.w4', household);
  // Each is worth 5,300, and the first 4,700 of wages is not taxed.
  expect(result.stateForms[0].stateCertificate.allowances).toBe(6);
  expect(result.settlement.after.state.withheld).toBe(0);
});

const withInterest = (homeStateSlug, locality, salary = 90000) =>
  ask('household.w4', {
    filingStatus: 'single',
    homeStateSlug,
    locality,
    interestIncome: 20000,
    people: [{ jobs: [january(salary)] }],
  });
const owed = ({ balanceDue, refund }) => balanceDue - refund;

test("Indiana's county tax on other income goes on the form's own line", async () => {
  const { result, warned } = await withInterest('IN', 'Marion County');
  // 2.02% of 20,000, less an exemption of 1,000, over 26 checks.
  expect(result.stateForms[0].stateCertificate.countyExtraWithholding).toBe(15);
  for (const tax of ['state', 'local']) expect(Math.abs(owed(result.settlement.after[tax]))).toBeLessThan(14);
  expect(warned).not.toContain('LOCAL_TARGET_NOT_REACHED');
});

test("Maryland's form covers state and county tax together", async () => {
  const { result, warned, text } = await withInterest('MD', 'Montgomery County');
  const { state, local } = result.settlement.after;
  expect(local.balanceDue).toBeGreaterThan(500);
  expect(Math.abs(owed(state) + owed(local))).toBeLessThan(14);
  expect(warned).not.toContain('STATE_TARGET_NOT_REACHED');
  expect(text).toContain('Maryland settles state and local tax as one amount');
});

test('a local balance that no form covers is warned of', async () => {
  expect((await withInterest('NY', 'New York City')).warned).toContain('LOCAL_TARGET_NOT_REACHED');
});

test('the advised forms, typed back in during the year, give the advised settlement', async () => {
  const september = (salary, terms?) =>
    january(salary, {
      payDate: '2026-09-04',
      ytd: { gross: salary * 0.65 },
      ytdWithheld: { federal: salary * 0.05, state: salary * 0.02 },
      ...terms,
    });
  const jobs = [september(120000, { stateSlug: 'NY' }), september(80000)];
  const couple = (each) => ({
    filingStatus: 'married',
    homeStateSlug: 'NJ',
    people: each.map((job) => ({ jobs: [job] })),
  });
  const { result } = await ask('household.w4', couple(jobs));
  const filed = jobs.map((job, index) => ({ ...job, w4: result.forms[index], ...result.stateForms[index] }));
  const again = await ask('household.estimate', couple(filed));

  expect(again.result.settlement.federal).toEqual(result.settlement.after.federal);
  const newJersey = ({ states }) => states.find(({ slug }) => slug === 'new-jersey');
  expect(newJersey(again.result.settlement)).toEqual(newJersey(result.settlement.after));
});

test('spouses who split their income split what the new forms withhold', async () => {
  const household = (job) => ({
    filingStatus: 'separate',
    homeStateSlug: 'CA',
    people: [{ jobs: [job] }],
    spouseIncome: { amount: 100000, withheld: { federal: 5000, state: 1000 } },
  });
  const { result } = await ask('household.w4', household(january(60000)));
  const filed = january(60000, { w4: result.forms[0], ...result.stateForms[0] });
  const { settlement } = (await ask('household.estimate', household(filed))).result;

  // Half of 160,000, less 16,100: 5,800 and 22% of 13,500.
  expect(settlement.federal.liability).toBeCloseTo(8770, 1);
  for (const tax of ['federal', 'state']) expect(Math.abs(owed(settlement[tax]))).toBeLessThan(14);
});

test.each([
  ['missouri', 'married-spouse-works'],
  ['georgia', 'B'],
])('a form for one of two earners in %s does not say that the spouse has no job', async (homeStateSlug, status) => {
  const people = [90_000, 60_000].map((annualSalary) => ({ jobs: [{ annualSalary, payDate: '2026-01-09' }] }));
  const { result } = await ask('household.w4', { filingStatus: 'married', homeStateSlug, people });
  const advised = result.stateForms.filter(({ stateCertificate }) => stateCertificate);
  expect(advised.length).toBeGreaterThan(0);
  for (const { stateCertificate } of advised) expect(stateCertificate.status).toBe(status);
  expect(result.settlement.after.state.balanceDue).toBeLessThan(27);
});

const withEvent = (homeStateSlug, stateSlug, event) =>
  ask('household.w4', {
    filingStatus: 'single',
    homeStateSlug,
    interestIncome: 9000,
    people: [{ jobs: [january(80000, { stateSlug, events: [event] })] }],
  });

test("a home state's form is not read as Texas's once the employer stops withholding for the home state", async () => {
  const { result } = await withEvent('CA', 'TX', { date: '2026-07-01', withholdHomeState: false });
  expect(result.stateForms[0].homeStateCertificate.extraWithholding).toBeGreaterThan(0);
  expect(Math.abs(owed(result.settlement.after.state))).toBeLessThan(26);
});

test('a new certificate replaces one that an event gives by the next check', async () => {
  const { result } = await withEvent('IL', 'IL', { date: '2026-01-05', stateCertificate: { allowances: 1 } });
  // 4.95% of 9,000, over 26 checks.
  expect(result.stateForms[0].stateCertificate).toMatchObject({ line1: 1, extraWithholding: 17 });
});

test('a certificate that an event gives later is kept, and the advice says so', async () => {
  const { result, assumed } = await withEvent('IL', 'IL', { date: '2026-07-01', stateCertificate: { allowances: 1 } });
  expect(assumed).toContain('W4_EVENT_KEPT');
  expect(Math.abs(owed(result.settlement.after.state))).toBeLessThan(26);
});

test("an exempt certificate stays, with a warning, where the new Form W-4 takes all of the check's cash", async () => {
  const people = [{ jobs: [january(26000, { stateCertificate: { exempt: true } })] }];
  const household = { filingStatus: 'single', homeStateSlug: 'IL', interestIncome: 200000, people };
  const { result, warned } = await ask('household.w4', household);
  expect(result.jobs[0].newStateForms).toEqual([]);
  expect(warned).toEqual(expect.arrayContaining(['TARGET_NOT_REACHED', 'STATE_TARGET_NOT_REACHED']));
});
