import { buildSync } from 'esbuild';
import { bundleChatView } from '../../../infra/build/page-bundle.ts';
import { server, visit } from './browser.ts';

export const chatView = bundleChatView();

const [{ text: hostScript }] = buildSync({
  entryPoints: ['test/browser/support/chat-host.js'],
  bundle: true,
  write: false,
}).outputFiles;

const CAPABLE = { serverTools: {}, updateModelContext: { text: {} } };

/**
 * Shows the view under a host that has just got `result`. `calls` gathers what the view asks of the server, and each
 * call waits for `beforeCall`.
 */
export async function showInChat(result, { capabilities = CAPABLE, theme = 'light', beforeCall, ...options } = {}) {
  const blank = { contentType: 'text/html', body: '<!doctype html><body style="margin: 0">' };
  const { page } = await visit('', {
    ...options,
    before: (page) => page.route('**/', (route) => route.fulfill(blank)),
  });
  const calls = [];
  await page.exposeFunction('callServer', async (name, args) => {
    calls.push({ name, args });
    await beforeCall?.();
    return server.call(name, args);
  });
  await page.addScriptTag({ content: hostScript });
  await page.evaluate((args) => showView(...args), [chatView, capabilities, { theme }]);
  if (result) await page.evaluate((sent) => bridge.sendToolResult(sent), result);
  return { page, view: page.frames()[1], calls };
}
