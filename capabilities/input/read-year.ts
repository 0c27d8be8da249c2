// From a job's year as a caller writes it, alone or in a household, to the engine's form.

import { ASSUMED_FREQUENCY, type Earning, type PayTerms } from '../../engine/model/job.ts';
import type { HouseholdEstimateInput, WithheldJob } from '../../engine/planning/household.ts';
import type { JobYearInput } from '../../engine/planning/year/checks.ts';
import { inDateOrder, type JobEvent, type OneOffMethod } from '../../engine/planning/year/events.ts';
import {
  type FieldPaths,
  type ListedDeduction,
  type PayRequest,
  readBonus,
  readDeductions,
  readJob,
  readRegularPay,
  readW4,
  SHORTHANDS,
  type Written,
  withoutPayFields,
} from './read-job.ts';
import { type SentHousehold, withReturnItems } from './return-items.ts';

export type EventRequest = Written<Omit<JobEvent, keyof OneOffMethod>>;

interface Events<Event> {
  events?: readonly Event[] | undefined;
}

/** One of the engine's inputs with events, as a caller writes it. */
export type WrittenYear<Input> = Written<Omit<Input, 'events' | keyof OneOffMethod>> & Events<EventRequest>;

export type JobYearRequest = WrittenYear<JobYearInput>;
export type HouseholdJobRequest = WrittenYear<WithheldJob>;

type YearRequest = PayRequest & Pick<JobYearInput, 'frequency'> & Events<EventRequest>;
type ReadYear<Request> = Omit<Request, keyof PayRequest | 'events'> & PayTerms & OneOffMethod & Events<JobEvent>;

export function readJobYear<Request extends YearRequest>(request: Request): ReadYear<Request> {
  const { supplementalMethod, bonus, events } = request;
  return Object.assign(readJob(request), {
    // The bonus's method holds for the first check only.
    supplementalMethod,
    aggregateOnce: bonus?.method === 'aggregate',
    events: events && readEvents(request, events),
  }) as ReadYear<Request>;
}

export type HouseholdRequest = SentHousehold<HouseholdJobRequest>;

export function readHousehold(request: HouseholdRequest): HouseholdEstimateInput {
  // A finished job need not say how often it paid.
  const readOne = (job: HouseholdJobRequest): WithheldJob =>
    readJobYear({ ...job, frequency: job.frequency ?? ASSUMED_FREQUENCY });
  const people = request.people.map((person) => ({ ...person, jobs: person.jobs?.map(readOne) }));
  return withReturnItems({ ...request, people });
}

const REGULAR_PAY = ['annualSalary', 'grossPerPeriod', 'workweeks', 'payType'] as const;
const DEDUCTIONS = ['deductions', ...SHORTHANDS.map(({ field }) => field)] as const;

/** An event that changes part of the regular pay or of the deductions is given the whole of it, as it then stands. */
function readEvents(start: PayRequest, events: readonly EventRequest[]): JobEvent[] {
  const read: JobEvent[] = [];
  let job = start;
  const givenIn: FieldPaths = {};
  for (const event of inDateOrder(events)) {
    const index = events.indexOf(event);
    const path = `events[${index}].`;
    const gives = (field: keyof PayRequest): boolean => event[field] !== undefined;
    job = requestAfter(job, event);
    for (const field of DEDUCTIONS.filter(gives)) givenIn[field] = path;
    read[index] = {
      ...(event.annualSalary && { overtimeHoursPerWeek: 0 }),
      ...withoutPayFields(event),
      regularPay: REGULAR_PAY.some(gives) ? readRegularPay(job) : undefined,
      deductions: DEDUCTIONS.some(gives) ? readDeductions(job, givenIn) : undefined,
      w4: readW4(event.w4),
      supplementalMethod: event.supplementalMethod,
      earnings: oneOffEarnings(event, path),
      aggregateOnce: event.bonus?.method === 'aggregate',
    };
  }
  return read;
}

/** An amount that is given for the year is paid whole. */
function oneOffEarnings({ earnings = [], bonus }: EventRequest, path: string): Earning[] {
  return [
    ...earnings.map((earning, index): Earning => ({ ...earning, per: 'once', field: `${path}earnings[${index}]` })),
    ...(bonus ? [readBonus(bonus, `${path}bonus`)] : []),
  ];
}

/** The request as it would be written from an event on. */
export function requestAfter<Request extends PayRequest>(job: Request, event: EventRequest): Request {
  const { date: _date, earnings: _earnings, bonus: _bonus, ...lasting } = event;
  const restatesPay = event.annualSalary || event.grossPerPeriod || event.workweeks;
  return {
    ...job,
    ...(restatesPay && { annualSalary: undefined, grossPerPeriod: undefined, workweeks: undefined }),
    ...(event.annualSalary && { payType: 'salary', overtimeHoursPerWeek: 0 }),
    ...withoutRestatedKinds(job, event),
    ...Object.fromEntries(Object.entries(lasting).filter(([, value]) => value !== undefined)),
  };
}

/** A new figure for a kind of deduction replaces the old one, whether that was in the list or in a shorthand. */
function withoutRestatedKinds(job: PayRequest, event: EventRequest): PayRequest {
  // `otherPretax` is, by its name, in addition to the health deduction.
  const shorthands = SHORTHANDS.filter(({ field }) => field !== 'otherPretax');
  const nowListed = shorthands.filter(({ kind }) => event.deductions?.some((listed) => listed.kind === kind));
  const nowNamed = shorthands.filter(({ field }) => event[field] !== undefined);
  // An entry is zeroed rather than removed, so that the rest keep the positions that the caller gave them.
  const ended = (listed: ListedDeduction): boolean => nowNamed.some(({ kind }) => kind === listed.kind);
  return {
    ...Object.fromEntries(nowListed.map(({ field }) => [field, 0])),
    deductions: job.deductions?.map((listed) => (ended(listed) ? { kind: listed.kind, amount: 0 } : listed)),
  };
}
