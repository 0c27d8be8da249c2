// Makes any JSON value smaller without changing its shape.
import { firstFew } from '../../engine/model/errors.ts';
import { bytesOf } from '../request-budget.ts';

const MOST_NAMED = 6;

/** Each list of two or more entries, with its path. */
function* listsIn(value: unknown, path: string): Generator<[string, unknown[]]> {
  if (typeof value !== 'object' || value === null) return;
  const isList = Array.isArray(value);
  if (isList && value.length > 1) yield [path, value];
  for (const [key, child] of Object.entries(value)) {
    yield* listsIn(child, isList ? `${path}[${key}]` : `${path}${path && '.'}${key}`);
  }
}

/** Drops entries from the end of whichever list is largest, until the copy fits in `bytes` or no list can be cut. */
export function withShorterLists(whole: object, bytes: number): { fields: object; omitted: string[] } {
  const fields: object = JSON.parse(JSON.stringify(whole));
  const cuts = new Map<string, { list: unknown[]; total: number }>();
  while (bytesOf(fields) > bytes) {
    const sized = [...listsIn(fields, '')].map(([path, list]) => ({ path, list, size: bytesOf(list) }));
    const [largest] = sized.sort((a, b) => b.size - a.size);
    if (!largest) break;
    const { path, list } = largest;
    if (!cuts.has(path)) cuts.set(path, { list, total: list.length });
    list.length = Math.floor(list.length * 0.75);
  }
  const named = [...cuts].map(([path, { list, total }]) => `the last ${total - list.length} of ${total} in ${path}`);
  return { fields, omitted: named.length > 0 ? [firstFew(named, MOST_NAMED, String)] : [] };
}
