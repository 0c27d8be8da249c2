// The fields that describe one check, and the rules between them.

import * as z from 'zod';
import { daysBetween } from '../../engine/model/calendar.ts';
import { SUPPLEMENTAL_METHODS } from '../../engine/model/job.ts';
import type { StubResult } from '../../engine/paycheck/pay-stub.ts';
import { deductionsTakeAllPay, periodEndTooFar } from '../../notes/job-fields.ts';
import { blankValue, ignoredAsBlank } from '../../notes/reading.ts';
import { pinFields } from '../pins.ts';
import { type CrossCheck, inputObject, recordOf } from './containers.ts';
import { choice, date, dollars, flag, fraction, positiveDollars } from './fields.ts';
import { MAX_BONUS } from './items.ts';
import { checkTerms, explainField, jobFields, localityFields, payFrom, takesAllPay } from './job.ts';
import { isBlank } from './placeholders.ts';
import type { StubRequest } from './read-job.ts';
import { refuse } from './reader.ts';
import { w4Field } from './w4.ts';
import { checkWorkweeks, workweeksField } from './workweeks.ts';
import { ambiguityIn, isAmbiguousAmount, readFormEntries } from './written-values.ts';
import { ytdField } from './ytd.ts';

const DAYS_IN_A_YEAR = 366;

/** The amounts on a pay stub, as an answer gives them and as a caller copies them from a printed one. */
export const STUB_MEANINGS: Readonly<Record<keyof StubResult, string>> = {
  gross: 'Cash earnings, before deductions',
  pretax: 'All pre-tax deductions',
  federal: 'Federal income tax withheld',
  socialSecurity: 'Social Security tax withheld',
  medicare: 'Medicare tax withheld, with the additional tax',
  state: 'State income tax withheld',
  statePayroll: 'State disability, paid leave and unemployment contributions',
  local: 'Local tax withheld',
  afterTax: 'All after-tax deductions, Roth included',
  net: 'Take-home pay',
  bonus: 'The part of gross that is a bonus',
  overtimePremium: 'The part of gross that qualifies for the federal overtime deduction',
  imputed: 'Pay that is taxed but not paid in cash; not in gross',
  reimbursed: 'Untaxed reimbursements and allowances, added to net pay',
  garnished: 'Garnishments taken',
  taxFromShares: 'The part of the taxes that vested shares pay',
};

/** The engine checks its entries against the state's form. */
const certificate = recordOf(z.unknown(), 'must be an object, such as {"allowances": 1}')
  .overwrite(readFormEntries)
  .superRefine((entries, context) => {
    for (const [name, entry] of Object.entries(entries)) {
      if (typeof entry !== 'string' || !isAmbiguousAmount(entry, 'dollars')) continue;
      context.addIssue({ code: 'custom', path: [name], message: ambiguityIn(entry) });
    }
  });

export const bonusFields = {
  amount: positiveDollars(MAX_BONUS),
  method: choice(SUPPLEMENTAL_METHODS).default('flat'),
  retirement: flag().default(false).describe('401(k) rates apply to it'),
};

/** For a year of checks. One check needs no figuring if its withholding is known. */
export const withheldPerCheckField = inputObject({ federal: dollars().optional(), state: dollars().optional() })
  .superRefine(({ federal, state }, context) => {
    // Two zeros are what a model sends when it fills in every field. One zero by itself is meant.
    if (federal === 0 && state === 0) refuse(context, blankValue(), 'placeholder');
  })
  .optional()
  .describe('The income tax that each check withholds now, if the forms on file are not known');

export const stubFields = {
  ...jobFields,
  payDate: date().describe('Date of the check'),
  periodEnd: date().optional().describe('Defaults to payDate'),
  workweeks: workweeksField.optional().describe("Each week's hours by base rate; overtime is added"),
  bonus: inputObject(bonusFields).optional().describe('On this check'),
  roth401kPct: fraction().default(0).describe('A fraction'),
  afterTax: dollars().default(0).describe('Other after-tax deductions'),
  w4: w4Field.optional().describe('Form W-4'),
  stateCertificate: certificate
    .optional()
    .describe('status, allowances, extraWithholding, exempt, filed; get_state_tax_info lists the rest'),
  ytd: ytdField.optional().describe("Before this check, with this employer; pass the last answer's ytd"),
  homeStateCertificate: certificate.optional().describe('Where two states withhold'),
  withholdHomeState: flag().optional().describe("Defaults to the home state's law"),
  ...localityFields,
  explain: explainField,
  ...pinFields,
};

/** The rules between a check's fields that hold whether or not its pay is given. */
export const checkStubTerms: CrossCheck<Omit<StubRequest, 'bonus'>> = (stub, fail, ignore, fillIn) => {
  const { payDate, periodEnd, homeStateCertificate: homeForm } = stub;
  checkWorkweeks(stub, fail, ignore, fillIn);
  checkTerms(stub, fail, ignore, fillIn);
  // An empty one would replace stateCertificate. Zeros in it can be meant only when there is a home state.
  if (homeForm && (stub.homeStateSlug ? Object.keys(homeForm).length === 0 : isBlank(homeForm))) {
    ignore('homeStateCertificate', ignoredAsBlank);
  }
  if (stub.roth401kPct && takesAllPay(stub)) fail('roth401kPct', deductionsTakeAllPay());
  if (payDate && periodEnd && Math.abs(daysBetween(periodEnd, payDate)) > DAYS_IN_A_YEAR) {
    fail('periodEnd', periodEndTooFar());
  }
};

const checkPay = payFrom('workweeks', 'bonus', 'earnings', 'annualSalary');

export const checkStub: CrossCheck<StubRequest> = (stub, fail, ...rest) => {
  checkStubTerms(stub, fail, ...rest);
  checkPay(stub, fail, ...rest);
};
