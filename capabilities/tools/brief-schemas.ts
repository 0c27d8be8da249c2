// A model reads the whole list of tools in every conversation, so its schemas leave out what helps least.
// The server checks all of it, and the schemas of inspect_capability and OpenAPI are complete.
import * as z from 'zod';
import { isRecord } from '../../engine/model/records.ts';
import { MAX_DOLLARS } from '../input/fields.ts';
import { type JsonSchema, toInputSchema, toJsonSchema } from '../json-schema.ts';
import { errorSchema } from '../output/error.ts';

/** Of a job's optional inputs, those that a later tool spells out again: for each of a list of jobs, and for its one job. */
const IN_A_LIST = [
  'stateSlug',
  'annualSalary',
  'grossPerPeriod',
  'frequency',
  'payType',
  'hoursPerWeek',
  'pretax401kPct',
  'healthPretax',
  'w2',
];
const BY_ITSELF = [...IN_A_LIST, 'w4', 'locality'];

/** Parts of an input that a model only hands back, or that an answer's assumptions name when they matter. */
const RARE_PARTS = ['history', 'thisMonth', 'otherFamily', 'arrears', 'minimumWage'];

const BRIEF_W2: JsonSchema = {
  type: 'object',
  description: 'A finished job: {box1 to box7, box12: {D: amount}, states: [{name, wages, tax}]}',
  properties: {},
  additionalProperties: true,
};

const BRIEF_SPOUSE_INCOME: JsonSchema = {
  type: 'object',
  description: 'Community property: {amount, withheld}',
  properties: {},
};

/** `depth` is 1 for a tool's own fields. */
function trim(node: JsonSchema, depth: number): void {
  for (const name of depth > 0 ? RARE_PARTS : []) delete node.properties?.[name];
  if (node.properties?.w2) node.properties.w2 = { ...BRIEF_W2 };
  if (node.properties?.spouseIncome) node.properties.spouseIncome = { ...BRIEF_SPOUSE_INCOME };
  delete node.maxLength;
  delete node.maxItems;
  if ((node.minimum ?? 0) <= -MAX_DOLLARS) delete node.minimum;
  if ((node.minimum ?? 0) === 0 && (node.maximum ?? 0) >= MAX_DOLLARS) delete node.maximum;
  if (node.default === false) delete node.default;
  if (depth > 1) {
    if (node.minimum === 0) delete node.minimum;
    if (node.default === 0) delete node.default;
    // A bound of 1 or less shows that the number is a fraction.
    if (node.minimum === undefined && (node.maximum ?? 0) > 1) delete node.maximum;
  }
  if (depth > 0 && node.additionalProperties === false) delete node.additionalProperties;
  // Text can hold a number, such as a place's code.
  const [first, second, third] = node.anyOf ?? [];
  if (first?.type === 'string' && second?.type === 'integer' && !third) {
    delete node.anyOf;
    node.type = 'string';
  }
  for (const child of childrenOf(node)) trim(child, depth + 1);
}

function childrenOf({ properties = {}, items, anyOf = [] }: JsonSchema): JsonSchema[] {
  return [...Object.values(properties), items, ...anyOf].filter((child): child is JsonSchema => isRecord(child));
}

export function briefInputSchema(input: z.ZodType): JsonSchema {
  // zod gives a field that is used twice the same object, and each use is trimmed for itself.
  const schema: JsonSchema = JSON.parse(JSON.stringify(toInputSchema(input)));
  trim(schema, 0);
  return schema;
}

/** Takes a job's rarer inputs out of a schema, and gives their names. They stay valid. */
export function dropRarerInputs(schema: JsonSchema, kept = BY_ITSELF): string[] {
  const { properties, required = [] } = schema;
  if (!properties?.grossPerPeriod) return childrenOf(schema).flatMap((child) => dropRarerInputs(child, IN_A_LIST));
  const rarer = Object.keys(properties).filter((name) => !kept.includes(name) && !required.includes(name));
  for (const name of rarer) delete properties[name];
  schema.additionalProperties = true;
  return rarer;
}

/** What a later tool says of an input that the first tool has described in full. */
const REMINDERS: Readonly<Record<string, string>> = {
  annualSalary: 'USD',
  grossPerPeriod: 'Salary per period, or hourly wage',
  frequency: 'Of pay',
  payType: 'For grossPerPeriod',
  filingStatus: 'married is joint',
  hoursPerWeek: 'Regular',
  overtimeHoursPerWeek: 'Added hours',
  pretax401kPct: '0.06 is 6%',
  healthPretax: 'Per period',
  hsaPretax: 'Per period',
  otherPretax: 'Per period',
  supplementalMethod: 'For bonuses',
  nonresidentAlien: 'For tax',
  age: 'At year end',
  hsaCoverage: 'Of the plan',
  employerHsaAnnual: 'USD',
  lastYearWages: 'Box 3',
  workerType: 'If special',
  treaty: 'If any',
  homeStateSlug: 'Home state',
  employerStateSlug: 'If remote',
  locality: "Home city or county, e.g. 'NYC'",
  workLocality: 'If not home',
  localRate: 'A fraction, if not listed',
  explain: 'Show steps',
  taxYear: 'The year',
  calculation_version: 'Pin tables',
};

/** Inside a list, these need no description at all. */
const PLAIN_IN_A_LIST = ['annualSalary', 'frequency', 'payType', 'hoursPerWeek', 'age'];

/** For a tool after the first: shortens the descriptions, and takes out the bounds, that a model has already read there. */
export function dropRepeats(schema: JsonSchema, isNested = false): void {
  for (const [name, field] of Object.entries(schema.properties ?? {})) {
    if (typeof field !== 'object') continue;
    if (field.minimum === 0) delete field.minimum;
    if (field.default === 0) delete field.default;
    const reminder = REMINDERS[name];
    if (!reminder) continue;
    if (isNested && PLAIN_IN_A_LIST.includes(name)) delete field.description;
    else field.description = reminder;
    delete field.minimum;
    // A bound of 1 or less shows that the number is a fraction.
    if ((field.maximum ?? 0) > 1) delete field.maximum;
  }
  for (const child of childrenOf(schema)) dropRepeats(child, true);
}

const RARER_ON_A_RETURN = ['blind', 'claimedAsDependent', 'hasSsn', 'qualifiedBusiness'];

/** Takes the rarer inputs of a person and of their income out of a schema. They stay valid, and a description names them. */
export function dropRarerReturnInputs(schema: JsonSchema): void {
  const { properties = {} } = schema;
  const rarer = RARER_ON_A_RETURN.filter((name) => name in properties);
  for (const name of rarer) delete properties[name];
  if (rarer.length > 0) schema.description = `Also: ${rarer.join(', ')}`;
  for (const child of childrenOf(schema)) dropRarerReturnInputs(child);
}

function withoutInnerRules(node: JsonSchema, depth: number): void {
  // The branches are objects because the whole is.
  if (depth === 0) delete node.type;
  else delete node.required;
  delete node.enum;
  delete node.description;
}

/** Clients check an error's structured content against this schema too. */
export function briefOutputSchema(output: z.ZodType): JsonSchema {
  const error = z.object({ error: errorSchema().extend({ fields: z.array(z.object({})) }) });
  return { type: 'object', anyOf: [output, error].map((schema) => toJsonSchema(schema, withoutInnerRules)) };
}
