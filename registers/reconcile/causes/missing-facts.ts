// Differences that may be no error, because the files leave something out: earlier pay, a move, or how a bonus was paid.
import { dollars, money } from '../../../engine/model/money.ts';
import { categoryTotal } from '../../../engine/model/tax-lines.ts';
import {
  aggregatedWithRegularCheck,
  bonusNotShown,
  earlierPayUnknown,
  otherStatePrinted,
} from '../../../notes/registers.ts';
import type { Checked } from '../check-year.ts';
import { cents, EMPLOYER_COLUMNS, type Gap, TAX_COLUMNS } from '../compare.ts';
import { figureIfValid } from '../figure.ts';
import { otherStatesTaxes } from '../other-states.ts';
import type { Pending } from './pending.ts';
import { CAPPED, gapsOn } from './setup-errors.ts';

/** State contributions are absent: they share a column, so one may go on when another has stopped. */
const COLUMNS: Readonly<Record<string, string>> = { ...EMPLOYER_COLUMNS, socialSecurity: TAX_COLUMNS.socialSecurity };

const STATE_LINES = ['state', 'statePayroll', 'stateUnemployment', 'stateWages'];

const INCOME_TAXES = ['federal', 'state', 'local'] as const;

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

/** Earlier pay may also have made the additional Medicare tax due. It starts only once Social Security has stopped. */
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
export function explainOtherState(pending: Pending): void {
  const { asPaid, printed } = pending.checked;
  const [other] = otherStatesTaxes(asPaid, printed.amounts);
  if (!other) return;
  pending.explain(
    pending.open.filter(({ line }) => STATE_LINES.includes(line)),
    otherStatePrinted({ printed: other.state.name, given: asPaid.check.workState.name }),
  );
}

function regularPayOn({ asPaid: { basis } }: Checked): number {
  const { regularPay } = basis.input;
  return regularPay?.kind === 'salary' && regularPay.per === 'period' ? regularPay.amount : 0;
}

/** A bonus with no column may be the whole check, or the amount by which it exceeds the check before or after it. */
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

/** On a check with no regular pay, the aggregate method adds the pay to that of the regular check before or after it. */
export function explainAggregate(pending: Pending, checks: readonly Checked[]): void {
  const { checked } = pending;
  const { basis, check } = checked.asPaid;
  const incomeTaxes = pending.open.flatMap((gap) => {
    const tax = INCOME_TAXES.find((each) => each === gap.line);
    return tax ? { gap, tax } : [];
  });
  if (incomeTaxes.length === 0 || regularPayOn(checked) > 0 || check.supplementalWages.eq(0)) return;
  const at = checks.indexOf(checked);
  const isRegular = (other: Checked): boolean => regularPayOn(other) > 0;
  for (const regular of [checks.slice(0, at).findLast(isRegular), checks.slice(at).find(isRegular)]) {
    if (!regular) continue;
    const own = regular.asPaid.basis;
    const alone = figureIfValid({ ...own, input: { ...own.input, supplementalMethod: 'aggregate' } });
    const input: typeof own.input = {
      ...own.input,
      earnings: [...own.input.earnings, ...basis.input.earnings],
      deductions: [...own.input.deductions, ...basis.input.deductions],
      supplementalMethod: 'aggregate',
    };
    const together = figureIfValid({ ...own, input });
    if (!alone || !together) continue;
    for (const { gap, tax } of incomeTaxes) {
      const added = categoryTotal(together.check.lines, tax).minus(categoryTotal(alone.check.lines, tax));
      if (Math.abs(cents(added) - gap.printed) <= 1) pending.explain([gap], aggregatedWithRegularCheck());
    }
  }
}
