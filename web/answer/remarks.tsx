import type { JSX } from 'preact';
import type { WordedNote } from '../../notes/note.ts';
import { Notices } from '../parts/layout.tsx';

interface Props {
  remarks: readonly WordedNote[] | undefined;
}

/** The warnings that mean that the answer is probably wrong for this person, until an entry is mended or added. */
const LIKELY_WRONG = [
  'PAY_LOOKS_ANNUAL',
  'PAY_LOOKS_HOURLY',
  'PAY_LOOKS_LIKE_RAISE',
  'WAGE_LOOKS_HIGH',
  'NET_LOOKS_WRONG',
  'LOCALITY_NOT_GIVEN',
  'LOCAL_TAX_NOT_LISTED',
  'OVERLAPPING_LOCALITY',
  'OTHER_STATE_NOT_GIVEN',
  'THIRD_STATE_LEFT_OUT',
  'YTD_NOT_GIVEN',
  'YTD_MISMATCH',
  'YTD_LAST_YEAR',
  'NOTHING_WITHHELD_SO_FAR',
  'SETTLEMENT_INCOMPLETE',
  'GIVEN_TWICE',
  'EARNING_EVERY_CHECK',
  'EVENT_AFTER_LAST_CHECK',
  'NO_HOURS',
  'W2_INCOMPLETE',
  'FEW_WORKWEEKS',
  'WITHHOLDING_EXCEEDS_PAY',
  'TARGET_NOT_REACHED',
  'COMMUNITY_PROPERTY',
  'CHILD_INVESTMENT_TAX',
  'SURVIVOR_NEEDS_CHILD',
  'UNEMPLOYMENT_RATE_NEEDED',
  'UNEMPLOYMENT_RATE_UNUSUAL',
  'EMPLOYER_PAYROLL_NEEDED',
  'NO_TABLES_FOR_CURRENT_YEAR',
  'OWN_TABLES_OUT_OF_DATE',
];

export const isLikelyWrong = ({ code }: WordedNote): boolean => LIKELY_WRONG.includes(code);

/** In amber, above the figures. */
export function Warnings({ remarks = [] }: Props): JSX.Element | null {
  const messages = remarks.filter(isLikelyWrong).map(({ message }) => message);
  return messages.length > 0 ? <Notices label="Warnings" messages={messages} /> : null;
}

function Remarks({ title, label, remarks = [] }: Props & { title: string; label: string }): JSX.Element | null {
  if (remarks.length === 0) return null;
  return (
    <div class="assumptions">
      <h3>{title}</h3>
      <ul class="bullets" aria-label={label}>
        {remarks.map(({ message }) => (
          <li key={message}>{message}</li>
        ))}
      </ul>
    </div>
  );
}

/** The rest of the warnings, below the figures. */
export function Notes({ remarks }: Props): JSX.Element {
  return <Remarks title="Good to know" label="Notes" remarks={remarks?.filter((remark) => !isLikelyWrong(remark))} />;
}

export function Assumptions({ remarks }: Props): JSX.Element {
  return <Remarks title="What this assumes" label="Assumptions" remarks={remarks} />;
}
