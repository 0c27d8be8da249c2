// Figures by path, laid out as their agency would print them.
import type { Figure } from '../../engine/tables/groups.ts';
import {
  describeCase,
  type Figures,
  formatFigure,
  indexIn,
  nameOf,
  pathOf,
  stepsOf,
  THRESHOLDS,
} from '../../notes/figure-names.ts';
import { count } from '../parts/format.ts';
import { groupedBy, type NonEmpty } from '../parts/grouped.ts';

export interface FigureRow {
  /** What its figures' paths start with. A link names it. */
  path: string;
  cells: string[];
}

export interface FigureTable {
  caption: string;
  columns: string[];
  rows: FigureRow[];
}

/** By the path of a row. */
type RowNames = Readonly<Record<string, string>>;

/** Where one figure goes. */
interface Cell {
  table: string[];
  row: string[];
  column: string[];
  text: string;
}

const isCondition = (path: string): boolean => /^cases\[\d+]\.when\./.test(path);

/** A row is an item of a list, or a place. Any other figure has a row to itself, under its case if it has one. */
function cellOf(path: string, figure: Figure): Cell {
  const steps = stepsOf(path);
  const text = formatFigure(path, figure);
  const at = steps.findLastIndex(
    (step, index) => steps[index - 1] === 'places' || (indexIn(step) !== undefined && steps[index - 1] !== 'cases'),
  );
  if (at >= 0) return { table: steps.slice(0, at), row: steps.slice(at, at + 1), column: steps.slice(at + 1), text };
  const depth = steps[0] === 'cases' && steps.length > 2 ? 2 : 0;
  return { table: steps.slice(0, depth), row: steps.slice(depth), column: [], text };
}

/** A case is named by its conditions. */
function captionOf(steps: readonly string[], figures: Figures, rowNames: RowNames): string {
  const rowName = rowNames[pathOf(steps.slice(0, 2))];
  if (rowName) return `${rowName}: ${nameOf(steps.slice(2)).toLowerCase()}`;
  if (steps[0] !== 'cases') return nameOf(steps) || 'Figures';
  const when = describeCase(pathOf(steps.slice(0, 2)), figures);
  return [nameOf(steps.slice(2)), when].filter(Boolean).join('. ') || 'Figures';
}

const isThreshold = ({ column }: Cell): boolean => THRESHOLDS.includes(pathOf(column));

function headingOf(row: NonEmpty<Cell>): string {
  const [{ table, row: steps }] = row;
  const threshold = row.find(isThreshold);
  if (threshold) return `${nameOf(threshold.column)} ${threshold.text}`;
  const index = indexIn(steps[0] ?? '');
  if (index === undefined) return table.at(-1) === 'places' ? steps.join() : nameOf(steps);
  return table.at(-1) === 'byChildren' ? count(index, 'child', 'children') : String(index + 1);
}

function tableOf(cells: NonEmpty<Cell>, figures: Figures, rowNames: RowNames): FigureTable {
  const [{ table }] = cells;
  const isPlaces = table.at(-1) === 'places';
  const columnOf = ({ column }: Cell): string => nameOf(column) || (isPlaces ? 'Rate' : 'Value');
  const named = [...new Set(cells.filter((cell) => !isThreshold(cell)).map(columnOf))];
  const isSchedule = cells.some(isThreshold);
  const isBrackets = isSchedule && named.includes('Rate');
  const rows = groupedBy(cells, ({ row }) => pathOf(row)).map((row, index, all) => ({
    path: pathOf([...table, ...row[0].row]),
    cells: [
      rowNames[pathOf([...table, ...row[0].row])] ?? headingOf(row),
      ...(isBrackets ? [all[index + 1]?.find(isThreshold)?.text ?? 'no limit'] : []),
      ...named.map((name) => row.find((cell) => columnOf(cell) === name)?.text ?? ''),
    ],
  }));
  const first = isPlaces ? 'Place' : isSchedule ? 'Band' : 'Figure';
  return {
    caption: captionOf(table, figures, rowNames),
    columns: [first, ...(isBrackets ? ['Up to'] : []), ...named],
    rows,
  };
}

export function tabulate(figures: Figures, rowNames: RowNames = {}): FigureTable[] {
  const cells = Object.entries(figures).flatMap(([path, figure]) => (isCondition(path) ? [] : cellOf(path, figure)));
  return groupedBy(cells, ({ table }) => pathOf(table)).map((table) => tableOf(table, figures, rowNames));
}

/** People leave the punctuation out of "401(k)", "W-4" and "$1,000". */
const searchable = (text: string): string => text.toLowerCase().replace(/[$,()-]/g, '');

/** The words that people search by, under the tables' own. */
const SYNONYMS = {
  supplemental: 'bonuses commissions',
  'head of household': 'hoh',
  'social security': 'fica oasdi',
  medicare: 'fica',
  'minimum tax': 'amt',
  'earned income credit': 'eitc',
  'qualified business income': 'qbi',
  unemployment: 'sui suta',
  sdi: 'disability',
  disability: 'sdi',
};

function withSynonyms(text: string): string {
  const others = Object.entries(SYNONYMS).flatMap(([own, other]) => (text.includes(own) ? other : []));
  // A form's name may be typed as one word, such as "de4".
  const forms = text.match(/\b[a-z]{1,2} \d+/g)?.map((name) => name.replace(' ', '')) ?? [];
  return [text, ...others, ...forms].join(' ');
}

/** The rows that hold every word of `query`, or its singular, in themselves, their table's headings or `context`. */
export function matching(tables: readonly FigureTable[], query: string, context: string): FigureTable[] {
  const words = searchable(query.replace(/(?<=[a-z]{2})-(?=[a-z]{2})/gi, ' '))
    .split(/\s+/)
    .map((word) => word.replace(/(?<=[a-z]{4})s$/, ''));
  return tables.flatMap((table) => {
    const rows = table.rows.filter(({ cells }) => {
      const text = withSynonyms(searchable([context, table.caption, ...table.columns, ...cells].join(' ')));
      return words.every((word) => text.includes(word));
    });
    return rows.length > 0 ? { ...table, rows } : [];
  });
}
