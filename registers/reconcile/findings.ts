// Collects a register's differences, and adds them up by cause.
import { dollars, money } from '../../engine/model/money.ts';
import type { Terms } from '../../notes/terms.ts';
import type { Pending } from './causes/pending.ts';
import type { CauseTotal, Difference, Named } from './reconciliation.ts';

const UNEXPLAINED = 'UNEXPLAINED';

export class Findings {
  readonly #differences: Difference[] = [];
  readonly #causes = new Map<string, CauseTotal>();
  /** By heading, the input as which a column that is not understood first made a line match. */
  readonly fittingInputs = new Map<string, string>();
  readonly #terms: Terms;

  constructor(terms: Terms) {
    this.#terms = terms;
  }

  /** A worker's checks must come together. */
  add(named: Named, { checked, causes, fittingInputs }: Pending): void {
    for (const [heading, input] of fittingInputs)
      if (!this.fittingInputs.has(heading)) this.fittingInputs.set(heading, input);
    const { payDate, row } = checked.printed.source;
    const counted = new Set<CauseTotal>();
    for (const gap of checked.gaps) {
      const notes = causes.get(gap) ?? [];
      const code = [...new Set(notes.map((note) => note.code))].join(' + ');
      const cause = notes.map((note) => note.in(this.#terms)).join(' ');
      // Differences with no known cause are added up for one worker and line, since no more is known to be shared.
      const key = code === UNEXPLAINED ? `${named.employee} ${gap.line}` : cause;
      const total = this.#causes.get(key) ?? {
        code,
        cause,
        workers: [],
        checks: 0,
        from: payDate,
        to: payDate,
        totals: {},
      };
      this.#causes.set(key, total);
      // An unexplained difference starts with its own check's arithmetic, which the total leaves out.
      if (total.cause !== cause) total.cause = notes.at(-1)?.in(this.#terms) ?? cause;

      // Differences that share one string take far less memory.
      const shared = total.cause === cause ? total.cause : cause;
      const [printed, expected] = [gap.printed / 100, gap.expected / 100];
      this.#differences.push({ ...named, payDate, row, line: gap.line, printed, expected, cause: shared, code });
      if (total.workers.at(-1) !== named) total.workers.push(named);
      if (!counted.has(total)) total.checks++;
      counted.add(total);
      if (payDate < total.from) total.from = payDate;
      if (payDate > total.to) total.to = payDate;
      total.totals[gap.line] = dollars(
        money(printed)
          .minus(expected)
          .plus(total.totals[gap.line] ?? 0),
      );
    }
  }

  /** By worker and date, whatever the file's order. */
  get differences(): Difference[] {
    return this.#differences;
  }

  /** The most dollars first. */
  get causes(): CauseTotal[] {
    const size = ({ totals }: CauseTotal): number =>
      Object.entries(totals).reduce((sum, [line, amount]) => sum + (line.endsWith('Wages') ? 0 : Math.abs(amount)), 0);
    return [...this.#causes.values()].sort((a, b) => size(b) - size(a));
  }
}
