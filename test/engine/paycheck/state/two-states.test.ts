import { describe, expect, test } from '@jest/globals';
import { dollars, money } from '../../../../engine/model/money.ts';
import { Worksheet } from '../../../../engine/model/worksheet.ts';
import { afterOffset } from '../../../../engine/paycheck/state/two-states.ts';
import { findState } from '../../../../engine/places/states.ts';
import { askStub } from '../../../support/ask.ts';
import { shipped } from '../../../support/releases.ts';

const { release } = await shipped.load(shipped.latestOf(2026).version);

describe('a check for someone who lives in one state and works in another', () => {
  const check = (stateSlug, inputs) => askStub({ stateSlug, grossPerPeriod: 4000, ...inputs });
  const stateTaxes = ({ lines }) => lines.filter(({ category }) => category === 'state').map(({ amount }) => amount);
  const alone = async (state, inputs) => (await check(state, inputs)).result.state;

  test.each([
    ['CA', 'CO', (home, work) => home - work],
    ['CT', 'OR', () => 0],
    ['PA', 'NY', () => 0],
    ['VA', 'NC', (home) => home],
    ['WI', 'MN', () => 0],
  ])('a resident of %s working in %s', async (home, work, forHome) => {
    const [first, second] = stateTaxes(await check(work, { homeStateSlug: home }));
    expect(first).toBe(await alone(work));
    expect(second).toBeCloseTo(forHome(await alone(home), first), 2);
  });

  // From 22 CCR 4320-1, Conn. Agencies Regs. 12-705(a)-2 and Kansas's KW-100, which give each state's own amount.
  test.each([
    ['CA', 'ME', 3.4, 2.5, 0.9],
    ['CA', 'NY', 3.4, 6.8, 0],
    ['CT', 'RI', 160, 100, 60],
    ['CT', 'MA', 200, 200, 0],
    ['KS', 'MO', 250, 130, 120],
  ])('%s, for work in %s, offsets %d by %d to %d', (home, work, own, other, withheld) => {
    const taxOf = (abbr, tax) => ({
      state: findState(release, abbr),
      result: { formulaTax: money(tax), tax: money(tax) },
    });
    expect(dollars(afterOffset(taxOf(home, own), taxOf(work, other), new Worksheet()).result.tax)).toBe(withheld);
  });

  test('the home state withholds in full where the work state has no tax, unless the employer does not', async () => {
    expect(await alone('WA', { homeStateSlug: 'OR' })).toBe(await alone('OR'));
    expect(await alone('WA', { homeStateSlug: 'OR', withholdHomeState: false })).toBe(0);
    expect(await alone('TX', { homeStateSlug: 'AR' })).toBe(0);
    expect(await alone('TX', { homeStateSlug: 'AR', withholdHomeState: true })).toBe(await alone('AR'));
  });

  test('a certificate for the home state means that the employer withholds for it', async () => {
    const home = { homeStateSlug: 'AR', homeStateCertificate: { extraWithholding: 20 } };
    expect(await alone('TX', home)).toBe(await alone('AR', { stateCertificate: { extraWithholding: 20 } }));
  });

  test("an assumption or an error about the home state's certificate names that input", async () => {
    const { assumptions } = await check('CO', { homeStateSlug: 'CA' });
    expect(assumptions.map(({ message }) => message).join()).toMatch(
      /California's Form DE 4 .*\(homeStateCertificate\)/,
    );
    await expect(check('CO', { homeStateSlug: 'CA', homeStateCertificate: { allowances: -1 } })).rejects.toMatchObject({
      fields: [{ field: 'homeStateCertificate.allowances' }],
    });
  });

  test('an input that changes nothing is reported', async () => {
    expect((await check('NJ', { homeStateSlug: 'PA', withholdHomeState: false })).warned).toContain(
      'HOME_STATE_WITHHELD',
    );
    expect((await check('TX', { employerStateSlug: 'CA' })).assumed).toContain('NO_CONVENIENCE_RULE');
  });

  test("New York withholds on a remote worker's pay, and contributions stay with the work", async () => {
    const remote = await check('NJ', { employerStateSlug: 'NY' });
    expect(stateTaxes(remote)).toEqual([await alone('NY'), 0]);
    expect(remote.result.statePayroll).toBe((await check('NJ')).result.statePayroll);
    expect(await alone('TX', { employerStateSlug: 'CA' })).toBe(0);
  });
});
