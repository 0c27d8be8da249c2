import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { formatUsd } from '../../../engine/model/money.ts';
import { count, formatDifference } from '../../parts/format.ts';
import { Table } from '../../parts/table.tsx';
import type { Tables } from '../../site.ts';
import { type Rankable, type Ranked, rankStates } from './rank-states.ts';

/** Fifty-one searches for a break-even wait for a pause in the typing. */
const PAUSE_MS = 250;

const after = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

export function Ranking({ answer, tables }: { answer: Rankable; tables: Tables }): JSX.Element {
  const [done, setDone] = useState<{ answer: Rankable; ranked?: Ranked }>();
  useEffect(() => {
    const work = new AbortController();
    // Lets a key through between two states, and gives up if it changes the answer.
    const giveWay = async (ms = 0): Promise<void> => {
      await after(ms);
      work.signal.throwIfAborted();
    };
    giveWay(PAUSE_MS)
      .then(() => rankStates(answer, tables, () => giveWay()))
      .then(
        (ranked) => setDone({ answer, ranked }),
        () => work.signal.aborted || setDone({ answer }),
      );
    return () => work.abort();
  }, [answer, tables]);

  // The list scrolls within its card, and the reader's own state may be far down it.
  const card = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const list = done && card.current?.querySelector('.table');
    const own = list?.querySelector<HTMLElement>('tr:has([aria-current])');
    if (list && own) list.scrollTop = own.offsetTop - list.clientHeight / 2;
  }, [done]);

  return (
    <div class="card ranking" ref={card} aria-busy={done?.answer !== answer}>
      {done?.ranked && <Chart answer={done.answer} {...done.ranked} />}
      {!done && <p class="placeholder">Working out each state…</p>}
      {done && !done.ranked && <p class="placeholder">This job cannot be compared across the states.</p>}
    </div>
  );
}

function Chart({ answer, standings, typicalPlaces, leftOut }: Ranked & { answer: Rankable }): JSX.Element {
  const own = answer.state;
  const isYear = answer.kind === 'annual_estimate';
  const differences = standings.map(({ gain }) => gain);
  const [most, least] = [Math.max(...differences), Math.min(...differences)];
  const along = (amount: number): string => `${(100 * amount) / (most - least || 1)}%`;
  return (
    <>
      <p class="hint">
        {isYear
          ? `Break-even pay is the yearly pay that gives the same take-home pay as in ${own.name}.`
          : 'This is one check after withholding. The annual estimate compares the tax itself.'}{' '}
        Your own local tax, if any, counts only for {own.name}.
        {typicalPlaces.length > 0 &&
          ` Where every resident pays a local tax, a typical place is used: ${typicalPlaces.join('; ')}.`}
        {leftOut > 0 && ` In ${count(leftOut, 'state')}, not shown, the pay would not cover the deductions.`}
      </p>
      <Table
        caption="Take-home pay by state"
        layout="figures"
        columns={[
          'State',
          isYear ? 'Take-home a year' : 'This check',
          `Against ${own.name}`,
          ...(isYear ? ['Break-even pay'] : []),
        ]}
        rows={standings.map(({ state, rank, net, gain, breakEven }) => [
          <span aria-current={state.slug === own.slug || undefined}>
            <span class="rank">{rank}</span> <span class="name">{state.name}</span>
            <abbr title={state.name}>{state.abbr}</abbr>
          </span>,
          formatUsd(net),
          <span class="difference">
            <span class="track" aria-hidden="true">
              <span
                class={gain < 0 ? 'less' : 'more'}
                style={{ left: along(Math.min(gain, 0) - least), width: along(Math.abs(gain)) }}
              />
            </span>
            <span>{formatDifference(gain)}</span>
          </span>,
          ...(isYear ? [breakEven ? formatUsd(breakEven) : 'none'] : []),
        ])}
      />
    </>
  );
}
