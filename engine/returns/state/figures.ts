// Reads a rule's figures for one filer: amounts by status, look-ups, slopes and phase-outs.
import { excess, type Money, min, money, wholeSteps, ZERO } from '../../model/money.ts';
import { phasedOut } from '../../tables/phase-out.ts';
import { bracketTax, forStatus, lookUp } from '../../tables/read.ts';
import type { RuleAmount, RulePhaseOut, Slope } from '../../tables/schemas/state-rule.ts';
import type { StateFiler } from './filer.ts';

/** `readOn` is called only for a figure that depends on it. */
export function readAmount(figure: RuleAmount, filer: StateFiler, readOn: () => Money): Money {
  const value = forStatus(figure, filer.status);
  if (typeof value === 'number') return money(value);
  if (value === 'federal-standard-deduction') return filer.federalDeduction;
  return Array.isArray(value) ? lookUp(value, readOn()) : onSlope(value, readOn());
}

function onSlope({ between, places }: Slope, income: Money): Money {
  const before = between.findLast(({ at }) => income.gte(at));
  const after = between.find(({ at }) => income.lt(at));
  if (!before || !after) return money((before ?? after)?.value ?? 0);
  const change = money(after.value).minus(before.value).times(income.minus(before.at));
  const value = change.div(after.at - before.at).plus(before.value);
  return places === undefined ? value : value.round(places, 'half-up');
}

export function afterPhaseOut(full: Money, phaseOut: RulePhaseOut, filer: StateFiler, income: Money): Money {
  const { status } = filer;
  const above = 'above' in phaseOut ? forStatus(phaseOut.above, status) : ZERO;
  switch (phaseOut.by) {
    case 'started-steps':
    case 'whole-steps': {
      const [step, reduction] = [forStatus(phaseOut.step, status), forStatus(phaseOut.reduction, status)];
      const floor = min(full, forStatus(phaseOut.floor ?? 0, status));
      return phasedOut(full, income, { by: phaseOut.by, above, step, reduction, floor });
    }
    case 'share-per-step': {
      const { share, plusPerChild = 0 } = phaseOut;
      const start = money(plusPerChild).times(childrenOfAnyAge(filer)).plus(above);
      const step = forStatus(phaseOut.step, status);
      return phasedOut(full, income, { by: 'started-steps', above: start, step, reduction: full.times(share) });
    }
    case 'straight-line': {
      const multiple = phaseOut.roundReductionDownTo;
      const round = (reduction: Money): Money =>
        multiple ? wholeSteps(reduction, multiple).times(multiple) : reduction;
      return phasedOut(full, income, { by: phaseOut.by, above, span: forStatus(phaseOut.span, status), round });
    }
    case 'rate':
    case 'rates': {
      const reduction =
        phaseOut.by === 'rate'
          ? excess(income, above).times(phaseOut.rate)
          : bracketTax(forStatus(phaseOut.brackets, status), income);
      return full.minus(min(reduction, full.times(phaseOut.largestShareLost ?? 1)));
    }
    case 'cliff':
      return income.gte(phaseOut.from) ? min(full, forStatus(phaseOut.leaves, status)) : full;
  }
}

/** The input gives no relationship, so a dependent is taken to be a child unless they are as old as every filer. */
function childrenOfAnyAge({ dependents, household: { people } }: StateFiler): number {
  return dependents.filter(
    ({ age, ageAssumed }) => ageAssumed || people.some((person) => person.age === undefined || person.age > age),
  ).length;
}
