import * as z from 'zod';
import { estimatePaycheck } from '../../engine/returns/estimate.ts';
import { defineCapability } from '../capability.ts';
import { inputObject } from '../input/containers.ts';
import { checkJob, estimateFields } from '../input/job.ts';
import { placeIds } from '../input/place-ids.ts';
import { readEstimate } from '../input/read-job.ts';
import { estimateResultSchema, summarizeEstimate } from '../output/estimate.ts';
import { itemsSchema, kindSchema, reportShape } from '../output/schemas.ts';

export const paycheckEstimate = defineCapability({
  id: 'paycheck.estimate',
  tool: 'calculate_paycheck',
  title: 'Calculate paycheck',
  description:
    "What a job leaves over a year in any US state or DC: the year's federal, state and local tax, Social Security, Medicare and state payroll contributions, spread evenly over pay periods. Only for a sole income: if a spouse earns, or there is a second job, other income or deductions, use calculate_household. For one check, use calculate_pay_stub.",
  keywords:
    'take-home net pay after tax salary hourly wage income annual yearly estimate liability keep make earn effective marginal rate children 401k tips overtime senior bring bracket remote remotely live commute',
  input: inputObject(estimateFields, checkJob),
  output: () =>
    z.object({
      kind: kindSchema('annual_estimate'),
      result: estimateResultSchema(),
      items: itemsSchema(),
      ...reportShape(),
    }),
  example: {
    stateSlug: 'california',
    grossPerPeriod: 3000,
    frequency: 'biweekly',
    payType: 'salary',
    filingStatus: 'single',
    pretax401kPct: 0.06,
    healthPretax: 120,
  },
  calculates: () => ['returns'],
  run(input, { release }) {
    const estimate = estimatePaycheck(release, readEstimate(input));
    return { kind: 'annual_estimate' as const, ...estimate, inputs: placeIds(release, input) };
  },
  summarize: (estimate, _input, release) => summarizeEstimate(estimate, release),
});
