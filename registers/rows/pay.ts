// A row's regular pay, from whichever columns an export gives it in.

import { ASSUMED_FREQUENCY, type Frequency, PERIODS_PER_YEAR, WEEKS_PER_YEAR } from '../../engine/model/job.ts';
import { dollars, excess, money, sum } from '../../engine/model/money.ts';
import { fieldFault } from '../../notes/general.ts';
import { daysAssumed, frequencyAssumed, payLooksAnnual, twoPayColumns } from '../../notes/payroll-files.ts';
import { dollarsIn } from '../columns/cells.ts';
import { keyOf } from '../columns/headings.ts';
import type { Draft } from './draft.ts';

/** The first of these that a row fills in gives its pay. For an hourly job, the hourly rate comes second. */
export const PAY_SOURCES = ['grossPerPeriod', 'regularPay', 'grossPay', 'annualSalary', 'hourlyRate'];
const HOURLY_SOURCES = ['grossPerPeriod', 'hourlyRate', 'regularPay', 'grossPay', 'annualSalary'];

export const PAY_CELLS: ReadonlySet<string> = new Set([...PAY_SOURCES, 'payType', 'daysPerWeek']);

const USUAL_DAYS_PER_WEEK = 5;

/** A period's pay that reaches both of these is probably an annual salary. */
const LIKE_A_SALARY = { period: 20_000, year: 400_000 };

/** Almost every annual salary is at least this, and almost every hourly rate is below it. */
const LEAST_SALARY = 1000;

const LIKE_AN_HOURLY_RATE =
  "it looks like an hourly rate. Move it to an 'Hourly rate' column, or write 'hourly' in a 'Pay type' column (or 'per year', if it is a year's pay)";
const LIKE_AN_ANNUAL_SALARY =
  "it looks like an annual salary. Move it to an 'Annual salary' column, or write 'per year' in a 'Pay type' column (or 'hourly', if it is an hour's pay)";

/** The earnings that a stub counts in its gross pay. */
const IN_GROSS = [
  'bonus',
  'commission',
  'severance',
  'pto_payout',
  'tips',
  'overtime_premium',
  'housing_allowance',
  'special_pay',
];

/** What each pay type's amount is for. A number is how many times a year it is paid; a daily rate is also multiplied by the days in a week. */
const BASES = new Map<string, 'period' | 'hour' | number>([
  ...['salary', 'salaried'].map((key) => [key, 'period'] as const),
  ...['hourly', 'perhour'].map((key) => [key, 'hour'] as const),
  ...['perannum', 'peryear', 'annual', 'annually', 'yearly'].map((key) => [key, 1] as const),
  ['permonth', PERIODS_PER_YEAR.monthly],
  ...['perweek', 'perday', 'daily'].map((key) => [key, WEEKS_PER_YEAR] as const),
]);

export function basisOf(payType: unknown): 'period' | 'hour' | number | undefined {
  return typeof payType === 'string' ? (BASES.get(payType) ?? BASES.get(keyOf(payType))) : undefined;
}

function daysPaid(draft: Draft, given: unknown): number {
  const days = given === undefined ? USUAL_DAYS_PER_WEEK : Number(given);
  if (!(days > 0 && days <= 7))
    draft.ambiguities.push({ field: 'daysPerWeek', note: fieldFault('must be between 1 and 7') });
  if (given === undefined) draft.warnings.push(daysAssumed({ days }));
  return days || USUAL_DAYS_PER_WEEK;
}

function warnOfAnnualPay(draft: Draft, amount: number): void {
  if (amount < LIKE_A_SALARY.period) return;
  const frequency = keyOf(String(draft.inputs.frequency));
  const periods = Object.hasOwn(PERIODS_PER_YEAR, frequency) ? PERIODS_PER_YEAR[frequency as Frequency] : 1;
  if (periods === 1 || amount * periods < LIKE_A_SALARY.year) return;
  draft.warnings.push(payLooksAnnual({ amount, frequency, annual: amount * periods }));
}

/** A file of salaries and wages may have no frequency. It makes little difference to a year's figures. */
function assumeFrequency(draft: Draft): void {
  if ('frequency' in draft.inputs || draft.originOf('frequency') !== undefined) return;
  draft.set('frequency', ASSUMED_FREQUENCY);
  draft.warnings.push(frequencyAssumed({ frequency: ASSUMED_FREQUENCY }));
}

/** The earnings in the row's other columns that its gross pay would include. */
function earningsInGross(draft: Draft): number {
  const items: { kind?: string; amount?: unknown }[] = [draft.inputs.earnings ?? []].flat().map(Object);
  const amounts = items.filter(({ kind = '' }) => IN_GROSS.includes(kind)).map(({ amount }) => amount);
  return dollars(sum([...amounts, draft.get('bonus.amount')].map((amount) => dollarsIn(amount) ?? 0)));
}

/** On a check, gross pay includes the other earnings. In other files it may not, so the row is ambiguous. */
function regularPartOf(draft: Draft, gross: unknown, isOneCheck: boolean): unknown {
  const [total, others] = [dollarsIn(gross), earningsInGross(draft)];
  if (total === undefined || others === 0) return gross;
  if (isOneCheck && others <= total) return dollars(excess(total, others));
  const why = "it may or may not include the row's other earnings; if it does not, --map its column to regularPay";
  draft.addAmbiguity('grossPerPeriod', String(gross), why);
  return gross;
}

/** Undefined if the cell holds no amount above zero. */
function looksHourly(cell: unknown): boolean | undefined {
  const amount = dollarsIn(cell) ?? 0;
  return amount > 0 ? amount < LEAST_SALARY : undefined;
}

/** One column often holds both salaries and hourly rates. An amount that fits only the other kind needs a pay type to confirm it. */
function isHourlyRate(draft: Draft, source: 'hourlyRate' | 'annualSalary', basis: ReturnType<typeof basisOf>): boolean {
  const columnIsHourly = source === 'hourlyRate';
  const amountIsHourly = looksHourly(draft.pay[source]) ?? columnIsHourly;
  const saysHourly = basis === 'hour';
  const isExplicit = saysHourly || basis === 1;
  if (isExplicit && (saysHourly === columnIsHourly || saysHourly === amountIsHourly)) return saysHourly;

  if (amountIsHourly !== columnIsHourly) {
    const why = amountIsHourly ? LIKE_AN_HOURLY_RATE : LIKE_AN_ANNUAL_SALARY;
    draft.addAmbiguity(source, String(draft.pay[source]), why);
  } else if (basis !== undefined && saysHourly !== columnIsHourly) {
    draft.addAmbiguity('payType', String(draft.pay.payType), `the row's pay is given only as ${source}`);
  }
  return amountIsHourly;
}

/** Turns the row's pay cells into the inputs grossPerPeriod, annualSalary and payType. */
export function readPay(draft: Draft, isOneCheck: boolean): void {
  const { inputs, pay } = draft;
  const { payType, daysPerWeek } = pay;
  const basis = basisOf(payType);
  const given = (basis === 'hour' ? HOURLY_SOURCES : PAY_SOURCES).filter((name) => name in pay);
  const [source = given[0], unused] = given.filter((name) => dollarsIn(pay[name]) !== 0);
  // A pay type that is not known stays, for the schema to refuse.
  const keepsType = payType !== undefined && (basis === undefined || !source);
  if (keepsType) inputs.payType = payType;
  if (!source) return;

  const amount = pay[source];
  const give = (field: string, value: unknown, type?: string): void => {
    draft.payAs(field, value, source);
    if (!keepsType) inputs.payType = type;
  };
  if (unused) draft.warnings.push(twoPayColumns({ used: source, unused }));

  if (source === 'hourlyRate' || source === 'annualSalary') {
    if (isHourlyRate(draft, source, basis)) give('grossPerPeriod', amount, 'hourly');
    else give('annualSalary', amount);
  } else if (typeof basis === 'number' && (source === 'grossPerPeriod' || !isOneCheck)) {
    const times = /da/i.test(String(payType)) ? basis * daysPaid(draft, daysPerWeek) : basis;
    const rate = dollarsIn(amount);
    give('annualSalary', rate === undefined ? amount : dollars(money(rate).times(times)));
  } else if (source === 'grossPerPeriod') {
    give(source, amount, basis === 'hour' ? 'hourly' : basis ? 'salary' : undefined);
    const isYearsPay = basis === 'period' && keyOf(String(inputs.frequency)) === 'annual' && !isOneCheck;
    if (isYearsPay && looksHourly(amount)) draft.addAmbiguity(source, String(amount), LIKE_AN_HOURLY_RATE);
  } else {
    const regular = source === 'grossPay' ? regularPartOf(draft, amount, isOneCheck) : amount;
    give('grossPerPeriod', regular, 'salary');
    if (source === 'grossPay' && basis === 'hour' && !isOneCheck) {
      const why =
        "for an hourly job it may be the wage or a period's pay; --map its column to hourlyRate or regularPay";
      draft.addAmbiguity('grossPerPeriod', String(amount), why);
    }
  }
  if (inputs.payType === 'hourly' && !isOneCheck) assumeFrequency(draft);
  if (inputs.payType === 'salary' && !('actual' in inputs))
    warnOfAnnualPay(draft, dollarsIn(inputs.grossPerPeriod) ?? 0);
}
