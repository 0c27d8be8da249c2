import * as z from 'zod';
import { payStub } from '../../engine/paycheck/pay-stub.ts';
import { supplementalNet } from '../../engine/planning/supplemental-net.ts';
import { defineCapability } from '../capability.ts';
import { inputObject } from '../input/containers.ts';
import { placeIds } from '../input/place-ids.ts';
import { readJob } from '../input/read-job.ts';
import { checkStub, stubFields } from '../input/stub.ts';
import { kindSchema, numbers, reportShape } from '../output/schemas.ts';
import { stubResultShape, stubShape, summarizeStub } from '../output/stub.ts';

export const paycheckStub = defineCapability({
  id: 'paycheck.stub',
  tool: 'calculate_pay_stub',
  title: 'Calculate pay stub',
  description:
    "What one check will say: the employer's federal, state and local withholding on a pay date, with Form W-4, state certificate, every earning, deduction and garnishment, overtime and year-to-date caps. For a year's take-home pay, use calculate_paycheck.",
  keywords:
    'payslip stub check withholding withheld employer payroll w-4 w4 allowances certificate bonus commission supplemental overtime shift differential hours ytd year-to-date roth reciprocity garnishment child support tips rsu vest severance pension 403b 457 fsa commuter nonresident alien match smaller lower less short why different garnish garnished judgment creditor debt levy',
  input: inputObject(stubFields, checkStub),
  output: () =>
    z.object({
      kind: kindSchema('pay_stub'),
      result: z.object(stubResultShape()).describe('The check, in dollars'),
      supplementalNet: z
        .number()
        .exactOptional()
        .describe(
          'What a bonus, commission or other supplemental cash pay adds to net pay, on a check that also has regular pay',
        ),
      netByMethod: z
        .object(
          numbers({
            flat: 'With the flat rate on that pay, which is the default',
            aggregate: 'With that pay added to the regular pay, and the tables applied to the sum',
          }),
        )
        .exactOptional()
        .describe("Beside supplementalNet: the check's net pay under each method, of which the employer chooses one"),
      ...reportShape(),
      ...stubShape(),
    }),
  example: {
    stateSlug: 'new-york',
    locality: 'NYC',
    payDate: '2026-06-12',
    grossPerPeriod: 3000,
    frequency: 'biweekly',
    payType: 'salary',
    filingStatus: 'married',
    w4: { dependentCredits: 2200 },
    stateCertificate: { status: 'married', allowances: 1 },
    pretax401kPct: 0.06,
    ytd: { gross: 33000, retirement: 1980 },
  },
  calculates: () => ['withholding'],
  run(input, { release }) {
    const job = readJob(input);
    const stub = payStub(release, job);
    const kept = supplementalNet(release, job, stub.result.net);
    const inputs = { periodEnd: input.periodEnd ?? input.payDate, ...placeIds(release, input) };
    return { kind: 'pay_stub' as const, ...stub, ...kept, inputs };
  },
  summarize: (stub, input) => summarizeStub(stub, input),
});
