// A city's or county's credits for its residents, which are claimed on the state's return.

import { type Money, money, ZERO } from '../../model/money.ts';
import type { Worksheet } from '../../model/worksheet.ts';
import type { LocalCredits, ResidentTax } from '../../places/year.ts';
import type { LocalTables } from '../../tables/schemas/places.ts';
import { applyCreditsAndSurtaxes, type FinishedReturn } from './credits-and-surtaxes.ts';
import { inOneShape } from './one-shape.ts';

const ALL = money(1);

/** `partOfYear` is the time lived in the place, by which each credit is prorated. */
export function localCredits(
  { credits = [] }: LocalTables,
  { place, amount, rate }: ResidentTax,
  { form, partOfYear }: { form: FinishedReturn; partOfYear: Money },
  sheet: Worksheet,
): LocalCredits {
  const rules = credits
    .filter(({ places }) => places?.includes(place) ?? true)
    .flatMap((group) => group.rules.map(inOneShape));
  if (rules.length === 0) return { tax: amount, refundable: ZERO };
  const filer = { ...form.filer, partOfYear, shareOfOtherIncome: ALL, shareAllowed: () => partOfYear };
  const { tax, refundable } = applyCreditsAndSurtaxes(
    { ...form, filer, sheet, rules, columns: undefined, tax: amount, localRate: rate },
    undefined,
  );
  return { tax, refundable };
}
