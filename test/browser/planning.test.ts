// The questions beyond one check or one job.
import { expect, test } from '@jest/globals';
import { formatUsd } from '../../engine/model/money.ts';
import { field, focused, PHONE, press, server, shows, unfold, visit } from './support/browser.ts';
import { ask, COUPLE, expectServersEnvelope, figure, headline, rowOf } from './support/playground.ts';

const cellsOf = async (page, name) => {
  await rowOf(page, name).waitFor();
  return rowOf(page, name).getByRole('cell').allTextContents();
};

test('a spouse is added with no pay of its own, and two plain W-4s leave the couple owing', async () => {
  const { page } = await ask('household', { stateSlug: 'texas', salary: '120k' }, { viewport: PHONE });
  await unfold(page, 'Spouse and other jobs');
  await press(page, "Add: Spouse's job");
  await headline(page).getByText('Check the marked fields').waitFor();
  await focused(page.locator('[name="spouseJob.salary"]'));
  await page.keyboard.type('80k');
  await figure(page, /\d/);
  const { result } = await expectServersEnvelope(page);
  await figure(page, `${formatUsd(result.settlement.federal.balanceDue)} due`);
  await unfold(page, 'Where the income goes');
  expect((await cellsOf(page, /^Social Security/))[0]).toBe('$12,400.00');
  expect((await cellsOf(page, /^Federal$/)).at(-1)).toMatch(/^\$11,0(59|60)\.\d\d due$/);

  await press(page, "Remove: Spouse's job");
  await rowOf(page, 'Gross income').getByText('$120,000.00').waitFor();
});

test('living in Virginia and working in DC is taxed by Virginia', async () => {
  const { page } = await ask('estimate', { stateSlug: 'district-of-columbia', salary: '120k' });
  await unfold(page, 'Home and local taxes');
  await field(page, 'Home state').selectOption('Virginia');
  expect((await cellsOf(page, 'Virginia income tax'))[1]).toBe('$6,085.90');
});

test('a stub that differs is explained, and matches once the cause is entered', async () => {
  const { page } = await ask('check', { stateSlug: 'texas' });
  await headline(page)
    .getByText(/^Copy at least one line/)
    .waitFor();
  await field(page, 'Federal income tax').fill('(370.38)');
  await field(page, 'Medicare').fill('43.50');
  await expectServersEnvelope(page);
  await figure(page, '1 line differs');
  expect(await cellsOf(page, 'Federal income tax')).toEqual(['$370.38', '$320.38', '+$50.00']);
  expect(await page.getByRole('list', { name: 'Explanations' }).getByRole('listitem').first().textContent()).toContain(
    '$50.00',
  );

  await unfold(page, 'Form W-4');
  await field(page, '4(c): extra tax').fill('50');
  await figure(page, 'It matches');
});

test('the year draws each check, marks its caps, and takes a bonus on a date', async () => {
  const { page } = await ask('year', { stateSlug: 'texas', salary: '260k' });
  // Checks of 10,000 pass the wage base of 184,500 on the nineteenth, 36 weeks after 9 January.
  const caps = page.getByRole('list', { name: 'Caps and changes' });
  expect(await caps.textContent()).toContain('Social Security wage base: reached on Sep 18, 2026');
  const columns = page.locator('.checks > div');
  expect([await columns.count(), await columns.nth(18).locator('b').textContent()]).toEqual([26, '1']);

  await unfold(page, 'Changes during the year');
  await press(page, 'Add: A bonus');
  await field(page, 'Bonus paid').fill('20k');
  await caps.getByText('Social Security wage base: reached on Aug 21, 2026').waitFor();
  const { result } = await expectServersEnvelope(page);
  await figure(page, formatUsd(result.totals.net));
  expect((await cellsOf(page, /^Federal$/))[0]).toBe(formatUsd(result.settlement.federal.withheld));
});

test("the W-4 advice lays each job's form out by its lines", async () => {
  const { page } = await ask('w4', COUPLE);
  await field(page, 'Refund wanted').fill('1,000');
  const { result } = await expectServersEnvelope(page);
  expect(Math.abs(result.settlement.after.federal.refund - 1000)).toBeLessThan(52);
  await figure(page, `${formatUsd(result.settlement.after.federal.refund)} refund`);
  const lines = page.getByRole('region', { name: 'Form W-4: Your job' }).locator('tbody tr');
  expect(await lines.locator('th').allTextContents()).toEqual([
    'Step 1(c)',
    'Step 2(c)',
    'Step 3',
    'Step 4(a)',
    'Step 4(b)',
    'Step 4(c)',
  ]);
  expect(await lines.last().textContent()).toContain(formatUsd(result.forms[0].extraWithholding));
  await page.getByRole('region', { name: "Form W-4: Spouse's job" }).waitFor();
});

test("the employer's cost adds its taxes, its match and its benefits", async () => {
  const { page } = await ask('employer', { stateSlug: 'texas', salary: '100k', 'deductions.401k': '8' });
  await field(page, '401(k) match').fill('50');
  await field(page, 'Matched up to').fill('6');
  await field(page, 'Benefits').fill('9,000');
  const { result } = await expectServersEnvelope(page);
  await figure(page, formatUsd(result.totalCostAnnual));
  expect((await cellsOf(page, 'Retirement match'))[0]).toBe('$3,000.00');
  expect((await cellsOf(page, /Social Security/))[0]).toBe('$6,200.00');
});

test('“Will I owe?” gives each government its balance, names the credits, and opens into the return and its tables', async () => {
  const { page } = await ask('household', { ...COUPLE, stateSlug: 'new-jersey', children: '2' }, { viewport: PHONE });
  await figure(page, /^\$6,6(59|60)\.\d\d due$/);
  expect(await headline(page).textContent()).toMatch(/New Jersey: \$[\d,.]+ due/);
  expect(await page.getByRole('table', { name: 'Credits counted' }).textContent()).toMatch(/children.*\$4,400\.00/);

  await page.getByRole('button', { name: /^Claim \$4,400/ }).press('Enter');
  await figure(page, /^\$11,0(59|60)\.\d\d due$/);
  await page.locator('summary', { hasText: 'Step 3: credits $4,400' }).waitFor();

  await unfold(page, 'Form 1040, line by line');
  const link = page.getByRole('table', { name: 'Form 1040' }).getByRole('link', { name: 'Standard deduction' });
  // A click might scroll again, to clear the headline.
  await link.focus();
  const place = await page.evaluate('scrollY');
  await page.keyboard.press('Enter');
  const group = await page.locator('details[open]:visible', { hasText: '$32,200' }).elementHandle();
  await page.waitForFunction((fold) => Math.abs(fold.getBoundingClientRect().top) < 200, group);
  await page.goBack();
  await page.waitForFunction((y) => Math.abs(scrollY - y) < 2, place);
});

test('on 2 January, last year has no payday left, so the advice offers this year, and every question keeps it', async () => {
  const { page } = await visit(`playground/w4?${new URLSearchParams({ form: '2', ...COUPLE })}`, {
    before: (page) => page.clock.setFixedTime('2027-01-02T15:00:00Z'),
  });
  await headline(page).getByText('No payday is left in 2026').waitFor();
  await press(page, 'Plan the W-4 for 2027');
  await page
    .getByText(/checks from Jan 8, 2027/)
    .first()
    .waitFor();
  await field(page, 'Annual estimate').check();
  await headline(page).getByText('Household take-home pay').waitFor();
  await page.getByRole('link', { name: /^tax tables 2027/ }).waitFor();
});

test('the forms to file print as sheets, with nothing else of the household', async () => {
  const { page } = await ask('w4', { ...COUPLE, stateSlug: 'new-jersey' });
  await figure(page, /even|\d/);
  await page.emulateMedia({ media: 'print' });
  const shown = await page.locator('main').innerText();
  expect(shown).toMatch(/Form W-4: Your job.*Step 4\(c\).*Employee's name/s);
  expect(shown).toMatch(/New Jersey Form NJ-W4.*each check\s+\$\d+\.00.*Employee's name/s);
  expect(shown).not.toMatch(/Salary|Refund|At filing|assumes|first then pays/);
});

test('a move asks about the work, and is marked on a chart that a bonus does not flatten', async () => {
  const { page } = await ask(
    'year',
    { stateSlug: 'illinois', event1: 'bonus', 'event1.amount': '90k' },
    { viewport: PHONE },
  );
  await unfold(page, 'Changes during the year');
  await press(page, 'Add: A move');
  await field(page, 'New home state').selectOption('Texas');
  await page
    .getByRole('list', { name: 'What to change' })
    .getByText(/say whether the work moves too/)
    .waitFor();
  await field(page, 'Your job, after the move').selectOption('Work moves too');
  await page.getByText('The move: from the check of Jul 10, 2026').waitFor();
  await rowOf(page, 'Illinois').waitFor();
  const [chart, net] = await Promise.all(
    ['.checks', '.checks [data-category=net]'].map((each) => page.locator(each).first().boundingBox()),
  );
  expect(net.height / chart.height).toBeGreaterThan(0.4);
});

test("a couple's move asks about each job, and gives the server's balances", async () => {
  const { page } = await ask('household', { ...COUPLE, stateSlug: 'illinois' });
  await unfold(page, 'Changes during the year');
  await press(page, 'Add: A move');
  await field(page, 'New home state').selectOption('Georgia');
  await field(page, 'Your job, after the move').selectOption('Work stays put');
  await field(page, "Spouse's job, after the move").selectOption('Work moves too');

  const events = [{ date: '2026-07-01', homeStateSlug: 'georgia' }];
  const people = [
    { jobs: [{ annualSalary: 120_000, stateSlug: 'illinois', events }] },
    { jobs: [{ annualSalary: 80_000 }] },
  ];
  const filed = await server.call('calculate_household', {
    filingStatus: 'married',
    homeStateSlug: 'illinois',
    people,
  });
  const { states } = filed.structuredContent.result.settlement;
  expect(states.map(({ name }) => name).toSorted()).toEqual(['Georgia', 'Illinois']);
  const balances = page.getByRole('table', { name: 'Refund or balance due' }).getByRole('row');
  for (const { name, withheld, liability } of states)
    await shows(balances, name + formatUsd(withheld) + formatUsd(liability));
});

test("a separate return says that it leaves out the spouse's job", async () => {
  const { page } = await ask('household', COUPLE);
  await field(page, 'Filing status').selectOption('Married, separately');
  await page
    .getByRole('list', { name: 'Not counted' })
    .getByText(/only a joint return/)
    .waitFor();
});

test('weekly pay has 52 checks and no false refund', async () => {
  const { page } = await ask('year', { stateSlug: 'texas', frequency: 'weekly' });
  expect(await headline(page).textContent()).toMatch(/in 52 checks.*About even/);
});

test("a raise in the spouse's hourly wage is asked for by the hour", async () => {
  const hourly = { 'spouseJob.payType': 'hourly', 'spouseJob.wage': '25', event1: 'raise', job: 'spouseJob' };
  const { page } = await ask('stub', { ...COUPLE, ...hourly, payDate: '2026-08-07' }, { viewport: PHONE });
  await unfold(page, 'Changes during the year');
  await page.locator('[name="event1.job"]').selectOption("Spouse's job");
  await field(page, 'New wage').fill('27');
  await rowOf(page, 'Gross pay').getByText('$2,160.00').waitFor();
});

test('someone with only a business gets an answer, which says that it cannot count a move', async () => {
  const { page } = await ask('household', { stateSlug: 'texas' });
  await field(page, 'Pay type').selectOption('No job');
  await unfold(page, 'Other income');
  await field(page, 'Own business or gig work').fill('50k');
  await figure(page, /due$/);
  await page.getByRole('table', { name: 'Federal estimated tax' }).waitFor();

  await unfold(page, 'Changes during the year');
  await press(page, 'Add: A move');
  await field(page, 'New home state').selectOption('Georgia');
  await shows(headline(page), 'The move is not counted');
  await shows(page.getByRole('list', { name: 'Not counted' }), 'a whole year in your first home');
});

test("at 320 px the questions take two rows, and a difference's cause is on the first screen", async () => {
  const { page } = await ask('check', { stateSlug: 'texas', 'actual.federal': '-370.38' }, { viewport: PHONE });
  const rows = await page.locator('.questions label').evaluateAll((labels) => labels.map((each) => each.offsetTop));
  expect(new Set(rows).size).toBe(2);
  const cause = await page.getByText(/^The simplest explanation.*\$50\.00/).boundingBox();
  expect(cause.y + cause.height).toBeLessThan(PHONE.height);
});
