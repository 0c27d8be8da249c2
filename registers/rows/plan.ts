// From a batch's flags and a file's first rows to how every row is read and written.

import type { Capability } from '../../capabilities/capability.ts';
import { capabilityNamed } from '../../capabilities/capability-name.ts';
import { parseInput } from '../../capabilities/input/parse.ts';
import { PER_WORKER } from '../../capabilities/paycheck/per-worker.ts';
import { type Problem, quote, RequestError, wordProblem } from '../../engine/model/errors.ts';
import { columnProblems } from '../columns/column-problems.ts';
import { type ColumnFlags, fitToCells, readColumns, type Setting } from '../columns/columns.ts';
import { keyOf } from '../columns/headings.ts';
import { REGISTER_COLUMNS, type Target, Targets } from '../columns/targets.ts';
import { type Controls, FLAGS } from '../controls.ts';
import type { Scratch } from '../files/spool.ts';
import { FileError, type Table } from '../files/table.ts';
import { isAmountHeading } from '../layouts/line-lists.ts';
import { oneRowPerCheck } from '../layouts/one-row-per-check.ts';
import { vendorMeaning } from '../vendors/vendor-headings.ts';
import { basisOf } from './pay.ts';
import { type ResultColumn, resultColumns } from './results.ts';
import { type RowPlan, readRow } from './row-inputs.ts';

/** The flags that change how a row is read. */
export interface ReadingFlags {
  capability?: string | undefined;
  set?: string[] | undefined;
  map?: string[] | undefined;
  keep?: string[] | undefined;
}

export interface Plan extends RowPlan {
  capabilityId: string;
  /** The flags as JSON, with whether the file has decimal commas. */
  readAs: string;
}

function problemsWith(capability: Capability, setting: Setting, isOneCheck: boolean): readonly Problem[] {
  const draft = readRow(
    { number: 0, cells: [] },
    { columns: [], settings: [setting], decimalCommas: false, isOneCheck },
  );
  try {
    parseInput(capability.input, draft.inputs);
    return draft.ambiguities;
  } catch (error) {
    if (!(error instanceof RequestError)) throw error;
    return [...draft.ambiguities, ...error.problems];
  }
}

export class Planner {
  readonly capability: Capability;
  readonly #flags: ReadingFlags;
  readonly targets: Targets;
  readonly choices: ColumnFlags;

  /** Throws, with a message for the user, if a flag is wrong. `closesYear` is for `reconcile`. */
  constructor(
    { capability: name = 'paycheck.estimate', set, map, keep }: ReadingFlags,
    closesYear = false,
    controls: Controls = FLAGS,
  ) {
    const capability = capabilityNamed(name, PER_WORKER);
    if (!capability) {
      throw new Error(
        `--capability must be one that answers for a worker: ${PER_WORKER.map(({ id }) => id).join(', ')}`,
      );
    }
    this.capability = capability;
    this.#flags = { capability: capability.id, set, map, keep };
    this.targets = new Targets(capability, closesYear);
    const settings = (set ?? []).map((text) => this.#setting(text));
    const twice = settings.find(
      ({ target }, index) => settings.findIndex((each) => each.target.name === target.name) < index,
    );
    if (twice) throw new Error(`--set ${twice.target.name} is given twice`);
    this.choices = { settings, mapped: (map ?? []).map((text) => this.#mapping(text)), kept: keep ?? [], controls };
  }

  /** The input that a heading gives. In a register, that may be one that this reading has no use for. */
  readonly inputOf = (heading: string): string | undefined => {
    const mapped = this.choices.mapped.find((each) => keyOf(each.heading) === keyOf(heading))?.target;
    const named = (mapped ?? this.targets.named(heading.trim()))?.name;
    return named ?? (this.targets.isRegister ? vendorMeaning(heading) : undefined);
  };

  readonly isKnown = (heading: string): boolean =>
    this.inputOf(heading) !== undefined || (this.targets.isRegister && isAmountHeading(heading));

  /** A register with one row for each check, and any other table as it is. */
  async arrange(table: Table, scratch?: Scratch): Promise<Table> {
    return this.targets.isRegister ? oneRowPerCheck(table, this.inputOf, scratch) : table;
  }

  /** Throws a `FileError` that lists every fault of the columns. */
  plan(table: Table): { plan: Plan; results: ResultColumn[] } {
    const { decimalCommas } = table;
    const plan = {
      capabilityId: this.capability.id,
      columns: readColumns(table, this.targets, this.choices),
      settings: this.choices.settings,
      decimalCommas,
      isOneCheck: this.targets.isOneCheck,
      readAs: JSON.stringify({ ...this.#flags, ...(decimalCommas && { decimalCommas }) }),
    };
    const results = resultColumns(this.capability, plan, plan.readAs);
    const headings = results.map(({ heading }) => heading);
    const problems = columnProblems(plan.columns, table, this.targets, this.choices, headings);
    if (problems.length > 0) throw new FileError(...problems);
    return { plan, results };
  }

  #setting(flag: string): Setting {
    const [, heading = '', text = ''] = /^([^=]+)=(.*\S.*)$/s.exec(flag) ?? [];
    const named = this.targets.named(heading.trim());
    const target = named && fitToCells({ heading, target: named }, [text.trim()], false, this.targets).target;
    if (!target) throw new Error(`--set takes an input and its value, such as frequency=biweekly, not ${quote(flag)}`);
    const setting = { target, text: text.trim() };
    // A pay type can only be checked together with a row's pay, and a register's own columns are not the capability's.
    const problems =
      (target.name === 'payType' && basisOf(text)) || REGISTER_COLUMNS.includes(target.name)
        ? []
        : problemsWith(this.capability, setting, this.targets.isOneCheck);
    const problem = problems.find(({ field }) => field === target.name);
    if (problem) throw new Error(`--set ${wordProblem(problem).message}`);
    return setting;
  }

  #mapping(flag: string): { heading: string; target: Target } {
    const [, heading = '', name = ''] = /^(.*\S.*)=([^=]+)$/s.exec(flag) ?? [];
    const target = this.targets.named(name.trim());
    if (target) return { heading: heading.trim(), target };
    if (!heading)
      throw new Error(`--map takes a heading and an input, such as 'Base pay=annualSalary', not ${quote(flag)}`);
    const names = this.targets.all.map((each) => each.name).join(', ');
    throw new Error(
      `--map ${quote(flag)}: ${this.capability.id} has no input ${quote(name)}. A column may give ${names}`,
    );
  }
}
