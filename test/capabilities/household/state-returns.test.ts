// What the reference returns do not reach. Each amount was worked out from the state's rule, apart from the engine.
import { describe, expect, it } from '@jest/globals';
import { noteOf } from '../../support/ask.ts';
import { askEstimate, askHousehold, earning } from './ask-household.ts';

const items = (amounts) => Object.entries(amounts).map(([kind, amount]) => ({ kind, amount }));
const single = (homeStateSlug, person, more) =>
  askHousehold({ filingStatus: 'single', homeStateSlug, people: [person], ...more });
/** On 20,000 with two children, the federal earned income credit is its largest, 7,316. */
const parent = (homeStateSlug, job = {}, more = {}) =>
  single(
    homeStateSlug,
    { jobs: [{ annualSalary: 20_000, frequency: 'monthly', ...job }] },
    { filingStatus: 'hoh', dependents: [{ age: 13 }, { age: 15 }], ...more },
  );

describe("a state's refundable credits", () => {
  it('count in net income and in the refund', async () => {
    const { result } = await parent('illinois');
    const { withheld, liability, refund } = result.settlement.state;

    expect(result.stateRefundableCreditsAnnual).toBe(1463.2);
    expect(refund).toBeCloseTo(withheld + 1463.2 - liability, 2);
    expect(result.netAnnual).toBeCloseTo(20_000 - result.totalTaxAnnual + result.refundableCreditsAnnual + 1463.2, 2);
  });

  it('are paid by the home state alone', async () => {
    expect((await parent('texas', { stateSlug: 'illinois' })).result.stateRefundableCreditsAnnual).toBe(0);
    expect((await parent('illinois', { stateSlug: 'missouri' })).result.stateRefundableCreditsAnnual).toBe(1463.2);
  });

  it("are not lost where another state's tax cancels the home state's", async () => {
    // 17% of 7,316.
    expect((await parent('kansas', { stateSlug: 'missouri' })).result.stateRefundableCreditsAnnual).toBe(1243.72);
  });

  it('are shared by days after a move', async () => {
    const events = [{ date: '2026-07-01', stateSlug: 'indiana', homeStateSlug: 'indiana' }];
    const { result } = await parent('illinois', { payDate: '2026-01-15', events });

    // 20% for 181 days, and 10% for 184.
    expect(result.settlement.states.map(({ refundableCredits }) => refundableCredits)).toEqual([368.81, 725.59]);
  });

  it("are not paid to someone else's dependent", async () => {
    const paid = async (claimedAsDependent) =>
      (await single('idaho', { claimedAsDependent, ...earning(9000) })).result.stateRefundableCreditsAnnual;

    expect([await paid(false), await paid(true)]).toEqual([155, 0]);
  });

  it("include Washington's, which has no tax on wages", async () => {
    const { result, text } = await parent('washington');

    expect(result.settlement.state).toMatchObject({ liability: 0, refund: 1020 });
    expect(text).toContain('Washington: $0.00 withheld and $1,020.00 in refundable credits');
  });

  it("include Rhode Island's child credit from 2027", async () => {
    const paid = async (taxYear) =>
      (await parent('rhode-island', { annualSalary: 90_000 }, { taxYear })).result.stateRefundableCreditsAnnual;

    // Two of 330, less one step of 20%.
    expect([await paid(2026), await paid(2027)]).toEqual([0, 528]);
  });

  it("include a city's, beside an estimate's take-home pay", async () => {
    const { result, text } = await askEstimate({ stateSlug: 'new-york', locality: 'NYC', annualSalary: 58_000 });

    // 63, and 0.171% of 12,000, and 0.228% of the other 38,000.
    expect(result.localRefundableCreditsAnnual).toBe(170.16);
    expect(result.netAnnual).toBeCloseTo(58_000 - result.totalTaxAnnual, 2);
    expect(text).toContain('Local refundable credits (annual, not in net pay): $170.16');
  });
});

describe('a nonresident', () => {
  it('owes no tax on gains, and gets no subtraction for them', async () => {
    const owed = async (stateSlug, income) => {
      const jobs = [{ annualSalary: 100_000, frequency: 'monthly', stateSlug }];
      return (await single('texas', { jobs, income: items(income) })).result.stateAnnual;
    };

    // 5% of 100,000, less 2,000 and half of 4,400.
    expect(await owed('massachusetts', { short_term_gain: 100_000 })).toBe(4790);
    expect(await owed('pennsylvania', { pension: 50_000, unemployment: 5000 })).toBe(3070);
  });

  it('has a share of the tax that ignores exempt benefits', async () => {
    const worker = { age: 64, jobs: [{ annualSalary: 60_000, frequency: 'monthly', stateSlug: 'new-york' }] };
    const withBenefits = await single('texas', { ...worker, income: items({ social_security: 20_000 }) });

    expect(withBenefits.result.stateAnnual).toBe((await single('texas', worker)).result.stateAnnual);
  });
});

describe("a state's return, line by line", () => {
  it.each(['illinois', 'delaware', 'kentucky', 'new-york'])('adds up in %s', async (homeStateSlug) => {
    const people = [
      { age: 66, ...earning(50_000), income: items({ pension: 9000, social_security: 12_000 }) },
      { age: 45, ...earning(30_000) },
    ];
    const household = { filingStatus: 'married', homeStateSlug, people, dependents: [{ age: 3 }], explain: true };
    const { returns, result } = await askHousehold(household);
    const { lines } = returns.find(({ jurisdiction }) => jurisdiction === homeStateSlug);
    const at = (id) => lines.findIndex((line) => line.id === id);
    const added = (from, to) => lines.slice(at(from), at(to)).reduce((total, { amount }) => total + amount, 0);

    expect(added('income', 'adjusted-gross-income')).toBeCloseTo(lines[at('adjusted-gross-income')].amount, 1);
    expect(added('adjusted-gross-income', 'taxable-income')).toBeCloseTo(lines[at('taxable-income')].amount, 1);
    expect(added('tax', 'total-tax')).toBeCloseTo(result.stateAnnual, 1);
    expect(lines.at(-1).amount).toBe(result.settlement.state.refund + result.settlement.state.balanceDue);
  });
});

describe('what an answer says', () => {
  it.each([
    ['STATE_CREDIT_NEEDS_FACTS', 'rent or property tax', () => parent('maine')],
    ['CHILD_AGES_ASSUMED', 'save $500.00 more', () => single('georgia', earning(80_000), { children: 2 })],
    ['STATE_RULES_NEED_AGE', 'Georgia', () => single('georgia', { income: items({ pension: 60_000 }) })],
    ['DOUBTFUL_FIGURE', 'general knowledge', () => single('ohio', { selfEmploymentIncome: 90_000 })],
    [
      'STATE_CREDITS_NOT_IN_RELEASE',
      'Idaho',
      () => single('idaho', earning(80_000), { calculation_version: '2026.2.0' }),
    ],
  ])('has %s', async (code, words, ask) => {
    expect(noteOf(await ask(), code)).toContain(words);
  });

  it('names no credit for rent to a household that earns too much for it', async () => {
    expect(noteOf(await single('maine', earning(150_000)), 'STATE_CREDIT_NEEDS_FACTS')).toBeUndefined();
  });
});

describe('a separate return in a community property state', () => {
  const separate = (homeStateSlug, salary, more) =>
    single(homeStateSlug, earning(salary), { filingStatus: 'separate', ...more });

  it("has half of both spouses' earnings and withholding, and the filer's own payroll tax", async () => {
    const spouseIncome = { amount: 40_000, withheld: { federal: 2600, state: 700 } };
    const split = await separate('california', 120_000, { spouseIncome });
    const [{ result: half }, { result: own }] = [
      await separate('california', 80_000),
      await separate('california', 120_000),
    ];
    const { federal, state } = split.result.settlement;

    expect(split.result).toMatchObject({
      grossAnnual: 120_000,
      adjustedGrossAnnual: 80_000,
      federalAnnual: half.federalAnnual,
      stateAnnual: half.stateAnnual,
      socialSecurityAnnual: own.socialSecurityAnnual,
    });
    expect(federal.withheld).toBeCloseTo((own.settlement.federal.withheld + 2600) / 2, 1);
    expect(state.withheld).toBeCloseTo((own.settlement.state.withheld + 700) / 2, 1);
    expect(split.warned).not.toContain('COMMUNITY_PROPERTY');
  });

  it('takes a spouse who earned nothing at their word, and says so', async () => {
    const answer = await separate('texas', 100_000, { spouseIncome: { amount: 0 } });

    expect(answer.result.adjustedGrossAnnual).toBe(50_000);
    expect(noteOf(answer, 'COMMUNITY_PROPERTY')).toContain('given as 0');
  });

  it('is not split in any other state', async () => {
    const answer = await separate('florida', 100_000, { spouseIncome: { amount: 20_000 } });

    expect(answer.result.adjustedGrossAnnual).toBe(100_000);
    expect(answer.warned).toContain('SPOUSE_INCOME_NOT_SPLIT');
  });
});
