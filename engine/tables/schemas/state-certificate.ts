// A state's withholding certificate: the fields that it has, and what stands in for those left blank.
import * as z from 'zod';
import { byStatus, groupShape, rate } from './group.ts';

export const fieldName = z.string().regex(/^[a-z][A-Za-z0-9]*$/, 'must be a field name, such as allowances');
const entry = z.union([z.string(), z.number(), z.boolean()]);

/** Holds when each field named has one of the values listed. */
export const entriesTest = z.record(fieldName, z.array(entry).min(1));

const fieldShape = {
  name: fieldName,
  description: z.string().min(1),
  aliases: z.array(fieldName).optional(),
  /** What a worker of each federal filing status would most likely enter. */
  assumed: byStatus(entry).optional(),
  /** Where `assumed` says that a spouse does not work, the entry that is true if both do. Advice on the form uses it. */
  ifBothWork: entry.optional(),
  /** When blank, the field repeats an earlier one, or takes the value that `values` gives for it. */
  follows: z.strictObject({ field: fieldName, values: z.record(z.string(), entry).optional() }).optional(),
};

const choice = z.strictObject({
  value: entry,
  meaning: z.string().optional(),
  aliases: z.array(z.string()).optional(),
});

const fieldSchema = z.discriminatedUnion('type', [
  z.strictObject({ ...fieldShape, type: z.literal('choice'), choices: z.array(choice).min(1) }),
  // `allowances` is a count that adds to the total which `fromAllowances` tests and an allowance limit cancels.
  z.strictObject({ ...fieldShape, type: z.enum(['allowances', 'count']), most: z.int().positive().optional() }),
  z.strictObject({ ...fieldShape, type: z.enum(['dollars', 'signed-dollars', 'flag']) }),
]);

export const certificateSchema = z.strictObject({
  ...groupShape,
  /** Every state also has `extraWithholding`, `exempt` and `filed`, and lists one only to describe it otherwise. */
  fields: z.array(fieldSchema),
  /** Entries that claim exemption, apart from `exempt`. */
  exemptWhen: entriesTest.optional(),
  /** The field by which a worker may have less withheld for deductions and credits. A choice is listed lowest first. */
  lowerBy: fieldName.optional(),
  /** Who may claim exemption, where the state has no general claim. */
  exemptOnlyFor: z.string().optional(),
  /** The state works from the federal Form W-4: its status, its exempt claim and a pre-2020 form's allowances. */
  usesFederalW4: z.boolean().optional(),
  notFiled: z.strictObject({
    description: z.string().min(1),
    entries: z.record(fieldName, entry).optional(),
    /** Replaces the formula, for regular pay and bonuses alike. */
    flatRate: rate.optional(),
    /** The federal Form W-4 stands in: any, or only one from before 2020. */
    federalW4: z.enum(['any', 'before-2020']).optional(),
    shareOfFederalExtra: rate.optional(),
  }),
});

/** The ways in which a rule's case refers to the certificate. */
interface CaseReferences extends Record<string, unknown> {
  when?: EntriesTest | undefined;
  each?: object;
  field?: string;
}

/** What a case names that the certificate lacks. At run time it would count as a blank, and give a wrong tax. */
export function unknownReferences(
  { fields }: CertificateTables,
  { when = {}, each = {}, field }: CaseReferences,
): string[] {
  const named = [...Object.keys(when), ...Object.keys(each), ...(field ? [field] : [])];
  return named.flatMap((name) => {
    const found = fields.find((candidate) => candidate.name === name);
    if (!found) return name;
    if (found.type !== 'choice') return [];
    const strays = when[name]?.filter((value) => !found.choices.some((choice) => choice.value === value)) ?? [];
    return strays.map((value) => `${name} ${value}`);
  });
}

export type CertificateTables = z.infer<typeof certificateSchema>;
export type Field = z.infer<typeof fieldSchema>;
export type Entry = z.infer<typeof entry>;
export type EntriesTest = z.infer<typeof entriesTest>;
