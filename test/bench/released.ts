// The last release, taken from git's history and built once into .cache, with the dependencies that it locked.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../releases/package-paths.ts';

export const LAST_RELEASE = { version: '0.2.0', commit: '3ac271c' };

export class NoReleasedCommit extends Error {}

/** The root of its package. */
export function releasedPackage() {
  const { version, commit } = LAST_RELEASE;
  const folder = join(PACKAGE_ROOT, '.cache', `released-${commit}`);
  if (existsSync(folder)) return folder;
  const archive = spawnSync('git', ['archive', commit], { cwd: PACKAGE_ROOT, maxBuffer: 1e8 });
  if (archive.status !== 0) {
    throw new NoReleasedCommit(
      `it needs commit ${commit} (version ${version}), which this copy's git history lacks. In a shallow clone, run git fetch --unshallow.`,
    );
  }
  const draft = `${folder}.draft`;
  rmSync(draft, { recursive: true, force: true });
  mkdirSync(draft, { recursive: true });
  const run = (command, args, input?) => execFileSync(command, args, { cwd: draft, input });
  run('tar', ['-x'], archive.stdout);
  run('npm', ['ci', '--omit=dev', '--ignore-scripts', '--no-audit']);
  run(join(PACKAGE_ROOT, 'node_modules/.bin/tsc'), ['--project', 'tsconfig.build.json']);
  renameSync(draft, folder);
  return folder;
}
