// One scratch copy of the tax data, corrected and released as a maintainer would, then audited.
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { afterAll, afterEach, describe, expect, jest, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import { execute } from '../../capabilities/execute.ts';
import { sha256Of } from '../../capabilities/library/release-library.ts';
import { paycheckEstimate } from '../../capabilities/paycheck/estimate.ts';
import { tablesCommand } from '../../cli/commands/tables.ts';
import { ENGINE_VERSION } from '../../engine/version.ts';
import { toCsv } from '../../registers/files/csv-writer.ts';
import { localCalculator } from '../../releases/calculator.ts';
import { Deployment } from '../../releases/deployment.ts';
import { TAX_DATA_DIRECTORY } from '../../releases/package-paths.ts';
import { openReleaseFolder } from '../../releases/release-folder.ts';
import { verificationRecords } from '../../releases/verification-records.ts';
import { startLocalServer } from '../../server/server.ts';
import { recordedAnswers } from '../released/recordings.ts';
import { shipped } from '../support/releases.ts';
import { scratchFolder } from '../support/scratch.ts';

const OLD = shipped.latestOf(2026).version;
const NEW = OLD.replace(/\d+$/, (correction) => Number(correction) + 1);
const REASON = 'The cases were computed at the old rate.';
const QUESTION = {
  capability: 'paycheck.estimate',
  inputs: { stateSlug: 'PA', grossPerPeriod: 100_000, frequency: 'annual', payType: 'salary', filingStatus: 'single' },
};

const scratch = scratchFolder();
const read = (file) => readFileSync(join(scratch, file), 'utf8');
const originals = new Map();

/** Changes a file of the scratch copy until the test ends. */
function edit(file, change) {
  if (!originals.has(file)) originals.set(file, read(file));
  writeFileSync(join(scratch, file), change(read(file)));
}

/** Runs `us-paycheck tables` on the scratch copy, and gives what it printed. */
async function tables(...args) {
  const lines = [];
  const log = jest.spyOn(console, 'log').mockImplementation((line) => lines.push(line));
  const command = tablesCommand();
  for (const each of command.commands) each.exitOverride().configureOutput({ writeErr: (line) => lines.push(line) });
  const exitCode = await command.parseAsync([...args, '--tax-data', scratch], { from: 'user' }).then(
    () => process.exitCode ?? 0,
    (error) => error.exitCode,
  );
  log.mockRestore();
  process.exitCode = undefined;
  return { exitCode, output: lines.join('\n') };
}

const passes = (text) => ({ exitCode: 0, output: expect.stringMatching(text) });
const fails = (text) => ({ exitCode: 1, output: expect.stringMatching(text) });

cpSync(TAX_DATA_DIRECTORY, scratch, { recursive: true });
edit('2026/states/pennsylvania/income-tax.yaml', (text) =>
  text.replace('{ from: 0, rate: 3.07% }', '{ from: 0, rate: 3.17% }'),
);
// Two states' cases are enough here, and far quicker than all of them.
for (const cases of ['liability', 'households']) {
  edit(`reference/${cases}-2026.csv`, (text) => text.replace(/\n(?!(\w+,)?(pennsylvania|texas),).+/g, ''));
}
originals.clear();
const refused = await tables('release', NEW);
const filesAfterRefusal = readdirSync(join(scratch, 'releases'));
const released = await tables('release', NEW, '--accept-differences', REASON, '--note', '=Corrects a rate');
const releases = await openReleaseFolder(join(scratch, 'releases'));
const server = await startLocalServer({ port: 0, releases });
const token = await server.mintToken();

afterEach(() => {
  for (const [file, text] of originals) writeFileSync(join(scratch, file), text);
  originals.clear();
});
afterAll(server.close);

describe('correcting one rate', () => {
  test('writes nothing while reference cases differ without a reason', () => {
    expect(refused).toEqual(fails(/--accept-differences.*\n {2}pennsylvania, .*stateAnnual is/));
    expect(filesAfterRefusal).toEqual(readdirSync(join(TAX_DATA_DIRECTORY, 'releases')));
  });

  test('records the reason, and the cases that differ', () => {
    expect(released).toEqual(passes(`Wrote frozen release ${NEW}`));
    const { knownDifferences, ...replay } = JSON.parse(read(`releases/${NEW}.replay.json`));
    expect(replay).toMatchObject({ format: 1, engineVersion: ENGINE_VERSION });
    expect(releases.entry(NEW).knownDifferences).toEqual({ count: knownDifferences.length, reason: REASON });
    expect(knownDifferences.filter((line) => !/^(pennsylvania,|PA-)/.test(line))).toEqual([]);
  });

  test('gives the old answer to the old pin, and another to the new one', async () => {
    const calculate = localCalculator(releases);
    expect((await calculate(QUESTION, OLD)).result.stateAnnual).toBe(3070);
    expect((await calculate(QUESTION, NEW)).result.stateAnnual).toBe(3170);
    expect(releases.defaultEntry.version).toBe(NEW);
  });

  test('shows that figure alone in the diff, with its source and its effect', async () => {
    const { result } = JSON.parse((await tables('diff', OLD, NEW, '--format', 'json')).output);
    const path = 'incomeTax.rates.brackets[0].rate';
    expect(result).toMatchObject({
      total: 1,
      changes: [{ jurisdiction: 'pennsylvania', path, old: 0.0307, new: 0.0317 }],
    });
    expect(result.changes[0].sources).not.toHaveLength(0);
    // A tenth of a point of 52,000, 130,000 and 1,300,000. Withholding has a rate of its own.
    expect(result.samples.map(({ difference }) => difference)).toEqual([-52, 0, -130, 0, -1300, 0]);

    expect(await tables('diff', OLD, NEW)).toEqual(passes(/rate: 3.07% -> 3.17% .*\(-\$52.00\)/s));
    const rows = parse((await tables('diff', OLD, NEW, '--format', 'csv')).output, { columns: true });
    expect(rows).toMatchObject([{ path, old: '0.0307', new: '0.0317', status: 'published' }]);
  });

  test('claims no verification for the release whose cases differ, and no record where there are no cases', async () => {
    const records = await verificationRecords('engine', scratch);
    const verdicts = records.map(
      ({ tables, capability, cases }) => `${tables.version} ${capability} ${cases.passed === cases.total}`,
    );
    expect(verdicts).toEqual(
      expect.arrayContaining([
        `${OLD} paycheck.estimate true`,
        `${NEW} paycheck.estimate false`,
        `${NEW} paycheck.stub true`,
      ]),
    );
    expect(verdicts.join()).not.toContain('2027.1.0 paycheck.estimate');
  });

  test("counts an example that a release's certificate refuses as a failed case", () => {
    edit('reference/withholding-2027.json', (text) => text.replace(/"certificate": \{/, '$&"laterField": 1,'));
    const records = verificationRecords('engine', scratch);
    const casesOf = (version) => records.find(({ tables }) => tables.version === version).cases;
    // The example is California's, which holds only since the schedules were entered.
    expect(casesOf('2027.1.0')).toEqual({ total: 7, passed: 7, pinnedDifferences: 0 });
    expect(casesOf('2027.2.0')).toEqual({ total: 11, passed: 10, pinnedDifferences: 2 });
  });

  test('refuses grade W for a state that has no worked example', async () => {
    edit('reference/withholding-2026.json', (text) => text.replace(/.*"state": "kansas".*\n/g, ''));
    expect(await tables('release', '2026.99.0')).toEqual(
      fails(/Grade W needs.*\n.*states\/kansas\/withholding.yaml: withholding/),
    );
  });

  test.each([
    [NEW, /is frozen and never changes/],
    ['2026.0.5', /is older than/],
    ['2026.1', /A version is YEAR.UPDATE.CORRECTION/],
    ['2026.01.9', /A version is YEAR.UPDATE.CORRECTION/],
    ['2099.1.0', /There are no sources for 2099/],
  ])('refuses to release %s', async (version, message) => {
    expect(await tables('release', version, '--draft')).toEqual(fails(message));
  });
});

describe('tables list', () => {
  test('lists the releases, with text that a spreadsheet will not run', async () => {
    const rows = parse((await tables('list', '--format', 'csv')).output, { columns: true });
    expect(rows.find((row) => row.default === 'true')).toMatchObject({ version: NEW, note: "'=Corrects a rate" });
    expect(toCsv(['a', 'b'], [{ a: -52, b: '-1+1' }])).toBe("a,b\n-52,'-1+1\n");
  });

  test("lists a jurisdiction's figures in the release asked for", async () => {
    expect(await tables('list', 'PA', '--release', OLD)).toEqual(
      passes(/Source: .*\n( .*\n)* .*rate: 3.07% \(brackets\[0\].rate\)/),
    );
    const rows = parse((await tables('list', 'federal', '--format', 'csv')).output, { columns: true });
    expect(rows).toContainEqual(
      expect.objectContaining({ path: 'fica.socialSecurity.wageCap', value: '184500', grade: 'B' }),
    );
  });
});

describe('tables verify', () => {
  const verify = (...args) => tables('verify', '--release', NEW, '--sample', '3', ...args);
  const editRelease = () => edit(`releases/${NEW}.json`, (text) => text.replace('0.0317', '0.0318'));

  /** Makes the manifest agree with an edited file. */
  async function rehash(file, field) {
    const hash = await sha256Of(new TextEncoder().encode(read(`releases/${file}`)));
    edit('releases/manifest.json', (text) => text.replace(releases.entry(NEW)[field], hash));
  }

  test('passes an untouched release', async () => {
    expect(await verify()).toEqual(passes(`^ok ${NEW}: 3 of \\d+ cases`));
  });

  test('fails an edited release, even if the manifest is edited to match', async () => {
    editRelease();
    expect(await verify()).toEqual(fails(`${NEW}.json has been altered`));
    await rehash(`${NEW}.json`, 'sha256');
    expect(await verify()).toEqual(fails('was recorded from other tables'));
  });

  test('fails a replay that differs, unless an erratum lists exactly that difference', async () => {
    const [first] = JSON.parse(read(`releases/${NEW}.replay.json`)).cases;
    const { netAnnual } = first.answer.result;
    edit(`releases/${NEW}.replay.json`, (text) => text.replace(`"netAnnual":${netAnnual}`, '"netAnnual":1'));
    expect(await verify()).toEqual(fails('replay.json has been altered'));
    await rehash(`${NEW}.replay.json`, 'replaySha256');

    const move = `${NEW}/${first.id}: result.netAnnual 1 -> ${netAnnual}`;
    expect(await verify()).toEqual({ exitCode: 1, output: expect.stringContaining(move) });
    const erratum = (reason, ...lines) =>
      edit('errata/gross-up-refused.yaml', () =>
        [`reason: ${reason}\nlastEngine: 0.1.0\nreplayCases:`, ...lines].join('\n  '),
      );
    erratum('A fault', move);
    expect(await verify()).toEqual(passes(/apart from 1 that moved as errata say.*Erratum gross-up-refused/s));
    erratum('A fault', move.replace(' 1 ->', ' 2 ->'));
    expect(await verify()).toEqual(fails('no erratum lists the move'));
    erratum("''", move);
    expect(await verify()).toEqual(fails(/gross-up-refused.yaml is not valid.*reason/s));
  });

  test('fails an erratum that lists a case which has not moved', async () => {
    const [{ id }] = JSON.parse(read(`releases/${NEW}.replay.json`)).cases;
    edit('errata/gross-up-refused.yaml', (text) => `${text}replayCases:\n  ${NEW}/${id}: result.netAnnual 1 -> 2`);
    expect(await verify()).toEqual(fails('they have not moved'));
  });

  describe('of a saved result', () => {
    const rpc = (structuredContent) => ({ jsonrpc: '2.0', id: 1, result: { content: [], structuredContent } });
    const replay = async (save) => {
      // As it was given before the correction, with no pin among its inputs.
      const saved = save((await execute(paycheckEstimate, QUESTION.inputs, { releases: shipped })).content);
      const file = join(scratch, 'saved.json');
      writeFileSync(file, typeof saved === 'string' ? saved : JSON.stringify(saved));
      return tables('verify', file);
    };
    const withResult = (changes) => (answer) => ({ ...answer, result: { ...answer.result, ...changes } });

    test.each([
      ['bare', (answer) => answer],
      ['in a tool result', (answer) => rpc(answer).result],
      ['in a JSON-RPC response', rpc],
      ['in a JSON-RPC batch', (answer) => [rpc(answer)]],
      [
        'in an event stream',
        (answer) => `event: message\ndata: ${JSON.stringify(rpc(answer))}\n\nevent: done\ndata: [DONE]\n\n`,
      ],
      ['from Windows', (answer) => `\uFEFF${JSON.stringify(answer, null, 2).replaceAll('\n', '\r\n')}`],
      [
        'with other wording and without a later field',
        (answer) => ({ ...withResult({ localAnnual: undefined })(answer), warnings: [] }),
      ],
    ])('replays one %s from the release that it names', async (_form, save) => {
      expect(await replay(save)).toEqual(passes(`paycheck.estimate on ${OLD}, (\\d+) of \\1 figures match`));
    });

    test.each([
      ['is a cent off', withResult({ stateAnnual: 3070.01 }), 'result.stateAnnual: saved 3070.01, replayed 3070'],
      ['has text for a figure', withResult({ stateAnnual: '1' }), 'result.stateAnnual: saved "1"'],
      [
        'names other tables',
        (answer) => ({ ...answer, tables: { version: OLD, sha256: 'f00' } }),
        'came from other tables',
      ],
      [
        'names an unknown release',
        (answer) => ({ ...answer, tables: { version: '2026.77.0', sha256: '' } }),
        'There is no table release',
      ],
      ['lacks its inputs', (answer) => ({ ...answer, inputs: undefined }), 'lacks a usable inputs'],
      ['has no figures', ({ capability, inputs, tables }) => ({ capability, inputs, tables }), 'no figure to compare'],
      ['is the result field alone', (answer) => answer.result, 'holds no answer'],
      ['is not JSON', () => 'Net (annual): $1', 'is not JSON'],
    ])('fails one that %s', async (_fault, save, message) => {
      expect(await replay(save)).toEqual(fails(message));
    });
  });

  describe('of an answer that an earlier engine gave', () => {
    const { answer } = recordedAnswers('0.1.0').find(({ id }) => id === '2026.1.0/arkansas/10');
    const replay = (changes) => {
      writeFileSync(join(scratch, 'earlier.json'), JSON.stringify({ ...answer, ...changes }));
      return tables('verify', join(scratch, 'earlier.json'));
    };

    test('names the erratum that moved it, and still does not pass it', async () => {
      expect(await replay({})).toEqual(
        fails(/socialSecurity: saved 390.17, replayed 366.89.*Erratum social-security-shortfall.*does not show/s),
      );
    });

    test.each([
      ['claims an engine without the fault', { engineVersion: '0.2.0' }],
      ['lacks the input that the fault needed', { inputs: { ...answer.inputs, ytd: undefined } }],
    ])('does not name that erratum for one that %s', async (_, changes) => {
      const { exitCode, output } = await replay(changes);
      expect([exitCode, output.includes('social-security-shortfall')]).toEqual([1, false]);
    });
  });

  describe('of a deployment', () => {
    test('downloads the release and replays its cases over REST', async () => {
      expect(await verify('--url', `${server.url}/mcp`, '--token', token)).toEqual(passes(`^ok ${NEW}: 3 of`));
    });

    test('checks hashes without a token, and says when it needs a better one', async () => {
      expect(await verify('--url', server.url, '--token', '', '--sample', '0')).toEqual(passes('0 of'));
      expect(await verify('--url', server.url, '--token', '')).toEqual(fails('needs an access token'));
      expect(await verify('--url', server.url, '--token', 'stale')).toEqual(fails('the token was refused'));
    });

    test('fails one that serves other tables than those known here', async () => {
      edit('releases/manifest.json', (text) => text.replace(releases.entry(NEW).sha256, 'f00'.padEnd(64, '0')));
      expect(await verify('--url', server.url)).toEqual(fails("the deployment's manifest gives it another hash"));
    });

    test('waits as long as Retry-After says, then carries on', async () => {
      const answers = [429, 200];
      const limited = createServer((_request, response) =>
        response.writeHead(answers.shift(), { 'Retry-After': '1' }).end('{}'),
      );
      await new Promise((listening) => limited.listen(0, '127.0.0.1', listening));
      const onWait = jest.fn();
      const deployment = new Deployment({ url: `http://127.0.0.1:${limited.address().port}`, token, onWait });
      expect(await deployment.calculate(QUESTION, NEW)).toEqual({});
      expect(onWait.mock.calls).toEqual([[1]]);
      limited.close().closeAllConnections();
    });
  });
});
