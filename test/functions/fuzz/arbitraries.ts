// Arguments made from the advertised schemas, so that a new field is fuzzed as soon as it is declared.
import fc from 'fast-check';
import { toJsonSchema } from '../../../capabilities/json-schema.ts';
import { PER_WORKER } from '../../../capabilities/paycheck/per-worker.ts';
import { findCapability } from '../../../capabilities/registry.ts';
import { rubbish } from './rubbish.ts';
import { situation } from './situations.ts';
import { anyOf, mostly, numberIn, someNamed, someOf, spreadOver } from './values.ts';

const frequency = anyOf(['weekly', 'biweekly', 'semimonthly', 'monthly']);
const pay = (most) => mostly(spreadOver(most / 100, most), numberIn({ exclusiveMinimum: 0 }));

const PLAIN_PAY = [
  fc.record({ annualSalary: pay(1_500_000) }),
  fc.record({ grossPerPeriod: pay(50_000), payType: fc.constant('salary'), frequency }),
  fc.record({ grossPerPeriod: spreadOver(2, 200, 3), payType: fc.constant('hourly'), frequency }),
];
const PAY_FIELDS = ['annualSalary', 'grossPerPeriod', 'payType', 'workweeks'];
const FINISHED_JOB = ['stateSlug', 'workLocality', 'payDate', 'lastPayDate', 'workerType', 'treaty', 'hsaCoverage'];

/** A job's pay is optional only because it has several forms, and one of them must be given. */
function jobOf(names, valueFor, required) {
  const lists = ['earnings', 'workweeks'].filter((name) => names.includes(name));
  const paid = fc.oneof(
    ...PLAIN_PAY,
    anyOf(lists).chain((name) => fc.record({ [name]: valueFor(name), frequency })),
  );
  const terms = someNamed(
    names.filter((name) => !PAY_FIELDS.includes(name) && name !== 'w2'),
    valueFor,
    required,
  );
  const working = fc.tuple(terms, paid).map((parts) => Object.assign({}, ...parts));
  if (!names.includes('w2')) return working;
  const finished = someNamed(
    FINISHED_JOB.filter((name) => names.includes(name)),
    valueFor,
    ['w2'],
  );
  return mostly(working, finished, 2);
}

function objectLike({ properties, required = [] }, known) {
  const names = Object.keys(properties);
  const valuesFrom = (values) => (name) => shapedLike(properties[name], name, values);
  const valueFor = valuesFrom(known);
  if (properties.date && properties.homeStateSlug) {
    const move = someNamed(names, valuesFrom(known.afterMove), [...required, 'stateSlug', 'homeStateSlug']);
    return mostly(someNamed(names, valueFor, required), move, 2);
  }
  if (properties.annualSalary && !properties.date) return jobOf(names, valueFor, required);
  if (properties.jobs) return mostly(someNamed(names, valueFor, ['jobs']), someNamed(names, valueFor));
  if (!properties.fraction || !properties.amount) return someNamed(names, valueFor, required);
  return anyOf(['amount', 'fraction']).chain((size) => someNamed(['per'], valueFor, [...required, size]));
}

function shapedLike(schema, name, known) {
  if (known[name]) return known[name];
  if (schema.enum) return anyOf(schema.enum);
  if (schema.anyOf) return fc.oneof(...schema.anyOf.map((each) => shapedLike(each, name, known)));
  if (schema.type === 'boolean') return fc.boolean();
  if (schema.type === 'number' || schema.type === 'integer') return numberIn(schema);
  if (schema.type === 'string') return fc.string({ maxLength: schema.maxLength });
  if (schema.type !== 'array') return schema.properties ? objectLike(schema, known) : rubbish;
  const [minLength, maxLength] = [schema.minItems ?? 1, name === 'workweeks' ? 2 : Math.min(schema.maxItems, 3)];
  return fc.array(shapedLike(schema.items, '', known), { minLength, maxLength });
}

function argumentsIn(known, schema, needed = []) {
  // What goes with one release and one home is of no use unless they are named too.
  const named = ['calculation_version', 'homeStateSlug'].filter((name) => name in (schema.properties ?? {}));
  return objectLike({ properties: {}, ...schema, required: [...(schema.required ?? []), ...named, ...needed] }, known);
}

/** Values of an input schema, in any states and release. `needed` fields are always among them. */
export function argumentsFor(input, needed = []) {
  const schema = toJsonSchema(input);
  return situation.chain((known) => argumentsIn(known, schema, needed));
}

/** Two people file jointly, and only a separate return is told of a spouse's income. */
export const households = (input) =>
  argumentsFor(input).map(({ spouseIncome, ...args }) => {
    if (args.people.length > 1) return { ...args, filingStatus: 'married' };
    return spouseIncome ? { ...args, spouseIncome, filingStatus: 'separate' } : args;
  });

/** Advice is for jobs that have a check to come, which the schema cannot say. */
export const householdsWithChecks = (input) =>
  households(input).map(({ people, ...args }) => {
    const payDate = `${args.calculation_version.slice(0, 4)}-06-12`;
    const toCome = (job) => (job.w2 ? job : { payDate, ...job });
    return { ...args, people: people.map((person) => ({ ...person, jobs: person.jobs?.map(toCome) })) };
  });

/** An estimate's inputs, with the pay given as the net that is wanted. */
export const wantedNets = () =>
  argumentsFor(findCapability('paycheck.estimate').input).map(({ annualSalary, grossPerPeriod, ...job }) => ({
    frequency: 'annual',
    payType: 'salary',
    ...job,
    netPerPeriod: annualSalary ?? grossPerPeriod ?? 2000,
  }));

/** The tool's own arguments, around a capability's example. */
export const executions = (input) =>
  argumentsFor(input).map((args) => ({ ...args, inputs: findCapability(args.capability_id).example }));

/** A batch's schema leaves its rows open, since its capability decides what they hold. Some rows share a worker. */
export function batches() {
  const kinds = PER_WORKER.map(({ id, input }) => [id, toJsonSchema(input)]);
  return fc.tuple(situation, anyOf(kinds)).chain(([known, [id, schema]]) => {
    const row = fc
      .tuple(argumentsIn(known, schema), anyOf(['E-1', 'E-1', 2, undefined]))
      .map(([{ explain: _, ...inputs }, worker]) => ({ ...inputs, id: worker }));
    const rows = fc.array(row, { minLength: 1, maxLength: 4 });
    return someOf({ capability: fc.constant(id), rows, detail: anyOf(['summary', 'full']) }, ['capability', 'rows']);
  });
}
