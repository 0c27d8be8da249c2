import type { JSX } from 'preact';
import type { paycheckYear } from '../../../capabilities/paycheck/year.ts';
import { formatUsd, sum } from '../../../engine/model/money.ts';
import { TAX_CATEGORIES } from '../../../engine/model/tax-lines.ts';
import type { AnswerOf } from '../../answer/answer.ts';
import type { Gist } from '../../answer/headline.tsx';
import { outcomeOf, SettlementTable } from '../../answer/settlement.tsx';
import { CATEGORY_NAMES, type Share } from '../../answer/shares.ts';
import { count, formatDate } from '../../parts/format.ts';
import { Fold } from '../../parts/layout.tsx';
import { Table } from '../../parts/table.tsx';

export type YearAnswer = AnswerOf<typeof paycheckYear>;
type Check = YearAnswer['result']['checks'][number];

export function gistOfYear({ result: { totals, checks, settlement } }: YearAnswer, isPartOfReturn: boolean): Gist {
  return {
    title: 'Take-home pay for the year',
    figure: formatUsd(totals.net),
    caption: `in ${count(checks.length, 'check')}`,
    facts: isPartOfReturn ? undefined : { 'Federal return': outcomeOf(settlement.federal) },
  };
}

const taxOn = (check: Check): number => sum(TAX_CATEGORIES.map((category) => check[category])).toNumber();

/** From the foot of a column to its top. */
function partsOf(check: Check): [Share['category'], number][] {
  const taxes = TAX_CATEGORIES.map((category): [Share['category'], number] => [category, check[category]]);
  return [['net', check.net], ...taxes, ['deduction', check.pretax + check.afterTax + check.garnished]];
}

const heightOf = (check: Check): number => partsOf(check).reduce((total, [, amount]) => total + amount, 0);

const monthOf = (check: Check | undefined): string | undefined => check && formatDate(check.payDate).slice(0, 3);

interface Mark {
  payDate: string;
  text: string;
}

/** The caps that are reached, and the first check after each move or raise, in date order. */
function marksOf({ result: { checks, capsReached }, inputs: { events = [] } }: YearAnswer): Mark[] {
  const caps = capsReached.map(({ name, payDate }) => ({
    payDate,
    text: `${name}: reached on ${formatDate(payDate)}`,
  }));
  const changes = events.flatMap(({ date, homeStateSlug, annualSalary, grossPerPeriod, earnings }) => {
    const payDate = checks.find((check) => check.payDate >= date)?.payDate;
    const change = homeStateSlug
      ? 'The move'
      : annualSalary || grossPerPeriod
        ? 'The new pay'
        : !earnings && 'The new W-4';
    return payDate && change ? { payDate, text: `${change}: from the check of ${formatDate(payDate)}` } : [];
  });
  return [...caps, ...changes].toSorted((a, b) => a.payDate.localeCompare(b.payDate));
}

/** A check that is over this many times the usual one is cut short, so that the rest can still be read. */
const MOST_TIMES_USUAL = 1.6;

function Chart({ checks, marks }: { checks: readonly Check[]; marks: readonly Mark[] }): JSX.Element {
  const heights = checks.map(heightOf).toSorted((a, b) => a - b);
  const usual = heights[Math.floor(heights.length * 0.75)] ?? 0;
  const tallest = Math.min(Math.max(...heights), usual * MOST_TIMES_USUAL);
  const isCut = (check: Check): boolean => heightOf(check) > tallest;
  const nets = checks.map(({ net }) => net);
  const shown = new Set(checks.flatMap(partsOf).flatMap(([category, amount]) => (amount > 0 ? category : [])));
  const label = `Each check of the year. Take-home pay is from ${formatUsd(Math.min(...nets))} to ${formatUsd(Math.max(...nets))}.`;
  return (
    <div class="year-chart">
      <p class="hint">
        Each column is a check. The tallest is {formatUsd(Math.max(...checks.map(({ gross }) => gross)))} gross.
        {checks.some(isCut) && ' A column with a break in it is taller than it is drawn.'}
      </p>
      <div class="checks" role="img" aria-label={label}>
        {checks.map((check, index) => (
          <div
            key={check.payDate}
            class={isCut(check) ? 'cut' : undefined}
            title={`${formatDate(check.payDate)}: ${formatUsd(check.net)} of ${formatUsd(check.gross)}`}
          >
            <span class="month">{monthOf(check) !== monthOf(checks[index - 1]) && monthOf(check)}</span>
            {partsOf(check).map(([category, amount]) => (
              <span
                key={category}
                data-category={category}
                style={{ height: `${(100 * amount) / Math.max(tallest, heightOf(check))}%` }}
              />
            ))}
            {marks.map(({ text, payDate }, at) => payDate === check.payDate && <b key={text}>{at + 1}</b>)}
          </div>
        ))}
      </div>
      <ul class="legends" aria-label="Colors">
        {[...shown].map((category) => (
          <li key={category} class="legend" data-category={category}>
            {CATEGORY_NAMES[category]}
          </li>
        ))}
      </ul>
    </div>
  );
}

export function Year({ answer, isPartOfReturn }: { answer: YearAnswer; isPartOfReturn: boolean }): JSX.Element {
  const { checks, capsReached, settlement } = answer.result;
  const marks = marksOf(answer);
  return (
    <>
      <Chart checks={checks} marks={marks} />
      {marks.length > 0 && (
        <ol class="bullets" aria-label="Caps and changes">
          {marks.map(({ text }) => (
            <li key={text}>{text}</li>
          ))}
        </ol>
      )}
      {capsReached.length === 0 && <p class="hint">No yearly cap or limit is reached.</p>}
      {isPartOfReturn ? (
        <p>Your return depends on more than these checks. “Will I owe?” gives its refund or balance due.</p>
      ) : (
        <SettlementTable caption="Refund or balance due" settlement={settlement} />
      )}
      <Fold summary="Every check" printed>
        <Table
          caption="Every check"
          layout="figures"
          columns={['Pay date', 'Gross', 'Tax', 'Take-home']}
          rows={checks.map((check) => [
            formatDate(check.payDate),
            ...[check.gross, taxOn(check), check.net].map(formatUsd),
          ])}
        />
      </Fold>
    </>
  );
}
