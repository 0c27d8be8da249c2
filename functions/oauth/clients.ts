// What is known of a client, whether it registered or published a metadata document.
import { DAY, NEVER, secondsFromNow } from '../shared/expiry.ts';
import { CLIENT_KEY_PREFIX, type RecordStore } from '../shared/record-store.ts';
import { OAuthError } from './oauth-error.ts';
import { APP_SCHEMES, isAcceptableRedirect } from './redirect-uris.ts';
import { TOKEN_PATTERN } from './secrets.ts';

export interface ClientMetadata {
  name?: string;
  redirectUris: string[];
}

export interface Client extends ClientMetadata {
  id: string;
}

interface RegisteredClient extends Client {
  /** When the record expires, unless someone signs in with it first. */
  unusedUntil?: number;
}

const MAX_REDIRECT_URI_LENGTH = 1024;
const MAX_NAME_LENGTH = 100;

/** Anyone may register, so unused clients must expire. */
const UNUSED_LIFETIME = 7 * DAY;

export function isKeepableRedirect(uri: unknown): uri is string {
  return typeof uri === 'string' && uri.length <= MAX_REDIRECT_URI_LENGTH && isAcceptableRedirect(uri);
}

/**
 * Clients list a redirect for every way that they might run, so those that are of no use here are left out.
 * Their number needs no limit, because a registration and a metadata document are each limited in size.
 */
function readRedirectUris(uris: unknown): string[] {
  if (!Array.isArray(uris) || uris.length === 0) {
    throw new OAuthError('invalid_redirect_uri', 'redirect_uris must be a list of at least one URI.');
  }
  const acceptable = uris.filter(isKeepableRedirect);
  if (acceptable.length > 0) return [...new Set(acceptable)];
  throw new OAuthError(
    'invalid_redirect_uri',
    `One of redirect_uris must use HTTPS, HTTP on loopback or one of the schemes ${APP_SCHEMES.join(' ')} ` +
      `and have at most ${MAX_REDIRECT_URI_LENGTH} characters, with no fragment, space or user name.`,
  );
}

function readName(name: unknown): string | undefined {
  if (name === undefined || name === null) return undefined;
  if (typeof name !== 'string') throw new OAuthError('invalid_client_metadata', 'client_name must be a string.');
  // Control characters could hide or reorder the words around the name on the consent page.
  const visible = name.replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, ' ').trim();
  return [...visible].slice(0, MAX_NAME_LENGTH).join('') || undefined;
}

/** The fields of RFC 7591 that this server uses. */
export function readClientMetadata(fields: Record<string, unknown>): ClientMetadata {
  return { name: readName(fields.client_name), redirectUris: readRedirectUris(fields.redirect_uris) };
}

export async function findRegisteredClient(records: RecordStore, id: string): Promise<RegisteredClient | undefined> {
  // DynamoDB refuses an overlong key, which would look like an outage.
  return TOKEN_PATTERN.test(id) ? records.get(CLIENT_KEY_PREFIX + id) : undefined;
}

/** Registering again restarts an unused client's week, with at most one write a day. */
export function needsRenewal({ unusedUntil = NEVER }: RegisteredClient): boolean {
  return unusedUntil < secondsFromNow(UNUSED_LIFETIME - DAY);
}

export function keepUnusedClient(records: RecordStore, client: Client): Promise<void> {
  const unusedUntil = secondsFromNow(UNUSED_LIFETIME);
  return records.put(CLIENT_KEY_PREFIX + client.id, { ...client, unusedUntil }, unusedUntil);
}

/** Real clients never register a second time, so one that someone has signed in with never expires. */
export function keepClientPermanently(records: RecordStore, { id, name, redirectUris }: Client): Promise<void> {
  return records.put(CLIENT_KEY_PREFIX + id, { id, name, redirectUris }, NEVER);
}
