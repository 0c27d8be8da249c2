import { describe, expect, test } from '@jest/globals';
import { ask, lineOf } from '../support/ask.ts';
import { inCents } from '../support/stub.ts';

const cost = (job) => ask('employer.cost', { taxYear: 2026, stateSlug: 'texas', annualSalary: 120_000, ...job });
const byMonth = ({ result }, field) => result.byMonth.map((month) => month[field]);

describe('a hire on 1 July', () => {
  // 60,000 of pay, 7.65% of it, 42 of FUTA, and 2.7% of 9,000.
  test.each([
    { hireDate: '2026-07-01' },
    { hireDate: '2026-07-01', frequency: 'semimonthly' },
    { payDate: '2026-07-01' },
    { payDate: '2026-07-15', frequency: 'semimonthly' },
  ])('costs half a year of pay and whole wage bases, given %j', async (dates) => {
    const answer = await cost(dates);
    expect(answer.result.totalCostAnnual).toBe(64_875);
    expect(byMonth(answer, 'totalCost')).toEqual([11_050, 10_765, 10_765, 10_765, 10_765, 10_765]);
  });

  test('has 13 biweekly checks and half of the benefits', async () => {
    const { result } = await cost({
      hireDate: '2026-07-01',
      frequency: 'biweekly',
      employer: { benefitsAnnual: 9000 },
    });
    expect(result).toMatchObject({ grossAnnual: 59_999.94, benefitsAnnual: 4500 });
  });
});

test('a hire in the middle of a month is paid for its days', async () => {
  expect(byMonth(await cost({ hireDate: '2026-11-16' }), 'gross')).toEqual([5000, 10_000]);
});

test('a hire of an earlier year costs the whole year, and one of a later year is refused', async () => {
  expect((await cost({ hireDate: '2019-03-04' })).result.totalCostAnnual).toBe(129_465);
  await expect(cost({ hireDate: '2027-03-04' })).rejects.toMatchObject({ fields: [{ field: 'hireDate' }] });
});

test.each([
  { raise: { date: '2026-10-01', fraction: '5%' } },
  { raise: { date: '2026-10-01', annualSalary: 126_000 } },
  { events: [{ date: '2026-10-01', annualSalary: 126_000 }] },
])('%j raises the last three months', async (raise) => {
  expect(byMonth(await cost(raise), 'gross').slice(8)).toEqual([10_000, 10_500, 10_500, 10_500]);
});

test('a raise by a fraction is of the pay that an earlier event left', async () => {
  const changes = {
    events: [{ date: '2026-03-01', annualSalary: 150_000 }],
    raise: { date: '2026-07-01', fraction: 0.04 },
  };
  expect(byMonth(await cost(changes), 'gross').slice(5, 7)).toEqual([12_500, 13_000]);
});

test.each([
  // 0.6% of 30,000, since 40 such salaries are over 437,500 a quarter.
  [
    'mctmt-zone-1',
    180,
    { stateSlug: 'NY', workLocality: 'Manhattan', hireDate: '2026-10-01', employer: { employees: 40 } },
  ],
  // $4 for each of three months.
  ['denver-business-privilege-tax', 12, { stateSlug: 'CO', workLocality: 'Denver', hireDate: '2026-10-16' }],
  // 0.9 cents for 13 weeks of 20 hours and 13 of 40.
  [
    'oregon-workers-benefit-fund',
    7.02,
    { stateSlug: 'OR', hireDate: '2026-07-01', hoursPerWeek: 20, events: [{ date: '2026-10-01', hoursPerWeek: 40 }] },
  ],
])('%s is %d for part of a year', async (id, amount, job) => {
  expect(lineOf(await cost(job), id).amount).toBe(amount);
});

test('Social Security stops in the month that reaches its wage base', async () => {
  const answer = await cost({ annualSalary: 600_000, lastPayDate: '2026-05-31' });
  // 184,500 is reached with 34,500 of April's pay.
  expect(byMonth(answer, 'totalTax').slice(2)).toEqual([3825, 2864, 725]);
});

test('an event that spells the state another way is no move, and keeps the place of work', async () => {
  const events = [{ date: '2026-07-01', stateSlug: 'missouri' }];
  const { lines } = await cost({ stateSlug: 'MO', workLocality: 'St. Louis', events });
  // 0.5% of the whole year's pay.
  expect(lines.find(({ category }) => category === 'local').amount).toBe(600);
});

describe('a move to another state', () => {
  // The wage bases are 9,000 in Texas, 7,000 in Florida, 78,200 in Washington and 44,000 in Minnesota.
  test.each([
    ['florida', 0],
    ['washington', 69_200],
    ['minnesota', 44_000],
  ])('leaves %s %d to tax after Texas has taxed its base', async (stateSlug, taxable) => {
    const answer = await cost({ events: [{ date: '2026-03-01', stateSlug }] });
    expect(lineOf(answer, 'texas-unemployment').amount).toBe(243);
    expect(lineOf(answer, `${stateSlug}-unemployment`).wageBase).toBe(taxable);
  });

  test("cites the source for a state that counts no other state's wages", async () => {
    const answer = await cost({ events: [{ date: '2026-03-01', stateSlug: 'iowa' }], explain: true });
    expect(JSON.stringify(answer)).toContain('No credit for wages that another state taxed');
  });

  test('and back again taxes no wages twice', async () => {
    const events = [
      { date: '2026-02-01', stateSlug: 'florida' },
      { date: '2026-06-01', stateSlug: 'texas' },
    ];
    const answer = await cost({ annualSalary: 36_000, events });
    // Texas taxes 3,000, Florida the 4,000 left of its base, and Texas the 2,000 left of its own.
    expect(['texas', 'florida'].map((state) => lineOf(answer, `${state}-unemployment`).wageBase)).toEqual([5000, 4000]);
  });

  // 42 of FUTA, and 1.5% of the 4,000 or 3,000 of its wages that were paid in California.
  test.each([
    ['texas', 'california', 102],
    ['california', 'texas', 87],
  ])("from %s to %s bears the FUTA credit reduction on California's wages alone", async (from, to, futa) => {
    const answer = await cost({
      annualSalary: 36_000,
      stateSlug: from,
      events: [{ date: '2026-02-01', stateSlug: to }],
    });
    expect(answer.result.futaAnnual).toBe(futa);
    expect(Math.min(...byMonth(answer, 'totalTax'))).toBeGreaterThan(0);
  });
});

test.each([
  [{}, 4800],
  [{ pretax401kPct: 0.03 }, 3600],
])('a match of 4%% with %j costs %d', async (worker, match) => {
  expect((await cost({ ...worker, employer: { match: '4%' } })).result.matchAnnual).toBe(match);
});

test.each([
  { stateSlug: 'washington', workLocality: 'Seattle', annualSalary: 333_333.33, employer: { payrollAnnual: 9e7 } },
  {
    stateSlug: 'colorado',
    workLocality: 'Denver',
    payDate: '2026-01-02',
    frequency: 'biweekly',
    employer: { match: 0.04 },
  },
])('the months add up to the year for %j', async (job) => {
  const answer = await cost(job);
  expect(inCents(byMonth(answer, 'totalCost'))).toBe(inCents([answer.result.totalCostAnnual]));
  expect(Math.min(...byMonth(answer, 'totalTax'))).toBeGreaterThan(0);
});
