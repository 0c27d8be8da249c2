// A job's traditional 401(k) rate, read from an answer's inputs and written into the next call's.
import { money } from '../../engine/model/money.ts';

interface Deduction {
  kind: string;
  fraction?: number;
}

interface Job {
  pretax401kPct?: number;
  deductions?: readonly Deduction[];
  events?: readonly Job[] | undefined;
  w2?: object;
}

/** A household's jobs are its people's. Any other input is one job. */
export type Inputs = Job & { people?: readonly { jobs?: readonly Job[] }[] };

/** Past this, `pretax401kPct` refuses a rate, and it goes among the deductions. */
const MOST_AS_PCT = 0.25;

const is401k = ({ kind }: Deduction): boolean => kind === '401k';

/** A Form W-2 is finished, so it has no rate to try. */
export function jobsIn(inputs: Inputs): Job[] {
  return inputs.people?.flatMap(({ jobs = [] }) => jobs.filter(({ w2 }) => !w2)) ?? [inputs];
}

/** As a percentage. Undefined if the job gives dollars instead. */
export function percentOf({ pretax401kPct = 0, deductions = [] }: Job): number | undefined {
  const fractions = deductions.filter(is401k).map(({ fraction }) => fraction);
  if (!fractions.every((fraction) => fraction !== undefined)) return undefined;
  return fractions
    .reduce((total, fraction) => total.plus(fraction), money(pretax401kPct))
    .times(100)
    .toNumber();
}

function setRate(terms: Job, fraction: number): void {
  terms.pretax401kPct = fraction <= MOST_AS_PCT ? fraction : 0;
  terms.deductions = terms.deductions?.filter((deduction) => !is401k(deduction));
  if (fraction > MOST_AS_PCT) terms.deductions = [...(terms.deductions ?? []), { kind: '401k', fraction }];
}

/** `fractions` go by the order of `jobsIn`, and a job without one stays as it is. */
export function withRates(inputs: Inputs, fractions: readonly (number | undefined)[]): Inputs {
  const changed = structuredClone(inputs);
  jobsIn(changed).forEach((job, index) => {
    const fraction = fractions[index];
    if (fraction === undefined) return;
    setRate(job, fraction);
    for (const event of job.events ?? []) {
      // An event's list replaces the job's, so it must repeat the rate. Any other event keeps the job's once its own is gone.
      if (event.deductions) setRate(event, fraction);
      else delete event.pretax401kPct;
    }
    // An event that is left with only its date changes nothing.
    const events = job.events?.filter((event) => Object.keys(event).length > 1);
    job.events = events?.length ? events : undefined;
  });
  return changed;
}
