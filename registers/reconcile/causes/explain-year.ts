// Gives each difference in a worker's year its cause, trying the plainest evidence first.
import { CENTS_AT_A_CAP } from '../../../engine/planning/check-stub/compare.ts';
import { evensOut, taxWorking, unexplained } from '../../../notes/registers.ts';
import type { Controls } from '../../controls.ts';
import type { RegisterHabits } from '../check-year.ts';
import type { Gap } from '../compare.ts';
import {
  explainAggregate,
  explainBonus,
  explainEarlyAdditionalMedicare,
  explainEarlyCaps,
  explainOtherState,
} from './missing-facts.ts';
import { Pending } from './pending.ts';
import { explainRates, type KnownRates, ratedTaxesIn } from './rates.ts';
import { explainBySearch, type SearchContext } from './search.ts';
import { explainCaps, explainLastYearsBase, explainLimits, explainTreatment } from './setup-errors.ts';
import { explainUnreadColumns } from './unread-columns.ts';

interface Context extends SearchContext {
  controls: Controls;
  habits: RegisterHabits;
}

/** A cap that is reached late, or a correction, makes up for an error on the worker's other checks. */
function explainOffsets(pendings: readonly Pending[]): void {
  for (const line of new Set(pendings.flatMap(({ open }) => open.map((gap) => gap.line)))) {
    const ofLine = (gaps: readonly Gap[]): Gap[] => gaps.filter((gap) => gap.line === line);
    const all = pendings.flatMap(({ checked }) => ofLine(checked.gaps));
    const total = all.reduce((sum, { printed, expected }) => sum + printed - expected, 0);
    const isHigh = ({ printed, expected }: Gap): boolean => printed > expected;
    if (!all[0] || Math.abs(total) > CENTS_AT_A_CAP) continue;
    const wasHigh = isHigh(all[0]);
    for (const pending of pendings)
      pending.explain(
        ofLine(pending.open).filter((gap) => isHigh(gap) !== wasHigh),
        evensOut(),
      );
  }
}

function giveUp(pending: Pending, gap: Gap, unread: readonly string[]): void {
  const [tax, other] = ratedTaxesIn(pending.checked, gap);
  const isWholeLine = tax && !other && Math.abs((tax.wages[0] ?? 0) * tax.rate - gap.expected) <= 1;
  const working = isWholeLine ? [taxWorking({ rate: tax.rate, wages: (tax.wages[0] ?? 0) / 100 })] : [];
  pending.explain([gap], ...working, unexplained({ isNetPay: gap.line === 'net', unread }));
}

/** The checks that differ, each with a cause for every difference. */
export function explainYear(context: Context, rates: KnownRates): Pending[] {
  const { checks, lastYear, startsLate } = context;
  const pendings = checks.filter(({ gaps }) => gaps.length > 0).map((checked) => new Pending(checked));
  const tryEach = (explain: (pending: Pending) => void): void => {
    for (const pending of pendings) if (pending.open.length > 0) explain(pending);
  };
  if (lastYear) tryEach((pending) => explainLastYearsBase(pending, lastYear));
  tryEach(explainLimits);
  tryEach((pending) => explainUnreadColumns(pending, context.habits, context.controls));
  tryEach(explainOtherState);
  tryEach(explainCaps);
  tryEach(explainTreatment);
  tryEach((pending) => explainBonus(pending, checks));
  tryEach((pending) => explainAggregate(pending, checks));
  if (startsLate) tryEach((pending) => explainEarlyAdditionalMedicare(pending, checks));
  explainRates(pendings, rates, lastYear);
  if (startsLate) tryEach((pending) => explainEarlyCaps(pending, checks));
  explainOffsets(pendings);
  explainBySearch(pendings, context);
  const unread = [...new Set(checks.flatMap(({ printed }) => printed.amounts.unread.map(({ heading }) => heading)))];
  for (const pending of pendings) for (const gap of pending.open) giveUp(pending, gap, unread);
  return pendings;
}
