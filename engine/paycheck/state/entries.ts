// Checking a certificate's entries against the state's form.
import {
  entryGivenTwice,
  entryNotAChoice,
  entryNotACount,
  entryNotAFlag,
  entryNotDollars,
} from '../../../notes/certificates.ts';
import { excerpt, type Problem } from '../../model/errors.ts';
import type { FilingStatus } from '../../model/job.ts';
import { dollars, money } from '../../model/money.ts';
import { remembered } from '../../model/records.ts';
import { slugify } from '../../places/states.ts';
import type { Entry, Field } from '../../tables/schemas/state-certificate.ts';
import type { RawCertificate } from './check.ts';

const MOST_CLAIMS = 99;
const MOST_DOLLARS = 10_000_000;

/** Longer ways to write the statuses that the tables call `head`, `joint` and `separate`. */
const SPELLINGS = new Map([
  ['hoh', 'head'],
  ['head-of-household', 'head'],
  ['married-filing-jointly', 'joint'],
  ['married-filing-separately', 'separate'],
]);

export function fieldNamed(fields: readonly Field[], key: string): Field | undefined {
  return fields.find(({ name, aliases }) => name === key || aliases?.includes(key));
}

/** The entries under the form's own names and values, and every problem found in `input`, which holds them. */
export function readEntries(
  fields: readonly Field[],
  raw: RawCertificate,
  input: string,
  unknownEntry: Problem['note'],
): { entries: Record<string, Entry>; problems: Problem[] } {
  const entries: Record<string, Entry> = {};
  const problems: Problem[] = [];
  for (const [key, value] of Object.entries(raw)) {
    if (value === null || value === undefined || value === '') continue;
    const field = fieldNamed(fields, key);
    const entry = field && readEntry(field, value);
    if (!field) {
      problems.push({ field: `${input}.${excerpt(key)}`, note: unknownEntry });
    } else if (entry === undefined) {
      problems.push({ field: `${input}.${key}`, note: invalidEntry(field) });
    } else if ((entries[field.name] ?? entry) !== entry) {
      problems.push({ field: `${input}.${key}`, note: entryGivenTwice({ path: `${input}.${field.name}` }) });
    } else {
      entries[field.name] = entry;
    }
  }
  return { entries, problems };
}

/** Nothing if the value does not fit the field. */
export function readEntry(field: Field, value: unknown): Entry | undefined {
  if (typeof value === 'object') return undefined;
  const number = typeof value === 'number' ? value : Number.NaN;
  switch (field.type) {
    case 'choice': {
      const spellings = spellingsOf(field);
      return spellings.get(String(value)) ?? spellings.get(choiceKey(value));
    }
    case 'flag':
      return typeof value === 'boolean' ? value : undefined;
    case 'allowances':
    case 'count':
      return Number.isInteger(number) && number >= 0 && number <= (field.most ?? MOST_CLAIMS) ? number : undefined;
    case 'dollars':
    case 'signed-dollars':
      return number >= leastDollars(field) && number <= MOST_DOLLARS ? dollars(money(number)) : undefined;
  }
}

/** The choice that each spelling stands for. If two choices share one, it is the first's. */
const spellingsOf = remembered(({ choices }: Extract<Field, { type: 'choice' }>) => {
  const spellings = choices.flatMap(({ value, aliases = [] }) =>
    [value, ...aliases].map((spelling) => [choiceKey(spelling), value] as const),
  );
  return new Map(spellings.reverse());
});

/** One spelling for `Head of household` and `head`. A number keeps its point, which a slug would lose. */
function choiceKey(choice: unknown): string {
  const name = String(choice);
  if (/^[\d.]+%?$/.test(name)) return name;
  const slug = slugify(name);
  return SPELLINGS.get(slug) ?? slug;
}

function leastDollars({ type }: Field): number {
  return type === 'signed-dollars' ? -MOST_DOLLARS : 0;
}

function invalidEntry(field: Field): Problem['note'] {
  switch (field.type) {
    case 'choice':
      return entryNotAChoice(field);
    case 'flag':
      return entryNotAFlag();
    case 'allowances':
    case 'count':
      return entryNotACount({ least: 0, most: field.most ?? MOST_CLAIMS });
    case 'dollars':
    case 'signed-dollars':
      return entryNotDollars({ least: leastDollars(field), most: MOST_DOLLARS });
  }
}

// Callers send a plain `status` and `allowances` to any state, though some forms ask for neither or for more.
const PLAIN_ALLOWANCES: Field = { name: 'allowances', type: 'allowances', description: 'Number of allowances' };

const PLAIN_STATUS: Field = {
  name: 'status',
  type: 'choice',
  description: 'Federal filing status',
  choices: [{ value: 'single' }, { value: 'married', aliases: ['joint'] }, { value: 'hoh' }],
};

/**
 * Sets aside an entry that the form lacks if it claims nothing: no allowances, or the filing status again.
 * A status that fits several of the form's choices, as `married` does in Georgia, decides which one is assumed.
 */
export function setAsidePlainEntries(
  fields: readonly Field[],
  certificate: RawCertificate,
  filingStatus: FilingStatus,
): { certificate: RawCertificate; filingStatus: FilingStatus } {
  const { allowances, status } = certificate;
  if (allowances === undefined && status === undefined) return { certificate, filingStatus };
  const claimsNone = !fieldNamed(fields, 'allowances') && readEntry(PLAIN_ALLOWANCES, allowances) === 0;
  const ownStatus = fieldNamed(fields, 'status');
  const plainStatus = readEntry(PLAIN_STATUS, status) as FilingStatus | undefined;
  const isLeftToAssume = ownStatus ? readEntry(ownStatus, status) === undefined : plainStatus === filingStatus;
  const assumedFrom = isLeftToAssume ? plainStatus : undefined;
  return {
    certificate: Object.assign({}, certificate, claimsNone && { allowances: null }, assumedFrom && { status: null }),
    filingStatus: assumedFrom ?? filingStatus,
  };
}
