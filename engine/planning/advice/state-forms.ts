// The state certificates that end the year with nothing to pay or to get back from each state.
//
// A shortfall goes into the form's extra withholding. A surplus first takes that away, and then goes into the entry that
// the tables name for withholding less, if the form has one. Each trial runs the job's remaining checks.

import { RequestError } from '../../model/errors.ts';
import { type Certificate, claimed, PERIODS_PER_YEAR } from '../../model/job.ts';
import { dollars, type Money, roundToDollar, sum } from '../../model/money.ts';
import { extended } from '../../model/records.ts';
import { HOME_STATE_INCOME_TAX, STATE_INCOME_TAX } from '../../model/tax-lines.ts';
import { fieldsOf } from '../../paycheck/state/certificate.ts';
import type { State } from '../../places/states.ts';
import { usualTax } from '../../places/taxes/single-rate.ts';
import type { Tables } from '../../tables/load.ts';
import { forStatus } from '../../tables/read.ts';
import type { JobYearInput, YearCheck, YearOfChecks } from '../year/checks.ts';
import { stillPaying } from '../year/settlement.ts';
import { goesByItsForms, isWithinRounding, roomOn, type Shortfall } from './federal-forms.ts';
import { trialOf } from './trial.ts';

export const CERTIFICATE_INPUTS = ['stateCertificate', 'homeStateCertificate'] as const;
export type CertificateInput = (typeof CERTIFICATE_INPUTS)[number];

/** The input that holds this state's certificate on a job's next check, if the employer withholds for it or could. */
export function inputFor({ input: job, checks: [check] }: YearOfChecks, state: State): CertificateInput | undefined {
  const { input, stateTaxes, homeState, workState } = check;
  if (!state.withholding) return undefined;
  if (stateTaxes[0].state === state) {
    // Once the employer stops withholding for the home state, `stateCertificate` is read as the work state's.
    const stopsLater = workState !== homeState && job.events?.some((event) => event.withholdHomeState === false);
    const isHomes = state === homeState && (input.homeStateCertificate || (stopsLater && !input.stateCertificate));
    return isHomes ? 'homeStateCertificate' : 'stateCertificate';
  }
  const canAsk = state === homeState && state.residentWithholding && input.withholdHomeState !== false;
  return canAsk ? 'homeStateCertificate' : undefined;
}

/** The state's certificate as the check understood it. */
export function certificateOn({ stateTaxes }: YearCheck, state: State): Certificate | undefined {
  return stateTaxes.find((tax) => tax.state === state)?.result.certificate;
}

export function withheldFor({ lines }: YearCheck, { slug }: State): Money {
  return sum(lines.map((line) => (line.category === 'state' && line.jurisdiction === slug ? line.amount : 0)));
}

/**
 * The jobs that can take a certificate for the state. Those that must withhold for it come first, since an employer in
 * another state may decline to. Next come those that withhold for it already.
 */
export function jobsFor(years: readonly YearOfChecks[], state: State): YearOfChecks[] {
  const jobs = stillPaying(years).filter((year) => inputFor(year, state));
  const rank = ({ checks: [check] }: YearOfChecks): number =>
    Number(check.stateTaxes[0].state === state) + Number(certificateOn(check, state) !== undefined);
  return jobs.sort((a, b) => rank(b) - rank(a));
}

/** A dollar a check is no reason to file a form. */
export function isNearEnough(shortfall: Money, jobs: readonly YearOfChecks[]): boolean {
  return shortfall.abs().lte(Math.max(1, ...jobs.map(({ checks }) => checks.length)));
}

/** A job whose certificate can stay is given back as it was. */
export function withStateForm(
  tables: Tables,
  given: readonly YearOfChecks[],
  state: State,
  bothWork: boolean,
  shortfallOf: Shortfall,
): YearOfChecks[] {
  const years = [...given];
  const jobs = jobsFor(given, state);
  for (const job of jobs) {
    const shortfall = shortfallOf(years);
    if (isNearEnough(shortfall, jobs)) break;
    const index = years.indexOf(job);
    const tryForm = (certificate: Certificate): Trial => {
      const year = trialOf(tables, job, withCertificate(job, state, certificate));
      return { year, certificate, shortfall: shortfallOf(years.with(index, year)) };
    };
    const best = ifChecksCanPay(() => bestForm({ year: job, shortfall }, state, bothWork, tryForm));
    if (!best) continue;
    const gain = shortfall.abs().minus(best.shortfall.abs());
    if (gain.gt(job.checks.length) || isNearEnough(best.shortfall, jobs)) years[index] = best.year;
  }
  return years;
}

/** The new Form W-4 may leave too little to end an exemption from the state's withholding. That is no fault of the input. */
function ifChecksCanPay(search: () => Trial): Trial | undefined {
  try {
    return search();
  } catch (thrown) {
    if (thrown instanceof RequestError) return undefined;
    throw thrown;
  }
}

/** Fills in the entry for extra local tax, where the state's certificate has one. Its other entries stay as they are. */
export function withLocalEntry(
  tables: Tables,
  given: readonly YearOfChecks[],
  state: State,
  shortfallOf: Shortfall,
): YearOfChecks[] {
  const years = [...given];
  const field = usualTax(tables, state.slug)?.extraField;
  if (!field) return years;
  const jobs = jobsFor(given, state);
  for (const job of jobs) {
    const shortfall = shortfallOf(years);
    if (isNearEnough(shortfall, jobs)) break;
    const { filed: _filed, exempt, ...onFile } = certificateOn(job.checks[0], state) ?? { exempt: true };
    // A new certificate would end these, and so undo the state's own balance.
    if (exempt || job.input.withheldPerCheck?.state !== undefined) continue;
    const more = Math.min(roomOn(job.checks), roundToDollar(shortfall.div(job.checks.length)).toNumber());
    const certificate = { ...onFile, [field]: Math.max(claimed(onFile, field) + more, 0) };
    const year = trialOf(tables, job, withCertificate(job, state, certificate));
    const index = years.indexOf(job);
    if (shortfallOf(years.with(index, year)).abs().lt(shortfall.abs())) years[index] = year;
  }
  return years;
}

interface Trial {
  year: YearOfChecks;
  certificate: Certificate;
  shortfall: Money;
}

type TryForm = (certificate: Certificate) => Trial;

/** A new certificate ends an exemption from the state's withholding, and any amount that was stated for it. */
function withCertificate(job: YearOfChecks, state: State, certificate: Certificate): JobYearInput {
  const { exemptFrom, withheldPerCheck: stated, events = [] } = job.input;
  const [first] = job.checks[0].stateTaxes;
  const isFirst = first.state === state || !first.state.withholding;
  const form = { [inputFor(job, state) ?? 'stateCertificate']: certificate };
  // The events that the next check already shows would replace the new form, so it follows them.
  const { since, input: next } = job.checks[0];
  const afterThem = since && {
    date: job.paydays[0]?.due ?? next.payDate,
    ...form,
    withheldPerCheck: isFirst ? undefined : next.withheldPerCheck,
  };
  return Object.assign({}, job.input, form, {
    exemptFrom: exemptFrom?.filter((id) => id !== (isFirst ? STATE_INCOME_TAX : HOME_STATE_INCOME_TAX)),
    withheldPerCheck: stated && isFirst ? { federal: stated.federal } : stated,
    events: afterThem ? [...events, afterThem] : job.input.events,
  });
}

/** Entries that override the formula, which the search sets for itself. */
const OVERRIDES = ['extraWithholding', 'reducedWithholding', 'fixedWithholding', 'exempt', 'filed'];

function bestForm(asFiled: Omit<Trial, 'certificate'>, state: State, bothWork: boolean, tryForm: TryForm): Trial {
  const job = asFiled.year;
  const without = (certificate: Certificate = {}): Certificate =>
    Object.fromEntries(Object.entries(certificate).filter(([field]) => !OVERRIDES.includes(field)));
  const onFile = certificateOn(job.checks[0], state);
  const isPlain = onFile && !OVERRIDES.some((field) => field in onFile) && goesByItsForms(job.input);
  // A form that was never filed, or that claims exemption, starts again from the likeliest entries.
  const start = isPlain ? asFiled : tryForm(onFile?.filed === false || onFile?.exempt ? {} : without(onFile));
  const understood = without(certificateOn(start.year.checks[0], state));
  const corrected = bothWork ? entriesForTwoEarners(state, understood) : {};
  const plain =
    Object.keys(corrected).length > 0
      ? tryForm({ ...understood, ...corrected })
      : { year: start.year, certificate: understood, shortfall: start.shortfall };
  const lowered = plain.shortfall.lt(0) ? withLess(plain, state, tryForm) : plain;
  const best = lowered.shortfall.gt(0) ? withExtra(lowered, tryForm) : lowered;
  if (best !== plain) return best;
  // The whole form is spelled out, and an empty one would count as none.
  return tryForm(Object.keys(best.certificate).length > 0 ? best.certificate : { extraWithholding: 0 });
}

/** The worker signs the form, so it must not say that a spouse who works does not. */
function entriesForTwoEarners({ withholding }: State, certificate: Certificate): Certificate {
  const entries = (withholding?.certificate.fields ?? []).flatMap(({ name, assumed, ifBothWork }) =>
    assumed && ifBothWork && certificate[name] === forStatus(assumed, 'married') ? [[name, ifBothWork]] : [],
  );
  return Object.fromEntries(entries);
}

function withExtra(from: Trial, tryForm: TryForm): Trial {
  const { checks } = from.year;
  const earlier = claimed(from.certificate, 'extraWithholding');
  const adding = (amount: number): Trial =>
    amount === 0 ? from : tryForm(extended(from.certificate, { extraWithholding: earlier + amount }));
  const most = roomOn(checks);
  const even = adding(Math.min(most, roundToDollar(from.shortfall.div(checks.length)).toNumber()));
  if (isWithinRounding(even.shortfall, checks.length)) return even;
  // After a move, or on a check with no regular pay, the form takes nothing.
  return leastThat(most, adding, ({ shortfall }) => shortfall.lte(checks.length / 2));
}

/** The advice stops here, since a larger claim would seldom be one that the form's worksheet supports. */
const MOST_ALLOWANCES = 14;

/** It may withhold too little, since allowances and rates come in steps. */
function withLess(from: Trial, state: State, tryForm: TryForm): Trial {
  const form = state.withholding?.certificate;
  const field = form && fieldsOf(form).find(({ name }) => name === form.lowerBy);
  if (!field) return from;
  const { checks } = from.year;
  const search = (most: number, entryAt: (step: number) => Certificate[string]): Trial =>
    leastThat(
      most,
      (step) => (step === 0 ? from : tryForm(extended(from.certificate, { [field.name]: entryAt(step) }))),
      ({ shortfall }) => shortfall.gte(-checks.length / 2),
    );
  if (field.type === 'choice') {
    const values = field.choices.map(({ value }) => value);
    const current = values.indexOf(from.certificate[field.name] ?? '');
    return search(Math.max(current, 0), (step) => values[current - step] ?? '');
  }
  const perCheck = Math.ceil(Math.max(...checks.map((check) => dollars(withheldFor(check, state)))));
  if (field.name === 'extraWithholding') return search(perCheck, (step) => -step);
  if (field.name === 'reducedWithholding') return search(perCheck, (step) => step);
  // A fixed amount of 0 would count as a blank.
  if (field.name === 'fixedWithholding') return search(Math.max(perCheck - 1, 0), (step) => perCheck - step);
  const current = claimed(from.certificate, field.name);
  const yearsPay = Math.ceil(dollars(checks[0].gross) * PERIODS_PER_YEAR[from.year.input.frequency]);
  return search(field.type === 'dollars' ? yearsPay : Math.max(MOST_ALLOWANCES - current, 0), (step) => current + step);
}

/**
 * The first of the trials from 0 to `most` that is enough, or else the first that does as much as the last. Each is at
 * least as near as the one before.
 */
function leastThat(most: number, trialAt: (step: number) => Trial, isEnough: (trial: Trial) => boolean): Trial {
  const last = trialAt(most);
  let [low, high, found] = [0, most, last];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    const trial = trialAt(middle);
    if (isEnough(trial) || trial.shortfall.eq(last.shortfall)) [high, found] = [middle, trial];
    else low = middle + 1;
  }
  return found;
}
