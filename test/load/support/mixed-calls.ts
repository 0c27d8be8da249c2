// Request number n, and what must come back. Its pay and its id are its own, so no other request's answer will do.
import { CAPABILITIES, findCapability } from '../../../capabilities/registry.ts';
import { findTool } from '../../../capabilities/tools/list.ts';
import { callTool } from '../../../capabilities/tools/tool.ts';
import { eventsIn, modernHeaders, rpc, toolCall } from '../../support/messages.ts';
import { shipped } from '../../support/releases.ts';
import {
  household,
  householdInJuly,
  itemisedStub,
  job,
  payOf,
  pick,
  specialStub,
  stateOf,
  stub,
  wholeHousehold,
} from '../../support/workloads.ts';

const byId = (capability_id, inputs) => ['execute_calculation', { capability_id, inputs }];
const times = (count, question) => Array(count).fill(question);
const inDecember = (n) => ({ ...job(n), payDate: '2026-12-04' });

// The lengths of this list, of the states and of WAYS share no factor, so each question is asked in every way.
const QUESTIONS = [
  ...times(162, (n) => ['calculate_paycheck', job(n)]),
  ...times(30, (n) => ['calculate_paycheck', { ...job(n), calculation_version: pick(shipped.entries, n).version }]),
  ...times(50, (n) => ['calculate_pay_stub', stub(n)]),
  ...times(25, (n) => ['calculate_pay_stub', itemisedStub(n)]),
  ...times(5, (n) => ['calculate_pay_stub', { ...stub(n), stateSlug: 'PA', locality: pick(['460101', '010101'], n) }]),
  ...times(30, (n) => ['calculate_paycheck', { ...job(n), stateSlug: 'atlantis', [`field${n}`]: 1 }]),
  ...times(20, (n) => ['calculate_paycheck', { ...job(n), calculation_version: `1.0.${n}` }]),
  ...times(10, (n) => byId('paycheck.batch', { rows: [job(n), { id: n }] })),
  ...times(10, (n) => byId('employer.cost', job(n))),
  ...times(8, (n) => ['check_pay_stub', { ...stub(n), actual: { gross: payOf(n) } }]),
  ...times(5, (n) => ['get_state_tax_info', { stateSlug: stateOf(n) }]),
  ...times(2, (n) => ['calculate_household', household(n)]),
  ...times(8, (n) => ['calculate_pay_stub', specialStub(n)]),
  ...times(2, (n) => ['calculate_household', wholeHousehold(n)]),
  (n) => ['calculate_household', { ...wholeHousehold(n), explain: true }],
  (n) => byId('paycheck.year', { ...inDecember(n), holidayPay: 'after', detail: 'summary' }),
  (n) => byId('employer.cost', { ...job(n), hireDate: '2026-11-02', terminationDate: '2026-12-15' }),
  () => ['list_states', {}],
  (n) => ['search_capabilities', { query: `bonus ${n}`, limit: 2 }],
  (n) => ['inspect_capability', { capability_id: pick(CAPABILITIES, n).id, detail_level: 'summary' }],
  (n) => ['check_pay_stub', { ...stub(n), actual: { federal: 400 } }],
  (n) => byId('household.w4', householdInJuly(n)),
  (n) => byId('paycheck.batch', { capability: 'paycheck.stub', rows: [stub(n), itemisedStub(n)] }),
  (n) => byId('paycheck.compare', { scenarios: [job(n), job(n + 1)] }),
  (n) => byId('paycheck.gross_up', { ...job(n), grossPerPeriod: null, netPerPeriod: payOf(n) }),
  (n) => byId('paycheck.year', inDecember(n)),
  (n) => byId('paycheck.year', { ...inDecember(n), events: [{ date: '2026-12-10', stateSlug: stateOf(n + 1) }] }),
  (n) => byId('localities.search', { stateSlug: pick(['michigan', 'kentucky'], n), limit: 1 + (n % 5) }),
  () => byId('tables.list', {}),
  () => byId('tables.diff', { from: '2026.1.0', to: '2027.1.0', jurisdiction: 'texas' }),
];

const questionOf = (n) => pick(QUESTIONS, n)(n);

/** Those of which some question so far has had an answer, and not a refusal. */
export const answeredCapabilities = new Set();

/** The same question, answered here with no server and no other call in between. */
async function answerAlone([name, args]) {
  const { content, structuredContent } = await callTool(findTool(name), args, { releases: shipped });
  answeredCapabilities.add(structuredContent.capability);
  return { text: content[0].text, data: structuredContent };
}

const gist = ({ id, result, error }) =>
  result ? { id, text: result.content[0].text, data: result.structuredContent } : { id, code: error.code };

function readFrames(text) {
  const events = eventsIn(text);
  const messages = events.slice(0, -1).map(({ data }) => JSON.parse(data));
  const tokens = messages.slice(0, -1).map(({ params }) => params.progressToken);
  const reply = gist(messages.at(-1));
  return { ...reply, strayFrames: tokens.filter((token) => token !== reply.id).length, last: events.at(-1).data };
}

const overMcp = (isModern, streams) => async (n) => {
  const [name, args] = questionOf(n);
  return {
    headers: { ...(isModern && modernHeaders('tools/call', name)), ...(streams && { accept: 'text/event-stream' }) },
    body: rpc('tools/call', { name, arguments: args, ...(streams && { _meta: { progressToken: n } }) }, n),
    read: streams ? readFrames : (text) => gist(JSON.parse(text)),
    expected: [
      200,
      { id: n, ...(await answerAlone([name, args])), ...(streams && { strayFrames: 0, last: '[DONE]' }) },
    ],
  };
};

async function overRest(n) {
  const [name, args] = questionOf(n);
  // The catalog's two tools have no REST form.
  if (name.endsWith('capability') || name.endsWith('capabilities')) return overMcp(false, false)(n);
  const { data } = await answerAlone([name, args]);
  return {
    path: `/api/v1/calc/${findCapability(args.capability_id ?? name).id}`,
    body: args.inputs ?? args,
    read: JSON.parse,
    expected: [data.error?.http_status ?? 200, data],
  };
}

/** Every batch uses the same ids, as separate clients do. */
async function inBatch(n) {
  return {
    body: [toolCall(...questionOf(n), 1), toolCall('no_such_tool', {}, 2)],
    read: (text) => JSON.parse(text).map(gist),
    expected: [
      200,
      [
        { id: 1, ...(await answerAlone(questionOf(n))) },
        { id: 2, code: -32601 },
      ],
    ],
  };
}

function refused(n) {
  const [headers, expected] = pick(
    [
      [{ authorization: 'Bearer no' }, [401, 'invalid_token']],
      [{ accept: 'text/html' }, [400, n]],
    ],
    n,
  );
  const read = (text) => JSON.parse(text).id ?? JSON.parse(text).error;
  return { headers, body: rpc('ping', {}, n), read, expected };
}

const WAYS = [
  ...times(4, overMcp(false, false)),
  ...times(2, overMcp(false, true)),
  overMcp(true, false),
  overMcp(true, true),
  ...times(3, overRest),
  inBatch,
  refused,
];

export const mixedCall = (n) => pick(WAYS, n)(n);
