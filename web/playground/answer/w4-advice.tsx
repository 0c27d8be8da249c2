// The federal and state forms to file for each job, by each form's own lines.
import { type ComponentChildren, Fragment, type JSX } from 'preact';
import type { householdW4 } from '../../../capabilities/household/w4.ts';
import { formatUsd } from '../../../engine/model/money.ts';
import { capitalized } from '../../../notes/plain-terms.ts';
import type { AnswerOf } from '../../answer/answer.ts';
import type { Gist } from '../../answer/headline.tsx';
import { outcomeOf, SettlementTable } from '../../answer/settlement.tsx';
import { count, formatDate } from '../../parts/format.ts';
import { Table } from '../../parts/table.tsx';
import type { Entry } from '../form/entry.ts';
import type { Job as DescribedJob } from '../form/jobs.ts';

export type W4Answer = AnswerOf<typeof householdW4>;
type Result = W4Answer['result'];
type Job = Result['jobs'][number];

const STATUS_BOXES: Readonly<Record<Job['filingStatus'], string>> = {
  single: 'Single or Married filing separately',
  separate: 'Single or Married filing separately',
  married: 'Married filing jointly',
  hoh: 'Head of household',
};

export function gistOfW4({ result: { jobs, settlement, onTarget } }: W4Answer): Gist {
  const toFile = jobs.filter(({ changed }) => changed).length;
  return {
    title: toFile > 0 ? `Federal return, with ${count(toFile, 'new form')}` : 'Federal return, with no new form',
    figure: outcomeOf(settlement.after.federal),
    caption: onTarget ? undefined : 'the nearest to your target',
    facts: toFile > 0 ? { 'With no change': outcomeOf(settlement.before.federal) } : undefined,
  };
}

/** A form to file. On paper it is a sheet for payroll, which is not told its `effect`. */
function Sheet(props: {
  name: string;
  title: string;
  job: Job;
  effect: string;
  children: ComponentChildren;
}): JSX.Element {
  const { name, title, job, effect, children } = props;
  const isPension = job.form === 'W-4P';
  return (
    <section class="w4 to-file" aria-label={`${name}: ${title}`}>
      <h3>
        {name}: {title} <span class="badge good">File this</span>
      </h3>
      {children}
      <p class="hint on-screen">{effect}</p>
      <p class="on-paper">
        Please use these entries from the {isPension ? 'payment' : 'check'} of {formatDate(job.from)}. This sheet goes
        with the signed form, and does not replace it.
        <span>{isPension ? "Payee's name" : "Employee's name"}</span>
        <span>Date</span>
      </p>
    </section>
  );
}

function FederalForm({ title, job, form }: { title: string; job: Job; form: Result['forms'][number] }): JSX.Element {
  const { changed, filingStatus, from, checksLeft, nextCheck } = job;
  const name = `Form ${job.form}`;
  if (!changed) {
    return (
      <section class="w4" aria-label={`${name}: ${title}`}>
        <h3>
          {name}: {title} <span class="badge">No change</span>
        </h3>
        <p class="hint">
          {checksLeft > 0 ? 'Keep the form that is on file.' : 'This job has no checks left this year.'}
        </p>
      </section>
    );
  }
  const entry = (text: string | false | 0 | undefined): JSX.Element =>
    text ? <b>{text}</b> : <span class="hint">Leave blank</span>;
  const amount = (dollars: number | undefined): JSX.Element => entry(dollars && formatUsd(dollars));
  const isPension = job.form === 'W-4P';
  const pays = `pays ${formatUsd(nextCheck.after.net)}, in place of ${formatUsd(nextCheck.before.net)}.`;
  const effect = `It must be in effect for the ${count(checksLeft, isPension ? 'payment' : 'check')} from ${formatDate(from)}. The first then ${pays}`;
  return (
    <Sheet {...{ name, title, job, effect }}>
      <Table
        caption={`What to write for ${title.toLowerCase()}`}
        layout="stacked"
        columns={['Line', 'What it asks', 'Write']}
        rows={[
          ['Step 1(c)', 'Filing status', entry(STATUS_BOXES[filingStatus])],
          isPension
            ? ['Step 2', 'Other jobs and pensions', entry(undefined)]
            : ['Step 2(c)', 'Two jobs in all', entry(form.multipleJobs && 'Check the box')],
          ['Step 3', 'Dependents and other credits', amount(form.dependentCredits)],
          ['Step 4(a)', 'Other income', amount(form.otherIncome)],
          ['Step 4(b)', 'Deductions', amount(form.deductions)],
          ['Step 4(c)', 'Extra withholding each pay period', amount(form.extraWithholding)],
        ]}
      />
    </Sheet>
  );
}

/** `entry` is the page's own field for this line of the state's form, which knows its unit and its choices. */
function written(value: string | number | boolean, entry: Entry | undefined): string {
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (entry?.kind === 'dollars') return formatUsd(Number(value));
  return capitalized(new Map(entry?.options).get(String(value)) ?? String(value));
}

function StateForm(props: {
  title: string;
  job: Job;
  form: Job['newStateForms'][number];
  fields: readonly Entry[];
}): JSX.Element {
  const { title, job, form, fields } = props;
  const { state, entries, nextCheck } = form;
  const entryFor = (field: string): Entry | undefined =>
    fields.find(({ input, formOf }) => formOf === state && input?.endsWith(`.${field}`));
  const effect = `The next check then withholds ${formatUsd(nextCheck.after)} for ${state}, in place of ${formatUsd(nextCheck.before)}.`;
  return (
    <Sheet name={`${state} ${form.form}`} {...{ title, job, effect }}>
      <Table
        caption={`What to write on ${form.form} for ${title.toLowerCase()}`}
        layout="stacked"
        columns={['What it asks', 'Write']}
        rows={entries.map(({ field, description, value }) => [
          description,
          <b key={field}>{written(value, entryFor(field))}</b>,
        ])}
      />
    </Sheet>
  );
}

export function W4Advice(props: {
  result: Result;
  jobs: readonly DescribedJob[];
  fields: readonly Entry[];
}): JSX.Element {
  const { result, jobs: described, fields } = props;
  const { forms, jobs, settlement } = result;
  const titleOf = ({ job }: Job): string =>
    described.find(({ path }) => path.startsWith(job))?.title ??
    (job.startsWith('people[0]') ? 'Your pension' : "Spouse's pension");
  return (
    <>
      {jobs.map((job, index) => (
        <Fragment key={job.job}>
          <FederalForm title={titleOf(job)} job={job} form={forms[index] ?? {}} />
          {job.newStateForms.map((form) => (
            <StateForm key={form.input} title={titleOf(job)} job={job} form={form} fields={fields} />
          ))}
        </Fragment>
      ))}
      <SettlementTable caption="At the end of the year, with these forms" settlement={settlement.after} />
    </>
  );
}
