// The one shape that a state's additions, subtractions, deductions, surtaxes and credits share.
import * as z from 'zod';
import { EXPENSE_KINDS, INCOME_KINDS } from '../../model/income.ts';
import { amount, bracketsSchema, byStatus, listedGroupShape, lookupSchema, rate, slug } from './group.ts';

/**
 * What a rule does with its amount, in the order of a return. The last four apply to the tax, in the order listed.
 * A `worksheet` amount changes nothing by itself: a later rule reads it.
 */
const stageSchema = z.enum([
  'worksheet',
  'addition',
  'subtraction',
  'deduction',
  'exemption',
  'tax',
  'credit',
  'minimum-tax',
  'tax-limit',
]);

/** The figures of a return that a rule can read. docs/state-rules.md defines each. */
const LINES = [
  'federal-agi',
  'wages',
  'earnings',
  'gross-earnings',
  'agi-or-earnings',
  'agi-or-gross-earnings',
  'retirement-income',
  'investment-income',
  'net-gain',
  'net-long-gain',
  'net-short-gain',
  'net-loss',
  'business-loss',
  'benefits-received',
  'untaxed-benefits',
  'provisional-income',
  'total-income',
  'self-employment-tax-deduction',
  'federal-standard-deduction',
  'federal-extra-standard-deduction',
  'federal-itemized',
  'federal-medical',
  'federal-gifts',
  'federal-business-deduction',
  'federal-taxable-income',
  'federal-tax-before-credits',
  'federal-tax',
  'federal-tax-after-refundable-credits',
  'federal-investment-tax',
  'federal-earned-income-credit',
  'refigured-earned-income-credit',
  'federal-child-credit',
  'federal-elderly-credit',
  'care-paid',
  'care-within-earnings',
  'federal-care-costs',
  'federal-care-rate',
  'federal-care-credit',
  'federal-care-credit-used',
  'earlier-care-credit',
  'earlier-care-credit-used',
  'state-income',
  'state-agi',
  'state-agi-ratio',
  'itemized-deductions',
  'taxable-income',
  'tax-before-credits',
  'tax',
  'local-rate',
  'lower-income',
  'age',
  'birth-year',
  'children',
  'dependents',
  'earned-income-children',
  'youngest-age',
  'family-size',
  'poverty-ratio',
] as const;

const lineSchema = z.enum(LINES);

/** An amount that is divided by, so it cannot be zero. */
export const width = z.number().positive();

const federalDeduction = z.literal('federal-standard-deduction');

/** Straight lines from each point to the next, and level beyond the ends. `places` rounds the value. */
const slopeSchema = z.strictObject({
  between: z
    .array(z.strictObject({ at: amount, value: amount }))
    .min(2)
    .refine((points) => points.every(({ at }, index) => at > (points[index - 1]?.at ?? -1)), 'points must ascend'),
  places: z.int().nonnegative().optional(),
});

/** A fixed amount, a look-up or a slope on the rule's `readOn`, or that year's federal standard deduction. */
export const ruleAmountSchema = byStatus(z.union([amount, lookupSchema, slopeSchema, federalDeduction]));

function rangeOf<Edge extends z.ZodType>(
  edge: Edge,
): z.ZodObject<Record<EdgeName, z.ZodOptional<Edge>>, z.core.$strict> {
  return z.strictObject({
    from: edge.optional(),
    above: edge.optional(),
    upTo: edge.optional(),
    below: edge.optional(),
  });
}

/** `from` and `upTo` include their edges. `above` and `below` do not. */
type EdgeName = 'from' | 'above' | 'upTo' | 'below';
const agesSchema = rangeOf(amount);
const limitsSchema = z.partialRecord(lineSchema, rangeOf(ruleAmountSchema));

/** The dependents of these ages, and the disabled ones of the ages in `orDisabled`. */
const dependentsSchema = z.strictObject({
  dependents: agesSchema,
  orDisabled: agesSchema.optional(),
  atMost: z.int().positive().optional(),
});

/** A line, a kind of income or expense, an earlier rule's amount or the part of it that lowered tax, or a count. */
const termSchema = z.union([
  z.enum([...LINES, ...INCOME_KINDS, ...EXPENSE_KINDS]),
  z.strictObject({ rule: slug }),
  z.strictObject({ used: slug }),
  dependentsSchema,
]);

/** They are added up. */
export const termsSchema = z.union([termSchema, z.array(termSchema).min(1)]);

const measureShape = { of: termsSchema, less: termsSchema.optional() };
export const measureSchema = z.union([lineSchema, z.strictObject(measureShape)]);

export const shareSchema = z.strictObject({
  /** All of it, if left out. */
  share: byStatus(
    z.union([amount.lt(2, 'must be below 200%; write a share with its percent sign'), lookupSchema, slopeSchema]),
  ).optional(),
  ...measureShape,
  /** Only the part above this counts. */
  above: byStatus(amount).optional(),
  /** Only this much counts. */
  upTo: amount.optional(),
  times: z
    .array(z.union([amount, termSchema]))
    .min(1)
    .optional(),
  dividedBy: termSchema.optional(),
});

const conditionsSchema = z
  .strictObject({
    /** A separate return follows a single filer's rules. */
    status: z.array(z.enum(['single', 'married', 'hoh'])).min(1),
    /** A joint return on which both spouses have income. */
    twoEarners: z.literal(true),
    /** The household lived in the state for at least part of the year. */
    resident: z.literal(true),
    /** The age of either spouse. With `per: filer`, only those of this age count. */
    age: agesSchema,
    /** `true` asks for blindness as well as any `age`. `or-age` is met by either. */
    blind: z.union([z.literal(true), z.literal('or-age')]),
    /** Exactly this many of the spouses meet `age`. */
    howMany: z.int().min(0).max(2),
    /** The federal earned income credit's tests, other than those of earnings and of total income. */
    earnedIncomeTests: z.literal(true),
    has: termsSchema,
    hasNo: termsSchema,
    lines: limitsSchema,
    /** With `per: filer`, limits on each spouse's own lines. */
    own: limitsSchema,
  })
  .partial();

export const phaseOutSchema = z.discriminatedUnion('by', [
  /** Loses `reduction` for each `step` of income above `above`. */
  z.strictObject({
    by: z.enum(['started-steps', 'whole-steps']),
    above: byStatus(amount),
    step: byStatus(width),
    reduction: byStatus(amount),
    floor: byStatus(amount).optional(),
  }),
  /** Loses `share` of itself for each started `step`. Each dependent child raises `above` by `plusPerChild`. */
  z.strictObject({
    by: z.literal('share-per-step'),
    above: byStatus(amount),
    plusPerChild: amount.optional(),
    step: byStatus(width),
    share: rate,
  }),
  /** Falls evenly to nothing over `span`. */
  z.strictObject({
    by: z.literal('straight-line'),
    above: byStatus(amount),
    span: byStatus(width),
    roundReductionDownTo: width.optional(),
  }),
  /** Loses `rate` of the income above `above`. */
  z.strictObject({ by: z.literal('rate'), above: byStatus(amount), rate, largestShareLost: rate.optional() }),
  /** The reduction is figured like a bracket tax on income. */
  z.strictObject({ by: z.literal('rates'), brackets: byStatus(bracketsSchema), largestShareLost: rate.optional() }),
  /** No more than `leaves` remains once income reaches `from`. */
  z.strictObject({ by: z.literal('cliff'), from: amount, leaves: byStatus(amount) }),
]);

/** Where the state's tests and figures for an earned income credit differ from the federal ones. */
const earnedIncomeSchema = z
  .strictObject({
    /** They include the federal ages. */
    childlessAges: z.strictObject({ from: amount.optional(), to: amount.optional() }),
    investmentIncomeUpTo: amount,
    /** For no child, then for one, and so on. */
    byChildren: z.array(z.strictObject({ maximum: amount, phaseOutAbove: byStatus(amount) })).min(1),
  })
  .partial();

/** What the named rules have too. */
export const commonRuleShape = {
  ...listedGroupShape,
  stage: stageSchema,
  when: conditionsSchema.optional(),
  /** The income that look-ups and phase-outs read. It is `federal-agi` if left out. */
  readOn: measureSchema.optional(),
  /** What `lower-income` compares. It is each spouse's whole income if left out. */
  lowerIncomeOf: measureSchema.optional(),
  earnedIncome: earnedIncomeSchema.optional(),
  /** The most people that `poverty-ratio` counts. */
  largestFamily: z.int().positive().optional(),
  /**
   * The return pays out the whole credit, up to this many dollars of it, or what is left once the tax is zero.
   * Any rest only lowers the tax.
   */
  refundable: z.union([z.literal(true), amount, z.literal('beyond-tax')]).optional(),
};

export const generalRuleSchema = z.strictObject({
  ...commonRuleShape,
  /** Only a named rule has one. */
  rule: z.undefined().optional(),
  /**
   * Once for the return if left out. A filer is either spouse, a child is a dependent young enough for the federal
   * child credit, and a person is a filer or a dependent. A box is one for each filer of `when.age`, and one for each
   * who is blind.
   */
  per: z
    .union([
      z.enum([
        'filer',
        'box',
        'person',
        'person-after-the-first',
        'dependent',
        'child',
        'child-after-the-first',
        'dependent-after-the-first',
        'earned-income-child',
      ]),
      dependentsSchema,
    ])
    .optional(),
  amount: z.union([ruleAmountSchema, shareSchema]),
  /** For each one counted. `capLess` lowers it. */
  cap: z.union([ruleAmountSchema, shareSchema]).optional(),
  capLess: termsSchema.optional(),
  /** Added to the total of those counted, which is then at most `atMost`. */
  plus: termsSchema.optional(),
  atMost: z.union([ruleAmountSchema, shareSchema]).optional(),
  /** It applies to each one counted, unless `phasesOutTotal` is set. */
  phaseOut: phaseOutSchema.optional(),
  phasesOutTotal: z.literal(true).optional(),
  /** The income that the phase-out reads, where that is not `readOn`. */
  phaseOutOn: measureSchema.optional(),
  /** Comes off last. Naming another rule here gives the larger of the two. */
  less: termsSchema.optional(),
  /** The filer may take this subtraction or the state's credits, and takes whichever saves more. */
  forfeitsCredits: z.literal(true).optional(),
});

export type Stage = z.infer<typeof stageSchema>;
export type LineId = z.infer<typeof lineSchema>;
export type Term = z.infer<typeof termSchema>;
export type TermList = z.infer<typeof termsSchema>;
export type Measure = z.infer<typeof measureSchema>;
export type RuleAmount = z.infer<typeof ruleAmountSchema>;
export type Slope = z.infer<typeof slopeSchema>;
export type Ages = z.infer<typeof agesSchema>;
export type Limits = z.infer<typeof limitsSchema>;
export type DependentsOfAge = z.infer<typeof dependentsSchema>;
export type Share = z.infer<typeof shareSchema>;
export type RulePhaseOut = z.infer<typeof phaseOutSchema>;
export type EarnedIncomeTerms = z.infer<typeof earnedIncomeSchema>;
export type GeneralRule = z.infer<typeof generalRuleSchema>;
