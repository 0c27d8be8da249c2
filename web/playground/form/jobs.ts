// The household's jobs: which there are, and what the form asks of each.
import { VALUE_LABELS } from '../../../notes/page-terms.ts';
import {
  choiceEntry,
  dateEntry,
  dollarEntry,
  type Entry,
  type Group,
  isBlank,
  NOT_COUNTED,
  nested,
  type Typed,
  typedUnder,
} from './entry.ts';
import type { Facts } from './facts.ts';
import { deductionsGroup, earningsGroup, exemptionEntries, garnishmentsGroup } from './items.ts';
import { payEntries } from './pay.ts';
import { homeOf, officeStateEntry, workPlaceEntries, workStateEntry } from './places.ts';
import { w2Group } from './w2.ts';
import { NONRESIDENT_ENTRIES, stateFormGroups, w4Group, YTD_GROSS, yearToDateGroup } from './withholding.ts';

/** Each person's jobs, by key. The first of all has no key of its own. */
const TITLES = [
  { '': 'Your job', job2: 'Your second job', job3: 'Your third job' },
  { spouseJob: "Spouse's job", spouseJob2: "Spouse's second job" },
];

/** A question is about one check, the whole year, the rest of the year after the pay so far, or the employer's year. */
export type Span = 'check' | 'year' | 'rest' | 'employer';

export interface Job {
  key: string;
  title: string;
  /** What the keys of its entries start with. */
  keys: string;
  own: Typed;
  person: number;
  /** What its inputs start with. */
  path: string;
  stateSlug: string;
  /** A finished job is a Form W-2. One that is not counted has no pay, or is a spouse's off a joint return. */
  status: 'running' | 'finished' | 'not counted';
}

export const isJoint = (typed: Typed): boolean => typed.filingStatus === 'married';

/** Someone who clears the example's salary and gives other income has no job. */
function hasNoFirstJob(typed: Typed): boolean {
  const gives = (pattern: RegExp): boolean => Object.keys(typed).some((key) => pattern.test(key));
  const isCleared = (typed.payType ?? 'yearly') === 'yearly' && typed.salary?.trim() === '';
  return (
    typed.payType === 'none' ||
    (isCleared &&
      gives(/^(spouse\.)?income\.|^spouseJob|^(selfEmployment|interest)Income/) &&
      !gives(/^(check\.)?earnings\./))
  );
}

/** In the order of the inputs. */
export function jobsIn(typed: Typed): Job[] {
  return TITLES.flatMap((titles, person) => {
    let counted = 0;
    return Object.entries(titles)
      .filter(([key]) => key === '' || key in typed)
      .map(([key, title]): Job => {
        const keys = key && `${key}.`;
        const own = typedUnder(typed, keys);
        const job = { key, title, keys, own, person, stateSlug: own.stateSlug || homeOf(typed) };
        if (person > 0 ? !isJoint(typed) : key === '' && hasNoFirstJob(typed)) {
          return { ...job, path: NOT_COUNTED, status: 'not counted' };
        }
        const path = `people[${person}].jobs[${counted++}].`;
        return { ...job, path, status: own.payType === 'w2' ? 'finished' : 'running' };
      });
  });
}

export const runningJobs = (typed: Typed): Job[] => jobsIn(typed).filter(({ status }) => status === 'running');

/** The job that `key` names, or else the first with checks to come. */
export function chosenJob(typed: Typed, key: string | undefined): Job | undefined {
  const jobs = runningJobs(typed);
  return jobs.find((job) => job.key === key) ?? jobs[0];
}

/** Asked only where there is a choice. */
export function jobChoice(typed: Typed): Entry[] {
  const options = runningJobs(typed).map(({ key, title }) => [key, title] as const);
  return options.length > 1 ? [{ key: 'job', kind: 'choice', label: 'Which job', options, wide: true }] : [];
}

export function moreJobs(typed: Typed): Group['additions'] {
  return TITLES.flatMap((titles, person) => {
    const [key, label] = Object.entries(titles).find(([key]) => key !== '' && !(key in typed)) ?? [];
    return key && label ? { key, label, sets: person > 0 ? { filingStatus: 'married' } : undefined } : [];
  });
}

/** Only for a question that goes on from the job's pay so far. */
export function nextPayDateOf({ own, status }: Job, typed: Typed, span: Span): string | undefined {
  if (span !== 'rest' || status !== 'running' || isBlank(YTD_GROSS, own)) return undefined;
  return own.nextPayDate ?? typed.payDate ?? '';
}

function termsGroup({ own, status }: Job, startsMidYear: boolean, facts: Facts, span: Span): Group {
  const first = { ...dateEntry('payDate', 'First pay date'), key: 'firstPayDate', hint: 'Blank: all year' };
  const dates = [
    startsMidYear ? { ...first, input: undefined } : first,
    { ...dateEntry('lastPayDate', 'Last pay date'), hint: 'If the job ends' },
  ];
  const workerType = choiceEntry('workerType', 'Special rules', [
    ['', 'None'],
    ['active_duty', 'Active duty'],
    ['minister', 'Minister'],
  ]);
  const { before, after } = VALUE_LABELS.holidayPay;
  const holidayPay = choiceEntry('holidayPay', 'Payday on a holiday', [
    ['', before],
    ['after', after],
  ]);
  const movesForHolidays = status === 'running' && ['weekly', 'biweekly'].includes(own.frequency ?? 'biweekly');
  const employers = [
    { ...dollarEntry('employerHsaAnnual', "Employer's HSA money", 'a year'), wide: true },
    { ...dollarEntry('lastYearWages', "Last year's wages here"), placeholder: 'as this year', wide: true },
  ];
  return {
    title: 'Dates and exemptions',
    entries: [
      ...dates,
      ...(movesForHolidays ? [{ ...holidayPay, wide: true }] : []),
      officeStateEntry(facts),
      workerType,
      ...(own.payType === 'w2' ? NONRESIDENT_ENTRIES : employers),
      ...exemptionEntries(own, span === 'employer'),
    ],
  };
}

/** `entries` are the job's state and pay, and `groups` are all the rest. */
export function jobGroup(job: Job, typed: Typed, facts: Facts, span: Span): Group {
  const { key, keys, title, path, stateSlug, own } = job;
  const state = key
    ? { ...choiceEntry('stateSlug', 'State of work', [['', 'Home state'], ...facts.states]), ifBlank: stateSlug }
    : workStateEntry(facts);
  const entries = [state, ...payEntries(own, { isFirstJob: !key, isOneCheck: span === 'check' })];
  const startsMidYear = nextPayDateOf(job, typed, span) !== undefined;
  const nextPayDate = { ...dateEntry('payDate', 'Next pay date'), key: 'nextPayDate', initial: typed.payDate };
  const running = (): Group[] => [
    deductionsGroup(own, facts),
    earningsGroup(own, facts, span === 'check'),
    garnishmentsGroup(own),
    w4Group(),
    ...stateFormGroups(stateSlug, typed, facts),
    yearToDateGroup(startsMidYear ? [nextPayDate] : []),
  ];
  const groups =
    own.payType === 'none'
      ? []
      : [
          ...(own.payType === 'w2' ? [w2Group(own, stateSlug, facts)] : running()),
          termsGroup(job, startsMidYear, facts, span),
        ];
  return nested(keys, path, {
    title,
    entries: [...entries, ...workPlaceEntries(stateSlug, facts, span === 'employer')],
    groups,
  });
}
