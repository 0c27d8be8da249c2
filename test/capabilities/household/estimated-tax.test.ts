// Each expected value is worked out apart from the engine. Interest is 6% through June 2026, and 7% after.
import { describe, expect, test } from '@jest/globals';
import { noteOf } from '../../support/ask.ts';
import { askReturn, person } from './return-for.ts';

/** The tax is 5,343.83 on income and 11,303.64 on self-employment. */
const freelancer = person(0, { self_employment: 80_000 });
const lastYear = { tax: 8000, agi: 60_000 };
const paid = (amount, ...dates) => dates.map((date) => ({ date, amount }));
const estimatedTax = async (...given) => (await askReturn(...given)).result.estimatedTax;

describe('the safe harbor', () => {
  test.each([
    ["90% of this year's tax", {}, 14_982.72, 'this-year'],
    ["last year's tax, if less", { lastYear }, 8000, 'last-year'],
    ['110% of it after a high income', { lastYear: { tax: 8000, agi: 150_001 } }, 8800, 'last-year'],
    [
      'from half that income on a separate return',
      { filingStatus: 'separate', lastYear: { tax: 8000, agi: 75_001 } },
      8800,
      'last-year',
    ],
    ['nothing after a year with no tax', { lastYear: { tax: 0, agi: 9000 } }, 0, 'last-year'],
  ])('is %s', async (_, more, required, basis) => {
    expect(await estimatedTax(freelancer, more)).toMatchObject({ required, basis });
  });

  test('needs no payment if withholding leaves under 1,000', async () => {
    // The tax on a pension of 26,000 is 990.
    const answer = await estimatedTax(person(0, { pension: 26_000 }));

    expect(answer).toMatchObject({ required: 0, basis: 'small-balance', penalty: 0 });
  });

  test("says that last year's tax may be less, when it was not given", async () => {
    expect(noteOf(await askReturn(freelancer), 'LAST_YEAR_UNKNOWN')).toContain('lastYear');
  });
});

describe('installments and the penalty', () => {
  test('a freelancer who is up to date sends the last installment on 15 January', async () => {
    const estimatedPayments = paid(2000, '2026-04-15', '2026-06-15', '2026-09-15');
    const { result, text } = await askReturn(freelancer, { lastYear, estimatedPayments });

    // 2,000 at 7% for 90 days.
    expect(result.estimatedTax).toMatchObject({ penalty: 34.52, penaltyIfCaughtUp: 0 });
    expect(result.estimatedTax.installments.slice(2)).toEqual([
      { due: '2026-09-15', required: 2000, paid: 2000, toPay: 0 },
      { due: '2027-01-15', required: 2000, paid: 0, toPay: 2000 },
    ]);
    expect(result.settlement.federal).toMatchObject({ estimatedPayments: 6000, balanceDue: 10_647.47 });
    expect(text).toContain('Still to pay: $2,000.00. Sent on 2027-01-15, it leaves no penalty');
  });

  test('with nothing paid, each installment runs to 15 April', async () => {
    // At 6% for 76 and 15 days, and at 7% for 289, 289, 212 and 90. Catching up saves 90 days on 8,000.
    expect(await estimatedTax(freelancer, { lastYear })).toMatchObject({ penalty: 367.45, penaltyIfCaughtUp: 229.37 });
  });

  test('a late payment goes to the oldest installment, and does not undo its penalty', async () => {
    const { penalty, installments } = await estimatedTax(freelancer, {
      lastYear,
      estimatedPayments: paid(8000, '2026-09-15'),
    });

    // At 6% for 76 and 15 days, and at 7% for 77 days each.
    expect(penalty).toBe(88.99);
    expect(installments.map(({ toPay }) => toPay)).toEqual([0, 0, 0, 0]);
  });

  test('withholding counts as paid evenly', async () => {
    const income = [...freelancer.income, { kind: 'ira_distribution', amount: 5000, withheld: { federal: 4000 } }];
    const { penalty, installments } = await estimatedTax({ income }, { lastYear });

    expect(installments.map(({ paid, toPay }) => [paid, toPay])).toEqual(Array(4).fill([1000, 1000]));
    expect(penalty).toBe(183.73);
  });

  test("2027's last installment is on 18 January, and its interest rate is not yet known", async () => {
    const answer = await askReturn(freelancer, { taxYear: 2027 });

    expect(answer.result.estimatedTax.installments.at(-1).due).toBe('2028-01-18');
    expect(noteOf(answer, 'CARRIED_FORWARD_FIGURES')).toMatch(/interest rates on underpayments/i);
  });

  test("a state's payment is not the federal return's", async () => {
    const estimatedPayments = [{ date: '2026-04-15', amount: 8000, stateSlug: 'Illinois' }];
    const { result } = await askReturn(freelancer, { homeStateSlug: 'illinois', lastYear, estimatedPayments });

    expect([result.estimatedTax.penalty, result.settlement.state.estimatedPayments]).toEqual([367.45, 8000]);
  });
});
