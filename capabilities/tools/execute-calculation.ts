import * as z from 'zod';
import { isRecord } from '../../engine/model/records.ts';
import { execute } from '../execute.ts';
import { inputObject } from '../input/containers.ts';
import { detail, text } from '../input/fields.ts';
import { decoded } from '../input/placeholders.ts';
import { provenanceShape } from '../json-schema.ts';
import { loadCapability } from '../loaders.ts';
import { takePins, versionField } from '../pins.ts';
import { readArguments, type Tool, type ToolAnswer } from './tool.ts';

const name = 'execute_calculation';

const input = inputObject({
  capability_id: text().describe("Such as 'paycheck.compare'"),
  inputs: z
    .unknown()
    .refine((inputs) => isRecord(decoded(inputs)), 'must be an object')
    .meta({ type: 'object' })
    .optional()
    .describe("The capability's inputs"),
  detail: detail(),
  calculation_version: versionField,
  calculationVersion: versionField.describe('Same as calculation_version'),
});

export const executeTool: Tool = {
  name,
  title: 'Execute calculation',
  description: 'Runs any capability by its id. inspect_capability gives the inputs of each.',
  input,
  output: () =>
    z.object({ result: z.object({}).optional().describe('As inspect_capability describes it'), ...provenanceShape() }),
  async run(args, call): Promise<ToolAnswer> {
    const { pins, rest } = takePins(args);
    const { input: request, assumptions } = readArguments(name, input, rest);
    const capability = await loadCapability(request.capability_id);
    const inner = takePins(decoded(request.inputs ?? {}), 'inputs.');
    const inputs = request.detail ? { ...Object(inner.rest), detail: request.detail } : inner.rest;
    const allPins = [...pins, ...inner.pins, ...(call.pins ?? [])];
    const { content, text } = await execute(capability, inputs, { ...call, assumptions, pins: allPins });
    // Only this tool's answers can be large.
    call.budget?.admit({ content, text });
    return { content, text };
  },
};
