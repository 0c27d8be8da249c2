import type { Capability } from './capability.ts';
import { fold } from './input/names.ts';
import { knownCapabilityId } from './loaders.ts';

/** By its id or its tool. `stub` and `gross-up` will do for `paycheck.stub` and `paycheck.gross_up`. */
export function capabilityNamed(name: string, among: readonly Capability[]): Capability | undefined {
  return among.find(({ id, tool = id }) => [id, id.replace('paycheck.', ''), tool].map(fold).includes(fold(name)));
}

/** The command that runs a tool or a capability. */
export function commandFor(called: string): string | undefined {
  const id = knownCapabilityId(called);
  return id && `us-paycheck calc ${id}`;
}
