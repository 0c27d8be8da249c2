import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { statesInfo } from '../../capabilities/lookup/states-info.ts';
import { MAX_CHANGES, tablesDiff } from '../../capabilities/lookup/tables-diff.ts';
import { tablesList } from '../../capabilities/lookup/tables-list.ts';
import { FEDERAL } from '../../engine/model/tax-lines.ts';
import { Awaited } from '../parts/awaited.tsx';
import { type Option, SelectField, Switch } from '../parts/fields.tsx';
import { Intro } from '../parts/layout.tsx';
import type { Route } from '../route.ts';
import { ask, type Tables } from '../site.ts';
import { ChangesView, type Comparison } from './changes-view.tsx';
import { FiguresView, type Listing } from './figures-view.tsx';
import { ReleaseCard } from './release-card.tsx';
import { withRowNames } from './row-names.ts';
import { EVERYWHERE, firstComparison, linkTo, type Selection, selectionIn } from './selection.ts';

type Mode = 'figures' | 'changes';

const MODES: readonly Option<Mode>[] = [
  ['figures', 'Figures'],
  ['changes', 'Compare releases'],
];

async function list(version: string, named: string, tables: Tables): Promise<Listing> {
  const pin = { calculation_version: version };
  const { jurisdiction, groups = [] } = (await ask(tablesList, { ...pin, jurisdiction: named }, tables)).result;
  if (jurisdiction === FEDERAL) return { name: 'Federal', notes: null, groups };
  const { slug, name, notes } = (await ask(statesInfo, { ...pin, stateSlug: jurisdiction }, tables)).state;
  const { release } = await tables.releases.load(version);
  return { name, notes, groups: withRowNames(groups, release.states[slug]) };
}

async function compare(from: string, to: string, jurisdiction: string, tables: Tables): Promise<Comparison> {
  const scope = jurisdiction === EVERYWHERE ? {} : { jurisdiction };
  const { result: diff } = await ask(tablesDiff, { from, to, ...scope, limit: MAX_CHANGES }, tables);
  return { diff };
}

/** `route` is absent while another view is on show. */
export function TableAudit({ tables, route }: { tables: Tables; route: Route | undefined }): JSX.Element {
  const { releases, states } = tables;
  const [selection, setSelection] = useState(() => selectionIn(route, releases.defaultEntry.version));
  useLayoutEffect(() => {
    if (route?.details.length) setSelection(selectionIn(route, releases.defaultEntry.version));
  }, [route, releases]);
  const { version, later, jurisdiction } = selection;
  const loaded = useMemo(
    (): Promise<Listing | Comparison> =>
      later ? compare(version, later, jurisdiction, tables) : list(version, jurisdiction, tables),
    [tables, version, later, jurisdiction],
  );

  function pick(change: Partial<Selection>): void {
    const next = { ...selection, figure: undefined, search: undefined, ...change };
    if (!next.later && next.jurisdiction === EVERYWHERE) next.jurisdiction = FEDERAL;
    setSelection(next);
    history.replaceState(null, '', linkTo(next));
  }

  const versions = releases.entries.map(({ version }): Option => [version, version]);
  const everywhere: Option[] = later ? [[EVERYWHERE, 'All']] : [];
  const jurisdictions: Option[] = [...everywhere, [FEDERAL, 'Federal'], ...states];
  const jurisdictionName = (slug: string): string => new Map(jurisdictions).get(slug) ?? slug;

  const show = (found: Listing | Comparison): JSX.Element =>
    'diff' in found ? (
      <>
        <ChangesView {...found} selection={selection} jurisdictionName={jurisdictionName} />
        <div class="section columns">
          {[...new Set([found.diff.from.version, found.diff.to.version])].map((each) => (
            <ReleaseCard key={each} entry={releases.entry(each)} />
          ))}
        </div>
      </>
    ) : (
      <>
        <ReleaseCard entry={releases.entry(version)} />
        <FiguresView key={jurisdiction} {...found} selection={selection} tables={tables} />
      </>
    );

  return (
    <>
      <Intro title="Check the tax tables">
        Every answer names the release that it came from. Here are that release's figures, with their sources.
      </Intro>
      <div class="card pickers">
        <Switch<Mode>
          label="What to show"
          options={MODES}
          value={later ? 'changes' : 'figures'}
          onChange={(mode) =>
            pick(mode === 'changes' ? firstComparison(version, releases.entries) : { later: undefined })
          }
        />
        <SelectField
          label={later ? 'From release' : 'Release'}
          options={versions}
          value={version}
          onChange={(version) => pick({ version })}
        />
        {later && (
          <SelectField label="To release" options={versions} value={later} onChange={(later) => pick({ later })} />
        )}
        <SelectField
          label="Jurisdiction"
          options={jurisdictions}
          value={jurisdiction}
          onChange={(jurisdiction) => pick({ jurisdiction })}
        />
      </div>
      <Awaited promise={loaded} what="these figures" show={show} />
    </>
  );
}
