// The federal return line by line: Form 1040, then the lines of its schedules that have an amount.

import { lineNumbersProvisional } from '../../../notes/federal-return.ts';
import type { IncomeKind } from '../../model/income.ts';
import { type Amount, dollars, excess, type Money, money, sum, totalAmount, ZERO } from '../../model/money.ts';
import type { Group } from '../../model/table-group.ts';
import { FEDERAL } from '../../model/tax-lines.ts';
import type { Worksheet } from '../../model/worksheet.ts';
import { ADDITIONAL_MEDICARE } from '../../paycheck/federal/fica.ts';
import type { FederalIncomeTaxTables } from '../../tables/schemas/federal-return.ts';
import { CREDIT_NAMES, REFUNDABLE_CREDIT_NAMES } from '../credits-claimed.ts';
import type { Returns } from '../file-returns.ts';
import type { Household } from '../household.ts';
import { amountOfKinds, incomeOf } from '../other-income.ts';
import { federalPayments } from '../payments.ts';
import type { ReturnByLine, ReturnLine } from '../return-lines.ts';
import type { AdjustmentKind } from './adjustments.ts';
import type { FederalBalance } from './estimated-tax.ts';
import type { FederalReturn } from './federal-return.ts';
import { FEDERAL_LINE_IDS } from './other-taxes.ts';

type Row = readonly [id: string, name: string, amount: Amount, group?: Group | undefined];

/** These are listed even at zero. */
const TOTALS = new Set([
  'total-income',
  'adjusted-gross-income',
  'standard-or-itemized',
  'taxable-income',
  'tax',
  'tax-after-credits',
  'total-tax',
  'withheld',
  'total-payments',
]);

interface Filed extends Pick<FederalBalance, 'withheld'> {
  household: Household;
  returns: Returns;
  penalty: number;
}

export function form1040(tables: FederalIncomeTaxTables, filed: Filed, sheet: Worksheet): ReturnByLine {
  const { federal } = filed.returns;
  const { formLines } = tables;
  const rows = [
    ...incomeRows(tables, filed),
    ...deductionRows(tables, federal),
    ...taxRows(tables, filed),
    ...schedule1Rows(tables, federal),
    ...scheduleARows(tables, federal),
    ...otherScheduleRows(tables, filed.returns),
  ];
  const lines = rows
    .filter(([id, , amount]) => TOTALS.has(id) || dollars(money(amount)) !== 0)
    .map(([id, name, amount, figures]): ReturnLine => {
      const line = formLines?.lines[id];
      const group = figures && !money(amount).eq(0) ? sheet.cite(figures) : undefined;
      return { id, ...(line && { line }), name, amount: dollars(money(amount)), ...(group && { group }) };
    });
  if (formLines) sheet.cite(formLines);
  if (formLines && formLines.evidence.status !== 'published') sheet.assume(lineNumbersProvisional());
  return { jurisdiction: FEDERAL, form: 'Form 1040', lines };
}

function incomeRows(tables: FederalIncomeTaxTables, { household: { people }, returns: { federal } }: Filed): Row[] {
  const { income, adjustments } = federal;
  const taxed = (...kinds: IncomeKind[]): Money => amountOfKinds(income.items, ...kinds);
  const onSchedule1 = taxed(
    'self_employment',
    'rental',
    'passive_business',
    'active_business',
    'unemployment',
    'other',
  );
  return [
    ['wages', 'Wages', income.wages],
    ['tax-exempt-interest', 'Tax-exempt interest', incomeOf(tables, people, 'tax-exempt')],
    ['interest', 'Taxable interest', taxed('interest')],
    ['qualified-dividends', 'Qualified dividends', taxed('qualified_dividends')],
    ['dividends', 'Ordinary dividends, the qualified ones included', taxed('qualified_dividends', 'dividends')],
    ['ira-distributions', 'Taxable IRA and early distributions', taxed('ira_distribution', 'early_distribution')],
    ['pensions', 'Taxable pensions and annuities', taxed('pension')],
    ['social-security', 'Social Security benefits', incomeOf(tables, people, 'benefits')],
    [
      'taxable-social-security',
      'Taxable Social Security benefits',
      taxed('social_security'),
      tables.socialSecurityBenefits,
    ],
    ['capital-gain', 'Capital gain or loss', taxed('short_term_gain', 'long_term_gain')],
    ['additional-income', 'Additional income from Schedule 1', onSchedule1],
    ['total-income', 'Total income', income.total],
    ['adjustments', 'Adjustments to income', adjustments.total],
    ['adjusted-gross-income', 'Adjusted gross income', federal.adjustedGrossIncome],
  ];
}

function deductionRows(tables: FederalIncomeTaxTables, { deductions, taxableIncome }: FederalReturn): Row[] {
  const { standard, itemized, gifts, tips, overtime, carLoan, senior, business, total } = deductions;
  return [
    itemized.gt(0)
      ? ['standard-or-itemized', 'Itemized deductions', itemized]
      : ['standard-or-itemized', 'Standard deduction', standard, tables.standardDeduction],
    ['non-itemizer-gifts', 'Gifts deducted without itemizing', gifts, tables.nonItemizerGifts],
    ['additional-deductions', 'Deductions from Schedule 1-A', sum([tips, overtime, carLoan, senior])],
    ['business-deduction', 'Qualified business income deduction', business, tables.businessDeduction],
    ['total-deductions', 'Total deductions', total],
    ['taxable-income', 'Taxable income', taxableIncome],
  ];
}

function taxRows(tables: FederalIncomeTaxTables, { household, returns, withheld, penalty }: Filed): Row[] {
  const { federal, lines, excessSocialSecurity, refundableCredits } = returns;
  const { taxBeforeCredits, minimumTax, credits, refundable } = federal;
  const allCredits = sum(Object.values(credits).map(({ used }) => used));
  const incomeTax = totalAmount(lines.filter(({ id }) => id === FEDERAL_LINE_IDS.income));
  const totalTax = totalAmount(
    lines.filter(({ id, category }) => category === 'federal' || id === ADDITIONAL_MEDICARE),
  );
  const estimated = totalAmount(federalPayments(household.estimatedPayments));
  const payments = sum([withheld, estimated, refundableCredits]);
  const rates = household.filingStatus === 'separate' ? tables.separate : tables.rates;
  return [
    ['tax', 'Tax', taxBeforeCredits, rates],
    ['minimum-tax', 'Alternative minimum tax', minimumTax, tables.minimumTax],
    ['tax-before-credits', 'Tax before credits', taxBeforeCredits.plus(minimumTax)],
    ['child-credit', CREDIT_NAMES.child, credits.child.used, tables.childCredit],
    ['other-credits', 'Credits from Schedule 3', allCredits.minus(credits.child.used)],
    ['total-credits', 'Total non-refundable credits', allCredits],
    ['tax-after-credits', 'Tax after those credits', incomeTax],
    ['other-taxes', 'Other taxes from Schedule 2', totalTax.minus(incomeTax)],
    ['total-tax', 'Total tax', totalTax],
    ['withheld', 'Federal income tax withheld', withheld.minus(excessSocialSecurity)],
    ['estimated-payments', 'Estimated tax payments', estimated],
    ['earned-income-credit', REFUNDABLE_CREDIT_NAMES.earnedIncome, refundable.earnedIncome, tables.earnedIncomeCredit],
    ['refundable-child-credit', REFUNDABLE_CREDIT_NAMES.child, refundable.child, tables.refundableChildCredit],
    ['refundable-education-credit', REFUNDABLE_CREDIT_NAMES.education, refundable.education, tables.educationCredits],
    ['refundable-adoption-credit', REFUNDABLE_CREDIT_NAMES.adoption, refundable.adoption, tables.adoptionCredit],
    ['excess-social-security', 'Excess Social Security tax withheld', excessSocialSecurity],
    ['total-payments', 'Total payments', payments],
    ['overpaid', 'Overpaid', excess(payments, totalTax)],
    ['owed', 'Amount owed, before any penalty', excess(totalTax, payments)],
    ['penalty', 'Estimated tax penalty', penalty, tables.underpaymentRates],
  ];
}

function schedule1Rows(tables: FederalIncomeTaxTables, { income, adjustments }: FederalReturn): Row[] {
  const taxed = (...kinds: IncomeKind[]): Money => amountOfKinds(income.items, ...kinds);
  const allowed = (kind: AdjustmentKind): Money => amountOfKinds(adjustments.items, kind);
  return [
    ['business-income', 'Business income or loss', taxed('self_employment')],
    [
      'rent-and-pass-through',
      'Rent, royalties, partnerships and S corporations',
      taxed('rental', 'passive_business', 'active_business'),
    ],
    ['unemployment', 'Unemployment benefits', taxed('unemployment')],
    ['other-income', 'Other income', taxed('other')],
    ['educator', 'Educator expenses', allowed('educator'), tables.educatorDeduction],
    ['hsa', 'HSA deduction', allowed('hsa')],
    [
      'self-employment-tax-deduction',
      'Half of self-employment tax',
      allowed('self_employment_tax'),
      tables.selfEmploymentTax,
    ],
    ['self-employed-plan', 'Self-employed retirement plan', allowed('self_employed_plan')],
    ['self-employed-health', 'Self-employed health insurance', allowed('self_employed_health')],
    ['ira-deduction', 'IRA deduction', allowed('ira'), tables.iraDeduction],
    ['student-loan-interest', 'Student loan interest', allowed('student_loan_interest'), tables.studentLoanDeduction],
    ['other-adjustments', 'Other adjustments', allowed('other_adjustment')],
  ];
}

function scheduleARows(tables: FederalIncomeTaxTables, { deductions: { scheduleA, itemized } }: FederalReturn): Row[] {
  if (!scheduleA || itemized.eq(0)) return [];
  return [
    ['medical', 'Medical costs above the floor', scheduleA.medical, tables.medicalDeduction],
    ['state-and-local-taxes', 'State and local taxes, up to the cap', scheduleA.taxes, tables.stateTaxDeduction],
    ['mortgage-interest', 'Mortgage interest', scheduleA.mortgageInterest],
    ['mortgage-insurance', 'Mortgage insurance', scheduleA.mortgageInsurance, tables.mortgageInsuranceDeduction],
    ['charity', 'Gifts to charity above the floor', scheduleA.charity, tables.charityDeduction],
    ['other-itemized', 'Other itemized deductions', scheduleA.other],
    ['top-bracket-limit', 'Limit in the top bracket', ZERO.minus(scheduleA.topBracketCut), tables.itemizedLimit],
    ['itemized', 'Total itemized deductions', itemized],
  ];
}

/** Schedules 1-A, 2 and 3. */
function otherScheduleRows(
  tables: FederalIncomeTaxTables,
  { federal: { deductions, credits }, lines }: Returns,
): Row[] {
  const tax = (id: string): Money => totalAmount(lines.filter((line) => line.id === id));
  const { selfEmployment, earlyDistribution, investment } = FEDERAL_LINE_IDS;
  return [
    ['tips-deduction', 'Tips deduction', deductions.tips, tables.tipsDeduction],
    ['overtime-deduction', 'Overtime deduction', deductions.overtime, tables.overtimeDeduction],
    ['car-loan-interest', 'Car loan interest deduction', deductions.carLoan, tables.carLoanDeduction],
    ['senior-deduction', 'Senior deduction', deductions.senior, tables.seniorDeduction],
    [selfEmployment, 'Self-employment tax', tax(selfEmployment), tables.selfEmploymentTax],
    [earlyDistribution, 'Additional tax on early distributions', tax(earlyDistribution), tables.earlyDistributionTax],
    [investment, 'Net investment income tax', tax(investment), tables.investmentTax],
    ['additional-medicare', 'Additional Medicare tax', tax(ADDITIONAL_MEDICARE)],
    ['other-credit', CREDIT_NAMES.other, credits.other.used],
    ['care-credit', CREDIT_NAMES.care, credits.care.used, tables.careCredit],
    ['education-credits', CREDIT_NAMES.education, credits.education.used, tables.educationCredits],
    ['savers-credit', CREDIT_NAMES.savers, credits.savers.used, tables.saversCredit],
    ['adoption-credit', CREDIT_NAMES.adoption, credits.adoption.used, tables.adoptionCredit],
    ['elderly-credit', CREDIT_NAMES.elderly, credits.elderly.used, tables.elderlyCredit],
  ];
}
