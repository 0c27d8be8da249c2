import { Command } from 'commander';
import type { BatchOptions } from '../batch/run-batch.ts';
import { failing } from './fail.ts';

export function collect(text: string, earlier: string[] = []): string[] {
  return [...earlier, text];
}

const COLUMNS_HELP = `
A heading is an input that us-paycheck calc --help lists, in any case or
spacing, or a kind of pay or deduction. Any other column is passed through.

  Name,State,Gross per period,Frequency,Pay type,Filing status,401(k)
  Ann Lee,California,"$3,000.00",biweekly,salary,single,6%
  Bo Kim,TX,28,weekly,hourly,hoh,

For an hourly job, grossPerPeriod is the wage. The columns Annual salary and
Hourly rate may give the pay instead. To check a payroll register and tie out
its year, use us-paycheck reconcile.

The exit status is 1 if a row or the file was refused, if a check differs, or if
a register's own totals do not add up.`;

export function batchCommand(): Command {
  return new Command('batch')
    .description('estimate take-home pay, or check a stub, for every row of a CSV file or workbook')
    .argument('<file>', 'a CSV or .xlsx file; - reads CSV from standard input')
    .option('-o, --output <file>', 'write this CSV or .xlsx file, which appears only once it is complete')
    .option('--capability <id>', 'what to work out for each row, such as paycheck.check (default: paycheck.estimate)')
    .option('--map <heading=input>', "say what a column gives, such as 'Base pay=annualSalary'", collect)
    .option('--set <field=value>', 'give every row an input that has no column, such as frequency=biweekly', collect)
    .option('--keep <column>', 'pass a column through although it looks like an input', collect)
    .option('--encoding <name>', "the CSV file's encoding, such as windows-1252 (default: utf-8)")
    .option('--sheet <name>', "the workbook's sheet to read")
    .option('--tax-year <year>', 'use the latest tables of this year')
    .option('--calculation-version <version>', 'use this table release, such as 2026.1.0')
    .addHelpText('after', COLUMNS_HELP)
    .action(async (file: string, options: BatchOptions, command: Command) => {
      const { runBatch } = await import('../batch/run-batch.ts');
      const complete = await runBatch(file, options).catch(failing(command));
      if (!complete) process.exitCode = 1;
    });
}
