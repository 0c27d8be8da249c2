// A contribution that is a rate on wages, and the caps at which it stops.

import { type Frequency, PERIODS_PER_YEAR, WEEKS_PER_YEAR } from '../../model/job.ts';
import type { Ledger } from '../../model/ledger.ts';
import { excess, type Money, min, money, quotientToCent, roundToCent } from '../../model/money.ts';
import type { Pay } from '../../model/pay-items.ts';
import type { Changing } from '../../model/payday.ts';
import { remembered } from '../../model/records.ts';
import type { Worksheet } from '../../model/worksheet.ts';
import { taxAtRate } from '../../tables/read.ts';
import type { ContributionOf } from '../../tables/schemas/contributions.ts';
import { wagesFor } from '../../tables/wage-base.ts';

export interface ContributionDue {
  wageBase: Money;
  amount: Money;
}

interface WagesToCharge {
  pay: Pay;
  frequency: Frequency;
  payday: Changing<{ ytd: Ledger }>;
  partOfYear?: Money | undefined;
}

type Period = Pick<WagesToCharge, 'frequency' | 'partOfYear'>;
type Rule = ContributionOf<'share-of-wages'>;

/** The most that rounding can add up to in a year: half a cent on each of 53 weekly checks. */
const ROUNDING_DRIFT = 0.27;

export function shareOfWages(rule: Rule, period: WagesToCharge, sheet: Worksheet): ContributionDue {
  const wages = sheet.step(`Wages for ${rule.name}`, wagesFor(rule, period.pay, sheet));
  const { wageBase, amount } = period.payday.ask(({ ytd }) => withinCaps(rule, wages, period, ytd));

  if (wageBase.lt(wages)) sheet.step('Wages under the cap', wageBase);
  const atRate = roundToCent(taxAtRate(rule.rate, wageBase, sheet));
  if (!amount.eq(atRate)) sheet.step('Up to the maximum', amount);
  return { wageBase, amount };
}

/** Enough that any share of it comes to a cent. */
const FURTHER_PAY = money(1000);

/** A cap, of whatever kind, is reached once further pay would owe nothing. */
export function hasReachedCap(rule: Rule, frequency: Frequency, ytd: Ledger): boolean {
  return withinCaps(rule, FURTHER_PAY, { frequency }, ytd).amount.eq(0);
}

function withinCaps(rule: Rule, wages: Money, period: Period, ytd: Ledger): ContributionDue {
  const earlierWages = ytd.wages(rule.id);
  const wageBase = rule.wageCap === undefined ? wages : min(wages, excess(rule.wageCap, earlierWages));
  const dueOn = (amount: Money): Money => withinWeeklyMaximum(rule, roundToCent(amount.times(rule.rate)), period);

  const maximum = yearlyMaximum(rule);
  const withheld = ytd.account(rule.id).amount;
  if (maximum && withheld !== undefined) {
    // What was withheld is exact where earlier wages may only be a stand-in, so it decides when the cap is reached.
    const [due, left] = [dueOn(wages), excess(maximum, withheld)];
    const reachesCap = rule.wageCap !== undefined && earlierWages.plus(wages).gte(rule.wageCap);
    if (left.gte(due) && !(reachesCap && isNear(left, due))) return { wageBase: wages, amount: due };
    return { wageBase: isNear(left, dueOn(wageBase)) ? wageBase : min(wages, left.div(rule.rate)), amount: left };
  }

  // Under a weekly maximum, earlier wages do not tell what was withheld.
  if (rule.yearlyMaximum === undefined || rule.weeklyMaximum !== undefined)
    return { wageBase, amount: dueOn(wageBase) };
  const left = excess(rule.yearlyMaximum, roundToCent(earlierWages.times(rule.rate)));
  return { wageBase, amount: min(dueOn(wageBase), left) };
}

const yearlyMaximum = remembered((rule: Rule): Money | undefined => {
  if (rule.yearlyMaximum !== undefined) return money(rule.yearlyMaximum);
  return rule.wageCap === undefined ? undefined : roundToCent(money(rule.wageCap).times(rule.rate));
});

function withinWeeklyMaximum({ weeklyMaximum }: Rule, amount: Money, { frequency, partOfYear }: Period): Money {
  if (weeklyMaximum === undefined) return amount;
  const forYear = money(weeklyMaximum)
    .times(WEEKS_PER_YEAR)
    .times(partOfYear ?? 1);
  return min(amount, quotientToCent(forYear, PERIODS_PER_YEAR[frequency]));
}

function isNear(a: Money, b: Money): boolean {
  return a.minus(b).abs().lte(ROUNDING_DRIFT);
}
