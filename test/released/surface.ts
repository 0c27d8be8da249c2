// The names that a program can depend on, seen from outside and written as one fact a line. Later versions may add lines.
import { CALIFORNIA, rpc, toolCall } from '../support/messages.ts';

const unique = (facts) => [...new Set(facts)];

/** Each field's path and type. Schemas and examples describe inputs, which have facts of their own. */
function shapeOf(value, path) {
  if (Array.isArray(value)) return [`${path}: list`, ...value.flatMap((item) => shapeOf(item, `${path}[]`))];
  if (value === null) return [];
  if (typeof value !== 'object') return [`${path}: ${typeof value}`];
  if (/schema$|example$|^GET \/openapi.json \.paths\..*\.post$/i.test(path)) return [`${path}: object`];
  const fields = Object.entries(value).flatMap(([key, field]) => shapeOf(field, `${path}.${key}`));
  // An input that has gained a second form still has its first.
  return [...fields, ...(value.anyOf ?? []).flatMap((form) => shapeOf(form, path))];
}

function inputsOf({ properties = {}, required = [], items, enum: values = [] }, path) {
  const fields = Object.entries(properties).flatMap(([key, field]) => [
    `${path}.${key}`,
    ...(required.includes(key) ? [] : [`${path}.${key} is optional`]),
    ...inputsOf(field, `${path}.${key}`),
  ]);
  return [
    ...values.map((value) => `${path} takes ${value}`),
    ...fields,
    ...(items ? inputsOf(items, `${path}[]`) : []),
  ];
}

const PIN = { calculation_version: '2026.1.0' };
const JOB = { ...CALIFORNIA, ...PIN };

const TOOL_CALLS = [
  ['calculate_paycheck', JOB],
  ['calculate_paycheck', {}],
  ['list_states', PIN],
  ['get_state_tax_info', { stateSlug: 'california', ...PIN }],
  ['calculate_pay_stub', { ...JOB, payDate: '2026-03-13' }],
  // With no locality, this one has a warning.
  ['calculate_pay_stub', { ...JOB, stateSlug: 'ohio', payDate: '2026-03-13' }],
  ['search_capabilities', { query: 'tax on my yacht', ...PIN }],
  ['inspect_capability', { capability_id: 'paycheck.estimate', ...PIN }],
  ['execute_calculation', { capability_id: 'paycheck.estimate', inputs: CALIFORNIA, ...PIN }],
];

/** The list of tools leaves out rare inputs, which these tools take as their capabilities do. */
const CAPABILITY_OF_TOOL = {
  calculate_paycheck: 'paycheck.estimate',
  calculate_pay_stub: 'paycheck.stub',
  calculate_household: 'household.estimate',
  check_pay_stub: 'paycheck.check',
};

const ROUTES = [
  'GET /',
  'GET /mcp',
  'DELETE /mcp',
  'OPTIONS /mcp',
  'POST /mcp',
  'GET /api/v1/calc/paycheck.estimate',
  'POST /api/v1/calc/paycheck.estimate',
  'GET /.well-known/oauth-protected-resource',
  'GET /.well-known/oauth-protected-resource/mcp',
  'GET /.well-known/oauth-authorization-server',
  'GET /.well-known/paycheck-capabilities.json',
  'GET /.well-known/mcp-compatibility.json',
  'GET /openapi.json',
  'GET /llms.txt',
  'HEAD /llms.txt',
  'GET /releases/manifest.json',
  'GET /releases/2026.1.0.json',
  'GET /releases/2027.1.0.replay.json',
  'POST /oauth/register',
  'GET /oauth/authorize',
  'POST /oauth/consent',
  'GET /oauth/callback',
  'POST /oauth/token',
  'POST /oauth/revoke',
  'GET /no-such-path',
];

async function routeFacts(url, route) {
  const [method, path] = route.split(' ');
  const response = await fetch(url + path, { method });
  const type = response.headers.get('content-type')?.split(';')[0];
  const text = await response.text();
  // A release's own content is held still by its hash.
  const isDocument = type === 'application/json' && text && !path.startsWith('/releases/2');
  return [
    `${route} ${response.status} ${type ?? ''}`.trim(),
    ...(isDocument ? shapeOf(JSON.parse(text), `${route} `) : []),
  ];
}

export function poster(url, token) {
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
  return async (path, body, accept = 'application/json') =>
    (await fetch(url + path, { method: 'POST', headers: { ...headers, accept }, body: JSON.stringify(body) })).text();
}

/** The tools in their order, what each takes and gives, and what each public route answers. */
export async function serverFacts(url, token) {
  const send = async (message) => JSON.parse(await poster(url, token)('/mcp', message)).result;
  const { tools } = await send(rpc('tools/list'));
  const facts = tools.flatMap(({ name, inputSchema }, index) => [
    `tool ${index + 1} is ${name}`,
    ...inputsOf(inputSchema, `${name} input`),
  ]);
  for (const [name, capability_id] of Object.entries(CAPABILITY_OF_TOOL)) {
    const { structuredContent } = await send(toolCall('inspect_capability', { capability_id }));
    facts.push(...inputsOf(structuredContent.input_schema, `${name} input`));
  }
  for (const [name, args] of TOOL_CALLS) facts.push(...shapeOf(await send(toolCall(name, args)), `${name} gives `));
  for (const route of ROUTES) facts.push(...(await routeFacts(url, route)));
  return unique(facts.map((fact) => fact.replaceAll(url, '')));
}

export function exportFacts(library, engine, { exports, bin }) {
  const namesIn = (module, from) => Object.entries(module).map(([name, value]) => `${from} ${typeof value} ${name}`);
  return [
    ...Object.keys(exports).map((path) => `package exports ${path}`),
    ...Object.keys(bin).map((name) => `package runs ${name}`),
    ...namesIn(library, 'us-paycheck'),
    ...namesIn(engine, 'us-paycheck/engine'),
  ];
}

/** Every subcommand and its flags. `help(...words)` gives what `us-paycheck WORDS --help` prints. */
export async function commandFacts(help, words = []) {
  const text = await help(...words);
  const flags = text.match(/^ {2}(-\w, )?--[\w-]+/gm).flatMap((line) => line.match(/-[\w-]+/g));
  const listed = words.join() === 'calc' ? /^ {2}[a-z]+\.\w+/gm : /(?<=^Commands:[\s\S]*)^ {2}(?!help)[a-z]+/gm;
  const facts = flags.map((flag) => ['us-paycheck', ...words, flag].join(' '));
  for (const name of text.match(listed) ?? []) facts.push(...(await commandFacts(help, [...words, name.trim()])));
  return facts;
}
