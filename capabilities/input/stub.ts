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
  reimbursed: 'Reimbursed expenses, which are not taxed and not in gross',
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
  amount: positiveDollars(MAX_BONUS).describe('The bonus, in dollars'),
  method: choice(SUPPLEMENTAL_METHODS)
    .default('flat')
    .describe("Federal withholding: at the 'flat' rate, or in 'aggregate' with regular pay"),
  retirement: flag().default(false).describe('Deductions given as a fraction, such as a 401(k), apply to it too'),
};

/** For a year of checks. One check needs no figuring if its withholding is known. */
export const withheldPerCheckField = inputObject({
  federal: dollars().optional().describe('Federal income tax, in dollars a check'),
  state: dollars().optional().describe('State income tax, in dollars a check'),
})
  .superRefine(({ federal, state }, context) => {
    // Two zeros are what a model sends when it fills in every field. One zero by itself is meant.
    if (federal === 0 && state === 0) refuse(context, blankValue(), 'placeholder');
  })
  .optional()
  .describe('The income tax that each check withholds from regular pay, if the forms on file are not known');

export const stubFields = {
  ...jobFields,
  payDate: date().describe('The date of the check, which chooses the tax year and the tables'),
  periodEnd: date().optional().describe('The last day of the pay period; payDate by default'),
  workweeks: workweeksField
    .optional()
    .describe('In place of other regular pay: for each week, a list of hours at base rates. Overtime is added'),
  bonus: inputObject(bonusFields).optional().describe('A bonus on this check'),
  roth401kPct: fraction().default(0).describe('Roth 401(k) contributions as a fraction of regular pay: 0.06 is 6%'),
  afterTax: dollars().default(0).describe('Other after-tax deductions, in dollars a check'),
  w4: w4Field.optional().describe('The Form W-4 on file; by default it has only the filing status'),
  stateCertificate: certificate
    .optional()
    .describe(
      "The state's withholding certificate: status, allowances, extraWithholding, exempt, filed, and any entries of its own, which get_state_tax_info lists",
    ),
  ytd: ytdField
    .optional()
    .describe(
      "The year to date with this employer before this check, in dollars: the last answer's ytd, or a stub's totals. No earlier pay by default",
    ),
  homeStateCertificate: certificate.optional().describe("The home state's certificate, where two states withhold"),
  withholdHomeState: flag()
    .optional()
    .describe("Whether the employer also withholds for the home state; by default, as that state's law says"),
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
