// What a check's inputs leave unsaid, and what the caller may not have meant by them.

import { type Amount, formatUsd } from '../engine/model/money.ts';
import { exemptIf } from './exemptions.ts';
import { byDefault, note, sentences } from './note.ts';

export const firstCheckOfYear = note('FIRST_CHECK', (_, terms) =>
  byDefault("Yearly caps start from zero, as on the year's first check", 'ytd', terms),
);

export const totalsLookLikeLastYear = note(
  'YTD_LAST_YEAR',
  (check: { earned: Amount; payDate: string; socialSecurity: Amount; medicare: Amount }, { name }) =>
    `The year-to-date totals look like last year's: ${formatUsd(check.earned)} is far more than these checks could have paid by ${check.payDate}. Caps start again each January. If they are last year's, leave ${name('ytd')} out: Social Security is then ${formatUsd(check.socialSecurity)} and Medicare ${formatUsd(check.medicare)}.`,
);

export const capsLikelyReached = note(
  'YTD_NOT_GIVEN',
  ({ payDate, caps }: { payDate: string; caps: readonly string[] }, { name }) =>
    `These figures may be wrong, because the same pay since January would reach ${caps.length > 1 ? 'these caps' : 'this cap'} by ${payDate}: ${caps.join(', ')}. Unless the job or the deduction is new, fill in ${name('ytd')} from the last pay stub.`,
);

export const plainW4Assumed = note('W4_ASSUMED', (_, terms) =>
  byDefault('Form W-4 has only the filing status', 'w4', terms),
);

export const livesInWorkState = note('LIVES_IN_WORK_STATE', (_, terms) =>
  byDefault('The worker lives in the state of work', 'homeStateSlug', terms),
);

export const noTaxTreaty = note('NO_TAX_TREATY', ({ hasExemptions }: { hasExemptions: boolean }, terms) =>
  sentences(
    'No tax treaty exempts any of the pay.',
    !hasExemptions &&
      exemptIf(
        'On an F-1, J-1, M-1 or Q-1 visa, the pay is usually exempt from Social Security and Medicare. If it is',
        ['socialSecurity', 'medicare'],
        terms,
      ),
  ),
);

export const nonresidentAlienW4 = note(
  'NONRESIDENT_ALIEN_W4',
  () =>
    'A nonresident alien must usually file Form W-4 as single, and cannot claim exemption. The form is applied as given.',
);

export const periodEndFarFromPayDate = note(
  'PERIOD_END_FAR',
  (_, { name }) => `${name('periodEnd')} is more than a month from ${name('payDate')}. Check both dates.`,
);

export const extraWithholdingWhileExempt = note(
  'W4_EXEMPT',
  () => 'The Form W-4 claims exemption, so its extra withholding is not taken.',
);

export const creditsLookLikeCount = note(
  'W4_CREDITS',
  (_, { name }) =>
    `${name('w4.dependentCredits')} is read as the dollar total on Step 3, not as a number of dependents.`,
);

export const oldW4HasNoHeadOfHousehold = note(
  'W4_BEFORE_2020',
  (_, { name }) =>
    `A Form W-4 from before 2020 has no head of household status, so the single rates apply. Leave out ${name('w4.allowances')} for a newer form.`,
);

export const aggregatedBonusAlone = note(
  'BONUS_ALONE',
  () =>
    "The aggregate method adds a bonus to regular pay, and none was given, so the bonus is taxed as if it were a whole period's pay. Give the regular pay too.",
);

export const fewWorkweeks = note(
  'FEW_WORKWEEKS',
  ({ given, weeks, frequency }: { given: number; weeks: number; frequency: string }, { name }) =>
    `${name('workweeks')} covers ${given} of the ${weeks} whole weeks in this ${frequency} period. The other weeks are counted as unpaid.`,
);

export const hoursBesideWorkweeks = note(
  'HOURS_IGNORED',
  (_, { name }) => `${name('hoursPerWeek')} is not used, since ${name('workweeks')} gives the hours.`,
);
