import { type ComponentChildren, type JSX, options } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

interface Titled {
  title: string;
  children: ComponentChildren;
}

export function Intro({ title, children }: Titled): JSX.Element {
  return (
    <div class="intro">
      <h1>{title}</h1>
      <p>{children}</p>
    </div>
  );
}

export function Section({ title, id, children }: Titled & { id?: string }): JSX.Element {
  return (
    <section class="section" id={id} aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

interface FoldProps {
  summary: ComponentChildren;
  /**
   * Opens it, and each new object opens it again. It never closes by itself, which would take a field away from
   * whoever is correcting it.
   */
  reveal?: boolean | object;
  /** It is open on paper. */
  printed?: boolean;
  children: ComponentChildren;
}

/** The browser lays its pages out as soon as `beforeprint` returns, which is before Preact would render. */
function renderAtOnce(update: () => void): void {
  const usual = options.debounceRendering;
  options.debounceRendering = (render): void => render();
  update();
  options.debounceRendering = usual;
}

function usePrinting(isWatched: boolean): boolean {
  const [printing, setPrinting] = useState(false);
  useLayoutEffect(() => {
    if (!isWatched) return;
    const watch = new AbortController();
    addEventListener('beforeprint', () => renderAtOnce(() => setPrinting(true)), watch);
    addEventListener('afterprint', () => setPrinting(false), watch);
    return () => watch.abort();
  }, [isWatched]);
  return printing;
}

/** Its content is rendered only while it is open. */
export function Fold({ summary, reveal = false, printed = false, children }: FoldProps): JSX.Element {
  const [open, setOpen] = useState(Boolean(reveal));
  const [revealed, setRevealed] = useState(reveal);
  const printing = usePrinting(printed);
  if (reveal !== revealed) {
    setRevealed(reveal);
    setOpen(open || Boolean(reveal));
  }
  return (
    <details class="fold" open={open || printing} onToggle={(event) => printing || setOpen(event.currentTarget.open)}>
      <summary>{summary}</summary>
      {(open || printing) && <div class="fold-body">{children}</div>}
    </details>
  );
}

/** A sentence in which backticks mark code. */
export function Prose({ text }: { text: string }): JSX.Element {
  return <>{text.split('`').map((part, index) => (index % 2 ? <code>{part}</code> : part))}</>;
}

export function Notices(props: { label: string; messages: readonly string[]; bad?: boolean }): JSX.Element {
  return (
    <ul class="notices" aria-label={props.label}>
      {[...new Set(props.messages)].map((message) => (
        <li key={message} class={props.bad ? 'notice bad' : 'notice'}>
          {message}
        </li>
      ))}
    </ul>
  );
}

export function Bullets({ items, numbered }: { items: readonly string[]; numbered?: boolean }): JSX.Element {
  const List = numbered ? 'ol' : 'ul';
  return (
    <List class="bullets">
      {items.map((item) => (
        <li key={item}>
          <Prose text={item} />
        </li>
      ))}
    </List>
  );
}
