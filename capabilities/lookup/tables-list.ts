import * as z from 'zod';
import { type CitedGroup, citedGroups, findJurisdiction } from '../../engine/places/jurisdictions.ts';
import { partFileName } from '../../engine/places/parts.ts';
import type { ReleaseEntry } from '../../engine/tables/manifest.ts';
import { describeFigure, formatFigure } from '../../notes/figure-names.ts';
import { type Abridgement, defineCapability } from '../capability.ts';
import { inputObject } from '../input/containers.ts';
import { detail, text } from '../input/fields.ts';
import { restOf } from '../output/abridged.ts';
import { citationLine, citationShape, figureSchema, remarkLines } from '../output/citations.ts';
import { asInFull, numbers, stampSchema } from '../output/schemas.ts';
import { pinFields } from '../pins.ts';

export interface ListedRelease extends ReleaseEntry {
  /** It answers a call that names no year, date or release. */
  default: boolean;
  /** It answers an unpinned call for its year. */
  latest: boolean;
  /** On the server's origin. It needs no token. */
  download: string;
}

export interface Listing {
  releases: ListedRelease[];
  jurisdiction?: string;
  groups?: CitedGroup[];
}

function listingSchema(): z.ZodType<Listing> {
  const counts = z.object({
    ...numbers({
      published: 'Enacted or announced for the year, or standing law',
      projected: 'Estimated, derived or from a draft',
      'carried-forward': "An earlier year's figures, reused",
    }),
    unconfirmed: z.number().exactOptional().describe('Not confirmed by a source'),
  });
  const differences = z.object({
    count: z.number().describe('How many cases'),
    reason: z.string().describe('Why they were accepted'),
  });
  const own = z.object({
    name: z.string().describe("The operator's name"),
    base: stampSchema().describe('The shipped release that it builds on'),
  });
  const release = z.object({
    version: z.string().describe("The release's name, valid as calculation_version"),
    taxYear: z.number().describe('The tax year that it covers'),
    sha256: z.string().describe("The hash of the release's file"),
    replaySha256: z.string().describe('The hash of its file of recorded cases'),
    parts: z.record(z.string(), z.string()).exactOptional().describe("The hash of each state's long list of places"),
    groups: counts.describe('How many groups of figures have each status'),
    note: z.string().exactOptional().describe('What the release changes'),
    knownDifferences: differences.exactOptional().describe('Reference cases that the release was allowed to fail'),
    draft: z.literal(true).exactOptional().describe('It is not frozen, so it may still change'),
    own: own.exactOptional().describe("Only for an operator's own release"),
    default: z.boolean().describe('It answers a call that names no year, date or release'),
    latest: z.boolean().describe("It answers its year's unpinned calls"),
    download: z.string().describe('The path of its file on the server, which needs no token'),
  });
  const group = z.object({
    path: z.string().describe('Where it stands in the tables'),
    name: z.string().describe("The group's name"),
    ...citationShape(),
    placeCautions: z.record(z.string(), z.string()).optional().describe("Doubts about single places' figures"),
    figures: z.record(z.string(), figureSchema()).describe('Each figure by its path. A rate is a fraction'),
  });
  return z
    .object({
      releases: z.array(release).describe('Every release that can be pinned'),
      jurisdiction: z.string().exactOptional().describe('The jurisdiction that was asked for'),
      groups: z.array(group).exactOptional().describe("That jurisdiction's figures, in the release that answered"),
    })
    .describe("The releases, and any jurisdiction's figures");
}

function headingOf(release: Pick<ListedRelease, 'version' | 'taxYear' | 'default' | 'latest' | 'draft'>): string {
  const marks = (['default', 'latest', 'draft'] as const).filter((mark) => release[mark]);
  return `${release.version}: ${[`tax year ${release.taxYear}`, ...marks].join(', ')}`;
}

function releaseLines(release: ListedRelease): string[] {
  const { version, sha256, groups, note, own, knownDifferences, parts = {} } = release;
  const counts = Object.entries(groups).map(([status, count]) => `${count} ${status}`);
  return [
    headingOf(release),
    ...(own ? [`  ${own.name}'s own release, built on ${own.base.version}`] : []),
    ...(note ? [`  ${note}`] : []),
    `  Groups of figures: ${counts.join(', ')}`,
    ...(knownDifferences
      ? [`  Reference cases that differ: ${knownDifferences.count}. ${knownDifferences.reason}`]
      : []),
    `  SHA-256: ${sha256}`,
    ...Object.entries(parts).map(([slug, hash]) => `  ${partFileName(version, slug)}: ${hash}`),
  ];
}

function groupLines(group: CitedGroup): string[] {
  return [
    `${group.name} (${group.path}). ${citationLine(group)}`,
    ...remarkLines(group),
    ...Object.values(group.placeCautions ?? {}).flatMap((caution) => remarkLines({ caution })),
    ...Object.entries(group.figures).map(
      ([path, figure]) => `  ${describeFigure(path, group.figures)}: ${formatFigure(path, figure)} (${path})`,
    ),
  ];
}

function abridgedListingSchema(): z.ZodObject {
  return z.object({
    releases: z.array(z.object(asInFull('version', 'taxYear', 'sha256', 'default', 'latest'))),
    groups: z.array(z.object(asInFull('path', 'name', 'status'))).optional(),
  });
}

/** The newest releases, and a jurisdiction's groups by name, with the unsettled ones first. */
function abridgeListing({ releases, jurisdiction, groups = [] }: Listing, most: number): Abridgement {
  const newest = releases
    .slice(Math.max(releases.length - most, 0))
    .map(({ version, taxYear, sha256, default: isDefault, latest, draft }) => ({
      ...{ version, taxYear, sha256, default: isDefault, latest },
      ...(draft && { draft }),
    }));
  const isSettled = ({ status, caution }: CitedGroup): number => Number(status === 'published' && !caution);
  const listed = groups
    .toSorted((a, b) => isSettled(a) - isSettled(b))
    .slice(0, most)
    .map(({ path, name, status, caution }) => ({ path, name, status, ...(caution && { caution }) }));
  const lines = jurisdiction
    ? [
        `Groups of figures for ${jurisdiction}: ${groups.length}, with any that are provisional or in doubt first`,
        ...listed.flatMap((group) => [`${group.name} (${group.path}): ${group.status}`, ...remarkLines(group)]),
      ]
    : newest.map(headingOf);
  return {
    result: { releases: newest, ...(jurisdiction && { jurisdiction, groups: listed }) },
    text: lines.join('\n'),
    omitted: [
      jurisdiction ? "each group's figures and sources" : "each release's notes, parts and counts of figures",
      ...restOf(releases.length, most, 'releases'),
      ...restOf(groups.length, most, 'groups'),
    ],
  };
}

export const tablesList = defineCapability({
  id: 'tables.list',
  title: 'List table releases',
  description:
    "Every release of the tax tables that can be pinned, with its hash and how much of it is provisional. Name a jurisdiction to get one release's figures for it, each with its source and status.",
  keywords:
    'versions releases pin hash audit reproduce tax tables years supported available source citation where figure came from provisional download',
  input: inputObject({
    jurisdiction: text().optional().describe("'federal' or a state, to list its figures too"),
    detail: detail(),
    ...pinFields,
  }),
  output: () => z.object({ result: listingSchema() }),
  example: {},
  operations: {
    releases: { description: 'Every release, with its hash', example: {} },
    figures: { description: "One jurisdiction's figures, with their sources", example: { jurisdiction: 'illinois' } },
  },
  run(input, { releases, release }): { result: Listing } {
    const listed = releases.entries.map((entry) => ({
      ...entry,
      default: entry === releases.defaultEntry,
      latest: entry === releases.latestOf(entry.taxYear),
      download: `/releases/${entry.version}.json`,
    }));
    const jurisdiction = input.jurisdiction && findJurisdiction(release, input.jurisdiction);
    return {
      result: {
        releases: listed,
        ...(jurisdiction && { jurisdiction, groups: citedGroups(release.stored, jurisdiction) }),
      },
    };
  },
  abridge: { result: abridgedListingSchema, run: ({ result }, _input, most) => abridgeListing(result, most) },
  summarize({ result: { releases, jurisdiction, groups } }) {
    if (!groups) return releases.flatMap(releaseLines).join('\n');
    const abridged = groups.some(({ figures }) => 'otherPlaces' in figures)
      ? ["otherPlaces counts the rows not shown. localities.search gives them, and the release's part holds them all."]
      : [];
    return [`Groups of figures for ${jurisdiction}: ${groups.length}`, ...groups.flatMap(groupLines), ...abridged].join(
      '\n',
    );
  },
});
