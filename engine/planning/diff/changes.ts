// Which figures differ between two releases.
import { describeFigure } from '../../../notes/figure-names.ts';
import { addDays, firstDayOf, lastDayOf, yearOf } from '../../model/calendar.ts';
import type { Citation } from '../../model/step-log.ts';
import { type CitedGroup, citedGroups, citeFigure } from '../../places/jurisdictions.ts';
import { wholeLocalTables } from '../../places/parts.ts';
import type { Figure } from '../../tables/groups.ts';
import { comparableWith, type Tables } from '../../tables/load.ts';

/**
 * The citation is that of the new figure, or of the old one where it is gone.
 * Its dates are the days on which the two differ, in the later tax year.
 */
export interface FigureChange extends Citation {
  jurisdiction: string;
  /** The name of the group that holds the figure. */
  group: string;
  path: string;
  /** What the figure is, in words, with its filing status and bracket. */
  figure: string;
  /** Null where only the other release has the figure. */
  old: Figure | null;
  new: Figure | null;
}

/** A group that shows no change only because the year's own figures are not known yet. */
export interface CarriedGroup extends Pick<Citation, 'caution' | 'note'> {
  jurisdiction: string;
  group: string;
  path: string;
}

export interface JurisdictionDiff {
  changes: FigureChange[];
  /** No group is in both lists. */
  carriedForward: CarriedGroup[];
}

type DateRange = Pick<Citation, 'from' | 'to'>;

export function diffJurisdiction(before: Tables, after: Tables, jurisdiction: string): JurisdictionDiff {
  const taxYear = Math.max(before.taxYear, after.taxYear);
  // A long list that only one release has counts as one figure, `otherPlaces`, and not as thousands.
  const bothList = [before, after].every(({ local }) => local[jurisdiction]?.wellKnown);
  const groupsOf = (release: Tables, other: Tables): Map<string, CitedGroup[]> => {
    const wholeLocal = bothList ? wholeLocalTables(release, jurisdiction) : undefined;
    return groupsDuring(citedGroups(comparableWith(release, other), jurisdiction, wholeLocal), release, taxYear);
  };
  const [oldGroups, newGroups] = [groupsOf(before, after), groupsOf(after, before)];
  const diff: JurisdictionDiff = { changes: [], carriedForward: [] };
  for (const path of new Set([...newGroups.keys(), ...oldGroups.keys()])) {
    const editions = newGroups.get(path) ?? [];
    const changes = changesInGroup(jurisdiction, oldGroups.get(path) ?? [], editions);
    const carried = editions.find(({ status }) => status === 'carried-forward');
    if (changes.length > 0) diff.changes.push(...changes);
    else if (carried) {
      const { name: group, caution, note } = carried;
      diff.carriedForward.push({ jurisdiction, group, path, ...(caution && { caution }), ...(note && { note }) });
    }
  }
  return diff;
}

/** Editions by path. An earlier year's last edition is stretched over `taxYear`, so that carrying it forward is no change. */
function groupsDuring(groups: CitedGroup[], release: Tables, taxYear: number): Map<string, CitedGroup[]> {
  const editions = new Map<string, CitedGroup[]>();
  for (const group of groups) {
    editions.set(
      group.path,
      release.taxYear === taxYear
        ? [...(editions.get(group.path) ?? []), group]
        : [{ ...group, from: firstDayOf(taxYear), to: lastDayOf(taxYear) }],
    );
  }
  return editions;
}

function changesInGroup(jurisdiction: string, oldEditions: CitedGroup[], newEditions: CitedGroup[]): FigureChange[] {
  const changes: FigureChange[] = [];
  for (const dates of dateRangesOf([...oldEditions, ...newEditions])) {
    const covers = ({ from, to }: DateRange): boolean => from <= dates.from && dates.to <= to;
    const [oldGroup, newGroup] = [oldEditions.find(covers), newEditions.find(covers)];
    const cited = newGroup ?? oldGroup;
    if (!cited) continue;

    for (const figure of Object.keys({ ...newGroup?.figures, ...oldGroup?.figures })) {
      const values = { old: oldGroup?.figures[figure] ?? null, new: newGroup?.figures[figure] ?? null };
      if (values.old === values.new) continue;
      const path = `${cited.path}.${figure}`;
      const ongoing = changes.find(
        (change) =>
          change.path === path &&
          change.old === values.old &&
          change.new === values.new &&
          addDays(change.to, 1) === dates.from,
      );
      if (ongoing) {
        ongoing.to = dates.to;
        continue;
      }
      const { figures } = (values.new === null && oldGroup) || cited;
      const names = { jurisdiction, group: cited.name, path, figure: describeFigure(figure, figures) };
      changes.push({ ...names, ...values, ...citeFigure(cited, figure), ...dates });
    }
  }
  return changes;
}

/** The year, cut wherever an edition of either release starts. */
function dateRangesOf(editions: readonly DateRange[]): DateRange[] {
  const starts = [...new Set(editions.map(({ from }) => from))].sort();
  return starts.map((from, index) => {
    const next = starts[index + 1];
    return { from, to: next ? addDays(next, -1) : lastDayOf(yearOf(from)) };
  });
}
