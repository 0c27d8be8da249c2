import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { PayAnswer } from '../answer/answer.ts';
import { Breakdown } from '../answer/breakdown.tsx';
import { Credits } from '../answer/credits.tsx';
import { gistOfPay, Headline } from '../answer/headline.tsx';
import { Assumptions, Notes, Warnings } from '../answer/remarks.tsx';
import { SettlementTable } from '../answer/settlement.tsx';
import { splitPay } from '../answer/shares.ts';
import { TextField } from '../parts/fields.tsx';
import { formatDifference } from '../parts/format.ts';
import type { Host, ToolResult } from './host.ts';
import { jobsIn, percentOf } from './retirement-rate.ts';
import { answerIn, faultIn, textOf, useTrial } from './use-trial.ts';

const WORKING = 'Working it out…';

export function ChatView({ host }: { host: Host }): JSX.Element {
  const [{ result, serial }, setReceived] = useState<{ result?: ToolResult; serial: number }>({ serial: 0 });
  const [status, setStatus] = useState(WORKING);
  useEffect(() => {
    host
      .connect({
        onResult: (result) => setReceived(({ serial }) => ({ result, serial: serial + 1 })),
        onCancel: () => setStatus('The calculation was cancelled.'),
      })
      .catch(({ message }: Error) => setStatus(`This chat could not start the view: ${message}`));
  }, [host]);

  const answer = result && answerIn(result);
  return (
    <main>
      <h1 class="unseen">US Paycheck</h1>
      {answer && <Paycheck key={serial} first={answer} host={host} />}
      {result && !answer && (
        <p class={result.isError ? 'notice bad as-written' : 'as-written'} role="alert">
          {result.isError ? `The calculation was refused.\n${faultIn(result)}` : textOf(result)}
        </p>
      )}
      {!result && <p role="status">{status}</p>}
      {!result && status === WORKING && <progress aria-label="Progress" />}
    </main>
  );
}

function netOf(answer: PayAnswer): number {
  return splitPay(answer).shares[0]?.amounts[0] ?? 0;
}

function Paycheck({ first, host }: { first: PayAnswer; host: Host }): JSX.Element {
  const [typed, setTyped] = useState<Record<number, string>>({});
  const { answer = first, problem, pending } = useTrial(host, first, typed);
  const jobs = jobsIn(first.inputs);
  const change = `${formatDifference(netOf(answer) - netOf(first))} in take-home pay, against the first answer.`;
  const outcome = problem ? `${problem}\nThe figures are still those of the first answer.` : answer !== first && change;
  return (
    <div class="paycheck" aria-busy={pending}>
      <Headline {...gistOfPay(answer)} warnings={answer.warnings} />
      <Warnings remarks={answer.warnings} />
      <Breakdown {...splitPay(answer)} />
      {answer.kind === 'household_estimate' && (
        <>
          <SettlementTable caption="Refund or balance due" settlement={answer.result.settlement} />
          <Credits {...answer} />
        </>
      )}
      {host.callsTools && (
        <div class="trial">
          {jobs.map((job, index) => (
            <TextField
              label={jobs.length > 1 ? `Try a 401(k) rate in job ${index + 1}` : 'Try another 401(k) rate'}
              unit="% of pay"
              input={{ inputMode: 'decimal', placeholder: String(percentOf(job) ?? '') }}
              value={typed[index] ?? ''}
              onChange={(text) => setTyped({ ...typed, [index]: text })}
            />
          ))}
          <p role="status" class={problem && !pending ? 'notice bad as-written' : 'hint'}>
            {pending ? WORKING : outcome}
            {pending && <progress aria-label="Progress" />}
          </p>
        </div>
      )}
      <Notes remarks={answer.warnings} />
      <Assumptions remarks={answer.assumptions} />
      <p class="hint">
        To change any other entry, tell the assistant. Tax tables {answer.tables.version}. An estimate, not tax advice.
      </p>
    </div>
  );
}
