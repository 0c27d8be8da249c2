// Entries that the page offers to fill in. It fills in none by itself.
import { householdEstimate } from '../../capabilities/household/estimate.ts';
import { firstDayOf } from '../../engine/model/calendar.ts';
import { formatUsd, sum } from '../../engine/model/money.ts';
import { ask, unlessRefused } from '../site.ts';
import { entriesOf, type Group, type Typed } from './form/entry.ts';
import type { Facts } from './form/facts.ts';
import { counted, householdForm, householdInputs } from './form/household.ts';
import { type Job, runningJobs } from './form/jobs.ts';
import { hasDependents } from './form/return-items.ts';
import { releaseFor, taxYearOf, VERSION } from './form/tax-year.ts';

export interface Offer {
  reason: string;
  /** Sets the entry with this key. Absent if the reader must change something first. */
  button?: { label: string; entry: string; text: string };
}

/** With one of these, a job's checks do not go by a blank Step 3. */
const IN_PLACE_OF_STEP_3 = ['w4.exempt', 'withheldPerCheck.federal'];

/** The credits come from the household's own return, so they are the right year's and within the income limit. */
export async function step3Offer(typed: Typed, facts: Facts, job: Job | undefined): Promise<Offer | undefined> {
  const gives = ({ own }: Job, keys: readonly string[]): boolean => keys.some((key) => own[key]?.trim());
  const isClaimed = runningJobs(typed).some((each) => gives(each, ['w4.dependentCredits', 'w4.allowances']));
  if (!job || !hasDependents(typed) || isClaimed || gives(job, IN_PLACE_OF_STEP_3)) return undefined;
  const inputs = { ...householdInputs(counted(householdForm(typed, facts, 'rest')), typed), explain: true };
  const answer = await ask(householdEstimate, inputs, facts).catch(unlessRefused);
  const lines = answer?.returns?.[0]?.lines.filter(({ id }) =>
    ['child-credit', 'refundable-child-credit'].includes(id),
  );
  const credits = Math.floor(sum(lines?.map(({ amount }) => amount) ?? []).toNumber());
  if (credits === 0) return undefined;
  return {
    reason:
      'Step 3 of Form W-4 is blank, so the checks allow nothing for your dependents. If the form on file claims them, fill it in.',
    button: {
      label: `Claim ${formatUsd(credits)} on the W-4 for ${job.title.toLowerCase()}`,
      entry: `${job.keys}w4.dependentCredits`,
      text: credits.toLocaleString('en-US'),
    },
  };
}

/** Entries that tell what happened in one year. */
const OF_ONE_YEAR = /^(event|payment)\d+\b|^lastYear\.|(^|\.)((first|last)PayDate$|ytd\.|w2\.)/;

/** For W-4 advice when no payday is left. There is none if next year has no tables. */
export function nextYearOffer(form: readonly Group[], typed: Typed, facts: Facts): Offer | undefined {
  const year = taxYearOf(typed, facts);
  const version = releaseFor(firstDayOf(year + 1), typed, facts);
  if (!version) return undefined;
  const reason = `A new form cannot change what was withheld in ${year}. It first counts in ${year + 1}.`;
  // Another tax year takes the dates with it, so last year's raise or move would be advised on again.
  if (entriesOf(form).some(({ key }) => OF_ONE_YEAR.test(key) && typed[key])) {
    return {
      reason: `${reason} To plan ${year + 1}, first remove what happened only in ${year}, such as pay so far, a raise, a move or a job that ended. Then give your pay and home as they are in January.`,
    };
  }
  return { reason, button: { label: `Plan the W-4 for ${year + 1}`, entry: VERSION, text: version } };
}
