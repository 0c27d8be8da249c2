// Expected values are worked out from each state's rates, apart from the engine.
import { expect, test } from '@jest/globals';
import { ask } from '../../../support/ask.ts';

const itemsOf = (amounts = {}) => Object.entries(amounts).map(([kind, amount]) => ({ kind, amount }));

async function stateTax(homeStateSlug, { wages, worksIn, age = 45, income, expenses, ...household }) {
  const jobs = [{ annualSalary: wages, frequency: 'annual', stateSlug: worksIn }];
  const people = [{ age, jobs, income: itemsOf(income), expenses: itemsOf(expenses) }];
  const { result } = await ask('household.estimate', { homeStateSlug, filingStatus: 'single', people, ...household });
  return result.stateAnnual;
}

test.each([
  ['PA', 2456],
  ['NJ', 2906.05],
])('in %s, business and rental losses offset no wages', async (state, tax) => {
  expect(await stateTax(state, { wages: 80000, income: { rental: -10000, self_employment: -10000 } })).toBe(tax);
});

test.each([
  ['IL', 2825.21],
  ['KY', 1982.4],
])('%s exempts an early withdrawal like any other', async (state, tax) => {
  expect(await stateTax(state, { wages: 60000, income: { early_distribution: 20000 } })).toBe(tax);
});

const owner = { wages: 80000, expenses: { property_tax: 12000 } };

test.each([
  ['NJ', 'property tax deduction', owner, 2906.05],
  ['IN', 'property tax deduction', owner, 2330.5],
  ['MD', 'senior credit', { wages: 60000, age: 66 }, 2436.5],
  ['KS', 'earned income credit', { wages: 35000, filingStatus: 'hoh', children: 2 }, 660.4],
])('a nonresident of %s does not get its %s', async (worksIn, _rule, household, tax) => {
  expect(await stateTax('FL', { worksIn, ...household })).toBe(tax);
});

test("Pennsylvania's forgiveness counts a grown child, but not a parent", async () => {
  const supporting = (age) => stateTax('PA', { wages: 15000, filingStatus: 'hoh', dependents: [{ age }] });
  expect([await supporting(20), await supporting(80)]).toEqual([0, 460.5]);
});

test('Idaho deducts gifts once, whether or not the filer itemizes there', async () => {
  const expenses = { mortgage_interest: 12000, charity: 5000, state_local_tax: 0 };
  // The standard 16,100 and 1,000 of gifts beat the itemized 16,600.
  expect(await stateTax('ID', { wages: 80000, expenses })).toBe(3072.94);
});

const alone = (homeStateSlug, person, more?) =>
  ask('household.estimate', { homeStateSlug, filingStatus: 'single', people: [person], ...more });
const earning = (annualSalary) => [{ annualSalary, frequency: 'annual' }];

test.each([
  ['KY', { early_distribution: 20000 }, { pension: 20000 }, /early withdrawal is counted in Kentucky/],
  ['MO', { long_term_gain: 400000 }, { long_term_gain: 4000 }, /capped here at \$5,000/],
])('%s warns of a rule from general knowledge only where it counts', async (state, reached, spared, warning) => {
  const textWith = async (income) =>
    (await alone(state, { age: 45, jobs: earning(40000), income: itemsOf(income) })).text;
  expect(await textWith(reached)).toMatch(warning);
  expect(await textWith(spared)).not.toMatch(warning);
});

test("Washington's credit for 2027 ends where that year's federal credit does", async () => {
  const family = { taxYear: 2027, filingStatus: 'hoh', dependents: [{ age: 4 }, { age: 8 }] };
  const { result } = await alone('WA', { age: 35, jobs: earning(59000) }, family);
  // 50, and 1,519 / 5,000 of the other 970.
  expect(result.stateRefundableCreditsAnnual).toBeCloseTo(344.69, 1);
});

test.each([
  [17, 190],
  [18, 0],
])("the saver's credit starts at 18: a filer of %i owes %i", async (age, tax) => {
  // 10% of 20,000 less 2,000 and 16,100.
  const { result } = await alone('TX', { age, jobs: earning(20000), expenses: itemsOf({ ira: 2000 }) });
  expect(result.federalAnnual).toBe(tax);
});
