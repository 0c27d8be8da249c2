// Runs bundles in processes of their own, against S3 and Secrets Manager as a loopback server plays them.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { openSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { basename, join } from 'node:path';
import { createInterface } from 'node:readline';
import { PROOF_HEADER, signCallerProof } from '../../functions/shared/caller-proof.ts';
import { RELEASES_DIRECTORY } from '../../releases/package-paths.ts';
import { functionUrlEvent } from '../../server/gateway/lambda-events.ts';
import { shipped } from '../support/releases.ts';

const SECRET = 'benchmark';

/** Node, as a command and its arguments. Linux counts a parent's memory in its child's peak, so a shell stands between. */
export const nodeApart = (args) => ['sh', ['-c', '"$@"; exit', 'sh', process.execPath, ...args]];

export function eventFor(params, headers = {}) {
  return functionUrlEvent({
    method: 'POST',
    path: '/mcp',
    query: new URLSearchParams(),
    headers: {
      'content-type': 'application/json',
      accept: 'application/json, text/event-stream',
      [PROOF_HEADER]: signCallerProof('user', SECRET),
      ...headers,
    },
    body: JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params }),
  });
}

export async function openRig(folder, variables = {}) {
  const store = createServer(({ method, url }, response) => {
    const fileName = basename(new URL(url, 'http://localhost').pathname);
    response.end(
      method === 'GET' ? readFileSync(join(RELEASES_DIRECTORY, fileName)) : JSON.stringify({ SecretString: SECRET }),
    );
  });
  await once(store.listen(0, '127.0.0.1'), 'listening');
  // Each call writes an audit record. Through a pipe, each would wake this process in the middle of the timing.
  const log = openSync(join(folder, 'functions.log'), 'w');
  const env = {
    AWS_EC2_METADATA_DISABLED: 'true',
    AWS_ACCESS_KEY_ID: 'test',
    AWS_SECRET_ACCESS_KEY: 'test',
    AWS_REGION: 'us-east-1',
    AWS_ENDPOINT_URL: `http://127.0.0.1:${store.address().port}`,
    RELEASES_BUCKET: 'releases',
    RECORDS_TABLE: 'records',
    SECRET_ARN: 'secret',
    DEFAULT_TAX_YEAR: '2026',
    CALLS_PER_MINUTE: '1000000000',
    BASELINE_SECRET: SECRET,
    RELEASE_FILE: join(RELEASES_DIRECTORY, `${shipped.defaultEntry.version}.json`),
    NODE_NO_WARNINGS: '1',
    ...variables,
  };

  /** What the driver answered, and the milliseconds from its start until then. */
  async function drive(job) {
    const jobFile = join(folder, 'job.json');
    writeFileSync(jobFile, JSON.stringify(job));
    const start = performance.now();
    const args = [join(import.meta.dirname, 'fixtures/driver.js'), jobFile];
    const command = job.apart ? nodeApart(args) : [process.execPath, args];
    const child = spawn(...command, { env, stdio: ['ignore', log, 'inherit', 'pipe'] });
    const exit = once(child, 'close');
    const [line] = await Promise.race([once(createInterface(child.stdio[3]), 'line'), exit.then(() => [])]);
    const ms = performance.now() - start;
    await exit;
    if (!line) throw new Error('The driver ended without an answer');
    return { ms, output: JSON.parse(line) };
  }

  return { drive, close: () => store.close().closeAllConnections() };
}
