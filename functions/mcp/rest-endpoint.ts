// POST /api/v1/calc/{id}

import { execute } from '../../capabilities/execute.ts';
import { knownCapabilityId, loadCapability } from '../../capabilities/loaders.ts';
import { reportError } from '../../capabilities/output/error.ts';
import { shortRefusal } from '../../capabilities/output/short-refusal.ts';
import { headerPin } from '../../capabilities/pins.ts';
import { RequestBudget } from '../../capabilities/request-budget.ts';
import { RequestError } from '../../engine/model/errors.ts';
import { type HttpRequest, type HttpResponse, jsonResponse } from '../shared/http.ts';
import type { Endpoint, RequestContext } from './context.ts';
import { deadlineOf, pause } from './deadline.ts';
import { countCalls, identifyCaller, readJsonBody } from './gate.ts';
import { badRequest } from './http-error.ts';

async function answer(capabilityId: string, request: HttpRequest, context: RequestContext): Promise<HttpResponse> {
  const { audit, dependencies } = context;
  const callerId = await identifyCaller(context);
  const call = { capability: knownCapabilityId(capabilityId) };
  audit.start(callerId, [call]);
  // Ignoring `?taxYear=2027` would answer a different question from the one asked.
  if (request.query.size > 0) throw badRequest('Send the inputs as a JSON body; this path takes no query string');
  const inputs = request.body === '' ? {} : readJsonBody(request);
  await countCalls(callerId, 1, context);
  const budget = new RequestBudget(deadlineOf(context));
  try {
    const { content } = await execute(await loadCapability(capabilityId), inputs, {
      releases: dependencies.releases,
      pins: [headerPin(request.headers)],
      checkpoint: () => pause(context),
      budget,
    });
    budget.admit(content);
    audit.answered(call, content);
    return jsonResponse(200, content);
  } catch (error) {
    if (!(error instanceof RequestError)) throw error;
    const reported = reportError(shortRefusal(error));
    audit.answered(call, { error });
    return jsonResponse(reported.http_status, { error: reported });
  }
}

export function restEndpoint(capabilityId: string): Endpoint {
  return {
    answer: (request, context) => answer(capabilityId, request, context),
    errorResponse: (error) => error.toRestResponse(),
  };
}
