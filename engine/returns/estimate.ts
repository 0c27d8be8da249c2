// What a job leaves over a year: the tax on a household with only that job, spread evenly over its pay periods.

import { livesInWorkState } from '../../notes/check-review.ts';
import { exemptionChangesNothing, exemptionMovesOnlyWithholding } from '../../notes/exemptions.ts';
import { methodOnlyWithholds, noOtherIncome, spouseHasNoIncome } from '../../notes/returns.ts';
import { isExempt, refuseUnknownExemptions, unusedExemptions } from '../model/exemptions.ts';
import type { Dependent } from '../model/income.ts';
import { type Job, PERIODS_PER_YEAR } from '../model/job.ts';
import { dollars, type Money, min, ratioOf, shareToCent, totalAmount } from '../model/money.ts';
import type { Pay, PayForm } from '../model/pay-items.ts';
import { type Report, type ReportedItem, report, reportItems } from '../model/report.ts';
import {
  categoryTotal,
  HOME_STATE_INCOME_TAX,
  TAX_CATEGORIES,
  type TaxCategory,
  type TaxLine,
  taxTotal,
} from '../model/tax-lines.ts';
import type { LocalityChoice } from '../model/whereabouts.ts';
import { Worksheet } from '../model/worksheet.ts';
import { undated } from '../paycheck/input.ts';
import { annualPay } from '../paycheck/pay/build-pay-items.ts';
import { wholeYear } from '../paycheck/pay/pay-window.ts';
import { type TakeHome, takeHome } from '../paycheck/take-home.ts';
import { worksheetFor } from '../places/cite-groups.ts';
import { namesHome } from '../places/names.ts';
import { findState } from '../places/states.ts';
import type { Tables } from '../tables/load.ts';
import { buildHousehold, firstHome } from './build-household.ts';
import { seniorAgeAmong } from './federal/filer.ts';
import { fileReturns, isOwedIfNotWithheld, type Returns } from './file-returns.ts';
import { likelyHsaCoverageOf, oneEarner } from './household-input.ts';
import { steadyStatement } from './wage-statement.ts';

export interface EstimateInput extends Job, LocalityChoice {
  dependents: readonly Dependent[];
  explain?: boolean | undefined;
}

/** What comes out of a period's cash, and what is added to it. */
const TAKEN = ['pretax', ...TAX_CATEGORIES, 'afterTax', 'garnished'] as const;
const ADDED = ['reimbursed', 'taxFromShares'] as const;
export const PER_PERIOD_AMOUNTS = [...TAKEN, ...ADDED, 'net'] as const;

export type PerPeriod = Record<(typeof PER_PERIOD_AMOUNTS)[number], number>;

export interface EstimateResult {
  grossAnnual: number;
  grossPerPeriod: number;
  pretaxAnnual: number;
  taxableFederalAnnual: number;
  federalAnnual: number;
  /** What the federal return pays out. No check pays it, so it is not in net pay. */
  refundableCreditsAnnual: number;
  stateAnnual: number;
  /** No check pays these, so they are not in net pay. */
  stateRefundableCreditsAnnual: number;
  socialSecurityAnnual: number;
  medicareAnnual: number;
  statePayrollAnnual: number;
  localAnnual: number;
  localRefundableCreditsAnnual: number;
  totalTaxAnnual: number;
  afterTaxAnnual: number;
  garnishedAnnual: number;
  imputedAnnual: number;
  reimbursedAnnual: number;
  taxFromSharesAnnual: number;
  netAnnual: number;
  netPerPeriod: number;
  marginalFederal: number;
  effectiveRate: number;
  perPeriod: PerPeriod;
}

export interface Estimate extends Report<EstimateResult> {
  items: ReportedItem[];
}

export function estimatePaycheck(tables: Tables, input: EstimateInput): Estimate {
  const sheet = worksheetFor(tables, input.explain);
  const state = findState(tables, input.stateSlug);
  const job = undated(input);
  const household = oneEarner(job, input.dependents);
  const home = firstHome(tables, household);
  job.likelyHsaCoverage = likelyHsaCoverageOf(household);
  const returnsOn = (pay: Pay, notes: Worksheet): Returns => {
    const statements = [[steadyStatement(tables, job, home, pay)]];
    return fileReturns(tables, buildHousehold(tables, household, { homes: [home], statements }, notes), notes);
  };

  const pay = annualPay(tables, job, sheet);
  const returns = returnsOn(pay, sheet);
  reviewExemptionsForYear(input.exemptFrom, returns.lines, sheet);
  const linesWithout = (form: PayForm): TaxLine[] =>
    returnsOn(
      pay.filter(({ kind }) => kind.form !== form),
      new Worksheet(),
    ).lines;
  const cash = takeHome(
    tables,
    { job, window: wholeYear(input.frequency), pay, lines: returns.lines, linesWithout },
    sheet,
  );
  noteAssumptions(tables, input, sheet);
  const result = resultOf(cash, returns, PERIODS_PER_YEAR[input.frequency]);
  return Object.assign(report(result, state, cash.lines, sheet), { items: reportItems(pay) });
}

function reviewExemptionsForYear(exemptFrom: Job['exemptFrom'], lines: readonly TaxLine[], sheet: Worksheet): void {
  if (!exemptFrom) return;
  const ids = lines.map(({ id }) => id);
  const hasTwoStates = lines.filter(({ category }) => category === 'state').length > 1;
  refuseUnknownExemptions(exemptFrom, hasTwoStates ? [...ids, HOME_STATE_INCOME_TAX] : ids);
  for (const entry of unusedExemptions(exemptFrom, lines)) {
    const named = lines.filter((line) => isExempt([entry], line));
    // These are taken off the wages, so their lines do not show what the exemption saved.
    if (named.some(({ category }) => category === 'socialSecurity' || category === 'medicare')) continue;
    const isOwed = entry === HOME_STATE_INCOME_TAX || named.some(isOwedIfNotWithheld);
    sheet.warn(isOwed ? exemptionMovesOnlyWithholding({ entry }) : exemptionChangesNothing({ entry }));
  }
}

function resultOf(cash: TakeHome, returns: Returns, periods: number): EstimateResult {
  const { federal } = returns;
  const annual = (category: TaxCategory): number => dollars(categoryTotal(cash.lines, category));
  const totalTax = taxTotal(cash.lines);
  const earned = cash.gross.plus(cash.imputed);
  const grossPerPeriod = shareToCent(cash.gross, periods);
  const perPeriod = spreadOverPeriods(grossPerPeriod, cash, periods);
  return {
    grossAnnual: dollars(cash.gross),
    grossPerPeriod: dollars(grossPerPeriod),
    pretaxAnnual: dollars(cash.pretax),
    taxableFederalAnnual: dollars(federal.taxableIncome),
    federalAnnual: annual('federal'),
    refundableCreditsAnnual: dollars(returns.refundableCredits),
    stateAnnual: annual('state'),
    stateRefundableCreditsAnnual: dollars(totalAmount(returns.stateRefundableCredits)),
    socialSecurityAnnual: annual('socialSecurity'),
    medicareAnnual: annual('medicare'),
    statePayrollAnnual: annual('statePayroll'),
    localAnnual: annual('local'),
    localRefundableCreditsAnnual: dollars(returns.localRefundableCredits),
    totalTaxAnnual: dollars(totalTax),
    afterTaxAnnual: dollars(cash.afterTax),
    garnishedAnnual: dollars(cash.garnished),
    imputedAnnual: dollars(cash.imputed),
    reimbursedAnnual: dollars(cash.reimbursed),
    taxFromSharesAnnual: dollars(cash.taxFromShares),
    netAnnual: dollars(cash.net),
    netPerPeriod: perPeriod.net,
    marginalFederal: federal.marginalRate,
    effectiveRate: earned.eq(0) ? 0 : ratioOf(totalTax, earned).toNumber(),
    perPeriod,
  };
}

/** Each share is rounded by itself and net pay is what remains, so a period adds up to the cent. */
function spreadOverPeriods(gross: Money, cash: TakeHome, periods: number): PerPeriod {
  const [reimbursed, taxFromShares] = [shareToCent(cash.reimbursed, periods), shareToCent(cash.taxFromShares, periods)];
  // Rounding never takes net pay below zero, though tax on imputed pay can.
  const fallsShort = cash.net.lt(cash.reimbursed);
  let left = gross.plus(reimbursed).plus(taxFromShares);
  const take = (annual: Money): number => {
    const rounded = shareToCent(annual, periods);
    const share = fallsShort ? rounded : min(rounded, left);
    left = left.minus(share);
    return dollars(share);
  };
  const takeTax = (category: TaxCategory): number => take(categoryTotal(cash.lines, category));
  // Each field takes from what the ones above it have left, so their order matters.
  return {
    reimbursed: dollars(reimbursed),
    taxFromShares: dollars(taxFromShares),
    pretax: take(cash.pretax),
    federal: takeTax('federal'),
    socialSecurity: takeTax('socialSecurity'),
    medicare: takeTax('medicare'),
    state: takeTax('state'),
    statePayroll: takeTax('statePayroll'),
    local: takeTax('local'),
    afterTax: take(cash.afterTax),
    garnished: take(cash.garnished),
    net: dollars(left),
  };
}

function noteAssumptions(tables: Tables, input: EstimateInput, sheet: Worksheet): void {
  if (input.filingStatus === 'married') {
    sheet.assume(spouseHasNoIncome({ spouseUnder: seniorAgeAmong(tables.federal.incomeTax, [input]) }));
  }
  sheet.assume(noOtherIncome({ hasStandardDeduction: !input.nonresidentAlien || Boolean(input.treaty) }));
  if (!namesHome(input) && input.workerType !== 'active_duty') sheet.assume(livesInWorkState());
  if (input.supplementalMethod) sheet.assume(methodOnlyWithholds());
}
