import { expect, test } from '@jest/globals';
import { tablesList } from '../../capabilities/lookup/tables-list.ts';
import { formatFigure, nameOf, stepsOf } from '../../notes/figure-names.ts';
import { ask, tablesOf } from '../../web/site.ts';
import { withRowNames } from '../../web/tables/row-names.ts';
import { firstComparison } from '../../web/tables/selection.ts';
import { matching, tabulate } from '../../web/tables/tabulate.ts';
import { shipped } from '../support/releases.ts';
import { libraryOf2026 } from './support/tables.ts';

const printed = (tables) =>
  tables.map(({ caption, columns, rows }) => [caption, columns, ...rows.map(({ cells }) => cells)]);

test("a case's brackets are a table under its conditions, with nothing rounded", () => {
  const figures = {
    'cases[0].table.annual[0].rate': 0.01775,
    'cases[0].table.annual[0].over': 0,
    'cases[0].table.annual[1].base': 1462.39,
    'cases[0].table.annual[1].over': 26_050,
    'cases[0].table.annual[1].rate': 0.03,
    'cases[0].when.status': 'single, hoh',
  };
  expect(printed(tabulate(figures))).toEqual([
    [
      'Rate table, yearly. When status is single or head of household',
      ['Band', 'Up to', 'Rate', 'Base tax'],
      ['Over $0', '$26,050', '1.775%', ''],
      ['Over $26,050', 'no limit', '3%', '$1,462.39'],
    ],
  ]);
});

const PLACES = { 'places.Ada': 0.01657, 'places.St. Louis.rate': 0.01, 'places.St. Louis.exemption': 600 };

test('places share a table, whether they have a bare rate or more', () => {
  expect(printed(tabulate(PLACES))).toEqual([
    ['Places', ['Place', 'Rate', 'Exemption'], ['Ada', '1.657%', ''], ['St. Louis', '1%', '$600']],
  ]);
});

test.each([
  ['louis 600', ['places.St. Louis']],
  ['CITY $600', ['places.St. Louis']],
  ['ada 600', []],
])('a search for %j finds %j', (query, paths) => {
  expect(matching(tabulate(PLACES), query, 'City tax').flatMap(({ rows }) => rows.map(({ path }) => path))).toEqual(
    paths,
  );
});

async function groupsOf(jurisdiction) {
  const { groups } = (await ask(tablesList, { jurisdiction }, { releases: libraryOf2026 })).result;
  return withRowNames(groups, (await libraryOf2026.loadDefault()).release.states[jurisdiction]);
}

test.each([
  ['federal', '401k', /401\(k\)/],
  ['federal', 'w4', /W-4/],
  ['federal', 'head-of-household', /deduction/i],
  ['federal', 'FICA', /Medicare/],
  ['federal', 'AMT', /minimum tax/],
  ['federal', 'EITC', /earned income credit/],
  ['federal', 'capital gains', /gain/],
  ['california', 'de4', /DE 4/],
  ['california', 'disability', /SDI/],
])('a search of the %s figures for %j finds a group named %p', async (jurisdiction, query, name) => {
  const groups = await groupsOf(jurisdiction);
  const found = groups.filter((group) => matching(tabulate(group.figures), query, group.name).length > 0);
  expect(found.map((group) => group.name)).toContainEqual(expect.stringMatching(name));
});

test("the entries of a state's form go by their names", async () => {
  const { figures, rowNames } = (await groupsOf('california')).find(({ name }) => name === 'Form DE 4');
  const [entries, choices] = tabulate(figures, rowNames);
  expect([...entries.rows.map(({ cells }) => cells[0]), choices.caption]).toEqual([
    'Withholding status',
    'Regular allowances, line 1a',
    'Allowances for estimated deductions, line 1b',
    'Withholding status: choices',
  ]);
});

test.each([
  ['2026.1.0', { later: '2027.3.0' }],
  ['2027.3.0', { version: '2026.3.0', later: '2027.3.0' }],
])('a comparison that starts from %s is of two different releases', (version, change) => {
  expect(firstComparison(version, libraryOf2026.entries)).toEqual(change);
});

test.each([
  ['amount.hoh', 24_150, 'Amount, head of household', '$24,150'],
  ['share.married[1].value', 0.2, 'Share, married filing jointly, row 2, value', '20%'],
  ['byChildren[0].phaseIn', 0.0765, 'By number of children, row 1, phase-in', '7.65%'],
  ['weeklyMaximum', 0.6, 'Weekly maximum', '$0.60'],
  ['catchUp[0].from', 50, 'Catch-up by age, row 1, from', '50'],
  ['places.Bexley CSD.number', 2501, 'Bexley CSD, district number', '2501'],
  ['cases[1].each.allowances.weekly', 19.23, 'Case 2, amount for each of, allowances, weekly', '$19.23'],
  ['excludes', 'health, hsa', 'Deductions that lower these wages', 'health, HSA'],
  ['followsState', false, "Uses the state's taxable wages", 'no'],
])('%s of %p reads %j, %s', (path, figure, name, value) => {
  expect([nameOf(stepsOf(path)), formatFigure(path, figure)]).toEqual([name, value]);
});

test('no rate in the latest release reads as cents, and no amount as a rate', async () => {
  const { states } = await tablesOf(shipped);
  const misread = [];
  for (const jurisdiction of ['federal', ...states.map(([slug]) => slug)]) {
    const pin = { calculation_version: shipped.entries.at(-1).version };
    const { groups } = (await ask(tablesList, { jurisdiction, ...pin }, { releases: shipped })).result;
    for (const [path, figure] of groups.flatMap(({ figures }) => Object.entries(figures))) {
      const shown = formatFigure(path, figure);
      const isCents = shown.startsWith('$') && figure > 0 && figure < 0.5 && !/\b(amount|base)$/.test(path);
      // Income may be several times the poverty line, and a state's credit several times the federal one.
      const most = /poverty-ratio|\bshare\[/.test(path) ? 20 : 2;
      if (isCents || (shown.endsWith('%') && figure > most)) misread.push(`${jurisdiction} ${path} ${shown}`);
    }
  }
  expect(misread).toEqual([]);
});
