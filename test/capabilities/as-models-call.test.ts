// Calls as models and their clients really send them.

import { describe, expect, test } from '@jest/globals';
import { toInputSchema } from '../../capabilities/json-schema.ts';
import { CAPABILITIES } from '../../capabilities/registry.ts';
import { STUB_AMOUNTS } from '../../engine/paycheck/pay-stub.ts';
import { askStub } from '../support/ask.ts';
import { CALIFORNIA } from '../support/mcp.ts';
import { shipped } from '../support/releases.ts';
import { callWithText } from '../support/tools.ts';

const CALL = { releases: shipped };
const ask = async (name, args) => (await callWithText(name, args, CALL)).structuredContent;

const STUB = { ...CALIFORNIA, payDate: '2026-06-12' };
const setAside = ({ assumptions }) =>
  assumptions.filter(({ code }) => code === 'VALUE_SET_ASIDE').map(({ message }) => message);
const run = (capability_id, inputs, beside = {}) => ask('execute_calculation', { capability_id, inputs, ...beside });

describe('a placeholder', () => {
  test.each([
    [{ taxYear: 0 }, 'taxYear'],
    [{ taxYear: '0', periodEnd: 'null' }, 'periodEnd, taxYear'],
    [{ bonus: { amount: 0 } }, 'bonus'],
    [{ bonus: { amount: 0, method: 'flat', retirement: true } }, 'bonus'],
    [{ bonus: '{"amount": 0}' }, 'bonus'],
    [{ bonus: {}, w4: [] }, 'bonus, w4'],
    [{ workweeks: [], locality: [] }, 'workweeks, locality'],
    [{ workweeks: [[]] }, 'workweeks'],
    [{ workweeks: [[{ hours: 0, rate: 0 }]] }, 'workweeks'],
    [{ homeStateSlug: 'None', employerStateSlug: 'null' }, 'homeStateSlug, employerStateSlug'],
    [{ locality: 'N/A', workLocality: 'null' }, 'locality, workLocality'],
    [{ earnings: [{ kind: 'rsu', amount: 'N/A' }] }, 'earnings[0], earnings'],
    [{ detail: 'high' }, 'detail'],
    [{ toolCallId: 'call_1', sessionId: 'a' }, 'toolCallId, sessionId'],
  ])('%j changes no figure, and is named', async (placeholder, fields) => {
    const { structuredContent: answer, text } = await callWithText(
      'calculate_pay_stub',
      { ...STUB, ...placeholder },
      CALL,
    );
    const clean = await ask('calculate_pay_stub', STUB);

    expect([answer.result, answer.inputs]).toEqual([clean.result, clean.inputs]);
    expect(setAside(answer)).toEqual([expect.stringContaining(`Ignored ${fields}, because `)]);
    expect(text).toMatch(/^Assumptions: .*Ignored /m);
  });

  test.each([
    [{ bonus: { method: 'aggregate' } }, 'bonus.amount'],
    [{ bonus: { amount: 0, methd: 'flat' } }, 'bonus.amount'],
    [{ bonus: { amount: -5 } }, 'bonus.amount'],
    [{ w4: { exempt: 'perhaps', extraWithholding: 0 } }, 'w4.exempt'],
    [{ workweeks: [[{ hours: 40, rate: 0 }]], grossPerPeriod: null }, 'workweeks[0][0].rate'],
    [{ earnings: ['{"kind": "", "amount": 20}'] }, 'earnings[0].kind'],
    [{ frequency: 0 }, 'frequency'],
    [{ helthPretax: 0 }, 'helthPretax'],
    [{ w4: '{"exempt": tru' }, 'w4'],
    [{ calculation_version: {} }, 'calculation_version'],
  ])('%j is none, and %s is refused', async (sent, field) => {
    const { error } = await ask('calculate_pay_stub', { ...STUB, ...sent });

    expect(error.fields.map((problem) => problem.field)).toContain(field);
  });

  test('in a list leaves the other items, under the numbers that they were sent with', async () => {
    const week = (hours) => ({
      ...STUB,
      grossPerPeriod: 0,
      workweeks: [
        [
          { hours: 0, rate: 0 },
          { hours, rate: 20 },
        ],
      ],
    });
    const answer = await ask('calculate_pay_stub', week(40));

    expect([answer.result.gross, setAside(answer)]).toEqual([800, [expect.stringContaining('workweeks[0][0],')]]);
    expect((await ask('calculate_pay_stub', week(-1))).error.fields[0].field).toBe('workweeks[0][1].hours');
  });

  test('is named in a scenario, in a row and beside the inputs', async () => {
    const jobs = [CALIFORNIA, { ...CALIFORNIA, taxYear: 0 }];
    const comparison = await run('paycheck.compare', { scenarios: jobs, scenario: {} }, { toolCallId: 'a' });

    expect(setAside(comparison).join(' ')).toMatch(/toolCallId.* scenarios\[1\]\.taxYear, scenario,/);
    expect(setAside(await run('paycheck.batch', { rows: jobs }))).toEqual([expect.stringMatching(/^Row 2: .*taxYear/)]);
    expect(setAside(await run('states.list', {}))).toEqual([]);
  });
});

/** What a model that must fill every field sends for one that it knows nothing of. It leaves a choice empty. */
function blank({ type, anyOf, properties, items }, withItems) {
  if (anyOf) return blank(anyOf[0], withItems);
  if (type === 'array') return withItems ? [blank(items, withItems)] : [];
  if (type === 'object') return filledIn({}, { properties }, withItems);
  return { string: '', boolean: false, number: 0, integer: 0 }[type];
}

function filledIn(given, { properties }, withItems) {
  const fields = Object.entries(properties).filter(([name]) => name !== 'calculation_version');
  const filled = ([name, schema]) => {
    const value = given[name];
    if (value === undefined) return [name, blank(schema, withItems)];
    const isListOfObjects = Array.isArray(value) && schema.items?.properties;
    return [name, isListOfObjects ? value.map((item) => filledIn(item, schema.items, withItems)) : value];
  };
  return Object.fromEntries(fields.map(filled));
}

const ECHOES = ['assumptions', 'inputs', 'w4'];

describe.each([false, true])('with every other field blank, and a blank item in each list: %s', (withItems) => {
  test.each(CAPABILITIES.map((each) => [each.id, each]))(
    '%s answers as without them',
    async (id, { example, input }) => {
      const answer = async (inputs) => {
        const { result, state, error } = await ask('execute_calculation', { capability_id: id, inputs });
        const figures = JSON.stringify({ result, state, error }, (key, value) =>
          ECHOES.includes(key) ? undefined : value,
        );
        return JSON.parse(figures);
      };

      expect(await answer(filledIn(example, toInputSchema(input), withItems))).toEqual(await answer(example));
    },
  );
});

test('objects and lists may come as JSON text, at any depth', async () => {
  const parts = { w4: { multipleJobs: true }, stateCertificate: { allowances: 2 }, bonus: { amount: 500 } };
  const asText = Object.fromEntries(Object.entries(parts).map(([name, part]) => [name, JSON.stringify(part)]));
  const rows = JSON.stringify([JSON.stringify({ ...CALIFORNIA, taxYear: 2027 })]);

  expect(await run('paycheck.stub', JSON.stringify({ ...STUB, ...asText }))).toEqual(
    await run('paycheck.stub', { ...STUB, ...parts }),
  );
  expect((await run('paycheck.batch', { rows })).tables.version).toBe(shipped.latestOf(2027).version);
});

test("a certificate's entries may be text, unless it has two readings", async () => {
  const stub = (stateCertificate) => ask('calculate_pay_stub', { ...STUB, stateCertificate });

  expect(await stub({ allowances: '2', extraWithholding: '$25', exempt: 'No' })).toEqual(
    await stub({ allowances: 2, extraWithholding: 25, exempt: false }),
  );
  expect((await stub({ extraWithholding: '1.000' })).error.message).toContain('extraWithholding is ambiguous');
  const arizona = await askStub({ stateSlug: 'AZ', grossPerPeriod: 1000, stateCertificate: { rate: '2.500' } });
  expect(arizona.result.state).toBe(25);
});

test('a state with no certificate passes over a blank one, and refuses a claim', async () => {
  const blanks = { status: 'single', allowances: 0, extraWithholding: 0, exempt: false, filed: false };
  const stub = (stateCertificate) => ask('calculate_pay_stub', { ...STUB, stateSlug: 'texas', stateCertificate });
  const answer = await stub(blanks);

  expect([answer.result.net, setAside(answer)]).toEqual([2450.12, [expect.stringContaining('stateCertificate')]]);
  expect((await stub({ ...blanks, extraWithholding: 5 })).error.message).toContain('has no certificate');
});

test('a gross-up with no pay type finds a salary, and says so', async () => {
  const wanted = { stateSlug: 'texas', filingStatus: 'single', frequency: 'annual', netPerPeriod: 50_000 };
  const answer = await run('paycheck.gross_up', wanted);

  expect(answer.result).toEqual((await run('paycheck.gross_up', { ...wanted, payType: 'salary' })).result);
  expect(answer.assumptions).toContainEqual({ code: 'VALUE_ASSUMED', message: expect.stringContaining('payType') });
});

test('an hourly rate may have three decimals, which a salary may not', async () => {
  const hourly = { ...CALIFORNIA, payType: 'Hourly', grossPerPeriod: '47.315' };
  const stub = { ...STUB, grossPerPeriod: null, workweeks: [[{ hours: 40, rate: '$47.315' }]] };

  expect((await ask('calculate_paycheck', hourly)).result.grossAnnual).toBe(98_415.2);
  expect((await ask('calculate_pay_stub', stub)).result.gross).toBe(1892.6);
  expect((await ask('calculate_paycheck', { ...hourly, payType: 'salary' })).error.message).toContain('ambiguous');
});

test.each([
  ['tips', "earnings: [{kind: 'tips', amount}]"],
  ['cash_tips', "earnings: [{kind: 'cash_tips', amount}]"],
  ['spouseIncome', 'calculate_household takes it, as people'],
  ['selfEmploymentIncome', 'calculate_household takes it'],
  ['garnishment', 'garnishments'],
  ['childSupport', "garnishments: [{kind: 'child_support', amount}]"],
  ['salary', 'as annualSalary'],
  ['hourlyRate', "give it as grossPerPeriod: the hourly wage, with payType 'hourly'"],
  ['pretax403bPct', "deductions: [{kind: '403b', fraction}]"],
  ['roth401kPct', "deductions: [{kind: 'roth_401k', fraction}]"],
  ['fsaPretax', "deductions: [{kind: 'health_fsa', amount}]"],
  ['w4', 'calculate_pay_stub takes it, as w4'],
  ['payDate', 'calculate_pay_stub takes it, as payDate'],
  ['netPerPeriod', 'paycheck.gross_up takes it'],
  ['residentState', 'as homeStateSlug'],
  ['city', 'give it as locality'],
  ['capitalGains', "[{kind: 'long_term_gain', amount}]"],
  ['pensionIncome', "[{kind: 'pension', amount}]"],
  ['studentLoanInterest', "[{kind: 'student_loan_interest', amount}]"],
  ['stockSale', "[{kind: 'long_term_gain', amount}]"],
  ['rothIra', 'no input here takes such a thing'],
  ['propertyTax', "calculate_household takes it, as people: [{expenses: [{kind: 'property_tax'"],
  ['otherIncome', 'calculate_household takes it, as people'],
  ['bonus', "for each period unless per is 'year'"],
  ['dependents', 'give it as children'],
  ['page', 'no input here takes such a thing'],
  ['healthPertax', 'did you mean healthPretax?'],
  ['grosPerPeriod', 'did you mean grossPerPeriod?'],
  ['chidlren', 'did you mean children?'],
])('the unknown field %s is answered: %s', async (field, advice) => {
  const { error } = await ask('calculate_paycheck', { ...CALIFORNIA, [field]: 1 });

  expect(error.fields).toEqual([{ field, message: expect.stringContaining(advice) }]);
});

test.each([
  ['paycheck.stub', { children: 2 }, 'give it as w4.dependentCredits'],
  ['paycheck.stub', { extraWithholding: 20 }, 'give it as w4.extraWithholding'],
  ['paycheck.stub', { w4: { step3: 2000 } }, 'the fields here are multipleJobs, dependentCredits,'],
  ['paycheck.stub', { ytd: { grossPay: 1 } }, 'the fields here are gross,'],
  ['paycheck.stub', { deductions: [{ kind: '401k', percent: 6 }] }, 'the fields here are kind, amount, fraction, per'],
  ['paycheck.check', { actual: { federalTax: 1 } }, 'the fields here are gross, pretax, federal,'],
  ['paycheck.check', { net: 1 }, 'give it as actual.net'],
  ['paycheck.compare', { payType: 'salary' }, 'give it as scenarios[].payType'],
  ['household.estimate', { annualSalary: 1 }, 'give it as people[].jobs[].annualSalary'],
  ['household.estimate', { people: [{ tips: 1 }] }, "give it as jobs[].earnings: [{kind: 'tips'"],
  ['employer.cost', { employees: 4 }, 'give it as employer.employees'],
  ['employer.cost', { match: 0.5 }, 'give it as employer.match'],
  ['tables.diff', { stateSlug: 'ohio' }, 'the fields here are from, to, jurisdiction'],
])('in %s, %j is answered from its own fields: %s', async (id, sent, advice) => {
  const { example } = CAPABILITIES.find((capability) => capability.id === id);

  expect((await run(id, { ...example, ...sent })).error.message).toContain(advice);
});

test('inputs sent beside the id are shown their place', async () => {
  const { error } = await run('paycheck.estimate', {}, { stateSlug: 'texas' });

  expect(error.message).toContain('go inside inputs');
});

test('however many fields are unknown, the refusal stays short', async () => {
  const unknown = Object.fromEntries(Array.from({ length: 20 }, (_, index) => [`x${index}`, 1]));
  const { error } = await run('paycheck.compare', { scenarios: Array(51).fill({ ...CALIFORNIA, ...unknown }) });

  expect(JSON.stringify(error).length).toBeLessThan(10_000);
  expect(error.message).toContain(`At least ${50 - error.fields.length} more inputs are at fault.`);
});

test('the zeros of a stub filled to the end are set aside, unless the stub could be real', async () => {
  const zeros = Object.fromEntries(STUB_AMOUNTS.map((field) => [field, 0]));
  const check = (printed) => ask('check_pay_stub', { ...STUB, actual: { ...zeros, ...printed } });
  const filled = await check({ socialSecurity: 186 });
  const real = await check({ gross: 3000, net: 3000 });

  expect(filled.result.lines).toMatchObject([{ field: 'socialSecurity', actual: 186 }]);
  expect(setAside(filled)).toEqual([expect.stringContaining('actual.gross')]);
  expect(real.result.lines).toHaveLength(STUB_AMOUNTS.length);
});

test.each([
  ['Calfornia', " Did you mean 'california'?"],
  ['New Yrok', " Did you mean 'new-york'?"],
  ['Texsa', " Did you mean 'texas'?"],
  ['puertorico', ''],
  ['guam', ''],
])('the unknown state %s is answered:%s', async (stateSlug, suggestion) => {
  const { error } = await ask('get_state_tax_info', { stateSlug });

  expect(error.message).toBe(
    `Unknown state slug: '${stateSlug}'.${suggestion} Call list_states for the full set of valid slugs.`,
  );
});

test('a year stands for its latest release in a diff', async () => {
  const diff = (from, to) => run('tables.diff', { from, to, jurisdiction: 'texas' });

  expect(await diff('2026', 2027)).toEqual(await diff(shipped.latestOf(2026).version, shipped.latestOf(2027).version));
  expect((await diff('2019', 2027)).error).toMatchObject({ code: 'UNSUPPORTED_TAX_YEAR', fields: [{ field: 'from' }] });
});
