// Whether the year-to-date totals that were given, or left out, are plausible for a check on this date.

import { capsLikelyReached, firstCheckOfYear, totalsLookLikeLastYear } from '../../../notes/check-review.ts';
import { type IsoDate, monthOf } from '../../model/calendar.ts';
import { withoutExempt } from '../../model/exemptions.ts';
import { PERIODS_PER_YEAR } from '../../model/job.ts';
import type { Posting } from '../../model/ledger.ts';
import { excess, type Money, money, sum, wholeSteps, ZERO } from '../../model/money.ts';
import { amountOf, earned } from '../../model/pay-items.ts';
import { gathered } from '../../model/records.ts';
import { categoryTotal } from '../../model/tax-lines.ts';
import { Worksheet } from '../../model/worksheet.ts';
import type { Tables } from '../../tables/load.ts';
import { wagesFor } from '../../tables/wage-base.ts';
import { capsOn, deductionLimits } from '../caps.ts';
import type { Check } from '../check.ts';
import { checksBefore } from '../checks-so-far.ts';
import { wagesTowardCap } from '../contributions/contributions.ts';
import { ADDITIONAL_MEDICARE, ficaOnCheck, SOCIAL_SECURITY } from '../federal/fica.ts';
import { usedOf } from '../pay/limits.ts';
import { START_OF_YEAR } from '../pay/pay-window.ts';

/** Totals this many times what the year's checks could have paid are probably last year's, until the first quarter ends. */
const IMPLAUSIBLE_MULTIPLE = 3;
const LAST_DOUBTED_MONTH = 3;
/** A cap that this many years of the same pay would not reach is too far off to mention. */
const YEARS_OF_MARGIN = 2;
/** Taken off each estimate, because a check that lands exactly on a cap is the same as one below it. */
const CENT = money(0.01);

export function reviewYearSoFar(tables: Tables, check: Check, sheet: Worksheet): void {
  const { input, before } = check;
  const regular = earned(check.pay.regular);
  const regularSoFar = excess(before.earned, before.amount('supplemental'));
  const expected = checksBefore(input.payDate, input.frequency);
  if (before.earned.eq(0)) reviewMissingTotals(tables, check, expected, sheet);
  else if (looksLikeLastYear(regularSoFar, regular, expected, input.payDate)) warnOfLastYear(tables, check, sheet);
  else if (regular.gt(0)) {
    const caps = likelyCaps(tables, check, wholeSteps(regularSoFar, regular).toNumber());
    if (caps.length > 0) sheet.warn(capsLikelyReached({ payDate: input.payDate, caps }));
  }
}

/** With no earlier pay given: a warning if a cap is probably reached, an assumption if one may be, and else nothing. */
function reviewMissingTotals(tables: Tables, check: Check, expected: number, sheet: Worksheet): void {
  const { payDate, frequency, garnishments = [] } = check.input;
  if (expected === 0 && monthOf(payDate) === 1) return;
  const hasRegularPay = earned(check.pay.regular).gt(0);
  // Supplemental pay says little about earlier checks, and some states cap a year's garnishments.
  const isPlain = hasRegularPay && earned(check.pay.all).eq(earned(check.pay.regular)) && garnishments.length === 0;
  if (isPlain && likelyCaps(tables, check, YEARS_OF_MARGIN * PERIODS_PER_YEAR[frequency]).length === 0) return;
  const caps = hasRegularPay ? likelyCaps(tables, check, expected) : [];
  if (caps.length > 0) sheet.warn(capsLikelyReached({ payDate, caps }));
  else sheet.assume(firstCheckOfYear());
}

function looksLikeLastYear(soFar: Money, regular: Money, checks: number, payDate: IsoDate): boolean {
  if (regular.eq(0)) return soFar.gt(0) && checksBefore(payDate, 'weekly') === 0;
  return monthOf(payDate) <= LAST_DOUBTED_MONTH && soFar.gt(regular.times((checks + 1) * IMPLAUSIBLE_MULTIPLE));
}

function warnOfLastYear(tables: Tables, { input, pay, before }: Check, sheet: Worksheet): void {
  const { lines } = ficaOnCheck(tables.federal.fica, pay.all, START_OF_YEAR, new Worksheet());
  const owed = withoutExempt(lines, input.exemptFrom);
  const [socialSecurity, medicare] = [categoryTotal(owed, 'socialSecurity'), categoryTotal(owed, 'medicare')];
  sheet.warn(totalsLookLikeLastYear({ earned: before.earned, payDate: input.payDate, socialSecurity, medicare }));
}

/** Estimates each total that the caller left out from `earlier` checks like this one, and names the caps that they pass. */
function likelyCaps(tables: Tables, check: Check, earlier: number): string[] {
  if (earlier === 0) return [];
  const { before, after, pay } = check;
  const isMissing = (limits: readonly string[] = []): boolean => limits.every((id) => usedOf(tables, id, before).eq(0));
  const deductions = pay.regular.filter(({ kind }) => kind.limits && isMissing(kind.limits));
  const postings = deductions.map(
    ({ kind, amount }): Posting => [kind.id, { amount: amount.times(earlier).minus(CENT) }],
  );
  const wages = before.earned.eq(0) ? estimatedWages(tables, check, earlier) : [];
  const pension = before.amount('pension').eq(0) ? amountOf(pay.regular, 'pension') : ZERO;
  if (postings.length + wages.length === 0 && pension.eq(0)) return [];

  const likely = after.plus(postings).with(wages);
  // A cap whose total was given is already applied to the check, even if this check reaches it.
  const estimated = [
    ...gathered(deductions, ({ kind }) => kind.limits ?? []),
    ...gathered(wages, ([id]) => (id === SOCIAL_SECURITY ? [id, ADDITIONAL_MEDICARE] : [id])),
  ];
  const names = (wages.length > 0 ? capsOn(tables, check) : deductionLimits(tables, check.input))
    .filter(({ id, isReached }) => estimated.includes(id) && isReached(likely) && !isReached(before))
    .map(({ name }) => name);
  return [...names, ...likelyStateDeductionCap(check, earlier, wages.length > 0, pension)];
}

/** The likely wages for each capped tax, through this check. */
function estimatedWages({ federal }: Tables, { pay, after, workState }: Check, earlier: number): Posting[] {
  const gross = earned(pay.regular).times(earlier).plus(after.earned).minus(CENT);
  const ficaWages = wagesFor(federal.fica.wages, pay.regular)
    .times(earlier)
    .plus(after.wages(SOCIAL_SECURITY))
    .minus(CENT);
  const contributions = (workState.contributions ?? []).map(
    (rule): Posting => [rule.id, { wages: wagesTowardCap(rule, gross, ficaWages) }],
  );
  return [[SOCIAL_SECURITY, { wages: ficaWages }], ...contributions];
}

/** The name of the state's capped deduction for Social Security, Medicare and pensions, if the estimate passes it. */
function likelyStateDeductionCap(check: Check, earlier: number, lacksWages: boolean, unknownPension: Money): string[] {
  const [{ state }] = check.stateTaxes;
  const rule = state.withholding?.deductions?.find((each) => each.rule === 'social-security-and-medicare');
  const cap = rule?.cases[0]?.capForYear;
  if (!cap) return [];

  const fica = sum([categoryTotal(check.lines, 'socialSecurity'), categoryTotal(check.lines, 'medicare')]);
  const hasPension = unknownPension.gt(0);
  // With the wages given, only a pension is unknown, and it matters only while the taxes alone are under the cap.
  const isEstimated = lacksWages || (hasPension && fica.times(earlier).lt(cap));
  const likely = fica.plus(unknownPension).times(earlier + 1);
  if (!isEstimated || likely.lte(cap)) return [];
  return [`${state.name} deduction for Social Security and Medicare${hasPension ? ' or a pension' : ''}`];
}
