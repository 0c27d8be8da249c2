// Which local taxes a check withholds.

import { type Amount, formatUsd } from '../engine/model/money.ts';
import { exemptIf } from './exemptions.ts';
import { note, sentences } from './note.ts';

export const localCapUnseen = note(
  'YTD_NOT_GIVEN',
  ({ tax, wageCap, payDate }: { tax: string; wageCap: Amount; payDate: string }, { name }) =>
    `At this pay since January, ${tax} would reach its cap of ${formatUsd(wageCap)} in wages by ${payDate}. Set ${name('ytd.gross')} from the last pay stub, unless the job is new.`,
);

const NOT_WITHHELD_SINCE = {
  'work-only': 'employers have to withhold only for the place of work',
  'follows-home-state': "it is figured from the home state's tax, which this check does not withhold",
} as const;

export const localTaxNotWithheld = note(
  'LOCAL_TAX_NOT_WITHHELD',
  ({ tax, since }: { tax: string; since: keyof typeof NOT_WITHHELD_SINCE }) =>
    `${tax} is not withheld, since ${NOT_WITHHELD_SINCE[since]}. It may still be owed.`,
);

export const homeLocalTaxWithheld = note(
  'HOME_LOCAL_TAX_WITHHELD',
  ({ tax, id, workState }: { tax: string; id: string; workState: string }, terms) =>
    sentences(
      `${tax} is withheld, though an employer in ${workState} need not withhold it.`,
      exemptIf('If this employer does not', [id], terms),
    ),
);
