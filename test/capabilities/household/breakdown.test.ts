import { expect, test } from '@jest/globals';
import { callWithText } from '../../support/tools.ts';
import { askHousehold, earning } from './ask-household.ts';

const SINGLE = { taxYear: 2026, filingStatus: 'single', homeStateSlug: 'texas' };

const partsOf = async (household) =>
  (await askHousehold({ ...SINGLE, ...household, breakdown: true })).result.breakdown;

const yearly = (kind, amount) => [{ kind, amount, per: 'year' }];

// A single filer's 12% bracket holds wages from $28,500 to $66,500, and the 22% bracket those up to $121,800.
test.each([
  [
    'a second job bears 12% and 7.65%',
    { people: [earning(46_000, 12_000)] },
    { type: 'job', name: 'Job 2', amount: 12_000, federal: 1440, socialSecurityAndMedicare: 918, total: 2358 },
  ],
  [
    'a bonus bears 22% and 7.65%',
    { people: [earning({ annualSalary: 80_000, earnings: yearly('bonus', 10_000) })] },
    { type: 'earning', amount: 10_000, federal: 2200, socialSecurityAndMedicare: 765, total: 2965 },
  ],
  [
    'a bonus that pays 10% into a 401(k) bears 22% on the rest',
    { people: [earning({ annualSalary: 90_000, pretax401kPct: 0.1, bonus: { amount: 20_000, retirement: true } })] },
    { type: 'earning', amount: 20_000, federal: 3960, socialSecurityAndMedicare: 1530, total: 5490 },
  ],
  [
    "a long-term gain bears 15%, and New Jersey's 6.37%",
    { homeStateSlug: 'NJ', people: [{ ...earning(82_000), income: [{ kind: 'long_term_gain', amount: 30_000 }] }] },
    { type: 'income', amount: 30_000, federal: 4500, socialSecurityAndMedicare: 0, stateAndLocal: 1911, total: 6411 },
  ],
  [
    'a gain less a loss bears 22% on the difference',
    {
      people: [
        {
          ...earning(69_000),
          income: [
            { kind: 'short_term_gain', amount: 12_000 },
            { kind: 'long_term_gain', amount: -3500 },
          ],
        },
      ],
    },
    { name: 'All income other than wages', amount: 8500, total: 1870 },
  ],
  [
    'profit bears 15.3% of 92.35% in self-employment tax',
    { people: [{ ...earning(70_000), selfEmploymentIncome: 10_000 }] },
    { type: 'income', amount: 10_000, socialSecurityAndMedicare: expect.closeTo(1412.955, 1) },
  ],
  [
    'a 401(k) saves 22%, and no FICA',
    { people: [earning({ annualSalary: 100_000, pretax401kPct: 0.1 })] },
    { type: 'deduction', amount: 10_000, federal: -2200, socialSecurityAndMedicare: 0, total: -2200 },
  ],
  [
    'the tips deduction saves 12%, and no FICA',
    { people: [earning({ annualSalary: 40_000, earnings: yearly('cash_tips', 10_000) })] },
    { type: 'deduction', amount: 10_000, federal: -1200, socialSecurityAndMedicare: 0, total: -1200 },
  ],
  [
    'the overtime deduction saves 12% of the premium',
    { people: [earning({ grossPerPeriod: 20, payType: 'hourly', frequency: 'weekly', overtimeHoursPerWeek: 5 })] },
    { type: 'deduction', amount: 2600, federal: -312, total: -312 },
  ],
  [
    'student loan interest saves 12%',
    { people: [{ ...earning(50_000), expenses: [{ kind: 'student_loan_interest', amount: 2000 }] }] },
    { type: 'expense', amount: 2000, total: -240 },
  ],
  [
    'a child saves the child credit',
    { filingStatus: 'married', dependents: [{ age: 4 }], people: [earning(150_000)] },
    { type: 'dependent', name: 'Dependent 1, aged 4', total: -2200 },
  ],
])('%s', async (_, household, part) => {
  expect((await partsOf(household)).findLast(({ type }) => type === (part.type ?? 'income'))).toMatchObject(part);
});

test('what a part leaves is the change in net income, with refundable credits and local tax', async () => {
  const family = { ...SINGLE, filingStatus: 'hoh', homeStateSlug: 'NY', locality: 'NYC', children: 2 };
  const netOf = async (person) => (await askHousehold({ ...family, people: [person] })).result.netAnnual;
  const [, { amount, total }] = await partsOf({ ...family, people: [earning(26_000, 13_000)] });

  expect(amount - total).toBeCloseTo((await netOf(earning(26_000, 13_000))) - (await netOf(earning(26_000))), 2);
});

const SALARY = { annualSalary: 150_000 };
const SINCE_JUNE = { ...SALARY, payDate: '2026-06-12', ytd: { gross: 63_461.53 } };
const vest = { date: '2026-09-15', earnings: [{ kind: 'rsu', amount: 30_000 }] };

test.each([
  ['a bonus', SALARY, { earnings: yearly('bonus', 50_000) }],
  ['a 401(k)', SALARY, { pretax401kPct: 0.1 }],
  ['a vest later in the year', SINCE_JUNE, { events: [vest] }],
])('for a filer who itemizes, %s also moves the state tax that is deducted', async (_, job, part) => {
  const expenses = [{ kind: 'mortgage_interest', amount: 25_000 }];
  const itemizing = (each) => ({ ...SINGLE, homeStateSlug: 'CA', people: [{ jobs: [each], expenses }] });
  const taxOf = async (each) => (await askHousehold(itemizing(each))).result.totalTaxAnnual;
  const [{ total }] = await partsOf(itemizing({ ...job, ...part }));

  expect(total).toBeCloseTo((await taxOf({ ...job, ...part })) - (await taxOf(job)), 2);
});

test('a commission is measured even if the deductions would be more than the salary without it', async () => {
  const job = { annualSalary: 2600, healthPretax: 200, earnings: yearly('commission', 52_000) };

  expect(await partsOf({ people: [earning(job)] })).toContainEqual(expect.objectContaining({ amount: 52_000 }));
});

test('a sole job has no parts, and none is figured unless asked for', async () => {
  expect(await partsOf({ people: [earning(50_000)] })).toEqual([]);
  expect((await askHousehold({ ...SINGLE, people: [earning(46_000, 12_000)] })).result.breakdown).toBeUndefined();
});

test('the text says what each part leaves', async () => {
  const { text } = await callWithText('calculate_household', {
    ...SINGLE,
    people: [earning(46_000, 12_000)],
    breakdown: true,
  });

  expect(text).toContain(
    'Job 2 ($12,000.00): +$2,358.00 (federal +$1,440.00, Social Security and Medicare +$918.00), which leaves $9,642.00',
  );
});

test('a summary whose text is cut keeps the refund', async () => {
  const jobs = ['NY', 'CA', 'OH', 'NJ', 'MA'].map((stateSlug) => ({
    stateSlug,
    annualSalary: 40_000,
    frequency: 'monthly',
  }));
  const income = ['interest', 'rental', 'pension', 'long_term_gain'].map((kind) => ({ kind, amount: 9000 }));
  const { text } = await askHousehold({
    ...{ ...SINGLE, filingStatus: 'married', homeStateSlug: 'NY', children: 20, breakdown: true, detail: 'summary' },
    people: [{ jobs, income }, { jobs }],
  });

  expect(text).toContain('the end of the text');
  expect(text).toMatch(/^Federal: .* withheld/m);
});
