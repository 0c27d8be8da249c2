import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { type Option, SelectField } from '../parts/fields.tsx';
import { Intro, Section } from '../parts/layout.tsx';
import { ColumnFields, SavedMapping, SettingFields } from './choice-fields.tsx';
import { type Choices, NO_CHOICES } from './choices.ts';
import { FileDrop } from './file-drop.tsx';
import { FindingsView } from './findings.tsx';
import type { Check, Columns, FileRole, Reply, Upload } from './messages.ts';
import { Pending } from './pending.tsx';
import { useWorker } from './use-worker.ts';

/** What the view offers from the tax tables. */
export interface Lists {
  states: readonly Option[];
  versions: readonly string[];
}

type Draft = Omit<Check, 'register'> & { register: Upload | undefined };

const EMPTY: Draft = { register: undefined, employees: undefined, choices: NO_CHOICES, version: '' };

function useColumns(role: FileRole, upload: Upload | undefined): Reply<Columns> {
  return useWorker(
    'columns',
    useMemo(() => upload && { ...upload, role }, [role, upload]),
  );
}

export function Payroll({ states, versions }: Lists): JSX.Element {
  const [draft, setDraft] = useState(EMPTY);
  const [check, setCheck] = useState<Check>();
  const { register, employees, choices, version } = draft;
  const registerHead = useColumns('register', register);
  const employeesHead = useColumns('employees', employees);
  const checked = useWorker('check', check);
  // Findings must never stand beside choices that they were not made with.
  const change = (changed: Partial<Draft>): void => {
    setDraft((before) => ({ ...before, ...changed }));
    setCheck(undefined);
  };
  const bound = { choices, onChoose: (choices: Choices) => change({ choices }) };

  return (
    <>
      <Intro title="Check a payroll register">
        Every check is worked out again, and each difference is traced to its cause. The file never leaves your browser.
      </Intro>
      <div class="columns">
        <div class="stack">
          <FileDrop
            label="Payroll register"
            hint="An export with each check's pay and taxes, as CSV or .xlsx"
            upload={register}
            onChoose={(register) => change({ register })}
          />
          {register && !registerHead.answer && <Pending {...registerHead} />}
        </div>
        <div class="stack">
          <FileDrop
            label="List of workers"
            hint="Optional: each worker's state, filing status and Form W-4"
            upload={employees}
            onChoose={(employees) => change({ employees })}
          />
          {employees && !employeesHead.answer && <Pending {...employeesHead} />}
        </div>
      </div>
      {register && registerHead.answer && (
        <Section title="Confirm how it was read">
          <div class="card">
            <SavedMapping {...bound} />
            <ColumnFields title="The register's columns" {...registerHead.answer} {...bound} />
            {employeesHead.answer && <ColumnFields title="The list's columns" {...employeesHead.answer} {...bound} />}
            <h3 class="part">What the files do not say</h3>
            <div class="mapping">
              <SettingFields states={states} {...bound} />
              <SelectField
                label="Tax tables"
                options={[['', "Each year's latest"], ...versions.map((each): Option => [each, each])]}
                value={version}
                onChange={(version) => change({ version })}
              />
            </div>
            <div class="actions">
              <button type="button" class="primary" onClick={() => setCheck({ ...draft, register })}>
                Check the register
              </button>
            </div>
            {check && !checked.answer && <Pending {...checked} />}
          </div>
        </Section>
      )}
      {check && checked.answer && <FindingsView {...checked.answer} fileName={check.register.file.name} />}
    </>
  );
}
