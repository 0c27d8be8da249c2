// Reading figures out of the tables' building blocks. With a worksheet, the arithmetic is shown too.

import { addDays, daysInclusive, type IsoDate } from '../model/calendar.ts';
import type { FilingStatus } from '../model/job.ts';
import { type Amount, excess, formatRate, formatUsd, type Money, min, money, sum, ZERO } from '../model/money.ts';
import { lastWhere, remembered } from '../model/records.ts';
import type { Group } from '../model/table-group.ts';
import type { Worksheet } from '../model/worksheet.ts';
import { groupsIn } from './groups.ts';
import type { Brackets, ByStatus, Lookup, RateTable } from './schemas/group.ts';

export function forStatus<Value>(figure: ByStatus<Value>, status: FilingStatus): Value {
  const varies = typeof figure === 'object' && figure !== null && 'hoh' in figure;
  if (!varies) return figure as Value;
  const figures = figure as Partial<Record<FilingStatus, Value>> & { single: Value };
  return figures[status] ?? figures.single;
}

/** Each bracket with the tax on all the income below it. */
const withBaseTax = remembered((brackets: Brackets): Record<'floor' | 'rate' | 'base', Money>[] => {
  const rows: Record<'floor' | 'rate' | 'base', Money>[] = [];
  for (const { from, rate } of brackets) {
    const [floor, below] = [money(from), rows.at(-1)];
    const base = below ? floor.minus(below.floor).times(below.rate).plus(below.base) : ZERO;
    rows.push({ floor, rate: money(rate), base });
  }
  return rows;
});

export function bracketTax(brackets: Brackets, amount: Money): Money {
  const row = lastWhere(withBaseTax(brackets), ({ floor }) => amount.gt(floor));
  return row ? amount.minus(row.floor).times(row.rate).plus(row.base) : ZERO;
}

/** The bracket that holds the last dollar of `amount`; none if there is no dollar. */
export function topBracket(brackets: Brackets, amount: Money): Brackets[number] | undefined {
  return lastWhere(brackets, ({ from }) => amount.gt(from));
}

/** The value of the last row that `amount` reaches; zero before the first. */
export function lookUp(rows: Lookup, amount: Money): Money {
  return money(lastWhere(rows, (row) => ('from' in row ? amount.gte(row.from) : amount.gt(row.above)))?.value ?? 0);
}

/** The last row whose floor `amount` reaches. */
export function rateTableRow(rows: RateTable, amount: Money): RateTable[number] | undefined {
  return lastWhere(rows, ({ over }) => amount.gte(over));
}

/** Tax from the row that `amount` falls in; zero before the first. */
export function rateTableTax(rows: RateTable, amount: Money): Money {
  const row = rateTableRow(rows, amount);
  return row ? amount.minus(row.over).times(row.rate).plus(row.base) : ZERO;
}

/** The groups in force on a date: of a list of editions, one for each id. */
export function inForce<Dated extends Group>(groups: readonly Dated[], date: IsoDate): Dated[] {
  return groups.filter((group) => isInForce(group, date));
}

export function isInForce({ evidence }: Group, date: IsoDate): boolean {
  return evidence.from <= date && date <= evidence.to;
}

/** The days on which any group in a part of the tables starts or stops being in force, in order. */
const editionChanges = remembered((tables: object): IsoDate[] => {
  const groups = groupsIn(tables);
  const lastDays = new Set(groups.map(({ evidence }) => evidence.to));
  const firstDays = new Set(groups.map(({ evidence }) => evidence.from));
  return [...firstDays, ...Array.from(lastDays, (day) => addDays(day, 1))].sort();
});

/** The last day, up to this date, on which any edition changed. All dates with the same editions give the same day. */
export function editionsSince(tables: object, date: IsoDate): IsoDate {
  return lastWhere(editionChanges(tables), (day) => day <= date) ?? date;
}

/** A year's amount under editions of one rule, each weighted by its days in force. */
export function weightedByDays<Edition extends Group>(
  editions: readonly Edition[],
  amountUnder: (edition: Edition) => Amount,
): Money {
  const [only] = editions;
  if (only && editions.length === 1) return money(amountUnder(only));
  const daysOf = ({ evidence }: Edition): number => daysInclusive(evidence.from, evidence.to);
  const weighted = editions.map((edition) => money(amountUnder(edition)).times(daysOf(edition)));
  return sum(weighted).div(sum(editions.map(daysOf)));
}

export function taxByBracket(brackets: Brackets, income: Money, sheet: Worksheet): Money {
  if (sheet.steps) {
    brackets.forEach(({ from, rate }, index) => {
      const inBracket = excess(min(income, brackets[index + 1]?.from ?? income), from);
      if (inBracket.gt(0)) taxAtRate(rate, inBracket, sheet);
    });
  }
  return bracketTax(brackets, income);
}

/** The rate of the top bracket reached applies to every dollar. */
export function taxAtTopRate(brackets: Brackets, income: Money, sheet: Worksheet): Money {
  return taxAtRate(topBracket(brackets, income)?.rate ?? 0, income, sheet);
}

export function taxAtRate(rate: number, base: Money, sheet: Worksheet): Money {
  const tax = base.times(rate);
  return sheet.steps ? sheet.step(`${formatRate(rate)} of ${formatUsd(base)}`, tax) : tax;
}

/** A rate table's tax, with the row that gave it, so that a person can find that row in the agency's table. */
export function taxByRateTable(rows: RateTable, amount: Money, sheet: Worksheet): Money {
  const tax = rateTableTax(rows, amount);
  const row = sheet.steps && rateTableRow(rows, amount);
  if (row) {
    const over = formatUsd(row.over);
    if (row.base > 0) sheet.step(`Base tax at ${over}`, row.base);
    sheet.step(`${formatRate(row.rate)} of the amount over ${over}`, tax.minus(row.base));
  }
  return tax;
}
