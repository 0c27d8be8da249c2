import { describe, expect, test } from '@jest/globals';
import { wordNotes } from '../../../notes/note.ts';
import { localAmounts, localLines, warning, year, yearWithShortLists } from './local-lines.ts';

/** Of $60,000, these leave $57,000 of Medicare wages and $51,000 of federal wages. */
const PRETAX = { pretax401kPct: 0.1, healthPretax: 2000, hsaPretax: 1000 };

describe("a year's local tax", () => {
  test.each([
    // Taxable 52,000: 369.36 + 489.06 + 954.75 + 77.52.
    ['NY', 'NYC', {}, [1890.69]],
    // Taxable 83,950: 664.848 + 880.308 + 1,487.5005.
    ['NY', 'NYC', { filingStatus: 'married', grossPerPeriod: 100_000 }, [3032.66]],
    ['NY', 'Yonkers', {}, [442.7]], // 16.75% of 2,643
    ['NY', 'none', { workLocality: 'Yonkers', grossPerPeriod: 25_000 }, [120]], // 0.5% of 24,000
    ['NY', 'NYC', { workLocality: 'Yonkers' }, [300, 1890.69]],
    ['MD', 'Montgomery County', {}, [1708.8]], // 3.2% of 53,400
    ['MD', 'Anne Arundel', {}, [1449.96]], // 2.7% of 50,000 + 2.94% of 3,400
    ['MD', 'Frederick', { grossPerPeriod: 56_600 }, [1375]], // 2.75% of all 50,000
    ['MD', 'Frederick', { grossPerPeriod: 66_600 }, [1776]], // 2.96% of all 60,000
    ['MD', 'Worcester', { workLocality: 'Kent' }, [1201.5]], // the county of residence: 2.25% of 53,400
    ['IN', 'Marion County', {}, [1191.8]], // 2.02% of 59,000
    ['IN', 'Boone', {}, [1004.49]], // 1.7% for 273 days and 1.71% for 92
    ['MI', 'Detroit', { ...PRETAX, filingStatus: 'married', children: 2 }, [1166.4]], // 2.4% of 51,000 − 4 × 600
    ['MI', 'Detroit', { workLocality: 'Highland Park' }, [594, 831.6]], // 1% and 2.4% − 1% of 59,400
    ['MI', 'Lansing', { workLocality: 'Detroit' }, [712.8, 297]], // the credit stops at Lansing's own 0.5%
    ['PA', 'Philadelphia', PRETAX, [2242.49]], // 3.74% for 181 days and 3.735% for 184, of gross pay
    ['PA', 'Pittsburgh', PRETAX, [1710, 52]],
    ['PA', 'Pittsburgh', { grossPerPeriod: 11_999 }, [359.97, 0]],
    ['PA', 'none', { workLocality: 'Pittsburgh' }, [600, 52]],
    ['PA', 'Philadelphia', { workLocality: 'Pittsburgh' }, [52, 2242.49]], // the higher tax alone, and the fee
    ['PA', 'Pittsburgh', { workLocality: 'Philadelphia' }, [2056.49]],
    ['OH', 'Columbus', PRETAX, [1425]],
    ['OH', ['Bexley', 'Bexley CSD'], {}, [1500, 433.88]], // 0.75% of 60,000 − 2,150
    ['OH', 'Westerville CSD', PRETAX, [382.5]], // 0.75% of 51,000, with no exemption
    ['OH', 'Parma Heights', { workLocality: 'Cleveland' }, [1500, 600]], // 3% less a credit of at most 2%
    ['OH', 'Cleveland', { workLocality: 'Dublin' }, [1200, 300]],
    ['OH', 'Hunting Valley', {}, [0]],
    ['KY', 'Louisville', PRETAX, [1320]],
    ['KY', 'Lexington', { workLocality: 'Louisville' }, [870]],
    ['MO', 'Kansas City', PRETAX, [510]],
    ['DE', 'Wilmington', PRETAX, [712.5]],
    ['AL', 'Birmingham', PRETAX, [600]],
    ['AL', 'Birmingham', { workLocality: 'none' }, []],
    ['CO', 'Denver', { grossPerPeriod: 6000 }, [69]],
    ['CO', 'Denver', { grossPerPeriod: 5999 }, [0]],
    ['CO', 'Glendale', { grossPerPeriod: 9000 }, [0]], // $750 a month is not above $750
    ['WV', 'Huntington', {}, [260]],
    // Taxable 297,090: 1% of 169,090; 1.5% of 125,000 + 3% of 47,090.
    ['OR', 'Portland', { grossPerPeriod: 300_000 }, [1690.9, 3287.7]],
    ['OR', 'Eugene', { grossPerPeriod: 32_000 }, [69.82]], // $615 a week is taxed for the first 181 days only
    ['OR', 'Eugene', { payType: 'hourly', frequency: 'weekly', grossPerPeriod: 15, overtimeHoursPerWeek: 10 }, [0]],
    ['NJ', 'Newark', {}, []],
  ])('in %s, living in %s, with %j is %j', (stateSlug, locality, input, amounts) => {
    expect(localAmounts(year({ stateSlug, locality, ...input }))).toEqual(amounts);
  });

  test('leaves the check, on a line with its own wage base', () => {
    const [without, within] = ['none', 'Columbus'].map((locality) => year({ stateSlug: 'OH', locality, ...PRETAX }));

    expect(within.result.localAnnual).toBe(1425);
    expect(within.result.netAnnual).toBeCloseTo(without.result.netAnnual - 1425, 2);
    expect(localLines(within)).toMatchObject([{ id: 'columbus-municipal-income-tax', wageBase: 57_000 }]);
  });

  test('is explained rate by rate', () => {
    const { steps } = year({ stateSlug: 'PA', locality: 'Philly', explain: true });

    expect(
      steps
        .filter(({ section, name }) => section.startsWith('Philadelphia') && /^Days|% of \$60,000|Weighted/.test(name))
        .map(({ amount }) => amount),
    ).toEqual([181, 2244, 184, 2241, 2242.49]);
  });
});

describe('localRate', () => {
  test.each([
    ['TX', { ...PRETAX }, [600]],
    ['PA', { ...PRETAX }, [570]],
    ['MD', {}, [534]],
    ['PA', { workLocality: 'Philadelphia' }, [2056.49]],
    ['KY', { workLocality: 'Louisville' }, [870, 600]],
    ['MD', { locality: 'Howard', workLocality: 'Silver Spring' }, [1708.8]], // one county's tax, not two
  ])('of one percent in %s with %j gives %j', (stateSlug, input, amounts) => {
    expect(localAmounts(year({ stateSlug, localRate: 0.01, ...input }))).toEqual(amounts);
  });

  test.each([
    ['OH', 'Columbus'],
    ['CO', 'Denver'],
  ])('is refused in %s beside %s, whose tax it might double', (stateSlug, locality) => {
    expect(() => year({ stateSlug, locality, localRate: 0.025 })).toThrow(`they list ${locality}`);
  });
});

describe('an estimate', () => {
  test.each([
    ['MD', {}, 'LOCALITY_NOT_GIVEN', /county tax is missing/],
    ['MD', { localRate: 0 }, 'LOCALITY_NOT_GIVEN', /county tax is missing/],
    ['IN', { locality: [] }, 'LOCALITY_NOT_GIVEN', /county tax is missing/],
    ['PA', { workLocality: 'Philadelphia' }, 'LOCALITY_NOT_GIVEN', /Local tax at home/],
    ['KY', { workLocality: 'Louisville' }, 'LOCALITY_NOT_GIVEN', /Local tax at home/],
    ['NY', { locality: 'none', workLocality: 'NYC' }, 'LOCAL_TAX_NOT_DUE', /only its residents/],
    ['NJ', { locality: 'Newark' }, 'LOCAL_TAX_NOT_DUE', /falls on the employer/],
    ['MO', { locality: 'St. Louis', workLocality: 'KC' }, 'LOCAL_CREDIT_UNKNOWN', /charged in full/],
    ['OH', { locality: 'Bexley' }, 'OVERLAPPING_LOCALITY', /Bexley CSD/],
    ['OH', { locality: 'Bexley CSD' }, 'OVERLAPPING_LOCALITY', /only a school district/],
    ['OH', { locality: 'Indian Hill' }, 'DOUBTFUL_FIGURE', /local sources show 0.5%/],
  ])('in %s with %j warns %s', (stateSlug, input, code, message) => {
    expect(warning(year({ stateSlug, ...input }), code)).toMatch(message);
  });

  test.each([
    ['TX', {}],
    ['NJ', {}],
    ['NY', { locality: 'None' }],
    ['PA', { localRate: 0.01 }],
    ['CO', { workLocality: 'Denver' }],
  ])('in %s with %j misses no locality', (stateSlug, input) => {
    expect(warning(year({ stateSlug, ...input }), 'LOCALITY_NOT_GIVEN')).toBeUndefined();
  });
});

describe('under the first release, which lists few places', () => {
  test('a wage cap holds in Covington', () => {
    expect(
      localAmounts(yearWithShortLists({ stateSlug: 'KY', locality: 'Covington', grossPerPeriod: 200_000 })),
    ).toEqual([4520.25]); // 2.45% of 184,500
  });

  test.each([
    ['PA', { locality: 'Allentown', workLocality: 'allentown' }, [600]],
    ['PA', { locality: 'Scranton' }, [156, 600]],
    ['PA', { locality: 'Pittsburgh', workLocality: 'Cranberry' }, [1800]],
    ['KY', { locality: ['Florence', 'Boone County'] }, [1200, 600]],
    ['KY', { locality: 'Berea', workLocality: 'Louisville' }, [870]], // the tax follows the workplace
  ])('a localRate of one percent in %s with %j gives %j', (stateSlug, input, amounts) => {
    expect(localAmounts(yearWithShortLists({ stateSlug, localRate: 0.01, ...input }))).toEqual(amounts);
  });

  test('a localRate cannot serve two unlisted places', () => {
    const input = { stateSlug: 'PA', locality: 'Erie', workLocality: 'York', localRate: 0.01 };

    expect(() => yearWithShortLists(input)).toThrow(/no place called 'York'/);
  });

  test.each([
    ['OH', { locality: 'Cleveland', workLocality: 'Dublin' }, 'LOCAL_CREDIT_UNKNOWN', /no credit the tax is \$1,500/],
    ['KY', { locality: 'Paducah' }, 'CARRIED_FORWARD_FIGURES', /Paducah/],
    ['PA', { locality: 'Allentown', localRate: 0.01 }, 'LOCAL_RATE_USED', /'Allentown' is not in the tables/],
  ])('an estimate in %s with %j warns %s', (stateSlug, input, code, message) => {
    expect(warning(yearWithShortLists({ stateSlug, ...input }), code)).toMatch(message);
  });

  test.each([
    [{}, ['LOCAL_TAX_NOT_LISTED']],
    [{ workLocality: 'Pittsburgh' }, ['LOCAL_TAX_NOT_LISTED']],
    [{ localRate: 0.034 }, []],
  ])("an estimate for a resident of Scranton with %j warns %j of the city's earned income tax", (input, codes) => {
    const { warnings } = yearWithShortLists({ stateSlug: 'PA', locality: 'Scranton', ...input });

    expect(wordNotes(warnings).map(({ code }) => code)).toEqual(codes);
  });
});
