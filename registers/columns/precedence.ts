// Which column is used when several could give the same input.
import { plainWords, vendorRank } from '../vendors/vendor-headings.ts';
import type { Column, Setting } from './columns.ts';
import { ADDITIONAL_MEDICARE, keyOf } from './headings.ts';
import type { Target, Targets } from './targets.ts';

/** Columns that are not needed when the file gives each check's gross pay. */
export const RATE_COLUMNS = [
  'annualSalary',
  'hourlyRate',
  'regularPay',
  'hoursPerWeek',
  'overtimeHoursPerWeek',
  'daysPerWeek',
];

export const GROSS_IS_GIVEN = 'the gross pay is given';

/** If a file has both columns of a pair, the second is used, because it has the input's exact name. */
const SAME_AS: Readonly<Record<string, string>> = {
  grossPay: 'grossPerPeriod',
  'deductions.401k': 'pretax401kPct',
  'deductions.roth_401k': 'roth401kPct',
  'deductions.health': 'healthPretax',
  'deductions.hsa': 'hsaPretax',
  'earnings.bonus': 'bonus.amount',
};

/** How sure it is that a column gives its input. Employee is only a guess, since it may hold a name and not an id. */
const CERTAINTY = { exactName: 2, usualName: 1, guess: 0 };

function certaintyOf({ heading, target, settled }: Column, targets: Targets): number {
  if (settled || targets.get(heading)?.name === target?.name) return CERTAINTY.exactName;
  return keyOf(heading) === 'employee' ? CERTAINTY.guess : CERTAINTY.usualName + vendorRank(heading) / 2;
}

const ADDED_UP =
  /^(actual\.(medicare|state|statePayroll|local)|(regular|overtime)Pay|employerTax\.(futa|stateUnemployment)|wages\.state|deposit|employerH\w+)$/;

/** Whether several columns may give this input. Their amounts are added up. */
export function mayRepeat({ name, form }: Target): boolean {
  return form === 'item' || ADDED_UP.test(name);
}

/** The deduction that each of these gives as a share of pay. */
const SHARE_OF: Readonly<Record<string, string>> = {
  pretax401kPct: 'deductions.401k',
  roth401kPct: 'deductions.roth_401k',
};

/** A register may print a worker's election beside what was deducted, and the forms need what was deducted. */
function unlessAmountIsGiven(column: Column, columns: readonly Column[]): Column {
  const { heading, target, settled } = column;
  if (!target || settled || target.inDollars) return column;
  const name = SHARE_OF[target.name] ?? target.name;
  const isGiven = columns.some((other) => other.target?.name === name && other.target.inDollars);
  return isGiven ? { heading, settled: true, note: 'the amount is given' } : column;
}

/** FICA is Social Security beside a column of Medicare, and a subtotal beside both. Alone, it holds both. */
function unlessBothFicaTaxes(column: Column, columns: readonly Column[], targets: Targets): Column {
  const { heading, target, settled } = column;
  if (!target?.name.endsWith('.socialSecurity') || settled) return column;
  if (!/\bfica\b/.test(plainWords(heading)) || /soc|ss|oasdi/.test(keyOf(heading))) return column;
  const isGiven = (name: string): boolean => columns.some((other) => other !== column && other.target?.name === name);
  const medicare = target.name.replace('socialSecurity', 'medicare');
  if (!columns.some((other) => other.target?.name === medicare && !ADDITIONAL_MEDICARE.test(other.heading))) {
    const both = !isGiven(target.name) && targets.get(target.name.replace('socialSecurity', 'fica'));
    return both ? { heading, target: both } : { heading };
  }
  return isGiven(target.name) ? { heading, settled: true, note: 'its two taxes are given' } : column;
}

/** The columns, with those that another makes needless changed to unused ones. */
export function withoutOutranked(all: readonly Column[], settings: readonly Setting[], targets: Targets): Column[] {
  const columns = all
    .map((column) => unlessBothFicaTaxes(column, all, targets))
    .map((column) => (targets.closesYear ? unlessAmountIsGiven(column, all) : column));
  const given = new Set([...columns, ...settings].map(({ target }) => target?.name));
  const paysByGross = targets.isOneCheck && given.has('grossPay') && !given.has('grossPerPeriod');
  const printedGross = targets.get('actual.gross');

  return columns.map((column) => {
    const { heading, target, settled } = column;
    if (!target || settled) return column;
    const { name } = target;
    const unused = (note: string): Column => ({ heading, settled: true, note });
    const same = SAME_AS[name];
    if (same && given.has(same)) {
      const isPrinted = name === 'grossPay' && printedGross && !given.has(printedGross.name);
      return isPrinted ? { heading, target: printedGross } : unused(`${same} is given`);
    }
    if (paysByGross && RATE_COLUMNS.includes(name)) return unused(GROSS_IS_GIVEN);

    const certainty = certaintyOf(column, targets);
    const isSet = settings.some((each) => each.target.name === name);
    if (isSet && certainty === CERTAINTY.guess) return unused(`every row is given the same ${name}`);
    const isOutranked = columns.some((other) => other.target?.name === name && certaintyOf(other, targets) > certainty);
    return isOutranked && !mayRepeat(target) ? unused(`another column gives ${name}`) : column;
  });
}
