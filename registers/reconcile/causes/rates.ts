// A tax that was figured at another rate. Some rate fits any one check, so a rate is believed only if two agree on it.
import { TAX_CATEGORIES } from '../../../engine/model/tax-lines.ts';
import type { Tables } from '../../../engine/tables/load.ts';
import { inForce } from '../../../engine/tables/read.ts';
import { wagesFor } from '../../../engine/tables/wage-base.ts';
import { otherRate } from '../../../notes/registers.ts';
import type { Checked } from '../check-year.ts';
import { cents, type Gap } from '../compare.ts';
import { EMPLOYER_LINES } from '../employer-taxes.ts';
import { taxNameOf } from '../line-names.ts';
import type { Pending } from './pending.ts';

/** What a rate may be a multiple of, in millionths, roundest first. New Jersey's worker pays 0.3825%. */
const STEPS = [1000, 100, 50, 25, 10];

/** A rate further than this factor from the right one is no slip in a table. */
const MOST_TIMES_APART = 4;

/** In millionths. A federal rate that was mistyped, or kept from long ago, is a multiple of this. */
const FEDERAL_STEP = 500;

export function fitsRate(rate: number, taxCents: number, wageCents: number): boolean {
  return Math.abs(rate * wageCents - taxCents) <= 0.5 + 1e-6;
}

/** The roundest rate that gives this tax to the cent. */
export function roundestRate(
  taxCents: number,
  wageCents: number,
  finerSteps: readonly number[] = [],
): number | undefined {
  return [...STEPS, ...finerSteps]
    .map((step) => (Math.round((1e6 * taxCents) / wageCents / step) * step) / 1e6)
    .find((rate) => fitsRate(rate, taxCents, wageCents));
}

/** A tax that is a share of wages, in cents, with the part of a printed line that would be its own. */
export interface RatedTax {
  name: string;
  rate: number;
  printed: number;
  /** Under its cap, and then without it: another year's rate comes with another cap. */
  wages: number[];
  lastYearsRate?: number | undefined;
}

/** The taxes that a differing line could be wrong in. */
export function ratedTaxesIn({ asPaid, printed }: Checked, gap: Gap, lastYear?: Tables): RatedTax[] {
  const { basis, check, employer } = asPaid;
  const employers = EMPLOYER_LINES.find((line) => line === gap.line);
  if (employers) {
    const { rate, taxable } = employer[employers];
    return [{ name: taxNameOf(employers, check), rate, printed: gap.printed, wages: [cents(taxable)] }];
  }
  if (!TAX_CATEGORIES.some((tax) => tax === gap.line)) return [];

  const { socialSecurity, medicare } = basis.tables.federal.fica;
  const rules = inForce(check.workState.contributions ?? [], basis.input.payDate);
  const lastRules = lastYear?.states[check.workState.slug]?.contributions ?? [];
  const lines = check.lines.filter(({ category }) => category === gap.line);
  return lines.flatMap(({ id, name, wageBase, amount }): RatedTax[] => {
    const own = { name, printed: gap.printed - gap.expected + cents(amount), wages: [cents(wageBase)] };
    const federalRate = { 'social-security': socialSecurity.rate, medicare: medicare.rate }[id];
    if (federalRate) return [{ ...own, rate: federalRate }];
    const rule = rules.find((each) => each.id === id);
    // A contribution that has its own column, and is right there, is not the one.
    const isRight = lines.length > 1 && amount.gt(0) && printed.amounts.contributions.includes(cents(amount));
    if (rule?.rule !== 'share-of-wages' || isRight) return [];
    const last = lastRules.findLast((each) => each.id === id);
    const lastYearsRate = last?.rule === 'share-of-wages' ? last.rate : undefined;
    return [{ ...own, rate: rule.rate, wages: [...own.wages, cents(wagesFor(rule, check.pay.all))], lastYearsRate }];
  });
}

function fits(rate: number, { printed, wages }: RatedTax): boolean {
  return printed > 0 && wages.some((each) => fitsRate(rate, printed, each));
}

/** The wrong rates that a register has shown so far, by tax. One worker's checks are evidence for the next's. */
export type KnownRates = Map<string, Set<number>>;

export function explainRates(pendings: readonly Pending[], known: KnownRates, lastYear: Tables | undefined): void {
  const suspects = pendings.flatMap((pending) =>
    pending.open.flatMap((gap) => ratedTaxesIn(pending.checked, gap, lastYear).map((tax) => ({ pending, gap, tax }))),
  );
  const candidates = suspects.flatMap(({ tax }) => {
    const { name, printed, wages, rate: right, lastYearsRate } = tax;
    const believed = [...(known.get(name) ?? []), ...(lastYearsRate ? [lastYearsRate] : [])];
    const fitted = wages.flatMap((each) => (each > 0 && roundestRate(printed, each)) || []);
    return [...new Set([...believed, ...fitted])]
      .filter(
        (rate) =>
          rate !== right && rate < right * MOST_TIMES_APART && right < rate * MOST_TIMES_APART && fits(rate, tax),
      )
      .map((rate) => ({ name, rate, isBelieved: believed.includes(rate) }));
  });
  const distinct = new Map(candidates.map((each) => [`${each.name} ${each.rate}`, each]));
  const ranked = [...distinct.values()]
    .map((each) => ({ ...each, fitting: suspects.filter(({ tax }) => tax.name === each.name && fits(each.rate, tax)) }))
    .sort(
      (a, b) =>
        b.fitting.length - a.fitting.length ||
        Number(b.isBelieved) - Number(a.isBelieved) ||
        String(a.rate).length - String(b.rate).length,
    );

  for (const { name, rate, isBelieved, fitting } of ranked) {
    const open = fitting.filter(({ pending, gap }) => !pending.causes.has(gap));
    if (open.length < (isBelieved ? 1 : 2)) continue;
    // Almost any amount fits some odd rate, so only checks with different wages can confirm one.
    const isOdd = !open[0]?.gap.line.startsWith('state') && Math.round(rate * 1e6) % FEDERAL_STEP !== 0;
    if (isOdd && !isBelieved && new Set(open.map(({ tax }) => tax.wages[0])).size < 2) continue;
    known.set(name, (known.get(name) ?? new Set<number>()).add(rate));
    for (const { pending, gap, tax } of open) {
      const lastYears =
        gap.line !== 'statePayroll' ? 'no' : !lastYear ? 'perhaps' : rate === tax.lastYearsRate ? 'yes' : 'no';
      pending.explain([gap], otherRate({ tax: name, used: rate, right: tax.rate, lastYears }));
    }
  }
}
