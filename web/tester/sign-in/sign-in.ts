// The page signs in as any public OAuth client does: it registers, sends a window off with PKCE, and redeems the code.
import { base64url } from 'jose';
import { mcpUrl } from '../../site.ts';
import { UNREACHABLE } from '../unreachable.ts';
import { RETURN_CHANNEL, RETURN_PATH } from './return-page.ts';

const REPLY_WITHIN_MS = 30_000;
const WINDOW_CHECK_MS = 500;

export interface Grant {
  token: string;
  /** In seconds. */
  expiresIn: number;
}

interface Metadata {
  issuer: string;
  registration_endpoint: string;
  authorization_endpoint: string;
  token_endpoint: string;
}

async function fetchJson<Body>(url: string, init: RequestInit & { signal: AbortSignal }): Promise<Body> {
  const signal = AbortSignal.any([init.signal, AbortSignal.timeout(REPLY_WITHIN_MS)]);
  const response = await fetch(url, { ...init, signal }).catch((cause) => {
    throw new Error(UNREACHABLE, { cause });
  });
  const body = await response.json().catch(() => ({}));
  if (!response.ok) throw new Error(body.error_description ?? `${url} gave HTTP ${response.status}`);
  return body;
}

function randomText(): string {
  return base64url.encode(crypto.getRandomValues(new Uint8Array(32)));
}

async function challengeFor(verifier: string): Promise<string> {
  return base64url.encode(new Uint8Array(await crypto.subtle.digest('SHA-256', new TextEncoder().encode(verifier))));
}

/** A reply with another `state` belongs to another tab, or to nobody. */
function replyWith(state: string, signal: AbortSignal): Promise<URLSearchParams> {
  const channel = new BroadcastChannel(RETURN_CHANNEL);
  return new Promise<URLSearchParams>((resolve, reject) => {
    signal.addEventListener('abort', () => reject(signal.reason));
    channel.onmessage = ({ data }): void => {
      const reply = new URLSearchParams(String(data));
      if (reply.get('state') === state) resolve(reply);
    };
  }).finally(() => channel.close());
}

function codeOf(reply: URLSearchParams, issuer: string): string {
  if (reply.get('iss') !== issuer) throw new Error('The reply came from another issuer');
  const code = reply.get('code');
  if (!code) throw new Error(reply.get('error_description') ?? reply.get('error') ?? 'The reply has no code');
  return code;
}

async function authorize(popup: Window, signal: AbortSignal): Promise<Grant> {
  const metadata = await fetchJson<Metadata>('/.well-known/oauth-authorization-server', { signal });
  const redirect_uri = `${location.origin}${RETURN_PATH}`;
  const { client_id } = await fetchJson<{ client_id: string }>(metadata.registration_endpoint, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ client_name: 'US Paycheck live tester', redirect_uris: [redirect_uri] }),
    signal,
  });

  const [state, code_verifier] = [randomText(), randomText()];
  const client = { client_id, redirect_uri, resource: mcpUrl() };
  const pkce = { code_challenge: await challengeFor(code_verifier), code_challenge_method: 'S256' };
  const query = new URLSearchParams({ ...client, ...pkce, response_type: 'code', state });
  signal.throwIfAborted();
  popup.location.replace(`${metadata.authorization_endpoint}?${query}`);
  const code = codeOf(await replyWith(state, signal), metadata.issuer);

  const body = new URLSearchParams({ ...client, grant_type: 'authorization_code', code, code_verifier });
  const tokens = await fetchJson<{ access_token: string; expires_in: number }>(metadata.token_endpoint, {
    method: 'POST',
    body,
    signal,
  });
  return { token: tokens.access_token, expiresIn: tokens.expires_in };
}

/**
 * Call it straight from a click, or the browser will block the window.
 * It goes on waiting after `onClosed`, since a window that a page has cut from its opener also looks closed.
 */
export async function signIn(signal: AbortSignal, onClosed: () => void): Promise<Grant> {
  const popup = open('', '_blank', 'popup,width=520,height=720');
  if (!popup) throw new Error('The browser blocked the window. Allow pop-ups for this page');
  const watch = setInterval(() => popup.closed && onClosed(), WINDOW_CHECK_MS);
  try {
    return await authorize(popup, signal);
  } finally {
    clearInterval(watch);
    popup.close();
  }
}
