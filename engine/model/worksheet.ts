import type { Note } from '../../notes/note.ts';
import { carriedForwardFigures, doubtfulFigure, projectedFigures } from '../../notes/tables.ts';
import { type Amount, dollars, type Money, money } from './money.ts';
import { gathered } from './records.ts';
import { type CiteGroup, type Explanation, type Step, StepLog } from './step-log.ts';
import type { Group } from './table-group.ts';

type TotalledLine = { id: string; name: string; amount: Money };

const PROVISIONAL = { projected: projectedFigures, 'carried-forward': carriedForwardFigures };
const PROVISIONAL_STATUSES = Object.keys(PROVISIONAL) as (keyof typeof PROVISIONAL)[];

/** What a calculation notes on its way: named steps, warnings, assumptions, and the figures that it relied on. */
export class Worksheet {
  readonly #log: StepLog | undefined;
  #tax = '';
  readonly #warnings: Note[] = [];
  #assumptions: Note[] = [];
  /** Each unsettled group that was used, with its tax. */
  #provisional: Map<Group, string> | undefined;

  /** Steps are recorded only if `cite` is given. */
  constructor(cite?: CiteGroup) {
    this.#log = cite && new StepLog(cite);
  }

  /** Undefined unless the caller asked for an explanation. */
  get steps(): readonly Step[] | undefined {
    return this.#log?.steps;
  }

  explanation(): Explanation | undefined {
    return this.#log?.explanation();
  }

  /** Starts the part of the sheet that later steps and figures belong to. `part` names one part of a tax. */
  section(tax: string, part?: string): void {
    this.#tax = tax;
    this.#log?.startSection(part ? `${tax} ${part}` : tax);
  }

  /** The tax that is being figured. */
  get tax(): string {
    return this.#tax;
  }

  /**
   * Records a named amount and returns it unrounded, so that a formula reads as its steps.
   * The step cites `group`, or else the group in use that it is named after, or else that of `citing`.
   */
  step(name: string, amount: Amount, group?: Group): Money {
    const value = money(amount);
    this.#log?.add({ name, amount: dollars(value) }, group);
    return value;
  }

  /** A step that is subtracted. */
  less(name: string, amount: Amount, group?: Group): Money {
    const value = money(amount);
    this.#log?.add({ name, amount: dollars(value), less: true }, group);
    return value;
  }

  /** A step that is not money. */
  count(name: string, amount: Amount, unit: NonNullable<Step['unit']>, group?: Group): void {
    this.#log?.add({ name, amount: dollars(money(amount)), unit }, group);
  }

  /** Ends a tax's steps with the amount of its line, and returns the line. */
  total<Line extends TotalledLine>(line: Line, name = line.name, group?: Group): Line {
    this.#log?.addTotal({ name, amount: dollars(line.amount), line: line.id }, group);
    return line;
  }

  /** The same for taxes that were figured earlier, each in a section that has the line's name. */
  closeSections(lines: readonly TotalledLine[]): void {
    for (const { id, name, amount } of lines)
      this.#log?.closeSection(name, { name, amount: dollars(amount), line: id });
  }

  /** Adds a new total for each line whose amount has changed since its last one. `why` follows the line's name. */
  changeTotals<Lines extends readonly TotalledLine[]>(lines: Lines, why: string): Lines {
    if (!this.#log) return lines;
    for (const { id, name, amount } of lines) {
      this.#log.changeTotal({ name: `${name}, ${why}`, amount: dollars(amount), line: id });
    }
    return lines;
  }

  /** Runs work whose steps all use this group's figures. Unlike `use`, it does not warn of them. */
  citing<Result>(group: Group, work: () => Result): Result {
    if (!this.#log) return work();
    const outer = this.#log.citing;
    this.#log.citing = group;
    const result = work();
    this.#log.citing = outer;
    return result;
  }

  /** Runs work whose warnings and assumptions count, but whose steps would only distract. */
  withoutSteps<Result>(work: () => Result): Result {
    if (!this.#log) return work();
    const outer = this.#log.muted;
    this.#log.muted = true;
    const result = work();
    this.#log.muted = outer;
    return result;
  }

  warn(warning: Note): void {
    this.#warnings.push(warning);
  }

  /** Records something that the answer takes for granted. */
  assume(assumption: Note): void {
    this.#assumptions.push(assumption);
  }

  /** Takes back the assumptions that cannot change the answer to the caller's question. */
  retract(isMoot: (assumption: Note) => boolean): void {
    this.#assumptions = this.#assumptions.filter((assumption) => !isMoot(assumption));
  }

  /** Declares that the answer rests on this group of figures, so that any doubt about it reaches the caller. */
  use<Used extends Group>(group: Used): Used {
    this.#log?.use(group);
    const { status, caution } = group.evidence;
    if (status !== 'published' && status in PROVISIONAL) {
      this.#provisional ??= new Map();
      if (!this.#provisional.has(group)) this.#provisional.set(group, this.#tax);
    }
    if (caution) this.warn(doubtfulFigure(caution));
    return group;
  }

  /** The id by which an explained answer lists this group. Unlike `use`, it does not warn of its figures. */
  cite(group: Group): string | undefined {
    return this.#log?.idOf(group);
  }

  assumptions(): Note[] {
    return [...this.#assumptions];
  }

  /** A note that was made twice is here twice, until the notes are worded. */
  warnings(): Note[] {
    if (!this.#provisional) return [...this.#warnings];
    const provisional = gathered(PROVISIONAL_STATUSES, (status) => {
      const figures = this.#figuresThatAre(status);
      return figures.size > 0 ? [PROVISIONAL[status](figures)] : [];
    });
    return [...this.#warnings, ...provisional];
  }

  /** For each tax, the names of its figures that have this status. */
  #figuresThatAre(status: string): Map<string, Set<string>> {
    const namesByTax = new Map<string, Set<string>>();
    for (const [{ name, evidence }, tax] of this.#provisional ?? []) {
      if (evidence.status === status) namesByTax.set(tax, (namesByTax.get(tax) ?? new Set()).add(name));
    }
    return namesByTax;
  }
}
