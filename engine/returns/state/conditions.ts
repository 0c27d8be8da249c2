// Whom a state's rule is for, and how many times it is allowed.
import type { Money } from '../../model/money.ts';
import type { Rule } from '../../tables/schemas/state-return.ts';
import type { Limits, LineId, RuleAmount } from '../../tables/schemas/state-rule.ts';
import { readAmount } from './figures.ts';
import { countDependents, familySize, isOfAge, type StateFiler, type Taxpayer } from './filer.ts';
import { type LineReading, readLine, readMeasure, readTerms } from './lines.ts';

/** Whether a rule is for this kind of household. If not, it is neither shown nor warned of. */
export function appliesTo(rule: Rule, filer: StateFiler): boolean {
  return (!rule.when || meetsConditions(rule, filer)) && (isForEachFiler(rule) || timesAllowed(rule, filer) > 0);
}

function meetsConditions(rule: Rule, filer: StateFiler): boolean {
  const { status, twoEarners, resident, age, blind, howMany } = rule.when ?? {};
  if (status && !status.includes(filer.status)) return false;
  if (twoEarners && filer.earners.length < 2) return false;
  if (resident && filer.partOfYear.eq(0)) return false;
  if (age || blind) {
    let count = 0;
    for (const taxpayer of filer.taxpayers) if (timesFor(taxpayer, rule) > 0) count += 1;
    if (howMany === undefined ? count === 0 : count !== howMany) return false;
  }
  return true;
}

/** Whether the return's lines are within the rule's limits, such as a limit on income. */
export function isWithinLimits(rule: Rule, reading: LineReading): boolean {
  if (!rule.when) return true;
  const { has, hasNo, lines } = rule.when;
  if (has && readTerms(has, reading).lte(0)) return false;
  if (hasNo && readTerms(hasNo, reading).gt(0)) return false;
  return !lines || meetsLimits(lines, reading);
}

export function meetsLimits(limits: Limits, reading: LineReading): boolean {
  const edge = (figure: RuleAmount): Money =>
    readAmount(figure, reading.soFar.filer, () => readMeasure(reading.rule?.readOn, reading));
  for (const line in limits) {
    const { from, above, upTo, below } = limits[line as LineId] ?? {};
    const value = readLine(line as LineId, reading);
    if (from !== undefined && value.lt(edge(from))) return false;
    if (above !== undefined && value.lte(edge(above))) return false;
    if (upTo !== undefined && value.gt(edge(upTo))) return false;
    if (below !== undefined && value.gte(edge(below))) return false;
  }
  return true;
}

/** Such a rule is figured on each spouse's own age, income and expenses. */
export function isForEachFiler(rule: Rule): boolean {
  return !rule.rule && (rule.per === 'filer' || rule.per === 'box');
}

/** How many times one spouse counts. Someone whose age was not given meets no condition on age. */
export function timesFor({ age, blind = false }: Taxpayer, rule: Rule): number {
  const { age: ages, blind: needsBlindness } = rule.when ?? {};
  const meetsAge = !ages || (age !== undefined && isOfAge(age, ages));
  if (!rule.rule && rule.per === 'box') return Number(meetsAge) + Number(blind);
  if (needsBlindness === 'or-age') return Number(meetsAge || blind);
  return Number(meetsAge && (blind || !needsBlindness));
}

/** For a rule that is not figured for each spouse. */
export function timesAllowed(rule: Rule, filer: StateFiler): number {
  const per = rule.rule ? undefined : rule.per;
  switch (per) {
    case undefined:
    case 'filer':
    case 'box':
      return 1;
    case 'person':
      return familySize(filer);
    case 'person-after-the-first':
      return familySize(filer) - 1;
    case 'dependent':
      return filer.dependents.length;
    case 'dependent-after-the-first':
      return Math.max(filer.dependents.length - 1, 0);
    case 'child':
      return filer.children;
    case 'child-after-the-first':
      return Math.max(filer.children - 1, 0);
    case 'earned-income-child':
      return filer.federal.earnedIncomeChildren;
    default:
      return countDependents(filer, per);
  }
}
