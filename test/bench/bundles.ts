import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { bundleLambda, bundleOptions, finishBundle } from '../../infra/build/bundle.ts';
import { LAMBDA_NAMES } from '../../infra/lambdas.ts';
import { PACKAGE_ROOT } from '../../releases/package-paths.ts';

/** The one difference from the deployed bundle: the limiter counts in memory, as the baseline's does. */
const inMemoryRecords = {
  name: 'in-memory-records',
  setup: (builder) =>
    builder.onLoad({ filter: /dynamo-records\.ts$/ }, () => ({
      contents: "export { memoryRecordStore as dynamoRecordStore } from './server/state/memory-records.ts';",
      resolveDir: PACKAGE_ROOT,
    })),
};

export async function buildBundles(folder) {
  const files = {
    ours: join(folder, 'ours/index.mjs'),
    baseline: join(folder, 'baseline/baseline.mjs'),
    engine: join(folder, 'engine/engine-only.mjs'),
    bare: join(folder, 'bare.mjs'),
  };
  // The usual recipe is one file.
  const fixture = (name, file) => ({
    ...bundleOptions('mcp', dirname(file)),
    entryPoints: [join(import.meta.dirname, 'fixtures', name)],
    splitting: false,
  });
  const { metafile } = await build({ ...bundleOptions('mcp', dirname(files.ours)), plugins: [inMemoryRecords] });
  finishBundle('mcp', dirname(files.ours), metafile);
  await build(fixture('baseline.ts', files.baseline));
  await build(fixture('engine-only.ts', files.engine));
  writeFileSync(files.bare, 'export const handler = () => ({ statusCode: 200 });');
  return files;
}

export function bundleSizes(folder, baselineFile) {
  const bundles = [
    ...LAMBDA_NAMES.map((name) => [name, bundleLambda(name, join(folder, name)).files]),
    ['baseline', [baselineFile]],
  ];
  const kilobytes = (bytes) => Math.round(bytes.length / 1000);
  return Object.fromEntries(
    bundles.map(([name, files]) => {
      const bytes = Buffer.concat(files.map((file) => readFileSync(file)));
      return [name, { kB: kilobytes(bytes), gzipKB: kilobytes(gzipSync(bytes)) }];
    }),
  );
}
