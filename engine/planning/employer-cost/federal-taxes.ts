// The employer's half of Social Security and Medicare, and FUTA.
import { futaOwed } from '../../../notes/employer-cost.ts';
import { type Money, min, sum, ZERO } from '../../model/money.ts';
import type { Group } from '../../model/table-group.ts';
import { FEDERAL, type TaxCategory, type TaxLine } from '../../model/tax-lines.ts';
import type { Worksheet } from '../../model/worksheet.ts';
import { taxAtRate } from '../../tables/read.ts';
import { wagesFor } from '../../tables/wage-base.ts';
import { employerLine, type Hire } from './hire.ts';
import type { TaxedStay } from './transfers.ts';

const FUTA = 'futa';

/** The additional Medicare tax is the worker's alone. `stays` are given for a worker who moves between states. */
export function federalTaxes(
  { tables, state, rules, pay }: Hire,
  exemptFrom: readonly string[] | undefined,
  stays: readonly TaxedStay[] | undefined,
  sheet: Worksheet,
): TaxLine[] {
  const { fica } = tables.federal;
  const { futa } = rules.federal;
  const line = (id: string, category: TaxCategory, tax: Group & { rate: number }, wageBase: Money): TaxLine => {
    const amount = sheet.citing(sheet.use(tax), () => taxAtRate(tax.rate, wageBase, sheet));
    return employerLine({ id, name: tax.name, category, jurisdiction: FEDERAL }, { wageBase, amount }, sheet);
  };

  sheet.section('Federal employer taxes');
  const ficaWages = sheet.step(sheet.use(fica.wages).name, wagesFor(fica.wages, pay));
  const lines = [
    line('social-security', 'socialSecurity', fica.socialSecurity, min(ficaWages, fica.socialSecurity.wageCap)),
    line('medicare', 'medicare', fica.medicare, ficaWages),
  ];

  const owesFuta = !exemptFrom?.includes(FUTA);
  if (owesFuta && exemptFrom?.includes('socialSecurity')) {
    sheet.assume(futaOwed({ lineId: FUTA }));
  }
  const futaWages = owesFuta ? min(wagesFor(futa, pay), futa.wageCap) : ZERO;
  lines.push(line(FUTA, 'federal', futa, futaWages));
  // As on Form 940's Schedule A, a state's credit reduction falls on the FUTA wages that were paid there.
  const byState = stays ?? [{ state, futaTaxable: futaWages }];
  for (const each of new Set(byState.map((stay) => stay.state))) {
    const reduction = each.employer?.futaCreditReduction;
    if (!reduction) continue;
    const paidThere = byState.filter((stay) => owesFuta && stay.state === each).map(({ futaTaxable }) => futaTaxable);
    lines.push(line('futa-credit-reduction', 'federal', reduction, sum(paidThere)));
  }
  return lines;
}
