// Why a printed stub differs: a bounded search for the simplest changes of input that reproduce it.
import type { Note } from '../../../notes/note.ts';
import type { Tables } from '../../tables/load.ts';
import { type ComparedStub, compareLines, type PrintedStub, type StubField, stubIfValid } from './compare.ts';
import { fitAmount } from './fit-amount.ts';
import { stateHypotheses, w4Hypotheses } from './form-hypotheses.ts';
import type { AmountHypothesis, FixedHypothesis, Hypothesis, InputChange } from './hypothesis.ts';
import { localHypotheses } from './local-hypotheses.ts';
import { deductionHypotheses, payHypotheses } from './pay-hypotheses.ts';
import { capHypotheses, tableHypotheses } from './year-hypotheses.ts';

/** With the first comparison, a check then costs less than 200 stubs. */
const MOST_TRIALS = 150;

const MOST_CAUSES = 3;
const MOST_EXPLANATIONS = 4;

/** Added when the stub is reproduced only within the allowed rounding. */
const ROUNDED_COST = 2.5;
/** Net pay alone confirms nothing, and many round amounts come within a dollar of it by chance. */
const ROUNDED_NET_COST = 4;
const FURTHER_CAUSE_COST = 1.5;

/** A line is figured from those before it, so mismatches are fixed in this order. Other lines follow, and net pay is last. */
const FIX_ORDER: readonly StubField[] = [
  'gross',
  'pretax',
  'socialSecurity',
  'medicare',
  'federal',
  'statePayroll',
  'state',
];

export interface StubExplanation {
  causes: Note[];
  /** An odd amount was fitted to one line, which is weak evidence. */
  fitted: boolean;
  /** An amount, round or not, rests on one line alone. */
  unconfirmed: boolean;
  /** The inputs that differ from those given. */
  changed: InputChange;
  /** The tables that it needs. */
  tables: Tables;
}

interface Cause extends Pick<FixedHypothesis, 'note' | 'cost' | 'change'> {
  fitted?: boolean;
  unconfirmed?: boolean;
}

/** A candidate that fixes the first mismatches. */
interface Candidate extends ComparedStub {
  causes: Cause[];
}

function rank(field: StubField): number {
  return FIX_ORDER.includes(field) ? FIX_ORDER.indexOf(field) : FIX_ORDER.length + Number(field === 'net');
}

function firstMismatch({ lines }: ComparedStub): StubField | undefined {
  return lines.flatMap(({ field, matches }) => (matches ? [] : field)).sort((a, b) => rank(a) - rank(b))[0];
}

function roundingCost({ lines }: ComparedStub): number {
  if (!lines.some(({ matches, difference }) => matches && difference !== 0)) return 0;
  return lines.every(({ field }) => field === 'net') ? ROUNDED_NET_COST : ROUNDED_COST;
}

function costOf(candidate: Candidate): number {
  return candidate.causes.reduce((total, { cost }) => total + cost + FURTHER_CAUSE_COST, roundingCost(candidate));
}

function byCost(a: Candidate, b: Candidate): number {
  return costOf(a) - costOf(b);
}

/** Whether the tables have the figures for an input that the search has changed. */
type IsCovered = (tables: Tables, input: ComparedStub['input']) => boolean;

class Search {
  trials = 0;
  readonly #printed: PrintedStub;
  readonly #lastYear: Tables | undefined;
  readonly #isYtdGiven: boolean;
  readonly #isCovered: IsCovered;

  constructor(printed: PrintedStub, lastYear: Tables | undefined, isYtdGiven: boolean, isCovered: IsCovered) {
    this.#isCovered = isCovered;
    this.#isYtdGiven = isYtdGiven;
    this.#printed = printed;
    this.#lastYear = lastYear;
  }

  /** Each way in which one more change fixes the candidate's first mismatch and breaks no line that matches. */
  extend(candidate: Candidate, mismatch: StubField): Candidate[] {
    const hypotheses: Hypothesis[] = [
      ...w4Hypotheses(candidate),
      ...stateHypotheses(candidate),
      ...payHypotheses(candidate),
      ...localHypotheses(candidate),
      ...deductionHypotheses(candidate),
      ...capHypotheses(candidate, this.#isYtdGiven),
      ...tableHypotheses(candidate, this.#lastYear),
    ];
    const fixes = ({ lines }: ComparedStub): boolean =>
      lines.every(({ field, matches }, index) => matches || (field !== mismatch && !candidate.lines[index]?.matches));
    return hypotheses
      .filter(({ affects }) => mismatch === 'net' || affects.includes(mismatch))
      .sort((a, b) => a.cost - b.cost)
      .flatMap((hypothesis) => {
        const candidates =
          'steps' in hypothesis
            ? this.#tryAmounts(candidate, hypothesis, mismatch)
            : this.#tryFixed(candidate, hypothesis);
        const fixing = candidates.filter(fixes).sort(byCost);
        return fixing.find((each) => !firstMismatch(each)) ?? fixing.slice(0, 1);
      });
  }

  #try({ tables, input }: Pick<ComparedStub, 'tables' | 'input'>, change: InputChange): ComparedStub | undefined {
    if (this.trials >= MOST_TRIALS) return undefined;
    this.trials++;
    const changed = { ...input, ...change };
    const stub = this.#isCovered(tables, changed) ? stubIfValid(tables, changed) : undefined;
    return stub && { tables, input: changed, stub, lines: compareLines(tables, stub, this.#printed) };
  }

  #tryFixed(candidate: Candidate, hypothesis: FixedHypothesis): Candidate[] {
    const compared = this.#try(
      { input: candidate.input, tables: hypothesis.tables ?? candidate.tables },
      hypothesis.change,
    );
    return compared ? [{ ...compared, causes: [...candidate.causes, hypothesis] }] : [];
  }

  #tryAmounts(candidate: Candidate, hypothesis: AmountHypothesis, mismatch: StubField): Candidate[] {
    const mayFit = hypothesis.mayFit && !candidate.causes.some(({ fitted }) => fitted);
    return fitAmount(candidate, hypothesis, mismatch, (change) => this.#try(candidate, change))
      .filter(({ fitted }) => mayFit || !fitted)
      .map(({ compared, amount, cost, fitted, unconfirmed }) => {
        const cause = { cost, fitted, unconfirmed, note: hypothesis.note(amount), change: hypothesis.change(amount) };
        return { ...compared, causes: [...candidate.causes, cause] };
      });
  }
}

function explanationOf({ causes, tables }: Candidate): StubExplanation {
  return {
    causes: causes.map(({ note }) => note),
    fitted: causes.some(({ fitted }) => fitted),
    unconfirmed: causes.some(({ unconfirmed }) => unconfirmed),
    changed: Object.assign({}, ...causes.map(({ change }) => change)),
    tables,
  };
}

/** The explanations, best first, and how many stubs it took. `lastYear` are tables that an employer may have kept. */
export function explainStub(
  compared: ComparedStub,
  printed: PrintedStub,
  isCovered: IsCovered,
  lastYear?: Tables,
): { explanations: StubExplanation[]; trials: number } {
  const search = new Search(printed, lastYear, Boolean(compared.input.ytd?.gross), isCovered);
  const open: Candidate[] = [{ ...compared, causes: [] }];
  const found: Candidate[] = [];
  for (let candidate = open.shift(); candidate && search.trials < MOST_TRIALS; candidate = open.sort(byCost).shift()) {
    const mismatch = firstMismatch(candidate);
    if (!mismatch || candidate.causes.length >= MOST_CAUSES) continue;
    if (found.some((each) => costOf(each) <= costOf(candidate) + FURTHER_CAUSE_COST + 1)) break;
    for (const next of search.extend(candidate, mismatch)) (firstMismatch(next) ? open : found).push(next);
  }
  return { explanations: found.sort(byCost).slice(0, MOST_EXPLANATIONS).map(explanationOf), trials: search.trials };
}
