import * as z from 'zod';
import { formatUsd } from '../../engine/model/money.ts';
import type { PayStub } from '../../engine/paycheck/pay-stub.ts';
import { grossUpBonus, grossUpPay } from '../../engine/planning/gross-up.ts';
import type { Estimate, EstimateResult } from '../../engine/returns/estimate.ts';
import type { Tables } from '../../engine/tables/load.ts';
import { type Answer, defineCapability } from '../capability.ts';
import { MAX_DOLLARS } from '../input/fields.ts';
import { type BonusQuestion, grossUpInput, type PayQuestion } from '../input/gross-up.ts';
import { MAX_BONUS } from '../input/items.ts';
import { MAX_HOURLY_WAGE } from '../input/job.ts';
import { placeIds } from '../input/place-ids.ts';
import { readBonus, readEstimate, readJob } from '../input/read-job.ts';
import { estimateResultSchema, summarizeEstimate } from '../output/estimate.ts';
import { kindSchema, reportShape } from '../output/schemas.ts';
import { stubResultShape, stubShape, summarizeStub } from '../output/stub.ts';

export interface PayAnswer extends Estimate {
  kind: 'annual_estimate';
  result: EstimateResult & { hourlyWage?: number };
}

export interface BonusAnswer extends PayStub {
  kind: 'pay_stub';
  result: PayStub['result'] & { netBonus: number };
}

function findPay(release: Tables, input: PayQuestion): PayAnswer & Answer {
  const hourly = input.payType === 'hourly';
  const { pay, ...estimate } = grossUpPay(release, readEstimate(input), hourly ? MAX_HOURLY_WAGE : MAX_DOLLARS);
  return {
    kind: 'annual_estimate',
    ...estimate,
    result: { ...estimate.result, ...(hourly && { hourlyWage: pay }) },
    inputs: placeIds(release, input),
  };
}

function findBonus(release: Tables, input: BonusQuestion): BonusAnswer & Answer {
  const { bonus, ...check } = input;
  const unknown = readBonus({ ...bonus, amount: 0 }, 'bonus');
  const wanted = { ...readJob(check), unknown, aggregateOnce: bonus.method === 'aggregate' };
  const { netBonus, ...stub } = grossUpBonus(release, wanted, MAX_BONUS);
  return { kind: 'pay_stub', ...stub, result: { ...stub.result, netBonus }, inputs: placeIds(release, input) };
}

function summarizePay(answer: PayAnswer, { netPerPeriod, frequency }: PayQuestion, release: Tables): string {
  const { grossPerPeriod, hourlyWage } = answer.result;
  const gross = `${formatUsd(grossPerPeriod)} per period`;
  const found =
    hourlyWage === undefined ? `gross pay is ${gross}` : `wage is ${formatUsd(hourlyWage)} an hour (${gross})`;
  return `To take home ${formatUsd(netPerPeriod)} per period (${frequency}), the least ${found}.\n${summarizeEstimate(answer, release)}`;
}

function summarizeBonus(answer: BonusAnswer, input: BonusQuestion): string {
  const amount = answer.result.bonus;
  const stub = summarizeStub(answer, { ...input, bonus: { ...input.bonus, amount } });
  return `To add ${formatUsd(input.netBonus)} to the net pay of this check, the least bonus is ${formatUsd(amount)}.\n${stub}`;
}

const JOB = { stateSlug: 'california', frequency: 'biweekly', payType: 'salary', filingStatus: 'single' };
const PAY_EXAMPLE = { ...JOB, netPerPeriod: 2500 };
const BONUS_EXAMPLE = { ...JOB, grossPerPeriod: 3000, payDate: '2026-06-12', netBonus: 5000 };

export const paycheckGrossUp = defineCapability<PayQuestion | BonusQuestion, PayAnswer | BonusAnswer>({
  id: 'paycheck.gross_up',
  title: 'Gross up a wanted net',
  description:
    'The least salary or hourly wage that gives a wanted take-home pay (netPerPeriod), or the least bonus that leaves a wanted amount after withholding (netBonus), to the cent.',
  keywords:
    'gross up grossed reverse backwards net to gross need needed required target want wanted ask for salary wage bonus clear pocket',
  input: grossUpInput,
  output() {
    const hourlyWage = z
      .number()
      .exactOptional()
      .describe('For hourly pay: the wage that was found, in dollars an hour');
    const netBonus = z.number().describe('What the bonus adds to net pay');
    return z.object({
      kind: kindSchema('annual_estimate', 'pay_stub'),
      result: z
        .union([estimateResultSchema().extend({ hourlyWage }), z.object({ ...stubResultShape(), netBonus })])
        .describe('In dollars: for netPerPeriod, the year at the pay that was found; for netBonus, the check'),
      ...reportShape(),
      ...z.object({ ...stubShape() }).partial().shape,
    });
  },
  example: PAY_EXAMPLE,
  operations: {
    pay: { description: 'The salary or hourly wage that gives netPerPeriod', example: PAY_EXAMPLE },
    bonus: { description: 'The bonus that leaves netBonus', example: BONUS_EXAMPLE },
  },
  calculates: (input) => ['netBonus' in input ? 'withholding' : 'returns'],
  run: (input, { release }) => ('netBonus' in input ? findBonus(release, input) : findPay(release, input)),
  summarize: (answer, input, release) =>
    answer.kind === 'pay_stub'
      ? summarizeBonus(answer, input as BonusQuestion)
      : summarizePay(answer, input as PayQuestion, release),
});
