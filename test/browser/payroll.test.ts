// On $3,000 biweekly in Texas, a single worker's taxes are 320.38, 186.00 and 43.50, which leaves 2,450.12.
import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import readWorkbook from 'read-excel-file/node';
import writeWorkbook from 'write-excel-file/node';
import { readMapping } from '../../registers/reconcile/mapping.ts';
import { expectAccessible, field, PHONE, press, shows, tabTo, visit } from './support/browser.ts';
import { figure, linkTo } from './support/playground.ts';

const ROWS = [
  'ID,Pay date,Gross,Box A,SS,Medicare,Net',
  'E1,01/09/2026,3000.00,320.38,186.00,43.50,2450.12',
  'E2,01/09/2026,3000.00,370.38,186.00,43.50,2400.12',
];

const choose = (page, label, name, content) =>
  field(page, label).setInputFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });

const chosenIn = (page, label) => field(page, label).locator(':checked').textContent();

async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

test('a register is mapped, checked and downloaded in the browser, by code that loads only when it is needed', async () => {
  const { page, requests } = await visit(linkTo('employer'));
  const bundles = () => [...new Set(requests.flatMap((each) => /assets\/(\w+)-\w+\.js/.exec(each.url())?.[1] ?? []))];
  await figure(page, /\d/);
  expect(bundles()).toEqual(['main']);
  await page.getByRole('link', { name: 'Payroll', exact: true }).click();
  await field(page, 'Payroll register').waitFor();
  expect(bundles()).toEqual(['main', 'view']);

  await choose(page, 'Payroll register', 'january.csv', ROWS.join('\n'));
  expect([await chosenIn(page, 'SS'), await chosenIn(page, 'Box A')]).toEqual([
    'Printed: Social Security',
    'Not recognized',
  ]);
  await press(page, 'Check the register');
  await shows(page.getByRole('alert'), '“State of work, for everyone”');
  expect(await page.getByRole('alert').textContent()).not.toContain('--');

  await field(page, 'Box A').selectOption('Printed: Federal income tax');
  await field(page, 'State of work, for everyone').selectOption('Texas');
  await field(page, 'Pay frequency, for everyone').selectOption('Every 2 weeks');
  await field(page, 'Filing status, for everyone').selectOption('Single');
  await press(page, 'Check the register');
  await figure(page, '1 check differs');
  expect(await page.getByRole('list', { name: 'Causes' }).textContent()).toMatch(
    /Federal income tax \$50\.00 too high.*for E2/,
  );
  await expectAccessible(page);

  const workbook = await downloaded(page, 'Download the workbook');
  expect(workbook.name).toBe('january-reconciled.xlsx');
  expect(JSON.stringify(await readWorkbook(workbook.bytes))).toContain('370.38');
  const saved = await downloaded(page, 'Save these choices');
  expect(readMapping(saved.name, String(saved.bytes))).toEqual({
    map: ['Box A=actual.federal'],
    set: ['stateSlug=texas', 'frequency=biweekly', 'filingStatus=single'],
    keep: [],
  });
  expect(bundles()).toEqual(['main', 'view', 'worker']);
  expect(requests.filter((each) => each.method() !== 'GET' || /^[^#]*\?/.test(each.url()))).toEqual([]);

  await field(page, 'Pay frequency, for everyone').selectOption('Every week');
  await page.locator('.findings').waitFor({ state: 'detached' });
});

test("a sheet, a list of workers in another encoding and the command's mapping are used, by keyboard at 320 px", async () => {
  const { page } = await visit('payroll', { viewport: PHONE, colorScheme: 'dark' });
  const sheetOf = (sheet, rows) => ({ sheet, data: rows.map((row) => row.split(',')) });
  const book = await writeWorkbook([sheetOf('Draft', ROWS), sheetOf('Final', ROWS.slice(0, 2))]).toBuffer();
  await choose(page, 'Payroll register', 'january.xlsx', book);
  await page.getByText(/^Read the sheet 'Draft'.*“Sheet” chooses another/).waitFor();
  await tabTo(page, field(page, 'Sheet'));
  await page.keyboard.press('f');
  // Until the other sheet has been read, its columns come and go.
  await page.getByText(/^Read the sheet 'Draft'/).waitFor({ state: 'detached' });
  await field(page, 'Box A').waitFor();

  const workers = 'ID,Name,Work state,Filing status\nE1,Zoë,TX,single';
  await choose(page, 'List of workers', 'workers.csv', Buffer.from(workers, 'latin1'));
  await shows(page.getByRole('alert'), /not UTF-8.*“Windows-1252”/);
  await tabTo(page, field(page, 'Encoding'));
  await page.keyboard.press('w');
  await page.getByText('Such as Zoë').waitFor();

  const mapping = { map: ['box a=actual.federal'], set: ['frequency=biweekly'] };
  // Listen before tabbing: on a busy page, a key press can overtake Playwright's request to be shown the file dialog.
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    tabTo(page, field(page, 'Use saved choices')).then(() => page.keyboard.press('Space')),
  ]);
  await chooser.setFiles({ name: 'acme.json', mimeType: 'text/plain', buffer: Buffer.from(JSON.stringify(mapping)) });
  await field(page, 'Box A').locator(':checked', { hasText: 'Federal income tax' }).waitFor({ state: 'attached' });
  await tabTo(page, page.getByRole('button', { name: 'Check the register' }));
  await page.keyboard.press('Enter');
  await figure(page, /^Reconciled$/);
  await expectAccessible(page);
});

test('a file that cannot be used says why, and one with no known heading can still be mapped', async () => {
  const { page } = await visit('payroll');
  await choose(page, 'Payroll register', 'empty.csv', '\n');
  await shows(page.getByRole('alert'), 'The file is empty');

  await choose(page, 'Payroll register', 'codes.csv', 'C1,C2\nE1,3000.00');
  expect(await chosenIn(page, 'C2')).toBe('Not recognized');
  await choose(page, 'Use saved choices', 'old.json', '{"map": ["C2=nonsense"]}');
  await shows(page.getByRole('alert'), "cannot be used: 'C2=nonsense'");
});
