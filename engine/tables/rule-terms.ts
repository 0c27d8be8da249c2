// What one of a state's rules reads: lines, kinds of income and other rules.
import type { Rule } from './schemas/state-return.ts';
import type { GeneralRule, LineId, Measure, Share, Term, TermList } from './schemas/state-rule.ts';

export function isShare(amount: GeneralRule['cap']): amount is Share {
  return typeof amount === 'object' && 'of' in amount;
}

export function listOf(terms: TermList | undefined): readonly Term[] {
  if (terms === undefined) return [];
  return Array.isArray(terms) ? terms : [terms];
}

export function termsReadBy(rule: Rule): Term[] {
  const { has, hasNo, lines, own } = rule.when ?? {};
  const limited = Object.keys({ ...lines, ...own }) as LineId[];
  const common = [...limited, ...[has, hasNo].flatMap(listOf), ...[rule.readOn, rule.lowerIncomeOf].flatMap(termsOf)];
  if (rule.rule) return rule.rule === 'earned-income-credit-choice' ? [...common, ...listOf(rule.lostWith)] : common;
  const shares = [rule.amount, rule.cap, rule.atMost].filter(isShare);
  return [
    ...common,
    ...termsOf(rule.phaseOutOn),
    ...[rule.capLess, rule.plus, rule.less].flatMap(listOf),
    ...shares.flatMap(({ of, less, times = [], dividedBy }) =>
      [of, less, dividedBy, times.filter((factor) => typeof factor !== 'number')].flatMap(listOf),
    ),
  ];
}

const namedRules = new WeakMap<Rule, readonly string[]>();

/** The ids of the other rules whose amounts it reads. */
export function rulesReadBy(rule: Rule): readonly string[] {
  const known = namedRules.get(rule);
  if (known) return known;
  const ids = termsReadBy(rule).flatMap((term) => {
    if (typeof term === 'string' || 'dependents' in term) return [];
    return 'rule' in term ? term.rule : term.used;
  });
  namedRules.set(rule, ids);
  return ids;
}

function termsOf(measure: Measure | undefined): readonly Term[] {
  return typeof measure === 'object' ? [measure.of, measure.less].flatMap(listOf) : listOf(measure);
}
