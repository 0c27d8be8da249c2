// Calls through the compiled library: against the last release, and against a plain stub.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PACKAGE_ROOT } from '../../releases/package-paths.ts';
import { ask } from '../support/ask.ts';
import { household, householdInJuly, job, stub } from '../support/workloads.ts';
import { releasedPackage } from './released.ts';
import { compare } from './statistics.ts';

/** One for each state, so that a round of any multiple of this many calls is the same work. */
const INPUTS = 51;

const numbered = (inputOf) => Array.from({ length: INPUTS }, (_, n) => ({ ...inputOf(n), taxYear: 2026 }));

function callsOf(root, id, inputs) {
  const library = pathToFileURL(join(root, 'dist/bin/library.js')).href;
  return { bundle: join(import.meta.dirname, 'fixtures/library.js'), event: { library, id, inputs } };
}

/** `repeats` gives the cheap calls rounds about as long as the others'. */
const SUBJECTS = {
  stub: { id: 'paycheck.stub', inputOf: stub, repeats: 10 },
  estimate: { id: 'paycheck.estimate', inputOf: job, repeats: 10 },
  household: { id: 'household.estimate', inputOf: household, repeats: 1 },
  w4Advice: { id: 'household.w4', inputOf: householdInJuly, repeats: 1 },
};

/** V8 optimizes a function only after many runs, and much of a household's code runs once in each call. */
const WARM_UP = 30 * INPUTS;

/** How many times as fast as the last release each is. All run in one process, as they do in a server. */
export async function measureLibrary(rig, { rounds }) {
  const runs = Object.values(SUBJECTS).flatMap(({ id, inputOf, repeats }) =>
    [releasedPackage(), PACKAGE_ROOT].map((root) => ({ ...callsOf(root, id, numbered(inputOf)), repeats })),
  );
  const { output } = await rig.drive({ mode: 'warm', runs, warmUp: WARM_UP, calls: INPUTS, rounds });
  return Object.fromEntries(
    Object.keys(SUBJECTS).map((name, index) => [name, compare(output[2 * index], output[2 * index + 1])]),
  );
}

/** Stubs with their printed amounts, which are right unless `hidden` changes what the employer went by. */
function printed(hidden = {}) {
  return Promise.all(
    numbered(stub).map(async (inputs) => {
      const { federal, state, socialSecurity, medicare, net } = (await ask('paycheck.stub', { ...inputs, ...hidden }))
        .result;
      return { ...inputs, actual: { federal, state, socialSecurity, medicare, net } };
    }),
  );
}

/** What each costs, in plain stubs. */
export async function measureCosts(rig, { rounds }) {
  const subjects = {
    household: ['household.estimate', numbered(household)],
    w4Advice: ['household.w4', numbered(householdInJuly)],
    checkThatMatches: ['paycheck.check', await printed()],
    checkThatDiffers: ['paycheck.check', await printed({ w4: { extraWithholding: 25 } })],
  };
  const plain = { ...callsOf(PACKAGE_ROOT, 'paycheck.stub', numbered(stub)), repeats: 20 };
  const runs = [plain, ...Object.values(subjects).map((subject) => callsOf(PACKAGE_ROOT, ...subject))];
  const [stubs, ...times] = (await rig.drive({ mode: 'warm', runs, warmUp: 4 * INPUTS, calls: INPUTS, rounds })).output;
  return Object.fromEntries(Object.keys(subjects).map((name, index) => [name, compare(times[index], stubs)]));
}
