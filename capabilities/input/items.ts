// A job's lists: earnings, deductions and garnishments.

import * as z from 'zod';
import { EXEMPTIBLE } from '../../engine/model/exemptions.ts';
import {
  GARNISHMENT_KINDS,
  type GarnishmentKind,
  type Order,
  SUPPLEMENTAL_METHODS,
  TREATIES,
  WORKER_TYPES,
} from '../../engine/model/job.ts';
import { DEDUCTION_KINDS, EARNING_KINDS } from '../../engine/model/pay-items.ts';
import { amountAndFraction } from '../../notes/job-fields.ts';
import { blankValue, ignoredBesideAmount, ignoredBesideFraction } from '../../notes/reading.ts';
import { type CrossCheck, inputObject, listOf } from './containers.ts';
import { between, choice, dollars, flag, fraction, positiveDollars, text, unlessZero, wholeNumber } from './fields.ts';
import { fold } from './names.ts';
import { decoded } from './placeholders.ts';
import type { ListedDeduction } from './read-job.ts';
import { refuse } from './reader.ts';

export const MAX_BONUS = 100_000_000;
const MOST_ITEMS = 50;
const MOST_ORDERS = 20;

const per = choice(['period', 'year'], {
  check: 'period',
  paycheck: 'period',
  annual: 'year',
  yearly: 'year',
})
  .optional()
  .describe("'year' spreads the amount evenly over the year's checks; 'period' by default");

const earning = inputObject({
  kind: choice(EARNING_KINDS, {
    rsus: 'rsu',
    pto: 'pto_payout',
    tip: 'tips',
    gtl: 'group_term_life',
    nqso: 'nso',
    bah: 'housing_allowance',
    bas: 'housing_allowance',
  }).describe("The kind of pay. 'tips' are paid on the check; 'cash_tips' were already received"),
  amount: positiveDollars(MAX_BONUS).describe("Dollars on every check, or a year if per is 'year'"),
  per,
  retirement: flag()
    .optional()
    .describe('Deductions given as a fraction apply to this supplemental pay too; false by default'),
});

const checkDeduction: CrossCheck<ListedDeduction> = (deduction, fail, ignore) => {
  const { amount, fraction } = deduction;
  if (amount && fraction) fail('fraction', amountAndFraction());
  else if (amount && fraction === 0) ignore('fraction', ignoredBesideAmount);
  else if (fraction && amount === 0) ignore('amount', ignoredBesideFraction);
  else if (!('amount' in deduction || 'fraction' in deduction)) {
    fail('amount', 'is required; give dollars, or a fraction of pay such as 0.06 as fraction');
  }
};

const deduction = inputObject(
  {
    kind: choice(DEDUCTION_KINDS, {
      '401(k)': '401k',
      '403(b)': '403b',
      '457(b)': '457b',
      '457': '457b',
      'roth 401(k)': 'roth_401k',
      'roth 403(b)': 'roth_403b',
      'roth 457(b)': 'roth_457b',
      'simple ira': 'simple',
      '414(h)': 'pension',
      '414h': 'pension',
      medical: 'health',
      dental: 'health',
      vision: 'health',
      'dependent care': 'dependent_care_fsa',
      'union dues': 'after_tax',
    }).describe("The kind of deduction. 'pension' is a public plan under section 414(h)"),
    amount: dollars().optional().describe("Dollars a check, or a year if per is 'year'"),
    fraction: fraction().optional().describe('A fraction of regular pay, in place of amount: 0.06 is 6%'),
    per,
  },
  checkDeduction,
);

const FIELDS_BY_KIND: Readonly<Record<GarnishmentKind, readonly (keyof Order)[]>> = {
  child_support: ['otherFamily', 'arrears'],
  irs_levy: ['dependents'],
  student_loan: [],
  creditor: ['dependents', 'minimumWage'],
};

const checkOrder: CrossCheck<Order> = (order, fail) => {
  const { kind } = order;
  for (const term of new Set(Object.values(FIELDS_BY_KIND).flat())) {
    if (kind && order[term] && !FIELDS_BY_KIND[kind].includes(term)) fail(term, `does not go with the kind '${kind}'`);
  }
};

const order = inputObject(
  {
    kind: choice(GARNISHMENT_KINDS, { support: 'child_support', alimony: 'child_support' }).describe(
      'The kind of order',
    ),
    amount: positiveDollars().describe("Dollars ordered a check, or a year if per is 'year'"),
    per,
    otherFamily: flag()
      .optional()
      .describe('For child support: the worker also supports another spouse or child; false by default'),
    arrears: flag().optional().describe('For child support: payments are over 12 weeks behind; false by default'),
    dependents: wholeNumber(0, 20)
      .optional()
      .describe("For a levy or a creditor: the worker's dependents, who can lower the limit"),
    minimumWage: unlessZero(between(0, 100, 'rate'))
      .optional()
      .describe('For a creditor: the local minimum wage in dollars an hour, where the limit depends on it'),
  },
  checkOrder,
);

/** It also lists 'none', so that a model which fills in every field has something harmless to choose. */
function rareChoice<const Value extends string>(
  values: readonly Value[],
  aliases: Readonly<Record<string, NoInfer<Value>>>,
): z.ZodOptional<z.ZodType<Value>> {
  const field = choice(['none', ...values], aliases).superRefine((value, context) => {
    if (value === 'none') refuse(context, blankValue(), 'placeholder');
  });
  return (field as z.ZodType<Value>).optional();
}

export const itemFields = {
  earnings: listOf(earning, 0, MOST_ITEMS).optional().describe('Pay besides regular pay, or in place of it'),
  supplementalMethod: choice(SUPPLEMENTAL_METHODS)
    .optional()
    .describe("Federal withholding on bonuses: at the 'flat' rate by default, or in 'aggregate' with regular pay"),
  deductions: listOf(deduction, 0, MOST_ITEMS)
    .optional()
    .describe('Payroll deductions, each an amount or a fraction of pay'),
  garnishments: listOf(order, 0, MOST_ORDERS)
    .optional()
    .describe('Orders against the pay. Each is held to its legal limit'),
  exemptFrom: z
    .preprocess((given) => (typeof decoded(given) === 'string' ? [given] : given), listOf(exemption(), 0, MOST_ORDERS))
    .optional()
    .describe(
      "Taxes that the job is exempt from: socialSecurity, medicare, statePayroll, or the id of an answer's line",
    ),
  nonresidentAlien: flag()
    .optional()
    .describe('The worker is a nonresident alien for tax purposes, which raises federal tax; false by default'),
  treaty: rareChoice(TREATIES, { india: 'india_student' }).describe(
    "A nonresident alien's tax treaty; none by default",
  ),
  workerType: rareChoice(WORKER_TYPES, { military: 'active_duty', clergy: 'minister', pastor: 'minister' }).describe(
    'A worker with special rules; none by default. For active_duty, stateSlug is the duty station and homeStateSlug the legal residence',
  ),
};

/** A category in any spelling, or a line's id, which only the tables can check. */
function exemption(): z.ZodType<string> {
  return text(100).overwrite(
    (name) => EXEMPTIBLE.find((category) => fold(category) === fold(name)) ?? name.toLowerCase(),
  );
}
