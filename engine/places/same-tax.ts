// Whether two readings of an ambiguous place name give one person the same local taxes, whatever the pay.

import { firstDayOf, type IsoDate, lastDayOf } from '../model/calendar.ts';
import { money, roundToCent, ZERO } from '../model/money.ts';
import { fixed } from '../model/payday.ts';
import { Worksheet } from '../model/worksheet.ts';
import { payItem, type Tables } from '../tables/load.ts';
import type { Localities } from './localities.ts';
import type { Place } from './places.ts';
import { charge, duesIn } from './taxes/assess.ts';
import type { Basis } from './taxes/basis.ts';
import { applyRelief, outOfStateCredit } from './taxes/relief.ts';

/** High enough that the least difference between two rates shows in cents. */
const HIGH_PAY = 1_000_000;

export function givesSameTax(release: Tables, one: Localities, other: Localities): boolean {
  if (untabulatedTerms(release, one) !== untabulatedTerms(release, other)) return false;
  // A tax is a straight line between its thresholds, so pay on both sides of each threshold covers all pay.
  const thresholds = new Set([one, other].flatMap(placesOf).flatMap(thresholdsOf));
  const yearlyPay = [HIGH_PAY, ...[...thresholds].flatMap((threshold) => [threshold - 1, threshold + 1])];
  const payDates = [undefined, firstDayOf(release.taxYear), lastDayOf(release.taxYear)];
  return yearlyPay.every((pay) =>
    payDates.every((payDate) => taxesOn(release, one, pay, payDate) === taxesOn(release, other, pay, payDate)),
  );
}

function placesOf({ home = [], work = [] }: Localities): Place[] {
  return [...home, ...work];
}

/** What the amounts do not show: a tax that the tables lack, and the return's credit for tax paid in another state. */
function untabulatedTerms(release: Tables, localities: Localities): string {
  const credits = (localities.home ?? []).map((place) => outOfStateCredit(release, place)?.credits);
  return JSON.stringify([credits, placesOf(localities).flatMap(({ lacks }) => lacks ?? [])]);
}

function thresholdsOf({ name, levies }: Place): number[] {
  const rows = levies.flatMap(({ editions }) =>
    editions.map((tax) => ('places' in tax ? tax.places[name] : undefined)),
  );
  return rows.flatMap((row) => {
    const { earningsFrom, earningsAbove, wageCap }: Record<string, number | undefined> = Object(row);
    return [earningsFrom, earningsAbove, wageCap].flatMap((threshold) => threshold || []);
  });
}

/** Each tax's rule and amount, as text to compare. With no `payDate`, they are the year's taxes. */
function taxesOn(release: Tables, localities: Localities, yearlyPay: number, payDate: IsoDate | undefined): string {
  const sheet = new Worksheet();
  const wages = money(yearlyPay);
  const basis: Basis = {
    isOneCheck: payDate !== undefined,
    frequency: 'annual',
    filingStatus: 'single',
    regular: [payItem(release, 'regular', wages)],
    bonus: [],
    aggregated: false,
    overtimePay: ZERO,
    earlierGross: fixed(ZERO),
    state: { taxable: wages, tax: wages, status: 'single', exemptions: 1, certificate: {} },
  };
  const charges = duesIn(localities, payDate ? fixed({ payDate }) : undefined, sheet).map((due) =>
    charge(due, basis, sheet),
  );
  return applyRelief(release, charges, payDate ? 'check' : 'year', sheet)
    .filter(({ amount }) => amount.gt(0))
    .map(({ tax, amount }) => `${tax.id} ${roundToCent(amount).toFixed(2)}`)
    .sort()
    .join();
}
