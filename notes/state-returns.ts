// A state's annual return: what it leaves out, and what it assumes about work in two states.
import { type Amount, formatUsd } from '../engine/model/money.ts';
import { note, sentences } from './note.ts';

interface OfState {
  state: string;
}

export const lowIncomeTableCostsMore = note(
  'LOW_INCOME_TABLE_COSTS_MORE',
  ({ tax, saving }: { tax: string; saving: Amount }) =>
    `${tax} is from the low-income table, which gives the lower tax before credits. After credits, the regular rates would give ${formatUsd(saving)} less.`,
);

export const unconfirmedMethod = note(
  'DOUBTFUL_FIGURE',
  ({ state, method }: OfState & { method: string }) =>
    `This answer assumes that ${state} follows the usual rule, which no source confirms: ${method.toLowerCase()}.`,
);

export const stateCreditNeedsFact = note(
  'STATE_CREDIT_NEEDS_FACTS',
  ({ credit, needs }: { credit: string; needs: string }) =>
    `${credit} is not counted, because it depends on ${needs}. A household like this one may qualify.`,
);

export const youngerChildrenWorthMore = note(
  'CHILD_AGES_ASSUMED',
  ({ state, age, young, saving }: OfState & { age: number; young: number; saving: Amount }, terms) => {
    // A single job's estimate takes only a count of children.
    const household = !terms.isPerson && terms.tool('calculate_household');
    return sentences(
      `The children are assumed to be ${age} years old. At age ${young}, they would save ${formatUsd(saving)} more on the ${state} return.`,
      terms.has('dependents') &&
        `Give their ages in ${terms.name('dependents')}${household ? `, which ${household} takes` : ''}.`,
    );
  },
);

export const privatePension = note(
  'PRIVATE_PENSION_ASSUMED',
  ({ state }: OfState) =>
    `Pensions are assumed to come from a private employer's plan. ${state} may tax less of a government or military pension.`,
);

export const jointInterestOwner = note(
  'INTEREST_OWNER_ASSUMED',
  ({ state }: OfState, { name }) =>
    `The interest is assumed to belong to the spouse with more income. The tax in ${state} can depend on whose it is, so if it is shared, list each spouse's part as their own income in place of ${name('interestIncome')}.`,
);

export const stateNeedsAge = note(
  'STATE_RULES_NEED_AGE',
  ({ state }: OfState, { name }) =>
    `${state} has tax breaks for older people, which need an age and were not applied. Set ${name('age')} for each person with retirement income.`,
);

export const stateNeedsItems = note(
  'STATE_RULES_LEFT_OUT',
  ({ state }: OfState, { name }) =>
    `${state} allows only some of the federal itemized deductions, and only their total was given, so its tax may be off. List each expense by kind in place of ${name('itemizedDeductions')}.`,
);

const federalOnly = (pay: string, { state }: OfState): string =>
  `The ${pay} deduction is applied to federal income tax only. ${state} may allow one too, which would lower its tax.`;

export const tipsFederalOnly = note('TIPS_FEDERAL_ONLY', (params: OfState) => federalOnly('tips', params));

export const overtimeFederalOnly = note('OVERTIME_FEDERAL_ONLY', (params: OfState) => federalOnly('overtime', params));

/** What a household has that a state may tax in its own way. */
export interface UncoveredFacts {
  /** The age that one of them has reached. */
  seniorAge?: number | undefined;
  otherDependents?: boolean | undefined;
  itemizes?: boolean | undefined;
  spouseItemizes?: boolean | undefined;
  /** The names of their kinds of income other than wages. */
  income: readonly string[];
  nonresidentAlien?: boolean | undefined;
  survivingSpouse?: boolean | undefined;
  claimedAsDependent?: boolean | undefined;
  noSsn?: boolean | undefined;
  separateReturn?: boolean | undefined;
  separateDeductions?: boolean | undefined;
}

export function isAnyUncovered(facts: UncoveredFacts): boolean {
  for (const name in facts) {
    const fact = facts[name as keyof UncoveredFacts];
    if (Array.isArray(fact) ? fact.length > 0 : fact) return true;
  }
  return false;
}

export const stateRulesLeftOut = note('STATE_RULES_LEFT_OUT', ({ state, ...facts }: OfState & UncoveredFacts) => {
  const topics = [
    facts.seniorAge && `people aged ${facts.seniorAge} or more`,
    facts.otherDependents && 'dependents other than children',
    facts.itemizes && 'itemized deductions',
    ...facts.income.map((name) => name.toLowerCase()),
    facts.nonresidentAlien && 'nonresident aliens',
    facts.spouseItemizes && 'someone whose spouse itemizes',
    facts.survivingSpouse && 'surviving spouses (who are figured as heads of household here)',
    facts.claimedAsDependent && 'someone who is claimed as a dependent',
    facts.noSsn && 'credits without a Social Security number',
    facts.separateReturn && 'credits and retirement income on a separate return',
    facts.separateDeductions && 'limits on deductions that spouses who file separately must share',
  ].filter(Boolean);
  return `Any state or local rules in ${state} for ${topics.join(' and for ')} are left out, and could change the tax.`;
});

export const communityProperty = note(
  'COMMUNITY_PROPERTY',
  ({ state, canSplit }: OfState & { canSplit: boolean }, { name, tool, isPerson }) =>
    sentences(
      `${state} is a community property state, where spouses who file separately generally each report half of the couple's earnings. This return has only the filer's own earnings, so the real tax can be quite different.`,
      canSplit &&
        tool('calculate_household') &&
        `To split them, ${isPerson ? '' : `use ${tool('calculate_household')} and `}set ${name('spouseIncome')}.`,
    ),
);

export const communityIncomeSplit = note(
  'COMMUNITY_INCOME_SPLIT',
  ({ own, spouses, reported }: Record<'own' | 'spouses' | 'reported', Amount>) =>
    `Under community property law, this return reports ${formatUsd(reported)}: half of the filer's earnings of ${formatUsd(own)}, plus half of the spouse's ${formatUsd(spouses)}. It also counts half of the income tax withheld from both. Other income and expenses are assumed to be the filer's own share. Gross and net income count the filer's own pay.`,
);

export const spouseEarnedNothing = note(
  'COMMUNITY_PROPERTY',
  (_, { name }) =>
    `The spouse's income is given as 0, so only half of the filer's earnings are taxed on this return. The spouse owes tax on the other half. Correct ${name('spouseIncome')} if the spouse had earnings.`,
);

export const communityWagesElsewhere = note(
  'COMMUNITY_PROPERTY',
  ({ state }: OfState) =>
    `The wages earned in ${state} are not split between the spouses on its return, so its tax and any credit for that tax may be off.`,
);

export const spouseIncomeNotSplit = note(
  'SPOUSE_INCOME_NOT_SPLIT',
  ({ state }: OfState, { name }) =>
    `Ignored ${name('spouseIncome')}, because ${state} is not a community property state. Income is split only for a household that lives in one all year.`,
);

export const stateCreditsLeftOut = note(
  'STATE_CREDITS_LEFT_OUT',
  ({ state, forChildren }: OfState & { forChildren: boolean }) =>
    `The refundable credits that ${state} pays to ${forChildren ? 'families with children' : 'low earners'} are left out, and may apply.`,
);

export const reciprocityOnReturn = note(
  'RECIPROCITY_ASSUMED',
  ({ work, home, conditions }: { work: string; home: string; conditions: readonly string[] }) =>
    sentences(`${work} does not tax the wages of residents of ${home}. Their home state taxes them.`, ...conditions),
);

export const remoteCreditUncertain = note(
  'REMOTE_CREDIT_UNCERTAIN',
  ({ home, office }: { home: string; office: string }) =>
    `This answer assumes that ${home} gives a credit for the tax that ${office} charges on remote work. It may refuse, because the work was not done in ${office}.`,
);
