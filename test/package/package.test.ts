import { once } from 'node:events';
import { cp, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { postRpc } from '../../cli/smoke/check.ts';
import { LAMBDA_NAMES } from '../../infra/lambdas.ts';
import packageJson from '../../package.json' with { type: 'json' };
import { PACKAGE_ROOT } from '../../releases/package-paths.ts';
import { deployedTemplate } from '../infra/stack/deployed-template.ts';
import { lostFacts, RELEASED_VERSIONS } from '../released/recordings.ts';
import { commandFacts } from '../released/surface.ts';
import { startChild } from '../support/child.ts';
import { CALIFORNIA, toolCall } from '../support/mcp.ts';
import { BASE, editFile, ILLINOIS_CHECK, OWN } from '../support/own-tables.ts';
import { env, installInto, publish, run } from './install.ts';

const TEXAS = { ...CALIFORNIA, stateSlug: 'texas' };
// 3,000 less 320.38 federal (8,330 a year), 186 Social Security and 43.50 Medicare.
const NET = 2450.12;

const folder = await mkdtemp(join(tmpdir(), 'us-paycheck-package-'));
afterAll(() => rm(folder, { recursive: true, force: true }));
let published: Awaited<ReturnType<typeof publish>>;
beforeAll(async () => {
  published = await publish(folder);
});

async function serving(command, cwd, flags, use) {
  const server = startChild(command, ['serve', '--port', '0', ...flags], { cwd, env });
  try {
    const exit = server.closed.then(() => Promise.reject(new Error(server.output)));
    while (!server.output.includes('Ctrl+C')) await Promise.race([once(server.process.stdout, 'data'), exit]);
    const [, url, token] = /(http:\S+)\/mcp.*MCP_TOKEN=(\S+)/s.exec(server.output);
    await use(url, token);
  } finally {
    await server.stop();
  }
}

test('the tarball holds the compiled code, the tax data and nothing else', () => {
  const needed =
    /^(package\.json|README\.md|LICENSE|tax-data\/.+|dist\/(artifacts|engine-origin|.+\/manifest)\.json|dist\/.+\.(m?js|d\.ts))$/;
  const forDevelopers = /^dist\/(test|web|infra\/build|bin\/app)\b/;
  expect(published.files.filter((path) => !needed.test(path) || forDevelopers.test(path))).toEqual([]);
});

describe.each(['tarball', 'git'])('installed from %s', (source) => {
  const project = join(folder, source);
  const installed = join(project, 'node_modules/us-paycheck');
  const command = join(project, 'node_modules/.bin/us-paycheck');
  beforeAll(() => installInto(project, 'consumer', published[source]));

  test('the same files arrive, and they import exactly the declared dependencies', async () => {
    const files = (await readdir(installed, { recursive: true })).filter((path) => published.files.includes(path));
    const code = await Promise.all(
      files.filter((path) => path.endsWith('.js')).map((path) => readFile(join(installed, path), 'utf8')),
    );
    const imports = code
      .join('\n')
      .replace(/^\/\/.*/gm, '')
      .matchAll(/(?:\bfrom |\bimport\()['"]((?:@[\w-]+\/)?\w[\w.-]*)['"/]/g);
    const { dependencies, peerDependencies } = JSON.parse(await readFile(join(installed, 'package.json'), 'utf8'));

    // A chunk's name hashes the paths of its modules, which differ between the two builds.
    const isChunk = (path) => /^dist\/lambdas\/.*-\w{8}\.mjs$/.test(path);
    expect(published.files.filter((path) => !isChunk(path) && !files.includes(path))).toEqual([]);
    expect([...new Set([...imports].map(([, name]) => name))].sort()).toEqual(
      Object.keys({ ...dependencies, ...peerDependencies })
        .filter((name) => !name.startsWith('@types/'))
        .sort(),
    );
    expect(await readdir(join(project, 'node_modules'))).not.toContain('aws-cdk-lib');
  });

  test('calc gives a paycheck', async () => {
    const flags =
      '--state-slug texas --gross-per-period 3000 --frequency biweekly --pay-type salary --filing-status single';
    expect(await run(project, command, 'calc', ...flags.split(' '))).toContain('$2,450.12');
  });

  test('serve gives the page, its files and a paycheck', async () => {
    await serving(command, project, [], async (url, token) => {
      const page = await (await fetch(url)).text();
      const assets = await Promise.all(page.match(/\/assets\/[^"]+/g).map((path) => fetch(url + path)));
      const answer = await postRpc(`${url}/mcp`, toolCall('calculate_paycheck', TEXAS), {
        authorization: `Bearer ${token}`,
      });

      expect(new Set(assets.map(({ status }) => status))).toEqual(new Set([200]));
      expect((await answer.json()).result.structuredContent.result.netPerPeriod).toBe(NET);
    });
  });

  test('stdio gives a paycheck to an MCP client', async () => {
    const client = new Client({ name: 'test', version: '1' });
    await client.connect(new StdioClientTransport({ command, args: ['stdio'], cwd: project, env }));
    try {
      await client.listTools();
      const { structuredContent } = await client.callTool({ name: 'calculate_paycheck', arguments: TEXAS });
      expect(structuredContent.result.netPerPeriod).toBe(NET);
    } finally {
      await client.close();
    }
  });

  test('a program that imports the library and the engine compiles under strict TypeScript, and runs', async () => {
    await run(project, join(PACKAGE_ROOT, 'node_modules/.bin/tsc'));
    expect(JSON.parse(await run(project, process.execPath, 'main.mjs'))).toEqual([NET, NET, 'INVALID_INPUT']);
  });
});

describe('a folder of own tables beside the installed package', () => {
  const project = join(folder, 'tarball');
  const command = join(project, 'node_modules/.bin/us-paycheck');
  const flags = ['--tables', 'our-tables'];
  // Unpinned, then pinned to the shipped release.
  const checks = [ILLINOIS_CHECK, { ...ILLINOIS_CHECK, calculation_version: BASE }];
  const expectBothRates = async (ask) => {
    const answers = await Promise.all(checks.map(ask));
    expect(answers.map(({ tables, result }) => `${tables.version} ${result.state}`)).toEqual([
      `${OWN} 47.5`,
      `${BASE} 49.5`,
    ]);
  };

  // The page's own commands, with the edit that it describes.
  beforeAll(async () => {
    const page = await readFile(join(PACKAGE_ROOT, 'docs/own-tables.md'), 'utf8');
    for (const line of page.replaceAll('\\\n', '').match(/^us-paycheck (tables|calc) .*/gm)) {
      await run(project, 'bash', '-c', `PATH=node_modules/.bin:$PATH; ${line}`);
      if (line.includes('tables copy')) {
        editFile(
          join(project, 'our-tables/2027/states/illinois/withholding.yaml'),
          '{ rate: 4.95% }',
          '{ rate: 4.75% }',
        );
      }
    }
  });

  test('gives the new rate from the command', () =>
    expectBothRates(async (inputs, index) => {
      await writeFile(join(project, `check-${index}.json`), JSON.stringify(inputs));
      return JSON.parse(
        await run(project, command, 'calc', 'stub', '--inputs', `check-${index}.json`, '--json', ...flags),
      );
    }));

  test('gives it from the library', () =>
    expectBothRates(async (inputs) => {
      const program = `import { calculate } from 'us-paycheck';
        console.log(JSON.stringify(await calculate('paycheck.stub', ${JSON.stringify(inputs)})));`;
      return JSON.parse(
        await run(
          project,
          'env',
          'US_PAYCHECK_TABLES=our-tables',
          process.execPath,
          '--input-type=module',
          '-e',
          program,
        ),
      );
    }));

  test('gives it from serve', () =>
    serving(command, project, flags, (url, token) =>
      expectBothRates(async (inputs) => {
        const answer = await postRpc(`${url}/mcp`, toolCall('calculate_pay_stub', inputs), {
          authorization: `Bearer ${token}`,
        });
        return (await answer.json()).result.structuredContent;
      }),
    ));

  test('gives it from stdio', async () => {
    const client = new Client({ name: 'test', version: '1' });
    await client.connect(new StdioClientTransport({ command, args: ['stdio', ...flags], cwd: project, env }));
    try {
      await expectBothRates(
        async (inputs) => (await client.callTool({ name: 'calculate_pay_stub', arguments: inputs })).structuredContent,
      );
    } finally {
      await client.close();
    }
  });
});

test('the command keeps every subcommand and flag of each released version', async () => {
  const help = (...words) => run(folder, join(folder, 'tarball/node_modules/.bin/us-paycheck'), ...words, '--help');
  const facts = await commandFacts(help);
  expect(RELEASED_VERSIONS.flatMap((version) => lostFacts(version, 'command.txt', facts))).toEqual([]);
});

test("a company's own CDK app synthesizes the stack with every option on, and cdk-nag finds nothing", async () => {
  const project = join(folder, 'company-app');
  const tools = ['aws-cdk-lib', 'constructs', 'cdk-nag'].map((name) => `${name}@${packageJson.devDependencies[name]}`);
  await installInto(project, 'company-app', published.tarball, ...tools);
  await cp(join(folder, 'tarball/our-tables'), join(project, 'our-tables'), { recursive: true });
  await run(project, join(PACKAGE_ROOT, 'node_modules/.bin/tsc'));
  await run(project, process.execPath, 'app.mjs');
  const read = (...path) => readFile(join(project, 'cdk.out', ...path), 'utf8');

  const { pluginReports } = JSON.parse(await read('validation-report.json'));
  expect(pluginReports.flatMap(({ violations }) => violations)).toEqual([]);

  const template = deployedTemplate(JSON.parse(await read('Saml.template.json')));
  for (const name of LAMBDA_NAMES) {
    const bundle = await read(`asset.${template.lambda(name).Code.S3Key.replace('.zip', '')}`, 'index.mjs');
    expect(bundle).toMatch(/ as handler\b/);
  }
  const own = await read(`asset.${template.lambda('mcp').Code.S3Key.replace('.zip', '')}`, 'own-releases.json');
  expect(JSON.parse(own)).toMatchObject([{ version: OWN }]);
});

// Each page's commands that need no server are run as written, on the page's own CSV files.
test.each(['audit', 'command', 'reconcile'])('the commands of docs/%s.md run', async (page) => {
  const project = join(folder, 'tarball');
  const text = (await readFile(join(PACKAGE_ROOT, `docs/${page}.md`), 'utf8')).replaceAll('\\\n', '');
  const commands = text.match(/(?<=^(\$ )?)us-paycheck (calc|batch|reconcile|tables)\b.*/gm);
  expect(commands.length).toBeGreaterThan(0);
  for (const [, name, rows] of text.matchAll(/^```csv (\S+)\n([^`]*)/gm)) await writeFile(join(project, name), rows);

  for (const line of commands) {
    // The page's register differs on purpose.
    const status = line.includes('reconcile') ? '|| test $? = 1' : '';
    await run(project, 'bash', '-c', `PATH=node_modules/.bin:$PATH; ${line} ${status}`);
  }
});
