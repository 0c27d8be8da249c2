import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { ENGINE_VERSION } from '../engine/version.ts';
import { DOCUMENT_PATHS } from '../functions/site/paths.ts';
import { Connect } from './connect/connect.tsx';
import { Awaited } from './parts/awaited.tsx';
import { LazyPayroll } from './payroll/lazy-payroll.tsx';
import { Playground } from './playground/playground.tsx';
import { Reference } from './reference/reference.tsx';
import { type Route, useRoute, VIEW_TITLES, VIEWS, type View } from './route.ts';
import { loadTables, type Tables } from './site.ts';
import { TableAudit } from './tables/table-audit.tsx';
import { Tester } from './tester/tester.tsx';

export function App(): JSX.Element {
  const route = useRoute();
  const tables = useMemo(loadTables, []);
  const main = useRef<HTMLElement>(null);
  // A view stays mounted once seen, so that its form and the tester's token outlast a look at another.
  const seen = useRef(new Set<View>()).current.add(route.view);

  // The browser restores a place before the view is on show again, so each entry of the history keeps its own.
  useLayoutEffect(() => {
    const keepPlace = ({ target }: Event): void => {
      const link = (target as Element).closest('a');
      // A link to where the reader is already makes no new entry, and must still scroll there.
      if (link) history.replaceState(link.hash === location.hash ? null : { scrollY }, '');
    };
    addEventListener('click', keepPlace);
    return () => removeEventListener('click', keepPlace);
  }, []);

  // After the paint would be too late: the reader may have moved the focus, or scrolled, by then.
  useLayoutEffect(() => {
    document.title = `${VIEW_TITLES[route.view]} · US Paycheck`;
    const leftAt: number | undefined = history.state?.scrollY;
    if (leftAt !== undefined) return scrollTo(0, leftAt);
    // A link to a figure leaves the scrolling to the figure.
    if (route.query.has('figure')) return;
    const section = document.getElementById(location.hash.slice(1));
    if (section) section.scrollIntoView();
    else scrollTo(0, 0);
    if (!section && seen.size > 1) main.current?.focus({ preventScroll: true });
  }, [route, seen]);

  const withTables = (show: (loaded: Tables) => JSX.Element): JSX.Element => (
    <Awaited promise={tables} what="the tax tables" show={show} />
  );
  const routeTo = (view: View): Route | undefined => (view === route.view ? route : undefined);
  const views: Record<View, JSX.Element> = {
    playground: withTables((loaded) => <Playground tables={loaded} route={routeTo('playground')} />),
    payroll: <LazyPayroll tables={tables} />,
    connect: <Connect />,
    tester: <Tester presetId={routeTo('tester')?.details[0]} />,
    tables: withTables((loaded) => <TableAudit tables={loaded} route={routeTo('tables')} />),
    reference: <Reference tables={tables} />,
  };

  return (
    <>
      <Masthead current={route.view} />
      <main class="page" ref={main} tabIndex={-1}>
        {[...seen].map((view) => (
          <div key={view} hidden={view !== route.view}>
            {views[view]}
          </div>
        ))}
      </main>
      <Footer />
    </>
  );
}

function Masthead({ current }: { current: View }): JSX.Element {
  return (
    <header class="masthead">
      <div class="page">
        <a class="brand" href="#playground">
          <span aria-hidden="true">$</span>US Paycheck
        </a>
        <nav aria-label="Main">
          {VIEWS.map((view) => (
            <a key={view} href={`#${view}`} aria-current={view === current ? 'page' : undefined}>
              {VIEW_TITLES[view]}
            </a>
          ))}
        </nav>
      </div>
    </header>
  );
}

function Footer(): JSX.Element {
  return (
    <footer class="page footer">
      <p>Estimates, not tax advice. Engine {ENGINE_VERSION}.</p>
      <p>
        <a href={DOCUMENT_PATHS.openapi}>OpenAPI</a>
        <a href={DOCUMENT_PATHS.agents}>llms.txt</a>
        <a href={DOCUMENT_PATHS.capabilities}>Capabilities</a>
      </p>
    </footer>
  );
}
