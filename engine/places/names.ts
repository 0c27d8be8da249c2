// Place names as people type them.

import type { Whereabouts } from '../model/whereabouts.ts';
import type { Tables } from '../tables/load.ts';
import { type State, stateNamed } from './states.ts';

const SPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/^the /, ''],
  [/\bsaint\b/g, 'st'],
  [/\bmount\b/g, 'mt'],
  [/\bfort\b/g, 'ft'],
  [/\bhts\b/g, 'heights'],
  [/\b(township|twnshp|twsp|tp)\b/g, 'twp'],
  [/\bborough\b/g, 'boro'],
  [/ (co|cty)$/, ' county'],
  [/^county of (.+)/, '$1 county'],
  [/ (lsd|csd|evsd|((local|city|exempted village) )?(school district|schools|sd))\b/, ' schools'],
];

const ANY_SPELLING = new RegExp(SPELLINGS.map(([{ source }]) => source).join('|'));

/** Lower-case words without accents or punctuation. */
function wordsOf(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}

/** The words of a name, with one spelling for those that have several. */
export function standardWords(text: string): string[] {
  const given = wordsOf(text);
  const spellings = ANY_SPELLING.test(given) ? SPELLINGS : [];
  return spellings.reduce((words, [pattern, spelling]) => words.replace(pattern, spelling), given).split(' ');
}

/** The same for every way to write one name: `Saint Louis` and `st-louis`, `La Porte` and `LaPorte`, `PSD 010101` and `10101`. */
export function nameKey(text: string): string {
  return standardWords(text)
    .join('')
    .replace(/^(psd(code)?)?0*(?=\d+$)/, '');
}

/** Without the brackets that tell a place from its namesakes. */
export function bareName(name: string): string {
  return name.replace(/ \(.+\)$/, '');
}

/** The word by which a caller says that no local tax applies. */
export const NO_PLACE = 'none';

export function meansNoPlace(text: string): boolean {
  return wordsOf(text) === NO_PLACE;
}

/** Whether the caller said where the worker lives, by its state or by a place in the state of work. */
export function namesHome({ homeStateSlug, locality = [] }: Whereabouts): boolean {
  return (
    Boolean(homeStateSlug) ||
    (typeof locality === 'string' ? [locality] : locality).some((name) => name.trim() !== '' && !meansNoPlace(name))
  );
}

/** `City of Columbus` and `Detroit City` without the kind of place. */
export function withoutCityWord(text: string): string {
  return wordsOf(text).replace(/^(the )?(city|village|town|borough) of | (city|village)$/, '');
}

export interface QualifiedName {
  name: string;
  state: State;
}

/** In words: District of Columbia. */
const LONGEST_STATE_NAME = 3;

/** Splits an id such as `ohio/columbus`, or a name such as `Columbus, OH`, into the place and its state. */
export function splitState(release: Tables, text: string): QualifiedName | undefined {
  const [prefix = '', ...rest] = text.split('/');
  const words = wordsOf(text.replace(/\bd\.c\b/i, 'dc')).split(' ');
  const readings = rest.length > 0 ? [{ name: rest.join(' '), stateName: prefix }] : [];
  // The longest first, so that West Virginia is not read as Virginia.
  for (let length = Math.min(LONGEST_STATE_NAME, words.length - 1); length > 0; length--) {
    readings.push({ name: words.slice(0, -length).join(' '), stateName: words.slice(-length).join(' ') });
  }
  for (const { name, stateName } of readings) {
    const state = stateNamed(release, stateName);
    if (state) return { name, state };
  }
  return undefined;
}
