// Formats 1 and 2 list a state's `deductions` and `adjustments`, each of a kind of its own. Format 3 has one list of rules.
import type { Rule, StateIncomeTax } from '../schemas/state-return.ts';
import { CHILD_UNDER_AGE } from './federal-return.ts';

/** Those releases are frozen and were checked when they were cut, so their figures are only moved here, never read. */
type Fields = Record<string, unknown>;

interface EarlierRule extends Fields {
  id: string;
  rule: string;
  onlyFor?: string[];
  /** The id of a rule that this one applies before. */
  before?: string;
}

interface EarlierLists {
  deductions?: EarlierRule[];
  adjustments?: EarlierRule[];
}

export function upgradeStateRules(stored: StateIncomeTax): StateIncomeTax {
  // Their rules were written for children, and for no other dependent.
  const upgraded = { ...withRules(stored), dependentsUnderAge: CHILD_UNDER_AGE };
  return stored.separate ? { ...upgraded, separate: withRules(stored.separate) } : upgraded;
}

function withRules<Holder extends object>(holder: Holder): Holder {
  const { deductions = [], adjustments = [], ...rest } = holder as Holder & EarlierLists;
  const placeOf = (rule: EarlierRule): number =>
    rule.before ? adjustments.findIndex(({ id }) => id === rule.before) - 0.5 : adjustments.indexOf(rule);
  const rules = [...deductions, ...adjustments.toSorted((a, b) => placeOf(a) - placeOf(b))].map(upgradeRule);
  return { ...rest, ...(rules.length > 0 && { rules }) } as Holder;
}

function upgradeRule({ id, name, evidence, rule, onlyFor, before: _, ...figures }: EarlierRule): Rule {
  const { when, ...shape } = shapeOf(rule, figures);
  const conditions = onlyFor ? { status: onlyFor, ...(when as Fields | undefined) } : when;
  return { id, name, when: conditions, ...shape, evidence } as Rule;
}

function shapeOf(rule: string, old: Fields): Fields {
  const { rate, share, cap, above } = old;
  switch (rule) {
    case 'deduction':
    case 'exemption':
    case 'credit':
      return { stage: rule, ...old };
    case 'federal-tax-deduction': {
      const of = old.lessRefundableCredits ? 'federal-tax-after-refundable-credits' : 'federal-tax';
      return { stage: 'deduction', amount: { share: share ?? 1, of }, cap };
    }
    case 'lower-income-deduction':
      return { stage: 'deduction', when: { twoEarners: true }, amount: { share: 1, of: 'lower-income' }, cap };

    case 'surtax':
      return { stage: 'tax', amount: { share: rate, of: 'taxable-income', above: old.taxableIncomeAbove } };
    case 'minimum-tax':
      return { stage: rule, when: { lines: { 'federal-agi': { above } } }, amount: { share: rate, of: 'federal-agi' } };
    case 'no-tax-up-to':
      return { stage: 'tax-limit', when: { lines: { 'state-income': { upTo: old.limit } } }, amount: 0 };
    case 'no-tax-below':
      return { stage: 'tax-limit', when: { lines: { 'state-income': { below: old.limit } } }, amount: 0 };
    case 'tax-limit':
      return { stage: rule, amount: { share: rate, of: 'federal-agi', above } };
    case 'federal-tax-limit':
      return { stage: 'tax-limit', amount: { share: 1, of: 'federal-tax-before-credits' } };
    case 'left-out':
      return { stage: 'tax', rule, when: { lines: { 'federal-agi': { from: old.from, upTo: old.upTo } } } };

    case 'deduction-or-fica':
    case 'fica-deduction':
      return { stage: 'deduction', rule, ...old };
    case 'stepped-addition':
    case 'benefit-recapture':
      return { stage: 'tax', rule, ...old };
    default:
      return { stage: 'credit', ...shapeOfCredit(rule, old) };
  }
}

function shapeOfCredit(rule: string, old: Fields): Fields {
  const { rate, share, cap } = old;
  switch (rule) {
    case 'earned-income-credit': {
      if (old.orRefundableShare) return { rule: 'earned-income-credit-choice', ...old };
      const of = 'federal-earned-income-credit';
      if (!old.shareIfUnmarriedAndChildless) return { amount: { share, of }, cap };
      const bySize = [
        { from: 1, value: old.shareIfUnmarriedAndChildless },
        { from: 2, value: share },
      ];
      return { amount: { share: bySize, of }, cap, readOn: 'family-size' };
    }
    case 'share-of-federal-child-credit':
      return {
        when: { lines: { 'federal-agi': { upTo: old.incomeUpTo } } },
        amount: { share, of: 'federal-child-credit' },
      };
    case 'poverty-level-credit':
      return { when: { lines: { 'poverty-ratio': { upTo: 1 } } }, amount: { share: rate, of: 'federal-agi' } };
    case 'share-of-tax-credit':
      return { amount: { share, of: 'tax' } };
    case 'family-size-credit':
      return { amount: { share, of: 'tax' }, readOn: 'poverty-ratio', largestFamily: old.largestFamily };
    case 'tax-forgiveness': {
      const { upTo: above, perChild: plusPerChild, step, shareLost } = old;
      const phaseOut = { by: 'share-per-step', above, plusPerChild, step, share: shareLost };
      return { amount: { share: 1, of: 'tax' }, phaseOut, readOn: 'state-income' };
    }
    case 'lower-income-credit':
      return { when: { twoEarners: true }, amount: { share: rate, of: 'lower-income' }, cap };
    case 'joint-filing-credit': {
      const lines = { 'lower-income': { from: old.lowerIncomeFrom }, 'federal-agi': { below: old.incomeBelow } };
      return { when: { twoEarners: true, lines }, amount: { share, of: 'tax' }, cap, readOn: 'taxable-income' };
    }
    case 'marriage-credit': {
      const { lowerIncomeFrom, taxableIncomeFrom, ...figures } = old;
      const lines = lowerIncomeFrom
        ? { 'lower-income': { from: lowerIncomeFrom }, 'taxable-income': { from: taxableIncomeFrom } }
        : undefined;
      return { rule, when: { twoEarners: true, lines }, ...figures };
    }
    default:
      return { rule, ...old };
  }
}
