// A gross-up asks one of two questions: the pay for a net, on an estimate's inputs, or the bonus for one, on a stub's.

import type * as z from 'zod';
import {
  bonusDateRequired,
  childrenNotOnCheck,
  ignoredWithoutNetBonus,
  onlyWithNetBonus,
  payIsTheAnswer,
  payTypeRequired,
  salaryAssumed,
  twoQuestions,
  wantedNetRequired,
} from '../../notes/job-fields.ts';
import { type CrossCheck, type InputOf, inputObject } from './containers.ts';
import { positiveDollars } from './fields.ts';
import { MAX_BONUS } from './items.ts';
import { estimateFields } from './job.ts';
import { parseInput } from './parse.ts';
import { isBlank } from './placeholders.ts';
import type { Bonus, EstimateRequest, StubRequest } from './read-job.ts';
import { bonusFields, checkStubTerms, stubFields } from './stub.ts';

export type PayQuestion = EstimateRequest & { netPerPeriod: number };
export type BonusQuestion = Omit<StubRequest, 'bonus'> & { netBonus: number; bonus: Omit<Bonus, 'amount'> };

const { amount: _, ...bonusTerms } = bonusFields;
const bonus = inputObject(bonusTerms);

const fields = {
  netPerPeriod: positiveDollars()
    .optional()
    .describe('The wanted take-home pay, in dollars a pay period, even for hourly pay'),
  netBonus: positiveDollars(MAX_BONUS)
    .optional()
    .describe('In place of netPerPeriod: the dollars that a bonus should add to the net pay of one check'),
  ...estimateFields,
  ...stubFields,
  grossPerPeriod: stubFields.grossPerPeriod.describe(
    'With netBonus only: the regular pay on the same check, in dollars a period or an hour',
  ),
  payType: stubFields.payType.describe("With netPerPeriod, 'hourly' finds the wage. Required with grossPerPeriod"),
  payDate: stubFields.payDate.optional().describe('The date of the check; required with netBonus'),
  bonus: bonus.optional().describe('With netBonus only: how the bonus is paid'),
};

type Given = InputOf<typeof fields>;

const STUB_ONLY = Object.keys(stubFields).filter((name) => !(name in estimateFields)) as (keyof Given)[];

const DEPENDENTS = ['children', 'otherDependents'] as const;

const checkWantedPay: CrossCheck<Given> = (input, fail, ignore, fillIn) => {
  const { payType, hoursPerWeek, overtimeHoursPerWeek = 0 } = input;
  for (const field of ['grossPerPeriod', 'annualSalary'] as const) {
    if (input[field]) fail(field, payIsTheAnswer());
  }
  if (!('payType' in input)) fillIn('payType', 'salary', salaryAssumed());
  if (payType === 'hourly' && hoursPerWeek !== undefined && hoursPerWeek + overtimeHoursPerWeek < 1) {
    fail('hoursPerWeek', 'must be at least 1 to find an hourly wage');
  }
  for (const field of STUB_ONLY) {
    const value = input[field];
    if (!value) continue;
    // Here `bonus` has only a method and a flag, so ignoring it loses no amount.
    if (field === 'bonus' || isBlank(value)) ignore(field, ignoredWithoutNetBonus);
    else fail(field, onlyWithNetBonus());
  }
};

const checkWantedBonus: CrossCheck<Given> = (input, fail) => {
  const { payDate, grossPerPeriod, payType } = input;
  if (grossPerPeriod && !payType) fail('payType', payTypeRequired());
  if (!payDate) fail('payDate', bonusDateRequired());
  for (const field of DEPENDENTS) if (input[field]) fail(field, childrenNotOnCheck());
};

const checkQuestion: CrossCheck<Given> = (input, fail, ...rest) => {
  const { netPerPeriod, netBonus } = input;
  if (netPerPeriod && netBonus) fail('netBonus', twoQuestions());
  else if (netPerPeriod) checkWantedPay(input, fail, ...rest);
  else if (netBonus) checkWantedBonus(input, fail, ...rest);
  else if (!('netBonus' in input)) fail('netPerPeriod', wantedNetRequired());
  checkStubTerms(input, fail, ...rest);
};

/** Leaves only the fields of the question that was asked, without the other's defaults. */
function toQuestion(input: Given): PayQuestion | BonusQuestion {
  const unused: (keyof Given)[] = input.netBonus ? [...DEPENDENTS] : [...STUB_ONLY, 'grossPerPeriod'];
  const used = Object.fromEntries(Object.entries(input).filter(([field]) => !unused.includes(field as keyof Given)));
  return (input.netBonus ? { ...used, bonus: input.bonus ?? parseInput(bonus, {}) } : used) as unknown as
    | PayQuestion
    | BonusQuestion;
}

export const grossUpInput: z.ZodType<PayQuestion | BonusQuestion> = inputObject(fields, checkQuestion).transform(
  toQuestion,
);
