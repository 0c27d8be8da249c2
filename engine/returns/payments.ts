// Income tax that a household pays outside its paychecks: withheld from other income, or sent as estimated payments.

import {
  noStateIncomeTax,
  paymentMayBeLastYears,
  paymentOutsideYear,
  withheldWithoutStateTax,
} from '../../notes/estimated-tax.ts';
import { firstDayOf, monthOf, yearOf } from '../model/calendar.ts';
import { inputError } from '../model/errors.ts';
import type { EstimatedPayment } from '../model/income.ts';
import { type Money, sum, totalAmount } from '../model/money.ts';
import { gathered } from '../model/records.ts';
import { FEDERAL, FEDERAL_INCOME_TAX, STATE_INCOME_TAX } from '../model/tax-lines.ts';
import type { Worksheet } from '../model/worksheet.ts';
import { findState } from '../places/states.ts';
import { expectFigures, type Tables } from '../tables/load.ts';
import type { Household } from './household.ts';
import type { Withholding } from './wage-statement.ts';

/** A payer withholds for the state that the household lives in: the last of its homes that taxes income. */
export function withheldFromOtherIncome({ people, homes }: Household): Withholding[] {
  const home = homes.findLast(({ state }) => state.incomeTax)?.state;
  const lines: Withholding[] = [];
  for (const { withheld } of gathered(people, ({ income = [] }) => income)) {
    if (!withheld) continue;
    const { federal, state } = withheld;
    lines.push({ id: FEDERAL_INCOME_TAX, category: 'federal', jurisdiction: FEDERAL, amount: federal });
    if (home) lines.push({ id: STATE_INCOME_TAX, category: 'state', jurisdiction: home.slug, amount: state });
  }
  return lines;
}

export function warnOfUnusedWithholding({ people, homes }: Household, sheet: Worksheet): void {
  if (people.every(({ income }) => !income) || homes.some(({ state }) => state.incomeTax)) return;
  const amount = sum(people.map(({ income = [] }) => sum(income.map(({ withheld }) => withheld?.state ?? 0))));
  if (amount.gt(0)) sheet.warn(withheldWithoutStateTax({ amount, state: homes[0].state.name }));
}

/** The payments with each state's slug in place of its name. Throws if one cannot belong to this year's returns. */
export function checkedPayments(
  tables: Tables,
  payments: readonly EstimatedPayment[],
  sheet: Worksheet,
): EstimatedPayment[] {
  const { taxYear } = tables;
  return payments.map(({ date, amount, stateSlug }, index) => {
    const field = `estimatedPayments[${index}]`;
    const { returnDue } = expectFigures(tables.federal.incomeTax.estimatedTax, 'estimated tax');
    const from = firstDayOf(taxYear);
    if (date < from || date > returnDue) {
      throw inputError(`${field}.date`, paymentOutsideYear({ taxYear, from, to: returnDue }));
    }
    if (yearOf(date) === taxYear && monthOf(date) === 1) sheet.warn(paymentMayBeLastYears({ date, taxYear }));
    const state = stateSlug === undefined ? undefined : findState(tables, stateSlug, `${field}.stateSlug`);
    if (state && !state.incomeTax) throw inputError(`${field}.stateSlug`, noStateIncomeTax({ state: state.name }));
    return { date, amount, stateSlug: state?.slug };
  });
}

export function federalPayments(payments: readonly EstimatedPayment[] = []): EstimatedPayment[] {
  return payments.filter(({ stateSlug }) => stateSlug === undefined);
}

/** Schedule A counts a payment in the year in which it is made, so January's installment belongs to the next return. */
export function statePaymentsDuringYear({ estimatedPayments = [], homes }: Household): Money {
  const year = yearOf(homes[0].from);
  return totalAmount(estimatedPayments.filter(({ date, stateSlug }) => stateSlug && yearOf(date) === year));
}
