import { expect, test } from '@jest/globals';
import { FIELD_LABELS, SECTION_LABELS } from '../../notes/page-terms.ts';
import { QUESTION_IDS } from '../../web/playground/questions.ts';
import { COUPLE, fillIn, livingIn, tables } from './support/form.ts';

test.each([
  ['estimate', { salary: '-1' }, 'salary', /^Salary must be greater than 0$/],
  ['estimate', { salary: '' }, 'salary', /^Salary is required$/],
  ['estimate', { salary: '95.000' }, 'salary', /^Salary is ambiguous/],
  ['estimate', { salary: '95,00k' }, 'salary', /^Salary must be a number of dollars, not '95,00k'$/],
  ['estimate', { payType: 'hourly', wage: '95,000' }, 'wage', /^Wage is too high for one hour/],
  ['estimate', { payType: 'hourly', frequency: 'annual' }, 'frequency', /^Pay frequency cannot be once a year/],
  ['estimate', { stateSlug: 'atlantis' }, 'stateSlug', /atlantis/],
  [
    'estimate',
    { 'deductions.401k': '160' },
    'deductions.401k',
    /^Traditional 401\(k\) must be a percentage from 0 to 100$/,
  ],
  ['estimate', { 'deductions.401k': 'six' }, 'deductions.401k', /must be a percentage/],
  ['estimate', { stateSlug: 'ohio', 'localRate.ohio': '11' }, 'localRate.ohio', /from 0 to 10$/],
  ['estimate', livingIn('new-york', 'New Yrok'), 'locality.new-york', /Did you mean New York City\?/],
  ['estimate', livingIn('pennsylvania', 'Springfield'), 'locality.pennsylvania', /one of: Springfield Twp \(Bradford/],
  ['stub', { payType: 'timesheet', week2: '170' }, 'week2', /^Week 2 must be between 0 and 168/],
  ['stub', { payDate: '2031-01-03' }, 'payDate', /no tax tables for 2031/],
  ['stub', { 'deductions.health': '9,000' }, 'deductions.health', /./],
  ['check', { 'actual.net': 'lots' }, 'actual.net', /^Net pay must be a number/],
  ['household', { ...COUPLE, 'spouseJob.salary': '' }, 'spouseJob.salary', /^Salary is required$/],
  [
    'year',
    { event2: 'bonus', 'event2.amount': '5k', 'event2.date': '2025-01-01' },
    'event2.date',
    /^Date must be in 2026/,
  ],
  [
    'household',
    { ...COUPLE, calculation_version: '2026.1.0' },
    'calculation_version',
    /^Release 2026.1.0 has no figures for two earners/,
  ],
  [
    'estimate',
    { 'earnings.rsu': '900', calculation_version: '2026.1.0' },
    'calculation_version',
    /^RSU vest cannot be used: release 2026.1.0 has no figures for it;/,
  ],
  [
    'stub',
    { stateSlug: 'new-york', 'new-york.allowances': '400' },
    'new-york.allowances',
    /^Allowances must be a whole number/,
  ],
  ['household', { 'income.pension': '-5' }, 'income.pension', /^Pension or annuity cannot be/],
  ['household', { payType: 'w2', 'w2.box2': '900' }, 'w2.box1', /^Box 1: wages is required/],
  ['household', { children: '2', 'child2.age': '4' }, 'child1.age', /give every dependent's age/],
  ['household', { payment1: '', 'payment1.amount': '900' }, 'payment1.date', /^Paid on is required/],
  ['estimate', { payType: 'timesheet' }, 'payType', /describe one check/],
  ['estimate', livingIn('ohio', 'my_town {w4} inOhio'), 'locality.ohio', /called 'my_town {w4} inOhio' in Ohio/],
])('%s puts the error for %j by its field', async (question, typed, key, message) => {
  expect((await fillIn(question, typed)).complaints).toMatchObject([
    { entry: { key }, message: expect.stringMatching(message) },
  ]);
});

test("names the form's fields in what it says, and never the API's", async () => {
  const cases = [
    { salary: '' },
    { salary: '300k', 'deductions.401k': '25', 'ytd.retirement': '24,000', 'w4.dependentCredits': '2' },
    { salary: '', 'check.earnings.bonus': '500', 'check.supplementalMethod': 'aggregate' },
    { 'deductions.401k': '6', 'deductions.roth_401k': '99', 'w4.allowances': '1', 'w4.deductions': '900' },
    { payType: 'hourly', hoursPerWeek: '45', filingStatus: 'married', age: '67' },
    { payType: 'timesheet', secondWage: '30', 'week2.second': '160' },
    { stateSlug: 'new-york', homeStateSlug: 'maryland', salary: '400k', payDate: '2026-12-11' },
    { stateSlug: 'new-york', 'workLocality.new-york': 'Detroit, MI' },
    { stateSlug: 'ohio', filingStatus: 'hoh', children: '2', salary: '32k' },
    { 'deductions.health_fsa': '50', calculation_version: '2026.1.0' },
    livingIn('ohio', 'Bexley CSD'),
    livingIn('pennsylvania', 'Springfield'),
    { stateSlug: 'ohio', nonresidentAlien: 'yes', 'exemptFrom.medicare': 'yes', 'employer.unemploymentRate': '20' },
    { nonresidentAlien: 'yes', firstPayDate: '2026-06-12', 'garnishments.child_support': '50' },
    { stateSlug: 'pennsylvania', 'workLocality.pennsylvania': 'Pittsburgh', homeStateSlug: 'california' },
    livingIn('ohio', 'NYC'),
    COUPLE,
    { payType: 'w2', 'w2.box1': '50k', 'income.self_employment': '20k', 'expenses.ira': '9k', children: '1' },
    { salary: '25' },
    { treaty: 'india_student', holidayPay: 'after', 'income.rental': '9k' },
    { filingStatus: 'separate', 'income.rental': '9k', 'income.rental.qualifiedBusiness': 'false' },
    { payType: 'check', gross: '90,000' },
    { payType: 'hourly', wage: '900', 'employer.match.fraction': '50' },
    { salary: '200k', age: '55', 'deductions.401k': '16', 'deductions.hsa': '300', 'earnings.bonus': '9,000' },
    { 'earnings.commission': '4,000', 'garnishments.irs_levy': '900', 'garnishments.creditor': '100' },
    {
      'ytd.gross': '30k',
      event1: 'move',
      'event1.work': 'moves',
      'event1.stateSlug': 'texas',
      'california.status': 'single',
    },
    { stateSlug: 'new-jersey', homeStateSlug: 'pennsylvania', withholdHomeState: 'false' },
  ];
  const asked = [
    ...tables.states.map(([stateSlug]) => ['stub', { stateSlug }]),
    ...QUESTION_IDS.flatMap((question) => cases.map((typed) => [question, { 'actual.federal': '1', ...typed }])),
  ];
  const said = new Set();
  for (const [question, typed] of asked) {
    const { complaints, answer } = await fillIn(question, typed);
    for (const { message } of [...(answer?.warnings ?? []), ...(answer?.assumptions ?? [])]) said.add(message);
    for (const { message } of complaints) said.add(message);
  }
  expect([...said].join()).toContain('set “Regular hours” to 40 and give them as “Overtime hours”');
  expect([...said].join()).toContain('https://apps.dced.pa.gov/');
  const apiWords =
    /[a-z][A-Z]|[a-z][._/][a-z]{2}|[{=[]|workweeks|\bslug\b|\bytd\b|execute|capability|exempt from( [^SFf]|\.)|withhold home|\bhoh\b|(Give|in|[.;]) (locality|age)\b/;
  expect([...said].filter((text) => apiWords.test(text.replace(/https:\S+|TaxLocus \S+/g, '')))).toEqual([]);
});

test("the chat view's names for inputs are the form's labels", async () => {
  const typed = {
    ...livingIn('new-york', 'NYC'),
    filingStatus: 'separate',
    homeStateSlug: 'ohio',
    'deductions.hsa': '50',
    'income.rental': '9k',
    itemizedDeductions: '',
    job2: '',
    'job2.payType': 'hourly',
    job3: '',
    'job3.payType': 'w2',
    'job3.w2.state1.wages': '9k',
  };
  const { form, entries: described } = await fillIn('household', typed);
  const entries = [...described, ...(await fillIn('stub')).entries];
  const labelsOf = (path) =>
    entries.filter(({ input }) => `.${input?.replace(/\[\d+]/g, '')}`.endsWith(`.${path}`)).map(({ label }) => label);
  const titlesIn = (groups = []) => groups.flatMap((group) => [group.title, ...titlesIn(group.groups)]);
  const shown = [...titlesIn(form), ...entries.map(({ label }) => label)];

  expect(Object.entries(FIELD_LABELS).filter(([path, label]) => !labelsOf(path).includes(label))).toEqual([]);
  expect(Object.values(SECTION_LABELS).filter((label) => !shown.includes(label))).toEqual([]);
});
