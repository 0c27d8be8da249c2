import { readFormEntries } from '../../../../capabilities/input/written-values.ts';
import { dollars, money } from '../../../../engine/model/money.ts';
import { fixed } from '../../../../engine/model/payday.ts';
import { Worksheet } from '../../../../engine/model/worksheet.ts';
import { stateWithholding } from '../../../../engine/paycheck/state/state-withholding.ts';
import { findState } from '../../../../engine/places/states.ts';
import { wordNotes } from '../../../../notes/note.ts';
import { payOf } from '../../../support/pay.ts';
import { currentTables } from '../../../support/releases.ts';

export const taxingStates = Object.values(currentTables.states).filter((state) => state.withholding);

function payment({ gross, retirement = 0, health = 0, hsa = 0, pension = 0, federalTax = 0, ficaTax = 0 }) {
  const pay = payOf({ regular: gross, '401k': retirement, health, hsa, pension });
  return { pay, federalTax: money(federalTax), ficaTax: money(ficaTax) };
}

/** State withholding on a single worker's $3,000 biweekly check in October, unless the check says otherwise. */
export function withhold(state, check = {}) {
  const { payDate = '2026-10-16', periodEnd = payDate, frequency = 'biweekly', filingStatus = 'single' } = check;
  const { w4 = {}, certificate, bonus, earlierFicaTax = 0, earlierBonuses = 0 } = check;
  const sheet = new Worksheet(() => undefined);
  const result = stateWithholding(
    findState(currentTables, state),
    {
      dates: fixed({ payDate, periodEnd }),
      frequency,
      filingStatus,
      w4,
      certificate: certificate && readFormEntries(certificate),
      regular: payment({ gross: 3000, ...check }),
      bonus: bonus && { ...payment(bonus), method: bonus.method ?? 'flat' },
      earlier: fixed({ ficaTax: money(earlierFicaTax), supplemental: money(earlierBonuses) }),
    },
    sheet,
  );
  const warnings = wordNotes(sheet.warnings());
  return {
    tax: result.tax.toNumber(),
    formulaTax: result.formulaTax.toNumber(),
    wageBase: dollars(result.wageBase),
    taxableWages: dollars(result.taxableWages),
    certificate: result.certificate,
    steps: sheet.steps,
    warnings,
    assumptions: wordNotes(sheet.assumptions()),
    codes: warnings.map(({ code }) => code),
  };
}
