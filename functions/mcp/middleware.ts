// What happens around every request, whichever endpoint serves it.
import type { MiddlewareObj } from '@middy/core';
import { corsHeaders, isOriginAllowed } from '../shared/cors.ts';
import type { HttpRequest, HttpResponse } from '../shared/http.ts';
import type { RequestContext } from './context.ts';
import { deadlineOf } from './deadline.ts';
import { forbidden, toHttpError } from './http-error.ts';

type Middleware = MiddlewareObj<HttpRequest, HttpResponse, unknown, RequestContext>;

/** Writes one audit record for each call, before the response is sent. */
export const auditRecords: Middleware = {
  // A call that still has no outcome was rejected by the SDK before it reached a tool.
  after: ({ context }) => context.audit.write('INVALID_REQUEST'),
  onError: ({ context, error }) => context.audit.write(toHttpError(error).code),
};

/** Turns whatever was thrown into a response in the endpoint's format. */
export const errorResponses: Middleware = {
  onError(request): void {
    const error = toHttpError(request.error);
    request.error = error;
    request.response = request.context.endpoint.errorResponse(error);
  },
};

/** Sets the headers first, because a progress event can send them before the endpoint returns. */
export const cors: Middleware = {
  before({ event, context: { writer, dependencies } }): void {
    writer.addHeaders(corsHeaders(event, dependencies.allowedOrigins));
    if (!isOriginAllowed(event, dependencies.allowedOrigins)) throw forbidden('This origin may not call the server');
  },
};

/** Middy times a request out when the context's remaining time is up, so this shortens that time to the deadline. */
export const deadline: Middleware = {
  before({ context }): void {
    const end = performance.now() + deadlineOf(context);
    context.getRemainingTimeInMillis = () => end - performance.now();
  },
  // Middy only stops waiting. The work itself stops at its next pause.
  onError: ({ context, error }) => context.cancellation.abort(error),
};
