import * as z from 'zod';
import { payYear } from '../../engine/planning/year/pay-year.ts';
import { defineCapability } from '../capability.ts';
import { inputObject } from '../input/containers.ts';
import { detail } from '../input/fields.ts';
import { childrenField, otherDependentsField } from '../input/job.ts';
import { placeIds } from '../input/place-ids.ts';
import { readJobYear } from '../input/read-year.ts';
import { withDependents } from '../input/return-items.ts';
import { checkJobYear, jobYearFields } from '../input/year.ts';
import { kindSchema, reportShape } from '../output/schemas.ts';
import { stubShape } from '../output/stub.ts';
import { abridgedYearSchema, abridgeYear, summarizeYear, yearResultSchema } from '../output/year.ts';

export const paycheckYear = defineCapability({
  id: 'paycheck.year',
  title: 'A year of pay stubs',
  description:
    "Every check from a first pay date to the year's end, carrying year-to-date figures through dated events (a raise, a bonus, a vest, a move, a new W-4): when Social Security, 401(k) and other caps are reached, and withholding against the year's tax as a likely refund or balance due, with the extra amount per check that would close a shortfall.",
  keywords:
    'whole year every check schedule calendar projection forecast refund owe balance due shortfall underwithholding overwithholding cap max out stop social security 401k limit 27 pay periods raise vest move mid-year part-year events',
  input: inputObject(
    { ...jobYearFields, children: childrenField, otherDependents: otherDependentsField.optional(), detail: detail() },
    checkJobYear,
  ),
  output: () =>
    z.object({ kind: kindSchema('pay_year'), result: yearResultSchema(), ...reportShape(), ...stubShape() }),
  example: {
    stateSlug: 'california',
    grossPerPeriod: 9000,
    frequency: 'biweekly',
    payType: 'salary',
    filingStatus: 'single',
    payDate: '2026-01-09',
    pretax401kPct: 0.12,
  },
  calculates: () => ['withholding', 'returns'],
  run(input, { release }) {
    const year = payYear(release, withDependents(readJobYear(input)));
    return { kind: 'pay_year' as const, ...year, inputs: placeIds(release, input) };
  },
  summarize: (year, input) => summarizeYear(year, input),
  abridge: { result: abridgedYearSchema, run: (year, input, most) => abridgeYear(year, input, most) },
});
