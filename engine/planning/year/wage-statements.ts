// From each job's year to its wage statement, and to the homes that the household had.

import { daysBetween, firstDayOf, type IsoDate } from '../../model/calendar.ts';
import { PERIODS_PER_YEAR } from '../../model/job.ts';
import type { JobTerms, LedgerEntry } from '../../model/ledger.ts';
import { type Money, money, sum } from '../../model/money.ts';
import { combined, type Pay } from '../../model/pay-items.ts';
import { gathered } from '../../model/records.ts';
import type { Worksheet } from '../../model/worksheet.ts';
import { checksBefore } from '../../paycheck/checks-so-far.ts';
import { withPlaceIds } from '../../paycheck/ytd/history.ts';
import { localityIds } from '../../places/localities.ts';
import { findState, type State } from '../../places/states.ts';
import { type Employment, firstHome } from '../../returns/build-household.ts';
import type { Household } from '../../returns/household.ts';
import type { HouseholdInput } from '../../returns/household-input.ts';
import {
  type Home,
  hsaTermsOf,
  type JobSegment,
  segmentOf,
  type WageStatement,
  wageStatement,
} from '../../returns/wage-statement.ts';
import type { Tables } from '../../tables/load.ts';
import { uncollectedOnTips } from '../w2/form-w2.ts';
import type { PaidYear } from './checks.ts';
import { hasChecks, type JobYear, type Payment } from './job-year.ts';
import { withheldInYear } from './withholding.ts';

/** `years` holds each person's jobs. A job in `steadyPay` earns that over the year, and its checks say only what is withheld. */
export function employmentOf(
  tables: Tables,
  household: HouseholdInput,
  years: readonly (readonly JobYear[])[],
  sheet: Worksheet,
  steadyPay: ReadonlyMap<JobYear, Pay> = new Map(),
): Employment {
  const dated = years.flat().filter((year) => !steadyPay.has(year));
  const payments = new Map(dated.map((year) => [year, hasChecks(year) ? paymentsOf(tables, year) : year.payments]));
  const homes = homesOf(tables, firstHome(tables, household), [...payments.values()]);
  const statementOf = (year: JobYear): WageStatement => {
    const pay = steadyPay.get(year);
    const segments = pay
      ? [segmentOf(tables, year.input, year.input, homes[0], pay)]
      : segmentsIn(tables, payments.get(year) ?? [], homes);
    if (!hasChecks(year)) {
      const statement = wageStatement(tables, { segments, withheld: year.withheld, hsa: hsaTermsOf(year.input) });
      return { ...statement, ...year.boxes };
    }
    const { earlier, checks } = year;
    const hsa = hsaTermsOf((checks.at(-1) ?? checks[0]).input);
    const paid = (checks.at(-1)?.after ?? earlier.ledger).entries;
    const statement = wageStatement(tables, { segments, withheld: withheldInYear(tables, year, sheet), hsa });
    return Object.assign(statement, { uncollectedFica: sum(Object.values(uncollectedOnTips(tables, paid))) });
  };
  return { homes, statements: years.map((own) => own.map(statementOf)) };
}

export function paymentsOf(tables: Tables, { input: job, earlier, checks }: PaidYear): Payment[] {
  const periodsBefore = (date: IsoDate): number => checksBefore(date, job.frequency);
  const history = earlier.ledger.entries.map(({ from, checks: count, terms, pay }, index, entries): Payment => {
    const periods = count || periodsBefore(entries[index + 1]?.from ?? job.payDate) - periodsBefore(from);
    return { terms: recordedTerms(tables, terms, entries, job), job, date: from, periods: Math.max(periods, 0), pay };
  });
  const { terms = job, date = job.payDate } = history[0] ?? {};
  const broughtForward = earlier.estimate
    ? [{ terms, job, date: firstDayOf(tables.taxYear), periods: periodsBefore(date), pay: earlier.estimate.pay }]
    : [];
  const toCome = checks.map(({ input, pay, since }) => ({
    terms: input,
    job: input,
    date: input.payDate,
    periods: 1,
    pay: pay.all,
    since,
  }));
  return [...broughtForward, ...history, ...toCome];
}

/** A place that no earlier check named is taken to be the job's, unless the check was in another state. */
function recordedTerms(tables: Tables, recorded: JobTerms, history: readonly LedgerEntry[], job: JobTerms): JobTerms {
  const isNamed = (term: string): boolean => history.some(({ terms }) => Reflect.get(terms, term) !== undefined);
  const homeOf = ({ stateSlug, homeStateSlug }: JobTerms): State => findState(tables, homeStateSlug ?? stateSlug);
  const isSameWork = findState(tables, recorded.stateSlug) === findState(tables, job.stateSlug);
  const isSameHome = !isNamed('homeStateSlug') || homeOf(recorded) === homeOf(job);
  if (!isSameWork || !isSameHome) return recorded;
  const unnamed = Object.entries(withPlaceIds(tables, job)).filter(([term]) => !isNamed(term));
  return { ...Object.fromEntries(unnamed), exemptFrom: undefined, ...withPlaceIds(tables, recorded) };
}

/** A move in any job moves the whole household. `given` is the first home, unless earlier checks show another. */
function homesOf(tables: Tables, given: Home, jobs: readonly (readonly Payment[])[]): Household['homes'] {
  const homeAt = ({ stateSlug, homeStateSlug, locality, localRate }: JobTerms, from: IsoDate): Home => ({
    state: findState(tables, homeStateSlug ?? stateSlug),
    from,
    locality,
    localRate,
  });
  const isSame = (a: Home, b: Home): boolean =>
    a.state === b.state && (a.locality === b.locality || addressOf(tables, a) === addressOf(tables, b));

  const firsts = jobs.flatMap(([first]) => (first && !first.since ? [homeAt(first.terms, given.from)] : []));
  const moves: Home[] = [];
  for (const payments of jobs) {
    let before: Home | undefined;
    for (const { terms, date, since } of payments) {
      const home = homeAt(terms, since ?? date);
      if (since || (before && !isSame(home, before))) moves.push(home);
      before = home;
    }
  }
  const homes: [Home, ...Home[]] = [firsts.find((home) => !isSame(home, given)) ?? given];
  for (const move of moves.sort((a, b) => daysBetween(b.from, a.from))) {
    const last = homes.at(-1) ?? given;
    if (isSame(move, last)) continue;
    if (move.from === last.from) homes.pop();
    homes.push(move);
  }
  return homes;
}

function addressOf(tables: Tables, { state, locality }: Home): string {
  return String(localityIds(tables, { stateSlug: state.slug, locality }).locality);
}

/** Payments in a row with the same home, place of work and exemptions make one segment. */
function segmentsIn(tables: Tables, payments: readonly Payment[], homes: Household['homes']): JobSegment[] {
  const runs: { segment: JobSegment; paid: Payment[] }[] = [];
  for (const payment of payments) {
    const { terms, job, date, pay } = payment;
    const home = homes.findLast(({ from }) => from <= date) ?? homes[0];
    const segment = segmentOf(tables, job, terms, home, pay);
    const last = runs.at(-1);
    if (last && isAlike(tables, last.segment, segment)) last.paid.push(payment);
    else runs.push({ segment, paid: [payment] });
  }
  return runs.map(({ segment, paid }) => {
    const pay = paid.length === 1 ? segment.pay : combined(gathered(paid, (payment) => payment.pay));
    const partOfYear = partOfYearPaid(paid);
    return Object.assign(segment, { pay, partOfYear });
  });
}

/** Most payments are for one period, so that share is divided out only once. A job's frequency never changes. */
function partOfYearPaid(payments: readonly Payment[]): Money {
  const shareOf = ({ job, periods }: Payment): Money => money(periods).div(PERIODS_PER_YEAR[job.frequency]);
  const single = payments.filter(({ periods }) => periods === 1);
  const others = payments.filter(({ periods }) => periods !== 1);
  return sum(others.map(shareOf)).plus(single[0] ? shareOf(single[0]).times(single.length) : 0);
}

function isAlike(tables: Tables, a: JobSegment, b: JobSegment): boolean {
  const workplaceOf = ({ workState, workLocality }: JobSegment): string =>
    String(localityIds(tables, { stateSlug: workState.slug, workLocality }).workLocality);
  return (
    (['home', 'workState', 'employerState', 'localRate'] as const).every((term) => a[term] === b[term]) &&
    a.duty?.station === b.duty?.station &&
    (a.exemptFrom === b.exemptFrom || String(a.exemptFrom ?? []) === String(b.exemptFrom ?? [])) &&
    (a.workLocality === b.workLocality || workplaceOf(a) === workplaceOf(b))
  );
}
