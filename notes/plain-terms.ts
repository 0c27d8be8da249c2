// Everyday names, for the inputs that a person knows by no label.
import type { Terms } from './terms.ts';

/** By the last steps of an input's path. Any other name is spelt out: `hoursPerWeek` is "hours per week". */
const NAMES: Readonly<Record<string, string>> = {
  annualSalary: 'the salary',
  calculation_version: 'the release of the tax tables',
  'earnings.retirement': 'to take percentage deductions from that earning',
  employerStateSlug: "the office's state",
  exemptFrom: 'the exemptions',
  grossPerPeriod: 'the regular pay',
  healthPretax: 'the health premium',
  homeStateCertificate: "the home state's certificate",
  homeStateSlug: 'the home state',
  hsaCoverage: 'the HSA coverage',
  hsaPretax: 'the HSA contribution',
  lastYearWages: "last year's wages",
  locality: 'the place of residence',
  otherPretax: 'the other pre-tax deductions',
  payDate: 'the pay date',
  payType: 'the pay type',
  pretax401kPct: 'the 401(k) rate',
  roth401kPct: 'the Roth 401(k) rate',
  stateCertificate: "the state's certificate",
  stateSlug: 'the state of work',
  supplementalMethod: 'the method of withholding on bonuses',
  taxYear: 'the tax year',
  w4: 'Form W-4',
  withholdHomeState: 'withholding for the home state',
  workLocality: 'the place of work',
  workweeks: 'the timesheet',
  ytd: 'the year-to-date totals',
  'ytd.gross': 'year-to-date gross pay',
  'ytd.ficaWages': 'year-to-date FICA wages',
  'ytd.hsa': 'year-to-date HSA contributions',
  'ytd.socialSecurity': 'year-to-date Social Security tax',
  ytdWithheld: 'the tax withheld so far',
};

const VALUES: Readonly<Record<string, string>> = {
  true: 'yes',
  false: 'no',
  hoh: 'head of household',
  check: 'pay per check',
  yearly: 'yearly salary',
};

const TOOLS: Readonly<Record<string, string>> = { calculate_household: 'a household estimate' };

/** A name from the code, such as `hoursPerWeek` or `head-of-household`, as plain words. */
export function inWords(name: string): string {
  return name.replace(/(?<=[a-z])(?=[A-Z\d])|[-_.]/g, ' ').toLowerCase();
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

function stepsOf(path: string): string[] {
  return path.match(/[A-Za-z]\w*/g) ?? [];
}

function name(path: string): string {
  const steps = stepsOf(path);
  const [last = '', parent = ''] = steps.toReversed();
  const known = NAMES[`${parent}.${last}`] ?? NAMES[last];
  if (known) return known;
  if (parent === 'ytdWithheld') return `the ${last} tax withheld so far`;
  return parent === 'ytd' ? `year-to-date ${inWords(last)}` : inWords(last);
}

export const PLAIN_TERMS: Terms = {
  name,
  shortName: (path) => inWords(stepsOf(path).at(-1) ?? ''),
  subject: name,
  value: (_, value) => VALUES[String(value)] ?? (typeof value === 'number' ? String(value) : inWords(String(value))),
  has: () => true,
  exempt: () => 'say so',
  tool: (tool) => TOOLS[tool],
  isPerson: true,
};
