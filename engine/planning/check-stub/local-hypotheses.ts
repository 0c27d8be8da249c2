// How an employer's local tax may differ, among the taxes that the worker's states have.

import {
  localFee,
  localTaxAtOtherRate,
  localTaxAtRate,
  localTaxOfHome,
  noLocalTax,
} from '../../../notes/stub-causes.ts';
import { NO_PLACE } from '../../places/names.ts';
import { placeNamesIn } from '../../places/places.ts';
import { findState } from '../../places/states.ts';
import { ratesOf } from '../../places/taxes/formulas.ts';
import { forStatus } from '../../tables/read.ts';
import type { LocalRule, LocalTax } from '../../tables/schemas/local-taxes.ts';
import type { ComparedStub } from './compare.ts';
import { fixed, type Hypothesis, perCheck } from './hypothesis.ts';

/** The search's bound where the highest rate is not looked up, as in a state whose long list of places may not be loaded. */
const MOST_RATE_TRIED = 0.05;

/** Taxes that cannot reach someone who lives in another state, and someone who works in another. */
const RESIDENTS_ONLY: readonly LocalTax['reaches'][] = ['residents', 'residents-who-work-there'];
const WORKERS_ONLY: readonly LocalTax['reaches'][] = ['workers', 'commuters', 'residents-who-work-there'];

/** Where a state has no more places than this, or no more that are well known, each is tried as the home. */
const MOST_HOMES_TRIED = 3;

const RATE_STEPS = [0.0005, 0.0001, 0.000001] as const;

const PRINTED_COST = 1.5;
/** Where the local tax is not among the printed amounts, a deduction is the likelier reason for a lower net. */
const UNPRINTED_COST = 2.5;

/** Just above a round rate's, which several places may share. */
const HOME_COST = 1.6;

export function localHypotheses({ tables, input, stub, lines }: ComparedStub): Hypothesis[] {
  if (stub.result.local > 0) {
    const nowhere = { locality: NO_PLACE, workLocality: NO_PLACE, localRate: undefined };
    const wages = Math.max(...stub.lines.map(({ category, wageBase }) => (category === 'local' ? wageBase : 0)));
    // A fee has no wages, and so no rate that could differ. Neither has a tax that was not withheld at all.
    const isComparable = wages > 0 && lines.some(({ field, actual }) => field === 'local' && actual > 0);
    return [
      fixed(noLocalTax(), PRINTED_COST, ['local'], nowhere),
      ...(isComparable ? [atOtherRate(stub.result.local / wages)] : []),
    ];
  }
  const work = tables.local[findState(tables, input.stateSlug).slug];
  const home = tables.local[findState(tables, input.homeStateSlug ?? input.stateSlug).slug];
  const atWork = taxesIn(work?.taxes).filter(({ reaches }) => work === home || !RESIDENTS_ONLY.includes(reaches));
  const atHome = taxesIn(work === home ? [] : home?.taxes).filter(({ reaches }) => !WORKERS_ONLY.includes(reaches));
  const cost = lines.some(({ field }) => field === 'local') ? PRINTED_COST : UNPRINTED_COST;

  const max = work?.wellKnown || home?.wellKnown ? MOST_RATE_TRIED : highestRate(atWork) + highestRate(atHome);
  const atRate: Hypothesis = {
    ...perCheck(cost, ['local'], 0),
    probe: Math.min(0.01, max),
    max,
    steps: RATE_STEPS,
    note: (rate) => localTaxAtRate({ rate }),
    change: (localRate) => ({ localRate }),
  };
  // Where the only local taxes are a few cities' fees, each city is tried.
  const feePlaces = atWork.every(({ kind }) => kind === 'fee') ? new Set(atWork.flatMap(placeNamesIn)) : [];
  const named = home?.wellKnown ?? [
    ...new Set(
      taxesIn(home?.taxes)
        .filter(({ kind }) => kind !== 'fee')
        .flatMap(placeNamesIn),
    ),
  ];
  const homes = input.locality || named.length > MOST_HOMES_TRIED ? [] : named;
  return [
    ...homes.map((place) => fixed(localTaxOfHome({ place }), HOME_COST, ['local'], { locality: place })),
    ...([...atWork, ...atHome].some(({ kind }) => kind !== 'fee') ? [atRate] : []),
    ...[...feePlaces].map((place) => fixed(localFee({ place }), cost, ['local'], { workLocality: place })),
  ];
}

/** Only a round rate is offered, since some rate fits any amount. */
function atOtherRate(now: number): Hypothesis {
  return {
    cost: PRINTED_COST,
    affects: ['local'],
    now,
    probe: now / 2,
    max: MOST_RATE_TRIED,
    steps: RATE_STEPS,
    mayFit: false,
    note: (rate) => localTaxAtOtherRate({ rate }),
    change: (localRate) => ({ locality: NO_PLACE, workLocality: NO_PLACE, localRate }),
  };
}

function taxesIn(rules: readonly LocalRule[] = []): LocalTax[] {
  return rules.filter((rule) => rule.kind !== 'none');
}

/** A person can owe one tax at each level, such as a city's and a school district's. */
function highestRate(taxes: readonly LocalTax[]): number {
  const levels = new Set(taxes.map(({ level }) => level));
  const highestAt = (level: string): number =>
    Math.max(0, ...taxes.filter((tax) => tax.level === level).flatMap(ratesIn));
  return [...levels].reduce((total, level) => total + highestAt(level), 0);
}

function ratesIn(tax: LocalTax): number[] {
  switch (tax.kind) {
    case 'flat-rate':
      return Object.keys(tax.places).map((place) => ratesOf(tax, place).rate);
    case 'graduated':
      return forStatus(tax.brackets, 'single').map(({ rate }) => rate);
    case 'withholding-table':
      return [tax.bonusRate];
    case 'rate-after-exclusion':
      return [tax.rate];
    // Neither is a rate on wages.
    case 'share-of-state-tax':
    case 'fee':
      return [];
  }
}
