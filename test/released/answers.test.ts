import { describe, expect, test } from '@jest/globals';
import { differences } from './differences.ts';
import { replay, report } from './errata.ts';
import { RELEASED_VERSIONS, recordedAnswers } from './recordings.ts';

const MOST_SHOWN = 4;

describe.each(RELEASED_VERSIONS)('what %s answered', (version) => {
  const recorded = recordedAnswers(version);

  test.each([...new Set(recorded.map(({ capability }) => capability))])('%s is answered alike', async (capability) => {
    const cases = recorded.filter((each) => each.capability === capability);
    const { unlisted, needless } = await replay(cases);
    if (unlisted.length > 0) {
      const shown = unlisted.slice(0, MOST_SHOWN).map((each) => report(each));
      const advice = 'To see them all, or to write an erratum: npx tsx test/released/list-differences.ts';
      throw new Error([`${unlisted.length} of ${cases.length} answers differ.`, ...shown, advice].join('\n\n'));
    }
    expect({ listedButUnchanged: needless }).toEqual({ listedButUnchanged: [] });
  });
});

describe('comparing two answers', () => {
  const line = { id: 'medicare', name: 'Medicare tax', amount: 43.5 };
  const warning = { code: 'NO_RECIPROCITY', message: 'No agreement.' };
  const old = { kind: 'pay_stub', result: { net: 10, checks: [1] }, lines: [line], warnings: [warning] };

  test('allows new fields, lines, warnings and wording', () => {
    const lines = [{ id: 'new' }, { ...line, name: 'Hospital insurance', payer: 'employee' }];
    const warnings = [{ code: 'NEW' }, { ...warning, message: 'None.' }];
    expect(differences(old, { ...old, lines, warnings, assumptions: [] })).toEqual([]);
  });

  test('allows a listed warning to become an assumption, but not to vanish', () => {
    const assumed = { code: 'STATE_CERTIFICATE_ASSUMED', message: 'No allowances.' };
    const before = { warnings: [assumed, warning] };

    expect(differences(before, { warnings: [warning], assumptions: [assumed] })).toEqual([]);
    expect(differences(before, { warnings: [], assumptions: [warning] })).toHaveLength(2);
  });

  test.each([
    ['result.net', { result: { net: 10.01, checks: [1] } }],
    ['result.net', { result: { checks: [1] } }],
    ['result.checks.length', { result: { net: 10, checks: [1, 2] } }],
    ['kind', { kind: 'stub' }],
    ['lines[medicare].amount', { lines: [{ ...line, amount: '43.5' }] }],
    ['warnings[NO_RECIPROCITY]', { warnings: [] }],
    ['error', { error: { code: 'INVALID_INPUT' } }],
  ])('notices a change in %s', (path, change) => {
    expect(differences(old, { ...old, ...change })).toMatchObject([{ path }]);
  });
});
