// Workers with rules of their own, and withholding that the caller states in dollars.
import type { WorkerType } from '../engine/model/job.ts';
import { type Amount, formatUsd } from '../engine/model/money.ts';
import { exemptIf } from './exemptions.ts';
import { note, problem, sentences } from './note.ts';

export const activeDutyTaxedAtHome = note('ACTIVE_DUTY', ({ home }: { home: string }, { name }) =>
  sentences(
    `The service member's legal residence is ${home}, the only state that may tax military pay. If it is another state, set ${name('homeStateSlug')}.`,
    'Regular pay is basic pay, and none of it was earned in a combat zone.',
  ),
);

export const activeDutyConditionAssumed = note(
  'ACTIVE_DUTY_EXEMPTION',
  ({ state, provided }: { state: string; provided: string }) =>
    `${state} exempts active-duty pay earned outside the state only if ${provided}, which this answer assumes.`,
);

export const activeDutyExemptionNotCounted = note(
  'ACTIVE_DUTY_EXEMPTION',
  ({ state, notCounted }: { state: string; notCounted: string }) =>
    `${state} is assumed to tax all of the military pay. ${notCounted}`,
);

export const militarySpouseTaxed = note(
  'MILITARY_SPOUSE',
  ({ station, home }: { station: string; home: string }, { name }) =>
    `The spouse's pay is taxed by ${station} here. A spouse who is there only to be with the service member can keep ${home} as the legal residence and owe ${station} nothing. If so, set that job's ${name('stateSlug')} to ${home}.`,
);

export const ministerPaysOwnTax = note('MINISTER', ({ hasW4 }: { hasW4: boolean }, { name, value, has }) =>
  sentences(
    "A minister's checks have no Social Security or Medicare tax. The return charges self-employment tax instead, on the pay and any housing allowance.",
    has('exemptFrom') &&
      `With an approved Form 4361, add ${value('exemptFrom', 'self-employment-tax')} to ${name('exemptFrom')}.`,
    has('w4') &&
      (hasW4
        ? `Federal income tax is withheld on request, because ${name('w4')} is given. Leave it out if none is withheld.`
        : `Income tax is withheld only on request: set ${name('w4')} or ${name('stateCertificate')} if it is.`),
  ),
);

export const ministerHousing = note(
  'HOUSING_ALLOWANCE',
  () =>
    "All of the housing allowance is spent on the home, and is no more than the home's furnished rental value with utilities. Any excess is taxable: add it to a household's income, as the kind 'other'.",
);

export const allowanceNeedsWorkerType = note(
  'WORKER_TYPE_MISSING',
  ({ name: pay, paidTo }: { name: string; paidTo: readonly WorkerType[] }, { name, value }) =>
    `${pay} is left out of some taxes here, which is right only if ${name('workerType')} is ${paidTo.map((type) => value('workerType', type)).join(' or ')}. Set that, since it changes other taxes too. For any other worker, add the amount to regular pay instead.`,
);

export const ownerPremiumDeductible = note(
  'OWNER_HEALTH',
  () =>
    "The owner's health premium counts as wages for income tax only. An owner of more than 2% can usually deduct it on the return: to count that, add it to a household's expenses, as the kind 'self_employed_health'.",
);

export const studentFromIndia = note('TAX_TREATY', ({ hasExemptions }: { hasExemptions: boolean }, terms) =>
  sentences(
    'Under the treaty with India, a student or business apprentice is a nonresident alien who keeps the standard deduction. The pay itself is not exempt.',
    !hasExemptions &&
      exemptIf(
        'On an F-1 or J-1 visa it is usually exempt from Social Security and Medicare. If it is',
        ['socialSecurity', 'medicare'],
        terms,
      ),
  ),
);

export const withholdingAsStated = note('WITHHELD_AS_STATED', ({ hasEvents }: { hasEvents: boolean }, { name }) =>
  sentences(
    `Every check withholds the amounts in ${name('withheldPerCheck')} from its regular pay, whatever the forms say. Tax on a bonus or the like is added to them.`,
    hasEvents &&
      `Those amounts stop at a new form or a move, but continue after a raise. To change them, set ${name('withheldPerCheck')} in the event.`,
  ),
);

export const statedWithholdingIsZero = note(
  'NOTHING_WITHHELD_PER_CHECK',
  ({ field }: { field: string }, { name }) =>
    `${name(field)} is 0, so the checks withhold none of that tax. If the figure is not known, leave it out.`,
);

export const statedWithoutStateTax = problem(
  ({ amount, state }: { amount: Amount; state: string }, { field }) =>
    `${field} is ${formatUsd(amount)}, but ${state} withholds no income tax; leave out any disability or paid leave deduction`,
);

export const statedAboveCash = problem(
  (_, { field }) => `${field} is more than the check can pay; give what one check withholds, not the year's total`,
);
