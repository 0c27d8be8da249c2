import { describe, expect, test } from '@jest/globals';
import { describeCertificate } from '../../../../engine/paycheck/state/describe.ts';
import { currentTables } from '../../../support/releases.ts';
import { taxingStates, withhold } from './withhold.ts';

function problemsWith(state, certificate) {
  try {
    withhold(state, { certificate });
  } catch (error) {
    expect(error.code).toBe('INVALID_INPUT');
    return Object.fromEntries(error.fields.map(({ field, message }) => [field, message]));
  }
  return {};
}

describe('a missing or partial certificate', () => {
  test.each([
    ['CT', 'single', { code: 'F' }],
    ['CT', 'married', { code: 'C' }],
    ['CT', 'hoh', { code: 'B' }],
    ['AZ', 'married', { rate: '2%' }],
    ['GA', 'married', { status: 'C', allowances: 0 }],
    ['LA', 'hoh', { deductionCode: 2 }],
    ['NJ', 'hoh', { status: 'head', rateTable: 'B', allowances: 0 }],
    ['NY', 'hoh', { status: 'single', allowances: 0, cityAllowances: 0 }],
  ])('in %s follows from the filing status %s, as an assumption', (state, filingStatus, expected) => {
    const { certificate, assumptions } = withhold(state, { filingStatus });

    expect(certificate).toEqual(expected);
    expect(assumptions).toMatchObject([{ code: 'STATE_CERTIFICATE_ASSUMED' }]);
  });

  test('keeps what was given, and the assumption names only the rest', () => {
    const { certificate, assumptions } = withhold('CA', { filingStatus: 'married', certificate: { allowances: 2 } });

    expect(certificate).toEqual({ status: 'married', regularAllowances: 2 });
    expect(assumptions).toEqual([
      {
        code: 'STATE_CERTIFICATE_ASSUMED',
        message: expect.stringContaining('has status married (stateCertificate).'),
      },
    ]);
  });

  test('says nothing when nothing is assumed', () => {
    expect(withhold('CA', { certificate: { status: 'single', allowances: 0 } }).assumptions).toEqual([]);
    expect(withhold('PA').assumptions).toEqual([]);
  });

  test('takes a federal exempt claim only where the state works from Form W-4', () => {
    const exempt = taxingStates.filter(({ slug }) => withhold(slug, { w4: { exempt: true } }).tax === 0);
    expect(exempt.map(({ abbr }) => abbr).sort()).toEqual(['CO', 'ND', 'NM', 'UT']);
  });
});

describe('a plain status and allowances', () => {
  test.each(['single', 'married', 'hoh'])('of %s and 0 withhold as no certificate does, everywhere', (status) => {
    for (const slug of Object.keys(currentTables.states)) {
      const plain = withhold(slug, { filingStatus: status, certificate: { status, allowances: 0 } });
      expect([slug, plain.tax]).toEqual([slug, withhold(slug, { filingStatus: status }).tax]);
    }
  });

  test.each([
    ['CT', 'code C (married filing jointly)'],
    ['GA', 'status C ('],
    ['MS', 'status married-one-earner'],
    ['MO', 'status married-spouse-does-not-work'],
  ])('in %s take married for one earner, and say so', (state, words) => {
    expect(withhold(state, { certificate: { status: 'Married' } }).assumptions).toEqual([
      { code: 'STATE_CERTIFICATE_ASSUMED', message: expect.stringContaining(words) },
    ]);
  });
});

describe('a certificate that was never filed', () => {
  test.each([
    ['CT', {}, 209.7],
    ['OR', {}, 240],
    ['LA', {}, 92.7],
    ['MD', {}, 130.44],
    ['CO', {}, 113.38],
    // Single: 51.65 + 4.48% × 1,356 reaches 112.40 at 2,899, and 4.6% applies to the last 101.
    ['NE', {}, 117.05],
    // Married with 2 allowances: 77.64 + 4.48% × (3,000 − 187.70 − 2,405).
    ['NE', { allowances: 2 }, 95.89],
    // Married: 3.35% × 2,547, plus 30% of 50.
    ['VT', { extraWithholding: 50 }, 100.32],
  ])("brings %s's own rule for a married worker with the Form W-4 %j", (state, w4, expected) => {
    const { tax, codes } = withhold(state, { filingStatus: 'married', w4, certificate: { filed: false } });

    expect(tax).toBe(expected);
    expect(codes).toContain('STATE_CERTIFICATE_NOT_FILED');
  });

  test('cannot also have entries, other than blank ones', () => {
    expect(problemsWith('CA', { filed: false, allowances: 2, exempt: false, extraWithholding: 0 })).toEqual({
      'stateCertificate.regularAllowances': 'stateCertificate.regularAllowances cannot be given when filed is false',
    });
  });
});

test.each([
  ['PA', { extraWithholding: 10 }, 102.1],
  ['PA', { exempt: true, extraWithholding: 10 }, 0],
  ['CT', { code: 'E', extraWithholding: 10 }, 0],
  // Code D: (2,000 + 5.5% × 28,000 + 250) ÷ 26 = 145.77.
  ['CT', { code: 'D', extraWithholding: 5, reducedWithholding: 20 }, 130.77],
  ['LA', { deductionCode: 0, extraWithholding: -20 }, 72.7],
  ['LA', { deductionCode: 0, extraWithholding: -200 }, 0],
  ['MO', { fixedWithholding: 25 }, 25],
])('in %s the entries %j withhold %d', (state, certificate, expected) => {
  expect(withhold(state, { certificate }).tax).toBe(expected);
});

test('an exempt claim warns where the state has no general one', () => {
  expect(withhold('HI', { certificate: { exempt: true } })).toMatchObject({
    tax: 0,
    codes: ['STATE_EXEMPTION_LIMITED'],
  });
});

test.each([
  [
    'CA',
    { status: 'Head of Household', allowances: '2', exempt: 'FALSE' },
    { status: 'head', regularAllowances: 2, exempt: false },
  ],
  [
    'CA',
    { status: 'HOH', allowances: null, code: null, extraWithholding: '' },
    { status: 'head', regularAllowances: 0 },
  ],
  ['WI', { status: 'married_at_single_rate', exemptions: 1 }, { status: 'married-at-single-rate', allowances: 1 }],
  ['CT', { status: ' a ' }, { code: 'A' }],
  ['AL', { code: 0 }, { code: '0', dependents: 0 }],
  ['LA', { deductionCode: '2' }, { deductionCode: 2 }],
  ['MS', { exemptionDollars: '$6,000' }, { status: 'single', exemptionDollars: 6000 }],
  ['AZ', { rate: 0.025 }, { rate: '2.5%' }],
  ['AZ', { rate: '3.0 %' }, { rate: '3%' }],
  ['AZ', { rate: 0.5 }, { rate: '0.5%' }],
  ['TX', { filed: false }, { filed: false }],
])('%s understands %j', (state, certificate, expected) => {
  expect(withhold(state, { certificate }).certificate).toEqual(expected);
});

test('a certificate takes yes for true, as other inputs do', () => {
  expect(withhold('CA', { certificate: { exempt: 'Yes' } }).certificate.exempt).toBe(true);
});

describe('a wrong certificate', () => {
  test('has all its problems listed, with what the state does have', () => {
    expect(problemsWith('GA', { status: 'wed', allowances: 1.5, dependents: 2, exempt: 'maybe' })).toEqual({
      'stateCertificate.status': expect.stringMatching(
        /^stateCertificate.status must be one of: A \(single\), B .*, C .*, D /,
      ),
      'stateCertificate.allowances': 'stateCertificate.allowances must be a whole number from 0 to 99',
      'stateCertificate.dependents':
        'Georgia has no such field. Its fields are: status, allowances, extraWithholding, exempt, filed',
      'stateCertificate.exempt': 'stateCertificate.exempt must be true or false',
    });
  });

  test.each([
    ['IL', { status: 'married' }, 'status', 'line1, line2'],
    ['UT', { allowances: 1 }, 'allowances', 'no such field'],
    ['TX', { allowances: 1 }, 'allowances', 'does not tax wages'],
    ['AZ', { rate: 2.7 }, 'rate', '2.5%, 3%'],
    ['CA', { extraWithholding: -5 }, 'extraWithholding', 'from 0'],
    ['CA', { extraWithholding: '1,5' }, 'extraWithholding', 'in dollars'],
    ['CA', { allowances: [1] }, 'allowances', 'whole number'],
    ['CA', { allowances: true }, 'allowances', 'whole number'],
    ['CA', { regularAllowances: 1, allowances: 2 }, 'allowances', 'give it once'],
    ['MA', { blind: 3 }, 'blind', '0 to 2'],
    ['CA', { 'a\nb': 1 }, 'a b', 'no such field'],
  ])('in %s is refused: %j', (state, certificate, field, words) => {
    expect(problemsWith(state, certificate)).toEqual({ [`stateCertificate.${field}`]: expect.stringContaining(words) });
  });
});

describe('describing a certificate', () => {
  test('lists its fields, and nothing where wages are not taxed', () => {
    const { form, fields, whenNotFiled } = describeCertificate(currentTables.states.illinois);

    expect([form, whenNotFiled]).toEqual(['Form IL-W-4', 'No allowances.']);
    expect(fields.map(({ name, type }) => `${name}: ${type}`)).toEqual([
      'line1: count',
      'line2: count',
      'extraWithholding: dollars',
      'exempt: flag',
      'filed: flag',
    ]);
    expect(describeCertificate(currentTables.states.texas)).toBeUndefined();
  });

  test('offers only values that are accepted, and that reach a tax rate unless they claim exemption', () => {
    const untaxed = taxingStates.flatMap((state) =>
      describeCertificate(state).fields.flatMap(({ name, values = [] }) =>
        values
          .filter(({ value }) => withhold(state.slug, { gross: 9000, certificate: { [name]: value } }).tax === 0)
          .map(({ value }) => `${state.abbr} ${value}`),
      ),
    );
    expect(untaxed).toEqual(['AZ 0%', 'CT E']);
  });

  test('gives a certificate as understood that is valid as input again', () => {
    for (const { slug } of taxingStates) {
      for (const certificate of [undefined, { filed: false }]) {
        const first = withhold(slug, { filingStatus: 'hoh', certificate });
        const again = withhold(slug, { filingStatus: 'hoh', certificate: first.certificate });
        expect([slug, again.tax, again.certificate]).toEqual([slug, first.tax, first.certificate]);
      }
    }
  });
});
