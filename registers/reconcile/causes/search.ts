// The search that explains one stub, with the worker's other checks as evidence for what it finds.
import { coversStub } from '../../../capabilities/input/release-check.ts';
import { dollars } from '../../../engine/model/money.ts';
import { TAX_CATEGORIES } from '../../../engine/model/tax-lines.ts';
import { SOCIAL_SECURITY } from '../../../engine/paycheck/federal/fica.ts';
import type { StubInRun } from '../../../engine/paycheck/input.ts';
import { resultOf } from '../../../engine/paycheck/pay-stub.ts';
import { compareStub, type PrintedStub, type StubField } from '../../../engine/planning/check-stub/compare.ts';
import { explainStub, type StubExplanation } from '../../../engine/planning/check-stub/explain.ts';
import type { Tables } from '../../../engine/tables/load.ts';
import { amountOnlyFits, onlyThisCheck } from '../../../notes/registers.ts';
import type { Checked } from '../check-year.ts';
import { footingOf, type Gap, gapsIn, printedStub } from '../compare.ts';
import { figureIfValid } from '../figure.ts';
import { bearsFuta } from './missing-facts.ts';
import type { Pending } from './pending.ts';

/** A search costs as much as 150 checks. */
const MOST_SEARCHES_A_WORKER = 6;

const SEARCHED: readonly string[] = [...TAX_CATEGORIES, 'net', 'gross', 'pretax'];

/** What may change from one check to the next. Anything else, such as a Form W-4, stands until it is replaced. */
const OF_ONE_CHECK = [
  'earnings',
  'deductions',
  'regularPay',
  'supplementalMethod',
  'hoursPerWeek',
  'overtimeHoursPerWeek',
];

export interface SearchContext {
  /** All of the worker's checks of the year. */
  checks: readonly Checked[];
  lastYear: Tables | undefined;
  /** The register starts after the year did, so the worker's earlier pay is not known. */
  startsLate: boolean;
}

/** The printed stub, with the lines that are already explained put right. */
function stubToExplain(pending: Pending): PrintedStub {
  const { asPaid, printed } = pending.checked;
  const stub: PrintedStub = {
    gross: dollars(asPaid.check.gross),
    ...printedStub(printed.amounts, footingOf(asPaid, printed.amounts)),
  };
  const figured = resultOf(asPaid.check);
  for (const { line } of pending.causes.keys()) {
    const field = line as StubField;
    const amount = stub[field];
    if (amount === undefined) continue;
    if (stub.net !== undefined) stub.net = Math.round((stub.net + amount - figured[field]) * 100) / 100;
    stub[field] = figured[field];
  }
  return stub;
}

/** Given a ledger, the search takes earlier pay as known. Given `ytd`, it may try other amounts. */
function inputOf(checked: Checked, startsLate: boolean): StubInRun {
  const { input, ledger } = checked.asPaid.basis;
  if (!startsLate || bearsFuta(checked)) return { ...input, ledger };
  return { ...input, ytd: { ficaWages: dollars(ledger.wages(SOCIAL_SECURITY)) } };
}

function closedBy({ changed, tables }: StubExplanation, pending: Pending): Gap[] {
  const { asPaid, printed } = pending.checked;
  if (pending.open.length === 0) return [];
  const figured = figureIfValid({ ...asPaid.basis, tables, input: { ...asPaid.basis.input, ...changed } });
  return figured ? pending.closedCleanlyBy(gapsIn(figured, printed.amounts)) : [];
}

/** Whether a check before this one, and one after it, have these lines right. */
function isBetweenRightChecks({ checked }: Pending, gaps: readonly Gap[], checks: readonly Checked[]): boolean {
  const isRight = (other: Checked): boolean => !other.gaps.some(({ line }) => gaps.some((gap) => gap.line === line));
  const at = checks.indexOf(checked);
  return checks.slice(0, at).some(isRight) && checks.slice(at + 1).some(isRight);
}

export function explainBySearch(pendings: readonly Pending[], { checks, lastYear, startsLate }: SearchContext): void {
  const searched = new Set<string>();
  for (const pending of pendings) {
    const open = pending.open.filter(({ line }) => SEARCHED.includes(line));
    const key = JSON.stringify(open);
    if (open.length === 0 || searched.has(key) || searched.size === MOST_SEARCHES_A_WORKER) continue;
    searched.add(key);

    const stub = stubToExplain(pending);
    const compared = compareStub(pending.checked.asPaid.basis.tables, inputOf(pending.checked, startsLate), stub);
    const [best] = explainStub(compared, stub, coversStub, lastYear)
      .explanations.map((explanation) => {
        const others = pendings
          .filter((other) => other !== pending)
          .map((other) => ({ other, gaps: closedBy(explanation, other) }));
        return { explanation, others: others.filter(({ gaps }) => gaps.length > 0) };
      })
      // An amount that was fitted to one check would fit any error, unless another check confirms it.
      .filter(({ explanation, others }) => !explanation.fitted || others.length > 0)
      .sort((a, b) => b.others.length - a.others.length);
    if (!best) continue;

    const { explanation, others } = best;
    const isStanding = Object.keys(explanation.changed).some((input) => !OF_ONE_CHECK.includes(input));
    const isOneOff = isStanding && others.length === 0 && isBetweenRightChecks(pending, open, checks);
    const closed = [...open, ...closedBy(explanation, pending)];
    // Checks that are all alike confirm nothing: an amount that was chosen for one, however round, fits the rest.
    const isGuess = explanation.unconfirmed && others.every(({ gaps }) => JSON.stringify(gaps) === key);
    // Of the amounts on a form, only extra withholding is ever changed for a single check.
    const isContradicted = isOneOff && explanation.causes.some(({ code }) => code !== 'W4_EXTRA_WITHHOLDING');
    // That the row does not add up is a fact, which says more than a guess.
    const isOnlyFooting = stub.federal !== undefined && open.every(({ line }) => line === 'net');
    if (isGuess && (isContradicted || isOnlyFooting)) continue;
    const causes = isGuess ? [amountOnlyFits(explanation.causes)] : explanation.causes;
    pending.explain(closed, ...(isOneOff ? [onlyThisCheck(explanation.causes)] : causes));
    for (const { other, gaps } of others) other.explain(gaps, ...causes);
  }
}
