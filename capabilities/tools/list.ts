// The whole list of tools. To run one, `loadTool` starts sooner.
import { type JsonSchema, toInputSchema } from '../json-schema.ts';
// Loads every capability before the tools ask for them.
import '../registry.ts';
import { viewOf } from './chat-view.ts';
import { EXECUTE, INSPECT, LIST_STATES, SEARCH, STATE_INFO } from './listing/catalog.ts';
import { HOUSEHOLD } from './listing/household.ts';
import { CHECK_STUB, PAY_STUB, PAYCHECK } from './listing/job.ts';
import { type Outline, outlineSchema, unlisted, withChoices } from './listing/outline.ts';
import { briefOutputSchema } from './listing/output-schema.ts';
import { loadTool, TOOL_NAMES } from './loaders.ts';
import type { Tool } from './tool.ts';

const all: Tool[] = [];
for (const name of TOOL_NAMES) all.push(await loadTool(name));

export const TOOLS: readonly Tool[] = all;

export function findTool(name: string): Tool | undefined {
  return TOOLS.find((tool) => tool.name === name);
}

const ANNOTATIONS = { readOnlyHint: true, destructiveHint: false, idempotentHint: true, openWorldHint: false } as const;

export interface ToolListing {
  name: string;
  title: string;
  description: string;
  inputSchema: JsonSchema;
  outputSchema: JsonSchema;
  annotations: typeof ANNOTATIONS;
  _meta?: object;
}

const OUTLINES: Readonly<Record<string, Outline>> = {
  calculate_paycheck: PAYCHECK,
  list_states: LIST_STATES,
  get_state_tax_info: STATE_INFO,
  calculate_pay_stub: PAY_STUB,
  search_capabilities: SEARCH,
  inspect_capability: INSPECT,
  execute_calculation: EXECUTE,
  calculate_household: HOUSEHOLD,
  check_pay_stub: CHECK_STUB,
};

function alsoTakes(full: JsonSchema, { fields, restAsIn }: Outline): string {
  if (restAsIn) return ` Also takes every input of ${restAsIn}.`;
  const others = unlisted(full, fields).map((name) => withChoices(full, name));
  return others.length > 0 ? ` Also takes (see inspect_capability): ${others.join(', ')}.` : '';
}

function listingOf({ name, title, input, output }: Tool): ToolListing {
  const outline = OUTLINES[name] as Outline;
  const full = toInputSchema(input);
  return {
    name,
    title,
    description: outline.description + alsoTakes(full, outline),
    inputSchema: outlineSchema(full, outline),
    outputSchema: briefOutputSchema(output()),
    annotations: ANNOTATIONS,
    ...viewOf(name),
  };
}

let listings: ToolListing[] | undefined;

export function listTools(): ToolListing[] {
  listings ??= TOOLS.map(listingOf);
  return listings;
}
