// What a year's checks withhold against what its returns charge: a likely refund or balance due.

import { dollars, excess, type Money, max, min, roundToCent, sum, totalAmount, ZERO } from '../../model/money.ts';
import { distinct, gathered, remembered } from '../../model/records.ts';
import { type StateName, stateName } from '../../model/whereabouts.ts';
import { ADDITIONAL_MEDICARE } from '../../paycheck/federal/fica.ts';
import { findState } from '../../places/states.ts';
import type { Returns } from '../../returns/file-returns.ts';
import { federalPayments } from '../../returns/payments.ts';
import type { Withholding } from '../../returns/wage-statement.ts';
import type { Tables } from '../../tables/load.ts';
import { distinctChecks, type YearOfChecks } from './checks.ts';
import type { Return } from './withholding.ts';

export const BALANCE_AMOUNTS = ['withheld', 'liability', 'refund', 'balanceDue', 'extraPerCheck'] as const;

/** `extraPerCheck`, added to each check of the best-paid job, covers `balanceDue`. */
export type Balance = Record<(typeof BALANCE_AMOUNTS)[number], number> & {
  /** They count toward the refund. Left out if there are none. */
  refundableCredits?: number;
  /** They count as withholding does. Left out if there are none. */
  estimatedPayments?: number;
};

export interface Settlement extends Record<Return, Balance> {
  /** `withheld` includes any excess Social Security. */
  federal: Balance;
  /** Where there are several, since one may refund while another is owed. `state` is their net. */
  states?: (StateName & Balance)[];
  /** Where only one state taxes income. */
  stateName?: string;
  /** The checks that each `extraPerCheck` is spread over. Absent with no job. */
  checksCounted?: { count: number; from: string; to: string };
}

/** What a return counts beside its taxes and their withholding. `sent` is its estimated payments. */
type Extras = Record<'overpaid' | 'uncollected' | 'credits' | 'sent', Money>;

/** `years` are the jobs' checks still to come, which can make up a shortfall. */
export function settle(
  tables: Tables,
  returns: Returns,
  reported: readonly Withholding[],
  years: readonly YearOfChecks[],
): Settlement {
  const withheld = withLocalTaxApart(reported, returns);
  const paydays = stillPaying(years)[0]?.paydays ?? [];
  const [checks, from, to] = [paydays.length, paydays[0]?.paid, paydays.at(-1)?.paid];
  const checksThatCount = returns.splitsWithholding ? checks / 2 : checks;
  const balanceOf = (counts: (line: Withholding) => boolean, extras: Partial<Extras> = {}): Balance => {
    const { overpaid = ZERO, uncollected = ZERO, credits = ZERO, sent = ZERO } = extras;
    const paid = totalAmount(withheld.filter(counts)).plus(overpaid);
    return balance(
      paid,
      totalAmount(returns.lines.filter(counts)).plus(uncollected),
      { credits, sent },
      checksThatCount,
    );
  };

  // The additional Medicare tax is withheld from one threshold and owed from another.
  const isFederal = ({ id, category }: Withholding): boolean => category === 'federal' || id === ADDITIONAL_MEDICARE;
  const federal = balanceOf(isFederal, {
    overpaid: returns.excessSocialSecurity,
    uncollected: returns.uncollectedFica,
    credits: returns.refundableCredits,
    sent: totalAmount(federalPayments(returns.estimatedPayments)),
  });
  const stateBalance = (counts: (slug: string) => boolean): Balance => {
    const credits = totalAmount(returns.stateRefundableCredits.filter(({ jurisdiction }) => counts(jurisdiction)));
    const sent = totalAmount(returns.estimatedPayments.filter(({ stateSlug }) => stateSlug && counts(stateSlug)));
    return balanceOf(({ category, jurisdiction }) => category === 'state' && counts(jurisdiction), { credits, sent });
  };
  const stateLines = [...returns.lines, ...withheld].filter(({ category }) => category === 'state');
  const paidTo = gathered(returns.estimatedPayments, ({ stateSlug }) => (stateSlug ? [stateSlug] : []));
  const states = distinct([...stateLines.map(({ jurisdiction }) => jurisdiction), ...paidTo])
    .map((slug) => findState(tables, slug))
    .filter(
      (state) =>
        state.incomeTax ||
        returns.stateReturns.some((each) => each.state === state && !each.tax.plus(each.refundable).eq(0)),
    );
  const settled = settledByChecks(returns, withheld);
  return {
    federal,
    state: stateBalance(() => true),
    local: balanceOf(({ id, category }) => category === 'local' && !settled.includes(id), {
      credits: returns.localRefundableCredits,
    }),
    ...(states.length > 1 && {
      states: states.map((state) =>
        Object.assign(
          stateName(state),
          stateBalance((slug) => slug === state.slug),
        ),
      ),
    }),
    ...(states.length === 1 && states[0] && { stateName: states[0].name }),
    ...(from && to && { checksCounted: { count: checks, from, to } }),
  };
}

/**
 * The jobs that a new form can still reach, the best paid first by the checks to come. Among equals, the one with more
 * checks is first. A job that ends before another's next check is taken to be over.
 */
export function stillPaying(years: readonly YearOfChecks[]): YearOfChecks[] {
  const isOver = ({ input: { lastPayDate } }: YearOfChecks): boolean =>
    lastPayDate !== undefined && years.some(({ input }) => input.payDate > lastPayDate);
  return years.filter((year) => !isOver(year)).sort((a, b) => payOf(b) - payOf(a) || b.checks.length - a.checks.length);
}

const payOf = remembered(({ checks }: YearOfChecks): number =>
  dollars(sum(distinctChecks(checks).map(({ check, times }) => check.gross.times(times)))),
);

/** Where box 17 holds a state's local tax too, it first covers what is owed of that. */
function withLocalTaxApart(reported: readonly Withholding[], { lines }: Returns): readonly Withholding[] {
  if (!reported.some(({ includesLocalTax }) => includesLocalTax)) return reported;
  const withheld = [...reported];
  for (const [index, both] of reported.entries()) {
    if (!both.includesLocalTax) continue;
    const isItsLocal = ({ category, jurisdiction }: Withholding): boolean =>
      category === 'local' && jurisdiction === both.jurisdiction;
    const [local] = lines.filter(isItsLocal);
    if (!local) continue;
    const amount = min(
      both.amount,
      excess(totalAmount(lines.filter(isItsLocal)), totalAmount(withheld.filter(isItsLocal))),
    );
    withheld[index] = { ...both, amount: both.amount.minus(amount) };
    withheld.push({ ...local, amount });
  }
  return withheld;
}

function balance(
  withheld: Money,
  liability: Money,
  { credits, sent }: Record<'credits' | 'sent', Money>,
  checks: number,
): Balance {
  const paid = roundToCent(withheld).plus(credits).plus(roundToCent(sent));
  const due = excess(liability, paid);
  return {
    withheld: dollars(withheld),
    liability: dollars(liability),
    refund: dollars(excess(paid, liability)),
    balanceDue: dollars(due),
    extraPerCheck: checks === 0 ? 0 : dollars(due.divRounded(checks, 2, 'up')),
    ...(credits.gt(0) && { refundableCredits: dollars(credits) }),
    ...(sent.gt(0) && { estimatedPayments: dollars(sent) }),
  };
}

/** Rounding and a rate that changes during the year leave a small gap between the checks and the year's figure. */
const USUAL_GAP = { share: 0.02, dollars: 10 };

/** The local taxes that leave nothing to settle, unless the caller's figure shows that too much or too little was taken. */
function settledByChecks({ finalAtSource, lines }: Returns, withheld: readonly Withholding[]): readonly string[] {
  // A Form W-2 does not show a flat fee, which is taken to be paid.
  const unshown = finalAtSource.filter((id) => !withheld.some((line) => line.id === id));
  const isFinal = ({ id }: Withholding): boolean => finalAtSource.includes(id) && !unshown.includes(id);
  if (!withheld.some((line) => line.isGiven && isFinal(line))) return finalAtSource;
  const owed = totalAmount(lines.filter(isFinal));
  const gap = totalAmount(withheld.filter(isFinal)).minus(owed).abs();
  return gap.gt(max(owed.times(USUAL_GAP.share), USUAL_GAP.dollars)) ? unshown : finalAtSource;
}
