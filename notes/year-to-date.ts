// The totals from the last pay stub, and what is assumed about the checks behind them.

import { quote } from '../engine/model/errors.ts';
import { type Amount, formatRate, formatUsd } from '../engine/model/money.ts';
import { note, problem, sentences } from './note.ts';

export const zeroTotalsIgnored = note(
  'YTD_ZERO_SET_ASIDE',
  ({ fields }: { fields: readonly string[] }, { name, isPerson }) =>
    sentences(
      `Ignored the zero in ${fields.map(name).join(', ')}, because it does not fit the year-to-date pay. It was estimated from that pay instead.`,
      `Copy the figure from the last pay stub${isPerson ? '' : `, or set ${name('exemptFrom')} if the tax is not owed`}.`,
    ),
);

export const grossBelowOtherTotals = note(
  'YTD_MISMATCH',
  ({ fields }: { fields: readonly string[] }, { name }) =>
    `${name('ytd.gross')} is missing or less than ${fields.map(name).join(' and ')}, so a wage cap may be reached on the wrong check.`,
);

export const socialSecurityOffRate = note(
  'YTD_MISMATCH',
  ({ rate }: { rate: Amount }, { name }) =>
    `${name('ytd.socialSecurity')} is not the ${formatRate(rate)} due on the year's wages so far. The check that reaches the wage base corrects as much of the difference as it can. Use this employer's figures only, and set ${name('ytd.ficaWages')} if benefits lowered the wages.`,
);

export const historyAboveTotals = note(
  'YTD_MISMATCH',
  (_, { name }) =>
    `Ignored ${name('ytd.history')}, because its checks add up to more than the other totals of ${name('ytd')}.`,
);

export const historyAfterCheck = note(
  'YTD_MISMATCH',
  ({ from }: { from: string }, { name }) =>
    `${name('ytd')} includes a check of ${from}, which is after ${name('payDate')}. It is counted as earlier pay, so it may be counted twice.`,
);

export const lastYearsTotalsIgnored = note(
  'YTD_LAST_YEAR',
  ({ year }: { year: number }, { name }) =>
    `Ignored ${name('ytd')}, because its checks were paid in ${year}. Every cap and limit starts again in January.`,
);

export const unknownContribution = problem(
  ({ id, state, known }: { id: string; state: string; known: readonly string[] }, { field }) =>
    `${field} has ${quote(id)}, which is not a contribution of ${state}; ${known.length > 0 ? `its ids are ${known.join(', ')}` : 'it takes none from pay'}`,
);

export const earlierDeductionsAssumed = note(
  'EARLIER_DEDUCTIONS',
  ({ deductions }: { deductions: readonly string[] }, { name, has }) => {
    const totals = ['ytd.retirement', 'ytd.hsa', 'ytd.ficaWages', 'ytd.deductions'].filter((field) => has(field));
    return sentences(
      `Earlier checks had the same deductions as these: ${deductions.join(', ')}.`,
      totals.length > 0 && `If they differed, set ${totals.map(name).join(' or ')}.`,
    );
  },
);

export const earlierImputedPayAssumed = note(
  'EARLIER_IMPUTED_PAY',
  ({ earnings, amount }: { earnings: readonly string[]; amount: Amount }, { name, has }) =>
    sentences(
      `Earlier checks had the same non-cash pay as these (${earnings.join(', ')}), which adds ${formatUsd(amount)} to the year's income.`,
      has('ytd.imputed') && `If they differed, set ${name('ytd.imputed')}.`,
    ),
);

export const earlierWithholdingEstimated = note(
  'EARLIER_WITHHOLDING_ESTIMATED',
  ({ fields, amount }: { fields: readonly string[]; amount: Amount }, { name }) =>
    `The refund or balance due assumes that earlier checks withheld like these, ${formatUsd(amount)} in all. That is wrong if a withholding form has changed since. For a closer figure, set ${fields.map(name).join(', ')} from the last pay stub.`,
);

export const nothingWithheldSoFar = note(
  'NOTHING_WITHHELD_SO_FAR',
  ({ field, expected }: { field: string; expected: Amount }, { name }) =>
    `${name(field)} is 0, though checks like these would have withheld about ${formatUsd(expected)}. If that figure is not known, leave it out.`,
);

export const withholdingWithoutTax = note(
  'SETTLEMENT_INCOMPLETE',
  ({ tax, amount }: { tax: 'state' | 'local'; amount: Amount }, { name }) =>
    `The ${formatUsd(amount)} in ${name(`ytdWithheld.${tax}`)} is not counted as a refund, because this job owes no ${tax} income tax and the place that withheld it is not known. ${tax === 'local' ? `Set ${name('locality')} to that place.` : `If the worker moved, start the year in the old state and add the move to ${name('events')}.`}`,
);

export const lastStubEndsJob = note(
  'JOB_FINISHED',
  ({ gross }: { gross: Amount }, { name }) =>
    `The job with ${formatUsd(gross)} in ${name('ytd.gross')} pays nothing more this year. If checks are still to come, set its pay and ${name('payDate')}.`,
);

export const perCheckOnFinishedJob = problem(
  ({ kind }: { kind: string }, { field, name, isPerson }) =>
    `${field} is an amount for each check, but this job has no checks to come; ${isPerson ? 'clear it, and enter' : 'give'} the last stub's total for the year in ${name('ytd.deductions')}${isPerson ? '' : `, under ${quote(kind)}`}`,
);

export const wrongJurisdiction = problem(
  ({ id, isFederal }: { id: string; isFederal: boolean }, { field }) =>
    `${field} must be ${isFederal ? "'federal'" : 'a state'} for the tax ${quote(id)}; send the history as the last answer gave it`,
);
