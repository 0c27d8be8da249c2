// One worker's checks of one year, each figured on the year so far as it should have been.
import { checkAgainstRelease, checkMoveAgainstRelease } from '../../capabilities/input/release-check.ts';
import { Ledger, type LedgerEntry } from '../../engine/model/ledger.ts';
import { min, ZERO } from '../../engine/model/money.ts';
import { amountOf, type DeductionKind, ROTH_KINDS } from '../../engine/model/pay-items.ts';
import { Worksheet } from '../../engine/model/worksheet.ts';
import { SOCIAL_SECURITY } from '../../engine/paycheck/federal/fica.ts';
import type { StubInput } from '../../engine/paycheck/input.ts';
import { limitFor } from '../../engine/paycheck/pay/limits.ts';
import { underWorkerRules } from '../../engine/paycheck/worker-rules.ts';
import { openLedger } from '../../engine/paycheck/ytd/open-ledger.ts';
import { findState } from '../../engine/places/states.ts';
import { wagesTowardBase } from '../../engine/planning/employer-cost/transfers.ts';
import type { Tables } from '../../engine/tables/load.ts';
import type { Note } from '../../notes/note.ts';
import { catchUpNotRoth, limitPassed } from '../../notes/registers.ts';
import { type PaidCheck, paidAdjustment, paidCheck } from '../forms/paid-check.ts';
import { withCheck } from '../forms/workers-w2.ts';
import { printedPay } from './amounts.ts';
import { checkInput, type GrossIncludes, grossTooSmall, READINGS_OF_GROSS } from './check-input.ts';
import { cents, type Gap, gapsIn } from './compare.ts';
import { byEmployerLine, type WagesSoFar } from './employer-taxes.ts';
import { withFicaDivided, withFicaDividedByRates } from './fica-column.ts';
import { type Basis, type Figured, figure, figureIfValid, withoutLimits } from './figure.ts';
import type { PrintedCheck } from './voids.ts';

/** A deduction of which more was printed than its limit allows. */
export interface OverLimit {
  kind: DeductionKind;
  gap: Gap;
  note: Note;
  /** The excess may still be deducted, after tax, so it is wrong only if the taxes ignore it. */
  mayBeAfterTax: boolean;
}

export interface Checked {
  printed: PrintedCheck;
  figured: Figured;
  /** With the deductions as printed, where one of them is past its limit. */
  asPaid: Figured;
  overLimits: OverLimit[];
  gaps: Gap[];
}

/** What is learned of a register as its checks are figured. */
export interface RegisterHabits {
  printsPay: boolean;
  /** The reading that fitted the last check with pay that is not cash wages. */
  gross: GrossIncludes;
}

function overLimitsOn({ basis: { tables, input }, check }: Figured, { amounts }: PrintedCheck): OverLimit[] {
  const over: OverLimit[] = [];
  for (const { kind, amount } of input.deductions) {
    const { name = kind, limits: [limitId] = [] } = tables.kinds[kind] ?? {};
    const printed = amount && limitId ? amounts.of[`deductions.${kind}`] : undefined;
    const expected = printed ? cents(amountOf(check.pay.all, kind)) : 0;
    if (!limitId || !printed || printed <= expected) continue;
    const { amount: limit, beforeCatchUp, per, catchUp, excessAfterTax = false } = limitFor(tables, limitId, input);
    const roth = ROTH_KINDS[kind];
    const isRoth = roth && cents(amountOf(check.pay.all, roth)) > (amounts.of[`deductions.${roth}`] ?? 0);
    const note = isRoth
      ? catchUpNotRoth({ deduction: name, limit: beforeCatchUp })
      : limitPassed({ deduction: name, limit, per, mayCatchUp: !catchUp });
    over.push({ kind, gap: { line: kind, printed, expected }, note, mayBeAfterTax: excessAfterTax });
  }
  return over;
}

function compared(figured: Figured, row: PrintedCheck): Checked {
  const printed = withFicaDivided(row, figured);
  const overLimits = overLimitsOn(figured, printed);
  const wrong = overLimits.filter(({ mayBeAfterTax }) => !mayBeAfterTax);
  const kinds = wrong.map(({ kind }) => kind);
  const asPaid = (kinds.length > 0 && figureIfValid(withoutLimits(figured.basis, kinds))) || figured;
  const gaps = [...wrong.map(({ gap }) => gap), ...gapsIn(figured, printed.amounts, asPaid)];
  return { printed, figured, asPaid, overLimits, gaps };
}

export class WorkerYear {
  readonly checked: Checked[] = [];
  /** Every check and adjustment as it was printed, for the forms. */
  readonly paid: PaidCheck[] = [];
  /** The same, with each adjustment set against a check. */
  entries: LedgerEntry[] = [];
  /** The year starts from figures that the user gave, and not from its first check. */
  isBroughtForward = false;
  readonly #habits: RegisterHabits;
  #ledger = new Ledger();
  #employerWages: WagesSoFar = byEmployerLine((line) => this.#ledger.wages(line));
  #wagesBroughtForward = ZERO;

  constructor(habits: RegisterHabits) {
    this.#habits = habits;
  }

  /** Starts from the year to date that the check's row gives. */
  bringForward(tables: Tables, { source: { facts, payDate } }: PrintedCheck): void {
    this.#ledger = openLedger(tables, { ...facts.job, payDate }, new Worksheet());
    this.#wagesBroughtForward = this.#ledger.wages(SOCIAL_SECURITY);
    this.#employerWages = byEmployerLine(() => this.#wagesBroughtForward);
    this.isBroughtForward = this.#ledger.earned.gt(0);
  }

  /** Whether the row takes pay back or pays nothing, so that no tax follows from it. */
  isAdjustment({ amounts }: PrintedCheck): boolean {
    const paysNoncash = Object.entries(amounts.of).some(([name, amount]) => name.startsWith('earnings.') && amount > 0);
    return this.#habits.printsPay && printedPay(amounts) <= 0 && !paysNoncash;
  }

  /** Throws a `RequestError`, and leaves the year as it was, if the check cannot be figured. */
  addCheck(tables: Tables, printed: PrintedCheck, unemploymentRate: number | undefined, sheet: Worksheet): Checked {
    const employerWages = this.#employerWagesBefore(tables, printed);
    const basisOf = (input: StubInput): Basis => {
      if (tables.lacks.length > 0) checkAgainstRelease(tables, input, ['withholding', 'employer taxes']);
      return { tables, input, ledger: this.#ledger, employerWages, unemploymentRate };
    };
    const checked = this.#bestReading(tables, printed, basisOf, sheet);
    const { figured, asPaid } = checked;
    this.checked.push(checked);
    this.#addPaid(paidCheck(asPaid, checked.printed), employerWages);
    this.#ledger = figured.check.after;
    return checked;
  }

  addAdjustment(tables: Tables, printed: PrintedCheck): void {
    const employerWages = this.#employerWagesBefore(tables, printed);
    const divided = withFicaDividedByRates(printed, tables);
    const { paid, postings } = paidAdjustment(tables, divided, this.#habits.gross, employerWages);
    this.#addPaid(paid, employerWages);
    this.#ledger = this.#ledger.plus(postings);
  }

  /** After a move, the new state decides how much earlier pay counts toward its unemployment wage base. */
  #employerWagesBefore(tables: Tables, { source }: PrintedCheck): WagesSoFar {
    const state = findState(tables, underWorkerRules(tables, source.facts.job).stateSlug);
    const [first] = this.paid;
    if (!first || this.paid.at(-1)?.state === state) return this.#employerWages;
    checkMoveAgainstRelease(tables);
    // Pay that was brought forward is taken to have been earned in the state of the first check.
    const wages = this.#wagesBroughtForward;
    const taxable = min(wages, first.state.employer?.unemployment.base.wageCap ?? 0);
    const earlier = this.paid.map((paid) => ({ state: paid.state, ...paid.employer.stateUnemployment }));
    const stateUnemployment = wagesTowardBase(state, [{ state: first.state, wages, taxable }, ...earlier]);
    return { ...this.#employerWages, stateUnemployment };
  }

  #addPaid(paid: PaidCheck, before: WagesSoFar): void {
    this.entries = withCheck(this.entries, paid);
    this.paid.push(paid);
    const { employer } = paid;
    this.#employerWages = byEmployerLine((line) => before[line].plus(employer[line].wages));
  }

  /** Gross pay may or may not include pay that is not cash wages. The reading with the fewest differences is taken. */
  #bestReading(tables: Tables, printed: PrintedCheck, basisOf: (input: StubInput) => Basis, sheet: Worksheet): Checked {
    const habits = this.#habits;
    const usual = checkInput(tables, printed, habits.printsPay, habits.gross);
    const hasOtherPay = !usual || usual.earnings.some(({ kind }) => tables.kinds[kind]?.form !== 'cash');
    if (usual && !hasOtherPay) return compared(figure(basisOf(usual), sheet), printed);

    let best: Checked | undefined;
    for (const reading of new Set([habits.gross, ...READINGS_OF_GROSS])) {
      const input = checkInput(tables, printed, habits.printsPay, reading);
      const figured = input && figureIfValid(basisOf(input));
      const checked = figured && compared(figured, printed);
      if (checked?.gaps.length === 0) {
        habits.gross = reading;
        return checked;
      }
      if (checked && checked.gaps.length < (best?.gaps.length ?? Number.POSITIVE_INFINITY)) best = checked;
    }
    if (!best && !usual) throw grossTooSmall();
    return best ?? compared(figure(basisOf(usual as StubInput), sheet), printed);
  }
}
