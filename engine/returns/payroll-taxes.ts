// The taxes on earnings themselves, as finally owed: Social Security, Medicare, self-employment tax and contributions.

import { contributionsOverCap } from '../../notes/returns.ts';
import { withoutExempt } from '../model/exemptions.ts';
import { excess, formatUsd, type Money, min, roundToCent, sum, ZERO } from '../model/money.ts';
import { distinct, gathered } from '../model/records.ts';
import { linesAddedUp, type TaxLine } from '../model/tax-lines.ts';
import type { Worksheet } from '../model/worksheet.ts';
import { annualContributions } from '../paycheck/contributions/contributions.ts';
import { ficaLines, socialSecurityOn } from '../paycheck/federal/fica.ts';
import type { State } from '../places/states.ts';
import type { Tables } from '../tables/load.ts';
import { forStatus } from '../tables/read.ts';
import { type Household, ministryPayOf, type Person } from './household.ts';
import { incomeOf } from './other-income.ts';
import type { JobSegment } from './wage-statement.ts';

/** The taxes on one person's earnings. The additional Medicare tax is the return's, so it is not here. */
export interface Earner {
  person: Person;
  socialSecurityWages: Money;
  medicareWages: Money;
  /** Social Security and Medicare tax on wages. */
  ficaTax: Money;
  /** What several employers withheld above the year's cap. */
  excessSocialSecurity: Money;
  /** From self-employment. */
  netEarnings: Money;
  selfEmploymentTax: Money;
  /** The part of that tax that comes off income. */
  selfEmploymentTaxDeduction: Money;
}

export interface FederalPayroll {
  earners: Earner[];
  /** Social Security and Medicare, with the additional tax that the return charges, whatever was withheld. */
  lines: TaxLine[];
}

export function federalPayroll(tables: Tables, household: Household, sheet: Worksheet): FederalPayroll {
  const { fica, incomeTax } = tables.federal;
  sheet.section('Social Security and Medicare');
  const earners = household.people.map((person) => earnerOf(tables, person, sheet));
  const total = (field: Exclude<keyof Earner, 'person'>): Money => sum(earners.map((earner) => earner[field]));

  const medicare = sheet.step(sheet.use(fica.wages).name, total('medicareWages'));
  const socialSecurity = total('socialSecurityWages');
  if (!socialSecurity.eq(medicare)) sheet.step('Wages that Social Security taxes', socialSecurity, fica.socialSecurity);
  const separate = household.filingStatus === 'separate' ? incomeTax.separate : undefined;
  const threshold =
    separate?.additionalMedicareAbove ?? forStatus(fica.additionalMedicare.owedAbove, household.filingStatus);
  const additionalMedicare = excess(medicare.plus(total('netEarnings')), threshold);
  if (sheet.steps && additionalMedicare.gt(0)) {
    const earnings = total('netEarnings').gt(0) ? 'Wages and self-employment earnings' : 'Wages';
    sheet.step(`${earnings} above ${formatUsd(threshold)}`, additionalMedicare, separate ?? fica.additionalMedicare);
  }
  const lines = ficaLines(fica, { socialSecurity, medicare, additionalMedicare }, sheet);
  return { earners, lines };
}

function earnerOf(tables: Tables, person: Person, sheet: Worksheet): Earner {
  const { fica } = tables.federal;
  const covered = person.statements.map((statement) => statement.socialSecurityWages);
  const socialSecurityWages = min(sum(covered), fica.socialSecurity.wageCap);
  const medicareWages = sum(person.statements.map((statement) => statement.medicareWages));
  const socialSecurity = socialSecurityOn(fica, socialSecurityWages);
  const ministry = ministryPayOf(person);
  const withheld = sum(covered.map((wages) => socialSecurityOn(fica, wages)));
  const profit = incomeOf(tables.federal.incomeTax, [person], 'self-employment')
    .plus(ministry.wages)
    .plus(ministry.housing);
  const { netEarnings, selfEmploymentTax, selfEmploymentTaxDeduction } = selfEmployment(
    tables,
    profit,
    socialSecurityWages,
    sheet,
  );
  return {
    person,
    socialSecurityWages,
    medicareWages,
    ficaTax: socialSecurity.plus(roundToCent(medicareWages.times(fica.medicare.rate))),
    excessSocialSecurity: sum(covered).gt(socialSecurityWages) ? excess(withheld, socialSecurity) : ZERO,
    netEarnings,
    selfEmploymentTax,
    selfEmploymentTaxDeduction,
  };
}

type SelfEmployment = Pick<Earner, 'netEarnings' | 'selfEmploymentTax' | 'selfEmploymentTaxDeduction'>;

function selfEmployment({ federal }: Tables, profit: Money, wages: Money, sheet: Worksheet): SelfEmployment {
  const rule = federal.incomeTax.selfEmploymentTax;
  const netEarnings = profit.times(rule?.netEarningsShare ?? 0);
  if (!rule || netEarnings.lt(rule.dueFrom))
    return { netEarnings: ZERO, selfEmploymentTax: ZERO, selfEmploymentTaxDeduction: ZERO };

  sheet.step('Net earnings from self-employment', netEarnings, rule);
  const underCap = min(netEarnings, excess(federal.fica.socialSecurity.wageCap, wages));
  if (underCap.lt(netEarnings)) sheet.step('Of which Social Security taxes', underCap, federal.fica.socialSecurity);
  const tax = underCap.times(rule.socialSecurityRate).plus(netEarnings.times(rule.medicareRate));
  sheet.step(sheet.use(rule).name, tax);
  return { netEarnings, selfEmploymentTax: tax, selfEmploymentTaxDeduction: tax.times(rule.deductibleShare) };
}

/** One line for each contribution, over all the household's jobs. */
export function contributionLines({ people }: Household, sheet: Worksheet): TaxLine[] {
  const lines: TaxLine[] = [];
  for (const { statements } of people) {
    const jobs = statements.map(({ segments }) => segments);
    const withheld = jobs.map((job) => contributionsOf(job, sheet));
    if (jobs.length > 1) warnOfPassedCaps(jobs, linesAddedUp(withheld.flat()), sheet);
    for (const ofJob of withheld) lines.push(...ofJob);
  }
  return sheet.changeTotals(linesAddedUp(lines), 'for all jobs');
}

function warnOfPassedCaps(jobs: readonly (readonly JobSegment[])[], lines: readonly TaxLine[], sheet: Worksheet): void {
  const rules = jobs.flat().flatMap(({ workState }) => workState.contributions ?? []);
  const passed = lines.filter(({ id, wageBase, amount }) => {
    const rule = rules.findLast((each) => each.id === id);
    return (
      rule?.rule === 'share-of-wages' &&
      (wageBase.gt(rule.wageCap ?? wageBase) || amount.gt(rule.yearlyMaximum ?? amount))
    );
  });
  if (passed.length === 0) return;
  sheet.warn(contributionsOverCap({ contributions: passed.map(({ name }) => name) }));
}

/** They follow the state of work, except for the few that a home state charges wherever its residents work. */
function contributionsOf(job: readonly JobSegment[], sheet: Worksheet): TaxLine[] {
  const states = distinct(gathered(job, ({ workState, home }) => [workState, home.state]));
  const lines: TaxLine[] = [];
  for (const state of states) {
    if (!state.contributions) continue;
    const workedHere = job.filter(({ workState }) => workState === state);
    lines.push(...contributionsOn(workedHere, state, sheet));
    const livedHere = job.filter(({ workState, home }) => workState !== state && home.state === state);
    if (livedHere.length === 0) continue;
    const contributions = state.contributions.filter((rule) => 'followsResidents' in rule);
    lines.push(...contributionsOn(livedHere, { ...state, contributions }, sheet));
  }
  return lines;
}

function contributionsOn(segments: readonly JobSegment[], state: State, sheet: Worksheet): TaxLine[] {
  const [first] = segments;
  if (!first || !state.contributions?.length) return [];
  const year = {
    pay: segments.length === 1 ? first.pay : segments.flatMap(({ pay }) => pay),
    hoursPerWeek: first.hoursPerWeek,
    partOfYear: min(sum(segments.map(({ partOfYear }) => partOfYear ?? 1)), 1),
  };
  const due = annualContributions(state, year, sheet);
  return sheet.changeTotals(withoutExempt(due, first.exemptFrom), 'after the exemption');
}
