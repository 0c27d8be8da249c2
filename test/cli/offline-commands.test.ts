import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { Client, InMemoryTransport } from '@modelcontextprotocol/client';
import { Client as ClientV1 } from '@modelcontextprotocol/sdk/client/index.js';
import { CAPABILITIES } from '../../capabilities/registry.ts';
import { TOOL_NAMES } from '../../capabilities/tools/loaders.ts';
import { batchCommand } from '../../cli/commands/batch.ts';
import { calcCommand } from '../../cli/commands/calc.ts';
import { serveOverStdio } from '../../cli/stdio/serve.ts';
import { run } from '../support/command.ts';
import { CALIFORNIA, rpc, toolCall } from '../support/mcp.ts';
import { releases, shipped } from '../support/releases.ts';
import { scratchFolder } from '../support/scratch.ts';
import { ask } from '../support/tools.ts';

const COMMAND = ['--import', 'tsx', 'bin/us-paycheck.ts'];

const root = scratchFolder();

describe('calc', () => {
  const calc = (line, ...more) => run(calcCommand(), [...line.split(' '), ...more]);
  const JOB = '--state-slug CA --grossPerPeriod=$3,000 --frequency biweekly --pay-type salary --filing-status single';

  test('prints a breakdown, or what the tool returns', async () => {
    expect((await calc(JOB)).out).toContain('Federal tax: $8,330.00');
    const { out } = await calc(`${JOB} --explain --pretax-401k-pct 6% --json`);
    expect(JSON.parse(out)).toEqual(
      await ask('calculate_paycheck', { ...CALIFORNIA, explain: true, pretax401kPct: 0.06 }, { releases: shipped }),
    );
  });

  test('takes --detail, as every tool does', async () => {
    const { out } = await calc(`${JOB} --detail summary --json`);
    expect(JSON.parse(out).result.federalAnnual).toBe(8330);
  });

  test('reaches the nested fields of a stub', async () => {
    const flags =
      '--w4-multiple-jobs --w4.extraWithholding 20 --w4 {"otherIncome":5} --state-certificate regularAllowances=2';
    const { out } = await calc(
      `stub ${JOB} --pay-date 2026-06-12 ${flags} --ytd-contributions california-sdi=9 --json`,
    );
    expect(JSON.parse(out).inputs).toMatchObject({
      w4: { multipleJobs: true, extraWithholding: 20, otherIncome: 5 },
      ytd: { contributions: { 'california-sdi': 9 } },
    });
    expect(JSON.parse(out).stateWithholding.certificate.regularAllowances).toBe(2);
  });

  test('takes items and lists once for each, or as JSON', async () => {
    const items = '--earnings tips=$150 --earnings bonus=5,000/year --deductions 401k=6% --deductions transit=40';
    const order = '--garnishments {"kind":"child_support","amount":200,"arrears":true}';
    const { out } = await calc(`${JOB} ${items} ${order} --exempt-from medicare --json`);
    expect(JSON.parse(out).inputs).toMatchObject({
      earnings: [
        { kind: 'tips', amount: 150 },
        { kind: 'bonus', amount: 5000, per: 'year' },
      ],
      deductions: [
        { kind: '401k', fraction: 0.06 },
        { kind: 'transit', amount: 40 },
      ],
      garnishments: [{ kind: 'child_support', amount: 200, arrears: true }],
      exemptFrom: ['medicare'],
    });
  });

  test('prints no control or direction character, and its JSON keeps them', async () => {
    const rows = [{ id: 'a\u009b\u202e', ...CALIFORNIA }];
    const [text, json] = [
      await calc('batch --rows', JSON.stringify(rows)),
      await calc('batch --json --rows', JSON.stringify(rows)),
    ];
    expect(text.out + json.out).not.toMatch(/[\u009b\u202e]/);
    expect(JSON.parse(json.out).result.rows[0].id).toBe(rows[0].id);
  });

  test.each(CAPABILITIES.map(({ id, example }) => [id, example]))(
    'runs %s from a file of inputs',
    async (id, example) => {
      const file = join(root, 'inputs.json');
      writeFileSync(file, `\ufeff${JSON.stringify(example)}`);
      expect(JSON.parse((await calc(`${id} --json --inputs`, file)).out).capability).toBe(id);
    },
  );

  test.each([
    ['--state-slug CA', /--gross-per-period is required.*\nerror: --frequency is required/],
    [`${JOB} --overtime-hours-per-week 5`, "--overtime-hours-per-week needs --pay-type='hourly'"],
    [`${JOB} --health-pretax -5`, '--health-pretax cannot be negative'],
    [`${JOB} --health-pretax=`, '--health-pretax is empty'],
    [`${JOB} --stateSlug TX`, '--state-slug is given more than once'],
    [`${JOB} --pretax401k 6%`, 'did you mean --pretax401k-pct?'],
    [`${JOB} --deductions 401k=0.06`, 'write a share of pay as 6%'],
    [`${JOB} --earnings comission=5`, '--earnings[0].kind must be one of'],
    [`${JOB} 120`, 'too many arguments'],
    [`${JOB} --calculation-version 1.2.3`, '--calculation-version: There is no table release'],
    [`stub ${JOB} --bonus 500`, 'such as --bonus-amount'],
    ['gross-up --inputs missing.json', '--inputs must name'],
    ['paycheck.stbu', 'did you mean paycheck.stub?'],
  ])('fails on %s', async (line, message) => {
    const { out, failure } = await calc(line);
    expect(out).toBe('');
    expect(failure).toMatch(message);
  });
});

describe('batch', () => {
  const HEADER = 'id,stateSlug,grossPerPeriod,payType,filingStatus\n';
  const ROW = '1,TX,3000,salary,single\n';
  const batch = (...args) => run(batchCommand(), ['--set', 'frequency=biweekly', ...args]);

  function folderWith(csv) {
    const folder = scratchFolder();
    writeFileSync(join(folder, 'in.csv'), csv);
    return { folder, input: join(folder, 'in.csv'), output: join(folder, 'out.csv') };
  }

  test('keeps the good rows when one is bad, and exits with 1', async () => {
    const { folder, input, output } = folderWith(`${HEADER}${ROW}2,TX,lots,salary,single\n`);
    const { err, status } = await batch(input, '--output', output, '--tax-year', '2026');
    expect(err).toMatch(/not used in the estimates: 'id'\nerror: row 3, column 3 .*\nComputed 1 of 2 rows/);
    expect(status).toBe(1);
    expect(readFileSync(output, 'utf8')).toContain(',63703.00,2450.12,');
    expect(readdirSync(folder)).toEqual(['in.csv', 'out.csv']);
  });

  test('never overwrites its input, even under another name', async () => {
    const { input, output } = folderWith(HEADER + ROW);
    symlinkSync(input, output);
    expect((await batch(input, '--output', output)).failure).toContain('never overwritten');
    expect(readFileSync(input, 'utf8')).toBe(HEADER + ROW);
  });

  test('leaves an earlier output alone when the file is refused', async () => {
    const { folder, input, output } = folderWith(Buffer.from(`${HEADER}${ROW}é${ROW}`, 'latin1'));
    writeFileSync(output, 'earlier');
    expect((await batch(input, '--output', output)).failure).toContain('not UTF-8');
    expect([readFileSync(output, 'utf8'), readdirSync(folder).length]).toEqual(['earlier', 2]);
  });

  test.each([
    [['--set', 'children=many'], '--set children must be'],
    [['--set', 'colour=red'], '--set takes an input'],
    [['--calculation-version', ''], 'must be the version of a release'],
    [['--tax-year', '1999'], 'no tax tables for 1999'],
    [['--output', root], '--output must name a file'],
    [['--output', join(root, 'missing', 'out.csv')], "can't write"],
  ])('refuses flags %#', async (flags, message) => {
    expect((await batch(folderWith(HEADER + ROW).input, ...flags)).failure).toContain(message);
  });

  test('works on rows before its input has ended, and leaves no file when interrupted', async () => {
    const { folder, output } = folderWith('');
    const child = spawn(process.execPath, [...COMMAND, 'batch', '-', '--set', 'frequency=weekly', '--output', output]);
    child.stdin.write(HEADER + ROW.repeat(300));
    await once(child.stderr, 'data');
    expect([readdirSync(folder).length, existsSync(output)]).toEqual([2, false]);
    child.kill('SIGINT');
    expect(await once(child, 'exit')).toEqual([null, 'SIGINT']);
    expect(readdirSync(folder)).toEqual(['in.csv']);
  });
});

describe('stdio', () => {
  const identity = { name: 'test', version: '1.0.0' };

  test('answers every piped request before it exits, with only the protocol on standard output', () => {
    const opening = rpc('initialize', { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: identity }, 0);
    const input = [opening, toolCall('calculate_paycheck', CALIFORNIA)]
      .map((each) => `${JSON.stringify(each)}\n`)
      .join('');
    const output = execFileSync(process.execPath, [...COMMAND, 'stdio'], {
      input,
      env: process.env,
      encoding: 'utf8',
      timeout: 50_000,
    });
    expect(
      output
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
    ).toMatchObject([
      { id: 0, result: { protocolVersion: '2025-06-18' } },
      { id: 1, result: { structuredContent: { result: { federalAnnual: 8330 } } } },
    ]);
  });

  test.each([
    ['the 1.x client', () => new ClientV1(identity), (onprogress) => [undefined, { onprogress }]],
    [
      '2026-07-28',
      () => new Client(identity, { versionNegotiation: { mode: { pin: '2026-07-28' } } }),
      (onprogress) => [{ onprogress }],
    ],
  ])('serves %s, with progress', async (_, createClient, callOptions) => {
    const [near, far] = InMemoryTransport.createLinkedPair();
    const server = serveOverStdio({ releases }, far);
    const client = createClient();
    await client.connect(near);
    const { tools } = await client.listTools();
    const seen = [];
    const args = { capability_id: 'paycheck.batch', inputs: { rows: Array(60).fill(CALIFORNIA) } };
    const { structuredContent } = await client.callTool(
      { name: 'execute_calculation', arguments: args },
      ...callOptions(({ progress }) => seen.push(progress)),
    );
    await server.close();
    expect([tools.length, seen, structuredContent.result.totals.federalAnnual]).toEqual([
      TOOL_NAMES.length,
      [50, 60],
      60 * 8330,
    ]);
  });
});
