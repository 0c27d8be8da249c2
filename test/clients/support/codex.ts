// Codex CLI, with a stand-in for OpenAI's Responses API.
import { newComputer } from './computer.ts';
import { startModel } from './model.ts';
import { CODEX } from './programs.js';

const configFor = (modelUrl) => `
model = "stand-in"
model_provider = "stand-in"
check_for_update_on_startup = false
web_search = "disabled"
cli_auth_credentials_store = "file"
mcp_oauth_credentials_store = "file"
analytics.enabled = false
feedback.enabled = false
otel = { exporter = "none", trace_exporter = "none", metrics_exporter = "none" }
features = { apps = false, plugins = false, shell_tool = false, shell_snapshot = false }
model_providers.stand-in = { name = "Stand-in", base_url = "${modelUrl}/v1", wire_api = "responses" }
`;

const namespaceIn = ({ tools }) => tools.find(({ name }) => name.startsWith('mcp__'));
const resultIn = ({ input }) => input.find(({ type }) => type === 'function_call_output')?.output;

/** Calls the tool, and ends the turn once it has the result. */
function eventsFor(request, { name, args }) {
  const item = resultIn(request)
    ? { type: 'message', role: 'assistant', content: [{ type: 'output_text', text: 'Done.' }] }
    : {
        type: 'function_call',
        call_id: 'call',
        namespace: namespaceIn(request)?.name,
        name,
        arguments: JSON.stringify(args),
      };
  return [
    { type: 'response.created', response: { id: 'response' } },
    { type: 'response.output_item.done', item },
    { type: 'response.completed', response: { id: 'response' } },
  ];
}

export async function useCodex(mcpUrl, call) {
  await using model = await startModel((request) => eventsFor(request, call));
  const computer = newComputer({ '.codex/config.toml': configFor(model.url) });
  await computer.run(CODEX, ['mcp', 'add', 'us-paycheck', '--url', mcpUrl]);
  // Without this, Codex leaves a server out of the first turn if it is slow to connect.
  const waitForServer = ['--config', 'mcp_servers.us-paycheck.required=true'];
  await computer.run(CODEX, ['exec', '--skip-git-repo-check', ...waitForServer, 'What is my take-home pay?']);

  const { description, tools } = namespaceIn(model.requests[0]);
  return {
    signIns: computer.signIns,
    prompt: description,
    tools: tools.map(({ name, description, parameters }) => ({ name, description, inputSchema: parameters })),
    result: resultIn(model.requests.at(-1)),
  };
}
