// The pay periods that one set of pay items covers: one check, or a whole year of them.

import { type Earning, type Frequency, PERIODS_PER_YEAR } from '../../model/job.ts';
import { Ledger } from '../../model/ledger.ts';
import { type Money, money, quotientToCent, roundToCent, ZERO } from '../../model/money.ts';
import { type Changing, fixed, type PaydayFacts } from '../../model/payday.ts';

export interface PayWindow {
  frequency: Frequency;
  /** How many pay periods it covers. */
  checks: number;
  /** It is a single check, rather than a year with no dates. */
  isOneCheck: boolean;
  /** The year to date before it, and the pay date of a single check. */
  payday: Changing<Pick<PaydayFacts, 'ytd'> & Partial<PaydayFacts>>;
  /** A 27th biweekly or 53rd weekly check. What is spread over the year has been paid or taken in full before it. */
  isExtraCheck?: boolean;
}

export const START_OF_YEAR: Changing<{ ytd: Ledger }> = fixed({ ytd: new Ledger() });

export function wholeYear(frequency: Frequency): PayWindow {
  return { frequency, checks: PERIODS_PER_YEAR[frequency], isOneCheck: false, payday: START_OF_YEAR };
}

/** What a listed amount comes to over the window, to the cent. */
export function amountOver(
  { frequency, checks, isExtraCheck }: PayWindow,
  { amount = 0, per }: Partial<Pick<Earning, 'amount' | 'per'>>,
): Money {
  if (per === 'once') return roundToCent(amount);
  if (per === 'year' && isExtraCheck) return ZERO;
  const total = money(amount).times(checks);
  return per === 'year' ? quotientToCent(total, PERIODS_PER_YEAR[frequency]) : roundToCent(total);
}
