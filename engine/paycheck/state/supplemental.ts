// State withholding on a bonus.
import { bonusWithoutRegularPay } from '../../../notes/state-withholding.ts';
import { type Amount, excess, formatRate, type Money, money, roundToCent, sum, ZERO } from '../../model/money.ts';
import { type EarningKind, earned, isEarning, type Pay } from '../../model/pay-items.ts';
import type { Worksheet } from '../../model/worksheet.ts';
import { inForce, lookUp, rateTableTax } from '../../tables/read.ts';
import type { BonusRule, WithholdingTables } from '../../tables/schemas/state-withholding.ts';
import { withoutAllowances } from './certificate.ts';
import type { StateCheck } from './check.ts';
import { rounded, YEAR } from './figures.ts';
import { applyFormula, type FormulaInput, type FormulaResult } from './formula.ts';

export interface BonusInput {
  check: StateCheck;
  bonus: NonNullable<StateCheck['bonus']>;
  /** The bonus less the pre-tax deductions that the state excludes. */
  wages: Money;
  /** What the formula was given for regular pay, and what it gave. */
  regular: FormulaInput;
  onRegular: FormulaResult;
}

/** What the bonus adds to the check's tax and, if it goes through the formula, to its taxable wages. */
export function bonusWithholding(tables: WithholdingTables, input: BonusInput, sheet: Worksheet): FormulaResult {
  const [group] = input.bonus.method === 'flat' ? inForce(tables.bonus, input.regular.date) : [];
  const tax = group && separateTax(tables, sheet.use(group), input, sheet);
  const result = tax ? { taxableWages: ZERO, tax } : aggregated(tables, group, input, sheet);
  sheet.step('Withholding on the bonus', result.tax);
  return result;
}

/** The tax by the state's own rule for a bonus; nothing if that rule is to aggregate. */
function separateTax(
  tables: WithholdingTables,
  group: BonusRule,
  input: BonusInput,
  sheet: Worksheet,
): Money | undefined {
  const { check, wages, regular, onRegular } = input;
  const atRate = (rate: Amount, base = wages): Money =>
    rounded(
      sheet.step(`${group.name}, ${formatRate(money(rate).round(6, 'half-up'))}`, base.times(rate), group),
      tables.method.rounding.result,
    );
  const overYear = (amount: Money): Money => amount.times(regular.period.perYear);

  switch (group.rule) {
    case 'aggregate':
      return undefined;
    case 'flat':
      return group.onlyIfRegularPayIsTaxed && regular.wages.gt(0) && onRegular.tax.eq(0)
        ? undefined
        : atRate(blendedRate(group, input.bonus.pay));
    case 'share-of-federal-tax':
      return atRate(group.rate, sheet.step('Federal income tax on the bonus', input.bonus.federalTax));
    case 'rate-by-annual-pay': {
      warnIfAlone(tables, regular, sheet);
      const annualPay = regular.wages.gt(0) ? overYear(earned(check.regular.pay)) : earned(input.bonus.pay);
      return atRate(lookUp(group.rates, sheet.step('Annual gross pay', annualPay)));
    }
    case 'annual-difference': {
      warnIfAlone(tables, regular, sheet);
      const taxForYear = (name: string, annualWages: Money): Money =>
        applyFormula(tables, { ...regular, period: YEAR, wages: sheet.step(name, annualWages) }, sheet).tax;
      const withBonus = taxForYear('Annualized wages with the bonus', overYear(regular.wages).plus(wages));
      return excess(withBonus, taxForYear('Annualized wages without the bonus', overYear(regular.wages)));
    }
    case 'on-top-of-year': {
      const year = overYear(onRegular.taxableWages).plus(check.earlier.ask(({ supplemental }) => supplemental));
      sheet.step('Annualized taxable wages and earlier bonuses', year);
      const tax = rateTableTax(group.table, year.plus(wages)).minus(rateTableTax(group.table, year));
      return sheet.step('Tax that the bonus adds to them', roundToCent(tax), group);
    }
  }
}

/** Each kind's rate, weighted by its share of the supplemental pay. */
function blendedRate({ rate, rateByKind }: Extract<BonusRule, { rule: 'flat' }>, pay: Pay): Amount {
  const earnings = pay.filter(({ kind }) => isEarning(kind));
  const rates = earnings.map(({ kind }) => rateByKind?.[kind.id as EarningKind] ?? rate);
  if (rates.every((each) => each === rates[0])) return rates[0] ?? rate;
  return sum(earnings.map(({ amount }, index) => amount.times(rates[index] ?? rate))).div(earned(pay));
}

/** The tax on regular pay and bonus as one payment, less the tax on regular pay. */
function aggregated(
  tables: WithholdingTables,
  group: BonusRule | undefined,
  { bonus, wages, regular, onRegular }: BonusInput,
  sheet: Worksheet,
): FormulaResult {
  const dropsAllowances = group?.rule === 'aggregate' && group.noAllowancesIfAlone && regular.wages.eq(0);
  if (!dropsAllowances) warnIfAlone(tables, regular, sheet);
  const together = {
    ...regular,
    certificate: dropsAllowances ? withoutAllowances(tables.certificate, regular.certificate) : regular.certificate,
    wages: sheet.step('Regular wages and bonus', regular.wages.plus(wages)),
    federalTax: regular.federalTax.plus(bonus.federalTax),
    ficaTax: regular.ficaTax.plus(bonus.ficaTax),
  };
  const onBoth = applyFormula(tables, together, sheet);
  return {
    taxableWages: excess(onBoth.taxableWages, onRegular.taxableWages),
    tax: excess(onBoth.tax, sheet.less('Withholding on regular pay', onRegular.tax)),
  };
}

function warnIfAlone({ deductions, taxes, credits }: WithholdingTables, regular: FormulaInput, sheet: Worksheet): void {
  const isOneRate = !deductions && !credits && taxes.every(({ rule }) => rule === 'flat');
  if (regular.wages.gt(0) || isOneRate) return;
  sheet.warn(bonusWithoutRegularPay());
}
