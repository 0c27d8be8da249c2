// The main flows in a second engine. Playwright drives only its own build of Firefox, so these use WebDriver BiDi.
import { afterAll, afterEach, beforeEach, expect, test } from '@jest/globals';
import puppeteer from 'puppeteer-core';
import { formatUsd } from '../../engine/model/money.ts';
import { bundlePage } from '../../infra/build/page-bundle.ts';
import { serverForFile } from '../support/mcp.ts';
import { libraryOf2026 } from '../web/support/tables.ts';
import { findFirefox, STEP_TIMEOUT_MS } from './support/programs.js';

const server = await serverForFile({ page: bundlePage(), releases: libraryOf2026 });
const browser = await puppeteer.launch({ browser: 'firefox', executablePath: findFirefox(), timeout: STEP_TIMEOUT_MS });
afterAll(() => browser.close());

const page = await browser.newPage();
page.setDefaultTimeout(STEP_TIMEOUT_MS);
const faults = [];
page.on('pageerror', ({ message }) => faults.push(message));
beforeEach(() => page.goto('about:blank'));
afterEach(() => expect(faults.splice(0)).toEqual([]));

const shows = (text, selector = 'main') =>
  page.waitForFunction(
    (text, selector) => document.querySelector(selector)?.textContent.includes(text),
    { polling: 100 },
    text,
    selector,
  );

const press = (text) =>
  page.locator(`::-p-xpath(//*[self::button or self::label][normalize-space()="${text}"])`).click();

async function type(selector, text) {
  const control = await page.waitForSelector(selector);
  await control.evaluate((input) => input.select());
  await control.type(text);
}

test('an estimate is worked out as it is typed, outlasts a reload, and leads to each other question', async () => {
  const job = { stateSlug: 'new-york', locality: 'NYC', annualSalary: 110_000, filingStatus: 'single' };
  const { result } = (await server.call('calculate_paycheck', job)).structuredContent;
  const people = [{ jobs: [{ annualSalary: job.annualSalary }] }];
  const filed = await server.call('calculate_household', {
    filingStatus: 'single',
    homeStateSlug: 'NY',
    locality: 'NYC',
    people,
  });
  const household = filed.structuredContent.result;
  await page.goto(
    `${server.url}/#playground/estimate?payDate=2026-06-12&adviceFrom=2026-06-12&actual.medicare=61.35&form=2`,
  );
  await (await page.waitForSelector('[name=stateSlug]')).select('new-york');
  await type('[name=salary]', '110k');
  await type('[name="locality.new-york"]', 'NYC');
  await shows(formatUsd(result.netPerPeriod), '.headline');
  await page.waitForFunction("location.hash.includes('=NYC')");
  await page.reload();
  await shows(formatUsd(result.netPerPeriod), '.headline');
  await shows('Break-even pay');

  for (const [question, text] of [
    ['Pay stub', 'on Jun 12, 2026'],
    ['Will I owe?', formatUsd(household.netAnnual)],
    ['Check my stub', 'matches'],
    ['Year of checks', 'in 26 checks'],
    ['W-4 to file', 'Federal return, with'],
    ['Employer cost', 'Cost to the employer in New York'],
  ]) {
    await press(question);
    await shows(text, '.headline');
  }
});

test('the payroll view loads, and its worker reads a register', async () => {
  await page.goto(`${server.url}/#payroll`);
  await (await page.waitForSelector('[type=file]')).evaluate((input) => {
    const dropped = new DataTransfer();
    dropped.items.add(new File(['ID,Gross,Net\nE1,3000.00,2450.12'], 'january.csv'));
    input.files = dropped.files;
    input.dispatchEvent(new Event('change'));
  });
  await shows('Such as 2450.12');
});

test('Tables searches its figures, and the tester streams an answer', async () => {
  await page.goto(`${server.url}/#tables/2026.1.0/alabama`);
  await type('[type=search]', 'opelika');
  await shows('Opelika announced a 1% rate');

  await page.locator('nav a[href="#tester"]').click();
  await (await page.waitForSelector('.secret')).evaluate((input, token) => {
    input.value = token;
    input.dispatchEvent(new Event('input'));
  }, server.token);
  await press('Stream the answer as server-sent events');
  await press('Send');
  await shows('Answered.');
  expect(await page.$eval('[aria-label=Frames]', (frames) => frames.textContent)).toMatch(/netPerPeriod.*\[DONE]/s);
});
