import type { JSX } from 'preact';
import { Code } from '../parts/code.tsx';
import { CopyButton } from '../parts/copy-button.tsx';
import { Bullets, Fold, Intro, Section } from '../parts/layout.tsx';
import { BASIC_EXAMPLES, FIRST_EXAMPLE } from '../rpc/examples.ts';
import { mcpUrl } from '../site.ts';
import { type ClientSetup, clientSetups } from './clients.ts';
import { curlCommand } from './curl.ts';
import { WaysToGetToken } from './token.tsx';

const PROMPTS = [
  'I was offered $110,000 in Denver. What lands in my account every two weeks if I put 8% in my 401(k)?',
  'Which leaves more: $125,000 in Seattle or $140,000 in New York City? We file jointly and have two children.',
  'I earn $31 an hour in Columbus, Ohio, and worked 46 hours last week. What should the check say?',
  'How large a bonus would leave me $5,000 after withholding in California?',
];

export function Connect(): JSX.Element {
  const url = mcpUrl();
  return (
    <>
      <Intro title="Connect your assistant">
        An MCP client needs only this URL. It registers itself, sends you to sign in with OAuth 2.1, and renews its own
        tokens.
      </Intro>
      <p class="endpoint">
        <code>{url}</code>
        <CopyButton text={url} what="the URL" />
      </p>
      <Section title="Set up a client">
        <div class="columns">
          {clientSetups(url).map((setup) => (
            <Client key={setup.name} {...setup} />
          ))}
        </div>
      </Section>
      <Section title="Then ask">
        <ul class="columns prompts">
          {PROMPTS.map((prompt) => (
            <li key={prompt}>{prompt}</li>
          ))}
        </ul>
      </Section>
      <Section title="Call it with curl">
        <WaysToGetToken />
        <div class="card folds">
          {BASIC_EXAMPLES.map(({ id, title, request }) => (
            <Fold key={id} summary={<code>{title}</code>} reveal={id === FIRST_EXAMPLE.id}>
              <Code title={`curl for ${title}`} text={curlCommand(url, request)} />
            </Fold>
          ))}
        </div>
      </Section>
    </>
  );
}

function Client({ name, steps, snippet, hosted }: ClientSetup): JSX.Element {
  const isLocal = ['127.0.0.1', 'localhost'].includes(location.hostname);
  return (
    <div class="card">
      <h3>{name}</h3>
      <Bullets items={steps} numbered />
      {snippet && <Code {...snippet} />}
      {hosted && isLocal && (
        <p class="notice">{name} calls from its maker's servers, so it needs a deployment and cannot reach this URL.</p>
      )}
    </div>
  );
}
