// Builders for fields that hold one value. Each takes it as models and people really send it.

import * as z from 'zod';
import { quote } from '../../engine/model/errors.ts';
import { fieldFault } from '../../notes/general.ts';
import { blankValue, fractionOutOfRange, notANumber, numberRequired, type Unit } from '../../notes/reading.ts';
import { fold } from './names.ts';
import { type Fault, readyWhen, refuse } from './reader.ts';
import { ambiguityIn, isAmbiguousAmount, readFlag, readNumber } from './written-values.ts';

export const MAX_DOLLARS = 1_000_000;

/** Worded to follow its field's name: "must be greater than 0". */
type ErrorMessage = (issue: { input?: unknown }) => string;

export function mustBe(expected: string): ErrorMessage {
  return ({ input }) => {
    if (input === undefined) return `is required; give ${expected}`;
    return `must be ${expected}${typeof input === 'string' ? `, not ${quote(input)}` : ''}`;
  };
}

export function atMost(max: number): string {
  return `at most ${String(max).replace(/\B(?=(\d{3})+$)/g, ',')}`;
}

/** `message` is for a value outside the range, unless one end has its own. */
interface Range {
  min: number;
  max: number;
  /** The value must be above `min`. */
  excludesMin?: true;
  isWhole?: true;
  belowMessage?: string;
  message?: string;
}

/** A number in a range, or text that holds one. `check` adds any fault with a note of its own. */
function numeric(unit: Unit, range: Range, check?: (value: number) => Fault['note'] | undefined): z.ZodType<number> {
  const { min, max, excludesMin, isWhole, message, belowMessage = message } = range;
  const toNumber = (sent: unknown, context: z.RefinementCtx): unknown => {
    const value = typeof sent === 'string' ? readNumber(sent, unit) : sent;
    const fault = typeof value === 'number' && Number.isFinite(value) ? check?.(value) : whyNoNumber(sent, unit);
    if (fault) refuse(context, fault);
    return value;
  };
  const number = isWhole ? z.number().int(message) : z.number();
  const inRange = (excludesMin ? number.gt(min, belowMessage) : number.min(min, belowMessage)).max(max, message);
  return readyWhen(z.preprocess(toNumber, inRange), (sent) => {
    if (typeof sent !== 'number' || (isWhole && !Number.isInteger(sent))) return false;
    return (excludesMin ? sent > min : sent >= min) && sent <= max && !check?.(sent);
  });
}

function whyNoNumber(sent: unknown, unit: Unit): Fault['note'] {
  if (sent === undefined) return numberRequired({ unit });
  const text = typeof sent === 'string' ? sent : undefined;
  return text && isAmbiguousAmount(text, unit) ? fieldFault(ambiguityIn(text)) : notANumber({ unit, text });
}

export function dollars(max = MAX_DOLLARS, ifNegative = 'cannot be negative'): z.ZodType<number> {
  return numeric('dollars', { min: 0, max, belowMessage: ifNegative, message: `must be ${atMost(max)}` });
}

/** For an amount that may be a loss. */
export function signedDollars(max = MAX_DOLLARS): z.ZodType<number> {
  const message = `must be ${atMost(max)} either way`;
  return numeric('dollars', { min: -max, max, message });
}

function positiveUpTo(max: number): Range {
  return { min: 0, max, excludesMin: true, belowMessage: 'must be greater than 0', message: `must be ${atMost(max)}` };
}

export function positiveDollars(max = MAX_DOLLARS): z.ZodType<number> {
  return numeric('dollars', positiveUpTo(max));
}

export function between(min: number, max: number, unit: Exclude<Unit, 'fraction'> = 'plain'): z.ZodType<number> {
  const message = `must be between ${min} and ${max}`;
  return numeric(unit, { min, max, message });
}

/** From 0 to `max`, where 0.06 is 6%. */
export function fraction(max = 1, outOfRange = fractionOutOfRange): z.ZodType<number> {
  return numeric('fraction', { min: 0, max }, (value) =>
    value < 0 || value > max ? outOfRange({ max, isAbove: value > max }) : undefined,
  );
}

export function wholeNumber(min: number, max: number): z.ZodType<number> {
  const message = `must be a whole number between ${min} and ${max}`;
  return numeric('plain', { min, max, isWhole: true, message });
}

/** For an optional field whose zero is in range, but is only ever a placeholder. */
export function unlessZero(field: z.ZodType<number>): z.ZodType<number> {
  return field.superRefine((value, context) => {
    if (value === 0) refuse(context, blankValue(), 'placeholder');
  });
}

/** An hourly rate may have three decimals and is never in the thousands, so `47.315` is not ambiguous. */
export function hourlyRate(max: number): z.ZodType<number> {
  return numeric('rate', positiveUpTo(max));
}

/** `grossPerPeriod` is an hourly rate when `payType` says so, which the field cannot see by itself. */
export function withHourlyWageRead(job: Record<string, unknown>): Record<string, unknown> {
  const { payType, grossPerPeriod } = job;
  if (typeof grossPerPeriod !== 'string' || typeof payType !== 'string' || fold(payType) !== 'hourly') return job;
  return { ...job, grossPerPeriod: readNumber(grossPerPeriod, 'rate') ?? grossPerPeriod };
}

export function flag(): z.ZodType<boolean> {
  const schema = z.preprocess(
    (value) => (typeof value === 'string' ? (readFlag(value) ?? value) : value),
    z.boolean({ error: mustBe('true or false') }),
  );
  return readyWhen(schema, (sent) => typeof sent === 'boolean');
}

/** One of `values`, in any case. `aliases` holds other names that can mean only one of them. */
export function choice<const Value extends string>(
  values: readonly Value[],
  aliases: Readonly<Record<string, NoInfer<Value>>> = {},
): z.ZodType<Value> {
  const names = [...values.map((value) => [value, value] as const), ...Object.entries(aliases)];
  const meanings = new Map(names.map(([name, value]) => [fold(name), value]));
  const schema = z.preprocess(
    (value) => (typeof value === 'string' ? (meanings.get(value) ?? meanings.get(fold(value)) ?? value) : value),
    z.enum(values, { error: mustBe(`one of ${values.map((value) => `'${value}'`).join(', ')}`) }),
  ) as z.ZodType<Value>;
  return readyWhen(schema, (sent) => typeof sent === 'string' && meanings.get(sent) === sent);
}

export function text(maxLength = 200, expected = 'text'): z.ZodString {
  return z
    .string({ error: mustBe(expected) })
    .trim()
    .max(maxLength, `must be at most ${maxLength} characters`);
}

export function date(): z.ZodType<string> {
  const error = mustBe('a real date written as YYYY-MM-DD, such as 2026-06-12');
  // The calendar pattern that zod would advertise is long, and `format` says the same.
  const schema = z
    .string({ error })
    .trim()
    .refine((value) => z.regexes.date.test(value), { error })
    .meta({ format: 'date' });
  return readyWhen(schema, (sent) => typeof sent === 'string' && z.regexes.date.test(sent));
}

export type Detail = 'summary' | 'full';

/** `execute` takes it for every capability, so only one with an `abridge` of its own lists it among its inputs. */
export function detail(): z.ZodOptional<z.ZodType<Detail>> {
  return choice(['summary', 'full'], { brief: 'summary', compact: 'summary' })
    .optional()
    .describe("'summary' keeps the answer under 20 kB, and says what it leaves out; 'full' by default");
}
