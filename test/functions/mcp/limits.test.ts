import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from '@jest/globals';
import { ReleaseLibrary } from '../../../capabilities/library/release-library.ts';
import { memoryRecordStore } from '../../../server/state/memory-records.ts';
import { CALIFORNIA, eventsIn, modernHeaders, openServer, rpc, toolCall } from '../../support/mcp.ts';
import { releases } from '../../support/releases.ts';

const paycheck = (id) => toolCall('calculate_paycheck', CALIFORNIA, id);
const libraryReading = (read) => new ReleaseLibrary({ read }, { releases: releases.entries }, 2026);

describe('the limit on calls', () => {
  test('one user gets 429 while another is served', async () => {
    await using server = await openServer({ callsPerMinute: 2 });
    const other = { authorization: `Bearer ${await server.mintToken({ user: 'other' })}` };

    const served = [await server.post(paycheck(1)), await server.post(paycheck(2))];
    const refused = await server.post(paycheck(30), { accept: 'text/event-stream' });
    const wait = Number(refused.headers.get('retry-after'));

    expect([...served, refused, await server.post(paycheck(1), other)].map(({ status }) => status)).toEqual([
      200, 200, 429, 200,
    ]);
    expect(wait).toBeGreaterThan(0);
    expect(wait).toBeLessThanOrEqual(60);
    expect(await refused.json()).toEqual({
      jsonrpc: '2.0',
      id: 30,
      error: { code: -32000, message: 'Too Many Requests', data: { retryAfterSeconds: wait, reason: 'rate_limited' } },
    });
  });

  test('each call of a batch counts, and REST shares the count', async () => {
    await using server = await openServer({ callsPerMinute: 3 });

    const batch = await server.post([paycheck(1), paycheck(2), paycheck(3)]);
    const refused = await server.rest('paycheck.estimate', CALIFORNIA);

    expect([batch.status, refused.status, refused.headers.has('retry-after')]).toEqual([200, 429, true]);
    expect((await refused.json()).error).toMatchObject({ code: 'RATE_LIMITED', http_status: 429 });
  });

  test('a batch that is over the limit by itself is told to shrink, not to retry, and uses none of it', async () => {
    await using server = await openServer({ callsPerMinute: 2 });

    const refused = await server.post([paycheck(1), paycheck(2), paycheck(3)]);

    expect([refused.status, refused.headers.has('retry-after')]).toEqual([400, false]);
    expect((await refused.json()).error.message).toContain('Send a smaller batch');
    expect((await server.post([paycheck(1), paycheck(2)])).status).toBe(200);
  });

  test.each([
    ['down', () => Promise.reject(new Error('down'))],
    ['silent', () => new Promise(() => {})],
  ])('a call is served when the counter is %s', async (_, increment) => {
    await using server = await openServer({ deadlineMs: 10_000, records: { ...memoryRecordStore(), increment } });

    expect((await server.post(rpc('ping'))).status).toBe(200);
  });
});

describe('the deadline', () => {
  const timeout = { code: -32001, message: 'Upstream timeout', data: { reason: 'timeout' } };

  test('a call that outlasts it gets 504, under either protocol and REST', async () => {
    await using server = await openServer({ deadlineMs: 30, releases: libraryReading(() => new Promise(() => {})) });

    for (const headers of [{}, { accept: 'text/event-stream' }, modernHeaders('tools/call', 'calculate_paycheck')]) {
      const response = await server.post(paycheck(31), headers);
      expect([response.status, await response.json()]).toEqual([504, { jsonrpc: '2.0', id: 31, error: timeout }]);
    }
    const rest = await server.rest('paycheck.estimate', CALIFORNIA);
    expect([rest.status, (await rest.json()).error.code]).toEqual([504, 'TIMEOUT']);
  });

  test('a batch keeps the results that were finished, and the rest time out under their own ids', async () => {
    const read = (name) => (name.startsWith('2026') ? releases.store.read(name) : new Promise(() => {}));
    const library = libraryReading(read);
    await library.loadDefault();
    await using server = await openServer({ deadlineMs: 3000, releases: library });
    const stuck = toolCall('calculate_paycheck', { ...CALIFORNIA, taxYear: 2027 }, 'stuck');

    expect(await server.send([paycheck(1), stuck, paycheck(3)])).toMatchObject([
      { id: 1, result: { structuredContent: { result: { federalAnnual: 8330 } } } },
      { id: 'stuck', error: timeout },
      { id: 3, error: timeout },
    ]);
  });

  /** Tables that block the thread for `ms` at the 500th look at their states: after a batch's first progress, and before its end. */
  async function stallingOnce(ms) {
    const { release, stamp } = await releases.loadDefault();
    let looks = 0;
    function get() {
      if (++looks === 500) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
      return release.states;
    }
    const library = libraryReading(releases.store.read);
    library.load = async () => ({ stamp, release: Object.defineProperty({ ...release }, 'states', { get }) });
    return library;
  }

  test('a stream that has begun ends with the timeout as a frame', async () => {
    await using server = await openServer({ deadlineMs: 3000, releases: await stallingOnce(3000) });
    const args = { capability_id: 'paycheck.batch', inputs: { rows: Array(1000).fill(CALIFORNIA) } };

    const response = await server.post(
      rpc('tools/call', { name: 'execute_calculation', arguments: args, _meta: { progressToken: 1 } }, 9),
    );
    const events = eventsIn(await response.text());

    expect(JSON.parse(events[0].data).method).toBe('notifications/progress');
    expect(JSON.parse(events.at(-2).data)).toEqual({ jsonrpc: '2.0', id: 9, error: timeout });
    expect(events.at(-1).event).toBe('done');
  });
});

describe('what one request may cost', () => {
  const run = (capability_id, inputs, id) => toolCall('execute_calculation', { capability_id, inputs }, id);
  const errorOf = ({ result }) => result.structuredContent.error;

  test('the calls past its work are refused without running, and the others are answered', async () => {
    await using server = await openServer();
    // Each is charged in full and then fails at once, which keeps the test quick.
    const costly = (id) =>
      run('paycheck.compare', { scenario: { ...CALIFORNIA, stateSlug: 'guam' }, allStates: true }, id);

    const replies = await server.send([...Array.from({ length: 19 }, (_, id) => costly(id)), paycheck(19)]);

    expect(replies.map((reply) => errorOf(reply)?.code)).toEqual([
      ...Array(11).fill('UNKNOWN_STATE'),
      ...Array(8).fill('REQUEST_TOO_COSTLY'),
      undefined,
    ]);
    expect(errorOf(replies[11]).message).toContain('smaller batch');
  });

  test('an answer that would take it past 5 MB is left out, naming detail, and a summary still fits', async () => {
    await using server = await openServer();
    const rows = Array(1000).fill({ a: 1, b: 1, c: 1 });
    const calls = [1, 2, 3, 4, 5, 6, 7].map((id) =>
      run('paycheck.batch', { rows, ...(id === 7 && { detail: 'summary' }) }, id),
    );

    const text = await (await server.post(calls)).text();
    const errors = JSON.parse(text).map(errorOf);

    expect(text.length).toBeLessThan(5_050_000);
    expect([errors[0], errors[5].message, errors[6]]).toEqual([
      undefined,
      expect.stringContaining('detail'),
      undefined,
    ]);
  });
});

describe('the tables', () => {
  test.each([
    ['missing', () => Promise.reject(new Error('no such key'))],
    ['altered', async (name) => Buffer.from(String(await releases.store.read(name)).replace('0.062', '0.052'))],
  ])('a release that is %s gives 503 and no figure until it is restored', async (_, brokenRead) => {
    let read = brokenRead;
    await using server = await openServer({ releases: libraryReading((name) => read(name)) });
    const attempts = () =>
      Promise.all([
        server.post(paycheck(5)),
        server.post(paycheck(5), modernHeaders('tools/call', 'calculate_paycheck')),
        server.rest('paycheck.estimate', CALIFORNIA),
        fetch(`${server.url}/releases/2026.1.0.json`),
      ]);

    const refused = await attempts();
    read = releases.store.read;
    const served = await attempts();

    expect(refused.map(({ status }) => status)).toEqual([503, 503, 503, 503]);
    expect(await refused[0].json()).toEqual({
      jsonrpc: '2.0',
      id: 5,
      error: { code: -32603, message: 'Table release 2026.1.0 is missing or altered', data: { reason: 'unavailable' } },
    });
    expect(served.map(({ status }) => status)).toEqual([200, 200, 200, 200]);
  });

  test('a release is read once, however many calls wait for it', async () => {
    const reads = [];
    const read = (name) => reads.push(name) && sleep(20).then(() => releases.store.read(name));
    await using server = await openServer({ releases: libraryReading(read) });

    await Promise.all([1, 2, 3].map((id) => server.post(paycheck(id))));

    expect(reads).toEqual(['2026.1.0.json']);
  });

  test('an unexpected failure is 500 with -32603, and its message is withheld', async () => {
    const broken = libraryReading(releases.store.read);
    broken.load = () => Promise.reject(new TypeError('pay of 3000 broke it'));
    await using server = await openServer({ releases: broken });

    const response = await server.post(paycheck(6));

    expect([response.status, await response.json()]).toEqual([
      500,
      { jsonrpc: '2.0', id: 6, error: { code: -32603, message: 'Internal error' } },
    ]);
  });
});
