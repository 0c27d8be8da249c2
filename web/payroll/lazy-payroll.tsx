// The page's place for the payroll view, whose code is fetched when the view is first opened.
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Awaited } from '../parts/awaited.tsx';
import { builtPath } from '../parts/built-path.ts';
import { DownloadError, type Tables } from '../site.ts';

async function loadView(tables: Promise<Tables>): Promise<(element: HTMLElement | null) => void> {
  const loading: Promise<typeof import('./view.tsx')> = import(builtPath('payroll-view')).catch(() => {
    throw new DownloadError('The server could not be reached. Check your connection');
  });
  const [{ showPayroll }, { states, releases }] = await Promise.all([loading, tables]);
  const versions = releases.entries.map(({ version }) => version).toReversed();
  return (element) => {
    if (element) showPayroll(element, { states, versions });
  };
}

export function LazyPayroll({ tables }: { tables: Promise<Tables> }): JSX.Element {
  const view = useMemo(() => loadView(tables), [tables]);
  return <Awaited promise={view} what="the payroll view" show={(showIn) => <div ref={showIn} />} />;
}
