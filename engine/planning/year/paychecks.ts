// What a household's checks bring home. Net income differs from it by the refunds and balances due, and by other income.

import { dollars, sum } from '../../model/money.ts';
import { hasChecks, type JobYear } from './job-year.ts';

/** In dollars, under the job's forms on file. */
export interface JobPaychecks {
  /** Where the job stands in the input. */
  job: string;
  checks: number;
  firstNet: number;
  /** The median, which a bonus on one check does not move. */
  typicalNet: number;
  totalNet: number;
}

/** For each job that has checks to come. `paths` are in the order of `years`. */
export function paychecksOf(years: readonly JobYear[], paths: readonly string[]): JobPaychecks[] {
  return years.flatMap((year, index) => {
    if (!hasChecks(year)) return [];
    const { checks } = year;
    const nets = checks.map(({ net }) => dollars(net)).sort((a, b) => a - b);
    return {
      job: paths[index] ?? '',
      checks: checks.length,
      firstNet: dollars(checks[0].net),
      typicalNet: nets[Math.floor((nets.length - 1) / 2)] ?? 0,
      totalNet: dollars(sum(nets)),
    };
  });
}
