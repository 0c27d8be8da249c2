import { useEffect, useState } from 'preact/hooks';
import { builtPath } from '../parts/built-path.ts';
import type { Reply, Tasks } from './messages.ts';

interface TrustedTypes {
  createPolicy(name: string, rules: { createScriptURL(): string }): { createScriptURL(input: string): string };
}

const workerPath = (): string => builtPath('payroll-worker');

// The page's policy lets only a trusted URL start a worker, in the browsers that have Trusted Types.
const policy = (globalThis as { trustedTypes?: TrustedTypes }).trustedTypes?.createPolicy('payroll-worker', {
  createScriptURL: workerPath,
});

const DID_NOT_START = 'The code that reads a register did not load. Check your connection, and reload the page.';

/**
 * The latest reply to a task, which is empty until the first comes. There is no task while `given` is undefined.
 * Each task has a worker of its own, so a new one stops the one before.
 */
export function useWorker<Name extends keyof Tasks>(
  name: Name,
  given: Tasks[Name]['given'] | undefined,
): Reply<Tasks[Name]['answer']> {
  type Own = Reply<Tasks[Name]['answer']>;
  const [latest, setLatest] = useState<{ given: unknown; reply: Own }>();
  useEffect(() => {
    if (!given) return;
    const worker = new Worker(policy?.createScriptURL('') ?? workerPath(), { type: 'module' });
    worker.onmessage = ({ data: reply }: MessageEvent<Own>): void => {
      setLatest({ given, reply });
      if (!reply.progress) worker.terminate();
    };
    worker.onerror = (): void => setLatest({ given, reply: { problems: [DID_NOT_START] } });
    worker.postMessage({ name, given });
    return () => worker.terminate();
  }, [name, given]);
  return latest && latest.given === given ? latest.reply : {};
}
