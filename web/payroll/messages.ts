// What the payroll view and its worker say to each other. Only the worker loads the code that reads a register.
import type { ReadOptions } from '../../registers/files/read-table.ts';
import type { Progress } from '../../registers/reconcile/reconcile.ts';
import type { ColumnUse } from '../../registers/reconcile/reconciliation.ts';
import type { Option } from '../parts/fields.tsx';
import type { Choices } from './choices.ts';

/** A file, with the sheet or the encoding that the reader chose for it. */
export interface Upload extends ReadOptions {
  file: File;
}

export type FileRole = 'register' | 'employees';

export interface Check {
  register: Upload;
  employees: Upload | undefined;
  choices: Choices;
  /** The release for every check. If it is empty, each check uses its own year's latest. */
  version: string;
}

export interface Columns {
  /** `label` says how the column is read while the reader chooses nothing for it. */
  columns: (ColumnUse & { label: string; example: string })[];
  /** The inputs that a column can give. */
  inputs: Option[];
  /** How the file was read, where the reader might not expect it. */
  notes: string[];
}

/** A reconciliation in words. */
export interface Findings {
  passed: boolean;
  counts: Record<'matching' | 'differing' | 'workers', number>;
  causes: { cause: string; amounts: string; checks: number; from: string; to: string; workers: string[] }[];
  /** Rows and columns that could not be checked. */
  gaps: string[];
  warnings: string[];
  notes: string[];
  workbook: Blob;
}

/** Each thing that the worker can be asked to do: what it is given, and what it answers. */
export interface Tasks {
  sheets: { given: File; answer: string[] };
  columns: { given: Upload & { role: FileRole }; answer: Columns };
  mapping: { given: File; answer: Choices };
  check: { given: Check; answer: Findings };
}

export type Task = { [Name in keyof Tasks]: { name: Name; given: Tasks[Name]['given'] } }[keyof Tasks];

/** Each reply has one of these. Any number of `progress` replies may come before the last. */
export interface Reply<Answer = unknown> {
  progress?: Progress;
  answer?: Answer;
  problems?: readonly string[];
}
