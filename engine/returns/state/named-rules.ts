// The amounts of the rules that do not fit the general shape. Their schemas say what each is, and which state has it.

import { excess, type Money, max, min, money, sum, ZERO } from '../../model/money.ts';
import { expectFigures } from '../../tables/load.ts';
import { stepsReached } from '../../tables/phase-out.ts';
import { bracketTax, forStatus, lookUp, topBracket } from '../../tables/read.ts';
import type { Named, NamedRule } from '../../tables/schemas/state-named-rules.ts';
import type { Rates } from '../../tables/schemas/state-return.ts';
import { yearlyAmountOf } from '../household.ts';
import { afterPhaseOut } from './figures.ts';
import { type ReturnSoFar, readLine, readMeasure } from './lines.ts';
import {
  familyTaxCredit,
  limitedIncomeCredit,
  marriageCredit,
  nonrefundableEarnedIncomeCredit,
  rebateFromTable,
  taxpayerCredit,
  twoSlopeCredit,
} from './named-credits.ts';

/** `rates` are absent where there is no tax on wages, and for a local credit. */
export function namedAmount(rule: NamedRule, soFar: ReturnSoFar, rates: Rates | undefined): Money {
  switch (rule.rule) {
    case 'deduction-or-fica':
      return deductionOrFica(rule, soFar);
    case 'fica-deduction':
      return ficaDeduction(rule, soFar);
    case 'stepped-addition':
      return steppedAddition(rule, soFar);
    case 'benefit-recapture':
      return benefitRecapture(rule, soFar, expectFigures(rates, 'rates'));
    case 'earned-income-credit-choice':
      return nonrefundableEarnedIncomeCredit(rule, soFar);
    case 'family-tax-credit':
      return familyTaxCredit(rule, soFar);
    case 'taxpayer-credit':
      return taxpayerCredit(rule, soFar);
    case 'limited-income-credit':
      return limitedIncomeCredit(rule, soFar);
    case 'marriage-credit':
      return marriageCredit(rule, soFar, expectFigures(rates, 'rates'));
    case 'capital-gain-rates':
      return taxWithGainRates(rule, soFar, expectFigures(rates, 'rates'));
    case 'two-slope-credit':
      return twoSlopeCredit(rule, soFar);
    case 'rebate-table':
      return rebateFromTable(rule, soFar);
    case 'needs-a-fact':
    case 'left-out':
      return ZERO;
  }
}

function deductionOrFica({ amount, phaseOut, readOn }: Named<'deduction-or-fica'>, soFar: ReturnSoFar): Money {
  const { filer, sheet } = soFar;
  const full = money(forStatus(amount, filer.status));
  const standard = phaseOut ? afterPhaseOut(full, phaseOut, filer, readMeasure(readOn, { soFar })) : full;
  if (standard.lt(full)) sheet.step('Standard deduction before its phase-out', full);
  return max(sheet.step('Standard deduction', standard), sheet.step('Social Security and Medicare tax', filer.ficaTax));
}

/** Only the tax that was paid on earnings that the state taxes is deducted. */
function ficaDeduction(
  { cap, withPension, withSelfEmploymentTax }: Named<'fica-deduction'>,
  { filer }: ReturnSoFar,
): Money {
  return sum(
    filer.taxpayers.map(({ earner, shareOfWages }) => {
      if (!earner) return ZERO;
      const pension = withPension ? yearlyAmountOf([earner.person], 'pension') : ZERO;
      const onProfit = withSelfEmploymentTax ? earner.selfEmploymentTax.times(filer.partOfYear) : ZERO;
      return min(earner.ficaTax.plus(pension).times(shareOfWages).plus(onProfit), cap);
    }),
  );
}

function steppedAddition(rule: Named<'stepped-addition'>, soFar: ReturnSoFar): Money {
  const { status } = soFar.filer;
  const steps = stepsReached(readMeasure(rule.readOn, { soFar }), {
    by: 'started-steps',
    above: forStatus(rule.above, status),
    step: forStatus(rule.step, status),
  });
  return min(steps.times(forStatus(rule.amount, status)), forStatus(rule.cap, status));
}

/** The increment phases in from the floor of the filer's own bracket. */
function benefitRecapture(rule: Named<'benefit-recapture'>, soFar: ReturnSoFar, rates: Rates): Money {
  const { filer, taxableIncome, tax } = soFar;
  const income = readMeasure(rule.readOn, { soFar });
  const brackets = forStatus(rates.brackets, filer.status);
  if (income.lte(rule.above)) return ZERO;
  if (income.gt(rule.topRateOnAllAbove)) return taxableIncome.times(brackets.at(-1)?.rate ?? 0).minus(tax);
  const start = max(rule.above, topBracket(brackets, taxableIncome)?.from ?? 0);
  const phasedIn = min(excess(income, start).div(rule.phaseInSpan), 1);
  const increment = lookUp(forStatus(rule.increment, filer.status), taxableIncome).times(phasedIn);
  return lookUp(forStatus(rule.base, filer.status), taxableIncome).plus(increment);
}

/** The tax with the net long-term gain at its own rates, as the top slice of taxable income. */
function taxWithGainRates(rule: Named<'capital-gain-rates'>, soFar: ReturnSoFar, rates: Rates): Money {
  const { filer, taxableIncome, tax } = soFar;
  const gain = readLine('net-long-gain', { soFar }).times(filer.shareOfOtherIncome);
  if (gain.eq(0)) return tax;
  const atLeast = min(taxableIncome, forStatus(rule.usualRatesUpTo ?? 0, filer.status));
  const ordinary = max(excess(taxableIncome, gain), atLeast);
  const brackets = forStatus(rule.brackets, filer.status);
  const onGain = bracketTax(brackets, taxableIncome).minus(bracketTax(brackets, ordinary));
  return bracketTax(forStatus(rates.brackets, filer.status), ordinary).plus(onGain);
}
