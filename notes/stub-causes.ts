// Why a printed stub may differ from the expected one, and what a check of a stub does not cover.
import { formatRate, formatUsd } from '../engine/model/money.ts';
import { note } from './note.ts';

interface Dollars {
  amount: number;
}

export const otherFilingStatus = note(
  'FILING_STATUS',
  ({ onFile, given }: { onFile: string; given: string }, { value }) =>
    `The filing status on file is ${value('filingStatus', onFile)}, not ${value('filingStatus', given)}.`,
);

export const w4Exemption = note(
  'W4_EXEMPT',
  ({ isClaimed }: { isClaimed: boolean }) =>
    `The Form W-4 on file ${isClaimed ? 'claims' : 'does not claim'} exemption.`,
);

export const w4SecondJobBox = note(
  'W4_MULTIPLE_JOBS',
  ({ isChecked }: { isChecked: boolean }) =>
    `The Step 2 box, for two jobs, is ${isChecked ? '' : 'not '}checked on the Form W-4 on file.`,
);

export const w4ExtraWithholding = note(
  'W4_EXTRA_WITHHOLDING',
  ({ amount }: Dollars) =>
    `The Form W-4 on file has ${formatUsd(amount)} of extra withholding on each check, in Step 4(c).`,
);

export const w4Dependents = note(
  'W4_DEPENDENTS',
  ({ amount }: Dollars) => `The Form W-4 on file has ${formatUsd(amount)} a year for dependents, in Step 3.`,
);

export const w4OtherIncome = note(
  'W4_OTHER_INCOME',
  ({ amount }: Dollars) => `The Form W-4 on file has ${formatUsd(amount)} a year of other income, in Step 4(a).`,
);

export const w4Deductions = note(
  'W4_DEDUCTIONS',
  ({ amount }: Dollars) => `The Form W-4 on file has ${formatUsd(amount)} a year of deductions, in Step 4(b).`,
);

export const w4Allowances = note(
  'W4_ALLOWANCES',
  ({ count }: { count: number }) =>
    `The Form W-4 on file is from before 2020, with ${count} ${count === 1 ? 'allowance' : 'allowances'}.`,
);

export const w4Blank = note('W4_BLANK', () => 'The Form W-4 on file has no entries but the filing status.');

interface CertificateEntry {
  state: string;
  form: string;
  /** The entry's path in a request. */
  path: string;
  entry: string | number | boolean;
  isDollars: boolean;
}

export const certificateEntry = note(
  'STATE_CERTIFICATE',
  ({ state, form, path, entry, isDollars }: CertificateEntry, { shortName, value }) =>
    `The ${state} certificate on file (${form}) has ${shortName(path)} set to ${isDollars ? formatUsd(Number(entry)) : value(path, entry)}.`,
);

export const noCertificate = note(
  'STATE_CERTIFICATE',
  ({ state }: { state: string }) => `The employer has no ${state} certificate on file.`,
);

export const homeStateWithholding = note(
  'HOME_STATE',
  ({ state, isWithheld }: { state: string; isWithheld: boolean }) =>
    `The employer ${isWithheld ? 'withholds' : 'does not withhold'} for ${state}, the home state.`,
);

export const otherHomeState = note(
  'HOME_STATE',
  ({ state }: { state: string }) => `The employer withholds as for a resident of ${state}.`,
);

export const otherFrequency = note(
  'FREQUENCY',
  ({ onFile, given }: { onFile: string; given: string }) => `The check was figured as ${onFile}, not ${given}.`,
);

export const otherPay = note(
  'PAY',
  ({ amount, given, per }: Dollars & { given: number; per: 'hour' | 'period' | 'year' }) =>
    `The check was figured with regular pay of ${formatUsd(amount)} per ${per}, not ${formatUsd(given)}.`,
);

export const otherHours = note(
  'HOURS',
  ({ hours, given, isOvertime }: { hours: number; given: number; isOvertime: boolean }) =>
    `The check was figured with ${hours} ${isOvertime ? 'overtime' : 'regular'} hours a week, not ${given}.`,
);

export const otherBonus = note('PAY', ({ amount, given }: Dollars & { given: number }) =>
  amount === 0
    ? `The check does not include the bonus of ${formatUsd(given)}.`
    : `The check was figured with a bonus of ${formatUsd(amount)}, not ${formatUsd(given)}.`,
);

export const unlistedBonus = note(
  'UNLISTED_BONUS',
  ({ amount }: Dollars) => `The check includes a bonus of ${formatUsd(amount)}.`,
);

export const unlistedFringeBenefit = note(
  'IMPUTED_PAY',
  ({ amount }: Dollars) => `A fringe benefit of ${formatUsd(amount)} is taxed but not paid in cash.`,
);

export const otherSupplementalMethod = note(
  'SUPPLEMENTAL_METHOD',
  ({ method }: { method: string }) => `The employer used the ${method} method for the supplemental pay.`,
);

export const netBeforeReimbursement = note(
  'NET_BEFORE_REIMBURSEMENT',
  () => 'The printed net pay leaves out the reimbursement.',
);

export const withheldAsNonresidentAlien = note(
  'NONRESIDENT_ALIEN',
  () => 'The employer withholds as for a nonresident alien.',
);

export const exemptFromFica = note(
  'EXEMPT_FROM_TAX',
  () => 'The employer treats this pay as exempt from Social Security and Medicare.',
);

export const exemptFromContributions = note(
  'EXEMPT_FROM_TAX',
  () => "The employer treats this pay as exempt from the state's payroll contributions.",
);

export const noLocalTax = note('LOCAL_TAX', () => 'No local tax was withheld.');

export const localTaxAtRate = note(
  'LOCAL_TAX',
  ({ rate }: { rate: number }, { name }) =>
    `A local tax of ${formatRate(rate)} is withheld. Set ${name('locality')} or ${name('workLocality')} to check it.`,
);

export const localTaxAtOtherRate = note(
  'LOCAL_TAX',
  ({ rate }: { rate: number }) =>
    `The local tax is withheld at ${formatRate(rate)}, so the employer may have another place on file.`,
);

export const localTaxOfHome = note(
  'LOCAL_TAX',
  ({ place }: { place: string }) => `Local tax is withheld as for a resident of ${place}.`,
);

export const localFee = note('LOCAL_TAX', ({ place }: { place: string }) => `${place}'s fee on workers is withheld.`);

export const traditionalPercent = note(
  'PRETAX_RETIREMENT',
  ({ fraction }: { fraction: number }) => `${formatRate(fraction)} of pay goes to a traditional 401(k).`,
);

export const planPercent = note(
  'PRETAX_RETIREMENT',
  ({ fraction, plan }: { fraction: number; plan: string }) => `${plan}s are ${formatRate(fraction)} of pay.`,
);

export const rothPercent = note(
  'AFTER_TAX_DEDUCTION',
  ({ fraction }: { fraction: number }) => `${formatRate(fraction)} of pay goes to a Roth 401(k).`,
);

export const traditionalAmount = note(
  'PRETAX_RETIREMENT',
  ({ amount }: Dollars) => `A further ${formatUsd(amount)} goes to a traditional 401(k) or a similar plan.`,
);

export const healthDeduction = note(
  'PRETAX_BENEFIT',
  ({ amount }: Dollars) =>
    `${formatUsd(amount)} is taken before tax for health insurance or another section 125 benefit.`,
);

export const hsaDeduction = note(
  'PRETAX_HSA',
  ({ amount }: Dollars) => `${formatUsd(amount)} is taken before tax for an HSA.`,
);

export const afterTaxDeduction = note(
  'AFTER_TAX_DEDUCTION',
  ({ amount }: Dollars) => `${formatUsd(amount)} is taken after tax.`,
);

export const rothAndTraditionalSwapped = note(
  'ROTH_OR_TRADITIONAL',
  () => 'The traditional and Roth 401(k) percentages are the other way round.',
);

/** `tax` is a state contribution's name, where the cap is not a federal one. */
export type WageCap = 'socialSecurity' | 'additionalMedicare' | { tax: string };

function nameOf(cap: WageCap): string {
  if (typeof cap === 'object') return `the cap on wages for ${cap.tax}`;
  return cap === 'socialSecurity' ? 'the Social Security wage base' : 'the threshold for additional Medicare tax';
}

export const wageCapReached = note(
  'CAP_REACHED',
  ({ cap, wages, earlierPay }: { cap: WageCap; wages: number; earlierPay: number }) =>
    earlierPay === wages
      ? `Earlier pay this year had reached ${nameOf(cap)}, ${formatUsd(wages)}.`
      : `Earlier pay this year was about ${formatUsd(earlierPay)}, so this check passes ${nameOf(cap)}, ${formatUsd(wages)}.`,
);

export const deferralLimitReached = note(
  'CAP_REACHED',
  ({ amount, limit }: Dollars & { limit: number }) =>
    `${formatUsd(amount)} had gone to the 401(k) this year, so its limit of ${formatUsd(limit)} is reached.`,
);

export const earlierPayNotCounted = note('CAP_MISSED', () => "The employer did not count the year's earlier pay.");

export const earlierTables = note(
  'EARLIER_TABLES',
  ({ date }: { date: string }) => `The employer still uses the tables of ${date}.`,
);

export const lastYearsTables = note(
  'LAST_YEARS_TABLES',
  ({ date }: { date: string }) => `The employer still uses last year's tables, those of ${date}.`,
);

export const linesNotChecked = note(
  'LINES_NOT_CHECKED',
  ({ taxes }: { taxes: readonly string[] }, { name }) =>
    `Some taxes were not checked. To check them, add ${taxes.map((tax) => name(`actual.${tax}`)).join(', ')}.`,
);

export const lastYearNotTried = note(
  'LAST_YEAR_NOT_TRIED',
  ({ year }: { year: number }) =>
    `There are no tables for ${year}, so this check cannot tell whether the employer still uses them.`,
);
