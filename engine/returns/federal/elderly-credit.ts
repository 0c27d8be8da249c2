// Schedule R: the credit for the elderly. Its part for people who retired on disability is not covered.

import { excess, type Money, money, ZERO } from '../../model/money.ts';
import type { Worksheet } from '../../model/worksheet.ts';
import { phasedOut } from '../../tables/phase-out.ts';
import { forStatus } from '../../tables/read.ts';
import type { FederalIncomeTaxTables } from '../../tables/schemas/federal-return.ts';
import { amountWithTrait, incomeOf } from '../other-income.ts';
import type { FederalFiler } from './adjusted-gross-income.ts';
import { countAged } from './filer.ts';

export function elderlyCredit(tables: FederalIncomeTaxTables, filer: FederalFiler, sheet: Worksheet): Money {
  const { elderlyCredit: rule } = tables;
  const { people, status } = filer;
  const aged = rule ? countAged(people, rule.fromAge) : 0;
  const base = aged > 0 && rule?.amount[aged - 1];
  if (!rule || !base || status === 'separate' || filer.isNonresidentAlien) return ZERO;
  const untaxed = incomeOf(tables, people, 'benefits').minus(amountWithTrait(tables, filer.income.items, 'benefits'));
  const phaseOut = { by: 'rate', above: forStatus(rule.phaseOut.above, status), rate: rule.phaseOut.rate } as const;
  const left = excess(phasedOut(money(base), filer.adjustedGrossIncome, phaseOut), untaxed);
  return left.eq(0) ? ZERO : sheet.less(sheet.use(rule).name, left.times(rule.rate));
}
