/** A JSON object: neither null nor a list. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Undefined for text that is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** For what follows from a part of the tables alone, and would otherwise be worked out again on every check. */
export function remembered<Key extends object, Value>(derive: (key: Key) => Value): (key: Key) => Value {
  const values = new WeakMap<Key, Value>();
  return (key) => {
    const known = values.get(key);
    if (known !== undefined) return known;
    const value = derive(key);
    values.set(key, value);
    return value;
  };
}

/** Each item's list, joined in order. It is `flatMap`, which in Node 20 takes ten times as long as these loops. */
export function gathered<Item, Each>(items: readonly Item[], listOf: (item: Item) => readonly Each[]): Each[] {
  const all: Each[] = [];
  for (const item of items) for (const each of listOf(item)) all.push(each);
  return all;
}

/** It is `findLast`, which Node 20 does not optimize. */
export function lastWhere<Item>(items: readonly Item[], isWanted: (item: Item) => boolean): Item | undefined {
  for (let at = items.length - 1; at >= 0; at--) if (isWanted(items[at] as Item)) return items[at];
  return undefined;
}

/** A short list without its repeats. For so few, it is faster than a `Set`. */
export function distinct<Item>(items: readonly Item[]): Item[] {
  const kept: Item[] = [];
  for (const item of items) if (!kept.includes(item)) kept.push(item);
  return kept;
}

/** A copy of a short list, lowest rank first. Equals keep their order. For so few, `sort` spends longer setting up than sorting. */
export function sortedBy<Item>(items: readonly Item[], rankOf: (item: Item) => number): Item[] {
  const sorted: Item[] = [];
  for (const item of items) {
    const rank = rankOf(item);
    let at = sorted.length;
    for (; at > 0 && rankOf(sorted[at - 1] as Item) > rank; at--) sorted[at] = sorted[at - 1] as Item;
    sorted[at] = item;
  }
  return sorted;
}

/**
 * It is `{ ...base, ...more }`. Where such a spread adds a field, Node 20 gives each result a shape of its own, which slows
 * every function that later reads it.
 */
export function extended<Base extends object, More extends object>(
  base: Base,
  more: More,
): Omit<Base, keyof More> & More {
  return Object.assign({}, base, more);
}
