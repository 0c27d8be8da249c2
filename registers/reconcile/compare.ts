// A printed check against the figured one, line by line.
import { dollars, inCents, type Money, ZERO } from '../../engine/model/money.ts';
import { amountOf } from '../../engine/model/pay-items.ts';
import { reportLine } from '../../engine/model/report.ts';
import { categoryTotal, TAX_CATEGORIES, type TaxCategory } from '../../engine/model/tax-lines.ts';
import { resultOf } from '../../engine/paycheck/pay-stub.ts';
import {
  CENTS_AT_A_CAP,
  compareLines,
  federalOnRoundedWages,
  type PrintedStub,
} from '../../engine/planning/check-stub/compare.ts';
import { federalWages } from '../../engine/tables/wage-base.ts';
import type { Amounts } from './amounts.ts';
import { EMPLOYER_LINES, type EmployerLine } from './employer-taxes.ts';
import type { Figured } from './figure.ts';
import { isEmployersChoice } from './imputed-pay.ts';
import { otherStatesTaxes } from './other-states.ts';

/** In cents. */
export interface Gap {
  line: string;
  printed: number;
  expected: number;
}

export const EMPLOYER_COLUMNS: Readonly<Record<EmployerLine, string>> = {
  employerSocialSecurity: 'employerTax.socialSecurity',
  employerMedicare: 'employerTax.medicare',
  futa: 'employerTax.futa',
  stateUnemployment: 'employerTax.stateUnemployment',
};

/** The column of each of the worker's taxes. */
export const TAX_COLUMNS = Object.fromEntries(TAX_CATEGORIES.map((tax) => [tax, `actual.${tax}`])) as Record<
  TaxCategory,
  string
>;

export function cents(amount: Money): number {
  return inCents(dollars(amount));
}

/** How a row's net pay stands against its own other amounts. */
interface Footing {
  /** What the printed net pay would be if the row added up. */
  expected: number;
  /** Added to the printed net pay, it gives net pay as the engine means it. */
  offset: number;
}

/** Net pay may leave out reimbursements or direct deposits, and the tax on shares may have been taken from cash. */
export function footingOf({ check }: Figured, { of }: Amounts): Footing | undefined {
  const printed = of['actual.net'];
  if (printed === undefined) return undefined;
  let net = cents(check.net);
  for (const tax of TAX_CATEGORIES) {
    const withheld = of[TAX_COLUMNS[tax]];
    if (withheld !== undefined) net += cents(categoryTotal(check.lines, tax)) - withheld;
  }
  if (net === printed) return { expected: net, offset: 0 };
  const offsets = [cents(check.reimbursed), cents(check.taxFromShares), of.deposit ?? 0].reduce(
    (sums, part) => sums.flatMap((sum) => [sum, sum + part]),
    [0],
  );
  const [offset = 0] = offsets.sort((a, b) => Math.abs(net - a - printed) - Math.abs(net - b - printed));
  return { expected: net - offset, offset };
}

/** The worker's side of the row, as checking a stub takes it. */
export function printedStub({ of }: Amounts, footing: Footing | undefined): PrintedStub {
  const fields = [...TAX_CATEGORIES, 'gross', 'pretax'].filter((field) => `actual.${field}` in of);
  const stub = Object.fromEntries(fields.map((field) => [field, (of[`actual.${field}`] ?? 0) / 100]));
  return footing ? { ...stub, net: ((of['actual.net'] ?? 0) + footing.offset) / 100 } : stub;
}

/** `asPaid` has the deductions as printed, even past a limit. */
function workersGaps(figured: Figured, amounts: Amounts, asPaid: Figured): Gap[] {
  const { basis, check } = figured;
  const { of } = amounts;
  const footing = footingOf(asPaid, amounts);
  const [net = 0, pretax] = [of['actual.net'], of['actual.pretax']];
  const addsUp = !footing || Math.abs(footing.expected - net) <= 1;
  const isItemized = pretax === undefined || pretax === cents(asPaid.check.pretax);
  const isExact = (name: string, amount: Money): boolean => of[name] === undefined || of[name] === cents(amount);
  const areExact = TAX_CATEGORIES.every((tax) => isExact(TAX_COLUMNS[tax], categoryTotal(check.lines, tax)));
  if (addsUp && isItemized && areExact && isExact('actual.gross', check.gross)) return [];

  const stub = { result: resultOf(check), lines: check.lines.map(reportLine) };
  const printed = printedStub(amounts, footing);
  let lines = compareLines(basis.tables, stub, printed);
  if (lines.some(({ field, matches }) => !matches && (field === 'federal' || (field === 'net' && !addsUp)))) {
    const otherFederal = federalOnRoundedWages(basis.tables, { ...basis.input, ledger: basis.ledger }, stub);
    lines = compareLines(basis.tables, stub, printed, otherFederal);
  }
  const differing = lines.flatMap(({ field, matches, actual, expected }): Gap | [] =>
    matches || field === 'net' || (field === 'pretax' && isItemized)
      ? []
      : { line: field, printed: inCents(actual), expected: inCents(expected) },
  );
  const gaps = differing.filter((gap) => !isEmployersChoice(figured, gap));
  // Net pay is not a second difference beside a wrong tax, whether it follows the printed tax or the right one.
  const isNetRight =
    lines.every(({ field, matches }) => field !== 'net' || matches) && gaps.length === differing.length;
  return addsUp || isNetRight ? gaps : [...gaps, { line: 'net', printed: net, expected: footing?.expected ?? 0 }];
}

function employersGaps({ basis, check, employer }: Figured, { of }: Amounts): Gap[] {
  const gaps: Gap[] = [];
  for (const line of EMPLOYER_LINES) {
    const printed = of[EMPLOYER_COLUMNS[line]];
    if (printed === undefined || (line === 'stateUnemployment' && basis.unemploymentRate === undefined)) continue;
    const { amount, taxable, reachesCap } = employer[line];
    const expected = cents(amount);
    const isNear = (figured: number): boolean => Math.abs(printed - figured) <= (reachesCap ? CENTS_AT_A_CAP : 1);
    // A credit reduction is due at the year's end, but may be accrued on each check.
    const reduction = line === 'futa' && check.workState.employer?.futaCreditReduction?.rate;
    if (isNear(expected) || (reduction && isNear(expected + cents(taxable.times(reduction))))) continue;
    gaps.push({ line, printed, expected });
  }
  return gaps;
}

/** What each printed wage base may be. The first is the usual one, and the others are other services' conventions. */
const WAGE_BASES: Readonly<Record<string, (figured: Figured) => Money[]>> = {
  federal: ({ check }) => [...basesOf(check, 'federal'), federalWages(check.pay.all)],
  socialSecurity: ({ check }) => {
    const [wages = ZERO] = basesOf(check, 'socialSecurity');
    return [wages, check.ficaWages, wages.minus(amountOf(check.pay.all, 'tips', 'cash_tips'))];
  },
  medicare: ({ check }) => basesOf(check, 'medicare').slice(0, 1),
  state: ({ check }) => {
    const bases = basesOf(check, 'state').filter((wages) => wages.gt(0));
    const imputed = amountOf(check.pay.all, 'group_term_life');
    const together = bases.reduce((total, wages) => total.plus(wages), ZERO);
    return bases.length === 0 ? [] : [...bases, together, ...bases.map((wages) => wages.plus(imputed))];
  },
  futa: ({ employer: { futa } }) => [futa.taxable, futa.wages],
};

const WAGE_COLUMNS = Object.entries(WAGE_BASES).map(([tax, bases]) => ({
  line: `${tax}Wages`,
  column: `wages.${tax}`,
  bases,
}));

function basesOf({ lines }: Figured['check'], tax: TaxCategory): Money[] {
  return lines.filter(({ category }) => category === tax).map(({ wageBase }) => wageBase);
}

function wageGaps(figured: Figured, { of }: Amounts): Gap[] {
  return WAGE_COLUMNS.flatMap(({ line, column, bases }) => {
    const printed = of[column];
    if (printed === undefined) return [];
    const allowed = bases(figured).map(cents);
    const [expected] = allowed;
    return expected === undefined || allowed.some((each) => Math.abs(each - printed) <= 1)
      ? []
      : { line, printed, expected };
  });
}

export function gapsIn(figured: Figured, amounts: Amounts, asPaid = figured): Gap[] {
  const gaps = [
    ...workersGaps(figured, amounts, asPaid),
    ...employersGaps(figured, amounts),
    ...wageGaps(figured, amounts),
  ];
  for (const { line, cents: printed } of otherStatesTaxes(figured, amounts)) {
    if (!gaps.some((gap) => gap.line === line)) gaps.push({ line, printed, expected: 0 });
  }
  return gaps;
}
