// An answer says what can move it, and little else.
import { describe, expect, test } from '@jest/globals';
import { ask, askStub } from '../support/ask.ts';
import { ORDINARY_QUESTIONS } from '../support/ordinary-questions.ts';
import { currentTables, shipped } from '../support/releases.ts';
import { callWithText } from '../support/tools.ts';

/** calculate_paycheck always gives these lines, whatever their amounts. */
const FIXED_LINE = /^(Federal tax|State tax|Social Security|Medicare): /;

const zeroLinesIn = (text) => text.split('\n').filter((line) => line.endsWith(': $0.00'));
const notesIn = ({ warnings = [], assumptions }) => [...warnings, ...assumptions];

/** Words in a note, and what a call must hold for them to apply. */
const SUBJECTS = [
  [/spouse/i, /"married"/],
  [/child/i, /"children"/],
  [/401\(k\)|catch-up/, /401k/],
  [/\bHSA\b/, /hsa/],
  [/overtime/i, /overtime/],
  [/\btips\b/i, /tips/],
  [/bonus/i, /bonus/i],
  [/mortgage/i, /mortgage/],
  [/pension/i, /pension/],
  [/garnish|child support/i, /garnishments/],
];

function strayNotes(answer, args) {
  const isStray = ({ message }) =>
    SUBJECTS.some(([words, input]) => words.test(message) && !input.test(JSON.stringify(args)));
  return notesIn(answer).filter(isStray);
}

const answers = [];
for (const [question, tool, args] of ORDINARY_QUESTIONS) {
  const { text, structuredContent } = await callWithText(tool, args, { releases: shipped });
  answers.push({ question, args, text, answer: structuredContent });
}

describe('the answers to ordinary questions', () => {
  test.each(answers)('have no line of zero, and no note on an absent subject: $question', ({ args, text, answer }) => {
    const isFixed = (line) => answer.kind === 'annual_estimate' && FIXED_LINE.test(line);

    expect(answer.error).toBeUndefined();
    expect(zeroLinesIn(text).filter((line) => !isFixed(line))).toEqual([]);
    expect(strayNotes(answer, args)).toEqual([]);
    expect(notesIn(answer).filter(({ message }) => !text.includes(message))).toEqual([]);
  });

  test('warn only of a missing total, a missing local tax or a figure in doubt', () => {
    const codes = answers.flatMap(({ answer }) => answer.warnings ?? []).map(({ code }) => code);

    expect([...new Set(codes)].filter((code) => !/_NOT_GIVEN$|_FIGURES?$/.test(code))).toEqual([]);
  });

  test('spend under 38% of their text on notes', () => {
    const lines = answers.flatMap(({ text }) => text.split('\n'));
    const notes = lines.filter((line) => /^(Warning|Assumptions):/.test(line));

    expect(notes.join('').length / lines.join('\n').length).toBeLessThan(0.38);
  });
});

test.each(Object.values(currentTables.states))('a plain stub in $name says only what applies there', async (state) => {
  const args = { stateSlug: state.slug, grossPerPeriod: 3000, payDate: '2026-03-06' };
  const stub = await askStub(args);
  const hasEntries = Object.keys(stub.stateWithholding.certificate).length > 0;

  expect(zeroLinesIn(stub.text)).toEqual([]);
  expect(strayNotes(stub, args)).toEqual([]);
  expect(stub.warned).not.toContain('STATE_CERTIFICATE_ASSUMED');
  expect(stub.assumed.includes('STATE_CERTIFICATE_ASSUMED')).toBe(hasEntries);
  expect(stub.text.includes(`${state.name} income tax`)).toBe(Boolean(state.withholding));
});

describe('an assumption is given only where it can move the answer', () => {
  const june = { grossPerPeriod: 3000, payDate: '2026-06-12' };
  const job = { stateSlug: 'TX', filingStatus: 'single', frequency: 'biweekly', payType: 'salary', ...june };
  const tipped = (annualSalary) => ({
    ...{ stateSlug: 'TX', filingStatus: 'single', annualSalary },
    earnings: [{ kind: 'tips', amount: 5000, per: 'year' }],
  });
  const paidFrom = (payDate) => ({
    ...{ filingStatus: 'single', homeStateSlug: 'TX' },
    people: [{ jobs: [{ annualSalary: 78_000, frequency: 'biweekly', payDate }] }],
  });
  const year = { ...job, stateSlug: 'IL', payDate: '2026-01-09' };

  test.each([
    // Two years of $3,000 checks are $156,000, under the Social Security wage base of $184,500.
    ['FIRST_CHECK', 'paycheck.stub', { ...job, grossPerPeriod: 4000 }, job],
    ['FIRST_CHECK', 'paycheck.stub', { ...job, bonus: { amount: 500 } }, job],
    ['FIRST_CHECK', 'paycheck.stub', { ...job, stateSlug: 'NJ' }, { ...job, stateSlug: 'NJ', payDate: '2026-01-09' }],
    ['FIRST_CHECK', 'paycheck.stub', { ...job, pretax401kPct: 0.2 }, { ...job, pretax401kPct: 0.05 }],
    [
      'LIVES_IN_WORK_STATE',
      'paycheck.stub',
      { ...job, stateSlug: 'NY', locality: 'none' },
      { ...job, stateSlug: 'NY', locality: 'NYC' },
    ],
    ['STATE_CERTIFICATE_ASSUMED', 'paycheck.year', year, { ...year, withheldPerCheck: { federal: 300, state: 140 } }],
    ['TIPS_QUALIFY', 'paycheck.estimate', tipped(40_000), tipped(400_000)],
    // The check of 1 January 2027 is paid in 2026. That of Christmas Day only moves by a day.
    ['HOLIDAY_PAY', 'household.estimate', paidFrom('2026-01-02'), paidFrom('2026-01-09')],
  ])('%s in %s (%#)', async (code, id, whereItCan, whereItCannot) => {
    expect((await ask(id, whereItCan)).assumed).toContain(code);
    expect((await ask(id, whereItCannot)).assumed).not.toContain(code);
  });
});

test("a batch's totals are named in words, and none is zero", async () => {
  const row = { filingStatus: 'single', homeStateSlug: 'TX', people: [{ jobs: [{ annualSalary: 60_000 }] }] };
  const { text } = await ask('paycheck.batch', { capability: 'household.estimate', rows: [row] });

  expect(zeroLinesIn(text)).toEqual([]);
  expect(text).toContain('- Adjusted gross: $60,000.00');
});

test('a tax that has reached its cap is named, so that its absence is not a puzzle', async () => {
  const { text } = await askStub({ grossPerPeriod: 9000, payDate: '2026-11-13', ytd: { gross: 198_000 } });

  expect(text).toContain('\nNothing is withheld for: Social Security\n');
});

test("a stub warns that it has only one check's share of a yearly vest", async () => {
  const vest = (per) => askStub({ grossPerPeriod: 3000, earnings: [{ kind: 'rsu', amount: 26_000, per }] });

  expect((await vest('year')).warned).toContain('EARNING_SPREAD');
  expect((await vest(undefined)).warned).not.toContain('EARNING_SPREAD');
});
