import type { JSX } from 'preact';
import type { tablesDiff } from '../../capabilities/lookup/tables-diff.ts';
import { formatUsd } from '../../engine/model/money.ts';
import { formatFigure } from '../../notes/figure-names.ts';
import { capitalized } from '../../notes/plain-terms.ts';
import type { AnswerOf } from '../answer/answer.ts';
import { count, formatDifference } from '../parts/format.ts';
import { groupedBy, type NonEmpty } from '../parts/grouped.ts';
import { Fold, Notices, Section } from '../parts/layout.tsx';
import { Table } from '../parts/table.tsx';
import { Sources, StatusBadge } from './citation.tsx';
import { CITATION_COLUMNS, citationCells, Export } from './export.tsx';
import { EVERYWHERE, type Selection } from './selection.ts';

type Diff = AnswerOf<typeof tablesDiff>['result'];
type Change = Diff['changes'][number];

export interface Comparison {
  diff: Diff;
}

interface Props extends Comparison {
  selection: Selection;
  jurisdictionName(slug: string): string;
}

/** Changes that share a group, dates and a caution share a citation. */
function citationOf({ path: _path, figure: _figure, old: _old, new: _new, ...citation }: Change): string {
  return JSON.stringify(citation);
}

function cellsOf({ figure, path, old, new: now }: Change): string[] {
  return [figure, formatFigure(path, old), formatFigure(path, now)];
}

function titleOf({ from, to, total, carriedForward }: Diff): string {
  const span = `from ${from.version} to ${to.version}`;
  if (total > 0) return `${count(total, 'figure')} changed ${span}`;
  return carriedForward.total > 0 ? `Figures only carried forward, or unchanged, ${span}` : `No figure changed ${span}`;
}

export function ChangesView({ diff, selection, jurisdictionName }: Props): JSX.Element {
  const { from, to, changes, total, carriedForward, samples } = diff;
  const versions = [from.version, to.version];
  const cautions = [...new Set(carriedForward.groups.flatMap(({ caution }) => caution ?? []))];
  const csvRows = (): string[][] => [
    ['Jurisdiction', 'Group', 'Figure', ...versions, ...CITATION_COLUMNS, 'Path'],
    ...changes.map((each) => [
      jurisdictionName(each.jurisdiction),
      each.group,
      ...cellsOf(each),
      ...citationCells(each),
      each.path,
    ]),
  ];
  return (
    <>
      <Section title={titleOf(diff)}>
        {carriedForward.total > 0 && (
          <div class="notice" role="note">
            <p>
              {to.version} carries forward {count(carriedForward.total, 'group')} of figures: the year's own were not
              published in time. They show no change here, though the law may have changed.
            </p>
            {selection.jurisdiction !== EVERYWHERE && (
              <p>{[...new Set(carriedForward.groups.map(({ group }) => capitalized(group)))].join(' · ')}</p>
            )}
            {cautions.map((caution) => (
              <p key={caution}>{caution}</p>
            ))}
          </div>
        )}
        {changes.length < total && (
          <p>These are the first {count(changes.length, 'change')}. Pick a jurisdiction for the rest.</p>
        )}
        {total > 0 && (
          <>
            <Export
              selection={selection}
              fileName={`${versions.join('-to-')}-${selection.jurisdiction}.csv`}
              rows={csvRows}
            />
            <div class="card folds">
              {groupedBy(changes, citationOf).map((group, index) => (
                <ChangedGroup
                  key={citationOf(group[0])}
                  prefix={selection.jurisdiction === EVERYWHERE ? `${jurisdictionName(group[0].jurisdiction)}: ` : ''}
                  versions={versions}
                  changes={group}
                  reveal={index === 0}
                />
              ))}
            </div>
          </>
        )}
      </Section>
      {samples.length > 0 && (
        <Section title="The effect on take-home pay">
          <p>Each sample reflects every change that applies to it, federal ones included.</p>
          <div class="card">
            <Table
              caption="Sample paychecks under each release"
              layout="ledger"
              columns={['Sample', ...versions, 'Difference']}
              rows={samples.map(({ label, oldNet, newNet, difference }) => [
                label,
                formatUsd(oldNet),
                formatUsd(newNet),
                formatDifference(difference),
              ])}
            />
          </div>
        </Section>
      )}
    </>
  );
}

function ChangedGroup(props: {
  prefix: string;
  versions: string[];
  changes: NonEmpty<Change>;
  reveal: boolean;
}): JSX.Element {
  const { prefix, versions, changes, reveal } = props;
  const [first] = changes;
  const summary = (
    <>
      <span class="group-name">{prefix + first.group}</span>
      <span class="hint">{count(changes.length, 'figure')}</span>
      {first.caution && <span class="badge warn">caution</span>}
      <StatusBadge status={first.status} />
    </>
  );
  return (
    <Fold summary={summary} reveal={reveal} printed>
      {first.caution && <Notices label="Cautions" messages={[first.caution]} />}
      {first.note && <p>{first.note}</p>}
      <Table
        caption={`Changes in ${first.group}`}
        layout="figures"
        columns={['Figure', ...versions]}
        rows={changes.map(cellsOf)}
      />
      <Sources {...first} />
    </Fold>
  );
}
