// What the gateway answers by itself, under API Gateway's names. The stack and the local gateway both use these.
import { EXPOSED_HEADERS } from './cors.ts';
import { type HttpResponse, jsonResponse, NOT_FOUND } from './http.ts';
import { rateLimitedError, timeoutError, unavailableError } from './rpc-errors.ts';

export type GatewayResponseType =
  | 'UNAUTHORIZED'
  | 'ACCESS_DENIED'
  | 'AUTHORIZER_FAILURE'
  | 'AUTHORIZER_CONFIGURATION_ERROR'
  | 'INVALID_API_KEY'
  | 'THROTTLED'
  | 'QUOTA_EXCEEDED'
  | 'INTEGRATION_TIMEOUT'
  | 'INTEGRATION_FAILURE'
  | 'MISSING_AUTHENTICATION_TOKEN';

/** A gateway response cannot read the body, so the JSON-RPC id is null and each wait is a constant. */
export function gatewayResponses(baseUrl: string, scope: string): Record<GatewayResponseType, HttpResponse> {
  const metadata = `resource_metadata="${baseUrl}/.well-known/oauth-protected-resource"`;
  const answer = (status: number, body: unknown, headers: Record<string, string> = {}): HttpResponse =>
    jsonResponse(status, body, {
      'access-control-allow-origin': '*',
      'access-control-expose-headers': EXPOSED_HEADERS,
      ...headers,
    });
  const tooMany = (seconds: number): HttpResponse =>
    answer(429, rateLimitedError(null, seconds), { 'retry-after': String(seconds) });
  const unavailable = (seconds: number): HttpResponse =>
    answer(503, unavailableError(null), { 'retry-after': String(seconds) });

  return {
    UNAUTHORIZED: answer(
      401,
      { error: 'invalid_token', error_description: 'Missing or expired access token' },
      { 'www-authenticate': `Bearer ${metadata}, scope="${scope}"` },
    ),
    ACCESS_DENIED: answer(
      403,
      { error: 'insufficient_scope', error_description: `The access token lacks the scope ${scope}` },
      { 'www-authenticate': `Bearer error="insufficient_scope", scope="${scope}", ${metadata}` },
    ),
    // The token could not be checked. A 401 would make the client throw away a good one.
    // API Gateway reports an authorizer that throws under either name.
    AUTHORIZER_FAILURE: unavailable(2),
    AUTHORIZER_CONFIGURATION_ERROR: unavailable(2),
    // A usage-plan key can take minutes to become active after a deploy.
    INVALID_API_KEY: unavailable(30),
    THROTTLED: tooMany(1),
    QUOTA_EXCEEDED: tooMany(3600),
    INTEGRATION_TIMEOUT: answer(504, timeoutError(null)),
    INTEGRATION_FAILURE: answer(504, timeoutError(null)),
    // API Gateway's name for a path that matches no route.
    MISSING_AUTHENTICATION_TOKEN: answer(404, NOT_FOUND),
  };
}
