import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { type CitedGroup, citeFigure } from '../../engine/places/jurisdictions.ts';
import { describeFigure, formatFigure, stepsOf } from '../../notes/figure-names.ts';
import { capitalized, inWords } from '../../notes/plain-terms.ts';
import { TextField } from '../parts/fields.tsx';
import { count } from '../parts/format.ts';
import { groupedBy } from '../parts/grouped.ts';
import { Fold, Notices, Section } from '../parts/layout.tsx';
import { Table } from '../parts/table.tsx';
import type { Tables } from '../site.ts';
import { Sources, StatusBadge } from './citation.tsx';
import { CITATION_COLUMNS, citationCells, Export } from './export.tsx';
import { ListedPlaces } from './listed-places.tsx';
import type { NamedGroup } from './row-names.ts';
import { linkTo, type Selection } from './selection.ts';
import { type FigureTable, matching, tabulate } from './tabulate.ts';

/** By the first name in a group's path, in the order shown. Any other topic follows, under its own name. */
const TOPICS: Readonly<Record<string, string>> = {
  incomeTax: 'Income tax for the year',
  fica: 'Social Security and Medicare',
  contributions: 'Payroll contributions',
  withholding: 'Withholding',
  local: 'Local taxes',
  limits: 'Contribution limits',
  payKinds: 'Kinds of pay',
  employer: "The employer's taxes",
  residentWithholding: 'Withholding for residents who work elsewhere',
};

/** A search opens this many groups. More would take long to draw, and longer to read. */
const MOST_OPENED = 8;

export interface Listing {
  name: string;
  notes: string | null;
  groups: readonly NamedGroup[];
}

interface Shown {
  group: CitedGroup;
  tables: FigureTable[];
}

const isAbridged = ({ figures }: CitedGroup): boolean => 'otherPlaces' in figures;

function topicOf({ path }: CitedGroup): string {
  const [first = ''] = stepsOf(path);
  return TOPICS[first] ?? capitalized(inWords(first));
}

/** What most readers come for, so it is first, and open. */
const RATES = 'incomeTax.rates';

function inTopicOrder(groups: readonly NamedGroup[]): NamedGroup[] {
  const order = [...Object.values(TOPICS), ...groups.map(topicOf)];
  const placeOf = (group: CitedGroup): number => (group.path === RATES ? -1 : order.indexOf(topicOf(group)));
  return groups.toSorted((a, b) => placeOf(a) - placeOf(b));
}

function csvRows(groups: readonly CitedGroup[]): string[][] {
  const rows = groups.flatMap((group) =>
    Object.entries(group.figures).map(([path, figure]) => [
      topicOf(group),
      group.name,
      describeFigure(path, group.figures),
      formatFigure(path, figure),
      ...citationCells(citeFigure(group, path)),
      `${group.path}.${path}`,
    ]),
  );
  return [['Topic', 'Group', 'Figure', 'Value', ...CITATION_COLUMNS, 'Path'], ...rows];
}

export function FiguresView(props: Listing & { selection: Selection; tables: Tables }): JSX.Element {
  const { name, notes, groups, selection } = props;
  const [query, setQuery] = useState(selection.search ?? '');
  // An earlier search must not hide the figure that a link leads to.
  useLayoutEffect(() => {
    if (selection.search) setQuery(selection.search);
    else if (selection.figure && !document.activeElement?.closest('.schedules')) setQuery('');
  }, [selection]);
  const all = useMemo(
    () => inTopicOrder(groups).map((group) => ({ group, tables: tabulate(group.figures, group.rowNames) })),
    [groups],
  );
  if (groups.length === 0) return <p class="placeholder">{name} takes nothing from wages, so it has no figures.</p>;

  const isSearching = query.trim() !== '';
  const found = all.flatMap(({ group, tables }) => {
    const rows = matching(tables, query, `${topicOf(group)} ${group.name}`);
    return isSearching && rows.length === 0 ? [] : { group, tables: rows };
  });
  // Each link opens its group afresh, even one that the reader has closed.
  const isOpened = (shown: Shown): boolean | Selection => {
    if (isSearching) return found.indexOf(shown) < MOST_OPENED;
    return (selection.figure ?? `${RATES}.`).startsWith(`${shown.group.path}.`) && selection;
  };
  return (
    <>
      <div class="toolbar">
        <TextField
          label={`Search ${name} figures`}
          input={{ type: 'search', placeholder: 'A name, a place or an amount' }}
          value={query}
          onChange={setQuery}
        />
        <Export
          selection={{ ...selection, search: query.trim() }}
          fileName={`${selection.version}-${selection.jurisdiction}.csv`}
          rows={() => csvRows(inTopicOrder(groups))}
        />
      </div>
      <p role="status">
        {isSearching ? (
          `${count(found.length, 'group')} of figures found.`
        ) : (
          <>
            <strong>
              {name}, {props.tables.releases.entry(selection.version).taxYear}.
            </strong>{' '}
            {notes}
          </>
        )}
      </p>
      {groupedBy(found, ({ group }) => topicOf(group)).map((topic) => (
        <Section key={topicOf(topic[0].group)} title={topicOf(topic[0].group)}>
          <div class="card folds">
            {topic.map((shown) => (
              <Fold
                key={`${shown.group.path} ${shown.group.from} ${isSearching}`}
                summary={<GroupSummary {...shown.group} />}
                reveal={isOpened(shown)}
                printed
              >
                <Figures {...shown} selection={selection} />
              </Fold>
            ))}
          </div>
        </Section>
      ))}
      {isSearching && groups.some(isAbridged) && <ListedPlaces {...props} query={query} />}
    </>
  );
}

function GroupSummary({ name, status, from, to, figures }: CitedGroup): JSX.Element {
  const isWholeYear = from.endsWith('-01-01') && to.endsWith('-12-31');
  return (
    <>
      <span class="group-name">{name}</span>
      <span class="hint">{isWholeYear ? count(Object.keys(figures).length, 'figure') : `${from} to ${to}`}</span>
      <StatusBadge status={status} />
    </>
  );
}

function Figures({ group, tables, selection }: Shown & { selection: Selection }): JSX.Element {
  const schedules = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const row = schedules.current?.querySelector('[aria-current]');
    if (row) row.scrollIntoView({ block: 'center' });
    // A step of an answer links to a whole group.
    else if (selection.figure === `${group.path}.`) schedules.current?.closest('details')?.scrollIntoView();
  }, [selection, group]);
  const places = tables.flatMap(({ rows }) => rows.map(({ cells: [heading = ''] }) => heading));
  const cautions = [group.caution, ...places.map((place) => group.placeCautions?.[place])].flatMap(
    (each) => each ?? [],
  );
  return (
    <>
      {cautions.length > 0 && <Notices label="Cautions" messages={cautions} />}
      {group.note && <p>{group.note}</p>}
      {isAbridged(group) && (
        <p>
          Only the best-known places are shown. Search for any other, or find the full list under “Hash and downloads”.
        </p>
      )}
      <div class="schedules" ref={schedules}>
        {tables.map(({ caption, columns, rows }) => (
          <Table
            caption={caption}
            captioned
            layout="figures"
            columns={columns}
            rows={rows.map(({ path, cells: [heading, ...cells] }) => {
              const figure = `${group.path}.${path}`;
              return [
                <a
                  href={linkTo({ ...selection, figure, search: undefined })}
                  aria-current={figure === selection.figure || undefined}
                >
                  {heading}
                </a>,
                ...cells,
              ];
            })}
          />
        ))}
      </div>
      <Sources {...group} />
    </>
  );
}
