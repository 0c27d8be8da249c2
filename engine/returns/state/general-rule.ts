// The amount of a rule in the general shape: a fixed amount or a share, for each one counted, capped and phased out.
import { excess, type Money, max, min, sum, ZERO } from '../../model/money.ts';
import { forStatus } from '../../tables/read.ts';
import { isShare } from '../../tables/rule-terms.ts';
import type { GeneralRule, RuleAmount, Share } from '../../tables/schemas/state-rule.ts';
import { isForEachFiler, meetsLimits, timesAllowed, timesFor } from './conditions.ts';
import { afterPhaseOut, readAmount } from './figures.ts';
import { type FiguredRule, type LineReading, type ReturnSoFar, readMeasure, readTerms } from './lines.ts';

export function generalAmount(rule: GeneralRule, soFar: ReturnSoFar): FiguredRule {
  const whole: LineReading = { soFar, rule };
  let full = readTerms(rule.plus, whole);
  let amount = full;
  const parts: Money[] = [];
  for (const { reading, times } of claimsUnder(rule, whole)) {
    const each = times === 0 ? ZERO : cappedAmount(rule, reading);
    const part = (rule.phasesOutTotal ? each : phasedOut(rule, each, reading)).times(times);
    full = full.plus(each.times(times));
    amount = amount.plus(part);
    parts.push(part);
  }
  if (amount.eq(0) && full.eq(0)) return { amount };

  if (rule.atMost !== undefined) {
    const most = quantity(rule.atMost, whole);
    [full, amount] = [min(full, most), min(amount, most)];
  }
  if (rule.phasesOutTotal) amount = phasedOut(rule, amount, whole);
  const beforePhaseOut = amount.lt(full) && !isShare(rule.amount) ? full : undefined;
  if (rule.less) amount = excess(amount, readTerms(rule.less, whole));
  return { amount, beforePhaseOut, own: sharedOut(amount, isForEachFiler(rule) ? parts : ownBases(rule, soFar)) };
}

function phasedOut({ phaseOut, phaseOutOn, readOn }: GeneralRule, full: Money, reading: LineReading): Money {
  if (!phaseOut || full.lte(0)) return full;
  return afterPhaseOut(full, phaseOut, reading.soFar.filer, incomeRead(phaseOutOn ?? readOn, reading));
}

function claimsUnder(rule: GeneralRule, whole: LineReading): { reading: LineReading; times: number }[] {
  const { soFar } = whole;
  if (!isForEachFiler(rule)) return [{ reading: whole, times: timesAllowed(rule, soFar.filer) }];
  return soFar.filer.taxpayers.map((own) => {
    const reading = { soFar, rule, own };
    const limits = rule.when?.own;
    return { reading, times: limits && !meetsLimits(limits, reading) ? 0 : timesFor(own, rule) };
  });
}

/** Look-ups and phase-outs read the return's income. Only age and taxable income can be one spouse's own. */
function incomeRead(measure: GeneralRule['readOn'], reading: LineReading): Money {
  const isOwn = measure === 'age' || measure === 'taxable-income';
  return readMeasure(measure, isOwn || !reading.own ? reading : { ...reading, own: undefined });
}

function cappedAmount({ amount, cap, capLess }: GeneralRule, reading: LineReading): Money {
  const uncapped = quantity(amount, reading);
  if (cap === undefined || uncapped.eq(0)) return uncapped;
  return min(uncapped, excess(quantity(cap, reading), readTerms(capLess, reading)));
}

function quantity(figure: RuleAmount | Share, reading: LineReading): Money {
  const { filer } = reading.soFar;
  const readOn = (): Money => incomeRead(reading.rule?.readOn, reading);
  if (!isShare(figure)) return readAmount(figure, filer, readOn);

  const { share = 1, above = 0, upTo, times = [], dividedBy } = figure;
  const base = excess(readMeasure(figure, reading), forStatus(above, filer.status));
  if (base.eq(0)) return ZERO;
  const shared = min(base, upTo ?? base).times(readAmount(share, filer, readOn));
  const multiplied = times.reduce<Money>(
    (product, factor) => product.times(typeof factor === 'number' ? factor : readTerms(factor, reading)),
    shared,
  );
  if (!dividedBy) return multiplied;
  const divisor = readTerms(dividedBy, reading);
  return divisor.eq(0) ? ZERO : multiplied.div(divisor);
}

/** A change to a couple's income belongs to the spouses whose income it is figured on. */
function ownBases(rule: GeneralRule, soFar: ReturnSoFar): Money[] {
  const { amount, stage } = rule;
  const { taxpayers } = soFar.filer;
  if (!isShare(amount) || taxpayers.length === 1 || (stage !== 'addition' && stage !== 'subtraction')) return [];
  return taxpayers.map((own) => max(readTerms(amount.of, { soFar, rule, own }), ZERO));
}

function sharedOut(amount: Money, weights: readonly Money[]): readonly Money[] | undefined {
  const total = sum(weights);
  if (total.eq(0)) return undefined;
  return total.eq(amount) ? weights : weights.map((weight) => amount.times(weight).div(total));
}
