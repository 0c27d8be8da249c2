// One pass through a state's return: taxable income, the rates, then credits and surtaxes.

import { lowIncomeTableCostsMore } from '../../../notes/state-returns.ts';
import { excess, type Money, money, startedSteps, ZERO } from '../../model/money.ts';
import { Worksheet } from '../../model/worksheet.ts';
import { forStatus, lookUp, taxAtTopRate, taxByBracket } from '../../tables/read.ts';
import type { LowIncomeTable, Rates, StateIncomeTax } from '../../tables/schemas/state-return.ts';
import { applyCreditsAndSurtaxes, type FinishedReturn, finishReturn } from './credits-and-surtaxes.ts';
import type { Family, StateFiler } from './filer.ts';
import { type ReturnSoFar, readMeasure } from './lines.ts';
import { figureTaxableIncome } from './taxable-income.ts';

export function figureReturn(tables: StateIncomeTax, filer: StateFiler, sheet: Worksheet): FinishedReturn {
  const { rates, lowIncomeTable } = tables;
  const soFar = figureTaxableIncome(tables, filer, sheet);
  const atRates = sheet.citing(sheet.use(rates), () => taxAtRates(rates, filer.status, soFar.taxableIncome, sheet));
  soFar.tax = sheet.step('Tax before credits', atRates);

  const tableTax = lowIncomeTable && lowIncomeTableTax(lowIncomeTable, soFar);
  if (!lowIncomeTable || !tableTax?.lt(soFar.tax)) return finishReturn(soFar, rates);

  const tax = sheet.step(sheet.use(lowIncomeTable).name, tableTax);
  const taxableIncome = readMeasure(lowIncomeTable.readOn, { soFar });
  const outcome = applyCreditsAndSurtaxes({ ...soFar, taxableIncome, tax }, rates);
  const saving = outcome.tax.minus(applyCreditsAndSurtaxes({ ...soFar, sheet: new Worksheet() }, rates).tax);
  if (saving.gt(0)) sheet.warn(lowIncomeTableCostsMore({ tax: sheet.tax, saving }));
  return outcome;
}

export function taxAtRates(rates: Rates, status: Family['status'], taxableIncome: Money, sheet: Worksheet): Money {
  const { baseAmount, subtraction } = rates;
  const brackets = forStatus(rates.brackets, status);
  const tax = subtraction
    ? excess(
        taxAtTopRate(brackets, taxableIncome, sheet),
        sheet.less('Subtraction', lookUp(subtraction, taxableIncome)),
      )
    : taxByBracket(brackets, taxableIncome, sheet);
  return baseAmount ? tax.plus(sheet.step('Base amount', lookUp(baseAmount, taxableIncome))) : tax;
}

/** Nothing if income is beyond the table's last band. A band includes its upper edge. */
function lowIncomeTableTax(
  { tables, indexFactor, bandWidth, readOn }: LowIncomeTable,
  soFar: ReturnSoFar,
): Money | undefined {
  const { filer } = soFar;
  const table = forStatus(tables, filer.status).findLast(({ fromChildren }) => filer.dependents.length >= fromChildren);
  if (!table) return undefined;
  const income = readMeasure(readOn, { soFar }).div(indexFactor);
  if (income.lte(table.noTaxUpTo)) return ZERO;
  const tax = table.taxByBand[startedSteps(excess(income, table.firstBandEnds), bandWidth).toNumber()];
  return tax === undefined ? undefined : money(tax).times(indexFactor);
}
