// What a state and its cities charge beside unemployment tax: surcharges, paid leave, transit taxes and fees.

import {
  employerAge,
  employerTaxTerms,
  largeEmployer,
  payrollAssumed,
  payrollNeeded,
  surchargeOnTop,
} from '../../../notes/employer-cost.ts';
import { PERIODS_PER_YEAR, QUARTERS_PER_YEAR } from '../../model/job.ts';
import { excess, type Money, max, min, money, roundToCent, ZERO } from '../../model/money.ts';
import { statePayrollPay } from '../../model/pay-items.ts';
import type { TaxLine } from '../../model/tax-lines.ts';
import { Worksheet } from '../../model/worksheet.ts';
import { taxAtRate } from '../../tables/read.ts';
import type { EmployerTax, EmployerTaxOf, RateCase } from '../../tables/schemas/employer.ts';
import { type WageRule, wagesFor } from '../../tables/wage-base.ts';
import { employerLine, type Hire, type UnroundedTax } from './hire.ts';

type ShareOfWages = EmployerTaxOf<'share-of-wages'>;

const LARGEST_PAYROLL = money(Number.MAX_SAFE_INTEGER);

export function otherTaxes(
  hire: Hire,
  taxes: readonly EmployerTax[],
  unemployment: UnroundedTax,
  sheet: Worksheet,
): TaxLine[] {
  return taxes.flatMap((tax) => {
    const { id, name, places } = sheet.use(tax);
    if (tax.rule === 'left-out') return [];
    const category = places ? 'local' : 'statePayroll';
    const figured = sheet.citing(tax, () => figureTax(tax, hire, unemployment, sheet));
    return employerLine({ id, name, category, jurisdiction: hire.state.slug }, figured, sheet);
  });
}

function figureTax(
  tax: Exclude<EmployerTax, { rule: 'left-out' }>,
  hire: Hire,
  { wageBase, amount }: UnroundedTax,
  sheet: Worksheet,
): UnroundedTax {
  switch (tax.rule) {
    case 'surcharge':
      if (hire.employer.unemploymentRate !== undefined) {
        sheet.assume(surchargeOnTop({ tax: tax.name, lineId: tax.id }));
      }
      return { wageBase, amount: taxAtRate(tax.rate, wageBase, sheet) };
    case 'share-of-unemployment-tax':
      return { wageBase, amount: taxAtRate(tax.rate, amount, sheet) };
    case 'fee':
      return { wageBase: ZERO, amount: sheet.step('Fee for the year', feeFor(tax, hire)) };
    case 'share-of-wages':
      return shareOfWages(tax, hire, sheet);
  }
}

/** A monthly fee is owed whole for each month that pays enough. The others follow the time worked. */
function feeFor(fee: EmployerTaxOf<'fee'>, { months, hours, earnedByMonth }: Hire): Money {
  const { per, amount, monthlyPayFrom = 0, monthlyPayAbove = 0 } = fee;
  const paidMonths = [...earnedByMonth.values()].filter((pay) => pay.gte(monthlyPayFrom) && pay.gt(monthlyPayAbove));
  if (paidMonths.length === 0) return ZERO;
  if (per === 'quarter') return money(amount).times(QUARTERS_PER_YEAR).times(months).div(PERIODS_PER_YEAR.monthly);
  return money(amount).times(per === 'hour' ? hours : paidMonths.length);
}

/** What the rate of a tax may depend on, with a stand-in for each fact that the caller left out. */
interface Facts {
  employees: number;
  year: number;
  payroll: Money;
  wages: Money;
}

function shareOfWages(tax: ShareOfWages, hire: Hire, sheet: Worksheet): UnroundedTax {
  const { employees, payrollAnnual, yearInBusiness, unemploymentRate } = hire.employer;
  const rule = wageRuleOf(tax, hire);
  const paid = wagesFor(rule, statePayrollPay(hire.pay), rule === hire.tables.federal.fica.wages ? undefined : sheet);
  const wageBase = excess(min(paid, (tax.capped && rule.wageCap) || paid), tax.exemptWages ?? 0);
  const wages = wagesFor(rule, statePayrollPay(hire.yearsPay));
  // The other employees work the whole year, even if this one does not.
  const others = hire.yearsMonths.gt(0) ? wages.times(PERIODS_PER_YEAR.monthly).div(hire.yearsMonths) : wages;
  const facts = {
    employees: employees ?? Number.POSITIVE_INFINITY,
    // Only an established employer has a rate of its own.
    year: yearInBusiness ?? (unemploymentRate === undefined ? 1 : Number.POSITIVE_INFINITY),
    payroll:
      payrollAnnual === undefined
        ? wages.plus(roundToCent(others).times((employees ?? 1) - 1))
        : max(payrollAnnual, wages),
    wages,
  };
  const amount = amountUnder(tax, facts, wageBase, sheet);

  if (employees === undefined && tax.cases.some(({ fromEmployees }) => fromEmployees)) {
    sheet.assume(largeEmployer({ tax: tax.name }));
  }
  if (yearInBusiness === undefined && tax.cases.some(({ fromYear }) => fromYear)) {
    sheet.assume(employerAge({ tax: tax.name, isNew: facts.year === 1 }));
  }
  if (payrollAnnual !== undefined) return { wageBase, amount };

  const atMost = amountUnder(tax, { ...facts, payroll: LARGEST_PAYROLL }, wageBase);
  if (employees === undefined && atMost.gt(amount)) {
    sheet.warn(payrollNeeded({ tax: tax.name, most: atMost }));
  } else if (!atMost.eq(amountUnder(tax, { ...facts, payroll: wages }, wageBase))) {
    sheet.assume(payrollAssumed({ tax: tax.name, payroll: facts.payroll }));
  }
  return { wageBase, amount };
}

function wageRuleOf(
  { name, wages }: ShareOfWages,
  { tables, state, rules }: Hire,
): WageRule & { wageCap?: number | undefined } {
  if (typeof wages !== 'string') return { name, ...wages };
  if (wages === 'fica') return tables.federal.fica.wages;
  const { unemployment } = rules.state;
  if (wages === 'unemployment') return { ...unemployment.wages, name, wageCap: unemployment.base.wageCap };
  const contribution = state.contributions?.findLast(({ id }) => id === wages);
  if (contribution?.rule === 'share-of-wages') return contribution;
  throw new Error(`${name} is figured on the wages of ${wages}, which ${state.name}'s tables lack.`);
}

/** The tax that this worker adds. Where the first part of the payroll has a lower rate, other workers use it up first. */
function amountUnder({ cases }: ShareOfWages, facts: Facts, wageBase: Money, sheet = new Worksheet()): Money {
  const found = cases.find((each) => holds(each, facts));
  if (!found) return ZERO;
  const { rate, firstPayroll, assumes } = found;
  if (assumes) sheet.assume(employerTaxTerms({ terms: assumes }));
  if (!firstPayroll) return taxAtRate(rate, wageBase, sheet);
  const past = min(wageBase, excess(facts.payroll, firstPayroll.upTo));
  return taxAtRate(firstPayroll.rate, wageBase.minus(past), sheet).plus(taxAtRate(rate, past, sheet));
}

function holds(conditions: RateCase, { employees, year, payroll, wages }: Facts): boolean {
  const { fromEmployees = 0, fromYear = 0, payrollFrom = 0, quarterlyPayrollAbove = 0, wagesFrom = 0 } = conditions;
  return (
    employees >= fromEmployees &&
    year >= fromYear &&
    wages.gte(wagesFrom) &&
    payroll.gte(payrollFrom) &&
    payroll.gt(quarterlyPayrollAbove * QUARTERS_PER_YEAR)
  );
}
