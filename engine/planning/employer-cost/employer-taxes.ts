// Every employer tax on a job's payments. Federal taxes see all of them, and a state or a city only those earned there.

import { wageBaseAfterMove } from '../../../notes/employer-cost.ts';
import { isExempt, withoutExempt } from '../../model/exemptions.ts';
import { type Job, WEEKS_PER_YEAR } from '../../model/job.ts';
import { type Money, sum } from '../../model/money.ts';
import { combined, earned } from '../../model/pay-items.ts';
import { linesAddedUp, type TaxLine } from '../../model/tax-lines.ts';
import type { LocalityChoice } from '../../model/whereabouts.ts';
import type { Worksheet } from '../../model/worksheet.ts';
import { exemptionsOf } from '../../paycheck/worker-rules.ts';
import { findState, type State } from '../../places/states.ts';
import { expectFigures, type Tables } from '../../tables/load.ts';
import { federalTaxes } from './federal-taxes.ts';
import type { Employer, Hire } from './hire.ts';
import { otherTaxes } from './other-taxes.ts';
import { type BudgetedPayment, MONTHS } from './payments.ts';
import { type Stay, taxStays } from './transfers.ts';
import { unemploymentId, unemploymentTax } from './unemployment.ts';
import { type Addresses, taxesAtWorkplace } from './workplace.ts';

export interface Budget {
  tables: Tables;
  employer: Employer;
  /** All of the year's. */
  payments: readonly BudgetedPayment[];
}

/** The payments that pass a test, as far as the month `through`. Nothing if there are none. */
export function hireOf(
  budget: Budget,
  through: string,
  counts = (_: BudgetedPayment): boolean => true,
): Hire | undefined {
  const { tables, employer } = budget;
  const inYear = budget.payments.filter(counts);
  const paid = inYear.filter(({ month }) => month <= through);
  const job = paid.at(-1)?.job;
  if (!job) return undefined;
  const state = findState(tables, job.stateSlug);
  const rules = {
    federal: expectFigures(tables.federal.employer, 'federal employer taxes'),
    state: expectFigures(state.employer, `${state.name} employer taxes`),
  };
  return {
    tables,
    state,
    rules,
    employer,
    pay: combined(paid.flatMap(({ pay }) => pay)),
    months: monthsOf(paid),
    hours: sum(paid.map(hoursOf)).round(2, 'half-up'),
    earnedByMonth: earnedByMonth(paid),
    yearsPay: combined(inYear.flatMap(({ pay }) => pay)),
    yearsMonths: monthsOf(inYear),
  };
}

function monthsOf(payments: readonly BudgetedPayment[]): Money {
  return sum(payments.map(({ months }) => months)).round(6, 'half-up');
}

function hoursOf({ job, months }: BudgetedPayment): Money {
  return months
    .times(job.hoursPerWeek + job.overtimeHoursPerWeek)
    .times(WEEKS_PER_YEAR)
    .div(MONTHS);
}

function earnedByMonth(payments: readonly BudgetedPayment[]): Map<string, Money> {
  const totals = new Map<string, Money>();
  for (const { month, pay } of payments) totals.set(month, earned(pay).plus(totals.get(month) ?? 0));
  return totals;
}

export function exemptionsIn({ tables, payments: [first] }: Budget): readonly string[] | undefined {
  return first && exemptionsOf(tables, first.job);
}

/** Before any exemption but that from FUTA. */
export function employerTaxes(budget: Budget, hire: Hire, through: string, sheet: Worksheet): TaxLine[] {
  const { tables, payments } = budget;
  const workplaces = new Map(payments.map(({ job }) => [workplaceOf(tables, job), job]));
  const states = new Set([...workplaces.values()].map(({ stateSlug }) => findState(tables, stateSlug)));
  const stays = states.size > 1 ? taxStays(tables, staysThrough(budget, through)) : undefined;
  for (const state of new Set(stays?.slice(1).map((stay) => stay.state))) {
    const isRateGiven = budget.employer.unemploymentRate !== undefined;
    const { ownWagesOnly } = state.employer?.unemployment ?? {};
    if (ownWagesOnly) sheet.use(ownWagesOnly);
    sheet.assume(wageBaseAfterMove({ state: state.name, countsOthers: !ownWagesOnly, isRateGiven }));
  }
  const lines = federalTaxes(hire, exemptionsIn(budget), stays, sheet);

  for (const state of states) {
    const isHere = (job: Job): boolean => findState(tables, job.stateSlug) === state;
    const inState = states.size === 1 ? hire : hireOf(budget, through, ({ job }) => isHere(job));
    if (!inState) continue;
    sheet.section(`${state.name} employer taxes`);
    const unemployment = unemploymentTax(inState, stays, sheet);
    const [owed = unemployment] = withoutExempt([unemployment], exemptionsIn(budget));
    const places = [...workplaces].filter(([, job]) => isHere(job));
    lines.push(owed);
    for (const [index, [workplace, job]] of places.entries()) {
      const there =
        places.length === 1 ? inState : hireOf(budget, through, (each) => workplaceOf(tables, each.job) === workplace);
      const taxes = taxesAtWorkplace(inState, addressesOf(tables, job), sheet);
      for (const tax of taxes) {
        // A statewide tax is figured once, with the first workplace.
        const payer = tax.places ? there : index === 0 && inState;
        if (payer) lines.push(...otherTaxes(payer, [tax], owed, sheet));
      }
    }
  }
  return workplaces.size > 1 ? linesAddedUp(lines) : lines;
}

function staysThrough(budget: Budget, through: string): Stay[] {
  const runs: { state: State; paid: BudgetedPayment[] }[] = [];
  for (const payment of budget.payments.filter(({ month }) => month <= through)) {
    const state = findState(budget.tables, payment.job.stateSlug);
    const last = runs.at(-1);
    if (last?.state === state) last.paid.push(payment);
    else runs.push({ state, paid: [payment] });
  }
  return runs.map(({ state, paid }) => ({
    state,
    pay: combined(paid.flatMap(({ pay }) => pay)),
    isExempt: isExempt(exemptionsIn(budget), { id: unemploymentId(state), category: 'statePayroll' }),
  }));
}

function addressesOf(tables: Tables, job: Job & LocalityChoice): Addresses {
  const state = findState(tables, job.stateSlug);
  const livesInState = findState(tables, job.homeStateSlug ?? state.slug, 'homeStateSlug') === state;
  const home = livesInState ? job.locality : undefined;
  return { work: job.workLocality ?? home, home };
}

function workplaceOf(tables: Tables, job: Job & LocalityChoice): string {
  return JSON.stringify([findState(tables, job.stateSlug).slug, addressesOf(tables, job)]);
}
