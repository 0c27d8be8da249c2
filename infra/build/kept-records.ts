// Running every release's reference cases takes most of a build, so the records are kept until a file that they rest on changes.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { VerificationRecord } from '../../capabilities/catalog/verification.ts';
import { PACKAGE_ROOT } from '../../releases/package-paths.ts';
import { verificationRecords } from '../../releases/verification-records.ts';

/** `releases/` and every folder that it may import, with the tables and their cases. */
const FOLDERS = ['notes', 'engine', 'capabilities', 'registers', 'releases', 'tax-data'];

export function keptRecords(engineSha256: string): VerificationRecord[] {
  const file = join(PACKAGE_ROOT, '.cache', 'verification', `${sourcesHash(PACKAGE_ROOT)}.json`);
  if (!existsSync(file)) {
    const text = JSON.stringify(verificationRecords(engineSha256));
    mkdirSync(dirname(file), { recursive: true });
    // Another build may be reading it.
    writeFileSync(`${file}.${process.pid}`, text);
    renameSync(`${file}.${process.pid}`, file);
  }
  return JSON.parse(readFileSync(file, 'utf8'));
}

export function sourcesHash(root: string): string {
  const files = FOLDERS.flatMap((folder) => readdirSync(join(root, folder), { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));
  const hash = createHash('sha256');
  for (const file of [join(root, 'package.json'), ...files.sort()]) hash.update(`${file}\0`).update(readFileSync(file));
  return hash.digest('hex');
}
