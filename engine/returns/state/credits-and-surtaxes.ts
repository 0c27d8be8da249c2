// The rules that change a state's tax after its rates, in the order that the tables list them.
import { excess, type Money, max, min, ZERO } from '../../model/money.ts';
import type { Rates, Rule } from '../../tables/schemas/state-return.ts';
import type { Stage } from '../../tables/schemas/state-rule.ts';
import type { ReturnSoFar } from './lines.ts';
import { refundableEarnedIncomeCredit } from './named-credits.ts';
import { figureRule, shareAllowedOf } from './rule-amount.ts';

/** A finished return. Its `tax` is after the credits that only lower tax, and before refundable ones. */
export type FinishedReturn = ReturnSoFar;

const TAX_AFTER: { readonly [At in Stage]?: (tax: Money, amount: Money) => Money } = {
  tax: (tax, amount) => tax.plus(amount),
  credit: excess,
  'minimum-tax': max,
  'tax-limit': min,
};

/** Leaves `atRates` as it was, for a return that is tried in several ways. */
export function applyCreditsAndSurtaxes(atRates: ReturnSoFar, rates: Rates | undefined): FinishedReturn {
  return finishReturn({ ...atRates, figured: new Map(atRates.figured), refundable: ZERO }, rates);
}

/** Applies the credits and surtaxes to the return itself. */
export function finishReturn(soFar: ReturnSoFar, rates: Rates | undefined): FinishedReturn {
  const { filer, sheet } = soFar;
  soFar.taxBeforeCredits = soFar.tax;
  for (const rule of soFar.rules) {
    const taxAfter = TAX_AFTER[rule.stage];
    const figured = taxAfter && figureRule(rule, soFar, rates);
    if (!figured || (rule.stage === 'credit' && !rule.rule && figured.amount.eq(0))) continue;

    const { lowersTax, payable } = dividedCredit(rule, figured.amount, soFar);
    const change = taxAfter(soFar.tax, lowersTax.times(shareAllowedOf(rule, filer))).minus(soFar.tax);
    // A step shows what its rule changed, so a credit is negative.
    if (!change.eq(0)) soFar.tax = soFar.tax.plus(sheet.step(rule.name, change, rule));
    figured.change = change;

    // Only residents are paid a credit, and only for their part of the year. Someone's dependent is paid none.
    if (payable.eq(0) || filer.partOfYear.eq(0) || filer.isDependent) continue;
    figured.paid = sheet.step(`${rule.name}, refundable`, payable.times(filer.partOfYear), rule);
    soFar.refundable = soFar.refundable.plus(figured.paid);
  }
  return soFar;
}

function dividedCredit(rule: Rule, amount: Money, soFar: ReturnSoFar): { lowersTax: Money; payable: Money } {
  // The credit for another state's tax comes first on the form, and may leave no tax for this one to lower.
  const { paysAnotherState, partOfYear } = soFar.filer;
  if (rule.rule === 'earned-income-credit-choice') {
    const payable = refundableEarnedIncomeCredit(rule, soFar);
    const [paid, saved] = [payable.times(partOfYear), min(amount.times(shareAllowedOf(rule, soFar.filer)), soFar.tax)];
    const isBetter = paid.gt(saved) || (paysAnotherState && paid.gte(saved));
    return isBetter ? { lowersTax: ZERO, payable } : { lowersTax: amount, payable: ZERO };
  }
  const { refundable = 0 } = rule;
  const payable =
    refundable === 'beyond-tax'
      ? excess(amount, paysAnotherState ? ZERO : soFar.tax)
      : min(amount, refundable === true ? amount : refundable);
  return { lowersTax: amount.minus(payable), payable };
}
