// A Form W-2 that the caller typed in: boxes that contradict each other, and what is assumed where it is silent.
import { quote } from '../engine/model/errors.ts';
import { type Amount, formatUsd } from '../engine/model/money.ts';
import { note, problem } from './note.ts';

export const moreThanWages = problem(
  ({ wages }: { wages: string }, { field, name }) =>
    `${field} is more than the wages in ${name(wages)}; check both against the form`,
);

export const boxAboveWageBase = problem(
  ({ wageCap }: { wageCap: Amount }, { field, name }) =>
    `${field} and ${name('w2.box7')} together cannot be more than the year's Social Security wage base of ${formatUsd(wageCap)}; give each employer's form as a job of its own`,
);

export const socialSecurityAboveMedicare = problem(
  ({ covered }: { covered: Amount }, { field, name }) =>
    `${field} cannot be less than the ${formatUsd(covered)} in ${name('w2.box3')} and ${name('w2.box7')}, because all Social Security wages and tips are Medicare wages too`,
);

export const taxOffRate = problem(
  ({ wages, expected }: { wages: readonly string[]; expected: Amount }, { field, name }) =>
    `${field} should be about ${formatUsd(expected)} for the wages in ${wages.map(name).join(' and ')}; check them against the form, or leave it out`,
);

export const partsAboveWages = problem(
  (_, { field, name }) =>
    `${field} is less than the tips, overtime and other earnings in ${name('w2.box7')}, ${name('w2.box12')} and ${name('w2.box14')}, which are part of it; check them against the form`,
);

export const deferralTooLarge = problem(
  ({ amount, box }: { amount: Amount; box: string }, { field, name }) =>
    `${field} is ${formatUsd(amount)} less than ${name(box)}, a larger gap than 401(k) contributions can explain; check both against the form, and if they are right, give ${name('w2.box12')}, ${name('w2.box14')} and ${name('age')}`,
);

export const stateListedTwice = problem(
  ({ state }: { state: string }, { field }) => `${field} names ${state} a second time; add its rows together`,
);

export const stateTaxesNoWages = problem(
  ({ state }: { state: string }, { field }) =>
    `${field} cannot be income tax, because ${state} has none on wages; leave out any disability or paid leave deduction`,
);

export const localRowUnknown = problem(
  (row: { name: string }, { field, name }) =>
    `${field} is ${quote(row.name)}, which is not a place that taxes this job; write the place's full name or id, and set ${name('locality')} to the home and ${name('workLocality')} to the place of work`,
);

export const payBesideW2 = problem(
  (_, { field, name }) =>
    `${field} cannot go with ${name('w2')}, which already holds the job's whole year; leave it out, or give other pay as a second job`,
);

export const finishedJobCannotChange = problem(
  (_, { field, name }) =>
    `${field} cannot change the pay or the forms of a finished job; a job with ${name('w2')} can have only events that give a move`,
);

export const noChecksLeft = problem(
  (_, { field, name }) =>
    `${field} needs checks still to come; give the job's pay and ${name('payDate')}, or leave it out if the job is finished`,
);

export const codesNotCounted = note(
  'W2_CODE_LEFT_OUT',
  ({ codes }: { codes: readonly string[] }) =>
    `The returns leave out ${codes.length > 1 ? 'codes' : 'code'} ${codes.join(', ')} in box 12 of the W-2, which can change a credit or add a tax.`,
);

export const deferralAssumed = note(
  'W2_DEFERRAL',
  ({ amount, deduction }: { amount: Amount; deduction: string }, { name }) =>
    `The W-2 has ${formatUsd(amount)} more in Medicare wages than box 1 and box 12 explain, so the gap is counted as this deduction: ${deduction}. If it is something else, set ${name('w2.box12')} from the form.`,
);

export const medicareWagesFallShort = note(
  'W2_MEDICARE_WAGES',
  ({ shown, expected }: { shown: Amount; expected: Amount }, { name }) =>
    `The W-2 shows ${formatUsd(shown)} of Medicare wages, but boxes 1 and 12 imply ${formatUsd(expected)}. Unless some of the pay is exempt from Medicare tax, check ${name('w2.box1')}, ${name('w2.box5')} and ${name('w2.box12')} against the form.`,
);

export const noFicaWages = note(
  'W2_NO_FICA',
  (_, { name }) =>
    `The W-2 shows no Social Security wages, so the job is assumed to be exempt from that tax. If it is not, set ${name('w2.box3')} and ${name('w2.box5')} from the form.`,
);

const INCOMPLETE = 'W2_INCOMPLETE';

export const noTaxInBox2 = note(
  INCOMPLETE,
  (_, { name }) => `No federal tax is counted as withheld on the W-2. Set ${name('w2.box2')} from the form.`,
);

export const noStateTaxOnW2 = note(
  INCOMPLETE,
  ({ state }: { state: string }, { name }) =>
    `No ${state} tax is counted as withheld on the W-2, so the state's balance due may be far too high. Set ${name('w2.states')} from boxes 15 to 17.`,
);

export const noLocalTaxOnW2 = note(
  INCOMPLETE,
  ({ tax }: { tax: string }, { name }) =>
    `No ${tax} is counted as withheld on the W-2. Set ${name('w2.locals')} from boxes 18 to 20.`,
);

export const localTaxInBox17 = note(
  'W2_LOCALITY',
  ({ tax }: { tax: string }) =>
    `Box 17 of the W-2 includes the ${tax}, which is filed on the state's return. The state's refund or balance due covers both taxes.`,
);

export const stateWagesDiffer = note(
  'W2_STATE_WAGES',
  ({ state, shown, counted }: { state: string; shown: Amount; counted: Amount }, { name }) =>
    `The W-2 shows ${formatUsd(shown)} of ${state} wages, but the return counts ${formatUsd(counted)}, which follows from the other boxes and from where the household lived. If it moved during the year, add the move to the job's ${name('events')}. Otherwise check boxes 1, 12 and 16.`,
);

export const workedInStateOfW2 = note(
  'W2_STATE_OF_WORK',
  ({ state, isOnForm }: { state: string; isOnForm: boolean }, { name }) =>
    `${isOnForm ? `The W-2 shows ${state} wages` : `The W-2 gives no state for some wages, and ${state} is the home state`}, so work is assumed to have been done there. If the household moved during the year, add the move to the job's ${name('events')}.`,
);

export const placeTakenFromW2 = note(
  'W2_LOCALITY',
  ({ name: place, input }: { name: string; input: 'locality' | 'workLocality' }, { name }) =>
    `${quote(place)} on the W-2 is assumed to be ${input === 'locality' ? 'where the household lives' : 'the place of work'}. Set ${name('locality')} and ${name('workLocality')} if it is not.`,
);

export const payDividedByDays = note(
  'W2_PAY_BY_DAYS',
  (_, { name }) =>
    `The W-2 does not show how much was paid at each home or place of work, so its pay is divided by days. Set ${name('allocatedWages')} in a state's row to the wages that the state taxes.`,
);
