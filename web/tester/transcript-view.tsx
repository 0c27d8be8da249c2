import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Code, JsonCode } from '../parts/code.tsx';
import { formatNumber } from '../parts/format.ts';
import { Fold } from '../parts/layout.tsx';
import type { Attempt, Ending, Transcript } from './transport/send.ts';
import { UNREACHABLE } from './unreachable.ts';

const ENDINGS: Readonly<Record<Ending, string>> = {
  answered: 'Answered.',
  'tool-error': 'The tool refused these arguments. Not retried: change them first.',
  'rpc-error': 'The answer is a JSON-RPC error. Not retried: its code says what to do.',
  unauthorized: 'The server needs a valid token. Not retried: sign in first.',
  refused: 'The server refused the request. Not retried: change it first.',
  'gave-up': 'Gave up: the settings allow no further attempt.',
  stopped: 'Stopped.',
};

interface Props {
  transcript: Transcript | undefined;
  showRaw: boolean;
}

function statusLine({ status, statusText }: NonNullable<Attempt['response']>): string {
  return `HTTP ${status} ${statusText}`.trim();
}

function progressOf({ attempts, ending }: Transcript): string {
  const { response, wait } = attempts.at(-1) ?? {};
  const cause = response ? '' : `${UNREACHABLE} `;
  if (ending === 'gave-up') return cause + ENDINGS[ending];
  if (ending) return ENDINGS[ending];
  return wait ? `${cause}Waiting to try again…` : 'Sending…';
}

function logLine({ cursor, response, failure, wait }: Attempt): string {
  const parts = [
    cursor && `Resumed with ${cursor}`,
    response && statusLine(response),
    failure,
    wait && `Wait ${formatNumber(wait.ms)} ms (${wait.because})`,
  ];
  return parts.filter(Boolean).join(' · ') || 'Sent';
}

export function TranscriptView({ transcript, showRaw }: Props): JSX.Element {
  const response = transcript?.attempts.at(-1)?.response;
  const status = useRef<HTMLParagraphElement>(null);
  const firstAttempt = transcript?.attempts[0];
  // On a phone the response starts below the fold.
  useEffect(() => {
    if (firstAttempt) status.current?.scrollIntoView({ block: 'nearest' });
  }, [firstAttempt]);
  return (
    <section class="card transcript" aria-label="Response">
      <h2>Response</h2>
      <p role="status" ref={status}>
        {response && <span class={response.status < 400 ? 'badge good' : 'badge bad'}>{statusLine(response)}</span>}{' '}
        {transcript ? progressOf(transcript) : 'The status, the headers and the body will appear here.'}
      </p>
      {transcript && <Received transcript={transcript} showRaw={showRaw} />}
    </section>
  );
}

function Received({ transcript: { attempts, frames }, showRaw }: Props & { transcript: Transcript }): JSX.Element {
  const { response, received = '' } = attempts.at(-1) ?? {};
  const hasStream = attempts.some((attempt) => attempt.response?.isStream);
  return (
    <>
      <h3>Retry log</h3>
      <ol class="log" aria-label="Retry log">
        {attempts.map((attempt) => (
          <li>{logLine(attempt)}</li>
        ))}
      </ol>
      {received && !response?.isStream && <JsonCode title="Response body" text={received} />}
      {hasStream && (
        <div class="stream">
          <section aria-label="Frames">
            {frames.map(({ event = 'message', data }, index) => (
              <JsonCode title={`Frame ${index + 1}: ${event}`} text={data} />
            ))}
          </section>
          {showRaw && (
            <section aria-label="Raw stream">
              {attempts.map(
                (attempt, index) =>
                  attempt.response?.isStream && (
                    <Code title={`Raw stream, attempt ${index + 1}`} text={attempt.received} />
                  ),
              )}
            </section>
          )}
        </div>
      )}
      {response && (
        <Fold summary="Headers" reveal={response.status >= 400}>
          <Code title="Response headers" text={response.headers.map((header) => header.join(': ')).join('\n')} />
        </Fold>
      )}
    </>
  );
}
