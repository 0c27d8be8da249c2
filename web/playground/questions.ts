// The questions that the playground asks of the household.
import type { Capability } from '../../capabilities/capability.ts';
import { estimateFields } from '../../capabilities/input/job.ts';
import { stubFields } from '../../capabilities/input/stub.ts';
import { jobYearFields } from '../../capabilities/input/year.ts';
import type { Group, Typed } from './form/entry.ts';
import type { Facts } from './form/facts.ts';
import type { Job, Span } from './form/jobs.ts';
import { adviceGroups, checkGroups, employerGroups, printedStubGroups, yearGroups } from './form/question-groups.ts';

export interface Question {
  label: string;
  title: string;
  capability: Capability['id'];
  span: Span;
  /** What it takes from the description, if it is about one job. */
  fields?: readonly string[];
  /** What it asks beyond the description. */
  groups?(typed: Typed, facts: Facts, job: Job | undefined): Group[];
  /** Its answer shows its steps. */
  explained?: true;
}

/** A check has a date of its own, in place of the job's. */
const CHECK_FIELDS = [...Object.keys(stubFields).filter((field) => field !== 'payDate'), 'events'];

const DECLARED = {
  estimate: {
    label: 'Annual estimate',
    title: 'What will you take home?',
    capability: 'paycheck.estimate',
    span: 'year',
    fields: Object.keys(estimateFields),
    explained: true,
  },
  stub: {
    label: 'Pay stub',
    title: 'What will this check say?',
    capability: 'paycheck.stub',
    span: 'check',
    fields: CHECK_FIELDS,
    groups: checkGroups,
    explained: true,
  },
  household: {
    label: 'Will I owe?',
    title: 'Will you owe, or get a refund?',
    capability: 'household.estimate',
    span: 'rest',
    explained: true,
  },
  check: {
    label: 'Check my stub',
    title: 'Why is my check different?',
    capability: 'paycheck.check',
    span: 'check',
    fields: CHECK_FIELDS,
    groups: printedStubGroups,
  },
  year: {
    label: 'Year of checks',
    title: 'How will the year go?',
    capability: 'paycheck.year',
    span: 'rest',
    fields: [...Object.keys(jobYearFields), 'children'],
    groups: yearGroups,
  },
  w4: {
    label: 'W-4 to file',
    title: 'What should your W-4 say?',
    capability: 'household.w4',
    span: 'rest',
    groups: adviceGroups,
  },
  employer: {
    label: 'Employer cost',
    title: 'What does this job cost the employer?',
    capability: 'employer.cost',
    span: 'employer',
    fields: [...Object.keys(estimateFields), 'payDate', 'lastPayDate', 'holidayPay', 'events'],
    groups: employerGroups,
    explained: true,
  },
} satisfies Record<string, Question>;

export type QuestionId = keyof typeof DECLARED;

export const QUESTIONS: Readonly<Record<QuestionId, Question>> = DECLARED;
export const QUESTION_IDS = Object.keys(QUESTIONS) as QuestionId[];
