// Keeps the question and what was typed in the address's fragment, which a browser sends to no server.
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Route } from '../route.ts';
import type { Tables } from '../site.ts';
import { type Draft, draftIn, linkTo } from './links.ts';

/** Browsers limit how often the address may change. */
const PAUSE_MS = 200;

/** `route` is absent while another view is on show. One that names no question leaves the draft as it is. */
export function useDraft(
  route: Route | undefined,
  tables: Tables,
  today: () => string,
): [Draft, (change: (before: Draft) => Draft) => void] {
  const [draft, setDraft] = useState(() => draftIn(route, tables, today()));
  const isTouched = useRef(false);
  useLayoutEffect(() => {
    if (!route?.details.length) return;
    isTouched.current = true;
    setDraft(draftIn(route, tables, today()));
  }, [route, tables, today]);

  useLayoutEffect(() => {
    if (!route || !isTouched.current) return;
    const { hash } = location;
    const write = (): void => {
      clearTimeout(timer);
      // The address may have changed already, with its event still to come.
      if (location.hash === hash) history.replaceState(history.state, '', linkTo(draft));
    };
    const timer = setTimeout(write, PAUSE_MS);
    // A press may lead away before the pause is over, and Back must find the latest draft.
    addEventListener('click', write, { capture: true, once: true });
    return () => {
      clearTimeout(timer);
      removeEventListener('click', write, { capture: true });
    };
  }, [route, draft]);

  return [
    draft,
    (change) => {
      isTouched.current = true;
      setDraft(change);
    },
  ];
}
