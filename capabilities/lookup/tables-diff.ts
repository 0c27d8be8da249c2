import * as z from 'zod';
import { formatUsd } from '../../engine/model/money.ts';
import { findJurisdiction } from '../../engine/places/jurisdictions.ts';
import type { CarriedGroup, FigureChange } from '../../engine/planning/diff/changes.ts';
import { diffReleases, type ReleaseDiff } from '../../engine/planning/diff/diff.ts';
import type { Sample } from '../../engine/planning/diff/sample-paychecks.ts';
import type { ReleaseEntry } from '../../engine/tables/manifest.ts';
import { formatFigure } from '../../notes/figure-names.ts';
import { type Abridgement, defineCapability } from '../capability.ts';
import { inputObject } from '../input/containers.ts';
import { detail, text, wholeNumber } from '../input/fields.ts';
import type { LoadedRelease, ReleaseLibrary } from '../library/release-library.ts';
import { restOf } from '../output/abridged.ts';
import { citationLine, citationShape, figureSchema, remarkLines } from '../output/citations.ts';
import { asInFull, numbers, stampSchema } from '../output/schemas.ts';
import { signedUsd } from '../output/summary.ts';

export const MAX_CHANGES = 10_000;

type DiffResult = ReleaseDiff & Record<'from' | 'to', LoadedRelease['stamp']>;

function diffResultSchema(): z.ZodType<DiffResult> {
  const stamp = stampSchema();
  const figure = figureSchema().nullable();
  const change = z.object({
    jurisdiction: z.string().describe("'federal', or a state's slug"),
    group: z.string().describe('The name of the group of figures'),
    path: z.string().describe('Where it stands in the tables'),
    figure: z.string().describe('The path in words, with its filing status and bracket'),
    old: figure.describe('In the first release; null if absent. A rate is a fraction'),
    new: figure.describe('In the second release; null if absent'),
    ...citationShape(),
  });
  const carried = change.pick({ jurisdiction: true, group: true, path: true, caution: true, note: true });
  const sample = z.object({
    label: z.string().describe('The place, the filer and the pay'),
    stateSlug: z.string().describe('The state of work'),
    kind: z.enum(['annual_estimate', 'pay_stub']).describe('Whether the amounts are for a year or for one check'),
    ...numbers({
      oldNet: 'Net pay under the first release',
      newNet: 'Net pay under the second release',
      difference: 'newNet minus oldNet',
    }),
  });
  return z
    .object({
      from: stamp.describe('The first release'),
      to: stamp.describe('The second release'),
      changes: z.array(change).describe('Each figure that differs, up to the limit'),
      total: z.number().describe('How many figures differ, before the limit'),
      carriedForward: z
        .object({
          total: z.number().describe('How many such groups there are'),
          groups: z.array(carried).describe('The groups; with no jurisdiction, only those that have a caution'),
        })
        .describe("Groups with no change because the year's own figures are not known yet"),
      samples: z.array(sample).describe('Sample paychecks in dollars, in the places where the listed changes apply'),
    })
    .describe('What differs between the two releases');
}

function figureLine({ figure, path, old, new: now }: FigureChange): string {
  return `${figure}: ${formatFigure(path, old)} -> ${formatFigure(path, now)} (${path})`;
}

/** Changes that share a group, a citation and a caution stand under one heading. */
function changeLines(changes: readonly FigureChange[]): string[] {
  const headings = changes.map((change) =>
    [`${change.jurisdiction}: ${change.group}. ${citationLine(change)}`, ...remarkLines(change)].join('\n'),
  );
  return changes.flatMap((change, index) => [
    ...(headings[index] === headings[index - 1] ? [] : [`${headings[index]}`]),
    `  ${figureLine(change)}`,
  ]);
}

function carriedForwardLine({ to, carriedForward: { total } }: DiffResult): string[] {
  if (total === 0) return [];
  return [
    `Groups that ${to.version} only carries forward: ${total}. They show no change, but the law may have changed.`,
  ];
}

function carriedGroupLines({ jurisdiction, group, path, ...remarks }: CarriedGroup): string[] {
  return [`${jurisdiction}: ${group} (${path})`, ...remarkLines(remarks)].map((line) => `  ${line}`);
}

function sampleLine({ label, oldNet, newNet, difference }: Sample): string {
  const effect = `${formatUsd(oldNet)} -> ${formatUsd(newNet)} (${signedUsd(difference)})`;
  return `  ${label}: ${difference === 0 ? `${formatUsd(newNet)}, unchanged` : effect}`;
}

function sampleLines(samples: readonly Sample[]): string[] {
  return samples.length > 0 ? ['Net pay of sample paychecks:', ...samples.map(sampleLine)] : [];
}

export function summarizeDiff(diff: DiffResult): string {
  const { from, to, changes, total, carriedForward, samples } = diff;
  const cut =
    changes.length < total
      ? `; the first ${changes.length} follow. Name a jurisdiction or raise the limit for more`
      : '';
  return [
    `Figures changed from ${from.version} to ${to.version}: ${total}${cut}.`,
    ...changeLines(changes),
    ...carriedForwardLine(diff),
    ...carriedForward.groups.flatMap(carriedGroupLines),
    ...sampleLines(samples),
  ].join('\n');
}

/** The figures that most people mean when they ask what changed. A summary lists them first, in this order. */
const MOST_ASKED = [
  /^fica\./,
  /^incomeTax\.(standardDeduction|childCredit)\./,
  /^limits\.(retirement\.limit|hsa\.)/,
  /^incomeTax\.rates\.(?!.*\.hoh)/,
  /^contributions/,
];

function byInterest(changes: readonly FigureChange[]): FigureChange[] {
  const rankOf = ({ path }: FigureChange): number => {
    const rank = MOST_ASKED.findIndex((pattern) => pattern.test(path));
    return rank < 0 ? MOST_ASKED.length : rank;
  };
  return changes.toSorted((a, b) => rankOf(a) - rankOf(b));
}

function abridgedDiffSchema(): z.ZodObject {
  return z.object({
    ...asInFull('from', 'to', 'total', 'samples'),
    changes: z.array(z.object(asInFull('jurisdiction', 'group', 'path', 'figure', 'old', 'new', 'status'))),
    carriedForward: z.object(asInFull('total')),
  });
}

function abridgeDiff(diff: DiffResult, most: number): Abridgement {
  const { from, to, total } = diff;
  const listed = byInterest(diff.changes).slice(0, most);
  const changes = listed.map(({ jurisdiction, group, path, figure, old, new: now, status, caution, note }) => ({
    ...{ jurisdiction, group, path, figure, old, new: now, status },
    ...(caution && { caution }),
    ...(note && { note }),
  }));
  const samples = diff.samples.slice(0, most);
  const remarks = listed.map((change) => remarkLines(change));
  const text = [
    `Figures changed from ${from.version} to ${to.version}: ${total}.`,
    ...listed.flatMap((change, index) => [
      `${change.jurisdiction}: ${change.group}, ${change.status}. ${figureLine(change)}`,
      // Remarks that several changes in a row share follow the last of them.
      ...(remarks[index] ?? []).filter((line) => !remarks[index + 1]?.includes(line)),
    ]),
    ...carriedForwardLine(diff),
    ...sampleLines(samples),
  ];
  const carriedForward = { total: diff.carriedForward.total };
  const omitted = [
    "each change's sources",
    ...restOf(total, changes.length, 'changes'),
    ...restOf(diff.samples.length, most, 'sample paychecks'),
    ...(diff.carriedForward.groups.length > 0 ? ['the list of groups that are carried forward'] : []),
  ];
  return { result: { from, to, changes, total, carriedForward, samples }, text: text.join('\n'), omitted };
}

const releaseOrYear = z.preprocess((given) => (typeof given === 'number' ? String(given) : given), text());

function entryNamed(releases: ReleaseLibrary, name: string, field: string): ReleaseEntry {
  return /^\d{4}$/.test(name) ? releases.latestOf(Number(name), field) : releases.entry(name, field);
}

export const tablesDiff = defineCapability({
  id: 'tables.diff',
  title: 'Compare table releases',
  description:
    'What changed between two releases of the tax tables: each figure with its old value, new value, source and any caution, and the effect on sample paychecks.',
  keywords:
    'diff difference changed changes next year 2027 update correction law rates brackets between versions releases audit',
  input: inputObject({
    from: releaseOrYear.describe("The release to start from, e.g. '2026.1.0', or a year for its latest"),
    to: releaseOrYear.describe('The release or year to compare it with'),
    jurisdiction: text().optional().describe("'federal', or a state, which includes its local taxes"),
    limit: wholeNumber(1, MAX_CHANGES).default(200).describe('The most changes to list'),
    detail: detail(),
  }),
  output: () => z.object({ result: diffResultSchema() }),
  example: { from: '2026.1.0', to: '2027.1.0', jurisdiction: 'north-carolina' },
  work: ({ jurisdiction }) => (jurisdiction ? 100 : 1000),
  async run({ from, to, jurisdiction, limit }, { releases }) {
    const entries = { from: entryNamed(releases, from, 'from'), to: entryNamed(releases, to, 'to') };
    const [before, after] = await Promise.all([releases.load(entries.from.version), releases.load(entries.to.version)]);
    const states = jurisdiction ? [findJurisdiction(after.release, jurisdiction)] : Object.keys(after.release.local);
    await Promise.all([before, after].map(({ release }) => releases.loadParts(release, states)));
    const diff = diffReleases(before.release, after.release, { jurisdiction, limit });
    return {
      result: { from: before.stamp, to: after.stamp, ...diff },
      inputs: { from: before.stamp.version, to: after.stamp.version },
    };
  },
  summarize: ({ result }) => summarizeDiff(result),
  abridge: { result: abridgedDiffSchema, run: ({ result }, _input, most) => abridgeDiff(result, most) },
  namesItsReleases: true,
});
