// Some states let two earners on a joint return each go through a single filer's rates.
import type { Dependent } from '../../model/income.ts';
import { excess, type Money, max, min, money, sum, ZERO } from '../../model/money.ts';
import { Worksheet } from '../../model/worksheet.ts';
import type { StateIncomeTax } from '../../tables/schemas/state-return.ts';
import { countChildren } from '../federal/dependents.ts';
import { figureReturn, taxAtRates } from './assess.ts';
import { applyCreditsAndSurtaxes, type FinishedReturn } from './credits-and-surtaxes.ts';
import type { StateFiler } from './filer.ts';
import type { ReturnSoFar } from './lines.ts';
import { figureTaxableIncome } from './taxable-income.ts';

export function costOf({ tax, refundable }: FinishedReturn): Money {
  return tax.minus(refundable);
}

/** The joint outcome, or that of figuring the spouses separately if the state allows it and it costs them less. */
export function bestForCouple(tables: StateIncomeTax, joint: FinishedReturn, sheet: Worksheet): FinishedReturn {
  const { filer } = joint;
  if (!tables.twoEarners || filer.earners.length < 2) return joint;
  const { name, method } = sheet.use(tables.twoEarners);
  const together = figureTaxableIncome(tables, filer, new Worksheet());
  const separately =
    method === 'own-returns'
      ? columnsOf(tables, together).flatMap((spouses) => ownReturns(tables, spouses, joint))
      : inColumns(tables, together).map((columns) => withSharedCredits(tables, columns));

  const isBetter = (a: FinishedReturn, b: FinishedReturn): boolean =>
    costOf(a).eq(costOf(b)) ? a.tax.lt(b.tax) : costOf(a).lt(costOf(b));
  const best = separately.reduce((leader, outcome) => (isBetter(outcome, leader) ? outcome : leader), joint);
  if (best === joint) return joint;
  sheet.step(name, best.tax.minus(joint.tax));
  if (!best.refundable.eq(joint.refundable))
    sheet.step(`Refundable credits when ${name.toLowerCase()}`, best.refundable);
  return { ...best, sheet };
}

/** Each spouse as a single filer: both with the standard deduction, and both with their shares of any itemized ones. */
function columnsOf({ twoEarners }: StateIncomeTax, { filer, itemized, ownAgi }: ReturnSoFar): StateFiler[][] {
  const shares = sharesOf(twoEarners?.itemizedBy === 'state-income' ? filer.earners.map(({ total }) => total) : ownAgi);
  const rounded =
    twoEarners?.itemizedBy === 'whole-percent' ? shares.map((share) => share.round(2, 'half-up')) : shares;
  return (itemized.gt(0) ? [false, true] : [false]).map((itemizes) =>
    filer.earners.map((earner, index) => ({
      ...filer,
      status: 'single',
      stateIncome: earner.total,
      earners: [earner],
      taxpayers: [earner],
      dependents: [],
      children: 0,
      column: { itemized: itemizes ? itemized.times(rounded[index] ?? 0) : undefined },
    })),
  );
}

function sharesOf(incomes: readonly Money[]): Money[] {
  const positive = incomes.map((income) => max(income, ZERO));
  const total = sum(positive);
  return positive.map((income) => (total.eq(0) ? money(1).div(incomes.length) : income.div(total)));
}

interface InColumns {
  soFar: ReturnSoFar;
  taxableIncomes: readonly Money[];
}

/** One entry for each way that the couple may divide their deductions. */
function inColumns(tables: StateIncomeTax, together: ReturnSoFar): InColumns[] {
  const { taxableIncome, ownTaxed, sheet } = together;
  const method = tables.twoEarners?.method;
  if (method === 'own-deductions') {
    return columnsOf(tables, together).map((spouses) => {
      const each = spouses.map((spouse) => figureTaxableIncome(tables, spouse, sheet));
      return {
        soFar: { ...together, figured: rulesAddedUp(each) },
        taxableIncomes: each.map((one) => one.taxableIncome),
      };
    });
  }
  // Shared deductions save the most tax on the higher income, until the two incomes are equal.
  const lower =
    method === 'shared-deductions'
      ? max(ownTaxed.reduce(min, taxableIncome.div(2)), ZERO)
      : taxableIncome.times(sharesOf(ownTaxed)[1] ?? 0);
  return [{ soFar: together, taxableIncomes: [excess(taxableIncome, lower), lower] }];
}

function withSharedCredits({ rates }: StateIncomeTax, { soFar, taxableIncomes }: InColumns): FinishedReturn {
  const columns = taxableIncomes.map((taxableIncome) => ({
    taxableIncome,
    tax: taxAtRates(rates, 'single', taxableIncome, soFar.sheet),
  }));
  const tax = sum(columns.map((column) => column.tax));
  return applyCreditsAndSurtaxes({ ...soFar, taxableIncome: sum(taxableIncomes), columns, tax }, rates);
}

/**
 * One outcome for each number of dependents that the spouse with the higher taxable income could claim. The earned
 * income credit is that spouse's, and the credit for care is the other's.
 */
function ownReturns(tables: StateIncomeTax, spouses: readonly StateFiler[], joint: FinishedReturn): FinishedReturn[] {
  const scratch = new Worksheet();
  const taxableOf = (spouse: StateFiler): number =>
    figureTaxableIncome(tables, spouse, scratch).taxableIncome.toNumber();
  const [higher, lower] = spouses.toSorted((a, b) => taxableOf(b) - taxableOf(a));
  if (!higher || !lower) return [];
  const { dependents, federal, federalTables } = joint.filer;
  const noCare = { ...federal, credits: { ...federal.credits, care: { allowed: ZERO, used: ZERO } } };
  const noEarnedIncome = { ...federal, refundable: { ...federal.refundable, earnedIncome: ZERO } };
  const returnOf = (spouse: StateFiler, claimed: readonly Dependent[]): FinishedReturn =>
    figureReturn(tables, { ...spouse, dependents: claimed, children: countChildren(federalTables, claimed) }, scratch);

  return Array.from({ length: dependents.length + 1 }, (_, claimed) => {
    const both = [
      returnOf({ ...higher, federal: noCare }, dependents.slice(0, claimed)),
      returnOf({ ...lower, federal: noEarnedIncome }, dependents.slice(claimed)),
    ];
    const total = (line: 'taxableIncome' | 'taxBeforeCredits' | 'tax' | 'refundable'): Money =>
      sum(both.map((each) => each[line]));
    return {
      ...joint,
      figured: rulesAddedUp(both),
      taxableIncome: total('taxableIncome'),
      taxBeforeCredits: total('taxBeforeCredits'),
      tax: total('tax'),
      refundable: total('refundable'),
    };
  });
}

function rulesAddedUp(returns: readonly ReturnSoFar[]): ReturnSoFar['figured'] {
  const figured: ReturnSoFar['figured'] = new Map();
  for (const [id, { amount, change = ZERO, paid = ZERO }] of returns.flatMap((each) => [...each.figured])) {
    const other = figured.get(id);
    figured.set(id, {
      amount: amount.plus(other?.amount ?? 0),
      change: change.plus(other?.change ?? 0),
      paid: paid.plus(other?.paid ?? 0),
    });
  }
  return figured;
}
