// The steps between a request that has been read and its answer, for a call and for each row of a batch alike.
import { withNotes } from '../notes/note.ts';
import type { Answer, Capability, RunContext } from './capability.ts';
import { checkAgainstRelease } from './input/release-check.ts';
import { partsNeeded } from './library/parts-needed.ts';

export async function runCapability<Input extends object, Output extends object>(
  capability: Capability<Input, Output>,
  input: Input,
  context: RunContext,
): Promise<Output & Answer> {
  const { release, releases } = context;
  const needs = capability.calculates?.(input);
  const leftOut = needs && checkAgainstRelease(release, input, needs);
  const parts = partsNeeded(release, input);
  if (parts.length > 0) await releases.loadParts(release, parts);
  return withNotes(await capability.run(input, context), leftOut);
}
