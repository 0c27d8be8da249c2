// Tells a report's totals and subtotals from its workers, of whom one may be named Total or work in Total Rewards.
import { jobFields } from '../../capabilities/input/job.ts';
import { lacksValue } from '../files/formulas.ts';
import type { Row } from '../files/table.ts';
import { basisOf } from '../rows/pay.ts';
import type { RowPlan } from '../rows/row-inputs.ts';
import { centsIn } from './cells.ts';
import { identityColumns, wordsOf } from './headings.ts';

export type RowKind = 'worker' | 'total' | 'unclear';

/** `certain` is a phrase such as "Grand total". `lone` is just "Total", which may be a name. `loose` is like "Total Rewards". */
type Label = 'certain' | 'lone' | 'loose';

const SCOPE = 'grand|sub|report|payroll|company|dept|department|employees?|page|period|check|run|all|overall|ytd|\\d+';
const CERTAIN = new RegExp(`^((${SCOPE}) )*totals?( (${SCOPE}))*$|\\bsub ?totals?\\b|^(grand )?totals? for `);

/** Columns that describe a job. A worker's row fills them in, and a total does not. */
const DESCRIPTIONS: Readonly<Record<string, (text: string) => boolean>> = {
  stateSlug: (text) => jobFields.stateSlug.safeParse(text).success,
  filingStatus: (text) => jobFields.filingStatus.safeParse(text).success,
  frequency: (text) => jobFields.frequency.safeParse(text).success,
  payType: (text) => basisOf(text) !== undefined,
  payDate: (text) => /\d/.test(text),
};

const SUMMED = ['grossPay', 'grossPerPeriod', 'annualSalary', 'regularPay'];

function labelOf(cell: string): Label | undefined {
  if (cell.length > 200 || !/total|sum/i.test(cell) || lacksValue(cell)) return undefined;
  const words = wordsOf(cell).trim();
  if (/^(totals?|sum)$/.test(words)) return 'lone';
  if (CERTAIN.test(words) || /^\W*totals?\s*:/i.test(cell)) return 'certain';
  return /^totals?\b|\btotals?$/.test(words) ? 'loose' : undefined;
}

export function mayBeTotal({ cells }: Row): boolean {
  return cells.some(labelOf);
}

const LEAST_WORDS_IN_A_NOTE = 6;

/** A footnote or a sentence alone in its row. A name alone is a worker whose figures are missing. */
function isNote({ cells, unclosed }: Row): boolean {
  const [text = '', other] = cells.filter((cell) => cell.trim() !== '');
  // A worker's row that was not split into cells is no note.
  if (other !== undefined || unclosed || /[,;\t|].*\d.*[,;\t|]/.test(text.slice(0, 500))) return false;
  const words = text.trim().split(/\s+/).length;
  return words >= LEAST_WORDS_IN_A_NOTE || (words > 2 && /^\s*([*†‡]|\(\d\)|(notes?|source)\b)/i.test(text));
}

function isText(cell = ''): boolean {
  return /\p{L}/u.test(cell) && !labelOf(cell) && !lacksValue(cell);
}

interface Evidence {
  label: Label | undefined;
  /** The label stands where a worker's name or id would. */
  labelIsName: boolean;
  /** Something else names a worker. */
  named: boolean;
  /** How many of the job's descriptions are filled in. A file may have no such column. */
  described: 'all' | 'some' | 'none' | 'no columns';
  /** It has a blank where the previous worker had text. */
  sparse: boolean;
  hasText: boolean;
  /** How many rows above it add up to its pay. */
  sumOf: number;
  /** It follows a total, in a file that has names. */
  continues: boolean;
  fileHasNames: boolean;
}

function kindOf(evidence: Evidence): RowKind {
  const { label, labelIsName, named, described, sparse, hasText, sumOf, continues, fileHasNames } = evidence;
  const complete = described === 'all';
  const undescribed = described === 'none' || described === 'no columns';
  if (!label) {
    // ADP's grand total may carry the last worker's id.
    if (continues && sparse && described === 'none' && sumOf > 0) return 'total';
    // In a bare list of amounts, one may be the sum of those above by chance.
    const isBareSum = sumOf > 1 && !hasText && (sparse || fileHasNames);
    return !named && undescribed && ((continues && sparse) || isBareSum) ? 'total' : 'worker';
  }
  const isWhole = complete || (described === 'no columns' && !sparse && !labelIsName);
  if (label === 'certain') return isWhole && named && sumOf === 0 ? 'worker' : 'total';
  if (sumOf > 0 && sparse && undescribed) return named && label === 'loose' && !labelIsName ? 'unclear' : 'total';
  if (named) return label === 'lone' && !labelIsName && sparse && !complete ? 'unclear' : 'worker';
  if (sumOf > 1) return complete && label === 'loose' ? 'unclear' : 'total';
  if (complete) return 'worker';
  if (described === 'none' || (label === 'lone' && sparse)) return 'total';
  if (label === 'lone' && !hasText) return labelIsName && sumOf === 0 ? 'unclear' : 'total';
  return sparse ? 'unclear' : 'worker';
}

/** Takes a file's rows in order. */
export class TotalsDetector {
  readonly #plan: RowPlan;
  readonly #identities: number[];
  readonly #descriptions: { index: number; isValid: (text: string) => boolean }[];
  readonly #payAt: number;
  /** The workers' pay since the start, and since the last total. */
  readonly #sums = [0, 1].map(() => ({ cents: 0, rows: 0 }));
  #lastWorker: Row | undefined;
  #afterTotal = false;

  constructor(plan: RowPlan) {
    const { columns } = plan;
    const indexOf = (name: string): number => columns.findIndex(({ target }) => target?.name === name);
    this.#plan = plan;
    this.#identities = identityColumns(columns);
    this.#descriptions = Object.entries(DESCRIPTIONS)
      .map(([name, isValid]) => ({ index: indexOf(name), isValid }))
      .filter(({ index }) => index >= 0);
    this.#payAt = SUMMED.map(indexOf).find((index) => index >= 0) ?? -1;
  }

  kindOf(row: Row): RowKind {
    const { columns, decimalCommas } = this.#plan;
    // A report may repeat its header on each page.
    if (columns.every(({ heading }, index) => heading === (row.cells[index]?.trim() ?? ''))) return 'total';
    if (columns.length > 1 && isNote(row)) return 'total';
    const cents = centsIn(row.cells[this.#payAt] ?? '', decimalCommas) ?? 0;
    const isPlain = !this.#afterTotal && !mayBeTotal(row) && row.cells.some(isText);
    const kind = isPlain ? 'worker' : kindOf(this.#evidence(row, cents));

    this.#afterTotal = kind === 'total';
    if (kind === 'total') this.#sums[1] = { cents: 0, rows: 0 };
    if (kind !== 'worker') return kind;
    this.#lastWorker = row;
    for (const sum of this.#sums) {
      sum.cents += cents;
      sum.rows++;
    }
    return kind;
  }

  #evidence({ cells }: Row, cents: number): Evidence {
    const textAt = (index: number): string => cells[index]?.trim() ?? '';
    const isGiven = (index: number): boolean => textAt(index) !== '' && !labelOf(textAt(index));
    const labels = cells.map(labelOf);
    const valid = this.#descriptions.filter(({ index, isValid }) => isGiven(index) && isValid(textAt(index))).length;
    const share = valid === this.#descriptions.length ? 'all' : valid === 0 ? 'none' : 'some';
    const isUncalculatedSum = labels.some(Boolean) && /^=(sum|subtotal)\(/i.test(textAt(this.#payAt));
    const addsUp = (sum: { cents: number }): boolean => isUncalculatedSum || (cents > 0 && sum.cents === cents);
    return {
      label: (['certain', 'lone', 'loose'] as const).find((label) => labels.includes(label)),
      labelIsName: this.#identities.some((index) => labels[index]),
      named: this.#identities.some(isGiven),
      described: this.#descriptions.length === 0 ? 'no columns' : share,
      sparse: this.#lastWorker?.cells.some((cell, index) => isText(cell) && textAt(index) === '') ?? false,
      hasText: cells.some(isText),
      sumOf: Math.max(...this.#sums.map((sum) => (addsUp(sum) ? sum.rows : 0))),
      continues: this.#afterTotal && this.#identities.length > 0,
      fileHasNames: this.#identities.length > 0,
    };
  }
}
