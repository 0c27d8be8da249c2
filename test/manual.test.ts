import { execFile } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from '@jest/globals';
import { programCommand } from '../cli/program.ts';
import { ask } from './support/ask.ts';
import { fileWith, run } from './support/command.ts';
import { scratchFolder } from './support/scratch.ts';

const read = (path) => readFileSync(path, 'utf8');

const manual = [
  'README.md',
  ...readdirSync('docs')
    .filter((file) => file.endsWith('.md'))
    .map((file) => `docs/${file}`),
];
const pages = [...manual, 'CHANGELOG.md', 'tax-data/reference/README.md'];

// A JSON block that names a capability holds its inputs, and an answer block after it holds lines of its text.
const examples = manual.flatMap((page) =>
  [...read(page).matchAll(/^```json (\S+)\n([^`]*)```(?:\s*```text answer\n([^`]*)```)?/gm)].map(
    ([, id, inputs, shown = 'an example must show its answer']) => [
      page,
      id,
      JSON.parse(inputs),
      shown.split('\n').filter(Boolean),
    ],
  ),
);

test.each(examples)('in %s, %s answers as shown', async (_, id, inputs, shown) => {
  const { text } = await ask(id, inputs);
  expect(shown.filter((line) => !text.includes(line))).toEqual([]);
});

// The default tax year follows the calendar, so a figure with no year would hold only until New Year's Day.
const NAMES_A_YEAR = /tax.?year|pay.?date|\d{4}\.\d+\.\d+/i;
const showsAFigure = (shown) => shown.some((line) => /\$\d|\d%/.test(line));

test('an example that shows a figure names its year', () => {
  const undated = examples.filter(
    ([, , inputs, shown]) => showsAFigure(shown) && !NAMES_A_YEAR.test(JSON.stringify(inputs)),
  );

  expect(undated).toEqual([]);
});

// A console block holds a command and lines of its output. A CSV block with a name is a file that the command may read.
const commands = manual.flatMap((page) =>
  [
    ...read(page)
      .replaceAll('\\\n', '')
      .matchAll(/^```console\n\$ us-paycheck (.*)\n([^`]*)```/gm),
  ].map(([, line, shown]) => [page, line.split(/ +/), shown.split('\n').filter(Boolean)]),
);

test.each(commands)('in %s, the command %j prints what is shown', async (page, words, shown) => {
  const files = new Map([...read(page).matchAll(/^```csv (\S+)\n([^`]*)```/gm)].map(([, name, rows]) => [name, rows]));
  const args = words.map((word, index) => {
    if (files.has(word)) return fileWith(files.get(word), word);
    return words[index - 1] === '--output' ? join(scratchFolder(), word) : word;
  });

  const { out, err, status } = await run(programCommand(), args);

  if (showsAFigure(shown)) expect(words.map((word) => files.get(word) ?? word).join(' ')).toMatch(NAMES_A_YEAR);

  expect(status).toBe(shown.some((line) => line.startsWith('NOT RECONCILED')) ? 1 : 0);
  expect(shown.filter((line) => !`${out}\n${err}`.includes(line))).toEqual([]);
});

test("the README's command prints what the README shows", async () => {
  const [, flags, shown] = /^\$ npx us-paycheck (.*)\n([^…]*)…/m.exec(read('README.md'));

  const { stdout } = await promisify(execFile)(process.execPath, [
    '--import',
    'tsx',
    'bin/us-paycheck.ts',
    ...flags.split(' '),
  ]);

  expect(stdout.slice(0, shown.length)).toBe(shown);
});

test("the README's table has every page", () => {
  expect(manual.filter((page) => page !== 'README.md' && !read('README.md').includes(`](${page})`))).toEqual([]);
});

test('every link between the pages leads to a file, and to a heading that it has', () => {
  const anchorsOf = (path) =>
    [...read(path).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = pages.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)]
      .filter(([, file, anchor]) => {
        const target = file ? join(dirname(page), file) : page;
        return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
      })
      .map(([link]) => `${page}: ${link}`),
  );

  expect(broken).toEqual([]);
});
