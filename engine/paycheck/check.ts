// One check, from its job and the year so far to its net pay and the ledger after it.

import { type IsoDate, monthIn } from '../model/calendar.ts';
import { inMonth, type Ledger, type LedgerEntry, type Posting } from '../model/ledger.ts';
import { earned, type Pay, type PayForm } from '../model/pay-items.ts';
import { Payday, type PaydayFacts } from '../model/payday.ts';
import { categoryTotal, inStubOrder, type TaxLine } from '../model/tax-lines.ts';
import { Worksheet } from '../model/worksheet.ts';
import { findState } from '../places/states.ts';
import type { Tables } from '../tables/load.ts';
import { isExtraCheck } from './checks-so-far.ts';
import { wagesTowardCap } from './contributions/contributions.ts';
import { SOCIAL_SECURITY } from './federal/fica.ts';
import { type CheckInput, type UndatedInput, undated } from './input.ts';
import { buildPayItems, type SplitPay } from './pay/build-pay-items.ts';
import { type PeriodPay, regularPayOnCheck } from './pay/regular-pay.ts';
import { type TakeHome, takeHome } from './take-home.ts';
import { type CheckTaxes, type TaxableCheck, taxesOnCheck } from './taxes.ts';
import { checkUnderWorkerRules } from './worker-rules.ts';

/** The dates and the year so far, which a rule learns only by asking the payday. Each repeat of a check has its own. */
interface Dated {
  input: CheckInput;
  before: Ledger;
}

export type TaxedCheck = TaxableCheck & CheckTaxes & Dated;

export interface Check extends Omit<TaxedCheck, 'lines'>, TakeHome {
  /** What it adds to the year's accounts, apart from those of its month. */
  postings: readonly Posting[];
  entry: LedgerEntry;
  after: Ledger;
}

/** The pay and the taxes due on it, whether or not its cash can cover them. */
export function taxCheck(tables: Tables, given: CheckInput, before: Ledger, sheet: Worksheet): TaxedCheck {
  const { payDate, periodEnd = payDate } = given;
  const taxed = payAndTaxes(tables, undated(given), new Payday({ payDate, periodEnd, ytd: before }), sheet);
  return Object.assign(taxed, { input: { ...taxed.input, payDate, periodEnd }, before });
}

function payAndTaxes(
  tables: Tables,
  job: UndatedInput,
  payday: Payday,
  sheet: Worksheet,
  regularPay?: PeriodPay,
): TaxableCheck & CheckTaxes {
  const input = checkUnderWorkerRules(tables, job, sheet);
  const { frequency } = input;
  const workState = findState(tables, input.stateSlug);
  const homeState = input.homeStateSlug ? findState(tables, input.homeStateSlug, 'homeStateSlug') : workState;

  sheet.section('Pay');
  const regular = regularPay ?? regularPayOnCheck(tables, input, sheet);
  const isExtra = payday.ask((facts) => isExtraCheck(frequency, regular.gross, facts));
  const window = { frequency, checks: 1, isOneCheck: true, payday, isExtraCheck: isExtra };
  const pay = buildPayItems(tables, input, regular, window, sheet);
  const taxable = { input, workState, homeState, pay, hours: regular.hours, window };
  return Object.assign(taxable, taxesOnCheck(tables, taxable, sheet));
}

/** `regularPay` spares a search from adding up the same workweeks at each of its trials. */
export function runCheck(
  tables: Tables,
  given: CheckInput,
  before: Ledger,
  sheet: Worksheet,
  regularPay?: PeriodPay,
): Check {
  const { payDate, periodEnd = payDate } = given;
  const job = undated(given);
  const taxed = payAndTaxes(tables, job, new Payday({ payDate, periodEnd, ytd: before }), sheet, regularPay);
  const { workState, homeState, window, pay, ficaWages, supplementalWages } = taxed;
  const linesWithout = (form: PayForm): TaxLine[] =>
    taxesOnCheck(tables, { ...taxed, pay: withoutForm(pay, form) }, new Worksheet()).lines;
  const cash = takeHome(tables, { job, window, pay: pay.all, lines: taxed.lines, linesWithout }, sheet);

  const input = { ...taxed.input, payDate, periodEnd };
  const lines = inStubOrder(cash.lines);
  const postings = postingsOf(taxed, cash);
  const entry = entryOf({ input, workState, homeState, pay, lines });
  return {
    input,
    workState,
    homeState,
    window,
    pay,
    hours: taxed.hours,
    lines,
    ficaWages,
    supplementalWages,
    federalOnRegularPay: taxed.federalOnRegularPay,
    stateTaxes: taxed.stateTaxes,
    garnishments: cash.garnishments,
    gross: cash.gross,
    pretax: cash.pretax,
    afterTax: cash.afterTax,
    imputed: cash.imputed,
    reimbursed: cash.reimbursed,
    garnished: cash.garnished,
    taxFromShares: cash.taxFromShares,
    net: cash.net,
    postings,
    entry,
    before,
    after: ledgerAfter(tables, before, postings, entry),
  };
}

/** The same job's check on another payday, unless something that its rules asked about has changed by then. */
export function repeatedCheck(tables: Tables, check: Check, facts: PaydayFacts): Check | undefined {
  if (!check.window.payday.answersAlike(facts)) return undefined;
  const { payDate, periodEnd, ytd: before } = facts;
  const entry = { ...check.entry, from: payDate };
  const after = ledgerAfter(tables, before, check.postings, entry);
  return { ...check, input: { ...check.input, payDate, periodEnd }, entry, before, after };
}

function ledgerAfter(tables: Tables, before: Ledger, postings: readonly Posting[], entry: LedgerEntry): Ledger {
  const monthly = monthlyPostings(tables, entry.pay, entry.from);
  return before.plus(monthly.length === 0 ? postings : [...postings, ...monthly], entry);
}

function withoutForm({ all, regular, supplemental }: SplitPay, form: PayForm): SplitPay {
  const without = (pay: Pay): Pay => pay.filter(({ kind }) => kind.form !== form);
  return { all: without(all), regular: without(regular), supplemental: without(supplemental) };
}

export function entryOf({
  input,
  workState,
  homeState,
  pay,
  lines,
}: Pick<TaxedCheck, 'input' | 'workState' | 'homeState' | 'pay' | 'lines'>): LedgerEntry {
  const { homeStateSlug, employerStateSlug, locality, workLocality, localRate, exemptFrom } = input;
  return {
    from: input.payDate,
    checks: earned(pay.regular).gt(0) || input.earnings.some(({ per }) => per === 'period' || per === 'year') ? 1 : 0,
    terms: {
      stateSlug: input.dutyStateSlug ?? workState.slug,
      homeStateSlug: homeStateSlug && homeState.slug,
      employerStateSlug,
      locality,
      workLocality,
      localRate,
      exemptFrom,
    },
    pay: pay.all,
    taxes: lines,
  };
}

function postingsOf(taxed: TaxableCheck & CheckTaxes, cash: TakeHome): Posting[] {
  const { pay, ficaWages, workState } = taxed;
  const postings: Posting[] = [
    ['gross', { amount: cash.gross }],
    ['imputed', { amount: cash.imputed }],
    ['supplemental', { amount: taxed.supplementalWages }],
    [SOCIAL_SECURITY, { wages: ficaWages, amount: categoryTotal(cash.lines, 'socialSecurity') }],
    ...yearlyPostings(pay.all),
  ];
  for (const { id, amount } of cash.lines) {
    const rule = workState.contributions?.find((contribution) => contribution.id === id);
    if (rule) postings.push([id, { wages: wagesTowardCap(rule, earned(pay.all), ficaWages), amount }]);
  }
  for (const { kind, amount } of cash.garnishments) postings.push([kind, { amount }]);
  return postings;
}

/** What the yearly and monthly limits are read against. */
export function deductionPostings(tables: Tables, pay: Pay, payDate: IsoDate): Posting[] {
  return [...yearlyPostings(pay), ...monthlyPostings(tables, pay, payDate)];
}

function yearlyPostings(pay: Pay): Posting[] {
  return pay.filter(({ kind }) => kind.form === 'deducted').map(({ kind, amount }) => [kind.id, { amount }]);
}

function monthlyPostings({ federal: { limits } }: Tables, pay: Pay, payDate: IsoDate): Posting[] {
  const postings: Posting[] = [];
  for (const { kind, amount } of pay) {
    const isMonthly = kind.limits?.some((id) => limits.others?.[id]?.per === 'month');
    if (isMonthly) postings.push([inMonth(kind.id, monthIn(payDate)), { amount }]);
  }
  return postings;
}
