// An input that a caller would expect to count, and that cannot, is named in the answer.
import { expect, test } from '@jest/globals';
import { ask, noteOf } from '../support/ask.ts';

const SINGLE = { filingStatus: 'single' };
const JOB = { stateSlug: 'IL', annualSalary: 60_000, frequency: 'biweekly' };
const MONTHLY = { ...JOB, frequency: 'monthly', payDate: '2026-01-30' };
const household = (job) => ({ ...SINGLE, homeStateSlug: 'IL', people: [{ jobs: [job] }] });

test.each([
  ['household.estimate', household({ ...JOB, holidayPay: 'after' }), /jobs\[0]\.holidayPay, because no payday/],
  ['employer.cost', { ...JOB, hireDate: '2026-03-02', holidayPay: 'after' }, /holidayPay, because no payday/],
  ['paycheck.year', { ...SINGLE, ...MONTHLY, holidayPay: 'after' }, /holidayPay, because only weekly and biweekly/],
  ['household.w4', { ...household(MONTHLY), lastYear: { tax: 3000 } }, /lastYear, because the forms aim at/],
  [
    'household.estimate',
    household({ ytd: { gross: 9000 }, garnishments: [{ kind: 'creditor', amount: 50 }] }),
    /garnishments, because the job is finished/,
  ],
])('%s says what it ignored (%#)', async (id, inputs, message) => {
  expect(noteOf(await ask(id, inputs), 'VALUE_SET_ASIDE')).toMatch(message);
});

test("holidayPay is not ignored beside a household job's pay date", async () => {
  const answer = await ask('household.estimate', household({ ...JOB, payDate: '2026-01-02', holidayPay: 'after' }));
  expect([answer.result.grossAnnual, answer.assumed.includes('VALUE_SET_ASIDE')]).toEqual([59_999.94, false]);
});

test("an employer is told that a nonresident alien's exemptions are not assumed", async () => {
  const answer = await ask('employer.cost', { ...JOB, nonresidentAlien: true, exemptFrom: ['futa'] });
  expect(answer.result.socialSecurityAnnual).toBe(3720);
  expect(noteOf(answer, 'NO_TAX_TREATY')).toContain("add 'socialSecurity' and 'medicare' and 'futa' to exemptFrom");
});

test.each([
  ['CA', true],
  ['IL', false],
])("Schedule A's default in %s says whether it leaves out state contributions", async (homeStateSlug, saysSo) => {
  const people = [{ jobs: [{ annualSalary: 150_000 }], expenses: [{ kind: 'mortgage_interest', amount: 25_000 }] }];
  const answer = await ask('household.estimate', { ...SINGLE, homeStateSlug, people });
  expect(noteOf(answer, 'STATE_TAX_PAID').includes('leaves out mandatory state disability')).toBe(saysSo);
});
