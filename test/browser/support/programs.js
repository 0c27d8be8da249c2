import { existsSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';

/** For any one step. Only a failing test waits this long, so it can allow for a very busy machine. */
export const STEP_TIMEOUT_MS = 45_000;

/** `name` may also be a full path. */
function findProgram(name) {
  const paths = (process.env.PATH ?? '').split(delimiter).map((folder) => resolve(folder, name));
  const path = paths.find((each) => existsSync(each));
  if (path) return path;
  throw new Error(`test:browser needs ${name}. Run test/browser/install.sh, or set CHROMIUM and FIREFOX to paths.`);
}

export const findChromium = () => findProgram(process.env.CHROMIUM || 'chromium');
export const findFirefox = () => findProgram(process.env.FIREFOX || 'firefox-esr');

export default function requirePrograms() {
  findChromium();
  findFirefox();
  findProgram('curl');
}
