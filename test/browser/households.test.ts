// Households drawn from a fixed seed are typed into the form, and each question must give the server's figure for them.
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { formatUsd } from '../../engine/model/money.ts';
import { DESKTOP, field, PHONE, press, server, unfold, visit } from './support/browser.ts';
import { figure, headline } from './support/playground.ts';

const TODAY = '2026-06-12';
const FIRST_PAYDAY = { weekly: '2026-01-07', biweekly: '2026-01-09', semimonthly: '2026-01-15', monthly: '2026-01-31' };

const households = fc.sample(
  fc.record({
    stateSlug: fc.constantFrom('new-jersey', 'california', 'illinois', 'georgia', 'virginia'),
    frequency: fc.constantFrom(...Object.keys(FIRST_PAYDAY)),
    salary: fc.integer({ min: 40_000, max: 260_000 }),
    saved: fc.integer({ min: 1, max: 9 }),
    extra: fc.integer({ min: 1, max: 60 }),
    spouse: fc.integer({ min: 20_000, max: 150_000 }),
    childAge: fc.integer({ min: 1, max: 16 }),
    profit: fc.integer({ min: 1000, max: 40_000 }),
    gifts: fc.integer({ min: 100, max: 9000 }),
  }),
  { seed: 27, numRuns: 2, unbiased: true },
);

/** As version 0.2.0 wrote it. On $3,000 biweekly in Texas, a single worker's taxes are 320.38, 186.00 and 43.50. */
const OLD_LINK = [
  `${server.url}/#playground/stub?stateSlug=texas&calculation_version=2026.2.0&payDate=2026-06-12`,
  '$2,450.12',
];

const resultOf = async (capability, inputs) =>
  (await (await server.rest(capability, { ...inputs, taxYear: 2026 })).json()).result;
const outcomeOf = ({ refund, balanceDue }) =>
  refund + balanceDue < 1 ? 'About even' : `${formatUsd(refund || balanceDue)} ${refund ? 'refund' : 'due'}`;

async function enter(page, facts) {
  await field(page, 'State of work').selectOption(facts.stateSlug);
  await field(page, 'Pay frequency').selectOption(facts.frequency);
  await field(page, 'Salary').fill(`${facts.salary}`);
  await field(page, 'Children').fill('1');
  for (const [section, label, amount, isAdded] of [
    ['Deductions', 'Traditional 401(k)', facts.saved],
    ['Form W-4', '4(c): extra tax', facts.extra],
    ['Ages and dependents', 'Child 1: age', facts.childAge],
    ['Other income', 'Own business or gig work', facts.profit],
    ['Expenses and credits', 'Charity, in cash', facts.gifts, true],
  ]) {
    await unfold(page, section);
    if (isAdded) await press(page, `Add: ${label}`);
    await field(page, label).fill(`${amount}`);
  }
  await unfold(page, 'Spouse and other jobs');
  await press(page, "Add: Spouse's job");
  await page.locator('[name="spouseJob.salary"]').fill(`${facts.spouse}`);
}

const at = (page, date) => page.clock.setFixedTime(`${date}T15:00:00Z`);

/** Types the household in, and expects the server's figure under each question. Gives each answer's link and figure. */
async function askEachQuestion(facts, viewport) {
  // The form is filled in under the question that costs least to answer after each entry.
  const { page } = await visit('playground/check', { viewport, before: (page) => at(page, TODAY) });
  await enter(page, facts);

  const { stateSlug, frequency, salary: annualSalary } = facts;
  const terms = { stateSlug, frequency, annualSalary, pretax401kPct: facts.saved / 100 };
  const job = { ...terms, w4: { extraWithholding: facts.extra } };
  const householdWith = (own, spouses) => ({
    filingStatus: 'married',
    homeStateSlug: stateSlug,
    dependents: [{ age: facts.childAge }],
    people: [
      {
        jobs: [{ ...job, ...own }],
        selfEmploymentIncome: facts.profit,
        expenses: [{ kind: 'charity', amount: facts.gifts }],
      },
      { jobs: [{ annualSalary: facts.spouse, ...spouses }] },
    ],
  });
  const payDate = FIRST_PAYDAY[frequency];
  const household = await resultOf('household.estimate', householdWith());
  const stub = await resultOf('paycheck.stub', { ...job, filingStatus: 'married', payDate: TODAY });
  const year = await resultOf('paycheck.year', { ...job, filingStatus: 'married', payDate });
  const advice = await resultOf('household.w4', {
    ...householdWith({ payDate }, { payDate: FIRST_PAYDAY.biweekly }),
    targetRefund: 500,
  });
  const cost = await resultOf('employer.cost', terms);

  const links = [];
  for (const [question, expected, typed = {}] of [
    ['Annual estimate', formatUsd(household.netAnnual)],
    ['Pay stub', formatUsd(stub.net)],
    ['Will I owe?', outcomeOf(household.settlement.federal)],
    ['Check my stub', 'It matches', { 'Net pay': `${stub.net}` }],
    ['Year of checks', formatUsd(year.totals.net)],
    [
      'W-4 to file',
      outcomeOf(advice.settlement.after.federal),
      { 'Starting from': '2026-01-01', 'Refund wanted': '500' },
    ],
    ['Employer cost', formatUsd(cost.totalCostAnnual)],
  ]) {
    await field(page, question).check();
    for (const [label, text] of Object.entries(typed)) await field(page, label).fill(text);
    await figure(page, expected);
    // A click writes the address at once.
    await headline(page).click();
    links.push([await page.evaluate('location.href'), expected]);
  }

  return { page, links };
}

test('every question answers a household as the server does, at 320 px', async () => {
  const { links } = await askEachQuestion(households[1], PHONE);
  expect(new Set(links.map(([link]) => link)).size).toBe(7);
});

test('every question answers another on a desktop, and each link still does next year', async () => {
  const { page, links } = await askEachQuestion(households[0], DESKTOP);

  // What depends on the day is read when the page loads.
  await at(page, '2027-08-02');
  await page.reload();
  for (const [link, expected] of [...links, OLD_LINK]) {
    await page.goto(link);
    await figure(page, expected);
  }
});
