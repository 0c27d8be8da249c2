// The Form W-4 for each job that ends the year at the federal target.
//
// Every job starts from a plain form. A surplus goes first into Step 4(b) of the best-paid job, as far as the deductions
// for tips and overtime explain it. Then a shortfall goes into Step 4(c) and a surplus into Step 3, on the best-paid job as
// far as its checks allow and then on the next. Each trial runs the job's remaining checks.

import { type FilingStatus, PERIODS_PER_YEAR } from '../../model/job.ts';
import { dollars, type Money, money, roundToDollar } from '../../model/money.ts';
import { extended } from '../../model/records.ts';
import { categoryTotal, FEDERAL_INCOME_TAX } from '../../model/tax-lines.ts';
import type { W4 } from '../../paycheck/federal/w4.ts';
import { withheldOn } from '../../paycheck/pay/earnings.ts';
import type { Tables } from '../../tables/load.ts';
import { federalWages } from '../../tables/wage-base.ts';
import { distinctChecks, type JobYearInput, type YearCheck, type YearOfChecks } from '../year/checks.ts';
import { stillPaying } from '../year/settlement.ts';
import { trialOf } from './trial.ts';

/** How much more these jobs must withhold to reach a target. It is negative if they withhold too much. */
export type Shortfall = (years: readonly YearOfChecks[]) => Money;

/** Uneven checks make the first estimate of an entry miss, and each further trial closes most of what is left. */
const MOST_TRIALS = 12;

interface FederalTerms {
  filingStatus: FilingStatus;
  /** The return's deductions for tips and overtime, which the form's worksheet puts in Step 4(b). */
  payDeductions: Money;
}

/** A job whose form can stay is given back as it was. */
export function withFederalForms(
  tables: Tables,
  onFile: readonly YearOfChecks[],
  { filingStatus, payDeductions }: FederalTerms,
  shortfallOf: Shortfall,
): readonly YearOfChecks[] {
  const open = stillPaying(onFile);
  if (isWithinRounding(shortfallOf(onFile), open[0]?.checks.length ?? 0)) return onFile;
  const rerun = (year: YearOfChecks, w4: W4): YearOfChecks =>
    trialOf(tables, year, withNewW4(year.input, filingStatus, w4));
  const years = onFile.map((year) =>
    open.includes(year) && !hasPlainForm(year.input, filingStatus) ? rerun(year, {}) : year,
  );

  for (const index of open.map((year) => onFile.indexOf(year))) {
    const plain = years[index] as YearOfChecks;
    let shortfall = shortfallOf(years);
    let base: W4 = {};
    if (onFile[index] === open[0] && shortfall.lt(0) && payDeductions.gt(0)) {
      const shortfallWith = (deductions: number): Money => shortfallOf(years.with(index, rerun(plain, { deductions })));
      base = stepFourB(payDeductions, plain.checks.length, shortfall, shortfallWith);
      years[index] = rerun(plain, base);
      shortfall = shortfallOf(years);
      if (isWithinRounding(shortfall, plain.checks.length)) break;
    }
    const entry = shortfall.gt(0) ? extraWithholding(plain) : credits(plain);
    let amount = 0;
    for (let trial = 0; trial < MOST_TRIALS; trial++) {
      const next = Math.max(0, Math.min(entry.most, amount + roundToDollar(shortfall.div(entry.effect)).toNumber()));
      if (next === amount) break;
      amount = next;
      years[index] = rerun(plain, amount > 0 ? { ...base, [entry.field]: amount } : base);
      shortfall = shortfallOf(years);
      if (isWithinRounding(shortfall, plain.checks.length)) break;
    }
    if (amount < entry.most) break;
  }
  return onFile.map((year, index) => (withholdsAlike(year, years[index] ?? year) ? year : (years[index] ?? year)));
}

/** The whole of the deductions, or the share of them that uses up the surplus. */
function stepFourB(
  deductions: Money,
  checks: number,
  shortfall: Money,
  shortfallWith: (deductions: number) => Money,
): W4 {
  const most = Math.floor(deductions.toNumber());
  const withAll = shortfallWith(most);
  const isTooMuch = withAll.gt(0) && !isWithinRounding(withAll, checks);
  const share = isTooMuch ? shortfall.div(shortfall.minus(withAll)).toNumber() : 1;
  const amount = withAll.eq(shortfall) ? 0 : Math.floor(most * share);
  return amount > 0 ? { deductions: amount } : {};
}

/** Entries are whole dollars, so a form can miss by up to half a dollar on each check. */
export function isWithinRounding(shortfall: Money, checks: number): boolean {
  return shortfall.abs().lte(checks / 2);
}

/** Whether its forms alone decide what the job withholds. Otherwise a new form would end something, or start it. */
export function goesByItsForms({ events, exemptFrom, withheldPerCheck, workerType }: JobYearInput): boolean {
  return !(events || exemptFrom || withheldPerCheck || workerType);
}

function hasPlainForm(job: JobYearInput, filingStatus: FilingStatus): boolean {
  return !job.w4 && job.filingStatus === filingStatus && goesByItsForms(job);
}

/** A new form holds to the end of the year. It ends an exemption from withholding, and any amount that was stated. */
function withNewW4(input: JobYearInput, filingStatus: FilingStatus, w4: W4): JobYearInput {
  const unstated = ({ withheldPerCheck: stated }: Pick<JobYearInput, 'withheldPerCheck'>): typeof stated =>
    stated?.state === undefined ? undefined : { state: stated.state };
  const events = input.events?.map(({ w4: _w4, filingStatus: _status, ...event }) => ({
    ...event,
    withheldPerCheck: unstated(event),
  }));
  const exemptFrom = input.exemptFrom?.filter((tax) => tax !== FEDERAL_INCOME_TAX);
  return extended(input, { filingStatus, w4, exemptFrom, withheldPerCheck: unstated(input), events });
}

function withholdsAlike(a: YearOfChecks, b: YearOfChecks): boolean {
  return a.checks.every(({ lines }, index) =>
    categoryTotal(lines, 'federal').eq(categoryTotal(b.checks[index]?.lines ?? [], 'federal')),
  );
}

/** One entry of a job's form: the most that it can usefully be, and what a dollar of it adds to the year's withholding. */
interface FormEntry {
  field: 'extraWithholding' | 'dependentCredits';
  most: number;
  effect: Money;
}

/** The flat method disregards the form, so a check of nothing but supplemental pay does too. */
export function followsForm({ input, pay }: YearCheck): boolean {
  return federalWages(withheldOn(pay.regular)).gt(0) || input.supplementalMethod === 'aggregate';
}

/** The whole dollars that the smallest of the checks leaves for more withholding. */
export function roomOn(checks: readonly YearCheck[]): number {
  const left = distinctChecks(checks)
    .filter(({ check }) => followsForm(check))
    .map(({ check }) => dollars(check.net.minus(check.reimbursed)));
  return left.length === 0 ? 0 : Math.floor(Math.min(...left));
}

function extraWithholding({ checks }: YearOfChecks): FormEntry {
  return { field: 'extraWithholding', most: roomOn(checks), effect: money(checks.filter(followsForm).length || 1) };
}

/** The entry is for a whole year, of which only the remaining checks take their share. */
function credits({ checks, input }: YearOfChecks): FormEntry {
  const periods = PERIODS_PER_YEAR[input.frequency];
  const most = Math.ceil(
    Math.max(...checks.map(({ federalOnRegularPay }) => federalOnRegularPay.times(periods).toNumber())),
  );
  return { field: 'dependentCredits', most, effect: money(-checks.length).div(periods) };
}
