import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { afterAll, afterEach, expect } from '@jest/globals';
import { bundlePage } from '../../../infra/build/page-bundle.ts';
import { serverForFile } from '../../support/mcp.ts';
import { libraryOf2026 } from '../../web/support/tables.ts';
import { findChromium, STEP_TIMEOUT_MS } from './programs.js';

const { chromium } = createRequire(import.meta.url)('playwright-core');

const AXE = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');

export const DESKTOP = { width: 1280, height: 800 };
export const PHONE = { width: 320, height: 640 };

export const pageFiles = bundlePage();
export const server = await serverForFile({ page: pageFiles, releases: libraryOf2026 });

const UNWANTED_FEATURES = [
  // Each profile would start two renderers for an address bar that nobody sees: 0.4 CPU-seconds a test.
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,PreloadTopChromeWebUI,SpareRendererForSitePerProcess',
  // This switch replaces Playwright's own, so it repeats those that steady a test or keep it off the network.
  'AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,PaintHolding,AvoidCorsURLLoaderRestartOnRedirect',
  'MediaRouter,OptimizationHints,NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch',
];

const browser = await chromium.launch({
  executablePath: findChromium(),
  args: ['--disable-gpu', '--disable-quic', `--disable-features=${UNWANTED_FEATURES.join()}`],
});
afterAll(() => browser.close());

let faults = [];
const kept = new Set();

// Whatever a test does, the page may not throw, break its policy or call another origin.
afterEach(async () => {
  const finished = browser.contexts().filter((context) => !kept.has(context));
  await Promise.all(finished.map((context) => context.close()));
  const found = faults;
  faults = [];
  expect(found).toEqual([]);
});

/** Opens a view in a browser profile of its own, which ends with the test unless `keep` is set. `requests` gathers all that it sends. */
export async function visit(view, { origin = server.url, signsInAt, before, keep, ...options } = {}) {
  const context = await browser.newContext({ viewport: DESKTOP, ...options });
  if (keep) kept.add(context);
  const requests = [];
  context.setDefaultTimeout(STEP_TIMEOUT_MS);
  context.on('weberror', (failure) => faults.push(failure.error().message));
  context.on('request', (request) => {
    requests.push(request);
    if (![origin, signsInAt].includes(new URL(request.url()).origin)) faults.push(`Called ${request.url()}`);
  });
  await context.exposeFunction('reportViolation', (what) => faults.push(`Broke ${what}`));
  await context.addInitScript(
    "addEventListener('securitypolicyviolation', (event) => reportViolation(event.violatedDirective))",
  );
  const page = await context.newPage();
  await before?.(page);
  await page.goto(`${origin}/#${view}`);
  return { page, requests };
}

export const field = (page, label) => page.getByLabel(label, { exact: true }).filter({ visible: true });

export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

/** Waits for the text, since what is there now may be from before the last action. */
export const shows = (locator, hasText) => locator.filter({ hasText }).waitFor();

export const focused = (locator) => locator.and(locator.page().locator(':focus')).waitFor();

/** A section's content is drawn a moment after it opens. */
export async function unfold(page, summary) {
  const title = page.locator('summary:visible').getByText(summary, { exact: true });
  await title.click();
  await title.locator('xpath=ancestor-or-self::summary/following-sibling::div').waitFor();
}

export async function resize(page, viewport) {
  await page.setViewportSize(viewport);
  await page.waitForFunction(({ width, height }) => innerWidth === width && innerHeight === height, viewport);
}

/** Presses a copy button, and gives what it copied. It says "Copied" only briefly, so the watch starts first. */
export async function copy(page, name) {
  const button = page.getByRole('button', { name, exact: true });
  const watch = await button.evaluateHandle((element) => {
    const { promise: said, resolve } = Promise.withResolvers();
    new MutationObserver(() => resolve(element.textContent)).observe(element, { subtree: true, characterData: true });
    return { said };
  });
  await button.click();
  expect(await watch.evaluate(({ said }) => said)).toMatch(/^Copied/);
  return page.evaluate('navigator.clipboard.readText()');
}

/** Presses Tab until the control has the focus. */
export async function tabTo(page, control) {
  await control.waitFor();
  const withFocus = page.locator(':focus').and(control);
  for (let presses = 0; (await withFocus.count()) === 0; presses++) {
    expect(presses).toBeLessThan(50);
    await page.keyboard.press('Tab');
  }
}

export const codeIn = (page, title) => page.getByRole('figure', { name: title, exact: true }).locator('pre');

export async function exactBytes(page, title) {
  const toggle = page.getByRole('figure', { name: title, exact: true }).getByRole('button', { name: 'Exact bytes' });
  if ((await toggle.getAttribute('aria-pressed')) === 'false') await toggle.click();
  return codeIn(page, title).textContent();
}

/** The text that a screen reader gives after a field's label. */
export function descriptionOf(control) {
  return control.evaluate((element) => element.ariaDescribedByElements.map((each) => each.textContent).join(' '));
}

/** Of a page or a frame: axe finds no fault, and nothing runs off the side, of it or of an answer's table. */
export async function expectAccessible(page) {
  if (!(await page.evaluate("scrollTo(0, 0); 'axe' in window"))) await page.evaluate(AXE);
  // An answer's JSON is thousands of colored tokens. The tester shows the same colors, and is checked whole.
  const { violations } = await page.evaluate(
    "axe.run({ exclude: '.envelopes pre' }, { resultTypes: ['violations'], preload: false })",
  );
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual([]);
  expect(await page.evaluate('document.documentElement.scrollWidth - innerWidth')).toBeLessThanOrEqual(0);
  const cutOff = (tables) =>
    tables.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.textContent);
  expect(await page.locator(':is(.answer, .ranking, .paycheck) .table').evaluateAll(cutOff)).toEqual([]);
}
