// What one job withholds over the whole year: on its checks, and before them as recorded, given or estimated.

import {
  earlierWithholdingEstimated,
  nothingWithheldSoFar,
  withholdingWithoutTax,
} from '../../../notes/year-to-date.ts';
import { isExempt } from '../../model/exemptions.ts';
import { type Money, money, sum, totalAmount, ZERO } from '../../model/money.ts';
import { gathered } from '../../model/records.ts';
import { categoryTotal, FEDERAL, INCOME_TAXES, type TaxWithheld } from '../../model/tax-lines.ts';
import type { Worksheet } from '../../model/worksheet.ts';
import { ADDITIONAL_MEDICARE, additionalMedicareOn, SOCIAL_SECURITY } from '../../paycheck/federal/fica.ts';
import { exemptionsOf } from '../../paycheck/worker-rules.ts';
import { findState } from '../../places/states.ts';
import type { Withholding } from '../../returns/wage-statement.ts';
import type { Tables } from '../../tables/load.ts';
import { wagesFor } from '../../tables/wage-base.ts';
import { distinctChecks, type PaidYear } from './checks.ts';

export type Return = (typeof INCOME_TAXES)[number];

/** Income tax withheld before the first check. */
export type WithheldSoFar = { [Tax in Return]?: number | undefined };

export function withheldInYear(tables: Tables, year: PaidYear, sheet: Worksheet): Withholding[] {
  const { input, earlier, checks } = year;
  const estimated = earlier.estimate?.taxes ?? [];
  const unknown = INCOME_TAXES.filter(
    (tax) => input.ytdWithheld?.[tax] === undefined && categoryTotal(estimated, tax).gt(0),
  );
  if (unknown.length > 0) {
    const amount = sum(unknown.map((tax) => categoryTotal(estimated, tax)));
    sheet.warn(earlierWithholdingEstimated({ fields: unknown.map((tax) => `ytdWithheld.${tax}`), amount }));
  }

  const onChecks = gathered(distinctChecks(checks), ({ check, times }) =>
    check.lines.map(({ id, category, jurisdiction, amount }) => ({
      id,
      category,
      jurisdiction,
      amount: amount.times(times),
    })),
  );
  const recorded = [...gathered(earlier.ledger.entries, ({ taxes }) => taxes), ...onChecks];
  return [
    ...gathered(INCOME_TAXES, (tax) => withheldEarlier(tables, year, tax, sheet)),
    ...onChecks.filter(({ category }) => INCOME_TAXES.some((tax) => tax === category)),
    additionalMedicare(tables, year, recorded),
  ];
}

/** `standsFor` is the recorded or estimated line whose place it takes. */
type EarlierWithholding = TaxWithheld & Withholding & { standsFor?: TaxWithheld };

/** What was withheld of one tax before the first check, with the caller's own figure shared among its lines. */
export function withheldEarlier(tables: Tables, year: PaidYear, tax: Return, sheet: Worksheet): EarlierWithholding[] {
  const { input, earlier, checks } = year;
  if (!earlier.estimate && earlier.ledger.entries.length === 0 && !input.ytdWithheld) return [];
  const asIs = (line: TaxWithheld): EarlierWithholding => ({ standsFor: line, ...line });
  const ofTax = (lines: readonly TaxWithheld[]): TaxWithheld[] => lines.filter(({ category }) => category === tax);
  const recorded = ofTax(gathered(earlier.ledger.entries, ({ taxes }) => taxes));
  const estimated = ofTax(earlier.estimate?.taxes ?? []);
  const expected = totalAmount([...recorded, ...estimated]);
  const given = input.ytdWithheld?.[tax];
  if (given === undefined || expected.eq(given)) return [...recorded, ...estimated].map(asIs);
  if (given === 0) sheet.warn(nothingWithheldSoFar({ field: `ytdWithheld.${tax}`, expected }));

  if (expected.gt(0)) {
    // The recorded checks are exact, so the estimate takes up the difference if it can.
    const canAbsorb = totalAmount(estimated).gt(0) && totalAmount(recorded).lte(given);
    const [fixed, shared] = canAbsorb ? [recorded, estimated] : [[], [...recorded, ...estimated]];
    const shareOf = (amount: Money): Money =>
      amount.times(money(given).minus(totalAmount(fixed))).div(totalAmount(shared));
    const scaled = shared.map((line) => Object.assign(asIs(line), { amount: shareOf(line.amount), isGiven: true }));
    return [...fixed.map(asIs), ...scaled];
  }
  const [line] = [...ofTax(checks[0]?.lines ?? []), ...estimated, ...recorded];
  const taxesWages = (slug: string | undefined): boolean => Boolean(slug && findState(tables, slug).incomeTax);
  const place = tax === 'state' ? [line?.jurisdiction, input.homeStateSlug].find(taxesWages) : line?.jurisdiction;
  if (line && place) {
    const jurisdiction = tax === 'state' ? findState(tables, place).slug : place;
    return [{ ...line, jurisdiction, wageBase: ZERO, amount: money(given), isGiven: true }];
  }
  sheet.warn(withholdingWithoutTax({ tax: tax === 'local' ? 'local' : 'state', amount: given }));
  return [];
}

/** It follows from the wages, so what the recorded checks did not withhold of it came out of the earlier ones. */
function additionalMedicare(tables: Tables, year: PaidYear, recorded: readonly Withholding[]): Withholding {
  const { input, earlier, checks } = year;
  const line = { id: ADDITIONAL_MEDICARE, category: 'medicare', jurisdiction: FEDERAL } as const;
  const withheld = totalAmount(recorded.filter(({ id }) => id === line.id));
  if (!earlier.estimate || isExempt(exemptionsOf(tables, input), line)) return { amount: withheld, ...line };

  const { fica } = tables.federal;
  const wages = sum([
    ...[earlier.estimate, ...earlier.ledger.entries].map(({ pay }) => wagesFor(fica.wages, pay)),
    ...distinctChecks(checks).map(({ check, times }) => check.ficaWages.times(times)),
  ]);
  const broughtForward = additionalMedicareOn(fica, wagesFor(fica.wages, earlier.estimate.pay));
  // The checks count from the totals as given, which may leave out pay that the estimate adds.
  const isUndercounted = wages.gt((checks.at(-1)?.after ?? earlier.ledger).wages(SOCIAL_SECURITY));
  return { amount: isUndercounted ? additionalMedicareOn(fica, wages) : withheld.plus(broughtForward), ...line };
}
