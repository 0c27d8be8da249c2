import type { JSX } from 'preact';
import { formatRate, formatUsd, sum, totalAmount } from '../../engine/model/money.ts';
import type { WordedNote } from '../../notes/note.ts';
import { FREQUENCY_NAMES } from '../../notes/page-terms.ts';
import { formatDate, formatShare } from '../parts/format.ts';
import type { PayAnswer } from './answer.ts';
import { isLikelyWrong } from './remarks.tsx';
import { balancesOf, outcomeOf } from './settlement.tsx';

/** An answer at a glance. */
export interface Gist {
  title: string;
  figure: string;
  /** Reads on from the figure. */
  caption?: string | undefined;
  /** Further figures that are part of the answer, such as a state's balance. A phone shows these, unlike `facts`. */
  others?: Record<string, string>;
  facts?: Record<string, string>;
  /** One sentence of the details that must be seen with the figure. */
  lead?: string | undefined;
}

export function gistOfPay(answer: PayAnswer): Gist {
  const title = `Take-home pay in ${answer.state.name}`;
  if (answer.kind === 'pay_stub') {
    const { result, lines, inputs } = answer;
    const tax = totalAmount(lines);
    const facts = { 'Gross pay': formatUsd(result.gross), 'Tax withheld': formatUsd(tax) };
    return { title, figure: formatUsd(result.net), caption: `on ${formatDate(inputs.payDate)}`, facts };
  }
  if (answer.kind === 'household_estimate') {
    const { netAnnual, settlement, marginalRate } = answer.result;
    const facts = {
      ...Object.fromEntries(balancesOf(settlement).map((each) => [`${each.name} return`, outcomeOf(each)])),
      'Tax on the next dollar': formatShare(marginalRate),
    };
    return {
      title: `Household take-home pay in ${answer.state.name}`,
      figure: formatUsd(netAnnual),
      caption: 'a year',
      facts,
    };
  }
  const { result, inputs } = answer;
  const credits = sum([result.refundableCreditsAnnual, result.stateRefundableCreditsAnnual ?? 0]);
  const facts = {
    'A year': formatUsd(result.netAnnual),
    ...(credits.gt(0) && { 'Credits paid after filing': formatUsd(credits) }),
    'Effective tax rate': formatShare(result.totalTaxAnnual / (result.grossAnnual || 1)),
    'Federal bracket': formatRate(result.marginalFederal),
  };
  const caption = FREQUENCY_NAMES[inputs.frequency].toLowerCase();
  return { title, figure: formatUsd(result.netPerPeriod), caption, facts };
}

/** Warnings that a whole tax is missing, which must be seen wherever the figure is. */
const OMISSIONS: Readonly<Record<string, string>> = {
  LOCALITY_NOT_GIVEN: 'Local tax is not included',
  LOCAL_TAX_NOT_LISTED: 'A local tax is not included',
};

interface Props extends Gist {
  warnings?: readonly WordedNote[] | undefined;
  /** Something that the figure leaves out, and that no warning names. */
  omission?: string | undefined;
}

export function Headline(props: Props): JSX.Element {
  const { title, figure, caption, others = {}, facts, warnings = [] } = props;
  const [omission = props.omission] = warnings.flatMap(({ code }) => OMISSIONS[code] ?? []);
  const caution = omission ?? (warnings.some(isLikelyWrong) && 'Read the warning below');
  return (
    <section class="headline" aria-label="Answer">
      <div role="status">
        <h2>{title}</h2>
        <p>
          <strong>{figure}</strong> {caption && <span class="caption">{caption}</span>}
        </p>
        {Object.entries(others).map(([name, other]) => (
          <p key={name}>
            {name}: <b>{other}</b>
          </p>
        ))}
        {caution && <p class="badge warn">{caution}</p>}
      </div>
      {facts && (
        <dl>
          {Object.entries(facts).map(([name, fact]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{fact}</dd>
            </div>
          ))}
        </dl>
      )}
    </section>
  );
}
