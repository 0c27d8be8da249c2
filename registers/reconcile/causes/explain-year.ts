// Gives each difference in a worker's year its cause, trying the plainest evidence first.
import { CENTS_AT_A_CAP } from '../../../engine/planning/check-stub/compare.ts';
import { evensOut, unexplained } from '../../../notes/registers.ts';
import type { Controls } from '../../controls.ts';
import type { Gap } from '../compare.ts';
import { Pending } from './pending.ts';
import { explainRates, type KnownRates, ratedTaxesIn } from './rates.ts';
import { explainBySearch, type SearchContext } from './search.ts';
import {
  explainCaps,
  explainLastYearsBase,
  explainLateStart,
  explainLimits,
  explainTreatment,
  explainUnreadColumns,
} from './setup-errors.ts';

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

function giveUp(pending: Pending, gap: Gap): void {
  const [tax, other] = ratedTaxesIn(pending.checked, gap);
  const isWholeLine = tax && !other && Math.abs((tax.wages[0] ?? 0) * tax.rate - gap.expected) <= 1;
  const working = isWholeLine ? { rate: tax.rate, wages: (tax.wages[0] ?? 0) / 100 } : undefined;
  pending.explain([gap], unexplained({ working, isNetPay: gap.line === 'net' }));
}

/** The checks that differ, each with a cause for every difference. */
export function explainYear(context: SearchContext & { controls: Controls }, rates: KnownRates): Pending[] {
  const pendings = context.checks.filter(({ gaps }) => gaps.length > 0).map((checked) => new Pending(checked));
  if (pendings.length === 0) return [];
  if (context.lastYear) for (const pending of pendings) explainLastYearsBase(pending, context.lastYear);
  for (const explain of [explainLimits, explainUnreadColumns, explainCaps, explainTreatment]) {
    for (const pending of pendings) if (pending.open.length > 0) explain(pending, context.controls);
  }
  explainRates(pendings, rates, context.lastYear);
  if (context.startsLate) for (const pending of pendings) explainLateStart(pending, context.checks);
  explainOffsets(pendings);
  explainBySearch(pendings, context);
  for (const pending of pendings) for (const gap of pending.open) giveUp(pending, gap);
  return pendings;
}
