// A finished job's Form W-2, and the rules for a job that has no pay to come.

import type * as z from 'zod';
import { quote } from '../../engine/model/errors.ts';
import { BOX_12_CODES, BOX_14_KINDS, type FormW2, type StatedW2 } from '../../engine/model/form-w2.ts';
import { finishedJobCannotChange, noChecksLeft, payBesideW2 } from '../../notes/form-w2.ts';
import { ignoredOnLastStub } from '../../notes/job-fields.ts';
import { type CrossCheck, inputObject, listOf, recordOf, type Screen, screened } from './containers.ts';
import { dollars, flag, positiveDollars, unlessZero } from './fields.ts';
import { MAX_BONUS } from './items.ts';
import { placeField, stateSlugField } from './job.ts';
import { hasNoAmount } from './placeholders.ts';
import { SHORTHANDS } from './read-job.ts';
import type { HouseholdJobRequest } from './read-year.ts';

const MOST_ROWS = 20;

export const W2_MEANINGS: Readonly<Record<keyof FormW2, string>> = {
  box1: 'Wages, tips and other compensation',
  box2: 'Federal income tax withheld',
  box3: 'Social Security wages',
  box4: 'Social Security tax withheld',
  box5: 'Medicare wages and tips',
  box6: 'Medicare tax withheld',
  box7: 'Social Security tips',
  box10: 'Dependent care benefits',
  box12: 'Amounts by code, such as {"D": 4320}',
  box13: 'The box for a retirement plan is checked',
  box14: 'Amounts by kind of pay that no other box shows, such as {"pension": 2400}',
  states: 'Boxes 15 to 17, for each state',
  locals: 'Boxes 18 to 20, for each locality',
};

export const W2_ROW_MEANINGS = {
  state: { name: 'Box 15: the state', wages: 'Box 16: state wages', tax: 'Box 17: state income tax withheld' },
  local: { name: 'Box 20: the locality', wages: 'Box 18: local wages', tax: 'Box 19: local income tax withheld' },
  allocatedWages: 'The part that the state taxes, if box 16 shows all wages',
} as const;

const amount = dollars(MAX_BONUS);
const box = amount.optional();

function amountsBy(labels: readonly string[], label: string, example: string): z.ZodType<Record<string, number>> {
  const labelOf = (key: string): string => labels.find((each) => each.toLowerCase() === key.toLowerCase()) ?? key;
  return recordOf(amount, `must be an object of amounts by ${label}, such as ${example}`)
    .superRefine((amounts, context) => {
      const given = Object.keys(amounts).map(labelOf);
      const unknown = given.find((key) => !labels.includes(key));
      if (unknown !== undefined) {
        context.addIssue(`has no ${label} ${quote(unknown)}; the ${label}s are ${labels.join(', ')}`);
      } else if (new Set(given).size < given.length) context.addIssue(`has a ${label} twice`);
    })
    .overwrite((amounts) => Object.fromEntries(Object.entries(amounts).map(([key, value]) => [labelOf(key), value])));
}

const { state, local, allocatedWages } = W2_ROW_MEANINGS;

const stateRow = inputObject({
  name: stateSlugField.describe(state.name),
  wages: box.describe(state.wages),
  tax: box.describe(state.tax),
  allocatedWages: unlessZero(amount).optional().describe(allocatedWages),
});

const localRow = inputObject({
  name: placeField.describe(local.name),
  wages: box.describe(local.wages),
  tax: box.describe(local.tax),
});

const boxes = inputObject({
  box1: positiveDollars(MAX_BONUS).describe(W2_MEANINGS.box1),
  box2: box.describe(W2_MEANINGS.box2),
  box3: box.describe(W2_MEANINGS.box3),
  box4: box.describe(W2_MEANINGS.box4),
  box5: box.describe(W2_MEANINGS.box5),
  box6: box.describe(W2_MEANINGS.box6),
  box7: box.describe(W2_MEANINGS.box7),
  box10: box.describe(W2_MEANINGS.box10),
  box12: amountsBy(BOX_12_CODES, 'code', '{"D": 4320}').optional().describe(W2_MEANINGS.box12),
  box13: flag().optional().describe(W2_MEANINGS.box13),
  box14: amountsBy(BOX_14_KINDS, 'kind', '{"pension": 2400}').optional().describe(W2_MEANINGS.box14),
  states: listOf(stateRow, 0, MOST_ROWS).optional().describe(W2_MEANINGS.states),
  locals: listOf(localRow, 0, MOST_ROWS).optional().describe(W2_MEANINGS.locals),
}) as z.ZodType<StatedW2>;

/** The nearest name to `box17` is `box1`, which would be the wrong advice. */
const screenRowBoxes: Screen = (sent, { fail }) => {
  for (const field of Object.keys(sent).filter((key) => /^box(1[5-9]|20)$/.test(key) && sent[key])) {
    const list = field < 'box18' ? 'states' : 'locals';
    fail(field, `is not a field of its own; give it in ${list}, as [{name, wages, tax}]`);
  }
};

export const w2Field = screened(boxes, screenRowBoxes);

type JobCheck = CrossCheck<HouseholdJobRequest>;

const PAY = ['annualSalary', 'grossPerPeriod', 'earnings', 'bonus'] as const;

export function hasEarlierPay({ ytd = {} }: Partial<HouseholdJobRequest>): boolean {
  return Boolean(ytd.gross || ytd.ficaWages || ytd.history?.length);
}

/** A Form W-2, or a last pay stub's totals with no pay to come. */
export function isFinished(job: Partial<HouseholdJobRequest>): boolean {
  return 'w2' in job || (hasEarlierPay(job) && !PAY.some((field) => field in job && job[field] !== 0));
}

const IN_THE_BOXES = [
  ...PAY,
  ...SHORTHANDS.map(({ field }) => field),
  'deductions',
  'garnishments',
  'employerHsaAnnual',
  'overtimeHoursPerWeek',
] as const;

const MOVE = ['date', 'stateSlug', 'homeStateSlug', 'employerStateSlug', 'locality', 'workLocality', 'localRate'];

/** A last stub's totals do not say how many checks these applied to. */
const ON_EACH_CHECK = ['garnishments', 'overtimeHoursPerWeek'] as const;

export const checkFinishedJob: JobCheck = (job, fail, ignore) => {
  if ('w2' in job) {
    for (const field of IN_THE_BOXES) if (job[field]) fail(field, payBesideW2());
    if (hasEarlierPay(job) || !hasNoAmount(job.ytd ?? {})) fail('ytd', payBesideW2());
    if (Object.values(job.ytdWithheld ?? {}).some(Boolean)) fail('ytdWithheld', payBesideW2());
  } else {
    for (const field of ON_EACH_CHECK) if (job[field]) ignore(field, ignoredOnLastStub);
  }
  if (Object.values(job.withheldPerCheck ?? {}).some(Boolean)) fail('withheldPerCheck', noChecksLeft());
  for (const [index, event] of job.events?.entries() ?? []) {
    const isMove = 'w2' in job && Object.keys(event).every((field) => MOVE.includes(field));
    if (!isMove) fail('events', finishedJobCannotChange(), [index]);
  }
};
