// Most returns have only wages, and most of a state's rules can give them nothing. Skipping those keeps an estimate fast.
import { EXPENSE_KINDS, INCOME_KINDS } from '../../model/income.ts';
import { isShare, listOf } from '../../tables/rule-terms.ts';
import type { Rule } from '../../tables/schemas/state-return.ts';
import type { LineId, Term, TermList } from '../../tables/schemas/state-rule.ts';
import type { Household } from '../household.ts';
import { haveOnlyWages } from '../other-income.ts';

const ZERO_LINES: readonly LineId[] = [
  'retirement-income',
  'investment-income',
  'net-gain',
  'net-long-gain',
  'net-short-gain',
  'net-loss',
  'federal-itemized',
  'federal-medical',
  'federal-gifts',
  'federal-business-deduction',
  'care-paid',
  'care-within-earnings',
  'federal-care-costs',
  'federal-care-credit',
  'federal-care-credit-used',
  'earlier-care-credit',
  'earlier-care-credit-used',
];

const ZERO_WITH_WAGES_ONLY: ReadonlySet<Term> = new Set([...ZERO_LINES, ...INCOME_KINDS, ...EXPENSE_KINDS]);

const shortened = new WeakMap<readonly Rule[], readonly Rule[]>();

/** The rules, without those that are figured only on income or expenses that this household does not have. */
export function rulesInPlay(rules: readonly Rule[], { people }: Household): readonly Rule[] {
  if (!haveOnlyWages(people)) return rules;
  const inPlay = shortened.get(rules) ?? forWagesOnly(rules);
  shortened.set(rules, inPlay);
  return inPlay;
}

function forWagesOnly(rules: readonly Rule[]): Rule[] {
  const skipped = new Set<string>();
  const isZero = (terms: TermList): boolean =>
    listOf(terms).every((term) =>
      typeof term === 'object' && 'rule' in term ? skipped.has(term.rule) : ZERO_WITH_WAGES_ONLY.has(term),
    );
  for (const rule of rules) {
    const isLimit = rule.stage === 'tax-limit';
    const isShareOfZero = !rule.rule && !rule.plus && !isLimit && isShare(rule.amount) && isZero(rule.amount.of);
    if (isShareOfZero || (rule.when?.has && isZero(rule.when.has))) skipped.add(rule.id);
  }
  return rules.filter(({ id }) => !skipped.has(id));
}
