import { describe, expect, it } from '@jest/globals';
import { Ledger } from '../../../engine/model/ledger.ts';
import { money } from '../../../engine/model/money.ts';
import { fixed } from '../../../engine/model/payday.ts';
import { Worksheet } from '../../../engine/model/worksheet.ts';
import {
  annualContributions,
  contributionsOnCheck,
  wagesTowardCap,
  warnOfHomeContributions,
} from '../../../engine/paycheck/contributions/contributions.ts';
import { wordNotes } from '../../../notes/note.ts';
import { payOf as itemsOf } from '../../support/pay.ts';
import { currentTables } from '../../support/releases.ts';

const { states } = currentTables;

const payOf = (gross, { retirement = 0, health = 0, hsa = 0 } = {}) =>
  itemsOf({ regular: gross, '401k': retirement, health, hsa });

const amountsById = (lines) => Object.fromEntries(lines.map(({ id, amount }) => [id, amount.toNumber()]));

const forYear = (state, pay, hoursPerWeek, sheet = new Worksheet()) =>
  amountsById(annualContributions(state, { pay, hoursPerWeek }, sheet));

function checkLines(
  state,
  { gross, deductions, wages = 0, ficaWages, withheld = {}, payDate = '2026-05-15', ...check },
) {
  const accounts = state.contributions.map((rule) => {
    const amount = withheld[rule.id] === undefined ? undefined : money(withheld[rule.id]);
    return [rule.id, { wages: wagesTowardCap(rule, money(wages), money(ficaWages ?? wages)), amount }];
  });
  const pay = payOf(gross, deductions);
  return contributionsOnCheck(
    state,
    { pay, frequency: 'biweekly', payday: fixed({ payDate, ytd: new Ledger(accounts) }), ...check },
    new Worksheet(),
  );
}

const stateOf = (id) => Object.values(states).find((state) => state.contributions?.some((rule) => rule.id === id));
const lineOnCheck = (id, check) => checkLines(stateOf(id), check).find((line) => line.id === id);

// On $40,000 with $4,000 of 401(k), $2,000 of health and $1,000 of HSA; and on $300,000 with none.
const YEARLY = {
  'alaska-unemployment': [170, 271],
  'california-sdi': [494, 3900],
  'colorado-famli': [176, 811.8],
  'connecticut-paid-leave': [185, 922.5],
  'delaware-paid-leave': [148, 738],
  'hawaii-tdi': [200, 390],
  'maine-paid-leave': [200, 922.5],
  'massachusetts-paid-leave': [184, 848.7],
  'minnesota-paid-leave': [176, 814],
  'new-jersey-unemployment': [153, 171.36],
  'new-jersey-workforce': [17, 19.04],
  'new-jersey-disability': [76, 325.09],
  'new-jersey-family-leave': [92, 393.53],
  'new-mexico-workers-compensation': [9, 9],
  'new-york-disability': [31.2, 31.2],
  'new-york-family-leave': [172.8, 411.91],
  'oregon-paid-leave': [222, 1107],
  'oregon-transit': [33, 300],
  'oregon-workers-benefit-fund': [18.72, 18.72],
  'pennsylvania-unemployment': [28, 210],
  'rhode-island-tdi': [363, 1100],
  'vermont-child-care': [36.3, 330],
  'washington-paid-leave': [322.86, 1489.21],
  'washington-cares': [232, 1740],
  // 2,080 hours at 0.0956.
  'washington-workers-compensation': [198.85, 198.85],
};

describe('a year of contributions', () => {
  it.each([
    ['follows the wage base of each', 0, payOf(40000, { retirement: 4000, health: 2000, hsa: 1000 })],
    ['stops at the cap of each', 1, payOf(300000)],
  ])('%s', (_rule, column, pay) => {
    const everywhere = Object.assign({}, ...Object.values(states).map((state) => forYear(state, pay)));

    expect(everywhere).toEqual(Object.fromEntries(Object.entries(YEARLY).map(([id, row]) => [id, row[column]])));
  });

  it("charges Oregon's hourly fee on the hours worked", () => {
    expect(forYear(states.oregon, payOf(20000), 25)['oregon-workers-benefit-fund']).toBe(11.7);
  });

  it.each([
    ['alaska', { retirement: 1000 }, []],
    ['alaska', { hsa: 1000 }, ['Assumed: HSA contribution taxed.']],
    [
      'alaska',
      { health: 1000, hsa: 1000 },
      ['Assumed: Health and other section 125 benefits exempt, HSA contribution taxed.'],
    ],
    ['washington', {}, ["workers' compensation is figured at the least"]],
  ])('in %s with deductions of %j warns of %j', (slug, deductions, doubts) => {
    const sheet = new Worksheet();

    forYear(states[slug], payOf(50000, deductions), undefined, sheet);

    expect(wordNotes(sheet.warnings()).map(({ message }) => message)).toEqual(doubts.map(expect.stringContaining));
  });
});

it.each([
  ['oregon', 'washington', [expect.stringMatching(/transit tax is left out.*0\.1%/)]],
  ['oregon', 'oregon', []],
  ['california', 'oregon', []],
])('a resident of %s who works in %s is warned only of what follows residents', (home, work, messages) => {
  const sheet = new Worksheet();

  warnOfHomeContributions(states[work], states[home], fixed({ payDate: '2026-05-15' }), sheet);

  expect(wordNotes(sheet.warnings()).map(({ message }) => message)).toEqual(messages);
});

describe('a rate that changes on 1 July', () => {
  const [sdi] = states.california.contributions;
  const state = {
    ...states.california,
    contributions: [
      { ...sdi, rate: 0.01, evidence: { ...sdi.evidence, to: '2026-06-30' } },
      { ...sdi, rate: 0.02, evidence: { ...sdi.evidence, from: '2026-07-01' } },
    ],
  };

  it('is weighted by days over a year', () => {
    // $100 a day: 181 days at 1% and 184 at 2%.
    expect(forYear(state, payOf(36500))).toEqual({ 'california-sdi': 549 });
  });

  it.each([
    ['2026-06-30', 10],
    ['2026-07-01', 20],
  ])('is chosen by the pay date on a check of %s', (payDate, amount) => {
    expect(amountsById(checkLines(state, { gross: 1000, payDate }))).toEqual({ 'california-sdi': amount });
  });
});

describe('one check', () => {
  const withheld = (id, amount) => ({ withheld: { [id]: amount } });

  it.each([
    ['california-sdi', 'taxes an HSA', { gross: 3000, deductions: { hsa: 100 } }, 39],
    ['new-york-disability', 'takes its rate from a small check', { gross: 100, frequency: 'weekly' }, 0.5],
    ['new-york-disability', 'stops at two weeks of its maximum', { gross: 3000, wages: 90000 }, 1.2],
    ['new-york-disability', 'stops at a month of it', { gross: 6000, frequency: 'monthly' }, 2.6],
    ['new-york-disability', 'stops for the year', { gross: 3000, ...withheld('new-york-disability', 31.2) }, 0],
    ['hawaii-tdi', 'stops at half a month of its maximum', { gross: 5000, frequency: 'semimonthly' }, 16.25],
    // 94,000 x 0.432% is 406.08.
    ['new-york-family-leave', 'stops at its dollar maximum', { gross: 3000, wages: 94000 }, 5.83],
    ['new-jersey-unemployment', 'stops at its wage cap', { gross: 3000, wages: 44000 }, 3.06],
    ['new-jersey-unemployment', 'takes nothing past it', { gross: 3000, wages: 50000 }, 0],
    ['connecticut-paid-leave', 'counts earlier FICA wages', { gross: 3000, wages: 190000, ficaWages: 183500 }, 5],
    ['colorado-famli', 'counts earlier gross pay', { gross: 3000, wages: 190000, ficaWages: 183500 }, 0],
    [
      'rhode-island-tdi',
      'trusts what was withheld over gross pay',
      { gross: 3000, wages: 101000, ...withheld('rhode-island-tdi', 1000) },
      33,
    ],
    ['oregon-workers-benefit-fund', 'uses the hours worked', { gross: 1000, hours: 50 }, 0.45],
    ['oregon-workers-benefit-fund', 'assumes full time', { gross: 5000, frequency: 'monthly' }, 1.56],
    ['oregon-workers-benefit-fund', 'spares a bonus', { gross: 5000, hours: 0 }, 0],
  ])('%s %s', (id, _rule, check, amount) => {
    expect(lineOnCheck(id, check).amount.toNumber()).toBe(amount);
  });

  it('takes exactly what is left on reaching a cap', () => {
    const id = 'new-jersey-unemployment';

    const { wageBase, amount } = lineOnCheck(id, { gross: 3000, wages: 44000, ...withheld(id, 168.35) });

    expect([wageBase.toNumber(), amount.toNumber()]).toEqual([800, 3.01]);
  });

  it('makes good the rounding of earlier checks when it lands on a cap', () => {
    // Eleven checks of 124.10, against a maximum of 1,489.21.
    const id = 'washington-paid-leave';
    const december = { gross: 15375, frequency: 'monthly', wages: 169125, ...withheld(id, 1365.1) };

    expect(lineOnCheck(id, december).amount.toNumber()).toBe(124.11);
  });

  it.each([
    ['weekly', '2026-03-20', '2026-03-27'],
    ['biweekly', '2026-12-04', '2026-12-18'],
    ['semimonthly', '2026-06-15', '2026-06-30'],
    ['monthly', '2026-08-31', '2026-09-30'],
  ])("pays New Mexico's quarterly fee from the last %s check of a quarter", (frequency, ...payDates) => {
    const fees = payDates.map(
      (payDate) => lineOnCheck('new-mexico-workers-compensation', { gross: 2000, frequency, payDate }).amount,
    );

    expect(fees.map(Number)).toEqual([0, 2.25]);
  });
});
