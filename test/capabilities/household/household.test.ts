import { describe, expect, it } from '@jest/globals';
import { householdCases, householdDifferences, householdInputOf } from '../../../releases/reference/households.ts';
import { noteOf } from '../../support/ask.ts';
import { shipped } from '../../support/releases.ts';
import { askEstimate, askHousehold, earning, refusalOf } from './ask-household.ts';

const { release } = await shipped.loadDefault();

const texans = (people, more) =>
  askHousehold({ filingStatus: people.length > 1 ? 'married' : 'single', homeStateSlug: 'texas', people, ...more });

describe('the reference households', () => {
  it('all agree within 25 cents, through the public inputs', async () => {
    const cases = householdCases('tax-data', 2026);
    const failures = [];
    for (const reference of cases) {
      const { result } = await askHousehold(householdInputOf(reference));
      const differences = householdDifferences(result, reference);
      if (differences) failures.push([reference.state, reference.wages_1, differences]);
    }

    expect(cases).toHaveLength(1174);
    expect(failures).toEqual([]);
  }, 60_000);
});

describe('a household with one job', () => {
  it('equals the estimate in all 51 jurisdictions, but for the refundable credits', async () => {
    const shared = [
      'gross',
      'pretax',
      'federal',
      'socialSecurity',
      'medicare',
      'state',
      'stateRefundableCredits',
      'statePayroll',
      'local',
      'totalTax',
    ];
    const job = {
      grossPerPeriod: 21.5,
      payType: 'hourly',
      frequency: 'monthly',
      overtimeHoursPerWeek: 3,
      pretax401kPct: 0.04,
      healthPretax: 150,
      earnings: [{ kind: 'rsu', amount: 3000, per: 'year' }],
      garnishments: [{ kind: 'child_support', amount: 5000 }],
    };

    for (const [index, stateSlug] of Object.keys(release.states).entries()) {
      const family = { filingStatus: ['single', 'married', 'hoh', 'separate'][index % 4], children: index % 3 };
      const estimate = await askEstimate({ ...family, ...job, stateSlug });
      const { result, lines } = await askHousehold({ ...family, homeStateSlug: stateSlug, people: [earning(job)] });

      expect(lines).toEqual(estimate.lines);
      expect(shared.map((name) => result[`${name}Annual`])).toEqual(
        shared.map((name) => estimate.result[`${name}Annual`]),
      );
      const credits = result.refundableCreditsAnnual + result.stateRefundableCreditsAnnual;
      expect(result.netAnnual - credits).toBeCloseTo(estimate.result.netAnnual, 2);
    }
  });
});

describe('the settlement', () => {
  it('finds what two plain married W-4s leave owing', async () => {
    const { result, text } = await texans([earning(120_000), earning(80_000)]);

    expect(result).toMatchObject({ federalAnnual: 26_340, socialSecurityAnnual: 12_400 });
    expect(result.settlement.federal.balanceDue).toBeCloseTo(11_060, 0);
    expect(text).toMatch(/Federal: .* a likely balance due of \$11,0(59|60)/);
  });

  it('follows the W-4 on each job', async () => {
    const ticked = { annualSalary: 90_000, w4: { multipleJobs: true } };
    const asSingle = { annualSalary: 90_000, filingStatus: 'single' };
    const { federal } = (await texans([earning(ticked), earning(asSingle)])).result.settlement;

    expect(federal.refund + federal.balanceDue).toBeLessThan(1);
  });

  it("pays back the Social Security that two employers withheld above one person's cap", async () => {
    const { result } = await texans([earning(150_000, 100_000)]);

    // 6.2% of 250,000 is withheld, and 6.2% of 184,500 is owed.
    expect(result).toMatchObject({ socialSecurityAnnual: 11_439, excessSocialSecurityAnnual: 4061 });
    // Income tax is 51,304 and additional Medicare tax 450, against 24,734 and 13,170 withheld.
    expect(result.settlement.federal.balanceDue).toBeCloseTo(51_304 + 450 - 24_734 - 13_170 - 4061, 0);
  });

  it.each(['2026.2.0', '2026.1.0'])('counts the refundable credits, in the refund and in the net: %s', async (pin) => {
    const { result } = await askHousehold({
      calculation_version: pin,
      filingStatus: 'hoh',
      homeStateSlug: 'ohio',
      children: 2,
      people: [earning(32_000)],
    });

    expect(result).toMatchObject({
      earnedIncomeCreditAnnual: 5608.03,
      refundableChildCreditAnnual: 3400,
      refundableCreditsAnnual: 9008.03,
    });
    expect(result.netAnnual).toBe(32_000 - 2448 + 9008.03);
    expect(result.settlement.federal.refund).toBeCloseTo(9008.03 + 785, 0);
  });

  it('leaves all tax due where there is no job', async () => {
    const { result, text } = await texans([{ selfEmploymentIncome: 40_000 }]);

    expect(text).not.toContain('each check');
    // 15.3% of 92.35% of the profit.
    expect(result.selfEmploymentAnnual).toBe(5651.82);
    expect(result.settlement.federal).toMatchObject({
      withheld: 0,
      balanceDue: result.totalTaxAnnual,
      extraPerCheck: 0,
    });
  });
});

describe('the marginal rate', () => {
  it.each([
    ['a bracket and FICA', { people: [earning(60_000)] }, 0.12 + 0.0765],
    ['no Social Security above its cap', { people: [earning(190_000)] }, 0.24 + 0.0145],
    [
      'state and county tax',
      { homeStateSlug: 'MD', locality: 'Montgomery', people: [earning(90_000)] },
      0.22 + 0.0765 + 0.0475 + 0.032,
    ],
    [
      'a vanishing earned income credit',
      { filingStatus: 'hoh', children: 2, people: [earning(32_000)] },
      0.0765 + 0.2106,
    ],
    [
      'one step of the child credit',
      { filingStatus: 'hoh', children: 1, people: [earning(210_000)] },
      0.24 + 0.0235 + 0.05,
    ],
  ])('holds %s', async (_, household, rate) => {
    expect((await texans(household.people, household)).result.marginalRate).toBeCloseTo(rate, 4);
  });

  it("is warned of at a step, such as the loss of Oregon's exemption credit above 100,000", async () => {
    const oregonian = (salary) => texans([earning(salary)], { homeStateSlug: 'OR' });

    // 22% federal, 7.65% FICA, 8.75% state, and 0.7% in contributions.
    expect(noteOf(await oregonian(100_000), 'MARGINAL_RATE_AT_STEP')).toContain('39.1%');
    expect((await oregonian(90_000)).warned).not.toContain('MARGINAL_RATE_AT_STEP');
  });
});

describe('limits', () => {
  const saving = (kind, amount) => ({ annualSalary: 100_000, deductions: [{ kind, amount, per: 'year' }] });
  const pretaxOf = async (...people) => (await texans(people)).result.pretaxAnnual;

  it('give a person one 401(k) limit over all jobs, and each spouse their own', async () => {
    expect(await pretaxOf(earning(saving('401k', 20_000), saving('403b', 20_000)))).toBe(24_500);
    expect(await pretaxOf(earning(saving('401k', 20_000)), earning(saving('401k', 20_000)))).toBe(40_000);
  });

  it('are shared by dated jobs too, with a warning', async () => {
    const dated = (kind, amount) => ({ ...saving(kind, amount), frequency: 'monthly', payDate: '2026-01-31' });
    const deferring = await texans([earning(dated('401k', 18_000), dated('401k', 18_000))]);

    expect(deferring.result.pretaxAnnual).toBe(24_500);
    expect(noteOf(deferring, 'RETIREMENT_LIMIT')).toContain('$24,500');
    expect(await pretaxOf(earning(dated('hsa', 6000)), earning(dated('hsa', 6000)))).toBe(8750);
  });

  it('give each spouse of 55 an HSA catch-up of their own', async () => {
    const aged = (age, amount) => ({ age, ...earning(saving('hsa', amount)) });

    expect(await pretaxOf(aged(58, 9750), aged(58, 2000))).toBe(8750 + 1000 + 1000);
    expect(await pretaxOf(aged(58, 5000), aged(40, 6000))).toBe(8750 + 1000);
  });

  it("take dependent care above the couple's limit after tax", async () => {
    const { result } = await texans([1, 2].map(() => earning(saving('dependent_care_fsa', 5000))));

    expect(result).toMatchObject({ pretaxAnnual: 7500, afterTaxAnnual: 2500 });
  });

  it("let a spouse save most of a small wage, whatever the other's pay does to the tax", async () => {
    const saver = { annualSalary: 26_000, deductions: [{ kind: 'roth_401k', fraction: 0.8 }] };

    expect((await texans([earning(500_000), earning(saver)])).result.afterTaxAnnual).toBe(20_800);
  });

  it('give a couple one family HSA limit', async () => {
    expect(await pretaxOf(earning(saving('hsa', 6000)), earning(saving('hsa', 6000)))).toBe(8750);
  });

  it('phase the business deduction out at a high income, with a warning', async () => {
    const answer = await texans([{ ...earning(400_000), selfEmploymentIncome: 50_000 }]);

    // Only the least deduction of 400 is left. Half of the 2.9% on 46,175 comes off income.
    expect(answer.result.taxableFederalAnnual).toBe(450_000 - 669.54 - 16_100 - 400);
    expect(answer.warned).toContain('BUSINESS_DEDUCTION_UNCERTAIN');
  });
});

describe('what is left out', () => {
  it.each([
    [
      'STATE_CREDITS_LEFT_OUT',
      'low earners',
      {
        calculation_version: '2026.2.0',
        filingStatus: 'hoh',
        homeStateSlug: 'CA',
        children: 1,
        people: [earning(25_000)],
      },
    ],
    [
      'STATE_CREDITS_LEFT_OUT',
      'families with children',
      { calculation_version: '2026.2.0', homeStateSlug: 'MA', children: 1, people: [earning(90_000)] },
    ],
    [
      'STATE_RULES_LEFT_OUT',
      'itemized deductions',
      { homeStateSlug: 'CA', itemizedDeductions: 30_000, people: [earning(150_000)] },
    ],
    [
      'STATE_RULES_LEFT_OUT',
      'other than children',
      { calculation_version: '2026.2.0', homeStateSlug: 'GA', otherDependents: 1, people: [earning(60_000)] },
    ],
    // 4,427 less 15.98% of the 1,110 above 23,890.
    ['OLDER_CHILDREN_LEFT_OUT', '$4,249.62', { filingStatus: 'hoh', otherDependents: 1, people: [earning(25_000)] }],
    ['CONTRIBUTIONS_OVER_CAP', 'New Jersey', { homeStateSlug: 'NJ', people: [earning(40_000, 30_000)] }],
    ['COMMUNITY_PROPERTY', 'half of', { filingStatus: 'separate', people: [earning(60_000)] }],
  ])('is warned of: %s, %s', async (code, words, household) => {
    expect(noteOf(await texans(household.people, household), code)).toContain(words);
  });

  it('brings a plain couple no warning', async () => {
    expect((await texans([earning(90_000), earning(60_000)], { homeStateSlug: 'CA' })).warned).toEqual([]);
  });
});

describe('what is taken for granted', () => {
  it.each([
    ['WORKING_AGE', [earning(12_000)], [{ age: 30, ...earning(12_000) }]],
    ['SPOUSE_AGE', [{ age: 70, ...earning(60_000) }, {}], [{ age: 70, ...earning(60_000) }, { age: 60 }]],
    ['NO_ESTIMATED_PAYMENTS', [{ selfEmploymentIncome: 60_000 }], [earning(60_000)]],
  ])('is said only where it matters: %s', async (code, matters, moot) => {
    expect((await texans(matters)).assumed).toContain(code);
    expect((await texans(moot)).assumed).not.toContain(code);
  });
});

describe('pay that is all imputed', () => {
  it('owes its tax in the estimate, as in a household', async () => {
    const job = { frequency: 'monthly', earnings: [{ kind: 'fringe', amount: 50_000, per: 'year' }] };
    const estimate = await askEstimate(job);
    const owed = { federalAnnual: 3820, socialSecurityAnnual: 3100, medicareAnnual: 725, netAnnual: -7645 };

    expect(estimate.result).toMatchObject({ ...owed, perPeriod: { federal: 318.33, net: -637.08 } });
    expect(noteOf(estimate, 'WITHHOLDING_EXCEEDS_PAY')).toContain('$7,645.00');
    expect((await texans([earning(job)])).result).toMatchObject(owed);
  });
});

describe('input', () => {
  it('takes the one state of work for home, says so, and gives inputs that repeat the answer', async () => {
    const job = { stateSlug: 'NY', workLocality: 'NYC', annualSalary: '$95,000' };
    const answer = await askHousehold({
      filingStatus: 'mfj',
      locality: 'Yonkers',
      people: JSON.stringify([earning(job)]),
    });

    expect(answer.inputs.homeStateSlug).toBe('new-york');
    expect(answer.text).toMatch(/lives in the state of work.*The spouse has no income/s);
    expect((await askHousehold(answer.inputs)).result).toEqual(answer.result);
  });

  it('lets a job repeat what the household says, but not contradict it', async () => {
    const asked = (homeStateSlug) =>
      texans(JSON.stringify([{ age: 67, ...earning({ annualSalary: 60_000, age: 67, homeStateSlug }) }]), {
        filingStatus: 'single',
      });

    expect((await asked('texas')).result.federalAnnual).toBe(4054);
    expect(await refusalOf(asked('ohio'))).toHaveProperty(['people[0].jobs[0].homeStateSlug']);
  });

  it.each([
    ['people', 'must have one person', { filingStatus: 'single', people: [earning(1000), earning(1000)] }],
    ['people', 'once for each spouse', { filingStatus: 'separate', people: [earning(1000), earning(1000)] }],
    ['people', 'must have some income', { people: [{ age: 40 }] }],
    ['spouseItemizes', "only when filingStatus is 'separate'", { filingStatus: 'married', spouseItemizes: true }],
    ['homeStateSlug', 'is required', { homeStateSlug: undefined }],
    ['homeStateSlug', 'Unknown state', { homeStateSlug: 'atlantis' }],
    [
      'people[0].jobs[1].stateSlug',
      'Unknown state',
      { people: [earning(1000, { annualSalary: 1000, stateSlug: 'atlantis' })] },
    ],
    [
      'people[0].jobs[0].workLocality',
      'Gotham',
      { people: [earning({ annualSalary: 1000, stateSlug: 'NY', workLocality: 'Gotham' })] },
    ],
    [
      'people[0].jobs[0].healthPretax',
      'more than the gross pay',
      { people: [earning({ annualSalary: 1000, healthPretax: 500 })] },
    ],
    [
      'people[0].jobs[0].events[0].date',
      'must be in 2026',
      {
        people: [earning({ annualSalary: 1000, events: [{ date: '2027-02-01', annualSalary: 2000 }] })],
        taxYear: 2026,
      },
    ],
    [
      'people[0].jobs[0].children',
      'move it to the top level',
      { people: [earning({ annualSalary: 1000, children: 2 })] },
    ],
    ['people[0].selfEmploymentIncome', 'cannot be negative', { people: [{ selfEmploymentIncome: -500 }] }],
  ])('is refused by naming %s: %s', async (field, words, household) => {
    expect((await refusalOf(texans([earning(1000)], household)))[field]).toContain(words);
  });

  it.each([
    ['people', { filingStatus: 'married', people: [earning(1000), earning(1000)] }],
    ['filingStatus', { filingStatus: 'separate' }],
    ['interestIncome', { interestIncome: 10 }],
    ['homeStateSlug', { people: [earning({ annualSalary: 1000, stateSlug: 'OK' })] }],
  ])('that a first release has no figures for is refused: %s', async (field, household) => {
    const refusal = await refusalOf(texans([earning(1000)], { ...household, calculation_version: '2026.1.0' }));

    expect(refusal[field]).toContain('release 2026.2.0 has them');
  });
});

describe('2027', () => {
  it('has its own top bracket for a separate return, and its own deduction for age', async () => {
    const { result } = await askHousehold({
      taxYear: 2027,
      filingStatus: 'separate',
      homeStateSlug: 'FL',
      people: [{ age: 70, ...earning(518_300) }],
    });

    // 106,645.25 up to 396,825, and 37% of the rest of 500,000.
    expect(result).toMatchObject({ taxableFederalAnnual: 500_000, federalAnnual: 144_820 });
  });
});
