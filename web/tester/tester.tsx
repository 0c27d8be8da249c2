import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { parseJson } from '../../engine/model/records.ts';
import { CheckField, SelectField, TextArea, TextField } from '../parts/fields.tsx';
import { Fold, Intro } from '../parts/layout.tsx';
import { EXAMPLES, type Example, FIRST_EXAMPLE } from '../rpc/examples.ts';
import { mcpUrl } from '../site.ts';
import { type Draft, LIMITS, type Limit, readDraft } from './draft.ts';
import { TokenField } from './sign-in/token-field.tsx';
import { TranscriptView } from './transcript-view.tsx';
import { send, type Transcript } from './transport/send.ts';

const bodyOf = ({ request }: Example): string => JSON.stringify(request, null, 2);

const PRESETS = new Map(EXAMPLES.map((example) => [example.id, bodyOf(example)]));
const PRESET_OPTIONS = EXAMPLES.map(({ id, title }) => [id, title] as const);

export function Tester({ presetId }: { presetId: string | undefined }): JSX.Element {
  const [draft, setDraft] = useState<Draft>({ token: '', body: bodyOf(FIRST_EXAMPLE), stream: false, retry: true });
  const [showRaw, setShowRaw] = useState(true);
  const [transcript, setTranscript] = useState<Transcript>();
  const [refusedToken, setRefusedToken] = useState<string>();
  const sending = useRef<AbortController>(undefined);
  const edit = (change: Partial<Draft>): void => setDraft((before) => ({ ...before, ...change }));

  // Before the paint, so that the preset cannot land on top of what has been typed.
  useLayoutEffect(() => {
    const body = PRESETS.get(presetId ?? '');
    if (!body) return;
    setDraft((before) => ({ ...before, body }));
    // Or Back would apply the preset again, over whatever has been made of it since.
    history.replaceState(null, '', '#tester');
  }, [presetId]);

  const { call, problems } = readDraft(draft);
  const errorIn = (name: string): string | undefined => problems.find(({ field }) => field === name)?.message;
  const isSending = transcript !== undefined && !transcript.ending;
  const preset = [...PRESETS].find(([, body]) => body === draft.body)?.[0] ?? '';

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (isSending) return;
    if (problems.length > 0) {
      (event.currentTarget as Element).querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
      return;
    }
    sending.current = new AbortController();
    const { ending } = await send({ ...call, url: mcpUrl(), signal: sending.current.signal }, setTranscript);
    setRefusedToken(ending === 'unauthorized' && call.token ? call.token : undefined);
  }

  const limitField = (name: Limit, hint?: string): JSX.Element => (
    <TextField
      label={LIMITS[name].label}
      unit={LIMITS[name].unit}
      hint={hint}
      input={{ inputMode: 'numeric', placeholder: String(LIMITS[name].usual) }}
      value={draft[name] ?? String(LIMITS[name].usual)}
      error={errorIn(name)}
      onChange={(text) => edit({ [name]: text })}
    />
  );

  return (
    <>
      <Intro title="Send a real request">
        The body goes as written to <code>POST {mcpUrl()}</code>, and the token goes nowhere else.
      </Intro>
      <div class="tester">
        <form class="card" aria-label="Request" onSubmit={submit}>
          <div class="fields">
            <TokenField
              token={draft.token}
              isRefused={call.token === refusedToken}
              error={errorIn('token')}
              onChange={(token) => edit({ token })}
            />
            <SelectField
              label="Preset"
              wide
              options={preset ? PRESET_OPTIONS : [['', 'Your own'], ...PRESET_OPTIONS]}
              value={preset}
              onChange={(id) => edit({ body: PRESETS.get(id) })}
            />
            <TextArea
              label="Request body"
              wide
              hint={
                parseJson(draft.body) === undefined ? 'This is not JSON. Send it to see the parse error.' : undefined
              }
              value={draft.body}
              onChange={(body) => edit({ body })}
            />
            <CheckField
              label="Stream the answer as server-sent events"
              value={draft.stream}
              onChange={(stream) => edit({ stream })}
            />
            <CheckField
              label="Retry on 408, 429, 5xx and network errors"
              value={draft.retry}
              onChange={(retry) => edit({ retry })}
            />
            <div class="actions wide">
              <button type="submit" class="primary" aria-disabled={isSending}>
                Send
              </button>
              <button type="button" aria-disabled={!isSending} onClick={() => sending.current?.abort()}>
                Stop
              </button>
            </div>
          </div>
          <Fold summary="Retry and stream settings" reveal={problems.some(({ field }) => field in LIMITS)}>
            <div class="fields">
              <p class="hint wide">
                The server's Retry-After sets the wait. Where it sends none, the wait doubles from the base to the
                maximum, plus random jitter. A 401 or a tool error is never retried.
              </p>
              {limitField('maxAttempts')}
              {limitField('maxReconnects', 'Of a cut stream. 0 is no limit')}
              {limitField('timeoutMs', 'For each attempt')}
              {limitField('baseDelayMs')}
              {limitField('maxDelayMs')}
              {limitField('jitterMs')}
              <CheckField label="Show the raw stream beside its frames" value={showRaw} onChange={setShowRaw} />
            </div>
          </Fold>
        </form>
        <TranscriptView transcript={transcript} showRaw={showRaw} />
      </div>
    </>
  );
}
