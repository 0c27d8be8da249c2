// Clients that leave, or never finish.
import { once } from 'node:events';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, expect, test } from '@jest/globals';
import { CALIFORNIA, rpc } from '../support/mcp.ts';
import { begin, CONNECTIONS, overConnections, send } from './support/client.ts';
import { serverProcess } from './support/server-process.ts';

const { ask, child } = serverProcess();
afterAll(child.stop);

/** A server's first call fetches its signing keys, over a connection to itself that it then keeps. */
async function startWarm(options) {
  const { url, tokens } = await ask('startLocal', options);
  await send(url, tokens[0], { body: rpc('ping') });
  return { url, token: tokens[0] };
}

const { url, token } = await startWarm({ callsPerMinute: 1e9 });
const hasty = await startWarm({ deadlineMs: 100 });
const OWN_SOCKETS = 2;

const everyState = (id) =>
  rpc(
    'tools/call',
    {
      name: 'execute_calculation',
      arguments: { capability_id: 'paycheck.compare', inputs: { scenario: CALIFORNIA, allStates: true } },
      _meta: { progressToken: id },
    },
    id,
  );
const LONG_BATCH = Array.from({ length: 20 }, (_, id) => everyState(id));

/** The server's activity once it has stopped changing and no client's socket is open, or else after 30 s. */
async function atRest() {
  let now = await ask('activity');
  for (let poll = 0; poll < 150; poll++) {
    const before = now;
    await sleep(200);
    now = await ask('activity');
    if (now.work === before.work && now.sockets <= OWN_SOCKETS) break;
  }
  return now;
}

/** The work that `action` leaves done, once nothing is held open. */
async function workOf(action) {
  const before = await ask('activity');
  await action();
  const { work, sockets, timers } = await atRest();
  expect(sockets).toBeLessThanOrEqual(OWN_SOCKETS);
  expect(timers).toBe(0);
  expect(child.output).toBe('');
  return work - before.work;
}

const wholeBatch = LONG_BATCH.length * (await workOf(() => send(url, token, { body: everyState(1) })));

test('clients that hang up in mid-stream leave nothing open, and their work stops', async () => {
  const work = await workOf(() =>
    overConnections(0, CONNECTIONS, async () => {
      const [response] = await once(begin(url, token, { body: LONG_BATCH }), 'response');
      response.destroy();
    }),
  );

  expect(work).toBeGreaterThan(0);
  expect(work / CONNECTIONS).toBeLessThan(wholeBatch / 4);
});

test('work for a client that left before any answer stops at the deadline', async () => {
  const work = await workOf(async () => {
    const { work: idle } = await ask('activity');
    const outgoing = begin(hasty.url, hasty.token, { body: LONG_BATCH, headers: { accept: 'application/json' } });
    outgoing.on('error', () => {});
    while (!outgoing.destroyed && (await ask('activity')).work === idle);
    outgoing.destroy();
  });

  expect(work).toBeLessThan(wholeBatch / 2);
});

const HEAD = 'POST /mcp HTTP/1.1\r\nHost: localhost\r\n';

/** How each begins, what it then sends now and again, and the status that it gets. */
const TRICKLES = [
  ['', '', '408'],
  [HEAD, 'X-More: 1\r\n', '408'],
  [`${HEAD}Content-Length: 9999\r\n\r\n`, ' ', '408'],
  [`${HEAD}Transfer-Encoding: chunked\r\n\r\n`, '1\r\n \r\n', '408'],
  [`${HEAD}Content-Length: 9999999\r\n\r\n`, ' ', '413'],
];

/** Never closes its side: it ends only when the server cuts it off. */
function trickle([start, drop]) {
  const socket = connect(Number(new URL(url).port), '127.0.0.1');
  const dripping = setInterval(() => socket.write(drop), 700);
  let answer = '';
  socket
    .on('error', () => {})
    .on('data', (data) => {
      answer += data;
    });
  socket.write(start);
  return new Promise((resolve) => socket.on('close', () => resolve(answer.split(' ')[1]))).finally(() =>
    clearInterval(dripping),
  );
}

test('clients that trickle are cut off, and others are served meanwhile', async () => {
  const clients = Array(40).fill(TRICKLES).flat();

  await workOf(async () => {
    const statuses = Promise.all(clients.map(trickle));
    expect((await send(url, token, { body: everyState(1) })).status).toBe(200);
    expect(await statuses).toEqual(clients.map(([, , status]) => status));
  });
});
