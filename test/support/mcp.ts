import { afterAll } from '@jest/globals';
import { startLocalServer } from '../../server/server.ts';
import { toolCall } from './messages.ts';
import { releases } from './releases.ts';

export { CALIFORNIA, eventsIn, modernHeaders, rpc, toolCall } from './messages.ts';

/** So that a busy machine is never cut short by a limit that its test is not about. */
const NO_LIMITS = { callsPerMinute: 1e6, deadlineMs: 120_000 };

/** A local server and the ways to call it. A header given as undefined is not sent. */
export async function openServer(options = {}) {
  const server = await startLocalServer({ port: 0, ...NO_LIMITS, releases, ...options });
  const token = await server.mintToken();
  const post = (body, headers = {}, path = '/mcp') => {
    const all = {
      authorization: `Bearer ${token}`,
      'content-type': 'application/json',
      accept: 'application/json, text/event-stream',
      ...headers,
    };
    return fetch(server.url + path, {
      method: 'POST',
      headers: Object.fromEntries(Object.entries(all).filter(([, value]) => value !== undefined)),
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });
  };
  const send = async (body, headers?) => (await post(body, headers)).json();
  const call = async (name, args, headers?) => (await send(toolCall(name, args), headers)).result;
  const rest = (id, inputs, headers?) => post(inputs, headers, `/api/v1/calc/${id}`);
  return { ...server, token, post, send, call, rest, [Symbol.asyncDispose]: server.close };
}

/** One server for a whole test file. */
export async function serverForFile(options?) {
  const server = await openServer(options);
  afterAll(() => server.close());
  return server;
}
