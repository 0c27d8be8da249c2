// A Form W-4 changes what is withheld, but the return reads nothing from it. This says which entries the return lacks.

import {
  deductionsNotOnReturn,
  dependentsNotOnReturn,
  otherIncomeNotOnReturn,
  secondJobNotOnReturn,
} from '../../notes/w4-advice.ts';
import { dollars, sum } from '../model/money.ts';
import type { Worksheet } from '../model/worksheet.ts';
import { DEDUCTIBLE_PAY } from '../returns/federal/schedule-1a.ts';
import { type Household, yearlyAmountOf } from '../returns/household.ts';
import { distinctChecks } from './year/checks.ts';
import { hasChecks, type JobYear } from './year/job-year.ts';

/** A year of one job has no `people`, and so no other income or deductions. */
type Filers = Pick<Household, 'dependents'> & Partial<Pick<Household, 'people'>>;

export function noteEntriesNotOnReturn(years: readonly JobYear[], filers: Filers, sheet: Worksheet): void {
  const { dependents, people = [] } = filers;
  const isHousehold = people.length > 0;
  const counted = dollars(sum(people.flatMap(({ income = [] }) => income.map(({ amount }) => amount))));
  const hasDeductions =
    people.some(({ expenses = [] }) => expenses.length > 0) ||
    yearlyAmountOf(people, ...DEDUCTIBLE_PAY.tips, ...DEDUCTIBLE_PAY.overtime).gt(0);
  const formsByJob = years
    .filter(hasChecks)
    .map(({ checks }) => distinctChecks(checks).map(({ check }) => check.input.w4 ?? {}));
  // A job whose form changes during the year counts with its largest entry.
  const total = (entry: 'otherIncome' | 'deductions' | 'dependentCredits'): number =>
    dollars(sum(formsByJob.map((forms) => Math.max(...forms.map((form) => form[entry] ?? 0)))));
  const [income, deductions, credits] = [total('otherIncome'), total('deductions'), total('dependentCredits')];

  if (years.length === 1 && formsByJob.flat().some(({ multipleJobs }) => multipleJobs)) {
    sheet.assume(secondJobNotOnReturn({ isHousehold }));
  }
  if (credits > 0 && dependents.length === 0) sheet.assume(dependentsNotOnReturn({ amount: credits }));
  if (income > Math.max(counted, 0)) {
    sheet.assume(otherIncomeNotOnReturn({ amount: income, counted, isHousehold }));
  }
  if (deductions > 0 && !hasDeductions) sheet.assume(deductionsNotOnReturn({ amount: deductions, isHousehold }));
}
