// An operator's folder, from the first copy to an upgrade of its base. The changed rates are made up.
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, jest, test } from '@jest/globals';
import { parse as parseCsv } from 'csv-parse/sync';
import { parse } from 'yaml';
import * as z from 'zod';
import { calculate, loadRelease } from '../../bin/library.ts';
import { programCommand } from '../../cli/program.ts';
import { localCalculator } from '../../releases/calculator.ts';
import { openOwnFolder, readManifest } from '../../releases/own/folder.ts';
import { reviewOwnFolder } from '../../releases/own/review.ts';
import { RELEASES_DIRECTORY, TAX_DATA_DIRECTORY } from '../../releases/package-paths.ts';
import { openReleaseFolder } from '../../releases/release-folder.ts';
import { startLocalServer } from '../../server/server.ts';
import { BASE, editFile, ILLINOIS_CHECK, OWN } from '../support/own-tables.ts';
import { shipped } from '../support/releases.ts';
import { scratchFolder } from '../support/scratch.ts';

async function command(...args) {
  const lines = [];
  const spies = ['log', 'error'].map((name) =>
    jest.spyOn(console, name).mockImplementation((line) => lines.push(line)),
  );
  const quiet = (each) => {
    each.exitOverride().configureOutput({ writeErr: (line) => lines.push(line) });
    each.commands.forEach(quiet);
    return each;
  };
  const exitCode = await quiet(programCommand())
    .parseAsync(args, { from: 'user' })
    .then(
      () => process.exitCode ?? 0,
      (error) => error.exitCode ?? error,
    );
  for (const spy of spies) spy.mockRestore();
  process.exitCode = undefined;
  delete process.env.US_PAYCHECK_TABLES;
  return { exitCode, output: lines.join('\n') };
}

const matching = (text) => (typeof text === 'string' ? expect.stringContaining(text) : expect.stringMatching(text));
const passes = (text) => ({ exitCode: 0, output: matching(text) });
const fails = (text) => ({ exitCode: 1, output: matching(text) });

const WITHHOLDING = '2027/states/illinois/withholding.yaml';
const SOURCE = ['--source', 'IL-700-T for 2027', '--source-url', 'https://example.com/il-700-t'];

/** A scratch folder, which starts as a copy of another. */
function folderLike(original?) {
  const path = join(scratchFolder(), 'our-tables');
  if (original) cpSync(original.path, path, { recursive: true });
  const tables = (...args) => command('tables', ...args, '--tables', path);
  const read = (file) => readFileSync(join(path, file), 'utf8');
  return {
    path,
    tables,
    read,
    release: (...flags) => tables('release', '2027', ...flags),
    edit: (file, from, to) => editFile(join(path, file), from, to),
    write: (file, text) => writeFileSync(join(path, file), text),
    lineOf: (file, text) =>
      read(file)
        .split('\n')
        .findIndex((line) => line.includes(text)) + 1,
    files: () =>
      Object.fromEntries(
        readdirSync(path, { recursive: true })
          .filter((file) => /\.(json|yaml)$/.test(file))
          .map((file) => [file, read(file)]),
      ),
    withheld: async (inputs, directory?) => {
      const releases = await openReleaseFolder(directory, 2027, path);
      const question = { capability: 'paycheck.stub', inputs: { ...ILLINOIS_CHECK, ...inputs } };
      return localCalculator(releases)(question, releases.latestOf(2027).version);
    },
  };
}

const copied = folderLike();
await command('tables', 'init', copied.path, '--name', 'acme');
await copied.tables('copy', 'illinois', '--year', '2027');

const released = folderLike(copied);
released.edit(WITHHOLDING, /rate: 4.95%/g, 'rate: 4.75%');
released.edit(WITHHOLDING, '  taxes:', '  # Checked against page 4.\n  taxes:');
released.edit('2027/states/illinois/income-tax.yaml', 'rate: 4.95%', 'rate: 4.75%');
// The template's example, at the new rate: 4.75% of 800 less two allowances of 2,925 / 52.
released.write(
  '2027/examples.yaml',
  released
    .read('2027/examples.yaml')
    .replace(/^# (?=[- ])/gm, '')
    .replace('34.03', '32.66'),
);
const firstRelease = await released.release(...SOURCE);

afterEach(() => jest.restoreAllMocks());

describe('tables init and copy', () => {
  test('every jurisdiction is copied without a change, in files that fit their own schemas', async () => {
    const folder = folderLike(copied);
    const { states } = (await shipped.load(BASE)).release;
    await folder.tables('copy', 'federal', ...Object.keys(states), '--year', '2027');

    expect(await folder.release()).toEqual(
      fails(`nothing to release: ${folder.path}/2027 does not differ from ${BASE}.`),
    );
    const schemas = new Map();
    for (const [file, text] of Object.entries(folder.files()).filter(([, each]) => each.startsWith('# yaml-'))) {
      const name = join(file, '..', /\$schema=(\S+)/.exec(text)[1]);
      if (!schemas.has(name)) schemas.set(name, z.fromJSONSchema(JSON.parse(folder.read(name))));
      expect([file, schemas.get(name).safeParse(parse(text)).error?.message]).toEqual([file, undefined]);
    }
    expect(Object.values(folder.files()).join('\n')).not.toMatch(/\b(rate|share|value): 0\.\d+[ ,\n]/);
    const withoutPercent = parse(folder.read(WITHHOLDING).replace('rate: 4.95%', 'rate: 4.95'));
    expect(schemas.get('schemas/states-withholding.json').safeParse(withoutPercent).success).toBe(false);
  });

  test('a second copy leaves edited files alone', async () => {
    const folder = folderLike(released);
    expect(await folder.tables('copy', 'IL', '--year', '2027')).toEqual(passes('Left as they are'));
    expect(folder.files()).toEqual(released.files());
  });

  test.each([
    [['init', copied.path, '--name', 'acme'], 'is not empty'],
    [['init', join(copied.path, 'new'), '--name', 'Acme Inc'], 'lower-case letters'],
    [['copy', 'IL', '--year', '2027'], 'name your folder of tables with --tables'],
    [['copy', 'Ilinois', '--year', '2027', '--tables', copied.path], "Did you mean 'illinois'"],
    [['copy', 'IL', '--year', '2099', '--tables', copied.path], 'There are no tax tables for 2099'],
    [['release', '2026', '--tables', copied.path], 'has no figures for 2026'],
    [['release', '2027.9.0', '--tables', copied.path], 'give the tax year alone'],
    [['list', '--tables', TAX_DATA_DIRECTORY], 'is not a folder of own tables'],
  ])('refuses tables %j', async (args, message) => {
    expect(await command('tables', ...args)).toEqual(fails(message));
  });
});

describe('a fault in a file', () => {
  test.each([
    ['{ rate: 4.95% }', '{ rate: 4.75 }', 'a rate needs its percent sign. Write 4.75%'],
    ['{ rate: 4.95% }', '{ rate: 0.5 }', 'Write 0.5% or 50%'],
    ['{ rate: 4.95% }', '{ rate: 475% }', 'must be at most 100%'],
    ['{ rate: 4.95% }', '{ rate: 4.75%', 'this is not valid YAML', 1],
    ['line1: 2925', 'line1: $3000', 'must be a number, with no $ or commas, not "$3000"'],
    ['line1: 2925', 'line1: 3,000', 'a number with a comma in it'],
    ['line1: 2925', 'line1: 3000%', 'Write a number with no percent sign'],
    ['line1: 2925', 'line_1: 2925', 'Check its spelling'],
    ['{ rate: 4.95% }', '{ rate: 4.75 % }', 'a percent sign with no space'],
    ['{ rate: 4.95% }', '{ rate: 4,75% }', 'a number with a comma in it'],
    ['rule: per-claim', 'expired: false', 'takes a reason in words'],
    ['rule: per-claim', 'expired: 2027-06-30', 'ends a provision for the whole year'],
    ['- id: rates', '- id: new-rate', 'would apply as well as rates'],
    ['- { rate: 4.95% }', '- { rate: 4.95% }\n        - { rate: 4.75% }', 'would never be used', 1],
    ['basis: per-period', 'basis: weekly', 'must be one of'],
    ['rule: flat', 'rule: level', 'must be one of '],
    ['form: IL-W-5-NR', 'from: IL-W-5-NR', 'has no key called from'],
    ['reciprocity:', 'incomeTax:', 'incomeTax belongs in income-tax.yaml'],
  ])('%s written as %s is refused with its line, and nothing is written', async (from, to, message, linesLater = 0) => {
    const folder = folderLike(copied);
    folder.edit(WITHHOLDING, from, to);
    const before = folder.files();

    const { exitCode, output } = await folder.release(...SOURCE);

    const line = output
      .split('\n')
      .find((each) => each.includes(`${WITHHOLDING}:${folder.lineOf(WITHHOLDING, to.split('\n')[0]) + linesLater}:`));
    expect([exitCode, line ?? output]).toEqual([1, expect.stringMatching(/^ {2}\S+:\d+: /)]);
    expect(line).toContain(message);
    expect(folder.files()).toEqual(before);
  });

  test('a table of rates needs its percent signs, and a table of dollars takes none', async () => {
    const folder = folderLike(copied);
    await folder.tables('copy', 'CT', '--year', '2027');
    folder.edit('2027/states/connecticut/withholding.yaml', 'value: 75%', 'value: 75');
    folder.edit('2027/states/illinois/income-tax.yaml', 'value: 2925', 'value: 30%');
    expect(await folder.release(...SOURCE)).toEqual(fails(/Write 75%\n.*30% stands where no rate belongs/));
  });

  test('a file that is not UTF-8 is refused, and one saved on Windows is read', async () => {
    const folder = folderLike(copied);
    const text = `\uFEFF${folder.read(WITHHOLDING).replaceAll('\n', '\r\n')}`;
    folder.write(WITHHOLDING, Buffer.from(text, 'utf16le'));
    expect(await folder.release()).toEqual(fails('Save the file as UTF-8'));
    folder.write(WITHHOLDING, text);
    expect(await folder.release()).toEqual(fails('nothing to release'));
  });

  test('a changed figure needs a new source', async () => {
    const folder = folderLike(copied);
    folder.edit(WITHHOLDING, '{ rate: 4.95% }', '{ rate: 4.75% }');
    expect(await folder.release()).toEqual(fails(/still cite their old sources.*:\d+: withholding.taxes\[rates\]/s));
  });

  test.each(['withholding (1).yaml', 'withholding.yaml.txt'])('%s is not passed over', async (name) => {
    const folder = folderLike(copied);
    folder.write(`2027/states/illinois/${name}`, folder.read(WITHHOLDING));
    expect(await folder.release()).toEqual(fails(`${name}: the files of this folder must be named`));
  });

  test('a worked example that the figures do not reproduce stops the release', async () => {
    const folder = folderLike(released);
    folder.edit(WITHHOLDING, '{ rate: 4.75% }', '{ rate: 4.57% }');
    const before = folder.files();
    const line = folder.lineOf('2027/examples.yaml', 'expect: {');

    expect(await folder.release(...SOURCE)).toEqual(
      fails(new RegExp(`examples.yaml:${line}: .* give 31.42 for state, and the example 32.66`)),
    );
    expect(folder.files()).toEqual(before);
  });
});

describe('an own release', () => {
  test('prints its changes, their effect and what checked them', () => {
    expect(firstRelease).toEqual(passes(`Figures changed from ${BASE} to ${OWN}: 3.`));
    // 0.2 points of $2,000.
    expect(firstRelease.output).toMatch(/check of \$2,000.00: .* \(\+\$4.00\)/);
    expect(firstRelease.output).toMatch(/agree: 1 of 1\.\nYour changes move 0 of the \d+ shipped reference cases/);
  });

  test('cites the source in the YAML, and keeps its comments', () => {
    const { evidence } = parse(released.read(WITHHOLDING)).withholding.taxes[0];
    expect(evidence).toEqual({ status: 'published', grade: 'C', sources: ['acme-il-700-t-for-2027'] });
    expect(released.read(WITHHOLDING)).toContain('# Checked against page 4.');
  });

  test("answers its year's unpinned calls and says so, while a shipped pin keeps its figure", async () => {
    const options = { tables: released.path };
    const own = await calculate('paycheck.stub', ILLINOIS_CHECK, options);
    const pinned = await calculate('paycheck.stub', { ...ILLINOIS_CHECK, calculation_version: BASE }, options);
    const codes = ({ assumptions }) => assumptions.map(({ code }) => code);

    expect([own.result.state, own.tables.version, pinned.result.state]).toEqual([47.5, OWN, 49.5]);
    expect(codes(own).filter((code) => !codes(pinned).includes(code))).toEqual(['OWN_TABLES']);
    expect((await calculate('paycheck.stub', ILLINOIS_CHECK)).result.state).toBe(49.5);
    expect((await loadRelease(OWN, options)).version).toBe(OWN);
  });

  test('is used by calc and batch, whose saved results verify only with the folder', async () => {
    const folder = folderLike(released);
    const [inputs, rows, results] = ['inputs.json', 'rows.csv', 'results.csv'].map((file) => join(folder.path, file));
    writeFileSync(inputs, JSON.stringify(ILLINOIS_CHECK));
    writeFileSync(rows, `${Object.keys(ILLINOIS_CHECK)}\n${Object.values(ILLINOIS_CHECK)}\n`);
    const { output } = await command('calc', 'stub', '--tables', folder.path, '--inputs', inputs, '--json');
    await command('batch', rows, '--capability', 'paycheck.stub', '--output', results, '--tables', folder.path);
    writeFileSync(inputs, output);

    expect(JSON.parse(output).result.state).toBe(47.5);
    expect(parseCsv(readFileSync(results), { columns: true })).toMatchObject([{ state: '47.50', tablesVersion: OWN }]);
    expect(await folder.tables('verify', inputs, results)).toEqual(passes(/^ok .*\nok /));
    expect(await command('tables', 'verify', inputs)).toEqual(fails('There is no table release'));
  });

  test('is listed, and is no longer provisional where it was changed', async () => {
    const paths = async ({ tables }) =>
      JSON.parse((await tables('status', '--year', '2027', '--states', 'IL,TX', '--format', 'json')).output).groups.map(
        ({ jurisdiction, path }) => `${jurisdiction} ${path}`,
      );
    const [before, after] = [await paths(copied), await paths(released)];

    expect(await released.tables('list')).toEqual(passes(`acme's own release, built on ${BASE}`));
    expect(before.filter((path) => !after.includes(path))).toEqual([
      'illinois withholding.bonus[bonus]',
      'illinois withholding.taxes[rates]',
    ]);
    expect(before.filter((path) => !/^(federal|illinois|texas) /.test(path))).toEqual([]);
  });

  test('is served, downloaded however its plus sign is written, and verified there', async () => {
    const server = await startLocalServer({
      port: 0,
      releases: await openReleaseFolder(undefined, 2027, released.path),
    });
    try {
      const flags = ['--url', server.url, '--token', await server.mintToken(), '--release', OWN, '--sample', '4'];
      expect(await released.tables('verify', ...flags)).toEqual(passes(`ok ${OWN}: 4 of`));
      expect((await fetch(`${server.url}/releases/${encodeURIComponent(OWN)}.json`, { method: 'HEAD' })).status).toBe(
        200,
      );
    } finally {
      await server.close();
    }
  });

  test('is followed by another, which cites its source for the new change alone', async () => {
    const folder = folderLike(released);
    expect(await folder.release(...SOURCE)).toEqual(fails('nothing to release'));
    const { withholding, ...others } = parse(folder.read(WITHHOLDING));
    const [rates] = withholding.taxes;
    withholding.taxes = [
      { ...rates, evidence: { ...rates.evidence, to: '2027-06-30' } },
      { ...rates, cases: [{ rate: '4.5%' }], evidence: { ...rates.evidence, from: '2027-07-01' } },
    ];
    others.reciprocity.expired = 'The agreements ended';
    folder.write(WITHHOLDING, JSON.stringify({ withholding, ...others }, null, 2));
    const before = folder.files();

    expect(await folder.release('--source', 'July bulletin', '--dry-run')).toEqual(passes('Nothing was written'));
    expect(folder.files()).toEqual(before);
    expect(await folder.release('--source', 'July bulletin')).toEqual(passes(`Wrote release ${BASE}+acme.2`));
    const checks = [await folder.withheld({ payDate: '2027-06-25' }), await folder.withheld({ payDate: '2027-07-16' })];
    expect(checks.map(({ result }) => result.state)).toEqual([47.5, 45]);
    const { illinois } = (await loadRelease(`${BASE}+acme.2`, { tables: folder.path })).states;
    expect(illinois.withholding.taxes.flatMap(({ evidence }) => evidence.sources)).toEqual([
      'acme-il-700-t-for-2027',
      'acme-july-bulletin',
    ]);
    expect(illinois).not.toHaveProperty('reciprocity');
    expect(folder.read(`releases/${OWN}.json`)).toBe(released.read(`releases/${OWN}.json`));

    // With the first release removed, the third must not take the second's name.
    const { releases } = JSON.parse(folder.read('releases/manifest.json'));
    folder.write('releases/manifest.json', JSON.stringify({ releases: releases.slice(1) }));
    expect(await folder.release()).toEqual(fails(/does not list these files.*\+acme\.1\.json/s));
    for (const file of Object.keys(folder.files()).filter((each) => each.includes(OWN)))
      rmSync(join(folder.path, file));
    folder.edit(WITHHOLDING, '4.5%', '4.4%');
    expect(await folder.release('--source', 'August bulletin', '--dry-run')).toEqual(
      passes(/Ended for the whole of 2027:\n.*reciprocity.*becomes release \S+acme\.3/s),
    );
  });

  test("changes one place of a long list, which keeps its other sources' credit", async () => {
    const folder = folderLike(copied);
    const local = '2027/states/pennsylvania/local.yaml';
    await folder.tables('copy', 'PA', '--year', '2027');
    folder.edit(local, /(Abington Twp:\s+rate:) 1%/, '$1 1.25%');
    expect(await folder.release('--source', 'The register')).toEqual(passes('They keep their status'));

    // 1.25% of $1,000, and a week of the $52 local services tax.
    expect((await folder.withheld({ stateSlug: 'PA', locality: '460101' })).result.local).toBe(13.5);
    const evidenceIn = ({ local }) => local.pennsylvania.taxes.find(({ id }) => id === 'earned-income-tax').evidence;
    const before = evidenceIn(await loadRelease(BASE));
    expect(evidenceIn(await loadRelease(OWN, { tables: folder.path }))).toEqual({
      ...before,
      sources: ['acme-the-register', ...before.sources],
    });
  });

  test('says how many shipped reference cases it moves', async () => {
    const folder = folderLike(copied);
    await folder.tables('copy', 'california', '--year', '2027');
    folder.edit('2027/states/california/withholding.yaml', /rate: [\d.]+%/g, 'rate: 20%');
    expect(await folder.release(...SOURCE, '--dry-run')).toEqual(
      passes(/move [1-9]\d* of the \d+ shipped.*\n {2}california/),
    );
  });

  test('lacks a later edit, of which whoever serves it is warned', () => {
    const warnings = ({ path }) => reviewOwnFolder(openOwnFolder(path, shipped.entries), RELEASES_DIRECTORY);
    const folder = folderLike(released);
    folder.edit(WITHHOLDING, '{ rate: 4.75% }', '{ rate: 4.5% }');

    expect([copied, released, folder].map(warnings)).toEqual([
      [],
      [],
      [expect.stringContaining('edits that no release has')],
    ]);
  });

  test('is refused by name once its file is edited by hand', async () => {
    const folder = folderLike(released);
    folder.edit(`releases/${OWN}.json`, '0.0475', '0.0375');

    await expect(folder.withheld()).rejects.toThrow(`${OWN} is missing or altered`);
    for (const words of [
      ['tables', 'verify', '--release', OWN],
      ['tables', 'release', '2027'],
      ['serve', '--port', '0'],
      ['stdio'],
    ]) {
      expect(await command(...words, '--tables', folder.path)).toEqual(fails(`${OWN}.json has been altered`));
    }
  });

  test('is refused by name if its base has another hash here', async () => {
    const folder = folderLike(released);
    folder.edit('releases/manifest.json', shipped.entry(BASE).sha256, 'f00'.padEnd(64, '0'));
    expect(await folder.tables('list')).toEqual(
      fails(`Release ${OWN} builds on release ${BASE}, whose SHA-256 was f00`),
    );
  });
});

describe('after the package ships a newer release', () => {
  const NEWER = BASE.replace(/\d+$/, (correction) => Number(correction) + 1);
  const taxData = scratchFolder();
  const directory = join(taxData, 'releases');
  const upgrade = (folder, ...flags) => folder.release('--tax-data', taxData, ...flags);

  async function shipNewer() {
    if (existsSync(directory)) return;
    cpSync(TAX_DATA_DIRECTORY, taxData, { recursive: true });
    const illinois = join(taxData, '2027/states/illinois');
    const evidence = 'evidence: { status: published, grade: C, sources: [rates] }';
    mkdirSync(illinois, { recursive: true });
    writeFileSync(
      join(illinois, 'income-tax.yaml'),
      `incomeTax: { rates: { brackets: [{ from: 0, rate: 4.75% }], ${evidence} } }`,
    );
    writeFileSync(
      join(illinois, 'withholding.yaml'),
      `withholding:
  bonus: [{ id: bonus, rate: 4.5%, ${evidence} }]
  deductions: [{ id: allowances, cases: [{ each: { line1: 5200, line2: 1000 } }], ${evidence} }]`,
    );
    expect(await command('tables', 'release', NEWER, '--tax-data', taxData, '--note', 'Corrects Illinois.')).toEqual(
      passes(NEWER),
    );
  }

  test('the own release still answers, and both it and the server say what it misses', async () => {
    await shipNewer();
    const { result, warnings } = await released.withheld({}, directory);
    const [warning] = reviewOwnFolder(openOwnFolder(released.path, readManifest(directory)), directory);

    expect(result.state).toBe(47.5);
    expect(warnings.map(({ code }) => code)).toContain('OWN_TABLES_OUT_OF_DATE');
    expect(warning).toMatch(
      new RegExp(`out of date.*${NEWER}: Corrects Illinois.*illinois/withholding.yaml: Allowances`, 's'),
    );
  });

  test('a conflict stops the release, and --keep-ours overrules it', async () => {
    await shipNewer();
    const folder = folderLike(released);
    rmSync(join(folder.path, '2027/examples.yaml'));
    const before = folder.files();

    const { exitCode, output } = await upgrade(folder);
    expect([exitCode, folder.files()]).toEqual([1, before]);
    expect(output.split('\n').slice(1, 3)).toEqual([
      expect.stringMatching(/withholding.yaml:\d+: withholding.bonus\[bonus\]$/),
      '    rate: was 4.95%, yours is 4.75%, and the shipped one is now 4.5%',
    ]);
    expect(await upgrade(folder, '--keep-ours', '--dry-run')).toEqual(passes('Your figures are kept in place of'));
  });

  test('a kept change stays, an unnecessary one goes, and the shipped correction comes in', async () => {
    await shipNewer();
    const folder = folderLike(released);
    rmSync(join(folder.path, '2027/examples.yaml'));
    folder.edit(WITHHOLDING, /rate: 4.75%$/m, 'rate: 4.5%');

    const { output } = await upgrade(folder);

    expect(output).toMatch(
      /are kept:\n.*withholding.taxes\[rates\]\n.*unnecessary.*\n.*incomeTax.rates\n.*bonus\[bonus\]\n\n/,
    );
    // Our 4.75%, on $1,000 less the shipped allowance of 5,200 / 52.
    const { result, tables, warnings } = await folder.withheld({ stateCertificate: { line1: 1 } }, directory);
    expect([result.state, tables.version]).toEqual([42.75, `${NEWER}+acme.1`]);
    expect(warnings.map(({ code }) => code)).not.toContain('OWN_TABLES_OUT_OF_DATE');
    expect(folder.read(WITHHOLDING)).toMatch(/line1: 5200.*# Checked against page 4/s);
    expect(await upgrade(folder)).toEqual(fails('nothing to release'));
    expect(reviewOwnFolder(openOwnFolder(folder.path, readManifest(directory)), directory)).toEqual([]);
  });
});
