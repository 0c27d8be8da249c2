// Differences that may be no error, because the files leave something out: earlier pay, a move, or that pay was a bonus.
import { dollars, money } from '../../../engine/model/money.ts';
import { stateNamed } from '../../../engine/places/states.ts';
import { bonusNotShown, earlierPayUnknown, otherStatePrinted } from '../../../notes/registers.ts';
import type { AmountColumns } from '../amounts.ts';
import type { Checked } from '../check-year.ts';
import { cents, EMPLOYER_COLUMNS, type Gap, TAX_COLUMNS } from '../compare.ts';
import type { Pending } from './pending.ts';
import { CAPPED, gapsOn } from './setup-errors.ts';

/** State contributions are absent: they share a column, so one may go on when another has stopped. */
const COLUMNS: Readonly<Record<string, string>> = { ...EMPLOYER_COLUMNS, socialSecurity: TAX_COLUMNS.socialSecurity };

const STATE_LINES = ['state', 'statePayroll', 'stateUnemployment', 'stateWages'];

function prints({ printed }: Checked, line: string): boolean {
  return Boolean(printed.amounts.of[COLUMNS[line] ?? '']);
}

/** FUTA has the lowest wage base, so a check that bears it has had too little pay before it to reach any other. */
export function bearsFuta(checked: Checked): boolean {
  return prints(checked, 'futa');
}

function checksAfter({ checked }: Pending, checks: readonly Checked[]): Checked[] {
  return checks.slice(checks.indexOf(checked) + 1);
}

/** In a register that starts after the year did, a tax that is too low may have reached its cap, unless it goes on. */
export function explainEarlyCaps(pending: Pending, checks: readonly Checked[]): void {
  const later = checksAfter(pending, checks);
  const goesOn = ({ line }: Gap): boolean =>
    later.some((other) => prints(other, line)) ||
    (/socialSecurity/i.test(line) && [pending.checked, ...later].some(bearsFuta));
  const stopped = pending.open.filter((gap) => CAPPED.includes(gap.line) && gap.printed < gap.expected && !goesOn(gap));
  pending.explain(stopped, earlierPayUnknown({ isThreshold: false }));
}

/** There, too, the additional Medicare tax may be due already. It starts only once Social Security has stopped. */
export function explainEarlyAdditionalMedicare(pending: Pending, checks: readonly Checked[]): void {
  const { checked } = pending;
  const { socialSecurity, medicare, additionalMedicare } = checked.asPaid.basis.tables.federal.fica;
  const wages = cents(checked.asPaid.check.ficaWages);
  const isUnderTheCap =
    (checked.printed.amounts.of[TAX_COLUMNS.socialSecurity] ?? 0) >= wages * socialSecurity.rate - 1 ||
    bearsFuta(checked) ||
    checksAfter(pending, checks).some((other) => bearsFuta(other) || prints(other, 'socialSecurity'));
  if (isUnderTheCap) return;
  const most = wages * (medicare.rate + additionalMedicare.rate) + 1;
  const fits = ({ line, printed, expected }: Gap): boolean =>
    line === 'medicare' && printed > expected && printed <= most;
  pending.explain(pending.open.filter(fits), earlierPayUnknown({ isThreshold: true }));
}

/** The headings show a tax of a state in which the worker is not said to work or live. */
export function explainOtherState(pending: Pending, columns: AmountColumns): void {
  const gaps = pending.open.filter(({ line }) => STATE_LINES.includes(line));
  if (gaps.length === 0) return;
  const { asPaid, printed } = pending.checked;
  const { tables, input } = asPaid.basis;
  const given = [input.stateSlug, input.homeStateSlug, input.employerStateSlug].map(
    (name) => name && stateNamed(tables, name),
  );
  const other = columns
    .statesIn(printed.source.amounts)
    .map((code) => stateNamed(tables, code))
    .find((state) => state && !given.includes(state));
  if (other) pending.explain(gaps, otherStatePrinted({ printed: other.name, given: asPaid.check.workState.name }));
}

function regularPayOn({ asPaid: { basis } }: Checked): number {
  const { regularPay } = basis.input;
  return regularPay?.kind === 'salary' && regularPay.per === 'period' ? regularPay.amount : 0;
}

/** A bonus that has no column is all of a check's pay, or what the check pays above the one before or after it. */
export function explainBonus(pending: Pending, checks: readonly Checked[]): void {
  const { checked } = pending;
  const { basis } = checked.asPaid;
  const pay = regularPayOn(checked);
  if (!pending.open.some(({ line }) => line === 'federal')) return;
  const at = checks.indexOf(checked);
  const usual = [checks[at - 1], checks[at + 1]].flatMap((other) => (other ? regularPayOn(other) : []));
  for (const amount of new Set([0, ...usual].filter((each) => each < pay))) {
    const input: typeof basis.input = {
      ...basis.input,
      regularPay: { kind: 'salary', amount, per: 'period' },
      earnings: [...basis.input.earnings, { kind: 'bonus', amount: dollars(money(pay).minus(amount)), per: 'once' }],
    };
    const closed = pending.closedCleanlyBy(gapsOn({ ...basis, input }, pending));
    if (closed.some(({ line }) => line === 'federal'))
      pending.explain(closed, bonusNotShown({ isWholeCheck: amount === 0 }));
  }
}
