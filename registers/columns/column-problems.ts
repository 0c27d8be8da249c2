// Why a file's columns cannot be used. One that might be a misspelt input is refused, not passed through unread.
import { distance } from 'fastest-levenshtein';
import { quote } from '../../engine/model/errors.ts';
import type { Controls } from '../controls.ts';
import type { Table } from '../files/table.ts';
import { basisOf, PAY_SOURCES } from '../rows/pay.ts';
import { type Column, type ColumnFlags, isWithholding } from './columns.ts';
import { HINTS, keyOf, NOT_WITHHELD, wordsOf } from './headings.ts';
import { mayRepeat, RATE_COLUMNS } from './precedence.ts';
import type { Targets } from './targets.ts';

/** A name this long allows one more wrong letter. Kinds of item are common words, so they allow one fewer. */
const LONG_NAME = 8;

/** A register prints deductions in dollars, and may have several columns of one kind. */
const IN_A_REGISTER: Readonly<Record<string, string>> = {
  pretax401kPct: '401k',
  healthPretax: 'health',
  otherPretax: 'health',
};

const MOST_PROBLEMS = 40;
const LONGEST_HEADING = 200;

/** Makes a function that finds which input a heading may have meant, among the inputs that are not yet given. */
function misspellingFinder(targets: Targets, given: ReadonlySet<string>): (heading: string) => string | undefined {
  const paysByGross = targets.isOneCheck && given.has('grossPay');
  const isWanted = (name: string): boolean =>
    Boolean(targets.get(name)) && !given.has(name) && !(paysByGross && RATE_COLUMNS.includes(name));
  const hasPay = PAY_SOURCES.some((name) => given.has(name));
  const absent = targets.all
    .filter(({ name, form }) => isWanted(name) && form !== 'json' && (form === 'item' || !name.includes('.')))
    .filter(({ name }) => !['employeeId', 'daysPerWeek'].includes(name) && !(hasPay && PAY_SOURCES.includes(name)))
    .map(({ name, form }) => ({ name, key: keyOf(name.replace(/.*\./, '')), isItem: form === 'item' }));
  const hints = HINTS.filter(([name, , alike]) => isWanted(name) && ![...given].some((each) => alike?.test(each)));

  return (heading) => {
    const key = keyOf(heading);
    const isNear = ({ key: name, isItem }: (typeof absent)[number]): boolean =>
      distance(key, name) <= Number(name.length >= LONG_NAME) + Number(!isItem);
    const words = wordsOf(heading);
    const [hinted] = (!NOT_WITHHELD.test(words) && hints.find(([, pattern]) => pattern.test(words))) || [];
    return (
      absent.find(isNear)?.name ??
      ((hinted && targets.isOneCheck && IN_A_REGISTER[hinted]) || hinted) ??
      absent.find(({ name, key: part, isItem }) => !isItem && name !== 'age' && key.includes(part))?.name
    );
  };
}

/** The inputs without which no row could be computed. */
function missingInputs(
  columns: readonly Column[],
  { sample }: Table,
  targets: Targets,
  choices: ColumnFlags,
): string[] {
  const given = [...columns, ...choices.settings].flatMap(({ target }) => target?.name ?? []);
  const has = (...names: string[]): boolean => given.some((each) => names.includes(each.replace(/\..*/, '')));
  const typeAt = columns.findIndex(({ target }) => target?.name === 'payType');
  const payTypes = [
    ...sample.map(({ cells }) => cells[typeAt]),
    ...choices.settings.flatMap(({ target, text }) => (target.name === 'payType' ? text : [])),
  ];
  const hasYearlyPay = has('annualSalary') || payTypes.some((type) => typeof basisOf(type) === 'number');
  const needsType = has('grossPerPeriod') || (has('grossPay') && !targets.isOneCheck);
  const isPaid = targets.get('grossPerPeriod') && !targets.get('netPerPeriod');
  const wanted = [
    ...targets.required,
    isPaid && !has(...PAY_SOURCES, 'earnings', 'bonus', 'workweeks') && 'grossPerPeriod',
    isPaid && !hasYearlyPay && 'frequency',
    needsType && 'payType',
  ];
  return [...new Set(wanted)].flatMap((name) => (name && !has(name) ? name : []));
}

function missingColumnMessage(name: string, { input, mapping, setting }: Controls): string {
  if (name === 'actual') {
    return `there is no column of printed amounts, such as Federal or Net pay; name one with ${mapping('actual.federal')}`;
  }
  const others = name === 'grossPerPeriod' ? `, nor ${input('annualSalary')} or ${input('hourlyRate')}` : '';
  return `there is no ${input(name)} column${others}; name one with ${mapping(name)}, or give ${setting(name)}`;
}

/**
 * `results` are the headings that a batch adds. An output that is run again has them, and they are no misspelling.
 * `givenElsewhere` are the inputs that another file gives. `ownMessage` replaces the usual one for a missing input.
 */
export function columnProblems(
  columns: readonly Column[],
  table: Table,
  targets: Targets,
  choices: ColumnFlags,
  results: readonly string[],
  givenElsewhere: readonly string[] = [],
  ownMessage?: (missing: string) => string | undefined,
): string[] {
  const row = `row ${table.header.number}`;
  const { input, mapping, keeping, names } = choices.controls;
  const given = new Set([...columns, ...choices.settings].flatMap(({ target }) => target?.name ?? []));
  const inputMeantBy = misspellingFinder(targets, given);
  const resultKeys = new Set(results.map(keyOf));
  // A register's column of words, such as a plan's name, is no misspelt amount.
  const isAmountInput = (name: string): boolean => /^(item|number|fraction)$/.test(targets.named(name)?.form ?? '');
  const hasDigits = (at: number): boolean => table.sample.some(({ cells }) => /\d/.test(cells[at] ?? ''));

  const problems = columns.flatMap((column, index) => {
    const { heading, target, settled } = column;
    const place = `${row}, column ${index + 1} (${quote(heading)})`;
    const word = heading.length > LONGEST_HEADING ? 'HEADING' : heading;
    const keep = keeping(word);
    if (target) {
      const { name } = target;
      if (choices.settings.some((each) => each.target.name === name)) {
        return `${place}: ${input(name)} is given with ${names.set} too; leave that out, or pass the column through with ${keep}`;
      }
      const first = columns.findIndex((each) => each.target?.name === name);
      return first < index && !mayRepeat(target)
        ? `${place}: column ${first + 1} gives ${input(name)} too; remove one, or pass one through with ${keeping()}`
        : [];
    }
    const isKnown = settled || isWithholding(column) || resultKeys.has(keyOf(heading.replace(/^(input_)+/, '')));
    const meant = !isKnown && inputMeantBy(word);
    if (!meant || (targets.closesYear && isAmountInput(meant) && !hasDigits(index))) return [];
    return `${place}: did you mean ${input(meant)}? Use it with ${mapping(meant, word)}, or pass it through with ${keep}`;
  });
  const keys = new Set(columns.map(({ heading }) => keyOf(heading)));
  const unmatched = choices.mapped.filter(({ heading }) => !keys.has(keyOf(heading)));
  return [
    ...unmatched.map(({ heading }) => `${row}: ${names.map} names ${quote(heading)}, and no column has that heading`),
    ...problems.slice(0, MOST_PROBLEMS),
    ...missingInputs(columns, table, targets, choices)
      .filter((name) => !givenElsewhere.includes(name))
      .map((name) => `${row}: ${ownMessage?.(name) ?? missingColumnMessage(name, choices.controls)}`),
  ];
}
