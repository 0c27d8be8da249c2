// How an employer's place in the year may differ: the caps that it has reached, and the tables that it uses.
import type { WageCap } from '../../../notes/stub-causes.ts';
import {
  deferralLimitReached,
  earlierPayNotCounted,
  earlierTables,
  lastYearsTables,
  wageCapReached,
} from '../../../notes/stub-causes.ts';
import { lastDayOf, yearOf } from '../../model/calendar.ts';
import { dollars } from '../../model/money.ts';
import { INCOME_TAXES, TAX_CATEGORIES } from '../../model/tax-lines.ts';
import { checksBefore } from '../../paycheck/checks-so-far.ts';
import { limitFor } from '../../paycheck/pay/limits.ts';
import { findState } from '../../places/states.ts';
import type { Tables } from '../../tables/load.ts';
import type { ComparedStub, StubField } from './compare.ts';
import {
  ALL_TAXES,
  type AmountHypothesis,
  type FixedHypothesis,
  fixed,
  type Hypothesis,
  type InputChange,
} from './hypothesis.ts';

const QUARTERS = ['01-01', '04-01', '07-01', '10-01'];

/** Added for a cap that checks like this one could not have come halfway to by its date. */
const OUT_OF_REACH_COST = 2;

/** If the caller gave the pay so far, one mismatched line is not enough to doubt it. */
export function capHypotheses({ tables, input, stub, lines }: ComparedStub, isYtdGiven: boolean): Hypothesis[] {
  // Where the earlier checks are known one by one, any other earlier pay would contradict them.
  if (input.ledger) return [];
  const uncounted = fixed(earlierPayNotCounted(), 1.5, ALL_TAXES, { ytd: {} });
  if (input.ytd?.history?.length) return [uncounted];

  const { socialSecurity, additionalMedicare } = tables.federal.fica;
  // What was withheld so far then follows from the wages.
  const { socialSecurity: _, contributions: __, ...ytd } = input.ytd ?? {};
  const checks = checksBefore(input.payDate, input.frequency) + 1;
  const costToReach = (most: number, perCheck: number): number =>
    2 * checks * perCheck < most ? OUT_OF_REACH_COST : 0;
  const cap = (line: StubField, wages: number, name: WageCap): AmountHypothesis => ({
    cost: 1 + costToReach(wages, stub.result.gross),
    affects: [line],
    now: Math.max(wages - stub.result.gross, 0),
    probe: wages,
    usual: wages,
    max: wages,
    steps: [1000, 100, 0.01],
    mayFit: !isYtdGiven && lines.some(({ field }) => field === 'socialSecurity'),
    note: (earlierPay) => wageCapReached({ cap: name, wages, earlierPay }),
    change: (gross) => ({ ytd: { ...ytd, gross, ficaWages: gross } }),
  });
  const stateCaps = (findState(tables, input.stateSlug).contributions ?? []).flatMap((rule) => {
    if (rule.rule !== 'share-of-wages') return [];
    const wages = rule.wageCap ?? (rule.yearlyMaximum && Math.ceil(rule.yearlyMaximum / rule.rate));
    return wages ? cap('statePayroll', wages, { tax: rule.name }) : [];
  });
  const limit = dollars(limitFor(tables, 'retirement', input).amount);
  const deferred = stub.ytd.retirement - (input.ytd?.retirement ?? 0);
  const deferralLimit: AmountHypothesis = {
    cost: 1.5 + costToReach(limit, deferred),
    affects: ['pretax', ...INCOME_TAXES],
    now: Math.max(limit - deferred, 0),
    probe: limit,
    usual: limit,
    max: limit,
    steps: [1000, 100, 0.01],
    mayFit: false,
    note: (amount) => deferralLimitReached({ amount, limit }),
    change: (retirement) => ({ ytd: { ...input.ytd, retirement } }),
  };

  return [
    cap('socialSecurity', socialSecurity.wageCap, 'socialSecurity'),
    cap('medicare', additionalMedicare.withheldAbove, 'additionalMedicare'),
    ...stateCaps,
    ...(deferred > 0 ? [deferralLimit] : []),
    ...(isYtdGiven ? [uncounted] : []),
  ];
}

export function tableHypotheses({ tables, input }: ComparedStub, lastYear: Tables | undefined): FixedHypothesis[] {
  const year = yearOf(input.payDate);
  const on = (payDate: string): InputChange => ({ payDate, periodEnd: payDate });
  const earlier = QUARTERS.map((day) => `${year}-${day}`).filter((date) => date < input.payDate);
  // The latest date that fits is the nearest to the truth, so it costs least.
  const editions = earlier.map((date, index) =>
    fixed(earlierTables({ date }), 1.1 - index / 100, ['statePayroll', 'state', 'local'], on(date)),
  );
  if (!lastYear || lastYear.taxYear === tables.taxYear) return editions;
  const dates = [lastDayOf(lastYear.taxYear), `${lastYear.taxYear}-${QUARTERS[0]}`];
  const kept = dates.map((date, index) => ({
    ...fixed(lastYearsTables({ date }), 1.1 + index, TAX_CATEGORIES, on(date)),
    tables: lastYear,
  }));
  return [...editions, ...kept];
}
