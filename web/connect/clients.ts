export interface ClientSetup {
  name: string;
  /** Backticks mark code. */
  steps: string[];
  snippet?: { title: string; text: string };
  /** It calls from its maker's servers, which cannot reach a laptop. */
  hosted?: true;
}

const indented = (config: object): string => JSON.stringify(config, null, 2);

export function clientSetups(url: string): ClientSetup[] {
  const generic = indented({ mcpServers: { 'us-paycheck': { url } } });
  return [
    {
      name: 'Claude',
      steps: [
        'Open Settings, then Connectors, and add a custom connector.',
        'Paste the URL. Leave the client ID and secret empty.',
        'Connect, and sign in.',
      ],
      hosted: true,
    },
    {
      name: 'ChatGPT',
      steps: [
        'Turn on developer mode in the settings for apps and connectors.',
        'Create a connector with the URL, and choose OAuth. Leave the client ID and secret empty.',
        'Connect, and sign in.',
      ],
      hosted: true,
    },
    {
      name: 'Cursor',
      steps: [
        "Add this to the file in your home folder, or to a project's `.cursor/mcp.json`.",
        "Connect it in Cursor's MCP settings.",
      ],
      snippet: { title: '~/.cursor/mcp.json', text: generic },
    },
    {
      name: 'VS Code',
      steps: ['Add this to your workspace.', 'Start the server from that file, and allow the sign-in.'],
      snippet: { title: '.vscode/mcp.json', text: indented({ servers: { 'us-paycheck': { type: 'http', url } } }) },
    },
    {
      name: 'Claude Code',
      steps: ['Add the server.', 'Run `/mcp` in a session to sign in.'],
      snippet: { title: 'Terminal', text: `claude mcp add --transport http us-paycheck ${url}` },
    },
    {
      name: 'Other clients',
      steps: ['Choose the Streamable HTTP transport.', 'Give the URL. Most clients take settings like these.'],
      snippet: { title: 'Configuration', text: generic },
    },
  ];
}
