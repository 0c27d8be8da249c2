// Deductions from wages and credits against tax.

import { claimed } from '../../model/job.ts';
import { excess, type Money, min, money, sum } from '../../model/money.ts';
import { remembered } from '../../model/records.ts';
import { phasedOut } from '../../tables/phase-out.ts';
import { lookUp } from '../../tables/read.ts';
import type { PeriodAmount, PrintedPhaseOut, Reduction } from '../../tables/schemas/state-withholding.ts';
import { amountFor, firstCase, printedFor, rounded, type Situation, shareOfYear } from './figures.ts';

const entriesOf = remembered((each: Readonly<Record<string, PeriodAmount>>) => Object.entries(each));

/** What the rule takes off `amount` (wages, or tax); nothing if no case of the rule applies. */
export function reductionOf(group: Reduction, amount: Money, situation: Situation): Money | undefined {
  const { period, certificate, wages, annualWages } = situation;
  switch (group.rule) {
    case 'fixed': {
      const figures = firstCase(group.cases, situation);
      if (!figures) return undefined;
      const full = amountFor(figures.amount, period);
      return figures.phaseOut ? afterPhaseOut(full, figures.phaseOut, situation) : full;
    }
    case 'per-claim': {
      const figures = firstCase(group.cases, situation);
      if (!figures) return undefined;
      const counted = (field: string): number => Math.max(claimed(certificate, field) - (figures.afterFirst ?? 0), 0);
      return sum(entriesOf(figures.each).map(([field, each]) => amountFor(each, period, counted(field))));
    }
    case 'claim-table': {
      const figures = firstCase(group.cases, situation);
      return figures && fromClaimTable(printedFor(figures.amounts, period), claimed(certificate, figures.field));
    }
    case 'claimed-dollars': {
      const figures = firstCase(group.cases, situation);
      return figures && shareOfYear(Number(certificate[figures.field] ?? figures.otherwise ?? 0), period);
    }
    case 'share-of-wages': {
      const figures = firstCase(group.cases, situation);
      return figures && min(wages.times(figures.rate), shareOfYear(figures.cap, period));
    }
    case 'share-of-tax': {
      const figures = firstCase(group.cases, situation);
      return figures && amount.times(lookUp(figures.byAnnualWages, annualWages));
    }
    case 'federal-income-tax': {
      const figures = firstCase(group.cases, situation);
      if (!figures?.capByAnnualWages) return figures && situation.federalTax;
      return min(situation.federalTax, shareOfYear(lookUp(figures.capByAnnualWages, annualWages), period));
    }
    case 'social-security-and-medicare': {
      const figures = firstCase(group.cases, situation);
      const { ficaTax, earlierFicaTax } = situation;
      return figures && earlierFicaTax.ask((earlier) => min(ficaTax, excess(figures.capForYear, earlier)));
    }
  }
}

/** The table lists the amount for 1, 2, 3… claims. Past its end, each claim is worth what the first is. */
function fromClaimTable(amounts: readonly number[], count: number): Money {
  return money(amounts[count - 1] ?? money(amounts[0] ?? 0).times(count));
}

function afterPhaseOut(full: Money, rule: PrintedPhaseOut, { period, wages, annualWages }: Situation): Money {
  if ('rate' in rule) {
    const round = (reduction: Money): Money => rounded(reduction, rule.rounding);
    return phasedOut(full, wages, { by: 'rate', above: amountFor(rule.above, period), rate: rule.rate, round });
  }
  if ('goneAt' in rule) {
    return phasedOut(full, annualWages, { by: 'straight-line', above: rule.above, span: rule.goneAt - rule.above });
  }
  const steps = { step: rule.step, reduction: shareOfYear(rule.reduction, period) };
  if ('above' in rule) return phasedOut(full, annualWages, { by: 'started-steps', above: rule.above, ...steps });
  const floor = shareOfYear(rule.minimum, period);
  return phasedOut(full, annualWages, { by: 'steps-from-edge', above: rule.from, floor, ...steps });
}
