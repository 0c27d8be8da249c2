// Client ID Metadata Documents: the client's id is an HTTPS address, and the JSON there describes the client.
import { DAY, HOUR, hasPassed, MINUTE, secondsFromNow } from '../shared/expiry.ts';
import type { HttpRequest } from '../shared/http.ts';
import { logger } from '../shared/logger.ts';
import { callerLimits, countAgainst } from './caller-limits.ts';
import { type Client, type ClientMetadata, readClientMetadata } from './clients.ts';
import type { OAuthDependencies } from './dependencies.ts';
import { badDocument, fetchDocument } from './document-fetch.ts';
import { OAuthError } from './oauth-error.ts';
import { digest } from './secrets.ts';

interface CachedDocument {
  metadata: ClientMetadata;
  /** After this time, the copy is used only if the document can't be fetched. */
  freshUntil: number;
}

/**
 * Used when a fetch fails. claude.ai and chatgpt.com are both reported to answer 403 to cloud addresses, and these
 * clients do not then try to register.
 */
const PINNED: Readonly<Record<string, ClientMetadata>> = {
  'https://claude.ai/oauth/mcp-oauth-client-metadata': {
    name: 'Claude',
    redirectUris: ['https://claude.ai/api/mcp/auth_callback'],
  },
  'https://claude.ai/oauth/claude-code-client-metadata': {
    name: 'Claude Code',
    redirectUris: ['http://localhost/callback', 'http://127.0.0.1/callback'],
  },
  'https://chatgpt.com/oauth/client.json': {
    name: 'ChatGPT',
    redirectUris: ['https://chatgpt.com/connector_platform_oauth_redirect'],
  },
  'https://chatgpt.com/oauth/codex/client.json': {
    name: 'Codex',
    redirectUris: ['http://127.0.0.1/callback', 'http://localhost/callback'],
  },
};

const FRESH_FOR = { least: 5 * MINUTE, usually: HOUR, most: DAY };
const COPY_LIFETIME = 90 * DAY;
const MAX_FETCHES_A_MINUTE = { perCaller: 20, perHost: 90, inAll: 300 };

/** ChatGPT prefers a signed assertion, and lists `none` among the methods that it can use. */
function canSignInWithoutSecret(fields: Record<string, unknown>): boolean {
  const { token_endpoint_auth_method: preferred = 'none', token_endpoint_auth_methods_supported: listed } = fields;
  const namesSecret = typeof preferred === 'string' && preferred.startsWith('client_secret');
  if (namesSecret || 'client_secret' in fields || 'client_secret_expires_at' in fields) return false;
  return preferred === 'none' || (Array.isArray(listed) && listed.includes('none'));
}

function readDocument(id: string, json: unknown): ClientMetadata {
  const fields: Record<string, unknown> = Object(json);
  if (fields.client_id !== id) throw badDocument('Its client_id must be exactly its own address.');
  if (!canSignInWithoutSecret(fields)) {
    throw badDocument('It must hold no secret, and allow the token_endpoint_auth_method none.');
  }
  let metadata: ClientMetadata;
  try {
    metadata = readClientMetadata(fields);
  } catch (error) {
    throw badDocument((error as OAuthError).message);
  }
  if (!metadata.name) throw badDocument('It needs a client_name.');
  return metadata;
}

function pinnedMetadata(id: string, { pinnedClients }: OAuthDependencies): ClientMetadata | undefined {
  const entry = pinnedClients?.[id] ?? PINNED[id];
  return entry && readClientMetadata({ client_name: entry.name, redirect_uris: entry.redirectUris });
}

function freshSeconds(cacheControl: string): number {
  const maxAge = /\bno-(?:cache|store)\b/i.test(cacheControl) ? 0 : /\bmax-age="?(\d+)/i.exec(cacheControl)?.[1];
  return Math.min(Math.max(Number(maxAge ?? FRESH_FOR.usually), FRESH_FOR.least), FRESH_FOR.most);
}

async function fetchCopy(id: string, request: HttpRequest, dependencies: OAuthDependencies): Promise<CachedDocument> {
  const { perCaller, perHost, inAll } = MAX_FETCHES_A_MINUTE;
  await countAgainst(dependencies, { name: 'fetch', text: 'metadata documents are fetched' }, [
    ...callerLimits(request, perCaller, dependencies.behindCloudFront),
    { key: `host#${digest(new URL(id).host)}`, perMinute: perHost, scope: 'from one host' },
    { key: 'all', perMinute: inAll, scope: 'from all hosts' },
  ]);
  const { json, cacheControl } = await fetchDocument(id, dependencies.documentNetwork);
  return { metadata: readDocument(id, json), freshUntil: secondsFromNow(freshSeconds(cacheControl)) };
}

/** While a document can't be fetched, its last good copy is used. If it is withdrawn or invalid, the copy is deleted. */
export async function findDocumentClient(
  id: string,
  request: HttpRequest,
  dependencies: OAuthDependencies,
): Promise<Client> {
  const { records } = dependencies;
  const key = `document#${digest(id)}`;
  const kept = await records.get<CachedDocument>(key);
  if (kept && !hasPassed(kept.freshUntil)) return { id, ...kept.metadata };
  try {
    const copy = await fetchCopy(id, request, dependencies);
    await records.put(key, copy, secondsFromNow(COPY_LIFETIME));
    return { id, ...copy.metadata };
  } catch (error) {
    if (!(error instanceof OAuthError)) throw error;
    const isWithdrawn = error.code === 'invalid_client';
    if (kept && isWithdrawn) await records.take(key);
    const fallback = (isWithdrawn ? undefined : kept?.metadata) ?? pinnedMetadata(id, dependencies);
    logger.warn('No usable metadata document', {
      host: new URL(id).host,
      reason: error.message,
      usedFallback: !!fallback,
    });
    if (fallback) return { id, ...fallback };
    throw error;
  }
}
