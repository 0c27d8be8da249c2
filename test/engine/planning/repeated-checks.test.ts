// A year pays a check again while nothing that its rules asked about has changed. That must never show in an answer.
import { describe, expect, test } from '@jest/globals';
import { readJobYear } from '../../../capabilities/input/read-year.ts';
import { Ledger } from '../../../engine/model/ledger.ts';
import { min, money } from '../../../engine/model/money.ts';
import { DEDUCTION_KINDS } from '../../../engine/model/pay-items.ts';
import { Payday } from '../../../engine/model/payday.ts';
import { Worksheet } from '../../../engine/model/worksheet.ts';
import { yearOfChecks } from '../../../engine/planning/year/checks.ts';
import { dice } from '../../released/dice.ts';
import { ask } from '../../support/ask.ts';
import { JOB_DEFAULTS } from '../../support/job-defaults.ts';
import { currentTables } from '../../support/releases.ts';

const STATES = Object.keys(currentTables.states);

/** Every state, and places whose tax has a cap, a threshold or a fee. */
const WORKPLACES = [
  ...STATES.map((stateSlug) => ({ stateSlug })),
  { stateSlug: 'new-york', locality: 'NYC' },
  { stateSlug: 'pennsylvania', locality: 'Philadelphia' },
  { stateSlug: 'pennsylvania', locality: 'Pittsburgh' },
  { stateSlug: 'kentucky', locality: 'Covington' },
  { stateSlug: 'colorado', locality: 'Denver' },
  { stateSlug: 'oregon', locality: 'Portland' },
  { stateSlug: 'maryland', locality: 'Frederick County' },
];

/** Most of these jobs reach a cap or a limit during the year. One that is paid biweekly has 27 checks. */
function jobAt(workplace) {
  const { pick, some, dollars, whole } = dice(JSON.stringify(workplace));
  const frequency = pick(['biweekly', 'biweekly', 'semimonthly', 'monthly']);
  return {
    ...workplace,
    frequency,
    payDate: frequency === 'biweekly' ? '2026-01-01' : '2026-01-15',
    annualSalary: dollars(90_000, 500_000),
    filingStatus: pick(['single', 'married', 'hoh']),
    ...some(0.5, {
      age: pick([40, 55, 61]),
      pretax401kPct: whole(5, 20) / 100,
      hsaPretax: dollars(100, 600),
      deductions: [{ kind: pick(DEDUCTION_KINDS), amount: dollars(100, 400) }],
    }),
    hsaCoverage: pick(['self', 'family']),
    ...some(0.25, {
      earnings: [{ kind: pick(['commission', 'rsu', 'tips']), amount: dollars(5000, 1_500_000), per: 'year' }],
      garnishments: [{ kind: pick(['creditor', 'child_support']), amount: dollars(100, 900) }],
      ...(!workplace.locality && { homeStateSlug: pick(STATES) }),
    }),
  };
}

test.each(WORKPLACES.map((each) => [each.locality ?? each.stateSlug, jobAt(each)]))(
  'a year in %s is the chain of its single stubs',
  async (_, job) => {
    const year = await ask('paycheck.year', job);

    const chain = [];
    let ytd = {};
    for (const { payDate } of year.result.checks) {
      const stub = await ask('paycheck.stub', { ...job, payDate, ytd });
      chain.push({ payDate, ...stub.result });
      ({ ytd } = stub);
    }

    expect(year.result.checks).toEqual(chain);
    expect({ ...year.ytd, history: undefined }).toEqual({ ...ytd, history: undefined });
  },
);

test('a steady job is figured again only when it reaches a cap', () => {
  const job = { stateSlug: 'texas', filingStatus: 'single', frequency: 'monthly', payDate: '2026-01-15' };
  const input = readJobYear({ ...JOB_DEFAULTS, ...job, annualSalary: 198_000 });

  const { checks } = yearOfChecks(currentTables, { ...input, payDate: job.payDate }, new Worksheet());

  // Eleven checks of $16,500 stay under the wage base of $184,500, and the twelfth passes it.
  const figuredOn = checks.filter(({ pay }, index) => pay !== checks[index - 1]?.pay).map(({ input }) => input.payDate);
  expect(figuredOn).toEqual(['2026-01-15', '2026-12-15']);
});

describe('a payday', () => {
  const facts = (payDate, gross) => ({
    payDate,
    periodEnd: payDate,
    ytd: new Ledger([['gross', { amount: money(gross) }]]),
  });

  test.each([
    ['an amount', ({ ytd }) => min(ytd.amount('gross'), 100), true],
    ['a list of plain objects', ({ ytd }) => [{ isPaid: ytd.earned.gt(0), upTo: money(1.5) }], true],
    ['the pay date', ({ payDate }) => payDate, false],
    ['an amount inside an object', ({ ytd }) => ({ soFar: [ytd.earned] }), false],
    ['an object that gains a field', ({ ytd }) => (ytd.earned.gt(500) ? { isHigh: true } : {}), false],
    ['the ledger itself, whose fields cannot be compared', ({ ytd }) => ytd, false],
  ])('that was asked for %s tells whether a later one is alike', (_, question, isAlike) => {
    const payday = new Payday(facts('2026-01-15', 500));
    payday.ask(question);

    expect(payday.answersAlike(facts('2026-02-15', 1000))).toBe(isAlike);
  });

  test('refuses a question inside another, which would read the wrong payday when it is put again', () => {
    const payday = new Payday(facts('2026-01-15', 500));

    expect(() => payday.ask(() => payday.ask(({ payDate }) => payDate))).toThrow('cannot ask another');
  });
});
