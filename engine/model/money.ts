// Exact decimal money. Only division and the roundings named here ever drop a digit.
import { add, divide, type Integer, integer, multiply, negate, type Rounding, tenTo } from './integers.ts';

/** A computed amount, or a figure straight from the tables or the input. */
export type Amount = Money | number;

const QUOTIENT_PLACES = 20;

/** A whole number of units, each worth ten to the power of minus `places`. */
export class Money {
  // Only declared, since a field that is defined before the constructor sets it costs a call for every amount.
  declare private readonly units: Integer;
  declare private readonly places: number;

  private constructor(units: Integer, places: number) {
    this.units = units;
    this.places = places;
  }

  /** The decimal that the number prints as, so that 0.1 is one tenth. */
  static of(value: number): Money {
    if (Number.isSafeInteger(value)) return new Money(value + 0, 0);
    // Nearly every figure is cents or a rate, and a double holds 15 digits exactly.
    if (Math.abs(value) < 1e9) {
      const cents = Math.round(value * 100);
      if (cents / 100 === value) return new Money(cents, 2);
      const millionths = Math.round(value * 1e6);
      if (millionths / 1e6 === value) return new Money(millionths, 6);
    }
    const [mantissa = '', exponent] = value.toExponential().split('e');
    const [whole, fraction = ''] = mantissa.split('.');
    const [units, places] = [integer(BigInt(`${whole}${fraction}`)), fraction.length - Number(exponent)];
    return places < 0 ? new Money(multiply(units, tenTo(-places)), 0) : new Money(units, places);
  }

  plus(amount: Amount): Money {
    const other = money(amount);
    if (other.units === 0) return this;
    if (this.units === 0) return other;
    const places = Math.max(this.places, other.places);
    return new Money(add(this.unitsAt(places), other.unitsAt(places)), places);
  }

  minus(amount: Amount): Money {
    const other = money(amount);
    if (other.units === 0) return this;
    const places = Math.max(this.places, other.places);
    return new Money(add(this.unitsAt(places), negate(other.unitsAt(places))), places);
  }

  times(factor: Amount): Money {
    const other = money(factor);
    // Most factors are a resident's whole share or a count of one.
    if (this.units === 0 || (other.units === 1 && other.places === 0)) return this;
    return new Money(multiply(this.units, other.units), this.places + other.places);
  }

  /** Halves up. Twenty places need a bigint, so fewer are much faster. */
  div(divisor: Amount, places = QUOTIENT_PLACES): Money {
    const other = money(divisor);
    if (this.units === 0 && other.units !== 0) return this;
    if (other.units === 1 && other.places === 0 && this.places <= places) return this;
    const dividend = multiply(this.units, tenTo(places + other.places));
    return new Money(divide(dividend, multiply(other.units, tenTo(this.places)), 'half-up'), places);
  }

  /** The quotient, rounded to a few places. It is `div` and then `round`, without the bigint where that changes nothing. */
  divRounded(divisor: Amount, places: 0 | 2 | 4, rounding: Rounding): Money {
    const other = money(divisor);
    const whole = multiply(this.units, tenTo(places + other.places));
    const part = multiply(other.units, tenTo(this.places));
    // Rounding to twenty places first matters only for a quotient so near an edge that it takes bigints to write.
    if (typeof whole === 'number' && typeof part === 'number') return new Money(divide(whole, part, rounding), places);
    return this.div(other).round(places, rounding);
  }

  abs(): Money {
    return this.units < 0 ? new Money(negate(this.units), this.places) : this;
  }

  round(places: number, rounding: Rounding): Money {
    if (this.places <= places) return this;
    return new Money(divide(this.units, tenTo(this.places - places), rounding), places);
  }

  eq(amount: Amount): boolean {
    return this.compare(amount) === 0;
  }

  gt(amount: Amount): boolean {
    return this.compare(amount) > 0;
  }

  gte(amount: Amount): boolean {
    return this.compare(amount) >= 0;
  }

  lt(amount: Amount): boolean {
    return this.compare(amount) < 0;
  }

  lte(amount: Amount): boolean {
    return this.compare(amount) <= 0;
  }

  toNumber(): number {
    const scale = tenTo(this.places);
    return typeof this.units === 'number' && typeof scale === 'number' ? this.units / scale : Number(this.toString());
  }

  /** Rounded halves up, and padded with zeros. */
  toFixed(places: number): string {
    const units = this.round(places, 'half-up').unitsAt(places);
    const digits = String(units < 0 ? -units : units).padStart(places + 1, '0');
    const point = digits.length - places;
    return `${units < 0 ? '-' : ''}${digits.slice(0, point)}${places > 0 ? '.' : ''}${digits.slice(point)}`;
  }

  /** With every digit that it has, and no trailing zero. */
  toString(): string {
    return this.toFixed(this.places + 1).replace(/\.?0+$/, '');
  }

  private unitsAt(places: number): Integer {
    return places === this.places ? this.units : multiply(this.units, tenTo(places - this.places));
  }

  private compare(amount: Amount): number {
    if (amount === 0) return this.units > 0 ? 1 : this.units < 0 ? -1 : 0;
    const other = money(amount);
    const places = Math.max(this.places, other.places);
    const own = this.unitsAt(places);
    const theirs = other.unitsAt(places);
    return own > theirs ? 1 : own < theirs ? -1 : 0;
  }
}

export const ZERO: Money = Money.of(0);
const ONE = Money.of(1);

export function money(amount: Amount): Money {
  if (typeof amount !== 'number') return amount;
  if (amount === 0) return ZERO;
  return amount === 1 ? ONE : Money.of(amount);
}

export function sum(amounts: readonly Amount[]): Money {
  let total = ZERO;
  // An index is faster than `for…of` here, because some lists hold numbers and others hold amounts.
  for (let index = 0; index < amounts.length; index++) total = total.plus(amounts[index] as Amount);
  return total;
}

export function totalAmount(items: readonly { amount: Amount }[]): Money {
  let total = ZERO;
  for (const { amount } of items) total = total.plus(amount);
  return total;
}

export function min(a: Amount, b: Amount): Money {
  const first = money(a);
  const second = money(b);
  return first.lte(second) ? first : second;
}

export function max(a: Amount, b: Amount): Money {
  const first = money(a);
  const second = money(b);
  return first.gte(second) ? first : second;
}

/** How far `amount` is above `threshold`; zero if it is not. */
export function excess(amount: Amount, threshold: Amount): Money {
  const difference = money(amount).minus(threshold);
  return difference.lt(0) ? ZERO : difference;
}

/** To the nearest cent, halves up. */
export function roundToCent(amount: Amount): Money {
  return money(amount).round(2, 'half-up');
}

/** One of `count` equal shares, to the nearest cent, halves up. Not for an amount that is itself a quotient. */
export function shareToCent(amount: Money, count: number): Money {
  return amount.div(count, 2);
}

/** The quotient of any two amounts, to the nearest cent, halves up. */
export function quotientToCent(amount: Money, divisor: Amount): Money {
  return amount.divRounded(divisor, 2, 'half-up');
}

export function roundDownToCent(amount: Money): Money {
  return amount.round(2, 'down');
}

/** To the nearest dollar, halves up. */
export function roundToDollar(amount: Money): Money {
  return amount.round(0, 'half-up');
}

/** A ratio for display, such as an effective tax rate: four places, halves up. */
export function ratioOf(part: Money, whole: Amount): Money {
  return part.divRounded(whole, 4, 'half-up');
}

/** The law's "for each 1,000, or part of it": a started step counts. */
export function startedSteps(amount: Money, width: Amount): Money {
  return amount.divRounded(width, 0, 'up');
}

/** The law's "for each whole 1,000": a started step does not count. */
export function wholeSteps(amount: Money, width: Amount): Money {
  return amount.divRounded(width, 0, 'down');
}

/** A JSON number, to the cent. */
export function dollars(amount: Money): number {
  return roundToCent(amount).toNumber();
}

/** Whole cents, for comparing amounts that are already in dollars and cents. */
export function inCents(amount: number): number {
  return Math.round(amount * 100);
}

/** An amount for each field, as JSON numbers. */
export function inDollars<Field extends string>(
  fields: readonly Field[],
  amountOf: (field: Field) => Money,
): Record<Field, number> {
  const amounts = {} as Record<Field, number>;
  for (const field of fields) amounts[field] = dollars(amountOf(field));
  return amounts;
}

/** `$1,234.50`. Written out because loading Intl's number formats slows a cold start. */
export function formatUsd(amount: Amount): string {
  const cents = roundToCent(amount);
  const digits = cents.abs().toFixed(2);
  return `${cents.lt(0) ? '-' : ''}$${digits.replace(/\B(?=(\d{3})+\.)/g, ',')}`;
}

/** `9.3%`, with every digit that the rate has. */
export function formatRate(rate: Amount): string {
  return `${money(rate).times(100)}%`;
}
