import { expect, test } from '@jest/globals';
import { formatUsd } from '../../engine/model/money.ts';
import { CALIFORNIA } from '../support/mcp.ts';
import { DESKTOP, expectAccessible, field, PHONE, server, shows } from './support/browser.ts';
import { chatView, showInChat } from './support/chat.ts';
import { deferred } from './support/deferred.ts';

const MARKUP = '<img src=x onerror=alert(1)></script>';

const STUB = { ...CALIFORNIA, payDate: '2026-06-12' };
const COUPLE = {
  filingStatus: 'married',
  homeStateSlug: 'texas',
  people: [{ jobs: [{ annualSalary: 120_000 }] }, { jobs: [{ annualSalary: 80_000 }] }],
};

const figure = (view, amount) => view.locator('.headline strong', { hasText: formatUsd(amount) }).waitFor();

test('the view is one document under 150 kB', () => {
  expect(Buffer.byteLength(chatView)).toBeLessThan(150_000);
  expect(chatView).not.toMatch(/<(script|link|img)[^>]* (src|href)=/);
});

test.each([
  [
    'calculate_paycheck',
    { ...CALIFORNIA, stateSlug: 'maryland', filingStatus: 'married' },
    'netPerPeriod',
    'light',
    DESKTOP,
  ],
  ['calculate_pay_stub', STUB, 'net', 'dark', PHONE],
  ['calculate_household', COUPLE, 'netAnnual', 'light', PHONE],
])('%s shows its net, its shares, its remarks and its release', async (tool, args, net, theme, viewport) => {
  const answered = await server.call(tool, args);
  const { result, tables } = answered.structuredContent;
  const { warnings, assumptions } = answered._meta['us-paycheck/notes'];
  const { page, view } = await showInChat(answered, { theme, viewport });
  await figure(view, result[net]);
  await view.getByRole('img', { name: /^Shares of gross (pay|income): Take-home pay \d/ }).waitFor();
  const text = await view.locator('main').textContent();
  expect(assumptions.length).toBeGreaterThan(0);
  for (const { message } of [...warnings, ...assumptions]) expect(text).toContain(message);
  expect(text).not.toMatch(/StateSlug|calculate_/);
  expect(text).toContain(`Tax tables ${tables.version}`);

  await view.waitForFunction('Math.abs(document.documentElement.offsetHeight - innerHeight) <= 1');
  await expectAccessible(view);
  await page.evaluate('bridge.teardownResource({})');
});

test('another 401(k) rate is asked of the server once, and told to the model', async () => {
  const first = await server.call('calculate_paycheck', { ...CALIFORNIA, pretax401kPct: 0.03 });
  const { page, view, calls } = await showInChat(first);
  const rate = field(view, 'Try another 401(k) rate');
  await rate.fill('10');
  const { netPerPeriod } = (await server.call('calculate_paycheck', { ...CALIFORNIA, pretax401kPct: 0.1 }))
    .structuredContent.result;
  await figure(view, netPerPeriod);
  expect(calls).toMatchObject([{ name: 'calculate_paycheck', args: { calculation_version: '2026.3.0' } }]);
  await page.waitForFunction((net) => toldModel.at(-1)?.includes(net), formatUsd(netPerPeriod));

  await rate.fill('30%');
  await view
    .getByRole('row', { name: /401\(k\)|deductions/i })
    .getByText('$900.00')
    .waitFor();
  await rate.fill('lots');
  await view.getByText('Give a percentage from 0 to 100.').waitFor();
  await figure(view, first.structuredContent.result.netPerPeriod);
  expect(calls).toHaveLength(2);
});

test("a household tries a rate in one job, and leaves the other's", async () => {
  const { view } = await showInChat(await server.call('calculate_household', COUPLE));
  await field(view, 'Try a 401(k) rate in job 2').fill('10');
  await view
    .getByRole('row', { name: /deductions/i })
    .getByText('$8,000.00')
    .waitFor();
});

test("it follows the host's theme, and offers no trial where the host calls no tools", async () => {
  const { page, view } = await showInChat(await server.call('calculate_pay_stub', STUB), { capabilities: {} });
  const background = (color) =>
    view.waitForFunction((wanted) => getComputedStyle(document.body).backgroundColor === wanted, color);
  await background('rgb(255, 255, 255)');
  await page.evaluate("bridge.setHostContext({ theme: 'dark' })");
  await background('rgb(22, 30, 27)');
  await page.evaluate(
    "bridge.setHostContext({ theme: 'dark', styles: { variables: { '--color-background-primary': '#010203' } } })",
  );
  await background('rgb(1, 2, 3)');
  await view.locator('.headline').waitFor();
  expect(await view.getByRole('textbox').count()).toBe(0);
});

test('an error and a cancellation show no figure, and markup stays text', async () => {
  const { page, view } = await showInChat();
  await view.getByRole('progressbar').waitFor();
  await page.evaluate('bridge.sendToolCancelled({})');
  await view.getByText('The calculation was cancelled.').waitFor();

  const send = (result) => page.evaluate((sent) => bridge.sendToolResult(sent), result);
  await send(await server.call('calculate_paycheck', { ...CALIFORNIA, stateSlug: 'ohio', locality: MARKUP }));
  await shows(view.getByRole('alert'), MARKUP);
  expect(await view.locator('.headline, img').count()).toBe(0);

  await send(await server.call('calculate_paycheck', { ...CALIFORNIA, hoursPerWeek: 200 }));
  await view
    .getByRole('alert')
    .getByText(/^The calculation was refused.\s+Regular hours must be/)
    .waitFor();

  const named = await server.call('calculate_pay_stub', STUB);
  const { state, lines } = named.structuredContent;
  state.name = lines[0].name = MARKUP;
  await send(named);
  await view.getByRole('heading', { name: `Take-home pay in ${MARKUP}` }).waitFor();
  await view.getByRole('rowheader', { name: MARKUP }).waitFor();
  expect(await view.locator('img').count()).toBe(0);
});

test('it heeds no window but its host', async () => {
  const { page, view } = await showInChat();
  const result = await server.call('calculate_paycheck', CALIFORNIA);
  await view.evaluate(
    (params) => postMessage({ jsonrpc: '2.0', method: 'ui/notifications/tool-result', params }, '*'),
    result,
  );
  await page.evaluate('bridge.sendToolCancelled({})');
  await view.getByText('The calculation was cancelled.').waitFor();
  expect(await view.locator('.headline').count()).toBe(0);
});

test("a household shows each state's balance and its credits, and a tried rate replaces a dated one", async () => {
  const job = { stateSlug: 'illinois', annualSalary: 30_000, events: [{ date: '2026-07-01', pretax401kPct: 0.2 }] };
  const household = { filingStatus: 'hoh', homeStateSlug: 'missouri', children: 2, people: [{ jobs: [job] }] };
  const progressSeen = deferred();
  const { view } = await showInChat(await server.call('calculate_household', household), {
    viewport: PHONE,
    beforeCall: () => progressSeen.promise,
  });
  const rowsOf = (name) => view.getByRole('table', { name }).getByRole('rowheader').allTextContents();
  await view.getByRole('rowheader', { name: 'Earned income credit (Federal)' }).waitFor();
  expect((await rowsOf('Refund or balance due')).toSorted()).toEqual(['Federal', 'Illinois', 'Missouri']);
  expect(await rowsOf('Credits counted')).toContain("Saver's credit (Federal)");
  // 4% of the whole year's 30,000, with nothing left of July's 20%.
  await field(view, 'Try another 401(k) rate').fill('4');
  await view.getByRole('progressbar').waitFor();
  progressSeen.resolve();
  await view
    .getByRole('row', { name: /deductions/i })
    .getByText(/^\$1,(200|199)\.\d\d$/)
    .waitFor();
  await expectAccessible(view);
});
