// A household's job that has no pay to come, from its Form W-2 or its last pay stub.

import { eventOutsideYear } from '../../notes/job-fields.ts';
import { lastCheckBeforeFirst } from '../../notes/pay-year.ts';
import { firstDayOf, type IsoDate, lastDayOf, yearOf } from '../model/calendar.ts';
import { inputError } from '../model/errors.ts';
import { refuseUnknownExemptions } from '../model/exemptions.ts';
import type { StatedW2 } from '../model/form-w2.ts';
import type { JobTerms } from '../model/ledger.ts';
import { gathered } from '../model/records.ts';
import { FEDERAL_INCOME_TAX, HOME_STATE_INCOME_TAX, STATE_INCOME_TAX } from '../model/tax-lines.ts';
import type { Worksheet } from '../model/worksheet.ts';
import { SOCIAL_SECURITY } from '../paycheck/federal/fica.ts';
import { noteWorkerRules } from '../paycheck/worker-rules.ts';
import { findState } from '../places/states.ts';
import type { Tables } from '../tables/load.ts';
import { localDues } from './w2/local-rows.ts';
import { jobFromW2 } from './w2/read-w2.ts';
import { type JobYearInput, withStateSlugs } from './year/checks.ts';
import type { FinishedJob } from './year/job-year.ts';
import { jobFromLastStub } from './year/last-stub.ts';

/** What the caller gave, before the household filled in a first pay date. */
interface Given {
  payDate?: IsoDate | undefined;
  lastPayDate?: IsoDate | undefined;
  w2?: StatedW2 | undefined;
}

export function finishedJob(tables: Tables, given: Given, input: JobYearInput, sheet: Worksheet): FinishedJob {
  const { taxYear } = tables;
  const { w2, payDate = firstDayOf(taxYear), lastPayDate = lastDayOf(taxYear) } = given;
  if (yearOf(lastPayDate) !== taxYear) throw inputError('lastPayDate', eventOutsideYear({ year: taxYear }));
  const job = withStateSlugs(tables, input);
  if (w2) {
    noteWorkerRules(tables, job, sheet);
    if (lastPayDate < payDate) throw inputError('lastPayDate', lastCheckBeforeFirst({ payDate }));
  }
  const finished = w2 ? jobFromW2(tables, { ...job, payDate }, w2, sheet) : jobFromLastStub(tables, job, sheet);
  if (job.exemptFrom) {
    const ids = gathered(finished.payments, ({ terms }) => taxIdsOn(tables, terms));
    refuseUnknownExemptions(job.exemptFrom, ids);
  }
  return finished;
}

/** The taxes that a check on these terms could show. The job's own records leave out any that took nothing. */
function taxIdsOn(tables: Tables, terms: JobTerms): string[] {
  const { stateSlug, homeStateSlug = stateSlug } = terms;
  const contributions = gathered([stateSlug, homeStateSlug], (slug) => findState(tables, slug).contributions ?? []);
  return [
    FEDERAL_INCOME_TAX,
    SOCIAL_SECURITY,
    STATE_INCOME_TAX,
    HOME_STATE_INCOME_TAX,
    ...contributions.map(({ id }) => id),
    ...localDues(tables, terms).map(({ levy }) => levy.id),
  ];
}
