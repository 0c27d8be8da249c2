// What people do in a browser besides going straight through: double clicks, Back, second tabs and long pauses.
import { afterAll, afterEach, describe, expect, jest, test } from '@jest/globals';
import { decodeJwt } from 'jose';
import { ScriptedBrowser } from '../../../cli/sign-in/scripted-browser.ts';
import { logger } from '../../../functions/shared/logger.ts';
import { startLocalServer } from '../../../server/server.ts';
import { REDIRECT_URI, registeredClient, statusWith } from '../../support/sign-in.ts';
import { skipAhead } from './broker.ts';

const { url, cognito, close } = await startLocalServer({ port: 0 });
afterAll(close);
afterEach(() => jest.restoreAllMocks());

const CALLBACK = `${url}/oauth/callback`;
const COGNITO = `${cognito.settings.domainUrl}/oauth2/authorize`;

const begin = async (origin = url) => ({ client: await registeredClient(origin), browser: new ScriptedBrowser() });
const locationOf = (response) => new URL(response.headers.get('location'));
const headingOf = async (response) => /<h1>(.*?)<\/h1>/.exec(await response.text())?.[1];
const restartOf = async (page) => /href="([^"]+)">Start again/.exec(await page.text())[1].replaceAll('&amp;', '&');

test.each([0, 1])('a double click at Cognito gives two codes, of which the client may get number %i', async (index) => {
  const { client, browser } = await begin();
  const login = await browser.walk(client.authorizationUrl(), COGNITO);
  const replies = [await browser.walk(login, REDIRECT_URI), await browser.walk(login, REDIRECT_URI)];
  expect(await client.redeem(replies[index].searchParams.get('code'))).toMatchObject({ status: 200 });
});

test('a callback that is opened twice gives one set of tokens, and does not revoke it', async () => {
  const { client, browser } = await begin();
  const callback = await browser.walk(client.authorizationUrl(), CALLBACK);
  const [first, second] = [locationOf(await browser.open(callback)), locationOf(await browser.open(callback))];
  const tokens = await client.redeem(second.searchParams.get('code'));
  expect(await client.redeem(first.searchParams.get('code'))).toMatchObject({ error: 'invalid_grant' });
  expect(await statusWith(url, tokens.access_token)).toBe(200);
});

test('once the client has its tokens, every step says so, and sends nobody to the client again', async () => {
  const { client, browser } = await begin();
  const otherTab = await browser.open(client.authorizationUrl());
  const otherCallback = await browser.walk(client.authorizationUrl(), CALLBACK);
  await client.redeem((await browser.authorize(client.authorizationUrl())).searchParams.get('code'));

  const steps = [browser.open(client.authorizationUrl()), browser.submit(otherTab), browser.open(otherCallback)];
  expect(await Promise.all(steps.map(async (step) => headingOf(await step)))).toEqual(Array(3).fill('Signed in'));
  expect(await headingOf(await browser.open(client.authorizationUrl({ state: 'new' })))).toMatch(/^Connect/);
});

test.each([
  ['a port that was opened for it', 'http://127.0.0.1:10/callback', 'Signed in'],
  ['a registered port', REDIRECT_URI, 'Connect <bdi>Test client</bdi>?'],
])('another browser that repeats a finished request to %s sees the right page', async (_, uri, heading) => {
  const { client } = await begin();
  const fields = { redirect_uri: uri };
  await client.redeem(await client.code(fields), fields);
  expect(await headingOf(await new ScriptedBrowser().open(client.authorizationUrl(fields)))).toBe(heading);
});

describe('after Deny', () => {
  const DENY = { decision: 'deny' };

  async function denied() {
    const { client, browser } = await begin();
    const [page, otherTab] = [
      await browser.open(client.authorizationUrl()),
      await browser.open(client.authorizationUrl()),
    ];
    const request = /name="request" value="([^"]+)"/.exec(await page.clone().text())[1];
    const reply = await browser.submit(page, DENY);
    expect(locationOf(reply).searchParams.get('error')).toBe('access_denied');
    return { browser, otherTab, request };
  }

  test('the second click of a double click reaches the client too', async () => {
    const { browser, otherTab, request } = await denied();
    const reply = await browser.submit(otherTab, { ...DENY, request });
    expect(locationOf(reply).searchParams.get('error')).toBe('access_denied');
  });

  test("a later click on the same page does not go to the client's closed port", async () => {
    const { browser, otherTab, request } = await denied();
    skipAhead(10);
    expect(await headingOf(await browser.submit(otherTab, { ...DENY, request }))).toBe('Not signed in');
  });

  test.each(['allow', 'deny'])("%s in a second tab does not go to the client's closed port", async (decision) => {
    const { browser, otherTab } = await denied();
    expect(await headingOf(await browser.submit(otherTab, { decision }))).toBe('Not signed in');
  });
});

describe('starting again', () => {
  async function finishFrom(start, { client, browser }) {
    const { searchParams } = await browser.authorize(start);
    expect(searchParams.get('state')).toBe('xyz');
    expect(await client.redeem(searchParams.get('code'))).toMatchObject({ status: 200 });
  }

  test('is offered by a consent page that was left open', async () => {
    const attempt = await begin();
    const page = await attempt.browser.open(attempt.client.authorizationUrl());
    skipAhead(31 * 60);
    await finishFrom(await restartOf(await attempt.browser.submit(page)), attempt);
  });

  test('is offered by a callback that comes too late', async () => {
    const attempt = await begin();
    const callback = await attempt.browser.walk(attempt.client.authorizationUrl(), CALLBACK);
    skipAhead(31 * 60);
    await finishFrom(await restartOf(await attempt.browser.open(callback)), attempt);
  });

  test('is offered in another browser, which must give its own consent', async () => {
    const { client, browser } = await begin();
    const other = new ScriptedBrowser();
    const restart = await restartOf(await other.open(await browser.walk(client.authorizationUrl(), CALLBACK)));
    expect(await headingOf(await other.open(restart))).toBe('Connect <bdi>Test client</bdi>?');
    await finishFrom(restart, { client, browser: other });
  });

  test("works by going back, when Cognito's page has had its five minutes", async () => {
    const attempt = await begin();
    const login = await attempt.browser.open(await attempt.browser.walk(attempt.client.authorizationUrl(), COGNITO));
    skipAhead(301);
    expect((await attempt.browser.submit(login)).status).toBe(400);
    await finishFrom(attempt.client.authorizationUrl(), attempt);
  });
});

test.each([
  [{}, {}, null],
  [{ prompt: 'consent' }, {}, null],
  [{ prompt: 'login' }, {}, 'login'],
  [{ prompt: 'consent select_account' }, {}, 'login'],
  [{}, { decision: 'switch-account' }, 'login'],
])('a request with %j and the answer %j reaches Cognito with the prompt %s', async (fields, answers, prompt) => {
  const { client, browser } = await begin();
  const { searchParams } = await browser.walk(client.authorizationUrl(fields), COGNITO, answers);
  expect(searchParams.get('prompt')).toBe(prompt);
});

describe("a company's provider", () => {
  test('is named to Cognito, and its user gets a token for this server', async () => {
    const company = await startLocalServer({ port: 0, identityProvider: 'Okta' });
    const { client } = await begin(company.url);
    const { access_token: token } = await client.redeem(await client.code({}, { username: 'ada' }));
    const status = await statusWith(company.url, token);
    await company.close();
    expect([status, decodeJwt(token)]).toMatchObject([200, { sub: 'Okta_ada', 'cognito:groups': ['local_pool_Okta'] }]);
  });

  test('that fails has its reason logged, and not shown to the client', async () => {
    const { client, browser } = await begin();
    const state = (await browser.walk(client.authorizationUrl(), COGNITO)).searchParams.get('state');
    const failure = { error: 'invalid_request', error_description: 'Invalid SAML response received' };
    const warn = jest.spyOn(logger, 'warn');
    const reply = locationOf(await browser.open(`${CALLBACK}?${new URLSearchParams({ state, ...failure })}`));
    expect([reply.searchParams.get('error'), reply.search.includes('SAML')]).toEqual(['server_error', false]);
    expect(warn.mock.calls[0][1]).toEqual({ reason: failure.error, description: failure.error_description });
  });
});
