import { describe, expect, test } from '@jest/globals';
import { ask } from '../support/ask.ts';
import { shipped } from '../support/releases.ts';
import { callWithText } from '../support/tools.ts';
import { refusalOf } from './household/ask-household.ts';

const JOB = { annualSalary: 60_000, frequency: 'monthly', payDate: '2026-01-30' };
const household = (jobs, terms) => ({ filingStatus: 'single', homeStateSlug: 'OH', people: [{ jobs }], ...terms });
const listOf = (length, item) => Array.from({ length }, (_, index) => item(index));

describe('a refusal names the input that the caller gave', () => {
  const W2 = { w2: { box1: 9000 } };
  const moving = (move, job = JOB) => ({ ...job, events: [{ date: '2026-07-01', ...move }] });

  test.each([
    ['people[0].jobs[1].events[0].locality', [JOB, moving({ locality: 'Nowhere' })]],
    ['people[0].jobs[1].events[0].homeStateSlug', [JOB, moving({ homeStateSlug: 'atlantis' })]],
    ['people[0].jobs[1].employerStateSlug', [JOB, { w2: { box1: 9000 }, employerStateSlug: 'atlantis' }]],
    ['people[0].jobs[1].exemptFrom', [JOB, { ytd: { gross: 9000 }, exemptFrom: ['fica'] }]],
    ['people[0].jobs[0].exemptFrom', [{ ...W2, exemptFrom: ['fica'] }, JOB]],
    ['people[0].jobs[0].events[0].workLocality', [moving({ workLocality: 'Nowhere' }, W2), JOB]],
    ['people[0].jobs[0].events[0].employerStateSlug', [moving({ employerStateSlug: 'atlantis' }, W2), JOB]],
    ['people[0].jobs[1].events[0].employerStateSlug', [JOB, moving({ employerStateSlug: 'atlantis' })]],
    ['people[0].jobs[0].events[0].localRate', [moving({ locality: 'Columbus', localRate: 0.01 }, W2), JOB]],
    ['people[0].jobs[2].events[0].locality', [W2, JOB, moving({ locality: 'Nowhere' })]],
    ['people[0].jobs[1].ytd', [JOB, { w2: { box1: 9000 }, ytd: { retirement: 500 } }]],
    ['people[0].jobs[1].overtimeHoursPerWeek', [JOB, { w2: { box1: 9000 }, overtimeHoursPerWeek: 5 }]],
    ['localRate', [JOB], { locality: 'Columbus', localRate: 0.01 }],
  ])('%s', async (field, jobs, terms = {}) => {
    expect(Object.keys(await refusalOf(ask('household.w4', household(jobs, terms))))).toEqual([field]);
  });

  test('and gives its path once', async () => {
    await expect(ask('household.estimate', household([moving({ locality: 'Nowhere' })]))).rejects.toThrow(
      /^people\[0]\.jobs\[0]\.events\[0]\.locality: The tables list no place/,
    );
  });

  test('when only the advised form leaves too little for a deduction', async () => {
    const job = { ...JOB, stateSlug: 'TX', w4: { exempt: true }, afterTax: 4500 };
    expect(await refusalOf(ask('household.w4', household([job], { homeStateSlug: 'TX' })))).toEqual({
      'people[0].jobs[0].afterTax': expect.stringMatching(/^With a new form .* people\[0]\.jobs\[0]\.afterTax and/),
    });
  });

  test("for a move in an employer's year, under a release that does not say which wages count after it", async () => {
    const events = [{ date: '2026-03-01', stateSlug: 'MN' }];
    const job = { calculation_version: '2026.2.0', stateSlug: 'TX', annualSalary: 60_000, events };
    expect(Object.keys(await refusalOf(ask('employer.cost', job)))).toEqual(['events[0].stateSlug']);
  });

  test("for a raise outside an employer's year", async () => {
    const job = { stateSlug: 'IL', annualSalary: 60_000, raise: { date: '2027-03-01', fraction: 0.03 } };
    expect(Object.keys(await refusalOf(ask('employer.cost', job)))).toEqual(['raise.date']);
  });
});

test("a household's job is not told to give workweeks, which it does not take", async () => {
  const job = { frequency: 'weekly', workweeks: [[{ hours: 40, rate: 20 }]] };
  expect(await refusalOf(ask('household.estimate', household([job])))).toEqual({
    'people[0].jobs[0].workweeks': expect.stringContaining('give the hourly wage as grossPerPeriod'),
    'people[0].jobs[0].grossPerPeriod': expect.stringContaining('unless annualSalary or earnings gives'),
  });
});

describe('a refusal of many inputs', () => {
  const unknownFields = Object.fromEntries(listOf(20, (index) => [`${index}`.padEnd(90, '税'), 1]));
  const scenario = { stateSlug: 'PA', filingStatus: 'single', annualSalary: 60_000, locality: 'Washington' };

  test.each([
    [
      'calculate_household',
      household([
        { ...JOB, ...unknownFields },
        { ...JOB, ...unknownFields },
        { ...JOB, hsaPretax: -1 },
      ]),
      'people[0].jobs[2].hsaPretax',
      41,
    ],
    [
      'execute_calculation',
      { capability_id: 'paycheck.compare', inputs: { scenarios: listOf(12, () => scenario) } },
      'scenarios[0].locality',
      12,
    ],
  ])('from %s stays under 20 kB, with each cause and a count of the rest', async (tool, args, field, faults) => {
    const { text, ...result } = await callWithText(tool, { ...args, detail: 'summary' }, { releases: shipped });
    const { fields } = result.structuredContent.error;

    expect(Buffer.byteLength(JSON.stringify(result))).toBeLessThan(19_500);
    expect(fields.map((each) => each.field)).toContain(field);
    expect(text).toMatch(/^Invalid input for /);
    expect(text).toContain(`At least ${faults - fields.length} more inputs are at fault.`);
  });
});
