// A finished job, from the year-to-date totals on its last pay stub.

import { lastStubEndsJob, perCheckOnFinishedJob } from '../../../notes/year-to-date.ts';
import { lastDayOf } from '../../model/calendar.ts';
import { inputError } from '../../model/errors.ts';
import { garnishedIn } from '../../model/ledger.ts';
import { dollars, excess } from '../../model/money.ts';
import { Worksheet } from '../../model/worksheet.ts';
import { openLedger } from '../../paycheck/ytd/open-ledger.ts';
import type { Tables } from '../../tables/load.ts';
import { deductionsNotInTotals, earlierPay } from './brought-forward.ts';
import type { JobYearInput } from './checks.ts';
import type { FinishedJob } from './job-year.ts';
import { paymentsOf } from './wage-statements.ts';
import { withheldInYear } from './withholding.ts';

export function jobFromLastStub(tables: Tables, given: JobYearInput, sheet: Worksheet): FinishedJob {
  const { lastPayDate = lastDayOf(tables.taxYear) } = given;
  const ledger = openLedger(tables, { ...given, payDate: lastPayDate }, new Worksheet());
  const gross = ledger.amount('gross');
  // Whatever the totals leave out is estimated from a check that would pay them over a whole year.
  const regularPay = {
    kind: 'salary',
    amount: dollars(excess(gross, ledger.amount('supplemental'))),
    per: 'year',
  } as const;
  const input = { ...given, payDate: lastPayDate, regularPay };
  // Nothing says how many checks there were, so an amount for each cannot be added up.
  const perCheck = deductionsNotInTotals(tables, input, ledger).find(({ amount, per }) => amount && per !== 'year');
  if (perCheck) throw inputError(perCheck.field ?? 'deductions', perCheckOnFinishedJob({ kind: perCheck.kind }));
  const year = { input, earlier: earlierPay(tables, input, sheet), checks: [] };
  sheet.assume(lastStubEndsJob({ gross }));
  const garnished = garnishedIn(ledger);
  return { input, garnished, payments: paymentsOf(tables, year), withheld: withheldInYear(tables, year, sheet) };
}
