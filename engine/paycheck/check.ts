// One check, from its job and the year so far to its net pay and the ledger after it.

import { monthIn } from '../model/calendar.ts';
import { inMonth, type Ledger, type LedgerEntry, type Posting } from '../model/ledger.ts';
import { earned, type Pay, type PayForm } from '../model/pay-items.ts';
import { Payday, type PaydayFacts } from '../model/payday.ts';
import { extended } from '../model/records.ts';
import { categoryTotal, inStubOrder, type TaxLine } from '../model/tax-lines.ts';
import { Worksheet } from '../model/worksheet.ts';
import { findState } from '../places/states.ts';
import type { Tables } from '../tables/load.ts';
import { isExtraCheck } from './checks-so-far.ts';
import { wagesTowardCap } from './contributions/contributions.ts';
import { SOCIAL_SECURITY } from './federal/fica.ts';
import type { CheckInput, UndatedInput } from './input.ts';
import { buildPayItems, type SplitPay } from './pay/build-pay-items.ts';
import { type PeriodPay, regularPayOnCheck } from './pay/regular-pay.ts';
import { type TakeHome, takeHome } from './take-home.ts';
import { type CheckTaxes, type TaxableCheck, taxesOnCheck } from './taxes.ts';
import { checkUnderWorkerRules } from './worker-rules.ts';

/** What the rules of a check do not see, and so all that a repeated check has of its own. */
interface Dated {
  input: CheckInput;
  before: Ledger;
}

export type TaxedCheck = TaxableCheck & CheckTaxes & Dated;

export interface Check extends Omit<TaxedCheck, 'lines'>, TakeHome {
  after: Ledger;
}

/** The pay and the taxes due on it, whether or not its cash can cover them. */
export function taxCheck(tables: Tables, given: CheckInput, before: Ledger, sheet: Worksheet): TaxedCheck {
  const { payDate, periodEnd = payDate, ...job } = given;
  const taxed = payAndTaxes(tables, job, new Payday({ payDate, periodEnd, ytd: before }), sheet);
  return Object.assign(taxed, { input: withDates(taxed.input, job, given), before });
}

/** The worker rules leave most jobs as they are, and then the dated input is at hand. */
function withDates(ruled: UndatedInput, job: UndatedInput, dated: CheckInput): CheckInput {
  return ruled === job ? dated : extended(dated, ruled);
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
  const { payDate, periodEnd = payDate, ...job } = given;
  const taxed = payAndTaxes(tables, job, new Payday({ payDate, periodEnd, ytd: before }), sheet, regularPay);
  const { window, pay, lines } = taxed;
  const linesWithout = (form: PayForm): TaxLine[] =>
    taxesOnCheck(tables, { ...taxed, pay: withoutForm(pay, form) }, new Worksheet()).lines;
  const cash = takeHome(tables, { job, window, pay: pay.all, lines, linesWithout }, sheet);
  const input = withDates(taxed.input, job, given);
  return posted(Object.assign(taxed, cash, { lines: inStubOrder(cash.lines), input, before, after: before }));
}

/** The same job's check on another payday, unless something that its rules asked about has changed by then. */
export function repeatedCheck(check: Check, facts: PaydayFacts): Check | undefined {
  if (!check.window.payday.answersAlike(facts)) return undefined;
  const { payDate, periodEnd, ytd } = facts;
  return posted({ ...check, input: { ...check.input, payDate, periodEnd }, before: ytd });
}

/** Sets the ledger after the check. */
function posted(check: Check): Check {
  check.after = check.before.plus(postingsOf(check, monthIn(check.input.payDate)), entryOf(check));
  return check;
}

function withoutForm({ all, regular, supplemental }: SplitPay, form: PayForm): SplitPay {
  const without = (pay: Pay): Pay => pay.filter(({ kind }) => kind.form !== form);
  return { all: without(all), regular: without(regular), supplemental: without(supplemental) };
}

export function entryOf({ input, workState, homeState, pay, lines }: Omit<TaxedCheck, 'window'>): LedgerEntry {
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

function postingsOf(check: Omit<Check, 'after'>, month: string): Posting[] {
  const { pay, lines, ficaWages, workState } = check;
  const postings: Posting[] = [
    ['gross', { amount: check.gross }],
    ['imputed', { amount: check.imputed }],
    ['supplemental', { amount: check.supplementalWages }],
    [SOCIAL_SECURITY, { wages: ficaWages, amount: categoryTotal(lines, 'socialSecurity') }],
  ];
  for (const { id, amount } of lines) {
    const rule = workState.contributions?.find((contribution) => contribution.id === id);
    if (rule) postings.push([id, { wages: wagesTowardCap(rule, earned(pay.all), ficaWages), amount }]);
  }
  postings.push(...deductionPostings(pay.all, month));
  for (const { kind, amount } of check.garnishments) postings.push([kind, { amount }]);
  return postings;
}

/** What the yearly and monthly limits are read against. */
export function deductionPostings(pay: Pay, month: string): Posting[] {
  const postings: Posting[] = [];
  for (const { kind, amount } of pay) {
    if (kind.form === 'deducted') postings.push([kind.id, { amount }]);
    if (kind.limits) postings.push([inMonth(kind.id, month), { amount }]);
  }
  return postings;
}
