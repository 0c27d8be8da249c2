// Each expected value is worked out from the year's figures, apart from the engine.
import { describe, expect, test } from '@jest/globals';
import { ask, lineOf, noteOf } from '../../support/ask.ts';
import { askReturn, items, person } from './return-for.ts';

const agiOf = async (...given) => (await askReturn(...given)).result.adjustedGrossAnnual;

/** A job whose 401(k) leaves these wages, so the worker is covered by a plan. */
const withPlan = (wages) => [
  { annualSalary: wages + 4000, frequency: 'annual', deductions: [{ kind: '401k', amount: 4000 }] },
];

describe('retirement income', () => {
  const retiree = { ...person(8000, { pension: 30_000, social_security: 26_000 }), age: 67 };

  test('a pension, Social Security and a small job', async () => {
    const { result } = await askReturn(retiree);

    // 13,000 + 38,000 is 26,000 over the base, so 4,500 + 85% of 17,000 is taxed. Deductions: 16,100 + 2,050 + 6,000.
    expect(result).toMatchObject({ adjustedGrossAnnual: 56_950, taxableFederalAnnual: 32_800, federalAnnual: 3688 });
    expect(result).toMatchObject({ grossAnnual: 64_000, socialSecurityAnnual: 496 });
  });

  test.each([
    ['below the base', 'single', { pension: 14_000 }, 0],
    ['tax-exempt interest counts', 'single', { pension: 14_000, tax_exempt_interest: 5000 }, 2000],
    ['at most 85%', 'single', { pension: 90_000 }, 17_000],
    ['a separate filer has no base', 'separate', { pension: 4000 }, 11_900],
    ['a surviving spouse has a single base', 'surviving_spouse', { pension: 20_000 }, 2500],
  ])('the taxable part of 20,000 of benefits: %s', async (_, filingStatus, income, taxed) => {
    expect(await agiOf(person(0, { ...income, social_security: 20_000 }), { filingStatus })).toBe(
      income.pension + taxed,
    );
  });

  test('tax withheld from a pension is settled, in the state too', async () => {
    const income = [{ kind: 'pension', amount: 40_000, withheld: { federal: 3000, state: 500 } }];
    const { settlement } = (await askReturn({ income }, { homeStateSlug: 'utah' })).result;

    expect(settlement.federal).toMatchObject({ withheld: 3000, liability: 2620, refund: 380 });
    expect(settlement.state.withheld).toBe(500);
  });

  test('an early distribution bears 10% that no credit offsets, unless the age rules it out', async () => {
    const early = person(0, { early_distribution: 10_000 });
    const young = await askReturn({ ...early, age: 40 }, { children: 1 });
    const old = await askReturn({ ...early, age: 61 });

    expect(lineOf(young, 'early-distribution-tax').amount).toBe(1000);
    expect(young.result.settlement.federal.balanceDue).toBe(1000);
    expect([old.result.earlyDistributionTaxAnnual, old.warned]).toEqual([
      0,
      expect.arrayContaining(['DISTRIBUTION_NOT_EARLY']),
    ]);
  });
});

describe('the minimum tax', () => {
  test('the return itemizes less than the standard deduction if that leaves less tax', async () => {
    const filer = person(250_000, { iso_spread: 200_000 }, { mortgage_interest: 24_000, property_tax: 6000 });
    const { result, warned, assumed } = await askReturn(filer, { filingStatus: 'married' });

    // 450,000 - 24,000 - 140,200 is 285,800: 26% of 244,500 and 28% of 41,300. Without itemizing it is 81,854.
    expect(result).toMatchObject({ taxableFederalAnnual: 220_000, federalAnnual: 75_134 });
    expect(assumed).toContain('ITEMIZED_FOR_MINIMUM_TAX');
    expect(warned).not.toContain('EXPENSE_GIVES_NO_BENEFIT');
  });

  test('it keeps the standard deduction if only taxes could be itemized', async () => {
    const { result } = await askReturn(person(200_000, { iso_spread: 150_000 }, { property_tax: 6000 }));
    expect(result).toMatchObject({ taxableFederalAnnual: 183_900, federalAnnual: 67_882 });
  });

  test.each([
    // 26% of 244,500 + 28% of 15,400, less a regular tax of 36,734.
    ['on an option spread', person(200_000, { iso_spread: 150_000 }), {}, 31_148, 67_882],
    // The exemption falls by half of 100,000, so 559,900 is taxed. The regular tax is 103,134.25.
    ['as its exemption phases out', person(400_000, { iso_spread: 200_000 }), {}, 48_747.75, 151_882],
    // No exemption. 26% of 100,000 against 13,170; the gain's 116,920 is the same in both.
    ['keeps the rates on gains', person(100_000, { long_term_gain: 700_000 }), {}, 12_830, 142_920],
    // 380,000 - 90,100 is taxed, against 53,256 on 240,000.
    [
      'adds back state tax but not mortgage interest',
      person(300_000, { iso_spread: 100_000 }, { state_local_tax: 40_000, mortgage_interest: 20_000 }),
      {},
      23_026,
      76_282,
    ],
    // 700,000 + half of 59,800, with the break at 122,250. The regular tax is 140,125.25.
    [
      'has an addition on a separate return',
      person(500_000, { iso_spread: 200_000 }),
      { filingStatus: 'separate' },
      61_801.75,
      201_927,
    ],
    // 26% of 252,500 + 28% of 4,500, less 36,375.
    ['in 2027', person(200_000, { iso_spread: 150_000 }), { taxYear: 2027 }, 30_535, 66_910],
  ])('%s', async (_, filer, more, minimumTaxAnnual, federalAnnual) => {
    expect((await askReturn(filer, more)).result).toMatchObject({ minimumTaxAnnual, federalAnnual });
  });

  test('the spread is neither income nor cash', async () => {
    const { result } = await askReturn(person(200_000, { iso_spread: 150_000 }));

    expect(result).toMatchObject({ grossAnnual: 200_000, adjustedGrossAnnual: 200_000 });
  });
});

describe('losses', () => {
  test.each([
    ['a capital loss counts up to 3,000', 80_000, { short_term_gain: -10_000 }, 'single', 77_000],
    ['and 1,500 on a separate return', 80_000, { long_term_gain: -10_000 }, 'separate', 78_500],
    ['it does not offset dividends', 80_000, { long_term_gain: -9000, qualified_dividends: 9000 }, 'single', 86_000],
    ['a rental loss counts up to 25,000', 80_000, { rental: -30_000 }, 'single', 55_000],
    ['less half of income above 100,000', 130_000, { rental: -30_000 }, 'single', 120_000],
    ['and not at all from 150,000', 150_000, { rental: -30_000 }, 'single', 150_000],
    ['nor on a separate return', 80_000, { rental: -30_000 }, 'separate', 80_000],
    [
      'a passive loss offsets only passive income',
      80_000,
      { passive_business: -10_000, rental: 4000 },
      'single',
      80_000,
    ],
    ['a business loss counts up to 256,000', 500_000, { active_business: -400_000 }, 'single', 244_000],
  ])('%s', async (_, wages, income, filingStatus, agi) => {
    const { result, warned } = await askReturn(person(wages, income), { filingStatus });

    expect(result.adjustedGrossAnnual).toBe(agi);
    expect(warned).toContain('LOSS_CARRIED_FORWARD');
  });

  test('a short-term loss comes off the gain that gets the lower rates', async () => {
    const { result } = await askReturn(person(80_000, { short_term_gain: -4000, long_term_gain: 10_000 }));

    // 8,770 on 63,900, and 15% of 6,000.
    expect(result.federalAnnual).toBe(9670);
  });

  test("a loss lowers its owner's self-employment tax, and not the spouse's", async () => {
    const people = [person(0, { self_employment: 50_000 }), person(0, { self_employment: -20_000 })];
    const { result } = await askReturn(people, { filingStatus: 'married' });

    expect(result).toMatchObject({ selfEmploymentAnnual: 7064.78, adjustedGrossAnnual: 26_467.61 });
  });

  test('a loss larger than all income leaves no tax', async () => {
    const { result } = await askReturn(person(10_000, { self_employment: -30_000 }), { homeStateSlug: 'ohio' });

    expect(result).toMatchObject({
      adjustedGrossAnnual: -20_000,
      federalAnnual: 0,
      stateAnnual: 0,
      refundableCreditsAnnual: 0,
    });
  });

  test('the investment tax reaches dividends, gains and rent, less a loss, and no pension', async () => {
    const income = { pension: 50_000, qualified_dividends: 10_000, short_term_gain: -8000, rental: 5000 };

    expect((await askReturn(person(250_000, income))).result.investmentTaxAnnual).toBe(456);
  });
});

describe('adjustments', () => {
  test.each([
    ['is whole below the range', 81_000, 40, 7500],
    ['is half in its middle', 86_000, 40, 3750],
    ['is rounded up to 10', 83_333, 40, 5760],
    ['is at least 200 inside it', 90_900, 40, 200],
    ['ends at its top', 91_000, 40, 0],
    ['phases out the catch-up too', 86_000, 50, 4300],
  ])('the IRA deduction of a covered worker %s', async (_, wages, age, deduction) => {
    expect(await agiOf({ age, jobs: withPlan(wages), expenses: items({ ira: 8600 }) })).toBe(wages - deduction);
  });

  test('with no plan at work it has no phase-out, and says that it assumed none', async () => {
    const { result, assumed } = await askReturn(person(200_000, {}, { ira: 7500 }));

    expect(result.adjustedGrossAnnual).toBe(192_500);
    expect(assumed).toContain('NO_PLAN_AT_WORK');
  });

  test("a covered worker's spouse uses their pay, and a range of their own", async () => {
    const people = [{ jobs: withPlan(247_000) }, person(0, {}, { ira: 7500 })];

    expect(await agiOf(people, { filingStatus: 'married' })).toBe(243_250);
  });

  test('its income includes benefits as they would be taxed without it', async () => {
    const filer = { ...person(0, { social_security: 30_000 }, { ira: 8600 }), age: 67, jobs: withPlan(60_000) };

    // 60,000 + 25,500 leaves 55% of 8,600.
    expect(await agiOf(filer)).toBe(85_500 - 4730);
  });

  test.each([
    ['an IRA, to pay', person(3000, { pension: 40_000 }, { ira: 7500 }), 40_000],
    ['student loan interest, halfway through its range', person(92_500, {}, { student_loan_interest: 4000 }), 91_250],
    ['an HSA, to self-only coverage', person(60_000, {}, { hsa: 9000 }), 55_600],
    // Half of the tax on 10,000 is 706.48.
    [
      'health premiums, to profit',
      person(50_000, { self_employment: 10_000 }, { self_employed_health: 12_000 }),
      50_000,
    ],
  ])('the limit on %s', async (_, filer, agi) => {
    expect(await agiOf(filer)).toBe(agi);
  });

  test('spouses share a family HSA limit with their deposits through payroll', async () => {
    const jobs = [{ annualSalary: 100_000, frequency: 'annual', hsaPretax: 5000, employerHsaAnnual: 1000 }];

    expect(await agiOf([{ jobs }, person(0, {}, { hsa: 4000 })], { filingStatus: 'married' })).toBe(95_000 - 2750);
  });
});

describe('deductions', () => {
  test.each([
    [400_000, {}, true],
    [100_000, {}, false],
    [100_000, { filingStatus: 'separate', spouseItemizes: true }, true],
  ])('on %d in California with %j, whether the state tax alone is worth itemizing', async (wages, more, isWorthIt) => {
    const { assumed } = await askReturn(person(wages), { homeStateSlug: 'california', ...more });
    expect(assumed.includes('ITEMIZING_NOT_TRIED')).toBe(isWorthIt);
  });

  test("a nonresident alien is warned that other income is counted as a resident's", async () => {
    const jobs = [{ annualSalary: 85_000, treaty: 'india_student' }];
    expect((await askReturn({ jobs })).warned).toEqual([]);
    expect((await askReturn({ jobs, income: items({ interest: 500 }) })).warned).toEqual(['NONRESIDENT_ALIEN_ITEMS']);
  });

  const deducted = async (...given) => {
    const { result } = await askReturn(...given);
    return result.adjustedGrossAnnual - result.taxableFederalAnnual;
  };

  test.each([
    ['a dependent with little pay', { ...person(500, { interest: 2000 }), claimedAsDependent: true }, 1350],
    ['a dependent with more', { ...person(6000, { interest: 2000 }), claimedAsDependent: true }, 6450],
    ['blindness', { ...person(60_000), blind: true }, 18_150],
    ['gifts without itemizing', person(60_000, {}, { charity: 3000 }), 17_100],
    ['cash gifts at 60% of income, less the floor', person(100_000, {}, { charity: 70_000 }), 59_500],
    ['state taxes at their cap', person(200_000, {}, { state_local_tax: 30_000, property_tax: 20_000 }), 40_400],
    ['that cap at its lowest', person(620_000, {}, { property_tax: 50_000, mortgage_interest: 10_000 }), 20_000],
    ['a car loan, by started steps', person(100_001, {}, { car_loan_interest: 3000 }), 18_900],
  ])('%s', async (_, filer, total) => {
    expect(await deducted(filer)).toBe(total);
  });

  test("state tax defaults to what is paid during the year, which January's installment is not", async () => {
    const estimatedPayments = ['2026-09-15', '2027-01-15'].map((date) => ({ date, amount: 1000, stateSlug: 'IL' }));
    const filer = person(100_000, {}, { mortgage_interest: 20_000 });
    const answer = await askReturn(filer, { homeStateSlug: 'illinois', estimatedPayments });
    const { withheld, estimatedPayments: sent } = answer.result.settlement.state;

    expect(withheld).toBeGreaterThan(4000);
    expect(answer.result.taxableFederalAnnual).toBeCloseTo(100_000 - 20_000 - withheld - 1000, 2);
    expect([sent, answer.assumed]).toEqual([2000, expect.arrayContaining(['STATE_TAX_PAID'])]);
  });

  test('a total of itemized deductions gets no state tax added', async () => {
    expect(await deducted(person(100_000), { homeStateSlug: 'illinois', itemizedDeductions: 20_000 })).toBe(20_000);
  });

  test('rent counts for the business deduction unless the caller says not', async () => {
    const landlord = (qualifiedBusiness) => ({
      ...person(60_000),
      income: [{ kind: 'rental', amount: 10_000, qualifiedBusiness }],
    });

    expect([await deducted(landlord(undefined)), await deducted(landlord(false))]).toEqual([18_100, 16_100]);
  });
});

describe('credits', () => {
  test.each([
    [{ age: 35 }, true],
    [person(20_000), false],
  ])('with a spouse %j, whether a dependent care FSA may be taxed', async (spouse, mayBeTaxed) => {
    const jobs = [{ w2: { box1: 90_000, box2: 5000, box10: 7500 } }];
    const { warned } = await askReturn([{ jobs }, spouse], { filingStatus: 'married', children: 1 });
    expect(warned.includes('CARE_BENEFITS_MAY_BE_TAXED')).toBe(mayBeTaxed);
  });

  test("a minister's housing allowance counts for the earned income credit, and not for the child credit", async () => {
    const earnings = [{ kind: 'housing_allowance', amount: 20_000, per: 'year' }];
    const jobs = [{ annualSalary: 20_000, workerType: 'minister', earnings }];
    const { result } = await askReturn({ jobs }, { filingStatus: 'married', children: 3 });

    // Half of the tax on 40,000 is 2,825.91. So 15% of (17,174.09 - 2,500), and 8,231 less 21.06% of (37,174.09 - 31,160).
    expect(result.settlement.federal.refundableCredits).toBeCloseTo(2201.11 + 6964.43, 2);
  });

  test('day care for two small children', async () => {
    const jobs = [{ annualSalary: 48_000 }];
    const family = { filingStatus: 'hoh', dependents: [{ age: 2 }, { age: 3 }] };
    const { result } = await askReturn({ jobs, expenses: items({ dependent_care: 14_000 }) }, family);

    // 35% of 6,000 leaves 408 of the tax of 2,508 for the child credit, so 3,400 of that is paid out.
    expect(result).toMatchObject({ federalAnnual: 0, refundableChildCreditAnnual: 3400 });
    expect(result.settlement.federal.refund).toBe(8146.39);
  });

  test.each([
    ['a child', { age: 5 }, 2651.62],
    ['an 18-year-old', { age: 18 }, 2651.62],
    ['a 19-year-old', { age: 19 }, 0],
    ['a student of 23', { age: 23, student: true }, 2651.62],
    ['a student of 24', { age: 24, student: true }, 0],
    ['a disabled adult', { age: 30, disabled: true }, 2651.62],
  ])('the earned income credit, on earnings above AGI, for %s', async (_, dependent, credit) => {
    // 4,427 - 15.98% of (35,000 - 23,890), though the IRA leaves an AGI of 30,000.
    const { result } = await askReturn(person(35_000, {}, { ira: 5000 }), {
      filingStatus: 'hoh',
      dependents: [dependent],
    });

    expect(result.earnedIncomeCreditAnnual).toBe(credit);
  });

  test('a newborn is no placeholder, and an empty list leaves a count of children standing', async () => {
    const newborn = await askReturn(person(60_000), { dependents: [{ age: 0 }] });
    const counted = await askReturn(person(60_000), { dependents: [], children: 1 });

    expect([newborn, counted].map(({ result }) => result.federalAnnual)).toEqual([5020 - 2200, 5020 - 2200]);
    expect(newborn.assumed).toContain('NEWBORN');
  });

  test('investment income ends that credit, and a capital loss does not hide it', async () => {
    const filer = person(15_000, { interest: 6000, tax_exempt_interest: 6500, short_term_gain: -3000 });

    expect((await askReturn(filer, { children: 1 })).result.earnedIncomeCreditAnnual).toBe(0);
  });

  test('each student has an American opportunity credit, which phases out', async () => {
    const expenses = [...items({ tuition: 5000 }), ...items({ tuition: 3000 })];
    const { result } = await askReturn({ ...person(85_000), expenses });

    // Half of 2,500 + 2,250, of which 40% is paid out. The tax on 68,900 is 9,870.
    expect(result).toMatchObject({ refundableCreditsAnnual: 950, federalAnnual: 9870 - 1425 });
  });

  test('the credit for the elderly', async () => {
    const { result } = await askReturn({
      ...person(0, { pension: 13_500 }),
      age: 70,
      hasSsn: false,
      claimedAsDependent: true,
    });

    // 10% of 13,500 - 1,350 - 2,050, less 15% of (5,000 - 3,000).
    expect(result.federalAnnual).toBe(710);
  });

  test("IRA deposits earn the saver's credit, less what was withdrawn", async () => {
    const { result } = await askReturn(person(30_000, { ira_distribution: 500 }, { ira: 2000 }));

    // 1,240 on 12,400, less 10% of 1,500.
    expect(result.federalAnnual).toBe(1090);
  });

  test('with no Social Security number, a child is an other dependent and there is no earned income credit', async () => {
    const { result, warned } = await askReturn({ ...person(30_000), hasSsn: false }, { children: 1 });

    expect(result).toMatchObject({ federalAnnual: 1420 - 500, refundableCreditsAnnual: 0 });
    expect(warned).toContain('NEEDS_SSN');
  });

  test('an estimate gives its refundable credits beside net pay, and does not warn', async () => {
    const job = { stateSlug: 'texas', filingStatus: 'hoh', annualSalary: 20_000, children: 1, taxYear: 2026 };
    const { result, text, warned } = await ask('paycheck.estimate', job);

    expect(result).toMatchObject({ refundableCreditsAnnual: 4427 + 1700, netAnnual: 18_470 });
    expect(text).toContain('Federal refundable credits (annual, not in net pay): $6,127.00');
    expect(warned).toEqual([]);
  });
});

// The facts and the expected figures are from the acceptance tests of the IRS Tax Withholding Estimator (CC0).
describe("the IRS's own households, whose tax is from its $50 table", () => {
  const itemized = {
    mortgage_interest: 4500,
    mortgage_insurance: 2200,
    state_local_tax: 9500,
    medical: 7000,
    charity: 3000,
  };

  test.each([
    ['AA', 'single', [{ ...person(26_000, { social_security: 21_600 }), age: 68 }], [], [32_880, 8730, 873]],
    ['CM', 'separate', [person(52_000, {}, itemized)], [5], [52_000, 30_840, 1251]],
    [
      'CQ',
      'surviving_spouse',
      [{ ...person(100_000), expenses: [...items({ adoption: 14_000 }), ...items({ adoption: 14_000 })] }],
      [15, 4, 4],
      [100_000, 67_800, -10_240],
    ],
    [
      'R',
      'married',
      [
        person(
          520_000,
          {},
          {
            mortgage_interest: 22_000,
            state_local_tax: 45_000,
            medical: 65_000,
            charity_noncash: 10_000,
            charity: 2500,
            other_credit: 5000,
          },
        ),
        person(300_000),
      ],
      [],
      [820_000, 778_473, 210_330],
    ],
  ])('case %s', async (_, filingStatus, people, ages, [agi, taxable, tax]) => {
    const { result } = await askReturn(people, { filingStatus, dependents: ages.map((age) => ({ age })) });

    expect([result.adjustedGrossAnnual, result.taxableFederalAnnual].map(Math.round)).toEqual([agi, taxable]);
    expect(Math.abs(result.settlement.federal.liability - result.refundableCreditsAnnual - tax)).toBeLessThan(6);
  });
});

describe('an expense that gives no benefit says why', () => {
  const child = { dependents: [{ age: 3 }] };
  const withFsa = [
    { annualSalary: 80_000, frequency: 'annual', deductions: [{ kind: 'dependent_care_fsa', amount: 5000 }] },
  ];

  test.each([
    [
      person(60_000, {}, { mortgage_interest: 5000 }),
      {},
      'come to $5,000.00, and the standard deduction is $16,100.00',
    ],
    [person(60_000, {}, { medical: 4000 }), {}, 'above $4,500.00, which is 7.5% of'],
    [person(120_000, {}, { student_loan_interest: 900 }), {}, 'above $100,000.00 of income'],
    [person(120_000, {}, { car_loan_interest: 2000 }), {}, 'above $109,000.00 of income'],
    [person(60_000, {}, { tuition: 900 }), { filingStatus: 'separate' }, 'a separate return cannot'],
    [person(60_000, {}, { self_employed_plan: 900 }), {}, "this person's profit"],
    [person(0, { pension: 60_000 }, { ira: 900 }), {}, 'limited to wages'],
    [{ jobs: withPlan(95_000), expenses: items({ ira: 900 }) }, {}, 'plan at work, the deduction ends at $91,000.00'],
    [
      person(90_000, {}, { dependent_care: 900 }),
      { ...child, filingStatus: 'married' },
      'both spouses must have earnings',
    ],
    [{ jobs: withFsa, expenses: items({ dependent_care: 9000 }) }, child, '$5,000.00 of dependent care benefits'],
  ])('%#', async (filer, more, reason) => {
    expect(noteOf(await askReturn(filer, more), 'EXPENSE_GIVES_NO_BENEFIT')).toContain(reason);
  });
});

describe('bad input names its field', () => {
  const payment = (date, stateSlug) => ({ estimatedPayments: [{ date, amount: 100, stateSlug }] });

  test.each([
    ['people[0].income[0].kind', "'pension', 'ira_distribution'", person(0, { lottery: 5 }), {}],
    ['people[0].expenses[0].kind', "'ira', 'hsa'", person(9000, {}, { rent: 5 }), {}],
    ['people[0].income[0].amount', 'can be a loss', person(0, { pension: -5 }), {}],
    [
      'people[0].income[0].withheld',
      'more than the $2,000.00',
      { income: [{ kind: 'pension', amount: 2000, withheld: { federal: 2400 } }] },
      {},
    ],
    [
      'people[0].expenses[0]',
      'nobody qualifies',
      person(50_000, {}, { dependent_care: 900 }),
      { dependents: [{ age: 13 }] },
    ],
    ['income', 'give it as people[].income', person(50_000), { income: items({ pension: 5 }) }],
    ['dependents', 'a count goes in children', person(50_000), { dependents: 2 }],
    ['children', 'list every dependent there', person(50_000), { children: 1, dependents: [{ age: 3 }] }],
    ['itemizedDeductions', 'list each one there', person(50_000, {}, { charity: 5 }), { itemizedDeductions: 20_000 }],
    ['interestIncome', 'give it once', person(0, { interest: 900 }), { interestIncome: 900 }],
    ['estimatedPayments[0].date', 'from 2026-01-01 to 2027-04-15', person(50_000), payment('2025-09-15')],
    ['estimatedPayments[0].stateSlug', 'no income tax', person(50_000), payment('2026-09-15', 'texas')],
    [
      'people[0].income',
      'release 2026.2.0 has no figures',
      person(0, { pension: 5 }),
      { calculation_version: '2026.2.0' },
    ],
    [
      'filingStatus',
      'no figures for a surviving spouse; leave the pin out',
      person(5),
      { calculation_version: '2026.1.0', filingStatus: 'surviving_spouse' },
    ],
  ])('%s: %s', async (field, words, filer, more) => {
    await expect(askReturn(filer, more)).rejects.toMatchObject({
      fields: [{ field, message: expect.stringContaining(words) }],
    });
  });
});

test('under explain, the lines of Form 1040 add up and cite their figures', async () => {
  const filer = {
    ...person(
      40_000,
      { self_employment: 20_000, long_term_gain: 5000, social_security: 12_000 },
      { ira: 1000, tuition: 4000 },
    ),
    age: 66,
  };
  const { returns, result, groups, text } = await askReturn(filer, { explain: true, children: 1 });
  const { jurisdiction, form, lines } = returns[0];
  const total = (...numbers) =>
    lines.filter(({ line }) => numbers.includes(line)).reduce((sum, { amount }) => sum + amount, 0);

  expect([jurisdiction, form]).toEqual(['federal', 'Form 1040']);
  expect(total('1z', '6b', '7a', '8')).toBeCloseTo(total('9'), 1);
  expect(total('9') - total('10')).toBeCloseTo(result.adjustedGrossAnnual, 1);
  expect(total('11a') - total('12e', '13a', '13b')).toBeCloseTo(total('15'), 1);
  expect(total('16') - total('19', '20') + total('23')).toBeCloseTo(total('24'), 1);
  expect([total('24'), total('37')]).toEqual([
    result.settlement.federal.liability,
    result.settlement.federal.balanceDue,
  ]);
  expect(groups.map(({ id }) => id)).toEqual(expect.arrayContaining(lines.flatMap(({ group }) => group ?? [])));
  expect(text).toContain('[Schedule 1, 20] IRA deduction: $1,000.00');
  expect((await askReturn(filer)).returns).toBeUndefined();
});

test('an answer names each credit, and whose it is', async () => {
  // The tax on 30,000 less 24,150 is 585, and the child's credit of 2,200 pays out the other 1,615.
  const { credits, result } = await askReturn(person(30_000), {
    filingStatus: 'hoh',
    children: 1,
    homeStateSlug: 'IL',
  });
  const federal = (name, amount, refundable) => ({ government: 'Federal', name, amount, refundable });

  expect(credits.slice(0, 3)).toEqual([
    federal('Credits for children and other dependents', 585, false),
    federal('Earned income credit', result.earnedIncomeCreditAnnual, true),
    federal('Additional child tax credit', 1615, true),
  ]);
  const paidByState = credits.filter(({ government, refundable }) => government === 'Illinois' && refundable);
  expect(paidByState.reduce((total, { amount }) => total + amount, 0)).toBeCloseTo(result.stateRefundableCreditsAnnual);
  expect(credits.at(-1).government).toBe('Illinois');
  expect((await askReturn(person(90_000))).credits).toBeUndefined();
});
