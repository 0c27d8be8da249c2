import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Headline } from '../answer/headline.tsx';
import { Assumptions, Notes, Warnings } from '../answer/remarks.tsx';
import { LoadFailure } from '../parts/awaited.tsx';
import { JsonCode } from '../parts/code.tsx';
import { CopyButton } from '../parts/copy-button.tsx';
import { type Option, Switch } from '../parts/fields.tsx';
import { Intro, Notices, Section } from '../parts/layout.tsx';
import { usePromise } from '../parts/use-promise.ts';
import type { Route } from '../route.ts';
import type { Tables } from '../site.ts';
import { linkTo as linkToTables } from '../tables/selection.ts';
import { useDraft } from './address.ts';
import { type AnyAnswer, MEANINGS, present } from './answer/present.tsx';
import { Ranking } from './answer/ranking.tsx';
import { Steps } from './answer/steps.tsx';
import { answerTo, type Outcome, prepare } from './asking.ts';
import type { Typed } from './form/entry.ts';
import { hasUncountedMove } from './form/moves.ts';
import { PayForm } from './form/pay-form.tsx';
import { retyped } from './form/tax-year.ts';
import { linkTo } from './links.ts';
import type { Offer } from './offers.ts';
import { QUESTION_IDS, QUESTIONS, type QuestionId } from './questions.ts';

const QUESTION_OPTIONS = QUESTION_IDS.map((id): Option<QuestionId> => [id, QUESTIONS[id].label]);

/** An answer that takes longer is waiting for a download, and the one before must not stand in for it. */
const MOST_STALE_MS = 100;

/** In the browser's own time zone. Sweden writes dates as ISO 8601 does. */
const today = (): string => new Date().toLocaleDateString('sv-SE');

function useIsSlow(pending: boolean): boolean {
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    setSlow(false);
    const timer = pending ? setTimeout(setSlow, MOST_STALE_MS, true) : undefined;
    return () => clearTimeout(timer);
  }, [pending]);
  return pending && isSlow;
}

export function Playground({ tables, route }: { tables: Tables; route: Route | undefined }): JSX.Element {
  const [draft, setDraft] = useDraft(route, tables, today);
  const { question, typed } = draft;
  const prepared = useMemo(() => prepare(question, typed, tables), [question, typed, tables]);
  const { value: asking } = usePromise(prepared);
  const {
    value: latest,
    error,
    pending,
  } = usePromise(useMemo(async () => answerTo(await prepared, tables), [prepared, tables]));
  const outcome = useIsSlow(pending) ? undefined : latest;
  const answer = outcome?.answer;
  const retype = (change: (before: Typed) => Typed): void =>
    setDraft((before) => ({ ...before, typed: change(before.typed) }));
  const type = (key: string, text: string): void => retype((before) => retyped(before, key, text, tables, today()));
  const offer = outcome?.offer && <OfferNotice {...outcome.offer} onAccept={type} />;

  return (
    <>
      <Intro title={QUESTIONS[question].title}>
        All 50 states and DC, from cited tax tables. It runs in your browser, and your figures stay there.{' '}
        <a href="#connect">Ask it from Claude, ChatGPT or Cursor</a>.
      </Intro>
      <div class="questions">
        <Switch<QuestionId>
          label="What to work out"
          options={QUESTION_OPTIONS}
          value={question}
          onChange={(question) => setDraft((before) => ({ ...before, question }))}
        />
      </div>
      <div class="playground" aria-busy={pending}>
        {asking && (
          <PayForm
            form={asking.form}
            typed={typed}
            complaints={outcome?.complaints ?? []}
            tables={tables}
            onType={type}
            onChange={retype}
          />
        )}
        <div class="answer">
          {outcome && answer ? (
            <Answered
              outcome={outcome}
              answer={answer}
              link={new URL(linkTo(draft), location.href).href}
              offer={offer}
            />
          ) : (
            <>
              <Unanswered label={QUESTIONS[question].label} outcome={outcome} failure={pending ? undefined : error} />
              {outcome?.awaited && offer}
            </>
          )}
        </div>
      </div>
      {(answer?.kind === 'annual_estimate' || answer?.kind === 'pay_stub') && (
        <div class="on-screen">
          <Section title="The same job in every state">
            <Ranking key={answer.kind} answer={answer} tables={tables} />
          </Section>
        </div>
      )}
      {outcome && (
        <div class="on-screen">
          <Section title="What an MCP client sees">
            <p>The request that a client would send for this form, and the response that the server would give.</p>
            <div class="columns envelopes">
              <JsonCode title="JSON-RPC request" text={JSON.stringify(outcome.request)} />
              <JsonCode title="JSON-RPC response" text={JSON.stringify(outcome.reply)} />
            </div>
          </Section>
        </div>
      )}
    </>
  );
}

function OfferNotice({ reason, button, onAccept }: Offer & { onAccept(key: string, text: string): void }): JSX.Element {
  return (
    <div class="offer">
      <p>{reason}</p>
      {button && (
        <button type="button" class="small" onClick={() => onAccept(button.entry, button.text)}>
          {button.label}
        </button>
      )}
    </div>
  );
}

const SPOUSE_NOT_COUNTED =
  "Your spouse's figures are not counted, because only a joint return holds both of you. To see your spouse's own return, enter those figures as yours.";

const MOVE_NOT_COUNTED =
  'The move is not counted, because the household has no job or Form W-2. The state and local taxes are for a whole year in your first home. For a rough figure, ask once for each home, and count each tax for the part of the year that you lived there.';

function Answered(props: {
  outcome: Outcome;
  answer: AnyAnswer;
  link: string;
  offer: JSX.Element | undefined;
}): JSX.Element {
  const { outcome, answer, link, offer } = props;
  const { typed, leftOut, hasUncountedSpouse } = outcome;
  const [gist, body] = present(answer, outcome);
  const { version } = answer.tables;
  const lacksMove = hasUncountedMove(typed);
  const notCounted = [...(hasUncountedSpouse ? [SPOUSE_NOT_COUNTED] : []), ...(lacksMove ? [MOVE_NOT_COUNTED] : [])];
  return (
    <>
      <Headline {...gist} warnings={answer.warnings} omission={lacksMove ? 'The move is not counted' : undefined} />
      {gist.lead && <p class="card lead">{gist.lead}</p>}
      <section class="card details" aria-label="Details">
        {notCounted.length > 0 && <Notices label="Not counted" messages={notCounted} />}
        <Warnings remarks={answer.warnings} />
        {offer}
        {body}
        {leftOut.length > 0 && (
          <p class="hint" role="note">
            This answer leaves out: {leftOut.join(', ')}.
          </p>
        )}
        <Notes remarks={answer.warnings} />
        <Assumptions remarks={answer.assumptions} />
        <p class="hint">
          {MEANINGS[answer.kind]} From{' '}
          <a href={linkToTables({ version, jurisdiction: typed.stateSlug ?? '' })}>tax tables {version}</a>.
        </p>
        <div class="actions">
          <CopyButton text={link} label="Copy link" what="to this answer" />
          <button type="button" class="small" onClick={() => print()}>
            {answer.kind === 'w4_advice' ? 'Print for payroll' : 'Print'}
          </button>
          <span class="hint on-screen">The link holds your figures.</span>
        </div>
        {answer.steps && <Steps steps={answer.steps} groups={answer.groups ?? []} version={answer.tables.version} />}
      </section>
    </>
  );
}

function Unanswered(props: { label: string; outcome: Outcome | undefined; failure: Error | undefined }): JSX.Element {
  const { label, outcome, failure } = props;
  const { complaints = [], awaited } = outcome ?? {};
  const advice = complaints.some(({ entry }) => entry)
    ? 'Check the marked fields'
    : (awaited ?? complaints[0]?.message);
  return (
    <>
      <Headline
        title={label}
        figure="$—"
        caption={failure ? 'The tax tables did not load' : (advice ?? 'Loading the tax tables…')}
      />
      {complaints.length > 0 && (
        <Notices label="What to change" bad messages={complaints.map(({ message }) => message)} />
      )}
      {failure && <LoadFailure what="the tax tables" error={failure} />}
    </>
  );
}
