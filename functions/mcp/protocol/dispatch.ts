import { classifyInboundRequest, type JSONRPCMessage } from '@modelcontextprotocol/server';
import { isRecord } from '../../../engine/model/records.ts';
import type { HttpRequest, HttpResponse } from '../../shared/http.ts';
import { MODERN_PROTOCOL_VERSION } from '../../shared/server-info.ts';
import { serveLegacy } from './legacy.ts';
import { withParsedArguments } from './messages.ts';
import { serveModern, withRequiredMeta } from './modern.ts';
import type { Host } from './server.ts';

function isLegacy(body: unknown, headers: HttpRequest['headers']): boolean {
  const version = headers['mcp-protocol-version'];
  // Such a request is never legacy, and the SDK's handler will classify it itself. Doing so twice slows every call.
  if (version === MODERN_PROTOCOL_VERSION && isRecord(body) && 'method' in body && 'id' in body) return false;
  const { kind } = classifyInboundRequest({
    httpMethod: 'POST',
    body,
    protocolVersionHeader: version,
    mcpMethodHeader: headers['mcp-method'],
    mcpNameHeader: headers['mcp-name'],
  });
  return kind === 'legacy';
}

/**
 * Hands a parsed body to the SDK under the protocol version that it speaks, and passes the JSON of each reply to `onReply`.
 * If the SDK's answer is anything but a JSON reply with HTTP 200, it is returned instead, to be sent as it is.
 */
export async function dispatch(
  sent: unknown,
  headers: HttpRequest['headers'],
  host: Host,
  onReply: (json: string) => void,
): Promise<HttpResponse | undefined> {
  const version = headers['mcp-protocol-version'];
  const body = Array.isArray(sent)
    ? sent.map(withParsedArguments)
    : withRequiredMeta(withParsedArguments(sent), version);
  if (isLegacy(body, headers)) {
    await serveLegacy([body].flat() as JSONRPCMessage[], version, host, onReply);
    return undefined;
  }
  // A body that is valid under no version comes here too, and the SDK says what is wrong with it.
  const response = await serveModern(body, headers, host);
  if (response.status !== 200 || response.headers['content-type'] !== 'application/json') return response;
  onReply(response.body);
  return undefined;
}
