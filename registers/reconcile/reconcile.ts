// Closes a payroll year: the bytes of a register in, and its differences and forms out.

import type { ReleaseLibrary } from '../../capabilities/library/release-library.ts';
import { LINE_NAMES } from '../../capabilities/output/check.ts';
import type { Pin } from '../../capabilities/pins.ts';
import { monthOf } from '../../engine/model/calendar.ts';
import { ENGINE_VERSION } from '../../engine/version.ts';
import { type Note, wordNotes } from '../../notes/note.ts';
import * as notes from '../../notes/registers.ts';
import type { Column } from '../columns/columns.ts';
import type { Controls } from '../controls.ts';
import { readTable, type Source } from '../files/read-table.ts';
import type { Scratch } from '../files/spool.ts';
import type { Forms } from '../forms/year-forms.ts';
import { Planner, type ReadingFlags } from '../rows/plan.ts';
import { likelyInput } from '../vendors/vendor-headings.ts';
import { CheckStore } from './check-store.ts';
import { Closing } from './closing.ts';
import { EMPLOYER_COLUMNS } from './compare.ts';
import { Employees } from './employees.ts';
import { FICA_COLUMNS } from './fica-column.ts';
import { Identities } from './identity.ts';
import { RegisterReader } from './read-register.ts';
import type { ColumnUse, Reconciliation } from './reconciliation.ts';
import { YearTables } from './year-tables.ts';

export interface Progress {
  stage: 'reading' | 'checking';
  /** Rows while reading, and then workers. */
  done: number;
  /** Not known while reading. */
  total?: number;
}

export interface ReconcileOptions extends Omit<ReadingFlags, 'capability'> {
  releases: ReleaseLibrary;
  /** Holds every check to one release. Otherwise each uses its own year's latest. */
  pins?: readonly Pin[];
  employees?: Source | undefined;
  /** Where checks wait until their worker's turn. Memory, unless it is given. */
  scratch?: Scratch | undefined;
  /** What messages tell the user to use. The command's flags, unless it is given. */
  controls?: Controls;
  onProgress?: ((progress: Progress) => void) | undefined;
}

const WORKERS_PER_REPORT = 50;

export function columnUses(columns: readonly Column[]): ColumnUse[] {
  const { nameAt } = new Identities(columns);
  return columns.flatMap(({ heading, target, note }, at) => {
    if (!target && nameAt.includes(at)) return { heading, input: 'name' };
    return heading ? { heading, input: target?.name, note } : [];
  });
}

function warningsOf(register: RegisterReader, closing: Closing): Note[] {
  const { startsOn } = register;
  const { unprinted, isBroughtForward, rates } = closing;
  const startsLate = startsOn !== '' && monthOf(startsOn) > 1;
  return [
    register.refused.length > 0 && notes.formsLackRows({ count: register.refused.length }),
    !register.identities.areGiven && notes.noWorkersNamed(),
    (startsLate || isBroughtForward) && notes.yearIsPartial({ startsOn, isBroughtForward }),
    unprinted.size > 0 && notes.taxesNotPrinted({ taxes: [...unprinted].map((tax) => LINE_NAMES[tax]) }),
    ...rates.used.map(
      ({ state, year, rate }) => rate === undefined && notes.noUnemploymentPrinted({ state: state.name, year }),
    ),
  ].filter((note) => note !== false);
}

function assumptionsOf({ amounts }: RegisterReader, { habits, rates, certificatesAssumed }: Closing): Note[] {
  const taken = rates.used.flatMap(({ state, year, rate, checks }) =>
    rate === undefined ? [] : { state: state.name, year, rate, isShown: checks > 0 },
  );
  const printsEmployersFica =
    amounts.has('employerTax.fica') ||
    (amounts.has(EMPLOYER_COLUMNS.employerSocialSecurity) && amounts.has(EMPLOYER_COLUMNS.employerMedicare));
  return [
    taken.length > 0 && notes.unemploymentRatesTaken(taken),
    certificatesAssumed.size > 0 && notes.certificatesAssumed([...certificatesAssumed].sort()),
    !printsEmployersFica && notes.employerFicaFigured(),
    FICA_COLUMNS.some((column) => amounts.has(column)) && notes.ficaDivided(),
    habits.gross.noncash && notes.grossIncludesNoncash(),
    amounts.has('overtimePay') && notes.overtimeAtFederalRate(),
    notes.linesLeftAtZero(),
  ].filter((note) => note !== false);
}

/** Rejects with a `FileError` if a file as a whole cannot be used, and with an `Error` if an option is wrong. */
export async function reconcile(source: Source, options: ReconcileOptions): Promise<Reconciliation> {
  const { releases, pins = [], set, map, keep, controls, onProgress } = options;
  const planner = new Planner({ capability: 'paycheck.check', set, map, keep }, true, controls);
  const employees = options.employees && (await Employees.read(options.employees, planner));
  const table = await planner.arrange(await readTable(source, planner.isKnown, controls), options.scratch);
  const register = new RegisterReader(table, planner, employees, new CheckStore(options.scratch));
  let rowsRead = 0;
  for await (const rows of table.chunks) {
    for (const row of rows) register.take(row);
    rowsRead += rows.length;
    onProgress?.({ stage: 'reading', done: rowsRead });
  }

  const { compare } = new Intl.Collator('en-US', { numeric: true });
  const workers = [...register.workers.values()].sort((a, b) => compare(a.named.employee, b.named.employee));
  const tables = new YearTables(releases, pins);
  const closing = new Closing(register, tables);
  await closing.survey(workers);
  for (const [index, worker] of workers.entries()) {
    if (index % WORKERS_PER_REPORT === 0) onProgress?.({ stage: 'checking', done: index, total: workers.length });
    await closing.addWorker(worker);
  }

  const years = [...closing.years].sort(([a], [b]) => a - b).map(([, year]) => year.finish());
  const all = <Name extends keyof Forms>(name: Name): Forms[Name] =>
    years.flatMap(({ forms }) => forms[name] as unknown[]) as Forms[Name];
  const { counts, findings } = closing;
  const unreadColumns = [...closing.unread].map(([heading, cents]) => ({
    heading,
    total: cents / 100,
    likelyInput: findings.fittingInputs.get(heading) ?? likelyInput(heading),
  }));
  const tieOut = all('tieOut');
  // A W-2 cannot count pay that was brought forward toward the wage base, so its Social Security wages need not tie out.
  const isTiedOut = tieOut.every(
    ({ item, difference }) => difference === 0 || (closing.isBroughtForward && item.startsWith('Social Security')),
  );
  const differingTotals = [...(table.differingTotals ?? []), ...register.reportTotals.differing];
  const open =
    counts.differing +
    counts.adjustments +
    counts.unchecked +
    register.refused.length +
    unreadColumns.length +
    differingTotals.length;
  const { terms } = register;
  const warnings = [
    ...differingTotals.map(notes.totalDiffers),
    ...warningsOf(register, closing),
    ...years.flatMap((year) => year.warnings),
    ...closing.warnings,
  ];
  return {
    passed: counts.matching > 0 && open === 0 && isTiedOut,
    counts: { ...counts, skippedRows: register.skippedRows },
    differences: findings.differences,
    causes: findings.causes,
    refused: register.refused.sort((a, b) => a.row - b.row),
    unreadColumns,
    differingTotals,
    w2: all('w2'),
    w3: all('w3'),
    form941: all('form941'),
    form940: all('form940'),
    stateUnemployment: all('stateUnemployment'),
    tieOut,
    warnings: wordNotes([...warnings, ...closing.engineWarnings.values()], terms),
    assumptions: wordNotes([...(table.notes ?? []).map(notes.readAs), ...assumptionsOf(register, closing)], terms),
    columns: columnUses(register.plan.columns),
    employeeColumns: columnUses(employees?.columns ?? []),
    tables: tables.stamps,
    engineVersion: ENGINE_VERSION,
  };
}
