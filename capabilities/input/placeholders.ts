// What chat models and their clients put in a call without meaning anything by it.
import type { Fault } from './reader.ts';

export const MAX_NESTING = 32;

export function nestsTooDeep(value: unknown, levels = MAX_NESTING): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((child) => nestsTooDeep(child, levels - 1));
}

/** An object or a list that came as JSON text. Any other value passes unchanged. */
export function decoded(value: unknown): unknown {
  if (typeof value !== 'string' || !/^\s*[[{]/.test(value)) return value;
  try {
    const parsed: unknown = JSON.parse(value);
    return nestsTooDeep(parsed) ? value : parsed;
  } catch {
    return value;
  }
}

function valueAt(value: unknown, path: readonly PropertyKey[]): unknown {
  return path.reduce((holder, key) => Object(decoded(holder))[key], value);
}

/** What n8n, Cursor, Gemini CLI, Letta and the like add to a tool's arguments for their own use. */
const CLIENT_ARGUMENT =
  /^(_meta|tool|action|chat_?input|random_string|wait_for_previous|request_heartbeat|reason(ing)?|(inner_)?thoughts?|(tool_?(call|use)|call|session|request|run|trace|thread|conversation)_?id)$/i;

export function isClientArgument(key: string): boolean {
  return CLIENT_ARGUMENT.test(key);
}

const NOTHING_IN_WORDS = /^(\$?0(\.0*)?%?|null|undefined|none|n\/a|false)?$/i;

/** A value that is deeper or wider than this is not a placeholder. Its own size limits refuse it. */
const DEEPEST = 6;
const WIDEST = 50;

function isNothing(value: unknown): boolean {
  return typeof value === 'string'
    ? NOTHING_IN_WORDS.test(value.trim())
    : value === 0 || value === false || value === null;
}

function everyLeaf(sent: unknown, test: (leaf: unknown) => boolean, levels = DEEPEST): boolean {
  const value = decoded(sent);
  if (typeof value !== 'object' || value === null) return test(value);
  const children = Object.values(value);
  return levels > 0 && children.length <= WIDEST && children.every((child) => everyLeaf(child, test, levels - 1));
}

function holdsNoAmount(leaf: unknown): boolean {
  return (
    isNothing(leaf) || typeof leaf === 'boolean' || (typeof leaf === 'string' && !/^[\s$.-]*\d[\d\s.,%]*$/.test(leaf))
  );
}

export function hasNoAmount(value: unknown): boolean {
  return everyLeaf(value, holdsNoAmount);
}

export function isBlank(value: unknown): boolean {
  return everyLeaf(value, isNothing);
}

/** `[]`, or a list of nothing but zeros. An object's zeros can be meant, as in `{allowances: 0}`. */
export function isBlankList(value: unknown): boolean {
  return Array.isArray(value) && isBlank(value);
}

/** It holds no amount, and fails only where it is zero or empty: `taxYear: 0`, or `bonus: {amount: 0}`. */
export function failsOnlyForBeingBlank(value: unknown, faults: readonly Pick<Fault, 'path' | 'kind'>[]): boolean {
  if (faults.every(({ path, kind }) => path.length === 0 && kind === 'placeholder')) return true;
  if (!hasNoAmount(value) || faults.some(({ kind }) => kind === 'unknown')) return false;
  return isBlank(value) || faults.every(({ path }) => isNothing(valueAt(value, path)));
}
