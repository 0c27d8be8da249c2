import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import { sha256Of } from '../../capabilities/library/release-library.ts';
import { openReleaseFolder } from '../../releases/release-folder.ts';
import { openServer } from '../support/mcp.ts';
import { BASE, OWN, ownFolder } from '../support/own-tables.ts';
import { releases } from '../support/releases.ts';
import {
  codeIn,
  copy,
  DESKTOP,
  exactBytes,
  field,
  PHONE,
  pageFiles,
  press,
  resize,
  server,
  shows,
  unfold,
  visit,
} from './support/browser.ts';

test("Connect copies this deployment's URL, a client's settings and a curl command", async () => {
  const { page } = await visit('connect', { permissions: ['clipboard-read', 'clipboard-write'] });
  const url = `${server.url}/mcp`;
  expect(await copy(page, 'Copy the URL')).toBe(url);
  expect(JSON.parse(await copy(page, 'Copy .vscode/mcp.json'))).toEqual({
    servers: { 'us-paycheck': { type: 'http', url } },
  });
  await unfold(page, 'tools/list');
  expect(await copy(page, 'Copy curl for tools/list')).toMatch(
    new RegExp(`^curl -sS --fail-with-body '${url}'.*"tools/list"`, 's'),
  );
});

test("Tables shows a release's figures, sources, status and hash, and downloads it", async () => {
  const { page } = await visit('tables');
  await field(page, 'Release').selectOption('2027.1.0');
  await field(page, 'Jurisdiction').selectOption('Illinois');
  const rates = page.locator('details[open]', { hasText: '4.95%' });
  expect(await rates.textContent()).toMatch(/Income tax rate.*(published|carried-forward).*4\.95%.*Evidence: /);
  expect(await rates.getByRole('list', { name: 'Sources' }).getByRole('listitem').count()).toBeGreaterThan(0);

  await unfold(page, 'Hash and downloads');
  const { sha256 } = releases.entry('2027.1.0');
  expect(await page.getByRole('region', { name: 'About release 2027.1.0' }).textContent()).toContain(sha256);
  const link = page.getByRole('link', { name: '2027.1.0.json' });
  const [download] = await Promise.all([page.waitForEvent('download'), link.click()]);
  expect(download.suggestedFilename()).toBe('2027.1.0.json');
  expect(await sha256Of(readFileSync(await download.path()))).toBe(sha256);
});

test('Tables compares two releases as the server does', async () => {
  const { page } = await visit('tables');
  await field(page, 'Compare releases').check();
  await field(page, 'From release').selectOption('2026.1.0');
  await field(page, 'To release').selectOption('2027.1.0');
  for (const jurisdiction of ['', 'north-carolina']) {
    const { result } = await (
      await server.rest('tables.diff', { from: '2026.1.0', to: '2027.1.0', jurisdiction })
    ).json();
    await field(page, 'Jurisdiction').selectOption({ value: jurisdiction || 'all' });
    await page
      .getByRole('heading', { name: new RegExp(`^${result.total.toLocaleString('en-US')} figures? changed`) })
      .waitFor();
  }
  expect(await page.locator('details[open] tbody').textContent()).toContain('3.99%');
  expect(await page.getByRole('table', { name: 'Sample paychecks' }).locator('tbody tr').count()).toBe(6);
  expect(page.url()).toBe(`${server.url}/#tables/2026.1.0/north-carolina/2027.1.0`);
});

test.each([
  ['2019.1.0/ohio', '2019.1.0'],
  ['2026.1.0/atlantis', 'atlantis'],
  ['2026.1.0/atlantis/2027.1.0', 'atlantis'],
])('a link to %s says that it is not here, and shows nothing in its place', async (link, name) => {
  const { page } = await visit(`tables/${link}`);
  await shows(page.getByRole('alert'), name);
  expect(await page.getByRole('table').count()).toBe(0);
});

test('a comparison says when figures were only carried forward', async () => {
  const { page } = await visit('tables/2026.1.0/georgia/2027.1.0');
  expect(await page.getByRole('note').textContent()).toMatch(/carries forward \d+ groups.*Standard deduction/);
  await page.getByRole('heading', { name: /^Figures only carried forward/ }).waitFor();
});

test('a figure can be searched for, with its caution, and linked to', async () => {
  const { page } = await visit('tables/2026.1.0/alabama');
  await field(page, 'Search Alabama figures').fill('opelika');
  await shows(page.getByRole('list', { name: 'Cautions' }), 'Opelika announced a 1% rate');
  expect(await page.locator('tbody tr').allTextContents()).toEqual(['Opelika1%']);
  await page.getByRole('link', { name: 'Opelika', exact: true }).press('Enter');
  await page.waitForURL(/figure=/);
  await page.reload();
  const marked = 'tr:has([aria-current])';
  await shows(page.locator(marked), /^Opelika1%$/);
  await page.waitForFunction((row) => document.querySelector(row).getBoundingClientRect().bottom < innerHeight, marked);
});

test("a link to a search reaches Pennsylvania's full list of places", async () => {
  const { page } = await visit('tables/2026.2.0/pennsylvania?search=Lititz');
  await shows(page.getByRole('table', { name: 'Places in the full list' }), /Lititz.*\d%/);
});

test('figures and changes leave as CSV, and on paper with every group open', async () => {
  const { page } = await visit('tables/2026.1.0/north-carolina');
  const exported = async () => {
    const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download CSV')]);
    return [download.suggestedFilename(), parse(readFileSync(await download.path()), { bom: true, columns: true })];
  };
  const rate = { Figure: 'Bracket 1 (from $0), rate' };
  expect(await exported()).toEqual([
    '2026.1.0-north-carolina.csv',
    expect.arrayContaining([expect.objectContaining({ ...rate, Value: '3.99%', Status: 'published' })]),
  ]);
  const closedOnPaper = await page.evaluate(() => {
    dispatchEvent(new Event('beforeprint'));
    return document.querySelectorAll('details:not(:has(.fold-body))').length;
  });
  expect(closedOnPaper).toBe(0);

  await page.goto(`${page.url()}/2027.1.0`);
  await page.getByRole('heading', { name: /changed from/ }).waitFor();
  expect((await exported())[1]).toContainEqual(expect.objectContaining({ ...rate, '2026.1.0': '3.99%' }));
});

test("Reference shows a REST call, an answer's fields and the year to date", async () => {
  const { page } = await visit('reference/rest');
  const body = /-d '(.*)'$/s.exec(await codeIn(page, 'REST request').textContent())[1];
  expect(await exactBytes(page, 'REST response')).toBe(await (await server.rest('paycheck.estimate', body)).text());
  await unfold(page, 'calculate_paycheck');
  await unfold(page, "The answer's fields");
  expect(await page.getByRole('row', { name: /^result\.stateAnnual/ }).textContent()).toContain('State income tax');
  expect(await page.getByRole('row', { name: /^ficaWages/ }).textContent()).toContain('Wages for Social Security');
});

test('Reference shows how to get a token, parameters, true examples and recipes, and leads to the tester and back', async () => {
  const { page } = await visit('reference/retries');
  expect(await codeIn(page, 'Sign in from a terminal').textContent()).toContain(`login '${server.url}/mcp'`);
  await unfold(page, 'JavaScript: retry with backoff');
  expect(await codeIn(page, 'retry.mjs').textContent()).toBe(readFileSync('web/reference/recipes/retry.mjs', 'utf8'));
  await unfold(page, 'calculate_paycheck');
  expect(await page.getByRole('row', { name: /^hoursPerWeek/ }).textContent()).toContain('0 to 168. Default 40.');

  await unfold(page, 'Refused: several fields at once');
  const request = await exactBytes(page, 'Request');
  expect(await exactBytes(page, 'Response')).toBe(await (await server.post(request)).text());
  const link = page.getByRole('link', { name: 'Open it in the live tester' });
  await link.focus();
  const place = await page.evaluate('scrollY');
  await page.keyboard.press('Enter');
  await field(page, 'Preset').locator('option:checked', { hasText: 'several fields' }).waitFor({ state: 'attached' });
  expect(JSON.parse(await field(page, 'Request body').inputValue())).toEqual(JSON.parse(request));
  await page.goBack();
  await page.waitForFunction((y) => Math.abs(scrollY - y) < 2, place);
});

test("Tables shows California's schedules whole on a desktop and at 320 px, finds them by everyday words, and copies a link", async () => {
  const { page } = await visit('tables/2026.3.0/california', { permissions: ['clipboard-read', 'clipboard-write'] });
  const clipped = (tables) =>
    tables.filter((each) => each.scrollHeight > each.clientHeight || each.scrollWidth > each.clientWidth).length;
  for (const query of ['bonus', 'head of household', 'Form DE 4']) {
    await field(page, 'Search California figures').fill(query);
    await page.getByText(/^[1-9]\d* groups? of figures found/).waitFor();
    await page.locator('.schedules').first().waitFor();
    for (const viewport of [PHONE, DESKTOP]) {
      await resize(page, viewport);
      expect([query, await page.locator('.schedules .table').evaluateAll(clipped)]).toEqual([query, 0]);
    }
  }
  expect(await copy(page, 'Copy link to these figures')).toBe(`${page.url()}?search=Form+DE+4`);
});

test('a link to a place shows it, whatever was searched for or closed before', async () => {
  const { page } = await visit('tables/2026.1.0/alabama');
  const search = field(page, 'Search Alabama figures');
  await search.fill('opelika');
  const link = await page.getByRole('link', { name: 'Opelika', exact: true }).getAttribute('href');
  await search.fill('standard deduction');
  await page.goto(`${server.url}/${link}`);
  const marked = page.locator('tr:has([aria-current])');
  await shows(marked, /^Opelika1%$/);

  await page.locator('details:has([aria-current]) > summary').click();
  await marked.waitFor({ state: 'detached' });
  await page.goto(`${server.url}/#connect`);
  await page.getByRole('heading', { name: 'Then ask' }).waitFor();
  await page.goBack();
  await shows(marked, /^Opelika1%$/);
});

test('Tables shows an own release with its name and base, and links to what it changed', async () => {
  const own = await openReleaseFolder(undefined, 2027, await ownFolder());
  await using operators = await openServer({ page: pageFiles, releases: own });
  const { page } = await visit('tables', { origin: operators.url });
  const card = page.getByRole('region', { name: `About release ${OWN}` });

  expect(await card.textContent()).toContain(`Released byacmeBuilt on${BASE}`);
  await card.getByRole('link', { name: /see what acme changed/ }).click();
  await page.getByText('4.75%').first().waitFor();
  expect([await field(page, 'From release').inputValue(), await field(page, 'To release').inputValue()]).toEqual([
    BASE,
    OWN,
  ]);
});
