/** The address of a bundle that is fetched on demand. The build writes it into the document's `meta` of this name. */
export function builtPath(name: 'payroll-view' | 'payroll-worker'): string {
  return document.querySelector<HTMLMetaElement>(`meta[name=${name}]`)?.content ?? '';
}
