// Works through a register's workers: checks each one's year, explains its differences, and adds it to the forms.
import { monthOf, quarterOf, yearOf } from '../../engine/model/calendar.ts';
import { RequestError } from '../../engine/model/errors.ts';
import { categoryTotal, TAX_CATEGORIES, type TaxCategory } from '../../engine/model/tax-lines.ts';
import { Worksheet } from '../../engine/model/worksheet.ts';
import { findState } from '../../engine/places/states.ts';
import type { Tables } from '../../engine/tables/load.ts';
import type { Note } from '../../notes/note.ts';
import { adjustmentNotChecked, mayBeNamesakes, repeatedCheck, voidedInEarlierQuarter } from '../../notes/registers.ts';
import { API_TERMS } from '../../notes/terms.ts';
import { YearForms } from '../forms/year-forms.ts';
import { explainYear } from './causes/explain-year.ts';
import type { KnownRates } from './causes/rates.ts';
import { READINGS_OF_GROSS } from './check-input.ts';
import { type RegisterHabits, WorkerYear } from './check-year.ts';
import { cents, EMPLOYER_COLUMNS, TAX_COLUMNS } from './compare.ts';
import type { Facts } from './facts.ts';
import { Findings } from './findings.ts';
import type { RegisterReader, Worker } from './read-register.ts';
import type { Counts } from './reconciliation.ts';
import { UnemploymentRates } from './unemployment-rates.ts';
import { netVoids, type PrintedCheck } from './voids.ts';
import type { YearTables } from './year-tables.ts';

/** The engine's own warnings repeat for every worker in a state, and beyond this many they only hide the rest. */
const MOST_ENGINE_WARNINGS = 20;

/** Assumptions that a correct payroll may not share, so a reader of the differences needs them. */
const PAYROLL_MAY_DIFFER = ['RECIPROCITY_APPLIED', 'MONTHLY_FEE_SPREAD', 'PRINTED_TABLE_RATE'];

function showsWithholding({ amounts: { of } }: PrintedCheck): boolean {
  return 'actual.net' in of || TAX_CATEGORIES.some((tax) => TAX_COLUMNS[tax] in of);
}

/** How many paydays have two checks or more. */
function sharedPaydays(checks: readonly PrintedCheck[]): number {
  const dates = checks.map(({ source }) => source.payDate);
  return new Set(dates.filter((date, at) => date === dates[at - 1])).size;
}

export class Closing {
  readonly findings: Findings;
  readonly counts: Omit<Counts, 'skippedRows'> = {
    workers: 0,
    matching: 0,
    differing: 0,
    voided: 0,
    adjustments: 0,
    unchecked: 0,
  };
  readonly years = new Map<number, YearForms>();
  readonly rates = new UnemploymentRates();
  readonly habits: RegisterHabits;
  readonly warnings: Note[] = [];
  readonly engineWarnings = new Map<string, Note>();
  /** The states of work in which some worker's certificate was not given. */
  readonly certificatesAssumed = new Set<string>();
  /** In cents, by heading. */
  readonly unread = new Map<string, number>();
  /** Taxes that were due on a check whose row does not print them. */
  readonly unprinted = new Set<TaxCategory>();
  /** Some worker's year starts from figures that the user gave. */
  isBroughtForward = false;
  readonly #register: RegisterReader;
  readonly #tables: YearTables;
  readonly #wrongRates: KnownRates = new Map();
  readonly #reviewed = new WeakSet<Facts>();

  constructor(register: RegisterReader, tables: YearTables) {
    this.#register = register;
    this.#tables = tables;
    this.findings = new Findings(register.terms);
    this.habits = { printsPay: register.printsPay, gross: READINGS_OF_GROSS[0] };
  }

  /** What must be known of the whole register before any worker is checked. */
  async survey(workers: readonly Worker[]): Promise<void> {
    const { amounts } = this.#register;
    if (!amounts.has(EMPLOYER_COLUMNS.stateUnemployment)) return;
    for (const worker of workers) {
      const sampled = new Set<number>();
      for (const source of this.#register.checksOf(worker).sort((a, b) => (a.payDate < b.payDate ? -1 : 1))) {
        if (sampled.has(yearOf(source.payDate))) continue;
        sampled.add(yearOf(source.payDate));
        await this.#sampleRate({ source, amounts: amounts.unpack(source.amounts) });
      }
    }
  }

  /** A worker's first check of a year is under the wage base, so it shows the employer's rate. */
  async #sampleRate(printed: PrintedCheck): Promise<void> {
    const { source, amounts } = printed;
    try {
      const tables = this.#tables.ready(source) ?? (await this.#tables.load(source));
      const state = findState(tables, source.facts.job.stateSlug);
      const year = new WorkerYear({ ...this.habits });
      if (!this.rates.wantsSample(state, tables.taxYear) || year.isAdjustment(printed)) return;
      if (source.facts.job.ytd) year.bringForward(tables, printed);
      year.addCheck(tables, printed, undefined, new Worksheet());
      const taxable = year.paid[0]?.employer.stateUnemployment.taxable;
      const tax = amounts.of[EMPLOYER_COLUMNS.stateUnemployment] ?? 0;
      if (taxable) this.rates.add(state, tables.taxYear, { taxable: cents(taxable), tax });
    } catch (error) {
      // The row is reported when its worker is checked.
      if (!(error instanceof RequestError)) throw error;
    }
  }

  async addWorker(worker: Worker): Promise<void> {
    const { standing, voided } = netVoids(this.#register.checksOf(worker), this.#register.amounts);
    this.counts.voided += voided.length;
    for (const { check, reversal } of voided) {
      const [paid, reversed] = [check.payDate, reversal?.payDate ?? check.payDate];
      if (yearOf(paid) === yearOf(reversed) && quarterOf(paid) === quarterOf(reversed)) continue;
      this.warnings.push(voidedInEarlierQuarter({ employee: worker.named.employee, paid, reversed }));
    }
    const markedVoid = voided.flatMap(({ check, reversal }) => (reversal ? [] : check));
    for (const [index, { source }] of standing.entries()) {
      const twin = [standing[index - 1]?.source, ...markedVoid].find(
        (other) => other?.payDate === source.payDate && other.amounts === source.amounts,
      );
      if (!twin) continue;
      const rows = { row: source.row, twin: twin.row, isTwinVoid: markedVoid.includes(twin) };
      this.warnings.push(repeatedCheck({ employee: worker.named.employee, ...rows }));
    }
    const paydays = this.#register.identities.haveNumbers ? 0 : sharedPaydays(standing);
    if (paydays > 1) this.warnings.push(mayBeNamesakes({ employee: worker.named.employee, paydays }));
    if (standing.length > 0) this.counts.workers++;

    for (const year of new Set(standing.map(({ source }) => yearOf(source.payDate)))) {
      const checks = standing.filter(({ source }) => yearOf(source.payDate) === year);
      // Opening figures in a list of employees are on every row, and are for the first year alone.
      const mayOpen = checks[0] === standing[0] || checks[0]?.source.facts !== standing[0]?.source.facts;
      await this.#addYear(worker, checks, mayOpen);
    }
  }

  async #addYear({ named }: Worker, checks: readonly PrintedCheck[], mayOpen: boolean): Promise<void> {
    const year = new WorkerYear(this.habits);
    let tables: Tables | undefined;
    for (const printed of checks) {
      const { source, amounts } = printed;
      for (const { heading, cents } of amounts.unread)
        this.unread.set(heading, (this.unread.get(heading) ?? 0) + cents);
      try {
        tables = this.#tables.ready(source) ?? (await this.#tables.load(source));
        if (mayOpen && printed === checks[0] && source.facts.job.ytd) year.bringForward(tables, printed);
        if (year.isAdjustment(printed)) {
          year.addAdjustment(tables, printed);
          this.counts.adjustments++;
          this.warnings.push(adjustmentNotChecked({ employee: named.employee, row: source.row }));
        } else this.#addCheck(tables, year, printed);
      } catch (error) {
        this.#register.refuse(source.row, named, error);
      }
    }
    if (!tables || year.paid.length === 0) return;

    this.isBroughtForward ||= year.isBroughtForward;
    const forms = this.years.get(tables.taxYear) ?? new YearForms(tables);
    this.years.set(tables.taxYear, forms);
    forms.add(named, year.entries, year.paid);

    const differing = year.checked.filter(({ gaps }) => gaps.length > 0);
    this.counts.differing += differing.length;
    const unchecked = year.checked.filter(
      ({ gaps, printed }) => gaps.length === 0 && !showsWithholding(printed),
    ).length;
    this.counts.unchecked += unchecked;
    this.counts.matching += year.checked.length - differing.length - unchecked;
    if (differing.length === 0) return;
    const rows = differing.map(({ printed }) => printed.source);
    const lastYear = await this.#tables.before(tables, rows);
    const { startsOn, controls } = this.#register;
    const startsLate = yearOf(startsOn) === tables.taxYear && monthOf(startsOn) > 1 && !year.isBroughtForward;
    const context = { checks: year.checked, lastYear, startsLate, controls, habits: this.habits };
    for (const pending of explainYear(context, this.#wrongRates)) this.findings.add(named, pending);
  }

  #addCheck(tables: Tables, year: WorkerYear, printed: PrintedCheck): void {
    const { facts } = printed.source;
    const sheet = new Worksheet();
    const rate = facts.unemploymentRate ?? this.rates.of(findState(tables, facts.job.stateSlug), tables.taxYear);
    const checked = year.addCheck(tables, printed, rate, sheet);
    const { check } = checked.figured;
    for (const tax of TAX_CATEGORIES) {
      if (!(TAX_COLUMNS[tax] in checked.printed.amounts.of) && categoryTotal(check.lines, tax).gt(0))
        this.unprinted.add(tax);
    }
    if (this.#reviewed.has(facts)) return;
    this.#reviewed.add(facts);
    const assumed = sheet.assumptions();
    if (assumed.some(({ code }) => code === 'STATE_CERTIFICATE_ASSUMED'))
      this.certificatesAssumed.add(check.workState.name);
    for (const warning of [...sheet.warnings(), ...assumed.filter(({ code }) => PAYROLL_MAY_DIFFER.includes(code))]) {
      if (this.engineWarnings.size < MOST_ENGINE_WARNINGS) this.engineWarnings.set(warning.in(API_TERMS), warning);
    }
  }
}
