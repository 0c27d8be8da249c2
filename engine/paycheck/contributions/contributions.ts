// Employee-paid state contributions, for a year and for one check.

import { homeContributionLeftOut, salariedHoursAssumed } from '../../../notes/state-withholding.ts';
import { addDays, dayOf, type IsoDate, monthOf } from '../../model/calendar.ts';
import { type Frequency, PERIODS_PER_YEAR, QUARTERS_PER_YEAR, WEEKS_PER_YEAR } from '../../model/job.ts';
import type { Ledger } from '../../model/ledger.ts';
import { type Money, money, roundToCent, ZERO } from '../../model/money.ts';
import { earned, type Pay, statePayrollPay } from '../../model/pay-items.ts';
import type { Changing, PaydayFacts } from '../../model/payday.ts';
import type { TaxLine } from '../../model/tax-lines.ts';
import type { Worksheet } from '../../model/worksheet.ts';
import type { State } from '../../places/states.ts';
import { inForce, weightedByDays } from '../../tables/read.ts';
import type { Contribution, ContributionOf } from '../../tables/schemas/contributions.ts';
import { START_OF_YEAR } from '../pay/pay-window.ts';
import { type ContributionDue, shareOfWages } from './share-of-wages.ts';

export interface ContributionYear {
  pay: Pay;
  /** Known only for hourly pay. */
  hoursPerWeek: number | undefined;
  /** For a job of less than a year. It scales the fees and weekly maximums, which go by time worked. */
  partOfYear?: Money | undefined;
}

export interface ContributionCheck {
  pay: Pay;
  frequency: Frequency;
  /** Hours worked in the period, if known. Zero for a check that is only a bonus. */
  hours?: number | undefined;
  payday: Changing<Pick<PaydayFacts, 'payDate' | 'ytd'>>;
}

/** The pay of one check, or of the whole year as if it were one check. */
interface PayToCharge extends Omit<ContributionCheck, 'payday'> {
  payday: Changing<{ ytd: Ledger }>;
  quartersEnded: number;
  partOfYear?: Money | undefined;
}

/** A rate that changed during the year is weighted by its days in force. */
export function annualContributions(state: State, year: ContributionYear, sheet: Worksheet): TaxLine[] {
  const period: PayToCharge = {
    pay: statePayrollPay(year.pay),
    frequency: 'annual',
    hours: year.hoursPerWeek === undefined ? undefined : year.hoursPerWeek * WEEKS_PER_YEAR,
    payday: START_OF_YEAR,
    quartersEnded: QUARTERS_PER_YEAR,
    partOfYear: year.partOfYear,
  };
  return contributionLines(state, state.contributions ?? [], period, sheet);
}

export function contributionsOnCheck(state: State, check: ContributionCheck, sheet: Worksheet): TaxLine[] {
  const { frequency, hours, payday } = check;
  const { contributions } = state;
  const rules = contributions ? payday.ask(({ payDate }) => inForce(contributions, payDate)) : [];
  const hasQuarterlyFee = rules.some(({ rule }) => rule === 'per-quarter');
  const quartersEnded = hasQuarterlyFee ? payday.ask(({ payDate }) => quartersEndedBy(payDate, frequency)) : 0;
  return contributionLines(
    state,
    rules,
    { pay: statePayrollPay(check.pay), frequency, hours, payday, quartersEnded },
    sheet,
  );
}

/** Callers seldom know a contribution's own wages so far, so all earnings stand in for them, or FICA wages if the same. */
export function wagesTowardCap(rule: Contribution, earnings: Money, ficaWages: Money): Money {
  return rule.rule === 'share-of-wages' && rule.sameAsFicaWages ? ficaWages : earnings;
}

/** An employer takes the contributions of the state of work alone. */
export function warnOfHomeContributions(
  work: State,
  home: State,
  payday: ContributionCheck['payday'],
  sheet: Worksheet,
): void {
  if (work.slug === home.slug) return;
  for (const rule of payday.ask(({ payDate }) => inForce(home.contributions ?? [], payDate))) {
    if (rule.rule !== 'share-of-wages' || !rule.followsResidents) continue;
    sheet.warn(homeContributionLeftOut({ contribution: rule.name, rate: rule.rate }));
  }
}

/** One line for each id, however many editions it has. */
function contributionLines(
  state: State,
  rules: readonly Contribution[],
  period: PayToCharge,
  sheet: Worksheet,
): TaxLine[] {
  sheet.section(`${state.name} payroll contributions`);
  const lines: TaxLine[] = [];
  for (const { id, name, rule } of rules) {
    if (lines.some((line) => line.id === id)) continue;
    const editions = rules
      .filter((edition) => edition.id === id)
      .map((edition) => ({
        name,
        evidence: edition.evidence,
        due: sheet.citing(sheet.use(edition), () => charge(edition, period, sheet)),
      }));
    if (rule === 'left-out') continue;
    const wageBase = weightedByDays(editions, ({ due }) => due.wageBase);
    const amount = roundToCent(weightedByDays(editions, ({ due }) => due.amount));
    lines.push(
      sheet.total({
        id,
        name,
        category: 'statePayroll',
        jurisdiction: state.slug,
        payer: 'employee',
        wageBase,
        amount,
      }),
    );
  }
  return lines;
}

/** A fee by the hour or by the quarter has no wage base. */
function charge(rule: Contribution, period: PayToCharge, sheet: Worksheet): ContributionDue {
  if (rule.rule === 'share-of-wages') return shareOfWages(rule, period, sheet);
  const worked = earned(period.pay).gt(0) && period.hours !== 0;
  if (rule.rule === 'left-out' || !worked) return { wageBase: ZERO, amount: ZERO };
  const whole = rule.rule === 'per-hour' ? hoursWorked(rule, period, sheet) : money(period.quartersEnded);
  const count = whole.times(period.partOfYear ?? 1);
  if (rule.rule === 'per-hour') sheet.count(`Hours at $${rule.amount} each`, count, 'hours');
  else sheet.count(`Quarters at $${rule.amount} each`, count, 'count');
  return { wageBase: ZERO, amount: sheet.step('Fee', count.times(rule.amount)) };
}

function hoursWorked(rule: ContributionOf<'per-hour'>, { hours, frequency }: PayToCharge, sheet: Worksheet): Money {
  if (hours !== undefined) return money(hours);
  const { name, assumedHoursPerWeek, hoursMatter } = rule;
  if (hoursMatter) sheet.assume(salariedHoursAssumed({ contribution: name, hoursPerWeek: assumedHoursPerWeek }));
  return money(assumedHoursPerWeek).times(WEEKS_PER_YEAR).div(PERIODS_PER_YEAR[frequency]);
}

/** A quarter's fee comes out of its last check. */
function quartersEndedBy(payDate: IsoDate, frequency: Frequency): number {
  if (frequency === 'annual') return QUARTERS_PER_YEAR;
  const inLastMonth = monthOf(payDate) % 3 === 0;
  return inLastMonth && isLastCheckOfMonth(payDate, frequency) ? 1 : 0;
}

function isLastCheckOfMonth(payDate: IsoDate, frequency: Exclude<Frequency, 'annual'>): boolean {
  if (frequency === 'monthly') return true;
  if (frequency === 'semimonthly') return dayOf(payDate) > 15;
  return monthOf(addDays(payDate, frequency === 'weekly' ? 7 : 14)) !== monthOf(payDate);
}
