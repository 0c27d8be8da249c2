// An operator's own folder of tables: its name, the shipped releases that it builds on, and the releases cut from it.

import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { releaseFiles } from '../../capabilities/library/release-store.ts';
import type { ReleaseEntry, ReleaseManifest, ReleaseStamp } from '../../engine/tables/manifest.ts';
import { TablesError } from '../tables-error.ts';

export const SETTINGS_FILE = 'tables.json';
export const MANIFEST_FILE = 'manifest.json';

export interface OwnSettings {
  /** Ends the version of each release, as in `2027.3.0+acme.1`. */
  name: string;
  /** By tax year: the shipped release that the YAML files are compared with. */
  bases: Record<string, ReleaseStamp>;
}

export interface OwnFolder extends OwnSettings {
  path: string;
  releasesDirectory: string;
  /** Oldest first. */
  entries: ReleaseEntry[];
}

/** Every command and the library read it, and the `--tables` flag sets it. */
export const TABLES_VARIABLE = 'US_PAYCHECK_TABLES';

export function ownFolderFromEnvironment(): string | undefined {
  return process.env[TABLES_VARIABLE] || undefined;
}

const hash = z.hash('sha256');
const stampSchema = z.object({ version: z.string(), sha256: hash });
const settingsSchema = z.object({ name: z.string(), bases: z.record(z.string().regex(/^\d{4}$/), stampSchema) });

/** A release with no year, or another's, would be passed over in silence. */
const entrySchema = stampSchema
  .extend({
    taxYear: z.int(),
    replaySha256: hash,
    parts: z.record(z.string(), hash).optional(),
    groups: z.record(z.string(), z.int()),
    own: z.object({ name: z.string(), base: stampSchema }).optional(),
  })
  .refine(({ version, taxYear }) => version.startsWith(`${taxYear}.`));
const manifestSchema = z.object({ releases: z.array(entrySchema) });

function readJson<Document>(path: string, schema: z.ZodType): Document {
  try {
    const document = JSON.parse(readFileSync(path, 'utf8'));
    if (schema.safeParse(document).success) return document;
    throw new Error('it is not as us-paycheck wrote it');
  } catch (error) {
    throw new TablesError(`${path} cannot be read: ${(error as Error).message}. Restore it from version control.`);
  }
}

export function readManifest(directory: string): ReleaseEntry[] {
  return readJson<ReleaseManifest>(join(directory, MANIFEST_FILE), manifestSchema).releases;
}

/** Throws unless each release that the folder builds on is among `shipped`, with the hash that the folder recorded. */
export function openOwnFolder(path: string, shipped: readonly ReleaseEntry[]): OwnFolder {
  if (!existsSync(join(path, SETTINGS_FILE))) {
    throw new TablesError(
      `${path} is not a folder of own tables, since it has no ${SETTINGS_FILE}. \`us-paycheck tables init\` makes one.`,
    );
  }
  const { name, bases } = readJson<OwnSettings>(join(path, SETTINGS_FILE), settingsSchema);
  const releasesDirectory = join(path, 'releases');
  const entries = readManifest(releasesDirectory);
  for (const { version, own } of entries) {
    if (!own || !version.startsWith(`${own.base.version}+`)) {
      throw new TablesError(`${join(releasesDirectory, MANIFEST_FILE)} lists ${version}, which is not an own release.`);
    }
    checkBase(`Release ${version}`, own.base, shipped);
  }
  for (const [year, base] of Object.entries(bases)) checkBase(join(path, year), base, shipped);
  return { name, bases, path, releasesDirectory, entries };
}

function checkBase(subject: string, { version, sha256 }: ReleaseStamp, shipped: readonly ReleaseEntry[]): void {
  const found = shipped.find((entry) => entry.version === version);
  if (found?.sha256 === sha256) return;
  const problem = found
    ? `whose SHA-256 was ${sha256}, but in this package it is ${found.sha256}`
    : 'which this package does not have';
  throw new TablesError(
    `${subject} builds on release ${version}, ${problem}. Install the us-paycheck that it was made with, or a later one.`,
  );
}

/** The text of a release's file. Throws unless it has this hash. */
export function readUnaltered(directory: string, fileName: string, sha256: string): string {
  const path = join(directory, fileName);
  const bytes = existsSync(path) ? readFileSync(path) : undefined;
  if (bytes && createHash('sha256').update(bytes).digest('hex') === sha256) return bytes.toString();
  throw new TablesError(
    `${path} ${bytes ? 'has been altered' : 'is missing'}. A release never changes, so restore the file from version control. To change a figure, edit the YAML and release again.`,
  );
}

/** For what is about to serve the releases, and should not find a fault only when a caller does. */
export function checkOwnReleases({ releasesDirectory, entries }: OwnFolder): void {
  const files = entries.flatMap(releaseFiles);
  for (const { fileName, sha256 } of files) readUnaltered(releasesDirectory, fileName, sha256);
  // A bad merge can drop a release from the list. It would stop answering, and the next would take its name.
  const unlisted = readdirSync(releasesDirectory).filter(
    (name) => /^\d{4}\..*\+.*\.json$/.test(name) && !files.some(({ fileName }) => fileName === name),
  );
  if (unlisted.length === 0) return;
  throw new TablesError(
    `${join(releasesDirectory, MANIFEST_FILE)} does not list these files of a release. Restore it from version control. If the release never answered a call, you may delete them instead.`,
    unlisted,
  );
}
