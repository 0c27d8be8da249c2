import { afterAll, afterEach, describe, expect, jest, test } from '@jest/globals';
import { ScriptedBrowser } from '../../../cli/sign-in/scripted-browser.ts';
import { startLocalServer } from '../../../server/server.ts';
import recorded from '../../released/0.1.0/data-folder.json' with { type: 'json' };
import { serveRecordedFolder } from '../../released/data-folder.ts';
import { clientWithId, REDIRECT_URI, register, registeredClient, signIn } from '../../support/sign-in.ts';
import { brokerAt, DAY, skipAhead } from './broker.ts';

const { url, close } = await startLocalServer({ port: 0 });
afterAll(close);
afterEach(() => jest.restoreAllMocks());

const UNACCEPTABLE = [
  ['plain HTTP', 'http://example.com/cb'],
  ['a look-alike of loopback', 'http://localhost.example.com/cb'],
  ['a script', 'javascript:alert(1)'],
  ['a fragment', 'https://example.com/cb#x'],
  ['a user name', 'https://claude.ai@example.com/cb'],
  ['an unknown scheme', 'someapp://callback'],
  ['a number', 7],
];

test.each([
  ['no redirect', undefined],
  ['an empty list of redirects', []],
  ...UNACCEPTABLE.map(([name, uri]) => [`only ${name}`, [uri]]),
])('refuses %s', async (_, uris) => {
  expect(await register(url, { redirect_uris: uris })).toMatchObject({ status: 400, error: 'invalid_redirect_uri' });
});

test('keeps as many redirects as fit in a registration', async () => {
  const uris = Array.from({ length: 18 }, (_, index) => `https://app.example/callback/${index}`);
  expect(await register(url, { redirect_uris: uris })).toMatchObject({ status: 201, redirect_uris: uris });
});

test('keeps the acceptable redirects, answers with those, and sends nobody to the others', async () => {
  const answer = await register(url, { redirect_uris: [...UNACCEPTABLE.map(([, uri]) => uri), REDIRECT_URI] });
  expect(answer).toMatchObject({ status: 201, redirect_uris: [REDIRECT_URI] });

  const client = clientWithId(url, answer.client_id);
  expect(await client.redeem(await client.code())).toMatchObject({ status: 200 });
  const page = await new ScriptedBrowser().open(client.authorizationUrl({ redirect_uri: 'someapp://callback' }));
  expect([page.status, page.headers.get('location')]).toEqual([400, null]);
});

test('refuses an oversized body and names the limit', async () => {
  const answer = await register(url, { redirect_uris: [REDIRECT_URI], logo_uri: 'x'.repeat(8192) });
  expect(answer).toMatchObject({ status: 413, error_description: expect.stringContaining('8192') });
});

test('makes every client public, and gives a repeat the same id', async () => {
  const { id } = await registeredClient(url);
  const answer = await register(url, {
    client_name: 'Test client',
    redirect_uris: [REDIRECT_URI],
    token_endpoint_auth_method: 'private_key_jwt',
    grant_types: ['authorization_code', 'urn:ietf:params:oauth:grant-type:device_code'],
    scope: '',
  });
  expect(answer).toMatchObject({ status: 201, client_id: id, token_endpoint_auth_method: 'none' });
  expect(answer).not.toHaveProperty('client_secret');
});

describe('new clients are limited', () => {
  function registrar(options) {
    const call = brokerAt(url, options);
    let named = 0;
    const status = async (hops, name = `App ${named++}`) => {
      const body = JSON.stringify({ client_name: name, redirect_uris: [REDIRECT_URI] });
      return (await call('POST', '/oauth/register', { body, headers: { 'x-forwarded-for': hops } })).statusCode;
    };
    const accepted = async (count, hopsOf) => {
      const statuses = await Promise.all(Array.from({ length: count }, (_, index) => status(hopsOf(index))));
      return statuses.filter((each) => each === 201).length;
    };
    return { status, accepted };
  }

  test('for each address and in all, and no known client is kept out', async () => {
    const { status, accepted } = registrar();
    await status('192.0.2.1', 'Known');
    expect(await accepted(610, (index) => `203.0.113.${index % 50}`)).toBe(599);
    expect([await status('192.0.2.2'), await status('192.0.2.2', 'Known')]).toEqual([429, 201]);
  });

  test.each([
    ['before the hop that API Gateway adds', false, (index) => `10.0.0.${index}, 192.0.2.1`, 60],
    ['before the hop that CloudFront adds', true, (index) => `10.0.0.${index}, 192.0.2.1, 198.51.100.1`, 60],
    ['within one IPv6 subnet', true, (index) => `2001:db8::${index}, 198.51.100.1`, 60],
    ['while going around CloudFront', true, (index) => `10.0.0.${index}, 192.0.2.1`, 180],
  ])('so that a caller who varies an address %s leaves room for others', async (_, behindCloudFront, hopsOf, most) => {
    const { status, accepted } = registrar({ behindCloudFront });
    expect(await accepted(most + 10, hopsOf)).toBe(most);
    expect(await status(behindCloudFront ? '192.0.2.2, 198.51.100.1' : '192.0.2.2')).toBe(201);
  });

  test("so that nobody uses up another's share by claiming their address", async () => {
    const { status, accepted } = registrar({ behindCloudFront: true });
    expect(await accepted(61, () => '192.0.2.2, 192.0.2.1')).toBe(60);
    expect(await status('192.0.2.2, 198.51.100.1')).toBe(201);
  });
});

describe('a client', () => {
  const signsIn = async (client) => (await client.redeem(await client.code())).status;

  test('that nobody uses is forgotten a week after it last registered', async () => {
    const [unused, repeated] = [await registeredClient(url, 'Unused'), await registeredClient(url, 'Repeated')];
    skipAhead(6 * DAY);
    await registeredClient(url, 'Repeated');
    skipAhead(2 * DAY);
    expect(await unused.refresh('any')).toMatchObject({ status: 401, error: 'invalid_client' });
    expect(await signsIn(repeated)).toBe(200);
  });

  test('that has signed in is there after ten idle years, even if it registered again', async () => {
    const { client } = await signIn(url);
    await registeredClient(url);
    skipAhead(3650 * DAY);
    expect(await signsIn(client)).toBe(200);
  });

  test('that version 0.1 stored is there when its folder is next opened, years later', async () => {
    jest.spyOn(Date, 'now').mockReturnValue(Date.parse(recorded.recordedAt) + 1000 * DAY * 1000);
    await using server = await serveRecordedFolder(recorded);
    expect(await signsIn(clientWithId(server.url, recorded.signedIn.client_id))).toBe(200);
  });
});
