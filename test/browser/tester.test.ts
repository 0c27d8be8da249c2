import { expect, test } from '@jest/globals';
import { RETURN_CHANNEL } from '../../web/tester/sign-in/return-page.ts';
import { eventsIn, rpc, toolCall } from '../support/mcp.ts';
import { answerWith, cutAfter, startProxy, streamOf } from '../web/support/faulty-proxy.ts';
import { serverAtItsLimit } from '../web/support/spent-limit.ts';
import {
  codeIn,
  descriptionOf,
  exactBytes,
  field,
  pageFiles,
  press,
  server,
  unfold,
  visit,
} from './support/browser.ts';

const STREAM = 'Stream the answer as server-sent events';

const status = (page, hasText) => page.getByRole('status').filter({ hasText }).waitFor();
const retryLog = (page) => page.getByRole('list', { name: 'Retry log' }).getByRole('listitem').allTextContents();
const frames = (page) => page.getByRole('region', { name: 'Frames' }).locator('pre');

async function openTester(origin = server.url, token = server.token, view = 'tester') {
  const { page } = await visit(view, { origin });
  await field(page, 'Access token').fill(token);
  return page;
}

async function startSignIn(page) {
  const [popup] = await Promise.all([page.waitForEvent('popup'), press(page, 'Sign in')]);
  await popup.getByRole('heading', { name: 'Connect US Paycheck live tester?' }).waitFor();
  return popup;
}

/** The click follows the command, since Playwright fails a command whose window closes before it has replied. */
async function pressAndClose(popup, name) {
  const button = popup.getByRole('button', { name, exact: true });
  await button.waitFor();
  await Promise.all([popup.waitForEvent('close'), button.evaluate((element) => setTimeout(() => element.click()))]);
}

test.each(['127.0.0.1', 'localhost'])(
  'sign-in on %s gives a token that goes only to /mcp and is never stored',
  async (host) => {
    const origin = server.url.replace('127.0.0.1', host);
    const { page, requests } = await visit('tester', { origin, signsInAt: server.url });
    const popup = await startSignIn(page);
    await press(popup, 'Allow');
    await pressAndClose(popup, 'Sign in');
    await status(page, 'Signed in.');

    await page.getByRole('link', { name: 'Connect' }).click();
    await page.getByRole('link', { name: 'Live tester', exact: true }).click();
    await press(page, 'Send');
    await status(page, 'HTTP 200 OK Answered.');
    const expected = await server.post(await field(page, 'Request body').inputValue());
    expect(await exactBytes(page, 'Response body')).toBe(await expected.text());

    const token = await field(page, 'Access token').inputValue();
    const carriers = requests.filter((each) =>
      JSON.stringify([each.url(), each.headers(), each.postData()]).includes(token),
    );
    expect(carriers.map((request) => request.url())).toEqual([`${origin}/mcp`]);
    expect(await page.evaluate('localStorage.length + sessionStorage.length + document.cookie')).toBe('0');

    await page.route('**/mcp', (route) => route.fulfill({ status: 401 }));
    await press(page, 'Send');
    await status(page, 'The server refused this token.');
    expect(await page.getByText('Signed in.').count()).toBe(0);
    await page.reload();
    expect(await field(page, 'Access token').inputValue()).toBe('');
  },
);

test('sign-in ignores a reply with another state, reports a denial, and can be cancelled', async () => {
  const { page, requests } = await visit('tester');
  const popup = await startSignIn(page);
  // The tester's channel is the older, so it has had the stray reply by the time that this one does.
  await page.evaluate(
    (name) =>
      new Promise((resolve) => {
        window.listener = Object.assign(new BroadcastChannel(name), { onmessage: () => resolve() });
        open(`/signed-in?code=stray&state=other&iss=${location.origin}`);
      }),
    RETURN_CHANNEL,
  );
  await pressAndClose(popup, 'Deny');
  await status(page, 'The sign-in failed');
  expect(requests.filter((request) => request.url().endsWith('/oauth/token'))).toEqual([]);

  const second = await startSignIn(page);
  await Promise.all([second.waitForEvent('close'), press(page, 'Cancel')]);
  expect(await field(page, 'Access token').inputValue()).toBe('');
});

test('a double click starts one sign-in, and closing its window says so and keeps the token', async () => {
  const page = await openTester();
  const [popup] = await Promise.all([
    page.waitForEvent('popup'),
    page.getByRole('button', { name: 'Sign in' }).dblclick(),
  ]);
  await popup.getByRole('heading', { name: 'Connect US Paycheck live tester?' }).waitFor();
  await status(page, 'Finish signing in');
  expect(page.context().pages()).toHaveLength(2);
  await popup.close();
  await status(page, 'The sign-in window was closed.');
  expect(await field(page, 'Access token').inputValue()).toBe(server.token);
});

test('Back keeps a request that was made from a preset', async () => {
  const page = await openTester(server.url, server.token, 'tester/paycheck.batch');
  await field(page, 'Request body').fill('{"mine": true}');
  await page.getByRole('link', { name: 'Connect' }).click();
  await page.getByRole('heading', { name: 'Then ask' }).waitFor();
  await page.goBack();
  await press(page, 'Send');
  await status(page, 'HTTP 400');
  expect(await field(page, 'Request body').inputValue()).toBe('{"mine": true}');
});

test('a call that is never answered times out, and is tried again', async () => {
  await using proxy = await startProxy(server.url, [() => {}, () => {}]);
  const page = await openTester(proxy.url);
  await unfold(page, 'Retry and stream settings');
  await field(page, 'Timeout').fill('100');
  await field(page, 'Max attempts').fill('2');
  await press(page, 'Send');
  await status(page, /The server did not answer.*Gave up/);
  expect(await retryLog(page)).toEqual([
    expect.stringMatching(/^Timed out after 100 ms · Wait/),
    'Timed out after 100 ms',
  ]);
});

test('a 401 and a tool error are shown exactly, and not retried', async () => {
  const page = await openTester(server.url, '');
  await press(page, 'Send');
  await status(page, 'Not retried: sign in first');
  expect(await retryLog(page)).toEqual(['HTTP 401 Unauthorized']);
  expect(await codeIn(page, 'Response headers').textContent()).toContain('www-authenticate: Bearer resource_metadata=');
  expect(JSON.parse(await exactBytes(page, 'Response body')).error).toBe('invalid_token');

  await field(page, 'Access token').fill(server.token);
  await field(page, 'Preset').selectOption('Refused: an unknown state');
  await press(page, 'Send');
  await status(page, 'The tool refused');
  expect(await retryLog(page)).toEqual(['HTTP 200 OK']);
});

test('a real 429 is waited out', async () => {
  await using limited = await serverAtItsLimit(2, { page: pageFiles });
  const page = await openTester(limited.url, limited.token);
  await press(page, 'Send');
  await status(page, 'Answered.');
  expect(await retryLog(page)).toEqual([
    expect.stringMatching(/^HTTP 429 Too Many Requests · Wait \d+,000 ms \(Retry-After\)$/),
    'HTTP 200 OK',
  ]);
});

test('with the server out of reach, it says what to check', async () => {
  const page = await openTester();
  await page.route(/\/(mcp|\.well-known)/, (route) => route.abort());
  await field(page, 'Retry on 408, 429, 5xx and network errors').uncheck();
  await press(page, 'Send');
  await status(page, /The server did not answer. Check your connection.*Gave up/);
  await press(page, 'Sign in');
  await status(page, 'The sign-in failed: The server did not answer. Check your connection');
});

test('backoff follows its settings, and a wait can be stopped', async () => {
  await using proxy = await startProxy(
    server.url,
    [502, 503, 504].map((code) => answerWith(code)).concat(answerWith(429, { 'retry-after': '600' })),
  );
  const page = await openTester(proxy.url);
  await unfold(page, 'Retry and stream settings');
  await field(page, 'Base delay').fill('soon');
  await press(page, 'Send');
  expect(await descriptionOf(page.locator(':focus'))).toBe("ms Base delay must be a number, not 'soon'");

  await field(page, 'Base delay').fill('20');
  await field(page, 'Max delay').fill('50');
  await field(page, 'Jitter').fill('0');
  await press(page, 'Send');
  await status(page, 'HTTP 429 Too Many Requests Waiting');
  await press(page, 'Stop');
  await status(page, 'Stopped.');
  expect((await retryLog(page)).map((line) => line.split('Wait ')[1])).toEqual([
    '20 ms (backoff)',
    '40 ms (backoff)',
    '50 ms (backoff)',
    '600,000 ms (Retry-After)',
  ]);
  expect(proxy.calls).toHaveLength(4);
});

test('a stream cut mid-frame recovers, with the same id, a cursor, and no frame twice', async () => {
  // The cut waits for the first frame to show, which proves that frames appear as they arrive.
  const firstFrameShown = () => frames(page).first().waitFor();
  await using proxy = await startProxy(server.url, [cutAfter(1, firstFrameShown)]);
  const page = await openTester(proxy.url, server.token, 'tester/paycheck.batch');
  await field(page, STREAM).check();
  await press(page, 'Send');
  await status(page, 'Answered.');

  const [first, second] = proxy.calls;
  const whole = await (await server.post(first.body, { accept: 'text/event-stream' })).text();
  const offset = whole.indexOf('\n\n') + 2;
  expect([second.body, second.headers.range]).toEqual([first.body, `bytes=${offset}-`]);
  const [progress, result, ...rest] = await frames(page).allTextContents();
  expect([JSON.parse(progress), JSON.parse(result)]).toEqual(
    eventsIn(whole)
      .slice(0, 2)
      .map(({ data }) => JSON.parse(data)),
  );
  expect(rest).toEqual(['[DONE]']);
  expect(await codeIn(page, 'Raw stream, attempt 1').textContent()).toBe(whole.slice(0, offset + 20));
  expect(await codeIn(page, 'Raw stream, attempt 2').textContent()).toBe(whole);
  expect(await retryLog(page)).toEqual([
    expect.stringMatching(/^HTTP 200 OK · The connection dropped .* \(backoff\)$/),
    `Resumed with Range: bytes=${offset}- · HTTP 200 OK`,
  ]);
});

test('markup in a response stays text', async () => {
  const markup = '<img src=x onerror=alert(1)>';
  const html = answerWith(404, { 'content-type': 'text/html', 'x-note': markup }, markup);
  const stream = streamOf(`event: ${markup}\ndata: ${markup}\n\ndata: [DONE]\n\n`);
  await using proxy = await startProxy(server.url, [html, stream]);
  const page = await openTester(proxy.url);
  const cases = [
    [rpc('ping'), 'Response body'],
    [rpc('ping'), `Frame 1: ${markup}`],
    [toolCall('calculate_paycheck', { frequency: markup }, markup), 'Response body'],
  ];
  for (const [body, title] of cases) {
    await field(page, 'Request body').fill(JSON.stringify(body));
    await press(page, 'Send');
    await codeIn(page, title).filter({ hasText: markup }).waitFor();
    expect(await page.locator('img').count()).toBe(0);
  }
});
