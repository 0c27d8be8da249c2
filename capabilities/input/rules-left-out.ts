// The part of the release check that does not refuse: what a return leaves out under a release with rules for wages alone.

import { stateNamed } from '../../engine/places/states.ts';
import { seniorAgeAmong } from '../../engine/returns/federal/filer.ts';
import type { Tables } from '../../engine/tables/load.ts';
import { ageOnlyForLimits, stateCreditsNotInRelease } from '../../notes/earlier-releases.ts';
import type { Notes } from '../../notes/note.ts';
import { isAnyUncovered, stateRulesLeftOut, type UncoveredFacts } from '../../notes/state-returns.ts';
import type { CheckedRequest, JobFields } from './checked-request.ts';

/** For one job or one household. A comparison asks about each of its jobs. */
export function rulesLeftOut(tables: Tables, request: CheckedRequest): Notes {
  const { people = [] } = request;
  const filers = [request, ...people];
  const states = taxingStates(tables, [request, ...people.flatMap(({ jobs = [] }) => jobs)]);
  const facts: UncoveredFacts = {
    seniorAge: seniorAgeAmong(tables.federal.incomeTax, filers),
    otherDependents: Boolean(request.otherDependents),
    itemizes: Boolean(request.itemizedDeductions),
    income: [
      ...(request.interestIncome ? ['interest'] : []),
      ...(people.some(({ selfEmploymentIncome }) => selfEmploymentIncome) ? ['self-employment'] : []),
    ],
  };
  const ignoresAge = tables.lacks.includes('seniorDeductions') && filers.some(({ age }) => age !== undefined);
  return {
    warnings: isAnyUncovered(facts) ? states.map((state) => stateRulesLeftOut({ state, ...facts })) : [],
    assumptions: [
      ...(ignoresAge ? [ageOnlyForLimits(tables)] : []),
      ...(states.length > 0 ? [stateCreditsNotInRelease({ version: tables.version, states })] : []),
    ],
  };
}

/** The names of the states with an income tax in which the jobs are lived or worked. */
function taxingStates(tables: Tables, jobs: readonly JobFields[]): string[] {
  const names = jobs
    .flatMap((job) => [job, ...(job.events ?? [])])
    .flatMap(({ homeStateSlug, stateSlug, employerStateSlug }) => [homeStateSlug, stateSlug, employerStateSlug]);
  const states = new Set(names.flatMap((name) => (name && stateNamed(tables, name)) || []));
  return [...states].filter(({ incomeTax }) => incomeTax).map(({ name }) => name);
}
