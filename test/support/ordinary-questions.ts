// Forty questions that people ask about their pay, each as the call that a chat model would make.

const salary = (stateSlug, annualSalary, more = {}) => ({ stateSlug, annualSalary, filingStatus: 'single', ...more });
const wage = (stateSlug, grossPerPeriod, more = {}) => ({
  ...{ stateSlug, grossPerPeriod, payType: 'hourly', frequency: 'weekly', filingStatus: 'single' },
  ...more,
});
const check = (stateSlug, grossPerPeriod, more = {}) => ({
  ...{ stateSlug, grossPerPeriod, payType: 'salary', frequency: 'biweekly', filingStatus: 'single' },
  payDate: '2026-06-12',
  ...more,
});
const earner = (annualSalary, more = {}) => ({ jobs: [{ annualSalary, frequency: 'biweekly', ...more }] });

const estimate = (question, args) => [question, 'calculate_paycheck', args];
const stub = (question, args) => [question, 'calculate_pay_stub', args];
const household = (question, args) => [question, 'calculate_household', args];
const other = (question, capability_id, inputs) => [question, 'execute_calculation', { capability_id, inputs }];

/** As `[question, tool, arguments]`. */
export const ORDINARY_QUESTIONS = [
  estimate('What do I take home on $75,000 in Texas?', salary('texas', 75_000)),
  estimate('$120,000 in California, with 6% to my 401(k)?', salary('california', 120_000, { pretax401kPct: 0.06 })),
  estimate('$95,000 in New York City?', salary('new-york', 95_000, { locality: 'NYC' })),
  estimate('$22 an hour in Florida?', wage('florida', 22)),
  estimate(
    '$85,000 in Illinois, married with two children?',
    salary('illinois', 85_000, { filingStatus: 'married', children: 2 }),
  ),
  estimate('$60,000 in Ohio?', salary('ohio', 60_000)),
  estimate(
    '$48,000 in Georgia, a single parent of one?',
    salary('georgia', 48_000, { filingStatus: 'hoh', children: 1 }),
  ),
  estimate('$28 an hour in Michigan, with 8 hours of overtime?', wage('michigan', 28, { overtimeHoursPerWeek: 8 })),
  estimate('$150,000 in Washington, paid monthly?', salary('washington', 150_000, { frequency: 'monthly' })),
  estimate('$110,000 in New York, living in New Jersey?', salary('new-york', 110_000, { homeStateSlug: 'new-jersey' })),
  stub('My check on $3,000 every two weeks in Texas?', check('texas', 3000)),
  stub('$4,000 every two weeks in California?', check('california', 4000)),
  stub(
    '$3,500 in New York City, with 5% to a 401(k)?',
    check('new-york', 3500, { locality: 'NYC', pretax401kPct: 0.05 }),
  ),
  stub('$2,500 in Illinois, married?', check('illinois', 2500, { filingStatus: 'married' })),
  stub('$2,800 in Philadelphia?', check('pennsylvania', 2800, { locality: 'Philadelphia' })),
  stub('$19 an hour in North Carolina, paid weekly?', wage('north-carolina', 19, { payDate: '2026-03-13' })),
  stub('A $10,000 bonus on my check in Massachusetts?', check('massachusetts', 4500, { bonus: { amount: 10_000 } })),
  stub('$2,200 in Arizona, with $90 of health insurance?', check('arizona', 2200, { healthPretax: 90 })),
  stub(
    '$3,200 in Virginia, with two children on my W-4?',
    check('virginia', 3200, { filingStatus: 'married', w4: { dependentCredits: 4400 } }),
  ),
  stub(
    '$9,000 in Colorado in November, with $198,000 so far?',
    check('colorado', 9000, { payDate: '2026-11-13', ytd: { gross: 198_000 } }),
  ),
  stub(
    '$25 an hour in Tennessee, with 6 hours of overtime?',
    wage('tennessee', 25, { payDate: '2026-08-14', overtimeHoursPerWeek: 6 }),
  ),
  stub('$3,000 in Pennsylvania, living in New Jersey?', check('pennsylvania', 3000, { homeStateSlug: 'new-jersey' })),
  stub('$2,600 in Georgia, with 4% to a Roth 401(k)?', check('georgia', 2600, { roth401kPct: 0.04 })),
  stub('My first check of the year in Minnesota?', check('minnesota', 3100, { payDate: '2026-01-09' })),
  household('We earn $90,000 and $70,000 in Texas. Will we owe?', {
    ...{ filingStatus: 'married', homeStateSlug: 'texas' },
    people: [earner(90_000), earner(70_000)],
  }),
  household('$130,000 and $85,000 in California, with two children?', {
    ...{ filingStatus: 'married', homeStateSlug: 'california', children: 2 },
    people: [earner(130_000, { pretax401kPct: 0.08 }), earner(85_000)],
  }),
  household('$65,000 and $20,000 of freelance work in North Carolina?', {
    ...{ filingStatus: 'single', homeStateSlug: 'north-carolina' },
    people: [{ ...earner(65_000), income: [{ kind: 'self_employment', amount: 20_000 }] }],
  }),
  household('Retired in Florida, on a pension and Social Security?', {
    ...{ filingStatus: 'single', homeStateSlug: 'florida' },
    people: [
      {
        age: 68,
        income: [
          { kind: 'pension', amount: 36_000, withheld: { federal: 3000 } },
          { kind: 'social_security', amount: 24_000 },
        ],
      },
    ],
  }),
  household('$180,000 in Virginia, with a mortgage?', {
    ...{ filingStatus: 'single', homeStateSlug: 'virginia' },
    people: [
      {
        ...earner(180_000),
        expenses: [
          { kind: 'mortgage_interest', amount: 18_000 },
          { kind: 'property_tax', amount: 6000 },
        ],
      },
    ],
  }),
  [
    'Is my Oregon stub right?',
    'check_pay_stub',
    check('oregon', 3000, { actual: { gross: 3000, federal: 320.38, socialSecurity: 186, medicare: 43.5 } }),
  ],
  [
    'Why is so much federal tax taken in Nevada?',
    'check_pay_stub',
    check('nevada', 2400, { actual: { gross: 2400, federal: 254.15, socialSecurity: 148.8, medicare: 34.8 } }),
  ],
  other('$100,000 in Texas, or $120,000 in California?', 'paycheck.compare', {
    scenarios: [salary('texas', 100_000), salary('california', 120_000)],
  }),
  other('Which state leaves the most of $90,000?', 'paycheck.compare', {
    ...{ allStates: true, detail: 'summary' },
    scenario: { annualSalary: 90_000, filingStatus: 'single' },
  }),
  other('What salary clears $5,000 a month in Colorado?', 'paycheck.gross_up', {
    ...{ stateSlug: 'colorado', filingStatus: 'single' },
    ...{ netPerPeriod: 5000, frequency: 'monthly' },
  }),
  other('What bonus leaves $1,000 in New Jersey?', 'paycheck.gross_up', check('new-jersey', 3000, { netBonus: 1000 })),
  other(
    'When does Social Security stop on $220,000 in Washington?',
    'paycheck.year',
    salary('washington', 220_000, { payDate: '2026-01-09', pretax401kPct: 0.1, detail: 'summary' }),
  ),
  other(
    'Will I get a refund on $70,000 in Wisconsin?',
    'paycheck.year',
    salary('wisconsin', 70_000, { payDate: '2026-01-09', detail: 'summary' }),
  ),
  other('What should our W-4s say in Missouri?', 'household.w4', {
    ...{ filingStatus: 'married', homeStateSlug: 'missouri', children: 1 },
    people: [earner(95_000, { payDate: '2026-01-09' }), earner(55_000, { payDate: '2026-01-09' })],
  }),
  other('What does an $80,000 hire cost in Texas?', 'employer.cost', { stateSlug: 'texas', annualSalary: 80_000 }),
  other('And a $100,000 hire in New York?', 'employer.cost', { stateSlug: 'new-york', annualSalary: 100_000 }),
];
