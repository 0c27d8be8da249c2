// The local taxes withheld from one check.

import { homeLocalTaxWithheld, localCapUnseen, localTaxNotWithheld } from '../../notes/local-withholding.ts';
import { claimed, type FilingStatus, type Frequency, type SupplementalMethod } from '../model/job.ts';
import { type Money, ZERO } from '../model/money.ts';
import { earned, type Pay } from '../model/pay-items.ts';
import { type Changing, derived, type PaydayFacts } from '../model/payday.ts';
import type { TaxLine } from '../model/tax-lines.ts';
import type { LocalityChoice } from '../model/whereabouts.ts';
import type { Worksheet } from '../model/worksheet.ts';
import { type Localities, resolveLocalities } from '../places/localities.ts';
import type { State } from '../places/states.ts';
import { buildsOnState, charge, duesIn, toLine } from '../places/taxes/assess.ts';
import type { Charge, Due, StateFigures } from '../places/taxes/basis.ts';
import { ratesOf } from '../places/taxes/formulas.ts';
import { warnOfOmissions } from '../places/taxes/omissions.ts';
import { applyRelief } from '../places/taxes/relief.ts';
import { withoutTaxPaidAtHome } from '../places/taxes/residence-credit.ts';
import { singleRatePlace, withNonresidentTax } from '../places/taxes/single-rate.ts';
import type { Tables } from '../tables/load.ts';
import { checksBefore } from './checks-so-far.ts';
import { withheldOn } from './pay/earnings.ts';
import type { StateWithholding } from './state/check.ts';

export interface LocalCheck extends LocalityChoice {
  workState: State;
  /** The work state, unless the person lives in another. */
  homeState: State;
  /** Each state whose income tax was figured for this check, even if it came to nothing. */
  withheld: readonly { state: State; result: StateWithholding }[];
  payday: Changing<PaydayFacts>;
  frequency: Frequency;
  filingStatus: FilingStatus;
  regular: Pay;
  /** Empty if there is none. */
  bonus: Pay;
  bonusMethod: SupplementalMethod;
  /** The part of regular pay that is for overtime hours. */
  overtimePay: Money;
  isExtraCheck?: boolean | undefined;
}

type FiguresByState = ReadonlyMap<string, StateFigures>;

export function localTaxesOnCheck(release: Tables, check: LocalCheck, sheet: Worksheet): TaxLine[] {
  if (!mayOweLocalTax(release, check)) return [];
  const { payday, frequency, filingStatus, regular, bonus, overtimePay } = check;
  const states = new Map<string, StateFigures>();
  for (const { state, result } of check.withheld) states.set(state.slug, stateFigures(result));
  const given = withUncertifiedTax(release, resolveLocalities(release, check, check, sheet), states);
  const localities = withNonresidentTax(release, given, states.has(check.workState.slug), sheet);
  warnOfOmissions(release, localities, sheet);

  const aggregated = check.bonusMethod === 'aggregate';
  const basis = { isOneCheck: true, frequency, filingStatus, regular, bonus, aggregated, overtimePay };
  const charges = withoutTaxPaidAtHome(release, duesIn(localities, payday, sheet), sheet)
    .filter((due) => isWithheld(due, check, states, sheet))
    .map((due) => {
      const earlierGross = derived(payday, ({ ytd }) => ytd.earnedUnder(due.levy.id));
      warnOfUnseenCap(due, check, sheet);
      const pay = due.tax.withheldAsIncomeTax && { regular: withheldOn(regular) };
      const owed = charge(due, { earlierGross, state: states.get(due.place.stateSlug), ...basis, ...pay }, sheet);
      return isPaidUp(due, check) ? { ...owed, amount: ZERO } : owed;
    });
  return applyRelief(release, charges, 'check', sheet).map((each) =>
    toLine(earned(regular).gt(0) ? withExtra(each, states, sheet) : each, sheet),
  );
}

/** Most states have no local taxes, and most callers in them name no place. */
function mayOweLocalTax(
  { local }: Tables,
  { homeState, workState, locality, workLocality, localRate }: LocalCheck,
): boolean {
  return Boolean(local[homeState.slug] || local[workState.slug] || locality || workLocality || localRate);
}

/** A monthly or yearly fee is spread over the usual number of checks, which leaves none for a 27th or 53rd. */
function isPaidUp({ tax, levy }: Due, { isExtraCheck, payday }: LocalCheck): boolean {
  if (!isExtraCheck || tax.kind !== 'fee' || tax.per === 'week') return false;
  return payday.ask(({ ytd }) => ytd.earnedUnder(levy.id).eq(ytd.earned));
}

/** For a check with no year to date, which is late enough in the year to have passed the cap. */
function warnOfUnseenCap(
  { tax, place, levy }: Due,
  { payday, frequency, regular }: LocalCheck,
  sheet: Worksheet,
): void {
  const wageCap = tax.kind === 'flat-rate' && ratesOf(tax, place.name).wageCap;
  if (!wageCap || payday.ask(({ ytd }) => !ytd.earned.eq(0))) return;
  const payDate = payday.ask((facts) => facts.payDate);
  const earlier = checksBefore(payDate, frequency);
  const likelyWages = earned(regular).times(earlier + 1);
  if (earlier > 0 && likelyWages.gt(wageCap)) sheet.warn(localCapUnseen({ tax: levy.name, wageCap, payDate }));
}

function stateFigures({ taxableWages, formulaTax, certificate }: StateWithholding): StateFigures {
  return {
    taxable: taxableWages,
    tax: formulaTax,
    // The certificate has already placed a head of household, and a spouse who asks for the single rate.
    status: certificate.status === 'married' ? 'married' : 'single',
    exemptions: claimed(certificate, 'allowances'),
    certificate,
  };
}

/** Adds what the home state withholds in place of a county's tax when no certificate says where home is. */
function withUncertifiedTax(release: Tables, localities: Localities, states: FiguresByState): Localities {
  const { home, homeState } = localities;
  const { uncertifiedTax } = release.local[homeState.slug] ?? {};
  if (!uncertifiedTax || home || states.get(homeState.slug)?.certificate.filed !== false) return localities;
  return { ...localities, home: [singleRatePlace(homeState.name, homeState, uncertifiedTax)] };
}

function isWithheld(due: Due, { workState }: LocalCheck, states: FiguresByState, sheet: Worksheet): boolean {
  const { levy, tax, place, lives, works } = due;
  const leftOut = (since: 'work-only' | 'follows-home-state'): false => {
    sheet.warn(localTaxNotWithheld({ tax: levy.name, since }));
    return false;
  };
  if (tax.withheldAtWorkOnly && !works) return leftOut('work-only');
  if (lives && !states.has(place.stateSlug) && buildsOnState(tax)) return leftOut('follows-home-state');
  if (tax.optionalOutOfState && place.stateSlug !== workState.slug) {
    sheet.assume(homeLocalTaxWithheld({ tax: levy.name, id: levy.id, workState: workState.name }));
  }
  return true;
}

function withExtra(owed: Charge, states: FiguresByState, sheet: Worksheet): Charge {
  const { certificate } = states.get(owed.place.stateSlug) ?? {};
  const field = owed.tax.extraField;
  const extra = field && certificate && !certificate.exempt ? claimed(certificate, field) : 0;
  if (extra === 0) return owed;
  sheet.section(owed.levy.name);
  return { ...owed, amount: owed.amount.plus(sheet.step('Extra withholding', extra)) };
}
