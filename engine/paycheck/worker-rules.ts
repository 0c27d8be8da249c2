// What a worker's type or tax treaty changes about a job: where its pay is taxed, and which taxes it is exempt from.

import {
  activeDutyTaxedAtHome,
  allowanceNeedsWorkerType,
  ministerHousing,
  ministerPaysOwnTax,
  ownerPremiumDeductible,
  studentFromIndia,
} from '../../notes/workers.ts';
import type { Job } from '../model/job.ts';
import type { JobTerms } from '../model/ledger.ts';
import { FEDERAL_INCOME_TAX, HOME_STATE_INCOME_TAX, STATE_INCOME_TAX } from '../model/tax-lines.ts';
import type { Worksheet } from '../model/worksheet.ts';
import { NO_PLACE } from '../places/names.ts';
import { findState } from '../places/states.ts';
import { expectFigures, type Tables } from '../tables/load.ts';
import { activeDutyAllowance, dutyOf } from './active-duty.ts';
import type { UndatedInput } from './input.ts';

type Worker = JobTerms & Pick<Job, 'workerType' | 'treaty' | 'nonresidentAlien' | 'dutyStateSlug'>;

/** The job's own exemptions, and those that come with its type of worker. */
export function exemptionsOf({ federal }: Tables, { workerType, exemptFrom }: Worker): readonly string[] | undefined {
  if (!workerType) return exemptFrom;
  return [
    ...new Set([...(exemptFrom ?? []), ...expectFigures(federal.workerTypes, workerType)[workerType].exemptFrom]),
  ];
}

/** Applying it a second time changes nothing. */
export function underWorkerRules<Given extends Worker>(tables: Tables, job: Given): Given {
  const { workerType, treaty, stateSlug, homeStateSlug = stateSlug, dutyStateSlug = stateSlug } = job;
  if (!workerType && !treaty) return job;
  const ruled = { ...job, exemptFrom: exemptionsOf(tables, job), ...(treaty && { nonresidentAlien: true }) };
  if (workerType !== 'active_duty') return ruled;
  // Only the state of legal residence may tax military pay, so the pay counts as earned there.
  const atHome = findState(tables, dutyStateSlug) === findState(tables, homeStateSlug, 'homeStateSlug');
  const workplace = {
    stateSlug: homeStateSlug,
    employerStateSlug: undefined,
    ...(!atHome && { workLocality: NO_PLACE }),
  };
  return { ...ruled, ...workplace, dutyStateSlug };
}

/** The same for one check, which also withholds no income tax that the worker's type rules out. */
export function checkUnderWorkerRules(tables: Tables, given: UndatedInput, sheet: Worksheet): UndatedInput {
  const check = underWorkerRules(tables, given);
  if (!check.workerType) return check;
  const exemptFrom = [...(check.exemptFrom ?? []), ...incomeTaxesNotWithheld(tables, check, sheet)];
  return { ...check, exemptFrom: [...new Set(exemptFrom)] };
}

function incomeTaxesNotWithheld(tables: Tables, check: UndatedInput, sheet: Worksheet): string[] {
  const { workerType, w4, stateCertificate, homeStateCertificate, withheldPerCheck: stated = {} } = check;
  if (workerType === 'active_duty') {
    const isExempt = activeDutyAllowance(dutyOf(tables, check), sheet) === 'all';
    return isExempt && stated.state === undefined ? [STATE_INCOME_TAX] : [];
  }
  // A minister's income tax is withheld only on request.
  const asksFederal = (w4 ?? stated.federal) !== undefined;
  const asksState = (stateCertificate ?? homeStateCertificate ?? stated.state) !== undefined;
  return [
    ...(asksFederal ? [] : [FEDERAL_INCOME_TAX]),
    ...(asksState ? [] : [STATE_INCOME_TAX, HOME_STATE_INCOME_TAX]),
  ];
}

/** States the rules that the answer applies to this worker, and to the kinds of pay that only some workers have. */
export function noteWorkerRules(tables: Tables, job: Job, sheet: Worksheet): void {
  const { workerType, treaty, earnings, stateSlug, homeStateSlug, dutyStateSlug = stateSlug } = job;
  const { workerTypes, treaties } = tables.federal;
  for (const { kind } of earnings) {
    const { name = kind, paidTo } = tables.kinds[kind] ?? {};
    if (paidTo && !paidTo.some((type) => type === workerType)) sheet.warn(allowanceNeedsWorkerType({ name, paidTo }));
    if (kind === 'owner_health') sheet.assume(ownerPremiumDeductible());
    if (kind === 'housing_allowance' && workerType === 'minister') sheet.assume(ministerHousing());
  }
  if (treaty && treaties) {
    sheet.use(treaties[treaty]);
    sheet.assume(studentFromIndia({ hasExemptions: Boolean(job.exemptFrom?.length) }));
  }
  if (!workerType || !workerTypes) return;
  sheet.use(workerTypes[workerType]);
  if (workerType === 'minister') sheet.assume(ministerPaysOwnTax({ hasW4: 'w4' in job && job.w4 !== undefined }));
  else sheet.assume(activeDutyTaxedAtHome({ home: findState(tables, homeStateSlug ?? dutyStateSlug).name }));
}
