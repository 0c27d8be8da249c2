// What one of a state's rules comes to, and how much of that a nonresident or part-year resident is allowed.
import { stateCreditNeedsFact } from '../../../notes/state-returns.ts';
import { type Money, money, ZERO } from '../../model/money.ts';
import { Worksheet } from '../../model/worksheet.ts';
import { isShare, listOf, rulesReadBy } from '../../tables/rule-terms.ts';
import type { Named } from '../../tables/schemas/state-named-rules.ts';
import type { Rates, Rule } from '../../tables/schemas/state-return.ts';
import type { Term } from '../../tables/schemas/state-rule.ts';
import { appliesTo, isWithinLimits } from './conditions.ts';
import { passesTests } from './earned-income.ts';
import type { StateFiler } from './filer.ts';
import { generalAmount } from './general-rule.ts';
import type { FiguredRule, ReturnSoFar } from './lines.ts';
import { namedAmount } from './named-rules.ts';

const ALL = money(1);

/** These reflect only the income that the state taxes, so a credit that is figured on them is not prorated again. */
const PRORATED_LINES: readonly Term[] = ['taxable-income', 'tax', 'lower-income'];
const PRORATED_RULES: readonly Rule['rule'][] = ['family-tax-credit', 'limited-income-credit', 'marriage-credit'];

/** These include wages, which a nonresident may owe tax on. Every other kind of income belongs to the home state. */
const LINES_WITH_WAGES: readonly Term[] = [
  'federal-agi',
  'state-income',
  'state-agi',
  'taxable-income',
  'wages',
  'earnings',
  'gross-earnings',
];

/** Figures the rule and records it in `soFar`. Nothing if it is not for this filer, or the return is outside its limits. */
export function figureRule(rule: Rule, soFar: ReturnSoFar, rates?: Rates): FiguredRule | undefined {
  if (!appliesTo(rule, soFar.filer)) return undefined;
  if (rule.rule === 'needs-a-fact') return nameCreditLeftOut(rule, soFar);
  const { sheet } = soFar;
  const figured = amountWithinLimits(rule, soFar, rates);
  if (figured) soFar.figured.set(rule.id, figured);

  if (!matters(rule, figured, soFar)) return figured;
  sheet.use(rule);
  showWorksheets(rule, soFar);
  if (figured?.beforePhaseOut) sheet.step(`${rule.name} before its phase-out`, figured.beforePhaseOut, rule);
  return figured;
}

function amountWithinLimits(rule: Rule, soFar: ReturnSoFar, rates: Rates | undefined): FiguredRule | undefined {
  for (const worksheet of worksheetsOf(rule, soFar)) {
    const figured = appliesTo(worksheet, soFar.filer) && amountWithinLimits(worksheet, soFar, rates);
    if (figured) soFar.figured.set(worksheet.id, figured);
  }
  if (!isWithinLimits(rule, { soFar, rule })) return undefined;
  const figured = soFar.sheet.citing(rule, () =>
    rule.rule ? { amount: namedAmount(rule, soFar, rates) } : generalAmount(rule, soFar),
  );
  // These tests are slow, and most incomes are too high for the credit anyway.
  const needsTests = rule.when?.earnedIncomeTests && figured.amount.gt(0);
  return needsTests && !passesTests(soFar.filer, rule.earnedIncome) ? undefined : figured;
}

function worksheetsOf(rule: Rule, { rules }: ReturnSoFar): Rule[] {
  const ids = rulesReadBy(rule);
  return ids.length === 0 ? [] : rules.filter(({ id, stage }) => stage === 'worksheet' && ids.includes(id));
}

function showWorksheets(rule: Rule, soFar: ReturnSoFar): void {
  for (const worksheet of worksheetsOf(rule, soFar)) {
    const { amount = ZERO } = soFar.figured.get(worksheet.id) ?? {};
    if (amount.eq(0)) continue;
    showWorksheets(worksheet, soFar);
    soFar.sheet.step(soFar.sheet.use(worksheet).name, amount);
  }
}

/**
 * Whether the answer rests on the rule, which is then cited and has its doubts raised. It rests on an exemption even above
 * its limit, but on a rule for some kind of income, expense or low earner only where that gives something.
 */
function matters(rule: Rule, figured: FiguredRule | undefined, { tax }: ReturnSoFar): boolean {
  if (rule.rule === 'left-out') return figured !== undefined;
  if (rule.rule === 'capital-gain-rates') return figured?.amount.lt(tax) ?? false;
  if (figured?.amount.gt(0)) return true;
  if (rule.refundable || rule.when?.has || rule.stage === 'addition' || rule.stage === 'subtraction') return false;
  return rule.rule !== undefined || !isShare(rule.amount);
}

function nameCreditLeftOut(rule: Named<'needs-a-fact'>, soFar: ReturnSoFar): undefined {
  const { filer, sheet } = soFar;
  // The test is rough, so the answer does not rest on the figures that it reads.
  const isLikely =
    filer.partOfYear.gt(0) && isWithinLimits(rule, { soFar: { ...soFar, sheet: new Worksheet() }, rule });
  if (isLikely) sheet.assume(stateCreditNeedsFact({ credit: rule.name, needs: rule.needs }));
  return undefined;
}

/** Whether the rule is figured on income other than wages, or on an expense. */
export function isOnOtherIncome(rule: Rule): boolean {
  return !rule.rule && isShare(rule.amount) && !listOf(rule.amount.of).some((term) => LINES_WITH_WAGES.includes(term));
}

export function shareAllowedOf(rule: Rule, filer: StateFiler): Money {
  switch (rule.stage) {
    case 'addition':
    case 'subtraction':
      return isOnOtherIncome(rule) ? filer.shareOfOtherIncome : filer.shareAllowed(rule.id);
    case 'tax':
      if (!isOnOtherIncome(rule)) return ALL;
      return filer.partOfYear.eq(0) ? ZERO : filer.shareOfOtherIncome;
    case 'credit': {
      const of = !rule.rule && isShare(rule.amount) ? rule.amount.of : undefined;
      const isProrated = PRORATED_RULES.includes(rule.rule) || PRORATED_LINES.some((line) => line === of);
      return isProrated ? ALL : filer.shareAllowed(rule.id);
    }
    case 'deduction':
    case 'exemption':
      return filer.shareAllowed(rule.id);
    default:
      return ALL;
  }
}
