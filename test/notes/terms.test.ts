import { expect, test } from '@jest/globals';
import { calcCommand } from '../../cli/commands/calc.ts';
import { batch, run, set } from '../support/command.ts';
import { CALIFORNIA } from '../support/messages.ts';
import { callWithText } from '../support/tools.ts';

const CHECK = { ...CALIFORNIA, payDate: '2026-06-12', ytd: { retirement: 900 } };
const FLAGS = '--state-slug CA --annual-salary 78000 --filing-status single --pay-date 2026-06-12';

const calc = (line) => run(calcCommand(), line.split(' '));
const mismatchIn = ({ warnings }) => warnings.find(({ code }) => code === 'YTD_MISMATCH').message;

test("a model reads the inputs' own names, and the chat view gets the page's labels", async () => {
  const { structuredContent, text, _meta } = await callWithText('calculate_pay_stub', CHECK);

  expect(mismatchIn(structuredContent)).toMatch(/^ytd\.gross is missing or less than ytd\.retirement,/);
  expect(text).toContain(mismatchIn(structuredContent));
  expect(mismatchIn(_meta['us-paycheck/notes'])).toMatch(
    /^“Gross pay so far” is missing or less than “401\(k\) so far”/,
  );
});

test("a refusal names the page's labels to the chat view, and the inputs to a model", async () => {
  const { text, _meta } = await callWithText('calculate_pay_stub', { ...CHECK, hoursPerWeek: 200 });

  expect(text).toContain('hoursPerWeek must be');
  expect(_meta['us-paycheck/problems']).toEqual([expect.stringMatching(/^Regular hours must be/)]);
});

test("the command names its flags, but its JSON is the tool's answer", async () => {
  const line = `stub ${FLAGS} --ytd-retirement 900`;

  expect((await calc(line)).out).toContain('Warning: --ytd-gross is missing or less than --ytd-retirement,');
  expect(mismatchIn(JSON.parse((await calc(`${line} --json`)).out))).toMatch(/^ytd\.gross is missing/);
});

test("the command's errors name its flags and its commands", async () => {
  expect((await calc(`stub ${FLAGS} --state-certificate allowances=-1`)).failure).toContain(
    '--state-certificate allowances must be a whole number',
  );
  expect((await calc('--state-slug atlantis --annual-salary 78000 --filing-status single')).failure).toContain(
    "--state-slug: Unknown state slug: 'atlantis'. Call us-paycheck calc states.list",
  );
});

test('a batch calls an input by the heading of its column', async () => {
  const job = set({ stateSlug: 'texas', filingStatus: 'single', frequency: 'weekly', payType: 'hourly' });
  const { rows } = await batch('grossPerPeriod,Usual time\n20,45\n', '--map', 'Usual time=hoursPerWeek', ...job);

  expect(rows[0].warnings).toContain("set 'Usual time' to 40 and give them as overtimeHoursPerWeek");
});
