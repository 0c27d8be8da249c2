// `us-paycheck batch` on a large file: against the last release, and against a tenth of the rows.
import { deepStrictEqual } from 'node:assert';
import { execFile } from 'node:child_process';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { stringify } from 'csv-stringify/sync';
import { PACKAGE_ROOT } from '../../releases/package-paths.ts';
import { job } from '../support/workloads.ts';
import { releasedPackage } from './released.ts';
import { nodeApart } from './rig.ts';
import { median, rounded } from './statistics.ts';

const REPORT_USAGE = `data:text/javascript,process.on('exit', () => console.log(JSON.stringify(process.resourceUsage())))`;

/** One whole run of a package's command, start-up included. It rejects unless the command succeeds. */
export async function timeCommand(root, args) {
  const command = nodeApart(['--import', REPORT_USAGE, 'dist/bin/us-paycheck.js', ...args]);
  const start = performance.now();
  const { stdout, stderr } = await promisify(execFile)(...command, { cwd: root });
  const seconds = rounded((performance.now() - start) / 1000);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stdout.trim().split('\n').at(-1));
  const cpuSeconds = rounded((userCPUTime + systemCPUTime) / 1e6);
  return { output: stdout + stderr, seconds, cpuSeconds, peakMegabytes: Math.round(maxRSS / 1024) };
}

/** It rejects unless every row was computed, in its order. */
async function run(root, folder, count) {
  const [input, output] = [join(folder, 'in.csv'), join(folder, 'out.csv')];
  const rows = Array.from({ length: count }, (_, n) => ({ id: `E-${n}`, ...job(n) }));
  await writeFile(input, stringify(rows, { header: true }));
  const { output: _, ...usage } = await timeCommand(root, ['batch', input, '--output', output, '--tax-year', '2026']);

  deepStrictEqual(
    (await readFile(output, 'utf8')).match(/^E-\d+/gm),
    rows.map(({ id }) => id),
  );
  return { rows: count, ...usage };
}

/** Ours runs before and after the last release, so that a drift in the machine's speed favours neither. */
export async function measureCsv(folder, rows) {
  const released = releasedPackage();
  const small = await run(PACKAGE_ROOT, folder, rows / 10);
  const runs = [];
  for (const root of [PACKAGE_ROOT, released, PACKAGE_ROOT]) runs.push(await run(root, folder, rows));
  const [before, old, after] = runs;
  const mean = (figure) => rounded(median([before[figure], after[figure]]));
  const peakMegabytes = Math.max(before.peakMegabytes, after.peakMegabytes);
  const large = { rows, seconds: mean('seconds'), cpuSeconds: mean('cpuSeconds'), peakMegabytes };
  return {
    small,
    large,
    released: old,
    speedUp: rounded(old.seconds / large.seconds),
    cpuSpeedUp: rounded(old.cpuSeconds / large.cpuSeconds),
    ratio: rounded(large.seconds / small.seconds),
  };
}
