import { useLayoutEffect, useState } from 'preact/hooks';

export const VIEW_TITLES = {
  playground: 'Playground',
  payroll: 'Payroll',
  connect: 'Connect',
  tester: 'Live tester',
  tables: 'Tables',
  reference: 'Reference',
} as const;

export type View = keyof typeof VIEW_TITLES;

export const VIEWS = Object.keys(VIEW_TITLES) as View[];

/** `#playground/stub?age=50` is the view `playground`, with the one detail `stub`, and a query. No server sees any of it. */
export interface Route {
  view: View;
  details: readonly string[];
  query: URLSearchParams;
}

function currentRoute(): Route {
  const [path = '', ...query] = location.hash.slice(1).split('?');
  const [name, ...details] = path.split('/');
  return {
    view: VIEWS.find((view) => view === name) ?? 'playground',
    details,
    query: new URLSearchParams(query.join('?')),
  };
}

export function useRoute(): Route {
  const [route, setRoute] = useState(currentRoute);
  // A later effect would miss a link that is followed before the first paint.
  useLayoutEffect(() => {
    const follow = (): void => setRoute(currentRoute());
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  return route;
}
