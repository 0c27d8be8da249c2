// The federal earned income credit, with a state's own ages, limits or figures in place of the federal ones.
import type { Money } from '../../model/money.ts';
import { Worksheet } from '../../model/worksheet.ts';
import { expectFigures } from '../../tables/load.ts';
import type { FederalIncomeTaxTables } from '../../tables/schemas/federal-return.ts';
import type { EarnedIncomeTerms } from '../../tables/schemas/state-rule.ts';
import type { FederalFiler } from '../federal/adjusted-gross-income.ts';
import { earnedIncomeCredit, passesEarnedIncomeTests, qualifyingChildren } from '../federal/earned-income-credit.ts';
import { filerOf } from '../federal/filer.ts';
import type { StateFiler } from './filer.ts';

/** An edge that the state's ages leave out is open. */
const ANY_AGE = { from: 0, to: Number.POSITIVE_INFINITY };

export function refiguredEarnedIncomeCredit(filer: StateFiler, terms: EarnedIncomeTerms = {}): Money {
  const { federal, federalTables } = filer;
  // Wider ages matter only to someone with no child, whose age the federal credit may turn away.
  const { from, to } = federalTables.earnedIncomeLimits?.childlessAges ?? ANY_AGE;
  const passesOnAge =
    federal.earnedIncomeChildren > 0 || filer.household.people.some(({ age = from }) => from <= age && age <= to);
  if (passesOnAge && !terms.byChildren && terms.investmentIncomeUpTo === undefined)
    return federal.refundable.earnedIncome;
  const who = federalFilerOf(filer);
  return earnedIncomeCredit(
    withTerms(federalTables, terms),
    who,
    qualifyingChildren(federalTables, who),
    new Worksheet(),
  );
}

export function passesTests(filer: StateFiler, terms: EarnedIncomeTerms = {}): boolean {
  const tables = withTerms(filer.federalTables, terms);
  return passesEarnedIncomeTests(tables, federalFilerOf(filer), filer.federal.earnedIncomeChildren);
}

function federalFilerOf({ household, payrollEarners, federal }: StateFiler): FederalFiler {
  const { income, adjustments, adjustedGrossIncome, earnings } = federal;
  return Object.assign(filerOf(household, payrollEarners), { income, adjustments, adjustedGrossIncome, earnings });
}

const changedTables = new WeakMap<EarnedIncomeTerms, { from: FederalIncomeTaxTables; to: FederalIncomeTaxTables }>();

function withTerms(tables: FederalIncomeTaxTables, terms: EarnedIncomeTerms): FederalIncomeTaxTables {
  const known = changedTables.get(terms);
  if (known?.from === tables) return known.to;
  const limits = expectFigures(tables.earnedIncomeLimits, 'the limits on the earned income credit');
  const { childlessAges: ages, investmentIncomeUpTo = limits.investmentIncomeUpTo, byChildren } = terms;
  const childlessAges = ages ? { from: ages.from ?? ANY_AGE.from, to: ages.to ?? ANY_AGE.to } : limits.childlessAges;
  const rows = tables.earnedIncomeCredit.byChildren.map((row, index) => ({ ...row, ...byChildren?.[index] }));
  const changed = {
    ...tables,
    earnedIncomeLimits: { ...limits, childlessAges, investmentIncomeUpTo },
    earnedIncomeCredit: { ...tables.earnedIncomeCredit, byChildren: rows },
  };
  changedTables.set(terms, { from: tables, to: changed });
  return changed;
}
