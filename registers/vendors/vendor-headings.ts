// What a heading means in any payroll service's register.
import { adp } from './adp.ts';
import { common } from './common.ts';
import { gusto } from './gusto.ts';
import { LINE_IN, lineNamed } from './pay-lines.ts';
import { paychex } from './paychex.ts';
import { paylocity } from './paylocity.ts';
import { quickbooks } from './quickbooks.ts';
import { EMPLOYERS_OTHER, NOT_NEEDED, STATE, type Vendor } from './vendor.ts';
import { workday } from './workday.ts';

/** No two services use one heading for different things, so a file need not say whose it is. */
const VENDORS: readonly Vendor[] = [adp, gusto, quickbooks, paychex, paylocity, workday, common];

const HEADINGS = VENDORS.flatMap(({ headings }) => Object.entries(headings));
const SECTIONS = VENDORS.flatMap(({ sections = [] }) => sections);

const LONGEST_HEADING = 120;

/** `K_401(k)$_Deduction` is `k 401k deduction`. */
export function plainWords(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .replace(/\b(401|403|457) ([kb])\b/g, '$1$2')
    .trim();
}

/** The input that a heading gives, or else `NOT_NEEDED` or `EMPLOYERS_OTHER`. Undefined if no service is known to use it. */
export function vendorMeaning(heading: string): string | undefined {
  if (heading.length > LONGEST_HEADING || !/\p{L}/u.test(heading)) return undefined;
  const words = plainWords(heading);
  const whole = HEADINGS.find(([, pattern]) => pattern.test(words));
  if (whole) return whole[0];
  for (const [section, pattern] of SECTIONS) {
    const line = pattern.exec(words)?.[1];
    const input = line && LINE_IN[section](line);
    if (input) return input;
  }
  return lineNamed(words);
}

const SAYS_TAX = /(?<!\b(pre|post|after|before) )\b(tax|taxes|withheld|withholding|fica)\b/;
const STARTS_WITH_STATE = new RegExp(`^${STATE.toUpperCase()}[ -]`);

/** What a heading that is not understood may give, going by any one of its words. It is only ever suggested. */
export function likelyInput(heading: string): string | undefined {
  const words = plainWords(heading.slice(0, LONGEST_HEADING));
  if (/\bfica\b/.test(words)) return `${/\b(employer|er)\b/.test(words) ? 'employerTax' : 'actual'}.socialSecurity`;
  const employers = /\b(employer|company|er)\b/.test(words) ? LINE_IN.employer(words) : undefined;
  if (employers && employers !== EMPLOYERS_OTHER) return employers;
  const line = LINE_IN.earning(words) ?? LINE_IN.deduction(words);
  // The federal and state taxes have few names, so one that is not known is most likely a town's.
  if (SAYS_TAX.test(words) || (!line && STARTS_WITH_STATE.test(heading))) return LINE_IN.tax(words) ?? 'actual.local';
  return line === NOT_NEEDED ? undefined : line;
}

const STATE_IN_HEADING = new RegExp(
  `(?<!\\b(?:worked|lived|sui|sdi) (?=in |or ))\\b${STATE}(?=\\b|sui|sdi|pfl|fli)`,
  'g',
);

/** The postal code in the heading of a state's tax, such as `CA SIT` or `NJSUI`, if it has just one. */
export function stateInHeading(heading: string): string | undefined {
  // In small letters, these are words and not Indiana or Oregon.
  const codes = new Set(plainWords(heading.replace(/ ([Ii]n|[Oo]r) /g, ' ')).match(STATE_IN_HEADING));
  return codes.size === 1 ? [...codes][0]?.toUpperCase() : undefined;
}

/** Among columns that give one input, the one with the highest rank is used. */
export function vendorRank(heading: string): number {
  const words = plainWords(heading);
  const is = (list: 'preferred' | 'fallback'): number => Number(VENDORS.some((vendor) => vendor[list]?.test(words)));
  return is('preferred') - is('fallback');
}
