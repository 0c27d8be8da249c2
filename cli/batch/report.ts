// What a batch says on standard error: how it read the file, the rows to look at, progress, and the outcome.

import { printable, quote } from '../../engine/model/errors.ts';
import { totalDiffers } from '../../notes/registers.ts';
import { API_TERMS } from '../../notes/terms.ts';
import { type Column, isWithholding } from '../../registers/columns/columns.ts';
import type { DifferingTotal } from '../../registers/columns/running-totals.ts';
import type { Row } from '../../registers/files/table.ts';
import type { Computed } from '../../registers/rows/compute-rows.ts';
import { CostTotals } from '../../registers/rows/cost-totals.ts';
import type { Plan } from '../../registers/rows/plan.ts';
import { shellWord } from '../../registers/shell-word.ts';
import { CLEAR_LINE } from '../terminal.ts';
import { CheckLimits } from './check-limits.ts';
import { MOST_SHOWN, Tally } from './tally.ts';

function tallyIn(tallies: Map<string, Tally>, key: string): Tally {
  const tally = tallies.get(key) ?? new Tally();
  tallies.set(key, tally);
  return tally;
}

function listed(columns: readonly Column[]): string {
  const describe = ({ heading, target, note }: Column): string =>
    `${quote(heading)}${target && target.name !== heading ? ` as ${target.name}` : ''}${note ? ` (${note})` : ''}`;
  return columns.map(describe).join(', ');
}

export class Report {
  #rows = 0;
  #refused = 0;
  #mismatched = 0;
  #isCheck = false;
  #totalsAddUp = true;
  #percentShown = -1;
  /** Only for a register. */
  #limits: CheckLimits | undefined;
  readonly #costs = new CostTotals();
  readonly #totals = new Tally();
  readonly #voids = new Tally();
  readonly #causes = new Map<string, Tally>();
  readonly #warnedRows = new Map<string, Tally>();
  readonly #firstWarnings = new Map<string, string>();
  readonly #shareRead: (() => number) | undefined;

  /** With `shareRead`, which is not finite if the input's size is unknown, it shows progress. */
  constructor(shareRead?: () => number) {
    this.#shareRead = shareRead;
  }

  /** Every row was computed, every check matched, and no total shows that a check is missing. */
  get isClean(): boolean {
    return this.#refused + this.#mismatched === 0 && this.#totalsAddUp && !(this.#isCheck && this.#rows === 0);
  }

  start(plan: Plan, carries: boolean): void {
    const { columns, capabilityId, isOneCheck } = plan;
    this.#isCheck = capabilityId === 'paycheck.check';
    if (this.#isCheck) this.#limits = new CheckLimits(plan);
    const used = columns.filter(({ target }) => target);
    const unused = columns.filter(({ target, heading }) => !target && heading);
    const withheld = this.#isCheck ? [] : unused.filter(isWithholding);
    const results = capabilityId === 'paycheck.estimate' ? 'estimates' : 'results';
    this.say(`Columns used: ${listed(used)}`);
    if (unused.length > 0) this.say(`Passed through, and not used in the ${results}: ${listed(unused)}`);
    if (withheld.length > 0) {
      this.say(
        `warning: ignored the printed withholding and pay in ${listed(withheld)}. To check them, add --capability paycheck.check`,
      );
    }
    for (const { heading, suggested } of unused.filter((column) => column.suggested).slice(0, MOST_SHOWN)) {
      this.say(`warning: ${quote(heading)} is left out. To use it, add --map ${shellWord(`${heading}=${suggested}`)}`);
    }
    if (isOneCheck && !carries) {
      this.say(
        "No year to date is carried from row to row: that needs a pay date column and an id, as in --map 'Name=employeeId'",
      );
    }
  }

  skip(row: Row): void {
    this.#totals.add(row);
  }

  skipVoid(row: Row): void {
    this.#voids.add(row);
  }

  add(computed: readonly Computed[]): void {
    for (const { row, outcome } of computed) {
      const { error, mismatch, cost, readingWarnings = [] } = outcome;
      if (cost) this.#costs.add(cost);
      this.#rows++;
      this.#limits?.add(row, outcome);
      if (error && ++this.#refused <= MOST_SHOWN) this.say(`error: ${error}`);
      if (mismatch && ++this.#mismatched <= MOST_SHOWN) this.say(`mismatch: row ${row.number}: ${mismatch.message}`);
      if (mismatch) tallyIn(this.#causes, mismatch.cause).add(row);
      for (const { code, message } of readingWarnings) {
        tallyIn(this.#warnedRows, code).add(row);
        if (!this.#firstWarnings.has(code)) this.#firstWarnings.set(code, message);
      }
    }
    if (!this.#shareRead) return;
    const share = this.#shareRead();
    const percent = Number.isFinite(share) ? ` (${Math.floor(share * 100)}% read)` : '';
    process.stderr.write(`${CLEAR_LINE}${this.#rows.toLocaleString('en-US')} rows${percent}`);
  }

  showComputed(done: number, total: number): void {
    const percent = Math.floor((100 * done) / total);
    if (!this.#shareRead || percent === this.#percentShown) return;
    this.#percentShown = percent;
    process.stderr.write(`${CLEAR_LINE}Computed ${percent}% of ${total.toLocaleString('en-US')} rows`);
  }

  finish(differingTotals: readonly DifferingTotal[]): void {
    const computed = this.#rows - this.#refused;
    const { count } = this.#totals;
    for (const [code, rows] of this.#warnedRows) this.say(`warning: ${rows}: ${this.#firstWarnings.get(code)}`);
    if (count > 0)
      this.say(
        `Skipped ${count} ${count === 1 ? 'row' : 'rows'} of totals, notes or repeated headings: ${this.#totals}.`,
      );
    if (this.#voids.count > 0) {
      this.say(
        `warning: left out ${this.#voids}, as voids or the checks that they cancel. A void with negative amounts cancels the same worker's check for those amounts. Any other void must also have the check's number.`,
      );
    }
    const others = this.#refused > 0 ? ' The error column says why each of the others was refused.' : '';
    this.say(`Computed ${computed} of ${this.#rows} rows.${others}`);
    for (const line of this.#costs.lines) this.say(line);
    if (!this.#limits) return;
    for (const warning of this.#limits.warnings) this.say(`warning: ${warning}`);
    this.#totalsAddUp = differingTotals.length === 0;
    for (const total of differingTotals.slice(0, MOST_SHOWN))
      this.say(`mismatch: ${totalDiffers(total).in(API_TERMS)}`);
    const gaps = [...this.#limits.gaps, ...(this.#totalsAddUp ? [] : ["the report's own totals do not add up"])];
    const verdict = `${computed - this.#mismatched} match and ${this.#mismatched} differ.`;
    if (this.#rows === 0) this.say('The file holds no checks, so nothing was checked.');
    else this.say(gaps.length === 0 ? verdict : `${verdict} The check is not complete: ${gaps.join(', and ')}.`);
    for (const [cause, rows] of [...this.#causes].sort(([, a], [, b]) => b.count - a.count)) {
      this.say(`  ${rows.count} ${cause}: ${rows}`);
    }
  }

  clear(): void {
    if (this.#shareRead) process.stderr.write(CLEAR_LINE);
  }

  say(line: string): void {
    this.clear();
    console.error(printable(line));
  }
}
