import { describe, expect, test } from '@jest/globals';
import { CAPABILITIES } from '../../capabilities/registry.ts';
import { listTools } from '../../capabilities/tools/list.ts';
import { releases } from '../support/releases.ts';
import { ask, callWithText } from '../support/tools.ts';

const idsFound = async (args, call?) =>
  (await ask('search_capabilities', args, call)).capabilities.map(({ capability_id }) => capability_id);

test('the catalog holds the public ids, and execute_calculation names each', async () => {
  const ids = await idsFound({});

  expect(ids).toEqual([
    'paycheck.estimate',
    'paycheck.stub',
    'paycheck.compare',
    'paycheck.gross_up',
    'paycheck.year',
    'paycheck.batch',
    'household.estimate',
    'household.w4',
    'paycheck.check',
    'employer.cost',
    'states.list',
    'states.info',
    'localities.search',
    'tables.list',
    'tables.diff',
  ]);
  const { description } = listTools().find(({ name }) => name === 'execute_calculation');
  expect(ids.filter((id) => !description.includes(id))).toEqual([]);
});

describe('search', () => {
  test.each([
    ['why is my check smaller', 'paycheck.stub'],
    ["my paycheck doesn't match", 'paycheck.stub'],
    ['how much is withheld from my bonus', 'paycheck.stub'],
    ['what will I take home on 95k', 'paycheck.estimate'],
    ['salary in New Mexico', 'paycheck.estimate'],
    ['which job offer is better', 'paycheck.compare'],
    ['should I move to Texas', 'paycheck.compare'],
    ['what salary do I need to take home 5000 a month', 'paycheck.gross_up'],
    ['net to gross', 'paycheck.gross_up'],
    ['will I get a refund', 'paycheck.year'],
    ['will I owe', 'paycheck.year'],
    ['when do I hit the social security cap', 'paycheck.year'],
    ['run payroll for all our employees', 'paycheck.batch'],
    ['which states have no income tax', 'states.list'],
    ['California tax brackets', 'states.info'],
    ['does my city have a tax', 'localities.search'],
    ['which versions can I pin', 'tables.list'],
    ['what changed between 2026 and 2027', 'tables.diff'],
    ['paycheck.year', 'paycheck.year'],
    ['capital gains tax on selling stock', 'household.estimate'],
    ['tax on a 401k withdrawal', 'household.estimate'],
    ['tax on my rental', 'household.estimate'],
    ['IRA contribution deduction', 'household.estimate'],
    ['student loan interest deduction', 'household.estimate'],
    ['child care tax credit', 'household.estimate'],
    ['unemployment benefits', 'household.estimate'],
    ['are my social security benefits taxable', 'household.estimate'],
    ['quarterly estimated tax', 'household.estimate'],
    ['AMT on my ISO exercise', 'household.estimate'],
    ['can I deduct my property tax', 'household.estimate'],
    ['military', 'household.estimate'],
    ['DoorDash taxes', 'household.estimate'],
    ['tax if I cash out my 401k early', 'household.estimate'],
    ['how much can they garnish for a credit card judgment', 'paycheck.stub'],
    ['I work remotely from Florida', 'paycheck.estimate'],
    ['tax treaty for a student from India', 'household.estimate'],
  ])('"%s" finds %s first', async (query, id) => {
    expect(await idsFound({ query, limit: 1 })).toEqual([id]);
  });

  test.each([
    'metre to feet',
    'take-home pay in Puerto Rico',
    'what is the sales tax rate in Ohio',
    'salary in London',
    'paycheck in Ontario',
    'amend my 2025 return',
    'military combat pay',
    'China tax treaty',
    'foreign earned income',
    'premium tax credit',
    'kiddie tax',
    "tax on my child's investment income",
    'salary in India',
  ])('"%s" finds nothing, and is said not to be covered', async (query) => {
    const { structuredContent, text } = await callWithText('search_capabilities', { query });

    expect(structuredContent).toMatchObject({ capabilities: [], warnings: [{ code: 'NOT_COVERED' }] });
    expect(text).toContain('not covered');
  });

  test.each([
    'take-home pay in New Mexico',
    'Indiana income tax',
    'tax on 95k',
    'I work for a rental car company, take-home pay?',
    'H1B take-home pay, from India',
    'amend my W-4',
    'ESPP deduction from my paycheck',
    'my check after a cost of living raise',
    'SIMPLE IRA deduction',
    'take-home pay in Ontario, California',
    'should we file our taxes jointly or separately',
  ])('"%s" is covered', async (query) => {
    expect(await idsFound({ query })).not.toEqual([]);
  });

  test('a match on general words alone comes with a doubt', async () => {
    const codesFor = async (query) => (await ask('search_capabilities', { query })).warnings.map(({ code }) => code);

    expect([await codesFor('tax on my yacht'), await codesFor('tax on my bonus')]).toEqual([['NOT_COVERED'], []]);
  });
});

describe('verification', () => {
  const { version, sha256 } = releases.defaultEntry;
  const record = (capability, changes?) => ({
    capability,
    tables: { version, sha256 },
    engine: { version: '0.1.0', sha256: 'served' },
    cases: { total: 10, passed: 10 },
    ...changes,
  });
  const evidence = {
    engineSha256: 'served',
    records: [
      record('paycheck.estimate', { cases: { total: 10, passed: 9 } }),
      record('paycheck.stub', { engine: { version: '0.1.0', sha256: 'older' } }),
      record('paycheck.compare', { tables: { version, sha256: 'other' } }),
      record('paycheck.year'),
    ],
  };

  test.each([
    [{ verification_status: 'VERIFIED' }, ['paycheck.stub', 'paycheck.compare', 'paycheck.year']],
    [{ production_freshness: 'stale' }, ['paycheck.stub', 'paycheck.compare']],
    [{ verification_status: 'VERIFIED', production_freshness: 'CURRENT', limit: 1 }, ['paycheck.year']],
    [{ tier: 'engine_tested' }, ['paycheck.stub', 'paycheck.compare', 'paycheck.year']],
    [{ trust_level: 'candidate', profile: 'payroll' }, ['paycheck.estimate']],
    [{ tier: 'expert_verified' }, []],
    [{ tier: 'verified' }, []],
    [{ trust_level: 'internally_reviewed' }, []],
    [{ profile: 'engineering' }, []],
  ])('the filter %j rests on the records', async (filters, ids) => {
    expect(await idsFound(filters, { evidence })).toEqual(ids);
  });

  test('without evidence the fields are null and no filter matches', async () => {
    const pins = [{ field: 'header', value: '2027.1.0' }];

    expect(await idsFound({ verification_status: 'VERIFIED' })).toEqual([]);
    expect(await idsFound({ verification_status: 'VERIFIED' }, { evidence, pins })).toEqual([]);
    expect(await ask('inspect_capability', { capability_id: 'states.list' }, { evidence })).toMatchObject({
      verification_status: null,
      production_freshness: null,
      verification_record: null,
      profile: null,
      tier: 'candidate',
      trust_level: 'candidate',
    });
  });

  test('inspect refuses a capability that fails a filter', async () => {
    const args = { capability_id: 'paycheck.stub', production_freshness: 'CURRENT' };

    expect((await ask('inspect_capability', args, { evidence })).error).toMatchObject({
      code: 'CVP_FILTER_MISMATCH',
      message: 'paycheck.stub has production_freshness STALE, not CURRENT.',
    });
  });

  test.each([
    [{ tier: 'expert_verified' }, 'paycheck.year has tier engine_tested, not expert_verified.'],
    [{ profile: 'engineering' }, 'paycheck.year has profile payroll, not engineering.'],
  ])('inspect refuses %j, and gives the true value', async (filter, message) => {
    const { error } = await ask('inspect_capability', { capability_id: 'paycheck.year', ...filter }, { evidence });

    expect(error).toMatchObject({ code: 'CVP_FILTER_MISMATCH', message });
  });

  test('both levels of detail link the record, and only the full one has schemas', async () => {
    const inspect = (detail_level) =>
      ask('inspect_capability', { capability_id: 'paycheck.year', detail_level }, { evidence });
    const { input_schema, output_schema, ...common } = await inspect('full');

    expect(await inspect('summary')).toEqual({
      ...common,
      input_names: Object.keys(input_schema.properties),
      omitted: expect.any(String),
    });
    expect(common.verification_record).toBe('/verification/2026.1.0/paycheck.year.json');
    expect(input_schema.required).toContain('payDate');
    expect(output_schema.required).toContain('result');
  });
});

describe('operation', () => {
  const inspect = (capability_id, operation) =>
    ask('inspect_capability', { capability_id, operation, detail: 'summary' });
  const ALL = CAPABILITIES.flatMap(({ id, operations = {} }) => Object.keys(operations).map((name) => [id, name]));

  test.each(ALL)('%s has an example of %s that runs', async (capability_id, operation) => {
    const { example, operations } = await inspect(capability_id, operation);

    expect(operations).toContain(operation);
    expect(await ask('execute_calculation', { capability_id, inputs: example })).toHaveProperty('result');
  });

  test('selects the mode, in a search and in an example', async () => {
    expect(await idsFound({ operation: 'bonus' })).toEqual(['paycheck.gross_up']);
    expect((await inspect('paycheck.gross_up', 'bonus')).example).toHaveProperty('netBonus');
  });

  test('an unknown one is refused with the list, and is ignored where there are no modes', async () => {
    expect((await inspect('paycheck.gross_up', 'constructor')).error.message).toContain('operations pay, bonus');
    expect((await inspect('paycheck.stub', 'bonus')).warnings).toMatchObject([{ code: 'IGNORED_ARGUMENT' }]);
  });
});

test('an unknown id names the nearest', async () => {
  const { error } = await ask('execute_calculation', { capability_id: 'paycheck.grossup' });

  expect(error).toMatchObject({
    code: 'UNKNOWN_CAPABILITY',
    message: expect.stringContaining('mean paycheck.gross_up?'),
  });
});
