// What each of a file's columns gives, from its heading and its first cells.
import { SELDOM_PAID } from '../../engine/model/pay-items.ts';
import type { Controls } from '../controls.ts';
import { lacksValue } from '../files/formulas.ts';
import type { Table } from '../files/table.ts';
import { EMPLOYERS_OTHER } from '../vendors/vendor.ts';
import { vendorMeaning } from '../vendors/vendor-headings.ts';
import {
  centsIn,
  dateOrder,
  isBlank,
  isTakenFromPay,
  RETIREMENT,
  readNumberCell,
  usualSign,
  withoutSign,
} from './cells.ts';
import { holdsDollars, printsDollars, USUAL_MOST_PERCENT, withoutOddElections } from './dollars-or-share.ts';
import { keyOf, meaningsOf, NOT_WITHHELD, REGISTER_CODES, wordsOf } from './headings.ts';
import { withoutOvertimeHours } from './hours.ts';
import { withoutOutranked } from './precedence.ts';
import type { Target, Targets } from './targets.ts';
import { mayBeTotal } from './totals.ts';

export interface Column {
  heading: string;
  /** Absent if the column is only passed through. */
  target?: Target;
  /** How it is read, or why it is not, where the user might not expect that. */
  note?: string;
  /** --map, --keep or its cells have decided its use, so it is not reported as a misspelling. */
  settled?: true;
  /** An input to suggest for --map, because leaving the column out may make the results wrong. */
  suggested?: string;
}

/** An input that --set gives to every row. */
export interface Setting {
  target: Target;
  text: string;
}

/** The flags --set, --map and --keep. */
export interface ColumnFlags {
  settings: readonly Setting[];
  mapped: readonly { heading: string; target: Target }[];
  kept: readonly string[];
  /** What a message calls them. */
  controls: Controls;
}

const PAID_ONCE = new Set(SELDOM_PAID.map((kind) => `earnings.${kind}`));

/** A roster's Benefits, Match, Raise or Termination may name a plan or a reason, or say only yes or no. */
const MAY_BE_WORDS = /^(employer\.(benefitsAnnual|match)|raise\.fraction|terminationDate)$/;

/** Such as `120/mo` or `6 percent`. Its row is refused, where a column of plan names is passed through. */
const AMOUNT_WITH_UNIT = /^\$?\d[\d.,]*%?[\s/]+\p{L}/u;

/** Inputs that describe a job, and what their column holds in a register that prints each check's pay. */
const PRINTED_AS: Readonly<Record<string, string>> = {
  'bonus.amount': 'earnings.bonus',
  'bonus.method': 'supplementalMethod',
  healthPretax: 'deductions.health',
  otherPretax: 'deductions.health',
  hsaPretax: 'deductions.hsa',
  afterTax: 'deductions.after_tax',
};

/** In a register, even an `Annual bonus` is one check's amount, so gross pay includes it and a void reverses it. */
function asPrinted(target: Target, targets: Targets): Target {
  const printed = targets.get(PRINTED_AS[target.name] ?? '') ?? target;
  return printed.form === 'item' ? { ...printed, per: 'period' } : printed;
}

/** Decides from a column's first cells how to read it: its sign, its date order, and dollars or a share of pay. */
export function fitToCells(
  { heading, target: named, settled }: Column & { target: Target },
  texts: readonly string[],
  decimalCommas: boolean,
  targets: Targets,
): Column {
  const column = { heading, ...(settled && { settled }) };
  // An error or an uncalculated formula may stand for any value. The column is used, so that its row is refused.
  const mayHoldAnything = texts.some(lacksValue);
  const cells = texts.filter((text) => !lacksValue(text));
  const sign = usualSign(cells);
  const signed = (taken: Target): Target => (sign && isTakenFromPay(taken) ? { ...taken, sign } : taken);
  const codes = targets.isOneCheck && REGISTER_CODES[named.name];
  const target = { ...signed(named), ...(codes && { codes }) };
  const isNumber = (cell: string): boolean => {
    const reading = readNumberCell(withoutSign(cell), decimalCommas);
    return 'ambiguous' in reading || /^[$\s]*[\d.][\d,.\s]*%?$/.test(String(reading.value));
  };
  const unlike = (what: string): Column => ({ heading, settled: true, note: `it holds no ${what}` });

  const isGuess = !settled && !mayHoldAnything;
  if (isGuess && MAY_BE_WORDS.test(target.name) && cells.length > 0 && !cells.some((cell) => /\d/.test(cell))) {
    return unlike(target.form === 'date' ? 'dates' : 'amounts');
  }
  if (target.form === 'date') {
    const order = dateOrder(cells);
    return {
      ...column,
      target: { ...target, ...(order === 'day' && { dayFirst: true }) },
      ...(order && { note: `${order} first` }),
    };
  }
  if (isGuess && target.form === 'json' && !cells.some((cell) => /^[[{]/.test(cell))) return unlike('JSON');
  // A register's State may be the tax.
  const printedState = targets.get('actual.state');
  if (!settled && printedState && keyOf(heading) === 'state' && cells.some(isNumber)) {
    return { ...column, target: signed(printedState) };
  }
  if (target.form !== 'item') return { ...column, target };

  if (isGuess && cells.length > 0 && !cells.some((cell) => isNumber(cell) || AMOUNT_WITH_UNIT.test(cell))) {
    return { ...unlike('amounts'), ...(cells.some((cell) => /\d/.test(cell)) && { suggested: target.name }) };
  }
  // A register prints dollars, however small, and its first rows may have none.
  const isPrinted =
    targets.isRegister &&
    (/deduction/i.test(heading) ||
      cells.every((cell) => !/[1-9]/.test(cell) || /[.,]\d\d\)?$/.test(cell)) ||
      cells.some((cell) => Number(withoutSign(cell)) > USUAL_MOST_PERCENT));
  const saysDollars = Boolean(settled || target.inDollars) || isPrinted;
  const isShare =
    RETIREMENT.test(target.name) &&
    !(targets.isRegister && printsDollars(heading, cells, decimalCommas)) &&
    !holdsDollars(heading, cells, decimalCommas, saysDollars);
  const share = target.name === 'deductions.401k' && !settled && targets.get('pretax401kPct');
  const { inDollars: _, ...ofPay } = target;
  if (isShare) return { ...column, target: share || ofPay, note: 'a share of pay' };
  const per = target.per ?? (PAID_ONCE.has(target.name) && !targets.isOneCheck ? 'year' : 'period');
  const note = per === 'year' ? 'for the year' : 'each period';
  return { ...column, target: { ...target, per, inDollars: true }, note };
}

/** The --map or --keep entry for a heading: an exact match, or else one that differs only in case or spacing. */
function chosenFor<Named>(
  heading: string,
  headings: readonly string[],
  named: readonly Named[],
  nameOf: (each: Named) => string,
): Named | undefined {
  const isAlike = (name: string): boolean => keyOf(name) === keyOf(heading) && !headings.includes(name);
  return named.find((each) => nameOf(each) === heading) ?? named.find((each) => isAlike(nameOf(each)));
}

/** A register must not seem to match because one of its taxes went unread. */
function mayBeTax(heading: string, cells: readonly string[]): boolean {
  const words = wordsOf(heading);
  const isOther = NOT_WITHHELD.test(words) || /\b(total|pre|after|post|wages|rate|id|year)\b/.test(words);
  const mayBeAmount = (cell: string): boolean => /[1-9].*[.,]\d\d\)?$/.test(cell) || lacksValue(cell);
  return /\b(tax|withh\w+|fica|sui)\b/.test(words) && !isOther && cells.some(mayBeAmount);
}

/** A column that a payroll service is known to print, and that this reading has no use for. */
function unneeded(heading: string): Column {
  const isEmployers = vendorMeaning(heading) === EMPLOYERS_OTHER;
  return { heading, settled: true, ...(isEmployers && { note: "the employer's; not checked" }) };
}

/** Numbers under such a heading identify something. The second list must end it, since `Phone allowance` is money. */
const IDENTIFIER =
  /\b(id|no|num|number|zip|ssn|ein|dept|department|routing|date|period|birth)\b|\b(code|division|location|center|(?<!(spending|savings|expense|retirement|reimbursement|care) )account|phone|year|quarter|month|week|row|line|batch|run|grade|class)( \d+)?$|#|^check$/;

const WRITTEN_AS_MONEY = /\$|\d[.,]\d\d\)?-?$/;

/** Whether a column that is not used could hold money that the check needs. */
export function mayHoldMoney({ target, settled }: Column): boolean {
  return !target && !settled;
}

/** Reads the cents in a column that is not understood. Under a heading such as `Dept no`, a bare number is not money. */
export function unreadCentsReader(heading: string, decimalCommas: boolean): (cell: string) => number | undefined {
  const identifies = IDENTIFIER.test(`${wordsOf(heading).trim()}${heading.includes('#') ? ' #' : ''}`);
  return (cell) => (identifies && !WRITTEN_AS_MONEY.test(cell.trim()) ? undefined : centsIn(cell, decimalCommas));
}

export function readColumns(
  { header, sample, decimalCommas }: Table,
  targets: Targets,
  choices: ColumnFlags,
): Column[] {
  const headings = header.cells.map((cell) => cell.trim());
  const workers = sample.filter((row) => !mayBeTotal(row));
  // Without a check's pay in dollars, its hours and rates do matter.
  const names = [...choices.mapped.map(({ target }) => target), ...headings.map((heading) => targets.named(heading))];
  const givesPay = names.some((target) => target?.name === 'grossPay' || target?.name === 'regularPay');
  const columns = headings.map((heading, index): Column => {
    if (chosenFor(heading, headings, choices.kept, String) !== undefined) return { heading, settled: true };
    const mapped = chosenFor(heading, headings, choices.mapped, (each) => each.heading)?.target;
    const named = mapped ?? targets.named(heading);
    const target = named && targets.closesYear && givesPay ? asPrinted(named, targets) : named;
    const cells = workers.map(({ cells }) => cells[index]?.trim() ?? '').filter((cell) => !isBlank(cell));
    if (!target && targets.isRegister && givesPay && vendorMeaning(heading)) return unneeded(heading);
    if (!target)
      return targets.get('actual') && mayBeTax(heading, cells) ? { heading, suggested: 'actual.TAX' } : { heading };
    // A register's YTD columns usually include the row's own check, but the ytd input does not.
    if (!mapped && /^ytd[^.]/i.test(heading)) {
      const note = `it may count this check; if not, use it with ${choices.controls.mapping(target.name, heading)}`;
      return { heading, settled: true, note };
    }
    return fitToCells({ heading, target, ...(mapped && { settled: true }) }, cells, decimalCommas, targets);
  });
  const printed = targets.isRegister ? withoutOddElections(columns, workers, decimalCommas) : columns;
  const used = withoutOutranked(printed, choices.settings, targets);
  return targets.closesYear ? withoutOvertimeHours(used, workers, decimalCommas) : used;
}

/** Whether a column holds what a stub printed, which only paycheck.check reads. */
export function isWithholding({ heading, target }: Column): boolean {
  return !target && Boolean(meaningsOf(heading)[0]?.startsWith('actual.'));
}

/** Whether a column that is passed through could make a check differ, or void it, under `reconcile`. */
export function isForReconcile({ heading, target }: Column): boolean {
  return !target && /^(employerTax\.|wages\.)/.test(vendorMeaning(heading) ?? '');
}
