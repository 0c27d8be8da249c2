import { expect } from '@jest/globals';
import type { Page } from 'playwright-core';
import { DESKTOP, exactBytes, resize, server, visit } from './browser.ts';

export const COUPLE = {
  stateSlug: 'texas',
  filingStatus: 'married',
  salary: '120k',
  spouseJob: '',
  'spouseJob.salary': '80k',
};

/** The address of a question. Its pay date is fixed, so that no test depends on the day. */
export const linkTo = (question, typed = {}) =>
  `playground/${question}?${new URLSearchParams({ form: '2', payDate: '2026-06-12', adviceFrom: '2026-01-01', ...typed })}`;

let sharedPage: Page | undefined;

/** Follows a link as from a new page: with the first form, every section closed, and the focus at the top. */
async function follow(page, link) {
  await page.evaluate(async (hash) => {
    const go = async (to) => {
      location.hash = to;
      await new Promise((resolve) => addEventListener('hashchange', resolve, { once: true }));
      do await new Promise(requestAnimationFrame);
      while (!document.querySelector('.playground[aria-busy=false]'));
    };
    // A blank salary is refused at once, which costs less than an answer.
    await go(`playground/estimate?form=2&salary=&test=${Math.random()}`);
    for (const fold of document.querySelectorAll('.playground details[open]')) fold.open = false;
    await go(hash);
    document.querySelector('main').focus({ preventScroll: true });
  }, link);
}

/** Asks a question on the one page that a file's tests share, since loading the page is most of what a test costs. */
export async function ask(question, typed = {}, { viewport = DESKTOP, colorScheme = 'light' } = {}) {
  sharedPage ??= (await visit(linkTo('estimate', { salary: '' }), { keep: true })).page;
  await resize(sharedPage, viewport);
  await sharedPage.emulateMedia({ media: 'screen', colorScheme });
  await follow(sharedPage, linkTo(question, typed));
  return { page: sharedPage };
}

export const headline = (page) => page.getByRole('region', { name: 'Answer' });

export const figure = (page, text) => headline(page).locator('strong', { hasText: text }).waitFor();

export const rowOf = (page, name) => page.getByRole('row').filter({ has: page.getByRole('rowheader', { name }) });

/** Sends the request on the page to the server, and expects the response on the page. */
export async function expectServersEnvelope(page) {
  await page.locator('.playground[aria-busy=false]').waitFor();
  const answer = await (await server.post(await exactBytes(page, 'JSON-RPC request'))).text();
  expect(await exactBytes(page, 'JSON-RPC response')).toBe(answer);
  return JSON.parse(answer).result.structuredContent;
}
