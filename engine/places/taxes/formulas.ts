// The formula for each kind of local tax.

import { printedTableRate } from '../../../notes/local-taxes.ts';
import { doubtfulFigure } from '../../../notes/tables.ts';
import { claimed, type FilingStatus, PERIODS_PER_YEAR, WEEKS_PER_YEAR } from '../../model/job.ts';
import { excess, type Money, max, min, money, roundToCent, ZERO } from '../../model/money.ts';
import { earned } from '../../model/pay-items.ts';
import { Worksheet } from '../../model/worksheet.ts';
import { forStatus, lookUp, rateTableTax, taxAtRate, taxAtTopRate, taxByBracket } from '../../tables/read.ts';
import type { LocalTax, PlaceRate, TablePeriod, TaxOfKind } from '../../tables/schemas/local-taxes.ts';
import { type WageRule, wagesFor } from '../../tables/wage-base.ts';
import type { Assessment, Figured } from './basis.ts';
import { fee, yearlyEarnings } from './fees.ts';

export function figureTax(tax: LocalTax, assessment: Assessment, sheet: Worksheet): Figured {
  switch (tax.kind) {
    case 'flat-rate':
      return flatRate(tax, assessment, sheet);
    case 'graduated':
      return graduated(tax, assessment, sheet);
    case 'share-of-state-tax': {
      const stateTax = sheet.step('State income tax', assessment.basis.state?.tax ?? ZERO);
      return { wageBase: stateTax, amount: taxAtRate(tax.rate, stateTax, sheet) };
    }
    case 'withholding-table':
      return withholdingTable(tax, assessment, sheet);
    case 'rate-after-exclusion':
      return rateAfterExclusion(tax, assessment, sheet);
    case 'fee':
      return fee(tax, assessment, sheet);
  }
}

/** An edition that does not list the place taxes it at nothing. */
export function ratesOf(tax: TaxOfKind<'flat-rate'>, placeName: string): PlaceRate {
  const rates = tax.places[placeName] ?? 0;
  return typeof rates === 'number' ? { rate: rates } : rates;
}

type Base = WageRule & { followsState?: true | undefined };

/** `bonus` is what is taxed apart from regular pay; an aggregated bonus counts as regular wages. */
function wagesOf(base: Base, { basis }: Assessment, sheet: Worksheet): Record<'regular' | 'bonus', Money> {
  const fromState = base.followsState ? basis.state : undefined;
  const bonusWages = fromState?.certificate.exempt ? ZERO : wagesFor(base, basis.bonus, sheet);
  const regular = fromState
    ? sheet.step('State taxable income', fromState.taxable)
    : sheet.step('Wages', wagesFor(base, basis.regular, sheet).plus(basis.aggregated ? bonusWages : ZERO));
  return { regular, bonus: basis.aggregated || bonusWages.eq(0) ? ZERO : sheet.step('Bonus', bonusWages) };
}

function flatRate(tax: TaxOfKind<'flat-rate'>, assessment: Assessment, sheet: Worksheet): Figured {
  const { placeName, resident, basis } = assessment;
  const { state } = basis;
  const rates = ratesOf(tax, placeName);
  const periods = PERIODS_PER_YEAR[basis.frequency];
  if (rates.caution && yearlyEarnings(basis).gte(rates.cautionAbove ?? 0)) sheet.warn(doubtfulFigure(rates.caution));
  if (rates.printedTableRate && basis.isOneCheck) {
    sheet.assume(printedTableRate({ place: placeName, rate: rates.rate, printed: rates.printedTableRate }));
  }

  const wages = wagesOf(tax, assessment, sheet);
  const exemptions =
    rates.exemption && state?.exemptions
      ? sheet.less('Exemptions', roundToCent(money(rates.exemption).div(periods)).times(state.exemptions))
      : ZERO;
  const uncapped = excess(wages.regular, exemptions).plus(wages.bonus);
  const { wageCap } = rates;
  const wageBase = wageCap
    ? sheet.step(
        'Wages under the cap',
        basis.earlierGross.ask((earlier) => min(uncapped, excess(wageCap, earlier))),
      )
    : uncapped;
  if (rates.earningsFrom && sheet.step('Earnings in a year', yearlyEarnings(basis)).lt(rates.earningsFrom)) {
    return { wageBase, amount: ZERO };
  }
  if (tax.weeklyPayAbove) {
    const yearly = earned(basis.regular).plus(earned(basis.bonus)).minus(basis.overtimePay).times(periods);
    const weekly = sheet.step('Weekly pay without overtime', yearly.div(WEEKS_PER_YEAR));
    if (weekly.lte(tax.weeklyPayAbove)) return { wageBase, amount: ZERO };
  }
  const rate = resident ? rates.rate : (rates.nonresidentRate ?? rates.rate);
  return { wageBase, amount: taxAtRate(rate, wageBase, sheet) };
}

function graduated(tax: TaxOfKind<'graduated'>, assessment: Assessment, sheet: Worksheet): Figured {
  const { basis } = assessment;
  const brackets = forStatus(tax.brackets, basis.state?.status ?? basis.filingStatus);
  const yearlyTax = tax.method === 'marginal' ? taxByBracket : taxAtTopRate;

  const { regular, bonus } = wagesOf(tax, assessment, sheet);
  const periods = PERIODS_PER_YEAR[basis.frequency];
  const yearly = periods === 1 ? regular : sheet.step('Annualized', regular.times(periods));
  const onRegular = sheet.step('Tax for the year', yearlyTax(brackets, yearly, sheet)).div(periods);
  if (bonus.eq(0)) return { wageBase: regular, amount: onRegular };

  const beforeBonus = basis.earlierGross.ask((earlier) => max(yearly, earlier));
  const taxOn = (income: Money): Money => yearlyTax(brackets, income, new Worksheet());
  const onBonus = tax.bonusRate ? bonus.times(tax.bonusRate) : taxOn(beforeBonus.plus(bonus)).minus(taxOn(beforeBonus));
  return { wageBase: regular.plus(bonus), amount: withBonusTax(onRegular, onBonus, sheet) };
}

function withholdingTable(tax: TaxOfKind<'withholding-table'>, assessment: Assessment, sheet: Worksheet): Figured {
  const { basis } = assessment;
  const { state } = basis;
  const { regular, bonus } = wagesOf(tax, assessment, sheet);
  const allowances = state ? claimed(state.certificate, tax.allowancesField) : 0;
  const worker = { period: basis.frequency, status: state?.status ?? basis.filingStatus, allowances };
  const amount = withBonusTax(tableTax(tax, worker, regular, sheet), bonus.times(tax.bonusRate), sheet);
  return { wageBase: regular.plus(bonus), amount: state?.certificate.exempt ? ZERO : amount };
}

export function tableTax(
  tax: TaxOfKind<'withholding-table'>,
  { period, status, allowances }: { period: TablePeriod; status: FilingStatus; allowances: number },
  wages: Money,
  sheet: Worksheet,
): Money {
  const { deduction, allowance, table } = tax.periods[period];
  const taken = sheet.less(
    'Deduction and allowances',
    money(allowance).times(allowances).plus(forStatus(deduction, status)),
  );
  return sheet.step('Tax from the table', rateTableTax(table, sheet.step('Net wages', excess(wages, taken))));
}

function rateAfterExclusion(tax: TaxOfKind<'rate-after-exclusion'>, assessment: Assessment, sheet: Worksheet): Figured {
  const { dueFrom, exclusion } = tax.periods[assessment.basis.frequency];
  const { regular, bonus } = wagesOf(tax, assessment, sheet);
  const taxed = regular.minus(sheet.less('Exclusion', regular.lt(dueFrom) ? regular : lookUp(exclusion, regular)));
  const amount = withBonusTax(taxAtRate(tax.rate, taxed, sheet), bonus.times(tax.rate), sheet);
  return { wageBase: taxed.plus(bonus), amount: assessment.basis.state?.certificate.exempt ? ZERO : amount };
}

/** A bonus at its own rate is a payment of its own, so each part is rounded. */
function withBonusTax(onRegular: Money, onBonus: Money, sheet: Worksheet): Money {
  return onBonus.eq(0) ? onRegular : roundToCent(onRegular).plus(sheet.step('Tax on the bonus', roundToCent(onBonus)));
}
