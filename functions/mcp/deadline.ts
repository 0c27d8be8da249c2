import { setImmediate as nextTurn } from 'node:timers/promises';
import type { RequestContext } from './context.ts';
import { timedOut } from './http-error.ts';

export const DEADLINE_MS = 10_000;

/** How long a request may take. The timeout and a batch's budget must both count against it. */
export function deadlineOf({ dependencies }: RequestContext): number {
  return dependencies.deadlineMs ?? DEADLINE_MS;
}

/** Lets timers and other requests run during long work, and throws if the request has been cancelled. */
export async function pause({ cancellation }: RequestContext): Promise<void> {
  await nextTurn();
  cancellation.signal.throwIfAborted();
}

/** A time limit for one step of a request. */
export function withTimeout<Result>(work: Promise<Result>, ms: number): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(timedOut()), ms);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
