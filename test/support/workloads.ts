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
