import { formatUsd } from '../../engine/model/money.ts';

export function formatShare(fraction: number): string {
  return `${(fraction * 100).toFixed(1)}%`;
}

export function formatDifference(amount: number): string {
  const sign = amount < 0 ? '−' : '+';
  return `${amount === 0 ? '' : sign}${formatUsd(Math.abs(amount))}`;
}

export function formatNumber(value: number): string {
  return value.toLocaleString('en-US', { maximumFractionDigits: 12 });
}

export function count(howMany: number, noun: string, plural = `${noun}s`): string {
  return `${formatNumber(howMany)} ${howMany === 1 ? noun : plural}`;
}

const DATES = new Intl.DateTimeFormat('en-US', { dateStyle: 'medium', timeZone: 'UTC' });

/** A link may hold text that is no date, which is shown as it is. */
export function formatDate(date: string): string {
  const time = Date.parse(date);
  return Number.isNaN(time) ? date : DATES.format(time);
}
