import { describe, expect, test } from '@jest/globals';
import { check as checkOnFullLists } from './full-lists.ts';
import { check, localAmounts, warning } from './local-lines.ts';

const bonus = (amount, method = 'flat') => ({ bonus: { amount, method, retirement: false } });
const filed = (stateCertificate) => ({ stateCertificate });
const JULY = { payDate: '2026-07-10' };
const THREE_THOUSAND = { grossPerPeriod: 3000 };

describe('the local tax on a check', () => {
  test.each([
    ['PA', 'Philadelphia', { pretax401kPct: 0.06, healthPretax: 100 }, [74.8]],
    ['PA', 'Philadelphia', { pretax401kPct: 0.06, ...JULY }, [74.7]],
    ['PA', 'Philadelphia', { payDate: '2026-07-01', periodEnd: '2026-06-27' }, [74.7]],
    ['PA', 'Philadelphia', bonus(1000), [112.2]],
    ['PA', 'Pittsburgh', { frequency: 'semimonthly' }, [60, 2.16]], // 52 ÷ 24 is rounded down
    ['PA', 'Pittsburgh', { grossPerPeriod: 400 }, [12, 0]],
    ['PA', 'Pittsburgh', { grossPerPeriod: 400, ytd: { gross: 12_000 } }, [12, 2]],
    ['PA', 'Pittsburgh', { grossPerPeriod: undefined, ...bonus(20_000) }, [600, 0]],
    // 30.12 + 4.15% of (2,000 − 192.30 − 962) is 65.22.
    ['NY', 'NYC', bonus(1000), [107.72]],
    ['NY', 'NYC', bonus(1000, 'aggregate'), [107.24]], // 86 + 4.25% of 499.70
    ['NY', 'NYC', filed({ allowances: 5, cityAllowances: 0, cityExtraWithholding: 10 }), [75.22]],
    ['NY', 'NYC', filed({ exempt: true }), [0]],
    ['NY', 'Yonkers', { grossPerPeriod: undefined, ...bonus(10_000) }, [195.98]], // 1.95975%
    ['MD', 'Montgomery', filed({ allowances: 1 }), [55.88]], // 3.2% of 2,000 − 130.76 − 123.08
    ['MD', 'Montgomery', { grossPerPeriod: 190 }, [0]], // under the state's wage floor
    ['MD', 'Montgomery', { ...filed({ exempt: true }), ...bonus(1000) }, [0]],
    // 2,869.24 × 26 is 74,600.24.
    ['MD', 'Anne Arundel', THREE_THOUSAND, [79.74]],
    ['MD', 'Anne Arundel', { ...THREE_THOUSAND, filingStatus: 'hoh' }, [77.47]],
    ['MD', 'Anne Arundel', { ...THREE_THOUSAND, ...bonus(1000) }, [111.74]], // the top rate on the bonus
    ['MD', 'Frederick', THREE_THOUSAND, [84.93]],
    ['MD', undefined, {}, []],
    ['MD', undefined, filed({ filed: false }), [57.62]], // 3.3% of 1,746.16
    ['IN', 'Boone', { payDate: '2026-09-30' }, [34]],
    ['IN', 'Boone', { payDate: '2026-10-01' }, [34.2]],
    ['IN', 'Marion', { ...bonus(1000), ...filed({ countyExtraWithholding: 5 }) }, [65.6]],
    ['OH', ['Bexley', '2501'], { pretax401kPct: 0.1, ...filed({ allowances: 2 }) }, [50, 13.13]], // 0.75% of 1,750
    ['OH', 'Westerville CSD', filed({ allowances: 2 }), [15]],
    ['OH', 'Cleveland', { workLocality: 'Dublin' }, [40]],
    ['MI', 'Detroit', { workLocality: 'Flint' }, [10, 38]],
    ['KY', 'Covington', { ytd: { gross: 184_000 } }, [12.25, 3.5]], // 2.45% and Kenton County's 0.6997% of the last 500
    ['CO', 'Denver', { frequency: 'monthly' }, [5.75]],
    ['CO', 'Denver', {}, [2.65]], // 69 ÷ 26
    ['WV', 'Charleston', {}, [6]],
    ['OR', 'Portland', { grossPerPeriod: 10_000 }, [23.08, 34.62]], // 1% and 1.5% of 60,000 ÷ 26
    ['OR', 'Portland', { grossPerPeriod: 5000, ...bonus(80_000) }, [100, 150]], // the year comes to 210,000
    ['OR', 'Eugene', { frequency: 'weekly', grossPerPeriod: 610 }, [2.68]],
    ['OR', 'Eugene', { frequency: 'weekly', grossPerPeriod: 610, ...JULY }, [0]],
  ])('in %s, living in %s, with %j is %j', (stateSlug, locality, input, amounts) => {
    expect(localAmounts(check({ stateSlug, locality, ...input }))).toEqual(amounts);
  });

  test.each([
    ['PA', 'NJ', { workLocality: 'Philadelphia' }, [68.6]],
    ['NJ', 'PA', { locality: 'Philadelphia' }, [74.8]],
    ['PA', 'DE', { locality: 'Wilmington', workLocality: 'Philadelphia' }, [68.6, 25]],
    ['NY', 'NJ', { workLocality: 'NYC' }, []],
    ['NY', 'CT', { workLocality: 'Yonkers' }, [10]],
    ['NJ', 'NY', { locality: 'NYC' }, [65.22]],
    ['NJ', 'NY', { locality: 'Yonkers', withholdHomeState: false }, []],
    ['DC', 'MD', { locality: 'Montgomery' }, [59.82]], // 3.2% of 1,869.24
    ['MD', 'DE', {}, [42.06]], // the special rate, 2.25% of 1,869.24
    ['MD', 'VA', { workLocality: 'Montgomery' }, []],
    ['IN', 'IL', { workLocality: 'Lake' }, [30]],
    ['IN', 'KY', { workLocality: 'Clark' }, [40]],
    ['KY', 'IN', { locality: 'Clark', workLocality: 'Louisville' }, [29, 40]],
    ['MI', 'OH', { locality: 'Toledo', workLocality: 'Detroit', ...filed({ allowances: 3 }) }, [24]],
  ])('working in %s, living in %s, with %j is %j', (stateSlug, homeStateSlug, input, amounts) => {
    expect(localAmounts(check({ stateSlug, homeStateSlug, ...input }))).toEqual(amounts);
  });

  test.each([
    [{ stateSlug: 'MD' }, 'LOCALITY_NOT_GIVEN', /county tax is missing/],
    [{ stateSlug: 'DC', homeStateSlug: 'MD' }, 'LOCALITY_NOT_GIVEN', /county tax is missing/],
    [{ stateSlug: 'PA', homeStateSlug: 'NJ' }, 'LOCALITY_NOT_GIVEN', /Local tax on work/],
    [{ stateSlug: 'MD', homeStateSlug: 'PA' }, 'LOCAL_TAX_NOT_WITHHELD', /York and Adams/],
    [
      { stateSlug: 'DE', homeStateSlug: 'MD', locality: 'Cecil', withholdHomeState: false },
      'LOCAL_TAX_NOT_WITHHELD',
      /home state's tax/,
    ],
    [{ stateSlug: 'OH', locality: 'Cleveland', workLocality: 'Dublin' }, 'LOCAL_TAX_NOT_WITHHELD', /^Cleveland/],
    [{ stateSlug: 'IN', homeStateSlug: 'KY', workLocality: 'Clark' }, 'LOCAL_EXEMPTIONS_LEFT_OUT', /no exemptions/],
  ])('with %j warns %s', (input, code, message) => {
    expect(warning(check(input), code)).toMatch(message);
  });

  test.each([
    [{ stateSlug: 'MD', locality: 'Cecil' }, 'PRINTED_TABLE_RATE', /withholds 2.75%/],
    [{ stateSlug: 'CO', locality: 'Denver' }, 'MONTHLY_FEE_SPREAD', /\$5.75 a month/],
  ])('with %j assumes %s', (input, code, message) => {
    expect(warning({ warnings: check(input).assumptions }, code)).toMatch(message);
  });

  test('refuses a place of work given as a home in another state', () => {
    const input = { stateSlug: 'PA', homeStateSlug: 'NJ', locality: 'Philadelphia' };

    expect(() => check(input)).toThrow(/in New Jersey\. There is one in Pennsylvania/);
  });
});

test.each([
  ['NJ', 'NY', 'NYC', 65.22],
  ['PA', 'MD', 'Montgomery', 59.82],
  ['NY', 'MD', 'Montgomery', 59.82],
  ['IL', 'IN', 'Lake', 30],
])(
  'a check that withholds for %s and for %s has the home tax of %s',
  async (stateSlug, homeStateSlug, locality, tax) => {
    const answer = await checkOnFullLists({ stateSlug, homeStateSlug, locality, workLocality: 'none' });

    expect(localAmounts(answer)).toEqual([tax]);
  },
);
