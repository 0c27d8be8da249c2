// Estimated payments, tax withheld from other income, and the penalty for paying too little.
import { type Amount, formatRate, formatUsd } from '../engine/model/money.ts';
import { note, problem, sentences } from './note.ts';

export const paymentOutsideYear = problem(
  ({ taxYear, from, to }: { taxYear: number; from: string; to: string }, { field, name }) =>
    `${field} must be from ${from} to ${to} to count toward ${taxYear}; for another year, set ${name('taxYear')}`,
);

export const paymentMayBeLastYears = note(
  'PAYMENT_MAY_BE_LAST_YEARS',
  ({ date, taxYear }: { date: string; taxYear: number }) =>
    `The estimated payment of ${date} is counted toward ${taxYear}. If it was the last installment for ${taxYear - 1}, leave it out.`,
);

export const noStateIncomeTax = problem(
  ({ state }: { state: string }, { field }) =>
    `${field} names ${state}, which has no income tax; leave it out for a federal payment`,
);

export const withheldWithoutStateTax = note(
  'WITHHOLDING_WITHOUT_TAX',
  ({ amount, state }: { amount: Amount; state: string }) =>
    `${formatUsd(amount)} of state tax withheld from other income is left out, because ${state} has no income tax.`,
);

export const lastYearUnknown = note(
  'LAST_YEAR_UNKNOWN',
  ({ share }: { share: number }, { name, has }) =>
    `The safe harbor used is ${formatRate(share)} of this year's tax. One based on last year's tax may be lower${has('lastYear') ? `: set ${name('lastYear')} to check` : ''}.`,
);

export const lastYearsIncomeAssumed = note(
  'LAST_YEAR_AGI',
  ({ above, isHigher }: { above: Amount; isHigher: boolean }, { name }) =>
    `Last year's adjusted gross income is assumed to be ${isHigher ? 'above' : 'at most'} ${formatUsd(above)}, as this year's is. If it was not, set ${name('lastYear.agi')}.`,
);

export const penaltyBasis = note(
  'PENALTY_BASIS',
  ({ paidOn, unannounced }: { paidOn: string; unannounced?: { after: string; rate: number } | undefined }) =>
    sentences(
      `The penalty assumes that the balance is paid on ${paidOn}, and that income came evenly (if it came late, Form 2210's Schedule AI may lower it).`,
      unannounced && `Interest after ${unannounced.after} is assumed to stay at ${formatRate(unannounced.rate)}.`,
    ),
);

export const noEstimatedPayments = note(
  'NO_ESTIMATED_PAYMENTS',
  ({ canBeGiven }: { canBeGiven: boolean }, { name, has }) =>
    sentences(
      'No estimated tax was paid.',
      canBeGiven && has('estimatedPayments')
        ? `If any was, add it to ${name('estimatedPayments')}.`
        : 'If any was, subtract it from the balance due.',
    ),
);

export const noTaxLastYear = note(
  'NO_TAX_LAST_YEAR',
  (_, { name }) =>
    `No estimated tax is required, because last year's tax was zero and the filer was a citizen or resident all that year. If last year's tax is not known, leave ${name('lastYear')} out.`,
);
