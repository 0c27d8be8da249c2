import { existsSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';

const programs = join(process.cwd(), '.cache/clients/node_modules/.bin');

export const CODEX = join(programs, 'codex');
export const GEMINI = join(programs, 'gemini');

/** These programs call their makers' servers by default, so they never start where they could reach them. */
export function requireIsolation() {
  if (Object.keys(networkInterfaces()).join() === 'lo') return;
  throw new Error('The clients may run only where loopback is the one network. Use npm run test:clients.');
}

export default function requirePrograms() {
  requireIsolation();
  const files = { 'Codex CLI': CODEX, 'Gemini CLI': GEMINI };
  const missing = Object.keys(files).filter((name) => !existsSync(files[name]));
  if (missing.length > 0) {
    throw new Error(`test:clients needs ${missing.join(' and ')}. Run test/clients/install.sh first.`);
  }
}
