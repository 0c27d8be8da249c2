// Gemini CLI, with a stand-in for Google's Gemini API.
import { newComputer } from './computer.ts';
import { startModel } from './model.ts';
import { GEMINI } from './programs.js';

const settingsFor = (mcpUrl) => ({
  general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
  privacy: { usageStatisticsEnabled: false },
  telemetry: { enabled: false },
  security: { auth: { selectedType: 'gemini-api-key' } },
  tools: { useRipgrep: false },
  mcpServers: { 'us-paycheck': { type: 'http', url: mcpUrl, oauth: { enabled: true }, trust: true } },
});

const PREFIX = 'mcp_us-paycheck_';

const resultIn = ({ contents }) =>
  contents.flatMap(({ parts }) => parts).find((part) => part.functionResponse)?.functionResponse.response;

/** Calls the tool, and ends the turn once it has the result. */
function eventsFor(request, { name, args }) {
  const part = resultIn(request) ? { text: 'Done.' } : { functionCall: { name: PREFIX + name, args } };
  return [{ candidates: [{ content: { role: 'model', parts: [part] }, finishReason: 'STOP' }] }];
}

export async function useGemini(mcpUrl, call) {
  await using model = await startModel((request) => eventsFor(request, call));
  const computer = newComputer(
    { '.gemini/settings.json': JSON.stringify(settingsFor(mcpUrl)) },
    {
      GEMINI_API_KEY: 'stand-in',
      GOOGLE_GEMINI_BASE_URL: model.url,
      GEMINI_CLI_TRUST_WORKSPACE: 'true',
      GEMINI_CLI_NO_RELAUNCH: 'true',
      GEMINI_FORCE_FILE_STORAGE: 'true',
    },
  );
  await computer.run(GEMINI, ['--model', 'stand-in', '--prompt', 'What is my take-home pay?'], '[Y/n]');

  const [{ contents, tools }] = model.requests;
  return {
    signIns: computer.signIns,
    prompt: contents.flatMap(({ parts }) => parts.map(({ text }) => text)).join('\n'),
    tools: tools[0].functionDeclarations
      .filter(({ name }) => name.startsWith(PREFIX))
      .map(({ name, description, parametersJsonSchema }) => ({
        name: name.slice(PREFIX.length),
        description,
        inputSchema: parametersJsonSchema,
      })),
    result: resultIn(model.requests.at(-1)).output,
  };
}
