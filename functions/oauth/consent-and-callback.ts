// Steps 2 and 3 of a sign-in: the user's decision sends them to Cognito, and Cognito sends them back for a code.
// A double click, Back or a second tab can repeat either step, so both must be safe to repeat.
import { hasPassed, secondsFromNow } from '../shared/expiry.ts';
import type { HttpRequest, HttpResponse } from '../shared/http.ts';
import { logger } from '../shared/logger.ts';
import { isSameBrowser } from './browser-cookie.ts';
import { cognitoSignInUrl } from './cognito-client.ts';
import type { OAuthDependencies } from './dependencies.ts';
import {
  type AuthorizationRequest,
  findGrant,
  findOutcome,
  issueGrant,
  recordDenial,
  recordOutcome,
  STEP_LIFETIME,
  wasJustDenied,
} from './grants.ts';
import { OAuthError } from './oauth-error.ts';
import { redirectResponse } from './page.ts';
import { formOf, optional, required } from './parameters.ts';
import { isLoopback, replyUrl, withParameters } from './redirect-uris.ts';
import { unseal } from './secrets.ts';
import { DECISIONS, errorPage, outcomePage } from './sign-in-pages.ts';

const MAX_LOGGED_LENGTH = 300;

/** A link that repeats the client's request. It only leads to the consent page, so it grants nothing. */
function restartUrl(signIn: AuthorizationRequest, baseUrl: string): string {
  return withParameters(`${baseUrl}/oauth/authorize`, {
    response_type: 'code',
    client_id: signIn.clientId,
    redirect_uri: signIn.redirectUri,
    code_challenge: signIn.codeChallenge,
    code_challenge_method: 'S256',
    ...(signIn.state && { state: signIn.state }),
    ...(signIn.asksForLogin && { prompt: 'login' }),
  });
}

/** An error page if the step has expired, or if the sign-in began in another browser. */
function pageIfBlocked(signIn: AuthorizationRequest, request: HttpRequest, baseUrl: string): HttpResponse | undefined {
  const offerRestart = (error: OAuthError): HttpResponse =>
    errorPage(error, { restartUrl: restartUrl(signIn, baseUrl) });
  if (hasPassed(signIn.staleAt)) return offerRestart(new OAuthError('invalid_request', 'This sign-in took too long.'));
  if (isSameBrowser(request, baseUrl, signIn.browser)) return undefined;
  const message = 'This sign-in began in another browser, or cookies are blocked.';
  return offerRestart(new OAuthError('access_denied', message, 403));
}

async function reportFailure(
  signIn: AuthorizationRequest,
  error: OAuthError,
  { baseUrl, records }: OAuthDependencies,
): Promise<HttpResponse> {
  // A program on loopback stops listening at its first answer, so it can't be redirected to again.
  if (isLoopback(new URL(signIn.redirectUri))) await recordOutcome(records, signIn, 'refused');
  return redirectResponse(replyUrl(signIn, baseUrl, error.toParameters()));
}

export async function consent(request: HttpRequest, dependencies: OAuthDependencies): Promise<HttpResponse> {
  const { baseUrl, records, secret } = dependencies;
  const form = formOf(request);
  const sealedRequest = required(form, 'request');
  const signIn = await unseal<AuthorizationRequest>('consent', sealedRequest, await secret());
  if (!signIn) throw new OAuthError('invalid_request', 'This page has expired. Start again from your app.');
  // A form submitted without a button means its default one. The cookie shows that it came from the consent page.
  const decision = optional(form, 'decision') ?? DECISIONS.allow;
  const isDenial = decision !== DECISIONS.allow && decision !== DECISIONS.switchAccount;
  const outcome = await findOutcome(records, signIn);
  // A double click on Deny cancels the first redirect, so the second click must redirect to the client too.
  // Any other Deny comes after the client has stopped listening, where a redirect would end on the browser's error page.
  const isSecondClick = isDenial && outcome === 'refused' && (await wasJustDenied(records, sealedRequest));
  if (outcome && !isSecondClick) return outcomePage(outcome);
  const blocked = pageIfBlocked(signIn, request, baseUrl);
  if (blocked) return blocked;
  if (isDenial) {
    await recordDenial(records, sealedRequest);
    return reportFailure(signIn, new OAuthError('access_denied', 'The user did not allow access.'), dependencies);
  }

  const asksForLogin = signIn.asksForLogin || decision === DECISIONS.switchAccount;
  const approved = { ...signIn, asksForLogin, staleAt: secondsFromNow(STEP_LIFETIME) };
  return redirectResponse(cognitoSignInUrl(dependencies, await issueGrant(records, 'approval', approved), approved));
}

/** Any error but a denial comes from the user pool or the company's provider, and the client can't fix it. */
function failureOf(query: URLSearchParams): OAuthError {
  const [reason, description] = ['error', 'error_description'].map((name) =>
    query.get(name)?.slice(0, MAX_LOGGED_LENGTH),
  );
  if (reason === 'access_denied') return new OAuthError('access_denied', 'The user did not sign in.');
  // A company's provider fails as `invalid_request` whatever the cause, which only the description names.
  logger.warn('Cognito refused a sign-in', { reason, description });
  return new OAuthError('server_error', 'The identity provider could not complete the sign-in.');
}

export async function callback(request: HttpRequest, dependencies: OAuthDependencies): Promise<HttpResponse> {
  const { baseUrl, records } = dependencies;
  const signIn = await findGrant(records, 'approval', required(request.query, 'state'));
  if (!signIn) throw new OAuthError('invalid_request', 'This sign-in has expired. Start again from your app.');
  const outcome = await findOutcome(records, signIn);
  const blocked = outcome ? outcomePage(outcome) : pageIfBlocked(signIn, request, baseUrl);
  if (blocked) return blocked;
  const cognitoCode = optional(request.query, 'code');
  if (!cognitoCode) return reportFailure(signIn, failureOf(request.query), dependencies);
  return redirectResponse(
    replyUrl(signIn, baseUrl, { code: await issueGrant(records, 'code', { ...signIn, cognitoCode }) }),
  );
}
