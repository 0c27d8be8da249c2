// Faults in how a payroll is set up: a limit or a cap that it ignores, or a deduction that it taxes wrongly.
import type { Deduction } from '../../../engine/model/job.ts';
import { Ledger } from '../../../engine/model/ledger.ts';
import { dollars, money, totalAmount, ZERO } from '../../../engine/model/money.ts';
import type { DeductionKind, Pay } from '../../../engine/model/pay-items.ts';
import { SOCIAL_SECURITY } from '../../../engine/paycheck/federal/fica.ts';
import type { StubInput } from '../../../engine/paycheck/input.ts';
import type { State } from '../../../engine/places/states.ts';
import { CENTS_AT_A_CAP } from '../../../engine/planning/check-stub/compare.ts';
import type { Tables } from '../../../engine/tables/load.ts';
import {
  additionalMedicareMatched,
  additionalMedicareMissed,
  capMissed,
  deductionLeftInWages,
  deductionLeftOutOfWages,
  lastYearsWageBase,
} from '../../../notes/registers.ts';
import { cents, type Gap, gapsIn } from '../compare.ts';
import { byEmployerLine } from '../employer-taxes.ts';
import { type Basis, figureIfValid, withoutLimits } from '../figure.ts';
import { taxNameOf } from '../line-names.ts';
import type { Pending } from './pending.ts';

export const CAPPED = ['socialSecurity', 'employerSocialSecurity', 'statePayroll', 'futa', 'stateUnemployment'];

/** No treatment of a deduction changes these. */
const NOT_TAXES = ['net', 'gross', 'pretax'];

/** The differences that would remain if the check were figured on another basis. */
export function gapsOn(basis: Basis, { checked }: Pending): Gap[] {
  const figured = figureIfValid(basis);
  return figured ? gapsIn(figured, checked.printed.amounts) : checked.gaps;
}

export function explainLimits(pending: Pending): void {
  const { overLimits, figured } = pending.checked;
  const [first] = overLimits;
  if (!first) return;
  for (const { gap, note } of overLimits) pending.explain([gap], note);
  const kinds = overLimits.map(({ kind }) => kind);
  pending.explain(pending.closedBy(gapsOn(withoutLimits(figured.basis, kinds), pending)), first.note);
}

export function explainCaps(pending: Pending): void {
  const { basis, check } = pending.checked.asPaid;
  const { fica, employer } = basis.tables.federal;
  const caps: Record<string, number | undefined> = {
    socialSecurity: fica.socialSecurity.wageCap,
    employerSocialSecurity: fica.socialSecurity.wageCap,
    futa: employer?.futa.wageCap,
    stateUnemployment: check.workState.employer?.unemployment.base.wageCap,
  };
  const asIfFirst = { ...basis, ledger: new Ledger(), employerWages: byEmployerLine(() => ZERO) };
  for (const gap of pending.closedBy(gapsOn(asIfFirst, pending))) {
    const { line } = gap;
    if (CAPPED.includes(line)) pending.explain([gap], capMissed({ tax: taxNameOf(line, check), cap: caps[line] }));
    if (line === 'medicare') pending.explain([gap], additionalMedicareMissed(fica.additionalMedicare));
  }
  const workersShare = pending.checked.printed.amounts.of['actual.medicare'];
  const isMatched = ({ line, printed }: Gap): boolean => line === 'employerMedicare' && printed === workersShare;
  const owesMore = check.lines.filter(({ category }) => category === 'medicare').length > 1;
  if (owesMore) pending.explain(pending.open.filter(isMatched), additionalMedicareMatched());
}

/** Social Security, or its wages, that stop where last year's base would have stopped them. */
export function explainLastYearsBase(pending: Pending, lastYear: Tables): void {
  const { tables, ledger } = pending.checked.asPaid.basis;
  const { rate, wageCap: right } = tables.federal.fica.socialSecurity;
  const used = lastYear.federal.fica.socialSecurity.wageCap;
  const room = Math.max(cents(money(used).minus(ledger.wages(SOCIAL_SECURITY))), 0);
  const stopped: Record<string, number> = {
    socialSecurity: room * rate,
    employerSocialSecurity: room * rate,
    socialSecurityWages: room,
  };
  const fits = ({ line, printed, expected }: Gap): boolean => {
    const amount = stopped[line];
    return amount !== undefined && amount < expected && Math.abs(printed - amount) <= CENTS_AT_A_CAP;
  };
  if (used < right) pending.explain(pending.open.filter(fits), lastYearsWageBase({ used, right }));
}

function isUnconfirmed({ line }: Gap, items: Pay, { incomeTax, employer, contributions = [] }: State): boolean {
  const rules = {
    state: [incomeTax?.wages],
    stateWages: [incomeTax?.wages],
    stateUnemployment: [employer?.unemployment.wages],
    statePayroll: contributions.filter((each) => each.rule === 'share-of-wages'),
  }[line];
  const doubted = (rules ?? []).flatMap((rule) => rule?.unconfirmed ?? []);
  return items.some(({ kind }) => doubted.some((name) => name === kind.id || name === kind.family));
}

/** A tax that reaches a deduction, or does not, as if that pay had never been earned or were deducted after tax. */
export function explainTreatment(pending: Pending): void {
  const { basis, check } = pending.checked.asPaid;
  const deducted = check.pay.all.filter(({ kind }) => kind.form === 'deducted' && kind.id !== 'after_tax');
  const pretax = deducted.filter(({ kind }) => kind.family);
  const groups = [...deducted.map((item): Pay => [item]), ...(pretax.length > 1 ? [pretax] : [])];
  for (const items of groups) {
    const amount = totalAmount(items);
    const others = check.pay.all
      .filter((item) => item.kind.form === 'deducted' && !items.includes(item))
      .map((item): Deduction => ({ kind: item.kind.id as DeductionKind, amount: dollars(item.amount) }));
    const { regularPay } = basis.input;
    const isPerPeriod = regularPay?.kind === 'salary' && regularPay.per === 'period' && amount.lte(regularPay.amount);
    const trials: [typeof deductionLeftInWages | typeof deductionLeftOutOfWages, Partial<StubInput> | false][] = [
      [
        deductionLeftOutOfWages,
        isPerPeriod && {
          deductions: others,
          regularPay: { ...regularPay, amount: dollars(money(regularPay.amount).minus(amount)) },
        },
      ],
      [deductionLeftInWages, { deductions: [...others, { kind: 'after_tax', amount: dollars(amount) }] }],
    ];
    for (const [note, change] of trials) {
      // Any large enough deduction would bring a tax to zero.
      const isEvidence = ({ line, printed }: Gap): boolean => printed !== 0 && !NOT_TAXES.includes(line);
      if (!change || !pending.open.some(isEvidence)) continue;
      const closed = pending.closedBy(gapsOn({ ...basis, input: { ...basis.input, ...change } }, pending));
      for (const gap of closed.filter(isEvidence)) {
        pending.explain(
          [gap],
          note({
            deductions: items.map(({ kind }) => kind.name),
            tax: taxNameOf(gap.line, check),
            isUnconfirmed: isUnconfirmed(gap, items, check.workState),
          }),
        );
      }
    }
  }
}
