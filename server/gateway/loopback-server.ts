// An HTTP server that only this computer can use: it refuses other sites' pages, oversized bodies and stalled clients.
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { badRequest, forbidden, type HttpError, tooLarge } from '../../functions/mcp/http-error.ts';
import { type HttpRequest, type HttpResponse, jsonResponse, MAX_BODY_BYTES } from '../../functions/shared/http.ts';
import { describeError, LOG_EVENTS, logger } from '../../functions/shared/logger.ts';

export type Answer = HttpResponse<string | Buffer | Readable>;
export type Responder = (request: HttpRequest) => Promise<Answer>;

export interface LoopbackServer {
  /** The origin, on 127.0.0.1. */
  url: string;
  /** Requests wait until this is called, since most responders need `url` first. */
  serve(responder: Responder): void;
  close(): Promise<void>;
}

// Any port will do: a tunnel changes it, and MCP Inspector calls from a page on its own.
const LOCAL_HOST = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/i;

const TOO_LARGE = tooLarge();

// With Node's five seconds, a long calculation outlasts the timer, which then cuts off a request that came meanwhile.
const IDLE_CONNECTION_MS = 300_000;

function refusalOf({
  headers: { host = '', origin, 'content-length': length },
  url,
}: IncomingMessage): HttpError | null {
  // A site can point its own name at 127.0.0.1, or call from a page that the user has open.
  if (!LOCAL_HOST.test(host)) return forbidden('Host must be localhost or 127.0.0.1');
  if (origin !== undefined && !LOCAL_HOST.test(origin.replace(/^https?:\/\//, ''))) {
    return forbidden('Origin must be a page on localhost or 127.0.0.1');
  }
  if (!url?.startsWith('/')) return badRequest('The request target must be a path');
  return Number(length) > MAX_BODY_BYTES ? TOO_LARGE : null;
}

/** In the shape that the MCP function would give it. */
function refuse({ url }: IncomingMessage, refusal: HttpError): Answer {
  return url?.startsWith('/api/') ? refusal.toRestResponse() : refusal.toRpcResponse(null);
}

/** Gives undefined past the limit. The rest is read and dropped, as closing on a sender would cost it the answer. */
function readBody(incoming: IncomingMessage): Promise<string | undefined> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    incoming.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size > MAX_BODY_BYTES) resolve(undefined);
      else chunks.push(chunk);
    });
    incoming.on('end', () => resolve(Buffer.concat(chunks).toString()));
    incoming.on('error', reject);
  });
}

async function answerTo(incoming: IncomingMessage, responder: Promise<Responder>): Promise<Answer> {
  const refusal = refusalOf(incoming);
  if (refusal) return refuse(incoming, refusal);
  const body = await readBody(incoming);
  if (body === undefined) return refuse(incoming, TOO_LARGE);
  const { pathname: path, searchParams: query } = new URL(`http://localhost${incoming.url}`);
  const headers = Object.fromEntries(Object.entries(incoming.headers).map(([name, value]) => [name, String(value)]));
  try {
    return await (await responder)({ method: incoming.method ?? 'GET', path, query, headers, body });
  } catch (error) {
    logger.error('Could not answer a request', { event: LOG_EVENTS.internalError, ...describeError(error) });
    return jsonResponse(502, { message: 'Internal server error' });
  }
}

async function send(outgoing: ServerResponse, { status, headers, body }: Answer): Promise<void> {
  outgoing.statusCode = status;
  outgoing.setHeaders(new Map(Object.entries(headers)));
  if (typeof body === 'string' || Buffer.isBuffer(body)) outgoing.end(body);
  // If the client hangs up, this destroys the body, which stops whatever is writing it.
  else await pipeline(body, outgoing);
}

/** A client that takes longer than `requestTimeoutMs` to send its request gets 408. One that stops reading is cut off. */
export async function listenOnLoopback(port: number, requestTimeoutMs = 10_000): Promise<LoopbackServer> {
  let serve: LoopbackServer['serve'] = () => {};
  const responder = new Promise<Responder>((resolve) => {
    serve = resolve;
  });
  const timeouts = {
    requestTimeout: requestTimeoutMs,
    connectionsCheckingInterval: requestTimeoutMs / 10,
    keepAliveTimeout: IDLE_CONNECTION_MS,
  };
  const server = createServer(timeouts, async (incoming, outgoing) => {
    try {
      const answer = await answerTo(incoming, responder);
      await send(outgoing.setTimeout(requestTimeoutMs), answer);
    } catch {
      // The client has gone or the stream broke off, so there is nobody left to tell.
      outgoing.destroy();
    }
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    url: new URL(`http://127.0.0.1:${(server.address() as AddressInfo).port}`).origin,
    serve,
    close: async () => {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
