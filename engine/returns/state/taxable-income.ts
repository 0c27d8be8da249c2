// From a state's income to its taxable income: additions and subtractions, then deductions and exemptions.

import { excess, type Money, max, min, sum, ZERO } from '../../model/money.ts';
import type { Worksheet } from '../../model/worksheet.ts';
import type { FederalDeductionsAllowed, Rule, StateIncomeTax } from '../../tables/schemas/state-return.ts';
import { DEDUCTIBLE_PAY } from '../federal/schedule-1a.ts';
import { yearlyAmountOf } from '../household.ts';
import type { StateFiler } from './filer.ts';
import { itemizedTotal } from './itemized.ts';
import { type FiguredRule, partOf, type ReturnSoFar } from './lines.ts';
import { figureRule, shareAllowedOf } from './rule-amount.ts';
import { rulesInPlay } from './wages-only.ts';

/** The ids under which a return records the two deductions that are not in its list of rules. */
export const ITEMIZED = 'itemized-deductions';
export const FEDERAL_DEDUCTIONS = 'federal-deductions';

/** The return up to its state AGI. */
export function figureStateAgi(allRules: readonly Rule[], filer: StateFiler, sheet: Worksheet): ReturnSoFar {
  const rules = rulesInPlay(allRules, filer.household);
  const soFar: ReturnSoFar = {
    filer,
    sheet,
    rules,
    figured: new Map(),
    stateAgi: filer.stateIncome,
    ownAgi: filer.taxpayers.map(({ total }) => total),
    ownTaxed: filer.taxpayers.map(({ taxed }) => taxed),
    itemized: ZERO,
    taxableIncome: ZERO,
    columns: undefined,
    taxBeforeCredits: ZERO,
    tax: ZERO,
    refundable: ZERO,
  };
  for (const rule of rules) {
    if (rule.stage !== 'addition' && rule.stage !== 'subtraction') continue;
    const figured = figureRule(rule, soFar);
    if (!figured || figured.amount.eq(0)) continue;
    const [share, sign] = [shareAllowedOf(rule, filer), rule.stage === 'addition' ? 1 : -1];
    const change = (index: number): Money => partOf(figured, index, filer).times(sign);
    soFar.stateAgi = soFar.stateAgi.plus(figured.amount.times(sign));
    soFar.ownAgi = soFar.ownAgi.map((agi, index) => agi.plus(change(index)));
    soFar.ownTaxed = soFar.ownTaxed.map((taxed, index) => taxed.plus(change(index).times(share)));
    const allowed = figured.amount.times(share);
    figured.change = sign > 0 ? sheet.step(rule.name, allowed, rule) : ZERO.minus(sheet.less(rule.name, allowed, rule));
  }
  soFar.stateAgi = max(soFar.stateAgi, ZERO);
  return soFar;
}

/** The return up to its taxable income. */
export function figureTaxableIncome(tables: StateIncomeTax, filer: StateFiler, sheet: Worksheet): ReturnSoFar {
  const soFar = figureStateAgi(tables.rules ?? [], filer, sheet);
  const itemized = filer.column ? filer.column.itemized : tables.itemized && itemizedTotal(tables.itemized, soFar);
  soFar.itemized = itemized ?? ZERO;

  const deductions: [Rule, FiguredRule][] = [];
  for (const rule of soFar.rules) {
    const figured = (rule.stage === 'deduction' || rule.stage === 'exemption') && figureRule(rule, soFar);
    if (figured) deductions.push([rule, figured]);
  }
  const replaced = rulesReplaced(tables, itemized, soFar);
  let taxed = sum(soFar.ownTaxed);
  if (tables.itemized && replaced.length > 0) {
    const share = filer.shareAllowed(ITEMIZED);
    const used = sheet.less(sheet.use(tables.itemized).name, soFar.itemized.times(share));
    soFar.figured.set(ITEMIZED, { amount: soFar.itemized, change: ZERO.minus(used) });
    taxed = taxed.minus(used);
  }
  for (const [rule, figured] of deductions) {
    if (replaced.includes(rule.id) || (figured.amount.eq(0) && !figured.beforePhaseOut)) continue;
    figured.change = ZERO.minus(sheet.less(rule.name, figured.amount.times(shareAllowedOf(rule, filer)), rule));
    taxed = taxed.plus(figured.change);
  }
  const federal = federalDeductionsAllowed(tables.federalDeductions, { filer, itemizes: replaced.length > 0 }, sheet);
  if (federal.gt(0)) soFar.figured.set(FEDERAL_DEDUCTIONS, { amount: federal, change: ZERO.minus(federal) });
  soFar.taxableIncome = sheet.step('Taxable income', excess(taxed, federal));
  return soFar;
}

/** The ids of the rules that make up the standard deduction, if the filer itemizes instead. */
function rulesReplaced(tables: StateIncomeTax, itemized: Money | undefined, soFar: ReturnSoFar): readonly string[] {
  const { replaces, choice } = tables.itemized ?? {};
  if (!replaces || !itemized) return [];
  const standard = sum(replaces.map((id) => soFar.figured.get(id)?.amount ?? ZERO));
  const gifts = tables.federalDeductions?.gifts ? soFar.filer.federal.deductions.gifts : ZERO;
  return choice === 'must' || soFar.filer.column || itemized.gt(standard.plus(gifts)) ? replaces : [];
}

/** The federal deductions after AGI, other than the standard one, that the state allows or has its own version of. */
function federalDeductionsAllowed(
  rule: FederalDeductionsAllowed | undefined,
  { filer, itemizes }: { filer: StateFiler; itemizes: boolean },
  sheet: Worksheet,
): Money {
  if (!rule) return ZERO;
  const { deductions } = filer.federal;
  const forPay = (kind: keyof typeof DEDUCTIBLE_PAY): Money => {
    const allowed = rule[kind];
    if (typeof allowed !== 'object') return allowed ? deductions[kind] : ZERO;
    const paid = filer.earners.map(({ earner }) => yearlyAmountOf([earner.person], ...DEDUCTIBLE_PAY[kind]));
    return sum(paid.map((amount) => min(amount, allowed.capPerEarner)));
  };
  const others = (['senior', 'business', 'carLoan'] as const).map((kind) => (rule[kind] ? deductions[kind] : ZERO));
  // Itemized deductions have the gifts in them already.
  const gifts = rule.gifts && !itemizes ? deductions.gifts : ZERO;
  const total = sum([forPay('tips'), forPay('overtime'), gifts, ...others]);
  return total.eq(0) ? ZERO : sheet.less(sheet.use(rule).name, total.times(filer.shareAllowed(FEDERAL_DEDUCTIONS)));
}
