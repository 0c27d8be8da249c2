// The yearly and monthly limits on deductions.
import { type Amount, formatUsd } from '../engine/model/money.ts';
import { note, sentences } from './note.ts';

interface LimitReached {
  deduction: string;
  limit: Amount;
  per: 'year' | 'month';
  /** The part over the limit is still deducted, after tax. */
  restAfterTax?: boolean | undefined;
  /** The limit has a catch-up, and no age was given. */
  mayCatchUp: boolean;
  /** What the tables add about this limit. */
  advice?: string | undefined;
}

function limitReached<Code extends string>(code: Code): ReturnType<typeof note<Code, LimitReached>> {
  return note(code, ({ deduction, limit, per, restAfterTax, mayCatchUp, advice }: LimitReached, { name }) =>
    sentences(
      `${deduction} stops at the ${per}'s limit of ${formatUsd(limit)}, and the rest ${restAfterTax ? 'is deducted after tax' : 'stays in taxable pay'}.`,
      advice,
      mayCatchUp && `Set ${name('age')} if a catch-up applies.`,
    ),
  );
}

export const retirementLimitReached = limitReached('RETIREMENT_LIMIT');
export const hsaLimitReached = limitReached('HSA_LIMIT');
export const deductionLimitReached = limitReached('DEDUCTION_LIMIT');

export const monthlyLimitAhead = note(
  'DEDUCTION_LIMIT',
  ({ deduction, limit }: { deduction: string; limit: Amount }, { name, has }) =>
    sentences(
      `${deduction} will pass the month's limit of ${formatUsd(limit)} on a later check. This is assumed to be the month's first check.`,
      has('ytd.thisMonth') && `If it is not, set ${name('ytd.thisMonth')} to what has been deducted this month.`,
    ),
);

export const selfOnlyCoverageAssumed = note(
  'HSA_COVERAGE',
  ({ familyLimit }: { familyLimit: Amount }, { name, value }) =>
    `The health plan is assumed to be self-only, since the return has one person and no dependents. If it covers anyone else, set ${name('hsaCoverage')} to ${value('hsaCoverage', 'family')}; the HSA limit is then ${formatUsd(familyLimit)}.`,
);

export const familyCoverageAssumed = note(
  'HSA_COVERAGE',
  ({ selfOnlyLimit }: { selfOnlyLimit: Amount }, { name, value }) =>
    `The health plan is assumed to cover a family. The year's HSA contributions would pass the self-only limit of ${formatUsd(selfOnlyLimit)}, so set ${name('hsaCoverage')} to ${value('hsaCoverage', 'self')} if it covers only the worker.`,
);

export const employerHsaCounted = note(
  'EMPLOYER_HSA',
  ({ amount }: { amount: Amount }) =>
    `The employer's ${formatUsd(amount)} counts toward the year's HSA limit, and is not taxed.`,
);

export const employerHsaOverLimit = note(
  'HSA_LIMIT',
  ({ limit }: { limit: Amount }, { name }) =>
    `${name('employerHsaAnnual')} is above the year's HSA limit of ${formatUsd(limit)}. The excess is taxable unless it is paid back, and is not counted here. If it is kept, add it to ${name('earnings')} as a fringe benefit.`,
);

export const employerHsaTaxedByState = note(
  'DOUBTFUL_FIGURE',
  ({ state }: { state: string }) =>
    `${state} taxes HSA contributions, and probably the employer's too. No source confirms that, so the employer's are not added to state wages here.`,
);

interface RothCatchUp {
  pretaxLimit: Amount;
  wagesAbove: Amount;
  /** This year's pay stood in for last year's. */
  isAssumed: boolean;
}

export const catchUpIsRoth = note(
  'ROTH_CATCH_UP',
  ({ pretaxLimit, wagesAbove, isAssumed }: RothCatchUp, { name, has }) =>
    sentences(
      `Pre-tax contributions stop at ${formatUsd(pretaxLimit)}. The catch-up must be Roth, and is taxed, because last year's wages from this employer were above ${formatUsd(wagesAbove)}.`,
      isAssumed && "Those wages are assumed to be the same as this year's.",
      isAssumed &&
        has('lastYearWages') &&
        `If they were lower, or the job is new, set ${name('lastYearWages')} to box 3 of last year's Form W-2.`,
    ),
);

export const newHiresCatchUpIsPretax = note(
  'ROTH_CATCH_UP',
  ({ wagesAbove }: Pick<RothCatchUp, 'wagesAbove'>, { name }) =>
    `The catch-up is pre-tax, because ${name('lastYearWages')} is 0. It must be Roth if this employer paid more than ${formatUsd(wagesAbove)} last year.`,
);
