// `us-paycheck reconcile` on a large register: against the last release, and how it grows in each order.
import { match } from 'node:assert';
import { open, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { stringify } from 'csv-stringify/sync';
import { PACKAGE_ROOT } from '../../releases/package-paths.ts';
import { companyYear, employeeRows } from '../support/registers/company.ts';
import { plainLayout, VENDOR_LAYOUTS } from '../support/registers/layouts.ts';
import { timeCommand } from './csv.ts';
import { releasedPackage } from './released.ts';
import { rounded } from './statistics.ts';

/** Each has a year of its own. A larger register repeats them under other ids. */
const DISTINCT_WORKERS = 200;
const CHECKS_A_YEAR = 26;

const FLAGS = ['--set', 'frequency=biweekly'];

const ORDERS = ['by date', 'by worker', 'newest first'];

/** Paychex's layout takes a dozen rows for a check, which is the most that any does. */
const LAYOUTS = {
  plain: (checks) => ({ head: 1, rows: plainLayout(checks) }),
  paychex: (checks) => ({ head: 2, rows: VENDOR_LAYOUTS.paychex(checks).slice(0, -2) }),
};

async function writeRegister(path, year, { workers, order, layout }) {
  const checkOf = (number, period) => {
    const check = year.checks[(number % DISTINCT_WORKERS) * CHECKS_A_YEAR + period];
    return { ...check, worker: workerOf(year, number) };
  };
  const [outer, inner] = order === 'by worker' ? [workers, CHECKS_A_YEAR] : [CHECKS_A_YEAR, workers];
  const at = {
    'by worker': (i, j) => checkOf(i, j),
    'by date': (i, j) => checkOf(j, i),
    'newest first': (i, j) => checkOf(j, CHECKS_A_YEAR - 1 - i),
  }[order];
  const file = await open(path, 'w');
  for (let i = 0; i < outer; i++) {
    const { head, rows } = LAYOUTS[layout](Array.from({ length: inner }, (_, j) => at(i, j)));
    await file.write(stringify(rows.slice(i === 0 ? 0 : head)));
  }
  await file.close();
}

const workerOf = (year, number) => ({ ...year.workers[number % DISTINCT_WORKERS], id: `E${number}` });

/**
 * Every check is right, so that neither version searches for causes. With `tenTimes`, each run is repeated at ten
 * times the size. Otherwise it is compared with a tenth of the size.
 */
export async function measureRegister(folder, workers, { tenTimes, onFirstPair, onGrowth }) {
  const released = releasedPackage();
  const year = await companyYear(DISTINCT_WORKERS, { plants: false });
  const [input, employees] = [join(folder, 'register.csv'), join(folder, 'workers.csv')];
  const check = ['batch', input, '--capability', 'paycheck.check', ...FLAGS, '-o', join(folder, 'checked.csv')];

  async function ours({ command, ...register }) {
    const checks = register.workers * CHECKS_A_YEAR;
    await writeRegister(input, year, register);
    const list = Array.from({ length: register.workers }, (_, number) => workerOf(year, number));
    await writeFile(employees, stringify(employeeRows(list)));
    const listed = register.layout === 'plain' ? FLAGS : ['--employees', employees];
    const reconcile = ['reconcile', input, ...listed, '-o', join(folder, 'close.xlsx')];
    const { output, ...usage } = await timeCommand(PACKAGE_ROOT, command === 'batch' ? check : reconcile);
    const verdict =
      command === 'batch' ? `${checks} match and 0` : `RECONCILED: ${checks.toLocaleString('en-US')} checks`;
    match(output, new RegExp(`^${verdict}`, 'm'));
    return { checks, ...usage };
  }

  const cases = [
    ...ORDERS.map((order) => ({ command: 'reconcile', layout: 'plain', order })),
    { command: 'reconcile', layout: 'paychex', order: 'by date' },
    { command: 'batch', layout: 'plain', order: 'newest first' },
  ];
  const own = await ours({ ...cases[0], workers });
  const { output: _, ...old } = await timeCommand(released, check);
  const speedUp = rounded(old.cpuSeconds / own.cpuSeconds);
  onFirstPair({ own, released: old, speedUp });

  const growth = [];
  for (const each of cases) {
    const usual = each === cases[0] ? own : await ours({ ...each, workers });
    const other = await ours({ ...each, workers: tenTimes ? workers * 10 : workers / 10 });
    const [small, large] = tenTimes ? [usual, other] : [other, usual];
    const [cpuRatio, memoryRatio] = ['cpuSeconds', 'peakMegabytes'].map((name) => rounded(large[name] / small[name]));
    growth.push({ ...each, small, large, cpuRatio, memoryRatio });
    onGrowth(growth.at(-1));
  }
  return { own, released: old, speedUp, growth };
}
