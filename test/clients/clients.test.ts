// Real client programs against the local server. Only their models are stand-ins.
import { beforeAll, describe, expect, test } from '@jest/globals';
import { TOKEN_PATTERN } from '../../functions/oauth/secrets.ts';
import { INSTRUCTIONS } from '../../functions/shared/server-info.ts';
import { documentHost, reply } from '../functions/oauth/broker.ts';
import { CALIFORNIA, rpc, serverForFile } from '../support/mcp.ts';
import { useCodex } from './support/codex.ts';
import { useGemini } from './support/gemini.ts';

// chatgpt.com is reported to refuse cloud hosts, so Codex must get in by its pinned entry.
const refusingHost = Object.assign(documentHost(), { answer: () => reply('', {}, 403) });
const server = await serverForFile({ documentNetwork: refusingHost.network, chatView: '<!doctype html>' });
const mcpUrl = `${server.url}/mcp`;

const TOOL = 'calculate_paycheck';
const { tools } = (await server.send(rpc('tools/list'))).result;

/** Each field's path, with its description. */
function fieldsOf({ description, properties = {}, items, anyOf = [] }, path = '') {
  const children = Object.entries({ ...anyOf, ...properties, ...(items && { '[]': items }) });
  return [[path, description], ...children.flatMap(([name, child]) => fieldsOf(child, `${path}/${name}`))];
}

// Codex shows its model the structured answer alone, and Gemini CLI the text alone.
describe.each([
  {
    client: 'Codex CLI',
    use: useCodex,
    clientId: /^https:\/\/chatgpt\.com\/oauth\/codex\/client\.json$/,
    args: CALIFORNIA,
    shownOf: ({ structuredContent }) => JSON.stringify(structuredContent),
  },
  {
    client: 'Gemini CLI',
    use: useGemini,
    clientId: TOKEN_PATTERN,
    // Gemini CLI adds this field to every tool's schema, and passes it on to the server.
    args: { ...CALIFORNIA, wait_for_previous: true },
    shownOf: ({ content }) => content[0].text,
  },
])('$client', ({ use, clientId, args, shownOf }) => {
  const seen = {};
  beforeAll(async () => {
    Object.assign(seen, await use(mcpUrl, { name: TOOL, args }));
  });

  test('signs in once, for this server and its scope', () => {
    expect(seen.signIns).toMatchObject([
      { client_id: expect.stringMatching(clientId), resource: mcpUrl, scope: `${mcpUrl}/use` },
    ]);
  });

  test("shows its model the server's instructions, whole", () => {
    expect(seen.prompt).toContain(INSTRUCTIONS);
  });

  test.each(tools)('shows its model $name, with every field and description', ({ name, description, inputSchema }) => {
    const shown = seen.tools.find((tool) => tool.name === name);
    expect(shown.description).toBe(description);
    expect(Object.fromEntries(fieldsOf(shown.inputSchema))).toMatchObject(Object.fromEntries(fieldsOf(inputSchema)));
  });

  test('brings the whole answer to a call back to its model', async () => {
    const answer = await server.call(TOOL, args);
    expect(answer.structuredContent.result.federalAnnual).toBe(8330);
    expect(seen.result).toContain(shownOf(answer));
  });
});
