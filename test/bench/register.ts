// `us-paycheck reconcile` on a large register: against version 0.2.0, and in each order against a tenth of the size.
import { match } from 'node:assert';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { stringify } from 'csv-stringify/sync';
import { PACKAGE_ROOT } from '../../releases/package-paths.ts';
import { companyYear } from '../support/registers/company.ts';
import { plainLayout } from '../support/registers/layouts.ts';
import { timeCommand } from './csv.ts';
import { releasedPackage } from './released.ts';
import { rounded } from './statistics.ts';

/** Each has a year of its own. A larger register repeats them under other ids. */
const DISTINCT_WORKERS = 200;
const CHECKS_A_YEAR = 26;

const FLAGS = ['--set', 'frequency=biweekly'];

async function writeRegister(path, [header, ...rows], workers, order) {
  const rowOf = (worker, period) => rows[(worker % DISTINCT_WORKERS) * CHECKS_A_YEAR + period].with(0, `E${worker}`);
  const [outer, inner] = order === 'by worker' ? [workers, CHECKS_A_YEAR] : [CHECKS_A_YEAR, workers];
  const at = {
    'by worker': (i, j) => rowOf(i, j),
    'by date': (i, j) => rowOf(j, i),
    'newest first': (i, j) => rowOf(j, CHECKS_A_YEAR - 1 - i),
  }[order];
  const file = await open(path, 'w');
  await file.write(stringify([header]));
  for (let i = 0; i < outer; i++) await file.write(stringify(Array.from({ length: inner }, (_, j) => at(i, j))));
  await file.close();
}

/** Every check is right, so that neither version searches for causes. */
export async function measureRegister(folder, workers, { onFirstPair, onOrder }) {
  const released = releasedPackage();
  const rows = plainLayout((await companyYear(DISTINCT_WORKERS, { plants: false })).checks);
  const input = join(folder, 'register.csv');
  async function ours(count, order) {
    await writeRegister(input, rows, count, order);
    const { stdout, ...usage } = await timeCommand(PACKAGE_ROOT, [
      'reconcile',
      input,
      ...FLAGS,
      '-o',
      join(folder, 'close.xlsx'),
    ]);
    match(stdout, new RegExp(`^RECONCILED: ${(count * CHECKS_A_YEAR).toLocaleString('en-US')} checks`, 'm'));
    return { order, checks: count * CHECKS_A_YEAR, ...usage };
  }

  const own = await ours(workers, 'by date');
  const check = ['batch', input, '--capability', 'paycheck.check', ...FLAGS, '-o', join(folder, 'checked.csv')];
  const { stdout: _, ...old } = await timeCommand(released, check);
  const speedUp = rounded(old.cpuSeconds / own.cpuSeconds);
  onFirstPair({ own, released: old, speedUp });
  const small = await ours(workers / 10, 'by date');
  const orders = [];
  for (const order of ['by date', 'by worker', 'newest first']) {
    const run = order === own.order ? own : await ours(workers, order);
    orders.push({
      ...run,
      cpuRatio: rounded(run.cpuSeconds / small.cpuSeconds),
      memoryRatio: rounded(run.peakMegabytes / small.peakMegabytes),
    });
    onOrder(orders.at(-1), small);
  }
  return { own, released: old, speedUp, small, orders };
}
