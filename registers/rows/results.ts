// The columns that a batch adds to each row.

import type { Capability } from '../../capabilities/capability.ts';
import type { Provenance } from '../../capabilities/execute.ts';
import { type JsonSchema, toJsonSchema } from '../../capabilities/json-schema.ts';
import { type CheckResult, differencesIn, likelyCause } from '../../capabilities/output/check.ts';
import { TAX_CATEGORIES } from '../../engine/model/tax-lines.ts';
import { STUB_AMOUNTS } from '../../engine/paycheck/pay-stub.ts';
import type { YearToDate } from '../../engine/paycheck/ytd/totals.ts';
import type { EmployerCostResult } from '../../engine/planning/employer-cost/cost.ts';
import { ENGINE_VERSION } from '../../engine/version.ts';
import type { WordedNote } from '../../notes/note.ts';
import type { Column } from '../columns/columns.ts';
import { keyOf } from '../columns/headings.ts';
import type { Row } from '../files/table.ts';
import type { RowPlan } from './row-inputs.ts';

export interface RowAnswer extends Pick<Provenance, 'tables'> {
  result?: unknown;
  lines?: readonly { category: string; wageBase: number }[];
  warnings?: WordedNote[];
  assumptions?: WordedNote[];
  ytd?: YearToDate;
}

/** A row's answer, or its error if it was refused. */
interface Source extends RowAnswer {
  error?: string;
}

/** Turns a row and its answer into output, such as a line of CSV. */
export type RowWriter<Written> = (source: Source, row: Row) => Written;

export interface ResultColumn {
  heading: string;
  /** It holds a number or a verdict, which verification compares. */
  isFigure: boolean;
  cell(source: Source): string;
}

type Given = Pick<RowPlan, 'columns' | 'settings'>;

/** The column that says how the file was read, so that it can be verified. */
export const READ_AS = 'readAs';

/** Programs may read these by position, so an estimate's other figures follow the notes. */
const ESTIMATE_FIGURES = [
  ...[
    'gross',
    'pretax',
    'federal',
    'state',
    'socialSecurity',
    'medicare',
    'statePayroll',
    'local',
    'totalTax',
    'net',
  ].map((amount) => `${amount}Annual`),
  ...['netPerPeriod', 'taxableFederalAnnual', 'marginalFederal', 'effectiveRate'],
  ...['gross', 'pretax', ...TAX_CATEGORIES].map((amount) => `perPeriod.${amount}`),
];

const NOT_MONEY = /^marginal|(rate|count|checks|periods|perYear)$/i;

/** The paths of a result's numbers, apart from those in lists. */
function numberPaths({ type, properties = {}, anyOf = [], allOf = [] }: JsonSchema, path: string[] = []): string[] {
  if (type === 'number' || type === 'integer' || (Array.isArray(type) && type.includes('number')))
    return [path.join('.')];
  const parts = Object.entries(properties as Record<string, JsonSchema>);
  const paths = [
    ...[...anyOf, ...allOf].flatMap((branch) => numberPaths(branch, path)),
    ...parts.flatMap(([key, part]) => numberPaths(part, [...path, key])),
  ];
  return [...new Set(paths)];
}

const CENTS = Array.from({ length: 100 }, (_, cents) => `.${String(cents).padStart(2, '0')}`);

/** As `toFixed(2)` gives it, several times as fast. */
function inCents(amount: number): string {
  if (amount === 0) return '0.00';
  const cents = Math.round(Math.abs(amount) * 100);
  return `${amount < 0 ? '-' : ''}${Math.floor(cents / 100)}${CENTS[cents % 100]}`;
}

function figure(heading: string, path = heading): ResultColumn {
  const keys = path.split('.');
  const isMoney = !NOT_MONEY.test(path);
  return {
    heading,
    isFigure: true,
    cell({ result }): string {
      let value = result;
      for (const key of keys) value = (value as Record<string, unknown> | undefined)?.[key];
      if (typeof value !== 'number') return '';
      return isMoney ? inCents(value) : String(value);
    },
  };
}

const MONTHS = Array.from({ length: 12 }, (_, index) => String(index + 1).padStart(2, '0'));

function monthlyCost(number: string): ResultColumn {
  return {
    heading: `totalCostInMonth.${number}`,
    isFigure: true,
    cell({ result }): string {
      if (!result) return '';
      return inCents(
        (result as EmployerCostResult).byMonth.find(({ month }) => month.endsWith(number))?.totalCost ?? 0,
      );
    },
  };
}

function note(heading: string, cell: ResultColumn['cell']): ResultColumn {
  return { heading, isFigure: false, cell };
}

function checkColumns({ columns, settings }: Given): ResultColumn[] {
  const given = [...columns, ...settings].map(({ target }) => target?.name);
  if (given.includes('actual.fica')) given.push('actual.socialSecurity', 'actual.medicare');
  const printed = STUB_AMOUNTS.filter((field) => given.includes(`actual.${field}`) || given.includes('actual'));
  const column = (heading: string, isFigure: boolean, cell: (check: CheckResult) => string): ResultColumn => ({
    heading,
    isFigure,
    cell: ({ result }) => (result ? cell(result as CheckResult) : ''),
  });
  return [
    column('matches', true, ({ matches }) => String(matches)),
    column('differences', false, differencesIn),
    column('likelyCause', false, likelyCause),
    ...printed.flatMap((field) => [
      figure(`expected.${field}`),
      column(
        `difference.${field}`,
        true,
        ({ lines }) => lines.find((line) => line.field === field)?.difference.toFixed(2) ?? '',
      ),
    ]),
  ];
}

function figureColumns(capability: Capability, plan: Given): [first: ResultColumn[], later: ResultColumn[]] {
  if (capability.id === 'paycheck.check') return [checkColumns(plan), []];
  const paths = numberPaths(toJsonSchema(capability.output().shape.result));
  if (capability.id === 'employer.cost') return [paths.map((path) => figure(path)), MONTHS.map(monthlyCost)];
  if (capability.id !== 'paycheck.estimate') return [paths.map((path) => figure(path)), []];
  return [
    ESTIMATE_FIGURES.map((path) => figure(path, path === 'perPeriod.gross' ? 'grossPerPeriod' : path)),
    paths.filter((path) => !ESTIMATE_FIGURES.includes(path) && path !== 'grossPerPeriod').map((path) => figure(path)),
  ];
}

export function resultColumns(capability: Capability, plan: Given, readAs: string): ResultColumn[] {
  const [first, later] = figureColumns(capability, plan);
  const messages = (notes: readonly WordedNote[] = []): string => notes.map(({ message }) => message).join(' ');
  return [
    ...first,
    note('warnings', ({ warnings }) => messages(warnings)),
    note('error', ({ error = '' }) => error),
    note('tablesVersion', ({ tables }) => tables.version),
    note('tablesSha256', ({ tables }) => tables.sha256),
    note('engineVersion', () => ENGINE_VERSION),
    ...later,
    note('assumptions', ({ assumptions }) => messages(assumptions)),
    note(READ_AS, () => readAs),
  ];
}

export const RENAMED = 'input_';

/** The file's own headings, with a prefix on any that could be taken for a result's. */
export function ownHeadings(columns: readonly Column[], results: readonly ResultColumn[]): string[] {
  const taken = new Set(columns.map(({ heading }) => heading));
  const free = (heading: string): string => (taken.has(heading) ? free(RENAMED + heading) : heading);
  return columns.map(({ heading, target }) => {
    const clashes = results.some((result) =>
      target ? result.heading === heading : keyOf(result.heading) === keyOf(heading),
    );
    return clashes ? free(heading) : heading;
  });
}
