import { expect, test } from '@jest/globals';
import { formatUsd } from '../../engine/model/money.ts';
import { copy, descriptionOf, field, PHONE, press, server, shows, unfold, visit } from './support/browser.ts';
import { deferred } from './support/deferred.ts';
import { ask, expectServersEnvelope, figure, headline, linkTo, rowOf } from './support/playground.ts';

const IN_THE_CITY = { stateSlug: 'new-york', 'locality.new-york': 'NYC' };

test("an estimate has the server's envelope, its chart, its warnings and its assumptions", async () => {
  const { page } = await visit('', { viewport: PHONE });
  await field(page, 'State of work').selectOption('New York');
  await field(page, 'Filing status').selectOption('Married, jointly');
  await field(page, 'Salary').fill('$95,000');
  const { result, warnings, assumptions } = await expectServersEnvelope(page);
  expect(result.grossAnnual).toBe(95_000);
  await figure(page, formatUsd(result.netPerPeriod));
  expect(await headline(page).textContent()).toContain('Local tax is not included');

  const listed = (name) => page.getByRole('list', { name }).getByRole('listitem').allTextContents();
  expect([(await listed(/^(Warnings|Notes)$/)).length, (await listed('Assumptions')).length]).toEqual([
    warnings.length,
    assumptions.length,
  ]);
  expect((await listed('Warnings')).join()).toMatch(/New York City.*“Where you live”/);
  expect((await listed('Assumptions')).join()).toMatch(/spouse.*“Will I owe\?”/);
  const bar = page.getByRole('img', { name: /^Shares of gross pay: Take-home pay \d/ });
  const [whole, net] = [await bar.boundingBox(), await bar.locator('span').first().boundingBox()];
  expect(net.width / whole.width).toBeCloseTo(result.netAnnual / result.grossAnnual, 1);
});

test('a copied link, a reload and Back all give the same answer, and no figure leaves the browser', async () => {
  const { page, requests } = await visit('', { permissions: ['clipboard-read', 'clipboard-write'] });
  await field(page, 'State of work').selectOption('New York');
  await field(page, 'Where you live').fill('NYC');
  await field(page, 'Salary').fill('110k');
  const net = formatUsd((await expectServersEnvelope(page)).result.netPerPeriod);
  const link = await copy(page, 'Copy link to this answer');
  await page.waitForURL(({ href }) => href === link);

  await page.reload();
  await figure(page, net);
  await page.getByRole('link', { name: /^tax tables 2026/ }).click();
  await field(page, 'Search New York figures').waitFor();
  await page.goBack();
  await figure(page, net);
  expect(await field(page, 'Where you live').inputValue()).toBe('NYC');

  const sent = requests.map(
    (request) => `${request.method()} ${request.url().replace(server.url, '').replace(/#.*/, '')}`,
  );
  expect(sent.filter((line) => !/^GET \/(assets\/[\w.-]+|releases\/(manifest|[\d.]+)\.json)?$/.test(line))).toEqual([]);
});

test('a pay stub takes a timesheet, earnings, deductions, a garnishment and both forms', async () => {
  const { page } = await ask('stub', { stateSlug: 'new-york', payDate: '2027-03-12', 'locality.new-york': 'Yonkers' });
  await field(page, 'Pay type').selectOption('Hours by week');
  await field(page, 'Wage').fill('47.13');
  await field(page, 'Week 2').fill('');
  await field(page, 'Second wage').fill('none');
  for (const [section, item, amount] of [
    ['Other earnings', 'Commission', '900'],
    ['Deductions', 'Health FSA', '45'],
    ['Garnishments', 'Creditor garnishment', '60'],
  ]) {
    await unfold(page, section);
    await press(page, `Add: ${item}`);
    await field(page, item).fill(amount);
  }
  await unfold(page, 'Form W-4');
  await field(page, 'Step 2 box: two jobs').check();
  await unfold(page, 'New York certificate');
  await field(page, 'Allowances').fill('2');
  await unfold(page, 'Earlier this year');
  await field(page, 'FICA wages so far').fill('9,000');
  await field(page, 'Bonuses so far').fill('0');

  const { result, inputs, tables } = await expectServersEnvelope(page);
  expect(inputs).toMatchObject({
    w4: { multipleJobs: true },
    stateCertificate: { allowances: 2 },
    ytd: { ficaWages: 9000 },
  });
  // 40 hours at 47.13, none in the empty week, and the commission.
  expect([result.gross, result.local > 0, tables.version]).toEqual([2785.2, true, '2027.3.0']);
  await figure(page, formatUsd(result.net));
  expect(await rowOf(page, /FSA|flexible/i).textContent()).toContain('$45.00');
  expect(await rowOf(page, /creditor/i).textContent()).toContain('$60.00');
});

test('children leave Step 3 blank, a closed section says what it holds, and what is left out is named', async () => {
  const { page } = await ask('estimate', {
    stateSlug: 'texas',
    children: '2',
    'deductions.hsa': '50',
    'w4.extraWithholding': '25',
  });
  expect(await page.getByRole('note').textContent()).toContain('leaves out: 4(c): extra tax');
  expect(await page.locator('details:not([open]) summary', { hasText: 'Deductions' }).textContent()).toContain(
    'HSA $50 a check',
  );
  await field(page, 'Pay stub').check();
  await page.getByRole('button', { name: /^Claim \$4,400/ }).waitFor();
  expect((await expectServersEnvelope(page)).inputs.w4).toEqual({ extraWithholding: 25 });
});

test('routine notes come below the figures, and amber is kept for what probably makes them wrong', async () => {
  const { page } = await ask('stub', { stateSlug: 'illinois' });
  await page.getByRole('list', { name: 'Assumptions' }).waitFor();
  expect(await page.locator('.answer :is(.notice, .warn)').count()).toBe(0);

  await field(page, 'Salary').fill('27');
  await headline(page).getByText('Read the warning below').waitFor();
  expect(await page.getByRole('list', { name: 'Warnings' }).textContent()).toMatch(/hour/);
});

test("a year's bonus is left out of one check, which says so", async () => {
  const { page } = await ask('estimate', { stateSlug: 'texas', 'earnings.bonus': '13,000' });
  await rowOf(page, 'Gross pay').getByText('$91,000.00').waitFor();
  await field(page, 'Annual estimate').press('ArrowRight');
  await figure(page, '$2,450.12');
  await shows(page.getByRole('note'), 'leaves out: Bonus');
});

test('the ranking gives the break-even, and for a stub the check', async () => {
  const { page } = await ask('estimate', { stateSlug: 'texas', salary: '120k', calculation_version: '2026.1.0' });
  expect(await rowOf(page, /California/).textContent()).toContain('$134,363.38');
  expect(await page.locator('.ranking tbody tr').count()).toBe(51);
  expect(await page.locator('.ranking .hint').textContent()).toMatch(/County, Maryland/);

  await field(page, 'Pay stub').check();
  await page.getByRole('columnheader', { name: 'Against Texas' }).locator('xpath=..').getByText('This check').waitFor();
  const net = await headline(page).locator('strong').textContent();
  expect(await page.locator('.ranking tr:has([aria-current]) td').allTextContents()).toEqual([net, '$0.00']);
});

test('the steps show days as days, the FICA rates, and what is subtracted', async () => {
  const { page } = await ask('estimate', { stateSlug: 'pennsylvania', 'locality.pennsylvania': 'Philadelphia' });
  await unfold(page, 'Step by step');
  expect(
    await rowOf(page, /^Days from/)
      .first()
      .textContent(),
  ).toMatch(/181 days$/);
  expect(await page.locator('.steps').textContent()).toMatch(/6\.2%.*1\.45%/);
  expect(await rowOf(page, /^Standard deduction/).textContent()).toContain('−$16,100.00');
});

test("a refusal has the server's envelope, opens and marks its field, and leaves no figure on show", async () => {
  const { page } = await ask('estimate', { 'deductions.health': '<b>lots</b>' });
  await field(page, 'Salary').fill('-5');
  expect((await expectServersEnvelope(page)).error.fields).toHaveLength(2);
  expect(await descriptionOf(field(page, 'Salary'))).toBe('$ a year Salary must be greater than 0');
  expect(await descriptionOf(field(page, 'Health premium'))).toContain("not '<b>lots</b>'");
  expect(await headline(page).locator('p').textContent()).toBe('$— Check the marked fields');
});

test('a misspelt place gets a suggestion, and a long list loads only when it is needed', async () => {
  const { page, requests } = await visit(linkTo('estimate', { ...IN_THE_CITY, 'locality.new-york': 'New Yrok' }));
  await press(page, 'Use New York City');
  await rowOf(page, /New York City/).waitFor();

  const lists = () => requests.filter((request) => request.url().includes('pennsylvania.json'));
  await field(page, 'State of work').selectOption('Pennsylvania');
  await page.locator('.ranking[aria-busy=false]', { hasText: 'Against Pennsylvania' }).waitFor();
  expect(lists()).toHaveLength(0);
  await field(page, 'Where you live').fill('Lititz Boro');
  await rowOf(page, /Lititz/).waitFor();
  expect(lists()).toHaveLength(1);
});

test("no figure stays on show while another year's tables load, and a network failure is called one", async () => {
  const { page } = await visit(linkTo('estimate'));
  await figure(page, /\d/);
  const loadingSeen = deferred();
  await page.route('**/releases/2027*', (route) => loadingSeen.promise.then(() => route.abort()));
  await field(page, 'Tax year').selectOption('2027.2.0');
  await shows(headline(page), 'Loading the tax tables…');
  loadingSeen.resolve();
  await shows(page.getByRole('alert'), 'could not be reached');
  expect(await page.locator('.answer').textContent()).not.toMatch(/\$\d|altered/);
  expect(await page.locator('.ranking').count()).toBe(0);
});

test('altered tables give no answer', async () => {
  const alter = async (route) =>
    route.fulfill({ body: (await (await route.fetch()).text()).replace('0.062', '0.061') });
  const { page } = await visit('playground', { before: (page) => page.route('**/releases/2026*', alter) });
  await shows(page.getByRole('alert'), 'altered');
  expect(await headline(page).count()).toBe(0);
});

test('on paper the answer and its inputs stay, and the controls go', async () => {
  const { page } = await ask('stub', IN_THE_CITY, { colorScheme: 'dark' });
  await figure(page, /\d/);
  await page.emulateMedia({ media: 'print' });
  const shown = await page.locator('body').innerText();
  expect(shown).toMatch(/Where you live.*Take-home pay in New York/s);
  expect(shown).not.toMatch(/Live tester|Copy link|JSON-RPC|Garnishments|Other local rate|every state/);
  expect((await page.pdf()).toString('latin1').match(/\/Type \/Page\b/g).length).toBeLessThanOrEqual(2);
  expect(
    await headline(page)
      .locator('strong')
      .evaluate((element) => getComputedStyle(element).color),
  ).toBe('rgb(0, 0, 0)');
});
