// Builds the web page into the files that the site Lambda serves, and the chat view into one document.
// The same sources give the same bytes.
import { readFileSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { type BuildOptions, buildSync } from 'esbuild';
import type { PageFiles } from '../../functions/shared/artifacts.ts';
import { PACKAGE_ROOT } from '../../releases/package-paths.ts';

const WEB_DIRECTORY = join(PACKAGE_ROOT, 'web');

const DOCUMENTS = { '/': 'index.html', '/signed-in': 'signed-in.html' };

/** The documents link to these as `/NAME`, which becomes the built file's path. */
const ENTRY_POINTS = ['main.tsx', 'signed-in.ts', 'payroll/view.tsx', 'payroll/worker.ts', 'styles.css', 'icon.svg'];

const MEDIA_TYPES: Readonly<Record<string, string>> = {
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  "require-trusted-types-for 'script'",
].join('; ');

const FOR_BROWSERS = {
  absWorkingDir: WEB_DIRECTORY,
  outdir: 'assets',
  write: false,
  bundle: true,
  minify: true,
  format: 'esm',
  target: ['chrome123', 'firefox124', 'safari17.5'],
  jsx: 'automatic',
  jsxImportSource: 'preact',
} satisfies BuildOptions;

interface Asset {
  entryPoint: string;
  path: string;
  body: string;
}

function buildAssets(): Asset[] {
  const { metafile, outputFiles } = buildSync({
    ...FOR_BROWSERS,
    entryPoints: ENTRY_POINTS,
    entryNames: '[name]-[hash]',
    loader: { '.svg': 'copy' },
    metafile: true,
  });
  return outputFiles.map(({ path, text }) => {
    const built = `assets/${basename(path)}`;
    const { entryPoint, inputs = {} } = metafile.outputs[built] ?? {};
    return { entryPoint: entryPoint ?? Object.keys(inputs).join(), path: `/${built}`, body: text };
  });
}

function file(body: string, mediaType: string | undefined, cacheControl: string): PageFiles[string] {
  const headers = {
    'content-type': `${mediaType}; charset=utf-8`,
    'cache-control': cacheControl,
    'content-security-policy': CONTENT_SECURITY_POLICY,
    'referrer-policy': 'same-origin',
  };
  return { headers, body };
}

export function bundlePage(): PageFiles {
  const assets = buildAssets();
  const linked = (name: string): string =>
    assets.reduce(
      (html, { entryPoint, path }) => html.replace(`"/${entryPoint}"`, `"${path}"`),
      readFileSync(join(WEB_DIRECTORY, name), 'utf8'),
    );
  return Object.fromEntries([
    ...Object.entries(DOCUMENTS).map(([path, name]) => [path, file(linked(name), 'text/html', 'no-cache')]),
    ...assets.map(({ path, body }) => [
      path,
      file(body, MEDIA_TYPES[extname(path)], 'public, max-age=31536000, immutable'),
    ]),
  ]);
}

/** A chat host lets a view load nothing, so its script and style are inline. esbuild escapes any closing tag in them. */
export function bundleChatView(): string {
  const { outputFiles } = buildSync({ ...FOR_BROWSERS, entryPoints: ['chat/main.tsx', 'chat/chat.css'] });
  const built = (extension: string): string | undefined =>
    outputFiles.find(({ path }) => extname(path) === extension)?.text;
  return readFileSync(join(WEB_DIRECTORY, 'chat/index.html'), 'utf8')
    .replace('<link rel="stylesheet" href="chat.css">', () => `<style>${built('.css')}</style>`)
    .replace('<script type="module" src="main.tsx">', () => `<script type="module">${built('.js')}`);
}
