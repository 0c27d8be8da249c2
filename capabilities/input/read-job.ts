// From a job as a caller writes it to the job that the engine takes, where each fact has one form.
// The exports of `us-paycheck/engine` run this too, so it imports no schema.

import {
  type Deduction,
  type Earning,
  type ListedAmount,
  type PayTerms,
  PERIODS_PER_YEAR,
  type RegularPayTerms,
  type SupplementalMethod,
  type Workweek,
} from '../../engine/model/job.ts';
import { money, roundToCent } from '../../engine/model/money.ts';
import { extended } from '../../engine/model/records.ts';
import { STEPS_SINCE_2020, type W4 } from '../../engine/paycheck/federal/w4.ts';
import type { StubInput } from '../../engine/paycheck/input.ts';
import type { YearToDate } from '../../engine/paycheck/ytd/totals.ts';
import type { EstimateInput } from '../../engine/returns/estimate.ts';
import { countedDependents, type DependentCounts } from './return-items.ts';

export const PAY_TYPES = ['salary', 'hourly'] as const;

export type ListedEarning = Pick<Earning, 'kind' | 'retirement'> & ListedAmount;
export type ListedDeduction = Omit<Deduction, 'field' | 'sameAs'>;

/** Paid once. */
export interface Bonus {
  amount: number;
  method: SupplementalMethod;
  retirement: boolean;
}

/** Regular pay is one of `annualSalary`, `grossPerPeriod` and `workweeks`, or there is none. */
export interface PayRequest {
  annualSalary?: number | undefined;
  /** For hourly pay, the hourly wage. */
  grossPerPeriod?: number | undefined;
  payType?: (typeof PAY_TYPES)[number] | undefined;
  workweeks?: readonly Workweek[] | undefined;

  earnings?: readonly ListedEarning[] | undefined;
  bonus?: Bonus | undefined;
  supplementalMethod?: SupplementalMethod | undefined;

  deductions?: readonly ListedDeduction[] | undefined;
  pretax401kPct?: number | undefined;
  healthPretax?: number | undefined;
  hsaPretax?: number | undefined;
  otherPretax?: number | undefined;
  roth401kPct?: number | undefined;
  afterTax?: number | undefined;
}

/** One of the engine's inputs as a caller writes it. */
export type Written<Input> = Omit<Input, keyof PayTerms | 'likelyHsaCoverage' | 'dutyStateSlug' | 'path'> & PayRequest;

export type EstimateRequest = Written<Omit<EstimateInput, 'dependents'>> & DependentCounts;
export type StubRequest = Written<Omit<StubInput, 'withheldPerCheck'>>;

/** The inputs that each stand for one deduction. */
export const SHORTHANDS = [
  { field: 'pretax401kPct', kind: '401k', as: 'fraction' },
  { field: 'healthPretax', kind: 'health', as: 'amount' },
  { field: 'hsaPretax', kind: 'hsa', as: 'amount' },
  { field: 'otherPretax', kind: 'health', as: 'amount' },
  { field: 'roth401kPct', kind: 'roth_401k', as: 'fraction' },
  { field: 'afterTax', kind: 'after_tax', as: 'amount' },
] as const;

type Scheduled = PayRequest & Pick<StubInput, 'frequency' | 'w4' | 'ytd'>;

export function readJob<Request extends Scheduled>(request: Request): Omit<Request, keyof PayRequest> & PayTerms {
  const job: Omit<Request, keyof PayRequest> & Pick<Scheduled, 'w4' | 'ytd'> = withoutPayFields(request);
  if (request.w4) job.w4 = readW4(request.w4);
  if (request.ytd) job.ytd = readYearToDate(request.ytd);
  return Object.assign(job, {
    regularPay: readRegularPay(request),
    earnings: readEarnings(request),
    deductions: readDeductions(request),
    supplementalMethod: readSupplementalMethod(request),
  });
}

export function readEstimate<Request extends EstimateRequest>(
  request: Request,
): Omit<Request, keyof PayRequest> & PayTerms & Pick<EstimateInput, 'dependents'> {
  return Object.assign(readJob(request), { dependents: countedDependents(request) });
}

export function withoutPayFields<Request extends PayRequest>(request: Request): Omit<Request, keyof PayRequest> {
  // biome-ignore format: a list of names reads best in rows
  const {
    annualSalary, grossPerPeriod, payType, workweeks, earnings, bonus, supplementalMethod,
    deductions, pretax401kPct, healthPretax, hsaPretax, otherPretax, roth401kPct, afterTax,
    ...others
  } = request;
  return others;
}

/** Chat models fill every field. Zero allowances beside a newer form's steps is a placeholder, not a form from before 2020. */
export function hasPlaceholderAllowances(w4: W4 | undefined): boolean {
  return w4?.allowances === 0 && STEPS_SINCE_2020.some((step) => w4[step] !== undefined);
}

export function readW4(w4: W4 | undefined): W4 | undefined {
  if (!w4 || !hasPlaceholderAllowances(w4)) return w4;
  const { allowances, ...steps } = w4;
  return steps;
}

/** If the year-to-date wages are 0, its deductions of 0 are placeholders too. */
function readYearToDate(ytd: YearToDate | undefined): YearToDate | undefined {
  if (!ytd || (ytd.gross !== 0 && ytd.ficaWages !== 0)) return ytd;
  const deductions = Object.fromEntries(Object.entries(ytd.deductions ?? {}).filter(([, amount]) => amount !== 0));
  return { ...ytd, retirement: ytd.retirement || undefined, hsa: ytd.hsa || undefined, deductions };
}

export function readRegularPay(request: PayRequest): RegularPayTerms | undefined {
  const { workweeks, payType, annualSalary, grossPerPeriod } = request;
  if (workweeks) return { kind: 'workweeks', weeks: workweeks };
  if (annualSalary) return { kind: 'salary', amount: annualSalary, per: 'year' };
  if (payType === 'hourly') return { kind: 'hourly', amount: grossPerPeriod ?? 0 };
  return grossPerPeriod === undefined ? undefined : { kind: 'salary', amount: grossPerPeriod, per: 'period' };
}

/** A check has one method, so `aggregate` in either place decides it. */
export function readSupplementalMethod({ supplementalMethod, bonus }: PayRequest): SupplementalMethod | undefined {
  return bonus?.method === 'aggregate' ? 'aggregate' : (supplementalMethod ?? bonus?.method);
}

function readEarnings({ earnings = [], bonus, frequency }: Scheduled): Earning[] {
  const listed = earnings.map((earning, index) => ({ ...earning, field: `earnings[${index}]` }));
  if (!bonus) return listed;
  const onOneCheck = ({ amount, per }: ListedAmount): number =>
    roundToCent(money(amount).div(per === 'year' ? PERIODS_PER_YEAR[frequency] : 1)).toNumber();
  const twin = listed.find((each) => each.kind === 'bonus' && [each.amount, onOneCheck(each)].includes(bonus.amount));
  return [...listed, { ...readBonus(bonus, 'bonus'), sameAs: twin?.field }];
}

export function readBonus({ amount, retirement }: Bonus, field: string): Earning {
  return { kind: 'bonus', amount, retirement, per: 'once', field };
}

/** What precedes an input's name, for one that an event gave: `events[2].` */
export type FieldPaths = { [Field in keyof PayRequest]?: string };

/** The deductions that take something. */
export function readDeductions(request: PayRequest, paths?: FieldPaths): Deduction[] {
  const shorthands = SHORTHANDS.filter(({ field }) => request[field]);
  return everyDeduction(request, paths, shorthands).filter(({ amount, fraction }) => amount || fraction);
}

/** Each shorthand, even at zero, and then the list. */
export function everyDeduction(
  request: PayRequest,
  paths: FieldPaths = {},
  shorthands: readonly (typeof SHORTHANDS)[number][] = SHORTHANDS,
): Deduction[] {
  const listed = (request.deductions ?? []).map((deduction, index) =>
    extended(deduction, { field: `${paths.deductions ?? ''}deductions[${index}]` }),
  );
  const named = shorthands.map(({ field: name, kind, as }): Deduction => {
    const [field, figure = 0] = [(paths[name] ?? '') + name, request[name]];
    // Two entries of a kind add up, but the same figure in a shorthand and in the list was probably meant once.
    const sameAs = figure ? listed.find((each) => each.kind === kind && each[as] === figure)?.field : undefined;
    return as === 'amount' ? { kind, amount: figure, field, sameAs } : { kind, fraction: figure, field, sameAs };
  });
  return [...named, ...listed];
}
