// Orders against pay, and what their limits take for granted.
import { type Amount, formatUsd } from '../engine/model/money.ts';
import { note, sentences } from './note.ts';

interface Reduction {
  order: string;
  asked: Amount;
  taken: Amount;
}

function reduced({ order, asked, taken }: Reduction): string {
  return `${order} is cut from ${formatUsd(asked)} to ${formatUsd(taken)}`;
}

export const limitedByLaw = note(
  'GARNISHMENT_LIMITED',
  (params: Reduction) => `${reduced(params)}: the law allows no more from this pay.`,
);

export const limitedByCash = note(
  'GARNISHMENT_LIMITED',
  (params: Reduction) =>
    `${reduced(params)}: the deductions leave no more cash. An employer must pay an order ahead of voluntary deductions, so a real check would lower those instead.`,
);

export const tipsNotGarnished = note(
  'TIPS_NOT_GARNISHED',
  () => 'Tips are not counted as pay that can be garnished. Any tip credit that the employer claims would be.',
);

export const federalSupportLimit = note('SUPPORT_LIMIT', ({ state }: { state: string }, { name, has }) =>
  sentences(
    `Child support is capped at the federal limit. ${state} may have a lower one, which is not in the tables.`,
    has('garnishments.otherFamily') &&
      `Set ${name('garnishments.otherFamily')} if the worker supports another family, and ${name('garnishments.arrears')} if payments are overdue.`,
  ),
);

export const levyStatement = note('LEVY_STATEMENT', ({ dependents }: { dependents: number }, { name, has }) =>
  sentences(
    `The worker's levy statement shows this filing status and ${dependents} ${dependents === 1 ? 'dependent' : 'dependents'}. The deductions and any support order began before the levy.`,
    has('garnishments.dependents') && `Set ${name('garnishments.dependents')} if that count differs.`,
  ),
);

export const creditorLimitUnknown = note(
  'GARNISHMENT_LIMIT_UNKNOWN',
  ({ state }: { state: string }) =>
    `Only the federal limit on creditors is applied. The tables do not say whether ${state} protects more pay.`,
);

interface CreditorTerms {
  state: string;
  assumesNoDependents: boolean;
  assumesStateWage: boolean;
  /** The tables word it. */
  proviso: string | undefined;
}

export const creditorTerms = note('GARNISHMENT_TERMS', (terms: CreditorTerms, { name, has }) =>
  sentences(
    `${terms.state}'s limit on creditors:`,
    terms.assumesNoDependents && 'The worker is assumed to have no dependents.',
    terms.assumesNoDependents && has('garnishments.dependents') && `Set ${name('garnishments.dependents')} if they do.`,
    terms.assumesStateWage && "The state's minimum wage sets the protected pay.",
    terms.assumesStateWage &&
      has('garnishments.minimumWage') &&
      `Set ${name('garnishments.minimumWage')} if the local one is higher.`,
    terms.proviso,
  ),
);

export const militaryPayGarnished = note(
  'MILITARY_GARNISHMENT',
  ({ station, hasAllowance }: { station: string; hasAllowance: boolean }) =>
    sentences(
      `Support and creditors are held to the limits that apply to a civilian in ${station}, the duty station. An order from another state may have other limits, and a creditor reaches military pay only through an involuntary allotment.`,
      hasAllowance &&
        'The limits count the housing allowance as pay. Most orders cannot reach it, so they may take less than is shown.',
    ),
);
