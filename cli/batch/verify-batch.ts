// Replays a file that `batch` wrote: its own columns are read again as they were, on the releases that its rows name.

import { quote } from '../../engine/model/errors.ts';
import { FileError } from '../../registers/files/table.ts';
import { type Calculate, type Computed, RowComputer } from '../../registers/rows/compute-rows.ts';
import { Register } from '../../registers/rows/register.ts';
import type { ResultColumn, RowAnswer, RowWriter } from '../../registers/rows/results.ts';
import type { Calculator } from '../../releases/calculator.ts';
import { InputFile } from '../files/input-file.ts';
import { ScratchFile } from '../files/scratch-file.ts';
import { readSavedBatch, type SavedBatch } from './saved-batch.ts';
import { computeInOrder } from './threads.ts';

export interface BatchCheck {
  capability: string;
  /** Of the engine that wrote the file. */
  engineVersion: string | undefined;
  replayed: number;
  failed: number;
  /** Rows that the batch refused, which have no figures. */
  refused: number;
  /** The differences in the first rows that failed. */
  details: string[];
}

const MOST_DETAILS = 50;

/** A spreadsheet that saved the file again may have dropped zeros, or written TRUE. */
function isSame(saved: string, replayed: string): boolean {
  return saved.toLowerCase() === replayed || (saved !== '' && replayed !== '' && Number(saved) === Number(replayed));
}

function differencesIn(
  { row, outcome }: Computed<string[]>,
  results: readonly ResultColumn[],
  { saved }: SavedBatch,
): string[] {
  if (outcome.error) return [outcome.error];
  return results.flatMap(({ heading, isFigure }, index) => {
    const [was, now = ''] = [saved(row, heading), outcome.written[index]];
    const differs = (isFigure || heading === 'tablesSha256') && was !== undefined && !isSame(was, now);
    return differs ? `row ${row.number}, ${heading}: saved ${quote(was)}, replayed ${quote(now)}` : [];
  });
}

export async function verifyBatch(path: string, calculator: Calculator): Promise<BatchCheck> {
  const scratch = new ScratchFile();
  return replay(path, calculator, scratch).finally(() => scratch.close());
}

async function replay(path: string, calculator: Calculator, scratch: ScratchFile): Promise<BatchCheck> {
  const input = await InputFile.open(path);
  const batch = await readSavedBatch(input);
  const { planner, original } = batch;
  const { plan, results } = planner.plan(original);
  const capability = plan.capabilityId;
  const calculate: Calculate = async (inputs, row) => {
    const version = batch.saved(row, 'tablesVersion') ?? '';
    return (await calculator({ capability, inputs: { ...inputs } }, version)) as unknown as RowAnswer;
  };
  const cells: RowWriter<string[]> = (source) => results.map(({ cell }) => cell(source));
  const computer = new RowComputer(plan, cells, calculate, { version: '', sha256: '' });
  const reread = input.isRereadable ? async () => (await readSavedBatch(input)).original.chunks : undefined;
  const chunks =
    Register.of(plan)?.compute(original.chunks, computer, { reread, scratch }) ??
    computeInOrder(original.chunks, computer);

  let [replayed, failed] = [0, 0];
  const details: string[] = [];
  for await (const chunk of chunks) {
    const failures = chunk
      .map((computed) => differencesIn(computed, results, batch))
      .filter(({ length }) => length > 0);
    replayed += chunk.length;
    failed += failures.length;
    details.push(...failures.flat().slice(0, MOST_DETAILS - details.length));
  }
  if (replayed === 0) throw new FileError('It holds no figure to compare.');
  const engineVersion = original.sample[0] && batch.saved(original.sample[0], 'engineVersion');
  return { capability, engineVersion, replayed, failed, refused: batch.refused, details };
}
