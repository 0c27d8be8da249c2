// From what was typed to a question's request, and from that to its answer.
import { CAPABILITIES, findCapability } from '../../capabilities/registry.ts';
import { yearOf } from '../../engine/model/calendar.ts';
import { RequestError } from '../../engine/model/errors.ts';
import { answerLocally, type Envelope } from '../rpc/answer-locally.ts';
import { capabilityRequest, type RpcRequest } from '../rpc/messages.ts';
import { ask, type Tables } from '../site.ts';
import type { AnyAnswer } from './answer/present.tsx';
import { type Complaint, complaintsOf } from './form/complaints.ts';
import {
  type Entry,
  entriesOf,
  type Group,
  isBlank,
  LEFT_OUT,
  NOT_COUNTED,
  rerouted,
  type Typed,
  toInputs,
} from './form/entry.ts';
import { type Facts, factsFor } from './form/facts.ts';
import { counted, householdForm, householdInputs } from './form/household.ts';
import { chosenJob, isJoint, type Job, runningJobs } from './form/jobs.ts';
import { asOf, fieldOf, toOneJob, withStatusFor } from './form/one-job.ts';
import { taxYearOf } from './form/tax-year.ts';
import { formTerms } from './form/terms.ts';
import { hasOwnW4Status, w4StatusOf } from './form/withholding.ts';
import { nextYearOffer, type Offer, step3Offer } from './offers.ts';
import {
  firstPayday,
  fromNextPayday,
  type HouseholdInputs,
  hasChecksToCome,
  hasPension,
  type JobInputs,
} from './paydays.ts';
import { QUESTIONS, type Question, type QuestionId } from './questions.ts';

/** The question that stands for each capability and tool, for a message that names one. */
const QUESTION_NAMES: Readonly<Record<string, string>> = Object.fromEntries(
  CAPABILITIES.flatMap(({ id, tool }) => {
    const question = Object.values(QUESTIONS).find(({ capability }) => capability === id);
    return question ? [id, tool ?? id].map((name) => [name, question.label]) : [];
  }),
);

export interface Asking {
  id: QuestionId;
  typed: Typed;
  form: Group[];
  capability: string;
  inputs: object;
  request: RpcRequest;
  /** The labels of what was typed and has no place in this question. */
  leftOut: string[];
  /** The household's return holds more than the job that is asked about. */
  isPartOfReturn: boolean;
  hasUncountedSpouse: boolean;
  /** Why the question cannot be answered yet, through no fault in any entry. */
  awaited: string | undefined;
  offer: Offer | undefined;
}

function leftOutOf(form: readonly Group[], typed: Typed): string[] {
  // The first job's state is also the home state, unless another is given.
  const isTyped = (entry: Entry): boolean =>
    entry.key in typed && !isBlank(entry, typed) && (entry.key !== 'stateSlug' || Boolean(typed.homeStateSlug));
  const labelsIn = ({ title, addedAs, entries, groups = [] }: Group): string[] => {
    const given = entries.filter((entry) => entry.unused === LEFT_OUT && isTyped(entry));
    const all = [...given.map(({ label }) => label), ...groups.flatMap(labelsIn)];
    const isWhollyLeftOut = addedAs && !entries.some(({ input }) => input);
    return isWhollyLeftOut && all.length > 0 ? [title] : all;
  };
  return [...new Set(form.flatMap(labelsIn))];
}

/** These change what is withheld or paid ahead, and not the year's tax. */
const PREPAYMENT =
  /^(w4|ytd|ytdWithheld|withheldPerCheck|withholdHomeState|holidayPay|\w+Certificate|lastYear|estimatedPayments)$/;

/** Whether the return holds anything that a question with these `fields` has no place for. */
function holdsMore(
  description: readonly Group[],
  typed: Typed,
  job: Job | undefined,
  fields: readonly string[],
): boolean {
  const route = toOneJob(job, fields);
  const isMore = (path: string): boolean =>
    !path.startsWith(NOT_COUNTED) &&
    route(path) === LEFT_OUT &&
    !PREPAYMENT.test(fieldOf(path.replace(job?.path ?? '', '')));
  const paths = entriesOf(description)
    .filter((entry) => !isBlank(entry, typed))
    .flatMap(({ input = [], alongWith = {} }) => [input, Object.keys(alongWith)].flat());
  return !job || typed.filingStatus === 'surviving_spouse' || paths.some(isMore);
}

function readBy(
  { fields, span }: Question,
  description: readonly Group[],
  typed: Typed,
  job: Job | undefined,
): Group[] {
  if (!fields) return counted(description);
  const form = rerouted(description, withStatusFor(job, span === 'check' || span === 'rest', toOneJob(job, fields)));
  return span === 'check' ? rerouted(form, asOf(typed.payDate ?? '', toInputs(form, typed))) : form;
}

async function inputsOf(
  id: QuestionId,
  { fields, span }: Question,
  form: readonly Group[],
  typed: Typed,
  facts: Facts,
): Promise<object> {
  const year = taxYearOf(typed, facts);
  if (id === 'w4') return fromNextPayday(householdInputs(form, typed), typed.adviceFrom ?? '', year, facts);
  if (!fields) return householdInputs(form, typed);
  const job: JobInputs = toInputs(form, typed);
  if (job.filingStatus) job.filingStatus = w4StatusOf(job.filingStatus);
  // Unpinned, a date in a year with no tables is refused as just that.
  if (span === 'check' && yearOf(typed.payDate ?? '') !== year) return { ...job, calculation_version: undefined };
  return id === 'year' ? { ...job, payDate: job.payDate ?? firstPayday(year, job.frequency) } : job;
}

function noPaydayLeft(inputs: HouseholdInputs, form: readonly Group[], typed: Typed, facts: Facts): Partial<Asking> {
  const year = taxYearOf(typed, facts);
  // A job with pay so far keeps its own next pay date, even in a year that is over.
  const isOver = yearOf(typed.adviceFrom ?? '') > year;
  const hasPayer = runningJobs(typed).length > 0 || hasPension(inputs);
  const isPaidOut = hasPayer && !hasChecksToCome(inputs) && !inputs.pensionPayDate;
  if (!isOver && !isPaidOut) return {};
  return { awaited: `No payday is left in ${year}`, offer: nextYearOffer(form, typed, facts) };
}

export async function prepare(id: QuestionId, typed: Typed, tables: Tables): Promise<Asking> {
  const facts = await factsFor(typed, tables);
  const asked = QUESTIONS[id];
  const job = chosenJob(typed, asked.groups && asked.fields ? typed.job : undefined);
  const described = householdForm(typed, facts, asked.span, asked.fields && job);
  // A year of checks has one filing status, so its refund would go by the W-4's.
  const hasTwoStatuses = id === 'year' && hasOwnW4Status(typed);
  const isPartOfReturn =
    asked.fields !== undefined && (hasTwoStatuses || holdsMore(described, typed, job, asked.fields));
  // One job's estimate would be wrong for a return that holds more, so the whole household is estimated.
  const question = id === 'estimate' && isPartOfReturn ? QUESTIONS.household : asked;
  const description = question === asked ? described : householdForm(typed, facts, question.span);
  const form = readBy(question, description, typed, job).toSpliced(
    1,
    0,
    ...(question.groups?.(typed, facts, job) ?? []),
  );
  const inputs = {
    ...(await inputsOf(id, question, form, typed, facts)),
    ...(question.explained && { explain: true }),
  };

  const unfilled = form.find((group) => group.awaited && group.entries.every((entry) => isBlank(entry, typed)));
  const advisesPension = id === 'w4' && Boolean(typed['income.pension'] || typed['spouse.income.pension']);
  const lacksJob = !job && id !== 'estimate' && id !== 'household' && !advisesPension;
  const isSpouses = /^spouse(\.|Job)/;
  return {
    id,
    typed,
    form,
    capability: question.capability,
    inputs,
    request: capabilityRequest(findCapability(question.capability), inputs),
    leftOut: leftOutOf(form, typed),
    isPartOfReturn,
    hasUncountedSpouse: !isJoint(typed) && Object.entries(typed).some(([key, text]) => isSpouses.test(key) && text),
    awaited: lacksJob ? 'This question needs a job with checks to come' : unfilled?.awaited,
    offer: ['stub', 'household', 'year'].includes(id) ? await step3Offer(typed, facts, job) : undefined,
    ...(id === 'w4' && !lacksJob && noPaydayLeft(inputs as HouseholdInputs, form, typed, facts)),
  };
}

export interface Outcome extends Asking {
  /** What the server would send a client. */
  reply: Envelope;
  /** In the words of the form. Absent if the request was refused. */
  answer: AnyAnswer | undefined;
  complaints: Complaint[];
}

export async function answerTo(asking: Asking, { releases }: Tables): Promise<Outcome> {
  const { capability, inputs, request, form, awaited } = asking;
  const terms = formTerms(form, QUESTION_NAMES);
  let answer: AnyAnswer | undefined;
  let refusal: RequestError | undefined;
  try {
    answer = (await ask(findCapability(capability), inputs, { releases, terms })) as AnyAnswer;
  } catch (error) {
    if (!(error instanceof RequestError)) throw error;
    refusal = error;
  }
  const complaints = awaited ? [] : complaintsOf(refusal, form, terms);
  return {
    ...asking,
    reply: await answerLocally(request, releases),
    answer: awaited || complaints.length > 0 ? undefined : answer,
    complaints,
  };
}
