// The year to date: a pay stub's totals, and the history that an earlier answer gave.

import type * as z from 'zod';
import { yearOf } from '../../engine/model/calendar.ts';
import { quote } from '../../engine/model/errors.ts';
import { KIND_IDS } from '../../engine/model/pay-items.ts';
import { type YTD_AMOUNTS, YTD_KINDS } from '../../engine/paycheck/ytd/totals.ts';
import { type CrossCheck, inputObject, listOf, recordOf } from './containers.ts';
import { date, dollars, text, wholeNumber } from './fields.ts';
import { MAX_BONUS } from './items.ts';
import { jobFields, localityFields } from './job.ts';

const soFar = dollars(100 * MAX_BONUS);
const total = soFar.optional();
/** Far more than a worker who changes state on every weekly check would have. */
const MOST_ENTRIES = 400;
const MOST_TAXES = 50;

export const YTD_MEANINGS: Readonly<Record<(typeof YTD_AMOUNTS)[number], string>> = {
  gross: 'Cash earnings so far',
  ficaWages: 'Wages so far that count for Social Security and Medicare, before the cap',
  supplemental: 'Bonuses and other supplemental pay so far',
  retirement: 'Contributions so far that count toward the 401(k) limit, Roth included',
  hsa: "The worker's HSA contributions so far",
  socialSecurity: 'Social Security tax withheld so far',
};

function amountsByKind(kinds: readonly string[]): z.ZodType<Record<string, number>> {
  return recordOf(soFar, 'must be an object of amounts by kind').superRefine((amounts, context) => {
    const unknown = Object.keys(amounts).find((kind) => !kinds.includes(kind));
    if (unknown !== undefined) context.addIssue(`has no kind ${quote(unknown)}; the kinds are ${kinds.join(', ')}`);
  });
}

const historyTax = inputObject({
  id: text().describe("The line's id"),
  jurisdiction: text(60).describe("'federal', or a state's slug"),
  wages: soFar.describe('The wages that it was figured on'),
  amount: soFar.describe('The tax withheld'),
});

const historyEntry = inputObject({
  from: date().describe('The first of these checks'),
  checks: wholeNumber(0, MOST_ENTRIES).describe('How many checks'),
  stateSlug: jobFields.stateSlug,
  homeStateSlug: jobFields.homeStateSlug,
  employerStateSlug: jobFields.employerStateSlug,
  ...localityFields,
  exemptFrom: jobFields.exemptFrom,
  pay: amountsByKind(KIND_IDS).describe('Their earnings and deductions, by kind'),
  taxes: listOf(historyTax, 0, MOST_TAXES).describe('Their taxes'),
});

const checkHistory: CrossCheck<{ history?: readonly { from: string }[] | undefined }> = ({ history = [] }, fail) => {
  const index = history.findIndex(({ from }, position) => {
    const before = history[position - 1]?.from ?? from;
    return from < before || yearOf(from) !== yearOf(before);
  });
  if (index >= 0) fail('history', 'must not be earlier than the entry before it, or in another year', [index, 'from']);
};

export const ytdField = inputObject(
  {
    gross: total.describe(YTD_MEANINGS.gross),
    ficaWages: total.describe(`${YTD_MEANINGS.ficaWages}; gross plus imputed by default`),
    supplemental: total.describe(YTD_MEANINGS.supplemental),
    retirement: total.describe(YTD_MEANINGS.retirement),
    hsa: total.describe(YTD_MEANINGS.hsa),
    socialSecurity: total.describe(`${YTD_MEANINGS.socialSecurity}; the tax on ficaWages by default`),
    contributions: recordOf(dollars(MAX_BONUS), 'must be an object of amounts by line id')
      .optional()
      .describe('State contributions withheld so far, by line id; worked out from the wages by default'),
    imputed: total.describe('Pay so far that was taxed but not paid in cash'),
    deductions: amountsByKind(YTD_KINDS).optional().describe('Deductions and garnishments so far, by kind'),
    thisMonth: inputObject({
      month: text(7)
        .regex(/^\d{4}-(0[1-9]|1[0-2])$/, 'must be a month, such as 2026-06')
        .optional()
        .describe("As YYYY-MM; the pay date's month by default"),
      transit: dollars().optional().describe('Transit deductions so far that month'),
      parking: dollars().optional().describe('Parking deductions so far that month'),
    })
      .optional()
      .describe('For the monthly limits on commuter benefits'),
    history: listOf(historyEntry, 0, MOST_ENTRIES)
      .optional()
      .describe('The earlier checks by quarter and place, as the last answer gave them'),
  },
  checkHistory,
);
