// The released flags are checked on the installed command in test/package, and the stack's state in test/infra.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeAll, describe, expect, jest, test } from '@jest/globals';
import * as engine from '../../bin/engine.ts';
import * as library from '../../bin/library.ts';
import { postForm } from '../../cli/sign-in/request.ts';
import { keptRecords } from '../../infra/build/kept-records.ts';
import packageJson from '../../package.json' with { type: 'json' };
import { localCalculator } from '../../releases/calculator.ts';
import { engineHash } from '../../releases/engine-hash.ts';
import { RELEASES_DIRECTORY } from '../../releases/package-paths.ts';
import { readSavedResults, replaySavedResult } from '../../releases/saved-result.ts';
import { openServer } from '../support/mcp.ts';
import { shipped } from '../support/releases.ts';
import { outcomeOf, REDIRECT_URI, statusWith } from '../support/sign-in.ts';
import { serveRecordedFolder } from './data-folder.ts';
import { lostFacts, RELEASED_VERSIONS, recordedAnswers, recordedJson } from './recordings.ts';
import { exportFacts, serverFacts } from './surface.ts';

const storedFile = (name) => JSON.parse(readFileSync(join(RELEASES_DIRECTORY, `${name}.json`), 'utf8'));

/** With its parts put in place, as PartNotLoadedError says to. */
function storedRelease(version) {
  const release = storedFile(version);
  for (const [slug, { part }] of Object.entries(release.local)) {
    if (part) release.local[slug] = storedFile(`${version}.${slug}`);
  }
  return release;
}

/** A household's job may be a W-2 alone, so no one field of it is required. */
const NO_LONGER_REQUIRED = /HouseholdW4Inputs\.properties\.people\.items\.properties\.jobs\.items\.required/;

/** The schema gives the type of these amounts, where it once allowed any value. */
const TYPED_SINCE = /ytd\.properties\.deductions\.additionalProperties: boolean/;

let served = [];
beforeAll(async () => {
  const engineSha256 = engineHash();
  const evidence = { engineSha256, records: keptRecords(engineSha256) };
  const page = { '/': { headers: { 'content-type': 'text/html' }, body: '' } };
  await using server = await openServer({ releases: shipped, evidence, page });
  served = await serverFacts(server.url, server.token);
}, 180_000);

afterEach(() => jest.useRealTimers());

describe.each(RELEASED_VERSIONS)('a program written against %s', (version) => {
  const answers = recordedAnswers(version);

  test('finds its exports', () => {
    expect(lostFacts(version, 'exports.txt', exportFacts(library, engine, packageJson))).toEqual([]);
  });

  test('finds its tools, fields and routes', () => {
    const lost = lostFacts(version, 'server.txt', served);
    expect(lost.filter((fact) => !NO_LONGER_REQUIRED.test(fact) && !TYPED_SINCE.test(fact))).toEqual([]);
  });

  test.each([
    ['paycheck.estimate', engine.estimatePaycheck],
    ['paycheck.stub', engine.payStub],
  ])('can give the engine a release file as parsed, and the inputs of a %s', async (capability, run) => {
    const sample = answers.filter(
      (each, index) => each.capability === capability && each.answer.inputs && index % 20 === 0,
    );
    const releases = {};
    for (const { inputs } of sample.map(({ answer }) => answer)) {
      const { calculation_version: pin, ...job } = inputs;
      releases[pin] ??= storedRelease(pin);
      const { result, state, lines, ytd } = await library.calculate(capability, inputs);
      expect(run(releases[pin], job)).toMatchObject({ result, state, lines, ...(ytd && { ytd }) });
    }
    expect(Object.keys(releases)).toHaveLength(2);
    for (const [pin, release] of Object.entries(releases)) {
      expect(JSON.stringify(release)).toBe(JSON.stringify(storedRelease(pin)));
      expect(JSON.stringify(await library.loadRelease(pin))).toBe(JSON.stringify(release));
    }
  });

  test('gets the same status from a RequestError, whoever makes it', () => {
    for (const { code, httpStatus } of answers.flatMap(({ answer }) => answer.error ?? [])) {
      expect(new engine.RequestError(code, 'Refused')).toMatchObject({ name: 'RequestError', httpStatus, fields: [] });
    }
    const { calculation_version, ...job } = answers[0].answer.inputs;
    const refused = () =>
      engine.estimatePaycheck(storedRelease(calculation_version), { ...job, stateSlug: 'atlantis' });
    expect(refused).toThrow(library.RequestError);
    expect(refused).toThrow(expect.objectContaining({ code: 'UNKNOWN_STATE', httpStatus: 400 }));
  });

  test('can verify the results that it saved', async () => {
    const saved = recordedJson(version, 'saved-results.json').flatMap(readSavedResults);
    const checks = await Promise.all(saved.map((each) => replaySavedResult(each, localCalculator(shipped))));
    expect(checks.map(({ differences }) => differences)).toEqual([[], [], []]);
  });

  test('finds its keys, clients, refresh tokens and revocations in its data folder, a day later', async () => {
    const folder = recordedJson(version, 'data-folder.json');
    jest.useFakeTimers({ now: Date.parse(folder.recordedAt) + 86_400_000, advanceTimers: true });
    await using server = await serveRecordedFolder(folder);
    const refresh = (grant) =>
      outcomeOf(postForm(`${server.url}/oauth/token`, { grant_type: 'refresh_token', ...grant }));
    const query = { response_type: 'code', code_challenge: 'a'.repeat(43), code_challenge_method: 'S256' };
    const request = new URLSearchParams({ ...query, ...folder.neverSignedIn, redirect_uri: REDIRECT_URI });

    const tokens = await refresh(folder.signedIn);
    expect(await statusWith(server.url, tokens.access_token)).toBe(200);
    expect(await refresh(folder.revoked)).toMatchObject({ status: 400, error: 'invalid_grant' });
    expect(await (await fetch(`${server.url}/oauth/authorize?${request}`)).text()).toContain('Never signed in');
  });
});
