// `us-paycheck reconcile FILE`
import { stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { setFlagsFromString } from 'node:v8';
import { printable, quote } from '../../engine/model/errors.ts';
import { keyOf } from '../../registers/columns/headings.ts';
import { FileError } from '../../registers/files/table.ts';
import { type Mapping, mappingText, readMapping, withFlags } from '../../registers/reconcile/mapping.ts';
import { type Progress, reconcile } from '../../registers/reconcile/reconcile.ts';
import type { ColumnUse, Reconciliation } from '../../registers/reconcile/reconciliation.ts';
import { summaryOf } from '../../registers/reconcile/summary.ts';
import { openReleaseFolder } from '../../releases/release-folder.ts';
import { type BatchOptions, pinsOf } from '../batch/run-batch.ts';
import { InputFile } from '../files/input-file.ts';
import { refuseInputAsOutput, writeWhole } from '../files/output-file.ts';
import { ScratchFile } from '../files/scratch-file.ts';
import { CLEAR_LINE, printableJson } from '../terminal.ts';

export interface ReconcileFlags extends Omit<BatchOptions, 'capability'> {
  employees?: string;
  json?: boolean;
  mapping?: string;
  saveMapping?: string;
}

/** Of each list in the summary. */
const MOST_SHOWN = 20;

function showProgress({ stage, done, total = 0 }: Progress, register: InputFile): void {
  const share = Math.floor(register.shareRead * 100);
  const [count, all] = [done, total].map((number) => number.toLocaleString('en-US'));
  const reading = `Read ${count} rows${Number.isFinite(share) ? ` (${share}%)` : ''}`;
  process.stderr.write(`${CLEAR_LINE}${stage === 'reading' ? reading : `Checked ${count} of ${all} workers`}`);
}

function columnLines(title: string, columns: readonly ColumnUse[]): string[] {
  const describe = ({ heading, input, note }: ColumnUse): string =>
    `${quote(heading)}${input ? ` as ${input}` : ''}${note && note !== 'each period' ? ` (${note})` : ''}`;
  const [used, unused] = [columns.filter(({ input }) => input), columns.filter(({ input }) => !input)];
  return [
    ...(used.length > 0 ? [`${title}: ${used.map(describe).join(', ')}`] : []),
    ...(unused.length > 0 ? [`  Not used: ${unused.map(describe).join(', ')}`] : []),
  ];
}

/** With --json, standard output is the JSON alone. */
function print(result: Reconciliation, { json, map = [], keep = [] }: ReconcileFlags): void {
  const { columns, employeeColumns } = result;
  const headings = new Set([...columns, ...employeeColumns].map(({ heading }) => keyOf(heading)));
  const unmatched = [...map.map((flag) => flag.replace(/=[^=]*$/, '')), ...keep].filter(
    (heading) => !headings.has(keyOf(heading)),
  );
  const reading = [
    ...columnLines('Columns used', columns),
    ...columnLines("Employees' columns used", employeeColumns),
    ...unmatched.map((heading) => `warning: a flag names the column ${quote(heading)}, and there is none.`),
  ];
  const textOf = (paragraphs: readonly string[][]): string =>
    paragraphs.map((lines) => lines.map(printable).join('\n')).join('\n\n');
  console.error(`${textOf([reading])}\n`);
  if (json) console.log(printableJson(result));
  console[json ? 'error' : 'log'](textOf(summaryOf(result, MOST_SHOWN)));
}

/** Before any work is done. A mapping may be saved over the one that was read. */
async function checkOutputs({ output, saveMapping }: ReconcileFlags, inputs: readonly InputFile[]): Promise<void> {
  if (output !== undefined && !/\.xlsx$/i.test(output)) {
    throw new FileError('--output must name an .xlsx workbook. For another format, use --json.');
  }
  if (output !== undefined && saveMapping !== undefined && resolve(output) === resolve(saveMapping)) {
    throw new FileError('--output and --save-mapping name the same file.');
  }
  for (const path of [output, saveMapping]) {
    const existing = path === undefined ? undefined : await stat(path).catch(() => undefined);
    for (const { stats } of inputs) refuseInputAsOutput(stats, existing);
  }
}

async function savedMapping(path: string | undefined): Promise<Mapping | undefined> {
  return path === undefined ? undefined : readMapping(path, await text((await InputFile.open(path)).source().bytes));
}

/** True if the register passed. Rejects, with a message for the user, if a file as a whole was refused. */
export async function runReconcile(file: string, flags: ReconcileFlags): Promise<boolean> {
  const { encoding, output, saveMapping } = flags;
  // Finished rows are garbage that V8 would otherwise let grow to several times what is kept.
  setFlagsFromString('--heap-growing-percent=50');
  // Inlining the engine's larger functions costs more time than it saves.
  setFlagsFromString('--max-inlined-bytecode-size=60');
  const releases = await openReleaseFolder();
  const pins = pinsOf(flags, releases);
  const mapping = withFlags(await savedMapping(flags.mapping), flags);
  const register = await InputFile.open(file);
  const employees = flags.employees === undefined ? undefined : await InputFile.open(flags.employees);
  await checkOutputs(flags, employees ? [register, employees] : [register]);

  const { isTTY } = process.stderr;
  const scratch = new ScratchFile();
  const result = await reconcile(register.source(flags), {
    ...mapping,
    releases,
    pins,
    scratch,
    employees: employees?.source({ encoding }),
    onProgress: isTTY ? (progress) => showProgress(progress, register) : undefined,
  }).finally(() => {
    scratch.close();
    if (isTTY) process.stderr.write(CLEAR_LINE);
  });

  print(result, flags);
  if (saveMapping !== undefined) await writeWhole(saveMapping, register.stats, [mappingText(mapping)]);
  if (output !== undefined) {
    const { workbookOf } = await import('../../registers/reconcile/workbook.ts');
    await writeWhole(output, register.stats, [await workbookOf(result)]);
  }
  return result.passed;
}
