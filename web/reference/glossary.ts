// Every error that a caller can meet. Backticks mark code.
import { HTTP_STATUS } from '../../capabilities/output/http-status.ts';
import type { ErrorCode } from '../../engine/model/errors.ts';
import { RPC_CODES } from '../../functions/shared/rpc-errors.ts';

export type GlossaryRow = readonly [code: string | number, meaning: string, action: string];

const BACK_OFF = 'Back off, and send it again.';
const WAIT = 'Send it again once `Retry-After` has passed.';

export const HTTP_STATUSES: readonly GlossaryRow[] = [
  [200, 'The request arrived. The body may still hold `error` or `result.isError`.', 'Check both.'],
  [202, 'A notification was accepted. There is no body.', 'Nothing.'],
  [400, 'Bad JSON, the wrong `Content-Type`, no usable `Accept`, or a batch of over 20.', 'Correct the request.'],
  [
    401,
    'The token is missing, expired or invalid. `WWW-Authenticate` says where to get one.',
    'Get a new token, and send the request again. This does not count as a retry.',
  ],
  [
    403,
    'The token lacks the scope, or the origin may not call.',
    'Sign in again with the scope, or call from an allowed origin.',
  ],
  [404, 'Nothing is served at that path.', 'Post to `/mcp`.'],
  [405, 'The wrong HTTP method. `Allow` lists the right ones.', 'Use POST.'],
  [408, 'The request took too long to arrive.', BACK_OFF],
  [413, 'The body is over 1 MB.', 'Split it.'],
  [429, 'Too many calls.', WAIT],
  [500, 'A fault in the server.', 'Back off. If it lasts, tell whoever runs the server.'],
  ['502, 503', 'A service that the server needs is unavailable.', 'Wait for `Retry-After` if given; else back off.'],
  [504, 'The call passed its deadline.', BACK_OFF],
];

export const RPC_ERRORS: readonly GlossaryRow[] = [
  [RPC_CODES.parseError, 'Parse error: the body is not JSON.', 'Correct the JSON.'],
  [RPC_CODES.invalidRequest, 'Invalid Request: not a JSON-RPC 2.0 message, or past a limit.', 'Correct the message.'],
  [-32601, 'Method not found: no such method or tool.', 'Take a name from `tools/list`.'],
  [
    -32602,
    'Invalid params: `params` has the wrong shape. Under 2026-07-28, also an unknown tool.',
    'Correct `params`.',
  ],
  [RPC_CODES.internalError, 'Internal error, with HTTP 500 or 503.', 'As for the status.'],
  [RPC_CODES.rateLimited, 'Too Many Requests, with HTTP 429. `data.retryAfterSeconds` repeats the header.', WAIT],
  [RPC_CODES.timeout, 'Upstream timeout, with HTTP 504, or as a frame once a stream has begun.', BACK_OFF],
];

const TOOL_ERROR_TEXTS: Readonly<Record<ErrorCode, [meaning: string, action: string]>> = {
  INVALID_INPUT: ['A field is missing, unknown or out of range.', 'Change each field that is listed.'],
  UNKNOWN_STATE: ['Not one of the 50 states or DC.', 'Take a slug from `list_states`.'],
  UNKNOWN_LOCALITY: ['The tables have no such place.', 'Try `localities.search`, or give `localRate`.'],
  AMBIGUOUS_LOCALITY: ['Several places have that name.', 'Send one of the ids in the message.'],
  UNSUPPORTED_TAX_YEAR: ['No release covers the year or the pay date.', 'Use a year from `tables.list`.'],
  INVALID_VERSION_PIN: ['The pin is empty, or not text.', 'Send a version, or no pin.'],
  VERSION_PIN_CONFLICT: ['Pins disagree with each other, or with the year or date.', 'Keep one.'],
  REQUEST_TOO_COSTLY: [
    'The request asks for too much work, or too large an answer.',
    'Ask for `detail: "summary"`, or send a smaller batch.',
  ],
  VERSION_MISMATCH: ['No release has that version.', 'Take one from `tables.list`.'],
  UNKNOWN_CAPABILITY: ['No capability has that id.', 'Try `search_capabilities`.'],
  CVP_FILTER_MISMATCH: ['The capability does not meet the verification filters.', 'Loosen the filters.'],
};

export const TOOL_ERRORS: readonly GlossaryRow[] = Object.entries(TOOL_ERROR_TEXTS).map(([code, [meaning, action]]) => [
  code,
  `${meaning} Over REST, HTTP ${HTTP_STATUS[code as ErrorCode]}.`,
  action,
]);
