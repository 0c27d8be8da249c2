// An operator's files with slips of the hand in them are compiled, or refused with the file that is at fault.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { localCalculator } from '../../releases/calculator.ts';
import { compileOwn } from '../../releases/own/compile.ts';
import { copyTables } from '../../releases/own/copy.ts';
import { checkExamples, examplesTemplate } from '../../releases/own/examples.ts';
import { checkOwnReleases, openOwnFolder } from '../../releases/own/folder.ts';
import { RELEASES_DIRECTORY } from '../../releases/package-paths.ts';
import { openReleaseFolder } from '../../releases/release-folder.ts';
import { stageRelease } from '../../releases/staged-release.ts';
import { TablesError } from '../../releases/tables-error.ts';
import { runs, TIMEOUT_MS } from '../functions/fuzz/settings.ts';
import { faultsIn, slipsIn } from '../functions/fuzz/soundness.ts';
import { anyOf } from '../functions/fuzz/values.ts';
import { BASE, ILLINOIS_CHECK, ownFolder } from '../support/own-tables.ts';
import { shipped } from '../support/releases.ts';

const path = await ownFolder();
const library = { releases: shipped, directory: RELEASES_DIRECTORY };
await copyTables(openOwnFolder(path, shipped.entries), library, ['NY', 'federal'], 2027);
const examples = join(path, '2027/examples.yaml');
writeFileSync(examples, examplesTemplate(2027).replace(/^# (?=[- ])/gm, ''));

// biome-ignore format: a list of values reads best in rows
const SLIPS = [
  '', '0', '-1', '1e999', '.nan', '4.75', '4.75 %', '-5%', '500%', '$2,925', '2027-02-30', 'null', 'true', '[]', '{}',
  '[[]]', '[null]', '{', '"', '*none', '&a [*a]', '__proto__', 'constructor', '!!binary x', '\t', 'é',
];

/** A word or number is replaced, or a line is dropped, doubled or indented. */
const slip = fc.tuple(fc.noBias(fc.nat()), fc.nat(5), anyOf(SLIPS)).map(([at, kind, text]) => {
  const edit = (original) => {
    const lines = original.split('\n');
    const places = [...lines.keys()].filter((index) => /^\s*[^#\s]/.test(lines[index]));
    const place = places[at % places.length];
    const line = lines[place];
    const parts = line.split(/([\w.%+-]+)/);
    const word = 1 + 2 * (Math.floor(at / 1000) % Math.max(1, (parts.length - 1) / 2));
    const reworded = parts.toSpliced(word, 1, text).join('');
    const changed = [[], [line, line], [`  ${line}`], [line.replace(/:.*/, `: ${text}`)]][kind] ?? [reworded];
    return lines.toSpliced(place, 1, ...changed).join('\n');
  };
  return Object.assign(edit, { toString: () => JSON.stringify({ at, kind, text }) });
});

function fuzz(name, count, files, read) {
  const property = fc.asyncProperty(anyOf(files), slip, async (file, edit) => {
    const original = readFileSync(file, 'utf8');
    writeFileSync(file, edit(original));
    try {
      await read();
    } catch (error) {
      if (!(error instanceof TablesError)) throw error;
      // A message may quote 1e999 and .nan as they were read.
      expect([error.message, slipsIn(error.message, 'Infinity NaN')]).toEqual([error.message, []]);
    } finally {
      writeFileSync(file, original);
    }
  });
  test(name, () => fc.assert(property, runs(count)), TIMEOUT_MS);
}

const tableFiles = readdirSync(join(path, '2027'), { recursive: true })
  .map((file) => join(path, '2027', file))
  .filter((file) => file.endsWith('.yaml') && file !== examples);

fuzz('a slip in a table is refused, or gives a release with sound answers', 8, tableFiles, async () => {
  const folder = openOwnFolder(path, shipped.entries);
  const base = shipped.latestOf(2027);
  const lineage = { shippedDirectory: RELEASES_DIRECTORY, copied: base, base, last: folder.entries[0] };
  const { release } = compileOwn(folder, lineage, { source: { title: 'A test' } });
  const version = `${BASE}+acme.2`;
  const { releases } = await stageRelease({ ...release, version }, shipped, { own: folder.entries[0].own });
  for (const stateSlug of ['illinois', 'new-york']) {
    const inputs = { ...ILLINOIS_CHECK, stateSlug };
    expect(faultsIn(await localCalculator(releases)({ capability: 'paycheck.year', inputs }, version))).toEqual([]);
  }
});

fuzz('a slip in the examples is named by its line', 40, [examples], async () => {
  const { problems } = await checkExamples(join(path, '2027'), BASE, localCalculator(shipped));
  expect(problems.filter((problem) => !/examples\.yaml:\d+: /.test(problem))).toEqual([]);
});

const settings = ['tables.json', 'releases/manifest.json'].map((file) => join(path, file));

fuzz('a slip in the settings or the list of releases is refused, or leaves the rate right', 40, settings, async () => {
  const folder = openOwnFolder(path, shipped.entries);
  checkOwnReleases(folder);
  const releases = await openReleaseFolder(undefined, 2027, path);
  const question = { capability: 'paycheck.stub', inputs: ILLINOIS_CHECK };
  expect((await localCalculator(releases)(question, releases.latestOf(2027).version)).result.state).toBe(47.5);
});
