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

test.each([
  // 5% of 30,000, less the whole 2,000 and a third of the 4,400 exemption.
  [30000, { pension: 60000 }, 1326.67],
  // 5% of 10,000, less the 765 paid on those wages and 10/70 of the exemption.
  [10000, { self_employment: 60000 }, 430.32],
])("Massachusetts deducts a nonresident's FICA tax on its own wages of %i", async (wages, income, tax) => {
  expect(await stateTax('NH', { worksIn: 'MA', wages, income })).toBe(tax);
});

test('after a move, a city taxes all of the other income from the days lived there', async () => {
  const events = [{ date: '2026-07-01', homeStateSlug: 'NJ' }];
  const jobs = [{ annualSalary: 120000, frequency: 'monthly', stateSlug: 'NY', events }];
  const { result } = await alone('NY', { jobs, income: itemsOf({ long_term_gain: 365000 }) }, { locality: 'NYC' });
  // New York taxes 120,000 of wages and 181 days' gains. Of that 301,000, the city has all but the later 60,000.
  const taxable = (477000 * 301) / 485;
  expect(result.localAnnual).toBeCloseTo(((1813.17 + 0.03876 * (taxable - 50000)) * 241) / 301, 1);
});

test.each([
  ['MI', 'Detroit', { interest: 9000 }, true],
  ['MI', 'Detroit', { self_employment: 9000 }, false],
  ['NY', 'NYC', { interest: 9000 }, false],
])('%s, %s, with %j: says that local tax is on earnings only: %s', async (state, locality, income, says) => {
  const { assumed } = await alone(state, { jobs: earning(60000), income: itemsOf(income) }, { locality });
  expect(assumed.includes('LOCAL_TAX_ON_EARNINGS_ONLY')).toBe(says);
});

test.each([
  ['GA', 70, true],
  ['GA', 40, false],
  ['KY', 40, true],
  ['VA', 40, true],
  ['OH', 40, false],
  ['NY', 70, false],
])("in %s at age %i, says whose a couple's interest is taken to be: %s", async (homeStateSlug, age, says) => {
  const people = [{ age, jobs: earning(90000) }, { age }];
  const couple = { homeStateSlug, filingStatus: 'married', people, interestIncome: 20000 };
  expect((await ask('household.estimate', couple)).assumed.includes('INTEREST_OWNER_ASSUMED')).toBe(says);
});

test.each([
  ['NJ', { property_tax: 14000 }, true],
  ['NC', { mortgage_interest: 20000 }, true],
  ['NC', { mortgage_interest: 2000 }, false],
])('a separate return in %s with %j warns of shared limits: %s', async (state, expenses, warns) => {
  const person = { jobs: earning(90000), expenses: itemsOf(expenses) };
  const { text } = await alone(state, person, { filingStatus: 'separate' });
  expect(text.includes('spouses who file separately must share')).toBe(warns);
});

test.each([4000, 20000])("in Pennsylvania, a loss of %i does not offset the other spouse's gain", async (loss) => {
  const people = [10000, -loss].map((gain) => ({ jobs: earning(50000), income: itemsOf({ long_term_gain: gain }) }));
  const { result } = await ask('household.estimate', { homeStateSlug: 'PA', filingStatus: 'married', people });
  // 3.07% of 110,000.
  expect(result.stateAnnual).toBe(3377);
});

test("on a separate return, California's credit for age falls by 6 for each 1,250", async () => {
  const taxAt = async (age) =>
    (await alone('CA', { age, income: itemsOf({ interest: 273278 }) }, { filingStatus: 'separate' })).result
      .stateAnnual;
  // 12,500 above the threshold is ten steps, which leave 98 of the 158.
  expect((await taxAt(60)) - (await taxAt(70))).toBeCloseTo(98, 2);
});

test("a freelancer in New York City is warned of the city's business tax", async () => {
  const { text } = await alone('NY', { income: itemsOf({ self_employment: 180000 }) }, { locality: 'NYC' });
  expect(text).toContain('unincorporated business tax');
});

test('Massachusetts deducts the FICA tax of a spouse whose loss is more than their wages', async () => {
  const people = [{ jobs: earning(30000), income: itemsOf({ self_employment: -35000 }) }, { jobs: earning(90000) }];
  const { result } = await ask('household.estimate', { homeStateSlug: 'MA', filingStatus: 'married', people });
  // 5% of 85,000, less 2,000 for each spouse and the exemption of 8,800.
  expect(result.stateAnnual).toBe(3610);
});

test('after a move, a city allows all of the loss from the days lived there', async () => {
  const events = [{ date: '2026-07-01', homeStateSlug: 'NJ' }];
  const jobs = [{ annualSalary: 120000, frequency: 'monthly', stateSlug: 'NY', events }];
  const { result } = await alone('NY', { jobs, income: itemsOf({ active_business: -36500 }) }, { locality: 'NYC' });
  // New York taxes 120,000 of wages less 181 days' loss. Of that 101,900, the city has all but the later 60,000.
  const taxable = 101900 - 8000;
  expect(result.localAnnual).toBeCloseTo(((1813.17 + 0.03876 * (taxable - 50000)) * 419) / 1019, 1);
});

test('a local rate with no place is not called by a name', async () => {
  const { text } = await alone(
    'OH',
    { jobs: earning(60000), income: itemsOf({ interest: 9000 }) },
    { localRate: 0.02 },
  );
  expect(text).toContain('Local tax at the rate given is figured on wages');
});
