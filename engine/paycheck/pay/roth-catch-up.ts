// A worker whose wages from this employer were high last year may make catch-up contributions only as Roth.

import { catchUpIsRoth, newHiresCatchUpIsPretax } from '../../../notes/deduction-limits.ts';
import { isExempt } from '../../model/exemptions.ts';
import { type Job, PERIODS_PER_YEAR } from '../../model/job.ts';
import type { Ledger } from '../../model/ledger.ts';
import { excess, type Money, max, min, money, sum, ZERO } from '../../model/money.ts';
import { amountOf, combined, type Pay, type PayItem, ROTH_KINDS } from '../../model/pay-items.ts';
import type { Worksheet } from '../../model/worksheet.ts';
import { payItem, type Tables } from '../../tables/load.ts';
import { wagesFor } from '../../tables/wage-base.ts';
import { checksIn } from '../checks-so-far.ts';
import { SOCIAL_SECURITY, SOCIAL_SECURITY_LINE } from '../federal/fica.ts';
import { exemptionsOf } from '../worker-rules.ts';
import { kindsUnder, limitFor } from './limits.ts';
import type { PayWindow } from './pay-window.ts';

/** Moves what a plan's pre-tax deferrals take of the catch-up into its Roth account. `pay` is already within the limits. */
export function withRothCatchUp(tables: Tables, job: Job, pay: Pay, window: PayWindow, sheet: Worksheet): Pay {
  // Without an age there is no catch-up.
  if (job.age === undefined) return pay;
  const moved: PayItem[] = [];
  const limitsPassed: Money[] = [];
  for (const { kind, amount } of pay) {
    const [rothKind, limitId] = [ROTH_KINDS[kind.id], kind.limits?.[0]];
    if (!rothKind || !limitId) {
      moved.push({ kind, amount });
      continue;
    }
    const pretaxKinds = kindsUnder(tables, limitId).filter((id) => tables.kinds[id]?.family);
    const pretaxLimit = limitFor(tables, limitId, job).beforeCatchUp;
    const room = pretaxLimit.minus(amountOf(moved, ...pretaxKinds));
    const pretax = window.payday.ask(({ ytd }) =>
      min(amount, excess(room, sum(pretaxKinds.map((id) => ytd.amount(id))))),
    );
    moved.push({ kind, amount: pretax }, payItem(tables, rothKind, amount.minus(pretax)));
    if (pretax.lt(amount)) limitsPassed.push(pretaxLimit);
  }
  if (limitsPassed.length === 0) return pay;

  const { rothCatchUpAbove } = tables.federal.limits.retirement;
  const mustBeRoth = window.payday.ask(({ ytd }) =>
    lastYearWagesOf(tables, job, pay, window, ytd).gt(rothCatchUpAbove),
  );
  // A zero may be a new hire's or only a placeholder, so the answer says what it led to.
  const isNewHire = job.lastYearWages === 0;
  if (!mustBeRoth && !isNewHire) return pay;
  for (const pretaxLimit of limitsPassed) {
    const isAssumed = job.lastYearWages === undefined;
    const terms = { pretaxLimit, wagesAbove: rothCatchUpAbove };
    sheet.assume(mustBeRoth ? catchUpIsRoth({ ...terms, isAssumed }) : newHiresCatchUpIsPretax(terms));
  }
  return mustBeRoth ? combined(moved) : pay;
}

/** Where they are not given, this year's Social Security wages stand in for them, as if the checks still to come were like this. */
export function lastYearWagesOf(tables: Tables, job: Job, pay: Pay, window: PayWindow, ytd: Ledger): Money {
  const { fica } = tables.federal;
  if (job.lastYearWages !== undefined) return money(job.lastYearWages);
  if (isExempt(exemptionsOf(tables, job), SOCIAL_SECURITY_LINE)) return ZERO;
  const wages = wagesFor(fica.wages, pay);
  const regularWages = (items: Pay): Money =>
    wagesFor(
      fica.wages,
      items.filter(({ kind }) => !kind.supplemental),
    );
  const { frequency, checks } = window;
  const otherChecks = Math.max(PERIODS_PER_YEAR[frequency] - checksIn(ytd.entries) - checks, 0);
  const recorded = sum(ytd.entries.map((entry) => regularWages(entry.pay)));
  const wholeYear = sum([recorded, ytd.amount('supplemental'), wages, regularWages(pay).times(otherChecks / checks)]);
  return max(wholeYear, ytd.wages(SOCIAL_SECURITY).plus(wages));
}
