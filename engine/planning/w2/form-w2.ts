// One employer's Form W-2, from the year's ledger entries.

import { isExempt } from '../../model/exemptions.ts';
import { BOX_14_KINDS, type FormW2, KINDS_OF_CODE, type StateRow, type W2Row } from '../../model/form-w2.ts';
import type { LedgerEntry } from '../../model/ledger.ts';
import { type Amount, dollars, excess, type Money, min, money, roundToCent, sum, ZERO } from '../../model/money.ts';
import { amountOf, combined } from '../../model/pay-items.ts';
import { gathered } from '../../model/records.ts';
import { categoryTotal, type TaxCategory, type TaxWithheld } from '../../model/tax-lines.ts';
import { MEDICARE_LINE, ROUNDING_DRIFT, SOCIAL_SECURITY_LINE } from '../../paycheck/federal/fica.ts';
import { findState } from '../../places/states.ts';
import { buildsOnState } from '../../places/taxes/assess.ts';
import { showsRetirementPlan } from '../../returns/wage-statement.ts';
import type { Tables } from '../../tables/load.ts';
import { federalWages, wagesFor } from '../../tables/wage-base.ts';
import { localDues, localWagesRule, rowNameOf } from './local-rows.ts';

/** What the form reports and no entry shows. */
export interface OffLedger {
  /** The employer's own contributions to the worker's HSA. */
  employerHsa?: Amount | undefined;
  /** Dependent care benefits above the limit, which the entries hold as after-tax deductions. */
  dependentCareOverLimit?: Amount | undefined;
}

/** `entries` are in order of date. The taxes are reported as the entries have them, and are not figured again. */
export function formW2(tables: Tables, entries: readonly LedgerEntry[], offLedger: OffLedger = {}): FormW2 {
  const { employerHsa = 0, dependentCareOverLimit = 0 } = offLedger;
  const pay = combined(joined(entries.map((entry) => entry.pay)));
  const taxes = joined(entries.map((entry) => entry.taxes));
  const withheld = (category: TaxCategory): number => dollars(categoryTotal(taxes, category));
  const fica = ficaBoxes(tables, entries);
  const hsa = amountOf(pay, 'hsa');
  return {
    box1: dollars(sum(entries.map((entry) => federalWages(entry.pay)))),
    box2: withheld('federal'),
    box3: dollars(fica.wages),
    box4: withheld('socialSecurity'),
    box5: dollars(fica.medicareWages),
    box6: withheld('medicare'),
    box7: dollars(fica.tips),
    box10: dollars(amountOf(pay, 'dependent_care_fsa').plus(dependentCareOverLimit)),
    box12: withoutZeros({
      ...uncollectedOnTips(tables, entries),
      ...Object.fromEntries(Object.entries(KINDS_OF_CODE).map(([code, kinds]) => [code, amountOf(pay, ...kinds)])),
      W: hsa.plus(employerHsa),
    }),
    box13: showsRetirementPlan(pay),
    box14: withoutZeros({
      ...Object.fromEntries(BOX_14_KINDS.map((kind) => [kind, amountOf(pay, kind)])),
      hsa: money(employerHsa).gt(0) ? hsa : ZERO,
      after_tax: excess(amountOf(pay, 'after_tax'), dependentCareOverLimit),
    }),
    states: stateRows(tables, entries),
    locals: localRows(tables, entries),
  };
}

/** Many times as fast as `flat`, which matters over a register's thousands of forms. */
function joined<Item>(lists: readonly (readonly Item[])[]): Item[] {
  return ([] as Item[]).concat(...lists);
}

function withoutZeros(amounts: Readonly<Record<string, Money>>): Record<string, number> {
  const shown = Object.entries(amounts).filter(([, amount]) => !amount.eq(0));
  return Object.fromEntries(shown.map(([label, amount]) => [label, dollars(amount)]));
}

/** Wages and tips fill the Social Security wage base as they are paid. Within one entry, wages come first. */
function ficaBoxes(
  { federal: { fica } }: Tables,
  entries: readonly LedgerEntry[],
): Record<'wages' | 'tips' | 'medicareWages', Money> {
  const boxes = { wages: ZERO, tips: ZERO, medicareWages: ZERO };
  for (const { pay, terms } of entries) {
    const covered = wagesFor(fica.wages, pay);
    if (!isExempt(terms.exemptFrom, MEDICARE_LINE)) boxes.medicareWages = boxes.medicareWages.plus(covered);
    if (isExempt(terms.exemptFrom, SOCIAL_SECURITY_LINE)) continue;
    const taxed = min(covered, excess(fica.socialSecurity.wageCap, boxes.wages.plus(boxes.tips)));
    const wages = min(taxed, excess(covered, amountOf(pay, ...KINDS_OF_CODE.TP)));
    boxes.wages = boxes.wages.plus(wages);
    boxes.tips = boxes.tips.plus(taxed.minus(wages));
  }
  return boxes;
}

/** Codes A and B: the tax on reported tips that the checks' cash could not cover. */
export function uncollectedOnTips(
  { federal: { fica } }: Tables,
  entries: readonly Pick<LedgerEntry, 'pay' | 'taxes'>[],
): Record<'A' | 'B', Money> {
  const lines = gathered(entries, ({ pay, taxes }) => (amountOf(pay, 'cash_tips').gt(0) ? taxes : []));
  const shortOn = (lineId: string, rate: number): Money => {
    const ofTax = lines.filter(({ id }) => id === lineId);
    const short = sum(ofTax.map(({ wageBase, amount }) => roundToCent(wageBase.times(rate)).minus(amount)));
    return short.gt(ROUNDING_DRIFT) ? short : ZERO;
  };
  return {
    A: shortOn(SOCIAL_SECURITY_LINE.id, fica.socialSecurity.rate),
    B: shortOn(MEDICARE_LINE.id, fica.medicare.rate),
  };
}

/** A row for each state that the employer figured income tax for, even if it came to nothing. */
function stateRows(tables: Tables, entries: readonly LedgerEntry[]): StateRow[] {
  const lines = joined(entries.map(({ taxes }) => taxes)).filter(({ category }) => category === 'state');
  const allWages = sum(entries.map(({ pay }) => federalWages(pay)));
  return [...new Set(lines.map(({ jurisdiction }) => jurisdiction))].flatMap((slug): StateRow[] => {
    const { abbr, incomeTax, formW2: rule } = findState(tables, slug);
    if (!incomeTax) return [];
    const isOwn = ({ category, jurisdiction }: TaxWithheld): boolean => category === 'state' && jurisdiction === slug;
    const own = entries.filter(({ taxes }) => taxes.some(isOwn));
    const wages = dollars(sum(own.map(({ pay }) => wagesFor(incomeTax.wages, pay))));
    const row = { name: abbr, wages, tax: dollars(categoryTotal(lines.filter(isOwn), 'state')) };
    if (!rule?.showsAllWages) return [row];
    return [{ ...row, wages: dollars(allWages), ...(own.length < entries.length && { allocatedWages: wages }) }];
  });
}

/** A row for each place, with its income taxes added up. A flat fee is no income tax, so it is left out. */
function localRows(tables: Tables, entries: readonly LedgerEntry[]): W2Row[] {
  const rows = new Map<string, { wages: Money; tax: Money }>();
  for (const { terms, pay, taxes } of entries) {
    const lines = taxes.filter(({ category }) => category === 'local');
    const dues = lines.length > 0 ? localDues(tables, terms) : [];
    const counted = new Set<string>();
    for (const { id, jurisdiction, wageBase, amount } of lines) {
      const due = dues.find(({ levy }) => levy.id === id);
      if (due?.tax.kind === 'fee') continue;
      // A tax of no listed place is one that the state withholds in place of a county's.
      const name = due ? rowNameOf(tables, due.place) : findState(tables, jurisdiction).name;
      const wages = due && buildsOnState(due.tax) ? wagesFor(localWagesRule(tables, due), pay) : wageBase;
      const row = rows.get(name) ?? { wages: ZERO, tax: ZERO };
      rows.set(name, { wages: counted.has(name) ? row.wages : row.wages.plus(wages), tax: row.tax.plus(amount) });
      counted.add(name);
    }
  }
  return [...rows]
    .map(([name, { wages, tax }]) => ({ name, wages: dollars(wages), tax: dollars(tax) }))
    .filter(({ wages, tax }) => wages > 0 || tax > 0);
}
