// What a question asks beyond the household's description. These entries give their capability's inputs directly.
import { dateEntry, dollarEntry, type Group, numberEntry, percentEntry, type Typed } from './entry.ts';
import type { Facts } from './facts.ts';
import { oneOffEarnings } from './items.ts';
import { type Job, jobChoice } from './jobs.ts';

export function checkGroups(typed: Typed, facts: Facts, job: Job | undefined): Group[] {
  const entries = [...jobChoice(typed), { ...dateEntry('payDate', 'Pay date'), wide: true }];
  const paidOnce = { title: 'A bonus or other one-off pay', ...oneOffEarnings(typed, job?.own ?? {}, facts) };
  return [{ title: 'This check', startsOpen: true, entries, groups: [paidOnce] }];
}

const STUB_LINES = {
  federal: 'Federal income tax',
  socialSecurity: 'Social Security',
  medicare: 'Medicare',
  state: 'State income tax',
  statePayroll: 'State disability, leave',
  local: 'Local tax',
  net: 'Net pay',
};

export function printedStubGroups(typed: Typed, facts: Facts, job: Job | undefined): Group[] {
  const entries = Object.entries(STUB_LINES).map(([line, label]) => ({
    ...dollarEntry(`actual.${line}`, label),
    placeholder: '',
    takenFromPay: line !== 'net',
  }));
  const hint = 'Copy any lines from the stub. The more you give, the surer the cause.';
  const awaited = 'Copy at least one line from your stub';
  return [
    { title: 'What your stub says', hint, entries, awaited, startsOpen: true },
    ...checkGroups(typed, facts, job),
  ];
}

export function yearGroups(typed: Typed): Group[] {
  const entries = jobChoice(typed);
  return entries.length > 0 ? [{ title: 'The checks to show', entries, startsOpen: true }] : [];
}

export function adviceGroups(): Group[] {
  const from = { ...dateEntry('adviceFrom', 'Starting from'), input: undefined };
  const hint =
    "A new form reaches each job's first payday on or after this date. A job with “Gross pay so far” starts from its “Next pay date” instead. A pension is taken to be paid on the first of each month.";
  return [
    { title: 'Your goal', hint, startsOpen: true, entries: [from, dollarEntry('targetRefund', 'Refund wanted')] },
  ];
}

export function employerGroups(typed: Typed): Group[] {
  const entries = [
    ...jobChoice(typed),
    {
      ...percentEntry('employer.unemploymentRate', 'Unemployment rate', ''),
      placeholder: '',
      hint: "Blank is a new employer's",
    },
    numberEntry('employer.employees', 'Employees', 'in all'),
    {
      ...percentEntry('employer.match.fraction', '401(k) match', 'of theirs'),
      ifBlank: typed['employer.match.upTo'] && '0',
    },
    { ...percentEntry('employer.match.upTo', 'Matched up to'), placeholder: '' },
    dollarEntry('employer.benefitsAnnual', 'Benefits', 'a year'),
    { ...dollarEntry('employer.payrollAnnual', 'Whole payroll', 'a year'), placeholder: '' },
    numberEntry('employer.yearInBusiness', 'Year in business', ''),
  ];
  return [{ title: 'The employer', entries, startsOpen: true }];
}
