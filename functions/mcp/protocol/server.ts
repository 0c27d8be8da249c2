// The MCP server for HTTP and stdio. The SDK dispatches; this supplies the tools and the view.

import {
  type CallToolRequest,
  type ListToolsResult,
  type ProgressToken,
  ProtocolError,
  ProtocolErrorCode,
  type ReadResourceResult,
  ResourceNotFoundError,
  Server,
  type ServerOptions,
} from '@modelcontextprotocol/server';
import { RequestBudget } from '../../../capabilities/request-budget.ts';
import { CHAT_VIEW, VIEW_ADDRESSES } from '../../../capabilities/tools/chat-view.ts';
import type { ToolListing } from '../../../capabilities/tools/list.ts';
import { loadTool, TOOL_NAMES } from '../../../capabilities/tools/loaders.ts';
import { callTool, type ToolCall, type ToolResult } from '../../../capabilities/tools/tool.ts';
import { excerpt, quote } from '../../../engine/model/errors.ts';
import { extended } from '../../../engine/model/records.ts';
import { INSTRUCTIONS, SERVER_CAPABILITIES, SERVER_INFO } from '../../shared/server-info.ts';

export type Era = 'legacy' | 'modern';

export interface Progress {
  progressToken: ProgressToken;
  progress: number;
  total: number;
}

/** Loads the chat view and the tool list made at build time. Without `tools`, the list is made on first use. */
export type Built = () => Promise<{ chatView?: string | undefined; tools?: ToolListing[] }>;

/** What the tools need from the HTTP endpoint or the stdio server. */
export interface Host extends Omit<ToolCall, 'checkpoint'> {
  built?: Built | undefined;
  /** Awaited between chunks of long work. `progress` is given if the caller asked for it. */
  pause(progress: Progress | undefined): Promise<void>;
  /** Reports a failure on our side, and returns the message that the caller may see. */
  fail(error: unknown): string;
  /** Called with each tool's answer, including one that reports an error. */
  onAnswer?(params: unknown, content: object): void;
}

/** Every progress event repeats its token, so a call with a longer token gets no progress. The protocol allows that. */
const LONGEST_PROGRESS_TOKEN = 1000;

const CACHE_FOR_AN_HOUR = { ttlMs: 3_600_000, cacheScope: 'public' } as const;

const OPTIONS: ServerOptions = {
  capabilities: SERVER_CAPABILITIES,
  instructions: INSTRUCTIONS,
  cacheHints: {
    'server/discover': CACHE_FOR_AN_HOUR,
    'tools/list': CACHE_FOR_AN_HOUR,
    'prompts/list': CACHE_FOR_AN_HOUR,
    'resources/list': CACHE_FOR_AN_HOUR,
    'resources/templates/list': CACHE_FOR_AN_HOUR,
    'resources/read': CACHE_FOR_AN_HOUR,
  },
  // The SDK's validator serves only elicitation, and building it would cost more than a whole call.
  jsonSchemaValidator: {
    getValidator(): never {
      throw new Error('This server elicits nothing');
    },
  },
};

/** 2026-07-28 calls an unknown tool a bad parameter; earlier clients of this interface expect an unknown method. */
const UNKNOWN_TOOL = { legacy: ProtocolErrorCode.MethodNotFound, modern: ProtocolErrorCode.InvalidParams } as const;

async function toolList({ built }: Host): Promise<ListToolsResult> {
  const tools = (await built?.())?.tools ?? (await import('../../../capabilities/tools/list.ts')).listTools();
  return { tools } as ListToolsResult;
}

async function toolResult({ params }: CallToolRequest, era: Era, host: Host): Promise<ToolResult> {
  if (!TOOL_NAMES.includes(params.name)) {
    throw new ProtocolError(UNKNOWN_TOOL[era], `Unknown tool: ${quote(params.name)}. Call tools/list for the names.`);
  }
  const progressToken = params._meta?.progressToken;
  const reports = progressToken !== undefined && String(progressToken).length <= LONGEST_PROGRESS_TOKEN;
  const checkpoint = (progress: number, total: number): Promise<void> =>
    host.pause(reports ? { progressToken, progress, total } : undefined);
  const { budget = new RequestBudget() } = host;
  try {
    const result = await callTool(
      await loadTool(params.name),
      params.arguments,
      extended(host, { checkpoint, budget }),
    );
    host.onAnswer?.(params, result.structuredContent);
    return result;
  } catch (error) {
    throw new ProtocolError(ProtocolErrorCode.InternalError, host.fail(error));
  }
}

/** The view loads nothing and calls only through its host. Empty lists tell the host so. */
const VIEW_META = { ui: { prefersBorder: true, csp: { connectDomains: [], resourceDomains: [] } } };

async function view(uri: string, { built }: Host): Promise<ReadResourceResult> {
  const text = VIEW_ADDRESSES.test(uri) && (await built?.())?.chatView;
  if (!text) throw new ResourceNotFoundError(excerpt(uri));
  return { contents: [{ uri, mimeType: CHAT_VIEW.mimeType, text, _meta: VIEW_META }] };
}

const HANDLERS: Readonly<Record<string, (server: Server, era: Era, host: Host) => void>> = {
  tools(server, era, host): void {
    server.setRequestHandler('tools/list', () => toolList(host));
    server.setRequestHandler('tools/call', (request) => toolResult(request, era, host));
  },
  resources(server, _era, host): void {
    server.setRequestHandler('resources/list', () => ({ resources: host.built ? [CHAT_VIEW] : [] }));
    server.setRequestHandler('resources/templates/list', () => ({ resourceTemplates: [] }));
    server.setRequestHandler('resources/read', ({ params }) => view(params.uri, host));
  },
  prompts(server): void {
    server.setRequestHandler('prompts/list', () => ({ prompts: [] }));
    server.setRequestHandler('prompts/get', () => {
      throw new ProtocolError(ProtocolErrorCode.InvalidParams, 'This server has no prompts');
    });
  },
};

/** Given the `method` of a single request, it saves time by adding only the handlers that the method could need. */
export function createServer(era: Era, host: Host, method?: string): Server {
  const server = new Server(SERVER_INFO, OPTIONS);
  for (const [family, addHandlers] of Object.entries(HANDLERS)) {
    if (method === undefined || method.startsWith(family)) addHandlers(server, era, host);
  }
  return server;
}
