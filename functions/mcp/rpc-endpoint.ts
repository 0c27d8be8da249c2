// POST /mcp

import { headerPin } from '../../capabilities/pins.ts';
import { RequestBudget } from '../../capabilities/request-budget.ts';
import { isRecord } from '../../engine/model/records.ts';
import type { HttpRequest, HttpResponse } from '../shared/http.ts';
import { readAccept } from './accept.ts';
import { describeToolCall } from './audit-trail.ts';
import type { Endpoint, RequestContext } from './context.ts';
import { deadlineOf, pause } from './deadline.ts';
import { countCalls, identifyCaller, readJsonBody } from './gate.ts';
import { badRequest, toHttpError } from './http-error.ts';
import { dispatch } from './protocol/dispatch.ts';
import { batchProblem, idOf } from './protocol/messages.ts';
import type { Host } from './protocol/server.ts';
import { RpcReplies } from './rpc-replies.ts';

function asksForProgress(message: unknown): boolean {
  const { params } = Object(message) as { params?: { _meta?: { progressToken?: unknown } } };
  return params?._meta?.progressToken !== undefined;
}

function hostFor(request: HttpRequest, context: RequestContext, replies: RpcReplies): Host {
  const { dependencies, audit, writer, cancellation } = context;
  return {
    releases: dependencies.releases,
    evidence: dependencies.evidence,
    built: dependencies.built,
    budget: new RequestBudget(deadlineOf(context)),
    pins: [headerPin(request.headers)],
    async pause(progress): Promise<void> {
      // A request that timed out has already ended its response.
      cancellation.signal.throwIfAborted();
      if (progress) replies.notify({ jsonrpc: '2.0', method: 'notifications/progress', params: progress }, writer);
      await pause(context);
    },
    onAnswer: (params, content) => audit.answered(describeToolCall(params), content),
    fail(cause): string {
      // The SDK would answer with HTTP 200, which tells a client not to retry. Cancelling discards its reply.
      const error = toHttpError(cause);
      cancellation.abort(error);
      return error.message;
    },
  };
}

async function answer(request: HttpRequest, context: RequestContext, replies: RpcReplies): Promise<HttpResponse> {
  const callerId = await identifyCaller(context);
  const body = readJsonBody(request);
  const messages: unknown[] = Array.isArray(body) ? body : [body];
  const problem = batchProblem(messages);
  if (problem) throw badRequest(problem);

  const ids = messages.map(idOf).filter((id) => id !== null);
  const toolCalls = messages
    .filter(isRecord)
    .filter((message) => message.method === 'tools/call' && idOf(message) !== null)
    .map(({ params }) => describeToolCall(params));
  context.audit.start(callerId, toolCalls);
  replies.expect(ids, Array.isArray(body));
  const accepted = readAccept(request.headers.accept);
  if (accepted.eventStream && (!accepted.json || messages.some(asksForProgress))) replies.useEventStream();
  if (ids.length > 0) await countCalls(callerId, ids.length, context);

  const sdkResponse = await dispatch(body, request.headers, hostFor(request, context, replies), (reply) => {
    context.cancellation.signal.throwIfAborted();
    replies.add(reply);
  });
  return sdkResponse ?? replies.response();
}

export function rpcEndpoint(): Endpoint {
  const replies = new RpcReplies();
  return {
    answer: (request, context) => answer(request, context, replies),
    errorResponse: (error) => replies.errorResponse(error),
  };
}
