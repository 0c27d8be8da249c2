// Which local taxes reach a person, flat fees, and credits between two places.

import { type Amount, formatRate, formatUsd } from '../engine/model/money.ts';
import type { LocalTax } from '../engine/tables/schemas/local-taxes.ts';
import { exemptIf } from './exemptions.ts';
import { note, sentences } from './note.ts';

const TAXPAYERS: Readonly<Record<LocalTax['reaches'], string>> = {
  residents: 'its residents',
  workers: 'those who work there',
  commuters: 'those who commute into it',
  'residents-and-workers': 'those who live or work there',
  'residents-who-work-there': 'residents who work there',
  'residents-and-out-of-state-workers': 'its residents, and workers who live in another state',
};

export const noTaxDueToPlace = note(
  'LOCAL_TAX_NOT_DUE',
  ({ place, reason, reaches }: { place: string; reason: string | undefined; reaches: LocalTax['reaches'][] }) =>
    `No tax is due to ${place}. ${reason ?? `It taxes only ${reaches.map((each) => TAXPAYERS[each]).join(' and ')}.`}`,
);

export const taxWaived = note(
  'LOCAL_TAX_NOT_DUE',
  ({ tax, homeState }: { tax: string; homeState: string }) => `${tax} is waived for residents of ${homeState}.`,
);

export const noExemptionsUnderReciprocity = note(
  'LOCAL_EXEMPTIONS_LEFT_OUT',
  ({ tax }: { tax: string }) => `${tax} is still due under reciprocity, and is figured here with no exemptions.`,
);

/** The tables word it. */
export const doubtUnderReciprocity = note('LOCAL_TAX_NOT_WITHHELD', ({ caution }: { caution: string }) => caution);

export const printedTableRate = note(
  'PRINTED_TABLE_RATE',
  ({ place, rate, printed }: { place: string; rate: number; printed: number }) =>
    `${place}'s exact rate of ${formatRate(rate)} is used. An employer that uses the printed tables withholds ${formatRate(printed)}.`,
);

export const monthlyFeeSpread = note(
  'MONTHLY_FEE_SPREAD',
  ({ place, amount }: { place: string; amount: number }) =>
    `${place}'s ${formatUsd(amount)} a month is spread over all checks. An employer may take it from one check a month instead.`,
);

export const yearlyFeeSpread = note(
  'YEARLY_FEE_SPREAD',
  ({ place, amount, lineId }: { place: string; amount: number; lineId: string }, terms) =>
    sentences(
      `${place}'s ${formatUsd(amount)} a year is spread over all checks.`,
      exemptIf('If the employer took all of it from the first check', [lineId], terms),
    ),
);

export const feeDue = note(
  'LOCAL_FEE_DUE',
  ({ fee, exempts, lineId }: { fee: string; exempts: string; lineId: string }, terms) =>
    sentences(
      `The ${fee} is assumed to be due. There is an exemption for ${exempts}.`,
      exemptIf('If it applies', [lineId], terms),
    ),
);

interface LowEarnings {
  place: string;
  fee: string;
  earningsFrom: number;
}

function feeLeftOut({ place, fee, earningsFrom }: LowEarnings): string {
  return `${place}'s ${fee} is left out, since pay is under ${formatUsd(earningsFrom)} a year.`;
}

export const exemptForLowEarnings = note(
  'LOW_EARNINGS_EXEMPT',
  (params: LowEarnings & { terms: string; onCheck: boolean }, { name }) =>
    sentences(
      feeLeftOut(params),
      params.terms,
      params.onCheck && `Set ${name('ytd.gross')} if earlier checks paid more.`,
    ),
);

export const schoolFeeStillOwed = note(
  'LOCAL_TAX_NOT_WITHHELD',
  (params: LowEarnings & { amount: number }) =>
    `${feeLeftOut(params)} The school district's ${formatUsd(params.amount)} a year has no such exemption, and is still owed.`,
);

/** `summary` is what the tables say of the state's local taxes. */
export const localityNotGiven = note(
  'LOCALITY_NOT_GIVEN',
  ({ summary }: { summary: string }, { name, value }) =>
    `Local tax is left out. ${summary} Set ${name('locality')} to the place, or to ${value('locality', 'none')}.`,
);

export const homeLocalityNotGiven = note(
  'LOCALITY_NOT_GIVEN',
  ({ state, summary }: { state: string; summary: string }, { name, value }) =>
    `Local tax at home in ${state} is left out. ${summary} Set ${name('locality')} to the place, or to ${value('locality', 'none')}.`,
);

export const workLocalityNotGiven = note(
  'LOCALITY_NOT_GIVEN',
  ({ state, summary }: { state: string; summary: string }, { name, value }) =>
    `Local tax on work in ${state} is left out. ${summary} Set ${name('workLocality')} to the place, or to ${value('workLocality', 'none')}.`,
);

export const onEarningsOnly = note(
  'LOCAL_TAX_ON_EARNINGS_ONLY',
  ({ place }: { place: string | undefined }) =>
    `Local tax ${place ? `in ${place}` : 'at the rate given'} is figured on wages and self-employment profit only. Some places also tax a resident's interest, dividends, gains, rent or other business income, and any such tax is left out.`,
);

export const taxNotListed = note(
  'LOCAL_TAX_NOT_LISTED',
  ({ place, tax }: { place: string; tax: string }, { name, has }) =>
    sentences(
      `${place}'s ${tax} is not in the tables, and is left out.`,
      has('localRate') && `Set ${name('localRate')} to include it.`,
    ),
);

export const onlySchoolDistrictGiven = note(
  'OVERLAPPING_LOCALITY',
  (_, { name }) => `${name('locality')} names only a school district. If home is in a city or village too, list both.`,
);

export const overlappingPlace = note(
  'OVERLAPPING_LOCALITY',
  ({ place, other }: { place: string; other: string }, { name }) =>
    `Many residents of ${place} also pay tax to ${other}. If it applies, list both in ${name('locality')}.`,
);

interface KeptTax {
  kept: string;
  dropped: string;
}

export const higherTaxOnly = note(
  'HIGHER_LOCAL_TAX_ONLY',
  ({ kept, dropped }: KeptTax) =>
    `${dropped} is left out, since only the higher of the two taxes is withheld, and ${kept} is at least as high.`,
);

export const taxReplaced = note(
  'HIGHER_LOCAL_TAX_ONLY',
  ({ kept, dropped }: KeptTax) => `${dropped} is left out, since ${kept} takes its place.`,
);

interface TwoTaxes {
  homeTax: string;
  workTax: string;
}

export const differenceOwedAtHome = note(
  'DOUBTFUL_FIGURE',
  ({ homeTax, workTax }: TwoTaxes) =>
    `Only ${workTax} is withheld, and ${homeTax} is higher. The difference is probably due on the year's local return, but no source confirms that.`,
);

export const bothTaxesInFull = note(
  'LOCAL_CREDIT_UNKNOWN',
  ({ homeTax, workTax }: TwoTaxes) =>
    `Both ${homeTax} and ${workTax} are charged in full. The place of residence may give a credit for the tax paid at work, but the tables have none.`,
);

export const creditOnReturnOnly = note(
  'LOCAL_CREDIT_UNKNOWN',
  ({ homeTax, workTax }: TwoTaxes) =>
    `Both ${homeTax} and ${workTax} are charged in full. The year's return gives a credit for the tax paid at work, so an employer may withhold less.`,
);

export const residenceCreditUnknown = note(
  'LOCAL_CREDIT_UNKNOWN',
  ({ homeTax, workTax, amount, rate }: TwoTaxes & { amount: Amount; rate: number }) =>
    `${homeTax} is figured with full credit for ${workTax}, so it is the least that can be owed. The city's own ordinance may give less or none, and is not in the tables. With no credit the tax is ${formatUsd(amount)}, at ${formatRate(rate)}.`,
);

export const taxOwedAtHome = note(
  'LOCAL_TAX_NOT_WITHHELD',
  ({ tax, place, rate }: { tax: string; place: string; rate: Amount }) =>
    `${tax} is not withheld, since employers have to withhold only for the place of work. After any credit for the tax paid there, ${formatRate(rate)} of wages is still owed to ${place}.`,
);
