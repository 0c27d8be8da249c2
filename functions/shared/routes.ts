// Which function answers which request. The stack and the local gateway are both built from this list.

export interface Route {
  /** In API Gateway's syntax. */
  path: string;
  method: 'POST' | 'HEAD' | 'ANY';
  /** Requests for `mcp` pass the authorizer and a usage plan, and are streamed. The others are public. */
  target: 'mcp' | 'oauth' | 'site';
}

/** Most specific first, which is how API Gateway chooses between two that match. */
export const ROUTES: readonly Route[] = [
  { path: '/mcp', method: 'POST', target: 'mcp' },
  // Gemini CLI learns how to sign in from the 401 to a HEAD request, and only the gateway can send that.
  { path: '/mcp', method: 'HEAD', target: 'mcp' },
  { path: '/mcp', method: 'ANY', target: 'site' },
  { path: '/api/v1/calc/{id}', method: 'POST', target: 'mcp' },
  { path: '/api/v1/calc/{id}', method: 'ANY', target: 'site' },
  { path: '/.well-known/oauth-protected-resource', method: 'ANY', target: 'oauth' },
  { path: '/.well-known/oauth-protected-resource/mcp', method: 'ANY', target: 'oauth' },
  { path: '/.well-known/oauth-authorization-server', method: 'ANY', target: 'oauth' },
  // Listed by name, so that we don't rely on API Gateway falling back to the root's catch-all route.
  { path: '/.well-known/{proxy+}', method: 'ANY', target: 'site' },
  { path: '/oauth/{proxy+}', method: 'ANY', target: 'oauth' },
  { path: '/', method: 'ANY', target: 'site' },
  { path: '/{proxy+}', method: 'ANY', target: 'site' },
];
