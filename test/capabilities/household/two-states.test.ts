import { describe, expect, it } from '@jest/globals';
import { lineOf, noteOf } from '../../support/ask.ts';
import { amountsByLine, askEstimate, askHousehold, earning, refusalOf } from './ask-household.ts';

const at = (stateSlug, annualSalary = 100_000, more = {}) => ({ stateSlug, annualSalary, ...more });

const single = (homeStateSlug, jobs, more = {}) =>
  askHousehold({ filingStatus: 'single', homeStateSlug, people: [earning(...jobs)], ...more });

/** Each state's income tax, and all local tax. */
const taxesOf = (answer) => ({ ...amountsByLine(answer, 'state'), local: answer.result.localAnnual });

const taxes = (byState, local = 0) => ({
  ...Object.fromEntries(Object.entries(byState).map(([state, amount]) => [`${state} income tax`, amount])),
  local,
});

// Philadelphia's rates change on 1 July: 3.74% then 3.735% for residents, and 3.43% then 3.425% for others.
const overTheYear = (before, after) => Math.round(((before * 181 + after * 184) / 365) * 100) / 100;
const PHILADELPHIA = { resident: overTheYear(3740, 3735), commuter: overTheYear(3430, 3425) };
const less = (amount, credit) => Math.round((amount - credit) * 100) / 100;

// Each expected value is arithmetic on the resident taxes of the liability reference cases.
describe('a single worker across a state line', () => {
  it.each([
    [
      'New Jersey to New York City',
      'NJ',
      [at('NY', 100_000, { workLocality: 'NYC' })],
      {},
      taxes({ 'New Jersey': 0, 'New York': 4859.75 }),
    ],
    [
      'New Jersey, 60% in New York',
      'NJ',
      [at('NY', 60_000), at('NJ', 40_000)],
      {},
      taxes({ 'New Jersey': 1672.02, 'New York': 2915.85 }),
    ],
    ['Connecticut to New York', 'CT', [at('NY')], {}, taxes({ Connecticut: 115.25, 'New York': 4859.75 })],
    [
      'New York City to New Jersey',
      'NY',
      [at('NJ')],
      { locality: 'NYC' },
      taxes({ 'New York': 679.7, 'New Jersey': 4180.05 }, 3441.09),
    ],
    ['Virginia to DC', 'VA', [at('DC')], {}, taxes({ Virginia: 4935.9 })],
    ['Maryland to DC', 'MD', [at('DC')], { locality: 'Montgomery' }, taxes({ Maryland: 4384 }, 2988.8)],
    [
      'Maryland to Delaware',
      'MD',
      [at('DE')],
      { locality: 'Montgomery' },
      taxes({ Maryland: 0, Delaware: 5259 }, 2113.8),
    ],
    ['Pennsylvania to New Jersey', 'PA', [at('NJ')], {}, taxes({ Pennsylvania: 3070 })],
    [
      'New Jersey to Philadelphia',
      'NJ',
      [at('PA', 100_000, { workLocality: 'Philadelphia' })],
      {},
      taxes({ 'New Jersey': less(4180.05, PHILADELPHIA.commuter) }, PHILADELPHIA.commuter),
    ],
    [
      'Philadelphia to Wilmington',
      'PA',
      [at('DE', 100_000, { workLocality: 'Wilmington' })],
      { locality: 'Philadelphia' },
      taxes({ Pennsylvania: 0, Delaware: 5259 }, PHILADELPHIA.resident),
    ],
    ['New Hampshire to Massachusetts', 'NH', [at('MA')], {}, taxes({ 'New Hampshire': 0, Massachusetts: 4680 })],
    [
      'New Hampshire, 60% in Massachusetts',
      'NH',
      [at('MA', 60_000), at('NH', 40_000)],
      {},
      taxes({ 'New Hampshire': 0, Massachusetts: 2768 }),
    ],
    ['Washington to Oregon', 'WA', [at('OR')], {}, taxes({ Washington: 0, Oregon: 7147.75 })],
    [
      'Washington, 60% in Oregon',
      'WA',
      [at('OR', 60_000), at('WA', 40_000)],
      {},
      taxes({ Washington: 0, Oregon: 4161.05 }),
    ],
    [
      'Kansas to Kansas City',
      'KS',
      [at('MO', 80_000, { workLocality: 'Kansas City' })],
      {},
      taxes({ Kansas: 103.47, Missouri: 2760.84 }, 800),
    ],
    ['Missouri to Kansas', 'MO', [at('KS', 80_000)], {}, taxes({ Missouri: 0, Kansas: 3664.31 })],
    ['Arizona to California, a reverse credit', 'AZ', [at('CA')], {}, taxes({ Arizona: 2097.5, California: 2813.36 })],
    [
      'Tennessee, half in Virginia',
      'TN',
      [at('VA', 50_000), at('TN', 50_000)],
      {},
      taxes({ Tennessee: 0, Virginia: 2339.2 }),
    ],
  ])('%s', async (_, home, jobs, more, expected) => {
    expect(taxesOf(await single(home, jobs, more))).toEqual(expected);
  });

  it.each([undefined, 'weekly', 'semimonthly', 'monthly'])(
    'moves from Texas to California on 1 July, with 50,000 earned in each: %s',
    async (frequency) => {
      const events = [{ date: '2026-07-01', stateSlug: 'CA', homeStateSlug: 'CA' }];
      const { result } = await single('TX', [{ annualSalary: 100_000, frequency, events }]);

      expect(result.stateAnnual).toBeCloseTo(2455.43, 1);
      // A raise is earned in California, so it bears disability insurance and the state's tax beside the federal.
      expect(result.marginalRate).toBeGreaterThan(0.22 + 0.0765 + 0.013 + 0.05);
    },
  );

  it("owes Arizona what California's smaller tax leaves, although Arizona withholds nothing", async () => {
    const answer = await single('CA', [at('AZ', 50_000)], { filingStatus: 'hoh', children: 2 });

    // 2.5% of (50,000 - 24,150), less 125 for each child. California's exemption credits cover all of its tax.
    expect(taxesOf(answer)).toEqual(taxes({ California: 0, Arizona: 396.25 }));
  });

  it("has Maryland's nonresident rate credited as a state tax, where a city's would not be", async () => {
    expect(taxesOf(await single('DE', [at('MD')]))).toEqual(taxes({ Delaware: 0, Maryland: 4384 }, 2101.5));
  });

  it('pays the contributions of the state of work alone', async () => {
    const contributions = async (home, work) =>
      Object.values(amountsByLine(await single(home, [at(work)]), 'statePayroll'));

    expect((await contributions('PA', 'NJ')).reduce((a, b) => a + b)).toBeCloseTo(190.4 + 190 + 230, 2);
    expect(await contributions('WA', 'OR')).toEqual([600, 100, 18.72]);
  });

  it("owes Oregon's transit tax as its resident, wherever the work is", async () => {
    const { lines } = await single('OR', [at('ID')]);

    expect(lines.filter(({ category }) => category === 'statePayroll')).toMatchObject([
      { id: 'oregon-transit', amount: 100 },
    ]);
  });

  it("pays Maryland's nonresident rate in place of a county's", async () => {
    // 2.25% of the 93,400 that Maryland taxes.
    expect((await single('FL', [at('MD')])).result).toMatchObject({ stateAnnual: 4384, localAnnual: 2101.5 });
  });
});

describe('the annual estimate', () => {
  it('charges a Virginian who works in DC only Virginia tax, and says why', async () => {
    const answer = await askEstimate({ stateSlug: 'DC', homeStateSlug: 'VA', annualSalary: 120_000 });

    expect(answer.result.stateAnnual).toBe(6085.9);
    expect(answer.text).toContain('Virginia income tax: $6,085.90');
    expect(answer.assumed).toContain('RECIPROCITY_ASSUMED');
    expect(answer.assumed).not.toContain('LIVES_IN_WORK_STATE');
  });
});

describe('remote work', () => {
  const remote = (stateSlug, employerStateSlug) => askEstimate({ stateSlug, employerStateSlug, annualSalary: 100_000 });

  it("is taxed by New York's convenience rule, and credited at home", async () => {
    const [texan, neighbour] = [await remote('TX', 'NY'), await remote('CT', 'NY')];

    expect(texan.result).toMatchObject({ stateAnnual: 4859.75, statePayrollAnnual: 0 });
    expect(texan.assumed).toContain('CONVENIENCE_RULE_APPLIED');
    expect(amountsByLine(neighbour, 'state')).toEqual({
      'Connecticut income tax': 115.25,
      'New York income tax': 4859.75,
    });
    expect(neighbour.warned).not.toContain('REMOTE_CREDIT_UNCERTAIN');
  });

  it('warns where the home state may refuse that credit', async () => {
    expect((await remote('VT', 'NY')).warned).toContain('REMOTE_CREDIT_UNCERTAIN');
  });

  it.each([
    ['California has no such rule', 'TX', 'CA', ['Texas']],
    ['reciprocity comes first', 'NJ', 'PA', ['New Jersey']],
    ["New Jersey's rule spares Texans", 'TX', 'NJ', ['Texas']],
    ["New Jersey's rule reaches New Yorkers", 'NY', 'NJ', ['New York', 'New Jersey']],
  ])('%s', async (_, home, office, states) => {
    expect(Object.keys(amountsByLine(await remote(home, office), 'state'))).toEqual(
      states.map((name) => `${name} income tax`),
    );
  });

  it("warns of Nebraska's rule, which turns on days spent there", async () => {
    const answer = await remote('TX', 'NE');

    expect(answer.result.stateAnnual).toBe(0);
    expect(noteOf(answer, 'CONVENIENCE_RULE_NOT_APPLIED')).toContain('more than 7 days');
  });
});

describe('a couple with one spouse across the line', () => {
  const couple = (home, work) =>
    askHousehold({
      filingStatus: 'married',
      homeStateSlug: home,
      people: [earning(at(work, 60_000)), earning(40_000)],
    });

  it("pays New York's share of the tax on both incomes", async () => {
    // 668.85 + 283.80 + 221.45 + 5.4% of 56,050 on the 83,950 left after the deduction, times 60%.
    expect(taxesOf(await couple('TX', 'NY'))['New York income tax']).toBe(2520.48);
  });

  it('is warned where no source confirms the limit that set the credit', async () => {
    expect(noteOf(await couple('LA', 'MN'), 'DOUBTFUL_FIGURE')).toContain('Louisiana follows the usual rule');
    expect((await single('LA', [at('MN')])).warned).not.toContain('DOUBTFUL_FIGURE');
  });
});

describe('a part-year resident', () => {
  const moving = async (from, to) => {
    const events = [{ date: '2026-07-01', stateSlug: to, homeStateSlug: to }];
    return taxesOf(await single(from, [{ annualSalary: 120_000, frequency: 'monthly', events }]));
  };

  it("moves with the whole household, and pays each state's weekly contribution for the weeks there", async () => {
    const job = { annualSalary: 120_000, frequency: 'monthly' };
    const mover = { ...job, events: [{ date: '2026-07-01', homeStateSlug: 'NY' }] };
    const answer = await askHousehold({
      filingStatus: 'married',
      homeStateSlug: 'TX',
      people: [earning(mover), earning(job)],
    });

    // Two people for 26 weeks at 60 cents.
    expect(lineOf(answer, 'new-york-disability').amount).toBe(31.2);
    expect(lineOf(answer, 'state-income-tax').wageBase).toBe(120_000);
  });

  it('cannot be paid in one check for the year', async () => {
    const job = { annualSalary: 100_000, frequency: 'annual', events: [{ date: '2026-07-01', homeStateSlug: 'CA' }] };

    expect((await refusalOf(single('TX', [job])))['people[0].jobs[0].frequency']).toContain("such as 'monthly'");
  });

  it('stays at home when only the work moves, and is told so', async () => {
    const answer = await single('CA', [{ annualSalary: 104_000, events: [{ date: '2026-07-01', stateSlug: 'TX' }] }]);

    expect(lineOf(answer, 'state-income-tax').wageBase).toBe(104_000);
    expect(answer.assumed).toContain('HOME_UNCHANGED');
  });

  it("has Massachusetts's exemption by days, and its FICA deduction in full", async () => {
    // 5% of (60,000 - 2,000 - 4,400 x 184 / 365).
    expect((await moving('TX', 'MA'))['Massachusetts income tax']).toBe(2789.1);
  });

  it("puts only the period's income through New Jersey's rates, and owes nothing twice", async () => {
    // New Jersey: 717.50 + 5.525% of (60,000 - 500 - 40,000). Pennsylvania: 3.07% of 60,000.
    expect(await moving('NJ', 'PA')).toEqual(taxes({ 'New Jersey': 1794.88, Pennsylvania: 1842 }));
  });
});

it('does not warn that a move came after the last check of a job that had ended', async () => {
  const move = { date: '2026-05-01', homeStateSlug: 'california' };
  const answer = await single('illinois', [
    at('illinois', 84_000, { frequency: 'monthly', lastPayDate: '2026-04-30' }),
    at('california', 120_000, { frequency: 'monthly', payDate: '2026-05-31', events: [move] }),
  ]);

  expect(answer.state.slug).toBe('california');
  expect(answer.warnings.map(({ code }) => code)).not.toContain('EVENT_AFTER_LAST_CHECK');
});
