import { describe, expect, it } from '@jest/globals';
import { paycheckStub } from '../../capabilities/paycheck/stub.ts';
import { NO_SALARY, stub, warningCodes } from '../support/stub.ts';

const fullWeek = [{ hours: 40, rate: 20 }];
const worked = (...workweeks) => ({ ...NO_SALARY, workweeks });

describe('calculate_pay_stub', () => {
  it('summarizes the check, the forms assumed and the kind of answer', async () => {
    const { text } = await stub({ pretax401kPct: 0.06, healthPretax: 120, bonus: { amount: 1000 }, ytd: {} });
    expect(text.split('\n')).toEqual([
      'Pay stub for 2026-06-12 (biweekly), Texas (TX)',
      'Gross pay: $4,000.00',
      '  of which bonus: $1,000.00',
      '401(k) contribution: $180.00',
      'Health and other section 125 benefits: $120.00',
      'Federal income tax: $474.38',
      'Social Security: $240.56',
      'Medicare: $56.26',
      'Net pay: $2,928.80',
      // 1,000 less 22% and 7.65%.
      'Of that net pay, from the bonus or other supplemental pay: $703.50',
      'Form W-4: single',
      'Bonus method: flat',
      "This is a pay stub: what an employer withholds from this one check, which can differ from the year's tax.",
      expect.stringMatching(/^Assumptions: .*lives in the state of work.*the year's first check/),
      'Tax tables: 2026.3.0',
    ]);
  });

  it('says whether the state certificate was given or assumed', async () => {
    expect((await stub({ stateSlug: 'CA' })).text).toMatch(/^Assumptions: California's Form DE 4 has status single/m);
    const given = await stub({ stateSlug: 'CA', stateCertificate: { status: 'married' } });
    expect(given.text).toMatch(/^California certificate \(.*DE 4\): status married/m);
  });

  it('takes an hourly wage beside workweeks only if it repeats one of their rates', async () => {
    const hourly = { payType: 'hourly', frequency: 'weekly', workweeks: [[{ hours: 45, rate: 20 }]] };
    expect((await stub({ ...hourly, grossPerPeriod: 20 })).result.gross).toBe(950);
    await expect(stub({ ...hourly, grossPerPeriod: 25 })).rejects.toThrow('both give the regular pay');
  });

  it("shows the worksheet's steps on request", async () => {
    const { steps } = await stub({ explain: true });
    const amounts = steps.filter(({ section }) => section === 'Federal income tax').map(({ amount }) => amount);
    expect(amounts).toEqual([3000, 78_000, 8600, 69_400, 5800, 2530, 8330, 320.38, 320.38]);
  });

  it('answers its example in the shape that it advertises', async () => {
    const answer = await stub(paycheckStub.example);
    expect(answer).toMatchObject(paycheckStub.output().parse(answer));
    expect(answer).toMatchObject({ kind: 'pay_stub', inputs: { locality: 'new-york/new-york-city' } });
  });

  it('reads nested fields as models send them', async () => {
    const loose = await stub({
      stateSlug: 'New York',
      homeStateSlug: 'nj',
      grossPerPeriod: 0,
      bonus: { amount: '$5,000', method: 'Flat', retirement: null },
      w4: { allowances: '0', multipleJobs: false, dependentCredits: 0 },
      ytd: { gross: '183,000', hsa: null },
    });
    expect(loose.result).toMatchObject({ federal: 1100, socialSecurity: 93 });
    expect(loose.inputs).toMatchObject({ stateSlug: 'new-york', homeStateSlug: 'new-jersey', periodEnd: '2026-06-12' });
  });

  it.each([
    [{ payDate: null }, 'payDate', 'is required'],
    [{ payDate: '2026-02-30' }, 'payDate', 'a real date'],
    [{ periodEnd: '2025-06-01' }, 'periodEnd', 'within a year'],
    [NO_SALARY, 'grossPerPeriod', 'unless workweeks or bonus'],
    [{ grossPerPeriod: 0 }, 'grossPerPeriod', 'greater than 0'],
    [{ grossPerPeriod: 'lots' }, 'grossPerPeriod', 'a number of dollars'],
    [{ payType: null }, 'payType', 'required with grossPerPeriod'],
    [{ overtimeHoursPerWeek: 5 }, 'overtimeHoursPerWeek', "payType='hourly'"],
    [{ workweeks: [fullWeek] }, 'workweeks', 'both give the regular pay'],
    [{ ...worked(fullWeek), overtimeHoursPerWeek: 5 }, 'overtimeHoursPerWeek', 'cannot be used with workweeks'],
    [worked(fullWeek, fullWeek, fullWeek), 'workweeks', 'holds at most 2'],
    [worked(Array(5).fill(fullWeek[0])), 'workweeks', 'more than 168 hours in week 1'],
    [worked(...fullWeek), 'workweeks[0]', 'one for each week'],
    [{ ...NO_SALARY, bonus: { amount: -1 } }, 'bonus.amount', 'greater than 0'],
    [{ w4: { allowances: 2, dependentCredits: 2200 } }, 'w4.allowances', 'before 2020'],
    [{ w4: { extra: 20 } }, 'w4.extra', 'did you mean extraWithholding'],
    [{ roth401kPct: 6 }, 'roth401kPct', 'between 0 and 1'],
    [{ roth401kPct: 1 }, 'roth401kPct', '0.06 for 6%'],
    [{ ytd: { gross: -1 } }, 'ytd.gross', 'cannot be negative'],
    [{ stateSlug: 'CA', ytd: { contributions: { sdi: 5 } } }, 'ytd.contributions', 'its ids are california-sdi'],
    [{ homeStateSlug: 'atlantis' }, 'homeStateSlug', 'Unknown state'],
  ])('refuses %j', async (changes, field, words) => {
    await expect(stub(changes)).rejects.toMatchObject({ fields: [{ field, message: expect.stringContaining(words) }] });
  });

  it.each([
    [{ periodEnd: '2026-03-12' }, 'PERIOD_END_FAR'],
    [{ w4: { exempt: true, extraWithholding: 10 } }, 'W4_EXEMPT'],
    [{ w4: { dependentCredits: 2 } }, 'W4_CREDITS'],
    [{ filingStatus: 'hoh', w4: { allowances: 0 } }, 'W4_BEFORE_2020'],
    [{ ...NO_SALARY, bonus: { amount: 5000, method: 'aggregate' } }, 'BONUS_ALONE'],
    [worked(fullWeek), 'FEW_WORKWEEKS'],
    [{ ...worked(fullWeek, fullWeek), hoursPerWeek: 45 }, 'HOURS_IGNORED'],
    [{ ytd: { gross: 1000, ficaWages: 50_000 } }, 'YTD_MISMATCH'],
    [{ ytd: { socialSecurity: 3000 } }, 'YTD_MISMATCH'],
    [{ ytd: { gross: 50_000, socialSecurity: 6200 } }, 'YTD_MISMATCH'],
  ])('warns of %j', async (changes, code) => {
    expect(warningCodes(await stub(changes))).toEqual([code]);
  });
});
