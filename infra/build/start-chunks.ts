// esbuild makes a file for each set of entry points that share some code. With twenty capabilities loaded on demand, the
// code that every cold start needs ends up in some forty files, and Node spends a millisecond on each.
// esbuild can't be told which files to join, so this bundles its output again, in a way that leaves it no reason to split.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { type BuildOptions, buildSync, type Metafile } from 'esbuild';

type Outputs = Metafile['outputs'];

/** The outputs of these source files, and every output that they import statically. */
function outputsReadFor(sources: readonly string[], outputs: Outputs): Set<string> {
  const paths = new Set(Object.keys(outputs).filter((path) => sources.includes(outputs[path]?.entryPoint ?? '')));
  for (const path of paths) {
    for (const { path: imported, kind, external } of outputs[path]?.imports ?? []) {
      if (kind === 'import-statement' && !external) paths.add(imported);
    }
  }
  return paths;
}

/**
 * Rewrites the bundle in `directory`, so that the entry points in `startSources` load from a few files.
 * `options` are esbuild's for the output. Returns the bundle's files.
 */
export function joinStartChunks(
  directory: string,
  { outputs }: Metafile,
  startSources: readonly string[],
  options: BuildOptions,
): string[] {
  const fileOf = (path: string): string => join(directory, basename(path));
  const atStart = outputsReadFor(startSources, outputs);
  // Once every later entry point imports all of these, they are shared alike. They are loaded by then, so it costs nothing.
  const imports = [...atStart]
    .map((path) => basename(path))
    .filter((name) => name !== 'index.mjs')
    .map((name) => `import './${name}';`);
  for (const [path, { entryPoint }] of Object.entries(outputs)) {
    if (entryPoint && !atStart.has(path)) writeFileSync(fileOf(path), imports.join('') + readFileSync(fileOf(path)));
  }

  const { outputFiles } = buildSync({
    ...options,
    absWorkingDir: directory,
    entryPoints: ['index.mjs'],
    outdir: '.',
    chunkNames: 'chunk-[hash]',
    allowOverwrite: true,
    write: false,
  });
  for (const path of Object.keys(outputs)) rmSync(fileOf(path));
  for (const { path, contents } of outputFiles) writeFileSync(path, contents);
  return outputFiles.map(({ path }) => path);
}
