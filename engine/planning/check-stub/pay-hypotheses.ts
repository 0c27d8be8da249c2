// How an employer's payroll may differ: the pay and the deductions.

import type { Note } from '../../../notes/note.ts';
import {
  afterTaxDeduction,
  exemptFromContributions,
  exemptFromFica,
  healthDeduction,
  hsaDeduction,
  netBeforeReimbursement,
  otherBonus,
  otherFrequency,
  otherHours,
  otherPay,
  otherSupplementalMethod,
  planPercent,
  rothAndTraditionalSwapped,
  rothPercent,
  traditionalAmount,
  traditionalPercent,
  unlistedBonus,
  unlistedFringeBenefit,
  withheldAsNonresidentAlien,
} from '../../../notes/stub-causes.ts';
import { type Deduction, type Earning, FREQUENCIES } from '../../model/job.ts';
import { distinct } from '../../model/records.ts';
import { INCOME_TAXES, type TaxCategory } from '../../model/tax-lines.ts';
import type { ComparedStub, StubField } from './compare.ts';
import {
  ALL_TAXES,
  type AmountHypothesis,
  FICA,
  type FixedHypothesis,
  fixed,
  type Hypothesis,
  type InputChange,
  MOST_DOLLARS,
  perCheck,
} from './hypothesis.ts';

const SHARE_STEPS = [0.01, 0.005] as const;

/** The round amounts of a wage or a salary, and then any amount. */
const PAY_STEPS = { hour: [0.25, 0.05, 0.01], period: [50, 10, 0.01], year: [1000, 500, 0.01] } as const;

/** The highest 401(k) fraction that is tried. */
const MOST_DEFERRED = 0.25;

const UNPRINTED_PAY_COST = 1.7;

/** Just below other regular pay's, which often gives the same taxes. A worker knows their salary better than their bonus. */
const OTHER_BONUS_COST = 0.9;

/** Of plain hours, or of overtime, in a week. */
const MOST_HOURS = 80;

export function payHypotheses({ tables, input, stub, lines }: ComparedStub): Hypothesis[] {
  const { frequency, regularPay, earnings, exemptFrom = [] } = input;
  const pay = regularPay?.kind === 'workweeks' ? undefined : regularPay;
  const per = pay?.kind === 'salary' ? pay.per : 'hour';
  const isGrossPrinted = lines.some(({ field }) => field === 'gross');
  const method = input.supplementalMethod === 'aggregate' ? 'flat' : 'aggregate';
  const exempt = (note: Note, taxes: readonly TaxCategory[]): FixedHypothesis =>
    fixed(note, 2, taxes, { exemptFrom: [...exemptFrom, ...taxes] });

  return [
    ...FREQUENCIES.filter((other) => other !== frequency && other !== 'annual').map((other) =>
      fixed(otherFrequency({ onFile: other, given: frequency }), 1.3, ['gross', 'pretax', ...ALL_TAXES], {
        frequency: other,
      }),
    ),
    pay !== undefined && {
      ...perCheck(1, ['gross'], pay.amount),
      max: per === 'year' ? 100 * MOST_DOLLARS : MOST_DOLLARS,
      // Printed gross pay gives the amount exactly, so it need not be round. Without it, some pay fits any net pay,
      // and a deduction that was left out is likelier than a worker who has their own pay wrong.
      ...(isGrossPrinted ? { steps: [0.01] as const } : { steps: PAY_STEPS[per], cost: UNPRINTED_PAY_COST }),
      note: (amount: number) => otherPay({ amount, given: pay.amount, per }),
      change: (amount: number) => ({ regularPay: { ...pay, amount } }),
    },
    ...(pay?.kind === 'hourly' ? (['overtimeHoursPerWeek', 'hoursPerWeek'] as const) : []).map(
      (field): AmountHypothesis => ({
        ...perCheck(0.5, ['gross', 'overtimePremium'], input[field]),
        probe: input[field] + 1,
        max: MOST_HOURS,
        steps: [1, 0.25, 0.01],
        note: (hours) => otherHours({ hours, given: input[field], isOvertime: field === 'overtimeHoursPerWeek' }),
        change: (hours) => ({ [field]: hours }),
      }),
    ),
    bonusHypothesis(earnings, isGrossPrinted),
    {
      ...perCheck(3, ['imputed', ...ALL_TAXES], 0),
      mayFit: false,
      note: (amount: number) => unlistedFringeBenefit({ amount }),
      change: (amount: number): InputChange => ({ earnings: [...earnings, { kind: 'fringe', amount }] }),
    },
    stub.items.some(({ kind }) => tables.kinds[kind]?.supplemental) &&
      fixed(otherSupplementalMethod({ method }), 1, INCOME_TAXES, { supplementalMethod: method }),
    earnings.some(({ kind }) => kind === 'reimbursement') &&
      fixed(netBeforeReimbursement(), 1, ['reimbursed'], {
        earnings: earnings.filter(({ kind }) => kind !== 'reimbursement'),
      }),
    !input.nonresidentAlien && fixed(withheldAsNonresidentAlien(), 2, INCOME_TAXES, { nonresidentAlien: true }),
    exempt(exemptFromFica(), FICA),
    stub.result.statePayroll > 0 && exempt(exemptFromContributions(), ['statePayroll']),
  ].filter((hypothesis) => hypothesis !== false);
}

/** A bonus that the caller listed had another amount, or the check pays one that was not listed. */
function bonusHypothesis(earnings: readonly Earning[], isGrossPrinted: boolean): AmountHypothesis {
  const affects = ['gross', 'bonus'] as const;
  // Of several, the largest can account for any shortfall that another can.
  const [listed] = earnings
    .filter(({ kind, per }) => kind === 'bonus' && per !== 'year')
    .sort((a, b) => b.amount - a.amount);
  if (!listed) {
    return {
      ...perCheck(2, affects, 0),
      note: (amount) => unlistedBonus({ amount }),
      change: (amount) => ({ earnings: [...earnings, { kind: 'bonus', amount }] }),
    };
  }
  const others = earnings.filter((earning) => earning !== listed);
  return {
    ...perCheck(isGrossPrinted ? OTHER_BONUS_COST : UNPRINTED_PAY_COST, affects, listed.amount),
    note: (amount) => otherBonus({ amount, given: listed.amount }),
    change: (amount) => ({
      earnings: amount > 0 ? earnings.with(earnings.indexOf(listed), { ...listed, amount }) : others,
    }),
  };
}

type Measure = 'amount' | 'fraction';

/** The first deduction of a kind that is given as an amount, or as a fraction. One that is zero is the last choice. */
function firstOf(deductions: readonly Deduction[], kind: Deduction['kind'], measure: Measure): Deduction {
  const given = deductions.filter((each) => each.kind === kind && each[measure] !== undefined);
  return given.find((each) => each[measure]) ?? given[0] ?? { kind };
}

function withMeasure(
  deductions: readonly Deduction[],
  kind: Deduction['kind'],
  measure: Measure,
  value: number,
): Deduction[] {
  const old = firstOf(deductions, kind, measure);
  const changed = { ...old, [measure]: value };
  return deductions.includes(old) ? deductions.with(deductions.indexOf(old), changed) : [...deductions, changed];
}

export function deductionHypotheses(compared: ComparedStub): Hypothesis[] {
  const { deductions } = compared.input;
  const { kinds } = compared.tables;
  const now = (kind: Deduction['kind'], measure: Measure): number => firstOf(deductions, kind, measure)[measure] ?? 0;
  const [traditional, roth] = [now('401k', 'fraction'), now('roth_401k', 'fraction')];
  const mayFit = compared.lines.some(({ field }) => field === 'pretax');
  const deferred: StubField[] = ['pretax', ...INCOME_TAXES];
  const amountOf = (
    kind: Deduction['kind'],
    cause: (params: { amount: number }) => Note,
    cost: number,
    affects: readonly StubField[],
  ): AmountHypothesis => ({
    ...perCheck(cost, affects, now(kind, 'amount')),
    note: (amount) => cause({ amount }),
    change: (amount) => ({ deductions: withMeasure(deductions, kind, 'amount', amount) }),
  });
  const percentTo = (
    kind: Deduction['kind'],
    cause: (params: { fraction: number }) => Note,
    cost: number,
    affects: readonly StubField[],
  ): AmountHypothesis => ({
    ...perCheck(cost, affects, now(kind, 'fraction')),
    probe: now(kind, 'fraction') + 0.01,
    max: MOST_DEFERRED,
    steps: SHARE_STEPS,
    note: (fraction) => cause({ fraction }),
    change: (fraction) => ({ deductions: withMeasure(deductions, kind, 'fraction', fraction) }),
  });
  const plans = deductions.filter(({ kind, fraction }) => fraction && kinds[kind]?.family === 'retirement');
  const listedPlans = distinct(plans.map(({ kind }) => kind));
  const percentToPlan = (kind: Deduction['kind']): AmountHypothesis => {
    const named = ({ fraction }: { fraction: number }): Note =>
      planPercent({ fraction, plan: kinds[kind]?.name ?? kind });
    // The law sets a public pension's rate, so it is the least likely to differ.
    const cost = kinds[kind]?.mandatory ? 1.7 : 1.6;
    return percentTo(kind, kind === '401k' ? traditionalPercent : named, cost, deferred);
  };
  const swapped = {
    deductions: withMeasure(withMeasure(deductions, '401k', 'fraction', roth), 'roth_401k', 'fraction', traditional),
  };

  return [
    ...(listedPlans.length > 0 ? listedPlans : (['401k'] as const)).map(percentToPlan),
    {
      ...perCheck(2.1, deferred, 0),
      mayFit,
      note: (amount) => traditionalAmount({ amount }),
      change: (amount) => ({ deductions: [...deductions, { kind: '401k', amount }] }),
    },
    { ...amountOf('health', healthDeduction, 1.6, ['pretax', ...ALL_TAXES]), mayFit },
    { ...amountOf('hsa', hsaDeduction, 2.1, ['pretax', ...ALL_TAXES]), mayFit },
    // A whole percentage of pay is a rarer coincidence than a round number of dollars.
    percentTo('roth_401k', rothPercent, 1.2, ['afterTax']),
    amountOf('after_tax', afterTaxDeduction, 1.3, ['afterTax']),
    ...(traditional !== roth && roth <= MOST_DEFERRED
      ? [fixed(rothAndTraditionalSwapped(), 1.5, deferred, swapped)]
      : []),
  ];
}
