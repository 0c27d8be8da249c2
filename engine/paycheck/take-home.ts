// From pay and the taxes on it to the cash that is left. Nothing can be taken from pay that is not there.

import {
  deductionsAboveGross,
  imputedTaxExceedsCash,
  taxesExceedCash,
  taxPaidFromShares,
} from '../../notes/take-home.ts';
import { invalidInput, type RequestError } from '../model/errors.ts';
import type { Job } from '../model/job.ts';
import { excess, type Money, min, sum, totalAmount, ZERO } from '../model/money.ts';
import { afterTaxTotal, type Pay, type PayForm, pretaxTotal, totalOf } from '../model/pay-items.ts';
import { type TaxLine, taxTotal } from '../model/tax-lines.ts';
import type { Worksheet } from '../model/worksheet.ts';
import type { Tables } from '../tables/load.ts';
import { type Garnished, garnish } from './garnishments/garnish.ts';
import type { PayWindow } from './pay/pay-window.ts';

/** gross + reimbursed + taxFromShares, less pretax, the taxes, afterTax and garnished, is net. */
const CASH_AMOUNTS = [
  'gross',
  'pretax',
  'afterTax',
  'imputed',
  'reimbursed',
  'garnished',
  'taxFromShares',
  'net',
] as const;

export interface TakeHome extends Record<(typeof CASH_AMOUNTS)[number], Money> {
  /** As far as they could be collected. */
  lines: TaxLine[];
  garnishments: Garnished[];
}

export interface TaxedPay {
  job: Job & { w4?: { extraWithholding?: number | undefined } | undefined; withheldPerCheck?: object | undefined };
  window: PayWindow;
  pay: Pay;
  /** In the order in which they are taken from pay that cannot cover them all. */
  lines: readonly TaxLine[];
  /** The taxes as they would be with no earnings of one form. */
  linesWithout(form: PayForm): readonly TaxLine[];
}

export function takeHome(tables: Tables, taxed: TaxedPay, sheet: Worksheet): TakeHome {
  const { job, window, pay } = taxed;
  const inForm = (form: PayForm): Money => totalOf(pay, (kind) => kind.form === form);
  // Over a year, tips kept in hand are cash like any other. On a check they are only reported.
  const [tips, shares] = [inForm('reported'), inForm('shares')];
  const gross = inForm('cash').plus(window.isOneCheck ? ZERO : tips);
  const [pretax, afterTax, due] = [pretaxTotal(pay), afterTaxTotal(pay), taxTotal(taxed.lines)];
  const taxFromShares = shares.eq(0) ? ZERO : min(excess(due, taxTotal(taxed.linesWithout('shares'))), shares);

  const cash = gross.plus(taxFromShares);
  const deducted = pretax.plus(afterTax);
  let lines = [...taxed.lines];
  const shortfall = excess(deducted.plus(due), cash);
  // A check takes what it can of the tax on imputed pay, but the year's return charges the rest.
  if (shortfall.gt(0) && !window.isOneCheck && inForm('imputed').gt(0) && deducted.lte(cash)) {
    sheet.warn(imputedTaxExceedsCash({ shortfall }));
  } else if (shortfall.gt(0)) {
    if (deducted.gt(0)) throw deductionsExceedPay(taxed, gross, excess(cash, due));
    lines = collected(lines, tips.gt(0) ? taxed.linesWithout('reported') : lines, cash);
    sheet.changeTotals(lines, 'as far as the pay covers it');
    sheet.warn(taxesExceedCash({ shortfall }));
  }

  const tax = taxTotal(lines);
  const cashLeft = cash.minus(deducted).minus(tax);
  const garnishments = garnish(
    tables,
    { job, window, pay, taxes: tax.minus(taxFromShares), cashLeft: excess(cashLeft, ZERO) },
    sheet,
  );
  const garnished = totalAmount(garnishments);
  const reimbursed = inForm('expenses');
  const imputed = sum([inForm('imputed'), shares, window.isOneCheck ? tips : ZERO]);
  const net = cashLeft.minus(garnished).plus(reimbursed);
  const result = { lines, garnishments, gross, pretax, afterTax, imputed, reimbursed, garnished, taxFromShares, net };
  explain(result, tax, window, sheet);
  return result;
}

function explain(amounts: TakeHome, tax: Money, window: PayWindow, sheet: Worksheet): void {
  const { gross, pretax, afterTax, garnished, reimbursed, taxFromShares, net } = amounts;
  if (taxFromShares.gt(0)) sheet.assume(taxPaidFromShares());
  if (!sheet.steps) return;
  sheet.section('Take-home pay');
  sheet.step('Gross pay', gross);
  if (pretax.plus(afterTax).gt(0)) sheet.less('Deductions', pretax.plus(afterTax));
  sheet.less('Total tax', tax);
  if (taxFromShares.gt(0)) sheet.step('Tax paid from shares', taxFromShares);
  if (garnished.gt(0)) sheet.less('Garnishments', garnished);
  if (reimbursed.gt(0)) sheet.step('Expenses reimbursed', reimbursed);
  sheet.step(window.isOneCheck ? 'Net pay' : 'Net pay for the year', net);
}

/** Takes each amount in turn while pay lasts. A flat fee can be more than a very small check. */
function takeWhilePayLasts<Taken extends { amount: Money }>(items: readonly Taken[], pay: Money): Taken[] {
  let left = pay;
  return items.map((item) => {
    const amount = min(item.amount, left);
    left = left.minus(amount);
    return { ...item, amount };
  });
}

/** The taxes on wages are taken first, and then the taxes that tips add. */
function collected(due: readonly TaxLine[], onWages: readonly TaxLine[], cash: Money): TaxLine[] {
  const firstCall = (line: TaxLine): Money =>
    min(line.amount, onWages.find(({ id }) => id === line.id)?.amount ?? ZERO);
  const calls = [
    ...due.map((line) => ({ line, amount: firstCall(line) })),
    ...due.map((line) => ({ line, amount: line.amount.minus(firstCall(line)) })),
  ];
  const taken = takeWhilePayLasts(calls, cash);
  return due.map((line) => ({
    ...line,
    amount: totalAmount(taken.filter((call) => call.line === line)),
  }));
}

/** Blames the listed deductions that do not fit in the pay after tax, and any that was given by a field of its own. */
function deductionsExceedPay(
  { job, window, pay }: Pick<TaxedPay, 'job' | 'window' | 'pay'>,
  gross: Money,
  afterTax: Money,
): RequestError {
  const perPeriod = (amount: Money): Money => amount.div(window.checks);
  const wanted = pay.filter(({ kind }) => kind.form === 'deducted');
  const short = takeWhilePayLasts(wanted, afterTax).filter(
    (taken, index) => !taken.amount.eq(wanted[index]?.amount ?? 0),
  );
  const notTaken = short.map(({ kind, amount }) => ({ name: kind.name, left: perPeriod(amount) }));
  const asked = job.deductions.filter(({ amount, fraction }) => amount || fraction);
  const blamed = asked.filter(
    ({ field = '', kind }) => !field.endsWith(']') || short.some((item) => item.kind.id === kind),
  );
  const fields = [
    ...(blamed.length > 0 ? blamed : asked).map(({ field = 'deductions' }) => field),
    ...(job.w4?.extraWithholding ? ['w4.extraWithholding'] : []),
    ...(job.withheldPerCheck ? ['withheldPerCheck'] : []),
  ];
  const note = deductionsAboveGross({ gross: perPeriod(gross), notTaken });
  return invalidInput(fields.map((field) => ({ field, note })));
}
