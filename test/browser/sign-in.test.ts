// `us-paycheck login` in a real browser, used as people use one.
import { afterEach, expect, jest, test } from '@jest/globals';
import { discover, signIn } from '../../cli/sign-in/sign-in.ts';
import { statusWith } from '../support/sign-in.ts';
import { press, server, visit } from './support/browser.ts';
import { deferred } from './support/deferred.ts';

afterEach(() => jest.restoreAllMocks());

/** Starts the command's sign-in and opens its address. Once `finished` settles, the command's port is closed. */
async function startLogin() {
  const printed = deferred();
  const finished = signIn(await discover(server.url), async (url) => printed.resolve(url)).then(
    ({ tokens }) => statusWith(server.url, tokens.access_token),
    (error) => error.message,
  );
  const address = await printed.promise;
  const signsInAt = new URL(new URL(address).searchParams.get('redirect_uri')).origin;
  const { page } = await visit('connect', { signsInAt });
  await page.goto(address);
  const openTab = async () => {
    const tab = await page.context().newPage();
    await tab.goto(address);
    return tab;
  };
  return { page, openTab, finished };
}

const shows = (page, name) => page.getByRole('heading', { name, exact: true }).waitFor();

async function goThrough(page) {
  await press(page, 'Allow');
  await press(page, 'Sign in');
  await shows(page, 'Signed in');
}

/** The mouse, unlike a locator, does not wait for the first click's navigation. */
async function clickerFor(page, name) {
  const button = page.getByRole('button', { name, exact: true });
  // A trial waits until the button is drawn and has stopped moving.
  await button.click({ trial: true });
  const { x, y } = await button.boundingBox();
  return (options) => page.mouse.click(x + 10, y + 10, options);
}

test('a quick double click on each button signs in', async () => {
  const { page, finished } = await startLogin();
  for (const name of ['Allow', 'Sign in']) {
    const clickAt = await clickerFor(page, name);
    await clickAt({ clickCount: 2 });
  }
  await shows(page, 'Signed in');
  expect(await finished).toBe(200);
});

test('a second click on Sign in, after the first has reached the command, signs in', async () => {
  const [redeeming, secondClick] = [deferred(), deferred()];
  // The first sign-in is held until the second click arrives, however long a busy browser takes over it.
  jest.spyOn(AbortSignal, 'timeout').mockImplementation(() => new AbortController().signal);
  const { respond } = server.cognito;
  let logins = 0;
  jest.spyOn(server.cognito, 'respond').mockImplementation(async (request) => {
    if (request.path.endsWith('/login') && ++logins === 2) secondClick.resolve();
    if (request.path.endsWith('/token')) await Promise.all([redeeming.resolve(), secondClick.promise]);
    return respond(request);
  });
  const { page, finished } = await startLogin();
  await press(page, 'Allow');
  const click = await clickerFor(page, 'Sign in');
  await click();
  await redeeming.promise;
  await click();

  await shows(page, 'Signed in');
  expect([logins, await finished]).toEqual([2, 200]);
});

test('going Back before signing in, and allowing again, signs in', async () => {
  const { page, finished } = await startLogin();
  await press(page, 'Allow');
  await shows(page, 'Sign in on this computer');
  await page.goBack();
  await goThrough(page);
  expect(await finished).toBe(200);
});

test('after the command has ended, Reload, Back and signing in again all say that it is done', async () => {
  const { page, finished } = await startLogin();
  await goThrough(page);
  expect(await finished).toBe(200);

  await page.reload();
  await shows(page, 'Signed in');
  await page.goBack();
  await press(page, 'Sign in');
  await shows(page, 'Signed in');
  await page.goBack();
  await page.goBack();
  expect(new URL(page.url()).pathname).toBe('/oauth/authorize');
  await shows(page, 'Signed in');
});

test('a second tab may finish first, and every other tab then says that it is done', async () => {
  const { page: atConsent, openTab, finished } = await startLogin();
  const atCognito = await openTab();
  await press(atCognito, 'Allow');
  await goThrough(await openTab());
  expect(await finished).toBe(200);

  await press(atConsent, 'Allow');
  await press(atCognito, 'Sign in');
  for (const tab of [atConsent, atCognito, await openTab()]) await shows(tab, 'Signed in');
});

test('after Deny, going Back says that the sign-in has ended', async () => {
  const { page, finished } = await startLogin();
  await press(page, 'Deny');
  await shows(page, 'Not signed in');
  expect(await finished).toContain('access_denied');
  await page.goBack();
  await shows(page, 'Not signed in');
});

test('after Deny, Deny in a second tab says that the sign-in has ended', async () => {
  const { page, openTab, finished } = await startLogin();
  const secondTab = await openTab();
  await press(page, 'Deny');
  expect(await finished).toContain('access_denied');
  await press(secondTab, 'Deny');
  await shows(secondTab, 'Not signed in');
});

test('a consent page that was left open starts again, and can ask for another account', async () => {
  const { page, finished } = await startLogin();
  const now = Date.now;
  jest.spyOn(Date, 'now').mockImplementation(() => now() + 31 * 60_000);
  await press(page, 'Allow');
  await page.getByRole('link', { name: 'Start again' }).click();
  await press(page, 'use another account');
  await page.waitForURL(/prompt=login/);
  await press(page, 'Sign in');
  expect(await finished).toBe(200);
});
