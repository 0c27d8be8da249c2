// The taxes that an employer pays on top of wages.
import * as z from 'zod';
import { amount, groupShape, listedGroupShape, rate, slug, treatmentShape, wagesSchema } from './group.ts';

/** Social Security and Medicare are the employee's own figures, so they are not repeated here. */
export const federalEmployerSchema = z.strictObject({
  futa: z.strictObject({ ...groupShape, ...treatmentShape, rate, wageCap: amount }),
  /** The pay that a plan may count, and the most that worker and employer may put in together. */
  match: z.strictObject({ ...groupShape, compensationCap: amount, additionsLimit: amount }),
});

const unemploymentSchema = z.strictObject({
  base: z.strictObject({ ...groupShape, wageCap: amount }),
  /** After a move, most states count wages that another state has taxed toward their base. A state with this does not. */
  ownWagesOnly: z.strictObject(groupShape).optional(),
  wages: wagesSchema,
  rates: z.strictObject({
    ...groupShape,
    /** Absent where a new employer pays its industry's average. */
    newEmployer: rate.optional(),
    leastForNewEmployer: rate.optional(),
    /** Where the rate goes by industry, one that is typical. No agency publishes it. */
    estimateForNewEmployer: rate.optional(),
    /** Of rated employers, before penalties. */
    range: z.strictObject({ lowest: rate, highest: rate }),
  }),
});

const rateCaseSchema = z.strictObject({
  fromEmployees: z.int().positive().optional(),
  /** The employer's year in business, counted from 1. */
  fromYear: z.int().positive().optional(),
  payrollFrom: amount.optional(),
  quarterlyPayrollAbove: amount.optional(),
  wagesFrom: amount.optional(),
  rate,
  /** A lower rate on the first part of the year's payroll. */
  firstPayroll: z.strictObject({ upTo: amount, rate }).optional(),
  /** What the rate takes for granted. Every answer that uses it says so. */
  assumes: z.string().optional(),
});

const taxShape = {
  ...listedGroupShape,
  /** Makes it a local tax, on work done in any of these. */
  places: z.array(z.string()).min(1).optional(),
  except: z.array(z.string()).optional(),
  exemptsResidents: z.literal(true).optional(),
};

const taxSchema = z.discriminatedUnion('rule', [
  z.strictObject({
    ...taxShape,
    rule: z.literal('share-of-wages'),
    /** Its own treatment of pay, or that of `unemployment`, `fica` or the state's contribution with this id. */
    wages: z.union([slug, z.strictObject(treatmentShape)]),
    /** It stops at the wage cap of the tax that `wages` names. */
    capped: z.literal(true).optional(),
    exemptWages: amount.optional(),
    /** The first whose conditions hold gives the rate. If none does, nothing is owed. */
    cases: z.array(rateCaseSchema).min(1),
  }),
  /** On the same wages as unemployment tax, and often quoted as part of its rate. */
  z.strictObject({ ...taxShape, rule: z.literal('surcharge'), rate }),
  z.strictObject({ ...taxShape, rule: z.literal('share-of-unemployment-tax'), rate }),
  z.strictObject({
    ...taxShape,
    rule: z.literal('fee'),
    per: z.enum(['hour', 'month', 'quarter']),
    amount,
    monthlyPayFrom: amount.optional(),
    monthlyPayAbove: amount.optional(),
  }),
  /** One that has no single figure. It gives no line, only its evidence's caution. */
  z.strictObject({ ...taxShape, rule: z.literal('left-out') }),
]);

export const stateEmployerSchema = z.strictObject({
  unemployment: unemploymentSchema,
  futaCreditReduction: z.strictObject({ ...groupShape, rate }).optional(),
  taxes: z
    .array(taxSchema)
    .refine((taxes) => new Set(taxes.map(({ id }) => id)).size === taxes.length, 'has one edition of each tax a year')
    .optional(),
});

export type FederalEmployerTables = z.infer<typeof federalEmployerSchema>;
export type StateEmployerTables = z.infer<typeof stateEmployerSchema>;
export type RateCase = z.infer<typeof rateCaseSchema>;
export type EmployerTax = z.infer<typeof taxSchema>;
export type EmployerTaxOf<Rule extends EmployerTax['rule']> = Extract<EmployerTax, { rule: Rule }>;
