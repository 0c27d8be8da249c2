import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { finished } from 'node:stream/promises';
import { afterAll, beforeEach, expect, jest, test } from '@jest/globals';
import { PROOF_HEADER } from '../../functions/shared/caller-proof.ts';
import { createGateway } from '../../server/gateway/gateway.ts';
import { installStreamingRuntime } from '../../server/gateway/lambda-runtime.ts';
import { listenOnLoopback } from '../../server/gateway/loopback-server.ts';

const LIMIT = 1_048_576;
const [authorizer, mcp] = [jest.fn(), jest.fn()];
const named = (body) => async () => ({ statusCode: 200, body });
const lambdas = { authorizer, mcp, oauth: named('oauth'), site: named('site') };
const verdict = (Effect) => ({ policyDocument: { Statement: [{ Effect }] }, context: { proof: 'genuine' } });

async function start({ requestTimeoutMs, integrationTimeoutMs } = {}) {
  const server = await listenOnLoopback(0, requestTimeoutMs);
  server.serve(createGateway(server.url, lambdas, integrationTimeoutMs));
  afterAll(server.close);
  return server.url;
}

installStreamingRuntime();
const url = await start();
// Each has one short wait, so that a slow machine cannot trip the other.
const impatientWithClients = await start({ requestTimeoutMs: 200 });
const impatientWithFunctions = await start({ integrationTimeoutMs: 50 });

beforeEach(() => {
  authorizer.mockResolvedValue(verdict('Allow'));
  mcp.mockReset().mockImplementation((_event, stream) => stream.end('mcp'));
});

const open = (options = {}) => request(url, { method: 'POST', path: '/mcp', agent: false, ...options });
const responseTo = async (outgoing) => (await once(outgoing, 'response'))[0];
const post = (init = {}, base = url) => fetch(`${base}/mcp`, { method: 'POST', ...init });

test.each([
  ['POST', '/mcp', 'mcp'],
  ['POST', '/mcp/', 'mcp'],
  ['GET', '/mcp', 'site'],
  ['OPTIONS', '/mcp', 'site'],
  ['POST', '/api/v1/calc/paycheck.estimate', 'mcp'],
  ['POST', '/api/v1/calc/a/b', 'site'],
  ['GET', '/.well-known/oauth-protected-resource/mcp', 'oauth'],
  ['GET', '/xwell-known/oauth-protected-resource', 'site'],
  ['POST', '/oauth/token', 'oauth'],
  ['POST', '//example.com/mcp', 'site'],
  ['GET', '/', 'site'],
])('%s %s goes to the %s function', async (method, path, target) => {
  expect(await text(await responseTo(open({ method, path }).end()))).toBe(target);
});

test('HEAD /mcp with no token gets the challenge, which is how Gemini CLI asks for it', async () => {
  authorizer.mockRejectedValue(new Error('Unauthorized'));
  const response = await post({ method: 'HEAD' });
  expect([response.status, response.headers.get('www-authenticate')]).toEqual([
    401,
    expect.stringContaining('resource_metadata='),
  ]);
});

test.each([
  [{ host: 'localhost:3000', origin: 'http://localhost:6274' }, 200],
  [{ origin: url }, 200],
  [{ host: 'example.com' }, 403],
  [{ host: 'localhost.example.com' }, 403],
  [{ origin: 'https://example.com' }, 403],
  [{ origin: 'http://127.0.0.1.example.com' }, 403],
  [{ origin: 'null' }, 403],
])('a request with %j gets %i', async (headers, status) => {
  expect((await responseTo(open({ headers }).end())).statusCode).toBe(status);
});

test.each([
  ['a refused token', 401, () => Promise.reject(new Error('Unauthorized')), 'resource_metadata='],
  ['a Deny', 403, async () => verdict('Deny'), 'insufficient_scope'],
  ['a failing authorizer', 503, () => Promise.reject(new Error('Down')), /^$/],
])('%s gets %i and never reaches the function', async (_, status, decide, challenge) => {
  authorizer.mockImplementation(decide);
  const response = await post();
  expect(response.status).toBe(status);
  expect(response.headers.get('www-authenticate') ?? '').toMatch(challenge);
  expect(mcp).not.toHaveBeenCalled();
});

test("the authorizer's proof replaces one that the caller sent", async () => {
  await post({ headers: { [PROOF_HEADER]: 'forged' } });
  expect(mcp.mock.calls[0][0].headers[PROOF_HEADER]).toBe('genuine');
});

test.each([
  ['throws', () => Promise.reject(new Error('Broken')), url],
  ['ends without a write', (_event, stream) => stream.end(), url],
  ['never answers', () => {}, impatientWithFunctions],
])('a function that %s gives 504', async (_, handler, base) => {
  mcp.mockImplementation(handler);
  expect((await post({}, base)).status).toBe(504);
});

test('a body at the limit is served, and one byte more gets a 413 that names it', async () => {
  expect((await post({ body: 'x'.repeat(LIMIT) })).status).toBe(200);
  const response = await post({ body: 'x'.repeat(LIMIT + 1) });
  expect([response.status, await response.text()]).toEqual([413, expect.stringContaining(String(LIMIT))]);
});

test("a REST caller gets the 413 in REST's shape", async () => {
  const response = await fetch(`${url}/api/v1/calc/states.list`, { method: 'POST', body: 'x'.repeat(LIMIT + 1) });
  expect((await response.json()).error).toMatchObject({ code: 'PAYLOAD_TOO_LARGE', http_status: 413 });
});

test("hanging up before the function's first write ends its stream too", async () => {
  const outgoing = open().end();
  const stream = await new Promise((resolve) => mcp.mockImplementation((_event, given) => resolve(given)));
  await once(outgoing.destroy(), 'error');
  // A whole exchange later, the server has seen the first client leave.
  await fetch(url);
  stream.write('late');
  await new Promise((resolve) => stream.on('close', resolve));
  expect(stream.writableFinished).toBe(false);
});

test('a body of no stated length gets its 413 before it ends', async () => {
  const outgoing = open();
  outgoing.write('x'.repeat(LIMIT + 1));
  expect((await responseTo(outgoing)).statusCode).toBe(413);
  outgoing.destroy();
});

test("a frame arrives while the function still runs, and hanging up ends the function's stream", async () => {
  mcp.mockImplementation((_event, stream) => {
    awslambda.HttpResponseStream.from(stream, { statusCode: 202, headers: { 'x-kind': 'stream' } }).write('first');
  });
  const response = await responseTo(open().end());
  expect([response.statusCode, response.headers['x-kind']]).toEqual([202, 'stream']);
  expect(String(await once(response, 'data'))).toBe('first');

  const stream = mcp.mock.calls[0][1];
  response.destroy();
  await new Promise((resolve) => stream.on('close', resolve));
  expect(stream.writableFinished).toBe(false);
});

test.each([
  ['headers', 'POST /mcp HTTP/1.1\r\nHost: localhost\r\n'],
  ['body', 'POST /mcp HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{'],
])('a client that stalls in its %s gets 408', async (_, start) => {
  const socket = connect(Number(new URL(impatientWithClients).port), '127.0.0.1');
  socket.write(start);
  expect(await text(socket)).toMatch(/^HTTP\/1.1 408/);
});

test('an idle connection is kept for longer than any calculation takes', async () => {
  const response = await fetch(url);
  expect(response.headers.get('keep-alive')).toBe('timeout=300');
});

test("a client that stops reading is cut off, which ends the function's stream", async () => {
  const server = await listenOnLoopback(0, 200);
  const body = new Readable({ read: () => body.push(Buffer.alloc(LIMIT)) });
  server.serve(async () => ({ status: 200, headers: {}, body }));

  const response = await responseTo(request(server.url, { agent: false }).end());

  await expect(finished(body)).rejects.toThrow('Premature close');
  response.destroy();
  await server.close();
});
