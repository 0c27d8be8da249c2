import { expect, test } from '@jest/globals';
import Big from 'big.js';
import fc from 'fast-check';
import { formatRate, formatUsd, money } from '../../engine/model/money.ts';

const figure = fc.oneof(
  fc.integer({ min: -1e11, max: 1e11 }).map((cents) => cents / 100),
  fc.integer({ min: -2000, max: 2000 }).map((thousandths) => thousandths / 1000),
  fc.integer({ min: 0, max: 1e7 }).map((part) => part / 1e8),
  fc.double({ min: -1e22, max: 1e22, noNaN: true }).filter((value) => Math.abs(value) > 1e-30),
);
const operations = fc.array(fc.tuple(fc.constantFrom('plus', 'minus', 'times', 'div'), figure), { maxLength: 6 });
const ROUNDINGS = { 'half-up': Big.roundHalfUp, down: Big.roundDown, up: Big.roundUp };
const digitsOf = (big) => (big.eq(0) ? '0' : big.toFixed());

test('any chain of arithmetic, each rounding and each comparison agree with big.js', () => {
  const agrees = (start, chain, other, places) => {
    let [ours, oracle] = [money(start), new Big(start)];
    for (const [operation, operand] of chain) {
      if (operation === 'div' && operand === 0) continue;
      [ours, oracle] = [ours[operation](operand), oracle[operation](operand)];
    }
    const comparisons = (value) => ['eq', 'lt', 'lte', 'gt', 'gte'].map((name) => value[name](other));
    expect([String(ours), ours.toNumber(), comparisons(ours)]).toEqual([
      digitsOf(oracle),
      oracle.toNumber() + 0,
      comparisons(oracle),
    ]);
    for (const [name, mode] of Object.entries(ROUNDINGS)) {
      expect(String(ours.round(places, name))).toBe(digitsOf(oracle.round(places, mode)));
    }
  };
  fc.assert(fc.property(figure, operations, figure, fc.nat(4), agrees), { seed: 2026, numRuns: 3000 });
});

test('a rounded quotient is the long quotient, rounded', () => {
  const divisor = fc.oneof(fc.constantFrom(2, 8, 26, -52, 1000), figure.filter(Boolean));
  const agrees = (amount, by, places) => {
    for (const [name, mode] of Object.entries(ROUNDINGS)) {
      const quotient = new Big(amount).div(by).round(places, mode);
      expect(String(money(amount).divRounded(by, places, name))).toBe(digitsOf(quotient));
    }
  };
  fc.assert(fc.property(figure, divisor, fc.constantFrom(0, 2, 4), agrees), { seed: 2026, numRuns: 500 });
});

test('amounts and rates are written as people write them', () => {
  expect([1234567.895, -0.004, -12.5, 100].map(formatUsd)).toEqual(['$1,234,567.90', '$0.00', '-$12.50', '$100.00']);
  expect([0.093, 0.1, 0, 0.000432].map(formatRate)).toEqual(['9.3%', '10%', '0%', '0.0432%']);
});
