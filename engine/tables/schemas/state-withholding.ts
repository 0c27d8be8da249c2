// The vocabulary of state withholding formulas. docs/withholding-rules.md explains it.
import * as z from 'zod';
import type { Frequency } from '../../model/job.ts';
import { EARNING_KINDS } from '../../model/pay-items.ts';
import { amount, groupShape, listedGroupShape, lookupSchema, rate, rateTableSchema, wagesSchema } from './group.ts';
import { certificateSchema, entriesTest, fieldName, unknownReferences } from './state-certificate.ts';

/** Figures as an agency prints them for each payroll period. */
export type ByPeriod<Value> = Record<Frequency, Value> & {
  quarterly?: Value | undefined;
  daily?: Value | undefined;
};

function byPeriod<Value>(value: z.ZodType<Value>): z.ZodType<ByPeriod<Value>> {
  const everyState = { weekly: value, biweekly: value, semimonthly: value, monthly: value, annual: value };
  return z.strictObject({ ...everyState, quarterly: value.optional(), daily: value.optional() });
}

/** A plain number is for a year. */
const figure = z.union([amount, byPeriod(amount)]);
const rounding = z.enum(['cent', 'dollar']);

const conditionsSchema = z.strictObject({
  when: entriesTest.optional(),
  fromAllowances: z.int().positive().optional(),
  fromAnnualWages: amount.optional(),
  aboveAnnualWages: amount.optional(),
});

export type Conditions = z.infer<typeof conditionsSchema>;

type RuleSchema<Kind extends string, Figures extends z.ZodRawShape> = z.ZodObject<
  typeof listedGroupShape & {
    rule: z.ZodLiteral<Kind>;
    cases: z.ZodArray<z.ZodObject<typeof conditionsSchema.shape & Figures, z.core.$strict>>;
  },
  z.core.$strict
>;

/** Whether `earlier` holds whenever `later` does. */
function covers(earlier: Conditions, later: Conditions): boolean {
  const { when, fromAllowances = 0, fromAnnualWages = 0, aboveAnnualWages = -1 } = earlier;
  const [from, above] = [later.fromAnnualWages ?? 0, later.aboveAnnualWages ?? -1];
  return (
    (when === undefined || JSON.stringify(when) === JSON.stringify(later.when)) &&
    fromAllowances <= (later.fromAllowances ?? 0) &&
    fromAnnualWages <= Math.max(from, above) &&
    (aboveAnnualWages < from || aboveAnnualWages <= above)
  );
}

function refuseUnreachable(cases: Conditions[], context: z.RefinementCtx): void {
  for (const [index, later] of cases.entries()) {
    if (!cases.slice(0, index).some((earlier) => covers(earlier, later))) continue;
    const message =
      'would never be used, since the first case that fits applies. Delete the old case, or put this one first';
    context.addIssue({ code: 'custom', path: [index], message });
  }
}

/** A rule lists cases: the first whose conditions hold gives the figures. If none does, the rule does not apply. */
function rule<Kind extends string, Figures extends z.ZodRawShape>(
  kind: Kind,
  figures: Figures,
): RuleSchema<Kind, Figures> {
  const cases = z
    .array(z.strictObject({ ...conditionsSchema.shape, ...figures }))
    .superRefine((rows, context) => refuseUnreachable(rows as Conditions[], context));
  return z.strictObject({ ...listedGroupShape, rule: z.literal(kind), cases }) as RuleSchema<Kind, Figures>;
}

/** How an amount shrinks as wages rise. */
const phaseOutSchema = z.union([
  // The first step falls at `from` itself.
  z.strictObject({ from: amount, step: amount, reduction: amount, minimum: amount }),
  // A started step counts.
  z.strictObject({ above: amount, step: amount, reduction: amount }),
  z.strictObject({ above: amount, goneAt: amount }),
  z.strictObject({ above: figure, rate, rounding: rounding.optional() }),
]);

const limitSchema = z.discriminatedUnion('rule', [
  rule('no-tax-below', { wages: figure }),
  rule('no-tax-up-to', { wages: figure }),
  rule('no-allowances-above', { wages: figure }),
]);

/** Deductions come off wages, and credits off the tax. */
const reductionSchema = z.discriminatedUnion('rule', [
  rule('fixed', { amount: figure, phaseOut: phaseOutSchema.optional() }),
  rule('per-claim', { each: z.record(fieldName, figure), afterFirst: z.int().positive().optional() }),
  rule('claim-table', { field: fieldName, amounts: byPeriod(z.array(amount).min(1)) }),
  rule('claimed-dollars', { field: fieldName, otherwise: amount.optional() }),
  rule('share-of-wages', { rate, cap: amount }),
  rule('share-of-tax', { byAnnualWages: lookupSchema }),
  rule('federal-income-tax', { capByAnnualWages: lookupSchema.optional() }),
  rule('social-security-and-medicare', { capForYear: amount }),
]);

const taxSchema = z.discriminatedUnion('rule', [
  rule('flat', { rate }),
  rule('table', {
    table: z.union([rateTableSchema, byPeriod(rateTableSchema)]),
    /** From these taxable wages on, one rate applies to all of them in place of the table. */
    wholeAmount: z.strictObject({ from: figure, rateByAnnualAmount: lookupSchema }).optional(),
  }),
  rule('rate-less-subtraction', {
    /** Income below `below` is replaced by the middle of its band. */
    bands: z.strictObject({ width: amount, below: amount }),
    rows: z.array(z.strictObject({ from: amount, rate, subtraction: amount })).min(1),
  }),
  rule('steps-of-wages', {
    tiers: z.array(z.strictObject({ above: amount, step: amount, amount, mostSteps: z.int().positive() })),
  }),
]);

const bonusSchema = z.discriminatedUnion('rule', [
  z.strictObject({
    ...listedGroupShape,
    rule: z.literal('flat'),
    rate,
    /** Kinds of supplemental pay that have a rate of their own. */
    rateByKind: z.partialRecord(z.enum(EARNING_KINDS), rate).optional(),
    onlyIfRegularPayIsTaxed: z.boolean().optional(),
  }),
  z.strictObject({ ...listedGroupShape, rule: z.literal('aggregate'), noAllowancesIfAlone: z.boolean().optional() }),
  z.strictObject({ ...listedGroupShape, rule: z.literal('annual-difference') }),
  z.strictObject({ ...listedGroupShape, rule: z.literal('share-of-federal-tax'), rate }),
  z.strictObject({ ...listedGroupShape, rule: z.literal('rate-by-annual-pay'), rates: lookupSchema }),
  z.strictObject({ ...listedGroupShape, rule: z.literal('on-top-of-year'), table: rateTableSchema }),
]);

const methodSchema = z.strictObject({
  ...groupShape,
  /** Whether the formula works on a year's wages and divides at the end, or on the period's. */
  basis: z.enum(['annual', 'per-period']),
  /** Whether an amount exactly on a row's `over` takes that row (`at`) or the one before (`above`). */
  rowsStart: z.enum(['at', 'above']).optional(),
  /** A public pension contribution counts with Social Security and Medicare where the formula deducts those. */
  pensionCountsAsFica: z.literal(true).optional(),
  /** The date that chooses between editions, if not the pay date. */
  editionBy: z.enum(['period-start', 'period-end']).optional(),
  rounding: z.strictObject({
    eachDeduction: rounding.optional(),
    taxBeforeCredits: rounding.optional(),
    eachCredit: rounding.optional(),
    taxAfterCredits: rounding.optional(),
    result: rounding,
    /** The employee's extra amount is added to the unrounded tax, and the sum is rounded. */
    withExtra: rounding.optional(),
  }),
});

/** A least amount that only some employers must withhold, so it is warned of and not applied. */
const minimumSchema = z.strictObject({
  ...groupShape,
  aboveEmployees: z.int(),
  testedBelowShareOfWages: rate,
  shareOfTax: rate,
  /** The allowances at which that tax is figured. */
  cases: z.array(conditionsSchema.extend({ allowances: z.int() })),
});

const withholdingSchema = z.strictObject({
  wages: wagesSchema,
  certificate: certificateSchema,
  method: methodSchema,
  limits: z.array(limitSchema).optional(),
  deductions: z.array(reductionSchema).optional(),
  /** Added together. */
  taxes: z.array(taxSchema).min(1),
  credits: z.array(reductionSchema).optional(),
  minimum: minimumSchema.optional(),
  /** Editions of the rule for a bonus that the employer does not aggregate by choice. */
  bonus: z.array(bonusSchema).min(1),
});

/** A state with no tax on wages has none. */
export const stateWithholdingSchema = withholdingSchema
  .superRefine((tables, context) => {
    for (const list of ['limits', 'deductions', 'taxes', 'credits'] as const) {
      for (const [index, { cases }] of (tables[list] ?? []).entries()) {
        for (const unknown of cases.flatMap((figures) => unknownReferences(tables.certificate, figures))) {
          context.addIssue({ code: 'custom', path: [list, index], message: `the certificate has no ${unknown}` });
        }
      }
    }
  })
  .optional();

export type WithholdingTables = z.infer<typeof withholdingSchema>;
export type PeriodAmount = z.infer<typeof figure>;
export type RoundingRule = z.infer<typeof rounding>;
export type PrintedPhaseOut = z.infer<typeof phaseOutSchema>;
export type Reduction = z.infer<typeof reductionSchema>;
export type TaxRule = z.infer<typeof taxSchema>;
export type BonusRule = z.infer<typeof bonusSchema>;
export type WithholdingLimit = z.infer<typeof limitSchema>;
