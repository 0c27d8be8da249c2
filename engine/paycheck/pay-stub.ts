// What one check will say, as plain data.

import { checkIsExtra } from '../../notes/pay-year.ts';
import { reviewExemptions } from '../model/exemptions.ts';
import { type Certificate, GARNISHMENT_KINDS, type GarnishmentKind, PERIODS_PER_YEAR } from '../model/job.ts';
import { dollars, type Money, sum } from '../model/money.ts';
import { amountOf, combined, type DeductionKind, type KindId, type Pay } from '../model/pay-items.ts';
import { gathered } from '../model/records.ts';
import { type Report, type ReportedItem, report, reportItems } from '../model/report.ts';
import {
  categoryTotal,
  inStubOrder,
  linesAddedUp,
  STATE_INCOME_TAX,
  TAX_CATEGORIES,
  type TaxLine,
} from '../model/tax-lines.ts';
import type { StateName } from '../model/whereabouts.ts';
import type { Worksheet } from '../model/worksheet.ts';
import { worksheetFor } from '../places/cite-groups.ts';
import type { Tables } from '../tables/load.ts';
import { type Check, runCheck } from './check.ts';
import type { Garnished } from './garnishments/garnish.ts';
import type { StubInRun } from './input.ts';
import { warnOfSpreadEarnings } from './pay/earnings.ts';
import { reviewInput } from './review/input.ts';
import { reviewYearSoFar } from './review/year-so-far.ts';
import type { StateTax } from './state/two-states.ts';
import type { TakeHome } from './take-home.ts';
import { openLedger } from './ytd/open-ledger.ts';
import { reportLedger } from './ytd/report-ledger.ts';
import type { FullYearToDate } from './ytd/totals.ts';

/** `bonus` and `overtimePremium` are parts of `gross`; `imputed` is taxed but not paid. The rest add up to `net`. */
export const STUB_AMOUNTS = [
  'gross',
  'pretax',
  ...TAX_CATEGORIES,
  'afterTax',
  'net',
  'bonus',
  'overtimePremium',
  'imputed',
  'reimbursed',
  'garnished',
  'taxFromShares',
] as const;

export type StubResult = Record<(typeof STUB_AMOUNTS)[number], number>;

/** The deductions that every answer gives, under these names. Any other is given under its kind, where there is one. */
export const NAMED_DEDUCTIONS = {
  traditional401k: '401k',
  health: 'health',
  hsa: 'hsa',
  roth401k: 'roth_401k',
  otherAfterTax: 'after_tax',
} as const;

export interface ReportedOrder {
  kind: GarnishmentKind;
  name: string;
  asked: number;
  amount: number;
}

/** `form` is null with no wage tax. */
export type ReportedWithholding = StateName & { form: string | null; certificate: Certificate };

export interface PayStub extends Report<StubResult> {
  /** The parts of `pretax` and `afterTax`. */
  deductions: Record<keyof typeof NAMED_DEDUCTIONS, number> & { [Kind in DeductionKind]?: number };
  /** Each earning and deduction. */
  items: ReportedItem[];
  garnishments?: ReportedOrder[];
  /** The state whose income tax is withheld, with its certificate as understood. */
  stateWithholding: ReportedWithholding;
  /** Where the home state withholds as well. */
  homeStateWithholding?: ReportedWithholding;
  /** After this check, and valid as the next one's input. */
  ytd: FullYearToDate;
}

export function payStub(tables: Tables, input: StubInRun): PayStub {
  const sheet = worksheetFor(tables, input.explain);
  return reportChecks(tables, [firstCheck(tables, input, sheet)], sheet);
}

/** The check that the input describes, with whatever is in doubt about that input. */
function firstCheck(tables: Tables, input: StubInRun, sheet: Worksheet): Check {
  const check = runCheck(tables, input, input.ledger ?? openLedger(tables, input, sheet), sheet);
  reviewExemptions(input.exemptFrom, check.lines, sheet);
  if (check.window.isExtraCheck) sheet.assume(checkIsExtra({ usual: PERIODS_PER_YEAR[input.frequency] }));
  reviewInput(check.input, sheet);
  warnOfSpreadEarnings(input, sheet);
  reviewYearSoFar(tables, check, sheet);
  return check;
}

export function resultOf(check: Totalled): StubResult {
  const { lines, pay } = check;
  return {
    gross: dollars(check.gross),
    pretax: dollars(check.pretax),
    federal: dollars(categoryTotal(lines, 'federal')),
    socialSecurity: dollars(categoryTotal(lines, 'socialSecurity')),
    medicare: dollars(categoryTotal(lines, 'medicare')),
    state: dollars(categoryTotal(lines, 'state')),
    statePayroll: dollars(categoryTotal(lines, 'statePayroll')),
    local: dollars(categoryTotal(lines, 'local')),
    afterTax: dollars(check.afterTax),
    net: dollars(check.net),
    bonus: dollars(amountOf(pay.all, 'bonus')),
    overtimePremium: dollars(amountOf(pay.all, 'overtime_premium')),
    imputed: dollars(check.imputed),
    reimbursed: dollars(check.reimbursed),
    garnished: dollars(check.garnished),
    taxFromShares: dollars(check.taxFromShares),
  };
}

/** One check, or several as if they were one. */
type Totalled = TakeHome & { pay: { all: Pay } };

function addedUp(checks: readonly Check[]): Totalled {
  const total = (field: Exclude<keyof TakeHome, 'lines' | 'garnishments'>): Money =>
    sum(checks.map((check) => check[field]));
  return {
    pay: { all: combined(gathered(checks, ({ pay }) => pay.all)) },
    lines: totalLines(checks),
    garnishments: ordersAddedUp(gathered(checks, ({ garnishments }) => garnishments)),
    gross: total('gross'),
    pretax: total('pretax'),
    afterTax: total('afterTax'),
    imputed: total('imputed'),
    reimbursed: total('reimbursed'),
    garnished: total('garnished'),
    taxFromShares: total('taxFromShares'),
    net: total('net'),
  };
}

/** The totals of one or more checks. The forms, the state and `ytd` are as at the last. */
export function reportChecks(tables: Tables, checks: readonly [Check, ...Check[]], sheet: Worksheet): PayStub {
  const last = checks.at(-1) ?? checks[0];
  const totals = checks.length === 1 ? last : addedUp(checks);
  const { lines, garnishments: orders } = totals;
  const pay = totals.pay.all;
  const [withheld, home] = last.stateTaxes;
  return Object.assign(report(resultOf(totals), last.workState, lines, sheet), {
    deductions: reportDeductions(pay),
    items: reportItems(pay),
    ...(orders.length > 0 && { garnishments: orders.map(reportOrder) }),
    stateWithholding: reportWithholding(withheld),
    ...(home && { homeStateWithholding: reportWithholding(home) }),
    ytd: reportLedger(tables, last),
  });
}

/** After a move, each state's income tax has its own line, and a state that has no such tax needs none. */
export function totalLines(checks: readonly Check[]): TaxLine[] {
  const lines = inStubOrder(linesAddedUp(gathered(checks, (check) => check.lines)));
  const isEmpty = ({ id, wageBase, amount }: TaxLine): boolean =>
    id === STATE_INCOME_TAX && wageBase.eq(0) && amount.eq(0);
  const kept = lines.find((line) => line.id === STATE_INCOME_TAX && !isEmpty(line)) ?? lines.findLast(isEmpty);
  return lines.filter((line) => line === kept || !isEmpty(line));
}

function reportOrder({ kind, name, asked, amount }: Garnished): ReportedOrder {
  return { kind, name, asked: dollars(asked), amount: dollars(amount) };
}

const NAME_OF_KIND = new Map<KindId, string>(Object.entries(NAMED_DEDUCTIONS).map(([name, id]) => [id, name]));

function reportDeductions(pay: Pay): PayStub['deductions'] {
  const amounts: PayStub['deductions'] & Record<string, number> = {
    traditional401k: 0,
    health: 0,
    hsa: 0,
    roth401k: 0,
    otherAfterTax: 0,
  };
  for (const { kind, amount } of pay) {
    if (kind.form === 'deducted') amounts[NAME_OF_KIND.get(kind.id) ?? kind.id] = dollars(amount);
  }
  return amounts;
}

function reportWithholding({ state, result }: StateTax): ReportedWithholding {
  const { slug, name, abbr, withholding } = state;
  return { slug, name, abbr, form: withholding?.certificate.name ?? null, certificate: result.certificate };
}

function ordersAddedUp(orders: readonly Garnished[]): Garnished[] {
  return GARNISHMENT_KINDS.flatMap((kind) => {
    const ofKind = orders.filter((order) => order.kind === kind);
    const total = (field: 'asked' | 'amount'): Money => sum(ofKind.map((order) => order[field]));
    return ofKind[0] ? [{ ...ofKind[0], asked: total('asked'), amount: total('amount') }] : [];
  });
}
