// W-4 advice, and its text, which gives each form step by step.
import * as z from 'zod';
import { FILING_STATUSES, type FilingStatus } from '../../engine/model/job.ts';
import { formatUsd } from '../../engine/model/money.ts';
import type { W4 } from '../../engine/paycheck/federal/w4.ts';
import type { W4Advice, W4Input } from '../../engine/planning/advice/advise.ts';
import type { JobAdvice, NewStateForm } from '../../engine/planning/advice/describe.ts';
import { CERTIFICATE_INPUTS } from '../../engine/planning/advice/state-forms.ts';
import { W4_MEANINGS } from '../input/w4.ts';
import { numbers } from './schemas.ts';
import { settlementLines, settlementSchema } from './year.ts';

export function w4AdviceSchema(): z.ZodType<W4Advice> {
  const { multipleJobs, exempt, ...amounts } = W4_MEANINGS;
  const form = z.object({
    multipleJobs: z.boolean().describe(multipleJobs),
    ...numbers(amounts),
    exempt: z.boolean().describe(exempt),
  });
  const check = z.object(numbers({ federal: 'Federal income tax withheld', net: 'Take-home pay' }));
  const certificate = z.record(z.string(), z.unknown()).exactOptional();
  const entry = z.object({
    field: z.string().describe('Its name in the certificate'),
    description: z.string().describe("The entry in the form's words"),
    value: z.union([z.string(), z.number(), z.boolean()]).describe('What to write'),
  });
  const newStateForm = z.object({
    state: z.string().describe("The state's name"),
    form: z.string().describe("The form's name"),
    input: z.enum(CERTIFICATE_INPUTS).describe('Its field in stateForms'),
    entries: z.array(entry).describe('What to fill in'),
    nextCheck: z
      .object(numbers({ before: 'With the form on file', after: 'With the new form' }))
      .describe('State income tax withheld from the next check'),
  });
  const job = z.object({
    job: z.string().describe('Its path in the inputs'),
    form: z.enum(['W-4', 'W-4P']).describe('W-4P is for a pension, where no job has checks to come'),
    filingStatus: z.enum(FILING_STATUSES).describe('Step 1(c)'),
    from: z.string().describe('The date of the first check that the form must reach'),
    checksLeft: z.number().describe('The checks from that date on; 0 for a finished job'),
    changed: z.boolean().describe('False if the federal form on file can stay'),
    nextCheck: z
      .object({ before: check.describe('With the form on file'), after: check.describe('With the new form') })
      .describe('The next check, with only the federal form changed'),
    newStateForms: z.array(newStateForm).describe('The state forms to file, in their own words'),
  });
  const stateForms = z.object({
    stateCertificate: certificate.describe("The work state's certificate"),
    homeStateCertificate: certificate.describe("The home state's certificate, if it withholds too"),
  });
  return z
    .object({
      forms: z
        .array(form.partial())
        .describe('The w4 to file for each job, in the order given. Leave absent entries blank'),
      stateForms: z
        .array(stateForms)
        .describe("Each job's certificates, valid as its inputs. One that can stay is repeated if it was given"),
      jobs: z.array(job).describe('When each job needs its forms, and what they do to its next check'),
      settlement: z
        .object({
          before: settlementSchema().describe('With the forms on file'),
          after: settlementSchema().describe('With all the advised forms'),
        })
        .describe("Withholding against the year's tax"),
      onTarget: z.boolean().describe('The federal refund is on target, within a dollar for each check left'),
    })
    .describe('The forms to file and their effect, in dollars');
}

const STATUS_BOX: Readonly<Record<FilingStatus, string>> = {
  single: 'Single or Married filing separately',
  separate: 'Single or Married filing separately',
  married: 'Married filing jointly',
  hoh: 'Head of household',
};

function titleOf({ job, form }: JobAdvice): string {
  const [person = 0, index = 0] = (job.match(/\d+/g) ?? []).map(Number);
  return `Person ${person + 1}, ${form === 'W-4P' ? 'the pension in income item' : 'job'} ${index + 1}`;
}

function formLines(job: JobAdvice, w4: W4): string[] {
  const { before, after } = job.nextCheck;
  const isPension = job.form === 'W-4P';
  const next = isPension ? 'the next payment' : 'the next check';
  if (job.checksLeft === 0) return [`${titleOf(job)}: it is finished, and needs no form.`];
  if (!job.changed) {
    return [
      `${titleOf(job)}: keep the form on file. Federal withholding stays ${formatUsd(after.federal)} on ${next}.`,
    ];
  }
  const entry = (amount: number | undefined): string => (amount ? formatUsd(amount) : 'leave blank');
  const when = `in time for the ${isPension ? 'payment' : 'check'} of ${job.from} (${job.checksLeft} left, counting that one)`;
  return [
    `${titleOf(job)}: file this Form ${job.form} ${when}.`,
    `  Step 1(c): ${STATUS_BOX[job.filingStatus]}`,
    isPension ? '  Step 2: leave blank' : `  Step 2(c): ${w4.multipleJobs ? 'check the box' : 'leave the box empty'}`,
    `  Step 3: ${entry(w4.dependentCredits)}`,
    `  Step 4(a): ${entry(w4.otherIncome)}`,
    `  Step 4(b): ${entry(w4.deductions)}`,
    `  Step 4(c): ${entry(w4.extraWithholding)}`,
    `  On ${next}, federal withholding goes from ${formatUsd(before.federal)} to ${formatUsd(after.federal)}, and net pay from ${formatUsd(before.net)} to ${formatUsd(after.net)}.`,
  ];
}

function stateFormLines(job: JobAdvice, { state, form, entries, nextCheck }: NewStateForm): string[] {
  const written = (value: string | number | boolean): string =>
    value === true ? 'yes' : value === false ? 'no' : String(value);
  return [
    `${titleOf(job)}: for ${state}, file this ${form} in time for the check of ${job.from}.`,
    ...entries.map(({ description, value }) => `  ${description}: ${written(value)}`),
    `  On the next check, ${state} withholding goes from ${formatUsd(nextCheck.before)} to ${formatUsd(nextCheck.after)}, which moves net pay too.`,
  ];
}

export function summarizeAdvice(
  { forms, jobs, settlement }: W4Advice,
  { targetRefund }: Pick<W4Input, 'targetRefund'>,
): string {
  const refund = targetRefund === 0 ? 'about even' : `with a refund of ${formatUsd(targetRefund)}`;
  const target = targetRefund < 0 ? `owing ${formatUsd(-targetRefund)}` : refund;
  const jobCount = jobs.filter(({ checksLeft }) => checksLeft > 0).length;
  const indented = (lines: string[]): string[] => lines.map((line) => `  ${line}`);
  return [
    `To end the year ${target} on the federal return:`,
    ...jobs.flatMap((job, index) => formLines(job, forms[index] ?? {})),
    ...jobs.flatMap((job) => job.newStateForms.flatMap((form) => stateFormLines(job, form))),
    'These entries already count the children, jobs and other income that were given, so add nothing for them.',
    'With the forms on file:',
    ...indented(settlementLines(settlement.before, jobCount)),
    'With these forms on the remaining checks:',
    ...indented(settlementLines(settlement.after, jobCount)),
  ].join('\n');
}
