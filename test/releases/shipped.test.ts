import { expect, test } from '@jest/globals';
import { CAPABILITY_IDS } from '../../capabilities/loaders.ts';
import { canonicalJson } from '../../releases/canonical-json.ts';
import { compileSources } from '../../releases/compile.ts';
import { TAX_DATA_DIRECTORY } from '../../releases/package-paths.ts';
import { readSources } from '../../releases/read-sources.ts';
import { verifyReleases } from '../../releases/verify.ts';
import { shipped as releases } from '../support/releases.ts';

// Add the two hashes that `us-paycheck tables release` prints. Never change or remove an entry.
const FROZEN = {
  '2026.1.0': {
    sha256: 'b0086b95df14b8dcd10ffac5895521ec7bc52526ad0a08f19935c77d5ae08a0a',
    replaySha256: 'ba810e3992b5d8bf76a11e7c52bce940b0fbd8cf806102216032d5789d11a6e3',
  },
  '2026.2.0': {
    sha256: '95a77b33a10d593c4bc189ecb50baff3ecbfab276a662bbbd4766600f1d174e1',
    replaySha256: 'e3688d244a5ca60b8e1ea643ef900f194e012b84ad31a943a4746673a0eea265',
  },
  '2026.3.0': {
    sha256: 'f13dd58212ad50543929d1ab9ef1dee583a7d0f90e87518bbadb74a03f6e2a7c',
    replaySha256: '14774afce0c84cfac613598b50685c7fb1a3d14d749d7e977baf408976bc9425',
  },
  '2027.1.0': {
    sha256: '024a8b4d93ab09c8bf9132f1097050b2c7fd52062ce7e9997bb6dcced8b1ac21',
    replaySha256: '933e75180a384e5ce70ac44be0e672dc178823229e57e1d8af8ae0e19a10eba0',
  },
  '2027.2.0': {
    sha256: 'e2df13aeae8ab57b38627728170716a5bbb491c1ae82c834bdd4a7697c280db5',
    replaySha256: '30c70a9f710b98d0805dc5dd441659edff685ed021f071680670fb920df1a0af',
  },
  '2027.3.0': {
    sha256: '494327fa52805988aec486ff376384d8438f58df1e0161f25e2762fbe4de748f',
    replaySha256: 'd2706e2a30126ab4fa29697d71438b429885a96eb82cac0bc0ea8aafe1aa95f8',
  },
};

test('the frozen releases and their replay cases have the hashes pinned here', () => {
  const frozen = releases.entries
    .filter(({ draft }) => !draft)
    .map(({ version, sha256, replaySha256 }) => [version, { sha256, replaySha256 }]);
  expect(Object.fromEntries(frozen)).toEqual(FROZEN);
});

test('every release has its hash and replays its cases to the cent, or as an erratum says', async () => {
  const checks = await verifyReleases({ taxDataDirectory: TAX_DATA_DIRECTORY });
  expect(checks.map(({ version, problems }) => ({ version, problems }))).toEqual(
    releases.entries.map(({ version }) => ({ version, problems: [] })),
  );
  for (const { cases } of checks) expect(cases.replayed).toBeGreaterThan(3 * 51);
});

test("the replay cases of each year's latest release cover every capability", async () => {
  for (const year of [2026, 2027]) {
    const { version, replaySha256 } = releases.latestOf(year);
    const { cases } = JSON.parse(await releases.readVerified(`${version}.replay.json`, replaySha256));
    const withFigures = cases.filter(({ answer }) => /\d/.test(JSON.stringify(answer)));
    expect(new Set(withFigures.map(({ capability }) => capability))).toEqual(new Set(CAPABILITY_IDS));
  }
});

test("the sources compile to each year's latest release", async () => {
  const years = [...new Set(releases.entries.map(({ taxYear }) => taxYear))];
  const sources = new Map(years.map((year) => [year, readSources(TAX_DATA_DIRECTORY, year)]));
  for (const year of years) {
    const { version } = releases.latestOf(year);
    const compiled = JSON.parse(canonicalJson(compileSources((wanted) => sources.get(wanted), version)));
    expect(compiled).toEqual((await releases.loadWhole(version)).release.stored);
  }
});
