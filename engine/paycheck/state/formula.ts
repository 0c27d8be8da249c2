// The shape that every state's formula has: wages, less deductions, through the rates, less credits.

import type { IsoDate } from '../../model/calendar.ts';
import { excess, type Money, min, ZERO } from '../../model/money.ts';
import type { Worksheet } from '../../model/worksheet.ts';
import { inForce, isInForce } from '../../tables/read.ts';
import type {
  Reduction,
  RoundingRule,
  WithholdingLimit,
  WithholdingTables,
} from '../../tables/schemas/state-withholding.ts';
import { totalAllowances, withoutAllowances } from './certificate.ts';
import { amountFor, firstCase, rounded, type Situation, shareOfYear, YEAR } from './figures.ts';
import { reductionOf } from './reductions.ts';
import { taxOf } from './taxes.ts';

/** Amounts are for one `period`. */
export interface FormulaInput extends Omit<Situation, 'allowances' | 'annualWages'> {
  /** Chooses between editions. */
  date: IsoDate;
}

export interface FormulaResult {
  taxableWages: Money;
  tax: Money;
  /** The tax before its last rounding. */
  unrounded?: Money;
}

export const NOTHING_WITHHELD: FormulaResult = { taxableWages: ZERO, tax: ZERO };

export function applyFormula(tables: WithholdingTables, input: FormulaInput, sheet: Worksheet): FormulaResult {
  const { basis, rounding, rowsStart } = sheet.use(tables.method);
  const annualizes = basis === 'annual' && input.period.perYear > 1;
  const situation = withinLimits(tables, situationOf(tables, input, annualizes, sheet), input.date, sheet);
  if (!situation) return NOTHING_WITHHELD;

  const less = (start: Money, rules: readonly Reduction[] | undefined, each?: RoundingRule): Money => {
    let left = start;
    for (const group of rules ?? []) {
      const reduction = isInForce(group, input.date) && reductionOf(group, left, situation);
      if (reduction) left = excess(left, sheet.less(sheet.use(group).name, rounded(reduction, each)));
    }
    return left;
  };

  const taxable = sheet.step('Taxable wages', less(situation.wages, tables.deductions, rounding.eachDeduction));
  const taxes = inForce(tables.taxes, input.date).reduce((total, group) => {
    const tax = sheet.citing(group, () => taxOf(group, taxable, situation, rowsStart, sheet));
    return tax ? total.plus(sheet.step(sheet.use(group).name, tax)) : total;
  }, ZERO);
  const beforeCredits = rounded(taxes, rounding.taxBeforeCredits);
  if (tables.credits) sheet.step('Tax before credits', beforeCredits);
  const afterCredits = rounded(less(beforeCredits, tables.credits, rounding.eachCredit), rounding.taxAfterCredits);
  if (annualizes) sheet.step('Tax for the year', afterCredits);

  const forPeriod = (amount: Money): Money => (annualizes ? shareOfYear(amount, input.period) : amount);
  const unrounded = forPeriod(afterCredits);
  // A table whose first row has a base, as Oregon's does, would otherwise tax more than the smallest wages.
  const tax = min(rounded(unrounded, rounding.result), input.wages);
  return {
    taxableWages: forPeriod(taxable),
    tax: sheet.step('Withholding for the pay period', tax, tables.method),
    unrounded,
  };
}

function situationOf(tables: WithholdingTables, input: FormulaInput, annualizes: boolean, sheet: Worksheet): Situation {
  const overYear = (amount: Money): Money => amount.times(input.period.perYear);
  const allowances = totalAllowances(tables.certificate, input.certificate);
  const annualWages = overYear(input.wages);
  return {
    period: annualizes ? YEAR : input.period,
    certificate: input.certificate,
    allowances,
    wages: annualizes ? sheet.step('Annualized wages', annualWages) : input.wages,
    annualWages,
    federalTax: annualizes ? overYear(input.federalTax) : input.federalTax,
    ficaTax: annualizes ? overYear(input.ficaTax) : input.ficaTax,
    earlierFicaTax: input.earlierFicaTax,
  };
}

/** The situation once any limit on allowances has applied; nothing if wages are too low to be taxed. */
function withinLimits(
  tables: WithholdingTables,
  situation: Situation,
  date: IsoDate,
  sheet: Worksheet,
): Situation | undefined {
  let limited = situation;
  for (const group of inForce(tables.limits ?? [], date)) {
    const figures = firstCase(group.cases, limited);
    if (!figures) continue;
    const limit = amountFor(figures.wages, limited.period);
    if (!isPast(group.rule, limited.wages, limit)) continue;
    sheet.step(sheet.use(group).name, limit);
    if (group.rule !== 'no-allowances-above') return undefined;
    limited = { ...limited, allowances: 0, certificate: withoutAllowances(tables.certificate, limited.certificate) };
  }
  return limited;
}

function isPast(kind: WithholdingLimit['rule'], wages: Money, limit: Money): boolean {
  if (kind === 'no-allowances-above') return wages.gt(limit);
  return kind === 'no-tax-below' ? wages.lt(limit) : wages.lte(limit);
}
