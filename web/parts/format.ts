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

export function formatDate(date: string): string {
  return new Date(date).toLocaleDateString('en-US', { dateStyle: 'medium', timeZone: 'UTC' });
}
