// The basic requests and errors, sent over HTTP.
import { describe, expect, test } from '@jest/globals';
import { CALIFORNIA, eventsIn, modernHeaders, rpc, serverForFile, toolCall } from '../../support/mcp.ts';

const { url, post, send, call } = await serverForFile();

const TOOL_NAMES = [
  'calculate_paycheck',
  'list_states',
  'get_state_tax_info',
  'calculate_pay_stub',
  'search_capabilities',
  'inspect_capability',
  'execute_calculation',
  'calculate_household',
  'check_pay_stub',
];

describe('the handshake', () => {
  test.each(['2024-11-05', '2025-03-26', '2025-06-18', '2025-11-25'])('initialize agrees on %s', async (version) => {
    const params = { protocolVersion: version, capabilities: {}, clientInfo: { name: 'curl', version: '1.0' } };
    const response = await post(rpc('initialize', params, 0));

    expect(response.headers.get('content-type')).toBe('application/json');
    expect(response.headers.has('mcp-session-id')).toBe(false);
    expect(await response.json()).toEqual({
      jsonrpc: '2.0',
      id: 0,
      result: {
        protocolVersion: version,
        capabilities: expect.objectContaining({ tools: { listChanged: false } }),
        serverInfo: {
          name: 'us-state-paycheck-calculator-mcp',
          title: 'US State Paycheck Calculator',
          version: '0.3.0',
        },
        instructions: expect.stringContaining('calculate_paycheck'),
      },
    });
  });

  const _meta = {
    'io.modelcontextprotocol/protocolVersion': '2026-07-28',
    'io.modelcontextprotocol/clientInfo': { name: 'docs-example', version: '1.0.0' },
    'io.modelcontextprotocol/clientCapabilities': {},
  };

  test.each([
    ['with _meta', { _meta }],
    ['with headers alone', undefined],
  ])('2026-07-28 discovers, lists and calls %s', async (_, params) => {
    const curl = (method, name?) => ({ ...modernHeaders(method, name), accept: '*/*' });
    const execute = {
      name: 'execute_calculation',
      arguments: { capability_id: 'paycheck.estimate', inputs: CALIFORNIA },
    };

    const discovered = await send(rpc('server/discover', params), curl('server/discover'));
    const listed = await send(rpc('tools/list', params), curl('tools/list'));
    const called = await send(rpc('tools/call', { ...execute, ...params }), curl('tools/call', execute.name));

    expect(discovered.result.supportedVersions).toEqual(['2026-07-28']);
    expect(listed.result.tools.map(({ name }) => name)).toEqual(TOOL_NAMES);
    expect(called.result.structuredContent.result.grossAnnual).toBe(78000);
  });
});

describe('tools/list', () => {
  test('gives read-only tools, with every input described', async () => {
    const { tools } = (await send(rpc('tools/list'))).result;

    expect(tools.map(({ name }) => name)).toEqual(TOOL_NAMES);
    for (const tool of tools) {
      expect(tool.annotations).toEqual({
        readOnlyHint: true,
        destructiveHint: false,
        idempotentHint: true,
        openWorldHint: false,
      });
      expect(tool.outputSchema).toEqual({ type: 'object', anyOf: [expect.anything(), expect.anything()] });
      expect(Object.entries(tool.inputSchema.properties).filter(([, field]) => !field.description)).toEqual([]);
    }
  });

  test('gives the promised titles and required inputs', async () => {
    const [paycheck, list, info] = (await send(rpc('tools/list'))).result.tools;

    expect([paycheck.title, list.title, info.title]).toEqual([
      'Calculate paycheck',
      'List US states',
      'Get state tax info',
    ]);
    expect(info.inputSchema.required).toEqual(['stateSlug']);
    expect(paycheck.inputSchema).toMatchObject({
      type: 'object',
      required: ['stateSlug', 'filingStatus'],
      properties: {
        stateSlug: { type: 'string' },
        grossPerPeriod: { type: 'number', minimum: 0 },
        frequency: { type: 'string', enum: ['weekly', 'biweekly', 'semimonthly', 'monthly', 'annual'] },
        payType: { type: 'string', enum: ['salary', 'hourly'] },
        filingStatus: { type: 'string', enum: ['single', 'married', 'hoh', 'separate'] },
      },
    });
  });
});

describe('the states', () => {
  test('list_states gives all 51, as JSON text and as structured content', async () => {
    const { content, structuredContent } = await call('list_states', {});

    expect(structuredContent.states).toHaveLength(51);
    expect(JSON.parse(content[0].text)).toEqual(structuredContent.states);
    expect(structuredContent.states.slice(0, 2)).toMatchObject([
      { slug: 'alabama', name: 'Alabama', abbr: 'AL', taxKind: 'brackets', noStateIncomeTax: false, flatRate: null },
      { slug: 'alaska', name: 'Alaska', abbr: 'AK', taxKind: 'none', noStateIncomeTax: true, flatRate: null },
    ]);
  });

  test.each([
    ['california', { name: 'California', abbr: 'CA', kind: 'brackets', noTax: false }],
    ['texas', { kind: 'none', noTax: true }],
    ['illinois', { kind: 'flat', noTax: false, flatRate: 0.0495 }],
  ])('get_state_tax_info describes %s', async (stateSlug, expected) => {
    const { content, structuredContent } = await call('get_state_tax_info', { stateSlug });

    expect(structuredContent.state).toMatchObject({ slug: stateSlug, ...expected });
    expect(JSON.parse(content[0].text)).toEqual(structuredContent.state);
  });

  test.each([
    ['CO', 'deductions', { single: 16_100, married: 32_200, hoh: 24_150 }],
    ['IL', 'exemptions', { single: 2925, married: 2925, hoh: 2925 }],
  ])("get_state_tax_info gives the full amount of %s's %s", async (stateSlug, list, amount) => {
    const { state } = (await call('get_state_tax_info', { stateSlug })).structuredContent;

    expect(state[list][0]).toMatchObject({ amount, phasesOut: true });
  });

  test('get_state_tax_info gives brackets, deductions, contributions, certificate fields, sources and status', async () => {
    const { state } = (await call('get_state_tax_info', { stateSlug: 'CA' })).structuredContent;

    expect(state.brackets.single[0].rate).toBe(0.01);
    expect(state.brackets.single.at(-1)).toEqual({ upTo: null, rate: 0.123 });
    expect(state.deductions.map(({ name }) => name)).toContain('Standard deduction');
    expect(state.contributions).toMatchObject([{ id: 'california-sdi', rate: 0.013, excludes: expect.any(Array) }]);
    expect(state.certificate.fields.map(({ name }) => name)).toContain('regularAllowances');
    expect(state.sources[0].title).toEqual(expect.any(String));
    expect(['published', 'projected']).toContain(state.status);
  });
});

describe('calculate_paycheck', () => {
  const texas = { stateSlug: 'texas', grossPerPeriod: 28, frequency: 'weekly', payType: 'hourly', hoursPerWeek: 40 };
  const newYork = { stateSlug: 'new-york', grossPerPeriod: 95000, frequency: 'annual', payType: 'salary' };

  // Federal tax worked out from the 2026 standard deductions (16,100, 32,200, 24,150) and brackets.
  test.each([
    // 78,000 − 16,100 = 61,900: 5,800 + 22% of 11,500.
    [CALIFORNIA, { grossAnnual: 78000, federalAnnual: 8330, socialSecurityAnnual: 4836 }],
    // 78,000 − 4,680 − 3,120 − 16,100 = 54,100; Social Security on 74,880.
    [
      { ...CALIFORNIA, pretax401kPct: 0.06, healthPretax: 120 },
      { pretaxAnnual: 7800, federalAnnual: 6614, socialSecurityAnnual: 4642.56 },
    ],
    // 58,240 − 24,150 = 34,090: 1,770 + 12% of 16,390.
    [
      { ...texas, filingStatus: 'hoh' },
      { grossAnnual: 58240, federalAnnual: 3736.8, stateAnnual: 0 },
    ],
    // 95,000 − 32,200 = 62,800: 2,480 + 12% of 38,000.
    [
      { ...newYork, filingStatus: 'married' },
      { federalAnnual: 7040, medicareAnnual: 1377.5 },
    ],
    // 95,000 − 9,500 − 150 − 32,200 = 53,150: 2,480 + 12% of 28,350.
    [
      { ...newYork, filingStatus: 'married', pretax401kPct: 0.1, hsaPretax: 150 },
      { pretaxAnnual: 9650, federalAnnual: 5882 },
    ],
  ])('answers %j', async (args, expected) => {
    expect((await call('calculate_paycheck', args)).structuredContent.result).toMatchObject(expected);
  });

  test('gives the promised text and fields, and names its tables', async () => {
    const { content, structuredContent } = await call('calculate_paycheck', { ...CALIFORNIA, pretax401kPct: 0.1 });

    expect(content[0].text).toMatch(
      /^State: California \(CA\)\nGross \(annual\): \$78,000\.00\nFederal tax: \$6,614\.00\nState tax: \$\d,\d{3}\.\d\d\nSocial Security: \$4,836\.00\nMedicare: \$1,131\.00\nState payroll contributions: \$1,014\.00\nNet \(annual\): \$[\d,.]+\nNet per period: \$[\d,.]+\nEffective tax rate: \d\d\.\d%\n.*Tax tables: 2026\.1\.0$/s,
    );
    expect(structuredContent).toMatchObject({
      state: { slug: 'california', name: 'California', abbr: 'CA' },
      result: {
        taxableFederalAnnual: 54100,
        statePayrollAnnual: 1014,
        marginalFederal: 0.22,
        perPeriod: { federal: 254.38, socialSecurity: 186, medicare: 43.5, statePayroll: 39, pretax: 300 },
      },
      tables: { version: '2026.1.0', sha256: expect.stringMatching(/^[0-9a-f]{64}$/) },
      engineVersion: '0.3.0',
    });
  });

  test('answers as events when only those are accepted', async () => {
    const response = await post(toolCall('calculate_paycheck', CALIFORNIA, 7), { accept: 'text/event-stream' });
    const text = await response.text();

    expect(response.headers.get('content-type')).toBe('text/event-stream');
    expect(response.headers.get('cache-control')).toBe('no-cache');
    expect(text).toMatch(/^event: message\ndata: \{.*\}\n\nevent: done\ndata: \[DONE\]\n\n$/);
    expect(JSON.parse(eventsIn(text)[0].data)).toEqual(await send(toolCall('calculate_paycheck', CALIFORNIA, 7)));
  });
});

describe('errors', () => {
  test.each([
    [
      'get_state_tax_info',
      { stateSlug: 'Puerto Rico!' },
      'INVALID_INPUT',
      "Invalid input for get_state_tax_info: stateSlug must be lowercase letters and hyphens, e.g. 'new-york'",
    ],
    [
      'calculate_paycheck',
      { ...CALIFORNIA, grossPerPeriod: -50, frequency: 'annual', payType: 'hourly' },
      'INVALID_INPUT',
      "Invalid input for calculate_paycheck:\n- grossPerPeriod: grossPerPeriod must be greater than 0\n- frequency: frequency 'annual' is not valid when payType='hourly'",
    ],
    [
      'calculate_paycheck',
      { ...CALIFORNIA, stateSlug: 'puertorico' },
      'UNKNOWN_STATE',
      "Unknown state slug: 'puertorico'. Call list_states for the full set of valid slugs.",
    ],
    [
      'calculate_paycheck',
      { ...CALIFORNIA, grossPerPeriod: 95000, frequency: 'weekly', payType: 'hourly', hoursPerWeek: 40 },
      'INVALID_INPUT',
      "Invalid input for calculate_paycheck:\n- grossPerPeriod: grossPerPeriod is the hourly wage when payType='hourly'; value looks too high",
    ],
    [
      'calculate_paycheck',
      { ...CALIFORNIA, hoursPerWeek: 200, pretax401kPct: 6, healthPretax: -1 },
      'INVALID_INPUT',
      'Invalid input for calculate_paycheck:\n- hoursPerWeek: hoursPerWeek must be between 0 and 168\n- pretax401kPct: pretax401kPct must be between 0 and 0.25; it is a fraction, so 6% is 0.06. For a higher rate, list the 401k in deductions with a fraction\n- healthPretax: healthPretax cannot be negative',
    ],
  ])('%s refuses %j', async (name, args, code, text) => {
    const { _meta: _forTheChatView, ...result } = await call(name, args);

    expect(result).toEqual({
      isError: true,
      content: [{ type: 'text', text }],
      structuredContent: { error: { code, message: text, http_status: 400, fields: expect.any(Array) } },
    });
  });

  test('a missing token gets 401, the place of the metadata and the scope to ask for', async () => {
    const response = await post(rpc('tools/list'), { authorization: undefined });

    expect(response.status).toBe(401);
    expect(response.headers.get('www-authenticate')).toBe(
      `Bearer resource_metadata="${url}/.well-known/oauth-protected-resource", scope="${url}/mcp/use"`,
    );
    expect(await response.json()).toEqual({
      error: 'invalid_token',
      error_description: 'Missing or expired access token',
    });
  });
});
