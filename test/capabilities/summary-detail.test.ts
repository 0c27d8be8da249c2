import { describe, expect, test } from '@jest/globals';
import { AjvJsonSchemaValidator } from '@modelcontextprotocol/sdk/validation/ajv';
import { schemasOf } from '../../capabilities/catalog/entries.ts';
import { parametersOf } from '../../capabilities/catalog/parameters.ts';
import { CAPABILITIES, findCapability } from '../../capabilities/registry.ts';
import { listTools } from '../../capabilities/tools/list.ts';
import { CALIFORNIA } from '../support/mcp.ts';
import { release2026, shipped } from '../support/releases.ts';
import { ask, callWithText } from '../support/tools.ts';

const STATES = Object.keys(release2026.states);
const listOf = (length, item) => Array.from({ length }, (_, index) => item(index));
const inState = (index) => ({ ...CALIFORNIA, stateSlug: STATES[index % 51], filingStatus: 'married', children: 3 });
/** Six bytes a character in JSON. */
const costlyName = (index, length) => `${index}`.padEnd(length, '\u0001');
const summary = (capability_id, inputs) => ({ capability_id, inputs, detail: 'summary' });
const bytesOf = ({ text: _, ...result }) => Buffer.byteLength(JSON.stringify(result));

const ajv = new AjvJsonSchemaValidator();
const validators = new Map();

function faultsOf(value, name, schema) {
  if (!validators.has(name)) validators.set(name, ajv.getValidator(schema()));
  return validators.get(name)(JSON.parse(JSON.stringify(value))).errorMessage;
}

const listedSchema = (tool) => listTools().find(({ name }) => name === tool).outputSchema;

/** Asks for a summary, and sees that it is small and fits the schemas of the tool list and of the catalog. */
async function soundSummary(id, inputs, tool = 'execute_calculation') {
  const args = tool === 'execute_calculation' ? summary(id, inputs) : { ...inputs, detail: 'summary' };
  const result = await callWithText(tool, args, { releases: shipped });
  const answer = result.structuredContent;

  expect(answer.error).toBeUndefined();
  expect(bytesOf(result)).toBeLessThan(19_500);
  expect(faultsOf(answer, tool, () => listedSchema(tool))).toBeUndefined();
  expect(faultsOf(answer, id, () => schemasOf(findCapability(id)).output_schema)).toBeUndefined();
  return { ...answer, text: result.text };
}

const busyJob = {
  ...{ stateSlug: 'NY', homeStateSlug: 'PA', locality: 'Philadelphia', workLocality: 'Yonkers' },
  ...{ filingStatus: 'married', frequency: 'weekly', payType: 'salary', pretax401kPct: 0.15, explain: true },
  earnings: ['tips', 'commission', 'rsu', 'fringe'].map((kind) => ({ kind, amount: 500 })),
  deductions: ['health', 'hsa', 'health_fsa'].map((kind) => ({ kind, amount: 120 })),
};
const busyCheck = { ...busyJob, grossPerPeriod: 9000, payDate: '2027-01-08' };
const TEN_STATES = ['CA', 'NY', 'NJ', 'MD', 'OR', 'MN', 'OH', 'MA', 'CT', 'WI'];
const tenJobs = {
  ...{ filingStatus: 'married', homeStateSlug: 'CA', children: 3, explain: true },
  people: [TEN_STATES.slice(0, 5), TEN_STATES.slice(5)].map((states) => ({
    jobs: states.map((stateSlug) => ({ stateSlug, annualSalary: 60_000, frequency: 'monthly', payDate: '2027-07-30' })),
  })),
};
const raises = listOf(24, (i) => ({
  date: `2027-${String(1 + (i % 12)).padStart(2, '0')}-${i < 12 ? 10 : 24}`,
  grossPerPeriod: 9000 + i,
}));

const LARGEST = [
  ['paycheck.estimate', { ...busyJob, grossPerPeriod: 9000, children: 3 }],
  ['paycheck.stub', busyCheck],
  ['paycheck.check', { ...busyCheck, actual: { federal: 1500 } }],
  ['paycheck.gross_up', { ...busyCheck, netBonus: 5000 }],
  ['paycheck.year', { ...busyCheck, events: raises }],
  ['paycheck.compare', { scenario: { ...inState(4), explain: true }, allStates: true, taxYear: 2027 }],
  ['paycheck.compare', { scenarios: listOf(51, (i) => ({ ...inState(i), label: costlyName(i, 60), age: 0 })) }],
  ['paycheck.batch', { rows: listOf(1000, (i) => ({ ...inState(i), id: costlyName(i, 100) })), taxYear: 2027 }],
  ['paycheck.batch', { rows: listOf(100, (i) => Object.fromEntries(listOf(20, (k) => [costlyName(i + k, 90), 1]))) }],
  ['household.estimate', { ...tenJobs, breakdown: true }],
  ['household.w4', tenJobs],
  ['employer.cost', { ...busyCheck, events: raises }],
  ['states.info', { stateSlug: 'maryland', taxYear: 2027 }],
  ['localities.search', { stateSlug: 'pennsylvania', limit: 100 }],
  ['localities.search', { stateSlug: 'ohio', limit: 100, taxYear: 2027 }],
  ['tables.list', { jurisdiction: 'federal', taxYear: 2027 }],
  ['tables.list', { jurisdiction: 'new-york' }],
  ['tables.diff', { from: '2026', to: '2027', limit: 10_000 }],
];

describe('a summary', () => {
  test.each(LARGEST)(
    'of a large %s is under 20 kB, fits its schemas and says what it leaves out (%#)',
    async (id, inputs) => {
      const { omitted, text } = await soundSummary(id, inputs);

      expect(omitted).toMatch(/^This summary leaves out .*detail 'full'\.$/);
      expect(text).toContain(omitted);
    },
  );

  test.each(CAPABILITIES)("of $id's example is sound too", async ({ id, example, tool }) => {
    await soundSummary(id, example, tool);
  });

  test('is the whole answer where that is small enough', async () => {
    expect(await ask('calculate_paycheck', { ...CALIFORNIA, detail: 'summary' })).toEqual(
      await ask('calculate_paycheck', CALIFORNIA),
    );
  });

  test('of a state keeps its rates, and cuts its sources', async () => {
    const inputs = { stateSlug: 'maryland', taxYear: 2027 };
    const { sources, provisional, ...figures } = (await ask('get_state_tax_info', inputs, { releases: shipped })).state;
    const { state, omitted } = await soundSummary('states.info', inputs, 'get_state_tax_info');

    expect(state).toMatchObject(figures);
    expect(omitted).toContain(
      `the last ${sources.length - state.sources.length} of ${sources.length} in state.sources`,
    );
  });

  test('of every state ranks all 51 with the figures of the full answer, and names each that lacks local tax', async () => {
    const inputs = { scenario: CALIFORNIA, allStates: true };
    const full = await ask('execute_calculation', { capability_id: 'paycheck.compare', inputs });
    const brief = await ask('execute_calculation', summary('paycheck.compare', inputs));
    const isLocal = ({ code }) => code === 'LOCALITY_NOT_GIVEN';
    const lacking = full.result.ranking.filter(({ warnings }) => warnings.some(isLocal)).map(({ label }) => label);

    expect(brief.result.ranking).toHaveLength(51);
    expect(full.result.ranking).toMatchObject(brief.result.ranking);
    expect(brief.warnings.find(isLocal).message).toContain(lacking.join(', '));
  });

  test('of the federal changes starts with the figures that people ask about', async () => {
    const { result } = await soundSummary('tables.diff', { from: '2026', to: '2027', jurisdiction: 'federal' });

    expect(result.changes.map(({ group }) => group)).toEqual(
      expect.arrayContaining(['Social Security', 'Standard deduction', '401(k) limit', 'Income tax rates']),
    );
  });

  test('of a batch has the whole totals, and a failed row however late', async () => {
    const rows = [...listOf(99, () => CALIFORNIA), { ...CALIFORNIA, stateSlug: 'guam' }];
    const { result } = await ask('execute_calculation', summary('paycheck.batch', { rows }));

    expect(result.totals).toMatchObject({ computed: 99, failed: 1, grossAnnual: 99 * 78_000 });
    expect(result.rows.at(-1)).toMatchObject({ id: 100, error: { code: 'UNKNOWN_STATE' } });
  });
});

describe.each(CAPABILITIES)('inspecting $id', ({ id }) => {
  const inspect = (detail?) => callWithText('inspect_capability', { capability_id: id, detail });
  const pathsIn = (schema) => parametersOf(schema).map(({ name }) => name);

  test('gives every input and every field of the answer, in under half of the full size', async () => {
    const [compact, full] = [await inspect(), await inspect('full')];
    const { input_schema, output_schema } = full.structuredContent;
    const descriptions = JSON.stringify(input_schema).match(/"description":"(\\.|[^"])*"/g);

    expect(pathsIn(compact.structuredContent.input_schema)).toEqual(pathsIn(input_schema));
    expect(pathsIn(compact.structuredContent.output_schema)).toEqual(pathsIn(output_schema));
    expect(descriptions.filter((each) => !JSON.stringify(compact.structuredContent).includes(each))).toEqual([]);
    expect(pathsIn(input_schema).filter((path) => !compact.text.includes(path.split('.').at(-1)))).toEqual([]);
    expect(bytesOf(compact)).toBeLessThan(bytesOf(full) / 2);
  });

  test('names the inputs in a summary of under 20 kB', async () => {
    const result = await inspect('summary');

    expect(result.structuredContent.input_names).toContain('detail');
    expect(faultsOf(result.structuredContent, 'inspect', () => listedSchema('inspect_capability'))).toBeUndefined();
    expect(bytesOf(result)).toBeLessThan(19_500);
  });
});

test('a search that lists every capability is under 20 kB', async () => {
  expect(bytesOf(await callWithText('search_capabilities', { limit: 100 }))).toBeLessThan(19_500);
});
