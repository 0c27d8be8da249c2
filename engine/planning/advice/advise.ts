// The withholding forms that end a household's year at a wanted federal refund, and even with each state.

import { movesWithinYear } from '../../../notes/pay-year.ts';
import {
  adviceLacksEarlierPay,
  adviceLacksPensionPayDate,
  allowancesMustBeDue,
  alreadyWithheldTooMuch,
  cannotWithholdEnough,
  formsForThisYearOnly,
  homeWithholdingIsOptional,
  jobIsOver,
  laterCertificateKept,
  laterFormKept,
  laterFormReplaced,
  localTargetMissed,
  localTaxOnStateForm,
  pensionPaidMonthly,
  stateTargetMissed,
  targetIsFederal,
} from '../../../notes/w4-advice.ts';
import { firstDayOf, type IsoDate, monthOf } from '../../model/calendar.ts';
import { type Money, money } from '../../model/money.ts';
import { gathered, remembered } from '../../model/records.ts';
import type { Report } from '../../model/report.ts';
import { FEDERAL, FEDERAL_INCOME_TAX } from '../../model/tax-lines.ts';
import { Worksheet } from '../../model/worksheet.ts';
import type { W4 } from '../../paycheck/federal/w4.ts';
import { worksheetFor } from '../../places/cite-groups.ts';
import { findState, type State } from '../../places/states.ts';
import { buildHousehold } from '../../returns/build-household.ts';
import { SPOUSES, withholdingSplit } from '../../returns/community-property.ts';
import { fileReturns, type Returns } from '../../returns/file-returns.ts';
import type { Household } from '../../returns/household.ts';
import { placedJobs, w4StatusOf } from '../../returns/household-input.ts';
import { withheldFromOtherIncome } from '../../returns/payments.ts';
import type { Withholding } from '../../returns/wage-statement.ts';
import type { Tables } from '../../tables/load.ts';
import { type HouseholdEstimateInput, yearsOfHousehold } from '../household.ts';
import { noteEntriesNotOnReturn } from '../w4-entries.ts';
import { startsLate } from '../year/brought-forward.ts';
import type { YearOfChecks } from '../year/checks.ts';
import { hasChecks, type JobYear } from '../year/job-year.ts';
import { type Balance, type Settlement, settle, stillPaying } from '../year/settlement.ts';
import { employmentOf } from '../year/wage-statements.ts';
import { withheldInYear } from '../year/withholding.ts';
import {
  describeFinished,
  describeJob,
  describePension,
  type JobAdvice,
  type Runs,
  type StateForms,
} from './describe.ts';
import { followsForm, withFederalForms } from './federal-forms.ts';
import { addedByForms, type Pension, paymentsFrom, pensionsOf, withPensionForms } from './pension-forms.ts';
import { certificateOn, isNearEnough, jobsFor, withLocalEntry, withStateForm } from './state-forms.ts';

export interface W4Input extends HouseholdEstimateInput {
  /** Negative to owe. */
  targetRefund: number;
  /** The next payment of each pension. Without it, a Form W-4P is for the whole year. */
  pensionPayDate?: IsoDate | undefined;
}

/** The lists are in the order of the jobs. Where no job has checks to come, the pensions follow. */
export interface W4Advice {
  forms: W4[];
  stateForms: StateForms[];
  jobs: JobAdvice[];
  settlement: Record<'before' | 'after', Settlement>;
  onTarget: boolean;
}

/** A household with the forms that it has on file. */
interface Situation {
  tables: Tables;
  input: W4Input;
  people: readonly (readonly JobYear[])[];
  /** The jobs that have checks to come. */
  onFile: readonly YearOfChecks[];
  household: Household;
  /** No new form reaches these jobs. */
  withheldByFinishedJobs: readonly Withholding[];
  /** A trial changes one job, so the others' withholding is added up only once. */
  withheldBy(year: YearOfChecks): readonly Withholding[];
}

/** The same jobs under new forms, and the returns that go with them. */
interface Plan extends Record<'withW4' | 'advised', readonly YearOfChecks[]> {
  returns: Returns;
}

export function adviseW4(
  tables: Tables,
  input: W4Input,
): Pick<Report<W4Advice>, 'result' | 'warnings' | 'assumptions' | 'steps' | 'groups'> {
  const sheet = worksheetFor(tables, input.explain);
  const placed = placedJobs(input);
  const people = sheet.withoutSteps(() => yearsOfHousehold(tables, input, placed, sheet));
  const jobs = people.flat();
  const onFile = jobs.filter(hasChecks);
  const household = buildHousehold(tables, input, employmentOf(tables, input, people, sheet), sheet);
  const withheldByFinishedJobs = gathered(jobs, (year) => (hasChecks(year) ? [] : year.withheld));
  const withheldBy = remembered((year: YearOfChecks) => withheldInYear(tables, year, new Worksheet()));
  const situation = { tables, input, people, onFile, household, withheldByFinishedJobs, withheldBy };
  const returns = fileReturns(tables, household, sheet);
  const before = settlementOf(situation, returns, onFile);

  const plan = planFor(situation, returns);
  const pensionPayDate = input.pensionPayDate ?? firstDayOf(tables.taxYear);
  const pensions = onFile.length === 0 ? pensionsOf(input, pensionPayDate) : [];
  const shortfall = shortfallIn(before.federal, input.targetRefund);
  const newPensions = withPensionForms(tables, pensions, w4StatusOf(input), shortfall);
  const after = settlementOf(situation, plan.returns, plan.advised, [changeInPensions(pensions, newPensions)]);

  const miss = shortfallIn(after.federal, input.targetRefund);
  const onTarget = miss
    .abs()
    .lte(onFile.length === 0 ? paymentsFrom(pensionPayDate) : Math.max(...onFile.map(({ checks }) => checks.length)));
  if (!onTarget) warnOfMiss(miss, plan.advised, sheet);
  noteTerms(situation, plan, sheet);
  if (pensions.length > 0) notePensions(input, newPensions, sheet);
  noteStates(situation, plan, after, sheet);
  noteLocalTax(situation, plan, after, sheet);
  noteLaterForms(situation, plan, sheet);
  noteEntriesNotOnReturn(jobs, household, sheet);

  const paths = gathered(placed, (own) => own.map(({ path }) => path));
  const described = [
    ...jobs.map((year, index) => {
      const path = paths[index] ?? '';
      return hasChecks(year) ? describeJob(path, runsOf(year, situation, plan)) : describeFinished(path, year);
    }),
    ...pensions.map((each, index) => describePension(each, newPensions[index] ?? each, w4StatusOf(input))),
  ];
  const result = {
    forms: described.map(({ w4 }) => w4),
    stateForms: described.map(({ stateForms }) => stateForms),
    jobs: described.map(({ advice }) => advice),
    settlement: { before, after },
    onTarget,
  };
  return { result, warnings: sheet.warnings(), assumptions: sheet.assumptions(), ...sheet.explanation() };
}

/** Schedule A deducts the state tax that is withheld, so new state forms can move the federal tax, and with it the forms. */
const MOST_ROUNDS = 3;

function planFor(situation: Situation, onReturns: Returns, round = 1): Plan {
  const { tables, input, onFile, household } = situation;
  // Where spouses split their withholding, only half of each further dollar reaches this return.
  const toWithhold = (shortfall: Money, state?: State): Money =>
    household.spouseIncome && (!state || household.homes.some((home) => home.state === state))
      ? shortfall.times(SPOUSES)
      : shortfall;
  const settled = (years: readonly YearOfChecks[]): Settlement => settlementOf(situation, onReturns, years);
  const { tips, overtime } = onReturns.federal.deductions;
  const terms = { filingStatus: w4StatusOf(input), payDeductions: tips.plus(overtime) };
  const withW4 = withFederalForms(tables, onFile, terms, (years) =>
    toWithhold(shortfallIn(settled(years).federal, input.targetRefund)),
  );
  const bothWork = situation.people.filter((jobs) => jobs.some(hasChecks)).length === SPOUSES;
  // Some states' formulas deduct the federal withholding, so they come after it.
  const advised = statesOf(tables, onReturns).reduce((years, state) => {
    const withForm = withStateForm(tables, years, state, bothWork, (trial) =>
      toWithhold(shortfallWith(state, settled(trial), onReturns), state),
    );
    if (!hasAllLocalTax(state, onReturns)) return withForm;
    return withLocalEntry(tables, withForm, state, (trial) => shortfallIn(settled(trial).local));
  }, withW4);
  if (!onReturns.federal.deductions.scheduleA) return { withW4, advised, returns: onReturns };
  const returns = returnsWith(situation, advised);
  const isSettled = returns.federal.tax.minus(onReturns.federal.tax).abs().lt(1);
  return isSettled || round === MOST_ROUNDS ? { withW4, advised, returns } : planFor(situation, returns, round + 1);
}

function returnsWith({ tables, input, people, onFile }: Situation, years: readonly YearOfChecks[]): Returns {
  const sheet = new Worksheet();
  const replaced = people.map((jobs) => jobs.map((year) => (hasChecks(year) && years[onFile.indexOf(year)]) || year));
  return fileReturns(tables, buildHousehold(tables, input, employmentOf(tables, input, replaced, sheet), sheet), sheet);
}

function settlementOf(
  { tables, household, withheldByFinishedJobs, withheldBy }: Situation,
  returns: Returns,
  years: readonly YearOfChecks[],
  more: readonly Withholding[] = [],
): Settlement {
  const fromPay = [...withheldByFinishedJobs, ...gathered(years, withheldBy)];
  const all = [...fromPay, ...withholdingSplit(household, fromPay), ...withheldFromOtherIncome(household), ...more];
  return settle(tables, returns, all, years);
}

function changeInPensions(before: readonly Pension[], after: readonly Pension[]): Withholding {
  return {
    id: FEDERAL_INCOME_TAX,
    category: 'federal',
    jurisdiction: FEDERAL,
    amount: addedByForms(before, after),
  };
}

function shortfallIn({ refund, balanceDue }: Balance, targetRefund = 0): Money {
  return money(targetRefund).minus(refund).plus(balanceDue);
}

/** The home state comes last, because its withholding gives way to the other states'. */
function statesOf(tables: Tables, { lines }: Returns): State[] {
  const slugs = lines.filter(({ category }) => category === 'state').map(({ jurisdiction }) => jurisdiction);
  return [...new Set(slugs)]
    .map((slug) => findState(tables, slug))
    .filter(({ withholding }) => withholding)
    .reverse();
}

function balanceWith({ slug }: State, { state, states }: Settlement): Balance {
  return states?.find((each) => each.slug === slug) ?? state;
}

/** The settlement has one local balance, so a state's form can aim at it only if no other state has a part in it. */
function hasAllLocalTax({ slug }: State, { lines, finalAtSource }: Returns): boolean {
  const local = lines.filter(({ id, category }) => category === 'local' && !finalAtSource.includes(id));
  return local.length > 0 && local.every(({ jurisdiction }) => jurisdiction === slug);
}

/** Such a state takes its own tax and the local one as a single amount, on a check and on the return. */
function poolsLocalTax(state: State, returns: Returns): boolean {
  return state.formW2?.includesLocalTax === true && hasAllLocalTax(state, returns);
}

function shortfallWith(state: State, settlement: Settlement, returns: Returns): Money {
  const own = shortfallIn(balanceWith(state, settlement));
  return poolsLocalTax(state, returns) ? own.plus(shortfallIn(settlement.local)) : own;
}

function runsOf(year: YearOfChecks, { onFile }: Situation, { withW4, advised }: Plan): Runs {
  const index = onFile.indexOf(year);
  return { onFile: year, withW4: withW4[index] ?? year, advised: advised[index] ?? year };
}

function warnOfMiss(shortfall: Money, years: readonly YearOfChecks[], sheet: Worksheet): void {
  const miss = { amount: shortfall.abs(), hasFlatRateJob: years.some(({ checks }) => !checks.some(followsForm)) };
  sheet.warn(shortfall.gt(0) ? cannotWithholdEnough(miss) : alreadyWithheldTooMuch(miss));
}

function noteTerms({ onFile, people }: Situation, { advised }: Plan, sheet: Worksheet): void {
  const open = stillPaying(onFile);
  // A job that follows one that has ended is new, and so has no earlier pay.
  const followsAnother = (year: YearOfChecks): boolean =>
    people.some((jobs) => jobs.includes(year) && jobs.some((job) => !hasChecks(job) || !open.includes(job)));
  const late = open.filter((year) => startsLate(year.input) && !followsAnother(year));
  if (late.length > 0) sheet.warn(adviceLacksEarlierPay({ dates: late.map(({ input }) => input.payDate) }));
  for (const { checks } of onFile.filter((year) => !open.includes(year))) {
    sheet.assume(jobIsOver({ lastCheck: (checks.at(-1) ?? checks[0]).input.payDate }));
  }
  const isChanged = advised.some((year, index) => year !== onFile[index]);
  if (isChanged && onFile.some(({ input }) => monthOf(input.payDate) > 1)) sheet.assume(formsForThisYearOnly());
  const hasStateTax = onFile.some(({ checks }) => checks[0].stateTaxes.some(({ state }) => state.withholding));
  sheet.assume(targetIsFederal({ hasStateTax }));
  sheet.retract(movesWithinYear);
}

function notePensions({ pensionPayDate }: W4Input, advised: readonly Pension[], sheet: Worksheet): void {
  sheet.assume(pensionPaidMonthly());
  if (!advised.some(({ form }) => form)) return;
  if (!pensionPayDate) sheet.warn(adviceLacksPensionPayDate());
  else if (monthOf(pensionPayDate) > 1) sheet.assume(formsForThisYearOnly());
}

function noteStates(
  { tables }: Situation,
  { withW4, advised, returns }: Plan,
  after: Settlement,
  sheet: Worksheet,
): void {
  for (const state of statesOf(tables, returns)) {
    const { name: form = '', lowerBy, fields = [] } = state.withholding?.certificate ?? {};
    const jobs = jobsFor(advised, state);
    const shortfall = shortfallWith(state, after, returns);
    if (!isNearEnough(shortfall, jobs.length > 0 ? jobs : advised)) {
      const facts = { isShort: shortfall.gt(0), hasJob: jobs.length > 0, canLower: lowerBy !== undefined };
      sheet.warn(stateTargetMissed({ state: state.name, form, amount: shortfall.abs(), ...facts }));
    }
    const allowances = fields.find(
      ({ name, type }) => name === lowerBy && (type === 'allowances' || name === 'allowanceDollars'),
    );
    for (const [index, { checks }] of advised.entries()) {
      const [was, is] = [withW4[index]?.checks[0] ?? checks[0], checks[0]].map((check) => certificateOn(check, state));
      if (is && !was) sheet.assume(homeWithholdingIsOptional({ state: state.name }));
      if (allowances && is?.[allowances.name] !== was?.[allowances.name] && was)
        sheet.assume(allowancesMustBeDue({ form }));
    }
  }
}

function noteLocalTax({ tables }: Situation, { advised, returns }: Plan, after: Settlement, sheet: Worksheet): void {
  const shortfall = shortfallIn(after.local);
  if (isNearEnough(shortfall, advised)) return;
  const balance = { amount: shortfall.abs(), isShort: shortfall.gt(0) };
  const pooling = statesOf(tables, returns).find((state) => poolsLocalTax(state, returns));
  if (pooling) sheet.assume(localTaxOnStateForm({ state: pooling.name, ...balance }));
  else sheet.warn(localTargetMissed(balance));
}

/** A new Form W-4 holds to the end of the year, so it replaces those that the job's events planned. Their state forms stay. */
function noteLaterForms(situation: Situation, plan: Plan, sheet: Worksheet): void {
  for (const [person, jobs] of situation.people.entries()) {
    for (const [job, year] of jobs.entries()) {
      if (!hasChecks(year)) continue;
      const { input, checks } = year;
      const lastDate = (checks.at(-1) ?? checks[0]).input.payDate;
      for (const { date, w4, filingStatus, stateCertificate, homeStateCertificate } of input.events ?? []) {
        if (date <= checks[0].input.payDate || date > lastDate) continue;
        const laterForm = { person: person + 1, job: job + 1, date };
        if (stateCertificate || homeStateCertificate) sheet.assume(laterCertificateKept(laterForm));
        if (!(w4 || filingStatus)) continue;
        if (runsOf(year, situation, plan).withW4 === year) sheet.assume(laterFormKept(laterForm));
        else sheet.warn(laterFormReplaced(laterForm));
      }
    }
  }
}
