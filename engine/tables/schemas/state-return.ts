// A state's annual income tax: the wages that it reaches, its rates, and its rules.
import * as z from 'zod';
import { rulesReadBy, termsReadBy } from '../rule-terms.ts';
import { amount, bracketsSchema, byStatus, groupShape, lookupSchema, slug, wagesSchema } from './group.ts';
import { itemizedSchema } from './state-itemized.ts';
import { type NamedRule, namedRuleSchemas } from './state-named-rules.ts';
import { type GeneralRule, generalRuleSchema, type LineId, measureSchema, type Stage, width } from './state-rule.ts';
import { twoStatesShape } from './two-state-returns.ts';

const ruleSchema = z.discriminatedUnion('rule', [generalRuleSchema, ...namedRuleSchemas]);

/** A return figures its state AGI, then its taxable income, then its tax. */
const PART_OF_STAGE: Readonly<Record<Stage, number>> = {
  // A worksheet is figured when another rule reads it, so that rule is checked in its place.
  worksheet: Number.POSITIVE_INFINITY,
  addition: 0,
  subtraction: 0,
  deduction: 1,
  exemption: 1,
  tax: 2,
  credit: 2,
  'minimum-tax': 2,
  'tax-limit': 2,
};

/** The first part of the return that can read each line that the return itself figures. */
const KNOWN_FROM_PART: ReadonlyMap<unknown, number> = new Map<LineId, number>([
  ['itemized-deductions', 1],
  ['taxable-income', 2],
  ['tax-before-credits', 2],
  ['tax', 2],
]);

function checkRules(rules: readonly Rule[], context: z.RefinementCtx): void {
  for (const [index, rule] of rules.entries()) {
    const fail = (message: string): void => context.addIssue({ code: 'custom', path: [index], message });
    const part = PART_OF_STAGE[rule.stage];
    // A return has one edition of each rule, whatever changed during the year.
    if (rules.findIndex(({ id }) => id === rule.id) < index)
      fail('each rule of an annual return needs an id of its own');
    if (rule.refundable !== undefined && rule.stage !== 'credit') fail('only a credit can be refundable');
    const read = rules.slice(0, index).filter(({ id }) => rulesReadBy(rule).includes(id));
    const worksheets = read.filter(({ stage }) => stage === 'worksheet');
    for (const line of [rule, ...worksheets].flatMap(termsReadBy)) {
      if ((KNOWN_FROM_PART.get(line) ?? 0) > part)
        fail(`reads ${line}, which is not figured until after stage ${rule.stage}`);
    }
    const isTooLate = ({ stage }: Rule): boolean => stage !== 'worksheet' && PART_OF_STAGE[stage] > part;
    const later = rules.slice(index).filter(({ id }) => rulesReadBy(rule).includes(id));
    for (const { id } of [...later, ...read.filter(isTooLate)]) fail(`reads the rule ${id}, which is figured after it`);
  }
}

/** Its type is named, since the inferred one is too long for a declaration file. */
export const rulesSchema: z.ZodType<Rule[]> = z.array(ruleSchema).superRefine(checkRules);

/** A misspelt id would silently be read as zero, or leave a single filer's rule in force. */
export function checkIds(named: readonly string[], known: readonly string[], context: z.RefinementCtx): void {
  for (const id of named) if (!known.includes(id)) context.addIssue(`names ${id}, which is not one of its rules`);
}

const ratesSchema = z.strictObject({
  ...groupShape,
  /** A flat tax has one bracket. */
  brackets: byStatus(bracketsSchema),
  /** Added to the tax, read on taxable income. */
  baseAmount: lookupSchema.optional(),
  /** If given, the top bracket's rate applies to all taxable income, and this comes off the result. */
  subtraction: lookupSchema.optional(),
});

const bandsSchema = z.strictObject({
  fromChildren: z.int().nonnegative(),
  noTaxUpTo: amount,
  firstBandEnds: amount,
  taxByBand: z.array(amount).min(1),
});

/** Read on income with no deduction, and used where it gives less than the rates. */
const lowIncomeTableSchema = z.strictObject({
  ...groupShape,
  /** Scales an earlier year's table, both its bands and its tax. */
  indexFactor: width,
  bandWidth: width,
  readOn: measureSchema.optional(),
  tables: byStatus(z.array(bandsSchema).min(1)),
});

/** True allows the federal deduction, and false denies it. If it is left out, the state's rule is not known. */
const forPay = z.union([z.boolean(), z.strictObject({ capPerEarner: amount })]).optional();

const federalDeductionsSchema = z.strictObject({
  ...groupShape,
  tips: forPay,
  overtime: forPay,
  senior: z.literal(true).optional(),
  business: z.literal(true).optional(),
  /** Those of a filer who does not itemize. */
  gifts: z.literal(true).optional(),
  carLoan: z.literal(true).optional(),
  /** A federal itemized total takes the place of `federal-standard-deduction`, unless `incomeTax.itemized` can be figured. */
  itemized: z.literal(true).optional(),
});

const twoEarnersSchema = z.strictObject({
  ...groupShape,
  /**
   * Each spouse goes through a single filer's rates. `own-returns` also keeps their credits apart; the others pool them,
   * and differ in who gets the deductions: each their own, whoever they help most, or each by share of income.
   */
  method: z.enum(['own-returns', 'own-deductions', 'shared-deductions', 'split-by-income']),
  /** Where each has their own deductions, itemized ones are shared by state AGI: exactly, or as given here. */
  itemizedBy: z.enum(['whole-percent', 'state-income']).optional(),
});

/** How a separate return differs from a single one. A listed rule replaces the one that has its id. */
const separateSchema = z
  .strictObject({
    rates: ratesSchema,
    rules: rulesSchema,
    without: z.strictObject({ ...groupShape, rules: z.array(slug).min(1) }),
  })
  .partial();

const incomeTaxSchema = z.strictObject({
  wages: wagesSchema,
  federalDeductions: federalDeductionsSchema.optional(),
  rates: ratesSchema,
  lowIncomeTable: lowIncomeTableSchema.optional(),
  rules: rulesSchema.optional(),
  /** If given, the rules count no dependent of this age or more. */
  dependentsUnderAge: z.int().positive().optional(),
  itemized: itemizedSchema.optional(),
  twoEarners: twoEarnersSchema.optional(),
  separate: separateSchema.optional(),
  ...twoStatesShape,
});

function checkReferences(tables: StateIncomeTax, context: z.RefinementCtx): void {
  const { rules = [], lowIncomeTable, itemized, separate = {}, nonresident, partYear } = tables;
  const known = [...rules.map(({ id }) => id), ...(lowIncomeTable ? ['low-income-table'] : [])];
  const named = [
    ...[...rules, ...(separate.rules ?? [])].flatMap(rulesReadBy),
    ...(itemized?.replaces ?? []),
    ...(separate.rules ?? []).map(({ id }) => id),
    ...(separate.without?.rules ?? []),
    ...Object.keys({ ...nonresident?.except, ...partYear?.except }),
  ];
  checkIds(named, known, context);
}

/** What a state's file says of the year's return. */
export const stateReturnShape = {
  /** Left out where a state does not tax wages. */
  incomeTax: incomeTaxSchema.superRefine(checkReferences).optional(),
  /** The taxes and credits of a state that does not tax wages. */
  withoutWageTax: z
    .strictObject({ rules: rulesSchema })
    .superRefine(({ rules }, context) =>
      checkIds(
        rules.flatMap(rulesReadBy),
        rules.map(({ id }) => id),
        context,
      ),
    )
    .optional(),
  /** Spouses who file separately each report half of the couple's earnings. */
  communityProperty: z.strictObject(groupShape).optional(),
  /** Refundable credits that are not among the state's rules, and so are only warned of. `forChildren` reach middle incomes too. */
  refundableCredits: z.strictObject({ ...groupShape, forChildren: z.literal(true).optional() }).optional(),
};

export type StateIncomeTax = z.infer<typeof incomeTaxSchema>;
export type Rule = GeneralRule | NamedRule;
export type FederalDeductionsAllowed = z.infer<typeof federalDeductionsSchema>;
export type Rates = z.infer<typeof ratesSchema>;
export type LowIncomeTable = z.infer<typeof lowIncomeTableSchema>;
