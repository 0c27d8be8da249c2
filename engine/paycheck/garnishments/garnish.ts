// Orders against pay, in legal order and within the federal and state limits.

import {
  creditorLimitUnknown,
  federalSupportLimit,
  levyStatement,
  limitedByCash,
  limitedByLaw,
  militaryPayGarnished,
  tipsNotGarnished,
} from '../../../notes/garnishments.ts';
import { lastDayOf } from '../../model/calendar.ts';
import type { Dependent } from '../../model/income.ts';
import { GARNISHMENT_KINDS, type GarnishmentKind, type Job, type Order, PERIODS_PER_YEAR } from '../../model/job.ts';
import {
  excess,
  type Money,
  min,
  money,
  roundDownToCent,
  roundToCent,
  sum,
  totalAmount,
  ZERO,
} from '../../model/money.ts';
import { amountOf, type Pay, totalOf } from '../../model/pay-items.ts';
import type { Group } from '../../model/table-group.ts';
import type { LocalityChoice } from '../../model/whereabouts.ts';
import { Worksheet } from '../../model/worksheet.ts';
import { resolveLocalities } from '../../places/localities.ts';
import { findState, type State } from '../../places/states.ts';
import { expectFigures, type Tables } from '../../tables/load.ts';
import { forStatus, inForce } from '../../tables/read.ts';
import type { CreditorLimit, FederalGarnishment } from '../../tables/schemas/garnishments.ts';
import { amountOver, type PayWindow } from '../pay/pay-window.ts';
import { type Debtor, noteAssumedTerms, protectedPay, stateCeiling, yearlyCeiling } from './creditor.ts';

export interface Garnished {
  kind: GarnishmentKind;
  name: string;
  asked: Money;
  amount: Money;
}

export interface Garnishable {
  job: Job & LocalityChoice & { dependents?: readonly Dependent[] | undefined };
  window: PayWindow;
  pay: Pay;
  /** The tax that comes out of the cash. */
  taxes: Money;
  /** What taxes and deductions leave. */
  cashLeft: Money;
}

const NAMES: Readonly<Record<GarnishmentKind, string>> = {
  child_support: 'Child support',
  irs_levy: 'IRS levy',
  student_loan: 'Student loan garnishment',
  creditor: 'Creditor garnishment',
};

/** All that the limits depend on. A year is figured as a number of average checks. */
interface LimitFacts extends Garnishable {
  tables: Tables;
  federal: FederalGarnishment;
  state: State;
  debtor: Debtor;
}

/** In legal order. Support orders share what the law allows in proportion; others are served as listed. */
export function garnish(tables: Tables, check: Garnishable, sheet: Worksheet): Garnished[] {
  const { job, window } = check;
  if (!job.garnishments?.length) return [];
  const federal = expectFigures(tables.federal.garnishment, 'garnishments');

  sheet.section('Garnishments');
  const state = findState(tables, job.stateSlug);
  const facts = { tables, federal, state, debtor: debtorOf(check, sheet), ...check };
  const garnished: Garnished[] = [];
  for (const kind of GARNISHMENT_KINDS) {
    const orders = job.garnishments.filter((order) => order.kind === kind);
    if (orders.length === 0) continue;
    const ahead = totalAmount(garnished);
    const lawful = CEILINGS[kind](facts, orders, ahead, sheet);
    const asked = orders.map((order) => amountOver(window, order));
    const taken = min(min(sum(asked), lawful), excess(check.cashLeft, ahead));
    if (taken.lt(sum(asked))) {
      const limited = taken.eq(lawful) ? limitedByLaw : limitedByCash;
      sheet.warn(limited({ order: NAMES[kind], asked: sum(asked), taken }));
    }

    const amounts = kind === 'child_support' ? inProportion(taken, asked) : inTurn(taken, asked);
    for (const [index, amount] of amounts.entries()) {
      garnished.push({ kind, name: NAMES[kind], asked: asked[index] ?? ZERO, amount: sheet.step(NAMES[kind], amount) });
    }
  }
  if (job.workerType === 'active_duty') noteMilitaryPay(facts, garnished, sheet);
  return garnished;
}

/** The input does not say which state issued an order, so the duty station's limits stand in for that state's. */
function noteMilitaryPay({ state, pay }: LimitFacts, garnished: readonly Garnished[], sheet: Worksheet): void {
  const underStateLaw = garnished.filter(({ kind }) => kind === 'child_support' || kind === 'creditor');
  if (underStateLaw.length === 0) return;
  const note = militaryPayGarnished({ station: state.name, hasAllowance: amountOf(pay, 'housing_allowance').gt(0) });
  if (underStateLaw.some(({ asked, amount }) => amount.lt(asked))) sheet.warn(note);
  else sheet.assume(note);
}

/** Disposable earnings are cash pay less what the law requires: tax and a public pension, not a 401(k) or premiums. */
function debtorOf({ job, window, pay, taxes }: Garnishable, sheet: Worksheet): Debtor {
  const orders = job.garnishments ?? [];
  const gross = totalOf(pay, ({ form, notGarnished }) => form === 'cash' && !notGarnished);
  const disposable = sheet.step(
    'Disposable earnings',
    excess(gross, taxes.plus(totalOf(pay, (kind) => kind.mandatory))),
  );
  if (pay.some(({ kind }) => kind.notGarnished || kind.form === 'reported')) {
    sheet.assume(tipsNotGarnished());
  }
  const dependents = Math.max(...orders.map((order) => order.dependents ?? job.dependents?.length ?? 0));
  return {
    frequency: job.frequency,
    gross: gross.div(window.checks),
    disposable: disposable.div(window.checks),
    dependents,
    headOfFamily: dependents > 0 || job.filingStatus === 'hoh',
    minimumWage: Math.max(...orders.map(({ minimumWage = 0 }) => minimumWage)),
  };
}

/** The most that all orders of a kind may take over the window, after what those `ahead` of them took. */
type Ceiling = (facts: LimitFacts, orders: readonly Order[], ahead: Money, sheet: Worksheet) => Money;

function overWindow(perCheck: Money, { checks }: PayWindow): Money {
  return roundDownToCent(perCheck).times(checks);
}

const CEILINGS: Readonly<Record<GarnishmentKind, Ceiling>> = {
  child_support(facts, orders, _, sheet): Money {
    const { federal, state, debtor, window } = facts;
    const rule = sheet.use(federal.support);
    const share = money(orders.some(({ otherFamily }) => otherFamily) ? rule.shareWithOtherFamily : rule.share).plus(
      orders.some(({ arrears }) => arrears) ? rule.moreInArrears : 0,
    );
    const own = state.garnishment?.support;
    if (!own) {
      sheet.assume(federalSupportLimit({ state: state.name }));
    }
    const federalCeiling = debtor.disposable.times(share);
    const ceiling = own ? min(federalCeiling, disposableUnder(sheet.use(own), facts).times(own.share)) : federalCeiling;
    return sheet.step(
      'Most that support may take',
      overWindow(ceiling, window),
      ceiling.lt(federalCeiling) ? own : rule,
    );
  },

  irs_levy({ tables, federal, job, debtor, window, cashLeft }, _, ahead, sheet): Money {
    const perCheck = (yearly: number): Money => roundToCent(money(yearly).div(PERIODS_PER_YEAR[job.frequency]));
    const exempt = (name: string, amount: Money, group: Group): Money =>
      sheet.step(`Exempt from the levy: ${name}`, amount.times(window.checks), sheet.use(group));
    const { standardDeduction } = tables.federal.incomeTax;
    const forDependents = exempt(
      'dependents',
      perCheck(federal.levy.perDependent).times(debtor.dependents),
      federal.levy,
    );
    const standard = exempt(
      'standard deduction',
      perCheck(forStatus(standardDeduction.amount, job.filingStatus)),
      standardDeduction,
    );
    sheet.assume(levyStatement({ dependents: debtor.dependents }));
    return excess(cashLeft.minus(ahead), forDependents.plus(standard));
  },

  student_loan(facts, orders, ahead, sheet): Money {
    const { federal, debtor, window } = facts;
    const { share } = sheet.use(federal.studentLoan);
    const base = disposableUnder(federal.studentLoan, facts);
    const own = min(base.times(share).times(orders.length), excess(base, protectedPay(federal.creditor.floor, debtor)));
    const forAllDebts = overWindow(base.times(federal.creditor.share), window);
    sheet.step('Most that all debts together may take', forAllDebts, federal.creditor);
    return min(
      sheet.step('Most that student loans may take', overWindow(own, window), federal.studentLoan),
      excess(forAllDebts, ahead),
    );
  },

  creditor(facts, _, ahead, sheet): Money {
    const { tables, federal, state, window } = facts;
    const [rule] = window.payday.ask(({ payDate = lastDayOf(tables.taxYear) }) =>
      inForce(state.garnishment?.creditor ?? [], payDate),
    );
    const debtor = { ...facts.debtor, minimumWage: facts.debtor.minimumWage || wageAtWork(facts, rule) };
    const { share, floor } = sheet.use(federal.creditor);
    const federalCeiling = min(debtor.disposable.times(share), excess(debtor.disposable, protectedPay(floor, debtor)));
    sheet.step('Most that creditors may take under federal law', overWindow(federalCeiling, window), federal.creditor);
    if (!rule) {
      sheet.warn(creditorLimitUnknown({ state: state.name }));
      return excess(overWindow(federalCeiling, window), ahead);
    }
    noteAssumedTerms(state.name, sheet.use(rule), debtor, sheet);
    const perCheck = stateCeiling(rule, federalCeiling, { ...debtor, disposable: disposableUnder(rule, facts) });
    const ceiling = excess(
      sheet.step(`Most that creditors may take in ${state.name}`, overWindow(perCheck, window), rule),
      ahead,
    );
    const yearly = yearlyCeiling(rule, debtor);
    if (!yearly) return ceiling;
    return window.payday.ask(({ ytd }) => min(ceiling, excess(roundDownToCent(yearly), ytd.amount('creditor'))));
  },
};

/** One check's disposable earnings, less the voluntary deductions that this limit also takes off. */
function disposableUnder(
  { lowersPay = [] }: Pick<CreditorLimit, 'lowersPay'>,
  { debtor, pay, window }: LimitFacts,
): Money {
  return excess(debtor.disposable, amountOf(pay, ...lowersPay).div(window.checks));
}

/** The minimum wage of the place of work, where the tables give one. */
function wageAtWork(
  { tables, job, state }: LimitFacts,
  { wageByPlace }: Partial<CreditorLimit> = {},
): number | undefined {
  if (!wageByPlace) return undefined;
  const states = { workState: state, homeState: findState(tables, job.homeStateSlug ?? job.stateSlug) };
  const { work = [] } = resolveLocalities(tables, job, states, new Worksheet());
  return work.map(({ name }) => wageByPlace[name]).find(Boolean);
}

function inTurn(total: Money, asked: readonly Money[]): Money[] {
  return asked.map((amount, index) => min(amount, excess(total, sum(asked.slice(0, index)))));
}

/** Each share is the step in a rounded running total, so that the shares add up. */
function inProportion(total: Money, asked: readonly Money[]): Money[] {
  const upTo = (count: number): Money =>
    total.eq(0) ? ZERO : roundDownToCent(total.times(sum(asked.slice(0, count))).div(sum(asked)));
  return asked.map((_, index) => upTo(index + 1).minus(upTo(index)));
}
