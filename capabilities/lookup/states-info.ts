import * as z from 'zod';
import { findState } from '../../engine/places/states.ts';
import { describeState } from '../../engine/planning/state-profile.ts';
import { defineCapability } from '../capability.ts';
import { inputObject } from '../input/containers.ts';
import { stateSlugField } from '../input/job.ts';
import { stateNameShape, taxKindSchema } from '../output/schemas.ts';
import { pinFields } from '../pins.ts';

export const statesInfo = defineCapability({
  id: 'states.info',
  tool: 'get_state_tax_info',
  title: 'Get state tax info',
  description:
    "One state's income tax rates, deductions, credits, payroll contributions and withholding certificate fields, with their sources and status.",
  keywords:
    'state rules brackets rate standard deduction exemption disability sdi paid leave certificate form fields reciprocity source citation',
  input: inputObject({
    stateSlug: stateSlugField.describe("Slug, name or postal code, e.g. 'new-york'"),
    ...pinFields,
  }),
  output() {
    const list = z.array(z.object({}));
    const state = z.object({
      ...stateNameShape(),
      kind: taxKindSchema(),
      noTax: z.boolean().describe('The state has no income tax on wages'),
      flatRate: z.number().nullable().describe('The rate as a fraction; null unless the tax is flat'),
      brackets: z
        .object({})
        .optional()
        .describe('By filing status: a list of {upTo, rate}, in dollars a year and fractions'),
      deductions: list.describe("The return's deductions and subtractions, with any fixed amount by filing status"),
      contributions: list.describe(
        "A worker's disability, paid leave and unemployment contributions, with their figures",
      ),
      certificate: z.object({}).nullable().describe('The fields that stateCertificate takes; null with no wage tax'),
      status: z.string().describe('published, unless a figure is projected or carried-forward'),
      sources: list.describe('The documents that the figures come from'),
    });
    return z.object({ state: state.describe("The state's taxes on a worker") });
  },
  example: { stateSlug: 'california' },
  run({ stateSlug }, { release }) {
    const state = describeState(release, findState(release, stateSlug));
    return { state, inputs: { stateSlug: state.slug } };
  },
  summarize: ({ state }) => JSON.stringify(state),
  summaryIsJson: true,
  oneLineError: true,
});
