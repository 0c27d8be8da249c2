// A dated change to a job. Only in an event does a zero or an empty list mean something: it ends what the job had.

import * as z from 'zod';
import { isRecord } from '../../engine/model/records.ts';
import { NO_PLACE } from '../../engine/places/names.ts';
import { ignoredInEvent, ignoredWithoutPay } from '../../notes/job-fields.ts';
import { emptyIsMeant, inputObject, type Screen, screened } from './containers.ts';
import { date } from './fields.ts';
import { decoded, isBlank } from './placeholders.ts';
import type { EventRequest } from './read-year.ts';
import { stubFields, withheldPerCheckField } from './stub.ts';

const LASTING = [
  'stateSlug',
  'homeStateSlug',
  'employerStateSlug',
  'locality',
  'workLocality',
  'localRate',
  'filingStatus',
  'annualSalary',
  'grossPerPeriod',
  'payType',
  'hoursPerWeek',
  'overtimeHoursPerWeek',
  'workweeks',
  'deductions',
  'pretax401kPct',
  'roth401kPct',
  'healthPretax',
  'hsaPretax',
  'otherPretax',
  'afterTax',
  'hsaCoverage',
  'garnishments',
  'supplementalMethod',
  'exemptFrom',
  'w4',
  'stateCertificate',
  'homeStateCertificate',
  'withholdHomeState',
] as const;

const ENDED_WHEN_EMPTY = ['deductions', 'garnishments', 'exemptFrom'] as const;
const REGULAR_PAY = ['annualSalary', 'grossPerPeriod', 'workweeks'];
const NEVER_BLANK = [...REGULAR_PAY, 'earnings', 'bonus'];
const FIXED = [
  'frequency',
  'periodEnd',
  'age',
  'children',
  'nonresidentAlien',
  'treaty',
  'workerType',
  'holidayPay',
  'employerHsaAnnual',
  'lastYearWages',
];

/** Without its default, so that what an event leaves out stays as it was. */
function ifChanged(field: z.ZodType): z.ZodType {
  if (!(field instanceof z.ZodDefault)) return field.optional();
  return (field.unwrap() as z.ZodType).optional().describe(field.description ?? '');
}

const event = inputObject({
  date: date().describe('It takes effect on the first check on or after this date'),
  earnings: stubFields.earnings.describe('Earnings that are paid once, on that check'),
  bonus: stubFields.bonus.describe('A bonus on that check'),
  withheldPerCheck: withheldPerCheckField,
  ...Object.fromEntries(LASTING.map((name) => [name, ifChanged(stubFields[name])])),
  ...Object.fromEntries(ENDED_WHEN_EMPTY.map((name) => [name, emptyIsMeant(ifChanged(stubFields[name]))])),
});

/** A zero or empty value, or items that all have zero amounts. */
function isBlankChange(value: unknown): boolean {
  return [decoded(value)].flat().every((each) => {
    const isItem = isRecord(each) && ('amount' in each || 'fraction' in each);
    return isItem ? isBlank([each.amount ?? 0, each.fraction ?? 0]) : each !== NO_PLACE && isBlank(each);
  });
}

/** A blank that nobody could mean, such as a salary of 0, shows that a model filled in every field. Then no blank ends anything. */
const ignorePlaceholders: Screen = (given, { fail, ignore }) => {
  const fields = Object.keys(given).filter((field) => field !== 'date' && (given[field] ?? null) !== null);
  const blanks = fields.filter((field) => isBlankChange(given[field]));
  const emptyLists = ENDED_WHEN_EMPTY.filter((field) => blanks.includes(field));
  const hasPlaceholders =
    blanks.some((field) => NEVER_BLANK.includes(field) || given[field] === '') ||
    (emptyLists.length > 1 && blanks.length < fields.length);

  if (fields.length === 1 && REGULAR_PAY.includes(blanks[0] ?? '')) {
    fail(undefined, 'would stop the pay, which an event cannot do; end the job with its last pay date instead');
  } else if (hasPlaceholders) {
    for (const field of blanks) ignore(field, ignoredInEvent);
    if (given.payType && !fields.some((field) => REGULAR_PAY.includes(field) && !blanks.includes(field))) {
      ignore('payType', ignoredWithoutPay);
    }
  }
  for (const field of fields.filter((each) => FIXED.includes(each) && !(hasPlaceholders && blanks.includes(each)))) {
    fail(field, 'holds for the whole year, so an event cannot change it');
  }
};

export const eventField = screened(event, ignorePlaceholders) as z.ZodType<EventRequest>;
