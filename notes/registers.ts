// What reconciling a register says: why a check differs, and what its forms rest on.
import { quote } from '../engine/model/errors.ts';
import { type Amount, formatRate, formatUsd } from '../engine/model/money.ts';
import { Note, note, problem, sentences } from './note.ts';

export const notAnAmount = problem(
  ({ text }: { text: string }, { field }) => `${field} holds ${quote(text)}, which is not an amount such as 1234.50`,
);

export const limitPassed = note(
  'LIMIT_PASSED',
  ({ deduction, limit, per, mayCatchUp }: { deduction: string; limit: Amount; per: string; mayCatchUp: boolean }) =>
    sentences(
      `${deduction}: the deduction continued past its limit of ${formatUsd(limit)} a ${per}.`,
      mayCatchUp && 'If the worker is old enough for a catch-up, add a column Age or Date of birth.',
    ),
);

export const catchUpNotRoth = note(
  'CATCH_UP_NOT_ROTH',
  ({ deduction, limit }: { deduction: string; limit: Amount }, { name }) =>
    `${deduction}: the catch-up above ${formatUsd(limit)} was taken before tax, but at this worker's pay it must be Roth. If last year's pay was lower, add a column ${name('lastYearWages')}.`,
);

export const capMissed = note('CAP_MISSED', ({ tax, cap }: { tax: string; cap: number | undefined }) =>
  cap === undefined
    ? `${tax} went on after the year's maximum was reached.`
    : `${tax} went on after the year's wages passed its wage base of ${formatUsd(cap)}.`,
);

export const lastYearsWageBase = note(
  'LAST_YEARS_WAGE_BASE',
  ({ used, right }: { used: number; right: number }) =>
    `Social Security stopped at last year's wage base of ${formatUsd(used)}. This year's is ${formatUsd(right)}.`,
);

export const additionalMedicareMissed = note(
  'ADDITIONAL_MEDICARE_MISSED',
  ({ rate, withheldAbove }: { rate: number; withheldAbove: number }) =>
    `The additional Medicare tax of ${formatRate(rate)} was not withheld after the year's wages passed ${formatUsd(withheldAbove)}.`,
);

export const additionalMedicareMatched = note(
  'ADDITIONAL_MEDICARE_MATCHED',
  () => 'The employer matched the additional Medicare tax, which only the worker pays.',
);

interface Treatment {
  deductions: readonly string[];
  tax: string;
  /** No source confirms how the tables treat it. */
  isUnconfirmed: boolean;
}

const UNCONFIRMED = 'Payroll may be right, since no source confirms the rule that the tables use. Ask the state.';

export const deductionLeftOutOfWages = note(
  'DEDUCTION_LEFT_OUT_OF_WAGES',
  ({ deductions, tax, isUnconfirmed }: Treatment) =>
    sentences(
      `${deductions.join(' and ')}: ${isUnconfirmed ? '' : 'wrongly '}left out of the wages for ${tax}.`,
      isUnconfirmed && UNCONFIRMED,
    ),
);

export const deductionLeftInWages = note('DEDUCTION_LEFT_IN_WAGES', ({ deductions, tax, isUnconfirmed }: Treatment) =>
  sentences(
    `${deductions.join(' and ')}: ${isUnconfirmed ? '' : 'wrongly '}left in the wages for ${tax}, as if deducted after tax.`,
    isUnconfirmed && UNCONFIRMED,
  ),
);

export const otherRate = note(
  'WRONG_RATE',
  ({
    tax,
    used,
    right,
    lastYears,
  }: {
    tax: string;
    used: number;
    right: number;
    lastYears: 'yes' | 'no' | 'perhaps';
  }) =>
    sentences(
      `${tax} was figured at ${lastYears === 'yes' ? "last year's rate of " : ''}${formatRate(used)}, not ${formatRate(right)}.`,
      lastYears === 'perhaps' && "See whether payroll still has last year's rate.",
    ),
);

export const columnNotUnderstood = note(
  'COLUMN_NOT_UNDERSTOOD',
  ({ headings, mappings }: Record<'headings' | 'mappings', readonly string[]>, { isPerson }) =>
    `This may be no error: ${headings.map(quote).join(' and ')} could not be understood, and the line matches with ${mappings.join(isPerson ? ' and ' : ' ')}.`,
);

export const otherStatePrinted = note(
  'OTHER_STATE',
  ({ printed, given }: Record<'printed' | 'given', string>) =>
    `The register has tax for ${printed}, but the work state is given as ${given}. If the worker moved, add a row with an Effective date to the list of workers. If they live in ${printed}, add a column Home state.`,
);

export const bonusNotShown = note(
  'BONUS_NOT_SHOWN',
  ({ isWholeCheck }: { isWholeCheck: boolean }) =>
    `This may be no error: the tax matches if ${isWholeCheck ? "all of the check's pay" : "the pay above the worker's usual amount"} is a bonus or other supplemental pay. Export the register with a column for it, such as Bonus.`,
);

export const aggregatedWithRegularCheck = note(
  'SUPPLEMENTAL_METHOD',
  () =>
    "This may be no error: the tax matches the aggregate method, which adds this check's supplemental pay to the pay of the regular check before or after it.",
);

/** It keeps the code of the cause that it qualifies. */
export function onlyThisCheck(causes: readonly Note[]): Note {
  return new Note(causes.map(({ code }) => code).join(' + '), causes, (_, terms) =>
    sentences(
      "The worker's earlier and later checks are right, so this one may have been changed by hand. This would explain it:",
      ...causes.map((cause) => cause.in(terms)),
    ),
  );
}

/** It too keeps the code of its cause. */
export function amountOnlyFits(causes: readonly Note[]): Note {
  return new Note(causes.map(({ code }) => code).join(' + '), causes, (_, terms) =>
    sentences(
      'This is only a guess. Its amount was chosen to fit, and no check with different pay confirms it:',
      ...causes.map((cause) => cause.in(terms)),
    ),
  );
}

export const taxWorking = note('UNEXPLAINED', ({ rate, wages }: { rate: number; wages: number }) =>
  wages === 0 ? 'None is due on this check.' : `It should be ${formatRate(rate)} of ${formatUsd(wages)}.`,
);

/** `unread` are the headings that were not understood on any of the worker's checks. */
export const unexplained = note(
  'UNEXPLAINED',
  ({ isNetPay, unread }: { isNetPay: boolean; unread: readonly string[] }) => {
    const footing = isNetPay && 'The row does not add up: its net pay is not its pay less its taxes and deductions.';
    if (unread.length > 0) {
      return sentences(footing, `No cause was found, but ${unread.map(quote).join(' and ')} could not be understood.`);
    }
    return footing
      ? `${footing} The export may lack a column.`
      : 'Nothing in the register explains the difference, so the amount may have been entered by hand.';
  },
);

export const voidedInEarlierQuarter = note(
  'VOID_IN_EARLIER_QUARTER',
  ({ employee, paid, reversed }: { employee: string; paid: string; reversed: string }) =>
    `The check of ${paid} for ${employee} was reversed on ${reversed}, and is left out of its own quarter. If that quarter's Form 941 was filed, it needs a Form 941-X.`,
);

export const repeatedCheck = note(
  'REPEATED_CHECK',
  ({ employee, row, twin, isTwinVoid }: { employee: string; row: number; twin: number; isTwinVoid: boolean }) =>
    `Row ${row}, for ${employee}, has the date and amounts of row ${twin}. ${isTwinVoid ? 'That row is void, so this one is counted as its replacement. Remove it if it is the voided check itself.' : 'Both are counted. Remove one if the check was exported twice.'}`,
);

export const mayBeNamesakes = note(
  'TWO_CHECKS_A_PAYDAY',
  ({ employee, paydays }: { employee: string; paydays: number }) =>
    `${employee} has more than one check on each of ${paydays} paydays, and they are all on one Form W-2. If two workers have that name, add a column Employee ID.`,
);

export const adjustmentNotChecked = note(
  'ADJUSTMENT_NOT_CHECKED',
  ({ employee, row }: { employee: string; row: number }) =>
    `Row ${row}, for ${employee}, has no pay, and is not the reversal of a whole check. It is in the forms as printed, but must be checked by hand.`,
);

export const totalDiffers = note(
  'TOTAL_DIFFERS',
  ({ row, heading, printed, sum }: { row: number; heading: string; printed: number; sum: number }) =>
    `Row ${row} gives a total of ${formatUsd(printed)} for ${quote(heading)}, but its rows add up to ${formatUsd(sum)}. A check may be missing or edited. If the row is a total of something else, remove it.`,
);

export const formsLackRows = note(
  'FORMS_INCOMPLETE',
  ({ count }: { count: number }) =>
    `The forms and the year-to-date totals leave out ${count === 1 ? 'a row' : `${count} rows`} that could not be read.`,
);

export const noWorkersNamed = note(
  'NO_EMPLOYEE_ID',
  () => "The register has no column of ids or names, so each row is read as a different worker's only check.",
);

export const yearIsPartial = note(
  'PART_OF_A_YEAR',
  ({ startsOn, isBroughtForward }: { startsOn: string; isBroughtForward: boolean }, { name }) =>
    sentences(
      `The register starts on ${startsOn}, and the forms hold only its own checks.`,
      !isBroughtForward &&
        `If there were earlier checks, caps and limits need them too: export the whole year, or add a column ${name('ytd.gross')}.`,
    ),
);

export const taxesNotPrinted = note(
  'TAXES_NOT_PRINTED',
  ({ taxes }: { taxes: readonly string[] }) =>
    `Some checks owe a tax that the register does not print: ${taxes.join(', ')}. The forms use the calculated amounts instead.`,
);

export const fractionsTooLarge = note(
  'FRACTIONS_TOO_LARGE',
  (forms: readonly { year: number; quarter: number; line7: number }[]) =>
    `Line 7 of Form 941 is more than rounding explains: ${forms.map(({ year, quarter, line7 }) => `${formatUsd(line7)} in ${year} Q${quarter}`).join(', ')}. Correct the Social Security and Medicare differences before filing.`,
);

export const noUnemploymentPrinted = note(
  'UNEMPLOYMENT_NOT_CHECKED',
  ({ state, year }: { state: string; year: number }) =>
    `The register's first checks of ${year} print no ${state} unemployment tax, so it is not checked. To check it, add a column SUI rate.`,
);

export const unemploymentRatesTaken = note(
  'UNEMPLOYMENT_RATE_ASSUMED',
  (rates: readonly { state: string; year: number; rate: number; isShown: boolean }[]) => {
    const listed = rates.map(
      ({ state, year, rate, isShown }) =>
        `${state} ${formatRate(rate)} in ${year}${isShown ? '' : ' (a guess, since the checks show no rate that the state assigns)'}`,
    );
    return `Unemployment rates are taken from each worker's first check: ${listed.join(', ')}. Compare them with the states' notices, or add a column SUI rate.`;
  },
);

export const certificatesAssumed = note(
  'STATE_CERTIFICATE_ASSUMED',
  (states: readonly string[]) =>
    `For workers in ${states.join(', ')}, the state certificate is assumed to follow the Form W-4's filing status, with no allowances. Where it does not, add columns such as State filing status and State allowances.`,
);

export const earlierPayUnknown = note(
  'EARLIER_PAY_UNKNOWN',
  ({ isThreshold }: { isThreshold: boolean }, { name }) =>
    `This may be no error: pay from before the register starts may have reached ${isThreshold ? 'the threshold of the additional Medicare tax' : "the tax's cap"}. Export the whole year, or add a column ${name('ytd.gross')}.`,
);

export const evensOut = note(
  'EVENS_OUT',
  () => "This evens out the worker's other differences in this line, so the year's total is right.",
);

export const ficaDivided = note(
  'FICA_DIVIDED',
  () =>
    'The column of FICA is taken to hold both Social Security and Medicare. It is divided between them as each check is figured.',
);

export const employerFicaFigured = note(
  'EMPLOYER_FICA_FIGURED',
  () =>
    "The register does not print the employer's Social Security and Medicare, so Form 941 uses the calculated amounts.",
);

export const grossIncludesNoncash = note(
  'GROSS_INCLUDES_NONCASH',
  () =>
    'Gross pay is assumed to include vested shares, imputed pay and reported tips, since the checks match that way.',
);

export const overtimeAtFederalRate = note(
  'OVERTIME_PREMIUM_ASSUMED',
  () => 'For code TT of box 12, all overtime pay is assumed to be what federal law requires, at time and a half.',
);

export const linesLeftAtZero = note(
  'LINES_LEFT_AT_ZERO',
  () => 'A register does not show lines 5f, 8 and 11 of Form 941, or lines 9 and 10 of Form 940, so they are zero.',
);

export const readAs = note('READ_AS', (how: string) => how);
