// Every question reads the one description of the household.
import { expect, test } from '@jest/globals';
import { execute } from '../../capabilities/execute.ts';
import { findCapability } from '../../capabilities/registry.ts';
import { firstValues, retyped } from '../../web/playground/form/tax-year.ts';
import { draftIn, linkTo } from '../../web/playground/links.ts';
import { QUESTION_IDS } from '../../web/playground/questions.ts';
import { COUPLE, fillIn, livingIn, tables } from './support/form.ts';

const tool = async (id, inputs) => (await execute(findCapability(id), inputs, tables)).content.result;
const PARENTS = { ...COUPLE, stateSlug: 'new-jersey', children: '2' };
const MOVE = { ...livingIn('new-york', 'NYC'), event1: 'move', 'event1.stateSlug': 'texas' };

function opened(link, today = '2026-06-12') {
  const [, question, query] = /\/(\w+)\?(.*)/.exec(link);
  return draftIn({ details: [question], query: new URLSearchParams(query) }, tables, today);
}

test('a blank Step 3 claims nothing, and the offer claims the children once', async () => {
  const { result, offer } = await fillIn('household', PARENTS);
  const people = [120_000, 80_000].map((annualSalary) => ({ jobs: [{ annualSalary }] }));
  const expected = await tool('household.estimate', {
    filingStatus: 'married',
    homeStateSlug: 'NJ',
    children: 2,
    people,
  });
  expect(result.settlement).toEqual(expected.settlement);
  expect(Math.round(result.settlement.federal.balanceDue)).toBe(6660);
  expect(offer.button).toMatchObject({ entry: 'w4.dependentCredits', text: '4,400' });
  expect((await fillIn('household', { ...PARENTS, [offer.button.entry]: offer.button.text })).offer).toBeUndefined();
});

test("the offer has the tax year's credit, and heeds the income limit", async () => {
  const credit = async (changes) => (await fillIn('stub', { ...PARENTS, ...changes })).offer?.button.text;
  expect(await credit({ calculation_version: '2027.3.0', payDate: '2027-03-12' })).toBe('4,600');
  expect(await credit({ 'w4.exempt': 'yes' })).toBeUndefined();
  // 50 dollars go for each 1,000 of income over 400,000.
  expect([await credit({ salary: '340k' }), await credit({ salary: '500k' })]).toEqual(['3,400', undefined]);
});

test('entering the advice leaves the couple even', async () => {
  const { forms } = (await fillIn('w4', { ...PARENTS, adviceFrom: '2026-01-01' })).result;
  const entered = ['', 'spouseJob.'].flatMap((keys, job) =>
    Object.entries(forms[job]).map(([line, value]) => [`${keys}w4.${line}`, value === true ? 'yes' : `${value || ''}`]),
  );
  const { federal } = (await fillIn('household', { ...PARENTS, ...Object.fromEntries(entered) })).result.settlement;
  expect(federal.refund + federal.balanceDue).toBeLessThan(52);
});

test('the advice starts at the next payday, and counts the checks before it', async () => {
  const bonus = { event1: 'bonus', 'event1.amount': '9k', 'event1.date': '2026-03-01' };
  const typed = { ...COUPLE, ...bonus, 'spouseJob.frequency': 'monthly', adviceFrom: '2026-10-05' };
  const { jobs, settlement } = (await fillIn('w4', typed)).result;
  expect(jobs.map(({ from, checksLeft }) => [from, checksLeft])).toEqual([
    ['2026-10-16', 6],
    ['2026-10-31', 3],
  ]);
  expect(settlement.before.federal.balanceDue).toBeCloseTo(
    (await fillIn('household', typed)).result.settlement.federal.balanceDue,
    0,
  );

  const late = await fillIn('w4', { ...typed, adviceFrom: '2026-12-30' });
  expect(late.result.jobs).toMatchObject([{ checksLeft: 0 }, { from: '2026-12-31', checksLeft: 1 }]);
  expect(await fillIn('w4', { adviceFrom: '2026-12-30' })).toMatchObject({
    answer: undefined,
    awaited: 'No payday is left in 2026',
    offer: { button: { entry: 'calculation_version', text: '2027.3.0' } },
  });
});

test("in a year that is over, no W-4 is advised, and next year's starts at the next payday", async () => {
  const today = '2027-03-10';
  const lastYear = { ...firstValues(tables, today, '2026.3.0'), frequency: 'monthly' };
  const { awaited, offer } = await fillIn('w4', lastYear);
  expect(awaited).toBe('No payday is left in 2026');
  const { jobs } = (await fillIn('w4', retyped(lastYear, offer.button.entry, offer.button.text, tables, today))).result;
  expect(jobs).toMatchObject([{ from: '2027-03-31', checksLeft: 10 }]);
});

test.each([
  ['a job with pay so far', '2026-12-31', '2027-01-01', { salary: '104k', 'ytd.gross': '100k' }],
  ['a pension', '2026-12-01', '2026-12-02', { payType: 'none', 'income.pension': '80k' }],
])('%s gets W-4 advice on %s, and none for that year on %s', async (_, lastDay, tooLate, typed) => {
  const on = (today) => fillIn('w4', { ...firstValues(tables, today, '2026.3.0'), ...typed });
  expect((await on(lastDay)).result.jobs).toMatchObject([{ from: lastDay, checksLeft: 1 }]);
  expect(await on(tooLate)).toMatchObject({ answer: undefined, awaited: 'No payday is left in 2026' });
});

test("a pension's form starts with next month's payment", async () => {
  const typed = { ...firstValues(tables, '2026-06-10', '2026.3.0'), payType: 'none', 'income.pension': '80k' };
  expect((await fillIn('w4', typed)).result.jobs).toMatchObject([{ form: 'W-4P', from: '2026-07-01', checksLeft: 6 }]);
});

test.each([
  [{}, false],
  [{ lastPayDate: '' }, false],
  [{ event1: 'raise', 'event1.annualSalary': '160k' }, true],
  [{ job2: '', 'job2.salary': '9k', 'job2.lastPayDate': '2026-06-26' }, true],
  [{ 'ytd.gross': '70k' }, true],
  // With no pay from a job, the form has no place to remove these.
  [{ payType: 'none', 'income.pension': '80k', 'ytd.gross': '70k', lastPayDate: '2026-06-26' }, false],
])("with %j, next year is not offered until this year's entries are removed: %j", async (typed, isSaid) => {
  const { offer } = await fillIn('w4', { ...firstValues(tables, '2027-01-02', '2026.3.0'), ...typed });
  expect(offer.reason.includes('remove what happened only in 2026')).toBe(isSaid);
  expect(offer.button === undefined).toBe(isSaid);
});

test("a link that names a release and no pay date gets a check from that release's year", async () => {
  const { typed } = opened('#playground/stub?form=2&calculation_version=2027.3.0');
  expect((await fillIn('stub', typed)).answer.tables.version).toBe('2027.3.0');
});

test('the tax year holds for every question, whether it is chosen or follows a pay date', async () => {
  const start = {
    ...firstValues(tables, '2026-06-12'),
    'actual.net': '1',
    event1: 'bonus',
    'event1.amount': '5k',
    'event1.date': '2026-03-01',
  };
  const chosen = retyped(start, 'calculation_version', '2027.3.0', tables, '2026-06-12');
  expect(retyped(start, 'payDate', '2027-01-15', tables, '2026-06-12')).toEqual(chosen);
  for (const question of QUESTION_IDS) expect((await fillIn(question, chosen)).answer.tables.version).toBe('2027.3.0');
});

test.each([
  ['weekly', 52],
  ['biweekly', 26],
  ['semimonthly', 24],
  ['monthly', 12],
])('a whole year of %s pay has %d checks, and no refund', async (frequency, checks) => {
  for (const calculation_version of ['2026.3.0', '2027.3.0']) {
    const { result } = await fillIn('year', { stateSlug: 'texas', frequency, calculation_version });
    expect([result.checks.length, result.settlement.federal.refund < 1]).toEqual([checks, true]);
  }
});

test("a year's bonus is in no one check, and one check's is in no year", async () => {
  const typed = { 'earnings.bonus': '10k', 'earnings.tips': '100', 'check.earnings.bonus': '500' };
  const stub = await fillIn('stub', typed);
  expect([stub.result.gross, stub.leftOut]).toEqual([3600, ['Bonus']]);
  expect((await fillIn('estimate', typed)).result.grossAnnual).toBe(78_000 + 10_000 + 2600);
});

test('a move asks whether the work moves, and a stub after it follows', async () => {
  expect((await fillIn('year', MOVE)).complaints).toMatchObject([{ entry: { key: 'event1.work' } }]);
  for (const [work, isTaxed] of [
    ['moves', false],
    ['stays', true],
  ]) {
    const typed = { ...MOVE, 'event1.work': work };
    const { checks } = (await fillIn('year', typed)).result;
    expect([checks[0].local > 0, checks.at(-1).local, checks.at(-1).state > 0]).toEqual([true, 0, isTaxed]);
    for (const { payDate, net } of [checks[0], checks[15]])
      expect((await fillIn('stub', { ...typed, payDate })).result.net).toBe(net);
  }
});

const SECOND_MOVE = { event2: 'move', 'event2.date': '2026-09-01', 'event2.work': 'stays' };

test.each([
  // Detroit taxes a nonresident's 3,000 at 1.2%, and Lansing taxes a resident's at 1%.
  ['the home leaves the state', { 'event1.stateSlug': 'texas', 'event1.work': 'stays' }, 36],
  ['the work follows the home', { 'workLocality.michigan': 'Detroit', 'event1.locality.michigan': 'Lansing' }, 30],
  // Lansing taxes a nonresident's at 0.5%.
  [
    'a second move leaves the work where the first took it',
    {
      'event1.locality.michigan': 'Lansing',
      ...SECOND_MOVE,
      'event2.stateSlug': 'michigan',
      'event2.locality.michigan': 'none',
    },
    15,
  ],
])('a stub and the year agree on the local tax after %s', async (_, changes, local) => {
  const move = { event1: 'move', 'event1.stateSlug': 'michigan', 'event1.work': 'moves' };
  const typed = { ...livingIn('michigan', 'Detroit'), ...move, ...changes };
  const last = (await fillIn('year', typed)).result.checks.at(-1);
  const stub = (await fillIn('stub', { ...typed, payDate: last.payDate })).result;
  expect([last.local, stub.local]).toEqual([local, local]);
});

test('a move within a state asks for the new place, since a blank would keep the old one', async () => {
  const { complaints } = await fillIn('stub', { ...MOVE, 'event1.stateSlug': 'new-york', 'event1.work': 'moves' });
  expect(complaints).toMatchObject([{ entry: { key: 'event1.locality.new-york' } }]);
});

test.each(['', '2026-11-13'])(
  'a move between two jobs is not said to be left out, if the second ends on %j',
  async (end) => {
    const jobs = { lastPayDate: '2026-03-20', job2: '', 'job2.salary': '90k', 'job2.stateSlug': 'texas' };
    const typed = { ...MOVE, ...jobs, 'job2.lastPayDate': end, 'event1.work': 'stays', 'event1.job2.work': 'stays' };
    const { warnings } = (await fillIn('household', typed)).answer;
    expect(warnings.map(({ code }) => code)).not.toContain('EVENT_AFTER_LAST_CHECK');
  },
);

test.each(['2026-03-20', '2026-11-13'])(
  'beside a Form W-2, a move is counted and not said to be left out, if the other job ends on %s',
  async (lastPayDate) => {
    const w2 = { job2: '', 'job2.payType': 'w2', 'job2.w2.box1': '25k', 'job2.stateSlug': 'texas' };
    const typed = { ...MOVE, ...w2, salary: '100k', lastPayDate, 'event1.work': 'stays', 'event1.job2.work': 'stays' };
    const { answer, result } = await fillIn('household', typed);
    expect(answer.warnings.map(({ code }) => code)).not.toContain('EVENT_AFTER_LAST_CHECK');
    const date = '2026-07-01';
    const stays = lastPayDate > date ? { workLocality: 'NYC' } : {};
    const jobs = [
      { annualSalary: 100_000, stateSlug: 'NY', lastPayDate, events: [{ date, homeStateSlug: 'TX', ...stays }] },
      { w2: { box1: 25_000 }, stateSlug: 'TX' },
    ];
    const home = { filingStatus: 'single', homeStateSlug: 'NY', locality: 'NYC' };
    expect(result.settlement).toEqual((await tool('household.estimate', { ...home, people: [{ jobs }] })).settlement);
  },
);

test("a raise does not pass to the spouse's job when its own job ends", async () => {
  const { additions } = (await fillIn('stub', COUPLE)).form.find(({ title }) => title === 'Changes during the year');
  const raise = { ...additions.find(({ label }) => label === 'A raise').sets, 'event1.annualSalary': '150k' };
  expect(await fillIn('household', { ...COUPLE, ...raise, payType: 'none' })).toMatchObject({
    result: { grossAnnual: 80_000 },
    leftOut: ['A raise'],
  });
});

test('a bonus from before the next check is not paid again, and the answer says so', async () => {
  const typed = { 'ytd.gross': '33k', nextPayDate: '2026-06-19', event1: 'bonus', 'event1.amount': '10k' };
  const firstCheck = async (date) => {
    const { result, leftOut } = await fillIn('year', { ...typed, 'event1.date': date });
    return [result.checks[0].gross, leftOut];
  };
  expect(await firstCheck('2026-06-15')).toEqual([3000, ['A bonus']]);
  expect(await firstCheck('2026-06-19')).toEqual([13_000, []]);
});

test("a couple enters a move, and a raise in the spouse's hourly wage", async () => {
  const spouse = { 'spouseJob.payType': 'hourly', 'spouseJob.wage': '25', 'event1.spouseJob.work': 'moves' };
  const raise = { event2: 'raise', 'event2.job': 'spouseJob', 'event2.wage': '27' };
  const typed = { ...COUPLE, ...MOVE, 'event1.work': 'stays', ...spouse, ...raise };
  const date = '2026-07-01';
  const wage = { grossPerPeriod: 25, payType: 'hourly', frequency: 'biweekly' };
  const expected = await tool('household.estimate', {
    filingStatus: 'married',
    homeStateSlug: 'NY',
    locality: 'NYC',
    people: [
      { jobs: [{ stateSlug: 'NY', annualSalary: 120_000, events: [{ date, homeStateSlug: 'TX' }] }] },
      { jobs: [{ ...wage, events: [{ date, grossPerPeriod: 27 }] }] },
    ],
  });
  for (const question of ['household', 'estimate']) expect((await fillIn(question, typed)).result).toEqual(expected);
  const stub = await fillIn('stub', { ...typed, job: 'spouseJob', payDate: '2026-08-07' });
  expect([stub.result.gross, stub.result.state]).toEqual([27 * 80, 0]);
  expect((await fillIn('year', typed)).isPartOfReturn).toBe(true);
});

test.each([{ payType: 'none' }, { salary: '' }])(
  'someone with only a business gets an answer, with %j',
  async (pay) => {
    const typed = { stateSlug: 'texas', 'income.self_employment': '60k', ...pay };
    const expected = await tool('household.estimate', {
      filingStatus: 'single',
      homeStateSlug: 'TX',
      people: [{ selfEmploymentIncome: 60_000 }],
    });
    for (const question of ['estimate', 'household']) expect((await fillIn(question, typed)).result).toEqual(expected);
    expect(JSON.stringify((await fillIn('household', typed)).answer.assumptions)).not.toContain('Ignored');
    expect((await fillIn('stub', typed)).awaited).toMatch(/needs a job/);
  },
);

test("a spouse's job stays the spouse's when the filer has none, and is said to be off a separate return", async () => {
  const { answer } = await fillIn('household', { ...COUPLE, payType: 'none' });
  expect(answer.inputs.people).toMatchObject([{}, { jobs: [{ annualSalary: 80_000 }] }]);
  expect(await fillIn('household', { ...COUPLE, filingStatus: 'separate' })).toMatchObject({
    hasUncountedSpouse: true,
    leftOut: ["Spouse's job"],
    result: { grossAnnual: 120_000 },
  });
});

test("a W-2, ages, other income, expenses and payments give the tool's figures", async () => {
  const w2 = {
    'w2.box1': '60k',
    'w2.box2': '4,000',
    'w2.box12.D': '3,000',
    'w2.state1.wages': '60k',
    'w2.state1.tax': '2,500',
  };
  const people = {
    children: '1',
    'child1.age': '4',
    otherDependents: '1',
    'dependent1.age': '20',
    'dependent1.student': 'yes',
  };
  const income = { 'income.pension': '9k', 'income.pension.federal': '900', 'spouse.income.long_term_gain': '-2,000' };
  const expenses = {
    'expenses.tuition': '4k',
    'expenses.tuition-2': '1k',
    payment1: '',
    'payment1.amount': '500',
    'payment1.date': '2026-04-15',
  };
  const typed = {
    stateSlug: 'illinois',
    filingStatus: 'married',
    payType: 'w2',
    ...w2,
    ...people,
    ...income,
    ...expenses,
  };
  const expected = await tool('household.estimate', {
    filingStatus: 'married',
    homeStateSlug: 'IL',
    dependents: [{ age: 4 }, { age: 20, student: true }],
    estimatedPayments: [{ date: '2026-04-15', amount: 500 }],
    people: [
      {
        jobs: [
          { w2: { box1: 60_000, box2: 4000, box12: { D: 3000 }, states: [{ name: 'IL', wages: 60_000, tax: 2500 }] } },
        ],
        income: [{ kind: 'pension', amount: 9000, withheld: { federal: 900 } }],
        expenses: [4000, 1000].map((amount) => ({ kind: 'tuition', amount })),
      },
      { income: [{ kind: 'long_term_gain', amount: -2000 }] },
    ],
  });
  expect((await fillIn('household', typed)).result).toEqual(expected);
});

test("a Form W-4's own status changes the checks, and leaves the year's tax as it is", async () => {
  const typed = { stateSlug: 'texas', filingStatus: 'married', 'w4.filingStatus': 'single' };
  // Withheld as single, $3,000 every two weeks has 320.38 of federal tax.
  expect((await fillIn('stub', typed)).result.federal).toBe(320.38);
  expect((await fillIn('year', typed)).isPartOfReturn).toBe(true);
  // The joint return's tax on 78,000 less 32,200 is 2,480 and 12% of 21,000.
  const { federal } = (await fillIn('household', typed)).result.settlement;
  expect([federal.liability, Math.round(federal.withheld)]).toEqual([5000, Math.round(26 * 320.38)]);
  const estimate = await fillIn('estimate', typed);
  expect([estimate.result.federalAnnual, estimate.leftOut]).toEqual([5000, ['Step 1(c): filing status']]);

  const refiled = { ...typed, event1: 'w4', 'event1.date': '2026-03-01' };
  expect((await fillIn('stub', refiled)).inputs.filingStatus).toBe('married');
  const changed = { stateSlug: 'texas', filingStatus: 'married', event1: 'w4', 'event1.w4.filingStatus': 'single' };
  const after = (await fillIn('household', changed)).result.settlement.federal;
  expect([after.liability, after.refund > 1000]).toEqual([5000, true]);
});

test.each([
  ['a treaty', { treaty: 'india_student' }, { people: [{ jobs: [{ treaty: 'india_student' }] }] }],
  [
    "a spouse's earnings",
    { filingStatus: 'separate', 'spouseIncome.amount': '0' },
    { filingStatus: 'separate', spouseIncome: { amount: 0 } },
  ],
  [
    'rent that is no business',
    { 'income.rental': '9k', 'income.rental.qualifiedBusiness': 'false' },
    { people: [{ income: [{ kind: 'rental', qualifiedBusiness: false }] }] },
  ],
  [
    'box 14',
    { payType: 'w2', 'w2.box1': '50k', 'w2.box14.pension': '2,400' },
    { people: [{ jobs: [{ w2: { box14: { pension: 2400 } } }] }] },
  ],
])('the form gives the return %s', async (_, typed, inputs) => {
  expect((await fillIn('household', typed)).answer.inputs).toMatchObject(inputs);
});

test('a payday on Christmas Day moves as the form says', async () => {
  const lastPayday = async (holidayPay) => (await fillIn('year', { holidayPay })).result.checks.at(-1).payDate;
  expect([await lastPayday(''), await lastPayday('after')]).toEqual(['2026-12-24', '2026-12-28']);
});

test('a link opens the same in any later year', () => {
  const draft = { question: 'w4', typed: { ...firstValues(tables, '2026-06-12'), ...PARENTS } };
  expect(opened(linkTo(draft), '2027-08-01')).toEqual(draft);
});

const OF_0_2_0 = 'stateSlug=new-york&calculation_version=2026.2.0&payDate=2026-06-12&firstPayDate=2026-01-09';

test("the next check in 0.2.0's link does not become the job's first", () => {
  expect(opened(`#playground/year?${OF_0_2_0}&start=next&ytd.gross=33k`).typed.firstPayDate).toBeUndefined();
});

test.each([
  [
    'stub',
    'earnings.bonus=500&payDate=2027-03-12',
    { earnings: [{ kind: 'bonus', amount: 500 }], calculation_version: '2027.3.0' },
  ],
  [
    'estimate',
    'earnings.bonus=500&event1=raise',
    { earnings: [{ amount: 500, per: 'year' }], calculation_version: '2026.2.0' },
  ],
  [
    'year',
    'event1=move&event1.stateSlug=texas&ytd.gross=9k',
    { payDate: '2026-01-09', events: [{ stateSlug: 'texas' }] },
  ],
  ['year', 'start=next&ytd.gross=33k', { payDate: '2026-06-12', ytd: { gross: 33_000 } }],
  ['w4', 'firstPayDate=2027-01-08', { people: [{ jobs: [{ payDate: '2027-01-08' }] }] }],
  [
    'w4',
    'start=next&ytd.gross=33k&filingStatus=married&spouseJob=&spouseJob.salary=50k&job2=&job2.salary=9k&job2.payDate=2026-06-05',
    {
      people: [{ jobs: [{ payDate: '2026-06-12' }, { payDate: '2026-06-05' }] }, { jobs: [{ payDate: '2026-06-12' }] }],
    },
  ],
  [
    'household',
    'selfEmploymentIncome=9k&interestIncome=70',
    { interestIncome: 70, people: [{ selfEmploymentIncome: 9000 }] },
  ],
])("0.2.0's link to %s with %s still opens", async (question, query, inputs) => {
  const { typed } = opened(`#playground/${question}?${OF_0_2_0}&${query}`, '2027-08-01');
  expect(await fillIn(question, typed)).toMatchObject({ inputs, complaints: [] });
});
