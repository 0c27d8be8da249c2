// A household's input with one kind of earning or deduction left off its checks.

import type { KindId } from '../model/pay-items.ts';
import { distinct } from '../model/records.ts';
import type { HouseholdInput } from '../returns/household-input.ts';
import type { WithheldJob } from './household.ts';

type Input = HouseholdInput<WithheldJob>;

/** The kinds of earning and deduction that the jobs and their events list. */
export function kindsOnChecks({ people }: Input): KindId[] {
  const items = people
    .flatMap(({ jobs = [] }) => jobs)
    .flatMap((job) => [job, ...(job.events ?? [])])
    .flatMap(({ earnings = [], deductions = [] }) => [...earnings, ...deductions]);
  return distinct(items.map(({ kind }) => kind));
}

export function withoutKind(input: Input, kind: KindId): Input {
  const people = input.people.map((person) => ({ ...person, jobs: person.jobs?.map((job) => jobWithout(job, kind)) }));
  return { ...input, people };
}

/** A job with no regular pay is left as it is, since it might have no checks at all. */
function jobWithout(job: WithheldJob, kind: KindId): WithheldJob {
  if (!job.regularPay) return job;
  const isOther = (item: { kind: KindId }): boolean => item.kind !== kind;
  return {
    ...job,
    // Earnings on every check say how much of `ytd.gross` was of their kind, so beside it they must stay.
    earnings: job.earnings.filter((earning) => isOther(earning) || (job.ytd && earning.per !== 'once')),
    deductions: job.deductions.filter(isOther),
    events: job.events?.map((event) => ({
      ...event,
      earnings: event.earnings?.filter(isOther),
      deductions: event.deductions?.filter(isOther),
    })),
  };
}
