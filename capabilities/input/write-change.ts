// Checking a stub tries changes to the engine's job. A change that explains the stub is given back as request fields.

import type { Deduction, Earning, RegularPayTerms } from '../../engine/model/job.ts';
import { STEPS_SINCE_2020, type W4 } from '../../engine/paycheck/federal/w4.ts';
import type { StubInput } from '../../engine/paycheck/input.ts';
import { type Bonus, everyDeduction, type PayRequest, readJob, SHORTHANDS, type StubRequest } from './read-job.ts';

/** It keeps the shorthands that are zero, so that the search can try an amount in each. */
export function readStubToCheck(request: StubRequest): StubInput {
  return { ...readJob(request), deductions: everyDeduction(request) };
}

export function writeChange(change: Partial<StubInput>, request: StubRequest): Partial<StubRequest> {
  const { regularPay, earnings, deductions, ...others } = change;
  return {
    ...others,
    ...(request.bonus && (earnings || change.supplementalMethod) && { bonus: writeBonus(request.bonus, change) }),
    ...(change.w4 && { w4: writeW4(change.w4) }),
    ...(regularPay && writeRegularPay(regularPay)),
    ...(earnings && { earnings: earnings.filter(({ per }) => per !== 'once').map(withoutSource) }),
    ...(deductions && writeDeductions(deductions, request)),
  } as Partial<StubRequest>;
}

/** The request's `bonus` is the earning that is paid once. Nothing if the change removed it. */
function writeBonus(bonus: Bonus, { earnings, supplementalMethod: method }: Partial<StubInput>): Bonus | undefined {
  const paid = earnings ? earnings.find(({ per }) => per === 'once') : bonus;
  return paid && { ...bonus, amount: paid.amount, ...(method && { method }) };
}

/** An older form is written without a newer form's blank steps, beside which zero allowances would be ignored. */
function writeW4(w4: W4): W4 {
  if (w4.allowances === undefined) return w4;
  return Object.fromEntries(Object.entries(w4).filter(([entry]) => !STEPS_SINCE_2020.some((step) => step === entry)));
}

function writeRegularPay(pay: RegularPayTerms): PayRequest {
  if (pay.kind === 'workweeks') return { workweeks: pay.weeks };
  return pay.kind === 'salary' && pay.per === 'year' ? { annualSalary: pay.amount } : { grossPerPeriod: pay.amount };
}

/** Only the shorthands that differ from the request's, and the list only if it does. */
function writeDeductions(deductions: readonly Deduction[], request: PayRequest): PayRequest {
  const written: PayRequest = {};
  for (const { field, as } of SHORTHANDS) {
    const figure = deductions.find((each) => each.field === field)?.[as] ?? 0;
    if (figure !== (request[field] ?? 0)) written[field] = figure;
  }
  const listed = deductions.filter((each) => !SHORTHANDS.some(({ field }) => field === each.field)).map(withoutSource);
  return JSON.stringify(listed) === JSON.stringify(request.deductions ?? [])
    ? written
    : { ...written, deductions: listed };
}

function withoutSource<Item extends Earning | Deduction>({
  field,
  sameAs,
  ...item
}: Item): Omit<Item, 'field' | 'sameAs'> {
  return item;
}
