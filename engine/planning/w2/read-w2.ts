// A finished job, from the Form W-2 that the caller typed in.

import {
  localTaxInBox17,
  noFicaWages,
  noLocalTaxOnW2,
  noStateTaxOnW2,
  noTaxInBox2,
  payDividedByDays,
  stateWagesDiffer,
  workedInStateOfW2,
} from '../../../notes/form-w2.ts';
import { daysInclusive, firstDayOf, lastDayOf } from '../../model/calendar.ts';
import type { StatedW2 } from '../../model/form-w2.ts';
import { PERIODS_PER_YEAR } from '../../model/job.ts';
import { excess, type Money, max, money, ZERO } from '../../model/money.ts';
import { earned, type Pay } from '../../model/pay-items.ts';
import { FEDERAL, FEDERAL_INCOME_TAX, STATE_INCOME_TAX } from '../../model/tax-lines.ts';
import type { Worksheet } from '../../model/worksheet.ts';
import { ADDITIONAL_MEDICARE, additionalMedicareOn, ROUNDING_DRIFT } from '../../paycheck/federal/fica.ts';
import { hsaCoverageOf } from '../../paycheck/pay/limits.ts';
import { findState, type State } from '../../places/states.ts';
import type { WageStatement, Withholding } from '../../returns/wage-statement.ts';
import type { Tables } from '../../tables/load.ts';
import { wagesFor } from '../../tables/wage-base.ts';
import type { JobYearInput } from '../year/checks.ts';
import type { FinishedJob } from '../year/job-year.ts';
import { allocate, gapIn, type WageRow } from './allocate.ts';
import { refuseContradictions, uncollected } from './contradictions.ts';
import { dueNamed, localDues, localWagesRule, withPlacesOfRows } from './local-rows.ts';
import { isIn, periodsOf, type WorkPeriod } from './periods.ts';
import { payOf, statedPay } from './stated-pay.ts';

export function jobFromW2(tables: Tables, input: JobYearInput, w2: StatedW2, sheet: Worksheet): FinishedJob {
  refuseContradictions(tables, w2);
  const states = (w2.states ?? []).map(({ name }) => findState(tables, name));
  const periods = withPlacesOfRows(tables, periodsOf(tables, input, states), w2, sheet);
  const stated = statedPay(tables, w2, input, sheet);
  const whole = payOf(tables, stated);
  const stateRows = stateWageRows(tables, w2, periods, whole);
  const weights = periods.map(({ weight }) => weight);
  const rows = [...stateRows, ...localWageRows(tables, w2, periods)];
  const { pay, isByWeight } = allocate(tables, stated, weights, rows);

  if (isByWeight) sheet.assume(payDividedByDays());
  for (const row of stateRows) {
    const gap = gapIn(row, pay);
    if (gap.abs().lte(ROUNDING_DRIFT)) continue;
    sheet.warn(stateWagesDiffer({ state: row.state.name, shown: row.wages, counted: row.wages.minus(gap) }));
  }
  const worked = periods.map((period, at) => ({ ...period, pay: pay[at] ?? [] }));
  const paid = worked.filter((period) => earned(period.pay).gt(0));
  noteStates(tables, input, paid, states, sheet);
  if (w2.box2 === undefined) sheet.warn(noTaxInBox2());

  const daysInYear = daysInclusive(firstDayOf(tables.taxYear), lastDayOf(tables.taxYear));
  const fica = ficaWagesOn(tables, w2, whole, sheet);
  return {
    input,
    // A period with no pay still tells where the household lived.
    payments: worked
      .filter((period, at) => at === 0 || period.since || paid.includes(period))
      .map(({ terms, from, since, days, pay }) => {
        const periods = (PERIODS_PER_YEAR[input.frequency] * days) / daysInYear;
        return { terms, job: input, date: from, since, periods, pay };
      }),
    withheld: [...federalTaxes(tables, w2, fica), ...stateTaxes(tables, w2), ...localTaxes(tables, w2, paid, sheet)],
    boxes: {
      ...fica,
      hsa: hsaOn(tables, w2, input),
      uncollectedFica: uncollected(w2, 'socialSecurity').plus(uncollected(w2, 'medicare')),
      ...(w2.box13 && { hasRetirementPlan: true }),
    },
  };
}

function positionsOf(periods: readonly WorkPeriod[], counts: (period: WorkPeriod) => unknown): number[] {
  return periods.flatMap((period, at) => (counts(period) ? at : []));
}

function stateWageRows(
  tables: Tables,
  { states = [] }: StatedW2,
  periods: readonly WorkPeriod[],
  whole: Pay,
): (WageRow & { state: State })[] {
  return states.flatMap(({ name, wages: shown, allocatedWages }) => {
    const state = findState(tables, name);
    const wages = allocatedWages ?? (state.formW2?.showsAllWages ? undefined : shown);
    if (!wages || !state.incomeTax) return [];
    const rule = state.incomeTax.wages;
    const taxed = positionsOf(periods, (period) => isIn(period, state));
    const worked = positionsOf(periods, ({ terms }) => terms.stateSlug === state.slug);
    // A home state's row that shows only part of the pay is for the work that was done there.
    const isPartial = taxed.length === periods.length && wagesFor(rule, whole).minus(wages).gt(ROUNDING_DRIFT);
    return [{ state, rule, wages: money(wages), covers: isPartial && worked.length > 0 ? worked : taxed }];
  });
}

function localWageRows(tables: Tables, { locals = [] }: StatedW2, periods: readonly WorkPeriod[]): WageRow[] {
  return locals.flatMap(({ name, wages }) => {
    const dues = periods.map(({ terms }) => dueNamed(tables, terms, name));
    const due = dues.find(Boolean);
    if (!due || !wages) return [];
    const covers = dues.flatMap((each, at) => (each ? at : []));
    return [{ rule: localWagesRule(tables, due), wages: money(wages), covers }];
  });
}

function noteStates(
  tables: Tables,
  input: JobYearInput,
  paid: readonly WorkPeriod[],
  onForm: readonly State[],
  sheet: Worksheet,
): void {
  const given = [input, ...(input.events ?? [])].flatMap(({ stateSlug }) => stateSlug ?? []);
  for (const slug of new Set(paid.map(({ terms }) => terms.stateSlug))) {
    const state = findState(tables, slug);
    const isGiven = given.some((name) => findState(tables, name) === state);
    if (!isGiven) sheet.assume(workedInStateOfW2({ state: state.name, isOnForm: onForm.includes(state) }));
    if (state.incomeTax && onForm.length === 0) sheet.warn(noStateTaxOnW2({ state: state.name }));
  }
}

type FicaWages = Pick<WageStatement, 'socialSecurityWages' | 'medicareWages'>;

/** Only what the form gives. The rest follows from the pay. */
function ficaWagesOn(tables: Tables, w2: StatedW2, whole: Pay, sheet: Worksheet): Partial<FicaWages> {
  const { box3, box5, box7 = 0 } = w2;
  const { fica } = tables.federal;
  const covered = box3 === undefined ? undefined : money(box3).plus(box7);
  const isAtCap = covered?.gte(fica.socialSecurity.wageCap);
  const medicareWages = box5 === undefined ? (isAtCap ? undefined : covered) : money(box5);
  const socialSecurityWages = covered && !isAtCap ? covered : medicareWages && max(medicareWages, covered ?? 0);
  if (socialSecurityWages?.eq(0) && wagesFor(fica.wages, whole).gt(0)) sheet.assume(noFicaWages());
  return { ...(socialSecurityWages && { socialSecurityWages }), ...(medicareWages && { medicareWages }) };
}

function federalTaxes({ federal: { fica } }: Tables, w2: StatedW2, wages: Partial<FicaWages>): Withholding[] {
  const additional = additionalMedicareOn(fica, wages.medicareWages ?? money(w2.box1));
  return [
    { id: FEDERAL_INCOME_TAX, category: 'federal', jurisdiction: FEDERAL, amount: money(w2.box2 ?? 0) },
    { id: ADDITIONAL_MEDICARE, category: 'medicare', jurisdiction: FEDERAL, amount: additional },
  ];
}

function stateTaxes(tables: Tables, { states = [], locals = [] }: StatedW2): Withholding[] {
  return states.map(({ name, tax = 0 }) => {
    const { slug: jurisdiction, formW2 } = findState(tables, name);
    const includesLocalTax = formW2?.includesLocalTax === true && locals.length === 0;
    return { id: STATE_INCOME_TAX, category: 'state', jurisdiction, amount: money(tax), includesLocalTax };
  });
}

/** An income tax that has no row was not withheld. A flat fee has none on any form, and is taken to be paid. */
function localTaxes(
  tables: Tables,
  { locals = [] }: StatedW2,
  paid: readonly WorkPeriod[],
  sheet: Worksheet,
): Withholding[] {
  const dues = paid.flatMap(({ terms }) => localDues(tables, terms)).filter(({ tax }) => tax.kind !== 'fee');
  const line = (id: string, jurisdiction: string, amount: Money): Withholding => ({
    id,
    category: 'local',
    jurisdiction,
    amount,
    isGiven: true,
  });
  const listed = locals.map(({ name, tax = 0 }) => {
    const named = paid.map(({ terms }) => dueNamed(tables, terms, name)).find(Boolean);
    const due = named ?? dues.find(({ place }) => !place.level);
    return line(due?.levy.id ?? name, due?.place.stateSlug ?? paid[0]?.terms.stateSlug ?? '', money(tax));
  });
  for (const { levy, place } of locals.length === 0 ? dues : []) {
    const isInBox17 = findState(tables, place.stateSlug).formW2?.includesLocalTax;
    if (isInBox17) sheet.assume(localTaxInBox17({ tax: levy.name }));
    else sheet.warn(noLocalTaxOnW2({ tax: levy.name }));
  }
  return [...listed, ...dues.map(({ levy, place }) => line(levy.id, place.stateSlug, ZERO))];
}

/** Code W holds the employer's money too. Unless box 14 says how much of it was the worker's, all of it is. */
function hsaOn({ federal }: Tables, { box12 = {}, box14 = {} }: StatedW2, job: JobYearInput): WageStatement['hsa'] {
  const total = box12.W ?? 0;
  const coverage = job.hsaCoverage ?? (total > federal.limits.hsa.selfOnly ? 'family' : hsaCoverageOf(job));
  return { coverage, paidByEmployer: excess(total, box14.hsa || total) };
}
