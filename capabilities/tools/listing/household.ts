import { type Fields, named, type Outline } from './outline.ts';

const JOB: Fields = {
  stateSlug: 'State of work, only if not the home state',
  annualSalary: 'Dollars a year',
  grossPerPeriod: "One check's salary, or one hour's wage. Needs payType and frequency",
  ...named('payType', 'frequency', 'hoursPerWeek', 'pretax401kPct'),
  payDate: 'Leave out for a job held all year. Else its first check, or with ytd its next',
  lastPayDate: 'If the job ends during the year',
  events:
    "Dated changes. A raise: [{date, annualSalary}]. A bonus: [{date, earnings: [{kind: 'bonus', amount}]}]. A move: [{date, homeStateSlug, stateSlug}]",
  withheldPerCheck: '{federal, state}: income tax that each check withholds now',
  ytd: '{gross}: pay so far this year. Needs payDate',
  ytdWithheld: '{federal, state}: income tax so far. Needs ytd',
  w2: "In place of all pay fields, when the whole year's wages and withholding are known: {box1: taxable wages, box2: federal tax, states: [{name, wages, tax}]}",
};

const PERSON: Fields = {
  ...named('age'),
  jobs: {
    about:
      "W-2 jobs. Each also takes calculate_pay_stub's inputs, such as w4, healthPretax, deductions, overtimeHoursPerWeek, employerStateSlug, workLocality and earnings: [{kind, amount, per: 'year'}]",
    fields: JOB,
  },
  selfEmploymentIncome: "The year's 1099, freelance or gig profit, after expenses",
  income: {
    about: 'Other income for the year; a loss is negative',
    fields: { ...named('kind', 'amount'), withheld: '{federal, state}' },
  },
  expenses: {
    about: 'Paid in the year, outside payroll. Day care is dependent_care',
    fields: named('kind', 'amount'),
  },
};

export const HOUSEHOLD: Outline = {
  description: [
    "A whole year's federal and state return: every tax and credit, take-home income, the marginal rate, the refund or balance due, and quarterly estimated tax.",
    'Use it for "will I owe?", two earners, two jobs, a job change or a move during the year, self-employment, retirement, unemployment or investment income, and deductions or credits.',
    'To learn the tax on one part, such as a second job, side income, a gain, a withdrawal or RSUs, or what a deduction, a child or "no tax on tips or overtime" saves, give the whole year and breakdown: true.',
    'Never add up salaries or calculate_paycheck answers instead.',
    'In income, a 401(k) or IRA withdrawal is ira_distribution, or early_distribution if it bears the penalty; social_security is the gross benefit; a sale counts by its gain.',
    'explain: true lists each line of the return, such as taxable Social Security and the deductions taken.',
    "Example: {filingStatus: 'married', homeStateSlug: 'IL', people: [{jobs: [{annualSalary: 90000}]}, {jobs: [{annualSalary: 40000}], selfEmploymentIncome: 8000}]}.",
  ].join(' '),
  fields: {
    filingStatus: "'married': a joint return. 'surviving_spouse' needs a child",
    homeStateSlug: 'Required. State of residence on 1 January. A move is an event on the job held next',
    people: {
      about: 'The filer, then the spouse on a joint return. Each also takes claimedAsDependent and blind',
      fields: PERSON,
    },
    dependents: { about: 'Children and other dependents, if their ages are known', fields: named('age', 'student') },
    children: 'Or the number under 17',
    locality: 'Home, as in calculate_paycheck',
    estimatedPayments: 'Already paid: [{date, amount}]',
    lastYear: '{tax, agi}',
    breakdown: 'Adds the tax that each part adds or saves',
    taxYear: 'The current year by default',
  },
};
