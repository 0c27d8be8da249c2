// A rule in the tables has only the fields that it uses, so hardly two have the same shape. The return reads some twenty
// fields of each, which is several times faster when every rule has them all.
import { remembered } from '../../model/records.ts';
import type { Rule } from '../../tables/schemas/state-return.ts';

type AnyField<Union> = Union extends unknown ? keyof Union : never;

// biome-ignore format: a list of names reads best in rows
const BLANK_RULE = {
  id: undefined, name: undefined, evidence: undefined, stage: undefined, rule: undefined, when: undefined,
  readOn: undefined, lowerIncomeOf: undefined, earnedIncome: undefined, largestFamily: undefined, refundable: undefined,
  per: undefined, amount: undefined, cap: undefined, capLess: undefined, plus: undefined, atMost: undefined,
  phaseOut: undefined, phasesOutTotal: undefined, phaseOutOn: undefined, less: undefined, forfeitsCredits: undefined,
  // Only named rules have these.
  needs: undefined, withPension: undefined, withSelfEmploymentTax: undefined, above: undefined, step: undefined,
  phaseInSpan: undefined, base: undefined, increment: undefined, topRateOnAllAbove: undefined, brackets: undefined,
  usualRatesUpTo: undefined, share: undefined, orPerPersonInPoverty: undefined, lostWith: undefined,
  orRefundableShare: undefined, byChildren: undefined, endsAt: undefined, rows: undefined, indexFactor: undefined,
  extraPeople: undefined, shareOfGuideline: undefined, shareLost: undefined, rate: undefined, perChild: undefined,
  twiceBelowAge: undefined, phaseOutRate: undefined, phaseOutAbove: undefined, noTaxUpTo: undefined,
  upToMultiple: undefined, lowerIncomeLess: undefined, atMostHalf: undefined,
} satisfies Record<AnyField<Rule>, undefined>;

// biome-ignore format: a list of names reads best in rows
const BLANK_CONDITIONS = {
  status: undefined, twoEarners: undefined, resident: undefined, age: undefined, blind: undefined, howMany: undefined,
  earnedIncomeTests: undefined, has: undefined, hasNo: undefined, lines: undefined, own: undefined,
} satisfies Record<keyof NonNullable<Rule['when']>, undefined>;

/** A copy with every field. Test its fields by value, since `in` finds the blank ones too. */
export const inOneShape: (rule: Rule) => Rule = remembered((rule) =>
  Object.assign(
    { ...BLANK_RULE } as object,
    rule,
    rule.when && { when: Object.assign({ ...BLANK_CONDITIONS } as object, rule.when) },
  ),
);
