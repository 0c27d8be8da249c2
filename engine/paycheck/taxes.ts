// Every tax that one check withholds, in the order in which each needs the last.

import { withoutExempt } from '../model/exemptions.ts';
import type { Ledger } from '../model/ledger.ts';
import { type Money, sum, ZERO } from '../model/money.ts';
import { amountOf } from '../model/pay-items.ts';
import { derived, type Payday } from '../model/payday.ts';
import { FEDERAL_INCOME_TAX, incomeTaxLines, type TaxLine, taxTotal } from '../model/tax-lines.ts';
import { Worksheet } from '../model/worksheet.ts';
import type { State } from '../places/states.ts';
import type { Tables } from '../tables/load.ts';
import { federalWages } from '../tables/wage-base.ts';
import { dutyOf, isExemptLocally } from './active-duty.ts';
import { contributionsOnCheck, warnOfHomeContributions } from './contributions/contributions.ts';
import { ficaOnCheck, medicareOn, SOCIAL_SECURITY } from './federal/fica.ts';
import { federalWithholding } from './federal/income-tax.ts';
import type { UndatedInput } from './input.ts';
import { localTaxesOnCheck } from './local.ts';
import type { SplitPay } from './pay/build-pay-items.ts';
import { withheldOn } from './pay/earnings.ts';
import type { PayWindow } from './pay/pay-window.ts';
import { overtimePay } from './pay/regular-pay.ts';
import { homeStateLines, type StateTaxes, stateTaxesOnCheck } from './state/two-states.ts';

export interface TaxableCheck {
  input: UndatedInput;
  workState: State;
  homeState: State;
  pay: SplitPay;
  /** Worked in the period, if known. */
  hours: number | undefined;
  window: PayWindow & { payday: Payday };
}

export interface CheckTaxes {
  /** In the order in which they are taken from a check that cannot pay them all. */
  lines: TaxLine[];
  ficaWages: Money;
  supplementalWages: Money;
  /** The federal withholding that Step 3 of the Form W-4 can lower. */
  federalOnRegularPay: Money;
  stateTaxes: StateTaxes;
}

export function taxesOnCheck(tables: Tables, check: TaxableCheck, sheet: Worksheet): CheckTaxes {
  const { input, workState, homeState, pay, window } = check;
  const { payday } = window;
  const { frequency, filingStatus, w4 = {}, exemptFrom } = input;
  const method = input.supplementalMethod ?? 'flat';
  const [regular, supplemental] = [withheldOn(pay.regular), withheldOn(pay.supplemental)];
  const [regularWages, supplementalWages] = [federalWages(regular), federalWages(supplemental)];
  const federal = federalWithholding(
    tables,
    {
      frequency,
      filingStatus,
      w4,
      nonresidentAlien: input.nonresidentAlien && !input.treaty,
      stated: input.withheldPerCheck?.federal,
      regularWages,
      supplementalWages,
      method,
      earlierSupplemental: derived(payday, ({ ytd }) => ytd.amount('supplemental')),
    },
    sheet,
  );

  const fica = ficaOnCheck(tables.federal.fica, pay.all, payday, sheet);
  const ficaTaxOf = (lines: readonly TaxLine[]): Money => taxTotal(withoutExempt(lines, exemptFrom));
  const hasSupplemental = supplemental.length > 0;
  const ficaOnRegular = ficaTaxOf(
    (hasSupplemental ? ficaOnCheck(tables.federal.fica, pay.regular, payday, new Worksheet()) : fica).lines,
  );
  const owesMedicare = !exemptFrom?.includes('medicare');
  const earlierMedicare = (ytd: Ledger): Money =>
    owesMedicare ? medicareOn(tables.federal.fica, ytd.wages(SOCIAL_SECURITY)) : ZERO;

  // Some states deduct the federal tax that the check really withholds.
  const ifWithheld = (tax: Money): Money => (exemptFrom?.includes(FEDERAL_INCOME_TAX) ? ZERO : tax);
  const stateCheck = {
    dates: payday,
    // Each state that withholds fills these in.
    certificate: undefined,
    certificateInput: undefined,
    stated: undefined,
    frequency,
    filingStatus,
    w4,
    regular: { pay: regular, federalTax: ifWithheld(federal.regular.plus(federal.extra)), ficaTax: ficaOnRegular },
    bonus: hasSupplemental
      ? {
          pay: supplemental,
          method,
          federalTax: ifWithheld(federal.supplemental),
          ficaTax: ficaTaxOf(fica.lines).minus(ficaOnRegular),
        }
      : undefined,
    earlier: derived(payday, ({ ytd }) => ({
      ficaTax: earlierMedicare(ytd).plus(ytd.amount(SOCIAL_SECURITY)),
      pension: ytd.amount('pension'),
      supplemental: ytd.amount('supplemental'),
    })),
  };
  const stateTaxes = stateTaxesOnCheck(tables, check, stateCheck, sheet);

  warnOfHomeContributions(workState, homeState, payday, sheet);
  const contributions = contributionsOnCheck(workState, { pay: pay.all, frequency, hours: check.hours, payday }, sheet);
  const isUntaxedLocally = input.workerType === 'active_duty' && isExemptLocally(dutyOf(tables, input));
  const local = isUntaxedLocally
    ? []
    : localTaxesOnCheck(
        tables,
        {
          locality: input.locality,
          workLocality: input.workLocality,
          localRate: input.localRate,
          workState,
          homeState,
          withheld: stateTaxes,
          payday,
          frequency,
          filingStatus,
          regular: pay.regular,
          bonus: pay.supplemental,
          bonusMethod: method,
          overtimePay: overtimePay(tables.federal, amountOf(pay.all, 'overtime_premium')),
          isExtraCheck: window.isExtraCheck,
        },
        sheet,
      );

  const federalTax = {
    wageBase: regularWages.plus(supplementalWages),
    tax: sum([federal.regular, federal.supplemental, federal.extra]),
  };
  const [{ state, result }] = stateTaxes;
  const incomeTaxes = [...incomeTaxLines(federalTax, state, result), ...homeStateLines(stateTaxes, local, sheet)];
  sheet.closeSections(incomeTaxes);
  const lines = [...fica.lines, ...contributions, ...incomeTaxes, ...local];
  return {
    lines: sheet.changeTotals(withoutExempt(lines, exemptFrom), 'after the exemption'),
    ficaWages: fica.wages,
    supplementalWages,
    federalOnRegularPay: federal.regular.plus(method === 'aggregate' ? federal.supplemental : ZERO),
    stateTaxes,
  };
}
