import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { paycheckEstimate } from '../../capabilities/paycheck/estimate.ts';
import { curlCommand, restCommand } from '../connect/curl.ts';
import { WaysToGetToken } from '../connect/token.tsx';
import { Awaited } from '../parts/awaited.tsx';
import { Code, JsonCode } from '../parts/code.tsx';
import { Bullets, Fold, Prose } from '../parts/layout.tsx';
import { toolRequest } from '../rpc/messages.ts';
import { ask, mcpUrl, type Tables } from '../site.ts';
import retryJs from './recipes/retry.mjs' with { type: 'text' };
import retrySh from './recipes/retry.sh' with { type: 'text' };
import streamJs from './recipes/stream.mjs' with { type: 'text' };
import streamSh from './recipes/stream.sh' with { type: 'text' };
import waitOnceSh from './recipes/wait-once.sh' with { type: 'text' };

type Recipe = [title: string, fileName: string, text: string];

const RETRY_RULES = [
  'Every tool only reads, so a call is always safe to repeat. Keep its JSON-RPC `id`.',
  'Retry a network error, 408, 429 or 5xx, and nothing else.',
  'If there is a `Retry-After`, wait that many seconds.',
  'If not, wait 500 ms and double it each time, up to 30 s. Add up to 250 ms at random, so that clients spread out.',
  'Stop after five attempts at most, and report the last failure.',
  'After a 401, get a new token. After `isError`, change the arguments.',
];

const STREAM_RULES = [
  '`Accept: text/event-stream` alone always gets a stream. If `Accept` also lists JSON, only a call with a progress token gets one.',
  'A read can end inside a frame, or inside a character. Parse a record only once its blank line has come.',
  'The JSON of a record is all of its `data:` lines, with newlines between them. A record with no data only keeps the connection open.',
  'Only `event: done` ends a stream. If the connection closes sooner, send the same body again, under the retry rules.',
  'Frames carry no ids, and `Last-Event-ID` and `Range` are ignored. A repeat starts from the first frame, so skip those that you have.',
];

const WIRE_FORMAT = `event: message
data: {"result":{"content":[…],"structuredContent":{…}},"jsonrpc":"2.0","id":1}

event: done
data: [DONE]
`;

function Recipes({ recipes }: { recipes: Recipe[] }): JSX.Element {
  return (
    <div class="card folds">
      {recipes.map(([title, fileName, text]) => (
        <Fold key={fileName} summary={title}>
          <Code title={fileName} text={text} />
          <Code
            title="With MCP_TOKEN set, run"
            text={`MCP_URL=${mcpUrl()} ${fileName.endsWith('.sh') ? 'bash' : 'node'} ${fileName}`}
          />
        </Fold>
      ))}
    </div>
  );
}

export function TokenGuide(): JSX.Element {
  return (
    <>
      <p>
        Every call needs an access token, sent as <code>Authorization: Bearer TOKEN</code>. An MCP client{' '}
        <a href="#connect">signs in by itself</a>.
      </p>
      <WaysToGetToken />
    </>
  );
}

export function RestGuide({ tables }: { tables: Promise<Tables> }): JSX.Element {
  const response = useMemo(
    () => tables.then((loaded) => ask(paycheckEstimate, paycheckEstimate.example, loaded)),
    [tables],
  );
  return (
    <>
      <p>
        <Prose text="`POST /api/v1/calc/{id}` takes any capability's inputs as its body, with the same token. It answers with what MCP calls `structuredContent`, and a refusal has an HTTP status of 400 or above." />
      </p>
      <div class="columns">
        <Code title="REST request" text={restCommand(location.origin, paycheckEstimate)} />
        <Awaited
          promise={response}
          what="the response"
          show={(body) => <JsonCode title="REST response" text={JSON.stringify(body)} />}
        />
      </div>
    </>
  );
}

export function RetryGuide(): JSX.Element {
  return (
    <>
      <Bullets items={RETRY_RULES} />
      <Recipes
        recipes={[
          ['Bash: retry with backoff', 'retry.sh', retrySh],
          ['Bash: wait out one 429', 'wait-once.sh', waitOnceSh],
          ['JavaScript: retry with backoff', 'retry.mjs', retryJs],
        ]}
      />
    </>
  );
}

export function StreamGuide(): JSX.Element {
  return (
    <>
      <Bullets items={STREAM_RULES} />
      <div class="columns">
        <Code title="Ask for a stream" text={curlCommand(mcpUrl(), toolRequest('list_states', {}), { stream: true })} />
        <Code title="A whole stream" text={WIRE_FORMAT} />
      </div>
      <Recipes
        recipes={[
          ['Bash: read a stream, and reconnect', 'stream.sh', streamSh],
          ['JavaScript: read a stream, and reconnect', 'stream.mjs', streamJs],
        ]}
      />
    </>
  );
}
