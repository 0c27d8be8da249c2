// What a build makes for the handlers to serve. Both need the source tree, which a deployment or a package lacks.
import type { Artifacts } from '../../functions/shared/artifacts.ts';
import { engineHash } from '../../releases/engine-hash.ts';
import { keptRecords } from './kept-records.ts';
import { bundleChatView, bundlePage } from './page-bundle.ts';

let artifacts: Artifacts | undefined;

export function buildArtifacts(): Artifacts {
  if (!artifacts) {
    const engineSha256 = engineHash();
    artifacts = {
      evidence: { engineSha256, records: keptRecords(engineSha256) },
      page: bundlePage(),
      chatView: bundleChatView(),
    };
  }
  return artifacts;
}
