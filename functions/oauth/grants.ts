// The records of a sign-in. Each key is a token's digest, so someone who reads the table can't redeem anything.
import { DAY, MINUTE, secondsFromNow } from '../shared/expiry.ts';
import { describeError, logger } from '../shared/logger.ts';
import type { RecordStore } from '../shared/record-store.ts';
import { digest, randomToken } from './secrets.ts';

/** What a client asked for, once checked. It travels from the consent page through Cognito to the code. */
export interface AuthorizationRequest {
  clientId: string;
  redirectUri: string;
  /** Whether the redirect is to a loopback port that the client did not register, and so opened for this sign-in. */
  hasOwnPort: boolean;
  state: string | undefined;
  codeChallenge: string;
  /** Whether Cognito must ask who the user is, even if it remembers them. */
  asksForLogin: boolean;
  /** A digest of the cookie of the browser that was shown the consent page. */
  browser: string;
  /** When the user's current step expires. */
  staleAt: number;
}

export interface CodeGrant extends AuthorizationRequest {
  cognitoCode: string;
  /** Set once the code is used: the id shared by the tokens that were issued for it. */
  family?: string;
}

interface Grants {
  /** The user allowed the client and is now at Cognito, which may send them back more than once. */
  approval: AuthorizationRequest;
  /** The user signed in, and the client may fetch its tokens. */
  code: CodeGrant;
}

type Kind = keyof Grants;

export type Outcome = 'signedIn' | 'refused';

/** The time allowed on the consent page, and again on Cognito's pages, where a new user also chooses a password. */
export const STEP_LIFETIME = 30 * MINUTE;

/** How long we remember a sign-in, so that a tab left open can show its outcome or offer to start again. */
export const SIGN_IN_MEMORY = DAY;

/** Cognito's own code lasts five minutes. */
const LIFETIMES: Record<Kind, number> = { approval: SIGN_IN_MEMORY, code: 5 * MINUTE };

const keyOf = (kind: Kind, token: string): string => `${kind}#${digest(token)}`;

/** Returns the token that redeems the grant. */
export async function issueGrant<K extends Kind>(records: RecordStore, kind: K, grant: Grants[K]): Promise<string> {
  const token = randomToken();
  await records.put(keyOf(kind, token), grant, secondsFromNow(LIFETIMES[kind]));
  return token;
}

export function findGrant<K extends Kind>(
  records: RecordStore,
  kind: K,
  token: string,
): Promise<Grants[K] | undefined> {
  return records.get(keyOf(kind, token));
}

/**
 * All the tabs of one sign-in share this key. Some programs send an identical request for every sign-in, so the browser
 * is part of the key, unless the program opened a port for this one sign-in.
 */
function outcomeKey({
  clientId,
  redirectUri,
  state,
  codeChallenge,
  hasOwnPort,
  browser,
}: AuthorizationRequest): string {
  return `ending#${digest(JSON.stringify([clientId, redirectUri, state, codeChallenge, hasOwnPort || browser]))}`;
}

export function findOutcome(records: RecordStore, signIn: AuthorizationRequest): Promise<Outcome | undefined> {
  return records.get(outcomeKey(signIn));
}

// These records are written last, so that after an outage the grant can be tried again. If a write fails, the caller
// still gets its tokens. That is safe, because Cognito redeems its own code only once.
function logFailedWrite(error: unknown): void {
  logger.warn('Could not record the end of a sign-in', describeError(error));
}

export function recordOutcome(records: RecordStore, signIn: AuthorizationRequest, outcome: Outcome): Promise<void> {
  return records.put(outcomeKey(signIn), outcome, secondsFromNow(SIGN_IN_MEMORY)).catch(logFailedWrite);
}

/** The time within which a second press of the same Deny button counts as a double click. */
const DOUBLE_CLICK_SECONDS = 3;

const denialKey = (sealedRequest: string): string => `denial#${digest(sealedRequest)}`;

/** Every consent page seals the request anew, so `sealedRequest` tells one tab from another. */
export function recordDenial(records: RecordStore, sealedRequest: string): Promise<void> {
  return records.put(denialKey(sealedRequest), true, secondsFromNow(DOUBLE_CLICK_SECONDS)).catch(logFailedWrite);
}

export async function wasJustDenied(records: RecordStore, sealedRequest: string): Promise<boolean> {
  return (await records.get(denialKey(sealedRequest))) !== undefined;
}

/** The record stays for a while, so that we can tell a reused code from an unknown one. */
export async function spendCode(records: RecordStore, token: string, grant: Required<CodeGrant>): Promise<void> {
  await Promise.all([
    records.put(keyOf('code', token), grant, secondsFromNow(LIFETIMES.code)).catch(logFailedWrite),
    recordOutcome(records, grant, 'signedIn'),
  ]);
}
