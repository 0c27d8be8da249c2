// Reads and checks a register, as `us-paycheck reconcile` does.
import type { ReleaseLibrary } from '../../capabilities/library/release-library.ts';
import { quote } from '../../engine/model/errors.ts';
import { formatUsd } from '../../engine/model/money.ts';
import { readColumns } from '../../registers/columns/columns.ts';
import { readTable, type Source, sheetsIn } from '../../registers/files/read-table.ts';
import { FileError, NoHeaderError, type Table } from '../../registers/files/table.ts';
import { employeeColumns } from '../../registers/reconcile/employees.ts';
import { readMapping } from '../../registers/reconcile/mapping.ts';
import { columnUses, type Progress, reconcile } from '../../registers/reconcile/reconcile.ts';
import type { Reconciliation } from '../../registers/reconcile/reconciliation.ts';
import { counted, dollarsOff, provenanceLines, tieOutLines, workerName } from '../../registers/reconcile/summary.ts';
import { workbookOf } from '../../registers/reconcile/workbook.ts';
import { Planner, type ReadingFlags } from '../../registers/rows/plan.ts';
import type { Option } from '../parts/fields.tsx';
import { groupedBy } from '../parts/grouped.ts';
import { type Choices, LEFT_OUT, mappingOf } from './choices.ts';
import { FIELDS, labelOf } from './controls.ts';
import type { Check, Columns, Findings, Tasks, Upload } from './messages.ts';

const WORKBOOK_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

function sourceOf({ file, sheet, encoding }: Upload): Source {
  // Safari cannot iterate over a stream.
  async function* bytes(): AsyncGenerator<Uint8Array> {
    const reader = file.stream().getReader();
    for (let read = await reader.read(); !read.done; read = await reader.read()) yield read.value;
  }
  return { name: file.name, bytes: bytes(), sheet, encoding };
}

function plannerFor(flags: ReadingFlags): Planner {
  return new Planner({ capability: 'paycheck.check', ...flags }, true, FIELDS);
}

export function sheetsOf(file: File): Promise<string[]> {
  return sheetsIn(sourceOf({ file }));
}

/** Where no heading is known, the fullest row is taken as the header, so that the reader can say what its columns hold. */
async function tableOf(upload: Upload, { isKnown }: Planner): Promise<Table> {
  try {
    return await readTable(sourceOf(upload), isKnown, FIELDS);
  } catch (error) {
    if (!(error instanceof NoHeaderError)) throw error;
    const table = await readTable(sourceOf(upload), (heading) => heading.trim() !== '', FIELDS);
    const note = `No heading is known, so row ${table.header.number} is taken as the header. Say what each column holds.`;
    return { ...table, notes: [note, ...(table.notes ?? [])] };
  }
}

export async function columnsOf({ role, ...upload }: Tasks['columns']['given']): Promise<Columns> {
  const planner = plannerFor({});
  const read = await tableOf(upload, planner);
  const table = role === 'register' ? await planner.arrange(read) : read;
  const all =
    role === 'register' ? readColumns(table, planner.targets, planner.choices) : employeeColumns(table, planner);
  const columns = columnUses(all).map((use) => {
    const at = all.findIndex(({ heading }) => heading === use.heading);
    const unused = all[at]?.settled || use.note ? 'Not needed' : 'Not recognized';
    const example = table.sample.map(({ cells }) => cells[at]?.trim()).find(Boolean) ?? '';
    return { ...use, label: use.input ? labelOf(use.input) : unused, example };
  });
  const inputs = planner.targets.all
    .filter(({ form }) => form !== 'json')
    .map(({ name }): Option => [name, labelOf(name)])
    .sort(([, a], [, b]) => a.localeCompare(b));
  return { columns, inputs, notes: table.notes ?? [] };
}

/** A mapping that the page or the command saved. */
export async function choicesIn(file: File): Promise<Choices> {
  const { map, set, keep } = readMapping(file.name, await file.text());
  function read(flag: 'map' | 'set', entry: string): Planner['choices'] {
    try {
      return plannerFor({ [flag]: [entry] }).choices;
    } catch {
      throw new FileError(`${file.name} has an entry that cannot be used: ${quote(entry)}. Correct it, or remove it.`);
    }
  }
  const mapped = map.flatMap((entry) => read('map', entry).mapped);
  const settings = set.flatMap((entry) => read('set', entry).settings);
  return {
    columns: Object.fromEntries([
      ...mapped.map(({ heading, target }) => [heading, target.name]),
      ...keep.map((heading) => [heading, LEFT_OUT]),
    ]),
    settings: Object.fromEntries(settings.map(({ target, text }) => [target.name, text])),
  };
}

/** All that keeps a register from passing, other than its differences and its warnings. */
function gapsIn({ refused, unreadColumns, counts }: Reconciliation): string[] {
  const { matching, differing, adjustments, unchecked } = counts;
  const rows = groupedBy(refused, ({ message }) => message).map(
    ([{ row, message }, ...more]) =>
      `Row ${row}${more.length > 0 ? ` and ${counted(more.length, 'other')}` : ''}: ${message}`,
  );
  const columns = unreadColumns.map(
    ({ heading, total }) =>
      `The column “${heading}” holds ${formatUsd(total)} in all, and is not understood. Say what it is, or choose “Leave out”.`,
  );
  return [
    ...rows,
    ...columns,
    adjustments > 0 && `${counted(adjustments, 'adjustment')} could not be checked.`,
    unchecked > 0 && `${counted(unchecked, 'check')} printed no tax or net pay to compare.`,
    matching + differing + adjustments + unchecked + refused.length === 0 && 'The file holds no checks.',
  ].filter((gap) => gap !== false);
}

export async function findingsOf(
  { register, employees, choices, version }: Check,
  releases: ReleaseLibrary,
  onProgress: (progress: Progress) => void,
): Promise<Findings> {
  const result = await reconcile(sourceOf(register), {
    ...mappingOf(choices),
    releases,
    pins: version ? [{ field: '“Tax tables”', value: version }] : [],
    employees: employees && sourceOf(employees),
    controls: FIELDS,
    onProgress,
  });
  const { passed, counts, causes, warnings, assumptions } = result;
  return {
    passed,
    counts,
    causes: causes.map((each) => ({ ...each, amounts: dollarsOff(each), workers: each.workers.map(workerName) })),
    gaps: gapsIn(result),
    warnings: warnings.map(({ message }) => message),
    notes: [...tieOutLines(result), ...assumptions.map(({ message }) => message), ...provenanceLines(result)],
    workbook: new Blob([(await workbookOf(result, FIELDS)) as Uint8Array<ArrayBuffer>], { type: WORKBOOK_TYPE }),
  };
}
