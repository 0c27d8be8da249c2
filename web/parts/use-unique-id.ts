import { useMemo } from 'preact/hooks';

/** Preact's `useId` counts from the same start in each bundle, so the payroll view's ids would repeat the page's. */
export function useUniqueId(): string {
  return useMemo(() => `id-${Math.random().toString(36).slice(2)}`, []);
}
