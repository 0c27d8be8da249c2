// A household's local taxes for the year, on both sides of any state line.

import { onEarningsOnly } from '../../notes/local-taxes.ts';
import { twoLocalRates } from '../../notes/returns.ts';
import { inputError } from '../model/errors.ts';
import type { FilingStatus } from '../model/job.ts';
import { excess, type Money, min, roundToCent, sum, totalAmount, ZERO } from '../model/money.ts';
import { earned, type Pay } from '../model/pay-items.ts';
import { fixed } from '../model/payday.ts';
import { gathered } from '../model/records.ts';
import type { TaxLine } from '../model/tax-lines.ts';
import type { LocalityChoice } from '../model/whereabouts.ts';
import { Worksheet } from '../model/worksheet.ts';
import type { Tables } from '../tables/load.ts';
import type { LocalTax } from '../tables/schemas/local-taxes.ts';
import { federalWages } from '../tables/wage-base.ts';
import { type Localities, resolveLocalities } from './localities.ts';
import { NO_PLACE } from './names.ts';
import type { State } from './states.ts';
import { buildsOnState, charge, duesIn, toLine } from './taxes/assess.ts';
import type { Basis, Charge, Due, StateFigures } from './taxes/basis.ts';
import { taxesResidents, warnOfOmissions } from './taxes/omissions.ts';
import { applyRelief, outOfStateCredit } from './taxes/relief.ts';
import { UNLISTED, withNonresidentTax } from './taxes/single-rate.ts';

export interface LocalJob extends Omit<LocalityChoice, 'locality'> {
  workState: State;
  pay: Pay;
  overtimePay: Money;
  /** A business profit, from which nothing is withheld. */
  isBusiness?: boolean;
}

export interface FiledReturn extends Pick<StateFigures, 'taxable' | 'tax' | 'exemptions'> {
  /** Where the household moved, the fraction of the return's income that it earned while at this home. */
  share?: Money | undefined;
}

export interface LocalYear extends Omit<LocalityChoice, 'workLocality'> {
  homeState: State;
  filingStatus: FilingStatus;
  people: readonly { jobs: readonly LocalJob[] }[];
  /** By slug, each state whose return was figured. Its tax is after all credits. */
  returns: ReadonlyMap<string, FiledReturn>;
  /** Where the household moved, the fraction of the year that it spent at this home. */
  partOfYear?: Money | undefined;
  /** By the slug of a state of work: what the home state's return credits for the taxes paid there. */
  credited?: ReadonlyMap<string, Money> | undefined;
  /** The household has income that a tax on earnings does not reach here, such as interest or rent. */
  hasUnearnedIncome?: boolean | undefined;
  /** Applies the credits that the home state's return gives against a local tax. */
  creditsOn?: ((tax: ResidentTax) => LocalCredits) | undefined;
}

/** A home's tax that follows the state's return. */
export interface ResidentTax {
  place: string;
  amount: Money;
  /** The tax as a share of the income that it reaches. */
  rate: Money;
}

export interface LocalCredits {
  /** After the credits that only lower tax. */
  tax: Money;
  refundable: Money;
}

interface PlacedJob extends LocalJob {
  person: number;
  localities: Localities;
}

type JobCharge = Charge & { job: PlacedJob };

export interface LocalLine extends TaxLine {
  /** The checks settle it, and no return is filed. */
  isFinalAtSource: boolean;
  /** An employer in another state need not withhold it, and then it is still owed. */
  isOptionalToWithhold: boolean;
  /** The credits that the return pays out, to the cent. */
  refundable: Money;
}

export function localTaxesForYear(release: Tables, year: LocalYear, sheet: Worksheet): LocalLine[] {
  const charges = chargesOf(release, year, sheet);
  if (charges.length === 0) return [];
  const onEarnings = year.hasUnearnedIncome && charges.find(isOnResidentsEarnings);
  if (onEarnings) {
    const { name } = onEarnings.place;
    sheet.assume(onEarningsOnly({ place: name === UNLISTED ? undefined : name }));
  }
  return [...new Set(charges.map(({ levy }) => levy.id))].map((id) => {
    const parts = charges.filter(({ levy }) => levy.id === id);
    const [wageBase, amount] = [sum(parts.map((part) => part.wageBase)), totalAmount(parts)];
    const whole = { ...(parts[0] as JobCharge), wageBase, amount };
    const credit = creditAtHome(release, year, whole, charges, sheet);
    const { tax, refundable } = afterOwnCredits(year, whole, amount.minus(credit), sheet);
    return {
      refundable: roundToCent(refundable),
      isFinalAtSource: parts.every((part) => isFinalAtSource(year, part)),
      isOptionalToWithhold: parts.some(
        ({ tax, place, job }) => tax.optionalOutOfState && place.stateSlug !== job.workState.slug,
      ),
      ...toLine({ ...whole, amount: tax }, sheet),
    };
  });
}

function isOnResidentsEarnings({ lives, tax }: Charge): boolean {
  return lives && tax.kind !== 'fee' && taxesResidents(tax) && !buildsOnState(tax);
}

function afterOwnCredits(year: LocalYear, whole: JobCharge, left: Money, sheet: Worksheet): LocalCredits {
  if (!year.creditsOn || !whole.lives || !followsReturn(year, whole)) return { tax: left, refundable: ZERO };
  sheet.section(whole.levy.name);
  const rate = whole.wageBase.eq(0) ? ZERO : whole.amount.div(whole.wageBase);
  return year.creditsOn({ place: whole.place.name, amount: left, rate });
}

/** A fee leaves nothing to settle. Nor does a plain rate on each check's wages, unless a state line brings credits. */
function isFinalAtSource({ homeState, people }: LocalYear, { levy, tax, job }: JobCharge): boolean {
  if (tax.kind === 'fee') return people[job.person]?.jobs.some(({ isBusiness }) => !isBusiness) ?? false;
  const isPlainRate = (edition: LocalTax): boolean =>
    edition.kind === 'flat-rate' && !edition.followsState && !edition.withheldAtWorkOnly;
  return !job.isBusiness && job.workState === homeState && levy.editions.every(isPlainRate);
}

export interface TaxOnWork {
  /** What the state itself charges a nonresident in place of a county's tax. */
  byState: Money;
  byPlaces: Money;
}

/** The local income tax on the household's work in another state, which the home state may credit. */
export function localTaxOnWork(release: Tables, year: LocalYear, workState: State): TaxOnWork {
  const charges = chargesOf(release, year, new Worksheet());
  const byState = totalAmount(charges.filter(({ place }) => place.isStateItself && place.stateSlug === workState.slug));
  return { byState, byPlaces: incomeTaxIn(workState.slug, charges).minus(byState) };
}

function incomeTaxIn(stateSlug: string, charges: readonly Charge[]): Money {
  return totalAmount(charges.filter(({ place, tax }) => place.stateSlug === stateSlug && tax.kind !== 'fee'));
}

function chargesOf(release: Tables, year: LocalYear, sheet: Worksheet): JobCharge[] {
  const jobs = placeJobs(release, year, sheet);
  const charges: JobCharge[] = [];
  for (const job of jobs) {
    const own = gathered(duesIn(job.localities, undefined, sheet), (due) => {
      const earlier = charges.filter(({ levy }) => levy.id === due.levy.id);
      if (earlier.length > 0 && followsReturn(year, due)) return [];
      const basis = basisOf(year, job, stateFiguresFor(year, jobs, due, earlier.length === 0));
      // A cap or a threshold counts a person's pay in the place, from whichever employer.
      const earlierGross = sum(earlier.flatMap((each) => (each.job.person === job.person ? earned(each.job.pay) : [])));
      return [forTimeAtHome(year, charge(due, { ...basis, earlierGross: fixed(earlierGross) }, sheet))];
    });
    charges.push(...applyRelief(release, own, 'year', sheet).map((each) => ({ job, ...each })));
  }
  return withEachFeeOnce(charges);
}

function placeOf({ workState, workLocality }: LocalJob): string {
  return `${workState.slug} ${workLocality}`;
}

/** The best paid first, since it takes the exemptions. The order in which they were listed plays no part. */
function placeJobs(release: Tables, year: LocalYear, sheet: Worksheet): PlacedJob[] {
  const { homeState, locality } = year;
  const jobs: Omit<PlacedJob, 'localities'>[] = [];
  for (const [person, own] of year.people.entries()) for (const job of own.jobs) jobs.push({ person, ...job });
  // Home may tax other income.
  if (jobs.length === 0)
    jobs.push({ person: 0, workState: homeState, workLocality: NO_PLACE, pay: [], overtimePay: ZERO });
  return jobs
    .sort((a, b) => earned(b.pay).minus(earned(a.pay)).toNumber() || placeOf(a).localeCompare(placeOf(b), 'en'))
    .map((job) => {
      const { workState, workLocality } = job;
      if (job.localRate && year.localRate && job.localRate !== year.localRate) {
        throw inputError('localRate', twoLocalRates());
      }
      const choice = { locality, workLocality, localRate: job.localRate || year.localRate };
      const given = resolveLocalities(release, choice, { homeState, workState }, sheet);
      const localities = withNonresidentTax(release, given, year.returns.has(workState.slug), sheet);
      warnOfOmissions(release, localities, sheet);
      return { localities, ...job };
    });
}

/** Such a tax is figured once for the household, and any other for each job. */
function followsReturn({ returns }: LocalYear, { tax, place }: Due): boolean {
  return buildsOnState(tax) && returns.has(place.stateSlug);
}

function forTimeAtHome(year: LocalYear, owed: Charge): Charge {
  if (owed.tax.kind === 'fee') return { ...owed, amount: owed.amount.times(year.partOfYear ?? 1) };
  const share = followsReturn(year, owed) && year.returns.get(owed.place.stateSlug)?.share;
  return share ? { ...owed, wageBase: owed.wageBase.times(share), amount: owed.amount.times(share) } : owed;
}

function stateFiguresFor(
  year: LocalYear,
  jobs: readonly PlacedJob[],
  { place, lives }: Due,
  takesExemptions: boolean,
): StateFigures | undefined {
  const filed = year.returns.get(place.stateSlug);
  if (!filed) return undefined;
  const figures = { status: year.filingStatus, certificate: {}, ...filed };
  if (!takesExemptions) figures.exemptions = 0;
  if (lives) return figures;

  // Someone who only works in the place owes it the share of the return's income that was earned there.
  const taxed = jobs.filter(({ workState }) => [workState.slug, year.homeState.slug].includes(place.stateSlug));
  const there = taxed.filter(({ localities }) => localities.work?.some(({ id }) => id === place.id));
  if (there.length === taxed.length || wagesOf(taxed).eq(0)) return figures;
  return { ...figures, taxable: filed.taxable.times(wagesOf(there)).div(wagesOf(taxed)) };
}

function wagesOf(jobs: readonly LocalJob[]): Money {
  return sum(jobs.map(({ pay }) => federalWages(pay)));
}

function basisOf({ filingStatus }: LocalYear, { pay, overtimePay }: LocalJob, state: StateFigures | undefined): Basis {
  return {
    isOneCheck: false,
    frequency: 'annual',
    filingStatus,
    regular: pay,
    bonus: [],
    aggregated: false,
    overtimePay,
    earlierGross: fixed(ZERO),
    state,
  };
}

/** A person with several jobs pays a place's fee once, and a fee that only one place may charge where it is highest. */
function withEachFeeOnce(charges: readonly JobCharge[]): JobCharge[] {
  const feeOf = ({ tax, levy, job }: JobCharge): string | undefined =>
    tax.kind === 'fee' ? `${job.person} ${tax.onePlaceOnly ? tax.id : levy.id}` : undefined;
  const highestFirst = charges.toSorted((a, b) => b.amount.minus(a.amount).toNumber());
  return charges.filter((each) => !feeOf(each) || each === highestFirst.find((other) => feeOf(other) === feeOf(each)));
}

/** For each other state: what was paid there and not yet credited, up to the home tax on the pay earned there. */
function creditAtHome(
  release: Tables,
  year: LocalYear,
  home: JobCharge,
  charges: readonly JobCharge[],
  sheet: Worksheet,
): Money {
  const rule = home.lives && home.tax.kind !== 'fee' && outOfStateCredit(release, home.place);
  if (!rule) return ZERO;
  const jobs = year.people.flatMap((person) => person.jobs);
  const otherStates = [...new Set(jobs.map(({ workState }) => workState))].filter(
    ({ slug }) => slug !== year.homeState.slug,
  );

  let credit = ZERO;
  for (const { slug, name } of otherStates) {
    const localTax = incomeTaxIn(slug, charges);
    const paid =
      rule.credits === 'local-tax'
        ? localTax
        : excess(localTax.plus(year.returns.get(slug)?.tax ?? 0), year.credited?.get(slug) ?? 0);
    const limit = followsReturn(year, home)
      ? taxAddedBy(year, home, wagesOf(jobs.filter(({ workState }) => workState.slug === slug)))
      : totalAmount(charges.filter(({ levy, job }) => levy.id === home.levy.id && job.workState.slug === slug));
    const allowed = min(min(paid, limit), home.amount.minus(credit));
    if (allowed.eq(0)) continue;
    sheet.section(home.levy.name);
    sheet.use(rule);
    credit = credit.plus(sheet.less(`Credit for tax paid in ${name}`, allowed, rule));
  }
  return credit;
}

function taxAddedBy(year: LocalYear, home: JobCharge, wages: Money): Money {
  const figures = stateFiguresFor(year, [], home, true) as StateFigures;
  const taxOn = (taxable: Money): Money =>
    charge(home, basisOf(year, home.job, { ...figures, taxable }), new Worksheet()).amount;
  return taxOn(figures.taxable).minus(taxOn(excess(figures.taxable, wages)));
}
