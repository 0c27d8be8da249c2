// A check may be right, and differ only because a column that is not understood was left out of it.
import { columnNotUnderstood } from '../../../notes/registers.ts';
import type { Controls } from '../../controls.ts';
import { likelyInput } from '../../vendors/vendor-headings.ts';
import { checkInput } from '../check-input.ts';
import type { Checked, RegisterHabits } from '../check-year.ts';
import { type Gap, gapsIn } from '../compare.ts';
import { figureIfValid } from '../figure.ts';
import type { Pending } from './pending.ts';

const TAXES = ['actual.local', 'actual.statePayroll', 'actual.state'];

/** What an unknown column most often is. */
const USUAL_INPUTS = [
  'deductions.after_tax',
  'deductions.health',
  'deductions.401k',
  'deductions.hsa',
  'regularPay',
  'earnings.bonus',
  'earnings.fringe',
  'earnings.reimbursement',
  ...TAXES,
];

interface Mapped {
  heading: string;
  cents: number;
  input: string;
}

/** Likeliest first. A tax that was read as a deduction would make net pay match, and be missing from the W-2. */
function inputsFor(heading: string): string[] {
  const likely = likelyInput(heading);
  if (!likely) return USUAL_INPUTS;
  return [...new Set([likely, ...(/^(actual|employerTax)\./.test(likely) ? TAXES : USUAL_INPUTS)])];
}

/** Each column by itself, and then all together, with one input for those whose headings give no clue. */
function mappingsToTry(unread: readonly Omit<Mapped, 'input'>[]): Mapped[][] {
  const alone = unread.flatMap((column) => inputsFor(column.heading).map((input) => [{ ...column, input }]));
  if (unread.length < 2) return alone;
  const likely = unread.map(({ heading }) => likelyInput(heading));
  const others = likely.includes(undefined) ? USUAL_INPUTS : [''];
  return [...alone, ...others.map((other) => unread.map((column, at) => ({ ...column, input: likely[at] ?? other })))];
}

function gapsIfMapped({ asPaid, printed, gaps }: Checked, columns: readonly Mapped[], habits: RegisterHabits): Gap[] {
  const { basis } = asPaid;
  const amounts = { ...printed.amounts, of: { ...printed.amounts.of } };
  for (const { input, cents } of columns) {
    const [, kind] = /^(?:earnings|deductions)\.(.+)/.exec(input) ?? [];
    if (kind && !(kind in basis.tables.kinds)) return gaps;
    amounts.of[input] = (amounts.of[input] ?? 0) + Math.abs(cents);
  }
  if (columns.every(({ input }) => TAXES.includes(input))) return gapsIn(asPaid, amounts);
  const input = checkInput(basis.tables, { ...printed, amounts }, habits.printsPay, habits.gross);
  const figured = input && figureIfValid({ ...basis, input });
  return figured ? gapsIn(figured, amounts) : gaps;
}

export function explainUnreadColumns(pending: Pending, habits: RegisterHabits, { mapping }: Controls): void {
  const { checked } = pending;
  const trials = mappingsToTry(checked.printed.amounts.unread)
    .map((columns) => ({ columns, closed: pending.closedCleanlyBy(gapsIfMapped(checked, columns, habits)) }))
    .sort((a, b) => b.closed.length - a.closed.length);
  for (const { columns, closed } of trials) {
    const headings = columns.map(({ heading }) => heading);
    const open = closed.filter((gap) => !pending.causes.has(gap));
    // One column cannot be two things.
    if (open.length === 0 || headings.some((heading) => pending.fittingInputs.has(heading))) continue;
    for (const { heading, input } of columns) pending.fittingInputs.set(heading, input);
    const mappings = columns.map(({ input, heading }) => mapping(input, heading));
    pending.explain(open, columnNotUnderstood({ headings, mappings }));
  }
}
