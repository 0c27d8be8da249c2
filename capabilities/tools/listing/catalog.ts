// The look-ups, and the tools that reach the capabilities with no tool of their own.
import type { Fields, Outline } from './outline.ts';

const TAX_YEAR = 'The current year by default';
const PIN = 'Pins a release';

export const LIST_STATES: Outline = {
  description: 'The 50 states and DC, each with its kind of income tax. The other tools take any state by name.',
  fields: { taxYear: TAX_YEAR, calculation_version: PIN },
};

export const STATE_INFO: Outline = {
  description:
    "One state's income tax rates, deductions, credits, payroll contributions and withholding form, with sources. For the tax on a given pay, use calculate_paycheck.",
  fields: { stateSlug: 'Name or postal code', taxYear: TAX_YEAR, calculation_version: PIN },
};

const FILTERS: Fields = {
  verification_status: 'Filter',
  production_freshness: 'Filter',
  profile: 'Filter',
  trust_level: 'Filter',
  tier: 'Filter',
  operation: 'A mode',
};

export const SEARCH: Outline = {
  description: 'Finds the capability for a question that no other tool describes, or says that none covers it.',
  fields: { query: "The question, in the user's words", limit: 'The most to return', ...FILTERS },
};

export const INSPECT: Outline = {
  description: 'Every input and result of a capability or tool, with an example. Needed only for rare inputs.',
  fields: {
    capability_id: "An id, or a tool's name",
    detail: "'summary' gives only names",
    detail_level: 'Same as detail',
    ...FILTERS,
  },
};

export const EXECUTE: Outline = {
  description: [
    "Runs one of these; no need to inspect first. JOB stands for calculate_paycheck's arguments.",
    '- paycheck.compare: the change in take-home pay, and the break-even salary, for offers, states, a raise, more hours or a 401(k) change. {scenarios: [{label, ...JOB}, ...]}, each complete, the current one first. To rank all states: {scenario: JOB, allStates: true}. For a sole income in one tax year.',
    '- paycheck.batch: up to 1,000 workers, or any cases that compare cannot take, each with its taxes and net pay. {rows: [{id, ...JOB}, ...]}; see inputs.',
    "- paycheck.gross_up: the pay needed for a wanted take-home. {netPerPeriod, frequency, ...JOB without its pay}; frequency is the period of that net, such as 'monthly' or 'annual'. payType 'hourly' finds a wage. The bonus that leaves a wanted net: {netBonus, ...calculate_pay_stub's arguments}.",
    "- household.w4: what to write on each job's W-4 and state form. calculate_household's arguments, and targetRefund (0 by default). A job's w4 is tried too, so give any entries that the user has in mind. Every job needs payDate: its next check, with ytd and ytdWithheld. If those are not known, give the second Friday of January, since a later date alone means a job that starts then.",
    "- paycheck.year: every check of one job's year, and when Social Security or the 401(k) limit stops. calculate_pay_stub's arguments, with payDate as the first check (the second Friday of January if not told), and events as in calculate_household. Its earnings repeat on every check, so give a bonus as an event.",
    '- employer.cost: what a worker costs the employer. {...JOB, hireDate, employer: {employees, benefitsAnnual, unemploymentRate, match: {fraction: 0.5, upTo: 0.06}}}; filingStatus is not needed.',
    '- localities.search: local wage tax rates. {query, stateSlug}.',
    "- tables.diff: two years' brackets, limits and wage bases. {from, to, jurisdiction: 'federal' or a state, limit: 500}.",
    '- Also tables.list, paycheck.estimate, paycheck.stub, paycheck.check, household.estimate, states.list, states.info.',
  ].join('\n'),
  fields: {
    capability_id: "Such as 'paycheck.compare'",
    inputs:
      "Its arguments. One batch answers any before-and-after question: a row for this taxYear and one for next; or, with capability beside rows, 'household.estimate' rows (joint or separate, a couple's move, W-2 or 1099) or 'paycheck.stub' rows (a check with and without a change)",
    detail: "Send 'summary' with year, allStates, or over 6 rows",
    calculation_version: PIN,
    calculationVersion: 'The same pin',
  },
};
