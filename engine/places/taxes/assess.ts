// Which taxes reach a person who lives and works in the given places, and what each comes to.

import { noExemptionsUnderReciprocity, noTaxDueToPlace, taxWaived } from '../../../notes/local-taxes.ts';
import { daysInclusive, type IsoDate } from '../../model/calendar.ts';
import { roundToCent, ZERO } from '../../model/money.ts';
import type { Changing } from '../../model/payday.ts';
import { distinct, gathered } from '../../model/records.ts';
import type { TaxLine } from '../../model/tax-lines.ts';
import type { Worksheet } from '../../model/worksheet.ts';
import { inForce, weightedByDays } from '../../tables/read.ts';
import type { LocalTax } from '../../tables/schemas/local-taxes.ts';
import type { Localities } from '../localities.ts';
import type { Place } from '../places.ts';
import type { Basis, Charge, Due } from './basis.ts';
import { figureTax } from './formulas.ts';

/** A person's ties to one place. */
interface Ties {
  lives: boolean;
  works: boolean;
  livesInState: boolean;
}

const REACHES: Readonly<Record<LocalTax['reaches'], (ties: Ties) => boolean>> = {
  residents: ({ lives }) => lives,
  workers: ({ works }) => works,
  commuters: ({ lives, works }) => works && !lives,
  'residents-and-workers': () => true,
  'residents-who-work-there': ({ lives, works }) => lives && works,
  'residents-and-out-of-state-workers': ({ lives, livesInState }) => lives || !livesInState,
};

type CheckDate = Changing<{ payDate: IsoDate }>;

/** The taxes on a check of that payday or, with none, on the year. Those of the place of work come first. */
export function duesIn(localities: Localities, payday: CheckDate | undefined, sheet: Worksheet): Due[] {
  const { home = [], work = [] } = localities;
  return gathered(distinct([...work, ...home]), (place) => duesTo(place, localities, payday, sheet));
}

function duesTo(place: Place, localities: Localities, payday: CheckDate | undefined, sheet: Worksheet): Due[] {
  const { home = [], work = [], named, homeState } = localities;
  const [lives, works] = [home.includes(place), work.includes(place)];
  const ties = { lives, works, livesInState: place.stateSlug === homeState.slug };
  const otherPurpose = payday ? 'annual' : 'check';
  const inUse: Due[] = [];
  for (const levy of place.levies) {
    const editions = payday ? payday.ask(({ payDate }) => inForce(levy.editions, payDate)) : levy.editions;
    const tax = editions.at(-1);
    if (tax && tax.only !== otherPurpose) inUse.push({ levy: { ...levy, editions }, tax, place, lives, works });
  }
  const reaching = inUse.filter(({ tax }) => REACHES[tax.reaches](ties));
  if (reaching.length === 0 && !place.lacks && named.includes(place)) {
    const reaches = [...new Set(inUse.map(({ tax }) => tax.reaches))];
    sheet.warn(noTaxDueToPlace({ place: place.name, reason: place.untaxedBecause, reaches }));
  }
  return reaching.filter(({ levy, tax }) => {
    const waived = tax.waivedFor?.[homeState.slug]?.includes(place.county ?? '');
    if (waived) sheet.warn(taxWaived({ tax: levy.name, homeState: homeState.name }));
    return !waived;
  });
}

export function buildsOnState(tax: LocalTax): boolean {
  return tax.kind === 'share-of-state-tax' || ('followsState' in tax && tax.followsState === true);
}

export function charge(due: Due, basis: Basis, sheet: Worksheet): Charge {
  const { levy, tax, place, lives } = due;
  if (!basis.state && buildsOnState(tax)) {
    sheet.warn(noExemptionsUnderReciprocity({ tax: levy.name }));
  }
  sheet.section(levy.name);
  const assessment = { placeName: place.name, lineId: levy.id, resident: lives, basis };
  let wageBase = ZERO;
  const amount = weightedByDays(levy.editions, (edition) => {
    const { from, to } = edition.evidence;
    if (levy.editions.length > 1) sheet.count(`Days from ${from} to ${to}`, daysInclusive(from, to), 'days', edition);
    const figured = sheet.citing(sheet.use(edition), () => figureTax(edition, assessment, sheet));
    wageBase = figured.wageBase;
    return figured.amount;
  });
  if (levy.editions.length > 1) sheet.step('Weighted by the days of each rate', amount);
  return { levy, tax, place, lives, works: due.works, wageBase, amount };
}

export function toLine({ levy: { id, name }, place, wageBase, amount }: Charge, sheet: Worksheet): TaxLine {
  sheet.section(name);
  return sheet.total({
    id,
    name,
    category: 'local',
    jurisdiction: place.stateSlug,
    payer: 'employee',
    wageBase,
    amount: roundToCent(amount),
  });
}
