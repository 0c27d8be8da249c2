// State income tax withheld from one check.

import { minimumWithholding } from '../../../notes/state-withholding.ts';
import {
  addDays,
  firstDayOf,
  type IsoDate,
  isMonthEnd,
  lastDayOf,
  monthsBefore,
  yearOf,
} from '../../model/calendar.ts';
import { type Certificate, claimed, type Frequency, PERIODS_PER_YEAR } from '../../model/job.ts';
import { excess, formatRate, type Money, money, roundToCent, ZERO } from '../../model/money.ts';
import { amountOf, earned, type Pay, pretaxTotal } from '../../model/pay-items.ts';
import { derived, type PaydayFacts } from '../../model/payday.ts';
import { Worksheet } from '../../model/worksheet.ts';
import type { State } from '../../places/states.ts';
import { editionsSince } from '../../tables/read.ts';
import type { WithholdingTables } from '../../tables/schemas/state-withholding.ts';
import { wagesFor } from '../../tables/wage-base.ts';
import { resolveCertificate, totalAllowances } from './certificate.ts';
import type { StateCheck, StateWithholding } from './check.ts';
import { firstCase, rounded } from './figures.ts';
import { applyFormula, type FormulaInput, type FormulaResult, NOTHING_WITHHELD } from './formula.ts';
import { bonusWithholding } from './supplemental.ts';

export function stateWithholding(state: State, check: StateCheck, sheet: Worksheet): StateWithholding {
  const section = `${state.name} income tax`;
  sheet.section(section);
  const certificate = resolveCertificate(state, check, sheet);
  const tables = state.withholding;
  if (!tables) return { wageBase: ZERO, taxableWages: ZERO, formulaTax: ZERO, tax: ZERO, certificate };

  const regular = formulaInput(tables, check, certificate, sheet);
  const bonusWages = check.bonus ? stateWages(tables, check.bonus.pay, sheet) : ZERO;
  const wageBase = regular.wages.plus(bonusWages);

  const { stated } = check;
  if (certificate.exempt && stated === undefined) {
    warnOfMinimum(tables, regular, ZERO, sheet);
    return { wageBase, taxableWages: ZERO, formulaTax: sheet.step('Exempt', ZERO), tax: ZERO, certificate };
  }
  const { flatRate } = tables.certificate.notFiled;
  if (certificate.filed === false && flatRate !== undefined && stated === undefined) {
    const tax = rounded(wageBase.times(flatRate), tables.method.rounding.result);
    sheet.step(`Flat ${formatRate(flatRate)} with no certificate`, tax, tables.certificate);
    return { wageBase, taxableWages: wageBase, formulaTax: tax, tax, certificate };
  }

  const onRegular = regular.wages.gt(0) ? applyFormula(tables, regular, sheet) : NOTHING_WITHHELD;
  // As on the federal form, a bonus paid alone at a flat rate takes nothing from the certificate's own amounts.
  const hasPeriodPay = earned(check.regular.pay).gt(0) || (check.bonus?.method === 'aggregate' && bonusWages.gt(0));
  const fromRegularPay = (): Money =>
    stated === undefined
      ? asRequested(onRegular, tables, certificate, sheet)
      : sheet.step('Withheld from regular pay, as stated', stated);
  const requested = hasPeriodPay ? fromRegularPay() : ZERO;
  warnOfMinimum(tables, regular, requested, sheet);

  let onBonus = NOTHING_WITHHELD;
  if (check.bonus && bonusWages.gt(0)) {
    sheet.section(section, 'on the bonus');
    const wages = sheet.step('Supplemental wages', bonusWages, tables.wages);
    onBonus = bonusWithholding(tables, { check, bonus: check.bonus, wages, regular, onRegular }, sheet);
  }
  return {
    wageBase,
    taxableWages: onRegular.taxableWages.plus(onBonus.taxableWages),
    formulaTax: onRegular.tax.plus(onBonus.tax),
    tax: requested.plus(onBonus.tax),
    certificate,
  };
}

function stateWages({ wages }: WithholdingTables, pay: Pay, sheet: Worksheet): Money {
  return wagesFor(pretaxTotal(pay).gt(0) ? sheet.use(wages) : wages, pay, sheet);
}

function formulaInput(
  tables: WithholdingTables,
  check: StateCheck,
  certificate: Certificate,
  sheet: Worksheet,
): FormulaInput {
  const { pay, federalTax, ficaTax } = check.regular;
  const pension = (amount: Money = ZERO): Money => (tables.method.pensionCountsAsFica ? amount : ZERO);
  return {
    date: check.dates.ask((dates) => editionsSince(tables, editionDate(tables.method, check.frequency, dates))),
    period: { name: check.frequency, perYear: PERIODS_PER_YEAR[check.frequency] },
    certificate,
    wages: sheet.step(tables.wages.name, stateWages(tables, pay, sheet), tables.wages),
    federalTax,
    ficaTax: ficaTax.plus(pension(amountOf(pay, 'pension'))),
    earlierFicaTax: derived(check.earlier, (earlier) => earlier.ficaTax.plus(pension(earlier.pension))),
  };
}

/** The formula's tax as the certificate changes it. */
function asRequested(
  formula: FormulaResult,
  { method }: WithholdingTables,
  certificate: Certificate,
  sheet: Worksheet,
): Money {
  const { withExtra } = method.rounding;
  const tax = (withExtra && formula.unrounded) ?? formula.tax;
  const entered = (field: string, name: string): Money => {
    const amount = claimed(certificate, field);
    return amount === 0 ? ZERO : sheet.step(name, money(amount));
  };
  const fixed = entered('fixedWithholding', 'Fixed amount in place of the formula');
  const raised = (fixed.gt(0) ? fixed : tax).plus(entered('extraWithholding', 'Extra withholding'));
  return excess(rounded(raised, withExtra), entered('reducedWithholding', 'Reduced withholding'));
}

/** The date that chooses a formula's edition. A period that reaches outside the year takes the year's nearest one. */
function editionDate(
  { editionBy }: WithholdingTables['method'],
  frequency: Frequency,
  { payDate, periodEnd }: Pick<PaydayFacts, 'payDate' | 'periodEnd'>,
): IsoDate {
  if (!editionBy) return payDate;
  const date = editionBy === 'period-end' ? periodEnd : periodStart(periodEnd, frequency);
  const year = yearOf(payDate);
  if (yearOf(date) === year) return date;
  return yearOf(date) < year ? firstDayOf(year) : lastDayOf(year);
}

function periodStart(end: IsoDate, frequency: Frequency): IsoDate {
  const nextStart = addDays(end, 1);
  switch (frequency) {
    case 'weekly':
      return addDays(nextStart, -7);
    case 'biweekly':
      return addDays(nextStart, -14);
    case 'semimonthly':
      // A half month that ends with its month began on the 16th.
      return isMonthEnd(end) ? `${end.slice(0, 8)}16` : addDays(nextStart, -15);
    case 'monthly':
      return monthsBefore(nextStart, 1);
    case 'annual':
      return monthsBefore(nextStart, 12);
  }
}

/** Nebraska's least withholding. It turns on the size of the employer, which a check does not show. */
function warnOfMinimum(tables: WithholdingTables, input: FormulaInput, tax: Money, sheet: Worksheet): void {
  const { minimum } = tables;
  const { certificate, wages, period } = input;
  if (!minimum || tax.gte(wages.times(minimum.testedBelowShareOfWages))) return;

  const allowances = totalAllowances(tables.certificate, certificate);
  const standard = firstCase(minimum.cases, { certificate, allowances, annualWages: wages.times(period.perYear) });
  if (!standard) return;
  const atStandard = { ...input, certificate: { ...certificate, allowances: standard.allowances } };
  const least = roundToCent(applyFormula(tables, atStandard, new Worksheet()).tax.times(minimum.shareOfTax));
  if (tax.gte(least)) return;

  sheet.warn(minimumWithholding({ rule: sheet.use(minimum).name, aboveEmployees: minimum.aboveEmployees, least }));
}
