// The parts that answers share. Each is built on demand, since only listings need them.

import * as z from 'zod';
import { KIND_IDS, PAY_FORMS } from '../../engine/model/pay-items.ts';
import type { ReportedItem, ReportedLine } from '../../engine/model/report.ts';
import type { Step, UsedGroup } from '../../engine/model/step-log.ts';
import { TAX_CATEGORIES } from '../../engine/model/tax-lines.ts';
import type { StateName } from '../../engine/model/whereabouts.ts';
import type { IncomeTaxDescription } from '../../engine/returns/state/describe.ts';
import type { WordedNote } from '../../notes/note.ts';
import type { LoadedRelease } from '../library/release-library.ts';
import { citationShape } from './citations.ts';

/** A shape of plain numbers, from the description of each. */
export function numbers<const Name extends string>(descriptions: Record<Name, string>): Record<Name, z.ZodNumber> {
  const fields = Object.entries<string>(descriptions).map(([name, text]) => [name, z.number().describe(text)]);
  return Object.fromEntries(fields);
}

/** In the schema of a summary: fields that it has just as the full answer does. */
export function asInFull(...names: string[]): Record<string, z.ZodUnknown> {
  return Object.fromEntries(names.map((name) => [name, z.unknown()]));
}

export function kindSchema(...kinds: [string, ...string[]]): z.ZodType<string> {
  return (kinds.length === 1 ? z.literal(kinds[0]) : z.enum(kinds)).describe('Which kind of answer this is');
}

export function warningsSchema(): z.ZodType<WordedNote[]> {
  const note = z.object({
    code: z.string().describe('A stable name for the note'),
    message: z.string().describe('The note in words'),
  });
  return z.array(note).describe('What may make the answer wrong or incomplete');
}

export function assumptionsSchema(): z.ZodType<WordedNote[]> {
  return warningsSchema().describe('What was taken for granted, and which input says otherwise');
}

export function stateNameShape(): Record<keyof StateName, z.ZodString> {
  return {
    slug: z.string().describe("The state's id, such as 'new-york'"),
    name: z.string().describe("The state's name"),
    abbr: z.string().describe('Its postal code'),
  };
}

export interface ReportShape {
  state: z.ZodType<StateName>;
  lines: z.ZodType<ReportedLine[]>;
  warnings: z.ZodType<WordedNote[]>;
  steps: z.ZodExactOptional<z.ZodType<Step[]>>;
  groups: z.ZodExactOptional<z.ZodType<UsedGroup[]>>;
}

/** The fields that a paycheck's answer has beside `result`. */
export function reportShape(): ReportShape {
  const line = z.object({
    id: z.string().describe("The tax's id, valid in exemptFrom"),
    name: z.string().describe("The tax's name"),
    category: z.enum(TAX_CATEGORIES).describe('The kind of tax'),
    jurisdiction: z.string().describe("'federal', or a state's slug"),
    ...numbers({ wageBase: 'The wages or income that it was figured on', amount: 'The tax' }),
  });
  const step = z.object({
    section: z.string().describe('The tax or topic that the step belongs to'),
    name: z.string().describe('What the amount is'),
    amount: z.number().describe('In dollars, unless there is a unit'),
    unit: z.enum(['days', 'hours', 'count']).exactOptional().describe('Only for an amount that is not dollars'),
    less: z.literal(true).exactOptional().describe('The amount is subtracted'),
    group: z.string().exactOptional().describe('The id of the entry in groups whose figures it used'),
    line: z.string().exactOptional().describe('The id of the line that it is the total of'),
  });
  const group = z.object({
    id: z.string().describe('What steps call it'),
    jurisdiction: z.string().describe("'federal', or a state's slug"),
    path: z.string().describe('Where tables.list shows its figures'),
    name: z.string().describe("The group's name"),
    ...citationShape(),
  });
  return {
    state: z.object(stateNameShape()).describe("The state of work, or a household's home state"),
    lines: z.array(line).describe('Each tax in dollars, for the same check or year as result'),
    warnings: warningsSchema(),
    steps: z.array(step).exactOptional().describe('With explain: the calculation, step by step'),
    groups: z.array(group).exactOptional().describe('With explain: the groups of table figures that were used'),
  };
}

export function itemsSchema(): z.ZodType<ReportedItem[]> {
  const item = z.object({
    kind: z.enum(KIND_IDS).describe('The kind of earning or deduction'),
    name: z.string().describe('The kind in words'),
    form: z.enum(PAY_FORMS).describe("How it is paid. 'reported' is cash tips; 'imputed' is taxed but not paid"),
    amount: z.number().describe('After any limit'),
  });
  return z.array(item).describe('Each earning and deduction in dollars, for the same check or year as result');
}

export function taxKindSchema(): z.ZodType<IncomeTaxDescription['kind']> {
  return z.enum(['none', 'flat', 'brackets']).describe('How the state taxes wages');
}

export function stampSchema(): z.ZodType<LoadedRelease['stamp']> {
  return z.object({
    version: z.string().describe("The release's name, valid as calculation_version"),
    sha256: z.string().describe("The hash of the release's file"),
  });
}
