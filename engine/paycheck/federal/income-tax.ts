// Federal income tax withholding: Publication 15-T's percentage method, and Publication 15's rules for supplemental pay.

import { type FilingStatus, type Frequency, PERIODS_PER_YEAR, type SupplementalMethod } from '../../model/job.ts';
import { excess, formatRate, type Money, min, money, quotientToCent, roundToCent, ZERO } from '../../model/money.ts';
import type { Changing } from '../../model/payday.ts';
import type { Worksheet } from '../../model/worksheet.ts';
import type { Tables } from '../../tables/load.ts';
import { forStatus, taxByRateTable } from '../../tables/read.ts';
import type { FederalWithholdingTables } from '../../tables/schemas/federal-payroll.ts';
import { statusOnW4, type W4 } from './w4.ts';

/** Wages are after pre-tax deductions. */
export interface FederalCheck {
  frequency: Frequency;
  filingStatus: FilingStatus;
  w4: W4;
  nonresidentAlien?: boolean | undefined;
  /** What the check really withholds from regular pay, if the caller said. */
  stated?: number | undefined;
  regularWages: Money;
  supplementalWages: Money;
  method: SupplementalMethod;
  /** Supplemental wages paid earlier in the year. */
  earlierSupplemental: Changing<Money>;
}

export interface FederalWithholding {
  regular: Money;
  supplemental: Money;
  /** The amount that Step 4(c) asks for. */
  extra: Money;
}

export function federalWithholding(release: Tables, check: FederalCheck, sheet: Worksheet): FederalWithholding {
  const tables = release.federal.withholding;
  const { w4, regularWages, supplementalWages } = check;
  // The flat method disregards the Form W-4, so a bonus paid alone takes nothing from Step 4(c) either.
  const flatBonusAlone = regularWages.eq(0) && supplementalWages.gt(0) && check.method === 'flat';
  const followsW4 = !w4.exempt && !flatBonusAlone;

  sheet.section('Federal income tax');
  if (w4.exempt) sheet.step('Exempt on Form W-4', ZERO);
  const regular = followsW4 ? percentageMethod(tables, check, regularWages, sheet) : ZERO;
  const extra =
    followsW4 && w4.extraWithholding ? sheet.step('Extra withholding, Step 4(c)', w4.extraWithholding) : ZERO;
  const supplemental = supplementalWages.gt(0) ? supplementalWithholding(tables, check, regular, sheet) : ZERO;
  if (check.stated === undefined || flatBonusAlone) return { regular, supplemental, extra };
  sheet.section('Federal income tax');
  return { regular: sheet.step('Withheld from regular pay, as stated', check.stated), supplemental, extra: ZERO };
}

/** Worksheet 1A. It rounds once, at the end. */
function percentageMethod(
  tables: FederalWithholdingTables,
  check: FederalCheck,
  wages: Money,
  sheet: Worksheet,
): Money {
  const { w4 } = check;
  const periods = PERIODS_PER_YEAR[check.frequency];
  const status = statusOnW4(check.filingStatus, w4);
  const less = (name: string, amount: number | undefined): Money => (amount ? sheet.less(name, amount) : ZERO);

  const annualWages = sheet.step(
    'Annualized wages',
    sheet
      .step('Taxable wages', wages)
      .plus(alienAddition(tables, check, wages, sheet))
      .times(periods),
  );
  const income = annualWages.plus(w4.otherIncome ? sheet.step('Other income, Step 4(a)', w4.otherIncome) : ZERO);
  const deductions = less('Deductions, Step 4(b)', w4.deductions).plus(allowedByForm(tables, w4, status, sheet));
  const adjusted = sheet.step('Adjusted annual wage amount', excess(income, deductions));

  const rates = sheet.use(w4.multipleJobs ? tables.multipleJobs : tables.standard);
  const tentative = sheet.citing(rates, () => taxByRateTable(forStatus(rates.table, status), adjusted, sheet));
  sheet.step('Tentative withholding for the year', tentative);
  const afterCredits = excess(tentative, less('Credits, Step 3', w4.dependentCredits));
  return sheet.step('Withholding for the pay period', quotientToCent(afterCredits, periods));
}

/** It undoes the standard deduction, which a nonresident alien cannot take. It is no part of pay. */
function alienAddition(tables: FederalWithholdingTables, check: FederalCheck, wages: Money, sheet: Worksheet): Money {
  if (!check.nonresidentAlien || !tables.nonresidentAlien || wages.eq(0)) return ZERO;
  const { name, addition, additionBefore2020 } = sheet.use(tables.nonresidentAlien);
  return sheet.step(name, (check.w4.allowances === undefined ? addition : additionBefore2020)[check.frequency]);
}

function allowedByForm(tables: FederalWithholdingTables, w4: W4, status: FilingStatus, sheet: Worksheet): Money {
  if (w4.allowances !== undefined) {
    return sheet.less('Allowances', money(sheet.use(tables.allowance).amount).times(w4.allowances), tables.allowance);
  }
  return w4.multipleJobs
    ? ZERO
    : sheet.less(
        'Fixed deduction, Worksheet 1A line 1g',
        forStatus(tables.standard.deduction, status),
        tables.standard,
      );
}

function supplementalWithholding(
  tables: FederalWithholdingTables,
  check: FederalCheck,
  onRegularWages: Money,
  sheet: Worksheet,
): Money {
  sheet.section('Federal income tax', 'on the bonus');
  const rule = sheet.use(tables.supplemental);
  const { flatRate, mandatory } = rule;
  const bonus = sheet.step('Supplemental wages', check.supplementalWages);
  const aboveThreshold = check.earlierSupplemental.ask((earlier) =>
    min(bonus, excess(earlier.plus(bonus), mandatory.above)),
  );
  const rest = bonus.minus(aboveThreshold);

  const onRest = (): Money => {
    if (check.w4.exempt || rest.eq(0)) return ZERO;
    if (check.method === 'flat') return sheet.step(`Flat ${formatRate(flatRate)}`, rest.times(flatRate), rule);
    const onBoth = percentageMethod(tables, check, check.regularWages.plus(rest), sheet);
    return onBoth.minus(sheet.less('Withholding on regular pay', onRegularWages));
  };
  const optional = onRest();
  const required = aboveThreshold.gt(0)
    ? sheet.step(`Mandatory ${formatRate(mandatory.rate)}`, aboveThreshold.times(mandatory.rate), rule)
    : ZERO;
  return sheet.step('Withholding on the bonus', roundToCent(optional.plus(required)));
}
