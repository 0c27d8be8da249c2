import { afterEach, expect, test } from '@jest/globals';
import { ReleaseLibrary } from '../../../capabilities/library/release-library.ts';
import { CALIFORNIA, modernHeaders, openServer, rpc, serverForFile, toolCall } from '../../support/mcp.ts';
import { releases } from '../../support/releases.ts';

const records = [];
const auditLog = (record) => records.push(JSON.parse(JSON.stringify(record)));
const { send, rest, mintToken } = await serverForFile({ auditLog });
afterEach(() => records.splice(0));

const by = { event: 'audit', caller: 'local-user' };
const ESTIMATE = { tool: 'calculate_paycheck', capability: 'paycheck.estimate' };
const execute = (capability_id, inputs) => toolCall('execute_calculation', { capability_id, inputs });

test.each([
  ['an answer', toolCall('calculate_paycheck', CALIFORNIA), { ...ESTIMATE, release: '2026.1.0', outcome: 'OK' }],
  [
    'a capability by id',
    execute('States.List', { taxYear: 2027 }),
    { tool: 'execute_calculation', capability: 'states.list', release: '2027.1.0', outcome: 'OK' },
  ],
  [
    'a refusal',
    toolCall('calculate_paycheck', { ...CALIFORNIA, stateSlug: 'atlantis' }),
    { ...ESTIMATE, outcome: 'UNKNOWN_STATE' },
  ],
  [
    'a search',
    toolCall('search_capabilities', { query: 'I earn 78,000' }),
    { tool: 'search_capabilities', outcome: 'OK' },
  ],
  ['an unknown capability', execute('I earn 78,000'), { tool: 'execute_calculation', outcome: 'UNKNOWN_CAPABILITY' }],
  ['an unknown tool', toolCall('I earn 78,000', {}), { outcome: 'INVALID_REQUEST' }],
])('%s leaves one record, with nothing that the caller wrote', async (_, message, record) => {
  await send(message);
  expect(records).toEqual([{ ...by, ...record }]);
});

test('the newer protocol and REST are recorded too, under the user who called', async () => {
  const ann = { authorization: `Bearer ${await mintToken({ user: 'ann' })}` };
  await send(toolCall('calculate_paycheck', CALIFORNIA), {
    ...ann,
    ...modernHeaders('tools/call', 'calculate_paycheck'),
  });
  await rest('paycheck.estimate', CALIFORNIA, ann);
  await rest('paycheck.stub', {}, ann);
  await rest('paycheck.stub', 'not JSON', ann);

  expect(
    records.map(({ caller, tool, capability, release, outcome }) => [caller, tool, capability, release, outcome]),
  ).toEqual([
    ['ann', 'calculate_paycheck', 'paycheck.estimate', '2026.1.0', 'OK'],
    ['ann', undefined, 'paycheck.estimate', '2026.1.0', 'OK'],
    ['ann', undefined, 'paycheck.stub', undefined, 'INVALID_INPUT'],
    ['ann', undefined, 'paycheck.stub', undefined, 'INVALID_REQUEST'],
  ]);
});

test('each call of a batch has its record, and other messages have none', async () => {
  await send([
    toolCall('calculate_paycheck', CALIFORNIA, 1),
    rpc('ping', undefined, 2),
    toolCall('calculate_paycheck', {}, 3),
  ]);
  expect(records.map(({ outcome }) => outcome).sort()).toEqual(['INVALID_INPUT', 'OK']);
});

test('a call over the limit is recorded as that', async () => {
  await using server = await openServer({ auditLog, callsPerMinute: 1 });
  await server.call('list_states', {});
  await server.call('list_states', {});
  await server.rest('states.list', {});
  expect(records.map(({ outcome }) => outcome)).toEqual(['OK', 'RATE_LIMITED', 'RATE_LIMITED']);
});

test('a call that runs out of time is recorded once', async () => {
  let finish = null;
  const bytes = new Promise((resolve) => {
    finish = resolve;
  });
  const stalled = new ReleaseLibrary({ read: () => bytes }, { releases: releases.entries }, 2026);
  await using server = await openServer({ auditLog, releases: stalled, deadlineMs: 300 });
  await server.send(toolCall('calculate_paycheck', CALIFORNIA));
  finish(await releases.store.read('2026.1.0.json'));
  await using patient = await openServer({ auditLog, releases: stalled });
  await patient.send(toolCall('list_states', {}));
  expect(records.map(({ outcome }) => outcome)).toEqual(['TIMEOUT', 'OK']);
});
