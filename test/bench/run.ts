// npm run bench [-- --only ROW,ROW] [-- --quick] [-- --ten-times] [-- --json]. docs/performance.md gives the method.
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import { buildBundles, bundleSizes } from './bundles.ts';
import { measureCsv } from './csv.ts';
import { checkSameAnswer, measureCold, measurePeakMemory, measureWarm } from './handlers.ts';
import { measureCosts, measureLibrary } from './library.ts';
import { measureLocalPath, measureToolsList } from './local-path.ts';
import { measureRegister } from './register.ts';
import { LAST_RELEASE, NoReleasedCommit } from './released.ts';
import { openRig } from './rig.ts';

const FULL = {
  rounds: 31,
  warmUp: 3000,
  calls: 200,
  costRounds: 9,
  localCalls: 2000,
  csvRows: 100_000,
  registerWorkers: 2000,
};
const QUICK = {
  rounds: 9,
  warmUp: 2000,
  calls: 100,
  costRounds: 3,
  localCalls: 150,
  csvRows: 10_000,
  registerWorkers: 200,
};

const LIBRARY_TARGETS = {
  stub: { label: 'a stub', target: 1.5 },
  estimate: { label: 'an estimate', target: 1 },
  household: { label: 'a two-earner household', target: 3 },
  w4Advice: { label: 'its W-4 advice', target: 3 },
};

const spread = ({ quartiles, medians }, unit) =>
  `quartiles ${quartiles.join(' to ')}; ${medians.join(' against ')} ${unit}`;

function printAgainstRecipe(label, { net, gross }, unit) {
  console.log(`${label}: ${net.ratio} of the usual recipe net (${spread(net, unit)}), ${gross.ratio} gross`);
}

/** Each prints its lines, and gives its figures for --json. */
const ROWS = {
  async library({ rig, sizes }) {
    const library = await measureLibrary(rig, sizes);
    for (const [name, figure] of Object.entries(library)) {
      const { label, target } = LIBRARY_TARGETS[name];
      console.log(
        `Library, ${label} (target ${target}): ${figure.ratio} times as fast as ${LAST_RELEASE.version} (${spread(figure, 'µs')})`,
      );
    }
    return { library };
  },

  async csv({ folder, sizes }) {
    const csv = await measureCsv(folder, sizes.csvRows);
    const { small, large, released } = csv;
    const usage = (run) => `${run.seconds} s, ${run.cpuSeconds} s of CPU, ${run.peakMegabytes} MB`;
    console.log(
      `CSV, ${large.rows} rows (target 1 and 200 MB at 100000): ${csv.speedUp} times as fast as ${LAST_RELEASE.version}`,
    );
    console.log(`  ${usage(large)}, against ${usage(released)} (${csv.cpuSpeedUp} times as fast by CPU)`);
    console.log(`  ${csv.ratio} times as long as ${small.rows} rows (${usage(small)})`);
    return { csv };
  },

  async register({ folder, sizes }) {
    const usage = (run) => `${run.cpuSeconds} s of CPU, ${run.peakMegabytes} MB`;
    console.log(`Register: making the checks, and building ${LAST_RELEASE.version} if this is the first run.`);
    const onFirstPair = ({ own, released, speedUp }) => {
      console.log(
        `Register, ${own.checks} checks (target 2 and 200 MB at 52000): ${speedUp} times as fast as ${LAST_RELEASE.version}, by CPU`,
      );
      console.log(`  ${usage(own)}, against ${usage(released)}`);
    };
    const onGrowth = ({ command, layout, order, small, large, cpuRatio, memoryRatio }) => {
      console.log(
        `  ${command}, ${layout} layout, ${order}, ${large.checks} checks against ${small.checks} (target at most 10): ${cpuRatio} times the CPU and ${memoryRatio} times the memory`,
      );
      console.log(`    ${usage(large)}, against ${usage(small)}`);
    };
    const { tenTimes } = flags;
    const register = await measureRegister(folder, sizes.registerWorkers, { tenTimes, onFirstPair, onGrowth });
    if (!tenTimes)
      console.log('  --ten-times measures the growth at ten times the size, which takes about 15 minutes.');
    return { register };
  },

  async cold({ rig, sizes, recipe }) {
    const cold = await measureCold(rig, await recipe(), sizes.rounds);
    printAgainstRecipe('Cold start (target 0.7)', cold.legacy, 'ms');
    printAgainstRecipe('  under 2026-07-28 (target 0.7)', cold.modern, 'ms');
    return { cold: cold.legacy.net.ratio, coldDetails: cold };
  },

  async warm({ rig, sizes, recipe }) {
    const warm = await measureWarm(rig, await recipe(), sizes);
    printAgainstRecipe('Warm call (target 0.35)', warm.legacy, 'µs');
    printAgainstRecipe('  under 2026-07-28 (target 0.5)', warm.modern, 'µs');
    console.log(`  the floor, one paycheck in the engine: ${warm.engineMicroseconds} µs`);
    return { warm: warm.legacy.net.ratio, warmDetails: warm };
  },

  async tools() {
    const { count, bytes } = await measureToolsList();
    console.log(`What a model reads of tools/list (target 24000): ${bytes} bytes for ${count} tools`);
    return { toolsListBytes: bytes };
  },

  async costs({ rig, sizes }) {
    const costs = await measureCosts(rig, { rounds: sizes.costRounds });
    for (const [name, figure] of Object.entries(costs)) {
      console.log(`Cost of ${name}: ${figure.ratio} plain stubs (${spread(figure, 'µs')})`);
    }
    return { costs };
  },

  async local({ sizes }) {
    const localPathMicroseconds = await measureLocalPath(sizes.localCalls);
    console.log(`Whole local path, with the authorizer and a client: ${localPathMicroseconds} µs`);
    return { localPathMicroseconds };
  },

  async size({ rig, folder, recipe }) {
    const peakMemoryMB = await measurePeakMemory(rig, await recipe());
    console.log(`Peak memory at a 1,000-row batch (target 128): ${peakMemoryMB} MB`);
    const bundles = bundleSizes(folder, (await recipe()).baseline);
    const list = Object.entries(bundles).map(([name, { kB, gzipKB }]) => `${name} ${kB} (${gzipKB})`);
    console.log(`Bundles in kB (gzipped): ${list.join(', ')}`);
    return { peakMemoryMB, bundles };
  },
};

const ALL = Object.keys(ROWS);

function rowsIn(text) {
  const names = text.split(',');
  if (names.every((name) => ALL.includes(name))) return names;
  throw new InvalidArgumentError(`The rows are ${ALL.join(', ')}.`);
}

const flags = new Command('npm run bench --')
  .option('--only <rows>', 'the rows to measure, parted by commas', rowsIn, ALL)
  .option('--quick', 'fewer rounds and CSV rows')
  .option('--ten-times', 'also run the register at ten times its size')
  .option('--json', 'also print the figures as JSON, last')
  .parse()
  .opts();

const folder = mkdtempSync(join(tmpdir(), 'us-paycheck-bench-'));
const rig = await openRig(folder);
try {
  let building: Promise<object> | undefined;
  const recipe = () => {
    building ??= buildBundles(folder).then(async (bundles) => ({
      ...bundles,
      inputs: await checkSameAnswer(rig, bundles),
    }));
    return building;
  };
  console.log(`Node ${process.version} on ${availableParallelism()} cores of ${cpus()[0]?.model}.`);
  const figures = {};
  for (const name of flags.only) {
    try {
      Object.assign(figures, await ROWS[name]({ rig, folder, recipe, sizes: flags.quick ? QUICK : FULL }));
    } catch (error) {
      if (!(error instanceof NoReleasedCommit)) throw error;
      console.log(`The ${name} row was not measured: ${error.message}`);
    }
  }
  if (flags.json) console.log(JSON.stringify(figures));
} finally {
  rig.close();
  rmSync(folder, { recursive: true });
}
