// Client ID Metadata Documents. The resolver and the fetcher are stand-ins, so no address here is ever dialled.
import { Readable } from 'node:stream';
import { afterEach, beforeEach, describe, expect, jest, test } from '@jest/globals';
import { startLocalServer } from '../../../server/server.ts';
import { memoryRecordStore } from '../../../server/state/memory-records.ts';
import { clientWithId, REDIRECT_URI, statusWith } from '../../support/sign-in.ts';
import { brokerAt, DAY, DOCUMENT_ID, documentAt, documentHost, PUBLIC_ADDRESS, reply, skipAhead } from './broker.ts';

const BASE_URL = 'https://paycheck.example';

let host = null;
let records = null;
let call = null;
beforeEach(() => {
  [host, records] = [documentHost(), memoryRecordStore()];
  call = brokerAt(BASE_URL, { documentNetwork: host.network, records });
});
afterEach(() => jest.restoreAllMocks());

/** The status and the text of the page that a sign-in starts with. */
async function authorize(id = DOCUMENT_ID, redirectUri = REDIRECT_URI, caller = '192.0.2.1') {
  const { searchParams: query } = new URL(clientWithId(BASE_URL, id, redirectUri).authorizationUrl());
  const { statusCode, body } = await call('GET', '/oauth/authorize', { query, headers: { 'x-forwarded-for': caller } });
  return { status: statusCode, text: body.replace(/.*<\/header>|<[^>]*>/gs, '') };
}

const consent = (text = 'Connect Example app?') => ({ status: 200, text: expect.stringContaining(text) });
const refusal = (text, status = 400) => ({ status, text: expect.stringContaining(text) });

function publish(fields, headers) {
  host.answer = (id) => reply(documentAt(id, fields), headers);
}

describe('the id', () => {
  test.each([
    'http://app.example/client.json',
    'https://app.example',
    'https://app.example/',
    'https://app.example?x=/a',
    'https://app.example:8443/client.json',
    'https://user@app.example/client.json',
    'https://user:password@app.example/client.json',
    'https://app.example/client.json#',
    'https://app.example/a/../client.json',
    'https://app.example/a/%2E%2e/client.json',
    'https://app.example/./client.json',
    'https://app.example/a/..?x',
    'https://app.example/a\\client.json',
    'https://app.example/cli\tent.json',
    ' https://app.example/client.json',
    'https://\u0430pp.example/client.json',
    'https://localhost/client.json',
    'https://127.0.0.1/client.json',
    'https://0x7f.0x1/client.json',
    'https://2130706433/client.json',
    'https://[::1]/client.json',
    `https://app.example/${'a'.repeat(1024)}`,
  ])('%.60s is refused before any lookup', async (id) => {
    expect([await authorize(id), host.lookups]).toEqual([refusal('needs HTTPS, a public host name and a path'), []]);
  });

  test.each(['https://app.example:443/client', 'https://App.Example/a..b/.well-known/client?v=2'])(
    '%s is compared with the document as it was written',
    async (id) => {
      host.answer = () => reply(documentAt(id));
      expect(await authorize(id)).toEqual(consent());
    },
  );
});

describe('the host', () => {
  test.each([
    ...['0.0.0.0', '10.1.2.3', '100.64.0.1', '127.0.0.1', '169.254.1.1', '172.31.0.1', '192.168.0.1', '192.0.0.8'],
    ...['198.18.0.1', '203.0.113.1', '224.0.0.1', '240.0.0.1', '255.255.255.255'],
    ...[
      '::',
      '::1',
      'fe80::1%eth0',
      'fd12::1',
      'fec0::1',
      'ff02::1',
      '2001:db8::1',
      '2001::1',
      '::a01:203',
      '::8.8.8.8',
    ],
    ...['::ffff:10.1.2.3', '::ffff:7f00:1', '2002:a01:203::1', '64:ff9b::a01:203', '64:ff9b:1::808:808', 'rubbish'],
  ])('is not contacted if one of its addresses is %s', async (address) => {
    host.addresses = () => [PUBLIC_ADDRESS, address];
    expect([await authorize(), host.fetches]).toEqual([refusal('not on the public internet'), []]);
  });

  test.each([
    [['2606:4700::1', PUBLIC_ADDRESS], PUBLIC_ADDRESS],
    [['2606:4700::1'], '2606:4700::1'],
    [['64:ff9b::808:808'], '64:ff9b::808:808'],
  ])('with the addresses %j is looked up once, and contacted at %s', async (addresses, address) => {
    host.addresses = () => addresses;
    expect(await authorize()).toEqual(consent());
    expect([host.lookups, host.fetches]).toEqual([['app.example'], [{ url: DOCUMENT_ID, address }]]);
  });
});

describe('the document', () => {
  test.each([
    ['another id', { client_id: `${DOCUMENT_ID}/` }, 'exactly its own address'],
    ['no name', { client_name: ' ' }, 'needs a client_name'],
    ['no redirects', { redirect_uris: undefined }, 'redirect_uris must be a list'],
    ['only a plain HTTP redirect', { redirect_uris: ['http://app.example/cb'] }, 'must use HTTPS'],
    ['other redirects', { redirect_uris: ['https://app.example/cb'] }, 'not one that this app registered'],
    ['a secret', { client_secret: 's' }, 'no secret'],
    [
      'a shared-secret method',
      { token_endpoint_auth_method: 'client_secret_post', token_endpoint_auth_methods_supported: ['none'] },
      'no secret',
    ],
    ['signed assertions alone', { token_endpoint_auth_method: 'private_key_jwt' }, 'token_endpoint_auth_method none'],
    ['more than 5 kB', { description: 'x'.repeat(5120) }, 'at most 5120 bytes'],
  ])('is refused for %s', async (_, fields, reason) => {
    publish(fields);
    expect(await authorize()).toEqual(refusal(reason));
  });

  test.each(
    [
      [
        "ChatGPT's methods",
        {
          token_endpoint_auth_method: 'private_key_jwt',
          token_endpoint_auth_methods_supported: ['private_key_jwt', 'none'],
        },
      ],
      [
        'a loopback redirect with no port, and one of no use',
        { redirect_uris: ['other://cb', 'http://127.0.0.1/callback'] },
      ],
      ['a logo and fields of its own', { logo_uri: 'https://app.example/logo.png', own: { a: 1 } }],
      ['a media type of its own', {}, { 'content-type': 'application/client+json; charset=utf-8' }],
    ].map(([name, fields, headers = {}]) => [name, fields, headers]),
  )('is accepted with %s, in one fetch', async (_, fields, headers) => {
    publish(fields, headers);
    expect([await authorize(), host.fetches.length]).toEqual([consent(), 1]);
  });

  test('is read no further than the limit', async () => {
    let sent = 0;
    const endless = function* () {
      for (;;) yield Buffer.alloc(1024, ++sent && ' ');
    };
    host.answer = () => reply(Readable.from(endless(), { highWaterMark: 1 }));
    expect(await authorize()).toEqual(refusal('at most 5120 bytes'));
    expect(sent).toBeLessThan(10);
  });

  test('has its host shown beside the destination, with a warning if all its redirects are loopback', async () => {
    expect(await authorize()).toEqual(consent('app.example. Take care: any program on this computer'));
    publish({ redirect_uris: [REDIRECT_URI, 'https://other.example/cb'] });
    const { text } = await authorize('https://web.example/client', 'https://other.example/cb');
    expect(text).toMatch(/Access goes to\nother\.example\nDescribed by\nweb\.example\n/);
  });

  test.each([
    [undefined, 3600],
    ['public, max-age=1200', 1200],
    ['max-age=1200, no-store', 300],
    ['max-age=31536000', DAY],
  ])('with Cache-Control %s is fetched again after %i s', async (cacheControl, seconds) => {
    publish({}, { 'cache-control': cacheControl });
    skipAhead(0);
    await authorize();
    publish({ client_name: 'Renamed' });
    skipAhead(seconds - 2);
    expect(await authorize()).toEqual(consent());
    skipAhead(2);
    expect(await authorize()).toEqual(consent('Connect Renamed?'));
  });
});

const never = () => new Promise(() => {});
const fail = () => Promise.reject(new Error('Leaked'));

describe.each([
  ['has no name', { addresses: fail }],
  ['has a silent name server', { addresses: never }],
  ['refuses connections', { answer: fail }],
  ['is silent', { answer: never }],
  ['stalls in mid-answer', { answer: () => reply(new Readable({ read() {} })) }],
  ['answers 403', { answer: () => reply('Leaked', {}, 403) }],
  ['answers 503', { answer: () => reply('Leaked', {}, 503) }],
  ['redirects', { answer: (id) => reply(documentAt(id), { location: 'https://other.example/Leaked' }, 302) }],
  ['sends HTML', { answer: () => reply('<html>Leaked</html>', { 'content-type': 'text/html' }) }],
  ['sends half a document', { answer: () => reply('{"Leaked":') }],
])('while the host %s', (_, fault) => {
  function breakHost() {
    const healthy = { addresses: host.addresses, answer: host.answer };
    const timeout = AbortSignal.timeout;
    const impatience = jest.spyOn(AbortSignal, 'timeout').mockImplementation(() => timeout(30));
    Object.assign(host, fault);
    return () => Object.assign(host, healthy, impatience.mockRestore());
  }

  test('a new client gets a page that quotes nothing, and works as soon as the host does', async () => {
    const mend = breakHost();
    const page = await authorize();
    expect([page, page.text.includes('Leaked')]).toEqual([refusal('could not be fetched'), false]);
    mend();
    expect(await authorize()).toEqual(consent());
  });

  test('a known client goes on with its last good copy, and Claude with its pinned entry', async () => {
    await authorize();
    skipAhead(30 * DAY);
    breakHost();
    expect(await authorize()).toEqual(consent());
    const claude = 'https://claude.ai/oauth/mcp-oauth-client-metadata';
    expect(await authorize(claude, 'https://claude.ai/api/mcp/auth_callback')).toEqual(consent('Connect Claude?'));
  });
});

test.each([
  ['https://claude.ai/oauth/claude-code-client-metadata', 'http://localhost:53682/callback', 'Claude Code'],
  ['https://chatgpt.com/oauth/client.json', 'https://chatgpt.com/connector_platform_oauth_redirect', 'ChatGPT'],
  ['https://chatgpt.com/oauth/codex/client.json', 'http://127.0.0.1:42577/callback', 'Codex'],
])('%s is pinned to its own redirects, until its document can be fetched', async (id, redirectUri, name) => {
  host.answer = () => reply('', {}, 404);
  expect(await authorize(id, redirectUri)).toEqual(consent(`Connect ${name}?`));
  expect(await authorize(id, 'https://app.example/cb')).toEqual(refusal('not one that this app registered'));
  publish({ redirect_uris: ['https://app.example/cb'] });
  expect(await authorize(id, 'https://app.example/cb')).toEqual(consent());
});

test('a document may list as many redirects as fit in it', async () => {
  const uris = Array.from({ length: 18 }, (_, index) => `https://app.example/callback/${index}`);
  publish({ redirect_uris: uris });
  expect(await authorize(DOCUMENT_ID, uris.at(-1))).toEqual(consent());
});

test("an operator's pinned entry stands in too, under the same rules for redirects", async () => {
  const entry = { name: 'Ours', redirectUris: [REDIRECT_URI, 'http://app.example/cb'] };
  call = brokerAt(BASE_URL, { documentNetwork: host.network, pinnedClients: { [DOCUMENT_ID]: entry } });
  host.answer = fail;
  expect(await authorize()).toEqual(consent('Connect Ours?'));
  expect(await authorize(DOCUMENT_ID, 'http://app.example/cb')).toEqual(refusal('not one that this app registered'));
});

test.each([
  ['withdrawn', () => reply('', {}, 410)],
  ['spoilt', (id) => reply(documentAt(id, { redirect_uris: [] }))],
])('a document that is %s loses its copy, which a later outage does not bring back', async (_, answer) => {
  await authorize();
  skipAhead(DAY);
  host.answer = answer;
  expect(await authorize()).toEqual(refusal('t be used'));
  host.answer = fail;
  expect(await authorize()).toEqual(refusal('could not be fetched'));
});

test('while the record store is down, nothing is fetched and the client is not blamed', async () => {
  jest.spyOn(records, 'increment').mockRejectedValue(new Error('The store is down'));
  expect([await authorize(), host.lookups]).toEqual([refusal('Try again in a moment', 503), []]);
});

test.each([
  ['for one caller', 20, (index) => [`https://app${index}.example/client`, '192.0.2.1']],
  ['from one host', 90, (index) => [`https://app.example/${index}`, `192.0.2.${index}`]],
  ['in all', 300, (index) => [`https://app${index}.example/client`, `192.0.2.${index % 99}`]],
])('fetches are limited %s, and a known client is not kept out', async (_, limit, requestAt) => {
  await authorize();
  skipAhead(DAY);
  const ask = ([id, caller]) => authorize(id, REDIRECT_URI, caller);
  await Promise.all(Array.from({ length: limit }, (_, index) => ask(requestAt(index))));
  expect(await ask(requestAt(limit))).toEqual(refusal(`At most ${limit} metadata documents`, 429));
  expect([await authorize(), host.fetches.length]).toEqual([consent(), limit + 1]);
});

test("tokens are bound to the address, and need no fetch, so they outlast the document's host", async () => {
  const { url, close } = await startLocalServer({ port: 0, documentNetwork: host.network });
  const [client, other] = [clientWithId(url, DOCUMENT_ID), clientWithId(url, `${DOCUMENT_ID}?other`)];
  const code = await client.code();
  host.answer = fail;
  const stolen = await other.redeem(code);
  const tokens = await client.redeem(code);
  skipAhead(2 * DAY);
  const refreshed = await fetch(`${url}/oauth/token`, {
    method: 'POST',
    headers: { authorization: `Basic ${btoa(`${encodeURIComponent(DOCUMENT_ID)}:`)}` },
    body: new URLSearchParams({ grant_type: 'refresh_token', refresh_token: tokens.refresh_token }),
  });
  const status = await statusWith(url, (await refreshed.json()).access_token);
  await close();
  expect([stolen.error, status, host.lookups.length]).toEqual(['invalid_grant', 200, 1]);
});
