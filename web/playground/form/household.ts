// The one description of a household, which every question reads. Its inputs are those of `household.estimate`.
import { STATUS_NAMES } from '../../../notes/page-terms.ts';
import type { HouseholdInputs } from '../paydays.ts';
import {
  choiceEntry,
  dollarEntry,
  type Entry,
  type Group,
  LEFT_OUT,
  NOT_COUNTED,
  rerouted,
  type Typed,
  toInputs,
} from './entry.ts';
import { eventsGroup } from './events.ts';
import type { Facts } from './facts.ts';
import { isJoint, type Job, jobGroup, jobsIn, moreJobs, type Span } from './jobs.ts';
import { homeGroup } from './places.ts';
import { dependentEntries, expensesGroup, incomeGroup, paymentsGroup, peopleGroup } from './return-items.ts';
import { taxYearEntry } from './tax-year.ts';

const FILING_STATUS = choiceEntry('filingStatus', 'Filing status', Object.entries(STATUS_NAMES));

/** Community property law splits both spouses' earnings between their separate returns. A zero is an answer here. */
const SPOUSES_SEPARATE_RETURN: Entry[] = [
  {
    ...dollarEntry('spouseIncome.amount', "Spouse's earnings", 'a year'),
    hint: 'Only in a community property state, where each separate return reports half of both',
  },
  dollarEntry('spouseIncome.withheld.federal', "Spouse's federal tax withheld"),
  dollarEntry('spouseIncome.withheld.state', "Spouse's state tax withheld"),
].map((entry) => ({ ...entry, placeholder: '', wide: true }));

/** The first job's state and pay lead the form, so that three fields give a first figure. `subject` is the job asked about. */
export function householdForm(typed: Typed, facts: Facts, span: Span, subject?: Job): Group[] {
  const [first, ...others] = jobsIn(typed).map((job) => ({ job, ...jobGroup(job, typed, facts, span) }));
  const { entries = [], groups = [] } = first ?? {};
  const [workPlace, stateAndPay] = [
    entries.filter(({ kind }) => kind === 'places'),
    entries.filter(({ kind }) => kind !== 'places'),
  ];
  const otherJobs = others.map(({ job, ...group }) => ({
    ...group,
    addedAs: job.key,
    startsOpen: true,
    hint: job.person > 0 && !isJoint(typed) ? 'This job counts only on a joint return.' : undefined,
  }));
  return [
    {
      title: 'Pay',
      entries: [...stateAndPay.toSpliced(1, 0, FILING_STATUS), dependentEntries(typed).children, taxYearEntry(facts)],
    },
    { ...homeGroup(typed, facts, workPlace), heading: 'Your job' },
    ...groups,
    {
      heading: 'Your household',
      title: 'Spouse and other jobs',
      entries: typed.filingStatus === 'separate' ? SPOUSES_SEPARATE_RETURN : [],
      groups: otherJobs,
      additions: moreJobs(typed),
      startsOpen: otherJobs.length > 0,
    },
    eventsGroup(typed, facts, span, subject),
    peopleGroup(typed),
    incomeGroup(typed),
    expensesGroup(typed),
    paymentsGroup(typed, facts),
  ];
}

/** Leaves out the jobs and people that the return does not count. */
export function counted(description: readonly Group[]): Group[] {
  return rerouted(description, (path) => (path.startsWith(NOT_COUNTED) ? LEFT_OUT : path));
}

export function householdInputs(form: readonly Group[], typed: Typed): HouseholdInputs {
  const { people = [undefined], ...inputs } = toInputs(form, typed) as Partial<HouseholdInputs>;
  // A filer with no figures of their own still comes before the spouse.
  return { ...inputs, people: Array.from(people, (person) => person ?? {}) };
}
