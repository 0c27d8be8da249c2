// The law leaves an employer two choices about pay that is not cash. A tax that follows either one is not a difference.
import type { Earning } from '../../engine/model/job.ts';
import { dollars, inCents } from '../../engine/model/money.ts';
import { categoryTotal, TAX_CATEGORIES } from '../../engine/model/tax-lines.ts';
import { Worksheet } from '../../engine/model/worksheet.ts';
import { taxCheck } from '../../engine/paycheck/check.ts';
import { wagesFor } from '../../engine/tables/wage-base.ts';
import type { Gap } from './compare.ts';
import type { Figured } from './figure.ts';

export function isEmployersChoice({ basis, check }: Figured, { line, printed }: Gap): boolean {
  const tax = TAX_CATEGORIES.find((each) => each === line);
  if (!tax || check.imputed.eq(0)) return false;
  const isDueOn = (earnings: readonly Earning[]): boolean => {
    const { lines } = taxCheck(basis.tables, { ...basis.input, earnings }, basis.ledger, new Worksheet());
    return Math.abs(inCents(dollars(categoryTotal(lines, tax))) - printed) <= 1;
  };
  // It may charge the whole tax on a check whose cash does not cover it, and collect the rest from the worker.
  if (check.net.lte(check.reimbursed) && isDueOn(basis.input.earnings)) return true;

  // It may withhold income tax on group-term life insurance, as on any other fringe benefit.
  const insurance = check.pay.all.filter(({ kind }) => kind.id === 'group_term_life');
  const stateWages = check.workState.incomeTax?.wages;
  const isStateIncome = stateWages !== undefined && wagesFor(stateWages, insurance).gt(0);
  const isIncome = tax === 'federal' ? insurance.length > 0 : (tax === 'state' || tax === 'local') && isStateIncome;
  const asFringe = (earning: Earning): Earning =>
    earning.kind === 'group_term_life' ? { ...earning, kind: 'fringe' } : earning;
  return isIncome && isDueOn(basis.input.earnings.map(asFringe));
}
