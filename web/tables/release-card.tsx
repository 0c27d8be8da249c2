import type { JSX } from 'preact';
import { releaseFiles } from '../../capabilities/library/release-store.ts';
import type { ReleaseEntry } from '../../engine/tables/manifest.ts';
import { CopyButton } from '../parts/copy-button.tsx';
import { formatNumber } from '../parts/format.ts';
import { Fold } from '../parts/layout.tsx';
import { releasePath } from '../site.ts';
import { EVERYWHERE, linkTo } from './selection.ts';

/** Shown only once the release has loaded, and so has passed its hash check. */
export function ReleaseCard({ entry }: { entry: ReleaseEntry }): JSX.Element {
  const { version, taxYear, sha256, groups, note, draft, own, knownDifferences } = entry;
  const statuses = Object.entries(groups).map(([status, howMany]) => `${formatNumber(howMany)} ${status}`);
  return (
    <section class="card release" aria-label={`About release ${version}`}>
      <h2>
        Release {version} <span class="badge good">hash checked in this browser</span>{' '}
        {draft && <span class="badge warn">draft</span>}
      </h2>
      {note && <p>{note}</p>}
      <Fold summary="Hash and downloads" reveal={Boolean(own)} printed>
        <dl>
          <dt>Tax year</dt>
          <dd>{taxYear}</dd>
          {own && (
            <>
              <dt>Released by</dt>
              <dd>{own.name}</dd>
              <dt>Built on</dt>
              <dd>
                <a href={linkTo({ version: own.base.version, jurisdiction: EVERYWHERE, later: version })}>
                  {own.base.version}: see what {own.name} changed
                </a>
              </dd>
            </>
          )}
          <dt>Groups of figures</dt>
          <dd>{statuses.join(', ')}</dd>
          {knownDifferences && (
            <>
              <dt>Known differences</dt>
              <dd>
                {knownDifferences.count}: {knownDifferences.reason}
              </dd>
            </>
          )}
          <dt>SHA-256</dt>
          <dd>
            <code>{sha256}</code> <CopyButton text={sha256} what="the hash" />
          </dd>
          <dt>Download</dt>
          <dd>
            {[...releaseFiles(entry), { fileName: 'manifest.json' }].map(({ fileName }) => (
              <a key={fileName} href={releasePath(fileName)} download={fileName}>
                {fileName}
              </a>
            ))}
          </dd>
        </dl>
      </Fold>
    </section>
  );
}
