// The web page's labels, as the names of inputs. The chat view words its notes with them, so the two read alike.
import type { Frequency } from '../engine/model/job.ts';
import { PLAIN_TERMS } from './plain-terms.ts';
import type { Terms } from './terms.ts';

export const FREQUENCY_NAMES: Readonly<Record<Frequency, string>> = {
  biweekly: 'Every 2 weeks',
  weekly: 'Every week',
  semimonthly: 'Twice a month',
  monthly: 'Every month',
  annual: 'Once a year',
};

export const STATUS_NAMES = {
  single: 'Single',
  married: 'Married, jointly',
  separate: 'Married, separately',
  hoh: 'Head of household',
  surviving_spouse: 'Surviving spouse',
};

/** The inputs that the form asks for in a section or in several fields, or does not always show. */
export const SECTION_LABELS: Readonly<Record<string, string>> = {
  earnings: 'Other earnings',
  deductions: 'Deductions',
  garnishments: 'Garnishments',
  events: 'Changes during the year',
  income: 'Other income',
  expenses: 'Expenses and credits',
  dependents: 'Ages and dependents',
  estimatedPayments: 'Estimated payments',
  people: 'Spouse and other jobs',
  spouseIncome: "Spouse's earnings",
  states: 'State boxes',
  locals: 'Local boxes',
  'w2.states': 'State boxes',
  'w2.locals': 'Local boxes',
  'w2.box12': 'Box 12',
  'w2.box14': 'Box 14',
  lastYear: "Last year's total tax",
  taxYear: 'Tax year',
  ytd: 'Earlier this year',
  locality: 'Where you live',
  workLocality: 'Where you work',
  withholdHomeState: 'Withheld for the home state',
};

/** The form's single fields, by each input's path within its job or person. A test holds them to the form. */
export const FIELD_LABELS: Readonly<Record<string, string>> = {
  age: 'Age at year end',
  allocatedWages: 'Wages earned in the state',
  annualSalary: 'Salary',
  calculation_version: 'Tax year',
  children: 'Children',
  employerHsaAnnual: "Employer's HSA money",
  employerStateSlug: 'Office, if remote',
  filingStatus: 'Filing status',
  frequency: 'Pay frequency',
  holidayPay: 'Payday on a holiday',
  homeStateSlug: 'Home state',
  hoursPerWeek: 'Regular hours',
  hsaCoverage: 'HSA coverage',
  itemizedDeductions: 'Itemized total',
  lastPayDate: 'Last pay date',
  'lastYear.agi': "Last year's AGI",
  'lastYear.tax': "Last year's total tax",
  lastYearWages: "Last year's wages here",
  localRate: 'Other local rate',
  nonresidentAlien: 'Nonresident alien',
  otherDependents: 'Other dependents',
  overtimeHoursPerWeek: 'Overtime hours',
  payDate: 'Pay date',
  qualifiedBusiness: 'Counts for the business deduction',
  stateSlug: 'State of work',
  treaty: 'Tax treaty',
  'w2.box1': 'Box 1: wages',
  'w2.box2': 'Box 2: federal tax',
  'w2.box3': 'Box 3: Soc. Sec. wages',
  'w2.box5': 'Box 5: Medicare wages',
  'w2.box7': 'Box 7: tips',
  'w4.allowances': 'W-4 allowances',
  'w4.deductions': '4(b): deductions',
  'w4.dependentCredits': 'Step 3: credits',
  'w4.extraWithholding': '4(c): extra tax',
  'w4.multipleJobs': 'Step 2 box: two jobs',
  'w4.otherIncome': '4(a): other income',
  workerType: 'Special rules',
  'ytd.ficaWages': 'FICA wages so far',
  'ytd.gross': 'Gross pay so far',
  'ytd.hsa': 'HSA so far',
  'ytd.retirement': '401(k) so far',
  'ytd.supplemental': 'Bonuses so far',
  'ytdWithheld.federal': 'Federal tax so far',
};

export const VALUE_LABELS = {
  frequency: FREQUENCY_NAMES,
  filingStatus: STATUS_NAMES,
  holidayPay: { before: 'Paid earlier', after: 'Paid later' },
  treaty: { india_student: 'Student from India' },
};

const LABELS = new Map(Object.entries({ ...SECTION_LABELS, ...FIELD_LABELS }));

export const quoted = (label: string): string => `“${label}”`;

/** `people[0].jobs[1].ytd.gross` is `ytd.gross`, and `people[0].income[2].qualifiedBusiness` is its last step. */
function labelOf(path: string): string | undefined {
  const steps = path.replace(/\[\d+]/g, '').replace(/^(people\.)?(jobs\.)?(events\.)?(income\.(?=qualified))?/, '');
  return LABELS.get(steps);
}

export function valueLabel(path: string, value: string | number | boolean): string | undefined {
  const labels = new Map<string, object>(Object.entries(VALUE_LABELS)).get(path.slice(path.lastIndexOf('.') + 1));
  return new Map(Object.entries(labels ?? {})).get(String(value));
}

/** An input that the form has no one label for keeps its everyday name. */
export const PAGE_TERMS: Terms = {
  ...PLAIN_TERMS,
  name(path): string {
    const label = labelOf(path);
    return label ? quoted(label) : PLAIN_TERMS.name(path);
  },
  subject: (path) => labelOf(path) ?? PLAIN_TERMS.subject(path),
  value(path, value): string {
    const label = valueLabel(path, value);
    return label ? quoted(label) : PLAIN_TERMS.value(path, value);
  },
};
