// Warnings for local taxes that may apply and that the caller did not name. None is ever assumed.

import {
  homeLocalityNotGiven,
  localityNotGiven,
  onlySchoolDistrictGiven,
  overlappingPlace,
  taxNotListed,
  workLocalityNotGiven,
} from '../../../notes/local-taxes.ts';
import type { Worksheet } from '../../model/worksheet.ts';
import type { Tables } from '../../tables/load.ts';
import type { LocalRule, LocalTax } from '../../tables/schemas/local-taxes.ts';
import type { Localities } from '../localities.ts';
import type { Place } from '../places.ts';

export function taxesResidents(rule: LocalRule | LocalTax): boolean {
  return rule.kind !== 'none' && rule.reaches !== 'workers' && rule.reaches !== 'residents-who-work-there';
}

function hasResidentRate(rule: LocalRule): boolean {
  const rates = rule.kind === 'flat-rate' ? Object.values(rule.places) : [];
  return rates.some((figures) => typeof figures === 'object' && figures.nonresidentRate !== undefined);
}

function taxesWorkers(rule: LocalRule): boolean {
  return rule.kind !== 'none' && rule.reaches !== 'residents';
}

export function warnOfOmissions(release: Tables, localities: Localities, sheet: Worksheet): void {
  const { home, work, homeState, workState } = localities;
  const [atHome, atWork] = [release.local[homeState.slug], release.local[workState.slug]];
  const oneState = homeState.slug === workState.slug;
  if (!home && !work && oneState) {
    if (atHome?.taxes.some(({ kind }) => kind !== 'none')) sheet.warn(localityNotGiven({ summary: atHome.note }));
    return;
  }
  if (!home && atHome?.taxes.some((rule) => taxesResidents(rule) || (oneState && hasResidentRate(rule)))) {
    sheet.warn(homeLocalityNotGiven({ state: homeState.name, summary: atHome.note }));
  }
  if (!work && atWork?.taxes.some(taxesWorkers)) {
    sheet.warn(workLocalityNotGiven({ state: workState.name, summary: atWork.note }));
  }
  warnOfOverlaps(atHome?.overlaps ?? {}, home ?? [], sheet);
  warnOfUnlistedTaxes(home ?? [], sheet);
  warnOfUnlistedTaxes(work ?? [], sheet);
}

function warnOfUnlistedTaxes(places: readonly Place[], sheet: Worksheet): void {
  // Only the place made from a localRate has no level.
  if (places.some(({ level }) => level === undefined)) return;
  for (const { name, lacks } of places) {
    if (!lacks) continue;
    sheet.warn(taxNotListed({ place: name, tax: lacks }));
  }
}

function warnOfOverlaps(overlaps: Readonly<Record<string, string>>, home: readonly Place[], sheet: Worksheet): void {
  if (home.length === 1 && home[0]?.level === 'school-district') {
    sheet.warn(onlySchoolDistrictGiven());
  }
  for (const { name } of home) {
    const other = overlaps[name];
    if (!other || home.some((place) => place.name === other || place.level === 'school-district')) continue;
    sheet.warn(overlappingPlace({ place: name, other }));
  }
}
