// The pay that a ledger brought forward from a pay stub. The return covers it too, but only its totals are known.

import { earlierDeductionsAssumed, earlierImputedPayAssumed } from '../../../notes/year-to-date.ts';
import { monthOf } from '../../model/calendar.ts';
import type { Deduction } from '../../model/job.ts';
import { Ledger, type LedgerEntry, type Posting } from '../../model/ledger.ts';
import { type Amount, excess, type Money, quotientToCent, roundToCent, totalAmount, ZERO } from '../../model/money.ts';
import {
  amountOf,
  cashEarned,
  combined,
  DEDUCTION_KINDS,
  type DeductionKind,
  earned,
  isEarning,
  type Pay,
  type PayKind,
  totalOf,
} from '../../model/pay-items.ts';
import { gathered } from '../../model/records.ts';
import { Worksheet } from '../../model/worksheet.ts';
import { type TaxedCheck, taxCheck } from '../../paycheck/check.ts';
import { type CheckInput, type StubInput, undated } from '../../paycheck/input.ts';
import { withinLimits } from '../../paycheck/pay/limits.ts';
import { amountOver, wholeYear } from '../../paycheck/pay/pay-window.ts';
import { lastYearWagesOf, withRothCatchUp } from '../../paycheck/pay/roth-catch-up.ts';
import { openLedger } from '../../paycheck/ytd/open-ledger.ts';
import { payItem, type Tables } from '../../tables/load.ts';
import { wagesFor } from '../../tables/wage-base.ts';

export interface EarlierPay {
  /** With the deductions that were estimated, so that they count toward their limits. */
  ledger: Ledger;
  /** An estimate of what was brought forward, if anything was. */
  estimate?: Pick<LedgerEntry, 'pay' | 'taxes'>;
}

/** An amount on one check, as it would have added up over the pay that was brought forward. */
type Scale = (amount: Amount, pay?: Money) => Money;

/** That pay is taken to have come in checks like the first, with the same deductions unless the totals say otherwise. */
export function earlierPay(tables: Tables, input: StubInput, sheet: Worksheet): EarlierPay {
  const ledger = openLedger(tables, input, sheet);
  if (ledger.broughtForward.lte(0)) return { ledger };

  const totals = totalsBroughtForward(tables, input, ledger);
  const typical = taxCheck(tables, typicalJob(tables, input, totals), new Ledger(), new Worksheet());
  const regular = excess(ledger.broughtForward, totals.supplemental);
  // A caller who gives no imputed pay has given only the cash.
  const perCheck = totals.imputed.gt(0) ? earned(typical.pay.all) : cashEarned(typical.pay.all);
  const scaled: Scale = (amount, pay = regular) =>
    perCheck.eq(0) ? ZERO : quotientToCent(pay.times(amount), perCheck);

  const earnings = estimatedEarnings(tables, totals, typical, scaled, sheet);
  const deductions = estimatedDeductions(tables, totals, typical, scaled, sheet);
  const taxes = typical.lines.map((line) => ({
    ...line,
    wageBase: scaled(line.wageBase, ledger.broughtForward),
    amount:
      line.category === 'federal'
        ? scaled(line.amount).plus(flatTaxOn(tables, totals.supplemental))
        : scaled(line.amount, ledger.broughtForward),
  }));
  const deducted = [...deductions, ...gathered(ledger.entries, ({ pay }) => pay)];
  return {
    ledger: ledger.with(DEDUCTION_KINDS.map((id): Posting => [id, { amount: amountOf(deducted, id) }])),
    estimate: { pay: combined([...earnings, ...deductions]), taxes },
  };
}

/** The ledger's totals less its entries. */
interface Totals extends Record<'gross' | 'imputed' | 'supplemental', Money> {
  /** Absent if the caller did not give it. */
  ficaWages: Money | undefined;
  /** What `ytd.retirement` holds beyond the plans that were given apart. */
  unassignedDeferrals: Money;
  /** The kinds that were given apart. */
  deductions: Pay;
  /** Whether the caller's totals say how much of a kind was deducted, even if that is nothing. */
  cover(kind: PayKind): boolean;
}

function totalsBroughtForward(tables: Tables, input: StubInput, ledger: Ledger): Totals {
  const { ytd = {} } = input;
  const recorded = combined(gathered(ledger.entries, ({ pay }) => pay));
  const forward = (id: DeductionKind): Money => excess(ledger.amount(id), amountOf(recorded, id));
  const apart = DEDUCTION_KINDS.filter((id) => forward(id).gt(0) && (id !== '401k' || ytd.deductions?.[id]));
  const deferrals = apart.includes('401k') ? ZERO : forward('401k');
  // A 457(b) has a limit of its own, but where it is the job's only plan, the one total must be its.
  const plans = input.deductions.filter(({ kind }) => tables.kinds[kind]?.limits?.includes('retirement'));
  const is457b =
    deferrals.gt(0) &&
    plans.length === 0 &&
    input.deductions.some(({ kind }) => kind === '457b') &&
    ledger.amount('457b').eq(0);
  return {
    gross: excess(ledger.amount('gross'), cashEarned(recorded)),
    imputed: excess(ledger.amount('imputed'), earned(recorded).minus(cashEarned(recorded))),
    supplemental: excess(
      ledger.amount('supplemental'),
      totalOf(recorded, (kind) => kind.supplemental),
    ),
    ficaWages: ytd.ficaWages ? excess(ytd.ficaWages, wagesFor(tables.federal.fica.wages, recorded)) : undefined,
    unassignedDeferrals: is457b ? ZERO : deferrals,
    deductions: [
      ...apart.map((id) => payItem(tables, id, forward(id))),
      ...(is457b ? [payItem(tables, '457b', deferrals)] : []),
    ],
    cover: ({ id, limits }) =>
      ytd.deductions?.[id as DeductionKind] !== undefined ||
      (id === '457b' && is457b) ||
      (id === 'hsa' && ytd.hsa !== undefined) ||
      (limits?.includes('retirement') === true && ytd.retirement !== undefined),
  };
}

/** The job's deductions whose earlier amounts the totals do not give, and which would have to be estimated. */
export function deductionsNotInTotals(tables: Tables, input: StubInput, ledger: Ledger): Deduction[] {
  if (ledger.broughtForward.lte(0)) return [];
  const totals = totalsBroughtForward(tables, input, ledger);
  return input.deductions.filter(({ kind: id }) => {
    const kind = tables.kinds[id];
    return kind && needsEstimate(totals, kind);
  });
}

/** The health premium needs none if the FICA wages were given, since it is what they leave out. */
function needsEstimate({ cover, ficaWages }: Totals, kind: PayKind): boolean {
  return !cover(kind) && !(kind.id === 'health' && ficaWages);
}

/** The job without its one-off pay, and without the deductions that the totals say it did not have. */
function typicalJob(tables: Tables, input: StubInput, totals: Totals): CheckInput {
  const had = ({ kind: id }: Deduction): boolean => {
    const kind = tables.kinds[id];
    if (!kind || !totals.cover(kind) || amountOf(totals.deductions, id).gt(0)) return true;
    return totals.unassignedDeferrals.gt(0) && isOpenPlan(tables, input, id);
  };
  const earnings = input.earnings.filter(
    ({ kind, per }) => per !== 'once' && !(totals.supplemental.gt(0) && tables.kinds[kind]?.supplemental),
  );
  const deductions = input.deductions.filter(had);
  // A deduction that has stopped still lowered what the earlier checks withheld.
  const hasPlan = deductions.some(({ kind }) => isOpenPlan(tables, input, kind));
  const stopped = combined([...totals.deductions, payItem(tables, '401k', hasPlan ? ZERO : totals.unassignedDeferrals)])
    .filter(({ kind }) => kind.family && totals.gross.gt(0) && !deductions.some((each) => each.kind === kind.id))
    .map(({ kind, amount }) => ({ kind: kind.id as DeductionKind, fraction: amount.div(totals.gross).toNumber() }));
  return {
    ...undated(input),
    payDate: input.payDate,
    periodEnd: input.periodEnd,
    deductions: [...deductions, ...stopped],
    earnings,
    garnishments: undefined,
  };
}

/** A plan under the 401(k) limit whose total was not given apart. */
function isOpenPlan({ kinds }: Tables, { ytd }: StubInput, id: DeductionKind): boolean {
  return kinds[id]?.limits?.includes('retirement') === true && ytd?.deductions?.[id] === undefined;
}

/** Tips, overtime and pay that is not cash keep their kinds, since the return treats them apart. */
function estimatedEarnings(tables: Tables, totals: Totals, typical: TaxedCheck, scaled: Scale, sheet: Worksheet): Pay {
  const distinct = typical.pay.all
    .filter(({ kind }) => isEarning(kind) && kind.id !== 'regular' && !(kind.supplemental && kind.form === 'cash'))
    .map(({ kind, amount }) => ({ kind, amount: scaled(amount) }));
  const notCash = distinct.filter(({ kind }) => kind.form !== 'cash');
  if (notCash.length > 0 && totals.imputed.eq(0)) {
    sheet.assume(earlierImputedPayAssumed({ earnings: notCash.map(({ kind }) => kind.name), amount: earned(notCash) }));
  }
  const otherImputed = excess(totals.imputed, earned(notCash));
  return [
    payItem(tables, 'regular', excess(totals.gross, cashEarned(distinct))),
    ...distinct,
    ...(otherImputed.gt(0) ? [payItem(tables, 'fringe', otherImputed)] : []),
  ];
}

function estimatedDeductions(
  tables: Tables,
  totals: Totals,
  typical: TaxedCheck,
  scaled: Scale,
  sheet: Worksheet,
): Pay {
  const { input } = typical;
  const window = wholeYear(input.frequency);
  const items = [...totals.deductions, ...deferralsByPlan(tables, typical, totals.unassignedDeferrals)];
  // What the FICA wages leave out, beyond the other deductions, is the health premium.
  const ficaWages = amountOf(items, 'health').eq(0) ? totals.ficaWages : undefined;
  const unknown = typical.pay.all.filter(({ kind }) => kind.form === 'deducted' && needsEstimate(totals, kind));
  for (const { kind, amount } of unknown) {
    const { allowed } = withinLimits(tables, { kind, amount: scaled(amount) }, items, input, window, new Worksheet());
    items.push({ kind, amount: allowed });
  }
  const earnings = payItem(tables, 'regular', totals.gross.plus(totals.imputed));
  if (ficaWages) {
    const withoutHealth = wagesFor(tables.federal.fica.wages, [earnings, ...items]);
    items.push(payItem(tables, 'health', excess(withoutHealth, ficaWages)));
  }

  const assumed = unknown.filter(({ kind }) => kind.family).map(({ kind }) => kind.name);
  if (assumed.length > 0) sheet.assume(earlierDeductionsAssumed({ deductions: assumed }));
  const lastYearWages = lastYearWagesOf(tables, input, typical.pay.all, typical.window, typical.before).toNumber();
  return withRothCatchUp(tables, { ...input, lastYearWages }, combined(items), window, new Worksheet());
}

/** One total for every plan is shared among the job's plans as each check now is. */
function deferralsByPlan(tables: Tables, { input, pay, window }: TaxedCheck, total: Money): Pay {
  const plans = input.deductions
    .filter(({ kind }) => isOpenPlan(tables, input, kind))
    .map((plan) =>
      payItem(
        tables,
        plan.kind,
        cashEarned(pay.all)
          .times(plan.fraction ?? 0)
          .plus(amountOver(window, plan)),
      ),
    );
  const inOrder = combined(plans);
  const whole = totalAmount(inOrder);
  if (whole.eq(0)) return [payItem(tables, '401k', total)];
  const upTo = (count: number): Money => roundToCent(total.times(totalAmount(inOrder.slice(0, count))).div(whole));
  return inOrder.map(({ kind }, index) => ({ kind, amount: upTo(index + 1).minus(upTo(index)) }));
}

function flatTaxOn({ federal }: Tables, supplemental: Money): Money {
  const { flatRate, mandatory } = federal.withholding.supplemental;
  const atTopRate = excess(supplemental, mandatory.above);
  return roundToCent(supplemental.minus(atTopRate).times(flatRate).plus(atTopRate.times(mandatory.rate)));
}

/** A year that begins after January with no pay before it. More often the earlier pay was just not given. */
export function startsLate({ payDate, frequency, ytd }: StubInput): boolean {
  return ytd === undefined && frequency !== 'annual' && monthOf(payDate) > 1;
}
