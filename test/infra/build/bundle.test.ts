import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { CAPABILITIES } from '../../../capabilities/registry.ts';
import { bundleLambda } from '../../../infra/build/bundle.ts';
import { LAMBDA_NAMES } from '../../../infra/lambdas.ts';
import { PACKAGE_ROOT } from '../../../releases/package-paths.ts';
import { COGNITO_PATH } from '../../../server/cognito/stand-in.ts';
import { eventFor, openRig } from '../../bench/rig.ts';
import { scratchFolder } from '../../support/scratch.ts';

const bundles = Object.fromEntries(LAMBDA_NAMES.map((name) => [name, bundleLambda(name, scratchFolder())]));
const sourcesLike = (name, pattern) => bundles[name].sources.filter((path) => pattern.test(path));

test.each(LAMBDA_NAMES)('the %s bundle holds neither the Cognito stand-in nor any other local code', (name) => {
  expect(bundles[name].sources).toContain(`functions/${name}/handler.ts`);
  expect(sourcesLike(name, /^(server|cli|releases|test|bin)\//)).toEqual([]);
  const code = bundles[name].files.map((file) => readFileSync(file, 'utf8')).join('');
  expect([COGNITO_PATH, PACKAGE_ROOT].filter((text) => code.includes(text))).toEqual([]);
});

test.each(LAMBDA_NAMES)("the %s bundle has no Ajv, no AWS SDK and none of zod's translations", (name) => {
  expect(sourcesLike(name, /ajv|@aws-sdk|zod\/.*locales\/(?!en\.)/i)).toEqual([]);
});

test.each(['mcp', 'site'])('the %s bundle holds the hashes of the releases, and no release', (name) => {
  expect(sourcesLike(name, /^tax-data\/releases\/(manifest|[\d.]+)\.json/)).toEqual([
    expect.stringContaining('manifest.json'),
  ]);
});

test.each(LAMBDA_NAMES)('the %s bundle loads, as far as reading its settings', (name) => {
  const index = bundles[name].files.find((file) => file.endsWith('index.mjs'));
  const { stderr } = spawnSync(process.execPath, [index], { env: {}, encoding: 'utf8' });
  expect(stderr.slice(-1000)).toMatch(/^Error: .*\b[A-Z]+_[A-Z_]+\b/m);
});

test('Hono routes the OAuth function, and stays out of the two that every call waits for', () => {
  const hasHono = (name) => sourcesLike(name, /node_modules\/hono\//).length > 0;
  expect(['oauth', 'mcp', 'authorizer'].map(hasHono)).toEqual([true, false, false]);
});

describe('a cold start of the mcp function', () => {
  const read = (file) => readFileSync(file, 'utf8');
  const holders = (text) => bundles.mcp.files.filter((file) => read(file).toLowerCase().includes(text));

  function withImports(files) {
    const all = new Set(files);
    for (const file of all) {
      for (const [, chunk] of read(file).matchAll(/(?:from|import)"(\.\/[^"]+)"/g)) all.add(join(dirname(file), chunk));
    }
    return all;
  }

  const index = bundles.mcp.files.find((file) => file.endsWith('index.mjs'));
  const preloaded = bundles.mcp.files.filter((file) => /export\{[^}]*\bpaycheckEstimate\b/.test(read(file)));
  const atStart = withImports([index, ...preloaded]);

  test('reads a few files, where esbuild alone would make some forty', () => {
    expect(preloaded).toHaveLength(1);
    expect(atStart.size).toBeLessThanOrEqual(5);
  });

  test("reads no other capability's code, nor the list of tools or the chat view", () => {
    for (const text of ['ranks 2 to 51 jobs', 'whether a real pay stub is right', '<!doctype html']) {
      expect(holders(text)).not.toEqual([]);
      expect(holders(text).filter((file) => atStart.has(file))).toEqual([]);
    }
  });
});

test('the mcp bundle can load and run every capability', async () => {
  const bundle = bundles.mcp.files.find((file) => file.endsWith('index.mjs'));
  const calls = [
    ...CAPABILITIES.map(({ id, example }) => ({
      name: 'execute_calculation',
      arguments: { capability_id: id, inputs: example },
    })),
    { name: 'inspect_capability', arguments: { capability_id: 'paycheck.stub' } },
    { name: 'search_capabilities', arguments: { query: 'bonus' } },
  ];
  // The rig has no DynamoDB, so each call would log that it was served without the limit.
  const rig = await openRig(scratchFolder(), { POWERTOOLS_LOG_LEVEL: 'SILENT' });
  const runs = calls.map((params) => ({ bundle, event: eventFor(params) }));
  const { output } = await rig.drive({ mode: 'each', runs }).finally(rig.close);

  expect(output.map(({ statusCode, body }) => [statusCode, JSON.parse(body).result.isError])).toEqual(
    calls.map(() => [200, undefined]),
  );
});

test('a bundle leaves no other file in its folder, and is the same wherever it is built', () => {
  const contents = (files) => Object.fromEntries(files.map((file) => [basename(file), readFileSync(file, 'utf8')]));
  const folder = scratchFolder();
  bundleLambda('mcp', folder);
  expect(contents(readdirSync(folder).map((name) => join(folder, name)))).toEqual(contents(bundles.mcp.files));
});
