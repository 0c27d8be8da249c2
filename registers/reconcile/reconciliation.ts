// What reconciling a register gives. It is plain data, in dollars, and `reconcile --json` prints it as it is.
import type { LoadedRelease } from '../../capabilities/library/release-library.ts';
import type { IsoDate } from '../../engine/model/calendar.ts';
import type { FormW2 } from '../../engine/model/form-w2.ts';
import type { WordedNote } from '../../notes/note.ts';
import type { DifferingTotal } from '../columns/running-totals.ts';
import type { Form941 } from '../forms/form-941.ts';
import type { FormW3, TieOut } from '../forms/form-w3.ts';
import type { Form940, StateUnemployment } from '../forms/unemployment.ts';

/** `employee` is the worker's id, or their name if the register has no ids. `name` is there if it has both. */
export interface Named {
  employee: string;
  name?: string | undefined;
}

export interface Difference extends Named {
  payDate: IsoDate;
  row: number;
  /** Such as `federal`, `employerMedicare`, `stateWages` or `401k`. */
  line: string;
  printed: number;
  expected: number;
  cause: string;
  /** The cause's code, which is `UNEXPLAINED` if none was found. */
  code: string;
}

/** One cause, with all the differences that it explains. */
export interface CauseTotal {
  code: string;
  cause: string;
  workers: Named[];
  checks: number;
  from: IsoDate;
  to: IsoDate;
  /** Printed less expected, by line. */
  totals: Record<string, number>;
}

/** A row that is in none of the forms. */
export interface RefusedRow extends Partial<Named> {
  row: number;
  message: string;
}

export interface Counts {
  workers: number;
  matching: number;
  differing: number;
  /** Checks that a void or a reversal cancelled. */
  voided: number;
  /** Corrections, which are in the forms as printed but cannot be checked. */
  adjustments: number;
  /** Checks that print none of the worker's taxes, and no net pay. */
  unchecked: number;
  /** Totals, repeated headings, notes and rows with no amounts. */
  skippedRows: number;
}

export interface ColumnUse {
  heading: string;
  /** Absent if the column is not used. */
  input?: string | undefined;
  note?: string | undefined;
}

export interface Reconciliation {
  /** There were checks, all of them were understood and matched, and the forms agree with each other. */
  passed: boolean;
  counts: Counts;
  differences: Difference[];
  causes: CauseTotal[];
  refused: RefusedRow[];
  /** The columns that hold amounts and were not understood. */
  unreadColumns: { heading: string; total: number; likelyInput?: string | undefined }[];
  /** The report's own totals that are not the sum of their rows, each with its first such column. */
  differingTotals: DifferingTotal[];
  w2: (Named & { year: number } & FormW2)[];
  w3: FormW3[];
  form941: Form941[];
  form940: Form940[];
  stateUnemployment: StateUnemployment[];
  tieOut: TieOut[];
  warnings: WordedNote[];
  assumptions: WordedNote[];
  columns: ColumnUse[];
  employeeColumns: ColumnUse[];
  tables: LoadedRelease['stamp'][];
  engineVersion: string;
}
