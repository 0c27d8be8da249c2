import * as z from 'zod';
import { stateName } from '../../engine/model/whereabouts.ts';
import { describeIncomeTax } from '../../engine/returns/state/describe.ts';
import { defineCapability } from '../capability.ts';
import { inputObject } from '../input/containers.ts';
import { stateNameShape, taxKindSchema } from '../output/schemas.ts';
import { pinFields } from '../pins.ts';

export const statesList = defineCapability({
  id: 'states.list',
  tool: 'list_states',
  title: 'List US states',
  description: 'The 50 states and DC, each with its slug, postal code and kind of income tax.',
  keywords: 'all supported states slugs abbreviations no income tax flat progressive',
  input: inputObject(pinFields),
  output() {
    const state = z.object({
      ...stateNameShape(),
      taxKind: taxKindSchema(),
      noStateIncomeTax: z.boolean().describe('The state has no income tax on wages'),
      flatRate: z.number().nullable().describe('The rate as a fraction; null unless the tax is flat'),
      notes: z.string().nullable().describe("What is unusual about the state's taxes"),
      status: z.string().optional().describe("The flat rate's status, if it is not published"),
    });
    return z.object({ states: z.array(state).describe('The 50 states and DC') });
  },
  example: {},
  run(_input, { release }) {
    const states = Object.values(release.states).map((state) => {
      const { kind, flatRate } = describeIncomeTax(state);
      const status = state.incomeTax?.rates.evidence.status;
      return {
        ...stateName(state),
        taxKind: kind,
        noStateIncomeTax: kind === 'none',
        flatRate,
        notes: state.notes ?? null,
        // The flat rate is the list's only figure, and the text has no place for a warning that it is provisional.
        ...(flatRate !== null && status !== 'published' && { status }),
      };
    });
    return { states };
  },
  summarize: ({ states }) => `[\n${states.map((state) => `  ${JSON.stringify(state)}`).join(',\n')}\n]`,
  summaryIsJson: true,
});
