import { expect, test } from '@jest/globals';
import {
  codeIn,
  DESKTOP,
  expectAccessible,
  field,
  focused,
  PHONE,
  press,
  resize,
  server,
  tabTo,
  unfold,
  visit,
} from './support/browser.ts';
import { ask, COUPLE, figure, headline, rowOf } from './support/playground.ts';

const asking = (question, typed?) => () => ask(question, typed);
const answered = (page) => figure(page, /\d/);
const ranked = (page) => page.locator('.ranking[aria-busy=false]').waitFor();

/** Each brings a view to a state that shows most of its parts. */
const SCENES = [
  ['the estimate', asking('estimate', { stateSlug: 'ohio' }), ranked],
  [
    'the stub',
    asking('stub', { stateSlug: 'new-york', payType: 'timesheet', 'deductions.hsa': '50' }),
    async (page) => {
      for (const fold of ['Deductions', 'Form W-4', 'New York certificate', 'Step by step']) await unfold(page, fold);
      await ranked(page);
    },
  ],
  ['a refusal', asking('estimate', { salary: 'much', 'deductions.401k': '200' }), (page) => figure(page, '$—')],
  ['the household', asking('estimate', COUPLE), answered],
  [
    'the returns',
    asking('household', {
      ...COUPLE,
      stateSlug: 'illinois',
      payType: 'w2',
      'w2.box1': '1,250,000',
      'w2.box14.pension': '2,400',
      children: '1',
      'income.self_employment': '40k',
    }),
    async (page) => {
      for (const fold of [
        'Box 14',
        'Ages and dependents',
        'Other income',
        'Estimated payments',
        'Form 1040, line by line',
      ])
        await unfold(page, fold);
    },
  ],
  ['the check', asking('check', { stateSlug: 'texas', 'actual.federal': '370.38' }), answered],
  [
    'the year',
    asking('year', { salary: '260k', frequency: 'weekly', event1: 'bonus', 'event1.amount': '9k' }),
    answered,
  ],
  ['the W-4', asking('w4', COUPLE), answered],
  ['the employer', asking('employer'), answered],
  ['Connect', 'connect', (page) => page.getByRole('heading', { name: 'Then ask' }).waitFor()],
  [
    'the tester',
    'tester/paycheck.batch',
    async (page) => {
      await field(page, 'Access token').fill(server.token);
      await unfold(page, 'Retry and stream settings');
      await press(page, 'Send');
      await page.getByText('Answered.').waitFor();
    },
  ],
  ['the figures', 'tables/2026.2.0/california', (page) => unfold(page, 'Hash and downloads')],
  [
    'the changes',
    'tables/2026.1.0/north-carolina/2027.1.0',
    (page) => page.getByRole('table', { name: 'Sample paychecks' }).waitFor(),
  ],
  [
    'Reference',
    'reference',
    async (page) => {
      for (const fold of ['calculate_paycheck', 'Refused: an unknown state', 'Bash: retry with backoff'])
        await unfold(page, fold);
      for (const title of ['Response', 'REST response']) await codeIn(page, title).waitFor();
    },
  ],
];

test.each(SCENES)(
  '%s fits and axe finds no fault, light on a desktop and dark at 320 px',
  async (_, address, arrange) => {
    const { page } = await (typeof address === 'string' ? visit(address) : address());
    await arrange(page);
    await page.mouse.move(0, 0);
    await expectAccessible(page);
    await resize(page, PHONE);
    await page.emulateMedia({ colorScheme: 'dark' });
    await expectAccessible(page);
  },
);

test.each([DESKTOP, PHONE])(
  'the answer is in view at once, and while the form is filled in, at %j',
  async (viewport) => {
    const { page } = await ask('stub', {}, { viewport });
    const answer = headline(page).locator('strong', { hasText: /\d/ });
    const isInView = ({ y, height }) => y >= 0 && y + height <= viewport.height;
    expect(isInView(await answer.boundingBox())).toBe(true);

    await unfold(page, 'Earlier this year');
    await field(page, 'HSA so far').fill('100');
    expect(isInView(await answer.boundingBox())).toBe(true);
  },
);

test('the keyboard alone adds a deduction, removes it, and reaches every question', async () => {
  const { page } = await ask('estimate');
  await tabTo(page, page.locator('summary', { hasText: 'Deductions' }));
  await page.keyboard.press('Enter');
  await tabTo(page, page.getByRole('button', { name: 'Add: HSA' }));
  await page.keyboard.press('Enter');
  await focused(field(page, 'HSA'));
  await page.keyboard.type('50');
  await page.getByRole('cell', { name: '$1,300.00' }).waitFor();
  await tabTo(page, page.getByRole('button', { name: 'Remove: HSA' }));
  await page.keyboard.press('Space');
  await focused(page.getByRole('button', { name: 'Add: HSA' }));

  await field(page, 'Annual estimate').focus();
  for (const title of [/check say/, /owe/, /different/, /year go/, /W-4/, /employer/]) {
    await page.keyboard.press('ArrowRight');
    await page.getByRole('heading', { level: 1, name: title }).waitFor();
  }
});

test('the keyboard alone copies in a W-2, and opens its return, at 320 px', async () => {
  const { page } = await ask('household', { stateSlug: 'texas' }, { viewport: PHONE });
  await tabTo(page, field(page, 'Pay type'));
  await page.keyboard.press('f');
  await tabTo(page, field(page, 'Box 1: wages'));
  await page.keyboard.type('60k');
  await page.keyboard.press('Tab');
  await page.keyboard.type('5200');
  // The tax on 60,000 less 16,100 is 1,240 and 12% of 31,500.
  await figure(page, '$180.00 refund');
  await tabTo(page, page.locator('summary', { hasText: 'Form 1040' }));
  await page.keyboard.press('Enter');
  await rowOf(page, /^Taxable income/)
    .getByText('$43,900.00')
    .waitFor();
});

test('the keyboard alone reaches a view, and sends a request from it', async () => {
  const { page } = await visit('');
  await field(page, 'Salary').waitFor();
  for (const key of ['Tab', 'Tab', 'Tab', 'Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  await page.locator('main:focus').waitFor();
  await page.keyboard.press('Tab');
  await page.keyboard.insertText(server.token);
  await page.keyboard.press('Enter');
  await page.getByText('Answered.').waitFor();
  expect(await page.title()).toBe('Live tester · US Paycheck');
});
