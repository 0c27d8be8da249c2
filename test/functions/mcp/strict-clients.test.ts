import { describe, expect, test } from '@jest/globals';
import { CAPABILITY_IDS, DIRECT_TOOLS } from '../../../capabilities/loaders.ts';
import { CAPABILITIES } from '../../../capabilities/registry.ts';
import { CALIFORNIA, modernHeaders, rpc, serverForFile, toolCall } from '../../support/mcp.ts';

const VIEW = '<!doctype html><title>Paycheck</title>';
const { post, send, call } = await serverForFile({ chatView: VIEW });
const { tools } = (await send(rpc('tools/list'))).result;

function* nodesOf(schema) {
  yield schema;
  const { properties = {}, items, anyOf = [], additionalProperties } = schema;
  for (const child of [...Object.values(properties), items, ...anyOf, additionalProperties]) {
    if (typeof child === 'object') yield* nodesOf(child);
  }
}

test('every input schema has properties on each object, and no reference or exclusive bound', async () => {
  const inspected = [];
  for (const capability_id of CAPABILITY_IDS) inspected.push(await call('inspect_capability', { capability_id }));
  const schemas = [
    ...tools.map((tool) => tool.inputSchema),
    ...inspected.map((each) => each.structuredContent.input_schema),
  ];

  for (const schema of schemas) {
    expect(JSON.stringify(schema)).not.toMatch(/"(\$ref|\$defs|exclusiveM\w+)"/);
    expect([...nodesOf(schema)].filter(({ type, properties }) => type === 'object' && !properties)).toEqual([]);
  }
});

test('the loaders agree with what each capability declares', () => {
  expect(CAPABILITIES.map(({ id }) => id)).toEqual(CAPABILITY_IDS);
  expect(new Map(CAPABILITIES.filter(({ tool }) => tool).map(({ tool, id }) => [tool, id]))).toEqual(DIRECT_TOOLS);
});

const HELLO = { protocolVersion: '2025-11-25', capabilities: {}, clientInfo: { name: 'test', version: '1' } };

describe.each([
  ['before 2026-07-28', () => ({}), ['initialize', HELLO]],
  ['under 2026-07-28', modernHeaders, ['server/discover']],
])('%s', (_, headersFor, handshake) => {
  const ask = (method, params?) => send(rpc(method, params), headersFor(method, params?.uri ?? params?.name));

  test('templates and prompts are listed, as none', async () => {
    expect((await ask('resources/templates/list')).result.resourceTemplates).toEqual([]);
    expect((await ask('prompts/list')).result.prompts).toEqual([]);
    expect((await ask('prompts/get', { name: 'any' })).error.code).toBe(-32602);
  });

  test('the server declares MCP Apps, and its view declares that it needs no network', async () => {
    const { capabilities } = (await ask(...handshake)).result;
    const [{ uri }] = (await ask('resources/list')).result.resources;
    const [{ _meta }] = (await ask('resources/read', { uri })).result.contents;

    expect(capabilities.extensions).toEqual({ 'io.modelcontextprotocol/ui': {} });
    expect(_meta.ui.csp).toEqual({ connectDomains: [], resourceDomains: [] });
  });

  test('the view that the tools name is listed and read, under an older address too', async () => {
    const [{ uri, mimeType }] = (await ask('resources/list')).result.resources;
    const named = tools.filter(({ _meta }) => _meta?.ui.resourceUri === uri).map(({ name }) => name);

    expect(named).toEqual([...DIRECT_TOOLS.keys()].filter((name) => name.startsWith('calculate_')));
    expect(mimeType).toBe('text/html;profile=mcp-app');
    for (const address of [uri, 'ui://us-paycheck/paycheck-0.0.1.html']) {
      const { contents } = (await ask('resources/read', { uri: address })).result;
      expect(contents).toMatchObject([{ uri: address, mimeType, text: VIEW }]);
    }
    expect((await ask('resources/read', { uri: 'ui://other/view.html' })).error.message).toMatch(/not found/i);
  });

  test('arguments may come as JSON text', async () => {
    const { result } = await ask('tools/call', { name: 'calculate_paycheck', arguments: JSON.stringify(CALIFORNIA) });

    expect(result.structuredContent.result.federalAnnual).toBe(8330);
  });
});

test.each([
  ['an answer', CALIFORNIA],
  ['a refusal', {}],
  ['bad params', 5],
])('under 2026-07-28, %s is the same when the header names the tool in Base64', async (_, args) => {
  const [plain, encoded] = await Promise.all(
    ['calculate_paycheck', `=?base64?${btoa('calculate_paycheck')}?=`].map(async (name) => {
      const response = await post(toolCall('calculate_paycheck', args), modernHeaders('tools/call', name));
      return [response.status, response.headers.get('content-type'), await response.text()];
    }),
  );

  expect(encoded).toEqual(plain);
});
