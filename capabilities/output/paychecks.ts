import * as z from 'zod';
import { formatUsd, sum } from '../../engine/model/money.ts';
import type { JobPaychecks } from '../../engine/planning/year/paychecks.ts';
import { jobName, jobPath } from '../../engine/returns/household-input.ts';
import type { HouseholdRequest } from '../input/read-year.ts';
import { numbers } from './schemas.ts';

export function paychecksSchema(): z.ZodType<JobPaychecks[]> {
  const job = z.object({
    job: z.string().describe('Its path in the inputs'),
    ...numbers({
      checks: "How many checks were figured: the year's, or those from its payDate on",
      firstNet: 'The net pay of the first of them, with any bonus that it pays',
      typicalNet: 'The net pay of a typical one: the median',
      totalNet: 'The net pay of all of them',
    }),
  });
  return z.array(job).describe("What each job's checks bring home after withholding, before any refund or balance due");
}

export function paycheckLines(jobs: readonly JobPaychecks[], people: HouseholdRequest['people']): string[] {
  if (jobs.length === 0) return [];
  const names = new Map(
    people.flatMap(({ jobs: own = [] }, person) =>
      own.map((_, job) => [jobPath(person, job), jobName(person, job, people.length)]),
    ),
  );
  const lines = jobs.map(({ job, checks, firstNet, typicalNet, totalNet }) => {
    const first = firstNet === typicalNet ? '' : ` (the first is ${formatUsd(firstNet)})`;
    const each = checks === 1 ? 'one check' : `${checks} checks, typically ${formatUsd(typicalNet)} each${first}`;
    return `  ${names.get(job)}: ${formatUsd(totalNet)} in ${each}`;
  });
  const total = formatUsd(sum(jobs.map(({ totalNet }) => totalNet)));
  return [`The checks bring home ${total} after withholding, before any refund or balance due:`, ...lines];
}
