// A user's computer: an empty home folder, a browser, and nothing from the environment that the tests run in.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { ScriptedBrowser } from '../../../cli/sign-in/scripted-browser.ts';
import { startChild } from '../../support/child.ts';
import { scratchFolder } from '../../support/scratch.ts';
import { requireIsolation } from './programs.js';

const TIME_LIMIT_MS = 60_000;

/** The system's browser only notes each address that a client opens. */
const BROWSER_FILES = { 'bin/xdg-open': '#!/bin/sh\necho "$1" >> "$HOME/opened"\n', opened: '' };

/** `files` are written into the home folder. `signIns` collects the query of each authorization request. */
export function newComputer(files, variables = {}) {
  const [home, cwd] = [scratchFolder(), scratchFolder()];
  for (const [path, text] of Object.entries({ ...files, ...BROWSER_FILES })) {
    mkdirSync(dirname(join(home, path)), { recursive: true });
    writeFileSync(join(home, path), text, { mode: 0o700 });
  }
  const env = { HOME: home, PATH: join(home, 'bin'), BROWSER: 'xdg-open', NO_COLOR: '1', ...variables };
  const signIns = [];

  async function signInIfAsked() {
    const address = readFileSync(join(home, 'opened'), 'utf8').split('\n')[signIns.length];
    if (!address) return;
    signIns.push(Object.fromEntries(new URL(address).searchParams));
    const browser = new ScriptedBrowser();
    await browser.open(await browser.authorize(address));
  }

  /** Runs a client to its end, as a user who signs in when asked, and presses Enter when it prints `question`. */
  async function run(program, args, question?) {
    requireIsolation();
    const stdio = [question ? 'pipe' : 'ignore', 'pipe', 'pipe'];
    const limit = { timeout: TIME_LIMIT_MS, killSignal: 'SIGKILL' };
    const child = startChild(process.execPath, [program, ...args], { cwd, env, stdio, ...limit });
    const { stdin } = child.process;
    try {
      while (child.process.exitCode === null && child.process.signalCode === null) {
        if (stdin?.writable && child.output.includes(question)) stdin.end('\n');
        await signInIfAsked();
        await setTimeout(50);
      }
    } finally {
      child.process.kill('SIGKILL');
    }
    if (child.process.exitCode !== 0) throw new Error(`${args.join(' ')} failed or timed out:\n${child.output}`);
  }

  return { run, signIns };
}
