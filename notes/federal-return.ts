// The federal return's income, deductions and credits.
import type { ExpenseKind } from '../engine/model/income.ts';
import { type Amount, formatRate, formatUsd, type Money } from '../engine/model/money.ts';
import { note, problem, sentences } from './note.ts';

export const tipsQualify = note(
  'TIPS_QUALIFY',
  () => "The tips are voluntary and earned in an occupation on the Treasury's list, so they are deductible.",
);

export const businessDeductionUncertain = note(
  'BUSINESS_DEDUCTION_UNCERTAIN',
  ({ above }: { above: Amount }) =>
    `Above ${formatUsd(above)} of taxable income, the deduction for business income depends on the kind of business and its payroll. This answer assumes a business that has no employees or property, and is not a professional service.`,
);

export const workingAge = note('WORKING_AGE', ({ from, to }: { from: number; to: number }, { name, has }) =>
  sentences(
    `The filer is aged ${from} to ${to}, as the earned income credit requires.`,
    has('age') && `Set ${name('age')} if not.`,
  ),
);

export const olderChildrenLeftOut = note(
  'OLDER_CHILDREN_LEFT_OUT',
  ({ credit }: { credit: Amount }, { name }) =>
    `The people in ${name('otherDependents')} are not counted for the earned income credit. If they are the filer's children and are under 19, students under 24 or disabled, the credit is ${formatUsd(credit)}.`,
);

export const disabledDependentIsChild = note(
  'DISABLED_DEPENDENT_IS_CHILD',
  () =>
    "For the earned income credit, the disabled dependent is assumed to be the filer's child or sibling, or a descendant of one. A parent would not count.",
);

export const earnedIncomeCreditLost = note(
  'NEEDS_SSN',
  ({ credit }: { credit: Amount }) =>
    `The earned income credit of up to ${formatUsd(credit)} is not allowed, because everyone who files the return must have a Social Security number that is valid for work.`,
);

export const deductionNeedsSsn = note(
  'NEEDS_SSN',
  ({ lost }: { lost: 'tips' | 'overtime' | 'senior' }) =>
    `A person with no Social Security number that is valid for work gets no ${lost} deduction.`,
);

export const childCreditNeedsSsn = note(
  'NEEDS_SSN',
  ({ amount }: { amount: Amount }) =>
    `The child tax credit needs a Social Security number for the filer or the spouse. Each child gets the ${formatUsd(amount)} credit for other dependents instead.`,
);

export const dependentClaimsNobody = note(
  'DEPENDENT_CLAIMS_NOBODY',
  () => 'Someone who can be claimed as a dependent gets no credit for dependents of their own.',
);

export const childInvestmentTaxLeftOut = note(
  'CHILD_INVESTMENT_TAX',
  ({ unearnedAbove, underAge }: { unearnedAbove: Amount; underAge: number }) =>
    `The tax may be too low. A dependent child's unearned income above ${formatUsd(unearnedAbove)} is taxed at the parent's rate on Form 8615, which is not covered. That form also applies to most students under ${underAge}.`,
);

export const lossCarriedForward = note(
  'LOSS_CARRIED_FORWARD',
  ({ kind, loss, allowed }: { kind: 'capital' | 'passive' | 'business'; loss: Money; allowed: Money }) => {
    const what = { capital: 'capital loss', passive: 'loss on rent and passive business', business: 'business loss' };
    return `Of the ${formatUsd(loss)} net ${what[kind]}, ${allowed.eq(0) ? 'none' : formatUsd(allowed)} counts against other income this year. The other ${formatUsd(loss.minus(allowed))} carries forward.`;
  },
);

export const activeInRental = note(
  'ACTIVE_IN_RENTAL',
  (_, { value }) =>
    `The owner takes an active part in the rental, so its loss can offset other income. If not, give it as ${value('kind', 'passive_business')}.`,
);

export const rentIsBusiness = note(
  'RENT_IS_BUSINESS',
  (_, { name, value }) =>
    `The rental is a trade or business, so it counts for the business income deduction. If not, set its ${name('qualifiedBusiness')} to ${value('qualifiedBusiness', false)}.`,
);

export const optionSharesHeld = note(
  'OPTION_SHARES_HELD',
  () =>
    'The shares from the incentive stock options are still held at the end of the year, so the spread counts only for the minimum tax. Any minimum tax on it may come back as a credit in later years.',
);

export const itemizedForMinimumTax = note(
  'ITEMIZED_FOR_MINIMUM_TAX',
  () =>
    'The return itemizes although the standard deduction is larger, because the minimum tax allows no standard deduction and the two taxes together come to less.',
);

export const exceptionAssumed = note(
  'DISTRIBUTION_EXCEPTION',
  ({ beforeAge }: { beforeAge: number }, { value }) =>
    `The IRA distribution was taken before age ${beforeAge}, and an exception to the additional tax is assumed. If none applies, give it as ${value('kind', 'early_distribution')}.`,
);

export const distributionNotEarly = note(
  'DISTRIBUTION_NOT_EARLY',
  ({ age, beforeAge }: { age: number; beforeAge: number }) =>
    `At age ${age} a distribution is not early, so there is no additional tax. That tax applies only before age ${beforeAge}.`,
);

export const noPlanAtWork = note(
  'NO_PLAN_AT_WORK',
  () =>
    'The IRA deduction assumes that a person has no retirement plan at work unless their job has a deduction for one. At this income, a plan that only the employer pays into would lower or end the deduction.',
);

export const hsaEligible = note(
  'HSA_ELIGIBLE',
  ({ coverage }: { coverage: 'self' | 'family' }) =>
    `The HSA deposit was made outside payroll, with ${coverage === 'self' ? 'self-only' : 'family'} high-deductible coverage all year and no Medicare.`,
);

export const selfEmployedHealthQualifies = note(
  'SELF_EMPLOYED_HEALTH',
  () => "The health premiums are for months in which no employer's subsidized plan was open to the household.",
);

export const stateTaxAssumed = note(
  'STATE_TAX_PAID',
  ({ amount, hasContributions }: { amount: Amount; hasContributions: boolean }, { value }) =>
    sentences(
      `Itemized deductions count the ${formatUsd(amount)} of state and local income tax paid during the year.`,
      hasContributions &&
        'That leaves out mandatory state disability, paid leave and unemployment contributions, which can usually be deducted too.',
      `To replace that amount, give the whole total${hasContributions ? ' with them' : ''}, or sales tax instead, as the expense ${value('kind', 'state_local_tax')}.`,
    ),
);

export const stateTaxWorthItemizing = note(
  'ITEMIZING_NOT_TRIED',
  ({ paid, standard }: { paid: Amount; standard: Amount }, { has, value }) =>
    sentences(
      `The return does not itemize, but would owe less if it did: the ${formatUsd(paid)} of state and local income tax that is paid during the year is more than the standard deduction of ${formatUsd(standard)}.`,
      has('expenses') && `To itemize, add that amount as the expense ${value('kind', 'state_local_tax')}.`,
    ),
);

export const mortgageWithinLimit = note(
  'MORTGAGE_WITHIN_LIMIT',
  ({ debt }: { debt: Amount }) =>
    `The mortgage is at most ${formatUsd(debt)}, and was used to buy, build or improve a home. If not, give only the deductible interest.`,
);

export const giftsCarriedForward = note(
  'GIFTS_OVER_LIMIT',
  ({ given, allowed }: { given: Amount; allowed: Amount }) =>
    `Of ${formatUsd(given)} given to charity, only ${formatUsd(allowed)} can be itemized this year, because the deduction is limited to a share of income.`,
);

export const carLoanQualifies = note(
  'CAR_LOAN_QUALIFIES',
  () => 'The car loan was taken out after 2024, for a new vehicle for personal use that was assembled in the US.',
);

export const studentQualifies = note(
  'STUDENT_QUALIFIES',
  (_, { value }) =>
    `Each item of tuition is for one student who is enrolled at least half time in the first four years of college. For any other student, use ${value('kind', 'continuing_education')}.`,
);

export const youngFilerSupportsSelf = note(
  'FILER_SUPPORTS_SELF',
  ({ refundable }: { refundable: Amount }) =>
    `${formatUsd(refundable)} of the education credit is counted as refundable. At this age, that usually requires the filer's own earnings to cover at least half of their support.`,
);

export const careForAssumedAges = note(
  'CHILDREN_AGES',
  ({ underAge }: { underAge: number }, { name }) =>
    `The care credit assumes that every child is under ${underAge}. If one is not, give their ages in ${name('dependents')}.`,
);

export const careNeedsDependent = problem(
  ({ underAge }: { underAge: number }, { field, name }) =>
    `${field} is for dependent care, but nobody qualifies; list a child under ${underAge} or a disabled dependent in ${name('dependents')}, or leave the expense out`,
);

export const careBenefitsMayBeTaxed = note(
  'CARE_BENEFITS_MAY_BE_TAXED',
  ({ benefits }: { benefits: Amount }) =>
    `The ${formatUsd(benefits)} of dependent care benefits is counted as untaxed, but one spouse has no earnings. Unless that spouse is a full-time student or disabled, the return must add it to wages, and the tax is higher.`,
);

export const otherCreditAsGiven = note(
  'OTHER_CREDIT',
  () => 'The other credit is allowed as given. It is not refundable, and comes off the tax before every other credit.',
);

export const creditExceedsTax = note(
  'CREDIT_EXCEEDS_TAX',
  ({ kind, allowed, used }: { kind: ExpenseKind; allowed: Money; used: Money }) => {
    const credits: Partial<Record<ExpenseKind, string>> = {
      dependent_care: 'The care credit',
      tuition: 'The non-refundable education credit',
      adoption: 'The non-refundable adoption credit',
    };
    return `${credits[kind] ?? 'The other credit'} is ${formatUsd(allowed)}, but it can only offset income tax, and ${used.eq(0) ? 'no tax' : `only ${formatUsd(used)} of tax`} is left to offset.`;
  },
);

export const expenseOverLimit = note(
  'EXPENSE_OVER_LIMIT',
  ({ kind, expense, paid, limit }: { kind: ExpenseKind; expense: string; paid: Money; limit: Money }) =>
    sentences(
      `${expense}: of ${formatUsd(paid)}, ${limit.eq(0) ? 'none' : `only ${formatUsd(limit)}`} is within this person's limit for the year.`,
      kind === 'hsa' && 'Deposits through payroll and by an employer use up the same limit.',
      (kind === 'ira' || kind === 'educator') && "List each spouse's own amount under that spouse.",
      (kind === 'ira' || kind === 'hsa') && 'Any tax on an excess deposit is left out.',
    ),
);

/** Why an expense lowers no tax. */
export type NoBenefit =
  | { reason: 'separate' | 'dependent' | 'nonresident-alien' | 'no-profit' | 'no-compensation'; endsAt?: Amount }
  | { reason: 'income' | 'plan-at-work'; endsAt: Amount }
  | { reason: 'under-floor'; floor: Amount; share: number }
  | { reason: 'standard-is-larger'; total: Amount; standard: Amount; gifts: Money }
  | { reason: 'no-earnings'; isJoint: boolean }
  | { reason: 'care-benefits'; benefits: Amount; costs: Amount };

function because(why: NoBenefit): string {
  switch (why.reason) {
    case 'separate':
      return 'a separate return cannot claim it';
    case 'dependent':
      return 'someone who can be claimed as a dependent cannot claim it';
    case 'nonresident-alien':
      return 'a nonresident alien cannot claim it';
    case 'no-profit':
      return "it is limited to this person's profit from self-employment, and none is left";
    case 'no-compensation':
      return 'it is limited to wages and profit from self-employment, and none is left';
    case 'income':
      return `it is phased out completely above ${formatUsd(why.endsAt)} of income`;
    case 'plan-at-work':
      return `with a retirement plan at work, the deduction ends at ${formatUsd(why.endsAt)} of income`;
    case 'under-floor':
      return `only the part above ${formatUsd(why.floor)}, which is ${formatRate(why.share)} of adjusted gross income, can be itemized`;
    case 'standard-is-larger': {
      const gifts = why.gifts.gt(0) ? ` plus ${formatUsd(why.gifts)} for gifts` : '';
      return `itemized deductions come to ${formatUsd(why.total)}, and the standard deduction is ${formatUsd(why.standard)}${gifts}`;
    }
    case 'no-earnings':
      return why.isJoint
        ? 'both spouses must have earnings. The exception for a spouse who is a student or disabled is not covered'
        : 'the filer must have earnings';
    case 'care-benefits':
      return `the ${formatUsd(why.benefits)} of dependent care benefits at work uses up the ${formatUsd(why.costs)} of costs that qualify for the credit`;
  }
}

export const expenseGivesNoBenefit = note(
  'EXPENSE_GIVES_NO_BENEFIT',
  ({ expenses, why }: { expenses: readonly string[]; why: NoBenefit }) =>
    `${expenses.join(', ')}: no federal tax is saved, because ${because(why)}.`,
);

export const lineNumbersProvisional = note(
  'LINE_NUMBERS',
  () => "The line numbers are from draft and earlier forms, and may differ on the year's final forms.",
);

export const survivorNeedsChild = note(
  'SURVIVOR_NEEDS_CHILD',
  (_, { name, value }) =>
    `A surviving spouse can use that status only while keeping a home for a child, and no dependent is listed. Add the child to ${name('dependents')}, or set ${name('filingStatus')} to ${value('filingStatus', 'single')}.`,
);

export const survivorQualifies = note(
  'SURVIVING_SPOUSE',
  () => 'The spouse died in one of the two years before this one, and the filer has not remarried.',
);

export const businessDoesNotQualify = note(
  'BUSINESS_NOT_QUALIFIED',
  ({ amount }: { amount: Amount }, { name, value }) =>
    `${formatUsd(amount)} of rent or business income gets no business income deduction, because its ${name('qualifiedBusiness')} is ${value('qualifiedBusiness', false)}. Most such income does qualify.`,
);
