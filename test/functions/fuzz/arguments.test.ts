import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { execute } from '../../../capabilities/execute.ts';
import { answerSchema, toJsonSchema } from '../../../capabilities/json-schema.ts';
import { CAPABILITIES } from '../../../capabilities/registry.ts';
import { TOOLS } from '../../../capabilities/tools/list.ts';
import { callTool } from '../../../capabilities/tools/tool.ts';
import { shipped } from '../../support/releases.ts';
import { argumentsFor, batches, executions, households, householdsWithChecks, wantedNets } from './arbitraries.ts';
import { replaced, rubbish, spoiled } from './rubbish.ts';
import { runs, TIMEOUT_MS } from './settings.ts';
import { faultsIn, slipsIn } from './soundness.ts';

const having =
  (...needed) =>
  (input) =>
    argumentsFor(input, needed);

/** The ways to ask: how many runs each gets, and its arguments from the input schema. */
const FORMS = {
  'paycheck.estimate': [[70]],
  'paycheck.stub': [
    [50],
    [40, having('stateCertificate', 'homeStateCertificate', 'bonus', 'locality', 'workLocality')],
  ],
  'paycheck.compare': [
    [10, having('scenarios')],
    [1, having('scenario', 'allStates')],
  ],
  'paycheck.gross_up': [
    [10, wantedNets],
    [10, having('netBonus', 'payDate')],
  ],
  'paycheck.year': [[10], [10, having('events')]],
  'paycheck.batch': [[15, batches]],
  'household.estimate': [[40, households]],
  'household.w4': [[8, householdsWithChecks]],
  'employer.cost': [[15], [10, having('payDate', 'events')]],
  'localities.search': [[15, having('stateSlug')]],
  execute_calculation: [[15, executions]],
  'tables.diff': [[2]],
};

const MOST_RETRIES = 10;

const SUBJECTS = [
  ...CAPABILITIES.map((capability) => ({
    name: capability.id,
    input: capability.input,
    output: () => answerSchema(capability),
    run: (args, call) => execute(capability, args, call),
  })),
  ...TOOLS.filter(({ name }) => !CAPABILITIES.some(({ tool }) => tool === name)),
];

/** The arguments less the field that a refusal blames, or less what holds it if it was never given. */
function without(args, field) {
  const path = field.match(/\w+/g);
  const valueAt = (keys) => keys.reduce((holder, key) => holder?.[key], args);
  while (path.length > 0 && valueAt(path) === undefined) path.pop();
  if (path.length === 0) return args;
  const [holderPath, key] = [path.slice(0, -1), path.at(-1)];
  const holder = valueAt(holderPath);
  return Array.isArray(holder) ? replaced(args, holderPath, holder.toSpliced(key, 1)) : replaced(args, path, undefined);
}

/** What was filled in or set aside is no longer assumed when the inputs come back. */
const figuresIn = (answer) =>
  JSON.parse(JSON.stringify(answer, (key, value) => (key === 'assumptions' ? undefined : value)));

describe.each(SUBJECTS.map((tool) => [tool.name, tool]))('%s', (name, tool) => {
  const forms = (FORMS[name] ?? [[15]]).map(([count, argumentsOf = having()]) => [count, argumentsOf(tool.input)]);
  const output = tool.output();
  const { properties } = toJsonSchema(tool.input);

  /** An answer or a refusal, seen to be sound. Anything that would be a 500 rejects. */
  async function ask(args) {
    const sent = JSON.stringify(args);
    const { content, structuredContent: answer } = await callTool(tool, JSON.parse(sent), { releases: shipped });
    const isWhole = !answer.error && answer.inputs?.detail !== 'summary';
    const misfits = (isWhole && output.safeParse(answer).error?.issues) || [];
    expect([...faultsIn(answer, sent), ...slipsIn(content[0].text, sent), ...misfits]).toEqual([]);
    return answer;
  }

  /** As a model would: each refusal is met by leaving out what it blames. */
  async function askUntilAnswered(args, retries = MOST_RETRIES) {
    const answer = await ask(args);
    const blamed = retries > 0 ? (answer.error?.fields ?? []) : [];
    // From the last, so that the positions in a list still hold.
    const fewer = blamed.reduceRight((rest, { field }) => without(rest, field), args);
    return fewer === args ? answer : askUntilAnswered(fewer, retries - 1);
  }

  test(
    'values of its schema get sound figures, and the same again from the inputs that it echoes',
    async () => {
      const tally = { answered: 0, refused: 0 };
      for (const [count, shaped] of forms) {
        const property = fc.asyncProperty(shaped, async (args) => {
          const answer = await askUntilAnswered(args);
          tally[answer.error ? 'refused' : 'answered']++;
          // execute_calculation passes on a capability's refusal, which names that capability's own inputs.
          const known = { ...properties, ...(name === 'execute_calculation' && args.inputs) };
          const strays = answer.error?.fields.filter(({ field }) => !(field.match(/\w+/)[0] in known));
          expect(strays ?? []).toEqual([]);
          // A summary leaves its lists out of `inputs`.
          if (answer.capability !== name || answer.inputs.detail === 'summary') return;
          expect(figuresIn(await ask(answer.inputs))).toEqual(figuresIn(answer));
        });
        await fc.assert(property, runs(count));
      }
      // A fuzzer that is mostly refused seldom reaches the arithmetic.
      expect(tally.answered).toBeGreaterThanOrEqual(tally.refused);
    },
    TIMEOUT_MS,
  );

  test(
    'rubbish in any field gets sound figures or a refusal',
    async () => {
      for (const [count, shaped] of forms) {
        const odd = fc.oneof({ weight: 9, arbitrary: spoiled(shaped) }, rubbish);
        await fc.assert(
          fc.asyncProperty(odd, (args) => ask(args).then(() => true)),
          runs(count),
        );
      }
    },
    TIMEOUT_MS,
  );
});
