// What a resident's home place allows for tax paid where the work is done.
import {
  bothTaxesInFull,
  creditOnReturnOnly,
  differenceOwedAtHome,
  higherTaxOnly,
  taxReplaced,
} from '../../../notes/local-taxes.ts';
import { type Money, min } from '../../model/money.ts';
import type { Worksheet } from '../../model/worksheet.ts';
import type { Tables } from '../../tables/load.ts';
import type { TaxOfKind } from '../../tables/schemas/local-taxes.ts';
import type { OutOfStateCredit } from '../../tables/schemas/places.ts';
import type { Place } from '../places.ts';
import type { Charge } from './basis.ts';
import { ratesOf } from './formulas.ts';
import { residenceCredit } from './residence-credit.ts';

type FlatCharge = Charge & { tax: TaxOfKind<'flat-rate'> };

/** What the place credits, on the year's return, for tax paid in another state. */
export function outOfStateCredit(release: Tables, { stateSlug, name }: Place): OutOfStateCredit | undefined {
  return release.local[stateSlug]?.outOfStateCredits?.find(({ places }) => places?.includes(name) ?? true);
}

/** The local taxes on one job's pay, after the rule that keeps two places in a state from both taxing it in full. */
export function applyRelief(
  release: Tables,
  charges: readonly Charge[],
  span: 'check' | 'year',
  sheet: Worksheet,
): readonly Charge[] {
  const flat = charges.filter((charge): charge is FlatCharge => charge.tax.kind === 'flat-rate');
  const home = flat.find(({ lives, works, tax }) => lives && !works && tax.reaches === 'residents-and-workers');
  const work = flat.find(({ lives, works }) => works && !lives);
  if (!home || !work) return charges;

  const inOneState = home.place.stateSlug === work.place.stateSlug;
  const relief = inOneState ? (work.tax.relief === 'sole-tax' ? work : home).tax.relief : undefined;
  const names = { homeTax: home.levy.name, workTax: work.levy.name };
  const only = (kept: FlatCharge, why: typeof taxReplaced): Charge[] => {
    const dropped = kept === home ? work : home;
    if (dropped.amount.gt(0)) sheet.assume(why({ kept: kept.levy.name, dropped: dropped.levy.name }));
    return charges.filter((charge) => charge !== dropped);
  };
  const credited = (credit: Money): Charge[] => {
    sheet.section(home.levy.name);
    const amount = home.amount.minus(sheet.less(`Credit for ${work.levy.name}`, min(credit, home.amount), home.tax));
    return charges.map((charge) => (charge === home ? { ...home, amount } : charge));
  };

  if (relief === 'higher-tax-only' && home.amount.plus(work.amount).gt(0)) {
    const higher = home.amount.gte(work.amount) ? home : work;
    return only(higher, higherTaxOnly);
  }
  if (relief === 'sole-tax') {
    const sole = home.tax.relief === relief ? home : work;
    const owesDifference = sole === work && home.amount.gt(work.amount);
    if (owesDifference) {
      sheet.warn(differenceOwedAtHome(names));
    }
    return owesDifference && span === 'year' ? credited(work.amount) : only(sole, taxReplaced);
  }
  if (!work.amount.gt(0)) return charges;
  if (relief === 'credit-at-nonresident-rate') {
    return credited(home.wageBase.times(min(nonresidentRate(home), nonresidentRate(work))));
  }
  if (relief === 'credit-by-ordinance') {
    return home.amount.gt(0) ? credited(residenceCredit(release, home, work, sheet)) : charges;
  }

  if (inOneState || !outOfStateCredit(release, home.place)) {
    sheet.warn(bothTaxesInFull(names));
  } else if (span === 'check') {
    sheet.warn(creditOnReturnOnly(names));
  }
  return charges;
}

function nonresidentRate({ tax, place }: FlatCharge): number {
  const { rate, nonresidentRate = rate } = ratesOf(tax, place.name);
  return nonresidentRate;
}
