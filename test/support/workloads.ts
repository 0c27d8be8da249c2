// Everyday inputs, numbered, for what measures or loads the product. Each number has a state and a pay of its own.
import { release2026 } from './releases.ts';

const STATES = Object.keys(release2026.states);

export const pick = (list, n) => list[n % list.length];
export const stateOf = (n) => pick(STATES, n);

/** From $1,500 to $9,500, and different for each of 800,000 numbers. */
export const payOf = (n) => (150_000 + ((n * 7919) % 800_000)) / 100;

const terms = (n) => ({
  stateSlug: stateOf(n),
  grossPerPeriod: payOf(n),
  frequency: 'biweekly',
  payType: 'salary',
  pretax401kPct: (n % 10) / 100,
  healthPretax: 120,
});

export const job = (n) => ({ ...terms(n), filingStatus: pick(['single', 'married', 'hoh', 'single'], n) });

export const stub = (n) => ({
  ...job(n),
  payDate: '2026-06-12',
  w4: { dependentCredits: 2200 * (n % 2) },
  ytd: { gross: Math.round(11 * payOf(n)) },
});

export const itemisedStub = (n) => ({
  ...stub(n),
  homeStateSlug: stateOf(n + 7),
  earnings: [{ kind: pick(['commission', 'rsu', 'cash_tips', 'reimbursement'], n), amount: 250 }],
  deductions: [{ kind: pick(['roth_403b', 'health_fsa', 'transit', 'pension', 'after_tax'], n), amount: 60 }],
  garnishments: [{ kind: pick(['creditor', 'child_support'], n), amount: 150 }],
});

/** A couple with a job each. `more` is added to both jobs. */
export const household = (n, more = {}) => ({
  filingStatus: 'married',
  homeStateSlug: stateOf(n),
  children: n % 3,
  people: [n, n + STATES.length].map((own) => ({ jobs: [{ ...terms(own), ...more }] })),
});

/** The same couple in the middle of the year, as W-4 advice needs them. */
export const householdInJuly = (n) =>
  household(n, { payDate: '2026-07-10', ytd: { gross: 40_000 }, ytdWithheld: { federal: 3000 } });

/** A family with a finished job, a job under way, and income and expenses of every sort. */
export const wholeHousehold = (n) => ({
  filingStatus: 'married',
  homeStateSlug: stateOf(n),
  dependents: [{ age: n % 17 }, { age: 19, student: true }],
  estimatedPayments: [{ date: '2026-06-15', amount: 500 }],
  lastYear: { tax: 9000, agi: 110_000 },
  people: [
    {
      age: 40 + (n % 30),
      jobs: [{ w2: { box1: Math.round(10 * payOf(n)), box2: 1200, box12: { D: 900 } } }],
      income: [
        { kind: pick(['pension', 'self_employment', 'long_term_gain', 'rental', 'social_security'], n), amount: 9000 },
      ],
      expenses: [{ kind: pick(['mortgage_interest', 'charity', 'dependent_care', 'tuition', 'ira'], n), amount: 4000 }],
    },
    { jobs: [{ ...terms(n), payDate: '2026-12-04', ytd: { gross: 40_000 }, withheldPerCheck: { federal: 150 } }] },
  ],
});

/** The workers and kinds of pay that have rules of their own. */
export const specialStub = (n) => ({
  ...stub(n),
  ...pick(
    [
      { workerType: 'minister', earnings: [{ kind: 'housing_allowance', amount: 600 }] },
      { workerType: 'active_duty', earnings: [{ kind: 'special_pay', amount: 150 }] },
      { filingStatus: 'single', w4: {}, nonresidentAlien: true, treaty: 'india_student' },
      { earnings: [{ kind: 'nso', amount: 900 }], deductions: [{ kind: 'espp', amount: 100 }] },
      { age: 55, lastYearWages: 160_000, hsaPretax: 100, hsaCoverage: 'self', employerHsaAnnual: 500 },
    ],
    n,
  ),
});
