// Builds what Lambda runs. It knows nothing of CDK, so that the benchmark can measure the very same files.
import { resolve } from 'node:path';
import { type BuildOptions, buildSync, type Metafile } from 'esbuild';
import { listTools } from '../../capabilities/tools/list.ts';
import { PACKAGE_ROOT } from '../../releases/package-paths.ts';
import type { LambdaName } from '../lambdas.ts';
import { buildArtifacts } from './artifacts.ts';
import { joinStartChunks } from './start-chunks.ts';

export interface Bundle {
  files: string[];
  /** The source files that left code in it, relative to the package's root. */
  sources: string[];
}

/** The capability that `functions/mcp/index.ts` loads before its first request. */
const PRELOADED = 'capabilities/paycheck/estimate.ts';

const OUTPUT_OPTIONS: BuildOptions = {
  outExtension: { '.js': '.mjs' },
  // What is imported on demand gets files of its own, which a cold start does not read.
  splitting: true,
  bundle: true,
  minify: true,
  format: 'esm',
  platform: 'node',
  // Lambda runs a later Node, but the tests run these same files on the oldest that the project supports.
  target: 'node20',
};

const entryPointOf = (name: LambdaName): string => `functions/${name}/index.ts`;

export function bundleOptions(name: LambdaName, directory: string): BuildOptions & { metafile: true } {
  // esbuild puts a defined object where every file can reach it, and text only where it is used.
  const built = { ...buildArtifacts(), toolsJson: JSON.stringify(listTools()) };
  return {
    ...OUTPUT_OPTIONS,
    absWorkingDir: PACKAGE_ROOT,
    entryPoints: [entryPointOf(name)],
    outdir: directory,
    mainFields: ['module', 'main'],
    alias: { '@modelcontextprotocol/server/_shims': './infra/build/mcp-sdk-shims.ts' },
    // The request signer is CommonJS, and requires Node's own modules.
    banner: { js: "import { createRequire } from 'node:module'; const require = createRequire(import.meta.url);" },
    define: Object.fromEntries(Object.entries(built).map(([name, value]) => [`BUILT.${name}`, JSON.stringify(value)])),
    metafile: true,
  };
}

/** The step after esbuild has run with `bundleOptions`. */
export function finishBundle(name: LambdaName, directory: string, metafile: Metafile): Bundle {
  const inputs = Object.values(metafile.outputs).flatMap((output) => Object.entries(output.inputs));
  // The site waits for every capability as it starts. Joined, they would wait for the site in turn, and it would never start.
  const files =
    name === 'mcp'
      ? joinStartChunks(resolve(PACKAGE_ROOT, directory), metafile, [entryPointOf(name), PRELOADED], OUTPUT_OPTIONS)
      : Object.keys(metafile.outputs).map((file) => resolve(PACKAGE_ROOT, file));
  return {
    files,
    sources: inputs.filter(([, input]) => input.bytesInOutput > 0).map(([path]) => path),
  };
}

/**
 * Writes `index.mjs`, which exports `handler`, and the files that it imports.
 * The same sources give the same bytes, so an unchanged function is not redeployed.
 */
export function bundleLambda(name: LambdaName, directory: string): Bundle {
  return finishBundle(name, directory, buildSync(bundleOptions(name, directory)).metafile);
}
