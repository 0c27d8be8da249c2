import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { ask, noteOf } from '../../support/ask.ts';

const advise = (people, inputs) =>
  ask('household.w4', {
    filingStatus: 'married',
    homeStateSlug: 'TX',
    people: people.map((jobs) => ({ jobs })),
    ...inputs,
  });
const january = (annualSalary, terms) => ({ annualSalary, frequency: 'biweekly', payDate: '2026-01-09', ...terms });

test('a couple on plain forms, who owe 11,060, put 425 a check in Step 4(c) of the better-paid job', async () => {
  const { result, text } = await advise([[january(80000)], [january(120000)]]);
  expect(result.settlement.before.federal.balanceDue).toBeCloseTo(11060, 0);
  expect(result.forms).toEqual([{}, { extraWithholding: 425 }]);
  expect(result.jobs.map(({ changed }) => changed)).toEqual([false, true]);
  expect(text).toContain('Step 1(c): Married filing jointly\n  Step 2(c): leave the box empty\n  Step 3: leave blank');
  expect(text).toContain('Step 4(c): $425.00');
});

test("two children's credits go in Step 3", async () => {
  const { result } = await advise([[january(120000)]], { children: 2 });
  expect(result.forms).toEqual([{ dependentCredits: 4400 }]);
});

test('a form that already lands on target is kept', async () => {
  const { result } = await advise([
    [january(90000, { w4: { multipleJobs: true } })],
    [january(90000, { w4: { multipleJobs: true } })],
  ]);
  expect(result.jobs.map(({ changed }) => changed)).toEqual([false, false]);
});

test.each([
  [{ ytdWithheld: { federal: 30000 } }, {}, 'the tax already withheld', 0],
  [
    { ytdWithheld: { federal: 100 } },
    { targetRefund: 5000 },
    'even with all the withholding that a form can add',
    2770,
  ],
])('in December with %j and %j, it says why the target is out of reach', async (terms, inputs, why, federal) => {
  const answer = await advise([[{ ...january(78000), payDate: '2026-12-11', ytd: { gross: 72000 }, ...terms }]], {
    filingStatus: 'single',
    ...inputs,
  });
  expect([answer.result.onTarget, Math.floor(answer.result.jobs[0].nextCheck.after.federal)]).toEqual([false, federal]);
  expect(noteOf(answer, 'TARGET_NOT_REACHED')).toContain(why);
});

test.each([
  [[[{ annualSalary: 50000 }]], 'people[0].jobs[0].payDate'],
  [[[january(50000, { events: [{ date: '2027-02-01', annualSalary: 60000 }] })]], 'people[0].jobs[0].events[0].date'],
])('%j is refused at %s', async (people, field) => {
  await expect(advise(people)).rejects.toMatchObject({ fields: [{ field }] });
});

const PAY_DATES = {
  January: { weekly: ['2026-01-02', 0], biweekly: ['2026-01-09', 0], monthly: ['2026-01-31', 0] },
  October: { weekly: ['2026-10-02', 39 / 52], biweekly: ['2026-10-02', 19 / 26], monthly: ['2026-10-31', 9 / 12] },
};

test.each(Object.keys(PAY_DATES))('advised forms land on target for seeded households, from %s', async (month) => {
  const job = fc
    .record({
      salary: fc.integer({ min: 45, max: 260 }),
      frequency: fc.constantFrom('weekly', 'biweekly', 'monthly'),
      pretax401kPct: fc.constantFrom(0, 0.08),
      raise: fc.boolean(),
    })
    .map(({ salary, frequency, pretax401kPct, raise }) => {
      const [payDate, elapsed] = PAY_DATES[month][frequency];
      const gross = Math.round(salary * 1000 * elapsed);
      const soFar = gross > 0 && { ytd: { gross }, ytdWithheld: { federal: Math.round(gross * 0.07) } };
      const events = raise ? [{ date: '2026-11-01', annualSalary: salary * 1100, bonus: { amount: 3000 } }] : undefined;
      return { annualSalary: salary * 1000, frequency, payDate, pretax401kPct, events, ...soFar };
    });
  const people = fc.array(fc.array(job, { minLength: 1, maxLength: 2 }), { minLength: 1, maxLength: 2 });
  let landed = 0;

  const landsOnTarget = async (household, homeStateSlug, children, targetRefund) => {
    const { result, warned } = await advise(household, { homeStateSlug, children, targetRefund });
    if (!result.onTarget) {
      // A miss is excused only if every job's next check withholds nothing, or all that it has.
      expect(
        result.jobs.filter(({ nextCheck: { after } }) => after.federal > 0 && after.net > 0.1 * after.federal),
      ).toEqual([]);
      return expect(warned).toContain('TARGET_NOT_REACHED');
    }
    // The proof is run apart from the advice: each job's year, with its form, as any caller would ask for it.
    let withheld = 0;
    for (const [index, each] of household.flat().entries()) {
      const year = await ask('paycheck.year', {
        ...each,
        stateSlug: homeStateSlug,
        filingStatus: 'married',
        w4: result.forms[index],
      });
      withheld += year.result.settlement.federal.withheld;
    }
    const { liability, refundableCredits = 0, withheld: counted } = result.settlement.after.federal;
    const checksLeft = Math.max(...result.jobs.map((each) => each.checksLeft));
    // Only two jobs of one person can have paid excess Social Security.
    if (household.every((jobs) => jobs.length === 1)) expect(counted).toBeCloseTo(withheld, 2);
    expect(Math.abs(counted + refundableCredits - liability - targetRefund)).toBeLessThanOrEqual(checksLeft);
    landed++;
  };
  const terms = [fc.constantFrom('TX', 'CA', 'OR', 'CO'), fc.nat(3), fc.constantFrom(0, 1000, -500)];
  await fc.assert(fc.asyncProperty(people, ...terms, landsOnTarget), { seed: 14, numRuns: 25 });
  expect(landed).toBeGreaterThan(15);
});

test('a job that pays only commission at the flat rate is given no entry, and the next job covers it', async () => {
  const sales = { frequency: 'monthly', payDate: '2026-01-31', earnings: [{ kind: 'commission', amount: 30000 }] };
  const alone = await advise([[sales]], { filingStatus: 'single' });
  expect([alone.result.forms, alone.result.onTarget]).toEqual([[{}], false]);
  expect(noteOf(alone, 'TARGET_NOT_REACHED')).toContain("supplementalMethod to 'aggregate'");

  const { result } = await advise([[sales, january(80000)]], { filingStatus: 'single' });
  expect([result.forms[0], result.onTarget]).toEqual([{}, true]);
});

const single = { filingStatus: 'single' };

test.each([{ w4: { extraWithholding: 200 } }, { filingStatus: 'married' }])(
  'the advice says that it replaces a later %j, even if the form on file is already the advised one',
  async (change) => {
    const answer = await advise([[january(78000, { events: [{ date: '2026-07-01', ...change }] })]], single);
    expect(noteOf(answer, 'W4_EVENT_REPLACED')).toMatch(/replaces the event.*person 1, job 1 on 2026-07-01/);
    expect(answer.result).toMatchObject({ forms: [{}], jobs: [{ changed: true }], onTarget: true });
    expect(answer.text).not.toContain('keep the form on file');
  },
);

test('a later form that reaches the target is kept, and the advice says that it counts on it', async () => {
  // 13 checks from 10 July, at 100 each.
  const events = [{ date: '2026-07-01', w4: { extraWithholding: 100 } }];
  const answer = await advise([[january(78000, { events })]], { ...single, targetRefund: 1300 });
  expect([answer.result.jobs[0].changed, answer.warned]).toEqual([false, []]);
  expect(noteOf(answer, 'W4_EVENT_KEPT')).toContain('2026-07-01');
});

test.each([
  { date: '2026-07-01', annualSalary: 90000 },
  { date: '2026-01-05', w4: { extraWithholding: 50 } },
])('the event %j is no later change of form', async (event) => {
  const answer = await advise([[january(78000, { events: [event] })]], { ...single, targetRefund: 500 });
  expect(answer.warned).not.toContain('W4_EVENT_REPLACED');
});

test.each([
  [{ ytd: { gross: 65000 }, ytdWithheld: { federal: 6000 } }],
  [{ w2: { box1: 65000, box2: 6000 } }],
  [
    {
      grossPerPeriod: 6500,
      payType: 'salary',
      frequency: 'biweekly',
      payDate: '2026-01-09',
      lastPayDate: '2026-05-15',
      withheldPerCheck: { federal: 600 },
    },
  ],
])('after a job change, the form goes on the new job and not on %j', async (oldJob) => {
  // 130,000 in all bears 19,934. The new job's 13 checks withhold 766.69 each, which with 6,000 leaves 3,967.
  const answer = await advise([[oldJob, january(130000, { payDate: '2026-07-10' })]], { filingStatus: 'single' });
  expect(answer.result.forms).toEqual([{}, { extraWithholding: 305 }]);
  expect(answer.result.jobs.map(({ changed }) => changed)).toEqual([false, true]);
  expect(answer.warned).toEqual([]);
});

test('a new form replaces the withholding that was stated, unless that is on target', async () => {
  const stating = (federal) =>
    advise([[january(78000, { withheldPerCheck: { federal } })]], { filingStatus: 'single' });
  // The tax is 8,330, or 320.38 a check.
  expect((await stating(200)).result).toMatchObject({ forms: [{}], jobs: [{ changed: true }], onTarget: true });
  expect((await stating(320.4)).result.jobs[0].changed).toBe(false);
});

test("other income's withholding and estimated payments count toward the target", async () => {
  const income = [{ kind: 'pension', amount: 10000, withheld: { federal: 600 } }];
  const { result } = await advise([], {
    ...{ filingStatus: 'single', people: [{ jobs: [january(78000)], income }] },
    estimatedPayments: [{ date: '2026-04-15', amount: 300 }],
  });
  // The pension adds 2,200 of tax, of which 1,300 is left for 26 checks.
  expect(result.forms).toEqual([{ extraWithholding: 50 }]);
});

test('nobody is told to file a form that changes nothing', async () => {
  const job = january(24000, { w4: { dependentCredits: 4400 } });
  const { result, warned } = await advise([[job]], { filingStatus: 'hoh', children: 2 });
  expect(result).toMatchObject({ forms: [{ dependentCredits: 4400 }], jobs: [{ changed: false }], onTarget: false });
  expect(warned).toContain('TARGET_NOT_REACHED');
});

test('with a pension and no job, the advice is a Form W-4P', async () => {
  const income = [
    { kind: 'interest', amount: 12000 },
    { kind: 'pension', amount: 36000, withheld: { federal: 1000 } },
  ];
  const { result, text } = await advise([], { filingStatus: 'single', people: [{ age: 60, income }] });
  // A plain form covers the tax on the pension. The interest adds 12% of 1,000 a month.
  expect(result).toMatchObject({ forms: [{ extraWithholding: 120 }], onTarget: true });
  expect(result.jobs).toMatchObject([{ job: 'people[0].income[1]', form: 'W-4P', changed: true }]);
  expect(text).toContain('file this Form W-4P');
  expect(text).toContain('set pensionPayDate');
});

// A plain form withholds 1,240 + 12% of 7,500 = 2,140 from 36,000. The interest adds 1,440 to the tax.
const retiree = (federal, pensionPayDate) => {
  const income = [
    { kind: 'pension', amount: 36000, withheld: { federal } },
    { kind: 'interest', amount: 12000 },
  ];
  return advise([], { filingStatus: 'single', people: [{ age: 60, income }], pensionPayDate });
};

test.each([
  [2140, '2026-01-01', 12, 120],
  [2140, '2026-10-01', 3, 480],
  [2140, '2026-12-31', 1, 1440],
  // Six payments must withhold all 3,580, which is 596.67 each, of which a plain form takes 178.33.
  [0, '2026-07-15', 6, 418],
])('a pension that withholds %d makes up the gap in the payments from %s', async (federal, from, checksLeft, extra) => {
  const { result, text } = await retiree(federal, from);
  expect(result).toMatchObject({ forms: [{ extraWithholding: extra }], jobs: [{ from, checksLeft }], onTarget: true });
  expect(result.settlement.after.federal.balanceDue).toBeLessThanOrEqual(checksLeft / 2);
  expect(text).not.toContain('pensionPayDate');
});

test('a Form W-4P cannot give back what earlier payments withheld', async () => {
  // Nine payments withheld 4,500, against a tax of 3,580.
  const { result, text } = await retiree(6000, '2026-10-01');
  expect(result).toMatchObject({ onTarget: false, settlement: { after: { federal: { refund: 920 } } } });
  expect(result.jobs[0].nextCheck).toMatchObject({ before: { federal: 500 }, after: { federal: 0 } });
  expect(text).toContain('The target cannot be reached');
});

test("a pension's pay date chooses the tax year, and is set aside where a job gets the form", async () => {
  expect((await retiree(2140, '2027-03-01')).tables.version).toBe('2027.3.0');
  const { text } = await advise([[january(80000)]], { pensionPayDate: '2026-10-01' });
  expect(text).toContain('Ignored pensionPayDate');
});

/** The household's year with the advised forms typed back in. */
async function settlementUnder({ forms, stateForms }, people, inputs) {
  let index = 0;
  const filed = people.map((jobs) => ({
    jobs: jobs.map((job) => ({ ...job, w4: forms[index], ...stateForms[index++] })),
  }));
  return (await ask('household.estimate', { filingStatus: 'married', ...inputs, people: filed })).result.settlement;
}

test("a New Jersey couple with a job in New York is told what to write on each state's form", async () => {
  const people = [[january(120000, { stateSlug: 'NY' })], [january(80000)]];
  const { result, text } = await advise(people, { homeStateSlug: 'NJ' });
  expect(result.settlement.before.states[0].balanceDue).toBeGreaterThan(1000);
  expect(await settlementUnder(result, people, { homeStateSlug: 'NJ' })).toEqual(result.settlement.after);
  for (const { refund, balanceDue } of result.settlement.after.states) expect(refund + balanceDue).toBeLessThan(26);
  expect(text).toContain('for New Jersey, file this Form NJ-W4');
});

test('a household that itemizes lands on both targets, though state withholding is a deduction', async () => {
  const income = [{ kind: 'interest', amount: 40000 }];
  const people = [{ jobs: [january(150000)], income, expenses: [{ kind: 'mortgage_interest', amount: 20000 }] }];
  const { result } = await advise([], { filingStatus: 'single', homeStateSlug: 'CA', people });
  const jobs = [{ ...january(150000), w4: result.forms[0], ...result.stateForms[0] }];
  const typed = { filingStatus: 'single', homeStateSlug: 'CA', people: [{ ...people[0], jobs }] };
  const { federal, state } = (await ask('household.estimate', typed)).result.settlement;
  expect(Math.max(federal.refund, federal.balanceDue, state.refund, state.balanceDue)).toBeLessThan(26);
});

test('in every state, the advised form lands within a dollar a check or says why it cannot', async () => {
  const { states } = await ask('states.list', {});
  const unlowered = [];
  for (const { slug: homeStateSlug } of states.filter(({ noStateIncomeTax }) => !noStateIncomeTax)) {
    for (const state of ['pennsylvania', 'new-york', 'ohio'].includes(homeStateSlug) ? [1, 6000] : [1]) {
      const earlier = { payDate: '2026-09-30', ytd: { gross: 80000 }, ytdWithheld: { federal: 9000, state } };
      const people = [[{ annualSalary: 120000, frequency: 'monthly', ...earlier }]];
      const { result, warned } = await advise(people, { homeStateSlug });
      const { refund, balanceDue } = (await settlementUnder(result, people, { homeStateSlug })).state;
      expect([homeStateSlug, balanceDue > 4]).toEqual([homeStateSlug, false]);
      expect([homeStateSlug, warned.includes('STATE_TARGET_NOT_REACHED')]).toEqual([homeStateSlug, refund > 4]);
      if (refund > 4) unlowered.push(homeStateSlug);
    }
  }
  expect(unlowered).toContain('pennsylvania');
});

test.each([
  ['AZ', { rate: '3.5%' }],
  ['CT', { code: 'D' }],
  ['MO', { status: 'single' }],
  ['CO', { status: 'single' }],
  ['NY', { allowances: 0, extraWithholding: 90 }],
  ['LA', { deductionCode: 0 }],
])('%s withholds too much under %j, and its form lowers that', async (homeStateSlug, stateCertificate) => {
  const people = [[january(90000, { stateCertificate })]];
  const { result } = await advise(people, { homeStateSlug });
  const { refund, balanceDue } = (await settlementUnder(result, people, { homeStateSlug })).state;
  expect([result.settlement.before.state.refund > 100, refund + balanceDue < 26]).toEqual([true, true]);
});
